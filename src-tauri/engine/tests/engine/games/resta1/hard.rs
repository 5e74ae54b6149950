//! Figures that are lost although a linear programme cannot tell, and their solvable neighbours.

use pino_engine::levels::Code;
use pino_engine::play::{Attempt, Hint, hint};
use pino_engine::puzzle::{Budget, Outlook};

use crate::support::{resta1, solve};

const HARD: &str = include_str!("../../../../../../tests/cases/resta1-hard.txt");

#[test]
fn the_hardest_known_figures_are_proved_lost() {
    for code in HARD.lines() {
        let position = code.parse::<Code>().unwrap().position;
        assert_eq!(hint(&[position], Budget::UNLIMITED), Hint::Impossible, "{code}");
    }
}

/// The counts are those of the search without its parity test, which is the one to matter most here.
#[test]
fn no_solution_is_pruned_one_marble_away_from_them() {
    let solved = HARD.lines().map(|code| {
        let drawing = resta1().drawing_of(&code.parse::<Code>().unwrap().position).unwrap();
        let holes = drawing.position().places();
        let neighbours = holes.iter().map(|hole| drawing.toggled(hole.spot).unwrap().position());
        let solvable = neighbours.filter(|position| position.outlook(Budget::UNLIMITED) != Outlook::Lost);
        solvable.fold(0, |solved, position| {
            solve(&mut Attempt::new(position));
            solved + 1
        })
    });
    assert_eq!(solved.collect::<Vec<_>>(), [14, 9, 14, 7, 14, 10]);
}
