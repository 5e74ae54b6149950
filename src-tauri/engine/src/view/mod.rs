//! All that the page draws. It holds codes and numbers; the page has the words.

#[cfg(test)]
mod bindings;
mod board;
mod class;
mod daily;
mod free_play;
mod grouping;
mod input;
mod lessons;
mod menus;
mod notice;
mod play;
mod players;
mod ranking;

pub use self::board::*;
pub use self::class::*;
pub use self::daily::*;
pub use self::free_play::*;
pub use self::input::*;
pub use self::lessons::*;
pub use self::menus::*;
pub use self::notice::*;
pub use self::play::*;
pub use self::players::*;
pub use self::ranking::*;
pub use crate::save::{Alert, Language, RunState, Theme};
pub use crate::sync::{ComebackFault, Link, Obstacle};

#[apply(shown!)]
pub struct View {
    /// Grows with every change. Views can overtake each other: the page draws only newer ones.
    pub serial: u32,
    pub language: Language,
    pub theme: Theme,
    pub muted: bool,
    pub easy_to_see: bool,
    pub screen: ScreenView,
    /// About the last input, or what the board has to say.
    pub notice: Option<Notice>,
    /// A question over the screen, which `confirm` or `cancel` answers.
    pub question: Option<Question>,
    /// Something to say about the save, on every screen.
    pub alert: Option<Alert>,
    /// A search is under way, and a view with its answer will follow. `cancel` stops it.
    pub thinking: bool,
    pub cue: Option<Cue>,
    /// Where the browser version is, if that is known. A puzzle's link is this, `#` and its code.
    pub web_address: Option<String>,
}

#[apply(shown!)]
#[serde(tag = "name")]
#[cfg_attr(test, ts(rename = "Screen"))]
pub enum ScreenView {
    Home(HomeView),
    /// The offer of CONTINUAR or COMEÇAR DO ZERO.
    Resume(GameCard),
    Play(PlayView),
    Result(ResultView),
    Finish(FinishView),
    Review(ReviewView),
    Ranking(RankingView),
    Settings(SettingsView),
    FreePlay(FreePlayView),
    Editor(EditorView),
    Daily(DailyView),
    Class(ClassView),
    Players(PlayersView),
    Learn(LearnView),
    Lesson(LessonView),
    LessonResult(LessonResultView),
    Discoveries(DiscoveriesView),
}

#[apply(shown!)]
#[serde(tag = "code")]
pub enum Question {
    Restart {
        moves: u32,
    },
    NewRun {
        phase: u8,
        points: u32,
    },
    /// Another puzzle would take the board from free play of so many moves, which stays kept.
    ReplaceFree {
        moves: u32,
    },
    /// So many reports would never be sent.
    LeaveClass {
        waiting: u32,
    },
    DeleteFigure {
        name: String,
    },
    /// There is no room for another unfinished puzzle, unless the oldest goes.
    DropOldest {
        moves: u32,
    },
    ForgetUnfinished {
        moves: u32,
    },
    RemoveRow {
        name: String,
    },
    /// The server would show that nickname as a neutral one, unless its operator has allowed it.
    NameWithheld,
    /// The player picked at a door is in other classes, where a child of the same name may be.
    SameChild {
        classes: Vec<String>,
    },
}
