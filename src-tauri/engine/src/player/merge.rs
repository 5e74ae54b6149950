//! Two copies of one child become one. In all that is earned the result is the same whatever the
//! order, and however often a copy comes. A file, a late save and a class's server all come this way.

use std::cmp::Reverse;

use super::Player;
use super::desk::Desk;
use super::figures::Sketch;
use super::play::{Mode, Play};
use super::profile::Profile;
use crate::count;
use crate::games::GameId;
use crate::levels::Origin;
use crate::play::Run;
use crate::puzzle::{Line, Move};

/// What a copy added.
#[apply(shown!)]
#[derive(Default)]
pub struct Brought {
    /// New or bettered.
    pub lessons: u32,
    pub records: u32,
    pub predictions: u32,
    pub days: u32,
    pub figures: u32,
    pub runs: Vec<RunKept>,
}

/// The run that stayed, in a game where the copy had one that differed.
#[apply(shown!)]
pub struct RunKept {
    pub game: GameId,
    pub phase: u8,
    pub is_the_copys: bool,
}

impl Player {
    /// The id, the name and the picture stay this copy's.
    pub fn merge(&mut self, other: &Self) -> Brought {
        let before = self.profile.clone();
        self.profile.revise(|profile| profile.merge(&other.profile));
        self.standings.revise(|standings| standings.merge(&other.standings));
        let runs = if other.desk.is_bare() { Vec::new() } else { self.desk.merge(&other.desk) };
        Brought { runs, ..self.profile.gain_since(&before) }
    }
}

impl Profile {
    fn merge(&mut self, other: &Self) {
        self.name = self.name.take().or_else(|| other.name.clone());
        self.nickname = self.nickname.take().or_else(|| other.nickname.clone());
        self.progress.merge(&other.progress);
        for (&date, games) in &other.calendar.0 {
            games.iter().for_each(|&(game, light)| self.calendar.record(date, game, light));
        }
        for (&game, &points) in &other.best_runs {
            self.keep_best_run(game, points);
        }
        self.named_runs.extend(&other.named_runs);
        add_missing(&mut self.pending, &other.pending);
        self.pending.retain(|pending| !self.named_runs.contains(&pending.id));
        add_missing(&mut self.figures, &other.figures);
    }

    fn gain_since(&self, before: &Self) -> Brought {
        let bettered =
            self.progress.records.iter().filter(|&(id, &best)| before.progress.best(id) != Some(best));
        let (lessons, others): (Vec<_>, Vec<_>) = bettered.partition(|(id, _)| id.is_lesson());
        let best_runs = GameId::all().filter(|&game| self.best_run(game) > before.best_run(game));
        Brought {
            lessons: count(lessons.len()),
            records: count(others.len() + best_runs.count()),
            predictions: count(self.progress.predictions.len() - before.progress.predictions.len()),
            days: count(self.calendar.0.len() - before.calendar.0.len()),
            figures: count(self.figures.len() - before.figures.len()),
            runs: Vec::new(),
        }
    }
}

fn add_missing<T: Clone + PartialEq>(own: &mut Vec<T>, theirs: &[T]) {
    for item in theirs {
        if !own.contains(item) {
            own.push(item.clone());
        }
    }
}

/// Orders runs by how far on they are. No two that differ are level.
fn reach(run: &Run) -> impl Ord {
    let phases = run.records().iter().map(|phase| (Reverse(phase.ms), !phase.hint, phase.moves.clone()));
    (run.scores().len(), run.score().points, phases.collect::<Vec<_>>())
}

/// Likewise for lines of moves.
fn length(moves: &[Move]) -> (usize, String) {
    (moves.len(), Line(moves.to_vec()).to_string())
}

impl Desk {
    fn is_bare(&self) -> bool {
        !self.holds_work()
            && self.attempts.is_empty()
            && self.solved.is_none()
            && self.fewest_left.is_empty()
            && self.ends.0.is_empty()
            && self.light_dailies.or(self.warning).is_none()
    }

    fn merge(&mut self, other: &Self) -> Vec<RunKept> {
        let was_bare = self.is_bare() && self.picks.is_empty();
        let runs = GameId::all().filter_map(|game| self.merge_run(game, other)).collect();
        if was_bare {
            self.clone_from(other);
            return runs;
        }
        for play in other.attempts.values().filter(|play| play.mode() != Mode::Ranked && play.holds_work()) {
            self.merge_attempt(play.clone());
        }
        for (id, theirs) in &other.lessons {
            let own = self.lessons.entry(id.clone()).or_insert_with(|| theirs.clone());
            own.hinted |= theirs.hinted;
            if length(&theirs.moves.0) > length(&own.moves.0) {
                own.moves = theirs.moves.clone();
            }
        }
        for (id, &left) in &other.fewest_left {
            self.keep_fewest_left(id.clone(), left);
        }
        self.ends.merge(&other.ends);
        self.light_dailies = self.light_dailies.or(other.light_dailies);
        self.warning = self.warning.or(other.warning);
        self.solved = self.solved.take().or_else(|| other.solved.clone());
        self.picks = other.picks.clone().into_iter().chain(std::mem::take(&mut self.picks)).collect();
        other.drawing.iter().for_each(|sketch| self.merge_drawing(sketch));
        runs
    }

    /// The run that is further on stays. The other's phases are records, and its moves go on as practice.
    fn merge_run(&mut self, game: GameId, other: &Self) -> Option<RunKept> {
        let (own, theirs) = (self.run(game), other.run(game));
        let their_play = other.latest(game, Mode::Ranked).map(|(_, play)| play.clone());
        if own == theirs {
            their_play.into_iter().for_each(|play| self.merge_attempt(play));
            return None;
        }
        let is_the_copys = reach(&theirs) > reach(&own);
        let mut left_behind = their_play.clone();
        if is_the_copys {
            left_behind = self.take_attempt(game, Mode::Ranked);
            self.set_run(theirs.clone());
            their_play.into_iter().for_each(|play| self.merge_attempt(play));
        }
        if let Some(play @ Play { origin: Origin::Run { phase }, .. }) = left_behind.filter(Play::holds_work)
        {
            self.merge_attempt(Play { origin: Origin::Practice { phase }, ..play });
        }
        (theirs.phase() > 1).then(|| RunKept { game, phase: self.run(game).phase(), is_the_copys })
    }

    /// A run and a daily puzzle have one attempt each. In free play, two are one if either goes on from the other.
    fn merge_attempt(&mut self, mut theirs: Play) {
        let is_the_same = |own: &Play| {
            let (one, other) = (own.attempt.moves(), theirs.attempt.moves());
            (own.mode(), own.origin.day(), own.code()) == (theirs.mode(), theirs.origin.day(), theirs.code())
                && (own.mode() != Mode::Free || one.starts_with(other) || other.starts_with(one))
        };
        let Some(own) = self.attempts.values_mut().find(|own| is_the_same(own)) else {
            self.add(theirs);
            return;
        };
        let how_far = |play: &Play| (length(play.attempt.moves()), play.attempt.clock.ms());
        if how_far(&theirs) > how_far(own) {
            std::mem::swap(own, &mut theirs);
        }
        own.attempt.hinted |= theirs.attempt.hinted;
    }

    /// Another device's drawing goes under this one's, where DESFAZER finds it.
    fn merge_drawing(&mut self, theirs: &Sketch) {
        if self.drawing.iter().chain(self.earlier_drawings.values()).all(|own| own.code != theirs.code) {
            let own = self.drawing.take();
            std::iter::once(theirs.clone()).chain(own).for_each(|sketch| self.draw(sketch));
        }
    }
}
