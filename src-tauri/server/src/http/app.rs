//! What every route is handed.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::time::Duration;

use axum::Extension;
use axum::extract::{FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::Response;
use governor::Quota;
use pino_engine::protocol::ErrorCode;
use sqlx::AnyConnection;

use super::body::Intake;
use super::clients::{Allowance, Clients, Visitor};
use super::options::ServeOptions;
use super::refusal::Refusal;
use super::stack::Peer;
use super::turns::Turns;
use crate::db::{Db, DbError, DbResult, now, refuse, settings, sql};
use crate::secret::random;

/// How long a request waits for the database before it is a 503.
pub const DATABASE_PATIENCE: Duration = Duration::from_secs(5);
/// What a class or a report takes, with its indexes.
pub const ROW_BYTES: u32 = 400;
const DAY: Duration = Duration::from_secs(24 * 3600);
const DAYS_AT_ONCE: u32 = 10;
/// More than storing a run writes to the log.
const PROOF_BYTES: usize = 128 << 10;
const PROOF_HOLDS_MICROS: i64 = 1_000_000;

pub type Routes = axum::Router<Arc<App>>;

pub struct App {
    pub db: Db,
    pub clients: Clients,
    pub intake: Intake,
    pub options: ServeOptions,
    turns: Turns,
    /// In bytes.
    storage: Allowance,
    /// When the database last proved that it can store.
    proved_at: AtomicI64,
}

impl App {
    pub fn new(db: Db, options: ServeOptions) -> Self {
        let daily = options.daily_limit << 10;
        let quota = Quota::with_period(DAY / daily).zip(NonZeroU32::new(daily * DAYS_AT_ONCE));
        let (quota, at_once) = quota.expect("the flag has a range");
        Self {
            db,
            clients: Clients::new(&options),
            intake: Intake::new(Duration::from_secs(options.client_timeout)),
            turns: Turns::new(options.max_connections as usize),
            storage: Allowance::new(quota.allow_burst(at_once)),
            proved_at: AtomicI64::default(),
            options,
        }
    }

    /// Makes a change that adds about so many bytes. All that a visitor adds to the database comes this way.
    pub async fn store<T>(
        &self,
        visitor: Visitor,
        bytes: u32,
        change: impl AsyncFnOnce(&mut AnyConnection) -> DbResult<T>,
    ) -> Result<T, Refusal> {
        // Spent last, so that what is refused, and tried again all day, costs nothing.
        let mut spent = Ok(());
        let change_and_spend = async |db: &mut AnyConnection| {
            let outcome = change(db).await?;
            spent = self.storage.spend(visitor, bytes);
            if spent.is_ok() { Ok(outcome) } else { refuse(ErrorCode::RateLimited, "") }
        };
        let stored = ask(self.db.write_within(self.options.size_limit, change_and_spend)).await;
        if stored.as_ref().is_err_and(|refusal| refusal.code == ErrorCode::Unavailable) {
            self.proved_at.store(0, Relaxed);
        }
        spent.and(stored)
    }

    /// Whether the database can be read, and could take a run. Only a write tells a full disk.
    pub async fn check_health(&self) -> DbResult<()> {
        self.db.rows::<()>(sql!("SELECT id FROM removed LIMIT 1")).await?;
        if !(0..PROOF_HOLDS_MICROS).contains(&(now() - self.proved_at.load(Relaxed))) {
            let proof = self.db.write_within(self.options.size_limit, async |db| {
                let name = format!("proof-{}", random()?);
                settings::write(db, &name, Some(&" ".repeat(PROOF_BYTES))).await?;
                settings::write(db, &name, None).await
            });
            proof.await?;
            self.proved_at.store(now(), Relaxed);
        }
        Ok(())
    }
}

impl FromRequestParts<Arc<App>> for Visitor {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        let &Peer(peer) = request.extensions.get().ok_or_else(Refusal::internal)?;
        Ok(app.clients.visitor(peer, &request.headers))
    }
}

/// Middleware for the routes that use the database.
pub async fn take_turn(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    app.turns.answer(&app.intake, visitor, request, next).await
}

/// A layer that gives its routes one allowance, which `WithinLimit` spends.
pub fn allowance(quota: Quota) -> Extension<Arc<Allowance>> {
    Extension(Arc::new(Allowance::new(quota)))
}

/// Stands among a route's arguments, and refuses the request if its address has asked too often.
pub struct WithinLimit(pub Visitor);

impl FromRequestParts<Arc<App>> for WithinLimit {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        let visitor = Visitor::from_request_parts(request, app).await?;
        let allowance: &Arc<Allowance> = request.extensions.get().ok_or_else(Refusal::internal)?;
        allowance.spend(visitor, 1).map(|()| Self(visitor))
    }
}

/// Waits for the database, for as long as a visitor should.
pub async fn ask<T>(question: impl Future<Output = DbResult<T>>) -> Result<T, Refusal> {
    Ok(tokio::time::timeout(DATABASE_PATIENCE, question).await.unwrap_or(Err(DbError::Timeout))?)
}
