//! Playing any puzzle: undo, time, stars, DICA and REVER, written once for all games.

mod attempt;
mod hint;
mod review;
mod run;
pub mod score;
mod search;
mod stopwatch;

pub use self::attempt::*;
pub use self::hint::*;
pub use self::review::*;
pub use self::run::*;
pub use self::search::*;
pub use self::stopwatch::*;
