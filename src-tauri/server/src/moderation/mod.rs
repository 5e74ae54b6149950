//! What the operator can do to the ranking and to classes. The command line and the page both go through `service`.

mod arguments;
mod classes;
mod commands;
mod listing;
mod names;
mod page;
mod routes;
mod runs;
mod service;

pub use self::arguments::OperatorCommand;
pub use self::commands::run;
pub use self::routes::routes;
