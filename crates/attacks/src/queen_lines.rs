//! Which rows, columns and diagonals are used, kept so that any one line can be checked against
//! all that cross it 64 squares at a time.
//!
//! Walking along a line, the number of the line that crosses it from another family changes by
//! ±1 or ±2 a square. So each family is stored once for each of the other three: reversed where
//! the change is negative, and with even numbers before odd where it is 2. The lines that cross a
//! line are then one run of bits in each of three sets.

use guarini_search::Square;

use crate::windows::count_in_union;

/// The four families of lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Rows,
    Columns,
    /// Numbered `row + column`.
    Rising,
    /// Numbered from the bottom left corner.
    Falling,
}

impl Family {
    pub(crate) const ALL: [Self; 4] = [Self::Rows, Self::Columns, Self::Rising, Self::Falling];

    fn others(self) -> [Self; 3] {
        [1, 2, 3].map(|later| Self::ALL[(self as usize + later) % 4])
    }

    /// How the number of the `crossing` line changes from one square of this family's to the next.
    fn slope(self, crossing: Self) -> i32 {
        let (down, right) = [(0, 1), (1, 0), (1, -1), (1, 1)][self as usize];
        [down, right, down + right, right - down][crossing as usize]
    }
}

#[derive(Clone, Debug)]
pub(crate) struct QueenLines {
    rows: usize,
    columns: usize,
    /// `used[along][crossing]`: the used lines of one family, in the order that another meets them.
    used: [[Vec<u64>; 4]; 4],
}

impl QueenLines {
    /// No line is used.
    pub(crate) fn new(rows: usize, columns: usize) -> Self {
        let used = Default::default();
        let mut lines = Self {
            rows,
            columns,
            used,
        };
        for along in Family::ALL {
            for crossing in along.others() {
                let words = lines.count(crossing).div_ceil(64) + 2;
                lines.used[along as usize][crossing as usize] = vec![0; words];
            }
        }
        lines
    }

    /// How many lines a family has.
    pub(crate) fn count(&self, family: Family) -> usize {
        match family {
            Family::Rows => self.rows,
            Family::Columns => self.columns,
            Family::Rising | Family::Falling => (self.rows + self.columns).saturating_sub(1),
        }
    }

    /// The number of the family's line through a square.
    pub(crate) fn through(&self, family: Family, Square { row, column }: Square) -> usize {
        match family {
            Family::Rows => row,
            Family::Columns => column,
            Family::Rising => row + column,
            Family::Falling => self.rows - 1 - row + column,
        }
    }

    /// Makes a free line used, or a used line free.
    pub(crate) fn flip(&mut self, family: Family, line: usize) {
        for along in family.others() {
            let place = self.place(along, family, line);
            self.used[along as usize][family as usize][place / 64] ^= 1 << (place % 64);
        }
    }

    /// The squares of a line that no used line crosses.
    pub(crate) fn uncrossed(&self, family: Family, line: usize) -> u64 {
        let (first, length) = self.extent(family, line);
        let windows = family.others().map(|crossing| {
            let words = &self.used[family as usize][crossing as usize][..];
            (
                words,
                self.place(family, crossing, self.through(crossing, first)),
            )
        });
        length as u64 - count_in_union(windows, length)
    }

    /// The topmost or leftmost square of a line, and its length.
    fn extent(&self, family: Family, line: usize) -> (Square, usize) {
        let (rows, columns) = (self.rows, self.columns);
        match family {
            Family::Rows => (Square::new(line, 0), columns),
            Family::Columns => (Square::new(0, line), rows),
            Family::Rising => {
                let column = line.min(columns - 1);
                let row = line - column;
                (Square::new(row, column), (rows - row).min(column + 1))
            }
            Family::Falling => {
                let (row, column) = (
                    (rows - 1).saturating_sub(line),
                    line.saturating_sub(rows - 1),
                );
                (Square::new(row, column), (rows - row).min(columns - column))
            }
        }
    }

    /// The bit that stands for a `crossing` line in the set kept for walks `along` a family.
    fn place(&self, along: Family, crossing: Family, line: usize) -> usize {
        let (slope, count) = (along.slope(crossing), self.count(crossing));
        let met = if slope < 0 { count - 1 - line } else { line };
        if slope.abs() == 1 {
            met
        } else {
            met % 2 * count.div_ceil(2) + met / 2
        }
    }
}
