//! Holds every proof against an exhaustive search that prunes nothing.
//!
//! The search labels all the positions that it meets, so each random board tests the proofs on
//! thousands of positions from which mate is known to follow, down to the last move.

use std::collections::HashMap;

use guarini_search::Control;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::budget::Budget;
use super::quick::prove_statically;
use super::{CanMate, sketch};
use crate::{Color, Position};

const MOST_POSITIONS: usize = 3000;

/// The positions that follow from a root, nearest first.
struct Graph {
    positions: Vec<Position>,
    parents: Vec<Vec<usize>>,
    is_complete: bool,
}

impl Graph {
    fn explore(root: Position) -> Graph {
        let mut numbers = HashMap::from([(root.identity(), 0)]);
        let (mut positions, mut parents) = (vec![root], vec![Vec::new()]);
        let mut expanded = 0;
        while expanded < positions.len() && positions.len() < MOST_POSITIONS {
            for (_, next) in positions[expanded].successors() {
                let number = *numbers.entry(next.identity()).or_insert_with(|| {
                    positions.push(next);
                    parents.push(Vec::new());
                    positions.len() - 1
                });
                parents[number].push(expanded);
            }
            expanded += 1;
        }
        Graph {
            is_complete: expanded == positions.len(),
            positions,
            parents,
        }
    }

    /// Which positions lead to a mate by `winner` within the graph.
    fn leads_to_mate(&self, winner: Color) -> Vec<bool> {
        let is_mate = |position: &Position| position.turn != winner && position.is_checkmate();
        let mut leads: Vec<_> = self.positions.iter().map(is_mate).collect();
        let mut stack: Vec<_> = (0..leads.len()).filter(|&number| leads[number]).collect();
        while let Some(number) = stack.pop() {
            stack.extend(
                self.parents[number]
                    .iter()
                    .filter(|&&parent| !std::mem::replace(&mut leads[parent], true)),
            );
        }
        leads
    }
}

/// A wall of pawns with a flaw or two, and up to three pieces, mostly behind their own pawns. Any
/// rights that fit are granted.
fn blocked_fens() -> impl Strategy<Value = String> {
    let piece = |letters: &'static [u8]| {
        let square_for_white = prop_oneof![4 => 0..8_usize, 3 => 0..24_usize, 1 => 0..64_usize];
        (square_for_white, prop::sample::select(letters)).prop_map(|(square, letter)| {
            (
                if letter.is_ascii_uppercase() {
                    square
                } else {
                    square ^ 56
                },
                letter,
            )
        })
    };
    // A flaw is a file on which each pawn stands some ranks back.
    let flaws = prop::collection::vec((0..8_usize, 0..3_usize, 0..3_usize), 0..3);
    let pieces = (
        prop::collection::vec(piece(b"BBBRRNPbbbrrnp"), 0..4),
        piece(b"K"),
        piece(b"k"),
    );
    let rights = (
        prop::sample::select(&[('w', 6), ('b', 3)][..]),
        prop::char::range('a', 'h'),
    );
    (2..5_usize, any::<bool>(), flaws, pieces, rights).prop_map(
        |(base, zigzags, flaws, pieces, rights)| {
            let mut board = [b'1'; 64];
            for file in (0..8).filter(|file| zigzags || file % 2 == base % 2) {
                let rank = base + file % 2 * usize::from(zigzags);
                let &(_, white_back, black_back) = flaws
                    .iter()
                    .find(|flaw| flaw.0 == file)
                    .unwrap_or(&(0, 0, 0));
                board[8 * (rank - white_back).max(1) + file] = b'P';
                board[8 * (rank + 1 + black_back).min(6) + file] = b'p';
            }
            for (square, letter) in pieces.0.into_iter().chain([pieces.1, pieces.2]) {
                board[square] = letter;
            }
            let ranks: Vec<_> = board.chunks(8).rev().map(String::from_utf8_lossy).collect();
            let ((turn, rank), file) = rights;
            format!("{} {turn} KQkq {file}{rank}", ranks.join("/"))
        },
    )
}

/// Checks that no proof is offered for a position from which `winner` can mate.
fn assert_unproven(position: &Position, winner: Color, with_sketch: bool) {
    if !position.is_checkmate() {
        assert_eq!(
            prove_statically(position, winner),
            None,
            "{winner} in {position}"
        );
        let budget = &mut Budget::new(300, &Control::new());
        assert!(
            !with_sketch || !sketch::proves_no_mate(position, winner, budget, &mut 300),
            "{winner} in {position}"
        );
    }
}

#[test]
fn no_proof_denies_a_mate_that_exists() {
    let boards =
        std::env::var("GUARINI_SOUNDNESS_BOARDS").map_or(150, |count| count.parse().unwrap());
    let (mut runner, fens) = (TestRunner::deterministic(), blocked_fens());
    let roots = std::iter::repeat_with(|| fens.new_tree(&mut runner).unwrap().current());
    let (mut mates, mut dead_ends, mut castlings, mut en_passants) = (0, 0, 0, 0);
    for root in roots
        .filter_map(|fen| fen.parse::<Position>().ok())
        .take(boards)
    {
        let graph = Graph::explore(root);
        castlings += usize::from(root.castling_rooks != 0);
        en_passants += usize::from(
            graph
                .positions
                .iter()
                .any(|position| position.en_passant != 0),
        );
        for winner in Color::ALL {
            let leads = graph.leads_to_mate(winner);
            for (index, (position, _)) in graph
                .positions
                .iter()
                .zip(&leads)
                .filter(|(_, leads)| **leads)
                .enumerate()
            {
                assert_unproven(position, winner, index % 16 == 0);
            }
            match root.can_mate(winner, 2 * MOST_POSITIONS as u32) {
                CanMate::Yes(line) => {
                    let mut position = root;
                    for mv in line {
                        assert_unproven(&position, winner, true);
                        position.play(mv).unwrap();
                    }
                    assert!(
                        position.is_checkmate() && position.turn != winner,
                        "{winner} in {root}"
                    );
                    mates += 1;
                }
                CanMate::No(_) => {
                    assert!(!leads[0], "{winner} in {root}");
                    dead_ends += usize::from(graph.is_complete);
                }
                CanMate::Unknown => assert!(!graph.is_complete, "{winner} in {root}"),
            }
        }
    }
    let coverage = [mates, dead_ends, castlings, en_passants];

    assert!(coverage.iter().all(|&count| count >= 10), "{coverage:?}");
}
