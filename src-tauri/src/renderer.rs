//! How the web view draws on Linux.

const NO_COMPOSITING: &str = "WEBKIT_DISABLE_COMPOSITING_MODE";

/// With no GPU, WebKitGTK composites through an emulated one, which is several times slower than
/// drawing straight to the window. A value that the user has set stands.
///
/// Call it before any thread is started.
#[expect(unsafe_code, reason = "WebKitGTK takes this choice from the environment as it starts")]
pub fn choose() {
    // Without compositing, WebDriver's screenshot of a still page never returns.
    let is_driven = std::env::var_os("TAURI_WEBVIEW_AUTOMATION").is_some();
    if std::env::var_os(NO_COMPOSITING).is_none() && !is_driven && !has_gpu() {
        // SAFETY: there is no other thread yet to read the environment.
        unsafe { std::env::set_var(NO_COMPOSITING, "1") }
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
