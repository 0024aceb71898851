//! A long path whose squares are numbered, such as a tour.

use super::svg::{BLUE, Canvas, LIGHT, SQUARE, corner};
use super::text::{Line, paint};
use super::{Mark, Picture, TextStyle};
use crate::notation::file_name;

/// The most squares whose numbers an SVG shows. Past that, they would only hide the path.
const MOST_NUMBERS: usize = 999;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Route {
    pub(super) squares: Vec<(usize, usize)>,
    first: usize,
}

impl Picture {
    /// Draws a line through `squares`, and numbers them from `first`. A square that comes again
    /// keeps its number. In text, the numbers take the place of any figures.
    ///
    /// ```
    /// # use guarini_diagram::Picture;
    /// let mut picture = Picture::new(2, 3)?;
    /// picture.hole((0, 2)).route([(1, 0), (0, 0), (0, 1), (1, 1), (1, 0)], 1);
    /// assert_eq!(picture.to_string(), "\
    /// 2  2  3  #
    /// 1  1  4  .
    ///    a  b  c
    /// ");
    /// # Ok::<(), guarini_diagram::DrawError>(())
    /// ```
    #[doc(hidden)]
    pub fn route(
        &mut self,
        squares: impl IntoIterator<Item = (usize, usize)>,
        first: usize,
    ) -> &mut Self {
        let squares = squares
            .into_iter()
            .inspect(|&square| self.check(square))
            .collect();
        self.route = Route { squares, first };
        self
    }

    /// Each square's number on the route, in reading order.
    fn numbers(&self) -> Vec<Option<usize>> {
        let mut numbers = vec![None; self.rows * self.columns];
        for (&(row, column), number) in self.route.squares.iter().zip(self.route.first..) {
            numbers[row * self.columns + column].get_or_insert(number);
        }
        numbers
    }
}

/// The ranks and files of a picture that has a route, with squares as wide as its numbers need.
pub(super) fn lines(picture: &Picture, style: TextStyle) -> Vec<Line> {
    let numbers = picture.numbers();
    let last = numbers.iter().flatten().max().unwrap_or(&0).to_string();
    let width = last.len().max(file_name(picture.columns - 1).len());
    let margin = picture.rows.to_string().len();
    let rank = |row: usize| {
        let mut text = format!("{:>margin$} ", picture.rows - row);
        for column in 0..picture.columns {
            let cell = picture.cell((row, column));
            let number = numbers[row * picture.columns + column];
            let blank = if cell.hole { "#" } else { "." };
            let symbol = number.map_or(blank.to_owned(), |number| number.to_string());
            let edge = if cell.mark == Some(Mark::Alert) {
                '!'
            } else {
                ' '
            };
            let square = format!("{edge}{symbol:>width$}{edge}");
            text += &match style.colors && !cell.hole {
                true => format!(
                    "\x1b[{};38;5;16m{square}\x1b[0m",
                    paint(cell, picture.is_dark((row, column)))
                ),
                false => square,
            };
        }
        let padding = text.len() - text.trim_end().len();
        text.truncate(text.len() - padding);
        Line {
            text,
            width: margin + 1 + picture.columns * (width + 2) - padding,
        }
    };
    let files = (0..picture.columns).map(|column| format!(" {:>width$} ", file_name(column)));
    let files = format!("{:margin$} {}", "", files.collect::<String>().trim_end());
    (0..picture.rows)
        .map(rank)
        .chain([Line::plain(&files)])
        .collect()
}

impl Canvas {
    pub(super) fn route(&mut self, picture: &Picture) {
        let Route { squares, first } = &picture.route;
        if squares.is_empty() {
            return;
        }
        let centre = |square| {
            let (x, y) = corner(picture, square);
            (x + SQUARE / 2, y + SQUARE / 2)
        };
        let points = squares.iter().map(|&square| centre(square));
        let points: Vec<String> = points.map(|(x, y)| format!("{x},{y}")).collect();
        self.push(&format!(
            r#"<polyline points="{}" fill="none" stroke="{BLUE}" stroke-width="7" stroke-linejoin="round"/>"#,
            points.join(" ")
        ));
        self.push(r#"<g font-size="24" text-anchor="middle">"#);
        for (square, number) in picture.squares().zip(picture.numbers()) {
            let is_shown = |number: &usize| number == first || squares.len() <= MOST_NUMBERS;
            let Some(number) = number.filter(is_shown) else {
                continue;
            };
            let (x, y) = centre(square);
            let (fill, ink) = if number == *first {
                (BLUE, LIGHT)
            } else {
                ("#fff", BLUE)
            };
            self.push(&format!(
                r#"<circle cx="{x}" cy="{y}" r="25" fill="{fill}" stroke="{BLUE}" stroke-width="3"/><text x="{x}" y="{}" fill="{ink}">{number}</text>"#,
                y + 8
            ));
        }
        self.push("</g>");
    }
}
