//! The whole app as a state machine: `(state, input, now) → state, effects`, and `state → view`.

mod cursor;
mod daily;
mod demo;
mod editor;
mod free_play;
mod menus;
mod navigation;
mod outcome;
mod playing;
mod ranking;
mod reviewing;
mod search;
mod table;

use chrono::{DateTime, NaiveDate, Utc};
use uuid::Uuid;

use self::editor::Editor;
use self::navigation::Asked;
use self::outcome::Outcome;
pub use self::ranking::News;
use self::reviewing::Reviewer;
use self::search::Ticket;
pub use self::search::{Finding, Search};
use self::table::Table;
use crate::game::GameId;
use crate::input::Input;
use crate::ranking::Address;
use crate::save::Save;
use crate::settings::Language;
use crate::view::{Alert, Cue, Event, Link, Notice, Screen, View};

/// The time, as the caller reads it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Moment {
    /// Monotonic. All playing time is measured on this.
    pub ms: u64,
    pub utc: DateTime<Utc>,
    /// The local date.
    pub today: NaiveDate,
}

/// What a session needs to know of the device that it runs on.
#[derive(Debug, Clone)]
pub struct Environment {
    pub language: Language,
    /// The ranking server, unless the settings name one.
    pub server: Option<Address>,
    pub new_id: fn() -> Uuid,
}

/// What the caller has to do after a change.
#[derive(Debug, Default)]
#[must_use]
pub struct Effects {
    pub save: Saving,
    /// To be run off the UI thread, and its finding handed to [`Session::found`].
    pub search: Option<Search>,
    /// Contact the ranking server now.
    pub sync: bool,
    /// Leave the app.
    pub quit: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Saving {
    #[default]
    NotNeeded,
    /// In the background: the view does not wait for it.
    Soon,
    /// Before the view is shown.
    Now,
}

/// The screen on show, with the state that only it has.
#[derive(Debug)]
enum Stage {
    Home,
    Resume(GameId),
    Play(Box<Table>),
    Result(Box<Outcome>),
    Finish,
    Review(Box<Reviewer>),
    Ranking,
    Settings,
    Help,
    FreePlay,
    Editor(Editor),
    Daily { month: NaiveDate },
}

#[derive(Debug)]
pub struct Session {
    /// All but the attempt on the table, which `snapshot` adds.
    save: Save,
    environment: Environment,
    stage: Stage,
    asked: Option<Asked>,
    /// About the last input.
    notice: Option<Notice>,
    cue: Option<Cue>,
    /// What was wrong with the save at the start, and what is wrong with saving now.
    load_alert: Option<Alert>,
    write_alert: Option<Alert>,
    link: Link,
    search: Option<Ticket>,
    serial: u32,
    now: Moment,
    effects: Effects,
}

impl Session {
    pub fn new(save: Save, load_alert: Option<Alert>, environment: Environment, now: Moment) -> Self {
        Self {
            stage: if save.ranking.pending.is_empty() { Stage::Home } else { Stage::Finish },
            save,
            environment,
            asked: None,
            notice: None,
            cue: None,
            load_alert,
            write_alert: None,
            link: Link::Idle,
            search: None,
            serial: 1,
            now,
            effects: Effects::default(),
        }
    }

    pub fn apply(&mut self, input: Input, now: Moment) -> Effects {
        self.change(now, |session| session.route(input))
    }

    /// Lets time pass. It is due when [`Self::tick_due_in`] says so, and harmless at any time.
    pub fn tick(&mut self, now: Moment) -> Effects {
        self.change(now, Self::tick_table)
    }

    /// Says why saving fails, or with `None` that it works again.
    pub fn set_write_alert(&mut self, alert: Option<Alert>) {
        self.serial = self.serial.wrapping_add(1);
        self.write_alert = alert;
    }

    pub fn write_alert(&self) -> Option<Alert> {
        self.write_alert
    }

    /// Everything to keep, as of the last change.
    pub fn snapshot(&self) -> Save {
        let mut save = self.save.clone();
        if let Stage::Play(table) = &self.stage {
            save.put_attempt(table.play.clone());
        }
        save
    }

    pub fn view(&self) -> View {
        let settings = &self.save.settings;
        View {
            serial: self.serial,
            language: settings.language.unwrap_or(self.environment.language),
            theme: settings.theme,
            muted: settings.muted,
            screen: self.screen(),
            question: self.asked.as_ref().map(|asked| asked.question.clone()),
            alert: self.write_alert.or(self.load_alert),
            thinking: self.search.is_some(),
            cue: self.cue,
        }
    }

    fn screen(&self) -> Screen {
        match &self.stage {
            Stage::Home => Screen::Home(self.home_view()),
            Stage::Resume(game) => Screen::Resume(self.game_card(*game)),
            Stage::Play(table) => Screen::Play(table.view(self.notice)),
            Stage::Result(outcome) => Screen::Result(outcome.view.clone()),
            Stage::Finish => {
                self.finish_view().map_or_else(|| Screen::Home(self.home_view()), Screen::Finish)
            }
            Stage::Review(reviewer) => Screen::Review(reviewer.view()),
            Stage::Ranking => Screen::Ranking(self.ranking_view()),
            Stage::Settings => Screen::Settings(self.settings_view()),
            Stage::Help => Screen::Help(menus::help_view()),
            Stage::FreePlay => Screen::FreePlay(self.free_play_view()),
            Stage::Editor(editor) => Screen::Editor(editor.view(self.notice)),
            Stage::Daily { month } => Screen::Daily(self.daily_view(*month)),
        }
    }

    /// Every change goes through here, so that each has its time, its serial and its effects.
    fn change(&mut self, now: Moment, change: impl FnOnce(&mut Self)) -> Effects {
        self.now = now;
        self.serial = self.serial.wrapping_add(1);
        if let Stage::Play(table) = &mut self.stage {
            table.play.attempt.clock.advance(now.ms);
        }
        change(self);
        std::mem::take(&mut self.effects)
    }

    fn route(&mut self, input: Input) {
        // Looking around the board, or away from the window, is no answer to a notice.
        if !matches!(input, Input::Arrow { .. } | Input::Point { .. } | Input::Pause) {
            self.notice = None;
        }
        match input {
            Input::Pause => self.pause(),
            Input::SetLanguage { language } => self.settle(|settings| settings.language = language),
            Input::SetTheme { theme } => self.settle(|settings| settings.theme = theme),
            Input::SetMuted { muted } => self.settle(|settings| settings.muted = muted),
            Input::DismissAlert => {
                self.load_alert.take_if(|alert| matches!(alert, Alert::SaveRecovered | Alert::SaveLost));
            }
            _ if self.asked.is_some() => self.answer(&input),
            Input::Cancel => self.cancel_search(),
            Input::Home => self.go(Stage::Home),
            Input::Open { page } => self.open(page),
            Input::Leave => self.leave(),
            Input::Escape => self.escape(),
            Input::Back => self.back(),
            _ => match self.stage {
                Stage::Home | Stage::Resume(_) => self.on_home(&input),
                Stage::Play(_) => self.on_table(&input),
                Stage::Result(_) => self.on_result(&input),
                Stage::Review(_) => self.on_review(&input),
                Stage::Finish | Stage::Ranking | Stage::Settings => self.on_ranking(input),
                Stage::FreePlay => self.on_free_play(input),
                Stage::Editor(_) => self.on_editor(input),
                Stage::Daily { .. } => self.on_daily(&input),
                Stage::Help => {}
            },
        }
    }

    fn settle(&mut self, change: impl FnOnce(&mut crate::settings::Settings)) {
        change(&mut self.save.settings);
        self.keep(Saving::Soon);
    }

    fn keep(&mut self, saving: Saving) {
        self.effects.save = self.effects.save.max(saving);
    }

    fn announce(&mut self, event: Event) {
        self.cue = Some(Cue { id: self.serial, event });
    }

    /// Turns the input down, and says why.
    fn refuse(&mut self, notice: impl Into<Notice>) {
        self.notice = Some(notice.into());
        self.announce(Event::Refused { spot: None });
    }
}
