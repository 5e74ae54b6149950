//! Connections, from accepting one to closing all of them.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};
use tower_layer::Layer;
use tracing::{debug, info, warn};

use super::app::{App, DATABASE_PATIENCE};
use super::body::Intake;
use super::refusal::Refusal;
use super::stack::Peer;

/// Also the limit on a request's head.
const BUFFER_BYTES: usize = 32 << 10;
/// A connection takes no new request after this, so a client that never reads cannot hold it.
const CONNECTION_LIFE: Duration = Duration::from_secs(60);
const LINGER: Duration = Duration::from_secs(2);
/// How many connections past the limit are told so at once. The rest are just closed.
const TURNED_AWAY_AT_ONCE: usize = 64;
const SHUTDOWN_GRACE: Duration = Duration::from_secs(10);

/// Serves until the process is asked to stop, then finishes the requests under way.
pub async fn serve(app: &App, router: Router, once_listening: impl FnOnce(SocketAddr)) -> io::Result<()> {
    let options = &app.options;
    let listener = TcpListener::bind(options.listen)
        .await
        .map_err(|cause| io::Error::other(format!("cannot listen on {}: {cause}", options.listen)))?;
    let mut stop_signal = pin!(stop_signal()?);
    let (address, database) = (listener.local_addr()?, &app.db.location);
    info!(%address, %database, version = env!("CARGO_PKG_VERSION"), "listening");
    once_listening(address);

    let client_timeout = Duration::from_secs(options.client_timeout);
    let turning_away = Arc::new(Semaphore::new(TURNED_AWAY_AT_ONCE));
    let (stop, _) = watch::channel(());
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop_signal => break,
        };
        let (mut stream, peer) = match accepted {
            Ok((stream, peer)) => (stream, peer.ip()),
            Err(error) => {
                // Out of file descriptors, most likely, until some connection ends.
                warn!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        if let Some(seat) = app.clients.seat(peer) {
            let (router, stopping) = (router.clone(), stop.subscribe());
            tokio::spawn(async move {
                converse(stream, peer, router, client_timeout, stopping).await;
                drop(seat);
            });
        } else if let Ok(turn) = Arc::clone(&turning_away).try_acquire_owned() {
            warn!("too many connections");
            tokio::spawn(async move {
                take_leave(&mut stream, Some(Refusal::busy())).await;
                drop(turn);
            });
        }
    }

    drop(listener);
    info!("stopping");
    stop.send_replace(());
    let unfinished = timeout(SHUTDOWN_GRACE, stop.closed()).await.map_or(stop.receiver_count(), |()| 0);
    info!(unfinished, "stopped");
    Ok(())
}

async fn converse(
    mut stream: TcpStream,
    peer: IpAddr,
    router: Router,
    client_timeout: Duration,
    mut stopping: watch::Receiver<()>,
) {
    let _ = stream.set_nodelay(true);
    let service = TowerToHyperService::new(Extension(Peer(peer)).layer(router));
    let mut connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(client_timeout)
        .max_buf_size(BUFFER_BYTES)
        // A run that arrived whole is stored, even if its sender has hung up.
        .half_close(true)
        .serve_connection(TokioIo::new(&mut stream), service);

    let ended = tokio::select! {
        outcome = &mut connection => Some(outcome),
        _ = timeout(CONNECTION_LIFE, stopping.changed()) => None,
    };
    let outcome = match ended {
        Some(outcome) => outcome,
        None => {
            Pin::new(&mut connection).graceful_shutdown();
            let last_request = Intake::longest_wait(client_timeout) + DATABASE_PATIENCE;
            let Ok(outcome) = timeout(last_request, &mut connection).await else { return };
            outcome
        }
    };
    let began_a_request = !connection.into_parts().read_buf.is_empty();
    let error = outcome.inspect_err(|error| debug!(%error, "connection failed")).err();
    let too_slow = began_a_request && error.is_some_and(|error| error.is_timeout());
    take_leave(&mut stream, too_slow.then(Refusal::too_slow)).await;
}

/// Closing a socket that has unread input resets it, and the client may then never see why it was
/// refused. So what it is still sending is read and dropped for a moment.
async fn take_leave(stream: &mut TcpStream, last_word: Option<Refusal>) {
    let parting = async {
        if let Some(refusal) = last_word {
            stream.write_all(refusal.to_raw_http().as_bytes()).await?;
        }
        stream.shutdown().await?;
        tokio::io::copy(stream, &mut tokio::io::sink()).await
    };
    let _ = timeout(LINGER, parting).await;
}

fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) =
        (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}
