//! Lists, and counts under symmetry, against an enumeration of every order of the squares.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use guarini_attacks::{Piece, symmetries};
use guarini_search::{Board, Control, Square, Symmetric, Symmetry, Wrap};
use guarini_tours::{Error, Finding, Tours};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::samples;

/// A tour as its moves, each with the lesser square first.
type Moves = BTreeSet<(Square, Square)>;

fn moves(tour: &[Square], is_closed: bool) -> Moves {
    let next = tour.iter().cycle().skip(1);
    let pairs = tour
        .iter()
        .zip(next)
        .take(tour.len() - usize::from(!is_closed));
    pairs
        .map(|(&from, &to)| (from.min(to), from.max(to)))
        .collect()
}

fn image(tour: &Moves, symmetry: Symmetry, board: &Board) -> Moves {
    let images = tour
        .iter()
        .map(|&(from, to)| [from, to].map(|at| symmetry.apply(at, board)));
    images
        .map(|[from, to]| (from.min(to), from.max(to)))
        .collect()
}

fn plain(board: &Board, piece: &Piece, is_closed: bool, start: Option<Square>) -> BTreeSet<Moves> {
    let squares: Vec<Square> = board.squares().collect();
    let piece = piece.on(board);
    let is_move = |from, to| piece.attacks(board, from).any(|at| at == to);
    let start = if is_closed { Some(squares[0]) } else { start };
    let firsts = squares
        .iter()
        .filter(|&&at| start.is_none_or(|start| at == start));
    let mut paths: Vec<Vec<Square>> = firsts.map(|&at| vec![at]).collect();
    let mut tours = BTreeSet::new();
    while let Some(path) = paths.pop() {
        let last = path[path.len() - 1];
        if path.len() == squares.len() && (!is_closed || path.len() >= 3 && is_move(last, path[0]))
        {
            tours.insert(moves(&path, is_closed));
        }
        for &next in squares
            .iter()
            .filter(|&&at| !path.contains(&at) && is_move(last, at))
        {
            paths.push([&path[..], &[next]].concat());
        }
    }
    tours
}

/// What a list gives, in order of moves.
fn gathered(
    is_closed: bool,
    list: impl FnOnce(&mut dyn FnMut(Vec<Square>) -> ControlFlow<()>) -> Result<(), Error>,
) -> Vec<Moves> {
    let mut tours = Vec::new();
    let mut keep = |tour: Vec<Square>| {
        tours.push(moves(&tour, is_closed));
        ControlFlow::Continue(())
    };
    list(&mut keep).unwrap();
    tours.sort();
    tours
}

fn compare(board: &Board, piece: &Piece, is_closed: bool, start: Option<Square>) {
    let (control, all) = (Control::new(), plain(board, piece, is_closed, start));
    let mut tours = if is_closed {
        Tours::closed(board, piece)
    } else {
        Tours::open(board, piece)
    };
    if let Some(start) = start {
        tours = tours.starting_on(start).unwrap();
    }
    let listed = gathered(is_closed, |keep| tours.list(&control, keep));
    assert!(listed.iter().eq(&all), "{tours:?}");

    let symmetries = symmetries(board, std::slice::from_ref(piece));
    let fixed_end = start.filter(|_| !is_closed);
    let mut group = symmetries.all();
    group.retain(|symmetry| fixed_end.is_none_or(|end| symmetry.apply(end, board) == end));
    let least = |tour: &Moves| {
        group
            .iter()
            .map(|&each| image(tour, each, board))
            .min()
            .unwrap()
    };
    let classes: BTreeSet<Moves> = all.iter().map(least).collect();
    assert_eq!(
        tours.count_distinct(&control).unwrap(),
        classes.len() as u64,
        "{tours:?}"
    );
    let listed = gathered(is_closed, |keep| tours.list_distinct(&control, keep));
    assert_eq!(listed.len(), classes.len(), "{tours:?}");
    assert_eq!(listed.iter().map(least).collect::<BTreeSet<_>>(), classes);

    for map in Symmetric::ALL.into_iter().filter(|_| fixed_end.is_none()) {
        let Ok(symmetry) = symmetries.named(map) else {
            assert!(tours.count_symmetric(map, &control).is_err());
            continue;
        };
        let kept: Vec<&Moves> = all
            .iter()
            .filter(|tour| image(tour, symmetry, board) == **tour)
            .collect();
        assert_eq!(
            tours.count_symmetric(map, &control).unwrap(),
            kept.len() as u64,
            "{map}, {tours:?}"
        );
        let listed = gathered(is_closed, |keep| tours.list_symmetric(map, &control, keep));
        assert!(listed.iter().eq(kept.iter().copied()), "{map}, {tours:?}");
        match tours.find_symmetric(map, &control).unwrap() {
            Finding::Tour(tour) => assert!(kept.contains(&&moves(&tour, is_closed))),
            Finding::None(_) => assert!(kept.is_empty(), "{map}, {tours:?}"),
        }
    }
}

#[test]
fn a_tour_with_only_its_last_square_given_ends_there() {
    let (board, king, control) = (Board::square(3), Piece::king(), Control::new());
    for last in board.squares() {
        let tours = Tours::open(&board, &king).ending_on(last).unwrap();
        let mut ends = BTreeSet::new();
        let note = |tour: Vec<Square>| {
            ends.insert(tour[8]);
            ControlFlow::Continue(())
        };
        tours.list(&control, note).unwrap();
        assert_eq!(ends, BTreeSet::from([last]));
    }
}

#[test]
fn boards_with_many_orbits() {
    let holed =
        |side: usize| Board::square(side as u64).with_holes([Square::new(side / 2, side / 2)]);
    for (piece, board) in [
        ("wazir", Board::square(4)),
        ("wazir", Board::new(3, 5)),
        ("wazir", Board::new(2, 6).with_wrap(Wrap::Cylinder)),
        ("knight", Board::new(3, 7)),
        ("knight", holed(3).unwrap()),
        ("king", holed(3).unwrap()),
        ("knight+fers", Board::new(2, 5)),
    ] {
        for is_closed in [true, false] {
            compare(&board, &piece.parse().unwrap(), is_closed, None);
        }
    }
    compare(
        &Board::square(4).with_wrap(Wrap::Torus),
        &"wazir".parse().unwrap(),
        true,
        None,
    );
}

#[test]
fn any_piece_on_every_shape_surface_and_box() {
    let (random, control) = (&mut jrandom::Random::new(1823), Control::new());
    for _ in 0..150 {
        let (board, piece) = (
            samples::any_board(random, 7).trimmed().0,
            samples::any_piece(random),
        );
        if board.area() < 3 || !piece.is_mutual_on(&board) {
            continue;
        }
        let squares: Vec<Square> = board.squares().collect();
        let (first, last) = (squares[0], squares[squares.len() - 1]);
        for (is_closed, start) in [(true, None), (false, None), (false, Some(last))] {
            compare(&board, &piece, is_closed, start);
        }

        let mut all = plain(&board, &piece, false, Some(first));
        all.retain(|tour| tour.iter().filter(|&&(_, to)| to == last).count() == 1);
        let tours = Tours::open(&board, &piece)
            .starting_on(first)
            .unwrap()
            .ending_on(last)
            .unwrap();
        assert!(
            gathered(false, |keep| tours.list(&control, keep))
                .iter()
                .eq(&all),
            "{tours:?}"
        );
        let mut group = symmetries(&board, std::slice::from_ref(&piece)).all();
        group.retain(|each| {
            [first, last]
                .iter()
                .all(|&end| each.apply(end, &board) == end)
        });
        all.retain(|tour| group.iter().all(|&each| *tour <= image(tour, each, &board)));
        assert_eq!(
            tours.count_distinct(&control).unwrap(),
            all.len() as u64,
            "{tours:?}"
        );
        let listed = gathered(false, |keep| tours.list_distinct(&control, keep));
        assert_eq!(listed.len(), all.len(), "{tours:?}");
    }
}

#[test]
fn the_sweep_and_the_list_agree_on_larger_boards() {
    let control = Control::new();
    for (piece, board) in [
        ("knight", Board::square(6)),
        ("knight", Board::new(3, 14)),
        ("king", Board::square(4)),
        ("wazir", Board::square(6)),
    ] {
        let piece: Piece = piece.parse().unwrap();
        for (tours, is_closed) in [
            (Tours::closed(&board, &piece), true),
            (Tours::open(&board, &piece), false),
        ] {
            for map in Symmetric::ALL {
                if let Ok(count) = tours.count_symmetric(map, &control) {
                    let listed =
                        gathered(is_closed, |keep| tours.list_symmetric(map, &control, keep));
                    assert_eq!(count, listed.len() as u64, "{map}, {tours:?}");
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 120,
        rng_seed: RngSeed::Fixed(19),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_piece_on_a_small_board(
        (rows, columns) in (1..=4u64, 1..=6u64).prop_filter("small", |(rows, columns)| rows * columns <= 6 || rows * columns == 8 && *rows == 2),
        wrap in prop::sample::select(&[Wrap::None, Wrap::Cylinder, Wrap::Torus][..]),
        piece in prop::sample::select(&["knight", "king", "wazir", "rook", "knight+wazir", "wazir+leaper:0,2"][..]),
        is_closed in any::<bool>(),
        start in prop::option::of(0..36usize),
    ) {
        let board = Board::new(rows, columns).with_wrap(wrap);
        let start = start.and_then(|start| board.squares().nth(start % board.area() as usize));
        compare(&board, &piece.parse().unwrap(), is_closed, start);
    }
}
