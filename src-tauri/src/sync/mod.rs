//! Sends the outbox and fetches the TOP 5, in a task of its own: play never waits for it.

mod backoff;
mod client;

use std::sync::{Arc, Weak};

use pino_engine::game::GameId;
use pino_engine::ranking::{Address, Failure};
use pino_engine::session::News;
use pino_engine::view::Link;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep_until};

use self::backoff::Backoff;
use self::client::{Client, Setback};
use crate::host::Host;

/// Runs until the host is gone. It makes a round at the start and at each wake-up.
pub async fn run(host: Weak<Host>, wake: Arc<Notify>) {
    while let Some(server) = server_of(&host) {
        let Some(server) = server else {
            wake.notified().await;
            continue;
        };
        let again = Notify::new();
        let courier = Courier { host: &host, server: &server };
        // A new address ends the work with the old one at once, in mid-request too.
        let address_changes = async {
            while server_of(&host).flatten().as_ref() == Some(&server) {
                again.notify_one();
                wake.notified().await;
            }
        };
        tokio::select! {
            () = address_changes => {}
            () = courier.serve(&again) => {}
        }
    }
}

/// `None` once the host is gone.
fn server_of(host: &Weak<Host>) -> Option<Option<Address>> {
    Some(host.upgrade()?.read(|session| session.server().cloned()))
}

/// The work with one server.
struct Courier<'a> {
    host: &'a Weak<Host>,
    server: &'a Address,
}

impl Courier<'_> {
    async fn serve(&self, again: &Notify) {
        let mut client = None;
        let mut backoff = Backoff::default();
        again.notified().await;
        loop {
            self.tell(News::Link(Link::Busy));
            let Err(setback) = self.round(&mut client, &mut backoff).await else {
                backoff.reset();
                self.tell(News::Link(Link::Online));
                again.notified().await;
                continue;
            };
            let failed = News::Link(Link::Failed { cause: setback.cause });
            self.tell(failed.clone());
            let not_before = Instant::now() + setback.retry_after.unwrap_or_default();
            let retry_at = not_before.max(Instant::now() + backoff.next_delay());
            let has_runs =
                self.host.upgrade().is_some_and(|host| host.read(|session| !session.outbox().is_empty()));
            let mut asked = false;
            loop {
                tokio::select! {
                    () = sleep_until(if asked { not_before } else { retry_at }), if has_runs || asked => break,
                    () = again.notified() => {
                        asked = true;
                        if Instant::now() < not_before {
                            self.tell(failed.clone());
                        }
                    }
                }
            }
        }
    }

    async fn round(&self, client: &mut Option<Client>, backoff: &mut Backoff) -> Result<(), Setback> {
        let client = match client {
            Some(client) => client,
            None => client.insert(Client::new(self.server.clone()).map_err(|_| Failure::Unreachable)?),
        };
        let mut runs = self
            .host
            .upgrade()
            .map(|host| host.read(|session| session.outbox().to_vec()))
            .unwrap_or_default();
        // Each retry starts one run further on, so a run that always fails holds up no other.
        let first = backoff.failures() as usize % runs.len().max(1);
        runs.rotate_left(first);
        for run in runs {
            self.tell(client.submit(&run).await?);
            backoff.reset();
        }
        for game in GameId::all() {
            self.tell(News::Top { game, top: client.top(game).await? });
        }
        Ok(())
    }

    fn tell(&self, news: News) {
        if let Some(host) = self.host.upgrade() {
            host.push(|session, now| session.hear(self.server, news, now));
        }
    }
}
