//! The board on the screen. Without colour, letters and brackets say what the colours would.

use anstyle::Ansi256Color;
use guarini_rules::{Color, Move, Piece, Position, Square};

use super::figure;
use super::layout::{self, Layout, MARGIN};

pub(super) struct Board<'a> {
    pub(super) position: &'a Position,
    pub(super) last_move: Option<Move>,
    pub(super) selected: Option<Square>,
    pub(super) targets: Vec<Square>,
    pub(super) is_flipped: bool,
    pub(super) has_color: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Highlight {
    None,
    LastMove,
    Check,
    Target,
    Selected,
}

impl Board<'_> {
    /// The ranks, then the files' letters. All lines are equally wide.
    pub(super) fn lines(&self, layout: &Layout) -> Vec<String> {
        let (width, height) = (layout.square_width, layout.square_height);
        let rank = |down| {
            (0..8)
                .flat_map(|across| layout::square(across, down, self.is_flipped))
                .collect::<Vec<_>>()
        };
        let mut lines = Vec::new();
        for row in 0..8 * height {
            let squares = rank(row / height);
            let is_middle = row % height == height / 2;
            let number = if is_middle {
                (squares[0].rank() + 1).to_string()
            } else {
                String::new()
            };
            let cells = squares
                .iter()
                .map(|&square| self.cell(square, row % height, layout));
            lines.push(format!("{number:^MARGIN$}{}", cells.collect::<String>()));
        }
        let files = rank(0)
            .into_iter()
            .map(|square| format!("{:^width$}", char::from(b'a' + square.file())));
        lines.push(" ".repeat(MARGIN) + &files.collect::<String>());
        lines
    }

    fn cell(&self, square: Square, row: usize, layout: &Layout) -> String {
        let (width, is_middle) = (layout.square_width, row == layout.square_height / 2);
        let (piece, highlight) = (self.position.piece_at(square), self.highlight(square));
        if !self.has_color {
            let text = if is_middle {
                plain(piece, highlight)
            } else {
                String::new()
            };
            return format!("{text:^width$}");
        }
        let (text, ink) = match piece {
            Some(piece) => (
                figure::row(piece.role, row, layout),
                if piece.color == Color::White { 231 } else { 16 },
            ),
            None if is_middle && highlight == Highlight::Target => (format!("{:^width$}", "•"), 22),
            None => (" ".repeat(width), 16),
        };
        let is_light = (square.file() + square.rank()) % 2 == 1;
        let paper = Ansi256Color(paper(highlight)[usize::from(is_light)]);
        let style = Ansi256Color(ink).on(paper);
        format!("{style}{text}{style:#}")
    }

    fn highlight(&self, square: Square) -> Highlight {
        if self.selected == Some(square) {
            Highlight::Selected
        } else if self.targets.contains(&square) {
            Highlight::Target
        } else if square == self.position.king(self.position.turn()) && self.position.is_check() {
            Highlight::Check
        } else if self
            .last_move
            .is_some_and(|last| square == last.from() || square == last.to())
        {
            Highlight::LastMove
        } else {
            Highlight::None
        }
    }
}

/// The colours of a dark and a light square, all of middle tone so that both sides' pieces show.
fn paper(highlight: Highlight) -> [u8; 2] {
    match highlight {
        Highlight::None => [137, 180],
        Highlight::LastMove => [100, 142],
        Highlight::Check => [160, 160],
        Highlight::Target => [71, 108],
        Highlight::Selected => [68, 68],
    }
}

fn plain(piece: Option<Piece>, highlight: Highlight) -> String {
    let letter = piece.map_or('.', Piece::letter);
    match highlight {
        Highlight::None => letter.to_string(),
        Highlight::LastMove => format!("[{letter}]"),
        Highlight::Check => format!("!{letter}!"),
        Highlight::Target => format!("({letter})"),
        Highlight::Selected => format!("<{letter}>"),
    }
}
