//! The ranking server's address, as people type it.

use std::fmt;
use std::str::FromStr;

use url::{Host, Url};

use super::pasted;
use super::routes::{Endpoint, without_own_page};
use crate::puzzle::written_as_text;

const MAX_TYPED_BYTES: usize = 2048;
/// What a pasted address may come wrapped in.
const WRAPPING: [char; 5] = ['"', '\'', '<', '>', '\u{FEFF}'];
const LOCAL_SUFFIXES: [&str; 6] = [".local", ".localhost", ".lan", ".home", ".home.arpa", ".internal"];

/// An http or https URL with no query and no trailing slash, to which routes are appended.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum AddressError {
    #[error("that is not a server's address, like ranking.example.org or 192.168.0.10:8080")]
    Malformed,
    #[error("the address must start with http:// or https://, or with neither")]
    Scheme,
    #[error("the address cannot hold a user name or password")]
    Credentials,
}

impl Address {
    /// The URL of a route, which starts with a slash.
    pub fn join(&self, route: &str) -> String {
        format!("{}{route}", self.0)
    }

    pub fn url(&self, route: Endpoint) -> String {
        self.join(&route.to_string())
    }

    pub fn is_local(&self) -> bool {
        Url::parse(&self.0).is_ok_and(|url| is_local(&url))
    }
}

/// Whether the host is one that can get no public certificate, such as a school's own server.
fn is_local(url: &Url) -> bool {
    url.host().is_some_and(|host| match host {
        Host::Domain(name) => !name.contains('.') || LOCAL_SUFFIXES.iter().any(|end| name.ends_with(end)),
        Host::Ipv4(ip) => ip.is_private() || ip.is_loopback() || ip.is_link_local(),
        Host::Ipv6(ip) => ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local(),
    })
}

/// URLs allow punctuation in a name, and read `192.168.10` or `8080` as some other IP address.
fn host_has_a_slip(url: &Url, typed: &str) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => !name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c)),
        Some(Host::Ipv4(ip)) => !typed.contains(&ip.to_string()),
        Some(Host::Ipv6(_)) | None => false,
    }
}

fn parse_url(text: &str) -> Result<Url, AddressError> {
    Url::parse(text).map_err(|_| AddressError::Malformed)
}

/// With no scheme typed, a local host gets http and any other https.
fn with_scheme(text: &str) -> Result<Url, AddressError> {
    if text.contains("://") {
        return parse_url(text);
    }
    // A scheme with a slip in it would otherwise pass for a host called "http".
    let first_word = text.split([':', '/', ';']).next().unwrap_or_default();
    if ["http", "https"].iter().any(|scheme| first_word.eq_ignore_ascii_case(scheme)) {
        return Err(AddressError::Malformed);
    }
    let plain = parse_url(&format!("http://{text}"))?;
    if is_local(&plain) && plain.port() != Some(443) {
        Ok(plain)
    } else {
        parse_url(&format!("https://{text}"))
    }
}

impl FromStr for Address {
    type Err = AddressError;

    /// Takes the address as it comes in a message, or that of one of the server's own pages.
    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        if typed.len() > MAX_TYPED_BYTES {
            return Err(AddressError::Malformed);
        }
        let mut address = Self::stored(&pasted::unwrap(typed))?;
        // One cut may lay bare another, and the clean form must be read again as itself.
        loop {
            let (origin, path) = address.origin_and_path();
            let cut = format!("{origin}{}", without_own_page(path));
            match pasted::without_punctuation(&cut) {
                same if same == address.0 => return Ok(address),
                shorter => address = Self::stored(shorter)?,
            }
        }
    }
}

impl Address {
    fn origin_and_path(&self) -> (&str, &str) {
        self.0.split_at(self.0.match_indices('/').nth(2).map_or(self.0.len(), |(at, _)| at))
    }

    /// Reads an address whose path is meant to the letter, as one that was saved is.
    fn stored(typed: &str) -> Result<Self, AddressError> {
        if typed.len() > MAX_TYPED_BYTES {
            return Err(AddressError::Malformed);
        }
        // Phone keyboards add a space after each dot.
        let text: String = typed.split_whitespace().collect();
        let mut url = with_scheme(text.trim_matches(WRAPPING))?;
        if !matches!(url.scheme(), "http" | "https") {
            return Err(AddressError::Scheme);
        }
        if !url.username().is_empty() || url.password().is_some() {
            return Err(AddressError::Credentials);
        }
        url.set_query(None);
        url.set_fragment(None);
        let clean = url.as_str().trim_end_matches('/');
        // The clean form is saved, so it must be read again as itself.
        let reads_back = clean.len() <= MAX_TYPED_BYTES && !clean.ends_with(WRAPPING);
        if !reads_back || host_has_a_slip(&url, &text) {
            return Err(AddressError::Malformed);
        }
        Ok(Self(clean.to_owned()))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

written_as_text!(Address, reader = Address::stored);
