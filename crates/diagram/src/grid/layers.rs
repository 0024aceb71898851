//! Packs rows into one board of bits for each mark.
//!
//! A row of one-byte cells that have all been seen before needs no parsing: comparing sixteen bytes
//! at a time with each known byte gives its bits, and shows whether any other byte is there.

use guarini_core::Board;
use wide::u8x16;

use super::{Grid, Layer};
use crate::read::{ReadError, Result};
use crate::source::Span;

#[derive(Default)]
pub(crate) struct Layers {
    width: usize,
    /// The rows that the board will probably have.
    expected_rows: usize,
    max_squares: Option<u64>,
    /// The rows that each layer has room for.
    capacity: usize,
    pub(crate) rows: usize,
    layers: Vec<Layer>,
    /// Each one-byte cell seen so far, with its layer unless it is empty.
    known_bytes: Vec<(u8, Option<usize>)>,
}

impl Layers {
    pub(crate) fn new(
        width: usize,
        expected_rows: usize,
        max_squares: Option<u64>,
    ) -> Result<Self> {
        check_side(width, "columns")?;
        Ok(Self {
            width,
            expected_rows,
            max_squares,
            ..Self::default()
        })
    }

    /// Adds an empty row, which the methods below then fill.
    pub(crate) fn add_row(&mut self) -> Result<()> {
        check_side(self.rows + 1, "rows")?;
        if self.rows == self.capacity {
            // Growing sixteenfold towards the expected size wastes little at the last step, and
            // spends little on a board that turns out to have few rows.
            let steps = [8, 4, 0].map(|shift| self.expected_rows >> shift);
            let step = steps.into_iter().find(|&rows| rows > self.rows);
            let step = step.unwrap_or(2 * self.rows + 1).min(self.most_rows());
            self.resize(step.max(self.rows + 1), 0)?;
        }
        self.rows += 1;
        Ok(())
    }

    fn most_rows(&self) -> usize {
        let rows = self.max_squares.unwrap_or(u64::MAX) / self.width.max(1) as u64;
        rows.min(Board::MAX_SIDE as u64) as usize
    }

    /// Gives every layer room for `capacity` rows, and moves its rows down by `offset`.
    fn resize(&mut self, capacity: usize, offset: usize) -> Result<()> {
        let squares = capacity as u64 * self.width as u64;
        if let Some(limit) = self.max_squares.filter(|&limit| squares > limit) {
            let cause =
                format!("the board is past the {limit} squares that the memory limit allows");
            return Err(ReadError::too_large(cause));
        }
        for Layer { squares, .. } in &mut self.layers {
            let mut resized =
                Board::with_size(capacity, self.width).map_err(ReadError::too_large)?;
            for row in 0..self.rows {
                resized.set_row_words(row + offset, &squares.row_words(row).collect::<Vec<_>>());
            }
            *squares = resized;
        }
        self.capacity = capacity;
        Ok(())
    }

    /// Puts `mark` in the last row.
    pub(crate) fn put(&mut self, column: usize, mark: Span<'_>) -> Result<()> {
        let is_same = |Layer { mark: known, .. }: &Layer| {
            known == mark.text || known.len() > 1 && known.eq_ignore_ascii_case(mark.text)
        };
        let index = self
            .layers
            .iter()
            .position(is_same)
            .unwrap_or(self.layers.len());
        if index == Grid::MAX_MARKS {
            let cause = format!("{mark} is past the limit of {index} different marks");
            return Err(ReadError::too_large(cause).at(mark));
        } else if index == self.layers.len() {
            self.layers.push(Layer {
                mark: mark.text.to_owned(),
                first: mark.place(),
                squares: Board::with_size(self.capacity, self.width)
                    .map_err(ReadError::too_large)?,
            });
            self.learn(mark.text, Some(index));
        }
        self.layers[index].squares.set(self.rows - 1, column, true);
        Ok(())
    }

    /// Remembers that `cell` belongs to a `layer`, or is an empty square.
    pub(crate) fn learn(&mut self, cell: &str, layer: Option<usize>) {
        if let &[byte] = cell.as_bytes()
            && !self.known_bytes.contains(&(byte, layer))
        {
            self.known_bytes.push((byte, layer));
        }
    }

    /// Adds a row of one byte a cell, if it has the right length and only known bytes.
    pub(crate) fn try_add(&mut self, cells: &[u8]) -> Result<bool> {
        if cells.len() != self.width {
            return Ok(false);
        }
        let find = |&(byte, layer)| (find_byte(cells, byte), layer);
        let found: Vec<_> = self.known_bytes.iter().map(find).collect();
        let mut known = vec![0; self.width.div_ceil(64)];
        for (words, _) in &found {
            known
                .iter_mut()
                .zip(words)
                .for_each(|(known, word)| *known |= word);
        }
        if known
            .iter()
            .map(|word| word.count_ones() as usize)
            .sum::<usize>()
            < self.width
        {
            return Ok(false);
        }
        self.add_row()?;
        for (words, layer) in found {
            if let Some(layer) = layer {
                self.layers[layer]
                    .squares
                    .set_row_words(self.rows - 1, &words);
            }
        }
        Ok(true)
    }

    /// As [`Self::try_add`], with one `separator` between the cells.
    pub(crate) fn try_add_separated(&mut self, row: &str, separator: u8) -> Result<bool> {
        let (pairs, &[last]) = row.as_bytes().as_chunks() else {
            return Ok(false);
        };
        let strays = pairs
            .iter()
            .fold(0, |strays, [_, gap]| strays | gap ^ separator);
        let cells = pairs.iter().map(|&[cell, _]| cell).chain([last]);
        Ok(strays == 0 && self.try_add(&cells.collect::<Vec<_>>())?)
    }

    /// The grid, with so many empty rows added above and below.
    pub(crate) fn finish(mut self, above: usize, below: usize) -> Result<Grid> {
        let rows = above + self.rows + below;
        if (rows, above) != (self.capacity, 0) {
            self.resize(rows, above)?;
        }
        Ok(Grid {
            rows,
            columns: self.width,
            layers: self.layers,
            notes: Vec::new(),
            downward_ranks: None,
        })
    }
}

fn check_side(length: usize, noun: &str) -> Result<()> {
    let limit = Board::MAX_SIDE;
    let fault = || ReadError::too_large(format!("the board is past the limit of {limit} {noun}"));
    (length <= limit).then_some(()).ok_or_else(fault)
}

/// One bit for each of `cells`: whether it is `byte`, which is not zero.
fn find_byte(cells: &[u8], byte: u8) -> Vec<u64> {
    let word_of = |block: &[u8; 64]| {
        let (sixteens, _) = block.as_chunks();
        sixteens.iter().rfold(0, |word, &sixteen| {
            let equal = u8x16::from_array(sixteen).simd_eq(u8x16::splat(byte));
            word << 16 | u64::from(equal.to_bitmask())
        })
    };
    let (blocks, rest) = cells.as_chunks();
    let mut last = [0; 64];
    last[..rest.len()].copy_from_slice(rest);
    let last = (!rest.is_empty()).then(|| word_of(&last));
    blocks.iter().map(word_of).chain(last).collect()
}
