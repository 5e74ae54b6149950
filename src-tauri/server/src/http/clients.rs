//! Who is asking, and how much each address may ask. No address is stored or logged.

use std::hash::{BuildHasher, RandomState};
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::Arc;

use axum::http::HeaderMap;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use ipnet::IpNet;
use pino_engine::protocol::ErrorCode;
use tokio::sync::Semaphore;

use super::options::ServeOptions;
use super::refusal::Refusal;
use super::shares::Shares;

/// Addresses are hashed, with a secret key, into this many accounts. That bounds the memory.
type Account = u16;

/// Whom a request counts against.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Visitor {
    account: Account,
    /// Not on a server with no rate limit.
    pub is_limited: bool,
}

/// How often each address may do one kind of thing.
pub struct Allowance(DefaultKeyedRateLimiter<Account>);

impl Allowance {
    pub fn new(quota: Quota) -> Self {
        Self(RateLimiter::keyed(quota))
    }

    pub fn spend(&self, visitor: Visitor, amount: u32) -> Result<(), Refusal> {
        let Some(amount) = NonZeroU32::new(amount).filter(|_| visitor.is_limited) else { return Ok(()) };
        self.0.check_key_n(&visitor.account, amount).map_err(|_| Refusal::internal())?.map_err(|early| {
            let wait = early.wait_time_from(self.0.clock().now());
            Refusal::until(wait, ErrorCode::RateLimited, "too many requests from this address")
        })
    }
}

pub struct Clients {
    proxies: Vec<IpNet>,
    hasher: RandomState,
    is_limited: bool,
    all_connections: Arc<Semaphore>,
    connections: Shares<Account>,
}

impl Clients {
    pub fn new(options: &ServeOptions) -> Self {
        Self {
            proxies: options.trusted_proxies.clone(),
            hasher: RandomState::new(),
            is_limited: options.rate_limit > 0,
            all_connections: Arc::new(Semaphore::new(options.max_connections as usize)),
            connections: Shares::new(options.max_connections as usize / 2),
        }
    }

    /// One of the connections that may be open. Dropping it frees the place.
    pub fn seat(&self, peer: IpAddr) -> Option<impl Send + use<>> {
        let share = self.connections.of(self.account(peer)).try_acquire_owned().ok();
        let whole = Arc::clone(&self.all_connections).try_acquire_owned().ok()?;
        (share.is_some() || is_among(&self.proxies, peer)).then_some((share, whole))
    }

    pub fn visitor(&self, peer: IpAddr, headers: &HeaderMap) -> Visitor {
        Visitor { account: self.account(sender(&self.proxies, peer, headers)), is_limited: self.is_limited }
    }

    fn account(&self, address: IpAddr) -> Account {
        self.hasher.hash_one(subscriber(address)) as Account
    }
}

/// An IPv6 subscriber has a whole /64 to choose addresses from.
fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

fn is_among(networks: &[IpNet], address: IpAddr) -> bool {
    networks.iter().any(|network| network.contains(&address.to_canonical()))
}

/// Follows `X-Forwarded-For` from its end for as long as a trusted proxy vouches for the next hop.
/// Whatever stands further left was written by the client.
fn sender(proxies: &[IpNet], peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    let mut sender = peer;
    while is_among(proxies, sender) {
        let Some(hop) = hops.next().and_then(parse_hop) else { break };
        sender = hop;
    }
    sender
}

/// Some proxies add the port.
fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(hop).ok()?.trim();
    text.parse().ok().or_else(|| text.parse().ok().as_ref().map(SocketAddr::ip))
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    fn sender_of(peer: &str, lines: &[&str]) -> String {
        let mut headers = HeaderMap::new();
        for line in lines {
            headers.append("x-forwarded-for", HeaderValue::from_bytes(line.as_bytes()).unwrap());
        }
        sender(&["10.0.0.0/8".parse().unwrap()], peer.parse().unwrap(), &headers).to_string()
    }

    #[test]
    fn only_what_trusted_proxies_wrote_is_believed() {
        assert_eq!(sender_of("192.0.2.1", &["198.51.100.7"]), "192.0.2.1");
        assert_eq!(sender_of("10.0.0.1", &[]), "10.0.0.1");
        assert_eq!(sender_of("10.0.0.1", &["203.0.113.9, 198.51.100.7, 10.0.0.2"]), "198.51.100.7");
        assert_eq!(sender_of("10.0.0.1", &["203.0.113.9", "198.51.100.7:4711"]), "198.51.100.7");
        assert_eq!(sender_of("::ffff:10.0.0.1", &["é, [2001:db8::1]:80"]), "2001:db8::1");
        assert_eq!(sender_of("10.0.0.1", &["203.0.113.9, unknown"]), "10.0.0.1");
    }

    #[test]
    fn an_ipv6_network_is_one_subscriber() {
        let of = |address: &str| subscriber(address.parse().unwrap());
        assert_eq!(of("2001:db8::1"), of("2001:db8::ffff:2"));
        assert_ne!(of("2001:db8::1"), of("2001:db8:0:1::1"));
        assert_eq!(of("::ffff:192.0.2.1"), of("192.0.2.1"));
        assert_ne!(of("::ffff:192.0.2.1"), of("::ffff:192.0.2.2"));
    }
}
