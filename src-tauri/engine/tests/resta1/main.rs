//! Resta 1 through its public interface.

mod cases;
mod counts;
mod daily;
mod free_play;
mod plain;
mod rules;
mod search;
mod support;
