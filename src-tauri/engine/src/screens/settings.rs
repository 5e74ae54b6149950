//! The settings screen. Its choices are taken from any screen, so it holds only what went wrong.

use super::kit::{Context, Go, Screen, typed};
use crate::count;
use crate::sync::Link;
use crate::view::{Input, Notice, ScreenView, SettingsView};

#[derive(Debug)]
pub struct Settings {
    /// About the address in the field, for as long as that is there.
    rejected: Option<Notice>,
}

impl Settings {
    pub fn open(cx: &mut Context) -> Self {
        // The last contact may have been hours ago. Only a run that waits keeps a failure up to date.
        let is_stale = match cx.sync.link() {
            Link::Failed { .. } => cx.store.ranking.outbox.is_empty(),
            link => link == Link::Online,
        };
        if is_stale {
            cx.sync.ask_for_round();
        }
        Self { rejected: None }
    }
}

/// An address that cannot be read changes nothing.
pub fn set_server(text: &str, cx: &mut Context) {
    let Ok(address) = typed::address(text) else { return };
    let before = cx.server().cloned();
    cx.store.device.settings.server = address;
    if cx.server() != before.as_ref() {
        cx.store.change_server();
    }
    cx.sync.ask_for_round();
}

impl Screen for Settings {
    fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Go> {
        match input {
            Input::SetServer { address } => {
                self.rejected = typed::address(address).err().map(Notice::from);
                return cx.refuse(self.rejected?);
            }
            Input::SyncNow => cx.sync.ask_for_round(),
            _ => {}
        }
        None
    }

    fn notice(&self, _: &Context) -> Option<Notice> {
        self.rejected
    }

    fn view(&self, cx: &Context) -> ScreenView {
        let settings = &cx.store.device.settings;
        ScreenView::Settings(SettingsView {
            language: settings.language,
            server: settings.server.as_ref().map(ToString::to_string).unwrap_or_default(),
            default_server: cx.environment.server.as_ref().map(ToString::to_string),
            link: if self.rejected.is_some() { Link::Idle } else { cx.sync.link() },
            waiting: count(cx.store.ranking.outbox.len()),
            version: env!("CARGO_PKG_VERSION"),
            system: cx.environment.system,
        })
    }
}
