//! Ranges of whole numbers: `2..5`, and with a step, `2..20:2`.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::parse_number;

/// Evenly spaced numbers, as an iterator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Range {
    /// From the next number to the last.
    span: RangeInclusive<u64>,
    step: usize,
}

impl Range {
    /// Whether `text` is meant as one, and not as a number.
    pub(crate) fn is_meant_by(text: &str) -> bool {
        text.contains("..") || text.contains(':')
    }

    /// How many numbers follow its next.
    pub(crate) fn steps(&self) -> u64 {
        (self.span.end() - self.span.start()) / self.step as u64
    }

    /// The number so many [`steps`](Self::steps) after its next.
    pub(crate) fn after(&self, steps: u64) -> u64 {
        self.span.start() + steps * self.step as u64
    }

    /// The numbers from its next to its last, with those that it steps over.
    pub(crate) fn span(&self) -> RangeInclusive<u64> {
        self.span.clone()
    }

    pub(crate) fn contains(&self, number: u64) -> bool {
        self.span.contains(&number) && (number - self.span.start()).is_multiple_of(self.step as u64)
    }

    pub(crate) fn step(&self) -> usize {
        self.step
    }
}

impl From<RangeInclusive<u64>> for Range {
    fn from(span: RangeInclusive<u64>) -> Self {
        Self { span, step: 1 }
    }
}

impl Iterator for Range {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        let number = self.span.next()?;
        if self.step > 1 {
            self.span.nth(self.step - 2);
        }
        Some(number)
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.span.start(), self.span.end())?;
        if self.step > 1 {
            write!(f, ":{}", self.step)?;
        }
        Ok(())
    }
}

impl FromStr for Range {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (ends, step) = text.split_once(':').unwrap_or((text, "1"));
        let (first, last) = ends
            .split_once("..")
            .ok_or_else(|| format!("{text:?} is not a range such as 2..5 or 2..20:2"))?;
        let last = last.strip_prefix('=').unwrap_or(last);
        let (first, last) = (parse_number(first)?, parse_number(last)?);
        if first > last {
            return Err(format!("{ends} runs backwards; write {last}..{first}"));
        }
        let step = parse_number(step)
            .ok()
            .filter(|&step| step > 0)
            .ok_or_else(|| format!("the step of {text} must be a whole number from 1 up"))?;
        Ok(Self {
            span: first..=last - (last - first) % step,
            step: usize::try_from(step).map_err(|_| format!("the step of {text} is too long"))?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_as_far_as_the_end_allows() {
        let max = u64::MAX;
        for (text, numbers) in [
            ("2..4", vec![2, 3, 4]),
            ("2..=8:3", vec![2, 5, 8]),
            ("2..7:2", vec![2, 4, 6]),
            ("3..4:10^3", vec![3]),
            (&format!("{}..{max}:2", max - 2), vec![max - 2, max]),
        ] {
            let range = text.parse::<Range>().unwrap();
            assert_eq!(range.span().last(), numbers.last().copied(), "{text}");
            assert_eq!(range.collect::<Vec<_>>(), numbers, "{text}");
        }
        for bad in ["2..8:0", "2..8:", "2..8:-2", "2..8:2:2", "8..2:2", "2:8"] {
            assert!(bad.parse::<Range>().is_err(), "{bad}");
        }
    }
}
