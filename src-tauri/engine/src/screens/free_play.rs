//! The free-play screen: practice, variations, kept figures and share codes.

use std::sync::OnceLock;

use super::kit::cards::{best, phase_views};
use super::kit::{Context, Go, Route, Screen, starting, typed};
use crate::games::GameId;
use crate::levels::{Code, Origin, PuzzleId};
use crate::play::is_plainly_impossible;
use crate::player::{AttemptId, KeptFigure, Mode, Play, Sketch};
use crate::puzzle::{Picks, Variation};
use crate::view::{
    BoardView, FigureView, FreeGame, FreePlayInput, FreePlayView, Input, Page, Question, ScreenView,
    UnfinishedPuzzle,
};

#[derive(Debug, Default)]
pub struct FreePlay {
    /// The starts with no solution. Finding them takes short searches, which are made once.
    impossible: OnceLock<Vec<Code>>,
}

fn impossible_starts(cx: &Context) -> Vec<Code> {
    let kept = cx.store.profile().figures.iter().map(|kept| kept.code.clone());
    let begun = cx.store.desk().attempts(Mode::Free).filter(|(_, play)| play.is_impossible());
    kept.filter(|code| is_plainly_impossible(&code.position))
        .chain(begun.map(|(_, play)| play.code()))
        .collect()
}

/// The drawing in the editor stops being a change to a kept figure. If it is one as it stands, it goes.
fn begin_a_new_figure(cx: &mut Context) -> Option<()> {
    let mut code = cx.store.desk().drawing.as_ref().filter(|sketch| sketch.name.is_some())?.code.clone();
    if cx.store.profile().figures.iter().any(|kept| kept.code == code) {
        code.position = code.game.drawing_of(&code.position)?.cleared().position();
    }
    cx.store.desk_mut().draw(Sketch { code, name: None });
    Some(())
}

fn variation(game: GameId, cx: &Context) -> Variation {
    (game.variation)(cx.store.desk().picks.get(&game).unwrap_or(&Picks::new()))
}

fn figure(index: u32, cx: &Context) -> Option<KeptFigure> {
    cx.store.profile().figures.get(index as usize).cloned()
}

fn unfinished(id: AttemptId, cx: &Context) -> Option<&Play> {
    cx.store.desk().attempts.get(&id).filter(|play| play.mode() == Mode::Free)
}

impl Screen for FreePlay {
    fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Go> {
        let input = match input {
            Input::FreePlay(input) => input,
            Input::Review => return Some(Go::Over(Route::Review(Box::new(cx.store.desk().solved.clone()?)))),
            _ => return None,
        };
        match *input {
            FreePlayInput::Practise { game, phase } => starting::practice(game, phase, cx).map(Go::To),
            FreePlayInput::Pick { game, ref key, ref value } => {
                let choices = variation(game, cx).choices;
                choices.iter().find(|choice| choice.key == key && choice.values.contains(value))?;
                cx.store.desk_mut().picks.entry(game).or_default().insert(key.clone(), value.clone());
                None
            }
            FreePlayInput::PlayVariation { game } => {
                let Variation { start, instead: None, .. } = variation(game, cx) else { return None };
                starting::free_play(Play::new(game, Origin::Variation, start), cx).map(Go::To)
            }
            FreePlayInput::ContinueUnfinished { id } => {
                unfinished(id, cx).map(|_| Go::To(Route::Continue(id)))
            }
            FreePlayInput::ForgetUnfinished { id } => {
                cx.agreed_to(Question::ForgetUnfinished { moves: unfinished(id, cx)?.attempt.move_count() })?;
                cx.store.desk_mut().attempts.remove(&id);
                None
            }
            FreePlayInput::PlayCode { ref text } => starting::link(typed::code(text, cx)?, cx).map(Go::To),
            FreePlayInput::PlayFigure { index } => {
                let KeptFigure { name, code } = figure(index, cx)?;
                starting::code(code, Origin::Drawn { name: Some(name.to_string()) }, cx).map(Go::To)
            }
            FreePlayInput::DrawFigure => {
                begin_a_new_figure(cx);
                Some(Go::To(Route::Page(Page::Editor)))
            }
            FreePlayInput::EditFigure { index } => {
                let KeptFigure { name, code } = figure(index, cx)?;
                cx.store.desk_mut().draw(Sketch { code, name: Some(name) });
                Some(Go::To(Route::Page(Page::Editor)))
            }
            FreePlayInput::DeleteFigure { index } => {
                cx.agreed_to(Question::DeleteFigure { name: figure(index, cx)?.name.to_string() })?;
                cx.store.profile_mut().figures.remove(index as usize);
                None
            }
        }
    }

    fn view(&self, cx: &Context) -> ScreenView {
        let free_game = |game| {
            let Variation { choices, start, instead } = variation(game, cx);
            let board = BoardView::of(game, start.as_ref());
            FreeGame {
                game,
                best: best(&PuzzleId::of(&Code { game, position: start }), &cx.store),
                phases: phase_views(game, &cx.store),
                choices,
                board,
                instead,
            }
        };
        let impossible = self.impossible.get_or_init(|| impossible_starts(cx));
        let figure = |KeptFigure { name, code }: &KeptFigure| FigureView {
            name: name.to_string(),
            board: BoardView::of(code.game, code.position.as_ref()),
            code: code.to_string(),
            best: best(&PuzzleId::of(code), &cx.store),
            impossible: impossible.contains(code),
        };
        let begun = cx.store.desk().attempts(Mode::Free).filter(|(_, play)| play.holds_work());
        let begun = begun.map(|(id, play @ Play { game, origin, attempt })| UnfinishedPuzzle {
            id,
            game: *game,
            origin: origin.clone(),
            moves: attempt.move_count(),
            board: BoardView::of(*game, attempt.position().as_ref()),
            impossible: impossible.contains(&play.code()),
        });
        ScreenView::FreePlay(FreePlayView {
            games: GameId::all().map(free_game).collect(),
            figures: cx.store.profile().figures.iter().map(figure).collect(),
            can_review: cx.store.desk().solved.is_some(),
            unfinished: begun.collect(),
        })
    }
}
