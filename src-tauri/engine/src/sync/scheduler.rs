//! What to ask of which server, and when. One request is out at a time.
//!
//! A duty waits in the save, and is tried until a server settles it. A wish, such as seeing the
//! TOP 5, is given up when it fails. Times are the shell's own, with no sleep taken off.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, Utc};
use uuid::Uuid;

use super::backoff::Backoff;
use super::class_errand::{
    ClassAnswer, ClassErrand, ComebackFault, Enrolled, Obstacle, Pupil, read_comeback,
};
use super::contact::{Contact, Link};
use super::enrolment;
use super::http::{Request, RequestId, Response, Setback, Trouble};
use super::ranking_errand::RankingErrand;
use crate::games::GameId;
use crate::player::{ClassState, Player};
use crate::protocol::{Address, Comeback, Failure, Period, PupilId, RETURNS_PATH};
use crate::save::Store;

/// A wrong code spends an allowance that a whole school shares, so a refusal is retried this much slower.
const REFUSAL_SLOWNESS: u64 = 10;

/// The answer to a pupil who gave their key.
pub type Homecoming = Result<Enrolled, ComebackFault>;

#[derive(Debug, Clone, PartialEq)]
enum Errand {
    Ranking(RankingErrand),
    Class(ClassErrand),
    Comeback(Comeback),
}

/// A class that will not have a pupil or their reports just now.
#[derive(Debug)]
struct Hold {
    obstacle: Obstacle,
    backoff: Backoff,
    until: Option<u64>,
}

#[derive(Debug)]
pub struct Scheduler {
    pub now: u64,
    new_id: fn() -> Uuid,
    /// With none, nothing is asked of the ranking.
    ranking: Option<Address>,
    contacts: BTreeMap<Address, Contact>,
    wishes: Vec<(Address, Errand)>,
    /// A child is waiting for it, so it goes before all else.
    comeback: Option<(Address, Errand)>,
    out: Option<(Address, Errand)>,
    last_request: RequestId,
    /// How often each duty has failed in a way that may be its own.
    failures: BTreeMap<Uuid, u32>,
    holds: BTreeMap<(PupilId, Address), Hold>,
    /// How many results each class lacks, where the player has yet to say that they are the pupil's.
    unclaimed: BTreeMap<PupilId, u32>,
    /// Pupils with a refused report. Until the next start, nothing that their class lacks is offered again.
    refused: BTreeSet<PupilId>,
    /// A run has arrived since the TOP 5 was last fetched, so that wish outlasts a failure.
    top_is_behind: bool,
    /// Only a round that was asked for shows as busy, so retries do not make the screen flicker.
    is_asked: bool,
}

impl Errand {
    /// A wish has none.
    fn duty_id(&self) -> Option<Uuid> {
        match self {
            Self::Ranking(RankingErrand::Run(run)) => Some(run.id),
            Self::Class(errand) => errand.duty_id(),
            _ => None,
        }
    }

    fn is_ranking(&self) -> bool {
        matches!(self, Self::Ranking(_))
    }
}

/// What screens ask and are told.
impl Scheduler {
    pub fn new(new_id: fn() -> Uuid) -> Self {
        let (contacts, wishes, failures, holds, unclaimed, refused) = Default::default();
        let (ranking, comeback, out, top_is_behind, is_asked) = (None, None, None, false, false);
        Self {
            now: 0,
            new_id,
            ranking,
            contacts,
            wishes,
            comeback,
            out,
            last_request: 0,
            failures,
            holds,
            unclaimed,
            refused,
            top_is_behind,
            is_asked,
        }
    }

    /// Sends what waits, and fetches the TOP 5.
    pub fn ask_for_round(&mut self) {
        let (Some(server), now) = (self.ranking.clone(), self.now) else { return };
        let contact = self.contact(&server);
        contact.hurry(now);
        self.is_asked = contact.takes_duties();
        self.wish_for_tops(&server);
    }

    /// Cuts every wait for the network short.
    pub fn hurry(&mut self) {
        self.contacts.values_mut().for_each(|contact| contact.hurry(self.now));
    }

    /// Asks again where a class has said no.
    pub fn retry_refusals(&mut self) {
        self.holds.values_mut().for_each(|hold| hold.until = None);
    }

    /// Asks how each of the player's classes stands: its code, their name and key, and their results.
    pub fn check(&mut self, player: &Player) {
        for membership in player.standings.classes().filter(|each| each.state == ClassState::Member) {
            let pupil = Pupil { player: Some(player.id), id: membership.pupil };
            self.wish(
                &membership.server,
                Errand::Class(ClassErrand::Check(pupil, !self.refused.contains(&pupil.id))),
            );
        }
    }

    pub fn come_back(&mut self, server: Address, comeback: Comeback) {
        self.comeback = Some((server, Errand::Comeback(comeback)));
    }

    pub fn link(&self) -> Link {
        let link =
            self.ranking.as_ref().and_then(|server| self.contacts.get(server)).map(|contact| contact.link);
        if self.is_asked { Link::Busy } else { link.unwrap_or_default() }
    }

    /// Why the last request to that server failed, if it did.
    pub fn failure(&self, server: &Address) -> Option<Failure> {
        if let Link::Failed { cause } = self.contacts.get(server)?.link { Some(cause) } else { None }
    }

    pub fn obstacle(&self, pupil: PupilId, server: &Address) -> Option<Obstacle> {
        self.holds.get(&(pupil, server.clone())).map(|hold| hold.obstacle)
    }

    pub fn unclaimed(&self, pupil: PupilId) -> u32 {
        self.unclaimed.get(&pupil).copied().unwrap_or(0)
    }

    fn contact(&mut self, server: &Address) -> &mut Contact {
        self.contacts.entry(server.clone()).or_insert_with(|| Contact::new((self.new_id)().as_u64_pair().1))
    }

    fn wish(&mut self, server: &Address, errand: Errand) {
        let wish = (server.clone(), errand);
        self.wishes.retain(|each| *each != wish);
        self.wishes.push(wish);
    }

    fn wish_for_tops(&mut self, server: &Address) {
        for period in [Period::AllTime, Period::Week] {
            GameId::all()
                .for_each(|game| self.wish(server, Errand::Ranking(RankingErrand::Top(game, period))));
        }
    }
}

/// What the app drives.
impl Scheduler {
    /// A new address ends the work with the old one at once. Says whether that cancelled a request.
    pub fn follow(&mut self, ranking: Option<&Address>) -> bool {
        if self.ranking.as_ref() == ranking {
            return false;
        }
        self.wishes.retain(|(_, errand)| !errand.is_ranking());
        (self.ranking, self.top_is_behind, self.is_asked) = (ranking.cloned(), false, false);
        self.ask_for_round();
        self.out.take_if(|(_, errand)| errand.is_ranking()).is_some()
    }

    /// Forgets the request that is out, and says whether there was one.
    pub fn cancel(&mut self) -> bool {
        self.out.take().is_some()
    }

    /// When `next_request` may have one, without being asked.
    pub fn due_at(&self) -> Option<u64> {
        let holds = self.holds.values().filter_map(|hold| hold.until);
        self.contacts
            .values()
            .filter_map(|contact| contact.retry_at)
            .chain(holds)
            .min()
            .filter(|_| self.out.is_none())
    }

    pub fn next_request(&mut self, store: &Store) -> Option<Request> {
        if self.out.is_some() {
            return None;
        }
        self.contacts.values_mut().for_each(|contact| contact.pass_time(self.now));
        for hold in self.holds.values_mut() {
            hold.until.take_if(|until| *until <= self.now);
        }
        let (server, errand) =
            self.comeback.take().or_else(|| self.next_duty(store)).or_else(|| self.next_wish())?;
        self.last_request = self.last_request.wrapping_add(1);
        let id = self.last_request;
        let request = match &errand {
            Errand::Ranking(errand) => errand.request(id, &server, store.device.id),
            Errand::Class(errand) => errand.request(id, &server),
            Errand::Comeback(comeback) => Request::about_a_pupil(id, &server, RETURNS_PATH, comeback),
        };
        self.out = Some((server, errand));
        Some(request)
    }

    /// Oldest first, but those that have failed go last, so that they hold up no other.
    fn next_duty(&self, store: &Store) -> Option<(Address, Errand)> {
        let is_free = |server: &Address| self.contacts.get(server).is_none_or(Contact::takes_duties);
        let is_held = |server: &Address, pupil| {
            self.holds.get(&(pupil, server.clone())).is_some_and(|hold| hold.until.is_some())
        };
        let for_classes =
            ClassErrand::duties(store, |server, pupil| is_free(server) && !is_held(server, pupil));
        let runs = self.ranking.iter().filter(|server| is_free(server)).flat_map(|server| {
            store
                .ranking
                .outbox
                .iter()
                .map(move |run| (server, Errand::Ranking(RankingErrand::Run(run.clone()))))
        });
        let duties =
            for_classes.into_iter().map(|(server, errand)| (server, Errand::Class(errand))).chain(runs);
        let (server, errand) = duties.min_by_key(|(_, errand)| self.failures.get(&errand.duty_id()?))?;
        Some((server.clone(), errand))
    }

    fn next_wish(&mut self) -> Option<(Address, Errand)> {
        let is_free =
            |(server, _): &(Address, Errand)| self.contacts.get(server).is_none_or(Contact::takes_wishes);
        Some(self.wishes.remove(self.wishes.iter().position(is_free)?))
    }

    pub fn is_waiting_for(&self, id: RequestId) -> bool {
        self.out.is_some() && id == self.last_request
    }

    /// Takes the answer to the request that is out, and puts what it settles in the store.
    pub fn answered(
        &mut self,
        answer: Result<Response, Trouble>,
        store: &mut Store,
        utc: DateTime<Utc>,
    ) -> Option<Homecoming> {
        let (server, errand) = self.out.take()?;
        let usable = |answer: Result<Response, Trouble>| answer.map_err(Setback::from)?.usable(utc);
        let outcome = match &errand {
            // If another is waiting, it may be another child's.
            Errand::Comeback(_) => {
                return Some(read_comeback(answer, utc)).filter(|_| self.comeback.is_none());
            }
            Errand::Ranking(errand) => {
                usable(answer).and_then(|response| errand.settle(&response, store, utc))
            }
            Errand::Class(errand) => usable(answer)
                .and_then(|response| errand.read(&response))
                .map(|answer| self.settle_class(&server, errand, answer, store)),
        };
        match outcome {
            Ok(()) => self.worked(&server, &errand),
            Err(setback) => self.failed(&server, errand, setback),
        }
        if !self.wishes.iter().any(|(_, wish)| wish.is_ranking()) {
            (self.top_is_behind, self.is_asked) = (false, false);
        }
        None
    }

    fn settle_class(
        &mut self,
        server: &Address,
        errand: &ClassErrand,
        answer: ClassAnswer,
        store: &mut Store,
    ) {
        let key = (errand.pupil().id, server.clone());
        let earlier = self.holds.remove(&key);
        self.refused.extend(matches!(answer, ClassAnswer::ReportRefused).then_some(key.0));
        if let ClassAnswer::Held(obstacle) = answer {
            let mut backoff =
                earlier.map_or_else(|| Backoff::new((self.new_id)().as_u64_pair().1), |hold| hold.backoff);
            let until = Some(self.now + REFUSAL_SLOWNESS * backoff.next_delay_ms());
            self.holds.insert(key, Hold { obstacle, backoff, until });
        }
        self.unclaimed.extend(enrolment::settle(store, server, errand, answer, self.new_id));
    }

    fn worked(&mut self, server: &Address, errand: &Errand) {
        self.failures.retain(|id, _| Some(*id) != errand.duty_id());
        self.contact(server).worked();
        if let Errand::Ranking(RankingErrand::Run(_)) = errand {
            self.top_is_behind = true;
            self.wish_for_tops(server);
        }
    }

    fn failed(&mut self, server: &Address, errand: Errand, setback: Setback) {
        if let Some(id) = errand.duty_id().filter(|_| setback.may_be_particular) {
            *self.failures.entry(id).or_default() += 1;
        }
        let now = self.now;
        let contact = self.contact(server);
        contact.failed(setback, errand.duty_id().is_some(), now);
        if !contact.takes_wishes() {
            self.wishes.retain(|(each, _)| each != server);
            if self.ranking.as_ref() == Some(server) {
                self.is_asked = false;
                if self.top_is_behind {
                    self.wish_for_tops(server);
                }
            }
        }
    }
}
