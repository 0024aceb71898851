//! A game in memory. Whoever holds its [`Visit`] has it alone, and lets go only when each change is
//! on disk or undone. So nobody ever sees an event that a crash could lose.

mod feed;
mod presence;
mod state;
mod visit;

use std::sync::Arc;

use tokio::sync::{Mutex, Semaphore, watch};

pub(crate) use self::feed::{Bulletin, Message};
use self::presence::Presence;
pub(crate) use self::state::{Heading, State};
pub(crate) use self::visit::{Instruction, Visit};
use crate::computer::Computer;
use crate::limits::ABSENCE;
use crate::store::Store;
use crate::table::Table;
use crate::{Clock, Limits};

/// What all rooms share.
#[derive(Debug)]
pub(crate) struct Services {
    pub(crate) store: Store,
    pub(crate) clock: Clock,
    pub(crate) computer: Option<Computer>,
    pub(crate) limits: Limits,
    pub(crate) warn: fn(&str),
    /// Turns at a long search for a mate. Half of the cores are left to the other games.
    searches: Semaphore,
}

impl Services {
    pub(crate) fn new(
        store: Store,
        clock: Clock,
        computer: Option<Computer>,
        limits: Limits,
        warn: fn(&str),
    ) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let searches = Semaphore::new(cores.div_ceil(2).min(4));
        Self {
            store,
            clock,
            computer,
            limits,
            warn,
            searches,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Room {
    pub(crate) services: Arc<Services>,
    inside: Mutex<Inside>,
    /// Only the latest is kept. A reader that misses one catches up from the log, at its own pace.
    bulletins: watch::Sender<Bulletin>,
}

#[derive(Debug)]
pub(crate) struct Inside {
    pub(crate) table: Table,
    pub(crate) presence: Presence,
    /// Why the computer has not moved.
    pub(crate) engine_trouble: Option<String>,
    /// What the last bulletin said besides the game.
    announced: Option<state::Surroundings>,
}

impl Room {
    pub(crate) fn new(table: Table, services: Arc<Services>) -> Self {
        let allowed_absence = services.limits.absence.unwrap_or(ABSENCE);
        let presence = Presence::new(allowed_absence, services.clock.clone());
        Self {
            bulletins: watch::Sender::new(Bulletin::empty(table.last_number())),
            inside: Mutex::new(Inside {
                table,
                presence,
                engine_trouble: None,
                announced: None,
            }),
            services,
        }
    }

    /// Waits for the room.
    pub(crate) async fn visit(&self) -> Visit<'_> {
        let inside = self.inside.lock().await;
        Visit { room: self, inside }
    }

    pub(crate) fn subscribe(&self) -> watch::Receiver<Bulletin> {
        self.bulletins.subscribe()
    }
}
