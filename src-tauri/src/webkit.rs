//! How the web view draws and runs scripts on Linux. See docs/webkit.md.

use std::env::var_os;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Graphics {
    None,
    /// With NVIDIA's own driver.
    Nvidia,
    Other,
}

#[derive(Debug, Clone, Copy)]
struct Machine {
    graphics: Graphics,
    is_wayland: bool,
    /// By WebDriver.
    is_driven: bool,
}

/// Call it before any thread is started. A value that the user has set stands.
#[expect(unsafe_code, reason = "WebKitGTK takes these choices from the environment as it starts")]
pub fn tune() {
    for (variable, value) in defaults(Machine::detect()) {
        if var_os(variable).is_none() {
            // SAFETY: there is no other thread yet to read the environment.
            unsafe { std::env::set_var(variable, value) }
        }
    }
}

fn defaults(machine: Machine) -> impl Iterator<Item = (&'static str, &'static str)> {
    // The page's heap is too small ever to bring on a full collection, so screens that have been
    // left would pile up. At this size, making every collection a full one is cheap.
    let collection = ("JSC_useGenerationalGC", "0");
    // No script of ours runs long enough to repay the optimising compiler's memory.
    let compiler = ("JSC_useDFGJIT", "0");
    [collection, compiler].into_iter().chain(drawing_switch(machine).map(|variable| (variable, "1")))
}

fn drawing_switch(machine: Machine) -> Option<&'static str> {
    match machine.graphics {
        // Without compositing, WebDriver's screenshot of a still page never returns.
        Graphics::None if machine.is_driven => Some("WEBKIT_SKIA_ENABLE_CPU_RENDERING"),
        // An emulated GPU is several times slower than drawing straight to the window.
        Graphics::None => Some("WEBKIT_DISABLE_COMPOSITING_MODE"),
        // Without these, the app ends with a protocol error on Wayland, and stays blank on X11.
        Graphics::Nvidia if machine.is_wayland => Some("__NV_DISABLE_EXPLICIT_SYNC"),
        Graphics::Nvidia => Some("WEBKIT_DISABLE_DMABUF_RENDERER"),
        Graphics::Other => None,
    }
}

impl Machine {
    fn detect() -> Self {
        let devices = ["/dev", "/dev/dri"].into_iter().flat_map(std::fs::read_dir).flatten().flatten();
        let devices: Vec<_> = devices.filter_map(|device| device.file_name().into_string().ok()).collect();
        let backends = std::env::var("GDK_BACKEND").ok();
        Self {
            graphics: graphics(&devices),
            is_wayland: is_wayland(backends.as_deref(), var_os("WAYLAND_DISPLAY").is_some()),
            is_driven: var_os("TAURI_WEBVIEW_AUTOMATION").is_some(),
        }
    }
}

fn graphics(devices: &[String]) -> Graphics {
    if devices.iter().any(|name| name == "nvidiactl") {
        Graphics::Nvidia
    } else if devices.iter().any(|name| name.starts_with("renderD") || name == "dxg") {
        // `dxg` is WSL's, which can do without a render node.
        Graphics::Other
    } else {
        Graphics::None
    }
}

/// GTK takes the first of the listed backends that works, and prefers Wayland by itself.
fn is_wayland(backends: Option<&str>, has_compositor: bool) -> bool {
    has_compositor && backends.is_none_or(|backends| !backends.starts_with("x11"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn switch(devices: &[&str], backends: Option<&str>, has_compositor: bool) -> Option<&'static str> {
        let devices: Vec<_> = devices.iter().map(|&name| name.to_owned()).collect();
        let is_wayland = is_wayland(backends, has_compositor);
        drawing_switch(Machine { graphics: graphics(&devices), is_wayland, is_driven: false })
    }

    #[test]
    fn nvidia_gets_the_switch_of_the_backend_that_gtk_will_take() {
        let nvidia = ["null", "renderD128", "nvidiactl"];
        let (x11, wayland) = (Some("WEBKIT_DISABLE_DMABUF_RENDERER"), Some("__NV_DISABLE_EXPLICIT_SYNC"));
        assert_eq!(switch(&nvidia, None, false), x11);
        assert_eq!(switch(&nvidia, None, true), wayland);
        assert_eq!(switch(&nvidia, Some("x11"), true), x11);
        assert_eq!(switch(&nvidia, Some("wayland,x11"), true), wayland);
        assert_eq!(switch(&nvidia, Some("wayland,x11"), false), x11);
    }

    #[test]
    fn another_gpu_is_left_alone_and_none_draws_straight_to_the_window() {
        assert_eq!(switch(&["null", "renderD128"], None, true), None);
        assert_eq!(switch(&["dxg"], None, true), None);
        assert_eq!(switch(&["null", "card0"], None, false), Some("WEBKIT_DISABLE_COMPOSITING_MODE"));
    }
}
