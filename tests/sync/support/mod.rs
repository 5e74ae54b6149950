//! A device, the real server, and a stand-in that answers as a test tells it to.

// The modules that other tests share hold more than these tests need.
#![allow(dead_code)]

#[path = "../../../src-tauri/server/tests/support/client.rs"]
pub mod client;
pub mod device;
#[path = "../../support/headless.rs"]
mod headless;
#[path = "../../../src-tauri/server/tests/support/runs.rs"]
pub mod runs;
#[path = "../../../src-tauri/server/tests/support/server.rs"]
pub mod server;
pub mod site;
pub mod stand_in;
#[path = "../../../src-tauri/server/tests/support/waiting.rs"]
pub mod waiting;
