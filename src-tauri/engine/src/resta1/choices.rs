//! What free play and the editor let the player choose.

use std::sync::Arc;

use super::board::{Board, Directions, Shape, bits, spot};
use super::figure::Figure;
use crate::game::{Choice, Picks, Variation};

const SHAPES: [(&str, Shape); 2] = [("english", Shape::English), ("french", Shape::French)];
const DIRECTIONS: [(&str, Directions); 2] =
    [("straight", Directions::Straight), ("diagonal", Directions::Diagonal)];

/// Up to symmetry, the only vacancies from which straight jumps clear the French board.
const FRENCH_VACANCIES: [&str; 3] = ["c1", "d2", "d3"];

impl Board {
    pub(super) fn choices(self) -> Vec<Choice> {
        vec![choice("board", &SHAPES, self.shape), choice("jumps", &DIRECTIONS, self.directions)]
    }

    /// This board with one of its `choices` changed. An unknown key or value changes nothing.
    pub(super) fn picked(self, key: &str, value: &str) -> Self {
        match key {
            "board" => Self { shape: named(&SHAPES, value).unwrap_or(self.shape), ..self },
            "jumps" => Self { directions: named(&DIRECTIONS, value).unwrap_or(self.directions), ..self },
            _ => self,
        }
    }
}

fn choice<T: PartialEq>(key: &'static str, options: &[(&str, T)], current: T) -> Choice {
    let picked = options.iter().find(|(_, option)| *option == current).map_or("", |&(name, _)| name);
    Choice::new(key, options.iter().map(|(name, _)| name), picked, &Picks::new())
}

fn named<T: Copy>(options: &[(&str, T)], wanted: &str) -> Option<T> {
    options.iter().find(|(name, _)| *name == wanted).map(|&(_, option)| option)
}

pub fn variation(picks: &Picks) -> Variation {
    let board = picks.iter().fold(Board::CLASSIC, |board, (key, value)| board.picked(key, value));
    let vacancy = Choice::new("vacancy", bits(board.holes()).map(spot), "d4", picks);
    let marbles = bits(board.holes()).filter(|&hole| spot(hole).to_string() != vacancy.picked);
    let marbles = marbles.fold(0, |set, hole| set | 1 << hole);
    let instead = super::class::endings(board, marbles).eq(&0).then(|| Choice {
        picked: vacancy.picked.clone(),
        ..Choice::new("vacancy", FRENCH_VACANCIES, "", picks)
    });
    let mut choices = board.choices();
    choices.push(vacancy);
    Variation { choices, start: Arc::new(Figure::new(board, marbles)), instead }
}
