//! Who can still mate.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use guarini_rules::{CanMate, Color, NoMate, Position};
use guarini_search::{Control, Error};

use crate::{START, after};

/// `W` and `B` for a side with a mate that replays, `-` for a proof and `?` for neither.
fn verdict(position: &Position, budget: u32) -> String {
    let letter = |color: Color| match position.can_mate(color, budget) {
        CanMate::Yes(line) => {
            let mut end = *position;
            line.into_iter().for_each(|mv| end.play(mv).unwrap());
            assert!(end.is_checkmate() && end.turn() != color);
            ['W', 'B'][color as usize]
        }
        CanMate::No(_) => '-',
        CanMate::Unknown => '?',
    };
    Color::ALL.into_iter().map(letter).collect()
}

#[test]
fn the_cheap_check_settles_what_games_meet() {
    for (fen, moves, expected) in [
        (START, "", "WB"),
        (START, "f3 e5 g4 Qh4", "-B"),
        ("7k/5Q2/8/8/8/8/8/K7 b - -", "", "--"),
        // The forced capture leaves bare kings.
        ("8/2kr4/8/K7/8/8/8/8 w - - 0 1", "Ka6 Rd8 Ka7 Ra8+", "--"),
        ("8/8/8/4k3/4p3/4N3/4K3/8 w - - 0 1", "", "WB"),
        ("8/8/4k3/8/8/3QK3/8/8 w - - 0 1", "", "W-"),
        ("3k4/8/8/p2p2p1/P2P2P1/8/3p4/3K4 w - - 0 1", "Kxd2", "--"),
        // Only en passant opens the wall.
        ("4k3/8/8/p1p1p3/P1P1Pp1p/1B3P1P/8/4K3 b - e3 0 50", "", "WB"),
        ("4k3/8/8/p1p1p3/P1P1Pp1p/1B3P1P/8/4K3 b - - 0 50", "", "--"),
        ("5K2/8/8/1B6/8/k7/6b1/8 w - - 0 39", "", "--"),
    ] {
        let position = after(fen, moves);
        assert_eq!(
            verdict(&position, Position::MATE_BUDGET),
            expected,
            "{position}"
        );
        assert_eq!(position.is_plainly_dead(), expected == "--", "{position}");
    }
}

/// The positions and their answers are from chasolver's collection.
#[test]
fn composed_positions() {
    for (fen, expected) in [
        ("2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w - -", "--"),
        ("Bb1k1b2/bKp1p1p1/1pP1P1P1/1P6/p5P1/P7/8/8 w - -", "--"),
        ("Bb1k1b2/bKp1p1p1/1pP1P1P1/pP6/6P1/P7/8/8 w - -", "W-"),
        ("7b/1k5B/7b/8/1p1p1p1p/1PpP1P1P/2P3K1/N7 b - -", "W-"),
        ("8/8/3b3p/2b2p1P/1b1b1p1K/b1b2Pp1/1b1b2P1/b4kb1 w - -", "--"),
        // The knight mates only in a dark corner, beside a light bishop.
        ("8/3k4/4b3/3b4/2b5/8/8/2KN4 b - -", "WB"),
        ("8/1p2B1B1/1PpB1B2/k1P1B3/p1P2B2/P7/5K2/8 w - -", "--"),
    ] {
        assert_eq!(
            verdict(&after(fen, ""), Position::MATE_BUDGET),
            expected,
            "{fen}"
        );
    }
}

#[test]
fn each_proof_names_its_reason() {
    for (fen, reason) in [
        ("7k/5Q2/8/8/8/8/8/K7 b - -", NoMate::GameOver),
        ("k4q2/8/8/8/8/3KN3/8/8 w - -", NoMate::Material),
        ("3k4/8/8/p2p2p1/P2P2P1/8/3K4/8 b - -", NoMate::Blockade),
        ("Rk6/8/1K6/8/8/8/8/8 b - -", NoMate::Exhausted),
    ] {
        assert_eq!(
            after(fen, "").quick_no_mate(Color::White),
            Some(reason),
            "{fen}"
        );
    }
}

#[test]
fn a_spent_budget_is_unknown_and_a_cancelled_search_is_an_error() {
    assert_eq!(
        [0, 1, 20].map(|budget| verdict(&Position::start(), budget)),
        ["??"; 3]
    );
    let long_search = after("8/5ppp/8/8/ppp5/bkp4Q/qnp5/n1K5 b - -", "");
    let stop = AtomicBool::new(false);
    let stop_at_once = |_| assert!(!stop.swap(true, Relaxed), "it went on after being stopped");
    let control = Control::new()
        .with_progress(&stop_at_once)
        .with_cancel(&stop);
    let answer = long_search.can_mate_with(Color::White, Position::MATE_BUDGET, &control);
    assert_eq!(answer, Err(Error::Cancelled));
}
