//! The speed targets, one file an area.

mod attacks;
mod boards;
mod counters;
mod dominate;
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

pub(super) fn all() -> Vec<Row> {
    let mut rows = Vec::new();
    rows.extend(counters::rows());
    rows.extend(boards::rows());
    rows.extend(attacks::rows());
    rows.extend(grade::rows());
    rows.extend(rules::rows());
    rows.extend(pgn::rows());
    rows.extend(serve::rows());
    rows.extend(formulas::rows());
    rows.extend(exchange::rows());
    rows.extend(place::rows());
    rows.extend(dominate::rows());
    rows.extend(tours::rows());
    rows.extend(python::rows());
    rows
}
