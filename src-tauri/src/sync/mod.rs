//! Sends the outbox and fetches the TOP 5, in a task of its own: play never waits for it.

mod answers;
mod backoff;
mod client;
mod courier;

use std::sync::{Arc, Weak};

use pino_engine::ranking::Address;
use tokio::sync::Notify;

use self::courier::Courier;
use crate::host::Host;

/// Runs until the host is gone. It makes a round at the start and at each wake-up.
pub async fn run(host: Weak<Host>, wake: Arc<Notify>) {
    while let Some(server) = server_of(&host) {
        let Some(server) = server else {
            wake.notified().await;
            continue;
        };
        let again = Notify::new();
        let courier = Courier::new(&host, &server);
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
