//! Lag, the grace on the flag, aborting, and the two ways to add an increment.

use std::time::Duration;

use guarini_game::{Action, Game, Reason, Refusal, SavedGame};
use guarini_rules::Color::{Black, White};

use crate::table::{Table, setup};

fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

/// A minute each and a second of grace, after 1. e4 e5 at time zero.
fn bullet() -> Game {
    let setup = setup().with_time_control("1".parse().unwrap());
    let mut table = Table::new(setup.with_grace(ms(1000)));
    table.play("e4 e5").game.clone()
}

/// The names of the events that a move leads to.
fn arrive(game: &mut Game, text: &str, now: u64, lag: u64) -> Vec<&'static str> {
    let action = Action::Move(game.position().parse_move(text).unwrap());
    let entries = game.act_with_lag(game.position().turn(), action, ms(now), ms(lag));
    entries
        .unwrap()
        .iter()
        .map(|entry| entry.event().name())
        .collect::<Vec<_>>()
}

fn reloaded(game: &Game) -> Game {
    let text = SavedGame::new(game, Duration::ZERO).to_string();
    SavedGame::read(text.as_bytes()).unwrap().game().clone()
}

#[test]
fn lag_is_charged_to_neither_player() {
    let mut game = bullet();
    arrive(&mut game, "Nf3", 2000, 300);
    assert_eq!(game.time_left(White, ms(2000)), Some(ms(58_300)));
    assert_eq!(game.time_left(Black, ms(2000)), Some(ms(60_000)));
    assert_eq!(reloaded(&game), game);
}

#[test]
fn a_reply_quicker_than_its_lag_is_free_and_gains_nothing() {
    let mut game = bullet();
    arrive(&mut game, "Nf3", 2000, 0);
    assert_eq!(arrive(&mut game, "Nc6", 2050, 900), ["move"]);
    assert_eq!(game.time_left(Black, ms(2050)), Some(ms(60_000)));
}

#[test]
fn a_late_move_stands_only_if_it_was_made_in_time_and_comes_within_the_grace() {
    assert_eq!(arrive(&mut bullet(), "Nf3", 60_400, 401), ["move"]);
    assert_eq!(arrive(&mut bullet(), "Nf3", 60_400, 400), ["flag", "end"]);
    assert_eq!(arrive(&mut bullet(), "Nf3", 61_000, 5000), ["flag", "end"]);
}

#[test]
fn an_offer_cannot_bring_the_opponents_flag_down() {
    let mut game = bullet();
    game.act(Black, Action::Offer, ms(60_300)).unwrap();
    assert_eq!(arrive(&mut game, "Nf3", 60_400, 500), ["move"]);
}

#[test]
fn the_flag_waits_for_the_grace_and_is_recorded_at_zero() {
    let mut game = bullet();
    assert_eq!(game.deadline(), Some(ms(61_000)));
    assert!(game.tick(ms(60_999)).is_empty());
    assert_eq!(game.tick(ms(61_000))[0].time(), ms(60_000));
}

#[test]
fn a_game_is_aborted_with_no_result_until_each_side_has_moved() {
    let mut table = Table::start();
    table.play("e4").act(White, Action::Abort);
    assert_eq!(table.ending(), Some(("*", Reason::Aborted)));
    assert_eq!(reloaded(&table.game), table.game);
    let text = SavedGame::new(&table.game, Duration::ZERO).to_string();
    assert!(text.contains("[Result \"*\"]") && text.ends_with("*\n"));

    let refusal = Table::start().play("e4 e5").refusal(White, Action::Abort);
    assert_eq!(refusal, Refusal::TooLateToAbort);
}

#[test]
fn with_no_base_time_the_first_move_gets_the_increment() {
    let mut table = Table::timed("0+2");
    assert_eq!(table.clocks(), [2, 2]);
    assert_eq!(table.wait(1).play("e4").clocks(), [3, 2]);
}

#[test]
fn fide_adds_each_increment_before_its_move() {
    let mut table = Table::timed("2/1+5,1+30 fide");
    assert_eq!(table.clocks(), [65, 65]);
    assert_eq!(table.wait(62).play("e4 e5").clocks(), [8, 70]);
    assert_eq!(table.play("d4").clocks(), [98, 70]);
    assert_eq!(reloaded(&table.game), table.game);
}
