//! The placements, one at a time.

use std::sync::Arc;
use std::{fmt, mem};

use super::{Engine, Extreme, Found, scene};
use crate::placed::Scene;
use crate::series::Nth;
use crate::{Gallery, Note, Placed, Result};

/// Each placement, as soon as it is found.
pub struct List<'a> {
    scene: Arc<Scene>,
    found: Found<'a>,
    /// How many more are wanted.
    left: u64,
    /// These go with the first line.
    notes: Vec<Note>,
}

impl<'a> List<'a> {
    pub(super) fn new(
        engine: Box<dyn Engine<'a> + 'a>,
        nth: Nth,
        known: Option<Extreme>,
        limit: Option<u64>,
        notes: Vec<Note>,
    ) -> Result<Self> {
        Ok(Self {
            scene: scene(engine.roster(), &nth),
            found: engine.list(nth, known, limit)?,
            left: limit.unwrap_or(u64::MAX),
            notes,
        })
    }

    /// An empty gallery for these placements.
    pub fn gallery(&self) -> Gallery {
        Gallery::new(Arc::clone(&self.scene))
    }
}

impl Iterator for List<'_> {
    type Item = Result<Placed>;

    fn next(&mut self) -> Option<Self::Item> {
        self.left = self.left.checked_sub(1)?;
        let groups = self.found.next();
        if !matches!(groups, Some(Ok(_))) {
            self.left = 0;
        }
        Some(groups?.map(|groups| Placed {
            scene: Arc::clone(&self.scene),
            groups,
            notes: mem::take(&mut self.notes),
        }))
    }
}

impl fmt::Debug for List<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("List").field(&self.scene).finish()
    }
}
