//! Going from screen to screen, and the questions that guard against losing something.

use super::{Saving, Session, Stage};
use crate::game::GameId;
use crate::input::{Input, Page};
use crate::origin::Origin;
use crate::save::Play;
use crate::view::Question;

/// Dropping more moves than this takes a yes from the player.
pub(super) const MOVES_WORTH_ASKING: usize = 20;

#[derive(Debug)]
pub(super) struct Asked {
    pub question: Question,
    pub on_yes: Action,
}

#[derive(Debug)]
pub(super) enum Action {
    Restart,
    NewRun(GameId),
    Play(Box<Play>),
    DeleteFigure(usize),
}

impl Session {
    pub(super) fn go(&mut self, stage: Stage) {
        self.search = None;
        self.notice = None;
        if let Stage::Play(mut table) = std::mem::replace(&mut self.stage, stage) {
            table.play.attempt.clock.stop(self.now.ms);
            self.save.put_attempt(table.play);
            self.keep(Saving::Soon);
        }
    }

    pub(super) fn open(&mut self, page: Page) {
        match page {
            Page::Ranking => {
                self.go(Stage::Ranking);
                self.request_sync();
            }
            Page::Settings => self.go(Stage::Settings),
            Page::Help => self.go(Stage::Help),
            Page::FreePlay => self.go(Stage::FreePlay),
            Page::Editor => self.open_editor(),
            Page::Daily => self.go(Stage::Daily { month: self.now.today }),
            Page::Finish if self.save.ranking.pending.is_empty() => {}
            Page::Finish => self.go(Stage::Finish),
        }
    }

    /// One screen up.
    pub(super) fn leave(&mut self) {
        match &mut self.stage {
            Stage::Play(table) => {
                let origin = table.play.origin.clone();
                self.return_to(&origin);
            }
            Stage::Result(outcome) if outcome.ends_run => self.open(Page::Finish),
            Stage::Result(outcome) => {
                let origin = outcome.view.origin.clone();
                self.return_to(&origin);
            }
            Stage::Review(reviewer) => {
                let stage = reviewer.outcome.take().map_or(Stage::FreePlay, Stage::Result);
                self.go(stage);
            }
            Stage::Editor(_) => self.go(Stage::FreePlay),
            _ => self.go(Stage::Home),
        }
    }

    /// Goes to the screen that such a puzzle is started from.
    fn return_to(&mut self, origin: &Origin) {
        match origin {
            Origin::Run { .. } => self.go(Stage::Home),
            Origin::Daily { .. } => self.open(Page::Daily),
            Origin::Drawn { name: None } => self.open(Page::Editor),
            _ => self.open(Page::FreePlay),
        }
    }

    pub(super) fn escape(&mut self) {
        match &self.stage {
            Stage::Play(table) if table.is_paused() => self.on_table(&Input::Resume),
            Stage::Play(_) => self.pause(),
            _ => self.leave(),
        }
    }

    pub(super) fn back(&mut self) {
        match &self.stage {
            Stage::Play(table) if table.is_paused() => self.go(Stage::Home),
            Stage::Play(_) => self.pause(),
            Stage::Home => {
                self.keep(Saving::Now);
                self.effects.quit = true;
            }
            _ => self.leave(),
        }
    }

    pub(super) fn ask(&mut self, question: Question, on_yes: Action) {
        self.asked = Some(Asked { question, on_yes });
    }

    /// While a question is on show, only its answers count.
    pub(super) fn answer(&mut self, input: &Input) {
        match input {
            Input::Confirm => match self.asked.take().map(|asked| asked.on_yes) {
                Some(Action::Restart) => self.restart(),
                Some(Action::NewRun(game)) => self.new_run(game),
                Some(Action::Play(play)) => self.sit_down(*play),
                Some(Action::DeleteFigure(index)) => self.delete_figure(index),
                None => {}
            },
            Input::Cancel | Input::Escape | Input::Back | Input::Leave => self.asked = None,
            _ => {}
        }
    }
}
