//! What a player can do on more than one screen. A screen's own inputs are beside its view. An
//! input that the screen does not offer changes nothing.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::class::ClassInput;
use super::daily::DailyInput;
use super::free_play::{EditorInput, FreePlayInput};
use super::lessons::LessonInput;
use super::menus::HomeInput;
use super::play::{PlayInput, ResultInput, ReviewInput, RunInput};
use super::players::PlayersInput;
use super::ranking::RankingInput;
use crate::levels::PuzzleId;
use crate::protocol::PlayerId;
use crate::puzzle::Spot;
use crate::save::{Language, Theme};

/// Declares `Input`, with a variant for each screen's own. In JSON they are all one flat list.
macro_rules! with_groups {
    ([$($group:ident($inputs:ty),)+] $($shared:tt)+) => {
        #[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
        #[serde(tag = "type", rename_all = "kebab-case", remote = "Self")]
        #[cfg_attr(test, derive(ts_rs::TS))]
        pub enum Input {
            $($shared)+
            $(#[serde(skip_deserializing)] #[cfg_attr(test, ts(untagged))] $group($inputs),)+
        }

        /// By the input's type, so that an error names the field that is wrong.
        impl<'de> Deserialize<'de> for Input {
            fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                let json = Value::deserialize(source)?;
                let kind = json["type"].as_str().unwrap_or_default().replace('-', "");
                $(if <$inputs>::KINDS.iter().any(|each| each.eq_ignore_ascii_case(&kind)) {
                    return <$inputs>::deserialize(json).map(Self::$group).map_err(serde::de::Error::custom);
                })+
                Self::deserialize(json).map_err(serde::de::Error::custom)
            }
        }
    };
}

with_groups! {
    [
        AtHome(HomeInput),
        Run(RunInput),
        Play(PlayInput),
        Result(ResultInput),
        Reviewing(ReviewInput),
        FreePlay(FreePlayInput),
        Editor(EditorInput),
        Daily(DailyInput),
        Ranking(RankingInput),
        Players(PlayersInput),
        Lesson(LessonInput),
        Class(ClassInput),
    ]

    /// Yes to the question on show.
    Confirm,
    /// No to the question on show; otherwise, stops the search.
    Cancel,
    Home,
    Open { page: Page },
    /// One screen up: a back button on the page.
    Leave,
    /// Esc or P: closes a question, or pauses, or resumes, or goes one screen up.
    Escape,
    /// A phone's Back: closes a question, or pauses, or goes one screen up; at home it leaves.
    Back,
    /// A touch on a peg or hole, in play or in the editor. Each end of a drag is one.
    Spot { spot: Spot },
    /// The digit keys: a touch on the peg of that number, from 1.
    Digit { digit: u8 },
    /// Moves the cursor. In a review, left and right step through the moves.
    Arrow { direction: Direction },
    /// Moves the cursor to where assistive technology put the focus.
    Point { spot: Spot },
    /// Enter or Espaço: a touch on the cursor's spot.
    Activate,
    Undo,
    Hint,
    Pause,
    Restart,
    /// Leaves a result.
    Next,
    /// Takes the save back from another tab.
    PlayHere,
    /// TENTAR AGORA.
    SyncNow,
    /// Closes the notice about a damaged save.
    DismissAlert,
    /// `null` follows the system.
    SetLanguage { language: Option<Language> },
    SetTheme { theme: Theme },
    SetMuted { muted: bool },
    SetEasyToSee { on: bool },
    /// From any screen: keeps the server's address and tests it. An empty one goes back to the default.
    SetServer { address: String },
    /// REVER: opens the review of the last finished puzzle. In play it is ONDE EU ERREI?.
    Review,
    Demo { command: DemoCommand },
    /// From any screen: opens what the fragment of a link names, such as a puzzle.
    OpenLink { text: String },
    /// REFAZER: takes an undo back, outside a ranked run.
    Redo,
    /// From a dead end: the next lesson on packages.
    LearnPackages,
    /// Undoes as many moves as the hint on show says.
    UndoAsHinted,
    ChoosePlayer { id: PlayerId },
    /// Plays one of the levels that a teacher has set.
    OpenTask { level: PuzzleId },
    /// Predicts the row that the pupil's table asks for.
    Predict { text: String },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Page {
    Ranking,
    Settings,
    FreePlay,
    Editor,
    Daily,
    /// The finished run that still waits for its nickname.
    Finish,
    Class,
    Players,
    /// APRENDER.
    Learn,
    /// Its tab of challenges.
    Challenges,
    /// The pupil's table of discs and moves.
    Discoveries,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum DemoCommand {
    Play,
    Pause,
    /// Pauses, and plays one move.
    Step,
    /// Goes to the next speed, and from the fastest to the slowest.
    Speed,
    /// Hands the board back to the player.
    Stop,
}
