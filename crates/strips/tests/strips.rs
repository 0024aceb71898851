//! One sweep of a strip, against a count of each board on its own.

use guarini_attacks::Piece;
use guarini_search::{Board, Control, Error, Wrap};
use guarini_strips::{Paths, Strip, Sweep};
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
