//! Whole hints on random figures of every density, within the game's three seconds.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use pino_engine::games::resta1::{Figure, GAME};
use pino_engine::play::{Hint, hint};
use pino_engine::puzzle::{Budget, Position, Puzzle, Reason};

use crate::{Outcome, peak_memory, spread, timed};

pub const LIMIT: Duration = Duration::from_secs(3);

pub fn measure() -> Outcome {
    for (board, jumps, figures) in [
        ("english", "straight", 10_000),
        ("french", "straight", 1000),
        ("english", "diagonal", 500),
        ("french", "diagonal", 500),
    ] {
        println!("{board} board, {jumps} jumps:");
        let editor = GAME.blank_drawing.ok_or("there is no editor")?;
        let blank = editor().picked("board", board).picked("jumps", jumps).position();
        measure_board(Figure::unpack(blank.pack()).ok_or("there is no such board")?, figures)?;
    }
    println!("peak memory of the searches: {}", peak_memory());
    Ok(())
}

fn measure_board(blank: Figure, figures: usize) -> Outcome {
    let mut random = fastrand::Rng::with_seed(1);
    let mut spots: Vec<_> = blank.places().iter().map(|place| place.spot).collect();
    let mut times: BTreeMap<&str, Vec<Duration>> = BTreeMap::new();
    let (mut longest_silence, mut exact) = (Duration::ZERO, 0);
    for marbles in (2..spots.len()).cycle().take(figures) {
        random.shuffle(&mut spots);
        let figure = spots[..marbles].iter().try_fold(blank.clone(), |figure, &spot| figure.toggled(spot));
        let position: Position = Arc::new(figure.ok_or("a spot is off the board")?);
        let start = Instant::now();
        let polls = Mutex::new((Duration::ZERO, &mut longest_silence));
        let out_of_time = || {
            let now = start.elapsed();
            if let Ok((last, longest)) = polls.lock().as_deref_mut() {
                **longest = (now - std::mem::replace(last, now)).max(**longest);
            }
            now > LIMIT
        };
        let (time, answer) = timed(|| hint(&[position], Budget::Until(&out_of_time)));
        let verdict = match answer {
            Hint::Play { elsewhere, reason, .. } => {
                exact += usize::from(matches!(reason, Some(Reason::Jumps { exact: true, .. })));
                if elsewhere { "elsewhere" } else { "centre" }
            }
            Hint::Impossible => "impossible",
            _ => "not found in time",
        };
        ["all", verdict].into_iter().for_each(|group| times.entry(group).or_default().push(time));
    }
    let late = times.get("not found in time").map_or(0, Vec::len);
    times.into_iter().for_each(|(group, times)| println!("  {group}: {}", spread(times)));
    println!(
        "  {late} not found in time, {exact} exact explanations, budget asked within {longest_silence:.1?}"
    );
    Ok(())
}
