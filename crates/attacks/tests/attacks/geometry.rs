//! Holds the moves on hexagons, in boxes and on twisted boards to their definitions.

use std::collections::BTreeSet;

use guarini_attacks::{Piece, Square, symmetries};
use guarini_search::{Board, BoardShape, Size, Wrap};
use jrandom::Random;

use crate::below;
use crate::samples::any_piece;

/// Whether three distances, in rising order, are a piece's move.
type Rule = fn([usize; 3]) -> bool;

fn attacked(piece: &Piece, board: &Board, from: Square) -> BTreeSet<Square> {
    let piece = piece.on(board);
    let attacks = piece.attacks(board, from);
    attacks.filter(|&at| board.contains(at)).collect()
}

fn hold_to_rules(board: &Board, place: impl Fn(Square) -> [usize; 3], rules: &[(&str, Rule)]) {
    for (name, rule) in rules {
        for from in board.squares() {
            let is_move = |&to: &Square| {
                let mut gaps = [0, 1, 2].map(|axis| place(from)[axis].abs_diff(place(to)[axis]));
                gaps.sort_unstable();
                to != from && rule(gaps)
            };
            let expected: BTreeSet<_> = board.squares().filter(is_move).collect();
            assert_eq!(
                attacked(&name.parse().unwrap(), board, from),
                expected,
                "{name}"
            );
        }
    }
}

#[test]
fn pieces_on_hexagons_are_glinskis() {
    // The numbers of the three lines through a cell.
    let lines = |Square { row, column }| [row, column, 99 + row - column];
    hold_to_rules(
        &Board::shaped(BoardShape::Hexagon, 4).unwrap(),
        lines,
        &[
            ("wazir", |gaps| gaps == [0, 1, 1]),
            ("king", |gaps| gaps == [0, 1, 1] || gaps == [1, 1, 2]),
            ("knight", |gaps| gaps == [1, 2, 3]),
            ("rook", |[a, ..]| a == 0),
            ("bishop", |[a, b, _]| a == b),
            ("queen", |[a, b, _]| a == 0 || a == b),
        ],
    );
}

#[test]
fn pieces_in_a_box_move_in_any_two_axes_and_royalty_in_three() {
    hold_to_rules(
        &Board::of(Size::of_box(3, 5, 4)).unwrap(),
        |Square { row, column }| [row / 3, row % 3, column],
        &[
            ("king", |[.., c]| c == 1),
            ("wazir+fers", |[a, _, c]| a == 0 && c == 1),
            ("knight", |gaps| gaps == [0, 1, 2]),
            ("rook", |[_, b, _]| b == 0),
            ("queen", |[a, b, c]| {
                (a == 0 || a == c) && (b == 0 || b == c)
            }),
            ("rook+bishop", |[a, b, c]| a == 0 && (b == 0 || b == c)),
        ],
    );
}

#[test]
fn a_move_over_a_twist_is_a_move_on_the_plane_that_covers_the_board() {
    let random = &mut Random::new(1858);
    for wrap in [Wrap::Mobius, Wrap::Klein].repeat(300) {
        let (rows, columns) = (1 + below(random, 6) as i64, 1 + below(random, 6) as i64);
        let board = Board::new(rows as u64, columns as u64).with_wrap(wrap);
        let under = |row: i64, column: i64| {
            let row = if column.div_euclid(columns) % 2 == 0 {
                row
            } else {
                rows - 1 - row
            };
            let row = if wrap == Wrap::Klein {
                row.rem_euclid(rows)
            } else {
                row
            };
            (0..rows)
                .contains(&row)
                .then(|| Square::new(row as usize, column.rem_euclid(columns) as usize))
        };
        let piece = any_piece(random);
        for from in board.squares() {
            let leaps = piece.leaps().iter().map(|step| (step, 1));
            let repeats = |step| (1..=2 * rows * columns).map(move |times| (step, times));
            let steps = leaps.chain(piece.rides().iter().flat_map(repeats));
            let ends = steps.filter_map(|(step, times)| {
                under(
                    from.row as i64 + times * step.rows,
                    from.column as i64 + times * step.columns,
                )
            });
            let expected: BTreeSet<_> = ends.filter(|&to| to != from).collect();
            assert_eq!(
                attacked(&piece, &board, from),
                expected,
                "{piece} on {board:?}"
            );
        }
    }
}

#[test]
fn a_board_has_as_many_symmetries_as_keep_it_and_the_moves() {
    let shaped = |shape| Board::shaped(shape, 4).unwrap();
    let boxed = |rows, columns, layers| Board::of(Size::of_box(rows, columns, layers)).unwrap();
    let joined = |rows, wrap| Board::new(rows, 7).with_wrap(wrap);
    for (board, piece, number) in [
        (shaped(BoardShape::Hexagon), "rook", 12),
        (shaped(BoardShape::Hexagon), "semi-rook", 4),
        (shaped(BoardShape::HexTriangle), "knight", 6),
        (shaped(BoardShape::HexRhombus), "wazir", 4),
        (shaped(BoardShape::Triangle), "queen", 2),
        (shaped(BoardShape::CornerColour), "bishop", 4),
        (boxed(4, 4, 4), "queen", 48),
        (boxed(4, 3, 4), "knight", 16),
        (boxed(2, 3, 4), "king", 8),
        (boxed(4, 4, 4), "semi-queen", 8),
        (Board::square(5), "semi-queen", 4),
        (Board::square(5), "semi-knight", 2),
        (Board::new(4, 5), "semi-queen", 2),
        (joined(7, Wrap::Torus), "semi-queen", 4 * 49),
        (joined(7, Wrap::Mobius), "queen", 4 * 7),
        (joined(7, Wrap::Mobius), "semi-queen", 2),
        (joined(5, Wrap::Klein), "king", 4 * 7),
        (joined(6, Wrap::Klein), "king", 8 * 7),
        (joined(6, Wrap::Klein), "semi-knight", 4),
    ] {
        let found = symmetries(&board, &[piece.parse().unwrap()]).all();
        assert_eq!(found.len(), number, "{piece} on {board:?}");
    }
}
