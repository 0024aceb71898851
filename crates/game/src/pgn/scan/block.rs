//! Tests on 32 bytes at once.

use wide::u8x32;

#[derive(Clone, Copy)]
pub(super) struct Block(u8x32);

/// Some of a block's bytes, one bit each, with the first byte lowest.
pub(super) type Marks = u32;

impl Block {
    pub(super) const LENGTH: usize = 32;

    /// The block that starts at `bytes[at]`, if that many bytes are left.
    #[inline(always)]
    pub(super) fn at(bytes: &[u8], at: usize) -> Option<Self> {
        Some(Self(u8x32::from_array(*bytes.get(at..)?.first_chunk()?)))
    }

    #[inline(always)]
    pub(super) fn any_of<const N: usize>(self, bytes: &[u8; N]) -> Marks {
        let found = |found, &byte| found | self.0.simd_eq(u8x32::splat(byte));
        bytes.iter().fold(u8x32::splat(0), found).to_bitmask()
    }

    #[inline(always)]
    pub(super) fn between(self, low: u8, high: u8) -> Marks {
        let above_low = self.0 - u8x32::splat(low);
        let capped = above_low.min(u8x32::splat(high - low));
        above_low.simd_eq(capped).to_bitmask()
    }

    #[inline(always)]
    pub(super) fn letters(self) -> Marks {
        Self(self.0 | u8x32::splat(0x20)).between(b'a', b'z')
    }
}

/// The offset of the first mark, or the block's length if there is none.
#[inline(always)]
pub(super) fn first(marks: Marks) -> usize {
    marks.trailing_zeros() as usize
}
