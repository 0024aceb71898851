//! How many free sites each clique of a cover has left.

use guarini_search::Partition;

/// The cliques, kept in order of their free sites. A change by one is a single swap across the
/// border between two sizes.
#[derive(Debug)]
pub(super) struct Vacancies {
    cover: Partition,
    /// By clique.
    sizes: Vec<u32>,
    positions: Vec<u32>,
    order: Vec<u32>,
    /// Where the cliques of each size start in `order`.
    starts: Vec<u32>,
}

impl Vacancies {
    /// With every site free.
    pub(super) fn new(cover: Partition) -> Self {
        let sizes: Vec<_> = cover.parts.iter().map(|part| part.len() as u32).collect();
        let mut order: Vec<_> = (0..sizes.len() as u32).collect();
        order.sort_by_key(|&clique| sizes[clique as usize]);
        let mut positions = vec![0; sizes.len()];
        for (position, &clique) in (0..).zip(&order) {
            positions[clique as usize] = position;
        }
        let start = |size| order.partition_point(|&clique| sizes[clique as usize] < size) as u32;
        let starts = (0..=sizes.iter().max().unwrap_or(&0) + 1)
            .map(start)
            .collect();
        Self {
            cover,
            sizes,
            positions,
            order,
            starts,
        }
    }

    /// The cliques that can still take a piece.
    pub(super) fn room(&self) -> usize {
        self.order.len() - self.starts[1] as usize
    }

    /// Of those, the one with the fewest free sites: how many it has, and all its sites.
    pub(super) fn scarcest(&self) -> Option<(u32, &[u32])> {
        let clique = *self.order.get(self.starts[1] as usize)?;
        Some((self.sizes[clique as usize], &self.cover.parts[clique]))
    }

    #[inline]
    pub(super) fn take(&mut self, site: usize) {
        let clique = self.cover.part_of[site] as usize;
        let size = self.sizes[clique] as usize;
        self.move_to(clique, self.starts[size]);
        self.starts[size] += 1;
        self.sizes[clique] -= 1;
    }

    #[inline]
    pub(super) fn give_back(&mut self, site: usize) {
        let clique = self.cover.part_of[site] as usize;
        self.sizes[clique] += 1;
        let size = self.sizes[clique] as usize;
        self.starts[size] -= 1;
        self.move_to(clique, self.starts[size]);
    }

    #[inline]
    fn move_to(&mut self, clique: usize, position: u32) {
        let other = self.order[position as usize] as usize;
        self.order
            .swap(self.positions[clique] as usize, position as usize);
        self.positions.swap(clique, other);
    }
}
