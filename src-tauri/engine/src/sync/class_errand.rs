//! What a pupil's app asks of a server, and what the answers mean.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use uuid::Uuid;

use super::http::{MAX_ENROLMENT_BYTES, Request, RequestId, Response, Setback, Trouble};
use crate::player::{ClassState, Membership, Player};
use crate::protocol::{
    Address, ClassName, Delivery, Enrolment, ErrorCode, Failure, JOIN_PATH, Joining, MAX_OTHER_IDS, Nickname,
    PlayerId, PupilId, REPORTS_PATH, Rejection, Report,
};
use crate::save::{Store, StrayReport};

/// Two players of a device are one pupil once the teacher has joined their rows, and a stray report has no player.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Pupil {
    pub player: Option<PlayerId>,
    pub id: PupilId,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum ClassErrand {
    Join(Pupil, Joining),
    Report(Pupil, Arc<Report>),
    /// With or without the results.
    Check(Pupil, bool),
}

/// Why a class will not have a pupil just now. None is for good, so what waits goes on waiting.
#[apply(shown!)]
#[derive(Copy)]
pub enum Obstacle {
    NoSuchClass,
    Closed,
    Full,
    /// The server is of a release with no classes, or has them turned off.
    NoClasses,
    /// For a reason that this release does not know.
    Refused,
}

#[derive(Debug)]
pub(super) enum ClassAnswer {
    Enrolled(Box<Enrolled>),
    Held(Obstacle),
    /// No class there has this pupil, which may be the fault of the server's database.
    Unknown,
    Removed,
    ReportRefused,
}

#[apply(shown!)]
#[derive(Copy)]
#[serde(tag = "kind")]
pub enum ComebackFault {
    /// Or the name is: the server does not say which.
    WrongKey,
    TooManyGuesses,
    NoSuchClass,
    NoKeys,
    Failed {
        cause: Failure,
    },
}

/// An `Enrolment` with its names in their clean form.
#[derive(Debug, Clone)]
pub struct Enrolled {
    pub class: ClassName,
    pub name: Nickname,
    pub said: Enrolment,
}

impl Enrolled {
    fn read(response: &Response) -> Result<Self, Setback> {
        let said: Enrolment = response.json_within(MAX_ENROLMENT_BYTES)?;
        let names = said.class.parse().ok().zip(Nickname::stored(&said.name).ok());
        let (class, name) =
            names.filter(|_| matches!(response.status, 200 | 201)).ok_or(Failure::NotRanking)?;
        Ok(Self { class, name, said })
    }
}

impl ClassErrand {
    /// All that waits for a server and a pupil that `is_free`. Reports wait behind their joining.
    pub fn duties(store: &Store, is_free: impl Fn(&Address, PupilId) -> bool) -> Vec<(&Address, Self)> {
        let mut duties = Vec::new();
        for player in store.players() {
            for own in player.standings.classes() {
                let pupil = Pupil { player: Some(player.id), id: own.pupil };
                let doors =
                    own.moving_to.iter().chain((own.state == ClassState::Joining).then_some(&own.server));
                let doors = doors.filter(|server| is_free(server, own.pupil));
                duties.extend(doors.map(|server| (server, Self::Join(pupil, joining(own, server, player)))));
                if own.state == ClassState::Member
                    && !own.outbox.is_empty()
                    && is_free(&own.server, own.pupil)
                {
                    duties.extend(
                        own.outbox.iter().map(|report| (&own.server, Self::Report(pupil, report.clone()))),
                    );
                }
            }
        }
        let strays = store.ranking.stray_reports.iter().filter(|stray| is_free(&stray.server, stray.pupil));
        duties.extend(strays.map(|StrayReport { server, pupil, report }| {
            (server, Self::Report(Pupil { player: None, id: *pupil }, report.clone()))
        }));
        duties
    }

    pub fn pupil(&self) -> Pupil {
        let (Self::Join(pupil, _) | Self::Report(pupil, _) | Self::Check(pupil, _)) = self;
        *pupil
    }

    pub fn duty_id(&self) -> Option<Uuid> {
        match self {
            Self::Join(pupil, _) => Some(pupil.id.0),
            Self::Report(_, report) => Some(report.id),
            Self::Check(..) => None,
        }
    }

    pub fn request(&self, id: RequestId, server: &Address) -> Request {
        let report = match self {
            Self::Join(_, joining) => return Request::about_a_pupil(id, server, JOIN_PATH, joining),
            Self::Report(_, report) => Some(Report::clone(report)),
            Self::Check(..) => None,
        };
        let delivery =
            Delivery { pupil: self.pupil().id, wants_results: matches!(self, Self::Check(_, true)), report };
        Request::about_a_pupil(id, server, REPORTS_PATH, &delivery)
    }

    pub fn read(&self, response: &Response) -> Result<ClassAnswer, Setback> {
        if matches!(response.status, 200 | 201) {
            return Enrolled::read(response).map(Box::new).map(ClassAnswer::Enrolled);
        }
        let reason: Rejection = response.json()?;
        let is_final = reason.is_final(response.status);
        Ok(match (code_of(response), self) {
            (Some(ErrorCode::PupilRemoved), _) => ClassAnswer::Removed,
            (Some(ErrorCode::NotFound), _) => ClassAnswer::Held(Obstacle::NoClasses),
            (Some(ErrorCode::NoSuchClass | ErrorCode::ClassGone), Self::Join(..)) => {
                ClassAnswer::Held(Obstacle::NoSuchClass)
            }
            (Some(ErrorCode::ClassClosed), Self::Join(..)) => ClassAnswer::Held(Obstacle::Closed),
            (Some(ErrorCode::ClassFull), Self::Join(..)) => ClassAnswer::Held(Obstacle::Full),
            // A stray report has no code to join again with, so it waits for its class to come back.
            (Some(ErrorCode::ClassGone), Self::Report(Pupil { player: None, .. }, _)) => {
                ClassAnswer::Held(Obstacle::NoSuchClass)
            }
            (Some(ErrorCode::ClassGone), _) => ClassAnswer::Unknown,
            (_, Self::Join(..)) if is_final => ClassAnswer::Held(Obstacle::Refused),
            (_, Self::Report(..)) if is_final => ClassAnswer::ReportRefused,
            _ => return Err(Failure::NotRanking.into()),
        })
    }
}

/// A pupil's id is told to no server but its own.
fn joining(own: &Membership, server: &Address, player: &Player) -> Joining {
    let earlier = player.standings.memberships.iter().rev().filter(|each| {
        each.pupil != own.pupil && each.server == *server && each.state != ClassState::Removed
    });
    let mut ids = earlier.map(|each| each.pupil);
    Joining {
        code: own.code.to_string(),
        pupil: own.pupil,
        name: own.name.to_string(),
        former: ids.next(),
        others: ids.take(MAX_OTHER_IDS).collect(),
        key: own.key,
        wants_results: true,
    }
}

fn code_of(response: &Response) -> Option<ErrorCode> {
    ErrorCode::named(&response.json::<Rejection>().ok()?.error)
        .filter(|code| code.status() == response.status)
}

pub(super) fn read_comeback(
    answer: Result<Response, Trouble>,
    utc: DateTime<Utc>,
) -> Result<Enrolled, ComebackFault> {
    let failed = |setback: Setback| ComebackFault::Failed { cause: setback.cause };
    let response = answer.map_err(|trouble| failed(trouble.into()))?;
    match code_of(&response) {
        Some(ErrorCode::WrongKey) => Err(ComebackFault::WrongKey),
        Some(ErrorCode::TooManyGuesses) => Err(ComebackFault::TooManyGuesses),
        Some(ErrorCode::NoSuchClass) => Err(ComebackFault::NoSuchClass),
        Some(ErrorCode::NotFound) => Err(ComebackFault::NoKeys),
        _ => response.usable(utc).and_then(|response| Enrolled::read(&response)).map_err(failed),
    }
}
