//! The engine processes, of which all games against the computer share a few.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use guarini_answers::Error;
use guarini_game::Game;
use guarini_rules::{Color, Position, Role};
use guarini_uci::{Engine, Level};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::spawn_blocking;

use crate::failure::{Failure, Result};
use crate::limits::{ENGINE_QUEUE, ENGINES};
use crate::table::{Holder, Seat};

#[derive(Debug)]
pub(crate) struct Computer {
    pub(crate) name: String,
    /// One engine for each permit that is free.
    resting: Arc<Mutex<Vec<Engine>>>,
    permits: Arc<Semaphore>,
    /// Each game that waits holds a copy, which it gives up also if its room closes meanwhile.
    queue: Arc<()>,
}

impl Computer {
    pub(crate) fn start(program: &Path) -> Result<Self, Error> {
        let engine = Engine::start(program)
            .map_err(|why| Error::new(format!("{}: {why}", program.display())))?;
        Ok(Self {
            name: engine.name().to_owned(),
            resting: Arc::new(Mutex::new(vec![engine; ENGINES])),
            permits: Arc::new(Semaphore::new(ENGINES)),
            queue: Arc::default(),
        })
    }

    /// Its seat in a new game.
    pub(crate) fn seat(&self, level: u8) -> Result<Seat> {
        if Level::new(level).is_none() {
            return Err(Failure::bad(format!(
                "the computer's levels are 1 to {}",
                Level::ALL.len()
            )));
        }
        if Arc::strong_count(&self.queue) > ENGINE_QUEUE {
            return Err(Failure::busy(
                "the computer has too many games; try again later",
            ));
        }
        Ok(Seat {
            name: self.name.clone(),
            holder: Holder::Computer(level),
        })
    }

    /// Waits until an engine is free.
    pub(crate) async fn wait_for_turn(&self) -> OwnedSemaphorePermit {
        let _queued = Arc::clone(&self.queue);
        let turn = Arc::clone(&self.permits).acquire_owned().await;
        turn.expect("the queue is never closed")
    }

    /// Its move in UCI.
    pub(crate) async fn choose(
        &self,
        turn: OwnedSemaphorePermit,
        game: Game,
        now: Duration,
        level: u8,
    ) -> Result<String, String> {
        let level = Level::new(level).ok_or("the engine has no such level")?;
        let resting = Arc::clone(&self.resting);
        let thinking = spawn_blocking(move || {
            let resting = || resting.lock().unwrap_or_else(PoisonError::into_inner);
            let mut engine = resting().pop().expect("there is an engine for each permit");
            let chosen = engine.choose(&game, now, level);
            resting().push(engine);
            drop(turn);
            Ok(chosen.map_err(|why| why.to_string())?.to_string())
        });
        thinking.await.map_err(|why| why.to_string())?
    }
}

/// Refuses material that no game could lead to, on which Stockfish 19 exits. No move makes it from
/// material that passes, since a promotion trades a pawn for at most one extra piece.
pub(crate) fn check_material(position: &Position) -> Result<()> {
    const OFFICERS: [(Role, usize); 4] = [
        (Role::Queen, 1),
        (Role::Rook, 2),
        (Role::Bishop, 2),
        (Role::Knight, 2),
    ];
    for color in Color::ALL {
        let count = |role| {
            let pieces = position.pieces();
            pieces
                .filter(|(_, piece)| piece.color == color && piece.role == role)
                .count()
        };
        let promoted = OFFICERS.map(|(role, at_start)| count(role).saturating_sub(at_start));
        if count(Role::Pawn) + promoted.iter().sum::<usize>() > 8 {
            let cause = format!(
                "{color} has more than 8 pawns and promoted pieces, so the computer cannot play this position"
            );
            return Err(Failure::bad(cause).in_field("fen"));
        }
    }
    Ok(())
}
