//! The rows, one file an area.

mod attacks;
mod boards;
mod counters;
mod dominate;
mod easy;
mod exchange;
mod formulas;
mod grade;
mod pgn;
mod place;
mod python;
mod rules;
mod serve;
mod tours;

use super::row::Row;
use super::scale::Scale;

pub(super) fn all(scale: Scale) -> Vec<Row> {
    let areas = [
        counters::rows(scale),
        boards::rows(scale),
        attacks::rows(scale),
        grade::rows(),
        rules::rows(scale),
        pgn::rows(),
        serve::rows(),
        formulas::rows(scale),
        exchange::rows(scale),
        place::rows(scale),
        dominate::rows(scale),
        easy::rows(scale),
        tours::rows(scale),
        python::rows(),
    ];
    areas.into_iter().flatten().collect()
}
