//! The one owner of the engine. It carries out the engine's commands, and decides nothing.
//!
//! This page is all that the rest of the shell can ask of it. Each method may be called from any
//! thread. One that returns a view waits until all that the view shows is on disk.

mod steps;
mod workers;

use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use pino_engine::app::{App, Environment, Event, ExportOutcome};
use pino_engine::view::{Input, View};

use self::steps::Exchange;
use self::workers::DiskWork;
use crate::clock::Clock;
use crate::http::Http;
use crate::storage::Storage;

type Listener = Arc<dyn Fn(View) + Send + Sync>;

/// Hands a file to the user, by its name and text, and calls back from another thread.
pub type Exporter = Box<dyn Fn(&str, String, Box<dyn FnOnce(ExportOutcome) + Send>) + Send + Sync>;

pub struct Host {
    state: Mutex<State>,
    /// Rung whenever the engine may have stopped waiting for the disk.
    changed: Condvar,
    clock: Clock,
    /// One search at a time keeps the memory limit; a cancelled one leaves within milliseconds.
    searching: Mutex<()>,
    http: Arc<Http>,
    disk: Sender<DiskWork>,
    wake_timer: tokio::sync::mpsc::Sender<()>,
    exporter: Exporter,
    quit: Box<dyn Fn() + Send + Sync>,
}

struct State {
    app: App,
    page: Option<Listener>,
    /// The serial of the last view that the page was given.
    shown: u32,
    request: Option<Exchange>,
}

/// A panic elsewhere must not take the game with it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Host {
    /// Opens the game on what the storage holds, and starts its background work.
    pub fn start(
        mut storage: Storage,
        environment: Environment,
        exporter: Exporter,
        quit: impl Fn() + Send + Sync + 'static,
    ) -> Arc<Self> {
        let clock = Clock::new();
        let app = App::start(storage.read_shelf(), environment, clock.now());
        let ((disk, disk_work), (wake_timer, timer_wakes)) = (channel(), tokio::sync::mpsc::channel(1));
        let host = Arc::new(Self {
            state: Mutex::new(State { app, page: None, shown: 0, request: None }),
            changed: Condvar::new(),
            clock,
            searching: Mutex::new(()),
            http: Arc::default(),
            disk,
            wake_timer,
            exporter,
            quit: Box::new(quit),
        });
        workers::start_disk(Arc::downgrade(&host), storage, disk_work);
        workers::start_timer(Arc::downgrade(&host), timer_wakes);
        host.notify(Event::Timer);
        host
    }

    /// Returns the current view. Later ones that no input asked for go to `listener`.
    pub fn connect(&self, listener: impl Fn(View) + Send + Sync + 'static) -> View {
        let mut state = self.once_stored(lock(&self.state));
        state.page = Some(Arc::new(listener));
        state.take_view()
    }

    /// Applies one of the page's inputs, and returns the view that results.
    pub fn input(self: &Arc<Self>, input: Input) -> View {
        let (state, leaves) = self.step(Event::Input(input));
        let view = self.once_stored(state).take_view();
        self.leave_if(leaves);
        view
    }

    /// The current view, for anyone but the page.
    pub fn view(&self) -> View {
        self.once_stored(lock(&self.state)).app.view()
    }

    /// Pauses, and returns once everything is on disk.
    pub fn suspend(self: &Arc<Self>) {
        self.notify(Event::Away);
        drop(self.once_stored(lock(&self.state)));
    }

    /// Tells the engine, and shows the page what comes of it.
    pub fn notify(self: &Arc<Self>, event: Event) {
        let (mut state, leaves) = self.step(event);
        let is_news = !state.app.is_waiting_for_disk() && state.app.serial() != state.shown;
        let news = state.page.clone().filter(|_| is_news).map(|page| (page, state.take_view()));
        drop(state);
        if let Some((page, view)) = news {
            page(view);
        }
        self.leave_if(leaves);
    }
}

impl State {
    fn take_view(&mut self) -> View {
        self.shown = self.app.serial();
        self.app.view()
    }
}
