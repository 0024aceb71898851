//! Sets of small numbers: as slices of words, or as [`Bits`] where their length is a constant.

use std::array;
use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Sub};

/// The members, in rising order.
#[inline]
pub fn members(set: &[u64]) -> impl Iterator<Item = usize> {
    set.iter().enumerate().flat_map(|(index, &word)| {
        let mut rest = word;
        std::iter::from_fn(move || {
            let bit = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(64 * index + bit)
        })
    })
}

/// The least member.
#[inline]
pub fn first(set: &[u64]) -> Option<usize> {
    let index = set.iter().position(|&word| word != 0)?;
    Some(64 * index + set[index].trailing_zeros() as usize)
}

/// The number of members.
#[inline(always)]
pub fn len(set: &[u64]) -> usize {
    set.iter().map(|word| word.count_ones() as usize).sum()
}

/// Whether `member` is one.
#[inline]
pub fn contains(set: &[u64], member: usize) -> bool {
    set[member / 64] >> (member % 64) & 1 != 0
}

/// Adds `member`.
#[inline]
pub fn insert(set: &mut [u64], member: usize) {
    set[member / 64] |= 1 << (member % 64);
}

/// Takes `member` out.
#[inline]
pub fn remove(set: &mut [u64], member: usize) {
    set[member / 64] &= !(1 << (member % 64));
}

/// Adds every member of `other` to `set`.
#[inline]
pub fn insert_all(set: &mut [u64], other: &[u64]) {
    for (word, other) in set.iter_mut().zip(other) {
        *word |= other;
    }
}

/// Leaves in `set` only the members of `other`.
#[inline]
pub fn keep_only(set: &mut [u64], other: &[u64]) {
    for (word, other) in set.iter_mut().zip(other) {
        *word &= other;
    }
}

/// Takes every member of `other` out of `set`.
#[inline]
pub fn remove_all(set: &mut [u64], other: &[u64]) {
    for (word, other) in set.iter_mut().zip(other) {
        *word &= !other;
    }
}

/// What [`Bits`] are made of. Narrow words suit a search that holds millions of small sets.
pub trait Word:
    Copy
    + Eq
    + Hash
    + From<bool>
    + Into<u64>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
{
    /// The word with no bit set.
    const ZERO: Self;
}

impl Word for u32 {
    const ZERO: Self = 0;
}

impl Word for u64 {
    const ZERO: Self = 0;
}

/// A set of the numbers that `WORDS` words have bits for. `&`, `|` and `-` combine two sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits<const WORDS: usize, W = u64>(pub [W; WORDS]);

impl<const WORDS: usize, W: Word> Bits<WORDS, W> {
    /// The set with no member.
    pub const EMPTY: Self = Self([W::ZERO; WORDS]);
    const WIDTH: usize = 8 * size_of::<W>();

    #[inline(always)]
    fn bit(member: usize) -> W {
        W::from(true) << (member % Self::WIDTH)
    }

    /// Whether there is no member.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.into_iter().fold(W::ZERO, W::bitor) == W::ZERO
    }

    /// The number of members.
    #[inline(always)]
    pub fn len(self) -> usize {
        self.0
            .iter()
            .map(|&word| word.into().count_ones() as usize)
            .sum()
    }

    /// Whether `member` is one.
    #[inline(always)]
    pub fn contains(&self, member: usize) -> bool {
        self.0[member / Self::WIDTH] & Self::bit(member) != W::ZERO
    }

    /// Adds `member` if it is not one, and takes it out if it is.
    #[inline(always)]
    pub fn toggle(&mut self, member: usize) {
        self.0[member / Self::WIDTH] = self.0[member / Self::WIDTH] ^ Self::bit(member);
    }

    /// The set with `member` too.
    #[inline(always)]
    #[must_use]
    pub fn with(mut self, member: usize) -> Self {
        self.0[member / Self::WIDTH] = self.0[member / Self::WIDTH] | Self::bit(member);
        self
    }

    /// Takes out the least member.
    #[inline(always)]
    pub fn pop_first(&mut self) -> Option<usize> {
        let index = self.0.iter().position(|&word| word != W::ZERO)?;
        let word = self.0[index];
        self.0[index] = word & (word - W::from(true));
        Some(Self::WIDTH * index + word.into().trailing_zeros() as usize)
    }

    /// The members, in rising order.
    #[inline(always)]
    pub fn members(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.pop_first())
    }

    /// Visits the members in rising order, until `visit` returns false. Says whether it never did.
    #[inline(always)]
    pub fn all(self, mut visit: impl FnMut(usize) -> bool) -> bool {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != W::ZERO {
                if !visit(Self::WIDTH * index + word.into().trailing_zeros() as usize) {
                    return false;
                }
                word = word & (word - W::from(true));
            }
        }
        true
    }

    /// Visits the members in rising order, with a plain loop for each word.
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        self.all(
            #[inline(always)]
            |member| {
                visit(member);
                true
            },
        );
    }
}

impl<const WORDS: usize, W: Word> FromIterator<usize> for Bits<WORDS, W> {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<const WORDS: usize, W: Word> Hash for Bits<WORDS, W> {
    /// Word by word, which is much faster than an array's length and bytes.
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.iter().for_each(|word| word.hash(state));
    }
}

impl<const WORDS: usize, W: Word> BitAnd for Bits<WORDS, W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl<const WORDS: usize, W: Word> BitOr for Bits<WORDS, W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl<const WORDS: usize, W: Word> Sub for Bits<WORDS, W> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] & !other.0[index]))
    }
}
