//! Holds every method that applies, and every question, to plain enumeration.

mod geometry;
mod plain;

use std::collections::BTreeSet;

use dashu_int::UBig;
use guarini_attacks::Piece;
use guarini_search::{Error, Symmetric, Symmetry};
use proptest::prelude::*;

use self::plain::{Grid, Plain, enumerate_by};
use super::*;
use crate::Placement;
use crate::crowd::{Outcome, Packing};
use crate::formula::{Formulas, seeded};
use crate::problem::Goal;
use crate::{Army, Board, Count, Counter, Square, Wrap};

fn pieces() -> impl Strategy<Value = Piece> {
    let names = "king queen rook bishop bishop knight amazon empress princess nightrider wazir fers \
                 camel zebra leaper:0,2 rider:0,2 rider:2,2+rider:3,3 king+leaper:1,4";
    prop::sample::select(
        names
            .split(' ')
            .map(|name| name.parse().unwrap())
            .collect::<Vec<Piece>>(),
    )
}

fn grids(max_side: i64, max_area: i64) -> impl Strategy<Value = Grid> {
    let wraps = prop::sample::select(vec![Wrap::None, Wrap::None, Wrap::Cylinder, Wrap::Torus]);
    let holes = prop_oneof![
        Just(Vec::new()),
        prop::collection::vec((0..99usize, 0..99usize), 1..7)
    ];
    (1..=max_side, 1..=max_side, any::<bool>(), wraps, holes).prop_map(
        move |(rows, columns, is_square, wrap, holes)| {
            let rows = if is_square {
                rows.min(max_area.isqrt())
            } else {
                rows
            };
            let columns = if is_square {
                rows
            } else {
                columns.min(max_area / rows)
            };
            let hole = |(row, column)| Square {
                row: row % rows as usize,
                column: column % columns as usize,
            };
            Grid {
                rows,
                columns,
                wrap,
                holes: holes.into_iter().map(hole).collect(),
            }
        },
    )
}

fn armies(max_pieces: u64) -> impl Strategy<Value = Vec<(u64, Piece)>> {
    prop::collection::vec((1..=max_pieces, pieces()), 1..=3).prop_map(move |mut groups| {
        while groups.iter().map(|(number, _)| number).sum::<u64>() > max_pieces {
            groups.iter_mut().max().unwrap().0 -= 1;
        }
        groups.retain(|(number, _)| *number > 0);
        groups
    })
}

fn army(groups: &[(u64, Piece)]) -> Army {
    groups
        .iter()
        .cloned()
        .fold(Army::default(), |army, (number, piece)| {
            army.and(number, piece)
        })
}

/// The answer of each method that applies.
fn answers(problem: &Problem) -> Vec<(Method, Answer)> {
    let (control, shard) = (Control::new(), Shard::WHOLE);
    let mut answers = Vec::new();
    for method in CHEAPEST_TO_ESTIMATE_FIRST {
        let mut formulas = Formulas::default();
        let cost = match method {
            Method::Sweep | Method::Search => Some(Cost::default()),
            _ => estimate(method, problem, shard, Some(&formulas), &control).unwrap(),
        };
        if let Some(cost) = cost.filter(|cost| cost.seconds < 0.02) {
            let plan = Plan::by(method, problem.clone(), shard, cost);
            let answer = plan.run(Some(&mut formulas), &control).unwrap();
            answers.push((method, meaning(&problem.goal, answer)));
            if problem.board.area() == 0 {
                break;
            }
        }
    }
    answers
}

/// The answer of the search, which applies to every problem.
fn searched(problem: &Problem) -> Answer {
    let search = Search::new(problem, Shard::WHOLE, &Control::new()).unwrap();
    search.solve(0.0, &Control::new()).unwrap()
}

/// Takes any zeros off the end of a list of counts.
fn meaning(goal: &Goal, answer: Answer) -> Answer {
    match goal {
        Goal::UpTo(_) => goal.answer_from(answer),
        _ => answer,
    }
}

fn exactly(groups: &[(u64, Piece)], board: Board) -> Problem {
    let (numbers, pieces) = groups.iter().cloned().unzip();
    Problem::new(pieces, Goal::Exactly(numbers), board)
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn methods_and_lists_match_enumeration(groups in armies(4), grid in grids(7, 20)) {
        let plain = grid.enumerate(&groups);
        for (method, answer) in answers(&exactly(&groups, grid.board())) {
            prop_assert_eq!(answer, [UBig::from(plain.len())], "{}", method);
        }
        let (army, board) = (army(&groups), grid.board());
        prop_assert_eq!(Counter::default().count(&army, &board).unwrap(), plain.len() as u64);
        let list = crate::Placements::new(&army, &board, false, None, || None, Control::new()).unwrap();
        let mut listed: Vec<Plain> = list.map(|found| found.unwrap().groups().to_vec()).collect();
        listed.sort();
        prop_assert_eq!(listed, plain.into_iter().collect::<Vec<_>>());
    }

    #[test]
    fn every_goal_matches_enumeration(piece in pieces(), grid in grids(6, 12), top in 0..6u64) {
        let count = |number| UBig::from(grid.enumerate(&[(number, piece.clone())]).len());
        let plain: Vec<UBig> = (0..).map(count).take_while(|count| !count.is_zero()).collect();
        for goal in [Goal::Any, Goal::Most, Goal::UpTo(top), Goal::UpTo(u64::MAX)] {
            let wanted = plain.iter().take(goal.top().min(99) as usize + 1).cloned().collect();
            let wanted = goal.answer_from(wanted);
            for (method, answer) in answers(&Problem::new(vec![piece.clone()], goal, grid.board())) {
                prop_assert_eq!(&answer, &wanted, "{}", method);
            }
        }
    }

    #[test]
    fn methods_agree_past_one_word(groups in armies(3), grid in grids(40, 280), pick in 0..9999usize) {
        let mut problem = exactly(&groups, grid.board());
        problem.board = Board::new(grid.rows.min(6) as u64, grid.columns as u64).with_wrap(grid.wrap);
        let symmetries = problem.symmetries().all();
        for symmetry in [Symmetry::IDENTITY, symmetries[pick % symmetries.len()]] {
            let problem = Problem { symmetry, ..problem.clone() };
            if problem.goal.top() * problem.board.area() as u64 <= 220 {
                let answers = answers(&problem);
                prop_assert!(answers.iter().all(|(_, answer)| *answer == answers[0].1), "{:?}", answers);
            }
        }
    }

    #[test]
    fn distinct_counts_match_enumeration(groups in armies(4), grid in grids(5, 16)) {
        let classes = grid.classes(&grid.enumerate(&groups));
        let (army, board, mut counter) = (army(&groups), grid.board(), Counter::default().distinct());
        prop_assert_eq!(counter.count(&army, &board).unwrap(), classes);
        prop_assert_eq!(counter.list(&army, &board).unwrap().count() as u64, classes);
    }

    #[test]
    fn distinct_goals_match_enumeration(piece in pieces(), grid in grids(4, 9)) {
        let classes = |number| Count::from(grid.classes(&grid.enumerate(&[(number, piece.clone())])));
        let plain: Vec<Count> = (0..).map(classes).take_while(|count| !count.is_zero()).collect();
        let (board, mut counter) = (grid.board(), Counter::default().distinct());
        let most = counter.maximum(&piece, &board).unwrap();
        prop_assert_eq!((most.pieces as usize + 1, Some(&most.count)), (plain.len(), plain.last()));
        prop_assert_eq!(&counter.count_each(0..=u64::MAX, &piece, &board).unwrap(), &plain);
        prop_assert_eq!(counter.count_any(&piece, &board).unwrap(), plain.into_iter().sum::<Count>());
    }

    #[test]
    fn symmetric_placements_match_enumeration(groups in armies(5), grid in grids(5, 16), map in prop::sample::select(&Symmetric::ALL[..])) {
        let (army, board, piece) = (army(&groups), grid.board(), &groups[0].1);
        let mut counter = Counter::default().symmetric(map);
        let Some(is_kept) = grid.kept_by(map) else {
            let refusal = crate::Error::Control(Error::NotSymmetric(map));
            prop_assert_eq!(counter.count(&army, &board), Err(refusal));
            return Ok(());
        };
        let plain = |groups: &[(u64, Piece)]| -> Vec<Plain> {
            grid.enumerate(groups).into_iter().filter(|placement| is_kept(placement)).collect()
        };
        let mut listed: Vec<Plain> = counter.list(&army, &board)?.map(|found| found.unwrap().groups().to_vec()).collect();
        listed.sort();
        prop_assert_eq!(counter.count(&army, &board)?, listed.len() as u64);
        prop_assert_eq!(listed, plain(&groups));

        if board.area() <= 12 {
            let by_number: Vec<_> = (0..=12).map(|number| plain(&[(number, piece.clone())])).collect();
            let pieces = by_number.iter().rposition(|all| !all.is_empty()).unwrap();
            let most = counter.maximum(piece, &board)?;
            prop_assert_eq!((most.pieces, most.count), (pieces as u64, Count::from(by_number[pieces].len() as u64)));
            prop_assert!(by_number[pieces].contains(&counter.fullest(piece, &board)?.groups().to_vec()));
            prop_assert_eq!(counter.count_any(piece, &board)?, by_number.concat().len() as u64);
        }
    }

    #[test]
    fn packings_match_enumeration(piece in pieces(), grid in grids(6, 14)) {
        let (board, control) = (grid.board(), Control::new());
        let mut packing = Packing::new(&piece, &board, &control).unwrap();
        let mut most = 0;
        for number in 0..=packing.bound() as u64 + 1 {
            packing.aim(number);
            let mut found = Vec::new();
            while packing.find(&control).unwrap() == Outcome::Found {
                found.push(Placement::of(&packing).groups().to_vec());
            }
            found.sort();
            most = if found.is_empty() { most } else { number };
            let plain = grid.enumerate(&[(number, piece.clone())]);
            prop_assert_eq!(found, plain.into_iter().collect::<Vec<_>>());
        }
        let fullest = Counter::default().fullest(&piece, &board).unwrap();
        prop_assert!(grid.enumerate(&[(most, piece.clone())]).contains(fullest.groups()));
    }

    #[test]
    fn covers_prune_nothing_that_counts(piece in pieces(), grid in grids(7, 36), spare in 0..2u64, pick in 0..999usize) {
        let (board, control) = (grid.board(), Control::new());
        prop_assume!(board.area() > 0);
        let symmetries = guarini_attacks::symmetries(&board, std::slice::from_ref(&piece)).all();
        for symmetry in [Symmetry::IDENTITY, symmetries[pick % symmetries.len()]] {
            // A census has no use for covers.
            let census = Problem { symmetry, ..Problem::new(vec![piece.clone()], Goal::UpTo(36), board.clone()) };
            let counts = sweep::solve(&census, &control).unwrap();
            let most = Counter::default().fullest(&piece, &board).unwrap().groups()[0].len() as u64;
            if symmetry == Symmetry::IDENTITY {
                prop_assert_eq!(counts.iter().rposition(|count| !count.is_zero()), Some(most as usize));
            }
            let number = (most - spare).max(1);
            let problem = Problem { goal: Goal::Exactly(vec![number]), ..census };
            let tried = crowd::attempt(&problem, 0.01, &control).unwrap().map(|answer| (Method::Crowd, answer));
            for (method, answer) in answers(&problem).into_iter().chain(tried) {
                let counted = counts.get(number as usize).cloned().unwrap_or_default();
                prop_assert_eq!(&answer[0], &counted, "{}", method);
            }
        }
    }

    #[test]
    fn classes_need_no_list_of_shifts(groups in armies(3), grid in grids(9, 81)) {
        let board = Board::new(grid.rows as u64, grid.columns as u64).with_wrap(grid.wrap);
        let problem = exactly(&groups, board.clone());
        let fixed = |symmetry| searched(&Problem { symmetry, ..problem.clone() }).remove(0);
        let listed = problem.symmetries().classes();
        let total: UBig = listed.iter().map(|(symmetry, size)| fixed(*symmetry) * size).sum();
        let found = problem.symmetries().classes_for(problem.goal.top());
        prop_assert_eq!(found.iter().map(|(symmetry, size)| fixed(*symmetry) * size).sum::<UBig>(), total);
        prop_assert_eq!(problem.symmetries().classes_for(u64::MAX).len(), listed.len());
    }

    #[test]
    fn shards_add_up(groups in armies(5), grid in grids(6, 20), parts in 2..5u32) {
        let (army, board, piece) = (army(&groups), grid.board(), &groups[0].1);
        let shards = || (1..=parts).map(|index| Counter::default().with_shard(Shard::new(index, parts).unwrap()));
        let count: Count = shards().map(|mut shard| shard.count(&army, &board).unwrap()).sum();
        prop_assert_eq!(count, Counter::default().count(&army, &board).unwrap());
        let any: Count = shards().map(|mut shard| shard.count_any(piece, &board).unwrap()).sum();
        prop_assert_eq!(any, Counter::default().count_any(piece, &board).unwrap());
    }
}

#[test]
fn the_queens_search_matches_the_other_methods() {
    for side in 8..=9 {
        let answers = answers(&exactly(&[(side, Piece::queen())], Board::square(side)));
        assert_eq!(answers[0].0, Method::Queens);
        assert!(answers.len() >= 3 && answers.iter().all(|(_, answer)| *answer == answers[0].1));
    }
}

#[test]
fn wide_counts_match_the_closed_forms() {
    // These pass 64 bits, so the sweep must widen its counts on the way.
    let rooks = Problem::new(vec![Piece::rook()], Goal::Any, Board::new(900, 7));
    for goal in [Goal::Any, Goal::Most, Goal::UpTo(7), Goal::Exactly(vec![7])] {
        let problem = Problem {
            goal,
            ..rooks.clone()
        };
        let closed = Lines::new(&problem)
            .unwrap()
            .solve(&Control::new())
            .unwrap();
        assert!(closed.last() > Some(&UBig::from(u64::MAX)));
        let swept = sweep::solve(&problem, &Control::new()).unwrap();
        assert_eq!(
            meaning(&problem.goal, swept),
            meaning(&problem.goal, closed)
        );
    }
}

#[test]
fn one_pass_gives_every_length() {
    for piece in [Piece::knight(), Piece::bishop(), Piece::queen()] {
        for width in [1, 3] {
            let answers =
                sweep::every_length(&piece, Goal::UpTo(3), width, 5, &Control::new()).unwrap();
            assert_eq!(answers.len(), 6);
            for (rows, answer) in (0..).zip(answers) {
                let grid = Grid::ordinary(rows, width as i64);
                let count = |number| UBig::from(grid.enumerate(&[(number, piece.clone())]).len());
                assert_eq!(answer, (0..=3).map(count).collect::<Vec<_>>());
            }
        }
    }
}

#[test]
fn a_kept_formula_does_not_sway_a_shard() {
    let (control, mut kept) = (Control::new(), Formulas::default());
    let problem = exactly(&[(5, Piece::knight())], Board::square(30));
    kept.solve(&problem, &control).unwrap();
    let plan = |formulas: &Formulas| {
        let shard = Shard::new(1, 9).unwrap();
        let plan = Plan::new(problem.clone(), shard, Some(formulas), &control).unwrap();
        (plan.method, plan.cost.seconds)
    };
    assert_eq!(plan(&kept), plan(&Formulas::default()));
}

#[test]
fn a_search_wins_among_enough_shards() {
    let problem = exactly(&[(15, Piece::rook() + Piece::knight())], Board::square(15));
    let method = |parts| {
        let shard = Shard::new(1, parts).unwrap();
        let formulas = Formulas::default();
        let plan = Plan::new(problem.clone(), shard, Some(&formulas), &Control::new());
        plan.unwrap().method
    };
    assert_eq!([method(2), method(1000)], [Method::Sweep, Method::Search]);
}

#[test]
fn a_search_stands_in_for_a_sweep_that_outgrows_its_memory() {
    let sweep = |number| {
        let problem = exactly(&[(number, Piece::knight())], Board::square(10));
        Plan::by(Method::Sweep, problem, Shard::WHOLE, Cost::default())
    };
    let (control, mut formulas) = (Control::new().with_max_memory(1 << 14), Formulas::default());
    let outcome = sweep(4).run(Some(&mut formulas), &control);
    assert!(matches!(outcome, Err(Error::TooMuchMemory { .. })));
    let search = sweep(4).leaner(&control).unwrap().unwrap();
    let swept = sweep(4).run(Some(&mut formulas), &Control::new());
    assert_eq!(search.run(Some(&mut formulas), &control), swept);
    assert!(sweep(20).leaner(&control).unwrap().is_none());
}

/// Each rotation and reflection of the problem's board, as a problem of its own.
fn under_each_symmetry(problem: &Problem) -> impl Iterator<Item = Problem> {
    let symmetries = problem.symmetries().about_centre().into_iter();
    symmetries.map(|symmetry| Problem {
        symmetry,
        ..problem.clone()
    })
}

/// How many of `placements` the problem's symmetry leaves as they are.
fn unchanged(placements: &BTreeSet<Plain>, problem: &Problem) -> UBig {
    let image = |&square: &Square| problem.symmetry.apply(square, &problem.board);
    let is_kept = |group: &Vec<Square>| group.iter().all(|at| group.contains(&image(at)));
    let kept = placements
        .iter()
        .filter(|groups| groups.iter().all(is_kept));
    kept.count().into()
}

#[test]
fn symmetric_rooks_match_enumeration() {
    for (rows, columns) in [
        (1, 1),
        (1, 4),
        (2, 5),
        (3, 4),
        (3, 5),
        (4, 4),
        (5, 5),
        (6, 6),
    ] {
        let grid = Grid::ordinary(rows, columns);
        let placements = |number| grid.enumerate(&[(number, Piece::rook())]);
        let placements: Vec<_> = (0..=rows as u64).map(placements).collect();
        for goal in [Goal::Any, Goal::Most, Goal::UpTo(9), Goal::Exactly(vec![3])] {
            let rooks = Problem::new(vec![Piece::rook()], goal.clone(), grid.board());
            for problem in under_each_symmetry(&rooks) {
                let plain = placements.iter().map(|all| unchanged(all, &problem));
                let closed = Lines::new(&problem).unwrap().solve(&Control::new());
                assert_eq!(
                    meaning(&goal, closed.unwrap()),
                    goal.answer_from(plain.collect())
                );
            }
        }
    }
}

#[test]
fn the_most_reflected_rooks_are_known_on_any_board() {
    let (mut counter, side) = (
        Counter::default().symmetric(Symmetric::LeftRight),
        1_000_000_001,
    );
    let most = counter.maximum(&Piece::rook(), &Board::square(side));
    assert_eq!(
        most.map(|most| (most.pieces, most.count)),
        Ok((1, side.into()))
    );
}

#[test]
fn smaller_boards_match_enumeration_and_the_search() {
    let mut compared = 0;
    for (army, rows, columns) in [
        ("1 king 1 queen", 15, 15),
        ("1 knight 1 nightrider", 24, 24),
        ("2 rider:2,2", 23, 23),
        ("2 kings", 9, 12),
        ("2 knights", 11, 11),
        ("1 camel 1 wazir", 3, 14),
        ("2 kings 1 knight", 13, 13),
        ("4 knights", 18, 18),
        ("2 kings 2 knights", 2, 19),
        ("4 kings 1 fers", 17, 17),
    ] {
        let words: Vec<&str> = army.split(' ').collect();
        let group = |pair: &[&str]| (pair[0].parse().unwrap(), pair[1].parse().unwrap());
        let groups: Vec<(u64, Piece)> = words.chunks(2).map(group).collect();
        let (grid, control) = (Grid::ordinary(rows, columns), Control::new());
        let whole = exactly(&groups, grid.board());
        let is_small = whole.goal.top() == 2 && rows * columns < 250;
        let placements = is_small.then(|| grid.enumerate(&groups));
        for problem in under_each_symmetry(&whole) {
            let is_slow = whole.goal.top() > 4 && problem.symmetry == Symmetry::IDENTITY;
            let Some(smaller) = Smaller::new(&problem).filter(|_| !is_slow) else {
                continue;
            };
            let wanted = match &placements {
                Some(placements) => vec![unchanged(placements, &problem)],
                None => searched(&problem),
            };
            assert_eq!(smaller.solve(&control), Ok(wanted), "{problem:?}");
            compared += 1;
        }
    }
    assert!(compared >= 60, "{compared}");
}

#[test]
fn rides_that_share_squares_are_summed_once() {
    let groups = [
        "rider:0,2+rider:0,3+leaper:0,5",
        "rider:0,4+rider:0,5+rider:2,2+rider:3,3",
    ];
    let groups = groups.map(|name| (1, name.parse().unwrap()));
    for grid in [Grid::ordinary(2, 33), Grid::ordinary(13, 8)] {
        let summed = pairs::solve(&exactly(&groups, grid.board()), &Control::new());
        assert_eq!(summed, Ok(vec![grid.enumerate(&groups).len().into()]));
    }
}

#[test]
fn a_long_range_comes_to_its_formula() {
    for piece in [Piece::queen(), Piece::bishop()] {
        let methods = std::sync::Mutex::new(Vec::new());
        let note = |method| methods.lock().unwrap().push(method);
        let mut counter = Counter::default().with_method_report(&note);
        let army = Army::of(2 + u64::from(piece == Piece::queen()), piece);
        for board in (1..=1500).map(Board::square) {
            let count = counter.count(&army, &board).unwrap();
            if board.rows() % 500 == 0 {
                assert_eq!(count, Counter::default().count(&army, &board).unwrap());
            }
        }
        assert_eq!(methods.lock().unwrap()[1000..], [Method::Formula; 500]);
    }
}

#[test]
fn a_refusal_states_the_cost_of_every_symmetry() {
    let estimate = |limit| {
        let control = Control::new().with_max_time(Some(std::time::Duration::from_secs_f64(limit)));
        let army = Army::of(6, "nightrider".parse().unwrap());
        match Counter::new(control)
            .distinct()
            .check_limits(&army, &Board::new(9, 14))
        {
            Err(crate::Error::Control(Error::TooLong { seconds, .. })) => seconds,
            outcome => panic!("{outcome:?}"),
        }
    };
    // One limit is passed by the first term, and the other only by the last.
    let whole = estimate(1e-9);
    assert_eq!(estimate(whole * 0.999_999), whole);
}

#[test]
fn a_symmetry_that_swaps_the_colours_sweeps_only_one() {
    let rider = Problem::new(
        vec!["rider:1,3".parse().unwrap()],
        Goal::Any,
        Board::new(29, 6),
    );
    let seconds = |problem: &Problem| {
        sweep::cost(problem, &Control::new())
            .unwrap()
            .unwrap()
            .seconds
    };
    assert!(under_each_symmetry(&rider).all(|problem| seconds(&problem) <= 2.0 * seconds(&rider)));
}

#[test]
fn only_the_clock_stops_the_search_for_the_most() {
    let control = Control::new().with_max_time(Some(std::time::Duration::ZERO));
    let torus = Board::square(31).with_wrap(Wrap::Torus);
    let outcome = Counter::new(control).fullest(&Piece::king(), &torus);
    assert!(matches!(
        outcome,
        Err(crate::Error::Control(Error::OutOfTime { .. }))
    ));
}
