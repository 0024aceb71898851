//! Random small boards, in every metric.

use guarini_exchange::{Board, Cell, Color, Metric, Options, Piece, Puzzle};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::plain;

/// Leapers whose graphs are bipartite or not, and in one region or several.
const PIECES: &[&str] = &[
    "knight",
    "knight",
    "knight",
    "king",
    "wazir",
    "fers",
    "leaper:0,2+fers",
];

/// A start and a goal with the same holes and armies, on up to twelve open squares.
fn puzzles() -> impl Strategy<Value = (Board, Board)> {
    let sizes = select(&[(2, 3), (2, 5), (3, 3), (3, 4), (4, 3), (4, 4)][..]);
    (sizes, 1..=2_usize, 0..=2_usize, 0..=3_usize).prop_flat_map(|(size, white, black, holes)| {
        let (rows, columns): (usize, usize) = size;
        let squares = rows * columns;
        let open = (squares.min(12) - holes).max(white + black);
        let mut filling = vec![Cell::Piece(Color::White); white];
        filling.resize(white + black, Cell::Piece(Color::Black));
        filling.resize(open, Cell::Empty);
        let is_open: Vec<_> = (0..squares).map(|index| index < open).collect();
        let fillings = [
            Just(filling.clone()).prop_shuffle(),
            Just(filling).prop_shuffle(),
        ];
        (Just(is_open).prop_shuffle(), fillings).prop_map(move |(is_open, fillings)| {
            let [start, goal] = fillings.map(|mut filling| {
                let cell = |index: usize| {
                    if is_open[index] {
                        filling.pop().unwrap()
                    } else {
                        Cell::Hole
                    }
                };
                let cells: Vec<_> = (0..squares).map(cell).collect();
                Board::from_fn(rows, columns, |at| cells[at.row * columns + at.column]).unwrap()
            });
            (start, goal)
        })
    })
}

/// Boards with one or two empty squares, where the pieces are most in each other's way.
fn crowded_boards() -> impl Strategy<Value = Board> {
    let marks = select(&["WWWBBB..#", "WWWBBB.##", "WWWWBBBB."][..]);
    marks
        .prop_flat_map(|marks| Just(marks.chars().collect::<Vec<_>>()).prop_shuffle())
        .prop_map(|marks| {
            let rows: Vec<_> = marks.chunks(3).map(String::from_iter).collect();
            rows.join("/").parse().unwrap()
        })
}

fn agrees_with_breadth_first_search(puzzle: &Puzzle, piece: &Piece) {
    for metric in [Metric::Moves, Metric::Alternate, Metric::Plays] {
        let expected = plain::breadth_first(puzzle, piece, metric);
        for count in [false, true] {
            let outcome = puzzle
                .solve(&Options::default().with_metric(metric).with_count(count))
                .unwrap();
            let found = outcome.solution().map(|solution| {
                plain::replay(puzzle, piece, metric, solution);
                (
                    solution.moves().len(),
                    solution.ways().and_then(|ways| ways.to_u128()),
                )
            });
            let expected = expected.map(|(moves, ways)| (moves, count.then_some(ways)));
            assert_eq!(found, expected, "{metric:?}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1512),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_goal((start, goal) in puzzles(), piece in select(PIECES)) {
        let piece = piece.parse().unwrap();
        agrees_with_breadth_first_search(&Puzzle::with_goal(start, goal, &piece).unwrap(), &piece);
    }

    #[test]
    fn roomy_swaps((start, _) in puzzles(), piece in select(PIECES)) {
        let piece = piece.parse().unwrap();
        let swap = Puzzle::new(start, &piece);
        prop_assume!(swap.is_ok());
        agrees_with_breadth_first_search(&swap.unwrap(), &piece);
    }

    #[test]
    fn crowded_swaps(start in crowded_boards(), piece in select(PIECES)) {
        let piece = piece.parse().unwrap();
        agrees_with_breadth_first_search(&Puzzle::new(start, &piece).unwrap(), &piece);
    }
}
