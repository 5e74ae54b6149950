//! How the web view draws and collects garbage on Linux.

/// Call it before any thread is started.
pub fn tune() {
    // The page's heap is too small ever to bring on a full collection, so screens that have been
    // left would pile up. At this size, making every collection a full one is cheap.
    set_default("JSC_useGenerationalGC", "0");
    // An emulated GPU is several times slower than drawing straight to the window.
    if !has_gpu() {
        set_default(software_switch(), "1");
    }
}

fn software_switch() -> &'static str {
    // Without compositing, WebDriver's screenshot of a still page never returns.
    let is_driven = std::env::var_os("TAURI_WEBVIEW_AUTOMATION").is_some();
    if is_driven { "WEBKIT_SKIA_ENABLE_CPU_RENDERING" } else { "WEBKIT_DISABLE_COMPOSITING_MODE" }
}

/// A value that the user has set stands.
#[expect(unsafe_code, reason = "WebKitGTK takes these choices from the environment as it starts")]
fn set_default(variable: &str, value: &str) {
    if std::env::var_os(variable).is_none() {
        // SAFETY: there is no other thread yet to read the environment.
        unsafe { std::env::set_var(variable, value) }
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
