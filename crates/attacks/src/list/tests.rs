//! Holds each method for listed queens, whichever the estimates would choose, to core's counter.

use guarini_search::{Control, Error};
use jrandom::Random;

use super::PieceList;
use super::safe::Method;
use crate::Piece;

#[test]
fn every_method_counts_queens_alike() {
    let mut random = Random::new(1512);
    let queen = Piece::queen();
    for _ in 0..400 {
        let mut below = |bound: usize| random.next_int_below(bound as i32) as usize;
        let (rows, columns) = (1 + below(300), 1 + below(300));
        let count = below(rows.min(columns) + 2);
        let squares = (0..count).map(|_| (below(rows), below(columns)));
        let list = PieceList::new(rows, columns, squares).unwrap();
        let expected = guarini_core::count_safe_squares_queens(&list.to_board().unwrap());
        let job = list.plan_safe_squares(&queen).unwrap();
        for method in [Method::Crossings, Method::FreeRows, Method::Convolution] {
            let found = job.run_by(|_| method, &Control::new());
            assert_eq!(found, Ok(expected), "{method:?} on {list:?}");
        }
    }
}

#[test]
fn many_riders_on_a_small_board_are_counted_on_a_grid() {
    let mut random = Random::new(1);
    let mut below = || random.next_int_below(2000) as usize;
    let squares = (0..20_000).map(|_| (below(), below()));
    let list = PieceList::new(2000, 2000, squares).unwrap();
    let piece = "nightrider+rider:1,3".parse().unwrap();
    let job = list.plan_safe_squares(&piece).unwrap();
    assert!(job.estimate().as_secs_f64() < 0.1);
    let stop = true.into();
    let stopped = job.run_with(&Control::new().with_cancel(&stop));
    assert_eq!(stopped, Err(Error::Cancelled));
    let on_grid = crate::count_safe_squares(&piece, &list.to_board().unwrap());
    assert_eq!(job.run_with(&Control::new()), Ok(on_grid.unwrap()));
}

#[test]
fn a_control_refuses_a_job_or_ends_it_for_its_own_reason() {
    let (list, queen) = (PieceList::new(99, 99, [(0, 0)]).unwrap(), Piece::queen());
    let job = list.plan_safe_squares(&queen).unwrap();
    assert_eq!(job.run_with(&Control::new()), Ok(98 * 97));
    let hurried = Control::new().with_max_time(Some(std::time::Duration::ZERO));
    assert!(matches!(job.run_with(&hurried), Err(Error::TooLong { .. })));
    let late = hurried.timed().with_max_time(None);
    std::thread::sleep(std::time::Duration::from_millis(1));
    assert!(matches!(job.run_with(&late), Err(Error::OutOfTime { .. })));
    let stop = true.into();
    assert_eq!(
        job.run_with(&Control::new().with_cancel(&stop)),
        Err(Error::Cancelled)
    );
}
