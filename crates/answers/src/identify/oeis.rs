//! The A-numbers of sequences that guarini counts.

use super::sequence::Sequence;

/// A row of the table.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) number: &'static str,
    pub(super) sequence: Sequence,
    /// It has a term for the sides that are multiples of this.
    step: u64,
    /// The least n at which the entry and the sequence agree.
    first: u64,
}

fn rows() -> impl Iterator<Item = [&'static str; 5]> {
    let lines = include_str!("oeis.tsv").lines();
    lines.filter(|line| !line.starts_with('#')).map(|line| {
        let cells: Vec<_> = line.split('\t').collect();
        cells.try_into().expect("a row has five cells")
    })
}

impl Entry {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let whole = |digits: &str| digits.parse().expect("the table has a number there");
        rows().map(move |[number, request, size, first, _]| Self {
            number,
            sequence: Sequence {
                counted: serde_json::from_str(request).expect("the table has a request there"),
                rows: size.strip_suffix("xn").map(whole),
            },
            step: if size == "2n" { 2 } else { 1 },
            first: whole(first),
        })
    }

    /// The entry whose terms are those of `sequence`, if the table has it.
    pub(crate) fn of(sequence: &Sequence) -> Option<Self> {
        let key = sequence.key();
        Self::all().find(|entry| entry.step == 1 && entry.sequence.key() == key)
    }

    /// Whether it has a term for the board with this `side`.
    pub(super) fn includes(&self, side: u64) -> bool {
        side.is_multiple_of(self.step) && side / self.step >= self.first
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::ops::ControlFlow;

    use super::*;
    use crate::Control;

    #[test]
    fn each_entry_has_its_published_terms() {
        let mut seen = HashSet::new();
        for (entry, [.., terms]) in Entry::all().zip(rows()) {
            let (published, mut counted): (Vec<_>, _) = (terms.split(' ').collect(), Vec::new());
            let [first, last] =
                [0, published.len() as u64 - 1].map(|index| (entry.first + index) * entry.step);
            let outcome = entry
                .sequence
                .follow(first..=last, &Control::new(), |side, term| {
                    counted.extend(entry.includes(side).then(|| term.to_string()));
                    ControlFlow::Continue(())
                });
            assert_eq!(counted, published, "{}: {outcome:?}", entry.number);
            assert!(
                seen.insert((entry.sequence.key(), entry.step)),
                "{}",
                entry.number
            );
        }
    }
}
