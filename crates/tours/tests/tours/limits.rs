//! Refusals and cancellation.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use guarini_attacks::Piece;
use guarini_search::Error::{Cancelled, OutOfTime, TooLong, TooMuchMemory};
use guarini_search::{Board, Control, Square};
use guarini_tours::{Error, Tours};

fn count(side: u64, control: Control<'_>) -> Error {
    let (board, knight) = (Board::square(side), Piece::knight());
    Tours::closed(&board, &knight).count(&control).unwrap_err()
}

#[test]
fn a_count_out_of_reach_is_refused_before_it_starts() {
    let begun = |_: f64| panic!("the count began");
    let control = Control::new().with_progress(&begun);
    assert!(matches!(count(10, control), Error::Control(TooLong { .. })));
    let small = control.with_max_memory(50 << 20);
    assert!(matches!(
        count(8, small),
        Error::Control(TooMuchMemory { .. })
    ));
    assert_eq!(count(20, control), Error::TooWide);
    assert!(matches!(count(1 << 40, control), Error::TooLarge { .. }));
}

#[test]
fn a_count_can_be_cancelled() {
    let stop = AtomicBool::new(false);
    let on_progress = |_: f64| stop.store(true, Ordering::Relaxed);
    let control = Control::new()
        .with_progress(&on_progress)
        .with_cancel(&stop);
    assert_eq!(count(8, control), Error::Control(Cancelled));
}

#[test]
fn a_search_that_runs_out_of_time_does_not_say_none() {
    // Two wide rooms with one door.
    let wall = (1..20).map(|row| Square::new(row, 20));
    let (board, king) = (Board::new(20, 41).with_holes(wall).unwrap(), Piece::king());
    let limit = Duration::from_millis(20);
    let finding = Tours::closed(&board, &king).find(&Control::new().with_max_time(Some(limit)));
    assert!(matches!(finding, Err(Error::Control(OutOfTime { .. }))));
}

#[test]
fn a_start_must_be_a_square() {
    let (board, knight, start) = (Board::square(5), Piece::knight(), Square::new(5, 0));
    let error = Tours::open(&board, &knight).starting_on(start).unwrap_err();
    assert_eq!(error, Error::BadStart(start));
}
