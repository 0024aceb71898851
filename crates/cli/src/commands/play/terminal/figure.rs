//! The pieces in colour. Both sides have the same shapes, and differ in ink.

use guarini_rules::Role;

use super::layout::Layout;

/// The rows of text that a drawing takes.
const DRAWING_HEIGHT: usize = 3;

/// The king, queen, rook, bishop, knight and pawn. A character holds two of these rows.
const DRAWINGS: [&str; 2 * DRAWING_HEIGHT] = [
    "..... ..... ..... ..... ..... .....",
    "..#.. #.#.# ..... ..#.. ..##. .....",
    ".###. #.#.# #.#.# .#.#. .#### .....",
    "..#.. .###. ##### .###. ##.## ..#..",
    "##### ..#.. .###. ..#.. ..### .###.",
    "##### ##### .###. ##### .#### .###.",
];

/// One `row` of a square with this piece on it: a symbol, or on a large square a drawing.
pub(super) fn row(role: Role, row: usize, layout: &Layout) -> String {
    let (width, height) = (layout.square_width, layout.square_height);
    let (symbol, drawing) = match role {
        Role::King => ("♚", 0),
        Role::Queen => ("♛", 1),
        Role::Rook => ("♜", 2),
        Role::Bishop => ("♝", 3),
        Role::Knight => ("♞", 4),
        // The selector keeps a terminal from showing the pawn as an emoji, which ignores the ink.
        Role::Pawn => ("♟\u{fe0e}", 5),
    };
    if height != DRAWING_HEIGHT {
        let text = if row == height / 2 { symbol } else { " " };
        let padding = " ".repeat(width / 2);
        return format!("{padding}{text}{padding}");
    }
    let dots = |line: usize| DRAWINGS[line].chars().skip(6 * drawing).take(5);
    let halves = dots(2 * row).zip(dots(2 * row + 1));
    let blocks: String = halves
        .map(|pair| match pair {
            ('#', '#') => '█',
            ('#', _) => '▀',
            (_, '#') => '▄',
            _ => ' ',
        })
        .collect();
    format!("{blocks:^width$}")
}
