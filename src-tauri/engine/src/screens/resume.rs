//! The offer of CONTINUAR or COMEÇAR DO ZERO.

use super::kit::cards::game_card;
use super::kit::{Context, Go, Route, Screen};
use crate::games::GameId;
use crate::play::Run;
use crate::view::{Input, Question, RunInput, ScreenView};

#[derive(Debug)]
pub struct Resume(pub GameId);

impl Screen for Resume {
    fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Go> {
        match input {
            Input::Run(RunInput::Continue) => {}
            Input::Run(RunInput::NewRun) => {
                let run = cx.store.desk().run(self.0);
                cx.agreed_to(Question::NewRun { phase: run.phase(), points: run.score().points })?;
                cx.store.desk_mut().set_run(Run::new(self.0));
            }
            _ => return None,
        }
        Some(Go::To(Route::Run(self.0)))
    }

    fn view(&self, cx: &Context) -> ScreenView {
        ScreenView::Resume(game_card(self.0, &cx.store))
    }
}
