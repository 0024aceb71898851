//! A bound on the pieces that still fit.
//!
//! A list of sites is cut into *runs* of neighbours that all clash with each other, such as a
//! queen's rows. Each run can fill one site at most, and none if it has no free site. The
//! same goes for the cliques of the matrix's cover, if it has one, and the lower bound is taken.

use guarini_search::bits;

use crate::matrix::ClashMatrix;

/// One group's runs.
#[derive(Debug)]
pub(crate) struct Runs {
    sites: Vec<usize>,
    /// Whether each of the sites is the last of its run.
    is_last: Vec<bool>,
    group: usize,
}

impl Runs {
    pub(crate) fn new(
        matrix: &ClashMatrix,
        group: usize,
        sites: impl Iterator<Item = usize>,
    ) -> Self {
        let sites: Vec<_> = sites.collect();
        let mut is_last = vec![false; sites.len()];
        let mut end = None;
        for (at, &site) in sites.iter().enumerate().rev() {
            let clashes = matrix.part(matrix.clashes(group, site), group);
            let joins = |end| {
                sites[at..end]
                    .iter()
                    .all(|&other| bits::contains(clashes, other))
            };
            if !end.is_some_and(joins) {
                (is_last[at], end) = (true, Some(at + 1));
            }
        }
        Self {
            sites,
            is_last,
            group,
        }
    }

    /// For each of the sites, a bound on the pieces that `choices` has room for on it and the
    /// later ones.
    pub(crate) fn room(&self, matrix: &ClashMatrix, choices: &[u64]) -> Vec<usize> {
        let free = matrix.part(choices, self.group);
        let mut room = vec![0; self.sites.len()];
        let (mut after_run, mut in_run) = (0, 0);
        for (at, &site) in self.sites.iter().enumerate().rev() {
            if self.is_last[at] {
                after_run += std::mem::take(&mut in_run);
            }
            if bits::contains(free, site) {
                in_run = in_run.max(matrix.weight(site));
            }
            room[at] = after_run + in_run;
        }
        if let Some(cover) = matrix.cover(self.group) {
            let (mut is_counted, mut cliques) = (vec![false; matrix.sites()], 0);
            for (room, &site) in room.iter_mut().zip(&self.sites).rev() {
                if bits::contains(free, site) {
                    let is_counted = &mut is_counted[cover[site] as usize];
                    cliques += usize::from(!std::mem::replace(is_counted, true));
                }
                *room = cliques.min(*room);
            }
        }
        room
    }
}
