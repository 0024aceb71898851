/// A displacement on the board. Positive is down and to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step {
    /// How many rows down.
    pub rows: i32,
    /// How many columns to the right.
    pub columns: i32,
}

#[doc(hidden)]
impl Step {
    /// The step `(a, b)` under the eight symmetries of the board, repeats included.
    pub fn in_all_directions(a: i32, b: i32) -> impl Iterator<Item = Self> {
        [(a, b), (a, -b), (-a, b), (-a, -b)]
            .into_iter()
            .flat_map(|(a, b)| [(a, b), (b, a)])
            .map(|(rows, columns)| Self { rows, columns })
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

    /// How many of the shortest steps in its direction it is long.
    pub fn stride(self) -> i32 {
        gcd(self.rows.into(), self.columns.into()) as i32
    }

    /// The shortest step in its direction.
    pub fn direction(self) -> Self {
        let stride = self.stride();
        Self {
            rows: self.rows / stride,
            columns: self.columns / stride,
        }
    }

    /// The step back.
    pub fn reversed(self) -> Self {
        Self {
            rows: -self.rows,
            columns: -self.columns,
        }
    }

    /// Whether it leads to a later square in reading order. Of two opposite steps, one does.
    pub fn is_forward(self) -> bool {
        (self.rows, self.columns) > (0, 0)
    }
}

/// The greatest common divisor, which is never negative.
pub fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}
