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
        self.max(Self::new(-self.rows, -self.columns))
    }
}

/// A displacement that may lead to another layer of a box: so many layers, rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Offset(pub [i64; 3]);

impl Offset {
    /// Whether it keeps to a layer.
    #[inline]
    pub const fn is_flat(self) -> bool {
        self.0[0] == 0
    }

    /// Its rows and columns.
    #[inline]
    pub const fn flat(self) -> Step {
        Step::new(self.0[1], self.0[2])
    }

    /// The way back.
    #[must_use]
    pub fn opposite(self) -> Self {
        Self(self.0.map(|length| -length))
    }
}

impl From<Step> for Offset {
    #[inline]
    fn from(step: Step) -> Self {
        Self([0, step.rows, step.columns])
    }
}
