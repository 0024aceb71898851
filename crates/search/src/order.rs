use crate::{Axis, Graph, Turn};

/// An order in which a sweep can take the cells of a graph.
#[derive(Debug)]
pub struct Order {
    /// The place of each cell.
    pub ranks: Vec<usize>,
    /// The furthest apart that two neighbours are.
    pub reach: usize,
}

impl Order {
    /// The order that keeps neighbours closest.
    pub fn narrowest(graph: &Graph) -> Self {
        let ways = [(false, false), (false, true), (true, false), (true, true)];
        let orders = ways
            .into_iter()
            .map(|(by_columns, folds)| Self::new(graph, by_columns, folds));
        orders
            .min_by_key(|order| order.reach)
            .expect("there are four")
    }

    /// Takes the squares line by line, and a box along its longest side. A side that wraps or is
    /// turned over is folded, 0, n − 1, 1, n − 2, …, which keeps its two ends close. Along a line
    /// that does not always pay.
    fn new(graph: &Graph, by_columns: bool, folds_lines: bool) -> Self {
        let board = &graph.symmetries().board;
        let place = |at: i128, axis: Axis, folds: bool| {
            if folds && (axis.wraps || board.is_twisted()) {
                (at.min(i128::from(axis.length) - 1 - at), at)
            } else {
                (at, at)
            }
        };
        let ([down, across], size) = (board.axes(), board.size());
        let exchange = if size.is_box() {
            board.sideways()
        } else {
            Turn::NONE
        };
        let mut cells: Vec<u32> = graph.cells().collect();
        cells.sort_by_cached_key(|&cell| {
            let [layer, row, column] = exchange.times(size.point(graph.square(cell)));
            let row = place(row, down, folds_lines || !by_columns);
            let column = place(column, across, folds_lines || by_columns);
            if by_columns {
                (layer, column, row)
            } else {
                (layer, row, column)
            }
        });
        let mut ranks = vec![0; cells.len()];
        for (rank, cell) in cells.into_iter().enumerate() {
            ranks[cell as usize] = rank;
        }
        let apart = |(from, to): (u32, u32)| ranks[from as usize].abs_diff(ranks[to as usize]);
        let reach = graph.edges().map(apart).max().unwrap_or(0);
        Self { ranks, reach }
    }
}
