//! The free-play screen: practice, variations, kept figures and share codes.

use super::menus::phase_views;
use super::navigation::{Action, MOVES_WORTH_ASKING};
use super::{Saving, Session};
use crate::code::{Code, CodeError};
use crate::count;
use crate::game::{GameId, Picks, Variation};
use crate::input::Input;
use crate::origin::Origin;
use crate::puzzle::Standing;
use crate::save::{KeptFigure, Mode, Play};
use crate::view::{BoardView, FigureView, FreeGame, FreePlayView, NoticeCode, Question, Unfinished};

impl Session {
    pub(super) fn on_free_play(&mut self, input: Input) {
        let figure = |index: u32| self.save.workshop.figures.get(index as usize).cloned();
        match input {
            Input::Practise { game, phase } if (1..=game.phases).contains(&phase) => {
                self.play_freely(Play::new(game, Origin::Practice { phase }, (game.phase)(phase)));
            }
            Input::Pick { game, key, value } => self.pick(game, key, value),
            Input::PlayVariation { game } => {
                if let Variation { start, instead: None, .. } = self.variation(game) {
                    self.play_freely(Play::new(game, Origin::Variation, start));
                }
            }
            Input::ContinueFree { game } => {
                if let Some(play) = self.save.take_attempt(game, Mode::Free) {
                    self.sit_down(play);
                }
            }
            Input::PlayCode { text } => match text.parse() {
                Ok(code) => self.play_code(code, Origin::Code),
                Err(CodeError::Missing) => self.refuse(NoticeCode::CodeMissing),
                Err(CodeError::Mistyped) => self.refuse(NoticeCode::CodeMistyped),
                Err(CodeError::Unknown) => self.refuse(NoticeCode::CodeUnknown),
            },
            Input::PlayFigure { index } => {
                if let Some(KeptFigure { name, code }) = figure(index) {
                    self.play_code(code, Origin::Drawn { name: Some(name.to_string()) });
                }
            }
            Input::EditFigure { index } => {
                if let Some(KeptFigure { code, .. }) = figure(index) {
                    self.save.workshop.drawing = Some(code);
                    self.keep(Saving::Soon);
                    self.open_editor();
                }
            }
            Input::DeleteFigure { index } => {
                if let Some(KeptFigure { name, .. }) = figure(index) {
                    self.ask(
                        Question::DeleteFigure { name: name.to_string() },
                        Action::DeleteFigure(index as usize),
                    );
                }
            }
            Input::Review => self.open_review(),
            _ => {}
        }
    }

    /// Starts free play, after asking if that would drop a long attempt.
    pub(super) fn play_freely(&mut self, play: Play) {
        match self.save.attempt(play.game, Mode::Free).map(|old| old.attempt.moves().len()) {
            Some(moves) if moves > MOVES_WORTH_ASKING => {
                self.ask(Question::ReplaceFree { moves: count(moves) }, Action::Play(Box::new(play)));
            }
            _ => self.sit_down(play),
        }
    }

    pub(super) fn play_code(&mut self, Code { game, position }: Code, origin: Origin) {
        if position.standing() == Standing::Solved {
            self.refuse(NoticeCode::CodeUnknown);
        } else {
            self.play_freely(Play::new(game, origin, position));
        }
    }

    pub(super) fn delete_figure(&mut self, index: usize) {
        self.save.workshop.figures.remove(index);
        self.keep(Saving::Soon);
    }

    fn pick(&mut self, game: GameId, key: String, value: String) {
        let on_offer = self
            .variation(game)
            .choices
            .iter()
            .any(|choice| choice.key == key && choice.values.contains(&value));
        if on_offer {
            self.save.picks.entry(game).or_default().insert(key, value);
            self.keep(Saving::Soon);
        }
    }

    fn variation(&self, game: GameId) -> Variation {
        (game.variation)(self.save.picks.get(&game).unwrap_or(&Picks::new()))
    }

    pub(super) fn free_play_view(&self) -> FreePlayView {
        let free_game = |game| {
            let Variation { choices, start, instead } = self.variation(game);
            let unfinished = self.save.attempt(game, Mode::Free).map(|play| Unfinished {
                origin: play.origin.clone(),
                moves: count(play.attempt.moves().len()),
            });
            let board = BoardView::of(game, start.as_ref());
            FreeGame { game, phases: phase_views(game), choices, board, instead, unfinished }
        };
        let figure = |KeptFigure { name, code }: &KeptFigure| FigureView {
            name: name.to_string(),
            board: BoardView::of(code.game, code.position.as_ref()),
            code: code.to_string(),
        };
        FreePlayView {
            games: GameId::all().map(free_game).collect(),
            figures: self.save.workshop.figures.iter().map(figure).collect(),
            can_review: self.save.solved.is_some(),
            notice: self.notice,
        }
    }
}
