//! From a request's body to what it holds, within bounds on size, time and memory.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::{Body, HttpBody, to_bytes};
use encoding_rs::UTF_8;
use http_body_util::BodyExt;
use pino_engine::protocol::{ErrorCode, MAX_SUBMISSION_BYTES};
use serde::de::{DeserializeOwned, IgnoredAny};
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout_at};

use super::refusal::Refusal;

/// A run with no mistake is under 3 KiB.
const LARGE_BYTES: usize = 32 << 10;
/// A body earns a second for each so many bytes that arrive, so a long run passes on a slow link.
const SLOWEST_BYTES_PER_SECOND: usize = 16 << 10;

pub struct Intake {
    timeout: Duration,
    /// Long replays take turns, so that they never have more than one core.
    long_replay: Arc<Mutex<()>>,
}

impl Intake {
    pub fn new(timeout: Duration) -> Self {
        Self { timeout, long_replay: Arc::default() }
    }

    /// The time that the largest body may take.
    pub fn longest_wait(timeout: Duration) -> Duration {
        timeout + earned(MAX_SUBMISSION_BYTES)
    }

    /// Takes a body of JSON that `read` has let in, and hands it to `judge`, which may replay moves.
    /// JSON of another shape is refused as `misfit`.
    pub async fn receive_json<Sent: DeserializeOwned, Judged: Send + 'static>(
        &self,
        body: Body,
        misfit: ErrorCode,
        judge: impl FnOnce(Sent) -> Result<Judged, Refusal> + Send + 'static,
    ) -> Result<Judged, Refusal> {
        self.receive(body, move |bytes| judge(parse_json(bytes, misfit)?)).await
    }

    pub async fn receive<Judged: Send + 'static>(
        &self,
        body: Body,
        judge: impl FnOnce(&[u8]) -> Result<Judged, Refusal> + Send + 'static,
    ) -> Result<Judged, Refusal> {
        let bytes = to_bytes(body, MAX_SUBMISSION_BYTES).await.map_err(|_| too_large())?;
        if bytes.len() <= LARGE_BYTES {
            return judge(&bytes);
        }
        // A long replay would hold up the other requests of its thread.
        let turn = Arc::clone(&self.long_replay).lock_owned().await;
        let replay = tokio::task::spawn_blocking(move || {
            let _held = turn;
            judge(&bytes)
        });
        replay.await.map_err(|_| Refusal::internal())?
    }

    /// A large body waits for `room`, which is to be held as long as its bytes.
    pub(super) async fn read<Room>(
        &self,
        mut body: Body,
        room: impl Future<Output = Result<Room, Refusal>>,
    ) -> Result<(Vec<u8>, Option<Room>), Refusal> {
        if body.size_hint().lower() > MAX_SUBMISSION_BYTES as u64 {
            return Err(too_large());
        }
        let start = Instant::now();
        let (mut bytes, mut room, mut finding_room) = (Vec::new(), None, pin!(room));
        loop {
            let deadline = start + self.timeout + earned(bytes.len());
            let Some(frame) = timeout_at(deadline, body.frame()).await.map_err(|_| Refusal::too_slow())?
            else {
                return Ok((bytes, room));
            };
            let data = frame.map_err(|_| Refusal::new(ErrorCode::CutShort, "the body was cut short"))?;
            let data = data.into_data().unwrap_or_default();
            let length = bytes.len() + data.len();
            if length > MAX_SUBMISSION_BYTES {
                return Err(too_large());
            }
            if length > LARGE_BYTES && room.is_none() {
                room = Some(finding_room.as_mut().await?);
            }
            bytes.extend_from_slice(&data);
        }
    }
}

fn too_large() -> Refusal {
    Refusal::new(ErrorCode::TooLarge, format!("the body is larger than {MAX_SUBMISSION_BYTES} bytes"))
}

fn earned(bytes: usize) -> Duration {
    Duration::from_secs((bytes / SLOWEST_BYTES_PER_SECOND) as u64)
}

fn parse_json<T: DeserializeOwned>(bytes: &[u8], misfit: ErrorCode) -> Result<T, Refusal> {
    match UTF_8.decode_with_bom_removal(bytes) {
        (_, true) => Err(Refusal::new(ErrorCode::NotJson, "the body is not UTF-8")),
        (text, false) => Json::from_bytes(text.as_bytes()).map(|Json(sent)| sent).map_err(|fault| {
            // The app sends a damaged body again, and a wrong field can come before the damage.
            let is_json = serde_json::from_str::<IgnoredAny>(&text).is_ok();
            Refusal::new(if is_json { misfit } else { ErrorCode::NotJson }, fault.body_text())
        }),
    }
}
