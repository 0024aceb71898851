//! The memory that requests and replies take in the server itself.

use std::sync::Arc;

use axum::body::Bytes;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::busy;
use crate::failure::Result;
use crate::routes::client::{Client, Holding, Ticket};

/// Some of the room in a pool, which also counts against an address.
#[derive(Debug)]
pub(super) struct Berth {
    _held: (OwnedSemaphorePermit, Ticket),
}

impl Berth {
    pub(super) fn reserve(room: &Arc<Semaphore>, client: &Client, bytes: usize) -> Result<Self> {
        let ticket = client.clone().hold(Holding::QuestionBytes, bytes)?;
        let permit = Arc::clone(room).try_acquire_many_owned(bytes.try_into().map_err(busy)?);
        let _held = (permit.map_err(busy)?, ticket);
        Ok(Self { _held })
    }

    /// Keeps this room until the last copy of `body` has been sent.
    pub(super) fn carry(self, body: impl AsRef<[u8]> + Send + 'static) -> Bytes {
        Bytes::from_owner(Parcel { body, _berth: self })
    }
}

struct Parcel<B> {
    body: B,
    _berth: Berth,
}

impl<B: AsRef<[u8]>> AsRef<[u8]> for Parcel<B> {
    fn as_ref(&self) -> &[u8] {
        self.body.as_ref()
    }
}
