//! The end of an attempt: what it counts for, and its result screen.

use super::kit::cards::run_view;
use super::kit::{Context, Exit, Go, Route, Screen, cards, starting, tasks};
use crate::levels::{Beaten, Origin, PuzzleId, Record, course};
use crate::play::Run;
use crate::play::score::MAX_STARS;
use crate::player::{Calendar, Pending, Play};
use crate::screens::kit::reporting::report_level;
use crate::view::{BoardView, Input, NextStep, Page, ResultInput, ResultView, RunView, ScreenView};

#[derive(Debug)]
pub struct Solved {
    play: Play,
    view: ResultView,
    /// It was the last phase of a ranked run.
    ends_run: bool,
}

impl Solved {
    /// Scores the attempt, in the same change that cleared it from the desk. So no save holds one
    /// without the other, and a phase never counts twice.
    pub fn open(play: Play, cx: &mut Context) -> Self {
        let mut solved = Self { view: result_view(&play), play, ends_run: false };
        solved.enter_record(cx);
        solved.view.par.take_if(|_| cx.store.playing.standings.hides_rule());
        solved.view.next_step = cx.task.as_ref().map(|_| NextStep::Task).or(solved.view.next_step);
        if let Origin::Run { phase } | Origin::Practice { phase } = solved.play.origin {
            report_level(PuzzleId::phase(solved.play.game, phase), &solved.play.attempt, cx);
        }
        match solved.play.origin {
            Origin::Run { .. } => solved.score_phase(cx),
            Origin::Daily { date, late, light }
                if Calendar::counts(date, late, cx.now.today.and_time(cx.now.time)) =>
            {
                cx.store.profile_mut().calendar.record(date, solved.play.game, light);
                solved.view.streak = Some(cards::streak(cx));
            }
            Origin::Retry => {
                solved.view.review_is_gone =
                    !matches!(Route::before(&solved.play, &cx.store), Route::Review(_));
            }
            _ => {}
        }
        solved
    }

    fn enter_record(&mut self, cx: &mut Context) {
        let Some(key) = self.play.puzzle() else { return };
        let desk = cx.store.desk_mut();
        desk.solved = Some(self.play.clone());
        desk.fewest_left.remove(&key);
        let progress = &mut cx.store.profile_mut().progress;
        self.view.beat = progress.record(&key, Record::of(&self.play.attempt));
        self.view.best = progress.best(&key);
    }

    fn score_phase(&mut self, cx: &mut Context) {
        let mut run = cx.store.desk().run(self.play.game);
        let phase = run.phase();
        self.view.tally = run.finish_phase(&self.play.attempt).map(|score| score.tally);
        self.view.run = Some(RunView { phase, ..run_view(&run) });
        self.ends_run = run.is_complete();
        if self.ends_run {
            let finished =
                Pending { id: cx.new_id(), run: std::mem::replace(&mut run, Run::new(self.play.game)) };
            cx.store.profile_mut().pending.push(finished);
        }
        cx.store.desk_mut().set_run(run);
    }

    fn again(&self, cx: &mut Context) -> Option<Route> {
        let Play { game, origin, attempt } = &self.play;
        match origin.day() {
            Some((date, light)) => starting::daily(*game, date, light, cx),
            None => starting::free_play(Play::new(*game, origin.clone(), attempt.start().clone()), cx),
        }
    }
}

impl Screen for Solved {
    fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Go> {
        match (input, &self.play.origin) {
            (Input::Next, Origin::Run { .. }) if !self.ends_run => Some(Go::To(Route::Run(self.play.game))),
            (Input::Next, _) if cx.task.is_some() => tasks::onward(cx),
            (Input::Next, _) => self.leave(Exit::Button, cx),
            (Input::Result(ResultInput::Again), _) if self.view.can_again => self.again(cx).map(Go::Instead),
            (Input::Result(ResultInput::Onward), Origin::Practice { phase }) => {
                starting::practice(self.play.game, phase.saturating_add(1), cx).map(Go::Instead)
            }
            (Input::Review, _) => Some(Go::Over(Route::Review(Box::new(self.play.clone())))),
            _ => None,
        }
    }

    fn leave(&mut self, _: Exit, cx: &mut Context) -> Option<Go> {
        Some(Go::Up(if self.ends_run {
            Route::Page(Page::Finish)
        } else {
            Route::before(&self.play, &cx.store)
        }))
    }

    fn is_at_rest(&self) -> bool {
        false
    }

    fn view(&self, _: &Context) -> ScreenView {
        ScreenView::Result(self.view.clone())
    }
}

fn result_view(play: &Play) -> ResultView {
    let attempt = &play.attempt;
    // A retry is the end of another attempt: it is no puzzle to share or to play again.
    let stands_alone = !matches!(play.origin, Origin::Run { .. } | Origin::Retry);
    let next_step = match play.origin {
        _ if attempt.stars() < MAX_STARS && stands_alone => Some(NextStep::Again),
        Origin::Practice { phase } if phase < play.game.phases => Some(NextStep::Onward),
        _ => None,
    };
    ResultView {
        game: play.game,
        origin: play.origin.clone(),
        run: None,
        board: BoardView::of(play.game, attempt.position().as_ref()),
        stars: attempt.stars(),
        moves: attempt.move_count(),
        par: Some(attempt.start().par()),
        ms: attempt.clock.ms(),
        hinted: attempt.hinted,
        tally: None,
        code: stands_alone.then(|| play.code().to_string()),
        streak: None,
        stars_unaided: attempt.stars_unaided(),
        best: None,
        beat: Beaten::default(),
        sweeps: attempt.telling_sweeps(),
        fewest_sweeps: course::fewest_sweeps(attempt.start())
            .filter(|_| attempt.stars_unaided() == MAX_STARS),
        next_step,
        can_again: stands_alone,
        review_is_gone: false,
    }
}
