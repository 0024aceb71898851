//! What the marks of a drawn board mean.

use guarini_attacks::{Army, Kind, Piece, Square};
use guarini_core::{Board, Color, PawnBoard};
use guarini_diagram::{Grid, Layer, Picture};

use crate::drawing::color_name;
use crate::reading::Reading;
use crate::{Error, Note, Result, Setting, phrase};

/// What a square may hold besides nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Meaning {
    /// Each character is one mark.
    pub(crate) marks: &'static str,
    /// What messages call it, such as "a hole".
    pub(crate) name: &'static str,
}

/// A square that is not part of the board.
pub(crate) const HOLE: Meaning = Meaning {
    marks: "#xX*",
    name: "a hole",
};

/// The ways to write pawns. A board keeps to one, since `B` beside `P` would be a bishop.
const PAWN_MARKS: [[&str; 2]; 3] = [["wW", "bB"], ["P", "p"], ["♙", "♟"]];

/// White's pieces and then Black's, in the order of [`ORTHODOX`].
const GLYPHS: &str = "♔♕♖♗♘♙♚♛♜♝♞♟";
const ORTHODOX: &str = "KQRBNP";
const LETTERS: &str = "K, Q, R, B, N or P for White, small letters for Black";

/// Marks that say only that a piece is there.
const TRUTHS: [&str; 7] = ["1", "true", "yes", "wahr", "vrai", "verdadero", "vero"];

/// Reads a board of any shape, and gives the squares of each meaning. Any other mark is refused.
pub(crate) fn read<const N: usize>(
    mut reading: Reading<'_>,
    meanings: [Meaning; N],
    notes: &mut Vec<Note>,
) -> Result<[Board; N]> {
    reading.legend = legend(&meanings);
    let grid = reading.grid(notes)?;
    note_ranks(&reading, &grid, "a1 is still the bottom left square", notes);
    sort(&reading, grid, meanings)
}

/// Reads pieces of one kind, which any one mark stands for.
pub(crate) fn read_pieces(
    reading: &Reading<'_>,
    piece: &Piece,
    notes: &mut Vec<Note>,
) -> Result<Board> {
    let grid = reading.grid(notes)?;
    if let [first, second, ..] = grid.layers() {
        let cause = format!("the board has both {} and {}", first.mark(), second.mark());
        let help = "write every piece with the same mark and an empty square as `.`; \
            for several kinds, name the piece `any`";
        return Err(reading.error(&cause, Some(second.first_place())).help(help));
    }
    let (rows, columns) = (grid.rows(), grid.columns());
    let Some(layer) = grid.into_layers().pop() else {
        return Board::with_size(rows, columns).map_err(Error::limit);
    };
    notes.extend(stand_in(layer.mark(), piece));
    Ok(layer.into_squares())
}

/// A note that `mark` is taken for `piece`, unless it is that piece's letter, glyph or name.
pub(crate) fn stand_in(mark: &str, piece: &Piece) -> Option<Note> {
    let is_own = piece_of(mark).is_some_and(|(letter, _)| letter == piece.letter().unwrap_or('U'))
        || mark.parse().as_ref() == Ok(piece)
        || TRUTHS.contains(&&*mark.to_lowercase());
    let words = format!(
        "`{mark}` is taken for {}: any one mark is read as a piece, and `.` as an empty square",
        with_article(&piece.to_string())
    );
    (!is_own).then(|| Note::Remark(words.into()))
}

/// Reads pawns of both colours, among which a space may be an empty square.
pub(crate) fn read_pawns(mut reading: Reading<'_>, notes: &mut Vec<Note>) -> Result<PawnBoard> {
    let meanings = |[white, black]: [&'static str; 2]| {
        [(white, "a white pawn"), (black, "a black pawn")]
            .map(|(marks, name)| Meaning { marks, name })
    };
    reading.reader = reading.reader.spaces_are_squares(true);
    reading.legend = legend(&meanings(PAWN_MARKS[0]));
    let grid = reading.grid(notes)?;
    note_ranks(&reading, &grid, WHITE_MOVES_UP, notes);
    let first_mark = grid.layers().first().and_then(letter_of);
    let is_used = |marks: &[&str; 2]| first_mark.is_some_and(|mark| marks.concat().contains(mark));
    let marks = PAWN_MARKS.into_iter().find(is_used);
    let [white, black] = sort(&reading, grid, meanings(marks.unwrap_or(PAWN_MARKS[0])))?;
    Ok(PawnBoard::from_colors(white, black).expect("a square of a grid has one mark"))
}

/// Reads pieces of any kinds and both colours.
pub(crate) fn read_army(mut reading: Reading<'_>, notes: &mut Vec<Note>) -> Result<Army> {
    reading.legend = format!("{LETTERS}, and `.` for an empty square");
    let grid = reading.grid(notes)?;
    let refuse = |layer: &Layer| Err(meaningless(&reading, layer, &reading.legend));
    muster(&reading, grid, notes, refuse)
}

/// Reads an army and its board's holes, to be drawn. Any other mark stands for the `other` piece.
pub(crate) fn read_position(
    mut reading: Reading<'_>,
    other: Option<&Piece>,
    notes: &mut Vec<Note>,
) -> Result<(Army, guarini_search::Board)> {
    reading.legend = format!("{LETTERS}, {}", legend(&[HOLE]));
    let grid = reading.grid(notes)?;
    let (rows, columns) = (grid.rows(), grid.columns());
    Picture::new(rows, columns).map_err(Error::limit)?;
    let (mut holes, mut other_marks) = (Vec::new(), Vec::new());
    let army = muster(&reading, grid, notes, |layer| {
        if letter_of(layer).is_some_and(|mark| HOLE.marks.contains(mark)) {
            holes.extend(layer.squares().pieces().map(Square::from));
            return Ok(None);
        }
        other_marks.push(layer.mark().to_owned());
        other.cloned().map(Some).ok_or_else(|| {
            let (legend, piece) = (reading.legend.clone(), Setting::new("piece"));
            let remedy = phrase!["write ", legend, "; or name its piece with ", piece];
            meaningless(&reading, layer, "").help(remedy)
        })
    })?;
    match other {
        Some(piece) if other_marks.is_empty() => {
            let cause = format!(" is not used: no mark is left for the {piece}; write it as `U`");
            notes.push(Note::Warning(phrase![Setting::new("piece"), cause]));
        }
        Some(piece) => notes.extend(other_marks.iter().filter_map(|it| stand_in(it, piece))),
        None => {}
    }
    let board = guarini_search::Board::new(rows as u64, columns as u64).with_holes(holes)?;
    Ok((army, board))
}

/// The army on a grid. `unlettered` gives the piece, if any, of a mark that is no piece's letter.
fn muster(
    reading: &Reading<'_>,
    grid: Grid,
    notes: &mut Vec<Note>,
    mut unlettered: impl FnMut(&Layer) -> Result<Option<Piece>>,
) -> Result<Army> {
    let is_pawn = |layer: &Layer| matches!(piece_of(layer.mark()), Some(('P', _)));
    if grid.layers().iter().any(is_pawn) {
        note_ranks(reading, &grid, WHITE_MOVES_UP, notes);
    }
    let mut army = Army::new(grid.rows(), grid.columns()).map_err(Error::limit)?;
    for layer in grid.into_layers() {
        let (letter, color) = piece_of(layer.mark()).unwrap_or(('U', Color::White));
        let kind = match (letter, Piece::from_letter(letter)) {
            ('P', _) => Some(Kind::Pawn),
            (_, None) => unlettered(&layer)?.map(Kind::Piece),
            (_, Some(piece)) => {
                // `w` is as likely to be meant for a white pawn.
                if !ORTHODOX.contains(letter) {
                    let (mark, side) = (layer.mark(), color_name(color));
                    let words = format!("`{mark}` is taken for a {side} {piece}");
                    notes.push(Note::Remark(words.into()));
                }
                Some(Kind::Piece(piece))
            }
        };
        if let Some(kind) = kind {
            army.add(kind, color, layer.into_squares());
        }
    }
    Ok(army)
}

/// The capital and the colour of a mark such as `N`, `n`, `♞` or `bN`.
fn piece_of(mark: &str) -> Option<(char, Color)> {
    let color = |is_white| if is_white { Color::White } else { Color::Black };
    let (letter, is_white) = match Vec::from_iter(mark.chars())[..] {
        [letter] if letter.is_ascii() => (letter, !letter.is_lowercase()),
        [side @ ('w' | 'W' | 'b' | 'B'), letter] => (letter, "wW".contains(side)),
        [glyph] => {
            let index = GLYPHS.chars().position(|known| known == glyph)?;
            (ORTHODOX.chars().cycle().nth(index)?, index < ORTHODOX.len())
        }
        _ => return None,
    };
    Some((letter.to_ascii_uppercase(), color(is_white)))
}

const WHITE_MOVES_UP: &str = "White still moves up the page";

/// Where it matters, says that labels which count from the top turn nothing over.
fn note_ranks(reading: &Reading<'_>, grid: &Grid, outcome: &str, notes: &mut Vec<Note>) {
    if grid.has_rising_labels() {
        let words = format!("the ranks run downwards, and {outcome}");
        notes.push(Note::Remark(reading.named(&words).into()));
    }
}

fn with_article(noun: &str) -> String {
    let article = if noun.starts_with(['a', 'e']) {
        "an"
    } else {
        "a"
    };
    format!("{article} {noun}")
}

fn meaningless(reading: &Reading<'_>, layer: &Layer, legend: &str) -> Error {
    let cause = format!("`{}` means nothing on this board", layer.mark());
    let error = reading.error(&cause, Some(layer.first_place()));
    error.help(format!("write {legend}"))
}

/// Sorts the squares of a grid by their meaning.
fn sort<const N: usize>(
    reading: &Reading<'_>,
    grid: Grid,
    meanings: [Meaning; N],
) -> Result<[Board; N]> {
    let (rows, columns) = (grid.rows(), grid.columns());
    let mut boards = [const { None }; N];
    for layer in grid.into_layers() {
        let is_meant =
            |meaning: &Meaning| letter_of(&layer).is_some_and(|mark| meaning.marks.contains(mark));
        let Some(index) = meanings.iter().position(is_meant) else {
            return Err(meaningless(reading, &layer, &legend(&meanings)));
        };
        match &mut boards[index] {
            Some(board) => add_squares(board, layer.squares()),
            vacant => *vacant = Some(layer.into_squares()),
        }
    }
    for board in boards.iter_mut().filter(|board| board.is_none()) {
        *board = Some(Board::with_size(rows, columns).map_err(Error::limit)?);
    }
    Ok(boards.map(|board| board.expect("filled above")))
}

/// A mark as one character. A colour may also be spelt out, or stand before a pawn's letter.
fn letter_of(layer: &Layer) -> Option<char> {
    match layer.mark().to_lowercase().as_str() {
        "white" | "wp" => Some('W'),
        "black" | "bp" => Some('B'),
        _ => layer.mark().parse().ok(),
    }
}

fn add_squares(board: &mut Board, more: &Board) {
    for row in 0..board.rows() {
        let words = board.row_words(row).zip(more.row_words(row));
        let words: Vec<_> = words.map(|(a, b)| a | b).collect();
        board.set_row_words(row, &words);
    }
}

fn legend(meanings: &[Meaning]) -> String {
    let entry = |Meaning { marks, name }: &Meaning| {
        let marks: Vec<_> = marks.chars().map(|mark| format!("`{mark}`")).collect();
        format!("{} for {name}, ", marks.join(" or "))
    };
    let entries: String = meanings.iter().map(entry).collect();
    format!("{entries}and `.` for an empty square")
}
