//! Wins that could not have been mates, and play in dead positions.

use guarini_game::pgn::FindingKind;
use guarini_rules::Position;
use guarini_search::Control;

use super::game;

const WALL: &str = "3k4/8/8/p2p2p1/P2P2P1/8/3p4/3K4 w - - 0 1";
const QUEEN: &str = "8/8/4k3/8/8/3QK3/8/8 w - - 0 1";
const KNIGHT_AND_PAWN: &str = "8/8/8/4k3/4p3/4N3/4K3/8 w - - 0 1";

fn audit(fen: &str, movetext: &str) -> Vec<String> {
    let game = game(format!("[FEN \"{fen}\"] {movetext}"));
    assert_eq!(game.check().faults(), []);
    game.audit_with(Position::MATE_BUDGET, &Control::new())
        .unwrap()
        .iter()
        .map(ToString::to_string)
        .collect()
}

#[test]
fn a_win_by_a_side_that_could_not_mate_is_listed() {
    for (fen, movetext) in [(QUEEN, "0-1"), (QUEEN, "Qd4 0-1"), (WALL, "Kxd2 0-1")] {
        let findings = audit(fen, movetext);
        assert!(
            findings.len() == 1
                && findings[0].starts_with("Black won without mate, but could not have mated: "),
            "{findings:?}"
        );
    }
}

#[test]
fn sound_games_are_not_listed() {
    let start = Position::start().to_string();
    for (fen, movetext) in [
        (QUEEN, "Qd4 1-0"),
        (QUEEN, "Qd4 1/2-1/2"),
        (KNIGHT_AND_PAWN, "1-0"),
        (WALL, "Kxd2 1/2-1/2"),
        (WALL, "Kxd2 (Kxd2 Ke7 Ke3) *"),
        (&start, "f3 e5 g4 Qh4# 0-1"),
        (&start, "e4 e5 *"),
    ] {
        assert_eq!(audit(fen, movetext), [""; 0], "{fen} {movetext}");
    }
}

#[test]
fn play_in_a_dead_position_is_listed_from_its_first_move() {
    assert_eq!(
        audit(WALL, "Ke2 Ke7 Kxd2 Ke6 Ke3 Kd6 Kf3 1/2-1/2"),
        ["the position was dead at ply 3, but the game goes on with 2... Ke6"]
    );
    // Kxa8 is forced, so the game is over before it is played.
    assert_eq!(
        audit(
            "8/2kr4/8/K7/8/8/8/8 w - - 0 1",
            "Ka6 Rd8 Ka7 Ra8+ Kxa8 1/2-1/2"
        ),
        ["the position was dead at ply 4, but the game goes on with 3. Kxa8"]
    );
    assert_eq!(audit(WALL, "Kxd2 Ke7 1-0").len(), 2);
}

#[test]
fn a_spent_budget_accuses_no_one() {
    let findings = game(format!("[FEN \"{KNIGHT_AND_PAWN}\"] 1-0"))
        .audit_with(1, &Control::new())
        .unwrap();
    assert!(findings.len() == 1 && findings[0].kind() == &FindingKind::Undecided);
}
