//! Crowded boards, which hold nearly as many pieces as they can.
//!
//! Placements are then rare, and a search that is guided by [covers](cover) finds each at little
//! cost, on a board of any width. No estimate tells how few they are, so this method is simply
//! tried for a while, and its answer is used if it ends.

pub(crate) mod cliques;
mod cover;
mod matching;
mod packing;
mod vacancies;

use dashu_int::UBig;
use guarini_attacks::Piece;
use guarini_search::{Board, Control, Error, Result, Symmetry};
use rustc_hash::FxHashSet;

pub(crate) use self::cover::covers;
use self::packing::SECONDS_PER_VISIT;
pub(crate) use self::packing::{Outcome, Packing};
use crate::limits::CROWDED_SQUARES;
use crate::problem::{Answer, Goal, Problem};

/// With more cliques than this to spare, placements are too many to find one by one.
const MOST_SPARE_CLIQUES: u64 = 8;

/// About what it takes, for each square, to find the covers.
const VISITS_TO_COVER: f64 = 50.0;

const VISITS_PER_STEP: f64 = 100.0;

/// How long a crowded board is tried before it is refused.
pub(crate) fn last_resort(control: &Control<'_>) -> f64 {
    const SECONDS: f64 = 0.5;
    control
        .max_time()
        .map_or(SECONDS, |limit| limit.as_secs_f64().min(SECONDS))
}

/// Whether `number` pieces may come near the size of a cover, which is at least the board over
/// what one piece rules out.
pub(crate) fn may_be_crowded(number: u64, piece: &Piece, board: &Board) -> bool {
    let ruled_out = || piece.strength(board) as u128 + 1;
    number > MOST_SPARE_CLIQUES
        && board.size().area() <= CROWDED_SQUARES
        && (u128::from(number) + u128::from(MOST_SPARE_CLIQUES)) * ruled_out() >= board.area()
}

/// The answer, if it is found within about `seconds`. A mixed army is answered only if one of its
/// groups does not fit even alone.
pub(crate) fn attempt(
    problem: &Problem,
    seconds: f64,
    control: &Control<'_>,
) -> Result<Option<Answer>> {
    let (pieces, goal, board) = (&problem.pieces, &problem.goal, &problem.board);
    let numbers = match goal {
        Goal::Exactly(numbers) => numbers.as_slice(),
        Goal::Most => &[u64::MAX],
        Goal::Any | Goal::UpTo(_) => &[],
    };
    let can_cover = seconds.max(last_resort(control) / 100.0)
        > board.area() as f64 * VISITS_TO_COVER * SECONDS_PER_VISIT;
    for (&number, piece) in numbers.iter().zip(pieces) {
        if !can_cover || !may_be_crowded(number, piece, board) {
            continue;
        }
        let mut packing = match Packing::new(piece, board, control) {
            Err(Error::TooMuchMemory { .. }) => continue,
            packing => packing?,
        };
        // One clique to spare takes about a step for each pair of pieces, and estimates are too low there.
        let for_pairs = (packing.bound() as f64).powi(2) * VISITS_PER_STEP * SECONDS_PER_VISIT;
        packing.allow(seconds.max(for_pairs.min(last_resort(control))));
        if *goal == Goal::Most {
            let Outcome::Found = packing.find_fullest(control)? else {
                continue;
            };
            let most = UBig::from(packing.bound());
            let count = count_from_first(&mut packing, problem, control)?;
            return Ok(count.map(|count| vec![most, count]));
        }
        if number.saturating_add(MOST_SPARE_CLIQUES) < packing.bound() as u64 {
            continue;
        }
        packing.aim(number);
        match packing.find(control)? {
            Outcome::NoMore => return Ok(Some(vec![UBig::ZERO])),
            Outcome::Found if pieces.len() == 1 => {
                let count = count_from_first(&mut packing, problem, control)?;
                return Ok(count.map(|count| vec![count]));
            }
            _ => {}
        }
    }
    Ok(None)
}

/// Counts those that the symmetry keeps, of the placement just found and all the later ones.
fn count_from_first(
    packing: &mut Packing,
    problem: &Problem,
    control: &Control<'_>,
) -> Result<Option<UBig>> {
    let (mut count, symmetry) = (0_u64, problem.symmetry);
    loop {
        let is_kept = symmetry == Symmetry::IDENTITY || {
            let squares: FxHashSet<_> = packing.squares().collect();
            let image = |&square| symmetry.apply(square, &problem.board);
            squares.iter().map(image).all(|at| squares.contains(&at))
        };
        count += u64::from(is_kept);
        match packing.find(control)? {
            Outcome::Found => {}
            Outcome::NoMore => return Ok(Some(count.into())),
            Outcome::Paused => return Ok(None),
        }
    }
}
