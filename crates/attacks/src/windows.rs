//! Runs of bits in slices of words: bit `i` is bit `i % 64` of word `i / 64`.

/// Sets in `target` every bit of `source`, moved `by` places up (or down, if negative). Bits that
/// move past either end are lost.
pub(crate) fn or_shifted(target: &mut [u64], source: &[u64], by: isize) {
    let (words, bits) = (by.unsigned_abs() / 64, by.unsigned_abs() as u32 % 64);
    let mut or_each = |skip_target: usize, skip_source: usize, up: u32, down: u32| {
        let sources = source.iter().skip(skip_source);
        for (target, source) in target.iter_mut().skip(skip_target).zip(sources) {
            *target |= source << up >> down;
        }
    };
    if by >= 0 {
        or_each(words, 0, bits, 0);
    } else {
        or_each(0, words, 0, bits);
    }
    match (bits, by >= 0) {
        (0, _) => {}
        (_, true) => or_each(words + 1, 0, 0, 64 - bits),
        (_, false) => or_each(0, words + 1, 64 - bits, 0),
    }
}

/// The bits of a slice from some place on. The slice has a spare word at its end.
pub(crate) type Window<'words> = (&'words [u64], usize);

/// How many of the first `length` places hold a one in any of the three windows.
pub(crate) fn count_in_union(windows: [Window<'_>; 3], length: usize) -> u64 {
    guarini_search::with_best_instructions(
        #[inline(always)]
        || count_in_union_anywhere(windows, length),
    )
}

#[inline(always)]
fn count_in_union_anywhere(windows: [Window<'_>; 3], length: usize) -> u64 {
    let Some(last) = length.div_ceil(64).checked_sub(1) else {
        return 0;
    };
    let [a, b, c] = windows;
    let [a, b, c] = [
        Aligned::new(a, last),
        Aligned::new(b, last),
        Aligned::new(c, last),
    ];
    let mut count = 0;
    for index in 0..last {
        count += u64::from((a.word(index) | b.word(index) | c.word(index)).count_ones());
    }
    let spare_bits = (last + 1) * 64 - length;
    count + u64::from(((a.word(last) | b.word(last) | c.word(last)) << spare_bits).count_ones())
}

/// A window, read as whole words.
struct Aligned<'words> {
    low: &'words [u64],
    high: &'words [u64],
    shift: usize,
}

impl<'words> Aligned<'words> {
    #[inline(always)]
    fn new((words, start): Window<'words>, last: usize) -> Self {
        Self {
            low: &words[start / 64..][..last + 1],
            // An aligned window takes each word twice, since no word can be shifted by 64.
            high: &words[start.div_ceil(64)..][..last + 1],
            shift: start % 64,
        }
    }

    #[inline(always)]
    fn word(&self, index: usize) -> u64 {
        self.low[index] >> self.shift | self.high[index] << ((64 - self.shift) % 64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bit(words: &[u64], index: usize) -> bool {
        words[index / 64] >> (index % 64) & 1 == 1
    }

    #[test]
    fn both_back_ends_count_as_single_bits_do() {
        let mut random = jrandom::Random::new(1);
        let words: Vec<u64> = (0..64)
            .map(|_| (random.next_long() & random.next_long()) as u64)
            .collect();
        for length in [0, 1, 63, 64, 65, 128, 1000, 2500] {
            let starts = [0, 64 + length % 7, 383];
            let windows = starts.map(|start| (&words[..], start));
            let in_any = |&place: &usize| starts.iter().any(|start| bit(&words, start + place));
            let expected = (0..length).filter(in_any).count() as u64;
            assert_eq!(count_in_union(windows, length), expected);
            assert_eq!(count_in_union_anywhere(windows, length), expected);
        }
    }
}
