//! Knights on rectangles, against the theorems that say which have tours.

use guarini_attacks::Piece;
use guarini_search::{Board, Control, Square, Wrap};
use guarini_tours::{Finding, Obstacle, Tours, Verdict, check};

use crate::found;

fn sizes(most: u64) -> impl Iterator<Item = (u64, u64)> {
    (1..=most).flat_map(move |rows| (1..=most).map(move |columns| (rows, columns)))
}

#[test]
fn closed_tours_are_as_schwenk_says() {
    for (rows, columns) in sizes(24) {
        let (m, n) = (rows.min(columns), rows.max(columns));
        let has_none = m * n % 2 == 1 || matches!((m, n), (1 | 2 | 4, _) | (3, 4 | 6 | 8));
        let tour = found(Tours::closed(&Board::new(rows, columns), &Piece::knight()));
        assert_eq!(tour.is_none(), has_none, "{rows}x{columns}");
    }
}

#[test]
fn open_tours_are_on_all_but_a_few_boards_and_do_not_close() {
    for (rows, columns) in sizes(24) {
        let (m, n) = (rows.min(columns), rows.max(columns));
        let has_none = matches!((m, n), (1, 2..) | (2, _) | (3, 3 | 5 | 6) | (4, 4));
        let (board, knight) = (Board::new(rows, columns), Piece::knight());
        let verdict = found(Tours::open(&board, &knight)).map(|tour| check(&board, &knight, &tour));
        assert_eq!(
            verdict,
            (!has_none).then_some(Ok(Verdict::Open)),
            "{rows}x{columns}"
        );
    }
}

#[test]
fn wrapped_boards_are_as_watkins_says() {
    for (rows, columns) in sizes(11).filter(|(rows, columns)| rows * columns >= 3) {
        let has_tour = |wrap| {
            let board = Board::new(rows, columns).with_wrap(wrap);
            found(Tours::closed(&board, &Piece::knight())).is_some()
        };
        assert!(has_tour(Wrap::Torus), "{rows}x{columns}");
        let has_none = rows == 1 || matches!(rows, 2 | 4) && columns % 2 == 0;
        assert_eq!(has_tour(Wrap::Cylinder), !has_none, "{rows}x{columns}");
    }
}

#[test]
fn a_start_has_a_tour_just_if_it_has_a_count() {
    for (rows, columns) in (3..=12)
        .map(|n| (3, n))
        .chain([(4, 4), (4, 5), (6, 4), (5, 5)])
    {
        let (board, knight) = (Board::new(rows, columns), Piece::knight());
        for start in board.squares() {
            let tours = Tours::open(&board, &knight).starting_on(start).unwrap();
            let count = tours.count(&Control::new()).unwrap();
            assert_eq!(found(tours).is_none(), count.is_zero(), "{tours:?}");
        }
    }
}

#[test]
fn large_boards_need_no_room_for_a_search() {
    for (rows, columns) in [(301, 299), (3, 30_001), (20_000, 4), (5, 9_999)] {
        let (board, knight) = (Board::new(rows, columns), Piece::knight());
        let start = Square::new(rows as usize / 4 * 2, 0);
        let tours = Tours::open(&board, &knight).starting_on(start).unwrap();
        let finding = tours.find(&Control::new().with_max_memory(24 * rows * columns));
        assert!(matches!(finding, Ok(Finding::Tour(_))), "{rows}x{columns}");
    }
}

#[test]
fn theorems_answer_for_any_size() {
    let reason = |rows, columns| {
        Tours::closed(&Board::new(rows, columns), &Piece::knight()).find(&Control::new())
    };
    assert_eq!(reason(4, u64::MAX), Ok(Finding::None(Obstacle::FourLines)));
    let odd = reason(u64::MAX, u64::MAX);
    assert!(matches!(odd, Ok(Finding::None(Obstacle::Colors { .. }))));
}
