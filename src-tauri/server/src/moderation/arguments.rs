//! The operator's commands, as they are typed.

use std::path::PathBuf;

use clap::{ArgGroup, Args, Subcommand};
use pino_engine::games::GameId;
use pino_engine::protocol::Nickname;
use uuid::Uuid;

use super::classes;
use crate::ranking::Who;

/// What the operator can do. All of it is safe while servers run.
#[derive(Subcommand)]
pub enum OperatorCommand {
    /// List runs, the latest first
    #[command(alias = "list")]
    Runs(Listing),
    /// Delete runs for good; a player's next best takes the place
    Remove {
        /// The ids that `runs` shows
        #[arg(required = true, value_name = "RUN", value_parser = id)]
        runs: Vec<Uuid>,
    },
    /// Hide and refuse the runs of a nickname, a player or a device; given several, what has them all
    #[command(group = someone())]
    Block(Someone),
    /// Undo a block; the runs that it hid come back
    #[command(group = someone())]
    Unblock(Someone),
    /// List the blocks
    Blocks,
    /// Delete every run of a nickname, a player or a device; given several, what has them all
    #[command(group = someone())]
    Erase(Someone),
    /// Copy an SQLite database to a new file
    Backup { file: PathBuf },
    /// List the nicknames that a TOP 5 withholds, and those that were allowed
    Names,
    /// Show a nickname that was withheld as rude, or as a phone number or a link
    Allow(OneName),
    /// Undo `allow`
    Disallow(OneName),
    /// List classes, the one used last first
    Classes {
        /// A class's code or id, or a part of its name
        #[arg(default_value = "", hide_default_value = true)]
        search: String,
        /// At most so many classes
        #[arg(long, value_name = "N", default_value_t = 50)]
        limit: u32,
    },
    /// Delete a class for good, with its pupils and their results
    DeleteClass(OneClass),
    /// Make a new link for a teacher who has lost theirs; the old one stops working
    NewLink(OneClass),
    /// Make a new key for the operator's page, /operador, which is off until it has one
    Key {
        /// Delete the key instead, which turns the page off
        #[arg(long)]
        off: bool,
    },
}

#[derive(Args)]
pub struct OneName {
    /// A nickname, in upper or lower case
    #[arg(long, alias = "nickname", allow_hyphen_values = true)]
    pub name: Nickname,
}

#[derive(Args)]
pub struct OneClass {
    /// The id that `classes` shows
    #[arg(value_parser = classes::id)]
    pub class: String,
}

#[derive(Args)]
pub struct Listing {
    /// Only this game
    #[arg(long)]
    pub game: Option<GameId>,
    #[command(flatten)]
    pub players: Someone,
    /// Only each player's best run, in the ranking's order
    #[arg(long)]
    pub best: bool,
    /// Only runs that are faster than a hand can play
    #[arg(long)]
    pub too_fast: bool,
    /// At most so many runs
    #[arg(long, value_name = "N", default_value_t = 50)]
    pub limit: u32,
    /// Print JSON, with each phase's moves, time and hint mark
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Someone {
    /// A nickname, in upper or lower case
    #[arg(long, alias = "nickname", allow_hyphen_values = true, value_parser = Nickname::stored)]
    name: Option<Nickname>,
    /// A device's id, as `runs` shows it, for all of its players
    #[arg(long, value_name = "ID", value_parser = id)]
    device: Option<Uuid>,
    /// A player's id, as `runs` shows it
    #[arg(long, value_name = "ID", value_parser = id)]
    player: Option<Uuid>,
}

impl Someone {
    pub fn who(&self) -> Who {
        Who::new(self.device, self.player, self.name.as_ref())
    }
}

fn someone() -> ArgGroup {
    ArgGroup::new("someone").args(["name", "device", "player"]).required(true).multiple(true)
}

fn id(typed: &str) -> Result<Uuid, &'static str> {
    typed.trim().parse().map_err(|_| "that is not an id as `pino-ranking runs` shows them")
}
