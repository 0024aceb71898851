//! Reading, writing and refusing moves.

use guarini_rules::{MoveError, Position, Role, Square};
use proptest::prelude::*;

use crate::{KIWIPETE, START, after, random};

const PROMOTING: &str = "1n2k3/P7/8/8/8/8/8/4K3 w - -";
const EN_PASSANT: &str = "4k3/8/8/5pP1/8/8/8/4K3 w - f6";
const BISHOP_OR_PAWN: &str = "4k3/8/8/8/2p5/1P6/8/4KB2 w - -";

#[test]
fn every_spelling_is_understood() {
    for (fen, san, spellings) in [
        (
            START,
            "e4",
            "e4|e2e4|e2-e4|E4|E2E4|Pe4|♙e4|♟\u{FE0E}e4| e4!? ",
        ),
        (
            START,
            "Nc3",
            "Nc3|nc3|NC3|Nbc3|N1c3|Nb1c3|Nb1–c3|b1c3|B1C3|♘c3|♞c3|Nxc3|Nc3+|Nc3#",
        ),
        (
            KIWIPETE,
            "dxe6",
            "dxe6|DXE6|de6|d5e6|d5xe6|d:e6|d×e6|dxe|de",
        ),
        (KIWIPETE, "Bb5", "Bb5|bb5|BB5"),
        (KIWIPETE, "O-O", "O-O|0-0|o-o|OO|O–O+|e1g1|e1h1|Ke1-g1"),
        (KIWIPETE, "O-O-O", "O-O-O|0-0-0|OOO|e1c1|e1a1"),
        (
            PROMOTING,
            "axb8=Q+",
            "axb8=Q|axb8Q|axb8(Q)|axb8/q|a7b8q|ab8♕|axb=Q",
        ),
        (PROMOTING, "a8=B", "a8=B|a8b|a7a8b"),
        (
            EN_PASSANT,
            "gxf6",
            "gxf6|gxf6ep|gxf6 e.p.|gxf6+e.p.|gxf6e.p.!|g5f6",
        ),
        (BISHOP_OR_PAWN, "bxc4", "bxc4|bc4"),
        (BISHOP_OR_PAWN, "Bxc4", "Bxc4|Bc4"),
        ("4k3/8/8/8/8/8/8/5K1R w H -", "O-O", "O-O|f1h1"),
        ("4k3/8/8/8/8/8/8/5K1R w H -", "Kg1", "Kg1|f1g1"),
        ("4k3/8/8/8/8/Q7/8/Q1Q4K w - -", "Qa1b2", "Qa1b2"),
        ("4k3/8/8/8/8/Q7/8/Q1Q4K w - -", "Q3b2", "Qa3b2|Q3b2"),
        ("4k3/8/8/8/8/Q7/8/Q1Q4K w - -", "Qcb2", "Qc1b2|Qcb2"),
    ] {
        let position = after(fen, "");
        for text in spellings.split('|') {
            let mv = position
                .parse_move(text)
                .unwrap_or_else(|error| panic!("{text}: {error}"));
            assert_eq!(position.san(mv).unwrap().as_str(), san, "{text}");
        }
    }
}

#[test]
fn a_pinned_rival_needs_no_file_letter() {
    let position = after(START, "d4 Nf6 c4 e6 Nf3 c5 Nc3 cxd4 Nxd4 Bb4");
    for text in ["d4b5", "Nb5", "Ndb5"] {
        assert_eq!(
            position
                .san(position.parse_move(text).unwrap())
                .unwrap()
                .as_str(),
            "Nb5"
        );
    }
    assert_eq!(
        position.parse_move("Ncb5").unwrap_err().to_string(),
        "the knight on c3 is pinned by the bishop on b4"
    );
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    for (fen, moves, text, reason) in [
        (START, "", "e3e4", "there is no piece on e3"),
        (
            START,
            "",
            "e7e5",
            "the pawn on e7 is Black's, and it is White's move",
        ),
        (START, "", "e5", "the pawn on e2 cannot move to e5"),
        (START, "", "Nd4", "no knight can move to d4"),
        (START, "", "Ncd4", "White has no knight on the c-file"),
        (START, "", "Bg1f3", "White has no bishop on g1"),
        (
            START,
            "",
            "Bc4",
            "the bishop on f1 is blocked by the pawn on e2",
        ),
        (START, "", "Nd2", "the player's own pawn stands on d2"),
        (
            START,
            "",
            "exd3",
            "the pawn on e2 has nothing to capture on d3",
        ),
        (
            START,
            "",
            "e4=Q",
            "only a pawn that reaches the last rank promotes",
        ),
        (
            START,
            "",
            "O-O",
            "the bishop on f1 is in the way of castling",
        ),
        (
            START,
            "e4 e5",
            "e5",
            "the pawn on e4 is blocked by the pawn on e5",
        ),
        (
            START,
            "e3 a6",
            "e5",
            "the pawn on e3 has left its starting rank, so it cannot advance two squares",
        ),
        (
            START,
            "e4 d5 e5 a6",
            "exd6",
            "the pawn on d5 can be taken en passant only right after a double step",
        ),
        (
            START,
            "d4 e6 e4 Bb4",
            "a3",
            "the king would still be in check from the bishop on b4",
        ),
        (
            START,
            "f3 e5 g4 Qh4",
            "a3",
            "the game is over: White is checkmated",
        ),
        (
            "7k/5Q2/8/8/8/8/8/K7 b - -",
            "",
            "Kg8",
            "the game is over: Black is stalemated",
        ),
        (KIWIPETE, "", "Kg1", "the king on e1 cannot move to g1"),
        (PROMOTING, "", "Qd1", "White has no queen"),
        (
            PROMOTING,
            "",
            "a8",
            "a pawn that reaches a8 must promote: add =Q, =R, =B or =N",
        ),
        (
            PROMOTING,
            "",
            "a8=K",
            "a pawn promotes to a queen, rook, bishop or knight, not a king",
        ),
        (
            "4k3/8/8/8/2p5/8/8/4KB2 w - -",
            "",
            "bxc4",
            "White has no pawn",
        ),
        (
            "4kr2/8/8/8/8/8/8/4K2R w K -",
            "",
            "Kf1",
            "the king would be in check from the rook on f8",
        ),
        (
            "4kr2/8/8/8/8/8/8/4K2R w K -",
            "",
            "O-O",
            "the king would pass through check on f1, from the rook on f8",
        ),
        (
            "3kr3/8/8/8/8/8/8/4K2R w K -",
            "",
            "O-O",
            "the king cannot castle out of check",
        ),
        (
            "4k3/8/8/8/8/8/8/rR2K3 w B -",
            "",
            "O-O-O",
            "the king would be in check from the rook on a1",
        ),
        (
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/Q3K2N w KQkq - 0 1",
            "",
            "O-O",
            "White has lost the right to castle kingside",
        ),
        (
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/Q3K2N w KQkq - 0 1",
            "",
            "O-O-O",
            "White has lost the right to castle queenside",
        ),
        (
            "4rrk1/pbbp2p1/1ppnp3/3n1pqp/3N1PQP/1PPNP3/PBBP2P1/4RRK1 w Ff - 10 18",
            "",
            "O-O-O",
            "the rook on e1 is in the way of castling",
        ),
        (
            "1nbqkbnr/2pppppp/1p6/pr3P1K/8/8/PPPPP1PP/RNBQ1BNR b k - 1 6",
            "e5",
            "fxe6",
            "taking en passant would expose the king to the rook on b5",
        ),
    ] {
        let mut position = after(fen, moves);
        match position.play_text(text) {
            Err(MoveError::Illegal(illegal)) => assert_eq!(illegal.to_string(), reason),
            other => panic!("{text}: {other:?}"),
        }
        assert_eq!(position, after(fen, moves));
    }
}

#[test]
fn unreadable_and_ambiguous_are_errors_of_their_own() {
    let position = after(START, "d4 d5 Nf3 Nf6");
    for text in [
        "",
        "+",
        "e9",
        "i4",
        "xe4",
        "Zf3",
        "Dd3",
        "Cxd5",
        "--",
        "0000",
        "O-O-O-O",
        "e4 e5",
        "Nf3Nf3Nf3Nf3Nf3Nf3",
    ] {
        assert_eq!(
            position.parse_move(text),
            Err(MoveError::Unreadable),
            "{text}"
        );
    }
    let ambiguous = position.parse_move("Nd2").unwrap_err();
    assert_eq!(ambiguous.to_string(), "it could mean Nbd2 or Nfd2");
    assert!(matches!(ambiguous, MoveError::Ambiguous(moves) if moves.len() == 2));
}

#[test]
fn a_move_from_another_position_is_checked() {
    let castles = after(KIWIPETE, "").parse_move("O-O").unwrap();
    assert!(Position::start().play(castles).is_err());
    assert!(
        after("k7/8/8/8/8/8/7K/4R3 w - -", "")
            .play(castles)
            .is_err()
    );
}

#[test]
fn a_null_move_passes_the_turn_unless_in_check() {
    let mut position = after(EN_PASSANT, "");
    position.play_null().unwrap();
    assert_eq!(position.to_string(), "4k3/8/8/5pP1/8/8/8/4K3 b - - 1 1");
    assert!(after(PROMOTING, "axb8=Q").play_null().is_err());
}

#[test]
fn captures_name_their_victim() {
    for (fen, text, victim) in [
        (EN_PASSANT, "gxf6", Some(Role::Pawn)),
        (PROMOTING, "axb8=N", Some(Role::Knight)),
        (KIWIPETE, "O-O", None),
    ] {
        let position = after(fen, "");
        assert_eq!(
            position.captured_by(position.parse_move(text).unwrap()),
            victim
        );
    }
}

proptest! {
    #![proptest_config(random::config(300))]

    #[test]
    fn san_and_uci_round_trip(position in random::positions()) {
        for mv in position.legal_moves() {
            prop_assert_eq!(position.parse_move(position.san(mv).unwrap()), Ok(mv));
            prop_assert_eq!(position.parse_move(mv.uci()), Ok(mv));
            prop_assert_eq!(position.parse_move(mv.uci_chess960()), Ok(mv));
        }
    }

    /// A mark after a move sends it past the shortcut for strict SAN.
    #[test]
    fn a_mark_changes_no_move(position in random::positions()) {
        for prefix in ["", "b", "bx", "ex", "N", "Bx", "R", "Ra", "R1", "Q", "K"] {
            for to in Square::all() {
                let text = format!("{prefix}{to}!");
                prop_assert_eq!(position.parse_move(&text[..text.len() - 1]), position.parse_move(&text), "{}", text);
            }
        }
    }

    #[test]
    fn judging_one_move_agrees_with_generating_all(position in random::positions()) {
        let mut found = std::collections::HashSet::new();
        for (from, _) in position.pieces().filter(|(_, piece)| piece.color == position.turn()) {
            for to in Square::all() {
                match position.find_move(from, to, None) {
                    Ok(mv) => found.extend([mv]),
                    Err(_) if to.rank() % 7 == 0 => found.extend(Role::ALL.into_iter().flat_map(|role| position.find_move(from, to, Some(role)))),
                    Err(_) => {}
                }
            }
        }
        prop_assert_eq!(found, position.legal_moves().into_iter().collect());
    }

    #[test]
    fn any_text_is_refused_or_legal(position in random::positions(), seed: u64) {
        let dice = &mut random::Dice(seed);
        let legal = position.legal_moves();
        for _ in 0..300 {
            let mut text: Vec<u8> = (0..dice.below(4)).map(|_| dice.pick(b"NBRQKPabcdefgh12345678xx-O0=+\xE2\x99\x98")).collect();
            text.extend([dice.pick(b"abcdefghO-"), dice.pick(b"123456789O")]);
            text.extend((0..dice.below(5) / 2).map(|_| dice.pick(b"=QNbk+#(ep\0\xFF")));
            if let Ok(mv) = position.parse_move(&text) {
                prop_assert!(legal.contains(&mv), "{}", text.escape_ascii());
            }
        }
    }
}
