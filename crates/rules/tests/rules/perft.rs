//! Move counts.

use guarini_rules::Position;
use guarini_search::{Control, Error, Shard};
use proptest::prelude::*;

use crate::{after, random};

const MOST_NODES: u64 = 3_000_000;

#[test]
fn published_counts() {
    for line in include_str!("perft.tsv")
        .lines()
        .filter(|line| !line.starts_with('#'))
    {
        let (fen, counts) = line.split_once('\t').unwrap();
        let counts = counts.split(' ').map(|count| count.parse().unwrap());
        for (depth, count) in (1..).zip(counts.take_while(|&count: &u64| count <= MOST_NODES)) {
            assert_eq!(after(fen, "").perft(depth), count, "{fen} at depth {depth}");
        }
    }
}

#[test]
fn a_forced_line_counts_one_at_any_depth() {
    let position = after("2b5/kpPp4/1p1P4/1P6/6p1/4p1P1/4PpPK/5B2 w - - 0 1", "");
    assert_eq!([0, 32, 255].map(|depth| position.perft(depth)), [1; 3]);
}

#[test]
fn extra_material_overflows_nothing() {
    let most_in_a_game = after("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -", "");
    assert_eq!(most_in_a_game.legal_moves().len(), 218);
    let queens = after("QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -", "");
    assert!(queens.legal_moves().len() > 256);
    assert_eq!(queens.perft(2), plain_perft(&queens, 2));
}

fn plain_perft(position: &Position, depth: u8) -> u64 {
    let moves = position.legal_moves();
    if depth == 1 {
        return moves.len() as u64;
    }
    let count_after = |mv| {
        let mut next = *position;
        next.play(mv).unwrap();
        plain_perft(&next, depth - 1)
    };
    moves.into_iter().map(count_after).sum()
}

proptest! {
    #![proptest_config(random::config(400))]

    #[test]
    fn perft_counts_the_listed_moves(position in random::positions()) {
        prop_assert_eq!(position.perft(2), plain_perft(&position, 2));
    }
}

fn merged_perft(position: &Position, depth: u8, control: &Control<'_>) -> Result<u64, Error> {
    let counts = position.perft_part(depth, Shard::WHOLE, control)?;
    Ok(counts.iter().map(|&(_, count)| count).sum())
}

proptest! {
    #![proptest_config(random::config(24))]

    #[test]
    fn merging_changes_no_count_in_any_memory(position in random::positions(), bits in 0..32) {
        let control = Control::new().with_max_memory(1_u64 << bits);
        for (mv, count) in position.perft_part(5, Shard::WHOLE, &control).unwrap() {
            let mut child = position;
            child.play(mv).unwrap();
            prop_assert_eq!(count, child.perft(4));
        }
    }
}

#[test]
fn merging_keeps_apart_positions_that_differ_only_in_their_rights() {
    for (fen, depth) in [
        ("r3k2r/8/8/8/8/8/8/R3K2R w KQkq -", 6),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 7),
    ] {
        let position = after(fen, "");
        let merged = merged_perft(&position, depth, &Control::new());
        assert_eq!(merged, Ok(position.perft(depth)), "{fen}");
    }
}

#[test]
fn a_count_past_64_bits_is_refused() {
    let kings = after("4k3/8/8/8/8/8/8/4K3 w - -", "");
    assert!(merged_perft(&kings, 20, &Control::new()).unwrap() > 1 << 50);
    assert_eq!(
        merged_perft(&kings, 30, &Control::new()),
        Err(Error::OutOfReach)
    );
}

#[test]
fn an_estimate_does_not_depend_on_the_load() {
    let [first, second] = [(); 2].map(|()| Position::start().perft_seconds(8, &Control::new()));
    assert_eq!(first, second);
    assert!((2.0..20.0).contains(&first), "{first}");
}
