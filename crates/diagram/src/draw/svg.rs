//! A picture as SVG.

use super::canvas::{Canvas, LIGHT, MARGIN, SQUARE, centre, corner, extent};
use super::picture::{Mark, Picture, key_line};
use crate::notation::file_name;

const DARK: &str = "#c09a6f";
const FRAME: &str = "#5b4632";
const GREEN: &str = "#1d7a46";

impl Picture {
    /// The board as an SVG document, which carries the plain text as its `<desc>`.
    pub fn to_svg(&self) -> String {
        let mut canvas = Canvas::default();
        canvas.picture(self);
        let extent = canvas.footer(extent(self), key_line([self]));
        canvas.finish(extent, &self.caption, &self.to_string())
    }
}

impl Canvas {
    pub(super) fn picture(&mut self, picture: &Picture) {
        self.board(picture);
        self.route(picture);
        for square in picture.squares() {
            if let Some(figure) = picture.cell(square).figure {
                self.figure(figure, corner(picture, square));
            }
        }
        self.arrows(picture);
        self.caption(picture, &picture.caption);
    }

    /// Everything that lies under the pieces.
    pub(super) fn board(&mut self, picture: &Picture) {
        if !picture.contains((0, 0)) {
            return;
        }
        let present = || {
            picture
                .squares()
                .filter(|&square| !picture.cell(square).hole)
        };
        let outline = |square| {
            let (x, y) = corner(picture, square);
            format!("M{x} {y}h{SQUARE}v{SQUARE}h-{SQUARE}z")
        };
        // The frame is the stroke of every square, which the squares then cover but for the rim.
        let all: String = present().map(outline).collect();
        let dark: String = present()
            .filter(|&square| picture.is_dark(square))
            .map(outline)
            .collect();
        self.push(&format!(
            r#"<path d="{all}" stroke="{FRAME}" stroke-width="8"/>"#
        ));
        self.push(&format!(r#"<path d="{all}" fill="{LIGHT}"/>"#));
        self.push(&format!(r#"<path d="{dark}" fill="{DARK}"/>"#));
        self.edges(picture);
        self.labels(picture);
        for square in picture.squares() {
            self.mark(picture, square);
        }
    }

    fn labels(&mut self, picture: &Picture) {
        let (left, _) = corner(picture, (0, 0));
        let baseline = MARGIN + picture.rows * SQUARE + 38;
        self.push(&format!(
            r#"<g fill="{FRAME}" font-size="26" text-anchor="middle">"#
        ));
        for row in 0..picture.rows {
            let (x, y) = (left - MARGIN / 2 - 2, corner(picture, (row, 0)).1 + 59);
            self.push(&format!(
                r#"<text x="{x}" y="{y}">{}</text>"#,
                picture.rows - row
            ));
        }
        for column in 0..picture.columns {
            let x = corner(picture, (0, column)).0 + SQUARE / 2;
            self.push(&format!(
                r#"<text x="{x}" y="{baseline}">{}</text>"#,
                file_name(column)
            ));
        }
        self.push("</g>");
    }

    fn mark(&mut self, picture: &Picture, square: (usize, usize)) {
        let cell = picture.cell(square);
        let Some(mark) = cell.mark else { return };
        let (x, y) = corner(picture, square);
        let (cx, cy) = centre(picture, square);
        let circle = |style: String| format!(r#"<circle cx="{cx}" cy="{cy}" {style}/>"#);
        let tint = |color: &str| {
            format!(
                r#"<rect x="{x}" y="{y}" width="{SQUARE}" height="{SQUARE}" fill="{color}" opacity=".6"/>"#
            )
        };
        self.push(&match mark {
            Mark::Dot if cell.figure.is_none() => circle(format!(r#"r="16" fill="{GREEN}""#)),
            Mark::Dot => circle(format!(
                r#"r="45" fill="none" stroke="{GREEN}" stroke-width="7""#
            )),
            Mark::Highlight => tint("#f2dc3c"),
            Mark::Alert => tint("#e0382c"),
        });
    }
}
