//! What the app and the server must agree on: names, addresses, class codes and the protocol.
#![allow(clippy::unwrap_used)]

mod addresses;
mod class_codes;
mod concerns;
mod identities;
mod protocol;
