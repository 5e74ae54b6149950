//! A throw-away PostgreSQL cluster, with a folder and a port of its own.

use std::net::TcpListener;
use std::os::unix::fs::chown;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};

pub const PASSWORD: &str = "s3cret-of-the-tests";

/// Waits for its input to close, which happens however the tests end, then clears the cluster away.
const JANITOR: &str = r#"read -r _; "$0" stop --pgdata data --mode immediate; rm -rf "$1""#;

pub struct Cluster {
    programs: PathBuf,
    folder: PathBuf,
    /// The user and group to run as, since PostgreSQL refuses to run as root.
    owner: Option<(u32, u32)>,
    port: u16,
    flags: &'static str,
    databases: AtomicU32,
    janitor: Option<Child>,
}

/// What a command printed, which must succeed.
pub fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn find_programs() -> PathBuf {
    let on_path = std::env::var_os("PATH").unwrap_or_default();
    let debian = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    std::env::split_paths(&on_path)
        .chain(debian.map(|version| version.path().join("bin")))
        .find(|folder| ["initdb", "pg_ctl", "psql"].iter().all(|name| folder.join(name).is_file()))
        .expect("PostgreSQL is not installed: no initdb, pg_ctl and psql on PATH or in /usr/lib/postgresql")
}

fn id(arguments: &[&str]) -> u32 {
    output_of(Command::new("id").args(arguments)).trim().parse().unwrap()
}

/// Below the range that the system hands out, so that the port stays free across a restart.
fn free_port() -> u16 {
    let mut ports = std::iter::repeat_with(|| fastrand::u16(21_000..22_000));
    ports.find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}

impl Cluster {
    /// `flags` go to `postgres`.
    pub fn create(flags: &'static str) -> Self {
        let programs = find_programs();
        let owner = (id(&["-u"]) == 0).then(|| (id(&["-u", "postgres"]), id(&["-g", "postgres"])));
        // Root's own temporary folder may be closed to that user.
        let parent = if owner.is_some() { "/tmp".into() } else { std::env::temp_dir() };
        let folder = tempfile::Builder::new().prefix("pino-postgres-").tempdir_in(parent).unwrap().keep();
        chown(&folder, owner.map(|ids| ids.0), owner.map(|ids| ids.1)).unwrap();
        let mut cluster = Self {
            programs,
            folder,
            owner,
            port: free_port(),
            flags,
            databases: AtomicU32::new(0),
            janitor: None,
        };

        let mut janitor = cluster.as_owner("/bin/sh".into());
        janitor.args(["-c", JANITOR]).arg(cluster.programs.join("pg_ctl")).arg(&cluster.folder);
        janitor.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).process_group(0);
        cluster.janitor = Some(janitor.spawn().unwrap());

        output_of(cluster.as_owner("/bin/sh".into()).args(["-c", &format!("echo {PASSWORD} > password")]));
        output_of(cluster.program("initdb").args([
            "--pgdata=data",
            "--username=pino",
            "--pwfile=password",
            // Each connection would spend long on SCRAM, with which plain passwords are checked too.
            "--auth=md5",
            "--encoding=UTF8",
            "--no-locale",
            "--no-sync",
        ]));
        cluster.start();
        cluster
    }

    fn as_owner(&self, program: PathBuf) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).env_clear().env("PATH", "/usr/bin:/bin").env("LC_ALL", "C");
        if let Some((user, group)) = self.owner {
            command.uid(user).gid(group);
        }
        command
    }

    fn program(&self, name: &str) -> Command {
        self.as_owner(self.programs.join(name))
    }

    pub fn start(&self) {
        let options = format!("-h 127.0.0.1 -p {} -k '' -N 300 {}", self.port, self.flags);
        output_of(self.program("pg_ctl").args(["start", "--pgdata=data", "--log=log", "-o", &options]));
    }

    /// Ends the database's processes with no shutdown, as a crash does.
    pub fn crash(&self) {
        output_of(self.program("pg_ctl").args(["stop", "--pgdata=data", "--mode=immediate"]));
    }

    fn url(&self, database: &str) -> String {
        format!("postgres://pino:{PASSWORD}@127.0.0.1:{}/{database}", self.port)
    }

    /// One of PostgreSQL's client programs, connected to `url`.
    pub fn client(&self, name: &str, url: &str) -> Command {
        let mut command = self.program(name);
        command.env("PGCLIENTENCODING", "UTF8").args(["--dbname", url]);
        command
    }

    /// Makes an empty database, and returns its URL.
    pub fn new_database(&self, options: &str) -> String {
        let name = format!("ranking{}", self.databases.fetch_add(1, Ordering::Relaxed));
        let creation = format!("CREATE DATABASE {name} {options}");
        output_of(self.client("psql", &self.url("postgres")).args(["--command", &creation]));
        self.url(&name)
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        // Waiting closes its input first.
        self.janitor.as_mut().map(Child::wait);
    }
}
