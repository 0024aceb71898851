//! What the board's symmetries do to the relations between two pieces.

use guarini_attacks::Piece;
use guarini_search::{Tiling, Turn};

/// A relation's number. Zero is that of two pieces that may stand anywhere.
pub(super) type Label = u8;

#[derive(Debug, Default)]
pub(super) struct Images {
    /// By label: the same relation seen from the other piece.
    pub(super) reversed: Vec<Label>,
    /// The distinct ways in which the symmetries permute the labels.
    pub(super) symmetries: Vec<Vec<Label>>,
}

impl Images {
    /// From the `relations` of `piece` by label, and the `image` of one under a turn.
    pub(super) fn new<R: PartialEq>(
        piece: &Piece,
        relations: &[R],
        image: impl Fn(&R, Turn) -> R,
    ) -> Self {
        let permutation = |turn| -> Vec<Label> {
            let label = |image| relations.iter().position(|relation| *relation == image);
            let labels = relations
                .iter()
                .map(|relation| label(image(relation, turn)));
            labels
                .map(|label| label.expect("the turn keeps the moves") as Label)
                .collect()
        };
        let turns = Turn::of(Tiling::Squares).iter().copied();
        let turns = turns.filter(|&turn| piece.is_kept_by(turn));
        let mut symmetries: Vec<_> = turns.map(permutation).collect();
        symmetries.sort_unstable();
        symmetries.dedup();
        Self {
            reversed: permutation(Turn::HALF),
            symmetries,
        }
    }
}
