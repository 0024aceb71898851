//! The tours, one by one.

use std::ops::ControlFlow;

use guarini_search::{Control, Graph, Square, Symmetric};
use rustc_hash::FxHashSet;

use super::effort::Effort;
use super::exhaust;
use crate::symmetric::Map;
use crate::tours::{MAX_SQUARES, grid_size};
use crate::{Error, Tours, cycles, obstacle};

impl Tours<'_> {
    /// Hands `visit` each tour that [`count`](Self::count) counts, in a fixed order, until it breaks.
    ///
    /// # Errors
    ///
    /// If the board is too large, or `control` cancels or ends the work, which is timed as it runs.
    pub fn list(
        &self,
        control: &Control<'_>,
        mut visit: impl FnMut(Vec<Square>) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        self.list_with(None, false, control, &mut visit)
    }

    /// The same for one tour of each class that [`count_distinct`](Self::count_distinct) counts.
    ///
    /// # Errors
    ///
    /// As for [`list`](Self::list), or if the classes so far pass the memory limit.
    pub fn list_distinct(
        &self,
        control: &Control<'_>,
        mut visit: impl FnMut(Vec<Square>) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        self.list_with(None, true, control, &mut visit)
    }

    /// The same for the tours that [`count_symmetric`](Self::count_symmetric) counts.
    ///
    /// # Errors
    ///
    /// As for [`list`](Self::list), or if `map` does not keep the board, the moves and any fixed end.
    pub fn list_symmetric(
        &self,
        map: Symmetric,
        control: &Control<'_>,
        mut visit: impl FnMut(Vec<Square>) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        self.check_symmetric(map)?;
        self.list_with(Some(map), false, control, &mut visit)
    }

    fn list_with(
        &self,
        map: Option<Symmetric>,
        is_distinct: bool,
        control: &Control<'_>,
        visit: &mut dyn FnMut(Vec<Square>) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        if obstacle::of_shape(self).is_some() {
            return Ok(());
        }
        grid_size(self.board, MAX_SQUARES)?;
        if self.is_standstill() {
            let _ = visit(self.board.squares().collect());
            return Ok(());
        }
        let Ok(graph) = cycles::graph_of(self, control)? else {
            return Ok(());
        };
        let map = map.map(|name| self.map(name, &graph)).transpose()?;
        let maps = is_distinct
            .then(|| self.maps(&graph, control))
            .transpose()?;
        let mut classes = FxHashSet::default();
        each_cycle(&graph, map.as_ref(), control, |cycle| {
            if let Some(maps) = &maps {
                let bytes = 4 * size_of::<Vec<u32>>() + size_of_val(&*cycle);
                control.check_memory(((classes.len() + maps.len()) * bytes) as f64)?;
                classes.try_reserve(1)?;
                if !classes.insert(maps.iter().map(|map| image(&cycle, map)).min()) {
                    return Ok(ControlFlow::Continue(()));
                }
            }
            let tour = cycles::tour(&graph, cycle, self.anchor());
            Ok(visit(self.facing_its_end(tour)))
        })
    }

    /// Every symmetry that leaves any fixed end where it is.
    fn maps(&self, graph: &Graph, control: &Control<'_>) -> Result<Vec<Map>, Error> {
        let symmetries = self.symmetries();
        symmetries.check_shifts()?;
        let (all, mut maps) = (symmetries.all(), Vec::new());
        control.check_memory((all.len() * graph.cell_count() * size_of::<u32>()) as f64)?;
        for symmetry in all {
            control.poll()?;
            maps.extend(Map::new(graph, symmetries.permutation(symmetry)));
        }
        Ok(maps)
    }
}

/// Hands `visit` each cycle through all the cells, or each that `map` leaves unchanged.
pub(crate) fn each_cycle(
    graph: &Graph,
    map: Option<&Map>,
    control: &Control<'_>,
    mut visit: impl FnMut(Vec<u32>) -> guarini_search::Result<ControlFlow<()>>,
) -> Result<(), Error> {
    if map.is_none_or(Map::may_keep_a_cycle) {
        let mut effort = Effort::new(control);
        effort.left = u64::MAX;
        exhaust::cycles(graph, map, &mut effort, |cycle| {
            Ok(visit(cycle.to_vec())?.is_break())
        })?;
    }
    Ok(())
}

/// The image of a cycle, from its least cell towards the lesser neighbour.
fn image(cycle: &[u32], map: &Map) -> Vec<u32> {
    let mut image: Vec<u32> = cycle.iter().map(|&cell| map.image(cell)).collect();
    let start = image.iter().position(|&cell| cell == 0);
    image.rotate_left(start.unwrap_or(0));
    if image.get(1) > image.last() {
        image[1..].reverse();
    }
    image
}
