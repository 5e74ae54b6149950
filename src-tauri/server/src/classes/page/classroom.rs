//! What every view of a class is drawn from.

use chrono::FixedOffset;
use maud::Markup;
use pino_engine::protocol::{GAME_PATH, Invitation};

use crate::classes::sql::reading::Class;
use crate::classes::task::ReadyLesson;
use crate::classes::words::Words;
use crate::site::{Texts, qr_code};

/// A class, and where and in which language it is being looked at.
pub struct Classroom<'a> {
    pub texts: &'static Texts,
    pub words: &'static Words,
    pub class: &'a Class,
    /// The server's address as pupils reach it, with no slash at its end.
    pub address: &'a str,
    /// Whether the pupils' link opens the browser version.
    pub has_game: bool,
    /// Whose sheets are printed.
    pub ready: ReadyLesson,
    /// The teacher's.
    pub zone: FixedOffset,
}

impl Classroom<'_> {
    pub fn link(&self) -> String {
        Invitation::link(self.address, self.class.code)
    }

    pub fn qr_code(&self) -> Markup {
        qr_code(&self.link(), self.words.qr_label)
    }

    pub fn where_to_type(&self) -> &'static str {
        if self.has_game { self.words.how_to_join } else { self.words.how_to_join_app }
    }

    /// What a pupil types when there is no link to tap.
    pub fn typed_address(&self) -> String {
        let bare = self.address.split_once("://").map_or(self.address, |(_, rest)| rest);
        if self.has_game { format!("{bare}{GAME_PATH}") } else { bare.to_owned() }
    }
}
