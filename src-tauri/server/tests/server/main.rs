//! One suite for the real binary, on SQLite and on PostgreSQL.

#![cfg(unix)]
#![allow(clippy::unwrap_used)]

#[macro_use]
#[path = "../support/both_databases.rs"]
mod both_databases;

mod faults;
mod formats;
mod limits;
mod operator;
mod page;
mod ranking;
mod refusals;
mod starting;
#[path = "../support/mod.rs"]
mod support;
