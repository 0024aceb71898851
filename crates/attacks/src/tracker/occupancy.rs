use guarini_search::{Result, memory};

/// Which squares hold a piece, at one bit each, by their numbers.
#[derive(Clone, Debug)]
pub(super) struct Occupancy(Vec<u64>);

impl Occupancy {
    pub(super) fn empty(rows: usize, columns: usize) -> Result<Self> {
        let length = (rows as u64 * columns as u64).div_ceil(64) as usize;
        memory::filled(length, 0).map(Self)
    }

    /// Fills or clears a square, and says whether it held a piece.
    #[inline]
    pub(super) fn replace(&mut self, square: usize, occupied: bool) -> bool {
        let before = guarini_search::bits::contains(&self.0, square);
        let (word, bit) = (&mut self.0[square / 64], 1 << (square % 64));
        *word = if occupied { *word | bit } else { *word & !bit };
        before
    }
}
