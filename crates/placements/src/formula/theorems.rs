//! The choice of a theorem for a sequence.

use guarini_attacks::Piece;
use guarini_search::{Control, Cost, Error, Result};

use super::algebra::Cyclotomic;
use super::derivation::{Derivation, QUICK_SECONDS};
use super::proof::Proof;
use super::sequence::{Boards, Sequence, total};
use super::{clusters, inversion, strip, wrapped};
use crate::limits::FORMULA_PIECES;
use crate::plan::if_in_reach;

/// The quickest way, not yet held to the limits. [`Error::OutOfReach`] means that there is none.
pub(super) fn quickest(sequence: &Sequence, control: &Control<'_>) -> Result<Derivation> {
    let other = match without_clusters(sequence, control) {
        Err(cause) if cause.is_interruption() => return Err(cause),
        other => other,
    };
    let seconds = other.as_ref().map_or(f64::INFINITY, |way| way.cost.seconds);
    if seconds > QUICK_SECONDS
        && let Some(clusters) = if_in_reach(by_clusters(sequence, control))?
        && clusters.cost.seconds <= seconds
    {
        return Ok(clusters);
    }
    other
}

/// The way that any piece has to its formula.
pub(super) fn without_clusters(sequence: &Sequence, control: &Control<'_>) -> Result<Derivation> {
    let piece = &sequence.piece;
    // The rook's count is C(n, k)² · k!, and a lone piece might as well be a rook. For the bishop's
    // period, see Chaiken, Hanusa and Zaslavsky; where edges are joined, bishops are rooks on one
    // grid or two, by the parity of n.
    let by_rook_numbers = |pieces: u64, period: usize| {
        let cost = Cost::new((pieces as f64).powi(period as i32 + 1) * 1e-6, 0.0);
        from_first_terms(sequence, Proof::RookNumbers, cost, period, pieces)
    };
    let way = match (sequence.number, sequence.boards) {
        (Some(0), _) | (_, Boards::Rows(0)) => Some(from_first_terms(
            sequence,
            Proof::Constant,
            Cost::default(),
            1,
            0,
        )),
        (Some(pieces), _) if pieces > FORMULA_PIECES => None,
        (_, Boards::Rows(rows)) => Some(strip::derivation(sequence, rows, control)?),
        (None, _) => None,
        (Some(pieces), _) if pieces == 1 || *piece == Piece::rook() => {
            Some(by_rook_numbers(pieces, 1))
        }
        (Some(pieces), _) if *piece == Piece::bishop() => Some(by_rook_numbers(pieces, 2)),
        (Some(pieces), Boards::Squares) => inversion::derivation(piece, pieces as usize),
        (Some(pieces), _) => wrapped::of_riders(sequence, pieces),
    };
    way.ok_or(Error::OutOfReach)
}

/// For a count that is known to have this `period`, and twice as high a degree as it has `pieces`.
fn from_first_terms(
    sequence: &Sequence,
    proof: Proof,
    cost: Cost,
    period: usize,
    pieces: u64,
) -> Derivation {
    let (sequence, mut bound) = (sequence.clone(), Cyclotomic::default());
    bound.include(period, 2 * pieces as usize + 1);
    Derivation::new(proof, cost, move |control| {
        let term = |n| total(&sequence.plan(n, control)?, control);
        sequence.function(0, &bound, term, control)
    })
}

fn by_clusters(sequence: &Sequence, control: &Control<'_>) -> Result<Derivation> {
    let (pieces, boards) = (sequence.number.ok_or(Error::OutOfReach)?, sequence.boards);
    let clusters = clusters::derivation(&sequence.piece, pieces, control)?;
    match boards {
        Boards::Cylinders | Boards::Tori => {
            wrapped::of_leapers(sequence, pieces, clusters, control)
        }
        _ => Ok(clusters.then(move |all, _| Ok(all.on(boards)))),
    }
}
