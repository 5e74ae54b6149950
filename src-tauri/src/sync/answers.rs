//! Whether an answer could have come from a ranking server. Portals, filters and other people's
//! APIs answer in JSON too, and what passes here ends a run's wait or goes into the save.

use chrono::{DateTime, Datelike};
use pino_engine::game::GameId;
use pino_engine::ranking::{Entry, Nickname, Receipt, Rejection, TOP, Top};
use pino_engine::run::max_points;
use pino_engine::score::MAX_STARS;

fn is_possible_score(game: GameId, points: u32, stars: u32) -> bool {
    points <= max_points(game) && stars <= u32::from(MAX_STARS) * u32::from(game.phases)
}

pub(super) fn is_receipt(game: GameId, receipt: Receipt) -> bool {
    is_possible_score(game, receipt.points, receipt.stars)
        && receipt.rank.is_none_or(|rank| (1..=TOP).contains(&rank.into()))
}

/// Web frameworks refuse with the same two fields, but with a phrase such as "Forbidden" for a code.
pub(super) fn is_final_refusal(status: u16, Rejection { error, .. }: &Rejection) -> bool {
    let is_code = !error.is_empty() && error.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_'));
    match status {
        403 => matches!(error.as_str(), "blocked" | "removed"),
        409 | 413 | 422 => is_code,
        // Not a 400 either: the app sends only JSON, so the request was damaged on its way.
        _ => false,
    }
}

/// The TOP 5 with names and dates in their clean form, unless something in it cannot be.
pub(super) fn clean_top(game: GameId, top: Top) -> Option<Top> {
    let clean = |entry: Entry| {
        let possible = (1..=TOP).contains(&entry.rank.into())
            && is_possible_score(game, entry.points, entry.stars)
            && entry.ms <= u64::from(u32::MAX) * u64::from(game.phases)
            && (1970..=9999).contains(&entry.at.year());
        // Whole seconds leave no leap second, which the page's dates cannot hold.
        let at = DateTime::from_timestamp(entry.at.timestamp(), 0)?;
        let name = entry.name.parse::<Nickname>().ok()?.to_string();
        possible.then_some(Entry { name, at, ..entry })
    };
    let in_order = top.entries.is_sorted_by(|above, below| above.rank < below.rank);
    let entries = top.entries.into_iter().map(clean).collect::<Option<_>>()?;
    in_order.then_some(Top { entries })
}
