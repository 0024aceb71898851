//! An SVG document, 100 units to a square, and where a picture's squares lie on it.

use guarini_search::Tiling;
use unicode_width::UnicodeWidthStr;

use super::figure::Figure;
use super::picture::Picture;
use super::shapes;

pub(super) const SQUARE: usize = 100;
/// Half the width of a hexagon, and the way down from one row of them to the next.
pub(super) const HALF_HEXAGON: usize = 56;
const HEXAGON_ROW: usize = 96;
/// The space between two layers of a box, across and down.
const LAYER_GAPS: Extent = (90, 130);
/// The space round a board, which holds the ranks and files.
pub(super) const MARGIN: usize = 56;
const CAPTION_HEIGHT: usize = 50;
/// A generous width for one column of a caption, since the viewer chooses the font.
const CAPTION_ADVANCE: usize = 18;
const PIXELS_PER_UNIT: f64 = 0.5;

pub(super) const LIGHT: &str = "#f1e3c6";
pub(super) const BLUE: &str = "#1f5fa8";

/// A width and a height.
pub(super) type Extent = (usize, usize);

/// The room that a picture takes, with its labels and caption.
pub(super) fn extent(picture: &Picture) -> Extent {
    let caption_width = picture.caption.width() * CAPTION_ADVANCE;
    let caption_height = if picture.caption.is_empty() {
        0
    } else {
        CAPTION_HEIGHT
    };
    let (width, height) = cells_extent(picture);
    let width = (width + 2 * MARGIN).max(caption_width + MARGIN);
    (width, height + 2 * MARGIN + caption_height)
}

fn cells_extent(picture: &Picture) -> Extent {
    if picture.tiling == Tiling::Hexagons {
        // The outermost labels stand in the margins.
        let width = picture.slants.len() * HALF_HEXAGON;
        return (width, picture.rows * HEXAGON_ROW + HEXAGON_ROW / 2);
    }
    let (across, (wide, tall)) = (picture.layers_across(), layer_pitch(picture));
    let bands = picture.layers.div_ceil(across).max(1);
    let name = if picture.tiling == Tiling::Cubes {
        40
    } else {
        0
    };
    (
        across * wide - LAYER_GAPS.0,
        bands * tall - LAYER_GAPS.1 + name,
    )
}

/// The way from one layer to the next, across and down.
fn layer_pitch(picture: &Picture) -> Extent {
    (
        picture.columns * SQUARE + LAYER_GAPS.0,
        picture.ranks() * SQUARE + LAYER_GAPS.1,
    )
}

/// The top left corner of a square, or of a figure on a hexagon, within the picture's [`extent`].
pub(super) fn corner(picture: &Picture, (row, column): (usize, usize)) -> (usize, usize) {
    let left = (extent(picture).0 - cells_extent(picture).0) / 2;
    if picture.tiling == Tiling::Hexagons {
        let across = picture.slant((row, column)) * HALF_HEXAGON;
        return (left + across - SQUARE / 2, MARGIN + row * HEXAGON_ROW);
    }
    let (layer, row) = (row / picture.ranks(), row % picture.ranks());
    let (across, (wide, tall)) = (picture.layers_across(), layer_pitch(picture));
    (
        left + layer % across * wide + column * SQUARE,
        MARGIN + layer / across * tall + row * SQUARE,
    )
}

pub(super) fn centre(picture: &Picture, square: (usize, usize)) -> (usize, usize) {
    let (x, y) = corner(picture, square);
    (x + SQUARE / 2, y + SQUARE / 2)
}

/// An SVG document in the making.
#[derive(Default)]
pub(super) struct Canvas {
    body: String,
    /// Each figure is defined once, however often it stands on the board.
    figures: Vec<Figure>,
}

impl Canvas {
    pub(super) fn push(&mut self, element: &str) {
        self.body += element;
        self.body.push('\n');
    }

    pub(super) fn figure(&mut self, figure: Figure, (x, y): (usize, usize)) {
        if !self.figures.contains(&figure) {
            self.figures.push(figure);
        }
        self.push(&format!(
            r##"<use href="#{}" x="{x}" y="{y}"/>"##,
            id(figure)
        ));
    }

    /// Writes `caption` where the picture's own goes.
    pub(super) fn caption(&mut self, picture: &Picture, caption: &str) {
        if !caption.is_empty() {
            self.bottom_line(extent(picture), caption);
        }
    }

    fn bottom_line(&mut self, (width, height): Extent, line: &str) {
        self.push(&format!(
            r##"<text x="{}" y="{}" fill="#2b2622" font-size="30" text-anchor="middle">{}</text>"##,
            width / 2,
            height - 24,
            escape(line)
        ));
    }

    /// Writes a line under all that is drawn, and gives the room that both take.
    pub(super) fn footer(&mut self, (width, height): Extent, line: Option<String>) -> Extent {
        let Some(line) = line else {
            return (width, height);
        };
        let needed = line.width() * CAPTION_ADVANCE + MARGIN;
        if needed > width {
            let (shift, body) = ((needed - width) / 2, &self.body);
            self.body = format!("<g transform=\"translate({shift} 0)\">\n{body}</g>\n");
        }
        let extent = (width.max(needed), height + CAPTION_HEIGHT);
        self.bottom_line(extent, &line);
        extent
    }

    pub(super) fn finish(self, (width, height): Extent, title: &str, description: &str) -> String {
        let define = |&figure: &Figure| {
            let drawing = shapes::draw(figure.shape, figure.color, figure.letter);
            format!("<g id=\"{}\">{drawing}</g>\n", id(figure))
        };
        let definitions: String = self.figures.iter().map(define).collect();
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif">
<title>{}</title>
<desc>
{}</desc>
<defs>
{definitions}</defs>
<rect width="{width}" height="{height}" rx="16" fill="#fff"/>
{}</svg>
"##,
            width as f64 * PIXELS_PER_UNIT,
            height as f64 * PIXELS_PER_UNIT,
            escape(if title.is_empty() {
                "Chess diagram"
            } else {
                title
            }),
            escape(description),
            self.body,
        )
    }
}

/// Equal ids mean equal drawings, so several pictures can share one HTML page.
fn id(figure: Figure) -> String {
    format!(
        "{:?}-{:?}-{}",
        figure.color,
        figure.shape,
        u32::from(figure.letter)
    )
    .to_lowercase()
}

pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
