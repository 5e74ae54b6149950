//! The ranking: runs come in, are replayed and stored, and make each TOP 5.

pub mod boards;
mod page;
mod routes;
mod rules;
mod runs;
mod who;
mod withheld;

pub use self::routes::{api_routes, page_routes};
pub use self::rules::apply_rules;
pub use self::runs::PhaseSummary;
pub use self::who::Who;
pub use self::withheld::{Withheld, allowing, withheld};
