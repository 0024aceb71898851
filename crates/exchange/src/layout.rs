//! Unfolds a graph on the page, so that its shape can be seen.
//!
//! Each region is drawn so that the distance between two vertices on the page is as near as
//! possible to the number of leaps between them (stress majorisation). The vertices start on a
//! circle in depth-first order. For a ring that is already a regular polygon, and each round of
//! improvement treats all vertices alike, so it stays one. The regions are then set in rows.

use std::f64::consts::{FRAC_PI_2, TAU};

use guarini_search::Graph;

use crate::walks::depth_first;

type Point = [f64; 2];

const ROUNDS: usize = 200;

/// A place `[x, y]` on the page for each vertex, in which a ring is a regular polygon.
///
/// No coordinate is negative, and any two vertices are at least 1 apart, up to rounding.
pub fn layout(graph: &Graph) -> Vec<[f64; 2]> {
    let mut regions = graph.clone().components();
    regions.sort_by_key(|region| std::cmp::Reverse(region.cell_count()));
    let drawings: Vec<_> = regions.iter().map(draw).collect();
    let widths = drawings.iter().map(|drawing| extent(drawing)[0]);
    let page_width = widths.fold(2.0 * (graph.cell_count() as f64).sqrt(), f64::max) + 1.0;

    let mut places = Vec::new();
    let (mut left, mut top, mut next_top) = (0.0, 0.0, 0.0_f64);
    for (region, drawing) in regions.iter().zip(&drawings) {
        let [width, height] = extent(drawing);
        if left + width > page_width {
            (left, top) = (0.0, next_top);
        }
        let shifted = drawing.iter().map(|[x, y]| [left + x, top + y]);
        places.extend(region.squares().iter().zip(shifted));
        left += width + 1.0;
        next_top = next_top.max(top + height + 1.0);
    }
    places.sort_by_key(|&(square, _)| square);
    places.into_iter().map(|(_, place)| place).collect()
}

/// Lays out one region, up against both axes.
fn draw(region: &Graph) -> Vec<Point> {
    let size = region.cell_count();
    let mut points = vec![[0.0; 2]; size];
    for (rank, vertex) in depth_first(region, 0).into_iter().enumerate() {
        let angle = TAU * rank as f64 / size as f64 - FRAC_PI_2;
        points[vertex as usize] = [angle.cos(), angle.sin()];
    }
    if size > 1 {
        let leaps_from = |vertex| region.distances(vertex, |_| true).into_iter().flatten();
        let leaps: Vec<Vec<f64>> = region
            .cells()
            .map(|vertex| leaps_from(vertex).map(f64::from).collect())
            .collect();
        for _ in 0..ROUNDS {
            points = (0..size)
                .map(|vertex| relax(vertex, &points, &leaps[vertex]))
                .collect();
        }
        spread(&mut points);
    }
    let least = |axis: usize| points.iter().map(|at| at[axis]).fold(f64::MAX, f64::min);
    let (left, top) = (least(0), least(1));
    points.iter().map(|[x, y]| [x - left, y - top]).collect()
}

/// Moves `vertex` halfway to the mean of where the others would have it. Near ones count most.
fn relax(vertex: usize, points: &[Point], leaps: &[f64]) -> Point {
    let here = points[vertex];
    let (mut sum, mut total_weight) = ([0.0; 2], 0.0);
    for (&other, &leaps) in points.iter().zip(leaps).filter(|&(_, &leaps)| leaps > 0.0) {
        let weight = 1.0 / (leaps * leaps);
        let stretch = leaps / distance(here, other);
        for axis in 0..2 {
            sum[axis] += weight * (other[axis] + stretch * (here[axis] - other[axis]));
        }
        total_weight += weight;
    }
    [0, 1].map(|axis| (here[axis] + sum[axis] / total_weight) / 2.0)
}

/// Makes room: pushes crowded vertices apart, then scales the closest pair to a distance of 1.
fn spread(points: &mut [Point]) {
    let size = points.len();
    let pairs = || (0..size).flat_map(|a| (0..a).map(move |b| (a, b)));
    const ELBOW_ROOM: f64 = 0.6;
    for _ in 0..ROUNDS {
        for (a, b) in pairs() {
            let gap = distance(points[a], points[b]);
            if gap < ELBOW_ROOM {
                let share = (ELBOW_ROOM - gap) / gap / 2.0;
                let push = [0, 1].map(|axis| share * (points[a][axis] - points[b][axis]));
                points[a] = [0, 1].map(|axis| points[a][axis] + push[axis]);
                points[b] = [0, 1].map(|axis| points[b][axis] - push[axis]);
            }
        }
    }
    let closest = pairs()
        .map(|(a, b)| distance(points[a], points[b]))
        .fold(f64::MAX, f64::min);
    for coordinate in points.as_flattened_mut() {
        *coordinate /= closest;
    }
}

/// Never zero, so that it can be divided by.
fn distance(a: Point, b: Point) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2))
        .sqrt()
        .max(f64::EPSILON)
}

fn extent(points: &[Point]) -> Point {
    [0, 1].map(|axis| points.iter().map(|point| point[axis]).fold(0.0, f64::max))
}
