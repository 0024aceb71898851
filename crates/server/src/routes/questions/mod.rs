//! `POST /api/COMMAND`: any question that the library of answers knows, within the server's limits.

mod transcript;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use axum::extract::{FromRequest, Path, Query, Request, State};
use axum::http::{Method, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::any;
use axum::{Extension, Router};
use guarini_answers::{Control, ErrorKind, ask, is_question, read_question};
use tokio::time::timeout;

use self::transcript::{Extras, Transcript, spell};
use super::body::{Raw, parse};
use super::client::Client;
use super::pool::Pool;
use crate::failure::{Failure, Result};
use crate::limits::QUESTION_BYTES;

/// Work stops itself at its time limit. Should it be late, the reply goes out at this multiple.
const OVERRUN: f64 = 1.5;

pub(super) fn routes() -> Router {
    Router::new()
        .route("/api/{command}", any(answer))
        .with_state(Pool::new())
}

/// Calls the work off when the request's handler ends, or is dropped because its client has gone.
#[derive(Default)]
struct Interest {
    is_lost: Arc<AtomicBool>,
}

impl Drop for Interest {
    fn drop(&mut self) {
        self.is_lost.store(true, Relaxed);
    }
}

async fn answer(
    State(pool): State<Pool>,
    Path(command): Path<String>,
    Query(extras): Query<Extras>,
    Extension(client): Extension<Client>,
    request: Request,
) -> Result<Response> {
    if !is_question(&command) {
        return Err(Failure::missing());
    } else if request.method() != Method::POST {
        let words = "a question is asked with POST";
        return Err(Failure::new(StatusCode::METHOD_NOT_ALLOWED, words));
    }
    let (limits, berth) = (client.limits(), pool.reserve(client)?);
    let Raw(body) = Raw::<QUESTION_BYTES>::from_request(request, &()).await?;

    let (interest, transcript) = (Interest::default(), Arc::new(Transcript::new(extras)));
    let (cancel, written) = (Arc::clone(&interest.is_lost), Arc::clone(&transcript));
    let bounds = Control::new()
        .with_max_time(Some(limits.question_time))
        .with_max_memory(limits.question_memory);
    let work = move || {
        let control = bounds.with_cancel(&cancel).timed();
        Ok(read_question(&command, parse(&body)?).and_then(|question| {
            written.suggest(question.command_line());
            ask(&*question, &control, &mut |part| {
                control.poll()?;
                written.add(part)
            })
        }))
    };
    let working = berth.start(work).await?;
    let clock = bounds.timed();
    let outcome = match timeout(limits.question_time.mul_f64(OVERRUN), working).await {
        Ok(outcome) => outcome?,
        Err(_) => Err(clock.report(1.0).expect_err("the limit has passed").into()),
    };
    drop(interest);

    Ok(match outcome {
        Ok(()) => berth.reply("application/x-ndjson", transcript.lines()),
        Err(error) => {
            let is_too_large = error.kind == ErrorKind::Limit;
            let failure = Failure::worded(error, spell);
            let body = transcript.refusal(&failure, is_too_large);
            (failure.status, berth.reply("application/json", body)).into_response()
        }
    })
}
