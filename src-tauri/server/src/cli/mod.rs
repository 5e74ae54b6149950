//! The command line.

mod home;
mod school;

use std::error::Error;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use tracing::Level;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::db::{IfMissing, Location};
use crate::http::ServeOptions;
use crate::moderation::{self, OperatorCommand};
use crate::server::{Server, open_database};

/// How many log lines may wait for a slow reader. Past that, lines are dropped and requests go on.
const LOG_BACKLOG: usize = 8192;

#[derive(Parser)]
#[command(version, about, propagate_version = true)]
pub struct Cli {
    /// The path of an SQLite file, or a postgres:// URL [default: pino-ranking.db in the current folder;
    /// for `school`, in the user's data folder]
    // Text, because clap would repeat a value that fails to parse, password and all.
    #[arg(long, global = true, value_name = "PATH|URL")]
    #[arg(env = "PINO_RANKING_DATABASE", hide_env_values = true)]
    pub database: Option<String>,

    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Serve the ranking, creating or upgrading the database first
    Serve(ServeOptions),
    /// Serve the game and the ranking to the local network, and print the address to hand out
    #[command(mut_arg("listen", |listen| listen.default_value("0.0.0.0:8080")))]
    #[command(mut_arg("log_level", |level| level.default_value("warn")))]
    School(ServeOptions),
    #[command(flatten)]
    Operator(OperatorCommand),
}

#[tokio::main]
pub async fn main() -> ExitCode {
    let double_clicked = school::is_double_click();
    let cli = if double_clicked { Cli::parse_from(["pino-ranking", "school"]) } else { Cli::parse() };
    let Err(error) = cli.run(&mut io::stdout()).await else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "pino-ranking: {error}");
    if double_clicked {
        school::keep_window_open();
    }
    ExitCode::FAILURE
}

impl Cli {
    /// Runs the command to its end. An operator's answers go to `output`.
    pub async fn run(self, output: &mut impl Write) -> Result<(), Box<dyn Error>> {
        let (database, left_out) = match (self.database, &self.command) {
            (Some(named), _) => (named.parse()?, None),
            (None, Command::Serve(_)) => (home::FILE.parse()?, None),
            (None, Command::School(_)) => {
                home::for_school().await.map(|(own, other)| (Location::Sqlite(own), other))?
            }
            (None, Command::Operator(_)) => {
                (Location::Sqlite(std::path::absolute(home::for_operator())?), None)
            }
        };
        match self.command {
            Command::Serve(options) => serve(database, options, drop).await,
            Command::School(mut options) => {
                options.game = options.game.or_else(school::game_beside_the_program);
                let welcome = |address| school::welcome(address, &options, &database, left_out.as_deref());
                serve(database.clone(), options.clone(), welcome).await
            }
            Command::Operator(command) => {
                let operating = async {
                    let db = open_database(&database, IfMissing::Fail).await?;
                    let report = moderation::run(&db, command).await;
                    db.close().await;
                    report
                };
                match writeln!(output, "{}", database.with_reserve(operating).await?) {
                    // A reader such as `head` may stop early.
                    Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
                    _ => Ok(()),
                }
            }
        }
    }
}

async fn serve(
    location: Location,
    options: ServeOptions,
    once_listening: impl FnOnce(SocketAddr),
) -> Result<(), Box<dyn Error>> {
    let _log = start_log(options.log_level);
    let server = Server::open(location, options).await?;
    let outcome = server.serve(once_listening).await;
    server.close().await;
    Ok(outcome?)
}

/// Logs one JSON object a line to standard error. Dropping the guard flushes it.
fn start_log(level: Level) -> WorkerGuard {
    let (writer, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(LOG_BACKLOG).finish(io::stderr());
    let lines = tracing_subscriber::fmt::layer().json().flatten_event(true).with_target(false);
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), level).with_default(Level::ERROR);
    tracing_subscriber::registry().with(lines.with_writer(writer)).with(ours).init();
    guard
}
