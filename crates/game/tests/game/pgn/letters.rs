//! Piece letters in other languages.

use guarini_game::pgn::Letters;

use super::{export, game};

#[test]
fn each_language_gives_the_same_game() {
    let english =
        "1. e4 d5 2. exd5 Qd6 3. Bc4 b5 4. Nf3 bxc4 5. O-O Kd8 6. Re1 c3 7. b3 cxd2 8. c3 dxc1=R *";
    for (name, letters) in [
        ("de", "KDTLS"),
        ("fr", "RDTFC"),
        ("es", "RDTAC"),
        ("IT", "RDTAC"),
        ("nl", "KDTLP"),
        ("hu", "KVBFH"),
        ("khwgs", "KHWGS"),
        ("РФЛСК", "РФЛСК"),
    ] {
        let translate = |c| {
            "KQRBN"
                .find(c)
                .and_then(|at| letters.chars().nth(at))
                .unwrap_or(c)
        };
        let text = game(english.chars().map(translate).collect::<String>());
        assert!(text.export().is_err());
        let read = text.with_letters(name.parse().unwrap());
        assert_eq!(read.export().unwrap(), export(english), "{name}");
    }
}

#[test]
fn an_english_letter_is_not_mixed_in() {
    for text in [
        "1. Nf3 *",
        "1. nf3 *",
        "1. e4 e5 2. Bc4 *",
        "1. e4 e5 2. bc4 *",
    ] {
        let german = game(text).with_letters("de".parse().unwrap());
        assert_eq!(german.check().faults().len(), 1, "{text}");
    }
}

#[test]
fn letters_must_be_five_and_differ() {
    for text in ["", "pl", "KDTL", "KDTLSB", "KDTLK", "KDTLO", "KDTL1"] {
        assert!(text.parse::<Letters>().is_err(), "{text}");
    }
}
