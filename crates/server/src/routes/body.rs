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

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let Raw(bytes) = Raw::<BODY_BYTES>::from_request(request, state).await?;
        parse(&bytes).map(Self)
    }
}

/// A body of at most `LIMIT` bytes, yet to be parsed.
#[derive(Debug)]
pub(super) struct Raw<const LIMIT: usize>(pub(super) Bytes);

impl<S: Sync, const LIMIT: usize> FromRequest<S> for Raw<LIMIT> {
    type Rejection = Failure;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let limits = request
            .extensions()
            .get()
            .map(Client::limits)
            .unwrap_or_default();
        let bytes = timeout(limits.patience, to_bytes(request.into_body(), LIMIT))
            .await
            .map_err(|_| {
                Failure::new(
                    StatusCode::REQUEST_TIMEOUT,
                    "the body took too long to arrive",
                )
            })?
            .map_err(|_| {
                let limit = guarini_answers::bytes(LIMIT as u64);
                Failure::new(
                    StatusCode::PAYLOAD_TOO_LARGE,
                    format!("the body is past the limit of {limit}"),
                )
            })?;
        Ok(Self(bytes))
    }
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
