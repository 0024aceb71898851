//! The name of a flat: the relation of every pair of pieces.
//!
//! Flats that differ by renumbering the pieces or by a symmetry of the board hold equally many
//! points, so each such class gets one canonical pattern. Pieces are sorted by a hash of their
//! surroundings, which no renumbering changes, and only ties are settled by trying each order.

use guarini_search::Result;

use super::images::{Images, Label};
use super::lattice::{Lattice, MOST_PIECES};
use super::relation::Relations;

/// The pairs of pieces, in an order in which those of fewer pieces come first.
pub(super) fn pairs(pieces: usize) -> impl Iterator<Item = (usize, usize)> {
    (1..pieces).flat_map(|to| (0..to).map(move |from| (from, to)))
}

const fn pair_count(pieces: usize) -> usize {
    pieces * pieces.saturating_sub(1) / 2
}

/// A label for each of the [`pairs`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Pattern(pub(super) [Label; pair_count(MOST_PIECES)]);

type Matrix = [[Label; MOST_PIECES]; MOST_PIECES];
type Hashes = [u64; MOST_PIECES];

impl Pattern {
    pub(super) fn of(lattice: &Lattice, pieces: usize, relations: &Relations) -> Self {
        let mut pattern = Self::default();
        for (label, pair) in pattern.0.iter_mut().zip(pairs(pieces)) {
            *label = relations.throughout(lattice, pair);
        }
        pattern
    }

    /// The flat's points with piece 0 at the origin, in the Hermite basis.
    pub(super) fn lattice(&self, pieces: usize, relations: &Relations) -> Result<Lattice> {
        let mut lattice = Lattice::spanning(2..2 * pieces);
        for (&label, pair) in self.0.iter().zip(pairs(pieces)) {
            relations.relation(label).impose(&mut lattice, pair)?;
        }
        lattice.normalise()?;
        Ok(lattice)
    }

    /// How many attacks hold throughout the flat.
    pub(super) fn attacks(&self, relations: &Relations) -> u32 {
        self.0
            .iter()
            .map(|&label| relations.implied(label).count_ones())
            .sum()
    }

    /// Whether attacks join all the pieces.
    pub(super) fn is_connected(&self, pieces: usize) -> bool {
        let mut joined = 1_u32;
        for _ in 1..pieces {
            for (&label, (from, to)) in self.0.iter().zip(pairs(pieces)) {
                let both = 1 << from | 1 << to;
                if label != 0 && joined & both != 0 {
                    joined |= both;
                }
            }
        }
        joined.count_ones() as usize == pieces
    }

    pub(super) fn canonical(&self, pieces: usize, images: &Images) -> Self {
        let mut best = (u64::MAX, Self([Label::MAX; _]));
        for symmetry in &images.symmetries {
            let mut matrix = Matrix::default();
            for (&label, (from, to)) in self.0.iter().zip(pairs(pieces)) {
                let image = symmetry[usize::from(label)];
                (matrix[from][to], matrix[to][from]) = (image, images.reversed[usize::from(image)]);
            }
            let token = |label: Label| TOKENS[usize::from(label)];
            let near = matrix.map(|row| mix(row.into_iter().map(token).sum()));
            let whole = near.into_iter().fold(0, u64::wrapping_add);
            if whole > best.0 {
                continue;
            }
            if whole < best.0 {
                best = (whole, Self([Label::MAX; _]));
            }
            let hashes = refine(&matrix, pieces, &near);
            let mut order = std::array::from_fn(|piece| piece);
            order[..pieces].sort_unstable_by_key(|&piece| hashes[piece]);
            Orders {
                matrix,
                hashes,
                pieces,
            }
            .keep_least(order, 0, &mut best.1);
        }
        best.1
    }
}

const fn mix(value: u64) -> u64 {
    let product = (value ^ value >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 32
}

/// An arbitrary number for each label, small enough that a row of them can be added up.
static TOKENS: [u64; 256] = {
    let mut tokens = [0; 256];
    let mut label = 0;
    while label < tokens.len() {
        tokens[label] = mix(mix(label as u64)) / MOST_PIECES as u64;
        label += 1;
    }
    tokens
};

/// Hashes each piece's relations together with the `hashes` of the pieces at their other ends.
fn refine(matrix: &Matrix, pieces: usize, hashes: &Hashes) -> Hashes {
    matrix.map(|row| {
        let ends = row.iter().zip(&hashes[..pieces]);
        ends.fold(0, |sum: u64, (&label, hash)| {
            sum.wrapping_add(hash.wrapping_mul(TOKENS[usize::from(label)]))
        })
    })
}

/// The orders of the pieces that keep their hashes sorted.
struct Orders {
    matrix: Matrix,
    hashes: Hashes,
    pieces: usize,
}

impl Orders {
    /// Lowers `least` to the least pattern among the orders that begin as `order[..fixed]`.
    fn keep_least(&self, order: [usize; MOST_PIECES], fixed: usize, least: &mut Pattern) {
        if fixed == self.pieces {
            let mut pattern = Pattern::default();
            for (label, (from, to)) in pattern.0.iter_mut().zip(pairs(self.pieces)) {
                *label = self.matrix[order[from]][order[to]];
            }
            *least = pattern.min(*least);
            return;
        }
        let tied = (fixed..self.pieces)
            .take_while(|&at| self.hashes[order[at]] == self.hashes[order[fixed]]);
        for at in tied {
            if !order[fixed..at]
                .iter()
                .any(|&tried| self.are_twins(tried, order[at]))
            {
                let mut order = order;
                order.swap(fixed, at);
                self.keep_least(order, fixed + 1, least);
            }
        }
    }

    /// Whether swapping two pieces changes nothing.
    fn are_twins(&self, a: usize, b: usize) -> bool {
        let mut swapped = self.matrix[a];
        swapped.swap(a, b);
        swapped == self.matrix[b]
    }
}
