//! This crate built for the machine itself, for tests and benchmarks to hold the WebAssembly
//! against. Each line of input is a call, and each event and search gets a line of output: its view
//! or report.

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::sync::atomic::{AtomicU64, Ordering};

use pino_web::Engine;
use serde::Deserialize;
use uuid::Uuid;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Call {
    Start(String, String),
    Handle(String, String),
    Search(String),
}

fn new_id() -> Uuid {
    static LAST: AtomicU64 = AtomicU64::new(0);
    Uuid::from_u64_pair(1, LAST.fetch_add(1, Ordering::Relaxed))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut output = BufWriter::new(io::stdout());
    let mut engine = None;
    for line in io::stdin().lines() {
        let answer = match serde_json::from_str(&line?)? {
            Call::Start(setup, now) => {
                engine = Some(Engine::start(&setup, &now, new_id)?);
                continue;
            }
            Call::Handle(event, now) => {
                let outcome = engine.as_mut().ok_or("no engine was started")?.handle(&event, &now)?;
                outcome.view.unwrap_or_else(|| "null".to_owned())
            }
            Call::Search(job) => pino_web::search(&job, &|| false)?,
        };
        writeln!(output, "{answer}")?;
    }
    Ok(output.flush()?)
}
