//! An empty database of either kind, and the commands that use it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, LazyLock};

use serde_json::Value;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;
use tokio::runtime::Runtime;

use super::postgres::{Cluster, output_of};
use super::server::{self, Server};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Sqlite,
    Postgres,
}

pub struct Database {
    /// The value of `--database`.
    pub location: String,
    /// `None` for SQLite.
    pub cluster: Option<Arc<Cluster>>,
    folder: TempDir,
}

pub fn pino_ranking() -> Command {
    server::command(Path::new(env!("CARGO_BIN_EXE_pino-ranking")))
}

/// What a command said on failing, which it must do with no panic.
pub fn failure_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{command:?} gave {}: {said}", output.status);
    said
}

impl Database {
    pub fn new(kind: Kind) -> Self {
        static SHARED: LazyLock<Arc<Cluster>> = LazyLock::new(|| Arc::new(Cluster::create()));
        Self::within((kind == Kind::Postgres).then(|| Arc::clone(&SHARED)))
    }

    /// A database that shares nothing, so that it may be crashed or measured.
    pub fn apart(kind: Kind) -> Self {
        Self::within((kind == Kind::Postgres).then(|| Arc::new(Cluster::create())))
    }

    fn within(cluster: Option<Arc<Cluster>>) -> Self {
        // Not the system's temporary folder, which may be in memory and cost nothing to sync.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let file = || folder.path().join("ranking.db").display().to_string();
        let location = cluster.as_ref().map_or_else(file, |cluster| cluster.new_database(""));
        Self { location, cluster, folder }
    }

    /// A path beside the SQLite file.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = pino_ranking();
        command.args(arguments).args(["--database", &self.location]);
        command
    }

    /// A server with no rate limit.
    pub fn serve(&self) -> Server {
        self.serve_with(&["--rate-limit", "0"])
    }

    pub fn serve_with(&self, options: &[&str]) -> Server {
        Server::spawn(self.command(&["serve"]).args(options))
    }

    /// What an operator's command prints.
    pub fn operate(&self, arguments: &[&str]) -> String {
        output_of(&mut self.command(arguments))
    }

    /// The stored runs that pass `filters`, latest first.
    pub fn runs(&self, filters: &[&str]) -> Vec<Value> {
        let listing = output_of(self.command(&["runs", "--json", "--limit", "100000"]).args(filters));
        serde_json::from_str(&listing).unwrap()
    }

    /// All that the database holds, as text or with its text in it.
    pub fn contents(&self) -> String {
        match &self.cluster {
            Some(cluster) => output_of(&mut cluster.client("pg_dump", &self.location)),
            None => {
                let files = ["ranking.db", "ranking.db-wal"].map(|name| std::fs::read(self.path(name)));
                String::from_utf8_lossy(&files.map(Result::unwrap_or_default).concat()).into_owned()
            }
        }
    }

    /// Leaves a table's text in SQLite's unused space, as moving rows between pages does now and then.
    pub fn leave_stray_copies(&self, table: &str) {
        self.session().execute(&format!(
            "CREATE TABLE copies AS SELECT {table}.* FROM {table}, (VALUES (1), (2), (3)) AS thrice;
             DROP TABLE copies"
        ));
    }

    /// A connection that goes round the server.
    pub fn session(&self) -> Session {
        sqlx::any::install_default_drivers();
        let url = if self.cluster.is_some() { "" } else { "sqlite:" }.to_owned() + &self.location;
        let runtime = Runtime::new().unwrap();
        Session { connection: Some(runtime.block_on(AnyConnection::connect(&url)).unwrap()), runtime }
    }
}

pub struct Session {
    connection: Option<AnyConnection>,
    runtime: Runtime,
}

impl Session {
    pub fn execute(&mut self, sql: &str) {
        let statements = sqlx::raw_sql(AssertSqlSafe(sql));
        self.runtime.block_on(statements.execute(self.connection.as_mut().unwrap())).unwrap();
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.connection.take().map(|connection| self.runtime.block_on(connection.close()));
    }
}
