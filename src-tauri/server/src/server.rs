//! The features put together: one database, and one router.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::middleware::from_fn_with_state;
use axum::routing::{any, get};
use pino_engine::protocol::{ErrorCode, GAME_PATH};
use sqlx::AnyConnection;
use tracing::error;

use crate::db::{Db, DbError, DbResult, IfMissing, Location};
use crate::http::{self, App, Refusal, ServeOptions};
use crate::{classes, moderation, ranking, site};

const MINUTE: Duration = Duration::from_secs(60);
const SWEEP_EVERY_MINUTES: u32 = 60;

/// Opens the database, and brings it to the current format.
pub(crate) async fn open_database(location: &Location, if_missing: IfMissing) -> DbResult<Db> {
    let upgrade = async |db: &mut AnyConnection| {
        classes::upgrade(db).await?;
        ranking::apply_rules(db).await
    };
    let opened = Db::open(location.clone(), if_missing, upgrade).await;
    opened.map_err(|cause| DbError::Open { location: location.to_string(), cause: Box::new(cause) })
}

#[derive(Clone)]
pub struct Server(Arc<App>);

impl Server {
    pub async fn open(location: Location, options: ServeOptions) -> DbResult<Self> {
        if options.game.as_ref().is_some_and(|folder| location.is_within(folder)) {
            return Err(DbError::Public(location.to_string()));
        }
        let db = location.with_reserve(open_database(&location, IfMissing::Create)).await?;
        Ok(Self(Arc::new(App::new(db, options))))
    }

    /// Answers any request that has a [`Peer`](crate::Peer) among its extensions.
    pub fn router(&self) -> Router {
        let options = &self.0.options;
        let mut public = ranking::api_routes(options)
            .route("/api", any(async || Refusal::no_such_route()))
            .route("/api/{*rest}", any(async || Refusal::no_such_route()));
        let mut own =
            ranking::page_routes().merge(moderation::routes()).route(site::PRIVACY_PATH, get(site::privacy));
        if !options.no_classes {
            public = public.merge(classes::pupil_routes());
            own = own.merge(classes::teacher_routes());
            if options.game.is_none() {
                own = own.route(GAME_PATH, get(classes::no_game));
            }
        }

        let in_turn = from_fn_with_state(Arc::clone(&self.0), http::take_turn);
        (public, own) = (public.route_layer(in_turn.clone()), own.route_layer(in_turn));
        if options.game.is_some() {
            own = own.merge(site::game_routes());
        }

        let wrong_method =
            async || Refusal::new(ErrorCode::MethodNotAllowed, "this route does not take that method");
        let routes = own
            .method_not_allowed_fallback(wrong_method)
            .merge(public.method_not_allowed_fallback(wrong_method).layer(http::any_origin()))
            .fallback(site::not_found);
        http::stack(routes.with_state(Arc::clone(&self.0)))
    }

    /// Serves until the process is asked to stop, then finishes the requests under way.
    pub(crate) async fn serve(&self, once_listening: impl FnOnce(SocketAddr)) -> io::Result<()> {
        let server = self.clone();
        let sweeping = async move {
            loop {
                server.sweep().await;
                for _ in 0..SWEEP_EVERY_MINUTES {
                    tokio::time::sleep(MINUTE).await;
                    // The sweep tells of a failure that lasts.
                    let _ = server.0.db.empty_log().await;
                }
            }
        };
        // Not before, since the log's first line has to name the address.
        let once_listening = |address| {
            tokio::spawn(sweeping);
            once_listening(address);
        };
        http::serve(&self.0, self.router(), once_listening).await
    }

    /// Deletes what has expired, and clears the file of all that was deleted. It does so with classes
    /// turned off too, so that what they left is not kept for ever.
    pub async fn sweep(&self) {
        if let Err(cause) = classes::delete_unused(&self.0.db).await {
            error!(%cause, "cannot delete unused classes");
        }
        // Not at each teacher's request: anyone can make a class, and could keep the database busy.
        if let Err(cause) = self.0.db.location.with_reserve(self.0.db.scrub()).await {
            error!(%cause, "cannot clear the database of what was deleted");
        }
    }

    pub async fn close(&self) {
        self.0.db.close().await;
    }
}
