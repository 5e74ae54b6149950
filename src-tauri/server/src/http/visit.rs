//! Reads from a request what a page has to know: the language, and where the server is.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use url::Url;

use super::app::App;
use super::exchange::PathAsSent;
use crate::network;
use crate::page::{Texts, Visit};

impl FromRequestParts<Arc<App>> for Visit {
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        let slashes = request.extensions.get().map_or(0, |PathAsSent(path)| path.matches('/').count());
        let address = match &app.options.public_url {
            Some(address) => address.to_string(),
            None => address_in_use(request, app).unwrap_or_else(|| format!("http://{}", app.options.listen)),
        };
        Ok(Self {
            texts: Texts::choose(request.uri.query(), header(request, "accept-language")),
            root: if slashes > 1 { "../".repeat(slashes - 1) } else { "./".to_owned() },
            address,
        })
    }
}

fn header<'a>(request: &'a Parts, name: &str) -> Option<&'a str> {
    request.headers.get(name)?.to_str().ok()
}

/// The address that the visitor came by. Anyone may write these headers, and fools only themselves:
/// the page is theirs alone and is never cached.
fn address_in_use(request: &Parts, app: &App) -> Option<String> {
    let first = |name| header(request, name)?.split(',').next().map(str::trim);
    let scheme = if first("x-forwarded-proto") == Some("https") { "https" } else { "http" };
    let host = first("x-forwarded-host").or_else(|| first("host"))?;
    let mut url = Url::parse(&format!("{scheme}://{host}")).ok()?;
    // A teacher opens the page on the server itself, and shows it to a room that is not there.
    if app.options.listen.ip().is_unspecified()
        && network::is_this_machine(url.as_str())
        && let Some(&own) = network::own_addresses().first()
    {
        url.set_ip_host(own.into()).ok()?;
    }
    url.set_path(first("x-forwarded-prefix").unwrap_or_default());
    Some(format!("{}{}", url.origin().ascii_serialization(), url.path().trim_end_matches('/')))
}
