//! Holds each form of the graph to a walk along every move.

use std::collections::BTreeSet;

use guarini_attacks::{Edges, Square, graph};
use guarini_search::{Board, Control, Graph, Wrap};
use jrandom::Random;

use crate::{below, pieces};

fn moves(graph: &Graph) -> BTreeSet<(Square, Square)> {
    let from = |cell| graph.reach(cell).map(move |to| (cell, to));
    let arcs = graph.cells().flat_map(from);
    arcs.map(|(from, to)| (graph.square(from), graph.square(to)))
        .collect()
}

#[test]
fn a_graph_has_the_moves_and_its_symmetries_keep_them() {
    let random = &mut Random::new(1512);
    for piece in pieces() {
        for wrap in [Wrap::None, Wrap::Cylinder, Wrap::Torus].repeat(4) {
            let whole = Board::new(below(random, 7) as u64, below(random, 7) as u64);
            let holes = whole.size().squares().filter(|_| below(random, 20) == 0);
            let board = &whole.with_wrap(wrap).with_holes(holes).unwrap();
            let mut plain = BTreeSet::new();
            for from in board.squares() {
                let targets = piece.attacks(board, from).filter(|&to| board.contains(to));
                plain.extend(targets.map(|to| (from, to)));
            }

            let graph = |edges| graph(board, &piece, edges, &Control::new()).unwrap();
            let (listed, lined) = (graph(Edges::Moves), graph(Edges::LeapsAndLines));
            assert_eq!(moves(&listed), plain, "{piece} on {board:?}");
            assert_eq!(moves(&lined), plain, "{piece} on {board:?}");
            for symmetry in listed.symmetries().all() {
                let image = |square| symmetry.apply(square, board);
                let is_kept = |&(from, to): &_| plain.contains(&(image(from), image(to)));
                assert!(plain.iter().all(is_kept), "{symmetry:?} of {board:?}");
            }
            let parts = listed.components();
            assert_eq!(parts.iter().flat_map(moves).collect::<BTreeSet<_>>(), plain);
        }
    }
}
