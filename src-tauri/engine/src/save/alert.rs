//! What the player is told about the save.

#[apply(shown!)]
#[derive(Copy)]
pub enum Alert {
    /// The save was damaged and set aside; the previous good one is in use. Can be dismissed.
    SaveRecovered,
    /// Every copy was damaged and set aside; this is a new game. Can be dismissed.
    SaveLost,
    /// The save is from a newer release and is left alone, so nothing is being saved.
    SaveNewer,
    /// Another copy of the app holds the save, so nothing is being saved.
    SaveLocked,
    /// Saving resumes by itself after these three.
    DiskFull,
    DiskReadOnly,
    SaveFailed,
    /// The system will not hand the save over just now. It is left alone, and tried again.
    SaveUnreadable,
    /// Another tab has the save.
    TakenOver,
}

impl Alert {
    /// Whether it tells of something that is over, so that the player may close it.
    pub(crate) fn is_past(self) -> bool {
        matches!(self, Self::SaveRecovered | Self::SaveLost)
    }

    /// Whether the files are someone else's, or unknown, so that nothing may be written.
    pub fn bars_writing(self) -> bool {
        matches!(self, Self::SaveNewer | Self::SaveLocked | Self::SaveUnreadable | Self::TakenOver)
    }
}
