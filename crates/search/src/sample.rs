//! Estimates the size of a tree by growing only a sample of it.
//!
//! Grow the tree level by level. Whenever a level is too large, keep some of its nodes, and let
//! each stand for more by the inverse of its chance of being kept. The estimate of every later level
//! is then unbiased. Keeping a single node is Knuth's method.

use jrandom::Random;

/// The chances taken so far. They are seeded, so that an estimate is the same on every machine.
#[derive(Debug)]
pub struct Sample {
    /// How many nodes of its level each node that was kept stands for.
    pub copies: f64,
    random: Random,
}

impl Default for Sample {
    fn default() -> Self {
        let (copies, random) = (1.0, Random::new(1));
        Self { copies, random }
    }
}

impl Sample {
    /// Keeps at most `most` of `level`, at random.
    pub fn thin<T>(&mut self, level: &mut Vec<T>, most: usize) {
        self.copies *= (level.len() as f64 / most as f64).max(1.0);
        self.random.shuffle(level);
        level.truncate(most);
    }

    /// At most `most` of `level`, evenly spaced. That is steadier where neighbours are alike.
    pub fn spread<T: Copy>(&mut self, level: &[T], most: usize) -> Vec<T> {
        let kept = level.len().min(most);
        self.copies *= (level.len() as f64 / most as f64).max(1.0);
        (0..kept)
            .map(|index| level[index * level.len() / kept])
            .collect()
    }

    /// Keeps one node of a level, with a chance in proportion to its `odds`, and gives its index.
    pub fn pick(&mut self, odds: &[f64]) -> usize {
        let total: f64 = odds.iter().sum();
        let mut ticket = self.random.next_double() * total;
        let spend = |odds: &f64| {
            ticket -= odds;
            ticket < 0.0
        };
        let pick = odds.iter().position(spend).unwrap_or(0);
        self.copies *= total / odds[pick];
        pick
    }
}
