//! How the web view draws on Linux.

/// With no GPU, WebKitGTK paints and composites through an emulated one, which is several times
/// slower than drawing straight to the window. A value that the user has set stands.
///
/// Call it before any thread is started.
#[expect(unsafe_code, reason = "WebKitGTK takes these choices from the environment as it starts")]
pub fn choose() {
    // Without compositing, WebDriver's screenshot of a still page never returns.
    let is_driven = std::env::var_os("TAURI_WEBVIEW_AUTOMATION").is_some();
    let switch =
        if is_driven { "WEBKIT_SKIA_ENABLE_CPU_RENDERING" } else { "WEBKIT_DISABLE_COMPOSITING_MODE" };
    if std::env::var_os(switch).is_none() && !has_gpu() {
        // SAFETY: there is no other thread yet to read the environment.
        unsafe { std::env::set_var(switch, "1") }
    }
}

fn has_gpu() -> bool {
    let mut devices = ["/dev", "/dev/dri"].into_iter().flat_map(std::fs::read_dir).flatten().flatten();
    // NVIDIA's own driver and WSL can do without a render node.
    devices.any(|device| {
        let name = device.file_name();
        name.as_encoded_bytes().starts_with(b"renderD") || name == "nvidiactl" || name == "dxg"
    })
}
