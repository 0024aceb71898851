//! The choice of a theorem for a sequence, and the check of its result.

use guarini_attacks::Piece;

use super::algebra::{Cyclotomic, GeneratingFunction};
use super::clusters::Boxes;
use super::strip::Strip;
use super::{Boards, Proof, direct, inversion, wrapped};
use crate::limits::FORMULA_PIECES;
use crate::plan::Plan;
use crate::problem::Cost;
use crate::{Control, Error};

/// With a derivation this quick in hand, estimating another would take longer than using it.
const QUICK_SECONDS: f64 = 0.01;

/// A formula is checked on its first so many nonzero terms, unless one would take too long: each
/// pair is a number of terms, and the seconds that one of them may take. A formula that was itself
/// made from direct counts is only put to the test by later ones, hence the last pair.
const CHECKS: [(usize, f64); 3] = [(3, 2.0), (8, 0.2), (1000, 1e-4)];

/// The check ends this many terms after the recurrence starts.
const TERMS_PAST_RECURRENCE: usize = 10;

/// The placements of one kind of piece on each board of a family.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Sequence {
    pub(super) piece: Piece,
    /// `None` for any number.
    pub(super) number: Option<u64>,
    pub(super) boards: Boards,
}

impl Sequence {
    /// The way to count a(n) directly.
    pub(super) fn plan(&self, n: u64, control: &Control<'_>) -> Result<Plan, Error> {
        let goal = direct::goal(self.number);
        direct::plan(&self.piece, &goal, self.boards.nth(n), control)
    }

    /// Holds the first terms of `function` to direct counts, and says how many.
    pub(super) fn check(
        &self,
        function: &GeneratingFunction,
        control: &Control<'_>,
    ) -> Result<u64, Error> {
        let (mut checked, mut nonzero) = (0, 0);
        let most_terms = function.recurrence_start() + TERMS_PAST_RECURRENCE;
        for term in function.terms().take(most_terms) {
            let Some(&(_, seconds)) = CHECKS.iter().find(|(terms, _)| nonzero < *terms) else {
                break;
            };
            let is_affordable = |plan: &Plan| {
                plan.cost.seconds <= seconds && control.check_memory(plan.cost.bytes).is_ok()
            };
            let Some(plan) = if_in_reach(self.plan(checked, control))?.filter(is_affordable) else {
                break;
            };
            if term != direct::total(&plan, control)? {
                return Err(Error::failed_check(checked));
            }
            checked += 1;
            nonzero += usize::from(!term.is_zero());
        }
        Ok(checked)
    }
}

/// A sequence and the quickest way to its formula.
#[derive(Debug)]
pub(super) struct Derivation {
    sequence: Sequence,
    way: Way,
    pub(super) cost: Cost,
}

#[derive(Debug)]
pub(super) enum Way {
    /// There are no pieces or no squares.
    Constant,
    /// Rooks or bishops, whose count is known to have this period.
    RookNumbers {
        pieces: usize,
        period: usize,
    },
    Clusters(Boxes),
    Inversion {
        pieces: usize,
    },
    Strip(Strip),
    Torus {
        pieces: usize,
    },
}

impl Derivation {
    /// Chooses a way, without yet holding it to the limits.
    pub(super) fn new(sequence: Sequence, control: &Control<'_>) -> Result<Self, Error> {
        let Sequence {
            piece,
            number,
            boards,
        } = &sequence;
        let (way, cost) = match (*number, *boards) {
            (Some(0), _) | (_, Boards::Rows(0)) => (Way::Constant, Cost::default()),
            (Some(number), _) if number > FORMULA_PIECES => return Err(Error::FormulaTooLarge),
            (number, Boards::Rows(rows)) => on_rows(piece, number, rows, control)?,
            (Some(number), _) => on_squares(&sequence, number as usize, control)?,
            (None, _) => return Err(Error::NoFormula),
        };
        Ok(Self {
            sequence,
            way,
            cost,
        })
    }

    pub(super) fn sequence(&self) -> &Sequence {
        &self.sequence
    }

    pub(super) fn way(&self) -> &Way {
        &self.way
    }

    pub(super) fn proof(&self) -> Proof {
        match &self.way {
            Way::Constant => Proof::Constant,
            Way::RookNumbers { .. } => Proof::RookNumbers,
            Way::Clusters(_) => Proof::ClusterExpansion,
            Way::Inversion { .. } => Proof::MobiusInversion,
            Way::Strip(strip) => strip.proof(),
            Way::Torus { .. } => Proof::Congruences,
        }
    }

    pub(super) fn run(&self, control: &Control<'_>) -> Result<GeneratingFunction, Error> {
        let from_first_terms = |period, exponent| {
            let mut bound = Cyclotomic::default();
            bound.include(period, exponent);
            let terms = (0..bound.degree() as u64)
                .map(|n| direct::total(&self.sequence.plan(n, control)?, control));
            Ok(GeneratingFunction::over_cyclotomic(
                terms.collect::<Result<_, _>>()?,
                &bound,
            ))
        };
        let sequence @ Sequence { piece, boards, .. } = &self.sequence;
        match &self.way {
            Way::Constant => from_first_terms(1, 1),
            Way::RookNumbers { pieces, period } => from_first_terms(*period, 2 * pieces + 1),
            Way::Clusters(boxes) => boxes.weigh(control).and_then(|clusters| match boards {
                Boards::Squares | Boards::Rows(_) => Ok(clusters.on(*boards)),
                Boards::Cylinders | Boards::Tori => {
                    wrapped::of_leapers(sequence, &clusters, control)
                }
            }),
            Way::Inversion { pieces } => inversion::derive(piece, *pieces, control),
            Way::Torus { pieces } => wrapped::of_riders(sequence, *pieces, control),
            Way::Strip(strip) => strip.derive(control),
        }
        .map_err(too_large)
    }
}

fn on_squares(
    sequence: &Sequence,
    pieces: usize,
    control: &Control<'_>,
) -> Result<(Way, Cost), Error> {
    let piece = &sequence.piece;
    // The rook's count is C(n, k)² · k!. For the bishop's period, see Chaiken, Hanusa and Zaslavsky;
    // where edges are joined, bishops are rooks on one grid or two, by the parity of n.
    for (lines, period) in [(Piece::rook(), 1), (Piece::bishop(), 2)] {
        // A lone piece might as well be a rook.
        if *piece == lines || pieces == 1 {
            let seconds = (pieces as f64).powi(period as i32 + 1) * 1e-6;
            return Ok((
                Way::RookNumbers { pieces, period },
                Cost {
                    seconds,
                    bytes: 0.0,
                },
            ));
        }
    }
    if sequence.boards != Boards::Squares {
        return wrapped::way(sequence, pieces, control);
    }
    let inversion = inversion::cost(piece, pieces).map(|cost| (Way::Inversion { pieces }, cost));
    or_clusters(inversion, piece, pieces, control)
}

fn on_rows(
    piece: &Piece,
    number: Option<u64>,
    rows: u64,
    control: &Control<'_>,
) -> Result<(Way, Cost), Error> {
    let strip = if_in_reach(Strip::new(piece, number, rows, control))?.map(|strip| {
        let cost = strip.cost();
        (Way::Strip(strip), cost)
    });
    match number {
        Some(number) => or_clusters(strip, piece, number as usize, control),
        None => strip.ok_or(Error::FormulaTooLarge),
    }
}

/// The `other` way, unless the piece only leaps and its clusters are quicker.
fn or_clusters(
    other: Option<(Way, Cost)>,
    piece: &Piece,
    pieces: usize,
    control: &Control<'_>,
) -> Result<(Way, Cost), Error> {
    let seconds = other
        .as_ref()
        .map_or(f64::INFINITY, |(_, cost)| cost.seconds);
    if piece.rides().is_empty()
        && seconds > QUICK_SECONDS
        && let Some(boxes) = if_in_reach(Boxes::new(piece, pieces, control))?
        && let cost = boxes.cost()
        && cost.seconds <= seconds
    {
        return Ok((Way::Clusters(boxes), cost));
    }
    other.ok_or(Error::FormulaTooLarge)
}

/// The outcome of planning, where any refusal only means that another way is needed.
pub(super) fn if_in_reach<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Err(cause) if cause.is_interruption() => Err(cause),
        result => Ok(result.ok()),
    }
}

/// Names the formula, not the board, as what is out of reach.
fn too_large(error: Error) -> Error {
    if error == Error::OutOfReach {
        Error::FormulaTooLarge
    } else {
        error
    }
}
