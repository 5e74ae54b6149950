//! The one owner of the session. It carries out the effects that the engine asks for.

mod workers;

use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use pino_engine::input::Input;
use pino_engine::save::Save;
use pino_engine::session::{Effects, Environment, Moment, Saving, Search, Session};
use pino_engine::view::{Alert, View};
use tokio::sync::Notify;

use crate::clock::Clock;
use crate::storage::{Loaded, Storage};

/// A little under the promised 3 s, which include drawing the answer.
const SEARCH_TIME: Duration = Duration::from_millis(2800);

type Listener = Arc<dyn Fn(View) + Send + Sync>;

pub struct Host {
    /// Always locked before `storage`, so that writes reach the disk in the order of their states.
    state: Mutex<State>,
    storage: Mutex<Storage>,
    /// One search at a time keeps the memory limit; a cancelled one leaves within milliseconds.
    searching: Mutex<()>,
    page: Mutex<Option<Listener>>,
    wake_writer: SyncSender<()>,
    wake_ticker: SyncSender<()>,
    wake_sync: Arc<Notify>,
    quit: Box<dyn Fn() + Send + Sync>,
}

struct State {
    session: Session,
    clock: Clock,
    /// Whether something has changed since the last write that worked.
    unsaved: bool,
}

/// A panic elsewhere must not take the game with it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Host {
    /// Opens a session on what was loaded, and starts its background work.
    pub fn start(
        storage: Storage,
        loaded: Loaded,
        environment: Environment,
        quit: impl Fn() + Send + Sync + 'static,
    ) -> Arc<Self> {
        let mut clock = Clock::new();
        let save = loaded.save.unwrap_or_else(|| Save::new((environment.new_id)()));
        let session = Session::new(save, loaded.alert, environment, clock.now());
        let (wake_writer, writes) = sync_channel(1);
        let (wake_ticker, ticks) = sync_channel(1);
        let host = Arc::new(Self {
            state: Mutex::new(State { session, clock, unsaved: false }),
            storage: Mutex::new(storage),
            searching: Mutex::new(()),
            page: Mutex::new(None),
            wake_writer,
            wake_ticker,
            wake_sync: Arc::new(Notify::new()),
            quit: Box::new(quit),
        });
        workers::start_writer(Arc::downgrade(&host), writes);
        workers::start_ticker(Arc::downgrade(&host), ticks);
        tauri::async_runtime::spawn(crate::sync::run(Arc::downgrade(&host), host.wake_sync.clone()));
        host
    }

    /// Returns the current view. Later ones that no input asked for go to `listener`.
    pub fn connect(&self, listener: impl Fn(View) + Send + Sync + 'static) -> View {
        *lock(&self.page) = Some(Arc::new(listener));
        self.read(Session::view)
    }

    pub fn input(self: &Arc<Self>, input: Input) -> View {
        self.change(|session, now| session.apply(input, now))
    }

    pub fn read<T>(&self, read: impl FnOnce(&Session) -> T) -> T {
        read(&lock(&self.state).session)
    }

    /// Makes a change that the page did not ask for, and shows it.
    pub fn push(self: &Arc<Self>, change: impl FnOnce(&mut Session, Moment) -> Effects) {
        let view = self.change(change);
        let listener = lock(&self.page).clone();
        if let Some(listener) = listener {
            listener(view);
        }
    }

    /// Pauses, and returns once everything is on disk.
    pub fn suspend(self: &Arc<Self>) {
        self.push(|session, now| session.apply(Input::Pause, now));
        let mut state = lock(&self.state);
        if state.unsaved {
            self.write_now(&mut state);
        } else {
            // A background write may still be under way.
            drop(lock(&self.storage));
        }
    }

    /// The app is in front again: the date may have changed, and the network may be back.
    pub fn wake(self: &Arc<Self>) {
        self.push(Session::tick);
        self.wake_sync.notify_one();
    }

    fn change(self: &Arc<Self>, change: impl FnOnce(&mut Session, Moment) -> Effects) -> View {
        let mut state = lock(&self.state);
        let now = state.clock.now();
        let effects = change(&mut state.session, now);
        match effects.save {
            Saving::NotNeeded => {}
            Saving::Soon => {
                state.unsaved = true;
                wake(&self.wake_writer);
            }
            // The state stays locked, so nobody sees it before it is on disk.
            Saving::Now => self.write_now(&mut state),
        }
        let view = state.session.view();
        drop(state);

        wake(&self.wake_ticker);
        if let Some(search) = effects.search {
            self.start_search(search);
        }
        if effects.sync {
            self.wake_sync.notify_one();
        }
        if effects.quit {
            (self.quit)();
        }
        view
    }

    fn write_now(&self, state: &mut State) {
        let alert = lock(&self.storage).write_both_copies(&state.session.snapshot()).err();
        state.session.set_write_alert(alert);
        state.unsaved = alert.is_some();
        if state.unsaved {
            wake(&self.wake_writer);
        }
    }

    /// Writes while play goes on, and returns whether it has to be tried again.
    fn write_in_background(self: &Arc<Self>) -> bool {
        let mut state = lock(&self.state);
        if !std::mem::take(&mut state.unsaved) {
            return false;
        }
        let (snapshot, shown) = (state.session.snapshot(), state.session.write_alert());
        let mut storage = lock(&self.storage);
        drop(state);
        let alert: Option<Alert> = storage.write(&snapshot).err();
        let will_recover = storage.is_writable();
        drop(storage);

        lock(&self.state).unsaved |= alert.is_some();
        if alert != shown {
            self.push(|session, _| {
                session.set_write_alert(alert);
                Effects::default()
            });
        }
        alert.is_some() && will_recover
    }

    fn tick_due_in(&self) -> Option<Duration> {
        let mut state = lock(&self.state);
        let now = state.clock.now();
        state.session.tick_due_in(now.ms).map(Duration::from_millis)
    }

    fn start_search(self: &Arc<Self>, search: Search) {
        let (host, deadline) = (self.clone(), Instant::now() + SEARCH_TIME);
        tauri::async_runtime::spawn_blocking(move || {
            let turn = lock(&host.searching);
            let finding = search.run(|| Instant::now() >= deadline);
            drop(turn);
            host.push(|session, now| session.found(finding, now));
        });
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        // The sync task then finds its host gone, and ends.
        self.wake_sync.notify_one();
    }
}

/// A full channel means that a wake-up is already on its way.
fn wake(worker: &SyncSender<()>) {
    let _ = worker.try_send(());
}
