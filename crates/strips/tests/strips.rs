//! One sweep of a strip, against a count of each board on its own.

use guarini_attacks::Piece;
use guarini_domination::Problem;
use guarini_placements::{Army, Counter, Proof};
use guarini_search::{Board, Control, Count, Error, Wrap};
use guarini_strips::{Paths, Pieces, Sequence, Strip, Sweep};
use guarini_tours::Tours;

/// The boards of one width: lying, upright, and upright with joined sides.
fn families(width: u64) -> [Box<dyn Fn(u64) -> Board>; 3] {
    [
        Box::new(move |length| Board::new(width, length)),
        Box::new(move |length| Board::new(length, width)),
        Box::new(move |length| Board::new(length, width).with_wrap(Wrap::Cylinder)),
    ]
}

#[test]
fn tours_of_every_length() {
    let control = Control::new();
    for (name, widest) in [
        ("knight", 3),
        ("king", 3),
        ("wazir", 5),
        ("leaper:0,2+fers", 2),
    ] {
        let piece: Piece = name.parse().unwrap();
        for board_of in (1..=widest).flat_map(families) {
            let strip = Strip::new(&piece, &board_of, &control).unwrap();
            for (is_open, is_directed) in [(false, false), (false, true), (true, true)] {
                let paths = Paths {
                    is_open,
                    is_directed,
                };
                let transfer = paths.transfer(&strip, &control).unwrap();
                let mut sweep = Sweep::new(transfer);
                for length in (0..=7).chain([30]) {
                    let board = board_of(length);
                    let alone = match (is_open, is_directed) {
                        (true, _) => Tours::open(&board, &piece).count_directed(&control),
                        (_, true) => Tours::closed(&board, &piece).count_directed(&control),
                        _ => Tours::closed(&board, &piece).count(&control),
                    };
                    sweep.advance_to(length, &control).unwrap();
                    assert_eq!(Ok(sweep.count()), alone, "{name} {board:?} {paths:?}");
                }
            }
        }
    }
}

/// Holds the proven formulas for any number of pieces, for two, and for the extreme number and its
/// ways, to `alone`, which gives those four for a board.
fn hold_formulas(
    pieces: Pieces,
    piece: &Piece,
    board_of: &dyn Fn(u64) -> Board,
    alone: impl Fn(Board) -> [Count; 4],
) {
    let control = Control::new();
    let strip = Strip::new(piece, board_of, &control).unwrap();
    let transfer = |number| {
        Pieces { number, ..pieces }
            .transfer(&strip, &control)
            .unwrap()
    };
    let extremes = Sweep::of_extremes(transfer(None), !pieces.covers_empty);
    let formulas = [
        (Sweep::new(transfer(None)), false),
        (Sweep::new(transfer(Some(2))), false),
        (extremes.clone(), true),
        (extremes, false),
    ]
    .map(|(sweep, is_of_pieces)| {
        Sequence::new(sweep, 1, is_of_pieces)
            .formula(&control)
            .unwrap()
    });
    assert!(
        formulas
            .iter()
            .all(|formula| formula.proof() == Proof::LinearSweep)
    );
    for length in (0..=8).chain([15]) {
        let board = board_of(length);
        let terms = formulas
            .each_ref()
            .map(|formula| formula.at(length, &control).unwrap());
        assert_eq!(terms, alone(board.clone()), "{piece} {board:?} {pieces:?}");
    }
}

const SMALL_STRIPS: [(&str, u64); 4] =
    [("king", 3), ("wazir", 3), ("knight", 2), ("leaper:0,2", 2)];

#[test]
fn formulas_of_placements() {
    let pieces = Pieces {
        is_independent: true,
        covers_empty: false,
        covers_occupied: false,
        number: None,
    };
    for (name, widest) in SMALL_STRIPS {
        let piece: Piece = name.parse().unwrap();
        for board_of in (1..=widest).flat_map(families) {
            hold_formulas(pieces, &piece, &board_of, |board| {
                let mut counter = Counter::new(Control::new());
                let most = counter.maximum(&piece, &board).unwrap();
                let two = counter.count(&Army::of(2, piece.clone()), &board).unwrap();
                let any = counter.count_any(&piece, &board).unwrap();
                [any, two, most.pieces.into(), most.count]
            });
        }
    }
}

#[test]
fn formulas_of_dominating_sets() {
    let control = Control::new();
    for (is_independent, is_total) in [(false, false), (true, false), (false, true)] {
        let pieces = Pieces {
            is_independent,
            covers_empty: true,
            covers_occupied: is_total,
            number: None,
        };
        for (name, widest) in SMALL_STRIPS {
            let piece: Piece = name.parse().unwrap();
            for board_of in (1..=widest).flat_map(families) {
                hold_formulas(pieces, &piece, &board_of, |board| {
                    let problem = Problem::new(piece.clone(), board);
                    let problem = problem.independent(is_independent).total(is_total);
                    let fewest = problem.count_minimum(&control).unwrap();
                    let fewest = fewest.map(|fewest| (fewest.pieces.into(), fewest.count));
                    let (fewest, ways) = fewest.unwrap_or_default();
                    let two = problem.count_each(2..=2, &control).unwrap().pop();
                    let any = problem.count_any(&control).unwrap();
                    [any, two.unwrap_or_default(), fewest, ways]
                });
            }
        }
    }
}

#[test]
fn moves_without_a_bound_make_no_strip() {
    let control = Control::new();
    let flat = |length| Board::new(3, length);
    let ring = |length| flat(length).with_wrap(Wrap::Cylinder);
    let tube = |length| Board::new(length, 3).with_wrap(Wrap::Cylinder);
    for refused in [
        Strip::new(&Piece::rook(), flat, &control),
        Strip::new(&Piece::king(), ring, &control),
        Strip::new(&Piece::bishop(), tube, &control),
        Strip::new(&Piece::leaper(1, 1000).unwrap(), flat, &control),
    ] {
        assert_eq!(refused.unwrap_err(), Error::OutOfReach);
    }
    assert!(Strip::new(&Piece::bishop(), flat, &control).is_ok());
}
