//! The HTTP side: connections, routes, and the limits on what a client may ask.

mod body;
mod clients;
mod listener;
mod refusal;
mod routes;

pub use self::listener::serve;
