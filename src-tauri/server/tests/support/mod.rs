//! Real servers on real databases, for the tests and the benchmark.

// Each user of this module needs only a part of it.
#![allow(dead_code, clippy::unwrap_used)]

pub mod client;
pub mod database;
pub mod postgres;
pub mod runs;
pub mod server;
pub mod waiting;
