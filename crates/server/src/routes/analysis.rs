//! The analysis board, which keeps no state here.

use axum::extract::{FromRequest, Request, State};
use axum::response::Response;
use axum::routing::{MethodRouter, post};
use axum::{Extension, Json, Router};
use guarini_play::analysis::{self, Attempt, Node};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::body::{Body, Raw, parse};
use super::client::Client;
use super::pool::Pool;
use crate::failure::{Failure, Result};
use crate::limits::QUESTION_BYTES;

/// Its pool is its own, so that opening a game never waits behind searches.
pub(super) fn routes() -> Router {
    Router::new()
        .route("/api/analysis/move", post(attempt))
        .route("/api/analysis/read", aside(analysis::read))
        .route("/api/analysis/write", aside(analysis::write))
        .with_state(Pool::new())
}

async fn attempt(Body(attempt): Body<Attempt>) -> Result<Json<Node>> {
    Ok(Json(analysis::attempt(&attempt)?))
}

/// A large tree takes long enough to be kept off the games' threads.
fn aside<Q: DeserializeOwned + 'static, A: Serialize + 'static>(
    work: fn(&Q) -> guarini_answers::Result<A>,
) -> MethodRouter<Pool> {
    post(
        move |State(pool): State<Pool>, Extension(client): Extension<Client>, request: Request| async move {
            let berth = pool.reserve(client)?;
            let Raw(body) = Raw::<QUESTION_BYTES>::from_request(request, &()).await?;
            let job = move || serde_json::to_vec(&work(&parse(&body)?)?).map_err(Failure::internal);
            let json = berth.start(job).await?.await?;
            Result::<Response>::Ok(berth.reply("application/json", json))
        },
    )
}
