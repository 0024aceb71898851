//! Formulas on the n × n torus and cylinder.
//!
//! Each way holds from some size on, and the smaller boards are counted directly.

use dashu_int::IBig;
use guarini_attacks::Piece;

use super::algebra::{Cyclotomic, GeneratingFunction};
use super::clusters::{Boxes, Clusters, shortest_loop};
use super::derivation::{Sequence, Way, if_in_reach};
use super::inversion::{self, torus, torus::TorusSum};
use super::{Boards, direct};
use crate::problem::Cost;
use crate::{Control, Error};

/// Whether the [`torus`] sum counts `piece` on `boards`. A ride that takes one row at a time meets
/// every row once on either surface, so a queen's cylinder is her torus.
pub(super) fn rides_as_on_torus(piece: &Piece, boards: Boards) -> bool {
    let takes_each_row =
        piece.leaps().is_empty() && piece.rides().iter().all(|ride| ride.rows <= 1);
    torus::applies(piece) && (boards == Boards::Tori || takes_each_row)
}

/// The way for `pieces` of the sequence's piece, which are not rooks or bishops.
pub(super) fn way(
    sequence: &Sequence,
    pieces: usize,
    control: &Control<'_>,
) -> Result<(Way, Cost), Error> {
    /// All the small boards take about this many times as long as the last.
    const AS_LAST: f64 = 3.0;
    let piece = &sequence.piece;
    if !piece.rides().is_empty() {
        let cost = inversion::torus_cost(piece, pieces)
            .filter(|_| rides_as_on_torus(piece, sequence.boards));
        return Ok((Way::Torus { pieces }, cost.ok_or(Error::FormulaTooLarge)?));
    }
    let boxes = if_in_reach(Boxes::new(piece, pieces, control))?.ok_or(Error::FormulaTooLarge)?;
    let last = if_in_reach(sequence.plan(shortest_loop(piece, pieces as u64) - 1, control))?;
    let (clusters, last) = (boxes.cost(), last.ok_or(Error::FormulaTooLarge)?.cost);
    let cost = Cost {
        seconds: clusters.seconds + AS_LAST * last.seconds,
        bytes: clusters.bytes.max(last.bytes),
    };
    Ok((Way::Clusters(boxes), cost))
}

/// The function for a piece that only leaps, whose count is a polynomial once loops are long.
pub(super) fn of_leapers(
    sequence: &Sequence,
    clusters: &Clusters,
    control: &Control<'_>,
) -> Result<GeneratingFunction, Error> {
    let pieces = clusters.pieces() as usize;
    let start = shortest_loop(&sequence.piece, clusters.pieces());
    let bound = Cyclotomic::power(1, 2 * pieces + 1);
    let term = |n| clusters.counts(&sequence.boards.nth(n)).swap_remove(pieces);
    function(sequence, start, &bound, term, control)
}

/// The function for `pieces` of a piece that [rides as on a torus](rides_as_on_torus).
pub(super) fn of_riders(
    sequence: &Sequence,
    pieces: usize,
    control: &Control<'_>,
) -> Result<GeneratingFunction, Error> {
    let sum = TorusSum::new(&sequence.piece, pieces, control)?;
    function(
        sequence,
        sum.start,
        &sum.denominator()?,
        |n| sum.at(n),
        control,
    )
}

/// The function whose terms from `start` on are `term(n)` and obey the recurrence of `bound`.
fn function(
    sequence: &Sequence,
    start: u64,
    bound: &Cyclotomic,
    term: impl Fn(u64) -> IBig,
    control: &Control<'_>,
) -> Result<GeneratingFunction, Error> {
    let terms = (0..start + bound.degree() as u64).map(|n| {
        if n >= start {
            return control.poll().map(|()| term(n));
        }
        control.say(format_args!(
            "counting the {n}x{n} board, of those below {start}x{start}"
        ))?;
        direct::total(&sequence.plan(n, control)?, control)
    });
    Ok(GeneratingFunction::over_cyclotomic(
        terms.collect::<Result<_, _>>()?,
        bound,
    ))
}
