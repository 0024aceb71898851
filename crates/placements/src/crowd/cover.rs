//! Covers of the board by cliques: sets of cells that all attack each other.
//!
//! A clique holds one piece at most, so the size of any cover bounds the pieces that fit. A rider's
//! lines in one direction are a cover. A leaper's cliques are grown greedily, which finds a king's
//! 2×2 blocks. Where they are only pairs, the best cover is a largest matching, and if the attacks
//! join two colours, as a simple leaper's do, that bound is reached (Kőnig).

use guarini_search::{Control, Graph, Partition, Result};

use super::matching::enlarge;

/// The most covers that are kept: one for each of a queen's or a nightrider's directions.
pub(super) const MOST_COVERS: usize = 4;

/// The covers worth keeping track of, the smallest first. There is at least one.
pub(crate) fn covers(graph: &Graph, control: &Control<'_>) -> Result<Vec<Partition>> {
    let has_leaps = graph.lines().is_empty() || graph.arc_count() > 0;
    let grown = has_leaps.then(|| grown(graph, control)).transpose()?;
    let mut all: Vec<&Partition> = graph.lines().iter().chain(&grown).collect();
    all.sort_by_key(|cover| cover.count());
    Ok(all.into_iter().take(MOST_COVERS).cloned().collect())
}

/// Grows a clique from the first uncovered cell, and so on until all are covered.
fn grown(graph: &Graph, control: &Control<'_>) -> Result<Partition> {
    let mut cover = Partition::new(graph.cell_count());
    for seed in graph.cells() {
        if cover.leaves_out(seed) {
            control.poll()?;
            cover.push(grow(graph, seed, &cover));
        }
    }
    if cover.parts.iter().all(|clique| clique.len() <= 2) {
        return enlarge(graph, &cover, control);
    }
    Ok(cover)
}

/// Adds to `seed` each uncovered cell in turn that attacks all those before it.
fn grow(graph: &Graph, seed: u32, cover: &Partition) -> Vec<u32> {
    let uncovered_from = |cell| {
        let reach = graph.reach(cell);
        let mut cells: Vec<u32> = reach.filter(|&other| cover.leaves_out(other)).collect();
        cells.sort_unstable();
        cells
    };
    let (mut clique, mut candidates) = (vec![seed], uncovered_from(seed));
    while let Some(&cell) = candidates.first() {
        clique.push(cell);
        let attacked = uncovered_from(cell);
        candidates.retain(|other| attacked.binary_search(other).is_ok());
    }
    clique
}
