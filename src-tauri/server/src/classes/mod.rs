//! Classes: pupils report what they play, and their teacher reads it on one page.

mod columns;
mod csv;
mod export;
mod guessing;
mod names;
mod overview;
mod page;
mod pupils;
mod requests;
mod sql;
mod summary;
mod task;
mod teachers;
mod words;

pub use self::page::no_game;
pub use self::pupils::routes as pupil_routes;
pub use self::sql::deleting::{delete, delete_unused};
pub use self::sql::upgrade;
pub use self::teachers::routes as teacher_routes;
