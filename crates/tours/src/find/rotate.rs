//! Grows one path by Warnsdorff's rule, and frees it by Pósa's rotations.
//!
//! The path goes on to the neighbour with the fewest ways onward. When it is stuck, its end moves
//! to a neighbour that is on the path already, and the part after that neighbour turns round, which
//! gives a new end. Rotations are steered towards a vertex that is left out, and at last back to
//! the first. This proves nothing when it fails.

use guarini_search::{Graph, Result};

use super::effort::Effort;
use crate::cycles::is_extra;

/// Rotations that may be spent on a goal, besides a few for each move to it.
const PATIENCE: u32 = 30;

#[derive(Debug)]
struct Path<'a> {
    graph: &'a Graph,
    vertices: Vec<u32>,
    places: Vec<Option<u32>>,
    /// How many neighbours of each vertex are not on the path.
    exits: Vec<u32>,
}

/// A cycle through every vertex. An `orderly` path breaks ties in reading order, which leaves the
/// fewest gaps on a large board; any other breaks them at random.
pub(super) fn cycle(
    graph: &Graph,
    orderly: bool,
    effort: &mut Effort<'_>,
) -> Result<Option<Vec<u32>>> {
    let degree = |vertex| graph.neighbours(vertex).len() as u32;
    let mut path = Path {
        graph,
        vertices: Vec::with_capacity(graph.cell_count()),
        places: vec![None; graph.cell_count()],
        exits: graph.cells().map(degree).collect(),
    };
    let first = match graph.cells().find(|&vertex| is_extra(graph, vertex)) {
        Some(extra) => extra,
        None if orderly => 0,
        None => effort.below(graph.cell_count()) as u32,
    };
    path.push(first);
    let (mut to_goal, mut patience) = (Vec::new(), 0);
    loop {
        let end = path.vertices[path.vertices.len() - 1];
        let neighbours = graph.neighbours(end);
        let mut spent = neighbours.len();
        if path.exits[end as usize] > 0 {
            let onward = neighbours.iter().filter(|&&next| !path.has(next));
            let tie = |effort: &mut Effort<'_>| if orderly { 0 } else { effort.below(64) };
            let best = onward.min_by_key(|&&next| (path.exits[next as usize], tie(effort)));
            path.push(*best.expect("the end has an exit"));
            patience = 0;
        } else if path.vertices.len() == graph.cell_count() && graph.arc(end, first).is_some() {
            return Ok(Some(path.vertices));
        } else {
            if patience == 0 {
                to_goal = graph.distances(path.goal(effort), |vertex| !is_extra(graph, vertex));
                patience = PATIENCE + 4 * to_goal[end as usize].unwrap_or(0);
                spent += graph.arc_count();
            }
            patience -= 1;
            // Noise of a few moves gets the end out of corners.
            let remoteness = |&place: &usize| {
                let distance = to_goal[path.vertices[place] as usize];
                distance.map_or(usize::MAX, |moves| moves as usize + effort.below(5))
            };
            let Some(place) = path.new_ends(end).min_by_key(remoteness) else {
                return Ok(None);
            };
            spent += (path.vertices.len() - place) / 4;
            path.turn_from(place);
        }
        if !effort.spend(spent)? {
            return Ok(None);
        }
    }
}

impl Path<'_> {
    fn has(&self, vertex: u32) -> bool {
        self.places[vertex as usize].is_some()
    }

    fn push(&mut self, vertex: u32) {
        self.places[vertex as usize] = Some(self.vertices.len() as u32);
        self.vertices.push(vertex);
        for &neighbour in self.graph.neighbours(vertex) {
            self.exits[neighbour as usize] -= 1;
        }
    }

    /// A vertex that the end should come next to.
    fn goal(&self, effort: &mut Effort<'_>) -> u32 {
        let mut left_out = self.graph.cells().filter(|&vertex| !self.has(vertex));
        let pick = effort.below((self.graph.cell_count() - self.vertices.len()).max(1));
        left_out.nth(pick).unwrap_or(self.vertices[0])
    }

    /// The places of the vertices that one rotation can make the end.
    fn new_ends(&self, end: u32) -> impl Iterator<Item = usize> {
        (self.graph.neighbours(end).iter())
            .filter_map(|&pivot| Some(self.places[pivot as usize]? as usize + 1))
            .filter(|&place| place + 1 < self.vertices.len())
    }

    fn turn_from(&mut self, start: usize) {
        self.vertices[start..].reverse();
        for (place, &vertex) in self.vertices.iter().enumerate().skip(start) {
            self.places[vertex as usize] = Some(place as u32);
        }
    }
}
