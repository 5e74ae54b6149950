//! Size, slowness, rate and crowds. None of these reaches the database, so SQLite stands for both.

use std::io::ErrorKind;
use std::time::Duration;

use pino_engine::play::MAX_MOVES;
use pino_engine::protocol::MAX_SUBMISSION_BYTES;

use crate::support::api::Api;
use crate::support::client::{Client, RUNS, get, post, request};
use crate::support::database::{Database, Kind};
use crate::support::process::Process;
use crate::support::runs::{dawdle, hanoi};
use crate::support::server::Server;
use crate::support::waiting::{at_once, wait_until};

fn serve(flags: &[&str]) -> (Server, Database) {
    let database = Database::new(Kind::Sqlite);
    (database.serve_with(flags), database)
}

fn start(options: &[&str]) -> (Process, Database) {
    let database = Database::new(Kind::Sqlite);
    (database.start_with(options), database)
}

fn head(framing: &str) -> Vec<u8> {
    format!("POST {RUNS} HTTP/1.1\r\nHost: x\r\n{framing}\r\n\r\n").into_bytes()
}

fn status_from(server: &Api, forwarded_for: &str) -> u16 {
    let body = serde_json::to_vec(&hanoi("Ana", 0)).unwrap();
    server.ask(&request("POST", RUNS, &[&format!("X-Forwarded-For: {forwarded_for}")], &body)).status
}

#[test]
fn a_body_may_have_one_mebibyte_and_no_more() {
    let (server, _database) = start(&[]);
    let mut body = serde_json::to_vec(&hanoi("Ana", 0)).unwrap();
    body.resize(MAX_SUBMISSION_BYTES, b' ');
    server.ask(&request("POST", RUNS, &[], &body)).created();
    // A client that sends it all before it reads must still get to see the refusal.
    for size in [MAX_SUBMISSION_BYTES + 1, 8 * MAX_SUBMISSION_BYTES] {
        body.resize(size, b' ');
        server.ask(&request("POST", RUNS, &[], &body)).refused(413, "too-large");
    }
}

#[test]
fn a_body_past_the_limit_is_refused_before_it_ends() {
    let (server, _database) = start(&["--client-timeout", "600"]);
    server.ask(&head("Content-Length: 999999999999")).refused(413, "too-large");
    server.ask(&head("Content-Length: 2000000\r\nExpect: 100-continue")).refused(413, "too-large");

    let chunk = format!("10000\r\n{}\r\n", " ".repeat(0x10000));
    let unending = [head("Transfer-Encoding: chunked"), chunk.repeat(17).into_bytes()].concat();
    server.ask(&unending).refused(413, "too-large");
}

#[test]
fn a_huge_head_is_refused() {
    let (server, _database) = start(&[]);
    let padding = format!("X-Padding: {}", "x".repeat(200_000));
    assert_eq!(server.ask(&request("GET", "/", &[&padding], b"")).status, 431);
}

#[test]
fn the_longest_run_that_the_game_allows_is_taken() {
    let (server, _database) = serve(&[]);
    let mut run = hanoi("Ana", u32::MAX);
    for phase in &mut run.phases {
        let moves = phase.moves.split(' ').count();
        dawdle(phase, (MAX_MOVES - moves) / 2);
    }
    assert_eq!(server.submit(&run).created().stars, 6);
}

#[test]
fn slow_clients_are_told_so_and_hold_up_nobody() {
    let (server, database) = start(&["--client-timeout", "2"]);
    let whole = post(&hanoi("Lenta", 0));
    let mut stalled = [&whole[..20], &whole[..whole.len() - 1]].map(|part| {
        let mut client = server.connect();
        client.send(part).unwrap();
        client
    });
    let mut silent = server.connect();
    server.submit(&hanoi("Ana", 0)).created();

    for client in &mut stalled {
        client.receive().unwrap().refused(408, "too-slow");
    }
    assert_eq!(silent.receive().unwrap_err().kind(), ErrorKind::UnexpectedEof);
    assert_eq!(database.runs(&[]).len(), 1);
}

#[test]
fn a_trickle_does_not_keep_a_request_alive() {
    let (server, _database) = start(&["--client-timeout", "1"]);
    let beginnings = [b"GET / HTTP/1.1\r\nX-Slow: ".to_vec(), head("Content-Length: 100000")];
    at_once(2, |index| {
        let mut client = server.connect();
        client.send(&beginnings[index]).unwrap();
        wait_until("the server hangs up", || client.send(b"x").is_err());
    });
}

#[test]
fn a_body_that_is_cut_short_is_not_refused_for_good() {
    let (server, _database) = start(&[]);
    let whole = post(&hanoi("Ana", 0));
    let mut client = server.connect();
    client.send(&whole[..whole.len() / 2]).unwrap();
    client.stop_sending();
    client.receive().unwrap().refused(408, "cut-short");
}

#[test]
fn a_classroom_with_a_backlog_fits_the_default_rate() {
    let (server, database) = serve(&[]);
    at_once(40, |pupil| {
        for ms in 0..5 {
            server.submit_until_taken(&hanoi(&format!("Aluno {pupil}"), ms)).created();
        }
    });
    assert_eq!(database.runs(&[]).len(), 200);
    let junk = request("POST", RUNS, &[], b"");
    assert!((0..5000).any(|_| server.ask(&junk).status == 429), "the default has no limit");
}

#[test]
fn past_the_rate_a_client_is_told_how_long_to_wait() {
    let (server, _database) = serve(&["--rate-limit", "30"]);
    let mut answers = std::iter::repeat_with(|| server.submit(&hanoi("Ana", 0))).take(1000).enumerate();
    let (taken, refusal) = answers.find(|(_, answer)| answer.status != 201).unwrap();
    refusal.refused(429, "rate-limited");
    assert!(taken >= 30 && (1..=2).contains(&refusal.retry_after()));
    assert_eq!(server.get("/api/v1/top/hanoi").status, 200, "reading is not limited");

    std::thread::sleep(Duration::from_secs(refusal.retry_after()));
    server.submit(&hanoi("Ana", 0)).created();
}

#[test]
fn a_forwarded_address_counts_only_from_a_named_proxy() {
    for options in [&["--rate-limit", "1"][..], &["--rate-limit", "1", "--trusted-proxy", "192.0.2.1"]] {
        let (server, _database) = serve(options);
        assert_eq!(["198.51.100.1", "198.51.100.2"].map(|from| status_from(&server, from)), [201, 429]);
    }

    let (server, _database) = serve(&["--rate-limit", "1", "--trusted-proxy", "192.0.2.1, 127.0.0.0/8"]);
    assert_eq!(status_from(&server, "198.51.100.1"), 201);
    assert_eq!(status_from(&server, "203.0.113.5, 198.51.100.1"), 429);
    // Two addresses share an account once in 65,536 times.
    assert!(["198.51.100.2", "198.51.100.3"].iter().any(|from| status_from(&server, from) == 201));
}

#[test]
fn one_address_cannot_take_every_connection() {
    for (proxy, share) in [("192.0.2.1", 3), ("127.0.0.1", 6)] {
        let (server, _database) =
            start(&["--max-connections", "6", "--client-timeout", "600", "--trusted-proxy", proxy]);
        let mut held: Vec<Client> = (0..share).map(|_| server.connect()).collect();
        assert!(held.iter_mut().all(|client| client.ask(&get("/healthz")).unwrap().status == 200));

        let refusal = server.get("/healthz");
        refusal.refused(503, "busy");
        assert!(refusal.retry_after() > 0);
        held.pop();
        wait_until("the place is free again", || server.get("/healthz").status == 200);
    }
}
