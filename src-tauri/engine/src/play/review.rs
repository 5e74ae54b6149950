//! REVER: the lines of an attempt, finished or not, with their mistakes.

use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use crate::puzzle::{Budget, Move, Outlook, Position, Standing};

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
    /// How many it shares with any earlier line.
    shared: usize,
    pub mistakes: Vec<Mistake>,
}

/// A move that lost the puzzle, gave up its goal, or did not shorten the way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// How many moves came before it.
    pub step: usize,
    pub better: Move,
}

impl Mistake {
    /// Whether `line` is known to have no solution after it.
    pub(crate) fn loses(&self, line: &Attempt) -> bool {
        line.positions().get(self.step + 1).is_some_and(|after| {
            after.standing() != Standing::Solved && after.outlook(Budget::Instant) == Outlook::Lost
        })
    }
}

/// What is slow to find out about a review, as plain data.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgements {
    /// For each line of the review.
    mistakes: Vec<Vec<Mistake>>,
    complete: bool,
}

impl Review {
    pub fn of(attempt: &Attempt, budget: Budget<'_>) -> Self {
        let mut review = Self::unjudged(attempt);
        for index in 0..review.lines.len() {
            let (earlier, later) = review.lines.split_at_mut(index);
            let line = &mut later[0];
            if let Some(twin) =
                earlier.iter().find(|other| shared_moves(&line.attempt, &other.attempt) == line.shared)
            {
                line.mistakes.extend(twin.mistakes.iter().filter(|mistake| mistake.step < line.shared));
            }
            review.complete &= line.judge(budget);
        }
        review
    }

    /// The review that a search judged. Judgements of another attempt give an incomplete one.
    pub fn from_judgements(attempt: &Attempt, judgements: &Judgements) -> Self {
        let mut review = Self::unjudged(attempt);
        let mut lines = review.lines.iter().zip(&judgements.mistakes);
        let fits = review.lines.len() == judgements.mistakes.len()
            && lines.all(|(line, mistakes)| mistakes.iter().all(|at| at.step < line.attempt.moves().len()));
        review.complete = fits && judgements.complete;
        if fits {
            for (line, mistakes) in review.lines.iter_mut().zip(&judgements.mistakes) {
                line.mistakes.clone_from(mistakes);
            }
        }
        review
    }

    /// Each mistake once, with the first line that has it.
    pub fn mistakes(&self) -> impl Iterator<Item = (usize, Mistake)> {
        self.lines.iter().enumerate().flat_map(|(index, line)| {
            line.mistakes
                .iter()
                .filter(|mistake| mistake.step >= line.shared)
                .map(move |&mistake| (index, mistake))
        })
    }

    /// The move of the kept line after which there was no solution any more. `None` if there still
    /// is one, if there never was, or if the move could not be judged. After a search, the attempt
    /// has to be taught its report first.
    pub fn first_losing_move(&self) -> Option<Mistake> {
        let ReviewedLine { attempt, mistakes, .. } = self.lines.first()?;
        let mistake = *mistakes.last()?;
        mistake.loses(attempt).then_some(mistake)
    }

    pub(crate) fn into_judgements(self) -> Judgements {
        Judgements {
            mistakes: self.lines.into_iter().map(|line| line.mistakes).collect(),
            complete: self.complete,
        }
    }

    fn unjudged(attempt: &Attempt) -> Self {
        let kept = attempt.moves();
        let undone = (attempt.undone().iter())
            .filter(|line| !kept.starts_with(&line.0))
            .filter_map(|line| Attempt::replay(attempt.start().clone(), &line.0).ok());
        let mut lines = Vec::<ReviewedLine>::new();
        for line in std::iter::once(attempt.clone()).chain(undone) {
            let shares: Vec<_> = lines.iter().map(|earlier| shared_moves(&line, &earlier.attempt)).collect();
            let [fork, shared] =
                [shares.first(), shares.iter().max()].map(|moves| moves.copied().unwrap_or(0));
            lines.push(ReviewedLine { attempt: line, fork, shared, mistakes: Vec::new() });
        }
        Self { lines, complete: true }
    }
}

impl ReviewedLine {
    /// Lists the mistakes that no earlier line has, and returns whether every move could be judged.
    fn judge(&mut self, budget: Budget<'_>) -> bool {
        let Self { ref attempt, ref mut mistakes, shared: first, .. } = *self;
        // Only the place where such a line ends can be at fault.
        let is_shortest = attempt.is_solved() && attempt.move_count() == attempt.start().par();
        if is_shortest && stands_on_goal(attempt.position()) {
            return true;
        }
        let mut complete = true;
        let mut before = attempt.positions()[first].outlook(budget);
        for (step, position) in (first..).zip(&attempt.positions()[first + 1..]) {
            if before == Outlook::Lost
                || is_shortest && matches!(before, Outlook::Solvable { elsewhere: true, .. })
            {
                break;
            }
            let after = if position.standing() == Standing::Solved {
                Outlook::Solvable {
                    next: attempt.moves()[step],
                    left: 0,
                    elsewhere: !stands_on_goal(position),
                }
            } else {
                position.outlook(budget)
            };
            match (before, after) {
                (
                    Outlook::Solvable { left, elsewhere, .. },
                    Outlook::Solvable { left: now_left, elsewhere: now_elsewhere, .. },
                ) if now_left < left && (elsewhere || !now_elsewhere) => {}
                (Outlook::Solvable { next, .. }, Outlook::Solvable { .. } | Outlook::Lost) => {
                    mistakes.push(Mistake { step, better: next });
                }
                _ => complete = false,
            }
            before = after;
        }
        complete
    }
}

fn shared_moves(one: &Attempt, other: &Attempt) -> usize {
    one.moves().iter().zip(other.moves()).take_while(|(ours, theirs)| ours == theirs).count()
}

fn stands_on_goal(solved: &Position) -> bool {
    solved.places().iter().any(|place| place.goal && !place.pieces.is_empty())
}
