//! The real binary as a site for children: the game, the week, names, pace, classes and the operator's page.

#![cfg(unix)]
#![allow(clippy::unwrap_used)]

/// Makes a test for each database out of each function that takes a `Kind`.
macro_rules! on_both_databases {
    ($($test:ident),+ $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(super::Kind::Sqlite) })+
        }
        mod postgres {
            $(#[test] fn $test() { super::$test(super::Kind::Postgres) })+
        }
    };
}

mod boards;
#[path = "../classes/mod.rs"]
mod classes;
mod common;
mod game;
mod mutations;
mod names;
mod operator_page;
mod school;
mod slow_database;
#[path = "../support/mod.rs"]
mod support;
mod upgrade;
