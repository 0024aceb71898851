//! Boards and pieces that get a search.

use guarini_attacks::Piece;
use guarini_search::{Board, Control, Square, Wrap};
use guarini_tours::{Finding, Obstacle, Tours};

use crate::found;

fn holed(rows: u64, columns: u64, holes: &[(usize, usize)]) -> Board {
    let holes = holes.iter().map(|&hole| Square::from(hole));
    Board::new(rows, columns).with_holes(holes).unwrap()
}

#[test]
fn closed_tours_are_found_on_boards_of_some_size() {
    let cases = [
        ("knight", holed(61, 61, &[(30, 30)])),
        ("knight", Board::square(61).with_wrap(Wrap::Torus)),
        ("king", Board::square(61)),
        ("wazir", Board::square(60)),
        ("queen", Board::square(20)),
        ("zebra", Board::square(10)),
        ("leaper:1,4", Board::new(9, 10)),
    ];
    for (piece, board) in cases {
        let tour = found(Tours::closed(&board, &piece.parse().unwrap()));
        assert_eq!(
            tour.map(|tour| tour.len() as u128),
            Some(board.area()),
            "{piece}"
        );
    }
}

fn obstacle(piece: &str, board: Board) -> Obstacle {
    let piece: Piece = piece.parse().unwrap();
    match Tours::closed(&board, &piece).find(&Control::new()).unwrap() {
        Finding::None(obstacle) => obstacle,
        Finding::Tour(tour) => panic!("{tour:?}"),
    }
}

#[test]
fn none_comes_with_its_reason() {
    let (corner, next) = (Square::new(0, 0), Square::new(0, 1));
    assert_eq!(
        obstacle("camel", Board::square(8)),
        Obstacle::Disconnected([corner, next])
    );
    assert_eq!(
        obstacle("knight", holed(8, 8, &[(1, 2)])),
        Obstacle::DeadEnds(vec![corner])
    );
    assert_eq!(obstacle("knight", Board::new(3, 8)), Obstacle::Exhausted);
    assert_eq!(obstacle("king", Board::new(1, 2)), Obstacle::TooFewSquares);
    let mutilated = obstacle("wazir", holed(8, 8, &[(0, 0), (7, 7)]));
    assert!(matches!(
        mutilated,
        Obstacle::Colors {
            more: 32,
            fewer: 30,
            ..
        }
    ));
}

#[test]
fn a_narrow_board_is_exhausted_by_counting() {
    // Two rooms with one door, which a closed tour would have to use twice.
    let rooms = holed(4, 41, &[(0, 20), (2, 20), (3, 20)]);
    assert_eq!(obstacle("king", rooms), Obstacle::Exhausted);
}
