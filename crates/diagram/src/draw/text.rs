//! A picture as text: three characters to a square, or as many as a route's numbers need.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::picture::{Cell, Mark, Picture, key_line};
use crate::notation::file_name;

/// How text pictures look. The default is plain ASCII.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TextStyle {
    colors: bool,
}

impl TextStyle {
    /// Paints the squares with ANSI escapes. Stripping them leaves the plain text.
    #[must_use]
    pub const fn colors(self, colors: bool) -> Self {
        Self { colors }
    }
}

impl Picture {
    /// The board as lines of text, with ranks and files.
    pub fn to_text(&self, style: TextStyle) -> String {
        let lines = lines(self, style).into_iter().map(|line| line.text);
        let lines = lines.chain(key_line([self]));
        lines.map(|line| line + "\n").collect()
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text(TextStyle::default()))
    }
}

/// A line of text, and how many columns it takes.
pub(super) struct Line {
    pub(super) text: String,
    pub(super) width: usize,
}

impl Line {
    fn plain(text: String) -> Self {
        let width = text.width();
        Self { text, width }
    }
}

pub(super) fn lines(picture: &Picture, style: TextStyle) -> Vec<Line> {
    let mut picture = picture.clone();
    for path in std::mem::take(&mut picture.paths) {
        for square in path.into_iter().skip(1) {
            picture.cell_mut(square).mark.get_or_insert(Mark::Dot);
        }
    }
    let mut lines = Vec::new();
    if picture.contains((0, 0)) {
        lines = board(&picture, style);
    }
    if !picture.caption.is_empty() {
        lines.push(Line::plain(picture.caption));
    }
    lines
}

/// The ranks between any joined edges, and then the files.
fn board(picture: &Picture, style: TextStyle) -> Vec<Line> {
    let numbers = picture.numbers();
    let last_file = file_name(picture.columns - 1);
    let last_number = numbers.iter().flatten().max();
    let symbol_width = last_number.map_or(1, |last| last.to_string().len().max(last_file.len()));
    let margin = picture.rows.to_string().len();
    let side = if picture.joins_left_to_right { "~" } else { "" };

    let mut lines = Vec::new();
    for (row, numbers) in numbers.chunks(picture.columns).enumerate() {
        let mut line = Line::plain(format!("{:>margin$} {side}", picture.rows - row));
        for (column, &number) in numbers.iter().enumerate() {
            let cell = picture.cell((row, column));
            let mut text = square(cell, number, symbol_width);
            // The last square's padding is dropped, so that no line ends in a space.
            let is_cut = column + 1 == picture.columns && side.is_empty() && text.ends_with(' ');
            text.truncate(text.len() - usize::from(is_cut));
            line.width += text.len();
            if style.colors && !cell.hole {
                let paint = paint(cell, number.is_some(), picture.is_dark((row, column)));
                // Erasing one character paints the dropped padding without writing a space.
                let padding = if is_cut { "\x1b[X" } else { "" };
                text = format!("\x1b[{paint}m{text}{padding}\x1b[0m");
            }
            line.text += &text;
        }
        line.text += side;
        line.width += side.len();
        lines.push(line);
    }
    let indent = " ".repeat(margin + 1 + side.len());
    if picture.joins_top_to_bottom {
        let edge = indent.clone() + &"~".repeat(picture.columns * (symbol_width + 2));
        lines.insert(0, Line::plain(edge.clone()));
        lines.push(Line::plain(edge));
    }
    let name = |column| format!("{:>1$} ", file_name(column), symbol_width + 1);
    let files: String = (0..picture.columns).map(name).collect();
    lines.push(Line::plain(indent + files.trim_end()));
    lines
}

fn square(cell: Cell, number: Option<usize>, width: usize) -> String {
    let symbol = match (number, cell.figure) {
        (Some(number), _) => number.to_string(),
        (None, Some(figure)) => figure.letter.to_string(),
        _ if cell.hole => "#".to_owned(),
        _ => ".".to_owned(),
    };
    match cell.mark {
        None => format!(" {symbol:>width$} "),
        Some(Mark::Dot) if symbol == "." => format!(" {:>width$} ", '*'),
        Some(Mark::Dot) => format!("({symbol:>width$})"),
        Some(Mark::Highlight) => format!("[{symbol:>width$}]"),
        Some(Mark::Alert) => format!("!{symbol:>width$}!"),
    }
}

/// The parameters of the escape that paints a square, from the 256-colour palette.
fn paint(cell: Cell, is_numbered: bool, dark: bool) -> String {
    let (on_light, on_dark) = match cell.mark {
        None => (223, 180),
        Some(Mark::Dot) => (151, 108),
        Some(Mark::Highlight) => (228, 185),
        Some(Mark::Alert) => (210, 167),
    };
    let ink = if cell.figure.is_some() || cell.mark.is_some() {
        "1;38;5;16"
    } else if is_numbered {
        "38;5;16"
    } else {
        "38;5;137"
    };
    format!("{ink};48;5;{}", if dark { on_dark } else { on_light })
}
