//! Numbers that depend on n, such as `2n+1`, and the values that n takes.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Range, Result, parse_number};

/// ⌊(factor · n^power + offset) / divisor⌋, which never falls as n grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InN {
    factor: u64,
    power: u32,
    offset: i128,
    divisor: u64,
}

impl InN {
    pub(crate) const N: Self = Self {
        factor: 1,
        ..Self::number(0)
    };

    pub(crate) const fn number(number: u64) -> Self {
        Self {
            factor: 0,
            power: 1,
            offset: number as i128,
            divisor: 1,
        }
    }

    /// Whether `text` is meant as one, and not as a plain number or a word.
    pub(crate) fn is_meant_by(text: &str) -> bool {
        let mut letters = text.chars().filter(|letter| letter.is_alphabetic());
        matches!((letters.next(), letters.next()), (Some('n' | 'N'), None))
    }

    /// Its value, if that is the same for every n.
    pub(crate) fn constant(self) -> Option<u64> {
        self.at(0).ok().filter(|_| self.factor == 0)
    }

    /// What it gains as n gains 1, and its value at 0, if it has such.
    pub(crate) fn linear(self) -> Option<(u64, u64)> {
        let first = self.at(0).ok()?;
        (self.power == 1 && self.divisor == 1).then_some((self.factor, first))
    }

    pub(crate) fn at(self, n: u64) -> Result<u64> {
        let multiple = match self.factor {
            0 => Some(0),
            factor => (i128::from(n).checked_pow(self.power))
                .and_then(|power| power.checked_mul(factor.into())),
        };
        let sum = multiple.and_then(|multiple| multiple.checked_add(self.offset));
        let value = sum.map_or(i128::MAX, |sum| sum.div_euclid(self.divisor.into()));
        u64::try_from(value).map_err(|_| {
            let fault = if value < 0 { "negative" } else { "too large" };
            Error::new(format!("{self} is {fault} for n = {n}"))
        })
    }

    fn read(text: &str) -> Option<Self> {
        let number_or = |text: &str, default| match text {
            "" => Some(default),
            _ => parse_number(text).ok(),
        };
        let (sum, divisor) = match text.rsplit_once('/') {
            Some((sum, divisor)) => {
                let bracketed = sum.strip_prefix('(').and_then(|sum| sum.strip_suffix(')'));
                let sum = bracketed.or((!sum.contains(['+', '-'])).then_some(sum))?;
                (sum, parse_number(divisor).ok()?)
            }
            None => (text, 1),
        };
        let (multiple, offset) = match (sum.split_once('+'), sum.split_once('-')) {
            (Some((multiple, added)), _) => (multiple, parse_number(added).ok()?.into()),
            (_, Some((multiple, taken))) => (multiple, -i128::from(parse_number(taken).ok()?)),
            _ => (sum, 0),
        };
        let (factor, power) = multiple.split_once('n')?;
        let power = match power {
            "" => 1,
            _ => power.strip_prefix('^')?.parse().ok()?,
        };
        let factor = number_or(factor, 1)?;
        (factor > 0 && power > 0 && divisor > 0).then_some(Self {
            factor,
            power,
            offset,
            divisor,
        })
    }
}

impl FromStr for InN {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if !Self::is_meant_by(text) {
            return parse_number(text).map(Self::number);
        }
        let tokens = text.to_lowercase().replace('n', " n ");
        let signs = ['n', '+', '-', '^', '/', '(', ')'];
        let words: Vec<_> = tokens.split_whitespace().collect();
        let has_split_number =
            (words.windows(2)).any(|pair| !pair[0].ends_with(signs) && !pair[1].starts_with(signs));
        Self::read(&words.concat())
            .filter(|_| !has_split_number)
            .ok_or_else(|| format!("{text:?} is not like n, 2n+1, n-1, n^2 or (n+1)/2"))
    }
}

impl fmt::Display for InN {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = match self.factor {
            0 => return write!(f, "{}", self.offset),
            1 => "n".to_owned(),
            factor => format!("{factor}n"),
        };
        if self.power > 1 {
            text += &format!("^{}", self.power);
        }
        match (self.offset, self.divisor) {
            (0, 1) => f.write_str(&text),
            (0, divisor) => write!(f, "{text}/{divisor}"),
            (offset, 1) => write!(f, "{text}{offset:+}"),
            (offset, divisor) => write!(f, "({text}{offset:+})/{divisor}"),
        }
    }
}

/// What n stands for.
#[derive(Clone, Debug, derive_more::Display)]
pub enum Values {
    /// `8`
    One(u64),
    /// `1..20`
    Each(Range),
}

impl FromStr for Values {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if Range::is_meant_by(text) {
            text.parse().map(Self::Each)
        } else {
            parse_number(text).map(Self::One)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_works_out_and_writes() {
        for (text, at_five) in [
            ("n", 5),
            ("2N + 1", 11),
            ("n-1", 4),
            ("3n^2-5", 70),
            ("n/2", 2),
            ("(n+1)/2", 3),
            ("1e3", 1000),
        ] {
            let number: InN = text.parse().unwrap();
            assert_eq!(number.at(5).unwrap(), at_five, "{text}");
            assert_eq!(number.to_string().parse(), Ok(number), "{text}");
        }
        for bad in [
            "n2", "2^n", "n+", "-n", "n/0", "n+1/2", "(n", "1 2n", "n+1+1", "0n", "n^0", "nn",
        ] {
            assert!(bad.parse::<InN>().is_err(), "{bad}");
        }
        for (text, n) in [("n-1", 0), ("(n-1)/2", 0), ("n^2", 1 << 32), ("n^999", 2)] {
            assert!(text.parse::<InN>().unwrap().at(n).is_err(), "{text}");
        }
    }
}
