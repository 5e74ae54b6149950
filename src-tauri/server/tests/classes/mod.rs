//! Classes on the real binary, on SQLite and on PostgreSQL. They run as a part of `site`.

mod app;
mod crowd;
mod device;
mod limits;
mod privacy;
mod pupils;
pub mod school;
#[allow(dead_code)]
#[path = "../../../../tests/sync/support/stand_in.rs"]
mod stand_in;
mod teachers;

// The stand-in looks for it beside itself.
use crate::support::client;
