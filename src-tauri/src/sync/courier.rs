//! The work with one server: rounds of sending and fetching, and the waits between them.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use pino_engine::game::GameId;
use pino_engine::ranking::{Address, Failure, Submission};
use pino_engine::session::News;
use pino_engine::view::Link;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep_until};
use uuid::Uuid;

use super::backoff::Backoff;
use super::client::{Client, Setback};
use crate::host::Host;

pub(super) struct Courier<'a> {
    host: &'a Weak<Host>,
    server: &'a Address,
    backoff: Backoff,
    /// How often each waiting run has failed in a way that may be its own.
    failures: HashMap<Uuid, u32>,
    /// A run has arrived since the TOP 5 was last fetched.
    top_is_behind: bool,
}

impl<'a> Courier<'a> {
    pub fn new(host: &'a Weak<Host>, server: &'a Address) -> Self {
        Self { host, server, backoff: Backoff::default(), failures: HashMap::new(), top_is_behind: false }
    }

    /// Makes a round whenever it is `asked` to, and retries by itself while there is work left.
    pub async fn serve(mut self, asked: &Notify) {
        let mut client = None;
        asked.notified().await;
        self.show(Link::Busy);
        loop {
            client = client.or_else(|| Client::new(self.server.clone()).ok());
            let outcome = match &client {
                Some(client) => self.round(client).await,
                None => Err(Failure::Unreachable.into()),
            };
            match outcome {
                Ok(()) => {
                    self.backoff.reset();
                    self.show(Link::Online);
                    asked.notified().await;
                    self.show(Link::Busy);
                }
                Err(setback) => self.wait_out(setback, asked).await,
            }
        }
    }

    async fn round(&mut self, client: &Client) -> Result<(), Setback> {
        let sent = self.send_outbox(client).await;
        match sent {
            Ok(()) => self.fetch_tops(client).await,
            // A run that is stuck must not keep the TOP 5 from showing.
            Err(Setback {
                cause: Failure::NotRanking | Failure::Unavailable,
                may_be_particular: true,
                ..
            }) => {
                let fetched = self.fetch_tops(client).await;
                if fetched.is_err_and(|setback| setback.retry_after.is_some()) { fetched } else { sent }
            }
            Err(_) => sent,
        }
    }

    /// Oldest first, but runs that have failed go last, so that they hold up no other.
    async fn send_outbox(&mut self, client: &Client) -> Result<(), Setback> {
        let mut runs = self.outbox();
        runs.sort_by_key(|run| self.failures.get(&run.id));
        for run in runs {
            let news = client.submit(&run).await.inspect_err(|setback| {
                if setback.may_be_particular {
                    *self.failures.entry(run.id).or_default() += 1;
                }
            })?;
            self.top_is_behind |= matches!(news, News::Delivered { .. });
            self.failures.remove(&run.id);
            self.backoff.reset();
            self.tell(news);
        }
        Ok(())
    }

    async fn fetch_tops(&mut self, client: &Client) -> Result<(), Setback> {
        for game in GameId::all() {
            self.tell(News::Top { game, top: client.top(game).await? });
        }
        self.top_is_behind = false;
        Ok(())
    }

    /// Returns when the next round is due. Being asked cuts the backoff short, but not the server's
    /// own wait. Only a round that was asked for shows as busy, so retries do not make the screen flicker.
    async fn wait_out(&mut self, setback: Setback, asked: &Notify) {
        let failed = Link::Failed { cause: setback.cause };
        self.show(failed);
        let not_before = Instant::now() + setback.retry_after.unwrap_or_default();
        let has_work = self.top_is_behind || !self.outbox().is_empty();
        let mut due = has_work.then(|| not_before + self.backoff.next_delay());
        loop {
            tokio::select! {
                () = sleep_until(due.unwrap_or(not_before)), if due.is_some() => return,
                () = asked.notified() => {
                    if Instant::now() >= not_before {
                        // The network may just have come back, and be slow to settle.
                        self.backoff.reset();
                        return self.show(Link::Busy);
                    }
                    due = Some(not_before);
                    self.show(failed);
                }
            }
        }
    }

    fn outbox(&self) -> Vec<Arc<Submission>> {
        self.host.upgrade().map(|host| host.read(|session| session.outbox().to_vec())).unwrap_or_default()
    }

    fn show(&self, link: Link) {
        self.tell(News::Link(link));
    }

    fn tell(&self, news: News) {
        if let Some(host) = self.host.upgrade() {
            host.push(|session, now| session.hear(self.server, news, now));
        }
    }
}
