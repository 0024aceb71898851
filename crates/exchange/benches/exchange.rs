//! Prints the seconds that plain two-way breadth-first search takes on the puzzle that is given.

use std::hint::black_box;
use std::time::Instant;

use guarini_exchange::{Board, Cell, Color, Options, Piece, Puzzle};
use rustc_hash::FxHashSet;

/// One bit a vertex for each colour.
type Position = [u32; 2];

fn knights(board: &str) -> Puzzle {
    Puzzle::new(board.parse().unwrap(), &Piece::knight()).unwrap()
}

fn solve(puzzle: &Puzzle) -> usize {
    let outcome = puzzle.solve(&Options::default()).unwrap();
    outcome.solution().unwrap().moves().len()
}

/// Grows a ball round the start and one round the goal, in turn, until they touch.
fn two_way_breadth_first(puzzle: &Puzzle) -> usize {
    let graph = puzzle.graph();
    let position = |board: &Board| {
        Color::ALL.map(|color| {
            let cells = graph.squares().iter().map(|&square| board.get(square));
            cells.rfold(0, |army, cell| {
                army << 1 | u32::from(cell == Some(Cell::Piece(color)))
            })
        })
    };
    let edges: Vec<u32> = graph
        .edges()
        .map(|(from, to)| 1 << from | 1 << to)
        .collect();
    let ends: [Position; 2] = [position(puzzle.start()), position(puzzle.goal())];
    let mut seen = ends.map(|end| FxHashSet::from_iter([end]));
    let mut layers = ends.map(|end| vec![end]);
    let mut moves = 0;
    loop {
        let end = moves % 2;
        moves += 1;
        for [white, black] in std::mem::take(&mut layers[end]) {
            for edge in edges
                .iter()
                .filter(|&edge| (edge & (white | black)).is_power_of_two())
            {
                let next = if edge & white != 0 {
                    [white ^ edge, black]
                } else {
                    [white, black ^ edge]
                };
                if seen[end].insert(next) {
                    if seen[1 - end].contains(&next) {
                        return moves;
                    }
                    layers[end].push(next);
                }
            }
        }
    }
}

fn main() {
    let board = std::env::args().nth(1).filter(|word| word != "--bench");
    let puzzle = knights(board.as_deref().unwrap_or("W.W/.../B.B"));
    let started = Instant::now();
    let moves = two_way_breadth_first(black_box(&puzzle));
    println!("{}", started.elapsed().as_secs_f64());
    assert_eq!(moves, solve(&puzzle));
}
