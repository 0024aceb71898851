//! Counts the tours that a symmetry leaves unchanged, by sweeping the board folded onto its orbits.
//!
//! A tour that the map *reflects* folds into a path through all the orbits, from one thing that the
//! map fixes to the other. An extra cell closes it.
//!
//! A tour that it *rotates* folds into a cycle through all the orbits. Number the cells of each orbit
//! as the map goes round it, so that an edge changes the number by some amount. A folded cycle unfolds
//! into a single tour just if those changes add up to a number prime to the map's order. For a power of
//! two, that is to take an odd number of *twisted* edges, those whose change is odd. The tours of other
//! orders, and of tiny boards, are counted one by one.

use std::iter::successors;
use std::ops::ControlFlow;

use dashu_int::UBig;
use guarini_search::{Control, Count, Graph, Lists, Symmetric, Symmetry, burnside};

use super::MAX_SQUARES;
use super::sweep::Sweep;
use crate::symmetric::Map;
use crate::tours::grid_size;
use crate::{Error, Tours, cycles, find, obstacle};

/// With fewer orbits than this, a folded cycle might be a loop, or two edges side by side.
const FEWEST_ORBITS: usize = 3;

impl Tours<'_> {
    /// The number of tours that `map` leaves unchanged, where a tour and its reverse are one.
    ///
    /// # Errors
    ///
    /// As for [`count`](Self::count), or if `map` does not keep the board, the moves and any fixed end.
    pub fn count_symmetric(&self, map: Symmetric, control: &Control<'_>) -> Result<Count, Error> {
        self.check_symmetric(map)?;
        if obstacle::of_shape(self).is_some() || self.is_standstill() {
            return self.count(control);
        }
        grid_size(self.board, MAX_SQUARES)?;
        let Ok(graph) = cycles::graph_of(self, control)? else {
            return Ok(Count::ZERO);
        };
        match self.map(map, &graph)? {
            Map { order: 1, .. } => self.count(control),
            map => self.count_unchanged(&graph, &map, control).map(Count),
        }
    }

    /// The number of tours, where two are one if a symmetry of the board maps one to the other or to
    /// its reverse. The symmetry must leave any fixed end where it is.
    ///
    /// # Errors
    ///
    /// As for [`count`](Self::count).
    pub fn count_distinct(&self, control: &Control<'_>) -> Result<Count, Error> {
        let all = self.count(control)?;
        if all <= 1 {
            return Ok(all);
        }
        let Ok(graph) = cycles::graph_of(self, control)? else {
            return Ok(Count::ZERO);
        };
        let symmetries = self.symmetries();
        symmetries.check_shifts()?;
        let map = |&symmetry: &Symmetry| Map::new(&graph, symmetries.permutation(symmetry));
        let conjugates = match self.fixed_end() {
            None => symmetries.classes(),
            Some(_) => {
                let keeping = symmetries
                    .all()
                    .into_iter()
                    .filter(|each| map(each).is_some());
                keeping.map(|symmetry| (symmetry, UBig::ONE)).collect()
            }
        };
        let mut unchanged = Vec::new();
        for (symmetry, _) in &conjugates {
            unchanged.push(vec![match map(symmetry).ok_or(Error::FailedCheck)? {
                Map { order: 1, .. } => all.0.clone(),
                map => self.count_unchanged(&graph, &map, control)?,
            }]);
        }
        Ok(Count(burnside(&conjugates, unchanged).into_iter().sum()))
    }

    fn count_unchanged(
        &self,
        graph: &Graph,
        map: &Map,
        control: &Control<'_>,
    ) -> Result<UBig, Error> {
        let mut count = UBig::ZERO;
        if !map.order.is_power_of_two() || graph.cell_count() < FEWEST_ORBITS * map.order {
            find::each_cycle(graph, Some(map), control, |_| {
                count += UBig::ONE;
                Ok(ControlFlow::Continue(()))
            })?;
            return Ok(count);
        }
        let by_rows: Vec<u32> = graph.cells().collect();
        let mut by_columns = by_rows.clone();
        by_columns[..graph.squares().len()].sort_by_key(|&cell| graph.square(cell).column);
        let folds = [by_rows, by_columns].map(|order| Fold::new(graph, map, &order));
        if map.may_rotate {
            count += self.sweep_quickest(folds.each_ref().map(Fold::rotated), control)?;
        }
        if map.may_reflect {
            count += self.sweep_quickest(folds.each_ref().map(Fold::reflected), control)?;
        }
        Ok(count)
    }

    /// The cycles of one folded graph, which is given in two orders with its twisted arcs.
    fn sweep_quickest(
        &self,
        folded: [(Graph, Vec<bool>); 2],
        control: &Control<'_>,
    ) -> Result<UBig, Error> {
        let [(graph, _), _] = &folded;
        if graph.cells().any(|cell| graph.neighbours(cell).len() < 2) {
            return Ok(UBig::ZERO);
        }
        let sweeps = folded
            .iter()
            .filter_map(|(graph, twists)| Sweep::whole(graph, twists, self));
        let quickest = sweeps.min_by(|one, other| one.seconds().total_cmp(&other.seconds()));
        let count = quickest.ok_or(Error::TooWide)?.run(control)?;
        Ok(count.ok_or(Error::TooWide)?.0)
    }
}

/// The orbits of a map, in the order of a sweep.
struct Fold<'a> {
    graph: &'a Graph,
    map: &'a Map,
    /// The first cell of each orbit.
    firsts: Vec<u32>,
    /// For each cell, its orbit, and whether its number in that is odd.
    places: Vec<(u32, bool)>,
}

impl<'a> Fold<'a> {
    fn new(graph: &'a Graph, map: &'a Map, order: &[u32]) -> Self {
        let (mut firsts, mut places) = (Vec::new(), vec![None; order.len()]);
        for &first in order {
            if places[first as usize].is_none() {
                let onward = |&cell: &u32| Some(map.image(cell)).filter(|&next| next != first);
                for (number, cell) in successors(Some(first), onward).enumerate() {
                    places[cell as usize] = Some((firsts.len() as u32, number % 2 == 1));
                }
                firsts.push(first);
            }
        }
        let places = places.into_iter().flatten().collect();
        Self {
            graph,
            map,
            firsts,
            places,
        }
    }

    fn is_fixed(&self, cell: u32) -> bool {
        self.map.image(cell) == cell
    }

    /// The graph with an edge for each orbit of edges between two orbits, so perhaps several between
    /// the same two, and whether each arc is twisted.
    fn rotated(&self) -> (Graph, Vec<bool>) {
        let (mut neighbours, mut twists) = (Lists::default(), Vec::new());
        for (&first, own) in self.firsts.iter().zip(0..) {
            // A fixed cell's edges come in pairs. One to another fixed cell would have to be the whole tour.
            let is_edge = |&&to: &&u32| {
                let (orbit, is_odd) = self.places[to as usize];
                orbit != own && !(self.is_fixed(first) && (is_odd || self.is_fixed(to)))
            };
            let targets = self.graph.neighbours(first).iter().filter(is_edge);
            let mut arcs: Vec<_> = targets.map(|&to| self.places[to as usize]).collect();
            arcs.sort_unstable();
            neighbours.push(arcs.iter().map(|&(orbit, _)| orbit));
            twists.extend(arcs.iter().map(|&(_, is_twisted)| is_twisted));
        }
        let symmetries = self.graph.symmetries().clone().into();
        (
            Graph::new(Vec::new(), neighbours, Vec::new(), symmetries),
            twists,
        )
    }

    /// The same with the extra cells that close a path, and no twists.
    fn reflected(&self) -> (Graph, Vec<bool>) {
        let (mut fixed, mut flipped) = (Vec::new(), Vec::new());
        for (&first, orbit) in self.firsts.iter().zip(0..) {
            if self.is_fixed(first) {
                fixed.push(orbit);
            } else if self.graph.arc(first, self.map.image(first)).is_some() {
                flipped.push(orbit);
            }
        }
        let (folded, outside) = (self.rotated().0, self.firsts.len() as u32);
        // A cell with two neighbours forces both its edges on every cycle.
        let closed = match fixed[..] {
            [] => folded.with_extra(&flipped),
            [end] => folded.with_extra(&flipped).with_extra(&[end, outside]),
            _ => folded.with_extra(&fixed),
        };
        (closed, Vec::new())
    }
}
