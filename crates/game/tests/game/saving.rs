//! Saved games. The files in `tests/saved` are never edited or removed: every release must open them.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use guarini_game::{Action, Game, Reason, SavedGame, Setup};
use guarini_rules::Color::{Black, White};
use guarini_rules::Position;

use crate::table::{KNIGHT_DANCE, Table, drawn, setup};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saved/format-1")
}

fn load(text: &str) -> Table {
    let saved = SavedGame::read(text.as_bytes()).unwrap();
    Table {
        game: saved.game().clone(),
        now: saved.time(),
    }
}

fn fixture(name: &str) -> String {
    fs::read_to_string(folder().join(format!("{name}.pgn"))).unwrap()
}

/// The games that the fixtures were saved from. Between them they use every tag and event.
fn originals() -> Vec<(&'static str, Table)> {
    let mut games = Vec::new();
    let mut add = |name, mut table: Table, script: fn(&mut Table)| {
        script(&mut table);
        games.push((name, table));
    };
    add("open-offer", Table::timed("40/90+30,30+30"), |table| {
        table.now = Duration::from_millis(1234);
        table
            .play("e4")
            .act(White, Action::Offer)
            .wait(7)
            .act(Black, Action::Decline);
        table.play("e5").wait(60).claim(Some("Nf3")).wait(2);
    });
    add("paused", Table::timed("5d3"), |table| {
        table
            .wait(4)
            .play("d4")
            .wait(1)
            .game
            .pause(Duration::from_secs(5))
            .unwrap();
        table.wait(9).game.resume(Duration::from_secs(14)).unwrap();
        table.wait(6).game.pause(Duration::from_secs(20)).unwrap();
        table.wait(100);
    });
    add("flag", Table::timed("0:30+0.5"), |table| {
        table
            .wait(1)
            .play("c4")
            .wait(40)
            .game
            .tick(Duration::from_secs(41));
    });
    add(
        "mate",
        Table::new(Setup::new("Réti, \"R\" \\", "李")),
        |table| {
            table.play("f3 e5").wait(3).play("g4 Qh4");
        },
    );
    add("claim", Table::start(), |table| {
        table
            .play(KNIGHT_DANCE)
            .claim(None)
            .play("Nf3 Nf6 Ng1")
            .claim(Some("Ng8"));
    });
    add(
        "automatic",
        Table::new(setup().with_automatic_draws(true)),
        |table| {
            table.play(KNIGHT_DANCE).play(KNIGHT_DANCE);
        },
    );
    add(
        "chess960",
        Table::new(setup().with_start(Position::chess960(3).unwrap())),
        |table| {
            table
                .play("O-O O-O")
                .act(Black, Action::Offer)
                .act(White, Action::Accept);
        },
    );
    add(
        "resignation",
        Table::at("8/8/4k3/8/8/3QK3/8/8 b - - 0 60"),
        |table| {
            table.play("Kf6").act(White, Action::Resign);
        },
    );
    add("forfeit", Table::start(), |table| {
        table.act(Black, Action::Forfeit);
    });
    let inner_rook = "4k3/P7/8/8/3p4/8/4P3/RR2K2R w KB - 0 30".parse().unwrap();
    let repeating = setup().with_time_control("2/1d0.5".parse().unwrap());
    add(
        "special-moves",
        Table::new(repeating.with_start(inner_rook)),
        |table| {
            table.wait(2).play("e4 dxe3 O-O-O").wait(3).play("e2");
            table.claim(Some("a8=Q+")).play("Ke7").wait(1);
        },
    );
    games
}

#[test]
fn each_fixture_loads_as_the_game_that_it_was_saved_from() {
    for (name, original) in originals() {
        let loaded = load(&fixture(name));
        assert_eq!(loaded.game, original.game, "{name}");
        let clock = |table: &Table| table.game.time_left(Black, table.now);
        assert_eq!(clock(&loaded), clock(&original), "{name}");
    }
}

#[test]
fn format_1_is_still_written_to_the_byte() {
    for (name, original) in originals() {
        assert_eq!(
            SavedGame::new(&original.game, original.now).to_string(),
            fixture(name)
        );
    }
}

#[test]
fn a_loaded_game_has_its_clocks_and_its_offer() {
    let mut table = load(&fixture("open-offer"));
    assert_eq!(table.clocks(), [5398, 5541]);
    assert_eq!(
        table.act(Black, Action::Accept).ending(),
        drawn(Reason::Agreement)
    );
}

#[test]
fn loading_never_judges() {
    let five_times = [KNIGHT_DANCE; 5].join(" ");
    let table = load(&format!(
        "{five_times} {{[%guarini 0,end,1-0,forfeit]}} 1-0"
    ));
    assert_eq!(
        (table.game.moves().count(), table.ending()),
        (20, Some(("1-0", Reason::Forfeit)))
    );
    assert_eq!(load(&format!("{five_times} *")).ending(), None);

    let table = load(&fixture("resignation").replace("1/2-1/2", "0-1"));
    assert_eq!(table.ending(), Some(("0-1", Reason::Resignation)));

    let table = load(&fixture("paused").replace("4,move,299", "4,move,1000"));
    assert_eq!(table.clocks(), [1000, 296]);
}

#[test]
fn the_name_of_every_reason_is_read() {
    let names = "checkmate stalemate insufficient-material dead-position threefold-repetition \
        fifty-moves fivefold-repetition seventy-five-moves agreement resignation flag-fall forfeit \
        unrecorded";
    for name in names.split(' ') {
        let table = load(&format!("1. e4 {{[%guarini 0,end,1-0,{name}]}} 1-0"));
        assert_eq!(table.ending().unwrap().1.name(), name);
    }
}

#[test]
fn another_programs_game_is_carried_on_and_nothing_in_it_is_lost() {
    let text = r#"[Event "Club"] [TimeControl "40/600:60+1"]
        1. e4 $1 {Best. [%clk 0:09:10]} (1. d4) e5 {[%clk 0:08:00.5]} *"#;
    let mut saved = SavedGame::read(text.as_bytes()).unwrap();
    let mut table = load(text);
    assert_eq!(table.wait(5).play("Nf3").clocks(), [545, 480]);

    saved.update(&table.game, table.now);
    let text = saved.to_string();
    assert!(text.contains("[Event \"Club\"]") && text.contains("{Best. [%clk 0:09:10]} (1. d4)"));
    assert_eq!(load(&text).game, table.game);
}

#[test]
fn escaped_lines_and_rewritten_tags_outlast_a_save() {
    let text = "%above\n[Termination \"adjourned\"]\n%among\n[FEN \"7k/8/8/8/8/8/8/K5R1 w Q -\"]\n\
        1. Rg2 {\n% of the time}\n% within\nKh7 *\n\n%below";
    let mut saved = SavedGame::read(text.as_bytes()).unwrap();
    let mut table = load(text);
    table.play("Rg3");
    saved.update(&table.game, table.now);
    let text = saved.to_string();
    assert!(
        text.starts_with("%above\n%among\n% within\n%below\n[Event"),
        "{text}"
    );
    for kept in [
        "[OriginalTermination \"adjourned\"]",
        "K5R1 w Q -\"]",
        "{% of the time}",
    ] {
        assert!(text.contains(kept), "{text}");
    }
    assert_eq!(SavedGame::read(text.as_bytes()).unwrap().to_string(), text);
}

#[test]
fn a_file_that_a_save_would_change_is_refused() {
    for (bytes, cause) in [
        (
            &b"[Result \"1-0\"] 1. e4 0-1"[..],
            "one of the two would be lost",
        ),
        (
            b"[Site \"a\"] [Round \"1\"] [Round \"2\"] *",
            "one of the two would be lost",
        ),
        (b"1. e4 * % a remark", "nothing else"),
        (b"[White \"\xd2\xe0\xeb\xfc\"] *", "not valid"),
        (b"%\xe9\n1. e4 *", "not UTF-8"),
    ] {
        let error = SavedGame::read(bytes).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_game_begun_elsewhere_and_annotated_since_keeps_its_clocks_and_its_notes() {
    let text = fixture("annotated");
    assert_eq!(SavedGame::read(text.as_bytes()).unwrap().to_string(), text);
    let table = load(&text);
    assert_eq!(table.clocks(), [237, 178]);
    assert!(table.game.has_open_offer(White));
}

#[test]
fn a_turn_of_many_entries_is_written_in_one_pass() {
    let mut table = Table::start();
    for _ in 0..5000 {
        table.act(White, Action::Offer).act(Black, Action::Decline);
    }
    let text = SavedGame::new(&table.game, table.now).to_string();
    assert_eq!(text.matches('{').count(), 1);
    assert_eq!(load(&text).game, table.game);
}

#[test]
fn a_turn_whose_start_is_not_recorded_begins_on_loading() {
    let tags = r#"[GuariniFormat "1"] [GuariniClock "5"] [GuariniTime "400"]"#;
    let stripped = "1. e4 {[%clk 0:01:40]} e5 {[%clk 0:01:41]} *";
    let typed_on = "1. e4 {[%guarini 200,move,100]} e5 *";
    for (moves, black) in [(stripped, 101), (typed_on, 300)] {
        let mut saved = SavedGame::read(format!("{tags} {moves}").as_bytes()).unwrap();
        assert_eq!(load(&saved.to_string()).clocks(), [100, black]);

        let game = saved.game().clone();
        saved.update(&game, saved.time() + Duration::from_secs(7));
        assert_eq!(load(&saved.to_string()).clocks(), [93, black]);
    }
}

#[test]
fn the_exact_clock_holds_without_the_format_tag() {
    let text = fixture("paused");
    let edited = text.replace("[GuariniFormat \"1\"]\n", "");
    assert_ne!(edited, text);
    assert_eq!(load(&edited).game, load(&text).game);
}

#[test]
fn a_stray_bracket_hides_no_command() {
    let table = load("1. e4 {See [% [%guarini 0,offer,white]} *");
    assert!(table.game.has_open_offer(White));
}

#[test]
fn a_bare_result_or_a_mate_ends_another_programs_game() {
    assert_eq!(
        load("1. e4 0-1").ending(),
        Some(("0-1", Reason::Unrecorded))
    );
    assert_eq!(
        load("1. f3 e5 2. g4 Qh4# *").ending(),
        Some(("0-1", Reason::Checkmate))
    );
}

#[test]
fn a_different_game_replaces_the_saved_one() {
    let mut saved = SavedGame::read("1. e4 *".as_bytes()).unwrap();
    let other = Game::new(setup());
    saved.update(&other, Duration::ZERO);
    assert_eq!(saved, SavedGame::new(&other, Duration::ZERO));
}

#[test]
fn a_record_does_not_replay_under_another_setup() {
    let record = Table::timed("5").play("e4").game.record().to_vec();
    let replayed = Game::replay(setup(), &record);
    assert_eq!(replayed, Err(guarini_game::ReplayError::ForeignMove));
}

#[test]
fn what_cannot_be_read_exactly_is_refused() {
    for (text, complaint) in [
        ("", "no game"),
        ("1. e4 * 1. d4 *", "one game"),
        ("1. e5 *", "e5"),
        (&[KNIGHT_DANCE; 25_001].join(" "), "100000 plies"),
        ("1. e4 -- *", "null move"),
        ("[GuariniFormat \"2\"] 1. e4 *", "later release"),
        (
            "[GuariniFormat \"1\"] [GuariniClock \"soon\"] *",
            "GuariniClock",
        ),
        (
            "[GuariniFormat \"1\"] [GuariniDraws \"never\"] *",
            "GuariniDraws",
        ),
        (&format!("[GuariniTime \"{}\"] *", "é".repeat(999)), "é…\"]"),
        ("[GuariniTime \"-1\"] *", "GuariniTime"),
        ("[TimeControl \"*180\"] *", "TimeControl"),
        ("[TimeControl \"180\"] 1. e4 {[%clk late]} *", "[%clk late]"),
        (
            "1. e4 {[%guarini 1,shrug,white]} *",
            "[%guarini 1,shrug,white]",
        ),
        ("1. e4 {[%guarini 0,offer,white} *", "0,offer,white is not"),
        ("1. e4 {[%guarini 1,move,60]} *", "time control"),
        (
            "1. e4 {[%guarini 2,move]} e5 {[%guarini 1,move]} *",
            "backwards",
        ),
        (
            "1. e4 {[%guarini 0,end,1-0,forfeit]} e5 1-0",
            "after its end",
        ),
        (
            "1. e4 {[%guarini 0,end,1-0,forfeit]} 0-1",
            "its result is 0-1",
        ),
    ] {
        let error = SavedGame::read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(complaint), "{text}: {error}");
    }
}

#[test]
fn a_command_in_a_variation_is_not_the_games_after_saving() {
    for moves in [
        "(2. f4 {[%guarini 6,offelder0}) *",
        "1. e4 ({[%guarini 6,offer,white]}) *",
    ] {
        let saved = SavedGame::read(format!("[Event \"?\"]\n{moves}").as_bytes()).unwrap();
        let again = SavedGame::read(saved.to_string().as_bytes()).unwrap();
        assert_eq!(again.game(), saved.game());
    }
}
