//! The driver of the tests and the benchmarks. A `Database` gives a `Server` in this process or the binary
//! as a `Process`, and either is asked through its `Api`.

// Each user of this module needs only a part of it.
#![allow(dead_code, clippy::unwrap_used)]

pub mod api;
pub mod client;
pub mod database;
pub mod filled;
pub mod game;
pub mod postgres;
pub mod process;
pub mod runs;
pub mod school;
pub mod server;
#[path = "../../../../tests/support/stand_in.rs"]
pub mod stand_in;
pub mod waiting;

pub const PORTAL_PAGE: &str = "<!doctype html><title>Wi-Fi</title><form>Entre na rede da escola</form>";

/// How many seeded steps to take: the second count only under `PINO_LONG=1`.
pub fn rounds(quick: u32, long: u32) -> u32 {
    if std::env::var_os("PINO_LONG").is_some_and(|value| value == "1") { long } else { quick }
}

#[track_caller]
pub fn assert_in_order(text: &str, parts: &[&str]) {
    parts
        .iter()
        .fold(text, |rest, part| rest.split_once(part).unwrap_or_else(|| panic!("no {part} in {text}")).1);
}
