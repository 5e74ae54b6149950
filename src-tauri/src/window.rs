//! The app's one window.

use tauri::webview::NewWindowResponse;
use tauri::{AppHandle, Url, WebviewWindowBuilder};

pub const LABEL: &str = "main";

/// The window is opened here, not by Tauri, so that a second copy of the app never opens one.
pub fn open(app: &AppHandle) -> tauri::Result<()> {
    for config in &app.config().app.windows {
        let builder = WebviewWindowBuilder::from_config(app, config)?
            .on_navigation(is_our_page)
            .on_new_window(|_, _| NewWindowResponse::Deny);
        #[cfg(target_os = "linux")]
        let builder = hidden_until_loaded(builder);
        #[cfg(not(target_os = "ios"))]
        builder.build()?;
        #[cfg(target_os = "ios")]
        builder.build()?.with_webview(fill_the_screen)?;
    }
    Ok(())
}

/// Asked to paint while the page loads, WebKitGTK can wait half a second for a process that is
/// waiting for it. A load that fails also counts as finished.
#[cfg(target_os = "linux")]
fn hidden_until_loaded(
    builder: WebviewWindowBuilder<'_, tauri::Wry, AppHandle>,
) -> WebviewWindowBuilder<'_, tauri::Wry, AppHandle> {
    builder.visible(false).on_page_load(|window, load| {
        if load.event() == tauri::webview::PageLoadEvent::Finished {
            let _ = window.show();
        }
    })
}

/// The page keeps clear of the notch by itself. UIKit would do so again, and leave a dead band.
#[cfg(target_os = "ios")]
#[expect(unsafe_code, reason = "Tauri has no setting for this")]
fn fill_the_screen(web_view: tauri::webview::PlatformWebview) {
    use objc2::msg_send;
    use objc2::runtime::AnyObject;

    /// `UIScrollViewContentInsetAdjustmentNever`
    const NEVER: isize = 2;
    // SAFETY: Tauri calls this on the main thread, with a living `WKWebView`.
    unsafe {
        let scroll_view: *mut AnyObject = msg_send![web_view.inner().cast::<AnyObject>(), scrollView];
        let () = msg_send![scroll_view, setContentInsetAdjustmentBehavior: NEVER];
    }
}

/// Windows and Android serve the page over http; elsewhere that address would be a real one.
fn is_our_page(url: &Url) -> bool {
    let origin = if cfg!(any(windows, target_os = "android")) {
        ("http", "tauri.localhost")
    } else {
        ("tauri", "localhost")
    };
    (url.scheme(), url.host_str().unwrap_or_default()) == origin
        && url.port().is_none()
        && matches!(url.path(), "" | "/" | "/index.html")
}

#[cfg(desktop)]
pub fn remember_place() -> tauri::plugin::TauriPlugin<tauri::Wry> {
    use tauri_plugin_window_state::{Builder, StateFlags};

    Builder::new().with_state_flags(StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED).build()
}

#[cfg(desktop)]
pub fn bring_to_front(app: &AppHandle) {
    use tauri::Manager;

    if let Some(window) = app.get_webview_window(LABEL) {
        // The window manager may say no, and then there is nothing more to try.
        let _ = window.unminimize().and_then(|()| window.show()).and_then(|()| window.set_focus());
    }
}
