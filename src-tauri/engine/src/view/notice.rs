//! What is said about the last input.

/// A line of text about the last input. `code` and `value` are the page's `data-notice`.
#[apply(shown!)]
#[derive(Copy)]
pub struct Notice {
    pub code: NoticeCode,
    pub value: Option<u32>,
}

#[apply(shown!)]
#[derive(Copy)]
pub enum NoticeCode {
    /// A disc over a smaller one, or a hole out of reach. The piece stays in hand.
    IllegalMove,
    NoJump,
    EmptySpot,
    /// NÃO TEM MAIS PULO.
    Stuck,
    /// The tower is whole on a peg that does not count.
    WrongPeg,
    NothingToUndo,
    /// The attempt has reached its `value` moves: undo or restart.
    TooManyMoves,
    HintElsewhere,
    /// `value` jumps must be undone.
    HintUndo,
    /// Lost for certain; undoing `value` jumps is enough, but fewer might be.
    HintUndoAtMost,
    /// Lost for certain, and there was no time to find how far back to go.
    HintLost,
    /// The figure had no solution from its start.
    HintImpossible,
    /// Not found in time, which proves nothing.
    HintUnknown,

    NameEmpty,
    /// More than `value` characters.
    NameTooLong,
    NameControl,
    NameDirection,
    /// Another kept figure has that name.
    NameTaken,

    AddressMalformed,
    /// Neither http nor https.
    AddressScheme,
    /// It holds a user name or password.
    AddressCredentials,

    /// The text has no share code in it.
    CodeMissing,
    /// The code's check fails: a typing mistake.
    CodeMistyped,
    /// The code is well formed, but of a puzzle that this release does not know.
    CodeUnknown,

    ClassCodeMissing,
    ClassCodeMistyped,
    /// A code alone names no server, and the device has none.
    ClassAddressMissing,

    /// The drawing needs two marbles or more.
    FigureTooSmall,
    FigureKept,
    /// The list is full at `value` figures.
    TooManyFigures,

    /// The piece in hand was dropped on one that cannot move.
    SpotTaken,

    /// Not a name to show in public.
    NamePhone,
    NameLink,
    /// There is room for `value`.
    TooManyPlayers,
    WrongAnswer,

    FileSaved,
    FileNotSaved,
    PlayerImported,
    /// Over `value` MiB.
    FileTooLarge,
    /// It is not a player's file.
    FileWrong,
    FileCut,
    FileDamaged,
    FileNewer,
}

impl From<NoticeCode> for Notice {
    fn from(code: NoticeCode) -> Self {
        Self { code, value: None }
    }
}

impl NoticeCode {
    pub fn with(self, value: usize) -> Notice {
        Notice { code: self, value: Some(crate::count(value)) }
    }
}
