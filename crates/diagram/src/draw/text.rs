//! A picture as text: three characters to a square, or as many as a route's numbers need.

use std::fmt;

use guarini_search::Tiling;
use unicode_width::UnicodeWidthStr;

use super::picture::{Cell, Mark, Picture, key_line};
use crate::notation::file_name;

/// The spaces between two boards.
pub(super) const GAP: usize = 3;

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
#[derive(Default)]
pub(super) struct Line {
    pub(super) text: String,
    pub(super) width: usize,
}

impl Line {
    fn plain(text: String) -> Self {
        let width = text.width();
        Self { text, width }
    }

    /// Adds `more`, from this `column` on if the line has not passed it.
    fn add_at(&mut self, column: usize, more: &Self) {
        let gap = column.saturating_sub(self.width);
        self.text += &(" ".repeat(gap) + &more.text);
        self.width += gap + more.width;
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
        let writer = Writer::new(&picture, style);
        lines = match picture.tiling {
            Tiling::Squares => writer.layer(0),
            Tiling::Hexagons => writer.hexagons(),
            Tiling::Cubes => writer.layers(),
        };
    }
    if !picture.caption.is_empty() {
        lines.push(Line::plain(picture.caption));
    }
    lines
}

/// Blocks of lines in bands of so many `across`, with an empty line between two bands.
pub(super) fn in_bands(blocks: &[Vec<Line>], across: usize) -> Vec<Line> {
    let (mut lines, pitch) = (Vec::new(), pitch(blocks));
    for (index, band) in blocks.chunks(across).enumerate() {
        lines.extend((index > 0).then(Line::default));
        let height = band.iter().map(Vec::len).max().unwrap_or(0);
        let top = lines.len();
        lines.resize_with(top + height, Line::default);
        for (place, block) in band.iter().enumerate() {
            let pairs = lines[top..].iter_mut().zip(block);
            for (whole, line) in pairs.filter(|(_, line)| line.width > 0) {
                whole.add_at(place * pitch, line);
            }
        }
    }
    lines
}

/// The columns from one block to the next.
pub(super) fn pitch(blocks: &[Vec<Line>]) -> usize {
    let widths = blocks.iter().flatten().map(|line| line.width);
    widths.max().unwrap_or(0) + GAP
}

/// Writes the cells of one picture.
struct Writer<'a> {
    picture: &'a Picture,
    style: TextStyle,
    numbers: Vec<Option<usize>>,
    symbol_width: usize,
}

impl<'a> Writer<'a> {
    fn new(picture: &'a Picture, style: TextStyle) -> Self {
        let (numbers, last_file) = (picture.numbers(), file_name(picture.columns - 1));
        let last_number = numbers.iter().flatten().max();
        let symbol_width =
            last_number.map_or(1, |last| last.to_string().len().max(last_file.len()));
        Self {
            picture,
            style,
            numbers,
            symbol_width,
        }
    }

    /// If a cell `ends_line` its padding is dropped, so that no line ends in a space.
    fn cell(&self, (row, column): (usize, usize), ends_line: bool) -> Line {
        let cell = self.picture.cell((row, column));
        let number = self.numbers[row * self.picture.columns + column];
        let mut text = square(cell, number, self.symbol_width);
        let is_cut = ends_line && text.ends_with(' ');
        text.truncate(text.len() - usize::from(is_cut));
        let mut line = Line::plain(text);
        if self.style.colors && !cell.hole {
            let paint = paint(cell, number.is_some(), self.picture.shade((row, column)));
            // Erasing one character paints the dropped padding without writing a space.
            let padding = if is_cut { "\x1b[X" } else { "" };
            line.text = format!("\x1b[{paint}m{}{padding}\x1b[0m", line.text);
        }
        line
    }

    fn label(&self, label: &str) -> String {
        format!("{label:>0$}", self.symbol_width + 1)
    }

    /// The ranks between any joined edges, and then the files.
    fn layer(&self, layer: usize) -> Vec<Line> {
        let (picture, ranks) = (self.picture, self.picture.ranks());
        let margin = ranks.to_string().len();
        let [left, right] = match (picture.joins_left_to_right, picture.is_twisted) {
            (false, _) => ["", ""],
            (true, false) => ["~", "~"],
            (true, true) => ["^", "v"],
        };
        let mut lines = Vec::new();
        for row in 0..ranks {
            let mut line = Line::plain(format!("{:>margin$} {left}", ranks - row));
            for column in 0..picture.columns {
                let ends_line = column + 1 == picture.columns && right.is_empty();
                line.add_at(0, &self.cell((layer * ranks + row, column), ends_line));
            }
            line.add_at(0, &Line::plain(right.to_owned()));
            lines.push(line);
        }
        let indent = " ".repeat(margin + 1 + left.len());
        if picture.joins_top_to_bottom {
            let edge = indent.clone() + &"~".repeat(picture.columns * (self.symbol_width + 2));
            lines.insert(0, Line::plain(edge.clone()));
            lines.push(Line::plain(edge));
        }
        let name = |column| self.label(&file_name(column)) + " ";
        let files: String = (0..picture.columns).map(name).collect();
        lines.push(Line::plain(indent + files.trim_end()));
        lines
    }

    fn layers(&self) -> Vec<Line> {
        let named = |layer| {
            let mut lines = self.layer(layer);
            lines.push(Line::plain(format!("layer {}", layer + 1)));
            lines
        };
        let blocks: Vec<_> = (0..self.picture.layers).map(named).collect();
        in_bands(&blocks, self.picture.layers_across())
    }

    fn hexagons(&self) -> Vec<Line> {
        let (picture, half) = (self.picture, (self.symbol_width + 2).div_ceil(2));
        let mut items = Vec::new();
        for (place, label) in picture.hexagon_labels() {
            // A bare rank would pass for a number of the route.
            let is_rank = label.starts_with(|first: char| first.is_ascii_digit());
            let label = if is_rank {
                format!("- {label}")
            } else {
                self.label(&label)
            };
            items.push((place, Line::plain(label)));
        }
        for row in 0..picture.rows {
            let places = picture.span(row).map(|column| (row, column));
            items.extend(places.map(|place| (place, self.cell(place, false))));
        }
        // A label takes the place of a hole.
        items.sort_by_key(|&(place, _)| place);
        items.dedup_by_key(|&mut (place, _)| place);
        let write = |row: &[((usize, usize), Line)]| {
            let mut line = Line::default();
            for (place, item) in row {
                line.add_at(picture.slant(*place) * half, item);
            }
            line
        };
        items.chunk_by(|a, b| a.0.0 == b.0.0).map(write).collect()
    }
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
fn paint(cell: Cell, is_numbered: bool, shade: usize) -> String {
    let shades = match cell.mark {
        None => [223, 187, 180],
        Some(Mark::Dot) => [151, 114, 108],
        Some(Mark::Highlight) => [228, 221, 185],
        Some(Mark::Alert) => [210, 174, 167],
    };
    let ink = if cell.figure.is_some() || cell.mark.is_some() {
        "1;38;5;16"
    } else if is_numbered {
        "38;5;16"
    } else {
        "38;5;137"
    };
    format!("{ink};48;5;{}", shades[shade])
}
