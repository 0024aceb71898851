//! PGN as people and programs really write it.

use guarini_game::pgn::{FaultKind, Reader};

use super::{export, game, games, movetexts, warnings};

#[test]
fn moves_are_read_in_any_common_spelling() {
    for text in [
        "1. e4 e5 2. Nf3 Nc6",
        "1.e4 e5 2.Nf3 Nc6",
        "1.e4 1...e5 2.Nf3 2. ... Nc6",
        "1 e4 e5 2 Nf3 Nc6",
        "1e4 e5 2Nf3 Nc6",
        "e4 e5 Nf3 Nc6",
        "1.\ne4 e5 2.\n\n\nNf3 2…Nc6",
        "1. e4, e5, 2. Nf3, Nc6.",
        "1. e2e4 e7e5 2. g1f3 b8c6",
        "1. e2-e4 e7-e5 2. Ng1-f3 Nb8-c6",
        "1.\u{a0}e4\u{a0}e5\t2.\u{2009}♘f3 ♞c6",
        "1. e4 e5\n% an escape { (\n2. Nf3 Nc6\n\u{1a}",
    ] {
        assert_eq!(movetexts(text), ["1. e4 e5 2. Nf3 Nc6 *"], "{text}");
    }
}

#[test]
fn special_moves_are_read_in_any_common_spelling() {
    let start = "[FEN \"r3k3/1P6/8/5pP1/8/8/8/4K2R w Kq f6 0 1\"]";
    for (spellings, strict) in [
        (&["0-0", "o-o", "e1g1", "O-O+"][..], "1. O-O *"),
        (&["b8Q", "b8=Q", "b8(Q)", "b7b8q", "b8=♕ +"], "1. b8=Q+ *"),
        (
            &["gxf6ep", "gxf6e.p.", "gxf6 e.p.", "gxf6 ep", "gf6"],
            "1. gxf6 *",
        ),
        (&["-- Kd7", "Z0 Kd7", "0000 e8d7"], "1. -- Kd7 *"),
    ] {
        for spelling in spellings {
            assert_eq!(
                movetexts(format!("{start} 1. {spelling} *")),
                [strict],
                "{spelling}"
            );
        }
    }
}

#[test]
fn annotations_are_kept_in_order() {
    for (text, strict) in [
        ("1. e4!? e5?? 2. f4 $14", "1. e4 $5 e5 $4 2. f4 $14 *"),
        (
            "1. e4 += e5= 2. f4± d5 TN 3. d3+- c6 ∞",
            "1. e4 $14 e5 $10 2. f4 $16 d5 $146 3. d3 $18 c6 $13 *",
        ),
        (
            "1. e4 ; a } b\ne5 ; c\n2. d4 (=)",
            "1. e4 {a ) b} 1... e5 {c} 2. d4 {(=)} *",
        ),
        (
            "1. e4 N c5 D 2. c4!⩲↑ Δ e6N 3. h4!!! N (3. d4) Nf6",
            "1. e4 $146 c5 $201 2. c4 $1 $14 $36 $140 e6 $146 3. h4 $3 $1 $146 (3. d4) 3... Nf6 *",
        ),
        (
            "[FEN \"k7/4P3/8/8/8/8/8/K7 w\"] 1. e8=N=↑",
            "1. e8=N $10 $36 *",
        ),
        (
            "{a} 1. e4{b}{}(1.d4{c}(1.c4)d5){d}e5",
            "{a} 1. e4 {b} {} (1. d4 {c} (1. c4) 1... d5) {d} 1... e5 *",
        ),
        (
            "1. e4 (1. d4 1-0) e5 0-1 {resigns}",
            "1. e4 (1. d4 {1-0}) 1... e5 {resigns} 0-1",
        ),
        (
            "[Event \"?\"] (1. d4) 1. e4 ({why}) *",
            "1. e4 (1. d4) {why} *",
        ),
        (
            "1. e4 {as in\n[Event \"Paris\"]\n} *",
            "1. e4 {as in [Event \"Paris\"]} *",
        ),
    ] {
        assert_eq!(movetexts(text), [strict]);
    }
}

#[test]
fn results_are_read_in_any_common_spelling() {
    for (spellings, strict) in [
        (&["1-0", "1–0", "1 - 0", "1:0"][..], "1-0"),
        (&["0-1", "0—1"], "0-1"),
        (&["1/2-1/2", "½-½", "1/2", "0.5-0.5"], "1/2-1/2"),
    ] {
        for spelling in spellings {
            assert_eq!(
                game(format!("1. e4 {spelling}")).check().result().as_str(),
                strict
            );
            assert_eq!(
                game(format!("[Result \"{spelling}\"] e4"))
                    .check()
                    .result()
                    .as_str(),
                strict
            );
        }
    }
    assert_eq!(
        game("[Result \"*\"] 1. e4 0-1").check().result().as_str(),
        "0-1"
    );
    assert_eq!(
        warnings("[Result \"1-0\"] 1. e4 0-1"),
        ["the Result tag says 1-0, but the moves end with 0-1"]
    );
    assert_eq!(
        warnings("[Result \"0-0\"]\n\n0-0"),
        ["the Result tag \"0-0\" is not 1-0, 0-1, 1/2-1/2 or *"]
    );
}

#[test]
fn tags_survive_stray_quotes_and_brackets() {
    for (written, value) in [
        (r#"[White "Ann "The Rook" Lee"]"#, r#"Ann "The Rook" Lee"#),
        (r#"[White "Lee, "Ann""]"#, r#"Lee, "Ann""#),
        (r#"[White "a \"b\" \\ c\d"]"#, r#"a "b" \ c\d"#),
        (r#"[White "Cup \"]"#, r"Cup \"),
        (r#"[White "a ["b"] c"]"#, r#"a ["b"] c"#),
        (r#"[ white  "a] b" ]  "#, "a] b"),
        (r#"[White "Ann"][Black "Bo"] ; players"#, "Ann"),
        ("[White \"Ann\nLee\"]", "Ann\nLee"),
        (r#"[White "Ann]"#, "Ann"),
        (r#"[White "Ann""#, "Ann"),
        ("[White Ann]", "Ann"),
        ("[White “Ann”]", "Ann"),
    ] {
        let game = game(format!("{written}\n[Round \"3\"]\n1. e4 *"));
        assert_eq!(game.tag("White").unwrap(), value, "{written}");
        assert_eq!(game.tag("Round").unwrap(), "3");
        assert_eq!(game.check().plies(), 1);
    }
    assert_eq!(
        warnings("[White Ann] *"),
        ["the White tag is not in the form [Name \"value\"]"]
    );
    assert_eq!(
        warnings("[Event \"?\"] [Round \"1\"] [Round \"2\"] *"),
        ["the Round tag is given again, and this value replaces the first"]
    );
}

#[test]
fn a_space_in_a_tags_name_does_not_make_it_another_tag() {
    let clean = export("[Black \"Bo\"]\n[Black Elo \"2000\"]\n*");
    assert!(clean.contains("[Black \"Bo\"]") && clean.contains("[Black_Elo \"2000\"]"));
}

#[test]
fn games_are_told_apart_without_blank_lines_tags_or_results() {
    for text in [
        "[Event \"a\"] 1. e4 e5 * [Event \"b\"] 1. d4 *",
        "[Event \"a\"]\n1. e4 e5[Event \"b\"]\n1. d4",
        "\n\n[Event \"a\"]\n\n[Site \"a\"]\n\n\n1. e4\n\ne5\n\n*\n\n[Event \"b\"]\n\n1. d4\n\n",
        "1. e4 e5 * 1. d4 *",
        "1. e4 e5\n1. d4",
        "\u{feff}1. e4 e5 *\r\u{feff}[Event \"b\"]\r\r1. d4 *\r",
        "My games (2024), 1-0 [draft]\n=====\n[Club night]\n\n1. e4 e5 *\n-----\nRound 2\n1. d4 *\nThe end",
        "Openings with e4, room 2 b1\n\n[Event \"a\"]\n1. e4 e5 *\n{ oops\n[Event \"b\"]\n1. d4 *",
    ] {
        assert_eq!(movetexts(text), ["1. e4 e5 *", "1. d4 *"], "{text}");
    }
    let only_tags = "[Event \"a\"]\n[Site \"a\"]\n[Event \"b\"]\n[Site \"b\"]\n1. d4";
    assert_eq!(movetexts(only_tags), ["*", "1. d4 *"]);
    assert_eq!(
        movetexts("[Event \"a\"]\n\n[Event \"b\"]\n1. d4"),
        ["*", "1. d4 *"]
    );
    assert!(games("").is_empty() && games("Nothing here.\n").is_empty());
}

#[test]
fn every_encoding_gives_the_same_game() {
    let text = "[White \"Réti\"]\r\n\r\n1. Nf3\u{a0}{très bien} ½-½\r\n";
    let marked = format!("\u{feff}{text}");
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let encodings: [(Vec<u8>, _); 7] = [
        (text.into(), None),
        (text.replace('\n', "").into(), None),
        (marked.clone().into(), Some("windows-1251")),
        (utf16(&marked, u16::to_le_bytes), None),
        (utf16(&marked, u16::to_be_bytes), None),
        (utf16(text, u16::to_be_bytes), Some("utf-16be")),
        (text.chars().map(|c| c as u8).collect(), Some("latin1")),
    ];
    for (bytes, label) in encodings {
        let mut reader = Reader::decoding(&bytes[..], label.map(|label| label.parse().unwrap()));
        let clean = reader.next().unwrap().unwrap().export().unwrap();
        assert!(clean.contains("[White \"Réti\"]\n"), "{clean}");
        assert!(clean.ends_with("\n1. Nf3 {très bien} 1/2-1/2\n"), "{clean}");
    }
}

#[test]
fn a_byte_that_is_not_valid_is_checked_past_but_never_written() {
    let cut_surrogate = b"\xff\xfee\x004\0{\0\0\xd8}\0";
    for (bytes, place) in [
        (&b"[White \"\x8aibl\"] e4 *"[..], "1:9"),
        (b"1. e4\n{tr\xe8s} *", "2:4"),
        (cut_surrogate, "1:4"),
    ] {
        let game = game(bytes);
        assert_eq!((game.check().faults(), game.check().plies()), (&[][..], 1));
        for fault in [
            game.record().unwrap_err(),
            game.export_broken().unwrap_err(),
        ] {
            assert_eq!(*fault.kind(), FaultKind::NotText);
            assert_eq!(fault.site().place().to_string(), place);
        }
    }
    let in_a_move = game(b"1. e4\xa0e5 *").check();
    assert_eq!(*in_a_move.faults()[0].kind(), FaultKind::NotText);
    assert!(export("1. e4 {\u{fffd}} *").contains('\u{fffd}'));
}

#[test]
fn only_a_variant_with_other_rules_is_skipped() {
    let is_skipped = |name| {
        let report = game(format!("[Variant \"{name}\"] 1. e4 *")).check();
        report.other_variant().is_some()
    };
    let chess = [
        "Blitz",
        "Rapid 15+10",
        "Grand Prix",
        "Correspondence",
        "Шахматы",
        "wild/2",
    ];
    assert_eq!(chess.map(is_skipped), [false; 6]);
    let others = [
        "Three-check",
        "Atomic 960",
        "King of the Hill",
        "Dark chess",
        "wild/0",
        "zh",
    ];
    assert_eq!(others.map(is_skipped), [true; 6]);
}

#[test]
fn chess960_is_known_by_its_many_names_and_other_variants_are_skipped() {
    let rest = "[fen \"1r2k1r1/8/8/8/8/8/8/1R3KR1 w GBgb -\"] 1. O-O-O *";
    for name in [
        "Chess960",
        "chess 960",
        "Fischerandom",
        "Fischer Random Chess",
        "wild/fr",
        "From Position",
    ] {
        let clean = export(format!("[Variant \"{name}\"] {rest}"));
        assert!(clean.contains("[Variant \"Chess960\"]\n"), "{clean}");
        assert!(
            clean.contains("[FEN \"1r2k1r1/8/8/8/8/8/8/1R3KR1 w KQkq - 0 1\"]\n"),
            "{clean}"
        );
    }
    let crazyhouse = game("[Variant \"Crazyhouse\"] 1. N@f3 *");
    let report = crazyhouse.check();
    assert_eq!(
        (report.other_variant(), report.faults()),
        (Some("Crazyhouse"), &[][..])
    );
    assert!(
        crazyhouse
            .record()
            .unwrap_err()
            .to_string()
            .contains("\"Crazyhouse\"")
    );
}

#[test]
fn a_tag_may_span_lines() {
    for tag in [
        "[Event\n\"x\"]",
        "[\r\nEvent\r\n\"x\"\r\n]",
        "[Event \"x\"\n]",
        "[Event\n\n\"x\" ]",
    ] {
        let read = super::game(format!("{tag}\n[White \"A\"]\n\n1. e4 *"));
        let report = read.check();
        assert_eq!(read.tag("Event").as_deref(), Some("x"), "{tag}");
        assert!(report.plies() == 1 && report.warnings().is_empty(), "{tag}");
    }
}
