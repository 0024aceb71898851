//! Formulas on the n × n torus and cylinder.
//!
//! Each way holds from some size on, and the smaller boards are counted directly.

use guarini_attacks::Piece;
use guarini_search::{Control, Result, Wrap};

use super::algebra::Cyclotomic;
use super::clusters::{Clusters, shortest_loop};
use super::derivation::Derivation;
use super::inversion::torus;
use super::sequence::Sequence;

/// Whether the [`torus`] sum counts `piece` on a square with this `wrap`. A ride that takes one
/// row at a time meets every row once on either surface, so a queen's cylinder is her torus.
pub(super) fn rides_as_on_torus(piece: &Piece, wrap: Wrap) -> bool {
    let takes_each_row =
        piece.leaps().is_empty() && piece.rides().iter().all(|ride| ride.rows <= 1);
    torus::applies(piece) && (wrap == Wrap::Torus || takes_each_row)
}

/// For a piece that only leaps, whose count is a polynomial once loops are long.
pub(super) fn of_leapers(
    sequence: &Sequence,
    pieces: u64,
    mut clusters: Derivation<Clusters>,
    control: &Control<'_>,
) -> Result<Derivation> {
    /// All the small boards take about this many times as long as the last.
    const AS_LAST: f64 = 3.0;
    let (sequence, start) = (sequence.clone(), shortest_loop(&sequence.piece, pieces));
    let mut small_boards = sequence.plan(start - 1, control)?.cost;
    small_boards.seconds *= AS_LAST;
    clusters.cost = clusters.cost.then(small_boards);
    let bound = Cyclotomic::power(1, 2 * pieces as usize + 1);
    Ok(clusters.then(move |clusters, control| {
        let term = |n| Ok(clusters.count(&sequence.boards.nth(n)));
        sequence.function(start, &bound, term, control)
    }))
}

/// For a piece that [rides as on a torus](rides_as_on_torus).
pub(super) fn of_riders(sequence: &Sequence, pieces: u64) -> Option<Derivation> {
    let sequence = sequence.clone();
    let sum = torus::derivation(&sequence.piece, pieces)
        .filter(|_| rides_as_on_torus(&sequence.piece, sequence.boards.wrap()))?;
    Some(sum.then(move |sum, control| {
        sequence.function(sum.start, &sum.denominator()?, |n| Ok(sum.at(n)), control)
    }))
}
