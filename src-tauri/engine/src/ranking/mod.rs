//! The ranking's rules and messages, which the app and the server share.

mod address;
mod ledger;
mod nickname;
mod protocol;

pub use self::address::{Address, AddressError};
pub use self::ledger::{Ledger, Pending};
pub use self::nickname::{MAX_GRAPHEMES, Nickname, NicknameError};
pub use self::protocol::*;
