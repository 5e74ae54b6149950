//! The home screen and the settings, and the cards that menus share.

use super::board::BoardView;
use super::class::MembershipView;
use super::grouping::inputs;
use super::play::RunView;
use super::players::PlayerView;
use crate::levels::{Origin, Record};
use crate::player::Suggestion;
use crate::save::Language;
use crate::sync::Link;

#[apply(shown!)]
pub struct HomeView {
    pub games: Vec<GameCard>,
    pub full_board: BoardView,
    pub left_last: Option<LeftLastView>,
    pub suggestion: Option<Suggestion>,
    pub suggested_board: Option<BoardView>,
    /// Finished runs that still wait for a nickname.
    pub unnamed: u32,
    pub streak: u32,
    /// How many of today's puzzles are still to be solved.
    pub dailies_left: u32,
    pub classes: Vec<MembershipView>,
    pub player: PlayerView,
    /// How many the device has.
    pub players: u32,
}

#[apply(shown!)]
pub struct LeftLastView {
    /// As it was left.
    pub board: BoardView,
    /// `null` for a lesson.
    pub origin: Option<Origin>,
}

inputs! {
    /// On the home screen.
    pub enum HomeInput {
        /// Resta 1's 32 marbles, outside the ranking.
        FullBoard,
        ResumeLast,
        Suggested,
    }
}

#[apply(shown!)]
pub struct GameCard {
    /// With no stars, there is no run to continue.
    pub run: RunView,
    /// The start of the phase that the run is in.
    pub board: BoardView,
    /// The most points that this player has made.
    pub best: Option<u32>,
    /// The most stars ever won at each phase, in a run or not.
    pub best_stars: Vec<u8>,
    /// The moves of the attempt that CONTINUAR returns to.
    pub kept_moves: u32,
}

#[apply(shown!)]
pub struct SettingsView {
    /// `null` follows the system.
    pub language: Option<Language>,
    /// The player's address in its clean form, or empty.
    pub server: String,
    /// The address that holds while the player's is empty.
    pub default_server: Option<String>,
    pub link: Link,
    pub waiting: u32,
    pub version: &'static str,
    /// For advice about the network.
    pub system: System,
}

#[apply(shown!)]
#[derive(Copy, Default)]
pub enum System {
    #[default]
    Linux,
    Windows,
    Macos,
    Android,
    Ios,
    Browser,
}

#[apply(shown!)]
pub struct PhaseView {
    pub phase: u8,
    pub board: BoardView,
    pub pieces: u32,
    pub par: u32,
    pub per_star: u32,
    /// When the speed bonus runs out.
    pub bonus_ms: u32,
    /// The most moves for three stars and for two, where stars go by moves.
    pub star_limits: Option<[u32; 2]>,
    pub best: Best,
}

/// What a puzzle's card says of the player.
#[apply(shown!)]
pub struct Best {
    pub record: Option<Record>,
    /// While there is no record: the fewest pieces that were left with no move.
    pub fewest_left: Option<u32>,
}
