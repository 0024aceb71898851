use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;
use std::iter;

use guarini_search::Step;

/// Each piece's square and each point a leap from one, once each and in order.
///
/// A leap keeps the sorted `pieces` in order, so this merges the list with shifted copies of
/// itself, and stores none of them.
pub(super) fn landings(pieces: &[Step], leaps: &[Step]) -> impl Iterator<Item = Step> {
    let head =
        |index: usize, leap: Step| Some(Reverse((pieces.get(index)?.plus(1, leap), index, leap)));
    let leaps = leaps.iter().copied().chain([Step::ZERO]);
    let mut heads: BinaryHeap<_> = leaps.filter_map(|leap| head(0, leap)).collect();
    let merged = iter::from_fn(move || {
        let mut first = heads.peek_mut()?;
        let Reverse((point, index, leap)) = *first;
        match head(index + 1, leap) {
            Some(next) => *first = next,
            None => drop(PeekMut::pop(first)),
        }
        Some(point)
    });
    let mut previous = None;
    merged.filter(move |&point| previous.replace(point) != Some(point))
}
