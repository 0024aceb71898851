//! Perft against cozy-chess, both counting in bulk at the last ply, on one thread.

#![allow(missing_docs)]

use std::hint::black_box;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use guarini_rules::Position;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

const CASES: [(&str, &str, u8, u64); 4] = [
    ("start", START, 3, 8_902),
    ("start", START, 6, 119_060_324),
    ("kiwipete", KIWIPETE, 3, 97_862),
    ("kiwipete", KIWIPETE, 5, 193_690_690),
];

fn cozy_perft(board: &cozy_chess::Board, depth: u8) -> u64 {
    let mut nodes = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            nodes += moves.len() as u64;
            false
        });
    } else {
        board.generate_moves(|moves| {
            for mv in moves {
                let mut child = board.clone();
                child.play_unchecked(mv);
                nodes += cozy_perft(&child, depth - 1);
            }
            false
        });
    }
    nodes
}

fn perft(criterion: &mut Criterion) {
    for (name, fen, depth, nodes) in CASES {
        let ours: Position = fen.parse().unwrap();
        let theirs: cozy_chess::Board = fen.parse().unwrap();
        let mut group = criterion.benchmark_group(format!("perft_{name}/{depth}"));
        group
            .sample_size(10)
            .sampling_mode(SamplingMode::Flat)
            .throughput(Throughput::Elements(nodes));
        group.bench_function("guarini", |b| {
            b.iter(|| assert_eq!(black_box(&ours).perft(depth), nodes))
        });
        group.bench_function("cozy-chess", |b| {
            b.iter(|| assert_eq!(cozy_perft(black_box(&theirs), depth), nodes))
        });
        group.finish();
    }
}

criterion_group!(benches, perft);
criterion_main!(benches);
