//! The squares that have one mark, whatever it means.

use guarini_core::Board;
use guarini_diagram::Layer;

/// White's pieces and then Black's, in the order KQRBNP.
pub(crate) const GLYPHS: &str = "♔♕♖♗♘♙♚♛♜♝♞♟";

/// Marks that say only that a piece is there.
pub(crate) const TRUTHS: [&str; 7] = ["1", "true", "yes", "wahr", "vrai", "verdadero", "vero"];

/// A mark as one character. A colour or a 1 may be spelt out, and a colour stand before `P`.
pub(crate) fn letter_of(layer: &Layer) -> Option<char> {
    match layer.mark().to_lowercase().as_str() {
        "white" | "wp" => Some('W'),
        "black" | "bp" => Some('B'),
        word if TRUTHS.contains(&word) => Some('1'),
        _ => layer.mark().parse().ok(),
    }
}

pub(crate) fn is_everywhere(marked: &Board) -> bool {
    (0..marked.rows()).all(|row| (0..marked.columns()).all(|column| marked.get(row, column)))
}

/// Whether the marks are on every square of one colour that is not hidden, and on no other.
pub(crate) fn is_shading(marked: &Board, is_hidden: impl Fn(usize, usize) -> bool) -> bool {
    [0, 1].into_iter().any(|colour| {
        let fits = |row: usize, column: usize| {
            marked.get(row, column) == ((row + column) % 2 == colour) || is_hidden(row, column)
        };
        (0..marked.rows()).all(|row| (0..marked.columns()).all(|column| fits(row, column)))
    })
}

pub(crate) fn add_squares(board: &mut Board, more: &Board) {
    for row in 0..board.rows() {
        let words = board.row_words(row).zip(more.row_words(row));
        let words: Vec<_> = words.map(|(a, b)| a | b).collect();
        board.set_row_words(row, &words);
    }
}
