//! What the system does to the app, and what that means for the game.

use std::sync::Arc;
use std::time::Duration;

use tauri::{AppHandle, Manager, RunEvent, WindowEvent};

use crate::host::Host;
use crate::window;

/// A window can lose and regain the focus in an instant, as in a title-bar drag on Windows.
const FOCUS_GRACE: Duration = Duration::from_millis(150);

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Signal {
    /// Out of sight or about to end. A phone may kill the app next, with no further word.
    Away,
    Front,
}

pub fn deliver(host: &Arc<Host>, signal: Signal) {
    match signal {
        Signal::Away => host.suspend(),
        Signal::Front => host.wake(),
    }
}

pub(crate) fn on_run_event(app: &AppHandle, event: RunEvent) {
    let Some(host) = app.try_state::<Arc<Host>>() else { return };
    match event {
        RunEvent::Exit => deliver(&host, Signal::Away),
        RunEvent::WindowEvent { event, .. } => match event {
            WindowEvent::CloseRequested { .. } => deliver(&host, Signal::Away),
            WindowEvent::Focused(true) => deliver(&host, Signal::Front),
            WindowEvent::Focused(false) => pause_unless_focus_returns(app.clone(), host.inner().clone()),
            #[cfg(mobile)]
            WindowEvent::Suspended => deliver(&host, Signal::Away),
            #[cfg(mobile)]
            WindowEvent::Resumed => deliver(&host, Signal::Front),
            _ => {}
        },
        _ => {}
    }
}

fn pause_unless_focus_returns(app: AppHandle, host: Arc<Host>) {
    tauri::async_runtime::spawn_blocking(move || {
        std::thread::sleep(FOCUS_GRACE);
        let focused = app.get_webview_window(window::LABEL).and_then(|window| window.is_focused().ok());
        if focused != Some(true) {
            deliver(&host, Signal::Away);
        }
    });
}
