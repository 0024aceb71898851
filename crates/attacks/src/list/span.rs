//! Here a square is the [`Step`] to it from the top left, so that a line can be followed off the
//! board and back.

use std::ops::Range;

use guarini_search::{Size, Step};

pub(super) fn is_inside(size: Size, point: Step) -> bool {
    (0..size.rows as i64).contains(&point.rows) && (0..size.columns as i64).contains(&point.columns)
}

/// The numbers of steps, forwards or back, that lead from `point` onto the board.
pub(super) fn span(size: Size, point: Step, step: Step) -> Range<i64> {
    let along = |at: i64, by: i64, side: i64| {
        let at = if by < 0 { side - 1 - at } else { at };
        match by.abs() {
            0 if (0..side).contains(&at) => i64::MIN..i64::MAX,
            0 => 0..0,
            by => -at.div_euclid(by)..(side - 1 - at).div_euclid(by) + 1,
        }
    };
    let down = along(point.rows, step.rows, size.rows as i64);
    let across = along(point.columns, step.columns, size.columns as i64);
    let start = down.start.max(across.start);
    start..down.end.min(across.end).max(start)
}
