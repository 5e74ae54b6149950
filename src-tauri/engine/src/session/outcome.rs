//! The end of an attempt: what it counts for, and its result screen.

use super::menus::run_view;
use super::{Saving, Session, Stage};
use crate::calendar::DailyScore;
use crate::count;
use crate::input::Input;
use crate::origin::Origin;
use crate::ranking::Pending;
use crate::run::Run;
use crate::save::Play;
use crate::view::{BoardView, ResultView, RunView};

#[derive(Debug)]
pub(super) struct Outcome {
    pub view: ResultView,
    /// It was the last phase of a ranked run.
    pub ends_run: bool,
}

impl Session {
    /// Scores the solved attempt on the table. Scoring it and clearing it are one change, so
    /// no save holds one without the other and a phase never counts twice.
    pub(super) fn finish_attempt(&mut self) {
        let Stage::Play(table) = std::mem::replace(&mut self.stage, Stage::Home) else { return };
        let mut play = table.play;
        play.attempt.clock.stop(self.now.ms);
        let mut outcome = Outcome { view: result_view(&play), ends_run: false };
        match play.origin {
            Origin::Run { .. } => self.score_phase(&play, &mut outcome),
            Origin::Daily { date } => {
                let ResultView { stars, moves, ms, .. } = outcome.view;
                self.save.calendar.record(date, play.game, DailyScore { stars, moves, ms });
                outcome.view.streak = Some(self.save.calendar.streak(self.now.today));
            }
            _ => {}
        }
        self.save.solved = Some(play);
        self.go(Stage::Result(Box::new(outcome)));
        self.keep(Saving::Now);
    }

    fn score_phase(&mut self, play: &Play, outcome: &mut Outcome) {
        let mut run = self.save.run(play.game);
        let phase = run.phase();
        outcome.view.tally = run.finish_phase(&play.attempt).map(|score| score.tally);
        outcome.view.run = Some(RunView { phase, ..run_view(&run) });
        outcome.view.code = None;
        outcome.ends_run = run.is_complete();
        if outcome.ends_run {
            let run = std::mem::replace(&mut run, Run::new(play.game));
            self.save.ranking.pending.push(Pending { id: (self.environment.new_id)(), run });
        }
        self.save.set_run(run);
    }

    pub(super) fn on_result(&mut self, input: &Input) {
        let Stage::Result(outcome) = &self.stage else { return };
        match input {
            Input::Next if outcome.view.run.is_some() && !outcome.ends_run => {
                self.continue_run(outcome.view.game)
            }
            Input::Next => self.leave(),
            Input::Review => self.open_review(),
            _ => {}
        }
    }
}

fn result_view(play: &Play) -> ResultView {
    let attempt = &play.attempt;
    ResultView {
        game: play.game,
        origin: play.origin.clone(),
        run: None,
        board: BoardView::of(play.game, attempt.position().as_ref()),
        stars: attempt.stars(),
        moves: count(attempt.moves().len()),
        par: attempt.start().par(),
        ms: attempt.clock.ms(),
        hinted: attempt.hinted,
        tally: None,
        code: Some(play.code().to_string()),
        streak: None,
    }
}
