//! The games that are in memory. One is loaded when it is asked for, and leaves when it is idle.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::failure::{Failure, Result};
use crate::opponent;
use crate::room::{Room, Services};
use crate::secret::{Digest, Secret};
use crate::table::Table;

/// How often the uptime is recorded, and each room looks at who is there. No flag can fall sooner
/// than this after a move, since a flag waits as long for lag.
const HEARTBEAT: Duration = crate::limits::LAG;

#[derive(Debug)]
pub(crate) struct Lobby {
    pub(crate) services: Arc<Services>,
    rooms: Mutex<HashMap<Digest, Arc<Room>>>,
    /// The stored games that cannot be loaded. Each is reported once, however often it is asked for.
    damaged: Mutex<HashSet<Digest>>,
}

impl Lobby {
    pub(crate) fn new(services: Services) -> Self {
        Self {
            services: Arc::new(services),
            rooms: Mutex::default(),
            damaged: Mutex::default(),
        }
    }

    /// Stores a new game, and gives it a room.
    pub(crate) async fn open(self: &Arc<Self>, table: Table) -> Result<Arc<Room>> {
        self.check_vacancy()?;
        self.services.store.write(table.rows(0)).await?;
        Ok(self.admit(table))
    }

    pub(crate) async fn find(self: &Arc<Self>, id: Secret) -> Result<Arc<Room>> {
        let key = id.digest();
        if let Some(room) = self.rooms().get(&key) {
            return Ok(Arc::clone(room));
        }
        let bodies = self.services.store.read(key).await;
        let table = bodies.and_then(|bodies| Table::load(id, &bodies));
        let table = table.inspect_err(|failure| self.report_damage(key, failure))?;
        self.check_vacancy()?;
        Ok(self.admit(table))
    }

    fn report_damage(&self, key: Digest, failure: &Failure) {
        let mut damaged = self.damaged.lock().unwrap_or_else(PoisonError::into_inner);
        if failure.status.is_server_error() && damaged.insert(key) {
            (self.services.warn)(&format!(
                "a visitor asked for a game, but {}; the database may need to be restored from a backup",
                failure.error
            ));
        }
    }

    pub(crate) fn games_in_memory(&self) -> usize {
        self.rooms().len()
    }

    /// Records the uptime while any game is in memory, so that a crash gives back at most a heartbeat.
    pub(crate) async fn keep_time(self: Arc<Self>) {
        loop {
            self.services.clock.sleep(HEARTBEAT).await;
            if self.games_in_memory() > 0 || self.services.store.is_failing() {
                // The store reports a failure itself.
                let _ = self.services.store.write(Vec::new()).await;
            }
        }
    }

    fn check_vacancy(&self) -> Result<()> {
        let limit = self.services.limits.games;
        if self.games_in_memory() >= limit {
            return Err(Failure::busy(format!(
                "the server is at its limit of {limit} games in use; try again later"
            )));
        }
        Ok(())
    }

    /// If two requests have loaded the game at once, the first one's table is kept.
    fn admit(self: &Arc<Self>, table: Table) -> Arc<Room> {
        let key = table.id.digest();
        match self.rooms().entry(key) {
            Entry::Occupied(found) => Arc::clone(found.get()),
            Entry::Vacant(place) => {
                let seat = opponent::seat(&table);
                let room = place.insert(Arc::new(Room::new(table, Arc::clone(&self.services))));
                let (lobby, kept) = (Arc::clone(self), Arc::clone(room));
                tokio::spawn(async move {
                    tokio::select! {
                        () = lobby.attend(key, &kept) => {}
                        Some(()) = opponent::play(&kept, seat) => {}
                    }
                });
                Arc::clone(room)
            }
        }
    }

    /// Watches a room's clocks until it is idle, and then closes it.
    async fn attend(&self, key: Digest, room: &Arc<Room>) {
        loop {
            let mut visit = room.visit().await;
            let is_saved = visit.pass_time().await.is_ok();
            if visit.presence.unused_for() >= self.services.limits.idle {
                let mut rooms = self.rooms();
                // No request or socket holds the room, and none can find it while the map is locked.
                if Arc::strong_count(room) == 2 {
                    rooms.remove(&key);
                    return;
                }
            }
            let deadline = visit
                .table
                .deadline()
                .filter(|_| is_saved && !visit.store().is_failing());
            let wait = deadline.map_or(HEARTBEAT, |deadline| {
                deadline.saturating_sub(visit.store().now())
            });
            drop(visit);
            self.services.clock.sleep(wait.min(HEARTBEAT)).await;
        }
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<Digest, Arc<Room>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
