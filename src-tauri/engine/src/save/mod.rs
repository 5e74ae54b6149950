//! Everything that outlives the app: what it is, its formats, and which files hold it.

mod alert;
mod decode;
mod encode;
mod error;
mod files;
mod formats;
mod journal;
mod ledger;
mod roster;
mod runs;
mod shelf;
mod store;
mod transfer;

pub use self::alert::Alert;
pub use self::files::{FILES, File, Repair, Stored, Write};
pub use self::formats::format2::KeptBack;
pub use self::formats::settings::{Language, Theme};
pub use self::formats::shapes::Refused;
pub use self::journal::Journal;
pub use self::ledger::{RunState, StrayReport};
pub use self::roster::MAX_PLAYERS;
pub use self::shelf::Shelf;
pub use self::store::{Saving, Store};
pub use self::transfer::{FileError, MAX_FILE_BYTES};
