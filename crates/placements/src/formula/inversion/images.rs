//! What the board's symmetries do to the relations between two pieces.

use guarini_search::Turn;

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
    /// From the `relations` by label, and the `image` of one under a turn.
    pub(super) fn new<R: PartialEq>(relations: &[R], image: impl Fn(&R, Turn) -> R) -> Self {
        let permutation = |turn| -> Vec<Label> {
            let label = |image| relations.iter().position(|relation| *relation == image);
            let labels = relations
                .iter()
                .map(|relation| label(image(relation, turn)));
            labels
                .map(|label| label.expect("a piece moves alike in all directions") as Label)
                .collect()
        };
        let mut symmetries = Turn::all().map(permutation).to_vec();
        symmetries.sort_unstable();
        symmetries.dedup();
        Self {
            reversed: permutation(Turn::HALF),
            symmetries,
        }
    }
}
