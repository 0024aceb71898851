//! Which marks of a drawn board are holes.

use guarini_core::Board;
use guarini_diagram::{Grid, Layer, Reader};

use crate::layer::{GLYPHS, add_squares, is_everywhere, is_shading, letter_of};
use crate::reading::Reading;
use crate::{Error, Note, Result, Setting, phrase};

/// The marks of a hole, unless the request names others.
pub(crate) const HOLES: &str = "#xX*";

/// On a smaller board, holes may well fill one colour by design.
const SMALLEST_SHADED_SIDE: usize = 4;

/// Reads a board that may have holes. [`split`] then takes them out.
pub(crate) fn read(reading: &mut Reading<'_>, pieces: &str, notes: &mut Vec<Note>) -> Result<Grid> {
    let marks = reading.holes.unwrap_or(HOLES);
    let square = if Reader::has_empty_sign(marks) {
        '#'
    } else {
        '.'
    };
    let holes = legend_entry(marks, "a hole");
    reading.legend = format!("{pieces}{holes}and `{square}` for an empty square");
    reading.reader = reading
        .reader
        .empty_signs(marks)
        .spaces_are_squares(marks.contains(' '));
    reading.grid(notes)
}

/// Such as "`w` or `W` for a white pawn, ". Each character is one mark.
pub(crate) fn legend_entry(marks: &str, meaning: &str) -> String {
    let quoted: Vec<_> = marks.chars().map(|mark| format!("`{mark}`")).collect();
    match quoted.len() {
        0 => String::new(),
        _ => format!("{} for {meaning}, ", quoted.join(" or ")),
    }
}

/// The holes of a grid, and its marks that are neither holes nor empty squares.
pub(crate) fn split(reading: &Reading<'_>, grid: Grid) -> Result<(Board, Vec<Layer>)> {
    let marks = reading.holes.unwrap_or(HOLES);
    let is_hole = |layer: &Layer| letter_of(layer).is_some_and(|mark| marks.contains(mark));
    let first_hole = grid.layers().iter().find(|layer| is_hole(layer));
    let place = first_hole.map(|layer| layer.first_place().clone());
    let mut holes = Board::with_size(grid.rows(), grid.columns()).map_err(Error::limit)?;
    if Reader::has_empty_sign(marks) {
        let squares =
            (0..grid.rows()).flat_map(|row| (0..grid.columns()).map(move |column| (row, column)));
        for (row, column) in squares {
            holes.set(row, column, grid.get(row, column).is_none());
        }
    }
    let mut others = Vec::new();
    for layer in grid.into_layers() {
        if is_hole(&layer) {
            add_squares(&mut holes, layer.squares());
        } else if reading.holes.is_none() || !letter_of(&layer).is_some_and(may_draw_a_square) {
            others.push(layer);
        }
    }

    if is_everywhere(&holes) {
        let error = reading.error("the board is nothing but holes", place.as_ref());
        let (key, dots) = (Setting::new("holes"), Setting::with_value("holes", '.'));
        return Err(error.help(match reading.holes {
            Some(_) => phrase![key, " names the marks of holes, not of squares"],
            None => phrase!["if these are its squares, add ", dots],
        }));
    }
    let has_piece = |row, column| others.iter().any(|layer| layer.squares().get(row, column));
    if reading.holes.is_none()
        && holes.rows().min(holes.columns()) >= SMALLEST_SHADED_SIDE
        && let Some(place) = &place
        && is_shading(&holes, has_piece)
    {
        let cause = "the squares of one colour are either holes, or only shaded";
        let [are_holes, are_shaded] = [HOLES, ""].map(|marks| Setting::with_value("holes", marks));
        let remedy = phrase!["to say which, add ", are_holes, " or ", are_shaded];
        return Err(reading.error(cause, Some(place)).help(remedy));
    }
    Ok((holes, others))
}

/// Whether a mark that is no hole can stand for an empty square, as no piece's letter can.
fn may_draw_a_square(mark: char) -> bool {
    "xXoO01".contains(mark) || !mark.is_alphanumeric() && !GLYPHS.contains(mark)
}
