//! The lines over a board in SVG: arrows, a numbered route, and the edges that are joined.

use super::canvas::{BLUE, Canvas, LIGHT, SQUARE, centre, corner};
use super::picture::Picture;

/// The most squares whose numbers an SVG shows. Past that, they would only hide the path.
const MOST_NUMBERS: usize = 999;

impl Canvas {
    pub(super) fn arrows(&mut self, picture: &Picture) {
        for path in &picture.paths {
            let centres = path.iter().map(|&square| {
                let (x, y) = centre(picture, square);
                (x as f64, y as f64)
            });
            let ends_on_piece = path
                .last()
                .is_some_and(|&end| picture.cell(end).figure.is_some());
            if let Some(arrow) = arrow(&centres.collect::<Vec<_>>(), ends_on_piece) {
                self.push(&arrow);
            }
        }
    }

    pub(super) fn route(&mut self, picture: &Picture) {
        let (squares, first) = (&picture.route, picture.first_number);
        if squares.is_empty() {
            return;
        }
        // A line from one layer to another would cross those between.
        let layer = |&(row, _): &(usize, usize)| row / picture.ranks();
        for stretch in squares.chunk_by(|a, b| layer(a) == layer(b)) {
            let points = stretch.iter().map(|&square| centre(picture, square));
            let points: Vec<String> = points.map(|(x, y)| format!("{x},{y}")).collect();
            self.push(&format!(
                r#"<polyline points="{}" fill="none" stroke="{BLUE}" stroke-width="7" stroke-linejoin="round"/>"#,
                points.join(" ")
            ));
        }
        self.push(r#"<g font-size="24" text-anchor="middle">"#);
        for (square, number) in picture.squares().zip(picture.numbers()) {
            let is_shown = |&number: &usize| number == first || squares.len() <= MOST_NUMBERS;
            let Some(number) = number.filter(is_shown) else {
                continue;
            };
            let (x, y) = centre(picture, square);
            let (fill, ink) = if number == first {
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

    /// As in topology, two edges that are joined bear the same arrows, which a twist opposes.
    pub(super) fn edges(&mut self, picture: &Picture) {
        let (left, top) = corner(picture, (0, 0));
        let (right, bottom) = (left + picture.columns * SQUARE, top + picture.rows * SQUARE);
        if picture.joins_left_to_right {
            for (x, is_reversed) in [(left - 5, false), (right + 5, picture.is_twisted)] {
                let (y, angle) = if is_reversed {
                    (top, 90)
                } else {
                    (bottom, -90)
                };
                let turn = format!("translate({x} {y}) rotate({angle})");
                self.edge(&turn, picture.rows, "#8a2f9e", &[0]);
            }
        }
        if picture.joins_top_to_bottom {
            for y in [top - 5, bottom + 5] {
                let shift = format!("translate({left} {y})");
                self.edge(&shift, picture.columns, "#0b7f8c", &[-14, 14]);
            }
        }
    }

    /// A line along so many `squares`, with arrowheads at `offsets` from its middle.
    fn edge(&mut self, transform: &str, squares: usize, color: &str, offsets: &[isize]) {
        // Between two squares, the arrows keep clear of the labels.
        let middle = (squares / 2 * SQUARE).max(SQUARE / 2) as isize;
        let head = |offset| format!("M{} -17l32 17l-32 17z", middle + offset - 14);
        let heads: String = offsets.iter().map(head).collect();
        self.push(&format!(
            r#"<path class="joined" transform="{transform}" d="M0 -5h{}v10H0z{heads}" fill="{color}"/>"#,
            squares * SQUARE,
        ));
    }
}

/// An arrow through `points`, which keeps clear of the pieces at its ends.
fn arrow(points: &[(f64, f64)], ends_on_piece: bool) -> Option<String> {
    const HEAD: f64 = 28.0;
    let (&[first, second, ..], &[.., before_last, last]) = (points, points) else {
        return None;
    };
    // Between pieces that touch, an arrow needs some of their room to show at all.
    let is_short =
        ends_on_piece && (last.0 - first.0).hypot(last.1 - first.1) < 1.2 * SQUARE as f64;
    let clearance = if is_short { 22.0 } else { 36.0 };
    let tip = if ends_on_piece { clearance } else { 6.0 };
    // The point that lies `ahead` on the way from `from` to `to`, and `aside` of that line.
    let towards = |from: (f64, f64), to: (f64, f64), ahead: f64, aside: f64| {
        let (sin, cos) = (to.1 - from.1).atan2(to.0 - from.0).sin_cos();
        format!(
            "{:.1},{:.1} ",
            from.0 + ahead * cos - aside * sin,
            from.1 + ahead * sin + aside * cos
        )
    };
    let mut shaft = towards(first, second, clearance, 0.0);
    shaft.extend(
        points[1..points.len() - 1]
            .iter()
            .map(|(x, y)| format!("{x},{y} ")),
    );
    shaft += &towards(last, before_last, tip + HEAD - 4.0, 0.0);
    let head = [(tip, 0.0), (tip + HEAD, 16.0), (tip + HEAD, -16.0)]
        .map(|(ahead, aside)| towards(last, before_last, ahead, aside));
    // A rider that skips squares shows where it lands.
    let skips = (second.0 - first.0).hypot(second.1 - first.1) > 1.5 * SQUARE as f64;
    let landing =
        |(x, y): &(f64, f64)| format!(r#"<circle cx="{x}" cy="{y}" r="14" fill="{BLUE}"/>"#);
    let landings: String = points[1..points.len() - 1]
        .iter()
        .filter(|_| skips)
        .map(landing)
        .collect();
    Some(format!(
        r#"<g opacity=".8">{landings}<polyline points="{}" fill="none" stroke="{BLUE}" stroke-width="10" stroke-linecap="round" stroke-linejoin="round"/><polygon points="{}" fill="{BLUE}"/></g>"#,
        shaft.trim_end(),
        head.concat().trim_end()
    ))
}
