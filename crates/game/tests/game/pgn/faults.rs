//! Each fault is reported where it stands, and spoils no other game.

use guarini_game::pgn::{FaultKind, MAX_TAGS, MAX_VARIATION_DEPTH};

use super::{game, games, warnings};

fn faults(text: &str) -> Vec<String> {
    let reports: Vec<_> = games(text).iter().map(|game| game.check()).collect();
    let faults = reports.iter().flat_map(|report| report.faults());
    faults
        .map(|fault| format!("{} {fault}", fault.site().place()))
        .collect()
}

#[test]
fn a_fault_names_its_place_and_its_move_and_the_next_game_is_read() {
    for (text, start) in [
        ("1. e4 e5\n2. Ke3 Nc6 *", "2:4 illegal move 2. Ke3: "),
        ("1. e4 {é}\r\n\r\n{é} e9 *", "3:5 unreadable move 1... e9: "),
        (
            "1. d4 d5\r2. Nf3 Nf6\r3. Nd2 *",
            "3:4 ambiguous move 3. Nd2: it could mean ",
        ),
        ("1. e4 f5 2. Qh5+ -- *", "1:18 illegal move 2... --: "),
        ("1. f3 e5 2. g4 Qh4# 3. a3", "1:24 illegal move 3. a3: "),
        ("1. e4 e5 2. N f3 *", "1:13 unreadable move 2. N: "),
        ("1. e4 e5 1-0 2. Nf3 Nc6 *", "1:10 unreadable move 2. 1-0: "),
        ("1. e4 e5 2. N d4 *", "1:13 unreadable move 2. N: "),
        ("1. e4 e5 2. Nf3 N c6 *", "1:17 unreadable move 2... N: "),
        ("1. e4 48% e5 2. Ke3 *", "1:9 `%` is an escape only"),
        ("1... e4 *", "1:6 e4 is numbered as a move of Black's"),
        ("1. … {so} e4 *", "1:11 e4 is numbered as a move of Black's"),
        (
            "1. Nf3 (1... Nc3) *",
            "1:14 Nc3 is numbered as a move of Black's",
        ),
        (
            "[FEN \"r6k/8/8/8/8/8/8/R6K b\"]\n1.\nRa5",
            "3:1 Ra5 is numbered as a move of White's",
        ),
        (
            "Game two: 1. d4 d5 2. Ke5 won",
            "1:14 text between games holds",
        ),
        ("Then; 1.Nf3 and so on", "1:9 text between games holds"),
        (
            "It went like this: 1 d4 d5 2 c4",
            "1:30 text between games holds",
        ),
        (
            "[Site \"\"] [Variant \"Atomic\"] [Variant \"\"] *",
            "1:31 the Variant tag is given",
        ),
        ("1. e4 5755 *", "1:7 unreadable move 1... 5755"),
        ("1. e4 $256 *", "1:7 unreadable move 1... $256"),
        ("1. e4 {oops e5 *", "1:7 this comment has no closing `}`"),
        ("1. e4 (1. d4 d5 *", "1:7 this variation has no closing `)`"),
        ("1. e4 ) e5 *", "1:7 this `)` closes no variation"),
        ("[FEN \"4k3/8/8/8/8/8/8/4K3 x\"] *", "1:27 bad FEN tag: "),
    ] {
        let text = format!("{text}\n[Event \"next\"]\n1. d4 {{fine}} *");
        let found = faults(&text);
        assert!(found.len() == 1 && found[0].starts_with(start), "{found:?}");
        assert_eq!(games(&text)[1].check().plies(), 1);
    }
}

#[test]
fn a_percent_sign_after_a_result_escapes_nothing() {
    assert!(faults("1. e4 * % 1. d5")[0].starts_with("1:14 text between games"));
    assert!(faults("1. e4 *\n% 1. d5\n% and so...\ne4 (1. d4) e5 (1. c5)").is_empty());
}

#[test]
fn a_bad_move_ends_only_its_own_line() {
    let text = "1. e4 (1. d5 (1. c4) d4) e5 (1... e4) 2. Nf3 Nf3 3. Ke9 *";
    assert_eq!(faults(text).len(), 3);
    let report = game(text).check();
    assert_eq!(report.plies(), 3);
    assert_eq!(
        report.end().unwrap().to_string(),
        "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2"
    );
    assert_eq!(game(text).record().unwrap_err(), report.faults()[0]);
}

#[test]
fn impossible_rights_in_a_fen_are_only_a_warning() {
    let found = warnings("[FEN \"4k3/8/8/8/8/8/8/4K2R w KQ -\"] 1. O-O *");
    assert!(
        found.len() == 1 && found[0].starts_with("FEN tag: "),
        "{found:?}"
    );
}

#[test]
fn limits_are_met_exactly() {
    let nested = |depth| {
        game(format!(
            "1. e4 {}{} e5 *",
            "(1. d4 ".repeat(depth),
            ")".repeat(depth)
        ))
    };
    let deepest = nested(MAX_VARIATION_DEPTH).record().unwrap();
    assert_eq!(
        deepest.to_string().matches('(').count(),
        MAX_VARIATION_DEPTH
    );
    for depth in [MAX_VARIATION_DEPTH + 1, 100_000] {
        let report = nested(depth).check();
        assert_eq!(
            (report.faults()[0].kind(), report.plies()),
            (&FaultKind::TooDeep, 2)
        );
    }

    let tagged = |count| {
        game(
            (0..count)
                .map(|n| format!("[T{n} \"\"]\n"))
                .collect::<String>(),
        )
    };
    assert!(tagged(MAX_TAGS).record().is_ok());
    assert!(tagged(MAX_TAGS + 1).record().unwrap_err().is_limit());
}
