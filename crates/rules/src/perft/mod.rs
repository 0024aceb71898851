//! Counting the move sequences of a given length.
//!
//! Nearly all the work is in the last two plies, and the last is counted without being played:
//!
//! ```text
//! count_two_plies(parent):
//!     stakes = the squares on which a piece bears on the opponent's moves     (stakes)
//!     for each legal move of the parent:
//!         if it takes nothing, and neither leaves nor enters the stakes:
//!             idle += 1
//!         else:
//!             lay the mover's pieces after it beside those of the others      (children)
//!     for each vector of children, in every lane at once:
//!         for each direction:
//!             slide all the opponent's pieces that way, within pins and checks (replies)
//!             add the number of squares reached                               (tally)
//!     return those counts + idle × the replies to a pass
//! ```
//!
//! [`Position::perft`] remembers nothing from one position to another. [`Position::perft_part`]
//! counts once what several orders of moves lead to (merge).

mod back_end;
mod children;
mod estimate;
mod heading;
mod merge;
mod parts;
mod ply;
mod replies;
mod stakes;
mod tally;

use back_end::BackEnd;
use children::Children;

use crate::Position;

impl Position {
    /// The number of legal move sequences of exactly `depth` plies, counted on one thread and
    /// with no table, so that its time is the move generator's.
    ///
    /// ```
    /// # use guarini_rules::Position;
    /// assert_eq!(Position::start().perft(4), 197_281);
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => u64::from(self.count_moves()),
            _ => count(self, depth, BackEnd::fastest(), &mut Children::new()),
        }
    }
}

/// Counts to a `depth` of at least 2.
fn count(position: &Position, depth: u8, back_end: BackEnd, children: &mut Children) -> u64 {
    if depth == 2 {
        return back_end.count_two_plies(position, children);
    }
    let mut nodes = 0;
    position.generate(&mut |mv| nodes += count(&position.after(mv), depth - 1, back_end, children));
    nodes
}
