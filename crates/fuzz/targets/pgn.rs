//! An export is one legal game that ends as the original did, and exporting it changes nothing.

#![no_main]

use guarini_game::pgn::{GameText, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check(bytes));

fn check(bytes: &[u8]) {
    for game in Reader::new(bytes).flatten() {
        assert_eq!(
            game.export(),
            game.record().map(|record| record.to_string())
        );
        round_trip(&game);
        round_trip(&game.with_letters("fr".parse().unwrap()));
    }
}

fn round_trip(game: &GameText) {
    let Ok(text) = game.export_broken() else {
        return;
    };
    let games: Vec<_> = Reader::new(text.as_bytes()).flatten().collect();
    let [again] = &games[..] else {
        panic!("not one game: {text}")
    };
    assert_eq!(again.export().as_ref(), Ok(&text));
    let (before, after) = (game.check(), again.check());
    assert_eq!(
        (after.plies(), after.end(), after.result()),
        (before.plies(), before.end(), before.result())
    );
}
