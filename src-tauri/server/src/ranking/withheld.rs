//! Which nicknames the public does not see.

use pino_engine::protocol::{Concern, Nickname};
use serde::Serialize;

use crate::db::{Sql, sql};

/// Why a nickname is shown under the neutral name.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Withheld {
    /// It shows nothing. Release 1.0 took some such names.
    Blank,
    #[serde(untagged)]
    Concern(Concern),
}

/// It is judged each time that it is shown, so a better list of words applies to old runs too.
pub fn withheld(name: &str, is_allowed: bool) -> Option<Withheld> {
    match name.parse::<Nickname>() {
        Ok(_) if is_allowed => None,
        Ok(name) => name.concern().map(Withheld::Concern),
        Err(_) => Some(Withheld::Blank),
    }
}

/// Lets the public see a nickname, unless it does.
pub fn allowing(folded: &str, name: &str, at: i64) -> Sql {
    sql!("INSERT INTO allowed VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", folded, name, at)
}
