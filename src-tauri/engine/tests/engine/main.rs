//! The engine through its public face: the pure modules directly, and all else through an `App`.
//!
//! `PINO_LONG=1` asks for the full counts of seeds and the exhaustive searches.
#![allow(clippy::unwrap_used)]

mod device;
mod games;
mod imports;
mod levels;
mod names;
mod play;
mod properties;
mod protocol;
mod save;
mod screens;
mod support;
mod sync;
mod visits;
