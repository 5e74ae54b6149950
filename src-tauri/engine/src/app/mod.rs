//! The engine's front door for a shell: events go in, and commands come out. Whatever two shells
//! would both have to know (when to save, what to retry, which copy to load) is decided here.

mod awake;
mod late_save;
mod messages;
mod presence;
mod writer;

use std::collections::VecDeque;

use self::awake::AwakeClock;
use self::late_save::LateSave;
pub use self::messages::{Command, Event, ExportOutcome, SEARCH_MS};
use self::presence::{Displaced, GRACE_MS, Presence};
pub use self::writer::Batch;
use self::writer::Writer;
use crate::player::Player;
use crate::protocol::{DeviceId, PlayerId};
use crate::save::{Alert, MAX_PLAYERS, Saving, Store};
pub use crate::save::{FILES, File, Repair, Shelf, Stored, Write};
use crate::screens::Router;
pub use crate::screens::{Bookmark, Environment, Finding, Moment, Search};
pub use crate::sync::{Request, RequestId, Response, Trouble};
use crate::view::{Input, NoticeCode, View};

const MINUTE_MS: i64 = 60_000;

pub struct App {
    router: Router,
    clock: AwakeClock,
    writer: Writer,
    late_save: LateSave,
    presence: Presence,
    commands: VecDeque<Command>,
    is_leaving: bool,
    /// When the classes were last asked for news; `None` while the app is out of sight.
    news_asked_at: Option<u64>,
    /// As the shell last read it.
    now: Moment,
}

impl App {
    /// In every `now`, `ms` may be any monotonic clock, even one that runs on in a machine's sleep.
    pub fn start(shelf: Shelf, environment: Environment, now: Moment) -> Self {
        let Shelf { mut store, interim, alert, repairs, journal } = shelf;
        let saving = if interim.is_some() { Saving::Now } else { Saving::NotNeeded };
        match (&mut store, interim) {
            (Some(store), Some(interim)) => store.take_interim(interim),
            (_, interim) => store = store.or(interim),
        }
        let (new_id, mut clock) = (environment.new_id, AwakeClock::new(now.ms));
        let store = store.unwrap_or_else(|| Store::new(DeviceId(new_id()), Player::new(PlayerId(new_id()))));
        let mut app = Self {
            router: Router::new(store, alert, environment, clock.read(now)),
            clock,
            writer: Writer::new(journal, repairs, alert),
            late_save: LateSave::after(alert, now.ms),
            presence: Presence {
                displaced: (alert == Some(Alert::TakenOver)).then(Displaced::default),
                ..Presence::default()
            },
            commands: VecDeque::new(),
            is_leaving: false,
            news_asked_at: Some(now.ms),
            now,
        };
        let cx = &mut app.router.cx;
        app.writer.clear_backlog(&cx.store, now.ms);
        app.writer.want(saving, now.ms);
        cx.sync.now = now.ms;
        // A restored backup may lack the results of children who will not sit here again.
        cx.store.players().for_each(|player| cx.sync.check(player));
        app.advance();
        app
    }

    pub fn handle(&mut self, event: Event, now: Moment) {
        (self.now, self.router.cx.sync.now) = (now, now.ms);
        if self.presence.displaced.is_some() {
            return self.handle_while_displaced(event);
        }
        match event {
            Event::Input(input) => self.update(|router| router.apply(input)),
            Event::Link(text) => self.update(|router| router.apply(Input::OpenLink { text })),
            Event::Return(bookmark) => self.update(|router| router.return_to(bookmark)),
            Event::Blurred => self.presence.pause_at = Some(now.ms + GRACE_MS),
            Event::Away | Event::Closing => {
                self.presence.is_out_of_sight = true;
                self.pause();
                if let Event::Closing = event {
                    self.writer.overtake();
                }
            }
            Event::Outdated => self.presence.is_outdated = true,
            Event::Front => {
                self.news_asked_at = Some(now.ms);
                self.come_to_the_front();
                self.update(Router::tick);
                let cx = &mut self.router.cx;
                cx.sync.hurry();
                cx.sync.retry_refusals();
                cx.sync.check(&cx.store.playing);
                cx.sync.ask_for_round();
            }
            Event::Timer if self.presence.pause_at.is_some_and(|due| due <= now.ms) => self.pause(),
            Event::Timer => {
                let is_another_day = self.router.date_on_show().is_some_and(|date| date != now.today);
                if is_another_day || self.router.tick_due_in(self.clock.peek(now.ms)) == Some(0) {
                    self.update(Router::tick);
                }
            }
            Event::Found(finding) => {
                finding.into_report().iter().for_each(|report| self.update(|router| router.found(report)))
            }
            Event::Written(outcome) => {
                if self.writer.written(outcome, now.ms) && outcome.err() != self.router.write_alert {
                    self.update(|router| router.write_alert = outcome.err());
                }
            }
            Event::Read(shelf) => self.late_save = LateSave::read(shelf, now.ms),
            Event::Exported(ExportOutcome::Cancelled) => {}
            Event::Exported(ExportOutcome::Saved) => self.tell(NoticeCode::FileSaved),
            Event::Exported(ExportOutcome::Failed) => self.tell(NoticeCode::FileNotSaved),
            Event::NewIds => self.update(|Router { cx, .. }| cx.store.renew_ids(cx.environment.new_id)),
            Event::Answered(id, answer) if self.router.cx.sync.is_waiting_for(id) => {
                self.update(|router| router.answered(answer))
            }
            Event::Answered(..) => {}
            Event::TakenOver => self.give_up_the_save(),
        }
        self.advance();
    }

    /// To be drained after `start` and `handle`.
    pub fn next_command(&mut self) -> Option<Command> {
        self.commands.pop_front()
    }

    /// While this holds, no view may be shown: it would show what a crash could still take back.
    pub fn is_waiting_for_disk(&self) -> bool {
        self.writer.holds_the_view() || self.presence.displaced.as_ref().is_some_and(|it| it.is_reading)
    }

    pub fn view(&self) -> View {
        self.router.view()
    }

    /// That of the view, without making one.
    pub fn serial(&self) -> u32 {
        self.router.cx.serial
    }

    /// The way back to the view, by [`Event::Return`].
    pub fn bookmark(&self) -> Bookmark {
        self.presence.displaced.as_ref().map_or_else(|| self.router.bookmark(), |it| it.bookmark.clone())
    }

    /// The whole save as one text, for a browser with storage of its own.
    pub fn carry(&self) -> String {
        self.router.cx.store.to_text()
    }

    /// Merges a carried save into this one. False, with nothing changed, if it is none or does not fit.
    pub fn bring(&mut self, text: &str, now: Moment) -> bool {
        let Some(carried) = Store::from_text(text) else { return false };
        let mut store = self.router.cx.store.clone();
        store.absorb(&carried);
        if store.player_count() > MAX_PLAYERS || self.presence.displaced.is_some() {
            return false;
        }
        self.now = now;
        self.update(|router| {
            router.cx.store = store;
            router.go_to_the_start();
        });
        self.advance();
        true
    }

    /// In how many milliseconds [`Event::Timer`] is due; `None` while nothing waits for it.
    pub fn due_in(&self, now_ms: u64) -> Option<u64> {
        self.presence.displaced.is_none().then_some(())?;
        // Midnight falls on a whole minute in every time zone, and a clock may be set at any time.
        let into_minute = self.now.utc.timestamp_millis().rem_euclid(MINUTE_MS);
        let next_minute = self.router.date_on_show().map(|_| self.now.ms + MINUTE_MS.abs_diff(into_minute));
        let retry = self.router.cx.sync.due_at().filter(|_| !self.is_waiting_for_disk());
        let waits = [
            self.writer.due_at(),
            self.late_save.due_at(),
            self.presence.pause_at,
            retry,
            next_minute,
            self.news_due_at(),
        ]
        .into_iter()
        .flatten()
        .map(|due| due.saturating_sub(now_ms));
        waits.chain(self.router.tick_due_in(self.clock.peek(now_ms))).min()
    }

    fn update(&mut self, change: impl FnOnce(&mut Router)) {
        self.apply(Box::new(change));
    }

    /// Not generic, so that the browser's engine has one copy of it and not one for each event.
    fn apply(&mut self, change: Box<dyn FnOnce(&mut Router) + '_>) {
        let was_thinking = self.router.cx.is_searching();
        let effects = self.router.change(self.clock.read(self.now), change);
        self.writer.want(effects.save, self.now.ms);
        if effects.save != Saving::NotNeeded && self.router.alert() == Some(Alert::SaveUnreadable) {
            self.commands.push_back(Command::Interim(self.carry()));
        }
        match effects.search {
            Some(search) => self.commands.push_back(Command::Search(search)),
            None if was_thinking && !self.router.cx.is_searching() => {
                self.commands.push_back(Command::CancelSearch)
            }
            None => {}
        }
        self.commands.extend(effects.export.map(|(file_name, text)| Command::Export { file_name, text }));
        if effects.quit {
            self.is_leaving = true;
            self.writer.flush();
        }
    }

    fn tell(&mut self, code: NoticeCode) {
        self.update(|router| router.cx.notice = Some(code.into()));
    }

    /// Starts whatever is due.
    fn advance(&mut self) {
        if self.presence.displaced.is_some() {
            return;
        }
        self.take_up_late_save();
        if self.news_due_at().is_some_and(|due| due <= self.now.ms) {
            self.news_asked_at = Some(self.now.ms);
            self.router.cx.sync.check(&self.router.cx.store.playing);
        }
        // A run that is sent before its name is on disk could come back under another after a crash.
        let (may_request, cx) = (!self.is_waiting_for_disk(), &mut self.router.cx);
        let server = cx.server().cloned();
        self.commands.extend(cx.sync.follow(server.as_ref()).then_some(Command::CancelRequest));
        if may_request {
            self.commands.extend(cx.sync.next_request(&cx.store).map(Command::Request));
        }
        self.commands.extend(self.writer.next_batch(&cx.store, self.now.ms).map(Command::Write));
        if self.is_leaving && !self.is_waiting_for_disk() {
            self.is_leaving = false;
            self.commands.push_back(Command::Quit);
        }
    }

    fn news_due_at(&self) -> Option<u64> {
        Some(self.news_asked_at? + self.router.class_news_interval()?)
    }

    fn take_up_late_save(&mut self) {
        match std::mem::take(&mut self.late_save) {
            LateSave::ReadAt(due) if due <= self.now.ms => self.commands.push_back(Command::Read),
            LateSave::Read(shelf) if self.router.is_at_rest() => {
                let Shelf { store, alert, repairs, journal, .. } = *shelf;
                self.writer = Writer::new(journal, repairs, alert);
                self.writer.want(Saving::Now, self.now.ms);
                self.update(|router| router.take_up(store, alert));
            }
            waiting => self.late_save = waiting,
        }
    }
}
