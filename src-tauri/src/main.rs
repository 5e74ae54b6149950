// A release build opens no console window on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::io::Write;
use std::process::ExitCode;

const VERSION: &str = concat!("pino-a-pino ", env!("CARGO_PKG_VERSION"));
const USAGE: &str = "\
Pino a Pino: Torre de Hanói and Resta 1.

Usage: pino-a-pino [--version | --help]

Options:
  -V, --version  Print the version
  -h, --help     Print this help

Environment:
  PINO_RANKING_URL  The ranking server, unless the settings screen names one";

fn main() -> ExitCode {
    let argument = std::env::args_os().nth(1).map(|argument| argument.to_string_lossy().into_owned());
    let text = match argument.as_deref() {
        Some("--version" | "-V") => VERSION,
        Some("--help" | "-h") => USAGE,
        // Old macOS launchers pass a process number.
        Some(unknown) if !unknown.starts_with("-psn_") => {
            eprintln!("pino-a-pino: unknown argument {unknown:?}; try --help");
            return ExitCode::from(2);
        }
        _ => {
            pino_a_pino_lib::run();
            return ExitCode::SUCCESS;
        }
    };
    // `println!` would panic on a closed pipe.
    writeln!(std::io::stdout(), "{text}").map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
