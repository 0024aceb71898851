//! HTTP and WebSockets. Each file of routes gives a router, and the guard stands before them all.

mod analysis;
mod body;
mod client;
mod extract;
mod games;
mod guard;
mod page;
mod pool;
mod questions;
mod socket;

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::middleware::from_fn_with_state;

pub(crate) use self::body::parse;
pub(crate) use self::client::Connection;
use self::guard::Guard;
use crate::Options;
use crate::lobby::Lobby;

pub(crate) fn all(lobby: &Arc<Lobby>, address: SocketAddr, options: Options) -> Router {
    let guard = Guard::new(address, options.public_url, lobby.services.limits);
    Router::new()
        .merge(games::routes(lobby))
        .merge(analysis::routes(&options.worker, options.warn))
        .merge(questions::routes(&options.worker, options.warn))
        .fallback(page::serve)
        .layer(from_fn_with_state(Arc::new(guard), guard::admit))
}
