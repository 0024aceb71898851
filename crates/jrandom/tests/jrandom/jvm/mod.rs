//! Holds jrandom to what real JVMs drew. `java/Draws.java` wrote the vectors.

mod replay;

use std::panic::{UnwindSafe, catch_unwind};

use jrandom::Random;

fn check(vectors: &str, at_least: usize) {
    assert!(replay::rows(vectors).count() >= at_least);
    for row in replay::rows(vectors) {
        assert_eq!(replay::replay(row), row);
    }
}

#[test]
fn draws_equal_jdk_17() {
    check(include_str!("jdk17.tsv"), 150);
}

#[test]
fn the_corners_that_jdk_17_gets_wrong_equal_jdk_25() {
    check(include_str!("jdk25.tsv"), 18);
}

#[test]
fn a_hundred_million_draws_of_each_ziggurat_equal_jdk_17() {
    check(include_str!("ziggurats.tsv"), 2);
}

#[test]
fn the_ziggurat_leaves_the_cached_gaussian_alone() {
    let mut random = Random::new(12345);
    random.next_gaussian();
    let cached = random.state().cached_gaussian();
    random.next_gaussian_with(0.0, 1.0);
    assert_eq!(Some(random.next_gaussian()), cached);
}

#[test]
fn a_deviation_may_be_zero_or_nan_as_in_java() {
    assert_eq!(Random::new(1).next_gaussian_with(3.0, -0.0), 3.0);
    assert!(Random::new(1).next_gaussian_with(3.0, f64::NAN).is_nan());
}

#[test]
fn a_gaussian_that_other_logarithms_spoil() {
    let mut random = Random::new(12345);
    let draw = std::iter::repeat_with(|| random.next_gaussian()).nth(25);
    assert_eq!(draw, Some(-1.3926761413207713));
}

#[track_caller]
fn refuses<T>(message: &str, draw: impl FnOnce(&mut Random) -> T + UnwindSafe) {
    let panic = catch_unwind(|| drop(draw(&mut Random::new(0)))).expect_err(message);
    let text = panic.downcast_ref::<String>().map(String::as_str);
    assert_eq!(text.or(panic.downcast_ref().copied()), Some(message));
}

#[test]
fn bad_bounds_panic_where_java_throws() {
    let positive = "bound must be positive";
    for bound in [0, -1, i32::MIN] {
        refuses(positive, |r| r.next_int_below(bound));
        refuses(positive, |r| r.next_long_below(bound.into()));
        refuses(positive, |_| jrandom::Bound::new(bound));
    }
    let ordered = "bound must be greater than origin";
    for origin in [3_i16, 4] {
        refuses(ordered, |r| r.next_int_between(origin.into(), 3));
        refuses(ordered, |r| r.next_long_between(origin.into(), 3));
        refuses(ordered, |r| r.next_float_between(origin.into(), 3.0));
        refuses(ordered, |r| r.next_double_between(origin.into(), 3.0));
        refuses(ordered, |r| drop(r.ints_between(origin.into(), 3)));
        refuses(ordered, |r| drop(r.longs_between(origin.into(), 3)));
        refuses(ordered, |r| drop(r.doubles_between(origin.into(), 3.0)));
    }
    for bound in [0.0, -1.0, f32::INFINITY, f32::NAN] {
        let message = "bound must be finite and positive";
        refuses(message, |r| r.next_float_below(bound));
        refuses(message, |r| r.next_double_below(bound.into()));
    }
    for end in [f32::INFINITY, f32::NAN] {
        let message = "origin and bound must be finite";
        refuses(message, |r| r.next_float_between(0.0, end));
        refuses(message, |r| r.next_double_between((-end).into(), 0.0));
    }
    let message = "standard deviation must be non-negative";
    refuses(message, |r| r.next_gaussian_with(0.0, -1.0));
    refuses("bits must be at most 32", |r| r.next_bits(33));
}

#[cfg(feature = "rand_core")]
#[test]
fn rand_core_draws_what_java_draws() {
    use rand_core::{Rng, SeedableRng};

    assert_eq!(Random::seed_from_u64(12345).next_u32(), 1553932502);
    assert_eq!(Random::seed_from_u64(12345).next_u64(), 6674089274190705457);
    assert_eq!(Random::from_seed((-5_i64).to_le_bytes()), Random::new(-5));
    let (mut filled, mut drawn) = ([0; 7], [0; 7]);
    Random::new(3).fill_bytes(&mut filled);
    Random::new(3).next_bytes(&mut drawn);
    assert_eq!(filled, drawn);
}
