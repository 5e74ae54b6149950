//! A device's side of the ranking: its own TOP 5, the runs on their way, and what the server last said.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use uuid::Uuid;

use super::formats::format2::{KeptBack, Row};
use super::formats::shapes::{Refused, SeenTop};
use crate::games::GameId;
use crate::player::LastRun;
use crate::protocol::{Address, Entry, ErrorCode, PlayerId, PupilId, Rejection, Report, Submission, TOP};
use crate::puzzle::excerpt;

#[derive(Debug, Clone, Default)]
pub struct Ledger {
    /// Each game's TOP 5 on this device, best first.
    pub top: BTreeMap<GameId, Vec<Row>>,
    /// Every player's, oldest first. Shared, so that a snapshot of the save copies no moves.
    pub outbox: Vec<Arc<Submission>>,
    pub refused: Vec<Refused>,
    pub kept_back: Vec<KeptBack>,
    /// The site's TOP 5 of all time and of the week, as last seen.
    pub site: BTreeMap<GameId, SeenTop>,
    pub week: BTreeMap<GameId, SeenTop>,
    /// Whether the server has the browser version.
    pub server_has_game: bool,
    pub stray_reports: Vec<StrayReport>,
}

/// A report whose pupil is no player's any more: one from a cloned device, or one that format 2
/// kept after a change of class. It is still sent.
#[derive(Debug, Clone)]
pub struct StrayReport {
    pub server: Address,
    pub pupil: PupilId,
    pub report: Arc<Report>,
}

/// How far a player's last run has got.
#[apply(shown!)]
#[derive(Copy)]
pub enum RunState {
    Waiting,
    Sent,
    Refused,
    KeptBack,
}

impl Refused {
    /// The operator can take a block back, so such a run is worth sending again.
    pub fn is_blocked(&self) -> bool {
        ErrorCode::named(&self.reason.error) == Some(ErrorCode::Blocked)
    }

    /// Nobody names another player's run.
    pub fn can_be_renamed_by(&self, player: PlayerId) -> bool {
        let is_about_the_name =
            self.is_blocked() || ErrorCode::named(&self.reason.error) == Some(ErrorCode::BadNickname);
        is_about_the_name && self.run.player.id == player
    }
}

impl Ledger {
    pub fn place(&mut self, game: GameId, row: Row) {
        let top = self.top.entry(game).or_default();
        top.push(row);
        // The sort is stable, so the earlier of two equal runs stays ahead whatever the date says.
        top.sort_by_key(|row| (Reverse(row.points), row.ms));
        let mut players = BTreeSet::new();
        top.retain(|row| players.insert((row.player, row.name.identity())));
        top.truncate(TOP);
    }

    pub fn remove_row(&mut self, game: GameId, rank: u8) {
        let mut ranks = 1..;
        self.top.entry(game).or_default().retain(|_| ranks.next() != Some(usize::from(rank)));
    }

    fn ranked_rows(&self, game: GameId) -> impl Iterator<Item = (&Row, u8)> {
        self.top.get(&game).into_iter().flatten().take(TOP).zip(1..)
    }

    pub fn device_top(&self, game: GameId) -> Vec<Entry> {
        let entry = |(row, rank): (&Row, u8)| {
            let Row { points, stars, ms, at, .. } = *row;
            Entry { rank, name: row.name.to_string(), points, stars, ms, at }
        };
        self.ranked_rows(game).map(entry).collect()
    }

    pub fn device_rank(&self, last: &LastRun) -> Option<u8> {
        self.ranked_rows(last.game).find_map(|(row, rank)| (row.run == last.id).then_some(rank))
    }

    pub fn state_of(&self, last: &LastRun) -> RunState {
        if self.outbox.iter().any(|run| run.id == last.id) {
            RunState::Waiting
        } else if self.kept_back.iter().any(|kept| kept.run.id == last.id) {
            RunState::KeptBack
        } else if last.was_sent {
            RunState::Sent
        } else {
            RunState::Refused
        }
    }

    /// Sets a run aside, so that it holds up no other.
    pub fn refuse(&mut self, id: Uuid, reason: &Rejection) {
        /// So much of a server's refusal is kept.
        const MAX_MESSAGE_CHARS: usize = 300;

        let Some(index) = self.outbox.iter().position(|run| run.id == id) else { return };
        let run = self.outbox.remove(index);
        let points = run.judge().map_or(0, |(_, run)| run.score().points);
        let message = reason.message.chars().take(MAX_MESSAGE_CHARS).collect();
        self.refused.push(Refused {
            run,
            points,
            reason: Rejection { error: excerpt(&reason.error), message },
        });
    }

    pub fn resend_blocked(&mut self) {
        self.outbox
            .extend(self.refused.extract_if(.., |refused| refused.is_blocked()).map(|refused| refused.run));
    }

    pub fn send_kept(&mut self, id: Uuid) {
        self.outbox.extend(self.kept_back.extract_if(.., |kept| kept.run.id == id).map(|kept| kept.run));
    }

    /// Waiting runs keep the old id: the server may have them already, and would call them changed.
    pub fn change_player_id(&mut self, old: PlayerId, new: PlayerId) {
        self.top.values_mut().flatten().filter(|row| row.player == old).for_each(|row| row.player = new);
        let unsent = self.kept_back.iter_mut().map(|kept| &mut kept.run);
        for run in unsent.chain(self.refused.iter_mut().map(|refused| &mut refused.run)) {
            if run.player.id == old {
                Arc::make_mut(run).player.id = new;
            }
        }
    }

    /// Takes over the runs of another ledger.
    pub fn absorb(&mut self, other: Self) {
        let held = self.refused.iter().map(|it| it.run.id).chain(self.kept_back.iter().map(|it| it.run.id));
        let known: BTreeSet<_> = self.outbox.iter().map(|run| run.id).chain(held).collect();
        self.outbox.extend(other.outbox.into_iter().filter(|run| !known.contains(&run.id)));
        self.refused.extend(other.refused.into_iter().filter(|it| !known.contains(&it.run.id)));
        self.kept_back.extend(other.kept_back.into_iter().filter(|it| !known.contains(&it.run.id)));
        self.stray_reports.extend(other.stray_reports);
        for (game, rows) in other.top {
            rows.into_iter().for_each(|row| self.place(game, row));
        }
    }
}
