//! The real binary as a site for children: the game, the week, names, pace, classes and the operator's page.

#![cfg(unix)]
#![allow(clippy::unwrap_used)]

#[macro_use]
#[path = "../support/both_databases.rs"]
mod both_databases;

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
