//! Round trips of random games, and fuzzing.

use guarini_game::Arbiter;
use guarini_game::pgn::{
    Annotation, Comment, GameResult, Line, Nag, Ply, Reader, Record, WarningKind,
};
use guarini_rules::{Color, Position};
use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::game;

/// Text that is heavy in PGN's own punctuation.
const AWKWARD: &str = r#"([\[\]{}()"\\%;*$ \n\r]|\[%|\[Event "|1\.|1-0|[a-z]{1,9}|\PC){0,16}"#;

const FRAGMENTS: &[&str] = &[
    "[",
    "]",
    "\"",
    "\\",
    "{",
    "}",
    "(",
    ")",
    ";",
    "%",
    "$",
    "!",
    "?",
    "*",
    ".",
    "\n",
    "\r",
    " ",
    " ",
    " ",
    "\0",
    "\u{feff}",
    "½",
    "♘",
    "…",
    "1",
    "0",
    "-",
    "/",
    "1.",
    "1-0",
    "O-O",
    "--",
    "+-",
    "=",
    "e.p.",
    "$1",
    "x",
    "[Event \"",
    "[FEN \"",
    "[Result \"",
    "\"]\n",
    "[Event \"a\"]\n",
    "4k3/8/8/8/8/8/8/R3K3 w Q",
    "\n1. e4 ",
    "e5 ",
    "Nf3 ",
    "Nc6 ",
    "(1. d4) ",
    "{note} ",
];

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(8);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

prop_compose! {
    fn records()(
        chess960 in weighted(0.3, 0..960_u32),
        tags in vec(("White|Event|T[a-z]{0,4}", AWKWARD), 0..4),
        plies in vec((any::<Index>(), weighted(0.1, any::<u8>()), weighted(0.1, AWKWARD)), 0..160),
        winner in select(&[None, Some(Color::White), Some(Color::Black)]),
    ) -> Record {
        let mut record = Record::new(chess960.and_then(Position::chess960).unwrap_or(Position::start()));
        for (name, value) in tags {
            record.tags_mut().set(&name, &value);
        }
        for (choice, nag, comment) in plies {
            let moves = record.end().legal_moves();
            if !moves.is_empty() {
                let (played, nag) = (Some(*choice.get(&moves)), nag.map(Nag::new));
                record.push_annotated(played, nag, None, Vec::new()).unwrap();
            }
            comment.iter().for_each(|text| record.push_comment(Comment::new(text)));
        }
        record.set_result(GameResult::finished(winner));
        record
    }
}

/// Whether other programs would refuse the annotations of `line` where they stand.
fn is_rearranged_when_written(line: &Line) -> bool {
    let is_nag = |note: &Annotation| matches!(note, Annotation::Nag(_));
    let is_out_of_place = |ply: &Ply| {
        let notes = ply.annotations();
        notes.iter().enumerate().any(|(at, note)| match note {
            Annotation::Variation(branch) => {
                branch.plies().is_empty()
                    || notes[at..].iter().any(is_nag)
                    || is_rearranged_when_written(branch)
            }
            _ => false,
        })
    };
    line.comments().count() < line.preface().len() || line.plies().iter().any(is_out_of_place)
}

/// Checks that `record`, once written, reads back as itself.
fn assert_round_trip(record: &Record) {
    let text = record.to_string();
    let read = game(&text).record().unwrap();
    let moves = |record: &Record| {
        record
            .main_line()
            .plies()
            .iter()
            .map(Ply::played)
            .collect::<Vec<_>>()
    };
    assert_eq!(moves(&read), moves(record), "{text}");
    assert!(!is_rearranged_when_written(read.main_line()), "{text}");
    if !is_rearranged_when_written(record.main_line()) {
        assert_eq!(read.main_line(), record.main_line(), "{text}");
    }
    assert_eq!(
        (read.start(), read.end(), read.result()),
        (record.start(), record.end(), record.result())
    );
    assert_eq!(read.to_string(), text);
}

/// Checks that reading ends without a panic, and that whatever is accepted can be written.
fn assert_sound(bytes: &[u8]) {
    for game in Reader::new(bytes).flatten() {
        let report = game.check();
        match game.record() {
            Ok(record) => {
                assert_eq!(report.plies(), record.main_line().plies().len());
                assert_round_trip(&record);
            }
            Err(fault) => {
                let is_skipped = report.other_variant().is_some();
                let is_garbled = game.invalid_byte().as_ref() == Some(&fault);
                assert!(report.faults().contains(&fault) || is_skipped || is_garbled)
            }
        }
    }
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn random_games_round_trip(record in records()) {
        assert_round_trip(&record);
        let read = game(record.to_string());
        for (name, value) in record.tags().iter() {
            prop_assert_eq!(read.tag(name).unwrap(), value);
        }
    }

    #[test]
    fn damaged_games_are_read_soundly(record in records(), damage in vec(any::<(Index, u8)>(), 1..4), cut: Index) {
        let mut bytes = record.to_string().into_bytes();
        for (at, byte) in damage {
            *at.get_mut(&mut bytes) = byte;
        }
        assert_sound(&bytes);
        assert_sound(&bytes[..cut.index(bytes.len())]);
    }
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn jumbled_pgn_is_read_soundly(fragments in vec(select(FRAGMENTS), 0..24)) {
        assert_sound(fragments.concat().as_bytes());
    }

    #[test]
    fn arbitrary_bytes_are_read_soundly(start in select(FRAGMENTS), bytes in vec(any::<u8>(), 0..40)) {
        assert_sound(&[start.as_bytes(), &bytes].concat());
    }
}

/// Positions in which random play soon repeats, runs out of material or reaches 75 moves.
const CRAMPED: &[&str] = &[
    "k7/p1p5/P1Pp4/3P4/4p3/4Pp1p/5P1P/7K w - - 0 1",
    "k7/p1p5/P1P5/8/8/5p1p/5P1P/6NK w - - 7 9",
    "k1K5/p7/P7/8/8/7p/6rP/7N b - - 0 1",
    "4k3/8/8/8/8/8/8/R3K2R w KQ - 120 80",
    "8/8/3k4/3r4/3B4/3K4/8/8 w - - 150 90",
    "8/8/3k4/3n4/3B4/3K4/8/8 w - - 0 1",
];

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn a_game_ends_where_an_arbiter_who_sees_every_move_ends_it(
        fen in select(CRAMPED),
        choices in vec(0..3_usize, 0..400),
    ) {
        let mut record = Record::new(fen.parse().unwrap());
        let mut arbiter = Arbiter::new(record.start());
        let mut expected = None;
        for (plies, choice) in choices.into_iter().enumerate() {
            let position = *record.end();
            let moves = position.legal_moves();
            if moves.is_empty() {
                break;
            }
            let is_over = position.is_insufficient_material() || position.halfmove_clock() >= 150 || arbiter.occurrences() >= 5;
            expected = expected.or(is_over.then_some(plies));
            record.push(moves[choice % moves.len()]).unwrap();
            arbiter.observe(record.end());
        }
        let report = game(record.to_string()).check();
        let found = report.warnings().iter().find_map(|warning| match warning.kind() {
            WarningKind::PlayedPastEnd { plies, .. } => Some(*plies),
            _ => None,
        });
        prop_assert_eq!(found, expected);
    }
}
