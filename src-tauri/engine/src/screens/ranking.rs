//! The ranking screen.

use chrono::SecondsFormat;

use super::kit::{Context, Go, Screen, typed};
use crate::count;
use crate::games::GameId;
use crate::player::LastRun;
use crate::protocol::{Entry, week_start};
use crate::save::{KeptBack, Refused};
use crate::view::{
    Input, KeptBackView, LastRunView, Question, RankingInput, RankingTable, RankingView, RefusedView,
    ScreenView,
};

#[derive(Debug)]
pub struct Ranking {
    /// Refused runs that were put in the bin, with their places in the list, for DESFAZER.
    forgotten: Vec<(usize, Refused)>,
}

impl Ranking {
    pub fn open(cx: &mut Context) -> Self {
        cx.sync.ask_for_round();
        Self { forgotten: Vec::new() }
    }

    fn change_runs(&mut self, input: &RankingInput, cx: &mut Context) -> Option<()> {
        let ledger = &cx.store.ranking;
        match *input {
            RankingInput::ForgetRefused { index } => {
                ledger.refused.get(index as usize)?;
                self.forgotten.push((index as usize, cx.store.ranking.refused.remove(index as usize)));
            }
            RankingInput::RemoveRow { game, rank } => {
                let Entry { name, .. } = ledger.device_top(game).into_iter().find(|row| row.rank == rank)?;
                cx.agreed_to(Question::RemoveRow { name })?;
                cx.store.ranking.remove_row(game, rank);
            }
            RankingInput::RenameRefused { index, ref name } => {
                ledger
                    .refused
                    .get(index as usize)
                    .filter(|run| run.can_be_renamed_by(cx.store.playing.id))?;
                let name = typed::public_name(name, cx)?;
                cx.store.resend_as(index as usize, &name);
                cx.sync.ask_for_round();
            }
            RankingInput::SendKept { index } => {
                let id = own_kept_back(cx).nth(index as usize)?.run.id;
                cx.store.ranking.send_kept(id);
                cx.sync.ask_for_round();
            }
        }
        Some(())
    }
}

fn own_kept_back(cx: &Context) -> impl Iterator<Item = &KeptBack> {
    cx.store.ranking.kept_back.iter().filter(|kept| kept.run.player.id == cx.store.playing.id)
}

/// The week's table, unless it was seen in another week.
fn week(game: GameId, cx: &Context) -> Option<&[Entry]> {
    let seen = cx.store.ranking.week.get(&game).filter(|_| cx.server().is_some())?;
    (week_start(seen.at) == week_start(cx.now.utc)).then_some(&seen.entries)
}

impl Screen for Ranking {
    fn update(&mut self, input: &Input, cx: &mut Context) -> Option<Go> {
        match input {
            Input::Ranking(input) => self.change_runs(input, cx)?,
            Input::Undo => {
                let ((index, run), refused) = (self.forgotten.pop()?, &mut cx.store.ranking.refused);
                refused.insert(index.min(refused.len()), run);
            }
            Input::SyncNow => {
                if cx.store.ranking.refused.iter().any(Refused::is_blocked) {
                    cx.store.ranking.resend_blocked();
                }
                cx.sync.ask_for_round();
            }
            _ => {}
        }
        None
    }

    fn view(&self, cx: &Context) -> ScreenView {
        let (ledger, has_server) = (&cx.store.ranking, cx.server().is_some());
        let site = |game| ledger.site.get(&game).filter(|_| has_server);
        let table = |game| RankingTable {
            game,
            device: ledger.device_top(game),
            site: site(game).map(|seen| seen.entries.clone()),
            seen_at: site(game).map(|seen| seen.at.to_rfc3339_opts(SecondsFormat::Secs, true)),
            week: week(game, cx).map(<[Entry]>::to_vec),
        };
        let refused = ledger.refused.iter().filter_map(|refused| {
            Some(RefusedView {
                game: refused.run.game.parse().ok()?,
                name: refused.run.player.name.clone(),
                points: refused.points,
                error: refused.reason.error.clone(),
                message: refused.reason.message.clone(),
                can_rename: refused.can_be_renamed_by(cx.store.playing.id),
            })
        });
        let kept_back = own_kept_back(cx).filter_map(|KeptBack { run, points }| {
            Some(KeptBackView {
                game: run.game.parse().ok()?,
                name: run.player.name.clone(),
                points: *points,
            })
        });
        let last = |last: &LastRun| LastRunView {
            game: last.game,
            points: last.points,
            device_rank: ledger.device_rank(last),
            site_rank: last.site_rank.filter(|_| has_server),
            site_row: site(last.game).and_then(|seen| last.row_in(&seen.entries)),
            week_rank: week(last.game, cx).and_then(|entries| last.row_in(entries)),
            state: ledger.state_of(last),
        };
        ScreenView::Ranking(RankingView {
            tables: GameId::all().map(table).collect(),
            has_server,
            waiting: count(ledger.outbox.len()),
            refused: refused.collect(),
            link: cx.sync.link(),
            last: cx.store.playing.standings.last_run.as_ref().map(last),
            kept_back: kept_back.collect(),
            can_undo: !self.forgotten.is_empty(),
        })
    }
}
