//! How a position can end: from what is stored or remembered if possible, else by a search.

use super::board::{Board, CENTRE, Jump};
use super::memory::Memory;
use super::search::{Effort, Spent, best_ending, solve};
use super::{atlas, class, starts};
use crate::count;
use crate::puzzle::{Budget, Fate, Outlook, Reason};

/// The positions that an explanation may search, which is a few hundredths of a second.
const EXPLANATION_EFFORT: usize = 60_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    pub board: Board,
    pub marbles: u64,
    /// The one hole where the game may end, if the problem names one.
    pub last_hole: Option<u8>,
    /// It follows from a position of the atlas, so it is lost unless it is in the atlas too.
    charted: bool,
}

impl State {
    pub fn new(board: Board, marbles: u64) -> Self {
        let marbles = marbles & board.holes();
        Self { board, marbles, last_hole: None, charted: board == Board::CLASSIC && atlas::contains(marbles) }
    }

    /// Tells apart the games in which the same marbles have different fates.
    pub fn rules(self) -> usize {
        self.board.index() | self.last_hole.map_or(0, |hole| usize::from(hole) << 2)
    }

    /// The holes on which a last marble wins.
    pub fn winning_holes(self) -> u64 {
        self.last_hole.map_or(u64::MAX, |hole| 1 << hole)
    }

    pub fn jumps(self) -> Vec<Jump> {
        self.board.jumps(self.marbles)
    }

    pub fn after(self, jump: Jump) -> Self {
        Self { marbles: self.marbles ^ jump.holes(), ..self }
    }

    pub fn outlook(self, memory: &Memory, budget: Budget<'_>) -> Outlook {
        match self.fate(memory, &mut Effort::all_of(budget)) {
            Ok(Fate::Lost) => Outlook::Lost,
            Ok(fate) => {
                let next =
                    self.jumps().into_iter().find(|&jump| self.after(jump).known_fate(memory) == Some(fate));
                next.map_or(Outlook::Unknown, |next| Outlook::Solvable {
                    next: next.into(),
                    left: self.marbles.count_ones() - 1,
                    elsewhere: fate == Fate::Elsewhere,
                })
            }
            Err(Spent) => Outlook::Unknown,
        }
    }

    pub fn explain(self, memory: &Memory, budget: Budget<'_>) -> Option<Reason> {
        // The count is of jumps that leave one marble, which is not what a named hole asks for.
        self.last_hole.is_none().then_some(())?;
        let state = if self.charted { self } else { Self::new(self.board, self.marbles) };
        let mut undecided: Vec<Self> = self.jumps().into_iter().map(|jump| state.after(jump)).collect();
        let offered = count(undecided.len());
        let (mut winning, mut positions) = (0, EXPLANATION_EFFORT);
        // Each jump gets an even share, and the hard ones then share what the easy ones left over.
        for _round in 0..2 {
            let mut waiting = undecided.len();
            undecided.retain(|next| {
                let share = positions / waiting;
                let mut effort = Effort { budget, positions: share };
                let fate = next.fate(memory, &mut effort);
                positions -= share - effort.positions;
                waiting -= 1;
                winning += u32::from(matches!(fate, Ok(Fate::Centre | Fate::Elsewhere)));
                fate.is_err()
            });
        }
        (winning > 0).then_some(Reason::Jumps { winning, offered, exact: undecided.is_empty() })
    }

    fn fate(self, memory: &Memory, effort: &mut Effort<'_>) -> Result<Fate, Spent> {
        if let Some(fate) = self.known_fate(memory) {
            return Ok(fate);
        }
        effort.spend(0)?;
        let (fate, line) = match self.last_hole {
            None => best_ending(self.board, self.marbles, effort)?,
            Some(hole) => solve(self.board, self.marbles, 1 << hole, effort)?
                .map_or((Fate::Lost, vec![self.marbles]), |line| (Fate::Centre, line)),
        };
        memory.remember(self.rules(), fate, line);
        Ok(fate)
    }

    /// Wherever this knows of a solution, it also knows the position after its first jump.
    fn known_fate(self, memory: &Memory) -> Option<Fate> {
        let Self { board, marbles, last_hole, charted } = self;
        let (winning, recall) = (self.winning_holes(), || memory.recall(self.rules(), marbles));
        if marbles.is_power_of_two() && marbles & winning != 0 {
            Some(if marbles == CENTRE || last_hole.is_some() { Fate::Centre } else { Fate::Elsewhere })
        } else if board == Board::CLASSIC && marbles != CENTRE && atlas::contains(marbles) {
            (winning & CENTRE != 0).then_some(Fate::Centre).or_else(recall)
        } else if charted || self.jumps().is_empty() || class::endings(board, marbles) & winning == 0 {
            Some(Fate::Lost)
        } else {
            starts::fate(board, marbles).filter(|_| last_hole.is_none()).or_else(recall)
        }
    }
}
