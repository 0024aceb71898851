//! The routes of games.

mod seating;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{self as axum_extract, Request};
use axum::http::header;
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use guarini_game::wire::Player;
use guarini_play::{Reply, Report, words};
use guarini_uci::Level;
use serde::Serialize;
use serde_json::{Value, json};

use super::body::Body;
use super::extract::{Bearer, Game};
use super::socket;
use crate::failure::{Failure, Result};
use crate::lobby::Lobby;
use crate::room::{Heading, Instruction, State};
use crate::table::{Caller, Ply};

pub(super) fn routes(lobby: &Arc<Lobby>) -> Router {
    Router::new()
        .route("/api/server", get(about))
        .route("/api/games", post(seating::create))
        .route("/api/games/{id}", get(state))
        .route("/api/games/{id}/join", post(seating::join))
        .route("/api/games/{id}/rematch", get(seating::rematch))
        .route("/api/games/{id}/actions", post(act))
        .route("/api/games/{id}/pgn", get(pgn))
        .route("/api/games/{id}/socket", get(socket::open))
        .route_layer(from_fn(run_to_the_end))
        .with_state(Arc::clone(lobby))
}

/// A client that hangs up must not cut a visit short between a commit and its announcement.
async fn run_to_the_end(request: Request, next: Next) -> Result<Response> {
    tokio::spawn(next.run(request))
        .await
        .map_err(Failure::internal)
}

async fn about(lobby: axum_extract::State<Arc<Lobby>>) -> Json<Value> {
    let levels = Level::ALL.map(|level| json!({"level": level.number, "name": level.name}));
    let computer = lobby.services.computer.as_ref();
    Json(json!({
        "version": env!("CARGO_PKG_VERSION"),
        "games": lobby.games_in_memory(),
        "computer": computer.map(|computer| json!({"name": computer.name, "levels": levels})),
    }))
}

#[derive(Serialize)]
struct Whole {
    #[serde(flatten)]
    heading: Heading,
    #[serde(flatten)]
    state: State,
    you: Option<Player>,
    legal: Vec<String>,
    history: Vec<Ply>,
}

async fn state(Game(room): Game, Bearer(token): Bearer) -> Result<Json<Whole>> {
    let mut visit = room.visit().await;
    let you = token.map(|token| visit.table.seat_of(&token)).transpose()?;
    visit.presence.knock(you);
    Ok(Json(Whole {
        heading: Heading::of(&visit.table),
        state: visit.state(),
        you: you.map(Player),
        legal: words::legal_moves(&visit.table.game),
        history: visit
            .table
            .events_after(0)
            .filter_map(|event| event.r#move)
            .collect(),
    }))
}

async fn pgn(Game(room): Game) -> Response {
    let visit = room.visit().await;
    let name = format!(
        "attachment; filename=\"game-{}.pgn\"",
        visit.table.terms.date.replace('.', "-")
    );
    let kind = "application/x-chess-pgn; charset=utf-8";
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_DISPOSITION, &name),
    ];
    (headers, visit.table.pgn(visit.store().now())).into_response()
}

#[derive(Serialize)]
struct Acted {
    #[serde(flatten)]
    report: Report,
    n: usize,
}

async fn act(
    Game(room): Game,
    bearer: Bearer,
    Body(instruction): Body<Instruction>,
) -> Result<Json<Acted>> {
    let (token, arrived) = (bearer.required()?, room.services.store.now());
    let mut visit = room.visit().await;
    let player = visit.table.seat_of(&token)?;
    visit.presence.knock(Some(player));
    // Only a socket's lag can be measured.
    let caller = Caller {
        player,
        token: Some(token),
        lag: Duration::ZERO,
    };
    let receipt = visit.obey(&caller, &instruction, arrived).await?;
    let table = &visit.table;
    let mut report = Report::new(
        Reply::Answer(receipt.text),
        &table.game,
        table.time(arrived),
        true,
    );
    report.events = receipt.events;
    Ok(Json(Acted {
        report,
        n: table.last_number(),
    }))
}
