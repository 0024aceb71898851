//! Reads a plain square grid.

use std::hint::black_box;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use guarini_diagram::Reader;

fn grid(side: usize) -> Vec<u8> {
    let mut text = Vec::with_capacity(side * (side + 1));
    for row in 0..side {
        let is_queen = |column: usize| (row * 31 + column * column).is_multiple_of(7);
        text.extend((0..side).map(|column| if is_queen(column) { b'Q' } else { b'.' }));
        text.push(b'\n');
    }
    text
}

fn read(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("read-grid");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for side in [64, 16_384] {
        let mut text = None;
        group.bench_function(side.to_string(), |bencher| {
            let text = text.get_or_insert_with(|| grid(side));
            bencher.iter(|| Reader::new().read(black_box(&text[..])).unwrap())
        });
    }
    group.finish();
}

criterion_group!(benches, read);
criterion_main!(benches);
