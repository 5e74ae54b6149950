//! Android's Back, which the engine answers.

use serde_json::json;
use tauri::ipc::Channel;
use tauri::plugin::{Builder, TauriPlugin};
use tauri::{AppHandle, Wry};

use super::{Signal, signal};

/// Tauri's `AppPlugin` keeps Back from closing the activity while it has a listener. Tauri's own
/// instance takes listeners only from the page, at the price of a permission, so this loads another.
pub fn back_button() -> TauriPlugin<Wry> {
    Builder::new("back-button")
        .setup(|app, api| {
            let listener = json!({ "event": "back-button", "handler": presses(app.clone()) });
            api.register_android_plugin("app.tauri", "AppPlugin")?
                .run_mobile_plugin::<()>("registerListener", listener)?;
            Ok(())
        })
        .build()
}

/// Tauri keeps the channel for as long as the app lives.
fn presses(app: AppHandle) -> Channel {
    Channel::new(move |_| {
        let app = app.clone();
        // This is Android's UI thread, and Back may have to wait for the disk.
        tauri::async_runtime::spawn_blocking(move || signal(&app, Signal::Back));
        Ok(())
    })
}
