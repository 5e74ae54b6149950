//! The page's two commands.

use std::sync::Arc;

use pino_engine::view::{Input, View};
use tauri::State;
use tauri::ipc::Channel;

use crate::host::Host;

/// Returns the current view. Later ones that no input asked for go to `channel`.
#[tauri::command]
pub async fn connect(host: State<'_, Arc<Host>>, channel: Channel<View>) -> Result<View, String> {
    // A send fails only while the page is going away, and the next page connects anew.
    off_the_ui_thread(&host, move |host| host.connect(move |view| drop(channel.send(view)))).await
}

/// Applies one input, and returns the view that results.
#[tauri::command]
pub async fn input(host: State<'_, Arc<Host>>, input: Input) -> Result<View, String> {
    off_the_ui_thread(&host, |host| host.input(input)).await
}

/// An input may have to wait for the disk.
async fn off_the_ui_thread(
    host: &Arc<Host>,
    work: impl FnOnce(&Arc<Host>) -> View + Send + 'static,
) -> Result<View, String> {
    let host = host.clone();
    tauri::async_runtime::spawn_blocking(move || work(&host)).await.map_err(|error| error.to_string())
}
