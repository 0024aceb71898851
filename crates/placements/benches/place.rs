//! The searches against plain backtracking, and the sweep, all on one thread.

use std::hint::black_box;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use guarini_attacks::Piece;
use guarini_placements::{Army, Board, BoardShape, Count, Counter};

fn on_one_thread(work: impl FnOnce(&mut Counter<'_>) -> Count + Send) -> Count {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .build()
        .unwrap();
    pool.install(|| work(&mut Counter::default()))
}

/// Bit-mask backtracking, row by row, with the first queen in the left half of an even board.
fn plain_queens(side: u32) -> u64 {
    fn extend(full: u32, columns: u32, falling: u32, rising: u32, allowed: u32) -> u64 {
        if columns == full {
            return 1;
        }
        let (mut free, mut total) = (allowed & !(columns | falling | rising), 0);
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            total += extend(
                full,
                columns | queen,
                (falling | queen) << 1,
                (rising | queen) >> 1,
                full,
            );
        }
        total
    }
    2 * extend((1 << side) - 1, 0, 0, 0, (1 << (side / 2)) - 1)
}

/// Bit-set backtracking, row by row, for a piece with a rook's lines and one diagonal. Each of the
/// `rows` is the set of its squares.
fn plain_three_lines(rows: &[u32], columns: u32, falling: u32) -> u64 {
    let [row, rest @ ..] = rows else {
        return 1;
    };
    let (mut free, mut total) = (row & !(columns | falling), 0);
    while free != 0 {
        let piece = free & free.wrapping_neg();
        free ^= piece;
        total += plain_three_lines(rest, columns | piece, (falling | piece) << 1);
    }
    total
}

/// Bit-set backtracking on 7×7, with the pieces in the given order and the last one counted.
fn plain_army(groups: &[(u64, Piece)]) -> u64 {
    /// For each piece, whether it opens its group, and the squares that it attacks from each square.
    type Pieces = [(bool, [u64; 49])];

    fn extend(pieces: &Pieces, occupied: u64, attacked: u64, later: u64) -> u64 {
        let [(opens_group, attacks), rest @ ..] = pieces else {
            return 1;
        };
        let allowed = if *opens_group { (1 << 49) - 1 } else { later };
        let (mut free, mut total) = (allowed & !(occupied | attacked), 0);
        // Attacks are mutual, so the squares that would attack a piece are those that it would attack.
        let mut others = occupied;
        while others != 0 {
            free &= !attacks[others.trailing_zeros() as usize];
            others &= others - 1;
        }
        if rest.is_empty() {
            return free.count_ones().into();
        }
        while free != 0 {
            let square = free.trailing_zeros() as usize;
            free &= free - 1;
            total += extend(
                rest,
                occupied | 1 << square,
                attacked | attacks[square],
                free,
            );
        }
        total
    }

    let attacks = |piece: &Piece, square: i64| {
        let leaps = piece.leaps().iter().map(|step| (step, 1));
        let rides = piece
            .rides()
            .iter()
            .flat_map(|step| (1..7).map(move |times| (step, times)));
        leaps
            .chain(rides)
            .map(|(step, times)| {
                (
                    square / 7 + times * step.rows,
                    square % 7 + times * step.columns,
                )
            })
            .filter(|(row, column)| (0..7).contains(row) && (0..7).contains(column))
            .fold(0, |set, (row, column)| set | 1 << (7 * row + column))
    };
    let mut pieces = Vec::new();
    for (number, piece) in groups {
        let table = std::array::from_fn(|square| attacks(piece, square as i64));
        pieces.extend((0..*number).map(|index| (index == 0, table)));
    }
    extend(&pieces, 0, 0, 0)
}

fn place(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("place");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);

    for (side, solutions) in [(8, 92), (14, 365_596), (16, 14_772_512)] {
        let (army, board) = (Army::of(side, Piece::queen()), Board::square(side));
        group.bench_function(format!("queens-{side}/guarini"), |bencher| {
            bencher.iter(|| {
                assert_eq!(
                    on_one_thread(|counter| counter.count(&army, &board).unwrap()),
                    solutions
                )
            });
        });
        group.bench_function(format!("queens-{side}/plain"), |bencher| {
            bencher.iter(|| assert_eq!(plain_queens(black_box(side as u32)), solutions));
        });
    }

    let hexagon = |side| Board::shaped(BoardShape::Hexagon, side).unwrap();
    for (name, piece, board, solutions) in [
        ("semi-queens-8", "semi-queen", Board::square(8), 2113),
        (
            "semi-queens-13",
            "semi-queen",
            Board::square(13),
            40_071_743,
        ),
        ("hexagon-8", "rook", hexagon(8), 659_632),
    ] {
        let army = Army::of(board.rows(), piece.parse().unwrap());
        let mut rows = vec![0; board.rows() as usize];
        for square in board.squares() {
            rows[square.row] |= 1 << square.column;
        }
        group.bench_function(format!("{name}/guarini"), |bencher| {
            bencher.iter(|| {
                assert_eq!(
                    on_one_thread(|counter| counter.count(&army, &board).unwrap()),
                    solutions
                )
            });
        });
        group.bench_function(format!("{name}/plain"), |bencher| {
            bencher.iter(|| assert_eq!(plain_three_lines(black_box(&rows), 0, 0), solutions));
        });
    }

    let groups = [
        (2, Piece::queen()),
        (2, Piece::bishop()),
        (2, Piece::king()),
        (1, Piece::knight()),
    ];
    let army = groups
        .iter()
        .cloned()
        .fold(Army::default(), |army, (number, piece)| {
            army.and(number, piece)
        });
    group.bench_function("army-7/guarini", |bencher| {
        bencher.iter(|| {
            assert_eq!(
                on_one_thread(|counter| counter.count(&army, &Board::square(7)).unwrap()),
                3_063_828
            )
        });
    });
    group.bench_function("army-7/plain", |bencher| {
        bencher.iter(|| assert_eq!(plain_army(black_box(&groups)), 3_063_828));
    });

    for (name, piece, side) in [
        ("knights", Piece::knight(), 8),
        ("knights", Piece::knight(), 14),
        ("kings", Piece::king(), 8),
        ("kings", Piece::king(), 20),
    ] {
        group.bench_function(format!("{name}-{side}/guarini"), |bencher| {
            bencher.iter(|| {
                on_one_thread(|counter| counter.count_any(&piece, &Board::square(side)).unwrap())
            });
        });
    }
}

criterion_group!(benches, place);
criterion_main!(benches);
