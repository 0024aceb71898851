//! Holds each form of the graph to a walk along every move.

use std::collections::BTreeSet;

use guarini_attacks::{Edges, Piece, Square, graph};
use guarini_search::{Board, Control, Error, Graph, Symmetry, Wrap};
use jrandom::Random;

use crate::samples::{any_board, any_piece};
use crate::{below, pieces};

fn moves(graph: &Graph) -> BTreeSet<(Square, Square)> {
    let from = |cell| graph.reach(cell).map(move |to| (cell, to));
    let arcs = graph.cells().flat_map(from);
    arcs.map(|(from, to)| (graph.square(from), graph.square(to)))
        .collect()
}

fn hold_to_a_walk(piece: &Piece, board: &Board) {
    let (mut plain, there) = (BTreeSet::new(), piece.on(board));
    for from in board.squares() {
        let targets = there.attacks(board, from).filter(|&to| board.contains(to));
        plain.extend(targets.map(|to| (from, to)));
    }
    let mutual: BTreeSet<_> = plain.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).collect();

    let graph = |edges| graph(board, piece, edges, &Control::new());
    let lined = graph(Edges::LeapsAndLines).unwrap();
    assert_eq!(moves(&lined), mutual, "{piece} on {board:?}");
    let symmetries = lined.symmetries().all();
    assert_eq!(symmetries[0], Symmetry::IDENTITY);
    for &symmetry in &symmetries {
        let image = |square| symmetry.apply(square, board);
        let is_kept = |&(from, to): &_| plain.contains(&(image(from), image(to)));
        assert!(plain.iter().all(is_kept), "{symmetry:?} of {board:?}");
        let images: BTreeSet<_> = board.squares().map(image).collect();
        assert!(images.into_iter().eq(board.squares()));
        let last = symmetries[symmetries.len() - 1];
        let both = symmetry.then(last, board);
        assert!(symmetries.contains(&both), "{both:?} of {board:?}");
        assert!(
            board
                .squares()
                .all(|at| both.apply(at, board) == last.apply(image(at), board))
        );
    }
    match graph(Edges::Moves) {
        Err(cause) => assert!(cause == Error::OneWay && board.is_twisted()),
        Ok(listed) => {
            assert_eq!(plain, mutual, "{piece} on {board:?}");
            assert_eq!(moves(&listed), plain, "{piece} on {board:?}");
            let parts = listed.components();
            assert_eq!(parts.iter().flat_map(moves).collect::<BTreeSet<_>>(), plain);
        }
    }
}

#[test]
fn a_graph_has_the_moves_and_its_symmetries_keep_them() {
    let random = &mut Random::new(1512);
    for piece in pieces() {
        for wrap in [Wrap::None, Wrap::Cylinder, Wrap::Torus].repeat(4) {
            let whole = Board::new(below(random, 7) as u64, below(random, 7) as u64);
            let holes = whole.size().squares().filter(|_| below(random, 20) == 0);
            hold_to_a_walk(&piece, &whole.with_wrap(wrap).with_holes(holes).unwrap());
        }
    }
    for _ in 0..1000 {
        hold_to_a_walk(&any_piece(random), &any_board(random, 30));
    }
}
