use super::canvas::{Canvas, escape};
use super::figure::Figure;

/// The units between two vertices that are 1 apart.
const SPACING: f64 = 200.0;
const RADIUS: f64 = 68.0;
const MARGIN: f64 = RADIUS + 28.0;
const INK: &str = "#7a5c3e";

/// Squares as the vertices of a graph, with the pieces that stand on them.
#[derive(Clone, Debug)]
pub struct Network {
    /// The squares.
    pub vertices: Vec<Vertex>,
    /// Pairs of indices into `vertices`.
    pub edges: Vec<(usize, usize)>,
}

/// One square of a [`Network`].
#[derive(Clone, Debug)]
pub struct Vertex {
    /// The square's name.
    pub name: String,
    /// What stands on it.
    pub figure: Option<Figure>,
    /// From the top left, with no two vertices closer than 1.
    pub place: [f64; 2],
}

impl Vertex {
    fn centre(&self) -> [f64; 2] {
        self.place.map(|coordinate| MARGIN + SPACING * coordinate)
    }
}

impl Network {
    /// The graph as an SVG document, with this `<title>` and `<desc>`.
    pub fn to_svg(&self, title: &str, description: &str) -> String {
        let mut canvas = Canvas::default();
        for &(from, to) in &self.edges {
            let [[x1, y1], [x2, y2]] = [from, to].map(|end| self.vertices[end].centre());
            canvas.push(&format!(
                r#"<line x1="{x1:.1}" y1="{y1:.1}" x2="{x2:.1}" y2="{y2:.1}" stroke="{INK}" stroke-width="6"/>"#
            ));
        }
        for vertex in &self.vertices {
            let [x, y] = vertex.centre();
            canvas.push(&format!(
                r##"<circle cx="{x:.1}" cy="{y:.1}" r="{RADIUS}" fill="#f0dcb8" stroke="{INK}" stroke-width="4"/>"##
            ));
            if let Some(figure) = vertex.figure {
                canvas.push(&figure.to_svg_element(x, y - 16.0, 92.0));
            }
            let baseline = y + if vertex.figure.is_some() { 52.0 } else { 10.0 };
            canvas.push(&format!(
                r#"<text x="{x:.1}" y="{baseline:.1}" font-size="28" text-anchor="middle">{}</text>"#,
                escape(&vertex.name)
            ));
        }
        let extent = |axis: usize| {
            let centres = self.vertices.iter().map(|vertex| vertex.centre()[axis]);
            (centres.fold(0.0, f64::max) + MARGIN).round() as usize
        };
        canvas.finish((extent(0), extent(1)), title, description)
    }
}
