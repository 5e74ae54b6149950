//! The play screen: a table with a clock, a pause and a place on the desk.

use super::kit::cards::run_view;
use super::kit::{Context, Demo, Exit, Go, Lookout, Route, Screen, Table};
use crate::games::GameId;
use crate::levels::course::syllabus;
use crate::levels::{Code, Origin, PuzzleId};
use crate::play::{Attempt, JobReport, bonus_limit_ms, score};
use crate::player::{AttemptId, Mode, Play};
use crate::puzzle::{Budget, Outlook, Standing};
use crate::view::{
    DeadEnd, Happening, Input, Notice, PlayInput, PlayView, ScreenView, TableView, Tip, Warning,
};

const TICK_MS: u32 = 1000;
/// Thinking time is saved too, or a kill would give it back; but a still board spares the disk.
const UNSAVED_TIME_MS: u32 = 5000;

#[derive(Debug)]
pub struct Playing {
    table: Table,
    origin: Origin,
    mode: Mode,
    key: Option<PuzzleId>,
    demo: Demo,
    lookout: Lookout,
    /// The dead ends met since the last restart, packed. Meeting one again is no new end.
    dead_ends: Vec<u64>,
    /// The dead end on show left fewer pieces than any before it.
    is_gain: bool,
    id: AttemptId,
    /// When the clock was last brought up to date.
    clock_read_at: u64,
}

impl Playing {
    pub fn open(mut play: Play, cx: &mut Context) -> Self {
        let (id, mode, key) = (cx.store.desk_mut().add(play.clone()), play.mode(), play.puzzle());
        play.attempt.clock.start(cx.now.ms);
        cx.announce(Happening::SetUp);
        // The attempt remembers what this finds.
        play.is_impossible();
        let mut playing = Self {
            dead_ends: if play.game.has_dead_ends { dead_ends(&play.attempt) } else { Vec::new() },
            table: Table::new(play.game, play.attempt),
            origin: play.origin,
            mode,
            key,
            demo: Demo::default(),
            lookout: Lookout::default(),
            is_gain: false,
            id,
            clock_read_at: cx.now.ms,
        };
        playing.watch(cx);
        playing
    }

    pub fn open_run(game: GameId, cx: &mut Context) -> Self {
        let phase = cx.store.desk().run(game).phase();
        let fresh = || Play::new(game, Origin::Run { phase }, (game.phase)(phase));
        Self::open(cx.store.desk_mut().take_attempt(game, Mode::Ranked).unwrap_or_else(fresh), cx)
    }

    fn is_paused(&self) -> bool {
        !self.table.attempt.clock.is_running()
    }

    fn on_show(&self) -> &Table {
        self.demo.table.as_ref().unwrap_or(&self.table)
    }

    fn play(&self) -> Play {
        Play { game: self.table.game, origin: self.origin.clone(), attempt: self.table.attempt.clone() }
    }

    /// Every change goes through here: the clock is read before it, and the desk follows it.
    fn change(
        &mut self,
        cx: &mut Context,
        change: impl FnOnce(&mut Self, &mut Context) -> Option<Go>,
    ) -> Option<Go> {
        self.table.attempt.clock.advance(cx.now.ms);
        self.clock_read_at = cx.now.ms;
        let moves = self.table.attempt.moves().len();
        let go = change(self, cx);
        if self.table.attempt.moves().len() != moves {
            self.record_the_end(cx);
        }
        self.watch(cx);
        self.table.attempt.hinted |= self.on_show().attempt.hinted;
        if self.table.attempt.is_solved() {
            self.table.attempt.clock.stop(cx.now.ms);
            cx.store.desk_mut().attempts.remove(&self.id);
            return Some(Go::Instead(Route::Result(Box::new(self.play()))));
        }
        if !self.is_on_the_desk(cx) {
            let mut play = self.play();
            play.attempt.clock.stop(cx.now.ms);
            match self.left_over(cx).filter(|_| !play.attempt.hinted) {
                Some((key, left)) => self.is_gain |= cx.store.desk_mut().keep_fewest_left(key, left),
                None => self.is_gain = false,
            }
            cx.store.desk_mut().update(self.id, play);
        }
        go
    }

    fn record_the_end(&mut self, cx: &mut Context) {
        let position = self.table.attempt.position();
        let is_new = position.standing() != Standing::Open && !self.dead_ends.contains(&position.pack());
        if let Some(key) = self.key.clone().filter(|_| is_new && self.table.game.has_dead_ends) {
            self.dead_ends.push(position.pack());
            cx.store.desk_mut().ends.record(key, cx.now.utc.timestamp_millis(), self.table.board().pieces());
        }
    }

    fn offers_warning(&self) -> bool {
        self.mode != Mode::Ranked && self.table.game.has_dead_ends && !self.is_impossible()
    }

    fn watch(&mut self, cx: &mut Context) {
        if self.offers_warning() {
            let is_in_sight = !self.is_paused() && !self.demo.is_active();
            self.lookout.watch(&mut self.table, is_in_sight, cx);
        }
    }

    fn is_impossible(&self) -> bool {
        self.origin.is_homemade() && self.table.attempt.start().outlook(Budget::Instant) == Outlook::Lost
    }

    fn is_on_the_desk(&self, cx: &Context) -> bool {
        let (attempt, slack) = (&self.table.attempt, if self.is_paused() { 1 } else { UNSAVED_TIME_MS });
        cx.store.desk().attempts.get(&self.id).is_some_and(|Play { attempt: kept, .. }| {
            (kept.moves(), kept.hinted) == (attempt.moves(), attempt.hinted)
                && attempt.clock.ms().checked_sub(kept.clock.ms()).is_some_and(|unsaved| unsaved < slack)
        })
    }

    /// The pieces on a board with no move, at a puzzle that the player has never solved.
    fn left_over(&self, cx: &Context) -> Option<(PuzzleId, u32)> {
        let is_stuck = self.table.attempt.position().standing() == Standing::Stuck;
        let key =
            self.key.as_ref().filter(|key| is_stuck && cx.store.profile().progress.best(key).is_none())?;
        Some((key.clone(), self.table.board().pieces()))
    }

    fn can_review(&self) -> bool {
        self.mode != Mode::Ranked && !self.table.attempt.moves().is_empty()
    }

    fn apply(&mut self, input: &Input, cx: &mut Context) -> Option<Go> {
        if self.offers_warning() {
            self.lookout.heed(input, cx);
        }
        match *input {
            Input::LearnPackages if self.table.attempt.position().standing() == Standing::Stuck => {
                return Route::lesson(&syllabus::on_packages(&cx.store.profile().progress)?).map(Go::To);
            }
            Input::Play(PlayInput::Resume) => self.table.attempt.clock.start(cx.now.ms),
            Input::Restart => {
                // It would play on under a question.
                self.demo.pause();
                self.table.restart(cx)?;
                self.dead_ends.clear();
                self.table.attempt.clock.start(cx.now.ms);
                self.demo.stop(cx);
            }
            Input::Play(PlayInput::GameHelp) => return Some(Go::Over(Route::Help(self.table.game))),
            Input::Review if self.can_review() => {
                // It shows all that a hint would, and more.
                self.table.attempt.hinted = true;
                return Some(Go::Over(Route::ReviewUnfinished(self.id)));
            }
            _ if self.is_paused() => {}
            Input::Cancel if cx.cancel_search() => self.demo.stop(cx),
            Input::Demo { command } if self.mode == Mode::Free => {
                self.demo.command(command, || Table::new(self.table.game, self.table.attempt.clone()), cx)
            }
            _ if self.demo.is_active() => {}
            Input::Redo if self.mode != Mode::Ranked => self.table.redo(cx),
            Input::Hint if self.table.request_hint(true, cx) => cx.announce(Happening::Hinted),
            _ => self.table.update(input, cx),
        }
        None
    }

    /// The first phase teaches, until this player has solved it.
    fn tip(&self, cx: &Context) -> Option<Tip> {
        let first_phase = matches!(self.origin, Origin::Run { phase: 1 } | Origin::Practice { phase: 1 });
        let is_new = self.key.as_ref().is_some_and(|key| cx.store.profile().progress.best(key).is_none());
        (first_phase && is_new).then(|| match (self.table.attempt.moves(), self.table.has_piece_in_hand()) {
            ([], false) => Tip::Lift,
            ([], true) => Tip::Drop,
            _ => Tip::Goal,
        })
    }
}

/// Those of the lines that were undone, and of the one on the board.
fn dead_ends(attempt: &Attempt) -> Vec<u64> {
    let lines = attempt.undone().iter().map(|line| &line.0[..]).chain([attempt.moves()]);
    let ends = lines
        .filter_map(|line| line.iter().try_fold(attempt.start().clone(), |at, &step| at.play(step)).ok());
    ends.filter(|end| end.standing() == Standing::Stuck).map(|end| end.pack()).collect()
}

impl Screen for Playing {
    fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Go> {
        self.change(cx, |playing, cx| playing.apply(input, cx))
    }

    fn leave(&mut self, exit: Exit, cx: &mut Context) -> Option<Go> {
        match (exit, self.is_paused()) {
            (Exit::Button, _) => Some(Go::Up(Route::before(&self.play(), &cx.store))),
            (Exit::Escape, true) => self.update(&Input::Play(PlayInput::Resume), cx),
            (Exit::Back, true) => Some(Go::To(Route::Home)),
            (_, false) => {
                self.suspend(cx);
                None
            }
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.change(cx, |playing, cx| {
            playing.table.attempt.clock.stop(cx.now.ms);
            playing.demo.pause();
            cx.cancel_search();
            None
        });
    }

    fn is_at_rest(&self) -> bool {
        false
    }

    fn tick_due_at(&self) -> Option<u64> {
        let next_second = self.clock_read_at + u64::from(TICK_MS - self.table.attempt.clock.ms() % TICK_MS);
        (!self.is_paused()).then(|| self.demo.next_step_at.map_or(next_second, |step| step.min(next_second)))
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Go> {
        self.change(cx, |playing, cx| {
            playing.demo.tick(cx);
            None
        })
    }

    fn found(&mut self, report: &JobReport, cx: &mut Context) -> Option<Go> {
        self.change(cx, |playing, cx| {
            playing.lookout.found(report);
            if playing.demo.is_active() {
                playing.demo.found(report, cx);
            } else if playing.table.found(report) {
                cx.announce(Happening::Hinted);
            }
            None
        })
    }

    fn notice(&self, cx: &Context) -> Option<Notice> {
        cx.notice.or(self.on_show().notice()).filter(|_| !self.is_paused())
    }

    fn view(&self, cx: &Context) -> ScreenView {
        let Table { game, ref attempt, .. } = self.table;
        let (board, ms, in_sight) = (self.on_show().board(), attempt.clock.ms(), !self.is_paused());
        let run = (self.mode == Mode::Ranked).then(|| run_view(&cx.store.desk().run(game)));
        let table = self.on_show().view();
        let (impossible, warning) =
            (self.is_impossible(), self.offers_warning().then(|| self.lookout.view(cx)));
        let most_stars = if warning.is_some_and(|says| says != Warning::Off) {
            score::STARS_WITH_HINT
        } else {
            score::MAX_STARS
        };
        let ends = self.key.as_ref().map(|key| cx.store.desk().ends.of(key)).unwrap_or_default();
        let is_a_dead_end = table.stuck && in_sight && !self.demo.is_active();
        ScreenView::Play(PlayView {
            game,
            origin: self.origin.clone(),
            board: in_sight.then_some(board),
            ms,
            bonus: run.as_ref().map(|run| score::bonus(ms, bonus_limit_ms(game, run.phase))),
            stars_in_reach: if impossible { 0 } else { attempt.stars().min(most_stars) },
            impossible,
            table: TableView {
                stuck: table.stuck && in_sight,
                reason: table.reason.filter(|_| in_sight),
                can_redo: table.can_redo && self.mode != Mode::Ranked,
                ..table
            },
            lesson: self.tip(cx),
            demo: (self.mode == Mode::Free).then(|| self.demo.view()),
            code: run.is_none().then(|| Code { game, position: attempt.start().clone() }.to_string()),
            run,
            star_limits: (attempt.start().star_limits(attempt.start().par()))
                .filter(|_| !cx.store.playing.standings.hides_rule()),
            can_review: self.can_review(),
            dead_end: is_a_dead_end.then_some(DeadEnd { ends, is_gain: self.is_gain }),
            warning,
        })
    }
}
