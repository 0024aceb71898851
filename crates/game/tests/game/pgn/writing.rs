//! The export format.

use guarini_game::pgn::{Comment, Record};
use guarini_rules::Position;

use super::{export, game, movetexts};

#[test]
fn the_standard_tags_come_first_and_lines_are_wrapped() {
    let text = r#"[ECO "C41"] [black "Duke "Karl""] [White "Morphy"] [FEN "4k3/8/8/8/8/8/4P3/R3K3 b Q - 3 40"]
        Kd7 0-0-0+ {Castling with check is rare enough to remark upon. [%clk
        1:02:03] It gains 100 % of the time} Ke6 e4 1-0"#;
    let clean = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "Morphy"]
[Black "Duke \"Karl\""]
[Result "1-0"]
[ECO "C41"]
[FEN "4k3/8/8/8/8/8/4P3/R3K3 b Q - 3 40"]
[SetUp "1"]

40... Kd7 41. O-O-O+ {Castling with check is rare enough to remark upon.
[%clk 1:02:03] It gains 100 % of the time} 41... Ke6 42. e4 1-0
"#;
    assert_eq!(export(text), clean);
}

#[test]
fn a_users_text_cannot_break_out_of_its_tag_or_comment() {
    let mut record = Record::new(Position::start());
    record.tags_mut().set("White", "a\"]\n[Black \"b\\");
    record.tags_mut().set("] x", "y");
    record.push_comment(Comment::new("} 1. e4 {").with_command("note", "a] [%clk 0"));
    let read = game(record.to_string()).record().unwrap();
    assert_eq!(read.tags().get("White"), Some("a\"] [Black \"b\\"));
    assert_eq!(read.tags().get("Black"), Some("?"));
    assert_eq!(read.tags().get("X__x"), Some("y"));
    assert_eq!(read.main_line(), record.main_line());
    let comment = read.main_line().comments().next().unwrap();
    assert_eq!(comment.command("note"), Some("a) [%clk 0"));
    assert_eq!(comment.command("clk"), None);
}

#[test]
fn what_the_grammar_has_no_place_for_is_moved_or_becomes_a_comment() {
    for (text, clean) in [
        ("1. e4 (1. d4) $2 e5 *", "1. e4 $2 (1. d4) 1... e5 *"),
        ("1. e4 ({remark}) e5 *", "1. e4 {remark} 1... e5 *"),
        ("1.4 ({re.mark}) e4 $1 e5 *", "1. e4 {re.mark} $1 1... e5 *"),
        ("1. (d4) ({a}) e4 *", "1. e4 (1. d4) {a} *"),
        ("1. e4 ({[%clk 0:01:00]}) *", "1. e4 {[ %clk 0:01:00]} *"),
        ("1. e4 () ((1. d4)) *", "1. e4 (1. d4) *"),
        ("1. e4 ($3 1. d4 <>) *", "1. e4 ({$3} 1. d4 --) *"),
    ] {
        assert_eq!(movetexts(text), [clean]);
        assert_eq!(
            game(text).export(),
            game(text).record().map(|record| record.to_string())
        );
    }
}

#[test]
fn a_tag_that_others_refuse_is_replaced_and_its_value_kept() {
    for (text, tags) in [
        (
            "[Result \"+:-\"] +:-",
            "[Result \"*\"]\n[OriginalResult \"+:-\"]",
        ),
        (
            "[Result \"0-0\"] 0-0",
            "[Result \"*\"]\n[OriginalResult \"0-0\"]",
        ),
        (
            "[Result \"1-0 ff\"]",
            "[Result \"1-0\"]\n[OriginalResult \"1-0 ff\"]",
        ),
        (
            "[Variant \"Odds\"]",
            "[Variant \"Standard\"]\n[OriginalVariant \"Odds\"]",
        ),
        ("[A-B \"1\"] [A_B \"2\"]", "[A_B_2 \"1\"]\n[A_B \"2\"]"),
        ("[A-B \"1\"]\n[A B \"2\"]\n*", "[A_B_2 \"1\"]\n[A_B \"2\"]"),
        ("[SetUp \"1\"]", "[SetUp \"1\"]\n[FEN \"rnbqkbnr/"),
    ] {
        let clean = export(text);
        assert!(clean.contains(tags), "{clean}");
        assert_eq!(export(&clean), clean);
        assert_eq!(game(text).record().unwrap().to_string(), clean);
    }
}

#[test]
fn the_rest_of_a_broken_line_becomes_a_comment() {
    for (text, clean) in [
        (
            "1. e4 e5 2. Nf3 (2. f4 exf5) Nc6 *",
            "1. e4 e5 2. Nf3 (2. f4 {2... exf5}) 2... Nc6 *",
        ),
        (
            "1. d4 d5 2. Nf4 {a} Nf6 1-0",
            "1. d4 d5 {2. Nf4 (a) Nf6} 1-0",
        ),
        (
            "1. e4 e4 {[%clk 0:01:00]} *",
            "1. e4 {1... e4 ([ %clk 0:01:00])} *",
        ),
        ("1. e4 (1. d5) e5 *", "1. e4 {1. d5} 1... e5 *"),
        ("1. e4 (1. d4 {open", "1. e4 (1. d4 {open}) *"),
    ] {
        assert_eq!(movetexts(game(text).export_broken().unwrap()), [clean]);
    }
}
