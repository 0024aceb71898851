//! Ways through the graph of a leaper.

use guarini_search::Graph;

/// The cells connected to `first`, depth first: in order round a ring, and in order along a path
/// that `first` is an end of.
pub(crate) fn depth_first(graph: &Graph, first: u32) -> Vec<u32> {
    let mut seen = vec![false; graph.cell_count()];
    let mut order = Vec::new();
    let mut stack = vec![first];
    while let Some(cell) = stack.pop() {
        if !std::mem::replace(&mut seen[cell as usize], true) {
            order.push(cell);
            stack.extend(graph.neighbours(cell));
        }
    }
    order
}

/// The cells of a shortest route from `from` to `to` that lands only on `free` ones.
pub(crate) fn route(graph: &Graph, from: u32, to: u32, free: impl Fn(u32) -> bool) -> Vec<u32> {
    let distances = graph.distances(to, free);
    let nearer = |&cell: &u32| {
        let onward = graph.neighbours(cell).iter().filter(|_| cell != to);
        let ranked = onward.filter_map(|&next| Some((distances[next as usize]?, next)));
        ranked.min().map(|(_, next)| next)
    };
    std::iter::successors(Some(from), nearer).collect()
}
