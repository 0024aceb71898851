//! A failing board, with what should have been counted marked on it.

use std::collections::HashSet;

use guarini_diagram::{Figure, Mark, Picture, Sheet};
use guarini_harness::grading::Setup;

use super::expected::{moves, safe_squares};
use crate::report::Report;

/// More arrows than this would hide the board.
const MOST_ARROWS: usize = 64;

/// The rows and columns are labelled as the array's are. A marked square is `*`, or `(b)` with a piece.
pub(super) fn grid(setup: &Setup) -> String {
    let targets = moves(setup).into_iter().map(|(_, to)| to);
    let marked: HashSet<_> = targets.chain(safe_squares(setup)).collect();
    let mut grid = "  ".to_owned();
    grid.extend((0..setup.n()).map(|column| format!("{column:>3}")));
    for row in 0..setup.n() {
        let mut line = format!("\n{row:>2} ");
        for column in 0..setup.n() {
            line += &match setup.problem().letter(setup.get(row, column)) {
                letter if !marked.contains(&(row, column)) => format!(" {letter} "),
                '.' => " * ".to_owned(),
                letter => format!("({letter})"),
            };
        }
        grid += line.trim_end();
    }
    grid
}

/// Every failing board that fits a picture, if there is one.
pub fn sheet(reports: &[Report]) -> Option<Sheet> {
    let mut sheet = None::<Sheet>;
    for report in reports {
        for (method, verdict) in super::text::worth_explaining(report) {
            if let Some(mut picture) = verdict
                .failure()
                .and_then(|failure| picture(failure.setup()))
            {
                picture.caption(format!("{}: {}", report.student.name, method.problem));
                sheet.get_or_insert_default().push(picture);
            }
        }
    }
    sheet
}

fn picture(setup: &Setup) -> Option<Picture> {
    let piece = setup.problem().to_string();
    let mut picture = Picture::new(setup.n(), setup.n()).ok()?;
    for (row, column, color) in setup.pieces() {
        picture.put(
            (row, column),
            Figure::named(piece.trim_end_matches('s'), color),
        );
    }
    let moves = moves(setup);
    for square in moves.iter().map(|&(_, to)| to).chain(safe_squares(setup)) {
        picture.mark(square, Mark::Dot);
    }
    for &(from, to) in moves.iter().filter(|_| moves.len() <= MOST_ARROWS) {
        picture.arrow(from, to);
    }
    Some(picture)
}
