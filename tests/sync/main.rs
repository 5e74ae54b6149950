//! The app's outbox against the real ranking server, and against everything that can stand in its way.

#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod delivery;
mod hostile;
mod setbacks;
mod support;
