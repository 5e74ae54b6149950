//! What the system does to the app, and what that means for the game.

#[cfg(target_os = "android")]
pub mod android;

use std::sync::Arc;

use pino_engine::app::Event;
use pino_engine::view::Input;
use tauri::{AppHandle, Manager, RunEvent, WindowEvent};

use crate::host::Host;
use crate::window;

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Signal {
    /// Out of sight or about to end. A phone may kill the app next, with no further word.
    Away,
    Blurred,
    Front,
    /// Android's button or gesture.
    Back,
}

pub fn deliver(host: &Arc<Host>, signal: Signal) {
    match signal {
        Signal::Away => host.suspend(),
        Signal::Blurred => host.notify(Event::Blurred),
        Signal::Front => host.notify(Event::Front),
        Signal::Back => host.notify(Event::Input(Input::Back)),
    }
}

/// A signal that comes before the game has started is dropped.
fn signal(app: &AppHandle, signal: Signal) {
    if let Some(host) = app.try_state::<Arc<Host>>() {
        deliver(&host, signal);
    }
}

pub(crate) fn on_run_event(app: &AppHandle, event: RunEvent) {
    match event {
        // iOS has discarded the scene. The app runs on, and tao would panic in a loop that has been left.
        #[cfg(target_os = "ios")]
        RunEvent::ExitRequested { code: None, api, .. } => {
            api.prevent_exit();
            signal(app, Signal::Away);
        }
        RunEvent::ExitRequested { .. } | RunEvent::Exit => signal(app, Signal::Away),
        #[cfg(target_os = "ios")]
        RunEvent::SceneRequested { .. } => reopen_window(app),
        RunEvent::WindowEvent { label, event, .. } if label == window::LABEL => match event {
            WindowEvent::CloseRequested { .. } => signal(app, Signal::Away),
            WindowEvent::Focused(true) => signal(app, Signal::Front),
            #[cfg(desktop)]
            WindowEvent::Focused(false) => signal(app, Signal::Blurred),
            // The notification shade takes only the focus. There is no second look: a phone may
            // freeze the app at once, and Android's window never says that it is focused.
            #[cfg(mobile)]
            WindowEvent::Focused(false) | WindowEvent::Suspended => signal(app, Signal::Away),
            #[cfg(mobile)]
            WindowEvent::Resumed => signal(app, Signal::Front),
            _ => {}
        },
        _ => {}
    }
}

/// iOS may discard the scene of an app that is out of sight, window and all, and leave it running.
#[cfg(target_os = "ios")]
fn reopen_window(app: &AppHandle) {
    if app.get_webview_window(window::LABEL).is_none() {
        // With no window the app is of no use, and the next tap on its icon starts it anew.
        window::open(app).unwrap_or_else(|error| crate::fail(error));
        signal(app, Signal::Front);
    }
}
