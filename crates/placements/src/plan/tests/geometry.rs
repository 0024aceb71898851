//! Holds every method to plain enumeration for pieces that keep to some lines, and on every shape,
//! surface and box.

#[path = "../../../../attacks/tests/attacks/samples.rs"]
mod samples;

use guarini_attacks::beside_given;
use jrandom::Random;

use self::samples::{any_board, any_piece};
use super::*;
use crate::{BoardShape, Boards, Formula};

fn enumerate(groups: &[(u64, Piece)], board: &Board) -> BTreeSet<Plain> {
    let squares: Vec<Square> = board.squares().collect();
    let attacks = |piece: &Piece, at| piece.on(board).attacks(board, at).collect();
    enumerate_by(groups, &squares, attacks)
}

fn image(placement: &Plain, symmetry: Symmetry, board: &Board) -> Plain {
    let map = |group: &Vec<Square>| {
        let images: BTreeSet<_> = group.iter().map(|&at| symmetry.apply(at, board)).collect();
        images.into_iter().collect()
    };
    placement.iter().map(map).collect()
}

fn classes(placements: &BTreeSet<Plain>, symmetries: &[Symmetry], board: &Board) -> u64 {
    let is_least = |&one: &&Plain| symmetries.iter().all(|&map| *one <= image(one, map, board));
    placements.iter().filter(is_least).count() as u64
}

/// One group of up to four, or two of up to two.
fn any_groups(random: &mut Random) -> Vec<(u64, Piece)> {
    let kinds = 1 + random.next_int_below(2);
    let group = |_| {
        (
            1 + random.next_int_below(4 / kinds) as u64,
            any_piece(random),
        )
    };
    (0..kinds).map(group).collect()
}

fn listed(counter: &Counter<'_>, groups: &[(u64, Piece)], board: &Board) -> BTreeSet<Plain> {
    let list = counter.list(&army(groups), board).unwrap();
    list.map(|found| found.unwrap().groups().to_vec()).collect()
}

#[test]
fn every_method_counts_what_each_symmetry_keeps() {
    let random = &mut Random::new(1512);
    for _ in 0..600 {
        let (groups, board) = (any_groups(random), any_board(random, 20));
        let (problem, plain) = (exactly(&groups, board.clone()), enumerate(&groups, &board));
        let symmetries = problem.symmetries().all();
        let other = symmetries[random.next_int_below(symmetries.len() as i32) as usize];
        for symmetry in [Symmetry::IDENTITY, other] {
            let problem = Problem {
                symmetry,
                ..problem.clone()
            };
            let kept = unchanged(&plain, &problem);
            for (method, answer) in answers(&problem) {
                assert_eq!(answer[0], kept, "{method} for {problem:?}");
            }
        }
        assert_eq!(
            listed(&Counter::default(), &groups, &board),
            plain,
            "{problem:?}"
        );
        let shard = |index| Counter::default().with_shard(Shard::new(index, 2).unwrap());
        let parts = [1, 2].map(|index| shard(index).count(&army(&groups), &board).unwrap());
        assert_eq!(
            parts.into_iter().sum::<Count>(),
            plain.len() as u64,
            "{problem:?}"
        );
    }
}

#[test]
fn distinct_placements_are_the_classes() {
    let random = &mut Random::new(1848);
    for _ in 0..400 {
        let (groups, board) = (any_groups(random), any_board(random, 19));
        let board = board.trimmed().0;
        let problem = exactly(&groups, board.clone());
        let classes = classes(
            &enumerate(&groups, &board),
            &problem.symmetries().all(),
            &board,
        );
        let mut counter = Counter::default().distinct();
        assert_eq!(
            counter.count(&army(&groups), &board).unwrap(),
            classes,
            "{problem:?}"
        );
        assert_eq!(
            listed(&counter, &groups, &board).len() as u64,
            classes,
            "{problem:?}"
        );
    }
}

#[test]
fn a_named_symmetry_keeps_its_placements_or_is_refused() {
    let random = &mut Random::new(1891);
    for map in Symmetric::ALL.repeat(60) {
        let (groups, board) = (any_groups(random), any_board(random, 19).trimmed().0);
        let mut counter = Counter::default().symmetric(map);
        let count = counter.count(&army(&groups), &board);
        let Ok(symmetry) = exactly(&groups, board.clone()).symmetries().named(map) else {
            assert_eq!(count, Err(crate::Error::Control(Error::NotSymmetric(map))));
            continue;
        };
        let mut plain = enumerate(&groups, &board);
        plain.retain(|one| image(one, symmetry, &board) == *one);
        assert_eq!(
            count.unwrap(),
            plain.len() as u64,
            "{groups:?} on {board:?}"
        );
        assert_eq!(
            listed(&counter, &groups, &board),
            plain,
            "{groups:?} on {board:?}"
        );
    }
}

#[test]
fn every_goal_is_met() {
    let random = &mut Random::new(1850);
    for _ in 0..300 {
        let (piece, board) = (any_piece(random), any_board(random, 12));
        let placements = |number| enumerate(&[(number, piece.clone())], &board);
        let counts = (0..).map(|number| UBig::from(placements(number).len()));
        let plain: Vec<UBig> = counts.take_while(|count| !count.is_zero()).collect();
        for goal in [Goal::Any, Goal::Most, Goal::UpTo(3)] {
            let wanted = plain.iter().take(goal.top().min(99) as usize + 1).cloned();
            let wanted = goal.answer_from(wanted.collect());
            let problem = Problem::new(vec![piece.clone()], goal, board.clone());
            for (method, answer) in answers(&problem) {
                assert_eq!(answer, wanted, "{method} for {problem:?}");
            }
        }
        let most = Counter::default().maximum(&piece, &board).unwrap();
        assert_eq!(
            (most.pieces as usize + 1, Some(&most.count.0)),
            (plain.len(), plain.last())
        );
        let squares = crowd::cliques::fullest(&piece, &board, f64::INFINITY, &Control::new());
        let found = Placement::new(vec![squares.unwrap().unwrap()]);
        assert!(
            placements(most.pieces).contains(found.groups()),
            "{piece} on {board:?}"
        );
        let fullest = Counter::default().fullest(&piece, &board).unwrap();
        assert!(
            placements(most.pieces).contains(fullest.groups()),
            "{piece} on {board:?}"
        );
    }
}

#[test]
fn the_methods_agree_on_boards_too_large_to_enumerate() {
    let random = &mut Random::new(1869);
    for _ in 0..150 {
        let (long, short) = (
            20 + random.next_int_below(20) as u64,
            1 + random.next_int_below(3) as u64,
        );
        let board = match random.next_int_below(4) {
            0 => Board::new(long, short),
            1 => Board::new(short, long),
            _ => any_board(random, 100),
        };
        let groups = [(2 + random.next_int_below(2) as u64, any_piece(random))];
        let problem = exactly(&groups, board);
        let searched = searched(&problem);
        for (method, answer) in answers(&problem) {
            assert_eq!(answer, searched, "{method} for {problem:?}");
        }
    }
}

#[test]
fn joining_halves_counts_what_a_search_does() {
    let (random, mut joined) = (&mut Random::new(1972), 0);
    for _ in 0..200 {
        let side = 4 + random.next_int_below(5) as u64;
        let (piece, board) = match random.next_int_below(4) {
            0 => (
                Piece::rook(),
                Board::shaped(BoardShape::Hexagon, side / 2 + 1).unwrap(),
            ),
            1 => (
                Piece::rook() + any_piece(random),
                Board::square(side).with_wrap(Wrap::Torus),
            ),
            _ => (Piece::rook() + any_piece(random), Board::square(side)),
        };
        let holes: Vec<_> = board
            .squares()
            .filter(|_| random.next_int_below(40) == 0)
            .collect();
        let problem = exactly(&[(board.rows(), piece)], board.with_holes(holes).unwrap());
        let control = &Control::new();
        if let Some(halves) = Halves::new(&problem, control).unwrap() {
            assert_eq!(halves.solve(control), Ok(searched(&problem)), "{problem:?}");
            joined += 1;
        }
    }
    assert!(joined > 50, "{joined}");
}

#[test]
fn a_search_by_cliques_finds_as_many_as_a_sweep() {
    let (random, control) = (&mut Random::new(1979), &Control::new());
    for _ in 0..100 {
        let (piece, board) = (any_piece(random), any_board(random, 36));
        let problem = Problem::new(vec![piece.clone()], Goal::Most, board.clone());
        let squares = crowd::cliques::fullest(&piece, &board, f64::INFINITY, control);
        let most = UBig::from(squares.unwrap().unwrap().len());
        assert_eq!(
            most,
            sweep::solve(&problem, control).unwrap()[0],
            "{problem:?}"
        );
    }
}

#[test]
fn given_pieces_leave_the_placements_that_hold_them() {
    let random = &mut Random::new(1874);
    for _ in 0..400 {
        let (mut groups, board) = (any_groups(random), any_board(random, 16).trimmed().0);
        let pieces: Vec<Piece> = groups.iter().map(|(_, piece)| piece.clone()).collect();
        let squares: Vec<Square> = board.squares().collect();
        let given = squares[random.next_int_below(squares.len() as i32) as usize];
        let mut plain = enumerate(&groups, &board);
        plain.retain(|placement| placement[0].contains(&given));
        let mut symmetries = guarini_attacks::symmetries(&board, &pieces).all();
        symmetries.retain(|symmetry| symmetry.apply(given, &board) == given);

        groups[0].0 -= 1;
        let rest = beside_given(&board, &[(pieces[0].clone(), vec![given])], &pieces);
        let rest = rest.unwrap().unwrap();
        let count = |mut counter: Counter<'_>| counter.count(&army(&groups), &rest).unwrap();
        assert_eq!(
            count(Counter::default()),
            plain.len() as u64,
            "{groups:?} on {rest:?}"
        );
        assert_eq!(
            listed(&Counter::default(), &groups, &rest).len(),
            plain.len()
        );
        if groups[0].0 > 0 {
            let classes = classes(&plain, &symmetries, &board);
            assert_eq!(
                count(Counter::default().distinct()),
                classes,
                "{groups:?} on {rest:?}"
            );
        }
    }
}

#[test]
fn formulas_hold_for_pieces_that_keep_to_some_lines() {
    let (random, control) = (&mut Random::new(1976), Control::new());
    let families = [
        (Boards::Squares, Board::square as fn(u64) -> Board),
        (Boards::Rows(2), |n| Board::new(2, n)),
        (Boards::Columns(3), |n| Board::new(n, 3)),
        (Boards::Tori, |n| Board::square(n).with_wrap(Wrap::Torus)),
    ];
    for (boards, nth) in families.repeat(25) {
        let piece = any_piece(random);
        let groups = [(if piece.is_even_handed() { 2 } else { 3 }, piece)];
        let formula = match Formula::derive(&army(&groups), boards, &control) {
            Err(crate::Error::FormulaTooLarge(_)) if boards == Boards::Tori => continue,
            formula => formula.unwrap(),
        };
        for n in [2, 5, 14] {
            let counted = Count(searched(&exactly(&groups, nth(n))).remove(0));
            assert_eq!(
                formula.at(n, &control).unwrap(),
                counted,
                "{groups:?}, {boards:?}"
            );
        }
    }
}
