//! What a question must be able to say about one board.

use std::ops::RangeInclusive;

use guarini_search::{Count, Square};

use crate::Result;
use crate::army::Roster;
use crate::series::Nth;

/// Placements, each as the squares of each kind of piece.
pub(crate) type Found<'a> = Box<dyn Iterator<Item = Result<Vec<Vec<Square>>>> + 'a>;

/// Counts and lists the placements of one army.
pub(crate) trait Engine<'a> {
    fn roster(&self) -> &Roster;

    /// The count with `free` pieces where the number is free.
    fn count(&mut self, nth: &Nth, free: u64) -> Result<Count>;

    fn count_any(&mut self, nth: &Nth) -> Result<Count>;

    /// The count for each number of pieces. Any past the last are 0.
    fn count_each(&mut self, nth: &Nth, numbers: RangeInclusive<u64>) -> Result<Vec<Count>>;

    /// The same, or `None` if the numbers are better counted one by one.
    fn count_together(
        &mut self,
        nth: &Nth,
        numbers: RangeInclusive<u64>,
    ) -> Result<Option<Vec<Count>>> {
        self.count_each(nth, numbers).map(Some)
    }

    /// The most or the fewest pieces, with the number of ways.
    fn count_extreme(&mut self, nth: &Nth) -> Result<Extreme>;

    /// The squares of the most or the fewest pieces, unless no number will do.
    fn find_extreme(&mut self, nth: &Nth) -> Result<Option<Vec<Square>>>;

    /// The placements. Without a `limit` all will be asked for, which may be refused.
    fn list(self, nth: Nth, known: Option<Extreme>, limit: Option<u64>) -> Result<Found<'a>>;
}

/// The most or the fewest pieces on one board, with the number of ways or with one of them.
#[derive(Clone, Debug)]
pub(crate) struct Extreme {
    /// `None` if no number will do.
    pub(crate) pieces: Option<u64>,
    pub(crate) count: Option<Count>,
    pub(crate) example: Option<Vec<Square>>,
}

impl Extreme {
    pub(crate) fn counted(pieces: Option<u64>, count: Count) -> Self {
        Self {
            pieces,
            count: Some(count),
            example: None,
        }
    }

    pub(crate) fn found(example: Option<Vec<Square>>) -> Self {
        Self {
            pieces: example.as_ref().map(|squares| squares.len() as u64),
            count: None,
            example,
        }
    }
}
