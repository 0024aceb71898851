//! Prepared bounds, jumps and recovery, each against plain stepping.

use jrandom::{Bound, Random, State};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_prepared_bound_draws_the_same(seed: i64, widest in 1 << 30..=i32::MAX) {
        let (mut plain, mut prepared) = (Random::new(seed), Random::new(seed));
        for bound in (0..31).flat_map(|shift| [widest >> shift, 1 << shift, (1 << shift) + 1]) {
            for _ in 0..20 {
                prop_assert_eq!(prepared.next_int_in(&Bound::new(bound)), plain.next_int_below(bound));
            }
        }
    }

    #[test]
    fn a_jump_is_that_many_steps(seed: i64, steps in 0..3000_i64) {
        let (mut stepped, mut jumped) = (Random::new(seed), Random::new(seed));
        stepped.ints().take(steps as usize).for_each(drop);
        jumped.jump(steps);
        prop_assert_eq!(&jumped, &stepped);
        jumped.jump(-steps);
        prop_assert_eq!(jumped, Random::new(seed));
    }

    #[test]
    fn jumps_add_up(seed: i64, first: i64, second: i64) {
        let (mut twice, mut once) = (Random::new(seed), Random::new(seed));
        twice.jump(first);
        twice.jump(second);
        once.jump(first.wrapping_add(second));
        prop_assert_eq!(twice, once);
    }

    #[test]
    fn the_state_is_recovered(seed: i64) {
        let mut random = Random::new(seed);
        let from_ints = Random::recover_from_ints(random.next_int(), random.next_int());
        prop_assert_eq!(from_ints, Some(random.clone()));
        prop_assert_eq!(Random::recover_from_long(random.next_long()), Some(random.clone()));
        prop_assert_eq!(Random::recover_from_double(random.next_double()), Some(random));
    }
}

#[test]
fn a_prepared_bound_rejects_the_same_samples() {
    for bound in [3, 97, (1 << 30) + 1, i32::MAX] {
        let first_rejected = (1 << 31) / bound as u64 * bound as u64;
        for sample in [first_rejected - 1, first_rejected, (1 << 31) - 1] {
            let mut plain = Random::from_state(State::new(sample << 17));
            plain.jump(-1);
            let mut prepared = plain.clone();
            let value = prepared.next_int_in(&Bound::new(bound));
            assert_eq!((value, prepared), (plain.next_int_below(bound), plain));
        }
    }
}

#[test]
fn values_that_no_generator_returns_recover_nothing() {
    assert_eq!(Random::recover_from_ints(1, 2), None);
    for value in [1.0, -0.5, 1e-300, f64::NAN, f64::INFINITY] {
        assert_eq!(Random::recover_from_double(value), None);
    }
}
