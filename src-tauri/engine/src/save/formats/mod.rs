//! The formats as frozen records, and the chain of migrations between them.
//!
//! These types follow the files, never the code: a released one does not change. They use other
//! types only where those are held for ever too: a share code, a line of moves, a message of the
//! ranking's routes. The ledger keeps its plain records in this form.

mod chain;
mod classes;
mod envelope;
pub mod format1;
pub mod format2;
pub mod format3;
mod from_format2;
pub mod settings;
pub mod shapes;

use serde::Deserialize;
use serde_json::Value;

pub use self::envelope::Envelope;
use super::error::{LoadError, damaged};

/// Whole contents of that version, brought up to the present format.
pub fn migrate(version: u64, contents: &Value) -> Result<format3::Contents, LoadError> {
    match version {
        2 => format2::Contents::deserialize(contents).map_err(damaged)?.into_format3(),
        _ => Deserialize::deserialize(contents).map_err(damaged),
    }
}
