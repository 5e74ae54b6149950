//! A player's place in one class, and the reports that wait for it.

use std::sync::Arc;

use uuid::Uuid;

use super::schoolwork::lacking;
use crate::levels::course::Progress;
use crate::protocol::{Address, ClassCode, ClassName, Nickname, PictureKey, PupilId, Report, Task, Work};

#[derive(Debug, Clone, PartialEq)]
pub struct Membership {
    /// The one that was joined, whichever the ranking uses.
    pub server: Address,
    /// Where the server is said to be now. It counts once it has accepted the pupil.
    pub moving_to: Option<Address>,
    pub code: ClassCode,
    /// So that an old link is still known for this class's.
    pub earlier_codes: Vec<ClassCode>,
    /// Never the player's own id, so that nothing links a class to the ranking.
    pub pupil: PupilId,
    pub name: Nickname,
    /// Known once the server has taken the pupil.
    pub class: Option<ClassName>,
    pub key: Option<PictureKey>,
    pub state: ClassState,
    /// Oldest first.
    pub outbox: Vec<Arc<Report>>,
    /// How many reports the server would not take.
    pub refused: u32,
    /// The player has said that all they have earned is this pupil's.
    pub owns_all_work: bool,
    /// As last heard.
    pub task: Option<Task>,
}

/// Only in the first two is anything reported. One that has ended stays, to say why and to be taken up again.
#[apply(shown!)]
#[derive(Copy)]
pub enum ClassState {
    /// The server does not know the pupil, yet or any more. Reports wait behind the joining.
    Joining,
    Member,
    Left,
    Removed,
}

impl Membership {
    pub fn new(server: Address, code: ClassCode, name: Nickname, pupil: PupilId) -> Self {
        Self {
            server,
            moving_to: None,
            code,
            earlier_codes: Vec::new(),
            pupil,
            name,
            class: None,
            key: None,
            state: ClassState::Joining,
            outbox: Vec::new(),
            refused: 0,
            owns_all_work: true,
            task: None,
        }
    }

    pub fn is_active(&self) -> bool {
        matches!(self.state, ClassState::Joining | ClassState::Member)
    }

    /// A class that the server no longer knows sets none.
    pub fn task(&self) -> Option<&Task> {
        self.task.as_ref().filter(|_| self.state == ClassState::Member)
    }

    pub fn is_opened_by(&self, code: ClassCode) -> bool {
        self.is_active() && (self.code == code || self.earlier_codes.contains(&code))
    }

    /// How many results have yet to arrive. Earlier ones are queued only once the class has said what it lacks.
    pub fn waiting(&self, own: &Progress) -> usize {
        let is_due = self.class.is_none() && self.owns_all_work;
        let earlier = if is_due { lacking(own, &[]) } else { Vec::new() };
        let is_queued =
            |work: &Work| self.outbox.iter().any(|report| report.work.subject() == work.subject());
        self.outbox.len() + earlier.iter().filter(|work| !is_queued(work)).count()
    }

    /// The class is said to be there now. A restored backup can bring an earlier code back.
    pub fn follow(&mut self, server: &Address, code: ClassCode) {
        if *server != self.server {
            self.moving_to = Some(server.clone());
        }
        if self.state == ClassState::Joining {
            self.change_code(code);
        }
    }

    pub fn change_code(&mut self, code: ClassCode) {
        let old = std::mem::replace(&mut self.code, code);
        self.remember_code(old);
    }

    fn remember_code(&mut self, code: ClassCode) {
        if code != self.code && !self.earlier_codes.contains(&code) {
            self.earlier_codes.push(code);
        }
    }

    /// Nothing more is sent, not even what was waiting.
    pub fn end(&mut self, state: ClassState) {
        (self.state, self.outbox, self.moving_to) = (state, Vec::new(), None);
    }

    pub fn queue(&mut self, work: &Work, id: Uuid) {
        self.outbox.push(Arc::new(Report { id, work: work.clone() }));
    }

    /// Takes over what waited in another membership of the same child.
    pub fn take_reports_of(&mut self, other: &Self) {
        for report in &other.outbox {
            if self.is_active() && self.outbox.iter().all(|own| own.work != report.work) {
                self.outbox.push(report.clone());
            }
        }
    }

    /// Takes over from another copy of the same row.
    pub fn merge(&mut self, other: &Self) {
        self.take_reports_of(other);
        other.earlier_codes.iter().chain([&other.code]).for_each(|&code| self.remember_code(code));
        self.owns_all_work |= other.owns_all_work;
    }
}
