//! The settings of a server, as flags and variables.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};

use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args, value_parser};
use ipnet::IpNet;
use pino_engine::protocol::Address;
use tracing::Level;

#[derive(Args, Clone)]
pub struct ServeOptions {
    /// Where to listen; 0.0.0.0:8080 serves other machines too
    #[arg(long, value_name = "HOST:PORT", default_value = "127.0.0.1:8080")]
    #[arg(env = "PINO_RANKING_LISTEN", value_parser = listen_address)]
    pub listen: SocketAddr,

    /// The folder of the browser version, to serve at /jogar/
    #[arg(long, value_name = "FOLDER", env = "PINO_RANKING_GAME", value_parser = game_folder)]
    pub game: Option<PathBuf>,

    /// The address that players use, for the QR code, where a proxy hides it from the server
    #[arg(long, value_name = "URL", env = "PINO_RANKING_PUBLIC_URL")]
    pub public_url: Option<Address>,

    /// Turn classes off. What they have stored stays, until it has been unused for a year
    #[arg(long, env = "PINO_RANKING_NO_CLASSES", value_parser = BoolishValueParser::new())]
    pub no_classes: bool,

    /// Submissions a minute for one address, which may come all at once; 0 lifts every limit on its rate
    #[arg(long, value_name = "N", default_value_t = 300, env = "PINO_RANKING_RATE_LIMIT")]
    pub rate_limit: u32,

    /// What one address may add to the database in a day; ten days' worth may come at once
    #[arg(long, value_name = "KIB", default_value_t = 4096)]
    #[arg(env = "PINO_RANKING_DAILY_LIMIT", value_parser = value_parser!(u32).range(2..=400_000))]
    pub daily_limit: u32,

    /// The size at which the database takes nothing more; the apps keep their results meanwhile
    #[arg(long, value_name = "MIB", default_value_t = 4096, env = "PINO_RANKING_SIZE_LIMIT")]
    pub size_limit: u32,

    /// Keep runs that are faster than a hand can play off the TOP 5
    #[arg(long, value_name = "true|false", default_value = "true", env = "PINO_RANKING_HIDE_TOO_FAST")]
    #[arg(action = ArgAction::Set, num_args = 0..=1, default_missing_value = "true")]
    #[arg(value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    pub hide_too_fast: bool,

    /// A proxy whose X-Forwarded-For is believed: an address or a network, like 10.0.0.0/8
    #[arg(long = "trusted-proxy", value_name = "ADDRESS", value_delimiter = ',')]
    #[arg(env = "PINO_RANKING_TRUSTED_PROXY", value_parser = network)]
    pub trusted_proxies: Vec<IpNet>,

    /// How long a client may take over a request's head, and again over a body of ordinary size
    #[arg(long, value_name = "SECONDS", default_value_t = 10)]
    #[arg(env = "PINO_RANKING_CLIENT_TIMEOUT", value_parser = value_parser!(u64).range(1..=600))]
    pub client_timeout: u64,

    /// Connections open at once; one address may hold half of them
    #[arg(long, value_name = "N", default_value_t = 800)]
    #[arg(env = "PINO_RANKING_MAX_CONNECTIONS", value_parser = value_parser!(u32).range(2..))]
    pub max_connections: u32,

    /// error, warn, info (a line for each request) or debug
    #[arg(long, value_name = "LEVEL", default_value = "info", env = "PINO_RANKING_LOG_LEVEL")]
    pub log_level: Level,
}

pub fn holds_the_game(folder: &Path) -> bool {
    folder.join("index.html").is_file()
}

fn game_folder(typed: &str) -> Result<PathBuf, &'static str> {
    Some(PathBuf::from(typed))
        .filter(|folder| holds_the_game(folder))
        .ok_or("there is no index.html there; `scripts/package.sh web` makes the folder")
}

/// A port alone means this machine only.
fn listen_address(typed: &str) -> Result<SocketAddr, &'static str> {
    let text = typed.trim().trim_start_matches("http://").trim_end_matches('/');
    if let Ok(port) = text.strip_prefix(':').unwrap_or(text).parse() {
        return Ok(SocketAddr::new(Ipv4Addr::LOCALHOST.into(), port));
    }
    let found = text.to_socket_addrs().ok().and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("that is not a host and a port, like 127.0.0.1:8080")
}

fn network(typed: &str) -> Result<IpNet, &'static str> {
    let text = typed.trim();
    let single = text.parse().map(|address: IpAddr| address.to_canonical().into());
    single.or_else(|_| text.parse()).map_err(|_| "that is not an IP address or a network, like 10.0.0.0/8")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_listening_address_is_taken_as_people_type_it() {
        for typed in ["127.0.0.1:8080", " 8080 ", ":8080", "localhost:8080", "http://127.0.0.1:8080/"] {
            assert_eq!(listen_address(typed).unwrap().to_string(), "127.0.0.1:8080", "{typed}");
        }
        assert_eq!(listen_address("[::]:80").unwrap().to_string(), "[::]:80");
        assert!(listen_address("127.0.0.1").is_err());
        assert!(listen_address("127.0.0.1:99999").is_err());
    }
}
