//! A picture as SVG.

use guarini_search::Tiling;

use super::canvas::{Canvas, HALF_HEXAGON, LIGHT, MARGIN, SQUARE, centre, corner, extent};
use super::picture::{Mark, Picture, key_line};
use crate::notation::file_name;

const DARK: &str = "#c09a6f";
const MIDDLE: &str = "#dbc09b";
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
    pub(super) fn picture_at(&mut self, picture: &Picture, (x, y): (usize, usize)) {
        self.push(&format!(r#"<g transform="translate({x} {y})">"#));
        self.picture(picture);
        self.push("</g>");
    }

    fn picture(&mut self, picture: &Picture) {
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
        let outline = |square| outline(picture, square);
        // The frame is the stroke of every square, which the squares then cover but for the rim.
        let all: String = picture.present().map(outline).collect();
        self.push(&format!(
            r#"<path d="{all}" stroke="{FRAME}" stroke-width="8"/>"#
        ));
        self.push(&format!(r#"<path d="{all}" fill="{LIGHT}"/>"#));
        for (shade, fill) in [(1, MIDDLE), (2, DARK)] {
            let shaded = picture
                .present()
                .filter(|&square| picture.shade(square) == shade);
            let shaded: String = shaded.map(outline).collect();
            if !shaded.is_empty() {
                self.push(&format!(r#"<path d="{shaded}" fill="{fill}"/>"#));
            }
        }
        self.edges(picture);
        self.labels(picture);
        for square in picture.squares() {
            self.mark(picture, square);
        }
    }

    fn labels(&mut self, picture: &Picture) {
        self.push(&format!(
            r#"<g fill="{FRAME}" font-size="26" text-anchor="middle">"#
        ));
        if picture.tiling == Tiling::Hexagons {
            for (place, label) in picture.hexagon_labels() {
                // Each comes nearer to its line's last cell than a whole cell would.
                let (x, y) = centre(picture, place);
                if label.starts_with(char::is_alphabetic) {
                    self.label((x + 8, y - 6), &label);
                } else {
                    self.label((x - 24, y + 9), &label);
                }
            }
        } else {
            (0..picture.layers).for_each(|layer| self.layer_labels(picture, layer));
        }
        self.push("</g>");
    }

    fn layer_labels(&mut self, picture: &Picture, layer: usize) {
        let ranks = picture.ranks();
        let (left, top) = corner(picture, (layer * ranks, 0));
        let baseline = top + ranks * SQUARE + 38;
        for row in 0..ranks {
            let place = (left - MARGIN / 2 - 2, top + row * SQUARE + 59);
            self.label(place, &(ranks - row).to_string());
        }
        for column in 0..picture.columns {
            self.label(
                (left + column * SQUARE + SQUARE / 2, baseline),
                &file_name(column),
            );
        }
        if picture.tiling == Tiling::Cubes {
            let middle = left + picture.columns * SQUARE / 2;
            self.label((middle, baseline + 40), &format!("layer {}", layer + 1));
        }
    }

    fn label(&mut self, (x, y): (usize, usize), label: &str) {
        self.push(&format!(r#"<text x="{x}" y="{y}">{label}</text>"#));
    }

    fn mark(&mut self, picture: &Picture, square: (usize, usize)) {
        let cell = picture.cell(square);
        let Some(mark) = cell.mark else { return };
        let (cx, cy) = centre(picture, square);
        let circle = |style: String| format!(r#"<circle cx="{cx}" cy="{cy}" {style}/>"#);
        let cell_outline = outline(picture, square);
        let tint = |color| format!(r#"<path d="{cell_outline}" fill="{color}" opacity=".6"/>"#);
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

/// The edge of a cell, as a path.
fn outline(picture: &Picture, square: (usize, usize)) -> String {
    if picture.tiling == Tiling::Hexagons {
        let ((x, y), half) = (centre(picture, square), HALF_HEXAGON);
        return format!("M{x} {}l{half} 32v64l-{half} 32l-{half} -32v-64z", y - 64);
    }
    let (x, y) = corner(picture, square);
    format!("M{x} {y}h{SQUARE}v{SQUARE}h-{SQUARE}z")
}
