//! Tries every set of edges, less those that three rules exclude.
//!
//! A vertex with two edges taken drops its others. One with only two left takes both. An edge
//! between the two ends of a path is dropped, unless it is the last. When the rules have no more to
//! say, the search takes an edge at the vertex with the fewest choices, and failing that drops it.
//!
//! Where a symmetry must be kept, an edge also shares the fate of its image.

use guarini_search::{Graph, Result};

use super::effort::{Effort, Outcome};
use crate::symmetric::Map;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Edge {
    Open,
    Taken,
    Dropped,
}

#[derive(Clone, Copy, Debug)]
struct Vertex {
    taken: u32,
    open: u32,
    /// If this is an end of a path, the other end.
    far_end: u32,
}

/// A decided edge, and the far ends that its vertices had.
#[derive(Clone, Copy, Debug)]
struct Change {
    edge: [u32; 2],
    far_ends: [u32; 2],
}

#[derive(Debug)]
struct Choices<'a> {
    graph: &'a Graph,
    /// By arc, so each edge twice.
    edges: Vec<Edge>,
    vertices: Vec<Vertex>,
    taken: usize,
    trail: Vec<Change>,
    /// Vertices to which the rules may now apply.
    unsettled: Vec<u32>,
    map: Option<&'a Map>,
    /// How many of the changes have been made to their images too.
    mirrored: usize,
}

/// Goes through the cycles, or those that `map` leaves unchanged, until one `is_wanted`.
pub(super) fn cycles(
    graph: &Graph,
    map: Option<&Map>,
    effort: &mut Effort<'_>,
    mut is_wanted: impl FnMut(&[u32]) -> Result<bool>,
) -> Result<Outcome> {
    let alone = |vertex| Vertex {
        taken: 0,
        open: graph.neighbours(vertex).len() as u32,
        far_end: vertex,
    };
    let mut choices = Choices {
        graph,
        edges: vec![Edge::Open; graph.arc_count()],
        vertices: graph.cells().map(alone).collect(),
        taken: 0,
        trail: Vec::new(),
        unsettled: graph.cells().collect(),
        map,
        mirrored: 0,
    };
    // The edges taken on trial, each with the length of the trail before it.
    let mut trials = Vec::new();
    while effort.spend(graph.cell_count())? {
        if choices.settle() {
            if let Some(edge) = choices.tightest(effort.below(graph.cell_count())) {
                trials.push((choices.trail.len(), edge));
                choices.take(edge);
                continue;
            }
            let cycle = choices.walk();
            if is_wanted(&cycle)? {
                return Ok(Outcome::Found(cycle));
            }
        }
        let Some((length, edge)) = trials.pop() else {
            return Ok(Outcome::Exhausted);
        };
        choices.undo_to(length);
        choices.decide(edge, Edge::Dropped);
    }
    Ok(Outcome::Undecided)
}

impl Choices<'_> {
    fn neighbours(&self, vertex: u32, state: Edge) -> impl Iterator<Item = u32> {
        let arcs = self.edges[self.graph.arcs(vertex)].iter();
        (arcs.zip(self.graph.neighbours(vertex)))
            .filter_map(move |(&edge, &neighbour)| (edge == state).then_some(neighbour))
    }

    /// Applies the rules until they are spent, or until some vertex cannot have degree 2.
    fn settle(&mut self) -> bool {
        loop {
            if !self.mirror() {
                self.unsettled.clear();
                return false;
            }
            let Some(vertex) = self.unsettled.pop() else {
                return true;
            };
            let Vertex { taken, open, .. } = self.vertices[vertex as usize];
            if taken + open < 2 {
                self.unsettled.clear();
                return false;
            }
            let Some(next) = self.neighbours(vertex, Edge::Open).next() else {
                continue;
            };
            if taken + open == 2 {
                self.take([vertex, next]);
            }
        }
    }

    /// Does to each image what was done to its edge, unless the opposite has been done.
    fn mirror(&mut self) -> bool {
        let Some(map) = self.map else { return true };
        while let Some(&Change { edge, .. }) = self.trail.get(self.mirrored) {
            self.mirrored += 1;
            let image = edge.map(|vertex| map.image(vertex));
            let state = |[from, to]: [u32; 2]| self.graph.arc(from, to).map(|arc| self.edges[arc]);
            match (state(edge), state(image)) {
                (Some(Edge::Taken), Some(Edge::Open)) => self.take(image),
                (_, Some(Edge::Open)) => self.decide(image, Edge::Dropped),
                (own, other) if own != other => return false,
                _ => {}
            }
        }
        true
    }

    /// Takes an open edge, and drops those that it rules out. So any open edge can be taken.
    fn take(&mut self, edge: [u32; 2]) {
        let [one, other] = edge.map(|vertex| self.vertices[vertex as usize].far_end);
        self.decide(edge, Edge::Taken);
        self.vertices[one as usize].far_end = other;
        self.vertices[other as usize].far_end = one;
        for vertex in edge {
            if self.vertices[vertex as usize].taken == 2 {
                for &neighbour in self.graph.neighbours(vertex) {
                    self.drop_if_open([vertex, neighbour]);
                }
            }
        }
        if self.taken + 1 < self.graph.cell_count() {
            self.drop_if_open([one, other]);
        }
    }

    fn drop_if_open(&mut self, edge: [u32; 2]) {
        let arc = self.graph.arc(edge[0], edge[1]);
        if arc.is_some_and(|arc| self.edges[arc] == Edge::Open) {
            self.decide(edge, Edge::Dropped);
        }
    }

    fn decide(&mut self, edge: [u32; 2], state: Edge) {
        let far_ends = edge.map(|vertex| self.vertices[vertex as usize].far_end);
        self.trail.push(Change { edge, far_ends });
        self.replace(edge, state);
        self.taken += usize::from(state == Edge::Taken);
        for vertex in edge {
            self.vertices[vertex as usize].open -= 1;
            self.vertices[vertex as usize].taken += u32::from(state == Edge::Taken);
            self.unsettled.push(vertex);
        }
    }

    fn undo_to(&mut self, length: usize) {
        self.mirrored = self.mirrored.min(length);
        for Change { edge, far_ends } in self.trail.split_off(length).into_iter().rev() {
            let was_taken = self.replace(edge, Edge::Open) == Edge::Taken;
            self.taken -= usize::from(was_taken);
            for (vertex, far_end) in edge.into_iter().zip(far_ends) {
                self.vertices[vertex as usize].open += 1;
                if was_taken {
                    self.vertices[vertex as usize].taken -= 1;
                    self.vertices[far_end as usize].far_end = vertex;
                }
            }
        }
    }

    /// Sets the state of an edge, and gives the one that it had.
    fn replace(&mut self, [one, other]: [u32; 2], state: Edge) -> Edge {
        let arcs = [self.graph.arc(one, other), self.graph.arc(other, one)];
        (arcs.into_iter().flatten()).fold(state, |_, arc| {
            std::mem::replace(&mut self.edges[arc], state)
        })
    }

    /// An open edge at the vertex with the fewest choices; among equals, the first from `offset`.
    fn tightest(&self, offset: usize) -> Option<[u32; 2]> {
        let choices = |&vertex: &u32| {
            let Vertex { taken, open, .. } = self.vertices[vertex as usize];
            2 * open - taken
        };
        let vertex = ((offset as u32..self.graph.cell_count() as u32).chain(0..offset as u32))
            .filter(|&vertex| self.vertices[vertex as usize].open > 0)
            .min_by_key(choices)?;
        Some([
            vertex,
            self.neighbours(vertex, Edge::Open).min_by_key(choices)?,
        ])
    }

    /// The cycle that the taken edges make.
    fn walk(&self) -> Vec<u32> {
        let onward = |&(before, vertex): &(u32, u32)| {
            let mut taken = self.neighbours(vertex, Edge::Taken);
            Some((vertex, taken.find(|&next| next != before)?))
        };
        let steps = std::iter::successors(Some((0, 0)), onward);
        steps
            .map(|step| step.1)
            .take(self.graph.cell_count())
            .collect()
    }
}
