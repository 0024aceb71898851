//! Compares the readings of one text.
//!
//! | The likeliest reading | Another, of the shape asked for | Verdict |
//! |---|---|---|
//! | has that shape | none, or a remote one | the likeliest |
//! | has that shape | a fair one | the likeliest, with a warning |
//! | has that shape | one as likely | refused, unless the size was given |
//! | has another shape | any | refused |
//! | is no board | a fair one, or any if the size was given | the other |

use super::error::dimensions;
use super::layout::Odds;
use super::{Ambiguous, Choice, Cut, Form, Layout, NotSquare, Note, ReadError, Result};
use crate::Grid;

/// What is known of the board's shape beforehand.
pub(super) struct Wanted {
    pub(super) is_sized: bool,
    pub(super) is_square: bool,
}

/// Chooses among `layouts`, the likeliest first. `read` follows one, perhaps told a size.
pub(super) fn choose(
    layouts: &[Layout],
    Wanted {
        is_sized,
        is_square,
    }: Wanted,
    mut read: impl FnMut(&Layout, Option<(usize, usize)>) -> Result<Grid>,
) -> Result<Grid> {
    let has_shape = |grid: &Grid| !is_square || grid.rows() == grid.columns();
    let likeliest = read(&layouts[0], None);
    let admits_remote = likeliest.as_ref().map_or(is_sized, |grid| !has_shape(grid));
    let mut others = Vec::new();
    for layout in &layouts[1..] {
        if layout.odds < Odds::Remote || admits_remote {
            // A rival may give a board once its trailing spaces are restored.
            let is_rival = layout.odds == Odds::Likely && likeliest.is_ok();
            let grid = read(layout, None).or_else(|fault| match *fault.suggested_sizes() {
                [size] if is_rival => read(layout, Some(size)),
                _ => Err(fault),
            });
            others.extend(grid.ok().filter(has_shape).map(|grid| (layout, grid)));
        }
    }
    let mut others = others.into_iter();
    let (layout, mut grid) = match likeliest {
        Ok(grid) => (&layouts[0], grid),
        Err(fault) => others.next().ok_or(fault)?,
    };

    let (size, square) = (grid.size(), (grid.rows(), grid.rows()));
    let Some((rival, other)) = others.find(|(_, other)| *other != grid) else {
        if has_shape(&grid) {
            return Ok(grid);
        }
        let cause = format!("a board of {} is not square", dimensions(size));
        let fault = ReadError::new(NotSquare, cause).suggesting(size);
        return Err(match read(layout, Some(square)) {
            Ok(_) => fault.suggesting(square),
            Err(_) => fault,
        });
    };
    let [(this, first), (that, second)] = [premise(layout, rival), premise(rival, layout)];
    let [one, another] = [size, other.size()].map(dimensions);
    let doubt = format!("the board has {one} if {this}, but {another} if {that}");
    if has_shape(&grid) && (rival.odds > Odds::Likely || is_sized) {
        grid.notes.push(Note::new(doubt, &[first, second]));
        return Ok(grid);
    }
    let fault = ReadError::new(Ambiguous, doubt).choosing(&[first, second]);
    Err(fault.suggesting(size).suggesting(other.size()))
}

/// What one layout supposes and its `rival` does not, and the choice that says so.
fn premise(layout: &Layout, rival: &Layout) -> (String, Choice) {
    if layout.form == rival.form {
        let words = format!("it starts at line {}", layout.skipped + 1);
        return (words, Choice::SkipLines(layout.skipped));
    }
    let words = match (layout.form, layout.cut) {
        (Form::Grid, Cut::Spaces) => "spaces only separate its squares",
        (Form::Fixed, _) => "each space is an empty square",
        (Form::Spaced, _) => "a space follows each square",
        (Form::Delimited, _) => "every cell is a square",
        (Form::Framed, Cut::Separator(_)) => "its outer bars or blank cells are a frame",
        (Form::Framed, _) => "its lines of strokes are rules",
        (Form::Fen, _) => "it is FEN",
        _ => "each character but a space is a square",
    };
    (words.to_owned(), Choice::Form(layout.form))
}
