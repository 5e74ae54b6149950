//! The save's files, and what a shell is asked to do with them.

use std::sync::{Arc, LazyLock};

use serde_json::Value;

/// The names under which the copies of one document are kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct File {
    pub current: &'static str,
    /// The next copy while it is being written.
    pub staging: &'static str,
    pub previous: &'static str,
}

impl File {
    /// The whole save while it is small, and then what has changed since the history was written.
    pub const SAVE: Self =
        Self { current: "save.json", staging: "save.staging.json", previous: "save.previous.json" };
    /// The save as it was a little while ago, but for its players.
    pub const HISTORY: Self = Self {
        current: "save.history.json",
        staging: "save.history.staging.json",
        previous: "save.history.previous.json",
    };

    /// The history's players, one to a volume unless many have come and gone.
    pub(super) fn volume(number: usize) -> Self {
        static NAMES: LazyLock<[[String; 3]; VOLUMES]> = LazyLock::new(|| {
            let copies = ["", ".staging", ".previous"];
            std::array::from_fn(|number| copies.map(|copy| format!("save.history-{number}{copy}.json")))
        });
        let [current, staging, previous] = &NAMES[number % VOLUMES];
        Self { current, staging, previous }
    }
}

pub(super) const VOLUMES: usize = 60;

/// Every name that loading may ask for.
pub static FILES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let files = [File::SAVE, File::HISTORY].into_iter().chain((0..VOLUMES).map(File::volume));
    files.flat_map(|file| [file.current, file.staging, file.previous]).collect()
});

/// What a shell found under a name.
#[derive(Debug, Clone)]
pub enum Stored {
    Missing,
    Found(Value),
    /// It was read, and is not JSON.
    Damaged(String),
    /// The system would not hand it over, which says nothing of what it holds.
    Unreadable(String),
}

/// A rename that loading calls for. It must be done before anything is written.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Repair {
    /// Move the file to a free `<name>.damaged-N`.
    SetAside { name: &'static str, cause: String },
    /// A write was cut short after its staging file was whole: give that the current name.
    Promote(File),
}

/// The current copy of `file` becomes the previous one, and `document` the current one.
#[derive(Debug, Clone)]
pub struct Write {
    pub file: File,
    pub document: Arc<Value>,
}
