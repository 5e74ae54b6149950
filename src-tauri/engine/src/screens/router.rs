//! The screens as a state machine: `(state, input, now) → state, effects`, and `state → view`.

use chrono::NaiveDate;

use super::bookmark::{Bookmark, Whereabouts};
use super::kit::{Context, Effects, Environment, Exit, Go, Moment, Route, Screen};
use super::settings::set_server;
use crate::play::JobReport;
use crate::protocol::Invitation;
use crate::save::{Alert, Store};
use crate::sync::{Response, Trouble};
use crate::view::{FreePlayInput, Input, Page, View};

/// Each input goes to the screen on show, which may lead to another.
pub(crate) struct Router {
    pub cx: Context,
    screen: Box<dyn Screen>,
    /// The screens that the one on show was opened over, and that leaving it returns to.
    beneath: Vec<Box<dyn Screen>>,
    /// Of those beneath, and last of the one on show.
    places: Vec<Whereabouts>,
    /// The input that the question on show holds back.
    held: Option<Input>,
    /// A link that came before it was known who is playing.
    link: Option<String>,
    /// What was wrong with the save at the start, and what is wrong with saving now.
    load_alert: Option<Alert>,
    pub write_alert: Option<Alert>,
}

impl Router {
    pub fn new(store: Store, load_alert: Option<Alert>, environment: Environment, now: Moment) -> Self {
        let mut cx = Context::new(store, environment, now);
        let screen = super::open(Route::Start, &mut cx);
        Self {
            cx,
            screen,
            beneath: Vec::new(),
            places: vec![Whereabouts::Start],
            held: None,
            link: None,
            load_alert,
            write_alert: None,
        }
    }

    /// Every change goes through here, so that each has its time, its serial and its effects.
    pub fn change(&mut self, now: Moment, change: Box<dyn FnOnce(&mut Self) + '_>) -> Effects {
        let before = self.cx.store.clone();
        self.cx.begin_change(now);
        change(self);
        if let Some(text) = self.link.take_if(|_| !self.cx.must_choose) {
            self.apply(Input::OpenLink { text });
        }
        Effects { save: self.cx.store.saving_since(&before), ..self.cx.take_effects() }
    }

    pub fn apply(&mut self, input: Input) {
        let go = self.route(input);
        self.follow(go);
    }

    /// Lets time pass. It is harmless at any time.
    pub fn tick(&mut self) {
        let go = self.screen.tick(&mut self.cx);
        self.follow(go);
    }

    pub fn found(&mut self, report: &JobReport) {
        self.cx.cancel_search();
        let go = self.screen.found(report, &mut self.cx);
        self.follow(go);
    }

    pub fn answered(&mut self, answer: Result<Response, Trouble>) {
        let cx = &mut self.cx;
        if let Some(homecoming) = cx.sync.answered(answer, &mut cx.store, cx.now.utc) {
            self.screen.heard(homecoming, cx);
        }
    }

    /// Starts again on a save that could not be read at first, keeping what was played meanwhile.
    pub fn take_up(&mut self, store: Option<Store>, alert: Option<Alert>) {
        self.load_alert = alert;
        if let Some(store) = store {
            let interim = std::mem::replace(&mut self.cx.store, store);
            self.cx.store.take_interim(interim);
            self.go_to_the_start();
        }
    }

    pub fn go_to_the_start(&mut self) {
        self.follow(Some(Go::To(Route::Start)));
    }

    pub fn bookmark(&self) -> Bookmark {
        let marks = self.beneath.iter().chain([&self.screen]).map(|screen| screen.mark());
        Bookmark {
            player: (!self.cx.must_choose).then_some(self.cx.store.playing.id),
            screens: self.places.iter().cloned().zip(marks).collect(),
            task: self.cx.task.clone(),
            link: self.link.clone(),
        }
    }

    /// Reopens as many of the screens as are still there. A board comes back paused.
    pub fn return_to(&mut self, Bookmark { player, screens, task, link }: Bookmark) {
        // A player who has yet to play is not saved, and has another id at each start.
        if player.is_none_or(|id| self.cx.store.player(id).is_some()) || !self.cx.must_choose {
            player.into_iter().for_each(|id| self.cx.play_as(id));
            self.cx.task = task;
            for (depth, (place, mark)) in screens.into_iter().enumerate() {
                let counted = place.is_result().then(|| self.cx.store.clone());
                let route = place.route(&mut self.cx.store);
                let is_gone = route.is_none();
                self.follow(if depth == 0 {
                    Some(Go::To(route.unwrap_or(Route::Home)))
                } else {
                    route.map(Go::Over)
                });
                if let Some(store) = counted {
                    self.cx.store = store;
                }
                if is_gone {
                    break;
                }
                self.screen.turn_to(mark);
            }
            self.screen.suspend(&mut self.cx);
        }
        link.into_iter().for_each(|text| self.apply(Input::OpenLink { text }));
    }

    /// In how many milliseconds [`Self::tick`] is due; `None` while nothing runs.
    pub fn tick_due_in(&self, now_ms: u64) -> Option<u64> {
        self.screen.tick_due_at().map(|due| due.saturating_sub(now_ms))
    }

    /// The date in the view, if it has one.
    pub fn date_on_show(&self) -> Option<NaiveDate> {
        self.screen.shows_the_date().then_some(self.cx.now.today)
    }

    /// How often to ask the player's classes for news. Play is left alone: each report brings the news back.
    pub fn class_news_interval(&self) -> Option<u64> {
        self.cx.store.playing.standings.classes().next().filter(|_| self.is_at_rest())?;
        Some(if self.screen.waits_for_the_teacher(&self.cx) { 5_000 } else { 60_000 })
    }

    pub fn is_at_rest(&self) -> bool {
        self.screen.is_at_rest() && self.beneath.is_empty() && self.held.is_none()
    }

    pub fn is_at_home(&self) -> bool {
        matches!(self.places[..], [Whereabouts::Start | Whereabouts::Home]) && self.is_at_rest()
    }

    pub fn alert(&self) -> Option<Alert> {
        self.write_alert.or(self.load_alert)
    }

    pub fn view(&self) -> View {
        let Self { cx, screen, .. } = self;
        cx.view(screen.view(cx), screen.notice(cx), self.alert())
    }

    fn route(&mut self, input: Input) -> Option<Go> {
        let cx = &mut self.cx;
        // Looking around the board, or away from the window, is no answer to a notice.
        if !matches!(input, Input::Arrow { .. } | Input::Point { .. } | Input::Pause) {
            cx.notice = None;
        }
        match input {
            Input::Pause => self.screen.suspend(cx),
            Input::SetLanguage { language } => cx.store.device.settings.language = language,
            Input::SetTheme { theme } => cx.store.device.settings.theme = theme,
            Input::SetMuted { muted } => cx.store.device.settings.muted = muted,
            Input::SetEasyToSee { on } => cx.store.device.easy_to_see = on,
            Input::DismissAlert => drop(self.load_alert.take_if(|alert| alert.is_past())),
            Input::SetServer { ref address } if self.held.is_none() => {
                set_server(address, cx);
                return self.screen.update(&input, cx);
            }
            Input::OpenLink { text } if text.trim().is_empty() => {}
            Input::OpenLink { text } if Invitation::is_in_fragment(&text) => {
                return Some(Go::To(Route::Door(text)));
            }
            Input::OpenLink { text } if cx.must_choose => self.link = Some(text),
            Input::OpenLink { text } => {
                self.follow(Some(Go::To(Route::Page(Page::FreePlay))));
                return self.route(Input::FreePlay(FreePlayInput::PlayCode { text }));
            }
            // While a question is on show, only its answers count.
            Input::Confirm if self.held.is_some() => {
                cx.answer(true);
                return self.held.take().and_then(|input| self.route(input));
            }
            Input::Cancel | Input::Escape | Input::Back | Input::Leave if self.held.is_some() => {
                cx.answer(false);
                self.held = None;
            }
            _ if self.held.is_some() => {}
            Input::Home => return Some(Go::To(Route::Home)),
            Input::Open { page: Page::Finish } if cx.store.profile().pending.is_empty() => {}
            Input::Open { page } => return Some(Go::To(Route::Page(page))),
            Input::Leave => return self.screen.leave(Exit::Button, cx),
            Input::Escape => return self.screen.leave(Exit::Escape, cx),
            Input::Back => return self.screen.leave(Exit::Back, cx),
            _ => {
                let go = self.screen.update(&input, cx);
                self.held = cx.is_asking().then_some(input);
                return go;
            }
        }
        None
    }

    fn follow(&mut self, go: Option<Go>) {
        let (Some(go), cx) = (go, &mut self.cx) else { return };
        self.screen.suspend(cx);
        cx.leave_screen();
        self.held = None;
        let (Go::To(route) | Go::Instead(route) | Go::Over(route) | Go::Up(route)) = &go;
        let place = Whereabouts::of(route, &cx.store);
        match go {
            Go::To(route) => (self.screen, self.beneath) = (super::open(route, cx), Vec::new()),
            Go::Instead(route) => self.screen = super::open(route, cx),
            Go::Over(route) => self.beneath.push(std::mem::replace(&mut self.screen, super::open(route, cx))),
            Go::Up(route) => match self.beneath.pop() {
                Some(screen) => {
                    self.screen = screen;
                    return self.places.truncate(self.beneath.len() + 1);
                }
                None => self.screen = super::open(route, cx),
            },
        }
        self.places.truncate(self.beneath.len());
        self.places.push(place);
    }
}
