//! Prints the server's figures: `cargo bench -p pino-ranking`.
//!
//! It drives the real binary over loopback, on SQLite and on a PostgreSQL cluster of its own.

#![allow(clippy::unwrap_used)]

#[path = "../tests/support/mod.rs"]
mod support;

use std::io::{Seek, Write};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use pino_engine::play::MAX_MOVES;
use pino_engine::protocol::MAX_SUBMISSION_BYTES;

use crate::support::client::{Client, RUNS, get, post, request};
use crate::support::database::{Database, Kind};
use crate::support::process::Process;
use crate::support::runs::{dawdle, hanoi};
use crate::support::waiting::at_once;

static SIZES: LazyLock<[u32; 2]> = LazyLock::new(|| [1_000, support::rounds(100_000, 1_000_000)]);
/// Few enough that the small database stays small.
const SAMPLES: usize = 400;
const LOAD_TIME: Duration = Duration::from_secs(5);

fn main() {
    let run = hanoi("Ana", 0);
    println!("Replaying a run of Hanoi: {:.0} µs", median(SAMPLES, || run.judge().unwrap()));
    println!("Writing 4 KiB and syncing it: {:.0} µs", time_to_sync());
    for kind in [Kind::Sqlite, Kind::Postgres] {
        println!("\n{kind:?}");
        let databases = SIZES.map(|runs| Database::of_runs(kind, runs));
        let servers = databases.each_ref().map(Database::start);
        compare("read the TOP 5", &servers, 200, || get("/api/v1/top/hanoi"));
        compare("read the week's", &servers, 200, || get("/api/v1/top/hanoi?period=week"));
        compare("submit a run", &servers, 201, any_run);
        for clients in [1, 4, 32] {
            load(&servers[1], clients);
        }
    }
    println!("\nAt and past the limits");
    limits();
}

fn any_run() -> Vec<u8> {
    post(&hanoi("Maria Eduarda", fastrand::u32(..60_000)))
}

fn micros<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64() * 1e6
}

fn percentile(times: &mut [f64], percent: usize) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() * percent / 100]
}

fn median<T>(samples: usize, mut work: impl FnMut() -> T) -> f64 {
    percentile(&mut (0..samples).map(|_| micros(&mut work)).collect::<Vec<_>>(), 50)
}

fn time_to_sync() -> f64 {
    let mut file = tempfile::tempfile_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    median(SAMPLES, || {
        file.rewind().and_then(|()| file.write_all(&[1; 4096])).and_then(|()| file.sync_all()).unwrap()
    })
}

fn expect(client: &mut Client, request: &[u8], status: u16) {
    assert_eq!(client.ask(request).unwrap().status, status);
}

/// Asks the two servers in turn, so that whatever else the machine does weighs on both alike.
fn compare(work: &str, servers: &[Process; 2], status: u16, request: impl Fn() -> Vec<u8>) {
    let mut sides = servers.each_ref().map(|server| (server.connect(), Vec::new()));
    for _ in 0..SAMPLES {
        for (client, times) in &mut sides {
            let request = request();
            times.push(micros(|| expect(client, &request, status)));
        }
    }
    for (name, percent) in [("median", 50), ("p95", 95)] {
        let [few, many] = sides.each_mut().map(|(_, times)| percentile(times, percent));
        let [small, large] = *SIZES;
        println!(
            "  {work}, {name}: {few:.0} µs with {small} runs, {many:.0} µs with {large}: {:.2}×",
            many / few
        );
    }
}

/// Submits without pause, and shows how much of the processors that took.
fn load(server: &Process, clients: usize) {
    let (start, before) = (Instant::now(), processor_seconds(server));
    let counts = at_once(clients, |_| {
        let mut client = server.connect();
        let submissions = std::iter::repeat_with(|| expect(&mut client, &any_run(), 201));
        submissions.take_while(|()| start.elapsed() < LOAD_TIME).count()
    });
    let seconds = start.elapsed().as_secs_f64();
    print!(
        "  {clients:2} at once: {:.0} submissions a second",
        counts.iter().sum::<usize>() as f64 / seconds
    );
    if let Some((before, after)) = before.zip(processor_seconds(server)) {
        let [own, all] = [0, 1].map(|index| (after[index] - before[index]) / seconds);
        let cores = std::thread::available_parallelism().unwrap();
        print!("; the server used {own:.2} cores, the whole machine {all:.2} of {cores}");
    }
    println!();
}

/// The processor time so far of the server and of the whole machine, where Linux tells them.
fn processor_seconds(server: &Process) -> Option<[f64; 2]> {
    const TICKS_PER_SECOND: f64 = 100.0;
    let sum = |path: &str, fields: &[usize]| {
        let text = std::fs::read_to_string(path).ok()?;
        let words: Vec<_> = text.split_whitespace().collect();
        fields
            .iter()
            .map(|&field| Some(words.get(field)?.parse::<f64>().ok()? / TICKS_PER_SECOND))
            .sum::<Option<f64>>()
    };
    Some([sum(&format!("/proc/{}/stat", server.pid()), &[13, 14])?, sum("/proc/stat", &[1, 2, 3, 6, 7])?])
}

fn limits() {
    let database = Database::apart(Kind::Sqlite);
    let server = database.start();
    let mut longest = hanoi("Ana", 0);
    for phase in &mut longest.phases {
        dawdle(phase, (MAX_MOVES - phase.moves.split(' ').count()) / 2);
    }
    server.submit(&longest).created();
    let mut too_long = longest.clone();
    dawdle(too_long.phases.last_mut().unwrap(), 1);
    let junk = |bytes| request("POST", RUNS, &[], &vec![b'['; bytes]);
    let cases = [
        ("the longest run", post(&longest), 200),
        ("one move too many, in the last phase", post(&too_long), 422),
        ("a nickname of 1 MB", post(&hanoi(&"\u{301}".repeat(500_000), 0)), 422),
        ("1 MiB of open brackets", junk(MAX_SUBMISSION_BYTES), 400),
        ("one byte more", junk(MAX_SUBMISSION_BYTES + 1), 413),
    ];
    for (name, request, status) in &cases {
        let time = median(20, || expect(&mut server.connect(), request, *status));
        println!("  {name}: {status} in {:.1} ms", time / 1000.0);
    }
    at_once(200, |index| server.ask(&cases[index % cases.len()].1));
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.pid())).unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("  peak memory, after 200 of these at once: {}", peak.trim());
    }
}
