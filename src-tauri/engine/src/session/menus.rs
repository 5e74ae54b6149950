//! Home, the way into a ranked run, and the figures of the help.

use super::navigation::Action;
use super::{Session, Stage};
use crate::game::GameId;
use crate::input::Input;
use crate::origin::Origin;
use crate::run::{Run, bonus_limit_ms, max_points};
use crate::save::{Mode, Play};
use crate::view::{BoardView, GameCard, GameHelp, HelpView, HomeView, PhaseView, Question, RunView};
use crate::{count, score};

impl Session {
    pub(super) fn on_home(&mut self, input: &Input) {
        match (&self.stage, input) {
            (Stage::Home, &Input::Enter { game }) if self.save.run(game).scores().is_empty() => {
                self.new_run(game)
            }
            (Stage::Home, &Input::Enter { game }) => self.go(Stage::Resume(game)),
            (&Stage::Resume(game), Input::Continue) => self.continue_run(game),
            (&Stage::Resume(game), Input::NewRun) => {
                let RunView { phase, points, .. } = run_view(&self.save.run(game));
                self.ask(Question::NewRun { phase, points }, Action::NewRun(game));
            }
            _ => {}
        }
    }

    pub(super) fn new_run(&mut self, game: GameId) {
        self.save.set_run(Run::new(game));
        self.continue_run(game);
    }

    pub(super) fn continue_run(&mut self, game: GameId) {
        let phase = self.save.run(game).phase();
        let saved = self.save.take_attempt(game, Mode::Ranked);
        self.sit_down(saved.unwrap_or_else(|| Play::new(game, Origin::Run { phase }, (game.phase)(phase))));
    }

    pub(super) fn game_card(&self, game: GameId) -> GameCard {
        let run = self.save.run(game);
        GameCard {
            board: BoardView::of(game, (game.phase)(run.phase()).as_ref()),
            run: run_view(&run),
            best: self.save.ranking.device_top(game).first().map(|entry| entry.points),
        }
    }

    pub(super) fn home_view(&self) -> HomeView {
        let (calendar, today) = (&self.save.calendar, self.now.today);
        HomeView {
            games: GameId::all().map(|game| self.game_card(game)).collect(),
            unnamed: count(self.save.ranking.pending.len()),
            streak: calendar.streak(today),
            dailies_left: count(GameId::all().count() - calendar.solved(today).len()),
        }
    }
}

pub(super) fn run_view(run: &Run) -> RunView {
    RunView {
        game: run.game(),
        phase: run.phase(),
        phases: run.game().phases,
        stars: run.scores().iter().map(|score| score.stars).collect(),
        points: run.score().points,
    }
}

pub(super) fn phase_views(game: GameId) -> Vec<PhaseView> {
    let view = |phase| {
        let start = (game.phase)(phase);
        let board = BoardView::of(game, start.as_ref());
        PhaseView {
            phase,
            pieces: board.pieces(),
            board,
            par: start.par(),
            per_star: score::points_per_star(phase),
            bonus_ms: bonus_limit_ms(game, phase),
        }
    };
    (1..=game.phases).map(view).collect()
}

pub(super) fn help_view() -> HelpView {
    let help = |game| GameHelp { game, phases: phase_views(game), max_points: max_points(game) };
    HelpView { games: GameId::all().map(help).collect() }
}
