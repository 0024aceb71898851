//! Holds each method, and the questions that choose among them, to plain enumeration.

#[path = "../../attacks/tests/attacks/samples.rs"]
mod samples;

use dashu_int::UBig;
use guarini_search::Symmetry;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::folded::Folded;
use crate::lines::Staircase;
use crate::region::Region;
use crate::sizes::Need;
use crate::sizes::{Counts, Sizes};
use crate::sweep::Sweep;
use crate::symmetric::Likeness;
use crate::{Board, Control, Piece, Problem, Square, Wrap, search};

const PIECES: [&str; 12] = [
    "king",
    "queen",
    "rook",
    "bishop",
    "knight",
    "wazir",
    "fers",
    "nightrider",
    "amazon",
    "camel",
    "leaper:0,2",
    "rider:0,2",
];

/// Half are on rectangles, and half have any piece on any board where its moves go both ways.
/// A quarter have pieces that are given.
fn problems(max_side: u64, max_squares: u128) -> impl Strategy<Value = Problem> {
    let anywhere = (any::<i64>(), 0..10).prop_map(move |(seed, rule)| {
        let random = &mut jrandom::Random::new(seed);
        let board = samples::any_board(random, max_squares);
        let mut pieces = std::iter::repeat_with(|| samples::any_piece(random));
        let piece = pieces.find(|piece| piece.is_mutual_on(&board)).unwrap();
        Problem::new(piece, board)
            .independent(matches!(rule, 0..=2))
            .total(matches!(rule, 2..=4))
    });
    let picks = prop_oneof![3 => Just(Vec::new()), 1 => prop::collection::vec(0..999_usize, 1..3)];
    let problems = prop_oneof![on_rectangles(max_side, max_squares), anywhere];
    (problems, picks).prop_map(|(problem, picks)| {
        let squares: Vec<Square> = problem.board.squares().collect();
        let given = picks
            .iter()
            .filter_map(|pick| squares.iter().cycle().nth(*pick));
        problem.given(given.copied())
    })
}

prop_compose! {
    fn on_rectangles(max_side: u64, max_squares: u128)(
        (rows, columns) in (0..=max_side, 1..=max_side)
            .prop_filter("too large", move |(rows, columns)| u128::from(rows * columns) <= max_squares),
        piece in prop::sample::select(&PIECES[..]),
        wrap in prop::sample::select(&[Wrap::None, Wrap::None, Wrap::Cylinder, Wrap::Torus][..]),
        holes in prop_oneof![Just(Vec::new()), prop::collection::vec((0..max_side, 0..max_side), 1..8)],
        rule in 0..10,
    ) -> Problem {
        let holes = holes.into_iter().filter(|&(row, column)| row < rows && column < columns);
        let holes = holes.map(|(row, column)| Square::new(row as usize, column as usize));
        let board = Board::new(rows, columns).with_wrap(wrap).with_holes(holes).unwrap();
        Problem::new(piece.parse().unwrap(), board)
            .independent(matches!(rule, 0..=2))
            .total(matches!(rule, 2..=4))
    }
}

/// Tries every subset, and gives the dominating ones in order.
fn plain(problem: &Problem) -> Vec<Vec<Square>> {
    let points: Vec<_> = problem.board.squares().collect();
    let attacks: Vec<_> = points
        .iter()
        .map(|&from| {
            let attacked = problem.piece.attacks(&problem.board, from);
            let attacked = attacked.filter_map(|at| points.iter().position(|&point| point == at));
            attacked.fold(0_u32, |set, square| set | 1 << square)
        })
        .collect();
    let members = |set: u32| (0..points.len()).filter(move |square| set >> square & 1 == 1);
    let all = (1 << points.len()) - 1;
    let dominates = |&set: &u32| {
        let attacked = members(set).fold(0, |attacked, square| attacked | attacks[square]);
        let covered = if problem.is_total {
            attacked
        } else {
            attacked | set
        };
        covered == all && !(problem.is_independent && attacked & set != 0)
    };
    let sets = (0..=all).filter(dominates);
    let mut sets: Vec<_> = sets
        .map(|set| members(set).map(|at| points[at]).collect::<Vec<_>>())
        .filter(|set| problem.given.iter().all(|at| set.contains(at)))
        .collect();
    sets.sort();
    sets
}

/// What is wanted of `counts`, in a form that can be compared.
fn wanted(counts: &[UBig], sizes: Sizes) -> Counts {
    if sizes.are_summed {
        vec![counts.iter().sum()]
    } else {
        (sizes.fewest..=sizes.most)
            .map(|size| counts.get(size).cloned().unwrap_or_default())
            .collect()
    }
}

/// The counts of each method that applies, and is expected to take less than `seconds`.
fn by_each_method(region: &Region<'_>, sizes: Sizes, seconds: f64) -> Vec<Counts> {
    let control = Control::new();
    let mut counts = Vec::new();
    if let Some(ties) = &region.ties {
        let sweep = Folded::new(region, ties, sizes).filter(|sweep| sweep.cost().seconds < seconds);
        counts.extend(sweep.map(|sweep| sweep.count(&control)));
    } else {
        counts.extend(Staircase::new(region, sizes).map(|lines| lines.count(&control)));
        let sweep = Sweep::new(region, sizes).filter(|sweep| sweep.cost().seconds < seconds);
        counts.extend(sweep.map(|sweep| sweep.count(&control)));
    }
    for mut search in search::METHODS
        .iter()
        .filter_map(|build| build(region, sizes, Need::Counts))
    {
        if search.estimate(seconds, &control).unwrap() < seconds {
            counts.push(search.count(crate::Shard::WHOLE, &control));
        }
    }
    counts
        .into_iter()
        .map(|counts| wanted(&counts.unwrap(), sizes))
        .collect()
}

/// The symmetries of the board less its margin of holes, which keep the given pieces.
fn symmetries(problem: &Problem) -> Vec<Symmetry> {
    let pieces = std::slice::from_ref(&problem.piece);
    let mut all = guarini_attacks::symmetries(&problem.board.trimmed().0, pieces).all();
    all.retain(|&symmetry| image(&problem.given, symmetry, problem) == problem.given);
    all
}

fn image(set: &[Square], symmetry: Symmetry, problem: &Problem) -> Vec<Square> {
    let (board, corner) = problem.board.trimmed();
    let mut image = Vec::new();
    for at in set {
        let at = symmetry.apply(
            Square::new(at.row - corner.row, at.column - corner.column),
            &board,
        );
        image.push(Square::new(at.row + corner.row, at.column + corner.column));
    }
    image.sort();
    image
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(19),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(800))]

    #[test]
    fn each_method_equals_plain_enumeration(problem in problems(7, 16), fewest in 0..6_usize, more in 0..8_usize) {
        let region = Region::new(&problem, &Control::new()).unwrap();
        prop_assume!(region.len() > 0 && region.can_be_dominated());
        let mut counts = vec![UBig::ZERO; region.len() + 1];
        plain(&problem).iter().for_each(|set| counts[set.len()] += UBig::ONE);
        for sizes in [Sizes::summed(region.len()), Sizes::between(fewest, fewest + more)] {
            for counted in by_each_method(&region, sizes, f64::INFINITY) {
                prop_assert_eq!(counted, wanted(&counts, sizes));
            }
        }
    }

    #[test]
    fn the_shards_of_each_search_add_up(problem in problems(7, 16), most in 0..8_usize, parts in 2..5_u32) {
        let control = Control::new();
        let mut region = Region::new(&problem, &control).unwrap();
        prop_assume!(region.len() > 0 && region.can_be_dominated());
        let (sets, sizes) = (plain(&problem), Sizes::between(0, most));
        for build in search::METHODS {
            let mut sums = vec![UBig::ZERO; most + 1];
            let mut searches = 0;
            for index in 1..=parts {
                region.shard = crate::Shard::new(index, parts)?;
                let search = build(&region, sizes, Need::Counts).filter(|search| search.finds_sets());
                let Some(search) = search else { break };
                searches += 1;
                for (sum, count) in sums.iter_mut().zip(search.count(region.shard, &control)?) {
                    *sum += count;
                }
            }
            for (size, sum) in sums.into_iter().enumerate().filter(|_| searches > 0) {
                prop_assert_eq!(sum, sets.iter().filter(|set| set.len() == size).count().into());
            }
        }
    }

    #[test]
    fn each_question_equals_plain_enumeration(problem in problems(6, 14), fewest in 0..7_u64, more in 0..4_u64) {
        let (control, sets) = (Control::new(), plain(&problem));
        let with = |pieces: u64| sets.iter().filter(|set| set.len() as u64 == pieces).count() as u64;
        prop_assert_eq!(problem.count_any(&control)?, sets.len() as u64);

        let pieces = fewest..=fewest + more;
        let on_board = pieces.clone().filter(|&pieces| u128::from(pieces) <= problem.board.area());
        prop_assert_eq!(problem.count_each(pieces.clone(), &control)?, on_board.map(with).collect::<Vec<_>>());

        let mut listed = problem.list(pieces.clone(), &control)?.collect::<Result<Vec<_>, _>>()?;
        listed.sort();
        prop_assert!(listed.iter().eq(sets.iter().filter(|set| pieces.contains(&(set.len() as u64)))));

        let least = sets.iter().map(|set| set.len() as u64).min();
        let minimum = problem.count_minimum(&control)?.map(|minimum| (minimum.pieces, minimum.count));
        prop_assert_eq!(minimum, least.map(|pieces| (pieces, with(pieces).into())));
        prop_assert_eq!(problem.find_minimum(&control)?.map(|set| set.len() as u64), least);
    }

    #[test]
    fn symmetric_sets_equal_plain_enumeration(problem in problems(6, 16), pick in 0..999_usize, fewest in 0..6_usize, more in 0..8_usize) {
        prop_assume!(problem.board.area() > 0);
        let (control, symmetries) = (Control::new(), symmetries(&problem));
        let symmetry = symmetries[pick % symmetries.len()];
        let mut sets = plain(&problem);
        sets.retain(|set| image(set, symmetry, &problem) == *set);
        let problem = Problem { likeness: Likeness::KeptBy(symmetry), ..problem };
        let region = Region::new(&problem, &control)?;
        let mut counts = vec![UBig::ZERO; region.len() + 1];
        for set in &sets {
            counts[set.len()] += UBig::ONE;
        }
        let all_sizes = [Sizes::summed(region.len()), Sizes::between(fewest, fewest + more)];
        for sizes in all_sizes.into_iter().filter(|_| region.can_be_dominated()) {
            for counted in by_each_method(&region, sizes, f64::INFINITY) {
                prop_assert_eq!(counted, wanted(&counts, sizes));
            }
        }
        let mut listed = problem.list(fewest as u64..=(fewest + more) as u64, &control)?.collect::<Result<Vec<_>, _>>()?;
        listed.sort();
        prop_assert!(listed.iter().eq(sets.iter().filter(|set| (fewest..=fewest + more).contains(&set.len()))));
        let least = counts.iter().position(|count| !count.is_zero());
        let minimum = problem.count_minimum(&control)?.map(|minimum| (minimum.pieces as usize, minimum.count.0));
        prop_assert_eq!(minimum, least.map(|pieces| (pieces, counts[pieces].clone())));
        let found = problem.find_minimum(&control)?;
        prop_assert_eq!(found.as_ref().map(Vec::len), least);
        prop_assert!(found.is_none_or(|set| sets.contains(&set)));
    }

    #[test]
    fn distinct_sets_equal_plain_enumeration(problem in problems(5, 10)) {
        prop_assume!(problem.board.area() > 0);
        let (control, symmetries) = (Control::new(), symmetries(&problem));
        let least = |set: &Vec<Square>| symmetries.iter().map(|&symmetry| image(set, symmetry, &problem)).min().unwrap();
        let mut classes = plain(&problem);
        classes.retain(|set| least(set) == *set);
        let with = |pieces: u64| classes.iter().filter(|set| set.len() as u64 == pieces).count() as u64;
        let problem = problem.clone().distinct();
        prop_assert_eq!(problem.count_any(&control)?, classes.len() as u64);
        prop_assert_eq!(problem.count_each(0..=99, &control)?, (0..=problem.board.area() as u64).map(with).collect::<Vec<_>>());
        let fewest = classes.iter().map(|set| set.len() as u64).min();
        let minimum = problem.count_minimum(&control)?.map(|minimum| (minimum.pieces, minimum.count));
        prop_assert_eq!(minimum, fewest.map(|pieces| (pieces, with(pieces).into())));
        let mut listed: Vec<_> = problem.list(0..=99, &control)?.map(|set| least(&set.unwrap())).collect();
        listed.sort();
        prop_assert_eq!(listed, classes);
    }

    #[test]
    fn the_check_of_a_set_equals_plain_enumeration(problem in problems(4, 9), subset in 0..512_u32) {
        let squares = problem.board.squares().enumerate().filter(|(bit, _)| subset >> bit & 1 == 1);
        let squares: Vec<_> = squares.map(|(_, at)| at).collect();
        prop_assert_eq!(problem.is_solved_by(&squares), plain(&problem).contains(&squares));
    }
}

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn the_methods_agree_on_symmetric_sets(problem in problems(40, 150), pick in 0..999_usize) {
        prop_assume!(problem.board.area() > 16);
        let symmetries = symmetries(&problem);
        let problem = Problem { likeness: Likeness::KeptBy(symmetries[pick % symmetries.len()]), ..problem };
        let region = Region::new(&problem, &Control::new()).unwrap();
        prop_assume!(region.can_be_dominated());
        let guessed = crate::guess::Guess::new(&region).best.len();
        let counts = by_each_method(&region, Sizes::between(0, guessed + 1), 0.01);
        prop_assert!(counts.iter().all(|counted| *counted == counts[0]), "{:?}", counts);
    }

    /// These boards pass one word, and are too large to enumerate.
    #[test]
    fn the_methods_agree_near_the_minimum(problem in problems(14, 100), more in 0..2_usize) {
        let region = Region::new(&problem, &Control::new()).unwrap();
        prop_assume!(region.len() > 16 && region.can_be_dominated());
        let guessed = crate::guess::Guess::new(&region).best.len();
        for sizes in [Sizes::between(0, guessed - more), Sizes::summed(region.len())] {
            let counts = by_each_method(&region, sizes, 0.02);
            prop_assert!(counts.iter().all(|counted| *counted == counts[0]), "{:?}", counts);
        }
    }
}

#[test]
fn every_width_of_bit_set_counts_as_the_sweep_does() {
    for columns in [21, 22, 42, 43, 64, 65, 85, 86] {
        let problem = Problem::new(Piece::king(), Board::new(3, columns));
        let region = Region::new(&problem, &Control::new()).unwrap();
        let counts = by_each_method(
            &region,
            Sizes::between(0, columns.div_ceil(3) as usize),
            0.5,
        );
        assert!(counts.len() >= 2, "3x{columns}");
        assert!(
            counts.iter().all(|counted| *counted == counts[0]),
            "3x{columns}"
        );
    }
}

#[test]
fn a_sweep_by_size_adds_up_to_the_total_past_one_word() {
    for columns in [62, 65, 66, 67, 131] {
        let problem = Problem::new(Piece::king(), Board::new(2, columns));
        let by_size = problem.count_each(0..=u64::MAX, &Control::new()).unwrap();
        assert_eq!(
            problem.count_any(&Control::new()),
            Ok(by_size.into_iter().sum())
        );
    }
}

#[test]
fn a_few_squares_of_a_large_torus_need_no_list_of_its_shifts() {
    let all = (0..300 * 300).map(|at| Square::new(at / 300, at % 300));
    let holes = all.filter(|at| at.row < 295 || at.column < 295);
    let board = Board::square(300).with_wrap(Wrap::Torus);
    let problem = Problem::new(Piece::king(), board.with_holes(holes).unwrap());
    assert_eq!(
        Region::new(&problem, &Control::new())
            .unwrap()
            .orbits()
            .count(),
        25
    );
}

#[test]
fn the_fewest_rooks_take_a_line_each() {
    let rooks = Problem::new(Piece::rook(), Board::square(30));
    let ways = |problem: Problem| problem.count_minimum(&Control::new()).unwrap().unwrap();
    let permutations: UBig = (1..=30_u8).map(UBig::from).product();
    let either_way = UBig::from(30_u8).pow(30) * 2_u8 - &permutations;
    assert_eq!(ways(rooks.clone()).count.0, either_way);
    assert_eq!(ways(rooks.independent(true)).count.0, permutations);
}
