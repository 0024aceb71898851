//! `POST /api/COMMAND`: any question that the library of answers knows, within the server's limits.

use std::sync::Arc;
use std::thread;

use axum::extract::{Path, Query, Request, State};
use axum::http::{Method, StatusCode};
use axum::response::Response;
use axum::routing::any;
use axum::{Extension, Router};
use guarini_answers::is_question;
use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer};

use super::client::Client;
use super::pool::Pool;
use crate::failure::{Failure, Result};
use crate::worker::{Extra, Task, WorkerCommand};

pub(super) fn routes(worker: &WorkerCommand, warn: fn(&str)) -> Router {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    Router::new()
        .route("/api/{command}", any(answer))
        .with_state(Pool::start(cores.clamp(2, 4), worker, warn))
}

/// The query `?with=text,svg`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Extras {
    #[serde(default, deserialize_with = "between_commas")]
    with: Option<Vec<Extra>>,
}

fn between_commas<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Vec<Extra>>, D::Error> {
    let text = String::deserialize(from)?;
    let extra = |word: &str| Extra::deserialize(word.into_deserializer());
    Some(text.split_terminator(',').map(extra).collect()).transpose()
}

async fn answer(
    State(pool): State<Arc<Pool>>,
    Path(name): Path<String>,
    Query(Extras { with }): Query<Extras>,
    Extension(client): Extension<Client>,
    request: Request,
) -> Result<Response> {
    if !is_question(&name) {
        return Err(Failure::missing());
    } else if request.method() != Method::POST {
        let words = "a question is asked with POST";
        return Err(Failure::new(StatusCode::METHOD_NOT_ALLOWED, words));
    }
    let task = Task::Question { name, with };
    pool.ask(task, client, request).await
}
