//! Naming a run, the ranking and settings screens, and what the server's answers change.

use std::sync::Arc;

use uuid::Uuid;

use super::menus::run_view;
use super::{Effects, Moment, Saving, Session, Stage};
use crate::count;
use crate::game::GameId;
use crate::input::{Input, Page};
use crate::ranking::{
    Address, AddressError, MAX_GRAPHEMES, NicknameError, Receipt, Rejection, Submission, Top,
};
use crate::run::max_points;
use crate::view::{
    FinishView, LastRunView, Link, Notice, NoticeCode, RankingTable, RankingView, RefusedView, SettingsView,
};

/// What came of talking to the ranking server.
#[derive(Debug, Clone)]
pub enum News {
    Link(Link),
    Delivered {
        id: Uuid,
        receipt: Receipt,
    },
    /// Refused for good.
    Refused {
        id: Uuid,
        reason: Rejection,
    },
    Top {
        game: GameId,
        top: Top,
    },
}

impl Session {
    /// With `None`, no request is to be made at all.
    pub fn server(&self) -> Option<&Address> {
        self.save.settings.server.as_ref().or(self.environment.server.as_ref())
    }

    /// The runs to send, oldest first.
    pub fn outbox(&self) -> &[Arc<Submission>] {
        &self.save.ranking.outbox
    }

    /// Takes news from `server`, unless the player has since chosen another.
    pub fn hear(&mut self, server: &Address, news: News, now: Moment) -> Effects {
        if self.server() != Some(server) {
            return Effects::default();
        }
        self.change(now, |session| {
            let ledger = &mut session.save.ranking;
            match news {
                News::Link(link) => return session.link = link,
                News::Delivered { id, receipt } => ledger.delivered(id, receipt),
                News::Refused { id, reason } => ledger.refuse(id, &reason),
                News::Top { game, top } => ledger.saw(game, top, now.utc),
            }
            session.keep(Saving::Soon);
        })
    }

    pub(super) fn request_sync(&mut self) {
        self.effects.sync = self.server().is_some();
        self.link = if self.effects.sync { Link::Busy } else { Link::Idle };
    }

    pub(super) fn on_ranking(&mut self, input: Input) {
        match (&self.stage, input) {
            (Stage::Finish, Input::Submit { name, share }) => match name.parse() {
                Ok(name) => {
                    self.save.ranking.name_run(self.save.device, name, share, self.now.utc);
                    self.keep(Saving::Now);
                    self.open(Page::Ranking);
                }
                Err(error) => self.refuse(name_notice(error)),
            },
            (Stage::Ranking, Input::ForgetRefused { index })
                if (index as usize) < self.save.ranking.refused.len() =>
            {
                self.save.ranking.refused.remove(index as usize);
                self.keep(Saving::Soon);
            }
            (Stage::Settings, Input::SetServer { address }) => self.set_server(address.trim()),
            (_, Input::SyncNow) => self.request_sync(),
            _ => {}
        }
    }

    fn set_server(&mut self, typed: &str) {
        let address = match (!typed.is_empty()).then(|| typed.parse()).transpose() {
            Ok(address) => address,
            Err(AddressError::Malformed) => return self.refuse(NoticeCode::AddressMalformed),
            Err(AddressError::Scheme) => return self.refuse(NoticeCode::AddressScheme),
            Err(AddressError::Credentials) => return self.refuse(NoticeCode::AddressCredentials),
        };
        let before = self.server().cloned();
        self.settle(|settings| settings.server = address);
        if self.server() != before.as_ref() {
            self.save.ranking.change_server();
        }
        self.request_sync();
    }

    pub(super) fn finish_view(&self) -> Option<FinishView> {
        let ledger = &self.save.ranking;
        let run = &ledger.pending.last()?.run;
        Some(FinishView {
            run: run_view(run),
            max_points: max_points(run.game()),
            total_stars: run.score().stars,
            ms: u32::try_from(run.score().ms).unwrap_or(u32::MAX),
            nickname: ledger.nickname.as_ref().map(ToString::to_string).unwrap_or_default(),
            share: !ledger.opted_out,
            has_server: self.server().is_some(),
            notice: self.notice,
        })
    }

    pub(super) fn ranking_view(&self) -> RankingView {
        let ledger = &self.save.ranking;
        let table = |game| {
            let seen = ledger.site.get(&game).filter(|_| self.server().is_some());
            RankingTable {
                game,
                device: ledger.device_top(game),
                site: seen.map(|seen| seen.entries.clone()),
                seen_at: seen.map(|seen| seen.at.to_rfc3339_opts(chrono::SecondsFormat::Secs, true)),
            }
        };
        let refused = ledger.refused.iter().filter_map(|refused| {
            Some(RefusedView {
                game: refused.run.game.parse().ok()?,
                name: refused.run.player.name.clone(),
                points: refused.points,
                error: refused.reason.error.clone(),
                message: refused.reason.message.clone(),
            })
        });
        RankingView {
            tables: GameId::all().map(table).collect(),
            has_server: self.server().is_some(),
            waiting: count(ledger.outbox.len()),
            refused: refused.collect(),
            link: self.link,
            last: ledger.last.as_ref().map(|last| LastRunView {
                game: last.game,
                points: last.points,
                device_rank: last.device_rank,
                site_rank: last.site_rank,
            }),
        }
    }

    pub(super) fn settings_view(&self) -> SettingsView {
        let settings = &self.save.settings;
        SettingsView {
            language: settings.language,
            server: settings.server.as_ref().map(ToString::to_string).unwrap_or_default(),
            default_server: self.environment.server.as_ref().map(ToString::to_string),
            link: self.link,
            waiting: count(self.outbox().len()),
            notice: self.notice,
            version: env!("CARGO_PKG_VERSION"),
        }
    }
}

pub(super) fn name_notice(error: NicknameError) -> Notice {
    match error {
        NicknameError::Empty => NoticeCode::NameEmpty.into(),
        NicknameError::TooLong => NoticeCode::NameTooLong.with(MAX_GRAPHEMES),
        NicknameError::Control(_) => NoticeCode::NameControl.into(),
        NicknameError::Direction(_) => NoticeCode::NameDirection.into(),
    }
}
