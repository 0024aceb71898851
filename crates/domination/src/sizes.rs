//! Which dominating sets are wanted, and how their counts are kept.

use dashu_int::UBig;

/// The sizes of set to count.
#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Sizes {
    pub(crate) fewest: usize,
    pub(crate) most: usize,
    /// Whether only the sum over all sizes is wanted.
    pub(crate) are_summed: bool,
}

/// What the method has to deliver.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Need {
    Counts,
    OneSet,
    EverySet,
}

/// The number of sets of each size from 0. A missing entry is 0, and one below the fewest wanted
/// means nothing. If the sizes are summed, only the sum of the entries has a meaning.
pub(crate) type Counts = Vec<UBig>;

impl Sizes {
    pub(crate) fn between(fewest: usize, most: usize) -> Self {
        Self {
            fewest,
            most,
            are_summed: false,
        }
    }

    pub(crate) fn summed(squares: usize) -> Self {
        Self {
            are_summed: true,
            ..Self::between(0, squares)
        }
    }

    /// The highest power of x that matters, where x stands for a piece, or is 1 if sizes are summed.
    pub(crate) fn degree(self) -> usize {
        if self.are_summed { 0 } else { self.most }
    }

    /// Enough bits for the number of subsets of `squares` squares, of any one size that is wanted.
    pub(crate) fn bits(self, squares: usize) -> usize {
        let bits_a_piece = squares.next_power_of_two().ilog2() as usize;
        squares.min(self.most * bits_a_piece) + 1
    }
}

/// The counts for two parts of a board that do not attack each other, up to `most` pieces.
pub(crate) fn product(first: &[UBig], second: &[UBig], most: usize) -> Counts {
    let mut product =
        vec![UBig::ZERO; (first.len() + second.len()).saturating_sub(1).min(most + 1)];
    for (pieces, count) in first.iter().enumerate() {
        for (sum, other) in product.iter_mut().skip(pieces).zip(second) {
            *sum += count * other;
        }
    }
    product
}

/// Keeps a polynomial in x as one number: its value at x = 2^`bits`, modulo x^`terms`.
#[derive(Clone, Copy)]
pub(crate) struct Packing {
    bits: usize,
    pub(crate) terms: usize,
}

impl Packing {
    /// For the subsets of so many `squares`. A lone term stands for x = 1, so there is none for the
    /// empty set alone.
    pub(crate) fn new(sizes: Sizes, squares: usize) -> Option<Self> {
        let (bits, terms) = (sizes.bits(squares), sizes.degree() + 1);
        (sizes.are_summed || sizes.most > 0).then_some(Self { bits, terms })
    }

    /// The bits of a value.
    pub(crate) fn length(self) -> usize {
        self.bits * self.terms
    }

    /// The bits by which x shifts a value, and those that a value keeps.
    pub(crate) fn shift_and_mask<T: From<UBig>>(self) -> (usize, T) {
        let x_shift = if self.terms == 1 { 0 } else { self.bits };
        (x_shift, T::from((UBig::ONE << self.length()) - 1_u8))
    }

    /// The terms that `value` stands for.
    pub(crate) fn unpack(self, mut value: UBig) -> Counts {
        let one_term = (UBig::ONE << self.bits) - 1_u8;
        let next_term = |_| {
            let term = &value & &one_term;
            value >>= self.bits;
            term
        };
        (0..self.terms).map(next_term).collect()
    }
}
