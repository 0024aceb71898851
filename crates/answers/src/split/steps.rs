//! What one part has answered.

use std::collections::BTreeMap;

use super::record::Record;

/// The lines of each step, by their numbers.
#[derive(Debug, Default)]
pub(super) struct Steps(BTreeMap<u64, BTreeMap<usize, Record>>);

impl Steps {
    /// Adds a line of the answer, and passes over a slice. A line may come twice, and this says
    /// whether it then agrees with itself.
    pub(super) fn insert(&mut self, record: Record) -> bool {
        let Some(line) = record.line else {
            return true;
        };
        let lines = self.0.entry(record.step).or_default();
        let is_at_odds = |other: &Record| {
            let other_line = other.line.unwrap_or(line);
            other.plan != record.plan || other_line.parts() != line.parts()
        };
        if lines.values().next().is_some_and(is_at_odds) {
            return false;
        }
        let first = lines.entry(line.index()).or_insert_with(|| record.clone());
        first.keys == record.keys
    }

    /// The lines of a step, if all are there.
    pub(super) fn finished(&self, step: u64) -> Option<Vec<&Record>> {
        let lines: Vec<&Record> = self.0.get(&step)?.values().collect();
        (lines.first()?.line?.parts() == lines.len()).then_some(lines)
    }

    /// The lines of every step, if all are there.
    pub(super) fn all(&self) -> Option<Vec<Vec<&Record>>> {
        let mut steps: Vec<Vec<&Record>> = Vec::new();
        while !steps.last().is_some_and(|lines| lines[0].last) {
            steps.push(self.finished(steps.len() as u64 + 1)?);
        }
        Some(steps)
    }
}
