//! What a screen is handed: the store, the time, and the ways to answer an input.

use uuid::Uuid;

use super::environment::{Environment, Moment};
use super::search::{Search, Ticket};
use crate::play::Job;
use crate::protocol::{Address, Endpoint, PlayerId, Task};
use crate::save::{Alert, MAX_PLAYERS, Saving, Store};
use crate::sync::Scheduler;
use crate::view::{Cue, Happening, Notice, NoticeCode, Question, ScreenView, View};

#[derive(Debug)]
pub(crate) struct Context {
    /// Changing it is what asks for a save.
    pub store: Store,
    pub now: Moment,
    /// About the last input.
    pub notice: Option<Notice>,
    pub sync: Scheduler,
    /// Nobody is known to be at the device, so only a choice of player leads anywhere.
    pub must_choose: bool,
    /// The one that the player is working through, until they turn to a menu.
    pub task: Option<Task>,
    pub environment: Environment,
    asking: Asking,
    search: Option<Ticket>,
    cue: Option<Cue>,
    /// That of the view.
    pub serial: u32,
    pub effects: Effects,
}

/// What a change asks of the world outside the screens.
#[derive(Debug, Default)]
#[must_use]
pub(crate) struct Effects {
    pub save: Saving,
    pub search: Option<Search>,
    /// The name and text of a file for the user.
    pub export: Option<(String, String)>,
    pub quit: bool,
}

#[derive(Debug, PartialEq)]
enum Asking {
    Nothing,
    Open(Question),
    /// The input that raised the question is being applied again.
    Agreed,
}

impl Context {
    pub fn new(store: Store, environment: Environment, now: Moment) -> Self {
        Self {
            store,
            now,
            notice: None,
            sync: Scheduler::new(environment.new_id),
            must_choose: false,
            task: None,
            environment,
            asking: Asking::Nothing,
            search: None,
            cue: None,
            serial: 1,
            effects: Effects::default(),
        }
    }

    pub fn new_id(&self) -> Uuid {
        (self.environment.new_id)()
    }

    pub fn announce(&mut self, event: Happening) {
        self.cue = Some(Cue { id: self.serial, event });
    }

    /// Turns the input down, and says why. It returns `None`, to end an `update` with.
    pub fn refuse<T>(&mut self, notice: impl Into<Notice>) -> Option<T> {
        self.notice = Some(notice.into());
        self.announce(Happening::Refused { spot: None });
        None
    }

    /// Asks, and gives `None`. After a yes the same input comes again, and then it gives `Some`.
    pub fn agreed_to(&mut self, question: Question) -> Option<()> {
        if self.asking == Asking::Agreed {
            return Some(());
        }
        self.asking = Asking::Open(question);
        None
    }

    /// Starts a search, in place of any other.
    pub fn start_search(&mut self, job: Job) {
        let (search, ticket) = Search::new(job);
        (self.effects.search, self.search) = (Some(search), Some(ticket));
    }

    /// Says whether there was one.
    pub fn cancel_search(&mut self) -> bool {
        self.search.take().is_some()
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub fn server(&self) -> Option<&Address> {
        self.store.device.settings.server.as_ref().or(self.environment.server.as_ref())
    }

    /// From here on, what is played is that player's.
    pub fn play_as(&mut self, id: PlayerId) {
        self.store.switch_to(id);
        self.must_choose = false;
        self.sync.check(&self.store.playing);
    }

    /// Gives `None` after it has said that the device is full.
    pub fn has_room_for_a_player(&mut self) -> Option<()> {
        let has_room = self.store.player_count() < MAX_PLAYERS;
        has_room.then_some(()).or_else(|| self.refuse(NoticeCode::TooManyPlayers.with(MAX_PLAYERS)))
    }
}

/// The router's side.
impl Context {
    pub fn begin_change(&mut self, now: Moment) {
        self.now = now;
        self.serial = self.serial.wrapping_add(1);
    }

    pub fn take_effects(&mut self) -> Effects {
        if self.asking == Asking::Agreed {
            self.asking = Asking::Nothing;
        }
        std::mem::take(&mut self.effects)
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.asking, Asking::Open(_))
    }

    pub fn answer(&mut self, yes: bool) {
        self.asking = if yes { Asking::Agreed } else { Asking::Nothing };
    }

    pub fn leave_screen(&mut self) {
        (self.search, self.notice, self.asking) = (None, None, Asking::Nothing);
    }

    pub fn view(&self, screen: ScreenView, notice: Option<Notice>, alert: Option<Alert>) -> View {
        let settings = &self.store.device.settings;
        let served = self.server().filter(|_| self.store.ranking.server_has_game);
        View {
            serial: self.serial,
            language: settings.language.unwrap_or(self.environment.language),
            theme: settings.theme,
            muted: settings.muted,
            easy_to_see: self.store.device.easy_to_see,
            screen,
            notice,
            question: if let Asking::Open(question) = &self.asking { Some(question.clone()) } else { None },
            alert,
            thinking: self.is_searching(),
            cue: self.cue,
            web_address: self
                .environment
                .web_address
                .clone()
                .or(served.map(|server| server.url(Endpoint::Game))),
        }
    }
}
