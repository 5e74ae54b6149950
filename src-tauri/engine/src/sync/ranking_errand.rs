//! What can be asked of a ranking server, and what its answers mean. Portals, filters and other
//! people's APIs answer in JSON too, and what passes here ends a run's wait or goes into the save.

use std::sync::Arc;

use chrono::{DateTime, Datelike, Utc};

use super::http::{Request, RequestId, Response, Setback};
use crate::games::GameId;
use crate::play::max_points;
use crate::play::score::MAX_STARS;
use crate::protocol::{
    Address, DeviceId, Endpoint, Entry, Failure, Nickname, Period, Receipt, Rejection, Submission, TOP, Top,
    TopAnswer,
};
use crate::save::Store;

#[derive(Debug, Clone, PartialEq)]
pub(super) enum RankingErrand {
    Run(Arc<Submission>),
    Top(GameId, Period),
}

impl RankingErrand {
    pub fn request(&self, id: RequestId, server: &Address, device: DeviceId) -> Request {
        let (route, body) = match self {
            Self::Run(run) => (
                Endpoint::Runs,
                serde_json::to_string(&Submission { device: Some(device), ..Submission::clone(run) }).ok(),
            ),
            &Self::Top(game, period) => (Endpoint::Top(game, period), None),
        };
        Request::new(id, server, server.url(route), body)
    }

    /// `Ok` only for an answer that settles the errand.
    pub fn settle(&self, response: &Response, store: &mut Store, now: DateTime<Utc>) -> Result<(), Setback> {
        let settled = match (self, response.status) {
            (Self::Run(run), 200 | 201) => {
                let receipt = response.json()?;
                let is_ours = run.game.parse().is_ok_and(|game| is_possible_receipt(game, receipt));
                is_ours.then(|| store.delivered(run.id, receipt))
            }
            (Self::Run(run), status) => {
                let reason: Rejection = response.json()?;
                reason.is_final(status).then(|| store.ranking.refuse(run.id, &reason))
            }
            (&Self::Top(game, Period::AllTime), 200) => clean_top(game, response.json::<TopAnswer>()?.top)
                .map(|top| store.set_site_top(game, top, now)),
            (Self::Top(_, Period::AllTime), _) => None,
            // By now the server has shown that it is one, so any other answer means only "no weeks".
            (&Self::Top(game, Period::Week), status) => {
                let answer = response.json::<TopAnswer>().ok().filter(|_| status == 200);
                store.ranking.server_has_game = answer.as_ref().is_some_and(TopAnswer::has_game);
                let top = answer.filter(|answer| answer.period() == Period::Week);
                store.set_week_top(game, top.and_then(|answer| clean_top(game, answer.top)), now);
                Some(())
            }
        };
        settled.ok_or(Failure::NotRanking.into())
    }
}

fn is_possible_score(game: GameId, points: u32, stars: u32) -> bool {
    points <= max_points(game) && stars <= u32::from(MAX_STARS) * u32::from(game.phases)
}

fn is_possible_receipt(game: GameId, receipt: Receipt) -> bool {
    is_possible_score(game, receipt.points, receipt.stars)
        && receipt.rank.is_none_or(|rank| (1..=TOP).contains(&rank.into()))
}

/// The TOP 5 with names and dates in their clean form, unless something in it cannot be.
fn clean_top(game: GameId, top: Top) -> Option<Top> {
    let clean = |entry: Entry| {
        let possible = (1..=TOP).contains(&entry.rank.into())
            && is_possible_score(game, entry.points, entry.stars)
            && entry.ms <= u64::from(u32::MAX) * u64::from(game.phases)
            && (1970..=9999).contains(&entry.at.year());
        // Whole seconds leave no leap second, which the page's dates cannot hold.
        let at = DateTime::from_timestamp(entry.at.timestamp(), 0)?;
        let name = Nickname::stored(&entry.name).ok()?.to_string();
        possible.then_some(Entry { name, at, ..entry })
    };
    let in_order = top.entries.is_sorted_by(|above, below| above.rank < below.rank);
    let entries = top.entries.into_iter().map(clean).collect::<Option<_>>()?;
    in_order.then_some(Top { entries })
}
