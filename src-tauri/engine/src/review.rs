//! REVER: the lines of a finished attempt, with their mistakes.

use crate::attempt::Attempt;
use crate::count;
use crate::notation::Move;
use crate::puzzle::{Budget, Outlook, Position, Standing};

#[derive(Debug, Clone)]
pub struct Review {
    /// The line that was kept, then those that were undone.
    pub lines: Vec<ReviewedLine>,
    /// False while some move could not be judged within the budget.
    pub complete: bool,
}

#[derive(Debug, Clone)]
pub struct ReviewedLine {
    pub attempt: Attempt,
    /// How many first moves it shares with the line that was kept.
    pub fork: usize,
    pub mistakes: Vec<Mistake>,
}

/// A move that lost the puzzle, or did not shorten the way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mistake {
    /// How many moves came before it.
    pub step: usize,
    pub better: Move,
}

impl Review {
    pub fn of(attempt: &Attempt, budget: Budget<'_>) -> Self {
        let kept = attempt.moves();
        let undone = (attempt.undone().iter())
            .filter(|line| !kept.starts_with(&line.0))
            .filter_map(|line| Attempt::replay(attempt.start().clone(), &line.0).ok());
        let mut review = Self { lines: Vec::new(), complete: true };
        review.add(attempt.clone(), 0, budget);
        for line in undone {
            let fork = line.moves().iter().zip(kept).take_while(|(ours, theirs)| ours == theirs).count();
            review.add(line, fork, budget);
        }
        review
    }

    fn add(&mut self, attempt: Attempt, fork: usize, budget: Budget<'_>) {
        let flawless = attempt.is_solved() && count(attempt.moves().len()) == attempt.start().par();
        let mistakes = if flawless { Vec::new() } else { self.mistakes(attempt.positions(), fork, budget) };
        self.lines.push(ReviewedLine { attempt, fork, mistakes });
    }

    fn mistakes(&mut self, positions: &[Position], fork: usize, budget: Budget<'_>) -> Vec<Mistake> {
        let mut mistakes = Vec::new();
        let mut before = positions[fork].outlook(budget);
        for (step, position) in (fork..).zip(&positions[fork + 1..]) {
            if before == Outlook::Lost || position.standing() == Standing::Solved {
                break;
            }
            let after = position.outlook(budget);
            match (before, after) {
                (Outlook::Solvable { left, .. }, Outlook::Solvable { left: now, .. }) if now < left => {}
                (Outlook::Solvable { next, .. }, Outlook::Solvable { .. } | Outlook::Lost) => {
                    mistakes.push(Mistake { step, better: next });
                }
                _ => self.complete = false,
            }
            before = after;
        }
        mistakes
    }
}
