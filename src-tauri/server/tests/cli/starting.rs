//! The command line, and what can go wrong before the first request.

use clap::CommandFactory;
use pino_ranking::cli::Cli;

use crate::support::database::{Database, Kind, failure_of, pino_ranking};
use crate::support::game::write_game;
use crate::support::postgres::{PASSWORD, output_of};
use crate::support::process::Process;
use crate::support::runs::hanoi;

fn failure_to_serve(database: &str) -> String {
    failure_of(pino_ranking().args(["serve", "--listen", "127.0.0.1:0", "--database", database]))
}

#[test]
fn the_commands_are_consistent() {
    Cli::command().debug_assert();
}

#[test]
fn it_tells_its_version_and_its_commands() {
    let version = output_of(pino_ranking().arg("--version"));
    assert_eq!(version, format!("pino-ranking {}\n", env!("CARGO_PKG_VERSION")));
    let help = output_of(pino_ranking().arg("--help").env("PINO_RANKING_DATABASE", PASSWORD));
    assert!(["serve", "runs", "remove", "block"].iter().all(|command| help.contains(command)));
    assert!(!help.contains(PASSWORD));
}

#[test]
fn with_no_database_named_it_makes_one_in_the_current_folder() {
    let folder = tempfile::tempdir().unwrap();
    let said = failure_of(pino_ranking().arg("runs").current_dir(&folder));
    assert!(said.contains("pino-ranking.db: No such file"), "only `serve` creates it: {said}");

    let server = Process::spawn(pino_ranking().arg("serve").current_dir(&folder));
    server.submit(&hanoi("Ana", 0)).created();
    assert!(output_of(pino_ranking().arg("runs").current_dir(&folder)).contains("Ana"));
}

#[test]
fn a_path_may_hold_any_character_and_may_come_from_the_environment() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("Escola São João/100%25 #1?mode=ro.db");
    let server = Process::spawn(pino_ranking().arg("serve").env("PINO_RANKING_DATABASE", &file));
    server.submit(&hanoi("Ana", 0)).created();
    let as_url = format!("sqlite://{}", file.display());
    assert!(output_of(pino_ranking().args(["--database", &as_url, "runs"])).contains("Ana"));
}

#[test]
fn a_file_that_is_not_a_database_is_named_and_left_alone() {
    let database = Database::new(Kind::Sqlite);
    let letter = "Querida professora, ".repeat(100);
    std::fs::write(&database.location, &letter).unwrap();
    let said = failure_to_serve(&database.location);
    assert!(said.contains(&database.location) && said.contains("not a database"), "{said}");
    assert_eq!(database.contents(), letter);
}

#[test]
fn a_database_that_cannot_be_used_gets_its_cause_and_never_shows_the_password() {
    let database = Database::new(Kind::Postgres);
    let latin = database.cluster.as_ref().unwrap().new_database("ENCODING LATIN1 TEMPLATE template0");
    let cases = [
        (database.location.replace("pino:", "nobody:"), "authentication failed"),
        (format!("{}_missing", database.location), "does not exist"),
        (format!("{}?sslmode=require", database.location), "TLS"),
        (database.location.replace('@', "#@"), "not a valid URL"),
        (database.location.replace("postgres:", "mysql:"), "an SQLite file, or a postgres://"),
        (latin, "UTF8"),
        (":memory:".to_owned(), "an SQLite file"),
        (String::new(), "an SQLite file"),
        (database.path("").display().to_string(), "directory"),
    ];
    for (location, cause) in cases {
        let said = failure_to_serve(&location);
        assert!(said.contains(cause) && !said.contains(PASSWORD), "{location}: {said}");
    }
}

#[test]
fn a_database_among_the_games_files_is_refused_before_it_is_made() {
    let folder = tempfile::tempdir().unwrap();
    let game = folder.path().join("web");
    write_game(&game);
    let serve = |database: &str| {
        let mut command = pino_ranking();
        command.args(["serve", "--game", ".", "--database", database]).current_dir(&game);
        command
    };
    for database in ["pino-ranking.db", "../web/new/folder/ranking.db"] {
        let said = failure_of(&mut serve(database));
        assert!(said.contains("anyone could download it"), "{said}");
        assert!(!game.join(database).exists());
    }
    assert_eq!(Process::spawn(&mut serve("../web.db")).get("/jogar/").status, 200);
}

#[test]
fn a_port_that_is_taken_is_named() {
    let database = Database::new(Kind::Sqlite);
    let server = database.start();
    let address = server.address.to_string();
    let said = failure_of(&mut database.command(&["serve", "--listen", &address]));
    assert!(said.contains(&format!("cannot listen on {address}")), "{said}");
}

#[test]
fn a_switch_may_come_from_the_environment() {
    let database = Database::new(Kind::Sqlite);
    let switches = [("PINO_RANKING_NO_CLASSES", "1"), ("PINO_RANKING_HIDE_TOO_FAST", "0")];
    let server = Process::spawn(database.command(&["serve"]).envs(switches));
    server.get("/professor").refused(404, "not-found");
    assert_eq!(server.submit(&hanoi("Robô", 0)).created().rank, Some(1));
}

#[test]
fn the_service_may_ask_for_the_machines_addresses() {
    let mut lines = include_str!("../../pino-ranking.service").lines();
    assert!(lines.any(|line| line.starts_with("RestrictAddressFamilies=") && line.contains("AF_NETLINK")));
}
