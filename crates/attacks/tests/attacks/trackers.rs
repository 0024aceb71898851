use guarini_attacks::{
    Board, Color, Kind, KnightTracker, MixedBoard, PawnBoard, PawnTracker, QueenTracker,
    RookTracker,
};
use guarini_core::{
    count_knight_moves, count_pawn_moves, count_safe_squares_queens, count_safe_squares_rooks,
};
use guarini_harness::Problem;
use jrandom::Random;

use crate::tracked::run_tracked;
use crate::{below, random_board};

#[test]
fn trackers_pass_the_junit_scenarios() {
    for problem in Problem::ALL {
        assert_eq!(run_tracked(problem), problem.expected(), "{problem}");
    }
}

macro_rules! check_edits {
    ($tracker:ty, $recount:ident) => {
        let mut random = Random::new(1);
        for _ in 0..100 {
            let mut board = random_board(&mut random);
            let (rows, columns) = (board.rows(), board.columns());
            let mut tracker = <$tracker>::new(&board).unwrap();
            assert_eq!(tracker.count(), $recount(&board));
            for _ in 0..rows * columns {
                let (row, column) = (below(&mut random, rows), below(&mut random, columns));
                let occupied = below(&mut random, 30) == 0;
                tracker.set(row, column, occupied);
                board.set(row, column, occupied);
                assert_eq!(tracker.count(), $recount(&board));
            }
        }
    };
}

#[test]
fn trackers_agree_with_a_recount_on_rectangles() {
    check_edits!(RookTracker, count_safe_squares_rooks);
    check_edits!(QueenTracker, count_safe_squares_queens);
    check_edits!(KnightTracker, count_knight_moves);
}

#[test]
fn the_pawn_tracker_agrees_with_a_recount_and_with_the_list_of_moves() {
    let mut random = Random::new(1);
    let pawn = |random: &mut Random| Color::ALL.get(below(random, 3)).copied();
    for (rows, columns) in [(1, 1), (1, 5), (5, 1), (2, 2), (7, 4), (3, 70)] {
        let mut board = PawnBoard::from_fn(rows, columns, |_, _| pawn(&mut random)).unwrap();
        let mut tracker = PawnTracker::new(&board).unwrap();
        for _ in 0..300 {
            let (row, column) = (below(&mut random, rows), below(&mut random, columns));
            board.set(row, column, pawn(&mut random));
            tracker.set(row, column, board.get(row, column));
            assert_eq!(tracker.count(), count_pawn_moves(&board));
            let mut mixed = MixedBoard::new(board.rows(), board.columns()).unwrap();
            for color in Color::ALL {
                mixed.add(Kind::Pawn, color, board.pawns(color).clone());
            }
            assert_eq!(tracker.count(), mixed.moves().count() as u64);
        }
    }
}

#[test]
#[should_panic = "the column is outside the board"]
fn a_rook_past_the_last_column_does_not_land_on_the_next_row() {
    let board = Board::with_size(5, 3).unwrap();
    RookTracker::new(&board).unwrap().set(0, 3, true);
}

#[test]
#[should_panic = "the row is outside the board"]
fn a_queen_is_not_put_below_the_last_row() {
    let board = Board::with_size(3, 5).unwrap();
    QueenTracker::new(&board).unwrap().set(3, 0, true);
}
