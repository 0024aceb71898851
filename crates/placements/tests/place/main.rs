//! Published counts, and the limits, through the public interface.

mod formulas;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use guarini_attacks::Piece;
use guarini_placements::{Army, Board, Control, Count, Counter, Error, Shard, Square, Wrap};
use guarini_search::Error as Limit;

fn board(shape: &str, n: u64) -> Board {
    match shape {
        "square" => Board::square(n),
        "cylinder" => Board::square(n).with_wrap(Wrap::Cylinder),
        "torus" => Board::square(n).with_wrap(Wrap::Torus),
        strip => Board::new(strip.trim_end_matches("xn").parse().unwrap(), n),
    }
}

fn answer(counter: &mut Counter<'_>, army: &str, board: &Board) -> Result<Count, Error> {
    let words: Vec<&str> = army.split(' ').collect();
    let number = |word: &str| word.parse().unwrap_or(board.columns());
    match words[0] {
        "any" => counter.count_any(&words[1].parse().unwrap(), board),
        "max" => Ok(counter.maximum(&words[1].parse().unwrap(), board)?.count),
        _ => {
            let add =
                |army: Army, pair: &[&str]| army.and(number(pair[0]), pair[1].parse().unwrap());
            counter.count(&words.chunks(2).fold(Army::default(), add), board)
        }
    }
}

#[test]
fn published_terms_are_right() {
    for line in include_str!("sequences.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
    {
        let [sequence, army, shape, first, terms] = line.split(" | ").collect::<Vec<_>>()[..]
        else {
            panic!("malformed line: {line}");
        };
        let mut counter = Counter::default();
        for (n, term) in (first.parse().unwrap()..).zip(terms.split(' ')) {
            let count = answer(&mut counter, army, &board(shape, n)).unwrap();
            assert_eq!(count.to_string(), term, "{sequence} at n = {n}");
        }
    }
}

#[test]
fn published_terms_up_to_symmetry_are_right() {
    for (sequence, army, shape, n, term) in [
        ("A002562", "n queens", "square", 10, 92),
        ("A000903", "n rooks", "square", 10, 456_454),
        ("A053994", "n queens", "torus", 13, 11),
    ] {
        let count = answer(&mut Counter::default().distinct(), army, &board(shape, n));
        assert_eq!(count.unwrap(), term, "{sequence}");
    }
}

#[test]
fn counts_pass_128_bits() {
    // A063443.
    let kings = answer(&mut Counter::default(), "any kings", &Board::square(14)).unwrap();
    assert_eq!(kings.to_string(), "540156683236043677756331721");

    // Wazirs in a row are counted by the Fibonacci numbers.
    let (mut before, mut fibonacci) = (Count::from(1u64), Count::from(1u64));
    for _ in 0..5000 {
        (before, fibonacci) = (fibonacci.clone(), before + fibonacci);
    }
    assert_eq!(
        answer(&mut Counter::default(), "any wazirs", &Board::new(1, 5000)),
        Ok(fibonacci)
    );
}

#[test]
fn the_most_bishops_have_two_to_the_n_placements() {
    let most = Counter::default()
        .maximum(&Piece::bishop(), &Board::square(100))
        .unwrap();
    assert_eq!((most.pieces, most.count.to_u128()), (198, Some(1 << 100)));
}

#[test]
fn rooks_hold_one_count_at_a_time() {
    let mut counter = Counter::new(Control::new().with_max_memory(1 << 20));
    let count = answer(&mut counter, "n rooks", &Board::square(3000))
        .unwrap()
        .to_string();
    // 3000! has 9,131 digits, of which the last 748 are zeros.
    assert_eq!(
        (count.len(), count.trim_end_matches('0').len()),
        (9131, 9131 - 748)
    );
}

#[test]
fn two_pieces_go_on_huge_boards() {
    // On a large torus every king attacks eight squares, and every knight eight others.
    let area = 10u128.pow(18);
    let count = answer(
        &mut Counter::default(),
        "1 king 1 knight",
        &board("torus", 1_000_000_000),
    );
    assert_eq!(count.unwrap().to_u128(), Some(area * (area - 17)));
}

#[test]
fn hopeless_work_is_refused() {
    for (army, n) in [
        ("n queens", 40),
        ("any knights", 30),
        ("any leaper:9,10", 30),
        ("30 amazons 1 king", 150),
    ] {
        let refusal = answer(&mut Counter::default(), army, &Board::square(n));
        assert!(
            matches!(refusal, Err(Error::Control(Limit::TooLong { .. }))),
            "{army}: {refusal:?}"
        );
    }
    let mut counter = Counter::new(Control::new().with_max_memory(1 << 20));
    let refusal = answer(&mut counter, "any knights", &Board::square(14));
    assert!(
        matches!(refusal, Err(Error::Control(Limit::TooMuchMemory { .. }))),
        "{refusal:?}"
    );
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    let sides = [
        (0, u64::MAX),
        (1, u64::MAX),
        (u64::MAX, 3),
        (u64::MAX, u64::MAX),
    ];
    let armies = [
        "3 kings",
        "18446744073709551615 kings",
        "18446744073709551615 rooks 18446744073709551615 rooks",
        "any bishops",
        "max queens",
        "1 queen 1 nightrider",
        "40 zebras",
    ];
    for (rows, columns) in sides {
        for wrap in [Wrap::None, Wrap::Cylinder, Wrap::Torus] {
            let board = Board::new(rows, columns).with_wrap(wrap);
            for mut counter in [Counter::default(), Counter::default().distinct()] {
                for army in armies {
                    let counted = answer(&mut counter, army, &board);
                    // A refusal will do, but an answer must survive turning the board.
                    let turned = Board::new(columns, rows).with_wrap(wrap);
                    if let (Ok(counted), Ok(turned)) =
                        (counted, answer(&mut counter, army, &turned))
                        && wrap != Wrap::Cylinder
                    {
                        assert_eq!(counted, turned, "{army} on {board:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn every_long_method_reports_progress_and_stops() {
    for (army, n) in [
        ("n queens", 18),
        ("any knights", 15),
        ("4 queens 4 kings", 10),
        ("any bishops", 1000),
    ] {
        let stop = AtomicBool::new(false);
        let stop_once_begun = |done: f64| {
            stop.store(
                done > 0.0 || stop.load(Ordering::Relaxed),
                Ordering::Relaxed,
            )
        };
        let control = Control::new()
            .with_progress(&stop_once_begun)
            .with_cancel(&stop);
        assert_eq!(
            answer(&mut Counter::new(control), army, &Board::square(n)),
            Err(Error::Control(Limit::Cancelled)),
            "{army}"
        );
    }
}

#[test]
fn work_without_an_estimate_stops_at_the_time_limit() {
    let counter = || {
        let limit = Some(Duration::from_millis(50));
        Counter::new(Control::new().with_max_time(limit).timed())
    };
    // Neither army has a placement, which only exhaustion shows.
    for n in [28, 30] {
        let list = counter().list(&Army::of(n, Piece::queen()), &board("torus", n));
        let first = list.and_then(|mut list| list.next().transpose());
        assert!(
            matches!(first, Err(Error::Control(Limit::OutOfTime { .. }))),
            "{first:?}"
        );
    }
}

#[test]
fn two_or_three_pieces_are_counted_up_to_symmetry_on_large_boards() {
    // The gaps on an odd torus make a triangle of side m, less its corner and a king's two moves.
    let (m, mut distinct) = (101, Counter::default().distinct());
    let kings = answer(&mut distinct, "2 kings", &board("torus", 2 * m - 1));
    assert_eq!(kings.unwrap(), m * (m + 1) / 2 - 3);
    for (shape, symmetries) in [("square", 8.0), ("cylinder", 804.0), ("torus", 323_208.0)] {
        let count = |counter: &mut Counter<'_>| {
            let count = answer(counter, "2 nightriders 1 king", &board(shape, 201));
            count.unwrap().to_f64()
        };
        // Few placements are symmetric.
        let excess = count(&mut distinct) * symmetries / count(&mut Counter::default());
        assert!((1.0..1.1).contains(&excess), "{shape}: {excess}");
    }
}

#[test]
fn riders_on_an_oblong_torus_are_counted_or_refused_at_once() {
    let count = |army, rows, columns| {
        let control = Control::new().with_max_time(Some(Duration::from_secs(60)));
        let torus = Board::new(rows, columns).with_wrap(Wrap::Torus);
        answer(&mut Counter::new(control.timed()), army, &torus)
    };
    // There are as many diagonals each way as the sides have in common.
    assert_eq!(count("3 queens", 199, 200).unwrap(), 0);
    assert_eq!(count("3 queens", 1_000_000, 1_000_002).unwrap(), 0);
    let refused = count("3 queens", 1_000_002, 1_000_005);
    assert!(
        matches!(refused, Err(Error::Control(Limit::TooLong { .. }))),
        "{refused:?}"
    );
    // With three, sums and differences take each residue once. Where the rows' residues are alike,
    // the columns' all differ, and the reverse; no other three residues will do.
    let (rows, columns): (u64, u64) = (198 / 3, 201 / 3);
    let alike = |lines: u64| 3 * lines * (lines - 1) * (lines - 2);
    let three = alike(rows) * columns.pow(3) + alike(columns) * rows.pow(3);
    assert_eq!(count("3 queens", 198, 201).unwrap(), three);
    // One of a nightrider's rides covers this whole board.
    assert_eq!(count("3 nightriders", 16, 2499).unwrap(), 0);
    let huge = Board::new(1 << 60, (1 << 60) + 1).with_wrap(Wrap::Torus);
    let most = Counter::default().maximum(&Piece::queen(), &huge).unwrap();
    assert_eq!((most.pieces, most.count), (1, huge.area().into()));
}

#[test]
fn queens_shards_share_the_work() {
    let part = |index| {
        let mut counter = Counter::default().with_shard(Shard::new(index, 4).unwrap());
        answer(&mut counter, "n queens", &Board::square(12))
            .unwrap()
            .to_u64()
            .unwrap()
    };
    let parts = [1, 2, 3, 4].map(part);
    assert_eq!(parts.iter().sum::<u64>(), 14_200);
    assert!(
        parts.iter().all(|part| (2500..4600).contains(part)),
        "{parts:?}"
    );
}

#[test]
fn bad_boards_and_shards_are_refused() {
    let outside = Square { row: 2, column: 0 };
    assert_eq!(
        Board::new(2, 3).with_holes([outside]),
        Err(Limit::HoleOutside(outside))
    );
    assert_eq!(
        [Shard::new(0, 2), Shard::new(3, 2)],
        [const { Err(Limit::NoSuchShard) }; 2]
    );
    let mut counter = Counter::default().with_shard(Shard::new(1, 2).unwrap());
    assert_eq!(
        counter.maximum(&Piece::king(), &Board::square(4)),
        Err(Error::NotShardable)
    );
    assert_eq!(
        Counter::default()
            .count(&Army::default(), &Board::square(0))
            .unwrap(),
        1
    );
}
