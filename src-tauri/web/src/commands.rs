//! What the shell is told to do.

use pino_engine::app::{Batch, Repair, Request};
use serde::Serialize;

#[derive(Serialize)]
pub struct Outcome {
    pub commands: Vec<ShellCommand>,
    pub due_in: Option<u64>,
    pub bookmark: String,
    /// `None` while what it would show is being stored.
    pub view: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ShellCommand {
    Write { set_aside: Vec<&'static str>, writes: Vec<FileWrite>, is_lasting: bool },
    Read,
    Interim(String),
    Search { number: u32, job: String },
    CancelSearch,
    Request(Request),
    CancelRequest,
    Export { file_name: String, text: String },
    Reload,
    Quit,
}

#[derive(Serialize)]
pub struct FileWrite {
    current: &'static str,
    previous: &'static str,
    text: String,
}

impl ShellCommand {
    pub fn write(Batch { repairs, writes, is_lasting }: Batch) -> Self {
        // A transaction is whole or nothing, so there is never a staging file to promote.
        let set_aside = repairs.into_iter().filter_map(|repair| match repair {
            Repair::SetAside { name, .. } => Some(name),
            Repair::Promote(_) => None,
        });
        let writes = writes.into_iter().map(|write| FileWrite {
            current: write.file.current,
            previous: write.file.previous,
            text: write.document.to_string(),
        });
        Self::Write { set_aside: set_aside.collect(), writes: writes.collect(), is_lasting }
    }
}
