//! What `guarini pgn --export` keeps, and that other programs read it.

use std::process::Command;

use crate::support::{has_tool, piped, run};

/// Games that we read, and that pgn-extract or python-chess would refuse or cut short as they stand.
const AWKWARD: [&str; 18] = [
    "1. e4 (1. d4) $2 e5 *",
    "1. e4 ({remark}) e5 *",
    "1. e4 () ((1. d4)) e5 ($3) *",
    "$1 (1. d4) 1. e4 *",
    "{no moves} (1. d4 {a}) *",
    "1. e4 (! 1. d4 (1. c4) ? {x} !) *",
    "1. d4 d5 2. c4 (2. Nf3 <> 3. Ne5) e6 *",
    "1. e4 ; a } and a {\ne5 *",
    "[SetUp \"1\"]\n1. e4 *",
    "[Black-Elo \"1\"]\n[Black_Elo \"2\"]\n[White Elo \"3\"]\n1. e4 *",
    "[Variant \"Odds\"]\n1. e4 *",
    "[Variant \"\"]\n1. e4 *",
    "[Variant \"FRC\"]\n[FEN \"1r3kr1/pp4pp/8/8/8/8/PP4PP/1RK4R w HBgb -\"]\n1. O-O-O Kf7 *",
    "[White \"a \"b\" \\\"]\n1. e4 *",
    "[Result \"+:-\"]\n+:-",
    "[Result \"0-0\"]\n0-0",
    "1. e4 e5 2. Nf3 (2. f4 exf5 {a} (2... d5)) Nc6 *",
    "1. d4 d5 2. Nf4 {a} Nf6 3. c4 1-0",
];

fn awkward_export() -> String {
    let games = AWKWARD.map(|game| format!("[Event \"?\"]\n{game}\n\n"));
    piped(&["pgn", "--export", "--keep-broken"], games.concat()).stdout
}

/// The number of moves in each main line, as we count them.
fn plies(pgn: &str) -> Vec<String> {
    let run = piped(&["pgn", "--json"], pgn);
    let games = run.json();
    assert_eq!((run.code, games.len()), (0, AWKWARD.len()), "{pgn}");
    games.iter().map(|game| game["plies"].to_string()).collect()
}

#[test]
fn pgn_extract_reads_the_export() {
    if has_tool(&["pgn-extract", "--version"]) {
        let export = awkward_export();
        let read = run(Command::new("pgn-extract").args(["-s", "--quiet"]), &export);
        assert_eq!((read.code, &*read.stderr), (0, ""), "{export}");
        assert_eq!(plies(&read.stdout), plies(&export));
    }
}

#[test]
fn python_chess_reads_the_export() {
    const COUNT_PLIES: &str = "
import sys, chess.pgn
while (game := chess.pgn.read_game(sys.stdin)) is not None:
    print(game.errors or len(list(game.mainline_moves())))
";
    if has_tool(&["python3", "-c", "import chess.pgn"]) {
        let export = awkward_export();
        let read = run(Command::new("python3").args(["-c", COUNT_PLIES]), &export);
        assert_eq!(
            read.answer().trim_end().lines().collect::<Vec<_>>(),
            plies(&export)
        );
    }
}

#[test]
fn a_broken_game_is_kept_on_request_and_is_still_a_fault() {
    let games = "1. d4 d5 2. Nf4 Nf6 3. c4 1-0\n\n[FEN \"nonsense\"]\n1. e4 *";
    let plain = piped(&["pgn", "--export"], games);
    assert_eq!((plain.code, &*plain.stdout), (1, ""));
    assert!(plain.stderr.contains("leaves out 2 games; --keep-broken"));

    let kept = piped(&["pgn", "--export", "--keep-broken"], games);
    assert_eq!(kept.code, 1);
    assert!(
        kept.stdout
            .ends_with("\n1. d4 d5 {2. Nf4 Nf6 3. c4} 1-0\n\n")
    );
    assert!(kept.stderr.ends_with("leaves out 1 game\n"));
    assert!(
        piped(&["pgn", "--keep-broken"], games)
            .refusal()
            .contains("--export")
    );
}

#[test]
fn an_escaped_line_is_not_left_out_in_silence() {
    for (text, place) in [("%secret\n1. e4 *", "1:1"), ("1. e4\n%secret\ne5 *", "2:1")] {
        let note = format!("<stdin>:{place}: lines that start with % are left out");
        assert!(piped(&["pgn", "--export"], text).stderr.contains(&note));
        assert_eq!(piped(&["pgn"], text).stderr, "");
    }
}

#[test]
fn an_export_that_loses_a_game_or_a_result_exits_with_1() {
    for text in [
        "[Variant \"Atomic\"] 1. e4 *",
        "[Result \"1-0\"] 1. e4 0-1",
        "[Site \"?\"] [Result \"1-0\"] [Result \"0-1\"] 1. e4",
    ] {
        assert_eq!(piped(&["pgn"], text).code, 0, "{text}");
        assert_eq!(piped(&["pgn", "--export"], text).code, 1, "{text}");
    }
}
