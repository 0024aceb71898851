//! The analysis board, which keeps no state here.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::routing::{MethodRouter, post};
use axum::{Extension, Json, Router};
use guarini_play::analysis::{self, Attempt, Node};

use super::body::Body;
use super::client::Client;
use super::pool::Pool;
use crate::failure::Result;
use crate::limits::ANALYSIS_WORKERS;
use crate::worker::{Task, WorkerCommand};

/// Its pool is its own, so that opening a game never waits behind searches.
pub(super) fn routes(worker: &WorkerCommand, warn: fn(&str)) -> Router {
    Router::new()
        .route("/api/analysis/move", post(attempt))
        .route("/api/analysis/read", aside(Task::ReadAnalysis))
        .route("/api/analysis/write", aside(Task::WriteAnalysis))
        .with_state(Pool::start(ANALYSIS_WORKERS, worker, warn))
}

/// This is no more work than a move in a game.
async fn attempt(Body(attempt): Body<Attempt>) -> Result<Json<Node>> {
    Ok(Json(analysis::attempt(&attempt)?))
}

/// A whole tree is a worker's job.
fn aside(task: Task) -> MethodRouter<Arc<Pool>> {
    post(
        move |pool: State<Arc<Pool>>, client: Extension<Client>, request: Request| async move {
            pool.ask(task, client.0, request).await
        },
    )
}
