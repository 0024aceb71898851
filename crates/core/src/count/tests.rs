//! Holds every kernel, on every back end that this CPU has, to plain loops over the squares.

use alloc::vec::Vec;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{knights::Knights, pawns::Pawns, queens::Queens, rooks::Rooks};
use crate::simd::{self, Kernel};
use crate::{Board, Color, PawnBoard};

const SIDES: [usize; 27] = [
    0, 1, 2, 3, 8, 9, 30, 31, 32, 33, 34, 62, 63, 64, 65, 66, 127, 128, 129, 130, 254, 255, 256,
    257, 258, 513, 1100,
];

#[track_caller]
fn check(name: &str, kernel: impl Kernel, board: &Board, expected: usize) {
    let size = (board.rows(), board.columns());
    let expected = expected as u64;
    let portable = simd::portable::run(kernel);
    assert_eq!(portable, expected, "portable {name} on {size:?}");
    assert_eq!(simd::run(kernel), expected, "fastest {name} on {size:?}");
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = simd::avx2::run_without_avx512(kernel) {
        assert_eq!(avx2, expected, "AVX2 {name} on {size:?}");
    }
}

fn squares(board: &Board) -> impl Iterator<Item = (usize, usize)> {
    (0..board.rows()).flat_map(|row| (0..board.columns()).map(move |column| (row, column)))
}

/// Whether the square that far from `(row, column)` holds a piece, if it is on the board.
fn look(board: &Board, (row, column): (usize, usize), down: isize, right: isize) -> Option<bool> {
    let row = row.checked_add_signed(down)?;
    let column = column.checked_add_signed(right)?;
    (row < board.rows() && column < board.columns()).then(|| board.get(row, column))
}

/// The squares that share with no piece any of the lines that `lines` numbers.
fn safe_squares<const N: usize>(
    board: &Board,
    lines: impl Fn(usize, usize) -> [usize; N],
) -> usize {
    let mut used = alloc::vec![[false; N]; board.rows() + board.columns() + 1];
    for (row, column) in squares(board).filter(|&(row, column)| board.get(row, column)) {
        for (family, line) in lines(row, column).into_iter().enumerate() {
            used[line][family] = true;
        }
    }
    squares(board)
        .filter(|&(row, column)| (0..N).all(|family| !used[lines(row, column)[family]][family]))
        .count()
}

fn knight_moves(board: &Board) -> usize {
    let leaps = [(1, 2), (2, 1), (1, -2), (2, -1)];
    let leaps = leaps.into_iter().flat_map(|(a, b)| [(a, b), (-a, -b)]);
    let leaps: Vec<_> = leaps.collect();
    squares(board)
        .filter(|&(row, column)| board.get(row, column))
        .flat_map(|from| leaps.iter().map(move |&(a, b)| look(board, from, a, b)))
        .filter(|&target| target == Some(false))
        .count()
}

fn pawn_moves(board: &PawnBoard) -> usize {
    let mut moves = 0;
    for (color, forward) in [(Color::White, -1), (Color::Black, 1)] {
        let (own, other) = (board.pawns(color), board.pawns(!color));
        for from in squares(own).filter(|&(row, column)| own.get(row, column)) {
            let ahead = [own, other].map(|side| look(side, from, forward, 0));
            moves += usize::from(ahead == [Some(false); 2]);
            moves += usize::from(look(other, from, forward, -1) == Some(true));
            moves += usize::from(look(other, from, forward, 1) == Some(true));
        }
    }
    moves
}

fn check_all(pawns: &PawnBoard) {
    let board = pawns.pawns(Color::White);
    let rook_lines = |row, column| [row, column];
    let queen_lines = |row, column| [row, column, row + column, board.rows() - row + column];
    check(
        "rooks",
        Rooks(board),
        board,
        safe_squares(board, rook_lines),
    );
    let queens = safe_squares(board, queen_lines);
    check("queens", Queens(board), board, queens);
    check("knights", Knights(board), board, knight_moves(board));
    check("pawns", Pawns(pawns), board, pawn_moves(pawns));
}

#[test]
fn empty_full_and_striped_boards() {
    let patterns: [fn(usize, usize) -> Option<Color>; 5] = [
        |_, _| None,
        |_, _| Some(Color::White),
        |_, _| Some(Color::Black),
        |row, _| Some(Color::ALL[row % 2]),
        |row, column| (row != 0 && column != 0 && row != column).then_some(Color::White),
    ];
    for side in SIDES {
        for (rows, columns) in [(side, side.min(300)), (side, 3), (2, side), (0, side)] {
            for pattern in patterns {
                check_all(&PawnBoard::from_fn(rows, columns, pattern).unwrap());
            }
        }
    }
}

#[test]
fn counts_pass_32_bits() {
    let side = Board::MAX_SIDE;
    let empty = Board::new(side).unwrap();
    assert_eq!(crate::count_safe_squares_rooks(&empty), 1 << 32);
    assert_eq!(crate::count_safe_squares_queens(&empty), 1 << 32);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1512),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_boards(
        rows in prop::sample::select(&SIDES[..25]),
        columns in prop::sample::select(&SIDES[..]),
        // From one piece a square down to a few a board: only sparse boards have safe squares.
        sparseness in 0..14_u32,
        mut state in 1..u64::MAX,
    ) {
        let board = PawnBoard::from_fn(rows, columns, |_, _| {
            state ^= state << 13;
            state ^= state >> 7;
            state ^= state << 17;
            (state.leading_zeros() >= sparseness).then_some(Color::ALL[state as usize % 2])
        });
        check_all(&board.unwrap());
    }
}
