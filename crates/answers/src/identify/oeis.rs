//! Entries of the OEIS that guarini counts, with their published terms.

use std::sync::LazyLock;

use crate::sequence::Sequence;

/// A row of the table.
#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) number: &'static str,
    pub(super) sequence: Sequence,
    /// The n of the first term here, and the index that the entry gives it.
    first: u64,
    offset: u64,
    terms: &'static str,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| rows().map(Entry::read).collect());

fn rows() -> impl Iterator<Item = [&'static str; 6]> {
    let lines = include_str!("oeis.tsv").lines();
    lines.filter(|line| !line.starts_with('#')).map(|line| {
        let cells: Vec<_> = line.split('\t').collect();
        cells.try_into().expect("a row has six cells")
    })
}

impl Entry {
    fn read([number, request, first, offset, _, terms]: [&'static str; 6]) -> Self {
        let whole = |digits: &str| digits.parse().expect("the table has a number there");
        Self {
            number,
            sequence: serde_json::from_str(request).expect("the table has a request there"),
            first: whole(first),
            offset: whole(offset),
            terms,
        }
    }

    pub(super) fn all() -> &'static [Self] {
        &ENTRIES
    }

    /// The entry whose terms are those of `sequence`, if the table has it.
    pub(crate) fn of(sequence: &Sequence) -> Option<&'static Self> {
        let key = sequence.key();
        Self::all().iter().find(|entry| entry.sequence.key() == key)
    }

    /// The entry's own index of the term for `n`, if it has that term.
    pub(super) fn index(&self, n: u64) -> Option<u64> {
        n.checked_sub(self.first)?.checked_add(self.offset)
    }

    /// Each published term, after its n.
    pub(super) fn terms(&self) -> impl Iterator<Item = (u64, &'static str)> + use<> {
        (self.first..).zip(self.terms.split(' '))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::ops::ControlFlow;

    use super::*;
    use crate::Control;

    #[test]
    fn each_entry_starts_with_its_published_terms() {
        let mut seen = HashSet::new();
        for (entry, [.., quick, _]) in Entry::all().iter().zip(rows()) {
            let published = entry.terms().take(quick.parse().unwrap());
            let published: Vec<_> = published.map(|(n, term)| (n, term.to_owned())).collect();
            assert!(published.iter().any(|(_, term)| term != "0"));
            let (values, mut counted) = (entry.first..=published.last().unwrap().0, Vec::new());
            let outcome = entry.sequence.follow(values, &Control::new(), |n, term| {
                counted.push((n, term.to_string()));
                ControlFlow::Continue(())
            });
            assert_eq!(counted, published, "{}: {outcome:?}", entry.number);
            assert!(seen.insert(entry.sequence.key()), "{}", entry.number);
        }
    }
}
