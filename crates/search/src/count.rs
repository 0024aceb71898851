//! A natural number of any size, and the arithmetic that several engines need.

use std::cmp::Ordering;
use std::iter::Sum;
use std::ops::{Add, AddAssign};
use std::str::FromStr;

use dashu_int::UBig;
use dashu_int::ops::Gcd;
use derive_more::{Debug, Display};

/// An exact number of ways, however large, as an integer of `dashu`. It prints in decimal.
///
/// ```
/// # use guarini_search::Count;
/// let count: Count = "18446744073709551615".parse()?;
/// assert_eq!(count.to_u64(), Some(u64::MAX));
/// assert_eq!((count + Count::from(1u64)).to_string(), "18446744073709551616");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Display)]
#[debug("{_0}")]
pub struct Count(pub UBig);

impl Count {
    /// No way at all.
    pub const ZERO: Self = Self(UBig::ZERO);

    /// Whether there is no way.
    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// The count, if it fits 64 bits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// The count, if it fits 128 bits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }

    /// The nearest floating-point number, which is infinite past about 10^308.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().value()
    }

    /// The digits in base 256, least significant first, for other big-number libraries.
    pub fn to_le_bytes(&self) -> Vec<u8> {
        self.0.to_le_bytes().into_vec()
    }
}

impl From<u64> for Count {
    fn from(count: u64) -> Self {
        Self(count.into())
    }
}

impl From<u128> for Count {
    fn from(count: u128) -> Self {
        Self(count.into())
    }
}

impl PartialEq<u64> for Count {
    fn eq(&self, other: &u64) -> bool {
        self.to_u64() == Some(*other)
    }
}

impl PartialOrd<u64> for Count {
    fn partial_cmp(&self, other: &u64) -> Option<Ordering> {
        self.partial_cmp(&Self::from(*other))
    }
}

impl Add for Count {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign<&Self> for Count {
    fn add_assign(&mut self, other: &Self) {
        self.0 += &other.0;
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::ZERO, Add::add)
    }
}

impl FromStr for Count {
    type Err = ParseCountError;

    fn from_str(text: &str) -> Result<Self, ParseCountError> {
        // The big-number parser would also take signs and underscores.
        if !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(ParseCountError);
        }
        text.parse().map(Self).map_err(|_| ParseCountError)
    }
}

/// The text is not a string of decimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a count is one or more decimal digits")]
#[non_exhaustive]
pub struct ParseCountError;

/// The ways to choose 0, 1, 2, … `n` of `n` things.
pub fn binomials(n: u64) -> impl Iterator<Item = UBig> {
    let next = move |(chosen, ways): &(u64, UBig)| {
        (*chosen < n).then(|| (chosen + 1, ways * (n - chosen) / (chosen + 1)))
    };
    std::iter::successors(Some((0, UBig::ONE)), next).map(|(_, ways)| ways)
}

/// The least common multiple of positive `numbers`, if it fits.
pub fn lcm(numbers: impl IntoIterator<Item = u64>) -> Option<u64> {
    let include = |multiple: u64, number| (multiple / multiple.gcd(number)).checked_mul(number);
    numbers.into_iter().try_fold(1, include)
}
