use std::collections::HashMap;
use std::sync::Arc;

use pino_engine::games::resta1::Figure;
use pino_engine::play::{Attempt, Hint, hint};
use pino_engine::puzzle::{Budget, Move, Picks, Position, Puzzle, Spot};

use super::plain::{CENTRE, Rules, bit};
use crate::support::resta1;

pub const BOARDS: [(&str, &str); 4] =
    [("english", "straight"), ("french", "straight"), ("english", "diagonal"), ("french", "diagonal")];

pub fn blank((board, jumps): (&str, &str)) -> Figure {
    let drawing = resta1().editor().unwrap().picked("board", board).picked("jumps", jumps);
    Figure::unpack(drawing.position().pack()).unwrap()
}

pub fn spots(figure: &Figure) -> Vec<Spot> {
    figure.places().iter().map(|place| place.spot).collect()
}

/// `blank` with marbles on the holes of `set`, as the editor makes it.
pub fn drawn(blank: Figure, set: u64) -> Position {
    let filled = spots(&blank).into_iter().filter(|&spot| set & bit(spot) != 0);
    Arc::new(filled.fold(blank, |figure, spot| figure.toggled(spot).expect("a hole")))
}

pub fn holes(names: &str) -> u64 {
    names.split_whitespace().map(|name| bit(spot(name))).sum()
}

pub fn spot(name: &str) -> Spot {
    name.parse().expect("a spot")
}

pub fn step(text: &str) -> Move {
    text.parse().expect("a move")
}

pub fn picks(pairs: &[(&str, &str)]) -> Picks {
    pairs.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect()
}

/// Does what the hints say, undoing included, until one marble is left.
pub fn follow_hints(mut attempt: Attempt, budget: Budget<'_>) -> Attempt {
    for _ in 0..40 {
        if attempt.is_solved() {
            return attempt;
        }
        match hint(attempt.positions(), budget) {
            Hint::Play { step, .. } => attempt.play(step).expect("a legal hint"),
            Hint::Undo { moves, exact: true } => (0..moves).for_each(|_| _ = attempt.undo()),
            other => panic!("{other:?} after {:?} from {:?}", attempt.moves(), attempt.start()),
        }
    }
    panic!("the hints went in circles from {:?}", attempt.start());
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Centre,
    Elsewhere,
    Lost,
}

/// Tries every jump, with no pruning and no symmetry.
pub fn best_ending(rules: &Rules, marbles: u64, known: &mut HashMap<u64, Ending>) -> Ending {
    if marbles.is_power_of_two() {
        return if marbles == CENTRE { Ending::Centre } else { Ending::Elsewhere };
    }
    if let Some(&ending) = known.get(&marbles) {
        return ending;
    }
    let best =
        rules.successors(marbles).map(|next| best_ending(rules, next, known)).min().unwrap_or(Ending::Lost);
    known.insert(marbles, best);
    best
}
