//! Reading and writing FEN, and what a position says about itself.

use guarini_rules::{Color, Position};
use proptest::prelude::*;

use crate::{KIWIPETE, START, after, random};

#[test]
fn untidy_fens_are_tidied() {
    for (text, tidy, warnings) in [
        (
            "  4k3/8/8/8/8/8/8/R3K2R  w  QK  -\n",
            "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1",
            0,
        ),
        (
            "k7/8/8/8/8/8/8/7K w - - bm Kg2; id 7;",
            "k7/8/8/8/8/8/8/7K w - - 0 1",
            1,
        ),
        (
            "k7/8/8/8/8/8/8/7K w - - fmvn 9; hmvc 2",
            "k7/8/8/8/8/8/8/7K w - - 2 9",
            0,
        ),
        (
            "k7/8/8/8/8/8/8/7K w - -;c0 \"; hmvc 2;\"; fmvn 9;",
            "k7/8/8/8/8/8/8/7K w - - 0 9",
            1,
        ),
        (
            "k7/8/8/8/8/8/8/7K w - - 2 9 ;D1 3",
            "k7/8/8/8/8/8/8/7K w - - 2 9",
            1,
        ),
        (
            "4k3/8/8/8/8/8/8/R3K2R_b_HA_–_3_0",
            "4k3/8/8/8/8/8/8/R3K2R b KQ - 3 1",
            0,
        ),
        (
            "4k3/8/8/8/8/8/8/R2K3R w",
            "4k3/8/8/8/8/8/8/R2K3R w - - 0 1",
            0,
        ),
        (
            "4k3/8/8/8/8/8/8/RR2K1RR w GB -",
            "4k3/8/8/8/8/8/8/RR2K1RR w GB - 0 1",
            0,
        ),
        (
            "r3k2r/8/8/8/8/8/4K3/R6R w KQkq -",
            "r3k2r/8/8/8/8/8/4K3/R6R w kq - 0 1",
            2,
        ),
        (
            "r3k2r/8/8/8/8/8/8/Q3K2N w KQkq -",
            "r3k2r/8/8/8/8/8/8/Q3K2N w kq - 0 1",
            2,
        ),
        (
            "4k3/8/8/8/4P3/8/8/4K3 b - e3",
            "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1",
            0,
        ),
        (
            "4k3/8/8/8/3p4/8/8/4K3 b - e3",
            "4k3/8/8/8/3p4/8/8/4K3 b - - 0 1",
            1,
        ),
        (
            "4k3/8/8/8/3pP3/8/4N3/4K3 b - e3",
            "4k3/8/8/8/3pP3/8/4N3/4K3 b - - 0 1",
            1,
        ),
        (
            "4k3/8/8/8/3pP3/8/8/4K3 w - e3",
            "4k3/8/8/8/3pP3/8/8/4K3 w - - 0 1",
            1,
        ),
        (
            "8/8/8/8/k2pP2R/8/8/4K3 b - e3",
            "8/8/8/8/k2pP2R/8/8/4K3 b - - 0 1",
            0,
        ),
    ] {
        let (position, found) = Position::from_fen(text).unwrap();
        assert_eq!(
            (position.to_string().as_str(), found.len()),
            (tidy, warnings),
            "{text}"
        );
    }
}

#[test]
fn a_bad_fen_names_its_cause_and_place() {
    for (text, place, message) in [
        ("", "", "the FEN is empty"),
        ("8/8 w", "8/8", "8 ranks"),
        ("k7/8/8/8/8/8/8/7K", "k7/8/8/8/8/8/8/7K", "whose move"),
        ("4k3/8/8/8/8/8/8/R3K2R w", "w", "who may castle"),
        ("k7/8/8/8/8/8/8/7K w - - 1 9 hmvc 2;", "hmvc", "differs"),
        ("k7/8/8/8/8/8/8/7K w - - fmvn -1;", "fmvn", "whole number"),
        (
            "4k3/8/8/7/8/8/8/4K3 w",
            "7",
            "rank 5 needs 8 squares, and has 7",
        ),
        (
            "4k3/8/8/8p/8/8/8/4K3 w",
            "8p",
            "rank 5 needs 8 squares, and has 9",
        ),
        ("4k3/8/8/é7/8/8/8/4K3 w", "é", "neither a piece"),
        (
            "4k2P/8/8/8/8/8/8/4K3 w",
            "P",
            "a pawn cannot stand on rank 8",
        ),
        (
            "8/8/8/8/8/8/8/4K3 w",
            "8/8/8/8/8/8/8/4K3",
            "Black has no king",
        ),
        (
            "k7/8/8/8/8/8/8/K6K w",
            "k7/8/8/8/8/8/8/K6K",
            "White has 2 kings",
        ),
        (
            "k7/8/8/8/8/8/8/R6K w",
            "w",
            "Black is in check from the rook on a1",
        ),
        (
            "kK6/8/8/8/8/8/8/8 b",
            "b",
            "White is in check from the king on a8",
        ),
        ("k7/8/8/8/8/8/8/7K x", "x", "w or b"),
        ("k7/8/8/8/8/8/8/7K w Kz", "z", "not a castling right"),
        ("k7/8/8/8/8/8/8/4K1RR w HG", "G", "two rooks"),
        ("k7/8/8/3Pp3/8/8/8/7K w - e5", "e5", "write e6"),
        ("k7/8/8/8/8/8/8/7K w - e9", "e9", "must be a square"),
        ("k7/8/8/8/8/8/8/7K w - - -1", "-1", "halfmove clock"),
        (
            "k7/8/8/8/8/8/8/7K w - - 0 4294967296",
            "4294967296",
            "move number",
        ),
        ("k7/8/8/8/8/8/8/7K w - - 0 1 e4", "e4", "six fields"),
        (
            "k7/8/8/8/8/8/8/7K w - - bm Kg2;\nk7/8/8/8/8/8/8/7K b",
            "bm",
            "one position",
        ),
    ] {
        let error = text.parse::<Position>().unwrap_err();
        assert_eq!(&text[error.span()], place);
        assert!(error.to_string().contains(message), "{text}: {error}");
    }
}

#[test]
fn moves_keep_the_last_fields_right() {
    for (fen, moves, tail) in [
        (START, "d4 f6 d5 e5", "w KQkq e6 0 3"),
        (START, "e4", "b KQkq - 0 1"),
        (KIWIPETE, "O-O Rb8", "w k - 2 2"),
        (
            "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 9 9",
            "Rxa8+",
            "b Kk - 0 9",
        ),
        (
            "8/R7/1r6/1k6/3KB3/8/8/8 b - - 100 111",
            "Rh6",
            "w - - 101 112",
        ),
        (
            "k7/8/8/8/8/8/8/7K b - - 4294967295 4294967295",
            "Kb8",
            "w - - 4294967295 4294967295",
        ),
    ] {
        assert_eq!(
            after(fen, moves).to_string().split_once(' ').unwrap().1,
            tail
        );
    }
}

#[test]
fn identity_counts_rights_and_not_counters() {
    let same = |fen, first: &str, more| {
        after(fen, first).identity() == after(fen, &format!("{first} {more}")).identity()
    };
    assert!(same(START, "", "Nf3 Nf6 Ng1 Ng8"));
    assert!(!same(START, "e4 Nf6 e5 d5", "Bc4 Nc6 Bf1 Nb8"));
    assert!(!same(START, "Nf3 Nf6", "Rg1 Rg8 Rh1 Rh8"));
    let pinned_captor = "6k1/1p2p1rp/rP1pR3/2pP1pP1/p1P2P1P/R5K1/8/8 b - - 0 1";
    assert!(same(pinned_captor, "h5", "Rh6 Rh7 Re6 Rg7"));
    assert!(!same("k7/8/8/8/8/8/8/7K w - -", "", "Kg1 Kb8 Kg2 Ka8 Kh1"));
}

#[test]
fn insufficient_material_for_each_side() {
    for (pieces, white, black) in [
        ("8/8", true, true),
        ("N7/8", true, true),
        ("N7/6q1", true, false),
        ("N7/6r1", false, false),
        ("N7/6p1", false, false),
        ("NN6/8", false, true),
        ("B1B5/1b6", true, true),
        ("B7/b7", false, false),
        ("BB6/8", false, true),
        ("B7/6r1", true, false),
        ("B7/6n1", false, false),
        ("P7/8", false, true),
    ] {
        let position = after(&format!("7k/8/8/{pieces}/8/8/7K w"), "");
        assert_eq!(
            Color::ALL.map(|color| position.has_insufficient_material(color)),
            [white, black],
            "{pieces}"
        );
        assert_eq!(position.is_insufficient_material(), white && black);
    }
}

#[test]
fn chess960_has_960_starts() {
    let starts: std::collections::HashSet<_> = (0..1000).filter_map(Position::chess960).collect();
    assert_eq!(starts.len(), 960);
    assert_eq!(Position::start().to_string(), START);
    assert!(!Position::start().has_chess960_castling());
    assert!(Position::chess960(0).unwrap().has_chess960_castling());
}

proptest! {
    #![proptest_config(random::config(500))]

    #[test]
    fn fen_round_trips(position in random::positions()) {
        prop_assert_eq!(Position::from_fen(&position.to_string()), Ok((position, Vec::new())));
    }

    #[test]
    fn damaged_fen_is_refused_or_playable(at in 0..KIWIPETE.len(), cut in 0_usize..4, insert in "[0-9kqrbnpKQRBNPa-hw/ _é–-]{0,3}") {
        let mut text = KIWIPETE.to_owned();
        text.replace_range(at..(at + cut).min(text.len()), &insert);
        match text.parse::<Position>() {
            Ok(position) => prop_assert_eq!(position.to_string().parse::<Position>().unwrap().perft(2), position.perft(2)),
            Err(error) => prop_assert!(text.get(error.span()).is_some()),
        }
    }
}
