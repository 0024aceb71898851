//! Holds the ways to a formula to each other, and to direct counts well past where they start.

use guarini_attacks::Piece;
use proptest::prelude::*;

use super::algebra::GeneratingFunction;
use super::sequence::{Sequence, plan_directly};
use super::{Boards, Formulas, clusters, inversion, seeded, strip, theorems};
use crate::plan::ByFormula;
use crate::problem::{Goal, Problem};
use crate::{Army, Board, Control, Error, Formula, Wrap};

const CONTROL: Control<'static> = Control::new();

fn count(piece: &Piece, goal: &Goal, board: Board) -> Vec<dashu_int::UBig> {
    let plan = plan_directly(piece, goal, board, &CONTROL).unwrap();
    plan.run(None, &CONTROL).unwrap()
}

#[track_caller]
fn assert_counts(function: &GeneratingFunction, sequence: &Sequence, terms: u64) {
    let goal = sequence.goal();
    for (n, term) in (0..terms).zip(function.terms()) {
        let counted = count(&sequence.piece, &goal, sequence.boards.nth(n)).remove(0);
        assert_eq!(term, counted.into(), "{} at n = {n}", sequence.piece);
    }
}

/// Sums of one or two moves, with steps that may share a factor.
fn pieces(rides: impl Strategy<Value = bool>) -> impl Strategy<Value = Piece> {
    let part = (0..3_u32, 1..4_u32, rides).prop_map(|(a, b, rides)| {
        if rides {
            Piece::rider(a, b)
        } else {
            Piece::leaper(a, b)
        }
        .unwrap()
    });
    proptest::collection::vec(part, 1..3)
        .prop_map(|parts| parts.into_iter().reduce(|a, b| a + b).unwrap())
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn inversion_matches_direct_counts(piece in pieces(any::<bool>()), number in 2..4_u64) {
        let function = inversion::derive(&piece, number as usize, &CONTROL).unwrap();
        assert_counts(&function, &Sequence { piece, number: Some(number), boards: Boards::Squares }, 19);
    }

    #[test]
    fn clusters_match_inversion(piece in pieces(Just(false)), number in 1..5_usize) {
        let clusters = clusters::derivation(&piece, number as u64, &CONTROL).unwrap().run(&CONTROL).unwrap();
        prop_assert_eq!(clusters.on(Boards::Squares), inversion::derive(&piece, number, &CONTROL).unwrap());
    }

    #[test]
    fn clusters_match_column_gaps(piece in pieces(Just(false)), number in 1..4_u64, rows in 1..6_u64) {
        let clusters = clusters::derivation(&piece, number, &CONTROL).unwrap().run(&CONTROL).unwrap();
        let strip = strip::derivation(&Sequence::new(&piece, Some(number), Boards::Rows(rows)), rows, &CONTROL).unwrap();
        prop_assert_eq!(clusters.on(Boards::Rows(rows)), strip.run(&CONTROL).unwrap());
    }

    #[test]
    fn strips_match_direct_counts(
        piece in pieces(any::<bool>()),
        number in proptest::option::of(1..5_u64),
        rows in 1..4_u64,
    ) {
        let sequence = Sequence { piece, number, boards: Boards::Rows(rows) };
        match theorems::quickest(&sequence, &CONTROL) {
            Ok(derivation) if derivation.cost.seconds < 0.05 => {
                let function = derivation.run(&CONTROL).unwrap();
                assert_counts(&function, &sequence, function.recurrence_start().min(20) as u64 + 12);
            }
            _ => prop_assume!(false),
        }
    }

    #[test]
    fn wrapped_formulas_match_direct_counts(
        piece in pieces(any::<bool>()),
        number in 2..4_u64,
        boards in proptest::sample::select(&[Boards::Tori, Boards::Tori, Boards::Cylinders]),
    ) {
        let sequence = Sequence { piece, number: Some(number), boards };
        match theorems::quickest(&sequence, &CONTROL).and_then(|way| way.run(&CONTROL)) {
            Err(guarini_search::Error::OutOfReach) => prop_assume!(false),
            function => assert_counts(&function.unwrap(), &sequence, 31),
        }
    }

    #[test]
    fn kept_formulas_answer_as_direct_counts_do(
        piece in pieces(Just(false)),
        boards in proptest::collection::vec((1..9_u64, 1..30_u64, 2..4_u64, any::<bool>()), 3),
    ) {
        let mut formulas = Formulas::default();
        for (rows, columns, number, is_exact) in boards {
            let goal = if is_exact { Goal::Exactly(vec![number]) } else { Goal::UpTo(number) };
            let problem = Problem::new(vec![piece.clone()], goal.clone(), Board::new(rows, columns));
            let mut counted = count(&piece, &goal, problem.board.clone());
            if !is_exact {
                counted = goal.answer_from(counted);
            }
            prop_assert_eq!(formulas.solve(&problem, &CONTROL).unwrap(), counted);
        }
    }
}

#[test]
fn inversion_matches_rook_numbers() {
    for (piece, number) in [(Piece::rook(), 8), (Piece::bishop(), 6)] {
        let inverted = inversion::derive(&piece, number as usize, &CONTROL).unwrap();
        let sequence = Sequence::new(&piece, Some(number), Boards::Squares);
        assert_eq!(
            theorems::quickest(&sequence, &CONTROL)
                .unwrap()
                .run(&CONTROL),
            Ok(inverted)
        );
    }
}

#[test]
fn four_pieces_with_sparse_rides_and_leaps_match_direct_counts() {
    for name in [
        "rider:0,2+rider:0,3",
        "rider:2,2+wazir",
        "rider:0,2+bishop+knight",
        "rook+leaper:2,5",
    ] {
        let piece: Piece = name.parse().unwrap();
        let function = inversion::derive(&piece, 4, &CONTROL).unwrap();
        assert_counts(
            &function,
            &Sequence::new(&piece, Some(4), Boards::Squares),
            17,
        );
    }
}

#[test]
fn four_pieces_on_wrapped_boards_match_direct_counts() {
    for (name, wrap) in [
        ("empress", Wrap::Torus),
        ("nightrider", Wrap::Torus),
        ("queen", Wrap::Cylinder),
        ("knight", Wrap::Cylinder),
    ] {
        let (piece, goal) = (name.parse::<Piece>().unwrap(), Goal::Exactly(vec![4]));
        let mut formulas = Formulas::default();
        for side in 9..=15 {
            let board = Board::square(side).with_wrap(wrap);
            let problem = Problem::new(vec![piece.clone()], goal.clone(), board.clone());
            assert_eq!(
                formulas.solve(&problem, &CONTROL).unwrap(),
                count(&piece, &goal, board),
                "{name} {side}"
            );
        }
    }
}

#[test]
fn no_army_is_too_large_for_a_board_without_squares() {
    let kings = Army::of(u64::MAX, Piece::king());
    let formula = Formula::derive(&kings, Boards::Rows(0), &CONTROL).unwrap();
    assert_eq!(formula.at(9, &CONTROL).unwrap(), 0);
}

#[test]
fn the_check_catches_a_wrong_formula() {
    let of_queens = inversion::derive(&Piece::queen(), 3, &CONTROL).unwrap();
    let amazons = Sequence {
        piece: Piece::queen() + Piece::knight(),
        number: Some(3),
        boards: Boards::Squares,
    };
    assert_eq!(
        amazons.check(&of_queens, &CONTROL),
        Err(Error::FailedCheck(4))
    );
}
