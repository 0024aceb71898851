//! Pieces that may not attack each other, or must attack every square, cell by cell.
//!
//! Each cell in turn takes a piece or does not. A state says which cells ahead are attacked
//! already, and which cells behind still wait for an attack. A board may end where none waits.

use guarini_search::{Control, Result};

use crate::transfer::Rule;
use crate::{Strip, Transfer};

/// Which sets of pieces are counted.
#[derive(Clone, Copy, Debug)]
pub struct Pieces {
    /// Whether no piece may attack another.
    pub is_independent: bool,
    /// Whether each empty square must be attacked.
    pub covers_empty: bool,
    /// Whether each occupied square must be attacked.
    pub covers_occupied: bool,
    /// How many pieces there are, unless any number will do.
    pub number: Option<u64>,
}

impl Pieces {
    /// The transfer that counts them on `strip`.
    ///
    /// # Errors
    ///
    /// If `control` refuses or ends the work.
    pub fn transfer(self, strip: &Strip, control: &Control<'_>) -> Result<Transfer> {
        let width = strip.width();
        let mut places = Vec::new();
        for place in 0..width {
            let (mut behind, mut within_reach) = (0, 0);
            for back in 0..=Strip::MAX_REACH {
                let earlier = (place + Strip::MAX_REACH * width - back) % width;
                // Bit 0 is now the move to this cell, and the others are those that pass it.
                let moves = strip.ahead(earlier) >> back;
                behind |= (moves & 1) << back;
                within_reach |= u64::from(moves > 1) << back;
            }
            places.push(Place {
                ahead: strip.ahead(place),
                behind,
                within_reach,
            });
        }
        let pieces = self;
        Transfer::of(&Sets { pieces, places }, strip, control)
    }
}

struct Sets {
    pieces: Pieces,
    places: Vec<Place>,
}

/// A place in a line. In each set, bit d is the cell d ahead of it or behind it.
struct Place {
    /// The cells ahead that it attacks.
    ahead: u64,
    /// The cells behind that it attacks.
    behind: u64,
    /// The cells behind, itself included, that a later cell attacks.
    within_reach: u64,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct State {
    attacked_ahead: u64,
    waiting_behind: u64,
    /// The pieces so far, if their number is fixed.
    placed: u64,
}

impl Rule for Sets {
    type State = State;

    fn follow(&self, state: State, place: usize, next: &mut Vec<(State, bool)>) {
        let (pieces, place) = (self.pieces, &self.places[place]);
        let is_attacked = state.attacked_ahead & 1 == 1;
        let mut go_on = |state: State, must_be_attacked: bool, has_piece| {
            let waiting = state.waiting_behind | u64::from(must_be_attacked && !is_attacked);
            if waiting & !place.within_reach == 0 {
                let shifted = State {
                    attacked_ahead: state.attacked_ahead >> 1,
                    waiting_behind: waiting << 1,
                    ..state
                };
                next.push((shifted, has_piece));
            }
        };
        go_on(state, pieces.covers_empty, false);
        if pieces.is_independent && is_attacked || pieces.number == Some(state.placed) {
            return;
        }
        let with_piece = State {
            attacked_ahead: state.attacked_ahead | place.ahead,
            waiting_behind: state.waiting_behind & !place.behind,
            placed: state.placed + u64::from(pieces.number.is_some()),
        };
        go_on(with_piece, pieces.covers_occupied, true);
    }

    fn is_complete(&self, state: State) -> bool {
        state.waiting_behind == 0 && state.placed == self.pieces.number.unwrap_or(0)
    }
}
