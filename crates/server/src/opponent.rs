//! The computer in its seat: it follows a room, and gives commands as a player would.

use std::time::Duration;

use guarini_rules::Color;

use crate::room::{Instruction, Room};
use crate::table::{Caller, Table};

/// How long to wait before trying again, when the engine or the disk has failed.
const RETRY: Duration = Duration::from_secs(2);

/// The computer's colour and level at a table.
pub(crate) fn seat(table: &Table) -> Option<(Color, u8)> {
    Color::ALL
        .into_iter()
        .find_map(|player| Some((player, table.computer(player)?)))
}

/// Plays from `seat`, if there is one, for as long as the room is open.
pub(crate) async fn play(room: &Room, seat: Option<(Color, u8)>) -> Option<()> {
    let (player, level) = seat?;
    let caller = Caller {
        player,
        token: None,
        lag: Duration::ZERO,
    };
    let mut bulletins = room.subscribe();
    loop {
        let Some(command) = next_command(room, player, level).await else {
            bulletins.changed().await.ok()?;
            continue;
        };
        let mut visit = room.visit().await;
        let trouble = command
            .as_ref()
            .err()
            .map(|why| format!("The computer has not moved, and is being asked again: {why}."));
        if let Some(news) = trouble.as_ref().filter(|_| visit.engine_trouble.is_none()) {
            (room.services.warn)(news);
        }
        visit.engine_trouble = trouble;
        let now = visit.store().now();
        let is_done = match command {
            Ok(command) => visit
                .obey(&caller, &Instruction { command, id: None }, now)
                .await
                .is_ok(),
            Err(_) => false,
        };
        visit.announce();
        let must_wait = !is_done && (visit.table.is_in_play() || visit.store().is_failing());
        drop(visit);
        if must_wait {
            room.services.clock.sleep(RETRY).await;
        }
    }
}

/// What it has to say now, if anything. It declines draws, and accepts rematches.
async fn next_command(room: &Room, player: Color, level: u8) -> Option<Result<String, String>> {
    let visit = room.visit().await;
    let table = &visit.table;
    if table.rematch_offers[!player].is_some() {
        return Some(Ok("rematch".to_owned()));
    } else if table.game.has_open_offer(!player) {
        return Some(Ok("decline".to_owned()));
    } else if !table.is_in_play() || table.game.position().turn() != player {
        return None;
    }
    drop(visit);
    Some(choose(room, level).await)
}

/// Its move in UCI, in the game as that stands once an engine is free.
async fn choose(room: &Room, level: u8) -> Result<String, String> {
    let computer = room.services.computer.as_ref();
    let computer = computer.ok_or("the server was started without an engine")?;
    let turn = computer.wait_for_turn().await;
    let visit = room.visit().await;
    let now = visit.table.time(visit.store().now());
    let game = visit.table.game.clone();
    drop(visit);
    computer.choose(turn, game, now, level).await
}
