//! A request's JSON.

use axum::body::{Bytes, to_bytes};
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::client::Client;
use crate::failure::{Failure, Result};
use crate::limits::BODY_BYTES;

/// A short JSON body, whatever its `Content-Type`.
#[derive(Debug)]
pub(crate) struct Body<T>(pub(crate) T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Body<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        parse(&read_body(request, BODY_BYTES).await?).map(Self)
    }
}

/// A body of at most `limit` bytes, yet to be parsed.
pub(super) async fn read_body(request: Request, limit: usize) -> Result<Bytes> {
    let limits = request.extensions().get().map(Client::limits);
    let patience = limits.unwrap_or_default().patience;
    let Ok(bytes) = timeout(patience, to_bytes(request.into_body(), limit)).await else {
        let words = "the body took too long to arrive";
        return Err(Failure::new(StatusCode::REQUEST_TIMEOUT, words));
    };
    bytes.map_err(|_| {
        let limit = guarini_answers::bytes(limit as u64);
        let words = format!("the body is past the limit of {limit}");
        Failure::new(StatusCode::PAYLOAD_TOO_LARGE, words)
    })
}

/// Reads a JSON object, or nothing as `{}`. A fault names its key.
pub(crate) fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T> {
    let json = if json.is_empty() { b"{}" } else { json };
    let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
    if !json.trim_ascii_start().starts_with(b"{") {
        return Err(Failure::bad("the request is not a JSON object"));
    }
    let unreadable =
        |why: &serde_json::Error| Failure::bad(format!("the request cannot be read: {why}"));
    let mut reader = serde_json::Deserializer::from_slice(json);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|why| {
        match why.path().iter().next() {
            Some(key) if why.inner().is_data() => unreadable(why.inner()).in_field(key),
            _ => unreadable(why.inner()),
        }
    })?;
    reader.end().map(|()| value).map_err(|why| unreadable(&why))
}
