//! The host's two threads. Both sleep until woken, so an idle app uses no CPU, and both end
//! with the host.

use std::sync::Weak;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pino_engine::session::Session;

use super::Host;

/// Lets the page draw first and gathers quick moves, well inside the 100 ms that a kill may lose.
const WRITE_DELAY: Duration = Duration::from_millis(20);
const WRITE_RETRY: Duration = Duration::from_secs(2);

/// Waits for a wake-up, or for `timeout` if there is one.
fn wait(wakes: &Receiver<()>, timeout: Option<Duration>) -> Result<(), RecvTimeoutError> {
    match timeout {
        Some(timeout) => wakes.recv_timeout(timeout),
        None => wakes.recv().map_err(|_| RecvTimeoutError::Disconnected),
    }
}

pub(super) fn start_writer(host: Weak<Host>, wakes: Receiver<()>) {
    thread::spawn(move || {
        let mut retry = None;
        while wait(&wakes, retry) != Err(RecvTimeoutError::Disconnected) {
            thread::sleep(WRITE_DELAY);
            let Some(host) = host.upgrade() else { return };
            retry = host.write_in_background().then_some(WRITE_RETRY);
        }
    });
}

pub(super) fn start_ticker(host: Weak<Host>, wakes: Receiver<()>) {
    thread::spawn(move || {
        let mut due_in = None;
        while wait(&wakes, due_in) != Err(RecvTimeoutError::Disconnected) {
            let Some(host) = host.upgrade() else { return };
            due_in = host.tick_due_in();
            if due_in == Some(Duration::ZERO) {
                host.push(Session::tick);
                due_in = host.tick_due_in();
            }
        }
    });
}
