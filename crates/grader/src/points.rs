//! Points, and what each method earns.

use std::fmt;
use std::iter::Sum;
use std::ops::Sub;
use std::str::FromStr;

use guarini_harness::Problem;
use serde::{Serialize, Serializer};

use crate::parse_problem;

/// Kept in thousandths, so that sums are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Points(u32);

impl Points {
    fn as_f64(self) -> f64 {
        f64::from(self.0) / 1000.0
    }

    /// Digits with either decimal sign. `+5` may mean five more, and is no mark.
    pub(crate) fn in_cell(cell: &str) -> Option<Self> {
        let number = cell.trim().replace(',', ".");
        let is_plain = number.chars().all(|c| c.is_ascii_digit() || c == '.');
        number.parse().ok().filter(|_| is_plain)
    }

    /// Gradebooks export hundredths.
    pub(crate) fn rounds_like(self, other: Self) -> bool {
        (self.0 + 5) / 10 == (other.0 + 5) / 10
    }

    /// The `--points` under which these methods earn so much together.
    pub(crate) fn shared_among(self, problems: &[Problem]) -> String {
        let count = problems.len() as u32;
        if self.0.is_multiple_of(count) {
            return Self(self.0 / count).to_string();
        }
        let share = |(place, problem)| format!("{problem}={}", Self((self.0 + place) / count));
        let shares: Vec<String> = (0..).zip(problems).map(share).collect();
        shares.join(",")
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl FromStr for Points {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let points = text.trim().parse::<f64>().ok();
        (points.filter(|points| (0.0..=1e6).contains(points)))
            .map(|points| Self((points * 1000.0).round() as u32))
            .ok_or("expected points from 0 to 1000000")
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self(all.map(|points| points.0).sum())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_f64().fmt(f)
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % 1000 {
            0 => serializer.serialize_u32(self.0 / 1000),
            _ => serializer.serialize_f64(self.as_f64()),
        }
    }
}

/// What a student gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Points(Points),
    Exempt,
}

impl Mark {
    pub(crate) fn in_cell(cell: &str) -> Option<Self> {
        if ["ex", "exempt", "excused"].contains(&&*cell.to_lowercase()) {
            return Some(Self::Exempt);
        }
        Points::in_cell(cell).map(Self::Points)
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Points(points) => points.fmt(f),
            Self::Exempt => f.write_str("EX"),
        }
    }
}

/// A share of what a student earned. It parses from `10%`.
#[derive(Clone, Copy, Debug)]
pub struct Penalty(f64);

impl Penalty {
    pub(crate) fn of(self, earned: Points) -> Points {
        Points((f64::from(earned.0) * self.0 / 100.0).round() as u32)
    }
}

impl FromStr for Penalty {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let percent = text
            .strip_suffix('%')
            .and_then(|number| number.trim().parse().ok());
        let percent = percent.filter(|percent| (0.0..=100.0).contains(percent));
        percent
            .map(Self)
            .ok_or("expected a share from 0% to 100%, such as 10%")
    }
}

/// What each method earns. It parses from `10`, `10,20,30,40` or `queens=40,pawns=10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scheme([Points; 4]);

impl Scheme {
    pub(crate) fn of(self, problem: Problem) -> Points {
        self.0[problem as usize]
    }
}

impl Default for Scheme {
    fn default() -> Self {
        Self([Points(25_000); 4])
    }
}

impl FromStr for Scheme {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORMS: &str = "expected one number, four, or a list such as queens=40,pawns=10";
        if !text.contains('=') {
            let numbers = text.split(',').map(str::parse);
            return match numbers.collect::<Result<Vec<_>, _>>()?[..] {
                [each] => Ok(Self([each; 4])),
                ref all => all.try_into().map(Self).or(Err(FORMS)),
            };
        }
        let mut scheme = Self::default();
        for part in text.split(',') {
            let (method, points) = part.split_once('=').ok_or(FORMS)?;
            scheme.0[parse_problem(method)? as usize] = points.parse()?;
        }
        Ok(scheme)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_form_of_scheme() {
        let read = |text: &str| {
            text.parse()
                .map(|scheme: Scheme| scheme.0.map(|each| each.to_string()).join(" "))
        };
        assert_eq!(read("2.5").unwrap(), "2.5 2.5 2.5 2.5");
        assert_eq!(read("1, 2, 3, 0").unwrap(), "1 2 3 0");
        assert_eq!(read("Queen=40, pawns=0.125").unwrap(), "25 40 25 0.125");
        for bad in ["", "2,5", "-1", "nan", "1e7", "kings=1", "rooks=1,2"] {
            assert!(read(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn a_total_is_shared_out_exactly() {
        let ten: Points = "10".parse().unwrap();
        assert_eq!(ten.shared_among(&Problem::ALL), "2.5");
        let thirds = "rooks=3.333,queens=3.333,knights=3.334";
        assert_eq!(ten.shared_among(&Problem::ALL[..3]), thirds);
    }

    #[test]
    fn a_penalty_is_a_percentage() {
        let off = |text: &str| Ok::<_, &str>(text.parse::<Penalty>()?.of(Points(7_500)));
        assert_eq!(
            [off("10%"), off("100 %")],
            [Ok(Points(750)), Ok(Points(7_500))]
        );
        for bad in ["10", "0.1", "101%", "-1%", "nan%"] {
            assert!(off(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn tenths_add_up_exactly() {
        let sum: Points = ["0.1", "0.2"].iter().flat_map(|text| text.parse()).sum();
        assert_eq!(sum.to_string(), "0.3");
    }
}
