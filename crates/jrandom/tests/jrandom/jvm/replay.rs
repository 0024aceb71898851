//! Draws a row of `java/Draws.java` again with jrandom. `cargo xtask verify --java` uses this too.

use std::fmt::{Debug, Write};
use std::iter::repeat_with;
use std::str::FromStr;

use jrandom::{Bound, Random};

type Draws<'a> = Box<dyn Iterator<Item = i64> + 'a>;

/// The rows of the Java program's output.
pub(crate) fn rows(output: &str) -> impl Iterator<Item = &str> {
    output.lines().filter(|line| !line.starts_with('#'))
}

/// The row that jrandom gives for the same call, seed and number of draws.
pub(crate) fn replay(row: &str) -> String {
    let [call, seed, count, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
        panic!("not a row of draws: {row}");
    };
    let mut random = Random::new(number(seed));
    let mut replayed = format!("{call}\t{seed}\t{count}");
    let mut digest = 0;
    for (index, value) in draws(call, &mut random).take(number(count)).enumerate() {
        if index < 2 {
            write!(replayed, "\t{value}").unwrap();
        }
        digest = mix(digest, value);
    }
    format!("{replayed}\t{digest:x}")
}

fn draws<'a>(call: &str, random: &'a mut Random) -> Draws<'a> {
    /// Repeats a method, whose arguments are parsed once.
    macro_rules! repeat {
        ($method:ident($($argument:ident),*), $convert:expr) => {{
            $(let $argument = number($argument);)*
            Box::new(repeat_with(move || random.$method($($argument),*)).map($convert))
        }};
    }
    match call.split(' ').collect::<Vec<_>>()[..] {
        ["next", bits] => repeat!(next_bits(bits), i64::from),
        ["nextBoolean"] => repeat!(next_boolean(), i64::from),
        ["nextInt"] => repeat!(next_int(), i64::from),
        ["nextInt", bound] => {
            let (bound, mut twin) = (Bound::new(number(bound)), random.clone());
            Box::new(repeat_with(move || {
                let value = random.next_int_below(bound.get());
                assert_eq!(twin.next_int_in(&bound), value, "{bound:?}");
                value.into()
            }))
        }
        ["nextInt", from, to] => repeat!(next_int_between(from, to), i64::from),
        ["nextLong"] => repeat!(next_long(), i64::from),
        ["nextLong", bound] => repeat!(next_long_below(bound), i64::from),
        ["nextLong", from, to] => repeat!(next_long_between(from, to), i64::from),
        ["nextFloat"] => repeat!(next_float(), float_bits),
        ["nextFloat", bound] => repeat!(next_float_below(bound), float_bits),
        ["nextFloat", from, to] => repeat!(next_float_between(from, to), float_bits),
        ["nextDouble"] => repeat!(next_double(), double_bits),
        ["nextDouble", bound] => repeat!(next_double_below(bound), double_bits),
        ["nextDouble", from, to] => repeat!(next_double_between(from, to), double_bits),
        ["nextGaussian"] => repeat!(next_gaussian(), double_bits),
        ["nextGaussian", mean, stddev] => repeat!(next_gaussian_with(mean, stddev), double_bits),
        ["nextExponential"] => repeat!(next_exponential(), double_bits),
        ["ints"] => Box::new(random.ints().map(i64::from)),
        ["ints", from, to] => {
            Box::new(random.ints_between(number(from), number(to)).map(i64::from))
        }
        ["longs"] => Box::new(random.longs()),
        ["longs", from, to] => Box::new(random.longs_between(number(from), number(to))),
        ["doubles"] => Box::new(random.doubles().map(double_bits)),
        ["doubles", from, to] => {
            let doubles = random.doubles_between(number(from), number(to));
            Box::new(doubles.map(double_bits))
        }
        ["nextBytes", length] => {
            let mut bytes = vec![0; number(length)];
            Box::new(repeat_with(move || {
                random.next_bytes(&mut bytes);
                bytes.iter().map(|&byte| i64::from(byte as i8)).fold(0, mix)
            }))
        }
        ["shuffle", length] => {
            let length = number(length);
            Box::new(repeat_with(move || {
                let mut items: Vec<i64> = (0..length).collect();
                random.shuffle(&mut items);
                items.into_iter().fold(0, mix)
            }))
        }
        ["nextGaussian,nextInt"] => Box::new(repeat_with(|| {
            let gaussian = double_bits(random.next_gaussian());
            mix(gaussian, random.next_int().into())
        })),
        ["setSeed,nextGaussian"] => Box::new(repeat_with(|| {
            let seed = random.next_long();
            random.set_seed(seed);
            double_bits(random.next_gaussian())
        })),
        _ => panic!("unknown call: {call}"),
    }
}

fn number<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().expect("a number")
}

fn mix(digest: i64, value: i64) -> i64 {
    let spread = (digest ^ value).wrapping_mul(0x9E37_79B9_7F4A_7C15_u64 as i64);
    spread.rotate_left(29).wrapping_add(1)
}

fn float_bits(value: f32) -> i64 {
    (value.to_bits() as i32).into()
}

fn double_bits(value: f64) -> i64 {
    value.to_bits() as i64
}
