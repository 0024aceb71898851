//! What the marks of a drawn board mean.

use guarini_attacks::{Kind, MixedBoard, Piece, Square};
use guarini_core::{Board, Color, PawnBoard};
use guarini_diagram::{Grid, Layer, Picture, SquareList};

use crate::drawing::color_name;
use crate::layer::{GLYPHS, TRUTHS, add_squares, is_everywhere, is_shading, letter_of};
use crate::reading::Reading;
use crate::{Error, Note, Result, Setting, army, holes, phrase};

/// What a square may hold besides nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Meaning {
    /// Each character is one mark.
    pub(crate) marks: &'static str,
    /// What messages call it, such as "a white pawn".
    pub(crate) name: &'static str,
}

/// The ways to write pawns. A board keeps to one, since `B` beside `P` would be a bishop.
const PAWN_MARKS: [[&str; 2]; 3] = [["wW", "bB"], ["P", "p"], ["♙", "♟"]];

const ORTHODOX: &str = "KQRBNP";
const LETTERS: &str = "K, Q, R, B, N or P for White, small letters for Black";

/// Reads a board of any shape, and gives its holes and the squares of each meaning. Any other mark
/// is refused.
pub(crate) fn read(
    mut reading: Reading<'_>,
    meanings: [Meaning; 2],
    notes: &mut Vec<Note>,
) -> Result<(Board, [Board; 2])> {
    let grid = holes::read(&mut reading, &legend(meanings), notes)?;
    check_ranks(&reading, &grid, WHERE_A1_IS)?;
    let size = (grid.rows(), grid.columns());
    let (holes, layers) = holes::split(&reading, grid)?;
    Ok((holes, sort(&reading, size, layers, meanings)?))
}

/// Reads a board's holes, and for each of the `kinds` of an army the squares that bear its letter.
pub(crate) fn read_given(
    mut reading: Reading<'_>,
    kinds: &[army::Kind],
    names_squares: bool,
    notes: &mut Vec<Note>,
) -> Result<(Board, Vec<Vec<Square>>)> {
    let letter = |kind: &army::Kind| kind.piece.letter().unwrap_or('U');
    let entry = |kind: &army::Kind| {
        let mark = match kind.color {
            Some(Color::Black) => letter(kind).to_ascii_lowercase(),
            _ => letter(kind),
        };
        format!("`{mark}` for a given {kind}, ")
    };
    let legend: String = kinds.iter().map(entry).collect();
    let grid = holes::read(&mut reading, &legend, notes)?;
    if names_squares {
        check_ranks(&reading, &grid, WHERE_A1_IS)?;
    }
    let (holes, layers) = holes::split(&reading, grid)?;
    let mut given = vec![Vec::new(); kinds.len()];
    for layer in layers {
        let (capital, color) =
            piece_of(layer.mark()).ok_or_else(|| meaningless(&reading, &layer))?;
        let of_colour = |color| -> Vec<usize> {
            let is_meant =
                |&index: &usize| letter(&kinds[index]) == capital && kinds[index].color == color;
            (0..kinds.len()).filter(is_meant).collect()
        };
        let meant = [Some(color), None].map(of_colour);
        let meant = meant.iter().find(|meant| !meant.is_empty());
        match meant.map(Vec::as_slice) {
            Some(&[kind]) => given[kind].extend(layer.squares().pieces().map(Square::from)),
            Some(&[one, other, ..]) => {
                let (one, other) = (&kinds[one], &kinds[other]);
                let cause = format!("`{}` is either a {one} or a {other}", layer.mark());
                let error = reading.error(&cause, Some(layer.first_place()));
                return Err(error.help("make one of them black, and write it as `u`"));
            }
            _ => return Err(meaningless(&reading, &layer)),
        }
    }
    Ok((holes, given))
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
    let note = stand_in(layer.mark(), piece);
    let squares = layer.squares();
    if note.is_some() && (is_everywhere(squares) || is_shading(squares, |_, _| false)) {
        let (mark, letter) = (layer.mark(), piece.letter().unwrap_or('U'));
        let cause = format!("`{mark}` fills the board or one colour, so it may be an empty square");
        let help = format!("write `{letter}` for a piece, and `.` for an empty square");
        return Err(reading.error(&cause, Some(layer.first_place())).help(help));
    }
    notes.extend(note);
    Ok(layer.into_squares())
}

/// Refuses a list that has a field for the kind of piece, and gives another kind in it.
pub(crate) fn check_list(
    reading: &Reading<'_>,
    list: &SquareList,
    piece: &Piece,
    notes: &mut Vec<Note>,
) -> Result<()> {
    let is_other = |word: &str| {
        let is_named = word.parse::<Piece>().is_ok() || word.to_lowercase().starts_with("pawn");
        let is_lettered = piece_of(word).is_some_and(|(letter, _)| ORTHODOX.contains(letter));
        (is_named || is_lettered) && stand_in(word, piece).is_some()
    };
    for (value, place) in &list.shared {
        if let Some(word) = value.split([' ', '_', '-']).find(|word| is_other(word)) {
            let cause = format!("`{word}` names another piece than the {piece}");
            let help = phrase!["to pass over it, add ", Setting::new("skip_extras")];
            return Err(reading.error(&cause, Some(place)).help(help));
        }
    }
    notes.extend(
        list.mark
            .and_then(|mark| stand_in(&mark.to_string(), piece)),
    );
    Ok(())
}

/// A note that `mark` is taken for `piece`, unless it is that piece's letter, glyph or name.
fn stand_in(mark: &str, piece: &Piece) -> Option<Note> {
    let is_own = piece_of(mark).is_some_and(|(letter, _)| letter == piece.letter().unwrap_or('U'))
        || mark.parse().as_ref() == Ok(piece)
        || TRUTHS.contains(&&*mark.to_lowercase());
    let name = piece.to_string();
    let has_vowel = name.starts_with(['a', 'e']);
    let article = if has_vowel { "an" } else { "a" };
    let words = format!(
        "`{mark}` is taken for {article} {name}: any one mark is read as a piece, and `.` as an empty square"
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
    let legend_of = |marks| legend(meanings(marks)) + "and `.` for an empty square";
    reading.legend = legend_of(PAWN_MARKS[0]);
    let grid = reading.grid(notes)?;
    check_ranks(&reading, &grid, HOW_PAWNS_MOVE)?;
    let first_mark = grid.layers().first().and_then(letter_of);
    let is_used = |marks: &[&str; 2]| first_mark.is_some_and(|mark| marks.concat().contains(mark));
    let marks = PAWN_MARKS
        .into_iter()
        .find(is_used)
        .unwrap_or(PAWN_MARKS[0]);
    reading.legend = legend_of(marks);
    let size = (grid.rows(), grid.columns());
    let [white, black] = sort(&reading, size, grid.into_layers(), meanings(marks))?;
    Ok(PawnBoard::from_colors(white, black).expect("a square of a grid has one mark"))
}

/// Reads pieces of any kinds and both colours.
pub(crate) fn read_army(mut reading: Reading<'_>, notes: &mut Vec<Note>) -> Result<MixedBoard> {
    reading.legend = format!("{LETTERS}, and `.` for an empty square");
    let grid = reading.grid(notes)?;
    let is_pawn = |layer: &Layer| matches!(piece_of(layer.mark()), Some(('P', _)));
    if grid.layers().iter().any(is_pawn) {
        check_ranks(&reading, &grid, HOW_PAWNS_MOVE)?;
    }
    let remedy = "write pawns as `P` and `p`, or wazirs as `wW` and `bW` in separated cells";
    check_wazirs(&reading, &grid).map_err(|error| error.help(remedy))?;
    let size = (grid.rows(), grid.columns());
    muster(size, grid.into_layers(), notes, |layer| {
        Err(meaningless(&reading, layer))
    })
}

/// Reads an army and its board's holes, to be drawn. Any other mark stands for the `other` piece.
pub(crate) fn read_position(
    mut reading: Reading<'_>,
    other: Option<&Piece>,
    notes: &mut Vec<Note>,
) -> Result<(MixedBoard, guarini_search::Board)> {
    let grid = holes::read(&mut reading, &format!("{LETTERS}, "), notes)?;
    let (rows, columns) = (grid.rows(), grid.columns());
    Picture::new(rows, columns).map_err(Error::limit)?;
    check_ranks(&reading, &grid, WHERE_A1_IS)?;
    let mut is_other_used = false;
    if let Err(error) = check_wazirs(&reading, &grid) {
        if other.and_then(Piece::letter) != Some('W') {
            let wazir = Setting::with_value("piece", "wazir");
            return Err(error.help(phrase!["write pawns as `P` and `p`, or add ", wazir]));
        }
        is_other_used = true;
    }
    let (holes, layers) = holes::split(&reading, grid)?;
    let mut stand_ins = Vec::new();
    let army = muster((rows, columns), layers, notes, |layer| {
        let Some(piece) = other else {
            let (legend, piece) = (reading.legend.clone(), Setting::new("piece"));
            let remedy = phrase!["write ", legend, "; or name its piece with ", piece];
            return Err(meaningless(&reading, layer).help(remedy));
        };
        is_other_used = true;
        stand_ins.extend(stand_in(layer.mark(), piece));
        Ok(piece.clone())
    })?;
    notes.append(&mut stand_ins);
    if let Some(piece) = other.filter(|_| !is_other_used) {
        let cause = format!(" is not used: no mark is left for the {piece}; write it as `U`");
        notes.push(Note::Warning(phrase![Setting::new("piece"), cause]));
    }
    let board = guarini_search::Board::new(rows as u64, columns as u64);
    Ok((army, board.with_holes(holes.pieces().map(Square::from))?))
}

/// The army of these marks. `unlettered` gives the piece of a mark that is no piece's letter.
fn muster(
    (rows, columns): (usize, usize),
    layers: Vec<Layer>,
    notes: &mut Vec<Note>,
    mut unlettered: impl FnMut(&Layer) -> Result<Piece>,
) -> Result<MixedBoard> {
    let mut army = MixedBoard::new(rows, columns).map_err(Error::limit)?;
    for layer in layers {
        let (letter, color) = piece_of(layer.mark()).unwrap_or(('U', Color::White));
        let kind = match (letter, Piece::from_letter(letter)) {
            ('P', _) => Kind::Pawn,
            (_, None) => Kind::Piece(unlettered(&layer)?),
            (_, Some(piece)) => {
                if !ORTHODOX.contains(letter) {
                    let (mark, side) = (layer.mark(), color_name(color));
                    let words = format!("`{mark}` is taken for a {side} {piece}");
                    notes.push(Note::Remark(words.into()));
                }
                Kind::Piece(piece)
            }
        };
        army.add(kind, color, layer.into_squares());
    }
    Ok(army)
}

/// `w` is a black wazir or a white pawn, and so is `W` where no other letter tells.
fn check_wazirs(reading: &Reading<'_>, grid: &Grid) -> Result<()> {
    let is_telling = |layer: &Layer| !"WBb#xX*".contains(layer.mark());
    let is_told = grid.layers().iter().any(is_telling);
    let is_doubtful = |layer: &&Layer| layer.mark() == "w" || layer.mark() == "W" && !is_told;
    let Some(layer) = grid.layers().iter().find(is_doubtful) else {
        return Ok(());
    };
    let cause = format!("`{}` is either a wazir or a white pawn", layer.mark());
    Err(reading.error(&cause, Some(layer.first_place())))
}

/// The capital and the colour of a mark such as `N`, `n`, `♞` or `bN`.
fn piece_of(mark: &str) -> Option<(char, Color)> {
    let color = |is_white| if is_white { Color::White } else { Color::Black };
    let (letter, is_white) = match mark.chars().collect::<Vec<_>>()[..] {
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

const HOW_PAWNS_MOVE: &str = "White's pawns move either up or down the page";
const WHERE_A1_IS: &str = "a1 is either the top or the bottom left square";

/// Refuses labels that count from the top, for the `doubt` that they leave.
fn check_ranks(reading: &Reading<'_>, grid: &Grid, doubt: &str) -> Result<()> {
    let Some(place) = grid.downward_ranks() else {
        return Ok(());
    };
    let error = reading.error(&format!("the ranks run downwards, so {doubt}"), Some(place));
    Err(error.help(phrase![
        "draw rank 1 at the bottom; or, if the bottom row is White's whatever its label, add ",
        Setting::new("skip_extras")
    ]))
}

fn meaningless(reading: &Reading<'_>, layer: &Layer) -> Error {
    let cause = format!("`{}` means nothing on this board", layer.mark());
    let error = reading.error(&cause, Some(layer.first_place()));
    error.help(format!("write {}", reading.legend))
}

/// Sorts the squares of a grid by their meaning.
fn sort(
    reading: &Reading<'_>,
    (rows, columns): (usize, usize),
    layers: Vec<Layer>,
    meanings: [Meaning; 2],
) -> Result<[Board; 2]> {
    let mut boards = [None, None];
    for layer in layers {
        let is_meant =
            |meaning: &Meaning| letter_of(&layer).is_some_and(|mark| meaning.marks.contains(mark));
        let Some(index) = meanings.iter().position(is_meant) else {
            return Err(meaningless(reading, &layer));
        };
        match &mut boards[index] {
            Some(board) => add_squares(board, layer.squares()),
            vacant => *vacant = Some(layer.into_squares()),
        }
    }
    let blank = || Board::with_size(rows, columns).map_err(Error::limit);
    let [first, second] = boards.map(|board| board.map_or_else(blank, Ok));
    Ok([first?, second?])
}

fn legend(meanings: [Meaning; 2]) -> String {
    let entry = |Meaning { marks, name }| holes::legend_entry(marks, name);
    meanings.map(entry).concat()
}
