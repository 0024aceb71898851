//! The three ways to a seat: making a game, joining one, and a rematch.

use std::sync::Arc;

use axum::extract::State;
use axum::{Extension, Json};
use guarini_game::wire::Player;
use guarini_play::view::Both;
use guarini_play::{Request, read_fen};
use guarini_rules::Color;
use serde::{Deserialize, Serialize};

use crate::computer::check_material;
use crate::failure::{Failure, Result};
use crate::limits::{LAG, NAME_CHARACTERS};
use crate::lobby::Lobby;
use crate::routes::body::Body;
use crate::routes::client::Client;
use crate::routes::extract::{Bearer, Game};
use crate::secret::{self, Secret};
use crate::table::{Holder, Seat, Table, Terms};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct NewGame {
    name: Option<String>,
    color: Option<Preference>,
    clock: Option<String>,
    fen: Option<String>,
    chess960: Option<Chess960>,
    computer: Option<u8>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Preference {
    White,
    Black,
    Random,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(untagged, expecting = "expected true, false or a number from 0 to 959")]
enum Chess960 {
    Any(bool),
    Number(u32),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Guest {
    name: Option<String>,
}

/// A seat, as its holder is told of it.
#[derive(Debug, Serialize)]
pub(super) struct Ticket {
    id: Secret,
    token: Secret,
    color: Player,
    warnings: Vec<String>,
}

pub(super) async fn create(
    State(lobby): State<Arc<Lobby>>,
    Extension(client): Extension<Client>,
    Body(new): Body<NewGame>,
) -> Result<Json<Ticket>> {
    let (terms, warnings) = new.terms()?;
    let (id, token, player) = (Secret::random(), Secret::random(), new.color());
    let mut seats = Both::default();
    seats[player] = Some(seat(new.name, &token)?);
    if let Some(level) = new.computer {
        let computer = lobby.services.computer.as_ref();
        let computer =
            computer.ok_or_else(|| Failure::bad("this server has no engine to play against"));
        let seat = computer.and_then(|computer| computer.seat(level));
        seats[!player] = Some(seat.map_err(|failure| failure.in_field("computer"))?);
    }
    client.count_new_game()?;
    let table = Table::open(id.clone(), terms, seats, lobby.services.store.now())?;
    lobby
        .open(table)
        .await?
        .visit()
        .await
        .presence
        .knock(Some(player));
    Ok(Json(Ticket {
        id,
        token,
        color: Player(player),
        warnings,
    }))
}

pub(super) async fn join(Game(room): Game, Body(guest): Body<Guest>) -> Result<Json<Ticket>> {
    let token = Secret::random();
    let mut visit = room.visit().await;
    let color = Player(visit.join(seat(guest.name, &token)?).await?);
    Ok(Json(Ticket {
        id: visit.table.id.clone(),
        token,
        color,
        warnings: Vec::new(),
    }))
}

pub(super) async fn rematch(Game(room): Game, bearer: Bearer) -> Result<Json<Ticket>> {
    let (token, visit) = (bearer.required()?, room.visit().await);
    let color = Player(!visit.table.seat_of(&token)?);
    if !visit.table.has_rematch {
        return Err(Failure::conflict("no rematch has been agreed"));
    }
    Ok(Json(Ticket {
        id: visit.table.id.for_rematch(),
        token: token.for_rematch(),
        color,
        warnings: Vec::new(),
    }))
}

impl NewGame {
    /// The terms, and warnings about what was dropped from the FEN.
    fn terms(&self) -> Result<(Terms, Vec<String>)> {
        let (fen, warnings) = self.fen.as_deref().map(read_fen).transpose()?.unzip();
        let chess960 = match self.chess960 {
            None | Some(Chess960::Any(false)) => None,
            Some(Chess960::Any(true)) => Some(None),
            Some(Chess960::Number(number)) => Some(Some(number)),
        };
        let request = Request {
            clock: self.clock.clone(),
            fen,
            chess960,
            ..Request::default()
        };
        let saved = request.begin()?;
        if let Some(outcome) = saved.game().outcome() {
            return Err(
                Failure::bad(format!("the game is over in this position. {outcome}"))
                    .in_field("fen"),
            );
        }
        let setup = saved.game().setup();
        if self.computer.is_some() {
            check_material(setup.start())?;
        }
        let terms = Terms {
            fen: setup.start().to_string(),
            chess960: chess960.is_some() || setup.start().has_chess960_castling(),
            clock: setup.time_control().map(ToString::to_string),
            grace_ms: LAG.as_millis() as u64,
            date: Terms::today(),
        };
        Ok((terms, warnings.unwrap_or_default()))
    }

    fn color(&self) -> Color {
        match self.color {
            Some(Preference::White) => Color::White,
            Some(Preference::Black) => Color::Black,
            Some(Preference::Random) | None => {
                Color::ALL[usize::from(secret::random::<1>()[0] % 2)]
            }
        }
    }
}

/// A name is one line of text.
fn seat(name: Option<String>, token: &Secret) -> Result<Seat> {
    let name = name
        .unwrap_or_default()
        .replace(char::is_control, " ")
        .trim()
        .to_owned();
    if name.chars().count() > NAME_CHARACTERS {
        return Err(Failure::bad(format!(
            "the name is past the limit of {NAME_CHARACTERS} characters"
        ))
        .in_field("name"));
    }
    Ok(Seat {
        name,
        holder: Holder::Token(token.digest()),
    })
}
