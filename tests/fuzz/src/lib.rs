//! What must hold of any bytes that reach the engine. A broken promise is a panic.

mod app;
#[allow(dead_code, unused_imports, reason = "the engine's tests use all of it")]
#[path = "../../../src-tauri/engine/tests/engine/device/mod.rs"]
mod device;

use std::fmt::Display;
use std::str::FromStr;

use pino_engine::games::GameId;
use pino_engine::levels::course::{Quiz, find_level};
use pino_engine::levels::{Code, PuzzleId};
use pino_engine::play::{Attempt, Job, Run, max_points};
use pino_engine::protocol::{Address, Nickname, Submission};
use pino_engine::protocol::{ClassCode, ClassName, Delivery, Invitation};
use pino_engine::puzzle::Line;

pub type Target = fn(&[u8]);

/// Each starts from the files in `seeds/<name>`; `save` starts from the released saves.
pub const TARGETS: [(&str, Target); 17] = [
    ("moves", moves),
    ("save", app::save),
    ("submission", submission),
    ("code", |bytes| drop(reads_back::<Code>(bytes))),
    ("address", |bytes| drop(reads_back::<Address>(bytes))),
    ("nickname", nickname),
    ("inputs", app::inputs),
    ("invitation", invitation),
    ("class-name", |bytes| drop(reads_back::<ClassName>(bytes))),
    ("report", report),
    ("job", job),
    ("player-file", app::player_file),
    ("level", level),
    ("guess", guess),
    ("bookmark", app::bookmark),
    ("files", app::files),
    ("answer", app::answer),
];

/// The clean form is what gets saved, so it must be read again as itself.
fn reads_back<T: FromStr + Display>(bytes: &[u8]) -> Option<T> {
    let value: T = String::from_utf8_lossy(bytes).parse().ok()?;
    let clean = value.to_string();
    assert_eq!(clean.parse::<T>().ok().map(|again| again.to_string()), Some(clean));
    Some(value)
}

fn nickname(bytes: &[u8]) {
    let Some(name) = reads_back::<Nickname>(bytes) else { return };
    // To a server, an empty identity stands for every nickname.
    assert!(!name.identity().is_empty());
    name.concern();
}

fn moves(bytes: &[u8]) {
    let Some(Line(line)) = reads_back(bytes) else { return };
    for game in GameId::all() {
        if let Ok(attempt) = Attempt::replay((game.phase)(1), &line) {
            assert!((1..=3).contains(&attempt.stars()));
        }
    }
}

fn job(bytes: &[u8]) {
    let Ok(job) = serde_json::from_slice::<Job>(bytes) else { return };
    let report = job.run(&|| true);
    GameId::all().for_each(|game| report.teach(Attempt::new((game.phase)(1)).start()));
}

fn level(bytes: &[u8]) {
    let Some(id) = reads_back::<PuzzleId>(bytes) else { return };
    assert!(find_level(&id).is_none_or(|level| level.id == id && level.fewest_moves() > 0));
}

fn guess(bytes: &[u8]) {
    let Some(guess) = Quiz::read_guess(&String::from_utf8_lossy(bytes)) else { return };
    assert_eq!(Quiz::read_guess(&guess.to_string()), Some(guess));
}

fn submission(bytes: &[u8]) {
    let Ok(submission) = serde_json::from_slice::<Submission>(bytes) else { return };
    let Ok((_, run)) = submission.judge() else { return };
    assert!(run.score().points <= max_points(run.game()));
    assert_eq!(Run::replay_whole(run.game(), run.records()), Ok(run));
}

fn invitation(bytes: &[u8]) {
    reads_back::<ClassCode>(bytes);
    let Ok(Invitation { code, .. }) = String::from_utf8_lossy(bytes).parse() else { return };
    assert_eq!(
        Invitation::link("https://example.org", code).parse().map(|again: Invitation| again.code),
        Ok(code)
    );
}

fn report(bytes: &[u8]) {
    let Ok(Delivery { report: Some(report), .. }) = serde_json::from_slice(bytes) else { return };
    if let Ok(mark) = report.work.judge() {
        assert!(mark.stars == 0 || mark.amount >= mark.target);
    }
}

#[cfg(test)]
mod tests {
    use super::TARGETS;

    /// Findings join the seeds, so this also keeps each of them fixed.
    #[test]
    fn the_seeds_and_quick_mutations_of_them_hold() {
        let mutations = if std::env::var_os("PINO_LONG").is_some() { 200 } else { 20 };
        let mut rng = fastrand::Rng::with_seed(33);
        for (name, target) in TARGETS {
            let folder = if name == "save" { "../saves".to_owned() } else { format!("seeds/{name}") };
            let seeds: Vec<_> = std::fs::read_dir(folder)
                .unwrap()
                .map(|file| std::fs::read(file.unwrap().path()).unwrap())
                .collect();
            assert!(!seeds.is_empty(), "{name} has seeds");
            for seed in seeds {
                target(&seed);
                for _ in 0..mutations {
                    let (mut bytes, from, to) =
                        (seed.clone(), rng.usize(..seed.len()), rng.usize(..seed.len()));
                    bytes.splice(to..=to, seed[from..].iter().take(rng.usize(..3)).copied());
                    target(&bytes);
                }
            }
        }
    }
}
