//! Games that go on past their end, or whose result the board denies.

use super::warnings;

const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 ";

#[test]
fn play_past_an_ending_is_a_warning() {
    let fivefold = SHUFFLE.repeat(4);
    for (game, next, warning) in [
        (
            &*fivefold,
            "e4 e5",
            "fivefold repetition at ply 16, but goes on with 9. e4",
        ),
        (
            "[FEN \"4k3/8/8/8/8/8/3r4/2B1K3 w - -\"] Bxd2",
            "Ke7 Ke2",
            "insufficient material at ply 1, but goes on with 1... Ke7",
        ),
        (
            "[FEN \"4k3/p7/8/8/8/8/8/R3K3 w - - 148 90\"] Rb1 Kd7",
            "Rb2 a5",
            "the 75-move rule at ply 2, but goes on with 91. Rb2",
        ),
        (
            "[FEN \"k7/8/8/1Q6/8/8/8/K7 w - -\"] Qb6",
            "-- Ka2",
            "stalemate at ply 1, but goes on with 1... --",
        ),
    ] {
        assert_eq!(warnings(&format!("{game} 1/2-1/2")), [""; 0]);
        assert_eq!(
            warnings(&format!("{game} {next} 1/2-1/2")),
            [format!("the game ended by {warning}")]
        );
    }
}

#[test]
fn claims_and_variations_end_nothing() {
    assert_eq!(warnings(&format!("{} e4 1-0", SHUFFLE.repeat(3))), [""; 0]);
    assert_eq!(
        warnings(&format!("e4 ({}) e5 1-0", SHUFFLE.repeat(5))),
        [""; 0]
    );
}

#[test]
fn a_result_that_the_board_denies_is_a_warning() {
    let mate = "1. f3 e5 2. g4 Qh4#";
    let denied = "the result is given as 1-0, but on the board it is 0-1 by checkmate";
    assert_eq!(warnings(&format!("[Result \"1-0\"] {mate} 1-0")), [denied]);
    assert_eq!(warnings(&format!("[Result \"*\"] {mate} 1-0")), [denied]);
    assert_eq!(warnings(&format!("{mate} 0-1")), [""; 0]);
    assert_eq!(warnings(&format!("{mate} *")), [""; 0]);
    assert_eq!(
        warnings("[FEN \"k7/8/8/1Q6/8/8/8/K7 w - -\"] Qb6 1-0"),
        ["the result is given as 1-0, but on the board it is 1/2-1/2 by stalemate"]
    );
}

#[test]
fn mate_outranks_the_75_move_rule() {
    let text = "[FEN \"4Q3/8/1p4pk/1PbB1p1p/7P/p3P1PK/P3qP2/8 w - - 149 113\"] Qh8# 1-0";
    assert_eq!(warnings(text), [""; 0]);
}
