//! Pairs off as many attacking squares as it can.
//!
//! A path that starts and ends at unpaired sites, and whose every second step is a pair, gains a
//! pair when its steps change roles. If the attacks join two colours and no such path is left, the
//! matching is a largest one (Berge). On other graphs some paths are missed, and the bound is only
//! weaker for it.

use guarini_search::{Control, Graph, Partition, Result};

/// A cover by pairs and single cells that is no larger than `cover`, which is also one.
pub(super) fn enlarge(
    graph: &Graph,
    cover: &Partition,
    control: &Control<'_>,
) -> Result<Partition> {
    let mut matching = Matching {
        graph,
        partners: vec![None; graph.cell_count()],
        is_unseen: vec![true; graph.cell_count()],
        came_from: vec![0; graph.cell_count()],
    };
    for clique in cover.parts.iter() {
        if let [a, b] = *clique {
            matching.partners[a as usize] = Some(b);
            matching.partners[b as usize] = Some(a);
        }
    }
    for root in 0..graph.cell_count() {
        if matching.is_unseen[root] && matching.partners[root].is_none() {
            control.poll()?;
            matching.pair_off(root);
        }
    }
    let partner = |cell: u32| matching.partners[cell as usize].into_iter();
    Ok(Partition::connected(graph.cell_count(), partner))
}

struct Matching<'a> {
    graph: &'a Graph,
    partners: Vec<Option<u32>>,
    /// The sites of a search that failed stay seen, since no later path can use them.
    is_unseen: Vec<bool>,
    came_from: Vec<u32>,
}

impl Matching<'_> {
    /// Searches breadth first for a path from `root`, and if there is one, turns it.
    fn pair_off(&mut self, root: usize) {
        let (mut queue, mut done) = (vec![root], 0);
        self.is_unseen[root] = false;
        while let Some(&site) = queue.get(done) {
            done += 1;
            for next in self.graph.reach(site as u32).map(|next| next as usize) {
                if !self.is_unseen[next] {
                    continue;
                }
                self.came_from[next] = site as u32;
                let Some(partner) = self.partners[next] else {
                    for site in queue {
                        let partner = self.partners[site].map_or(site, |other| other as usize);
                        (self.is_unseen[site], self.is_unseen[partner]) = (true, true);
                    }
                    return self.turn(next as u32);
                };
                (self.is_unseen[next], self.is_unseen[partner as usize]) = (false, false);
                queue.push(partner as usize);
            }
        }
    }

    fn turn(&mut self, end: u32) {
        let mut unpaired = Some(end);
        while let Some(site) = unpaired {
            let before = self.came_from[site as usize];
            self.partners[site as usize] = Some(before);
            unpaired = self.partners[before as usize].replace(site);
        }
    }
}
