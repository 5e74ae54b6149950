//! The engine through its public interface. Resta 1's solver has a test binary of its own.
#![allow(clippy::unwrap_used)]

mod codes;
mod daily;
mod free_play;
mod hanoi;
mod inputs;
mod names;
mod player;
mod ranking;
mod review;
mod runs;
mod saves;
mod scoring;
mod table;
