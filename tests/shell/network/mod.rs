//! Requests on real sockets. What the engine makes of an answer is tested in the engine.

mod delivery;
mod exchanges;
mod site;
#[path = "../../support/stand_in.rs"]
mod stand_in;
