//! Burnside's lemma: the classes of some things under a group of symmetries are as many as the
//! things that a symmetry leaves unchanged, on average.

use dashu_int::UBig;

/// The numbers of classes, for several counts at once. A missing count is 0.
///
/// Conjugate symmetries leave equally many things unchanged, so `conjugates` has one of each kind,
/// with how many it stands for. `unchanged` has the counts for each in turn.
pub fn burnside<T>(conjugates: &[(T, UBig)], unchanged: Vec<Vec<UBig>>) -> Vec<UBig> {
    let mut sums = Vec::new();
    for ((_, copies), counts) in conjugates.iter().zip(unchanged) {
        sums.resize(sums.len().max(counts.len()), UBig::ZERO);
        for (sum, count) in sums.iter_mut().zip(counts) {
            *sum += count * copies;
        }
    }
    let symmetries: UBig = conjugates.iter().map(|(_, copies)| copies).sum();
    sums.into_iter().map(|sum| sum / &symmetries).collect()
}
