use std::array;

use dashu_int::ops::Gcd;

/// A displacement on the board. Positive is down and to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step {
    /// How many rows down.
    pub rows: i64,
    /// How many columns to the right.
    pub columns: i64,
}

impl Step {
    /// The step that goes nowhere.
    pub const ZERO: Self = Self::new(0, 0);

    /// So many rows down and columns to the right.
    pub const fn new(rows: i64, columns: i64) -> Self {
        Self { rows, columns }
    }

    /// This step, and then `other` so many `times`.
    #[inline]
    #[must_use]
    pub const fn plus(self, times: i64, other: Self) -> Self {
        Self::new(
            self.rows + times * other.rows,
            self.columns + times * other.columns,
        )
    }

    /// The number of the line in `direction` on which this step ends. It is linear in the step.
    #[inline]
    pub const fn line(self, direction: Self) -> i64 {
        self.columns * direction.rows - self.rows * direction.columns
    }

    /// How many of these steps add up to the displacement, if one or more do.
    #[inline]
    pub fn times_to(self, rows: i128, columns: i128) -> Option<i128> {
        let (down, right) = (i128::from(self.rows), i128::from(self.columns));
        let times = rows.checked_div(down).or(columns.checked_div(right))?;
        (times > 0 && times * down == rows && times * right == columns).then_some(times)
    }

    /// Whether riding this step passes over `other`.
    pub fn rides_to(self, other: Self) -> bool {
        self.times_to(other.rows.into(), other.columns.into())
            .is_some()
    }

    /// How many of the shortest steps in its direction it is long. It must not be zero.
    pub fn stride(self) -> i64 {
        self.rows.unsigned_abs().gcd(self.columns.unsigned_abs()) as i64
    }

    /// The shortest step in its direction.
    #[must_use]
    pub fn direction(self) -> Self {
        Self::new(self.rows / self.stride(), self.columns / self.stride())
    }

    /// This step or its opposite, whichever leads to a later square in reading order.
    #[must_use]
    pub fn forwards(self) -> Self {
        self.max(Turn::HALF.apply(self))
    }
}

/// One of the eight rotations and reflections: it may transpose, and then negate each coordinate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Turn {
    pub(crate) transposes: bool,
    pub(crate) negates_row: bool,
    pub(crate) negates_column: bool,
}

impl Turn {
    /// The turn that changes nothing.
    pub const NONE: Self = Self::numbered(0);
    /// The half turn, which reverses every step.
    pub const HALF: Self = Self::numbered(3);
    /// Rows become columns.
    pub const TRANSPOSE: Self = Self::numbered(4);

    /// All eight, [`NONE`](Self::NONE) first.
    pub fn all() -> [Self; 8] {
        array::from_fn(Self::numbered)
    }

    const fn numbered(bits: usize) -> Self {
        Self {
            transposes: bits & 4 != 0,
            negates_row: bits & 2 != 0,
            negates_column: bits & 1 != 0,
        }
    }

    /// What becomes of `step`.
    pub fn apply(
        self,
        Step {
            mut rows,
            mut columns,
        }: Step,
    ) -> Step {
        if self.transposes {
            (rows, columns) = (columns, rows);
        }
        let signed = |negates: bool, length: i64| if negates { -length } else { length };
        Step::new(
            signed(self.negates_row, rows),
            signed(self.negates_column, columns),
        )
    }

    /// The turn that does to each step what `map` does.
    pub(crate) fn doing(map: impl Fn(Step) -> Step) -> Self {
        let image = map(Step::new(1, 2));
        Self {
            transposes: image.rows.abs() == 2,
            negates_row: image.rows < 0,
            negates_column: image.columns < 0,
        }
    }
}
