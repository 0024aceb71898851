//! What a symmetry does to a cycle that it leaves unchanged.
//!
//! A cycle has the symmetries of a polygon. So the map either *rotates* it, and then every orbit of
//! cells is as long as the map's order; or it *reflects* it, and then its order is 2, and it fixes
//! just two things on the cycle, each a cell or the middle of an edge.

use guarini_attacks::symmetries;
use guarini_search::{Graph, Partition, Result, Symmetric, Symmetries};

use crate::Tours;

/// A symmetry of a graph of tours. It leaves the extra cells where they are.
#[derive(Debug)]
pub(crate) struct Map {
    images: Vec<u32>,
    /// The longest orbit.
    pub(crate) order: usize,
    pub(crate) may_rotate: bool,
    pub(crate) may_reflect: bool,
}

impl Map {
    /// From the image of each square. `None` if it moves a square that must be an end.
    pub(crate) fn new(graph: &Graph, mut images: Vec<u32>) -> Option<Self> {
        images.extend(images.len() as u32..graph.cells().end);
        let image = |cell: u32| images[cell as usize];
        if graph
            .edges()
            .any(|(from, to)| graph.arc(image(from), image(to)).is_none())
        {
            return None;
        }
        let orbits = Partition::connected(images.len(), |cell| [image(cell)].into_iter());
        let order = orbits.parts.iter().map(<[u32]>::len).max().unwrap_or(1);
        // A rotation takes each cell as many moves on as there are orbits, times a number prime to the order.
        let suits_colours = graph
            .colours()
            .is_none_or(|is_odd| is_odd[image(0) as usize] == (orbits.count() % 2 == 1));
        let fixed = graph.cells().filter(|&cell| image(cell) == cell).count();
        let flipped = graph
            .edges()
            .filter(|&(from, to)| image(from) == to)
            .count();
        Some(Self {
            may_rotate: orbits.count() * order == images.len() && (order == 1 || suits_colours),
            may_reflect: order == 2 && fixed <= 2 && fixed + flipped >= 2,
            images,
            order,
        })
    }

    pub(crate) fn image(&self, cell: u32) -> u32 {
        self.images[cell as usize]
    }

    /// False if it plainly leaves no cycle unchanged.
    pub(crate) fn may_keep_a_cycle(&self) -> bool {
        self.may_rotate || self.may_reflect
    }
}

impl Tours<'_> {
    /// A margin of holes breaks no symmetry, and leaves the cells their numbers.
    pub(crate) fn symmetries(&self) -> Symmetries {
        symmetries(&self.board.trimmed().0, std::slice::from_ref(self.piece))
    }

    /// Fails unless `name` keeps the board and the moves.
    pub(crate) fn check_symmetric(&self, name: Symmetric) -> Result<()> {
        if self.board.area() > 0 {
            self.symmetries().named(name)?;
        }
        Ok(())
    }

    /// The map that `name` makes of `graph`, if it keeps the board, the moves and any fixed end.
    pub(crate) fn map(&self, name: Symmetric, graph: &Graph) -> Result<Map> {
        let symmetries = self.symmetries();
        let images = symmetries.permutation(symmetries.named(name)?);
        Map::new(graph, images).ok_or(guarini_search::Error::NotSymmetric(name))
    }
}
