//! The games of Pino a Pino as pure logic: no window, no I/O and no clock.
//!
//! A shell starts an [`app::App`], tells it what happens, carries out its commands and draws its view:
//!
//! ```
//! use pino_engine::app::{App, Command, Environment, Event, Moment, Shelf, Stored};
//! use pino_engine::view::ScreenView;
//!
//! let (shelf, now) = (Shelf::read(|_name| Stored::Missing), Moment::default());
//! let mut app = App::start(shelf, Environment::new(uuid::Uuid::new_v4), now);
//! let mut press = |json: &str| app.handle(Event::Input(serde_json::from_str(json).unwrap()), now);
//!
//! press(r#"{"type": "enter", "game": "hanoi"}"#);
//! for peg in "AC AB CB AC BA BC AC".split(' ').flat_map(str::chars) {
//!     press(&format!(r#"{{"type": "spot", "spot": "{peg}"}}"#));
//! }
//!
//! // A finished phase is on disk before it is shown.
//! assert!(app.is_waiting_for_disk());
//! while let Some(Command::Write(_batch)) = app.next_command() {
//!     app.handle(Event::Written(Ok(())), now);
//! }
//! assert!(!app.is_waiting_for_disk());
//! assert!(matches!(app.view().screen, ScreenView::Result(result) if result.stars == 3));
//! ```
//!
//! Each folder uses only those before it: `puzzle`, `games`, `play`, `levels`, `protocol`, `player`,
//! `save`, `sync`, `view`, `screens`, `app`.

#[macro_use(apply)]
extern crate macro_rules_attribute;

/// Marks a type as part of the view. Its fields reach the page in camelCase and its variants in
/// kebab-case, and `ui/js/bindings.d.ts` declares it.
macro_rules! shown {
    ($(#[$($attribute:tt)+])* pub struct $($body:tt)+) => {
        shown! { (rename_all = "camelCase") $(#[$($attribute)+])* pub struct $($body)+ }
    };
    ($(#[$($attribute:tt)+])* pub enum $($body:tt)+) => {
        shown! { (rename_all = "kebab-case", rename_all_fields = "camelCase") $(#[$($attribute)+])* pub enum $($body)+ }
    };
    (($($naming:tt)+) $($item:tt)+) => {
        #[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde($($naming)+)]
        $($item)+
    };
}

pub mod app;
pub mod games;
pub mod levels;
pub mod play;
pub mod player;
pub mod protocol;
pub mod puzzle;
mod save;
mod screens;
mod sync;
pub mod view;

/// A length as the 32-bit number that views and scores use.
pub(crate) fn count(length: usize) -> u32 {
    u32::try_from(length).unwrap_or(u32::MAX)
}
