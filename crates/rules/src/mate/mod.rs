//! Whether a side can still mate by any series of legal moves.
//!
//! The approach is Miguel Ambrona's ("A Practical Algorithm for Chess Unwinnability", FUN 2022):
//! a static proof where one exists, and otherwise a search for a helpmate that the static proof
//! prunes. `reach` finds where each piece can ever go, and `net` whether a mate fits in that.
//! `quick` plays out forced moves, and `search` is the full search, steered by `guide` and
//! pruned further by `sketch`.

mod answer;
mod budget;
mod guide;
mod net;
mod quick;
mod reach;
mod search;
mod sketch;
#[cfg(test)]
mod soundness;

pub use answer::{CanMate, NoMate};
use budget::Budget;

use guarini_search::{Control, Error};

use crate::{Color, Position};

impl Position {
    /// A budget for [`Position::can_mate`] that is spent in about a second at most.
    pub const MATE_BUDGET: u32 = 500_000;

    /// The most that [`Position::can_mate`] reserves for each position of its budget, which is just
    /// after its tables have doubled.
    pub const MATE_BYTES_PER_POSITION: u64 = 192;

    /// Whether `color` can mate by any series of legal moves, with the opponent's help.
    ///
    /// The search visits at most `budget` positions, and gives the same answer on every machine. As
    /// in the Laws' own wording, move counters and repetitions play no part.
    ///
    /// ```
    /// # use guarini_rules::{CanMate, Color, Position};
    /// // A lone knight can mate once the black pawn has promoted and hems its own king in.
    /// let mut position: Position = "8/8/8/4k3/4p3/4N3/4K3/8 w - -".parse()?;
    /// let CanMate::Yes(line) = position.can_mate(Color::White, Position::MATE_BUDGET) else {
    ///     panic!("there is a mate");
    /// };
    /// for mv in line {
    ///     position.play(mv)?;
    /// }
    /// assert!(position.is_checkmate());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn can_mate(&self, color: Color, budget: u32) -> CanMate {
        let unlimited = Control::new().with_max_memory(u64::MAX);
        self.can_mate_with(color, budget, &unlimited)
            .expect("nothing can stop the search")
    }

    /// [`Position::can_mate`], with the share of the budget that is spent as its progress.
    ///
    /// # Errors
    /// If the budget needs more memory than `control` allows, or the search is cancelled.
    pub fn can_mate_with(
        &self,
        color: Color,
        budget: u32,
        control: &Control<'_>,
    ) -> Result<CanMate, Error> {
        control.check_memory((u64::from(budget) * Self::MATE_BYTES_PER_POSITION) as f64)?;
        if let Some(proof) = self.quick_no_mate(color) {
            return Ok(CanMate::No(proof));
        }
        let mut budget = Budget::new(budget, control);
        let answer = search::run(self, color, &mut budget);
        budget.finish().map(|()| answer)
    }

    /// A proof that `color` can never mate, if one is found in a few microseconds. `None` says
    /// nothing either way.
    pub fn quick_no_mate(&self, color: Color) -> Option<NoMate> {
        quick::prove(self, color)
    }

    /// Whether [`Position::quick_no_mate`] proves that neither side can mate. This is cheap enough
    /// to ask after every move, and misses only dead positions that need a long search.
    ///
    /// ```
    /// # use guarini_rules::Position;
    /// // 8 . . . k . . . .
    /// // 5 p . . p . . p .
    /// // 4 P . . P . . P .
    /// // 2 . . . K . . . .
    /// let wall: Position = "3k4/8/8/p2p2p1/P2P2P1/8/3K4/8 b - -".parse()?;
    /// assert!(wall.is_plainly_dead());
    /// # Ok::<(), guarini_rules::FenError>(())
    /// ```
    pub fn is_plainly_dead(&self) -> bool {
        Color::ALL
            .into_iter()
            .all(|color| self.quick_no_mate(color).is_some())
    }
}
