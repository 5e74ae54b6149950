//! Serves the real host over standard input and output, one JSON object a line, so that tests
//! can run the page in a browser. It is not shipped.
//!
//! `bridge <data folder>` answers `{"id", "command", "args"}` with `{"id", "view"}` or
//! `{"id", "error"}`, and on its own writes `{"view"}` and `{"quit": true}`. A file for the user
//! goes into the data folder, as `exported-<name>`.

#[path = "../support/headless.rs"]
mod headless;

use std::io::Write;
use std::path::PathBuf;

use pino_a_pino_lib::environment;
use pino_a_pino_lib::host::{Exporter, Host};
use pino_a_pino_lib::lifecycle::{self, Signal};
use pino_a_pino_lib::storage::Storage;
use pino_engine::app::ExportOutcome;
use pino_engine::view::{Input, View};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(tag = "command", content = "args", rename_all = "kebab-case")]
enum Request {
    Connect {},
    Input { input: Input },
    Signal { signal: Signal },
}

/// A view is written straight out: by way of a `Value`, it is most of the work of an input.
#[derive(Serialize)]
struct Shown<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a Value>,
    view: &'a View,
}

fn say(message: &impl Serialize) {
    let line = serde_json::to_string(message).expect("a message is JSON") + "\n";
    // The test may have stopped listening.
    let _ = std::io::stdout().lock().write_all(line.as_bytes());
}

fn main() {
    let folder = PathBuf::from(std::env::args_os().nth(1).expect("usage: bridge <data folder>"));
    let storage = Storage::new(&folder, headless::disk());
    let exporter: Exporter = Box::new(move |name, text, done| {
        let written = std::fs::write(folder.join(format!("exported-{name}")), text);
        std::thread::spawn(move || done(written.map_or(ExportOutcome::Failed, |()| ExportOutcome::Saved)));
    });
    let host = Host::start(storage, environment::detect(), exporter, || say(&json!({ "quit": true })));
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let request: Value = serde_json::from_str(&line).expect("each line is JSON");
        let view = Request::deserialize(&request).map(|request| match request {
            Request::Connect {} => host.connect(|view| say(&Shown { id: None, view: &view })),
            Request::Input { input } => host.input(input),
            Request::Signal { signal } => {
                lifecycle::deliver(&host, signal);
                host.view()
            }
        });
        match view {
            Ok(view) => say(&Shown { id: Some(&request["id"]), view: &view }),
            Err(error) => say(&json!({ "id": request["id"], "error": error.to_string() })),
        }
    }
    lifecycle::deliver(&host, Signal::Away);
}
