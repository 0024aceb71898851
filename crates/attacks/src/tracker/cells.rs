use std::iter;

use guarini_search::{Result, memory};

/// What a square holds, in two bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Empty,
    /// A white pawn, or any piece on a board without colours.
    White,
    Black,
    Wall,
}

impl Cell {
    /// The cell in the lowest two bits.
    #[inline]
    pub(super) const fn from_bits(bits: usize) -> Self {
        match bits % 4 {
            0 => Self::Empty,
            1 => Self::White,
            2 => Self::Black,
            _ => Self::Wall,
        }
    }
}

/// The thickness of the wall, which is as far as a knight reaches.
const WALL: usize = 2;

/// A board inside a wall, so that a square's neighbours can be read without asking where it is.
#[derive(Clone, Debug)]
pub(super) struct Cells {
    rows: usize,
    columns: usize,
    /// Bytes from one row to the next.
    pitch: usize,
    bytes: Vec<u8>,
}

impl Cells {
    pub(super) fn empty(rows: usize, columns: usize) -> Result<Self> {
        let row: Vec<_> = (0..(columns + 2 * WALL).div_ceil(4) + 1)
            .map(|byte| {
                let is_wall = |cell: &usize| !(WALL..WALL + columns).contains(&(4 * byte + cell));
                let walls = (0..4).filter(is_wall);
                walls
                    .map(|cell| (Cell::Wall as u8) << (2 * cell))
                    .sum::<u8>()
            })
            .collect();
        let pitch = row.len();
        let wall = iter::repeat_n(u8::MAX, WALL * pitch);
        let mut bytes = memory::collect((rows + 2 * WALL) * pitch, wall.clone())?;
        for _ in 0..rows {
            bytes.extend(&row);
        }
        bytes.extend(wall);
        Ok(Self {
            rows,
            columns,
            pitch,
            bytes,
        })
    }

    /// Writes a cell, and gives what was there.
    #[inline]
    #[track_caller]
    pub(super) fn replace(&mut self, row: usize, column: usize, cell: Cell) -> Cell {
        let (byte, place) = self.locate(row, column);
        let byte = &mut self.bytes[byte];
        let before = place.read(*byte);
        *byte = (*byte & place.others) | (cell as u8 * place.unit);
        before
    }

    /// The five cells centred `down` rows (-2 to 2) from a square, the leftmost in the lowest bits.
    /// More bits may follow.
    #[inline]
    pub(super) fn five_across(&self, row: usize, column: usize, down: isize) -> usize {
        let start = (row + WALL).wrapping_add_signed(down) * self.pitch + column / 4;
        let bytes = [self.bytes[start], self.bytes[start + 1]];
        usize::from(u16::from_le_bytes(bytes)) >> (column % 4 * 2)
    }

    #[inline]
    #[track_caller]
    fn locate(&self, row: usize, column: usize) -> (usize, &'static Place) {
        static PLACES: [Place; 4] = [Place::new(0), Place::new(1), Place::new(2), Place::new(3)];
        assert!(row < self.rows, "the row is outside the board");
        assert!(column < self.columns, "the column is outside the board");
        (
            (row + WALL) * self.pitch + (column + WALL) / 4,
            &PLACES[(column + WALL) % 4],
        )
    }
}

/// One of a byte's four cells, as factors: before BMI2, x86 multiplies faster than it shifts.
#[repr(align(4))]
struct Place {
    unit: u8,
    to_top: u8,
    /// The bits of the other three cells.
    others: u8,
}

impl Place {
    const fn new(index: u32) -> Self {
        let unit = 1 << (2 * index);
        Self {
            unit,
            to_top: 64 / unit,
            others: !(3 * unit),
        }
    }

    #[inline]
    fn read(&self, byte: u8) -> Cell {
        Cell::from_bits((byte.wrapping_mul(self.to_top) >> 6).into())
    }
}
