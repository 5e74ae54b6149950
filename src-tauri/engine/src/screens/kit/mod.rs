//! What screens are made of.

pub mod cards;
mod context;
mod cursor;
mod demo;
mod environment;
mod lookout;
pub mod reporting;
mod route;
mod screen;
mod search;
pub mod starting;
mod table;
pub mod tasks;
pub mod typed;

pub(crate) use self::context::*;
pub(crate) use self::cursor::*;
pub(crate) use self::demo::*;
pub use self::environment::*;
pub(crate) use self::lookout::*;
pub(crate) use self::route::*;
pub(crate) use self::screen::*;
pub use self::search::*;
pub(crate) use self::table::*;
