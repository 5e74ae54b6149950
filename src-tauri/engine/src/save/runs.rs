//! A ranked run's way from its player to the ledger, and the server's word back.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use uuid::Uuid;

use super::formats::format2::{KeptBack, Row};
use super::formats::shapes::SeenTop;
use super::store::Store;
use crate::games::GameId;
use crate::play::RunScore;
use crate::player::{LastRun, Pending};
use crate::protocol::{Nickname, Receipt, Submission, Submitter, Top};

impl Store {
    /// Puts the latest finished run in the device's TOP 5 and, with `share`, in the outbox.
    pub fn name_run(&mut self, name: &Nickname, share: bool, at: DateTime<Utc>) -> Option<()> {
        let Pending { id, run } = self.playing.profile.name_run(name.clone())?;
        let (player, game, RunScore { points, stars, ms }) = (self.playing.id, run.game(), run.score());
        self.playing.standings.last_run = Some(LastRun {
            id,
            game,
            name: name.to_string(),
            points,
            ms: Some(ms),
            site_rank: None,
            was_sent: false,
        });
        self.ranking.place(game, Row { run: id, player, name: name.clone(), points, stars, ms, at });
        let (player, phases) = (Submitter { id: player, name: name.to_string() }, run.records().to_vec());
        let run = Arc::new(Submission { id, game: game.to_string(), player, phases, device: None });
        if share {
            self.ranking.outbox.push(run)
        } else {
            self.ranking.kept_back.push(KeptBack { run, points })
        }
        Some(())
    }

    /// Sends a refused run again, under another nickname.
    pub fn resend_as(&mut self, index: usize, name: &Nickname) {
        let mut run = self.ranking.refused.remove(index).run;
        Arc::make_mut(&mut run).player.name = name.to_string();
        self.revise_last_runs(|last| last.id == run.id, |last| last.name = name.to_string());
        self.ranking.outbox.push(run);
    }

    pub fn delivered(&mut self, id: Uuid, receipt: Receipt) {
        self.ranking.outbox.retain(|run| run.id != id);
        self.revise_last_runs(
            |last| last.id == id,
            |last| (last.was_sent, last.site_rank) = (true, receipt.rank),
        );
    }

    pub fn set_site_top(&mut self, game: GameId, Top { entries }: Top, at: DateTime<Utc>) {
        self.revise_last_runs(|last| last.game == game, |last| last.site_rank = last.row_in(&entries));
        self.ranking.site.insert(game, SeenTop { entries, at });
    }

    /// With `None`, the server knows no weeks.
    pub fn set_week_top(&mut self, game: GameId, top: Option<Top>, at: DateTime<Utc>) {
        self.ranking.week.remove(&game);
        self.ranking.week.extend(top.map(|Top { entries }| (game, SeenTop { entries, at })));
    }

    /// Forgets what the old server said, its refusals too: the new one may take those runs.
    pub fn change_server(&mut self) {
        let ledger = &mut *self.ranking;
        ledger.outbox.extend(ledger.refused.drain(..).map(|refused| refused.run));
        (ledger.site, ledger.week, ledger.server_has_game) = Default::default();
        self.revise_last_runs(|_| true, |last| last.site_rank = None);
    }

    fn revise_last_runs(&mut self, is_meant: impl Fn(&LastRun) -> bool, change: impl Fn(&mut LastRun)) {
        for player in
            self.players_mut().filter(|player| player.standings.last_run.as_ref().is_some_and(&is_meant))
        {
            player.standings.revise(|standings| standings.last_run.as_mut().map(&change));
        }
    }
}
