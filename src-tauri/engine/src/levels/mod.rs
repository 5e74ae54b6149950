//! What there is to play, under lasting names: phases, dailies, share codes and the courses.

mod code;
pub mod course;
mod id;
mod level;
mod origin;
mod quoting;
mod record;

pub use self::code::*;
pub use self::id::{PuzzleId, PuzzleIdError};
pub use self::level::*;
pub use self::origin::*;
pub use self::record::*;
