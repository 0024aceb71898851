//! Every method against an enumeration that shares no code with it.

use std::collections::HashMap;

use crate::samples;
use guarini_attacks::Piece;
use guarini_search::{Board, Control, Square, Wrap};
use guarini_tours::{Tours, Verdict, check};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::found;

/// The board's squares, and for each the set of those a move away.
fn moves(board: &Board, wrap: Wrap, piece: &Piece) -> (Vec<Square>, Vec<u32>) {
    let (rows, columns) = (board.rows() as i64, board.columns() as i64);
    let squares: Vec<Square> = (0..rows * columns)
        .map(|index| Square::new((index / columns) as usize, (index % columns) as usize))
        .filter(|&square| board.holes().all(|hole| hole != square))
        .collect();
    let leaps = piece.leaps().iter().map(|&step| (step, 1));
    let rides =
        (piece.rides().iter()).flat_map(|&step| (1..=rows * columns).map(move |n| (step, n)));
    let steps: Vec<_> = leaps.chain(rides).collect();
    let reach = |from: &Square| {
        let ends = steps.iter().filter_map(|&(step, times)| {
            let mut row = from.row as i64 + times * step.rows;
            let mut column = from.column as i64 + times * step.columns;
            if wrap == Wrap::Torus {
                row = row.rem_euclid(rows);
            }
            if wrap != Wrap::None {
                column = column.rem_euclid(columns);
            }
            let is_it =
                |to: &Square| (to.row as i64, to.column as i64) == (row, column) && to != from;
            squares.iter().position(is_it)
        });
        ends.fold(0, |set, end| set | 1 << end)
    };
    let sets = squares.iter().map(reach).collect();
    (squares, sets)
}

/// The paths from `at` through all of `left` that end in `goal`.
fn paths(
    moves: &[u32],
    at: usize,
    left: u32,
    goal: u32,
    known: &mut HashMap<(usize, u32), u64>,
) -> u64 {
    if left == 0 {
        return u64::from(goal >> at & 1);
    }
    if let Some(&count) = known.get(&(at, left)) {
        return count;
    }
    let count = (0..moves.len())
        .filter(|next| (moves[at] & left) >> next & 1 == 1)
        .map(|next| paths(moves, next, left ^ 1 << next, goal, known))
        .sum();
    known.insert((at, left), count);
    count
}

fn compare(board: &Board, wrap: Wrap, piece: &Piece, start: usize) {
    hold_to(moves(board, wrap, piece), board, piece, start);
}

fn hold_to((squares, moves): (Vec<Square>, Vec<u32>), board: &Board, piece: &Piece, start: usize) {
    let (all, control) = ((1 << squares.len()) - 1, Control::new());
    let mut known = HashMap::new();
    let open: Vec<u64> = (0..squares.len())
        .map(|start| paths(&moves, start, all ^ 1 << start, all, &mut known))
        .collect();
    let closed = match squares.len() {
        0..3 => 0,
        _ => paths(&moves, 0, all ^ 1, moves[0], &mut HashMap::new()),
    };

    let (closed_tours, open_tours) = (Tours::closed(board, piece), Tours::open(board, piece));
    let mut cases = vec![
        (closed_tours, true, None, closed),
        (open_tours, false, None, open.iter().sum()),
    ];
    if let Some(start) = start.checked_rem(squares.len()) {
        let square = squares[start];
        cases.push((
            closed_tours.starting_on(square).unwrap(),
            true,
            Some(square),
            closed,
        ));
        cases.push((
            open_tours.starting_on(square).unwrap(),
            false,
            Some(square),
            open[start],
        ));
    }
    let mut cases: Vec<_> = cases.into_iter().map(|case| (case, None)).collect();
    if let Some(first) = start.checked_rem(squares.len()) {
        let last = (start / 3) % squares.len();
        let to = open_tours.ending_on(squares[last]).unwrap();
        cases.push(((to, false, None, open[last]), Some(squares[last])));
        let between = paths(
            &moves,
            first,
            all ^ 1 << first,
            1 << last,
            &mut HashMap::new(),
        );
        let from_to = to.starting_on(squares[first]).unwrap();
        cases.push((
            (from_to, false, Some(squares[first]), between),
            Some(squares[last]),
        ));
    }
    for ((tours, is_closed, start, directed), end) in cases {
        assert_eq!(
            tours.count_directed(&control).unwrap(),
            directed,
            "{tours:?}"
        );
        let tour = found(tours);
        assert_eq!(tour.is_some(), directed > 0, "{tours:?}");
        let Some(tour) = tour else { continue };
        let index = |square| squares.binary_search(square).unwrap();
        let is_move = |from, to| moves[index(from)] >> index(to) & 1 == 1;
        let mut sorted = tour.clone();
        sorted.sort();
        assert_eq!(sorted, squares);
        assert!(tour.windows(2).all(|pair| is_move(&pair[0], &pair[1])));
        assert!(start.is_none_or(|start| tour[0] == start));
        assert!(end.is_none_or(|end| tour[tour.len() - 1] == end));
        let closes = tour.len() >= 3 && is_move(&tour[tour.len() - 1], &tour[0]);
        assert!(closes || !is_closed);
        let verdict = if closes {
            Verdict::Closed
        } else {
            Verdict::Open
        };
        assert_eq!(check(board, piece, &tour), Ok(verdict));
    }
}

const WRAPS: [Wrap; 3] = [Wrap::None, Wrap::Cylinder, Wrap::Torus];

#[test]
fn knights_on_every_small_rectangle() {
    for (wrap, most) in WRAPS.into_iter().zip([21, 16, 12]) {
        for (rows, columns) in (0..=7).flat_map(|rows| (0..=7).map(move |columns| (rows, columns)))
        {
            if rows * columns <= most {
                let board = Board::new(rows, columns).with_wrap(wrap);
                for start in [0, 1, columns as usize + 1] {
                    compare(&board, wrap, &Piece::knight(), start);
                }
            }
        }
    }
}

#[test]
fn any_piece_on_every_shape_surface_and_box() {
    let random = &mut jrandom::Random::new(1759);
    for _ in 0..500 {
        let (board, piece) = (samples::any_board(random, 12), samples::any_piece(random));
        if !piece.is_mutual_on(&board) {
            let count = Tours::open(&board, &piece).count(&Control::new());
            assert!(count.is_err() || board.area() == 1);
            continue;
        }
        let (squares, there) = (board.squares().collect::<Vec<_>>(), piece.on(&board));
        let reach = |&from: &Square| {
            let ends = there
                .attacks(&board, from)
                .flat_map(|to| squares.binary_search(&to));
            ends.fold(0, |set, end| set | 1 << end)
        };
        let moves = squares.iter().map(reach).collect();
        hold_to(
            (squares, moves),
            &board,
            &piece,
            random.next_int_below(36) as usize,
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(19),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_piece_on_any_board(
        (rows, columns) in (1..=6usize, 1..=6usize).prop_filter("small", |(r, c)| r * c <= 12),
        wrap in prop::sample::select(&WRAPS[..]),
        piece in prop::sample::select(&[
            "knight", "king", "wazir", "fers", "camel", "zebra", "rook", "nightrider",
            "knight+wazir", "knight+fers", "wazir+leaper:0,2",
        ][..]),
        holes in prop::collection::vec(0..36usize, 0..3),
        is_symmetric in any::<bool>(),
        start in 0..36usize,
    ) {
        // Boards that the half turn keeps are counted in halves.
        let area = rows * columns;
        let images = holes.iter().filter(|_| is_symmetric).map(|hole| area - 1 - hole % area);
        let holes = holes.iter().map(|hole| hole % area).chain(images);
        let board = Board::new(rows as u64, columns as u64)
            .with_wrap(wrap)
            .with_holes(holes.map(|hole| Square::new(hole / columns, hole % columns)))
            .unwrap();
        compare(&board, wrap, &piece.parse().unwrap(), start);
    }
}
