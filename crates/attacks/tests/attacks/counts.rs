use guarini_attacks::*;
use jrandom::Random;

use crate::{below, pieces, random_board};

/// The moves, by asking of each piece and each empty square whether one can reach the other.
fn plain_moves(piece: &Piece, board: &Board) -> Vec<Move> {
    let is_taken = |square: Square| board.get(square.row, square.column);
    let empty = Board::from_fn(board.rows(), board.columns(), |row, column| {
        !board.get(row, column)
    });
    let empty = empty.unwrap();
    let mut found = Vec::new();
    for from in board.pieces().map(Square::from) {
        let targets = empty.pieces().map(Square::from);
        let targets = targets.filter(|&to| piece.capture_path(from, to, is_taken).is_some());
        found.extend(targets.map(|to| Move { from, to }));
    }
    found
}

#[test]
fn grids_and_lists_agree_with_the_walk() {
    let mut random = Random::new(1);
    for piece in pieces() {
        for _ in 0..12 {
            let board = random_board(&mut random);
            let context = format!("{piece} on {board:?}");
            let expected = plain_moves(&piece, &board);
            let mut mixed = MixedBoard::new(board.rows(), board.columns()).unwrap();
            mixed.add(Kind::Piece(piece.clone()), Color::White, board.clone());
            assert_eq!(mixed.moves().collect::<Vec<_>>(), expected, "{context}");
            assert_eq!(
                count_moves(&piece, &board),
                expected.len() as u64,
                "{context}"
            );

            let (rows, columns) = (board.rows(), board.columns());
            let mut safe =
                Board::from_fn(rows, columns, |row, column| !board.get(row, column)).unwrap();
            for Move { to, .. } in &expected {
                safe.set(to.row, to.column, false);
            }
            assert_eq!(mixed.safe_squares().as_ref(), Ok(&safe), "{context}");
            let safe = Ok(safe.pieces().count() as u64);
            assert_eq!(count_safe_squares(&piece, &board), safe, "{context}");

            let list = PieceList::new(rows, columns, board.pieces()).unwrap();
            assert_eq!(list.count_safe_squares(&piece), safe, "{context}");
            assert_eq!(
                list.count_moves(&piece),
                Ok(expected.len() as u64),
                "{context}"
            );
        }
    }
}

#[test]
fn sparse_lists_agree_with_larger_grids() {
    let mut random = Random::new(2);
    for piece in pieces() {
        let (rows, columns) = (200 + below(&mut random, 200), 200 + below(&mut random, 200));
        let squares = (0..40).map(|_| (below(&mut random, rows), below(&mut random, columns)));
        let list = PieceList::new(rows, columns, squares).unwrap();
        let board = list.to_board().unwrap();
        assert_eq!(
            list.count_safe_squares(&piece),
            count_safe_squares(&piece, &board),
            "{piece}"
        );
        assert_eq!(
            list.count_moves(&piece),
            Ok(count_moves(&piece, &board)),
            "{piece}"
        );
    }
}

#[test]
fn one_piece_on_the_largest_board_attacks_what_it_can_move_to() {
    let n = PieceList::MAX_SIDE;
    let long_steps = ["rider:999,1000+rider:1,998+queen", "rider:1000,1000+rook"];
    for piece in long_steps
        .map(|name| name.parse().unwrap())
        .into_iter()
        .chain(pieces().take(18))
    {
        for square in [(0, 0), (n - 1, n - 1), (n - 1, 12_345), (n / 2, n / 3)] {
            let list = PieceList::new(n, n, [square]).unwrap();
            let unsafe_squares = 10_u64.pow(18) - list.count_safe_squares(&piece).unwrap();
            assert_eq!(list.count_moves(&piece), Ok(unsafe_squares - 1), "{piece}");
        }
    }
}

#[test]
fn three_queens_on_the_largest_board() {
    let n = PieceList::MAX_SIDE;
    let list = PieceList::new(n, n, [(0, 0), (1, 2), (n / 2, n / 2)]).unwrap();
    assert_eq!(
        list.count_safe_squares(&Piece::queen()),
        Ok(999_999_991_000_000_021)
    );
}

#[test]
fn lists_refuse_what_is_past_their_limits() {
    let n = PieceList::MAX_SIDE;
    let error = |rows, square| PieceList::new(rows, 8, [square]).unwrap_err();
    assert_eq!(
        error(n + 1, (0, 0)),
        Error::SideTooLong(PieceList::MAX_SIDE)
    );
    assert_eq!(error(8, (0, 8)), Error::OffTheBoard(Square::new(0, 8)));
    let endless = PieceList::new(8, 8, std::iter::repeat((0, 0)));
    assert_eq!(
        endless.unwrap_err(),
        Error::TooManyPieces(PieceList::MAX_PIECES)
    );

    let list = PieceList::new(n, n, [(0, 0)]).unwrap();
    let coprime: Piece = "rider:0,997+rider:0,991+rider:0,983+rider:0,977"
        .parse()
        .unwrap();
    assert_eq!(list.count_safe_squares(&coprime), Err(Error::OutOfReach));
    let list = PieceList::new(8, 8, [(0, 0)]).unwrap();
    assert_eq!(list.count_safe_squares(&coprime), Ok(63));
}

#[test]
fn rides_that_share_squares_count_each_once() {
    let n = PieceList::MAX_SIDE;
    let piece: Piece = "rider:0,2+rider:0,3+leaper:0,6".parse().unwrap();
    let corner = PieceList::new(1, n, [(0, 0)]).unwrap();
    let last = n as u64 - 1;
    assert_eq!(
        corner.count_moves(&piece),
        Ok(last / 2 + last / 3 - last / 6)
    );
}

#[test]
fn a_job_stops_when_asked() {
    let (list, queen) = (PieceList::new(99, 99, [(1, 2)]).unwrap(), Piece::queen());
    let job = list.plan_safe_squares(&queen).unwrap();
    let stop = true.into();
    let control = guarini_search::Control::new().with_cancel(&stop);
    assert_eq!(
        job.run_with(&control),
        Err(guarini_search::Error::Cancelled)
    );
}
