//! The game that a request is about, and the token that it shows.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};

use crate::failure::{Failure, Result};
use crate::lobby::Lobby;
use crate::room::Room;
use crate::secret::Secret;

/// The room of the game that the path names.
pub(crate) struct Game(pub(crate) Arc<Room>);

impl FromRequestParts<Arc<Lobby>> for Game {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, lobby: &Arc<Lobby>) -> Result<Self> {
        let Path(id) = Path::<Secret>::from_request_parts(parts, lobby)
            .await
            .map_err(Failure::bad)?;
        let room = lobby.find(id).await?;
        let mut visit = room.visit().await;
        visit.presence.knock(None);
        // A flag may have fallen while the game was out of memory. If that cannot be saved, the
        // game can still be looked at.
        let _ = visit.pass_time().await;
        drop(visit);
        Ok(Self(room))
    }
}

/// The token in `Authorization`, if the request has that header.
pub(crate) struct Bearer(pub(crate) Option<Secret>);

impl Bearer {
    pub(super) fn required(self) -> Result<Secret> {
        self.0.ok_or_else(|| {
            Failure::new(
                StatusCode::UNAUTHORIZED,
                "this needs a seat's token, as `Authorization: Bearer TOKEN`",
            )
        })
    }
}

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let value = parts.headers.get(header::AUTHORIZATION);
        let words = value.and_then(|value| value.to_str().ok()?.split_once(' '));
        let token = words.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        Ok(Self(token.map(|(_, token)| token.trim().into())))
    }
}
