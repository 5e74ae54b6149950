//! The exports. They keep nothing outside the module's memory, so that the shell can move a game
//! from the opening engine to the whole one.

use std::cell::RefCell;

use pino_engine::app::SEARCH_MS;
use pino_engine::games::resta1::FETCHED_ATLAS;
use uuid::{Builder, Uuid};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::Engine;

thread_local! {
    static ENGINE: RefCell<Option<Engine>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    /// Unlike `randomUUID`, it is there on plain HTTP.
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_at_random(bytes: &mut [u8]);
}

fn new_id() -> Uuid {
    let mut bytes = [0; 16];
    fill_at_random(&mut bytes);
    Builder::from_random_bytes(bytes).into_uuid()
}

#[wasm_bindgen]
pub fn start(setup: &str, now: &str) -> Result<(), String> {
    Engine::start(setup, now, new_id).map(|engine| ENGINE.set(Some(engine)))
}

#[wasm_bindgen]
pub fn handle(event: &str, now: &str) -> Result<String, String> {
    let outcome = ENGINE.with_borrow_mut(|engine| engine.as_mut().ok_or("not started")?.handle(event, now));
    crate::write(&outcome)
}

#[wasm_bindgen]
pub fn carry() -> String {
    ENGINE.with_borrow(|engine| engine.as_ref().map(|engine| engine.app.carry()).unwrap_or_default())
}

#[wasm_bindgen(js_name = supplyAtlas)]
pub fn supply_atlas(bytes: Vec<u8>) {
    FETCHED_ATLAS.get_or_init(|| bytes);
}

#[wasm_bindgen(js_name = runSearch)]
pub fn run_search(job: &str) -> Result<String, String> {
    let deadline = now() + SEARCH_MS as f64;
    crate::search(job, &|| now() > deadline)
}
