//! What free play and the editor let the player choose.

use std::fmt;

use super::board::{Board, CENTRE, Directions, Shape, bits, spot};
use super::class;
use crate::puzzle::{Choice, Parameter, Picks, Spot};

/// Up to symmetry, the only vacancies from which straight jumps clear the French board: c1, d2, d3.
const FRENCH_VACANCIES: [Spot; 3] = [spot(2), spot(11), spot(19)];

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::English => "english",
            Self::French => "french",
        })
    }
}

impl fmt::Display for Directions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Straight => "straight",
            Self::Diagonal => "diagonal",
        })
    }
}

fn shapes() -> Parameter<Shape> {
    Parameter::new("board", [Shape::English, Shape::French])
}

fn directions() -> Parameter<Directions> {
    Parameter::new("jumps", [Directions::Straight, Directions::Diagonal])
}

fn vacancies(spots: impl IntoIterator<Item = Spot>) -> Parameter<Spot> {
    Parameter::new("vacancy", spots)
}

impl Board {
    pub(super) fn choices(self) -> Vec<Choice> {
        vec![shapes().choice(self.shape), directions().choice(self.directions)]
    }

    /// This board with one of its `choices` changed. An unknown key or value changes nothing.
    pub(super) fn picked(self, key: &str, value: &str) -> Self {
        self.with_picks(&Picks::from([(key.to_owned(), value.to_owned())]))
    }

    fn with_picks(self, picks: &Picks) -> Self {
        Self {
            shape: shapes().read(picks).unwrap_or(self.shape),
            directions: directions().read(picks).unwrap_or(self.directions),
        }
    }
}

/// A start of free play: every hole but one has a marble.
#[derive(Clone, Copy)]
pub struct FullBoard {
    pub board: Board,
    vacancy: u8,
}

impl FullBoard {
    pub fn new(picks: &Picks) -> Self {
        let board = Board::CLASSIC.with_picks(picks);
        let vacancy = vacancies(bits(board.holes()).map(spot)).read(picks).and_then(|spot| board.hole(spot));
        Self { board, vacancy: vacancy.unwrap_or(CENTRE.trailing_zeros() as u8) }
    }

    pub fn marbles(self) -> u64 {
        self.board.holes() ^ 1 << self.vacancy
    }

    pub fn choices(self) -> Vec<Choice> {
        let mut choices = self.board.choices();
        choices.push(vacancies(bits(self.board.holes()).map(spot)).choice(spot(self.vacancy)));
        choices
    }

    /// Vacancies that have a solution, if this one has none.
    pub fn instead(self) -> Option<Choice> {
        let is_lost = class::endings(self.board, self.marbles()) == 0;
        is_lost.then(|| vacancies(FRENCH_VACANCIES).choice(spot(self.vacancy)))
    }
}
