//! The cheapest way to give each piece of an army a goal square of its own.
//!
//! This is the Hungarian method. Each goal has a price, and every piece holds a goal for which
//! its cost plus the price is least. When all goals are held such an assignment is the cheapest,
//! because every assignment pays all the prices. Taking pieces away keeps that condition, and a
//! piece is added along one shortest chain of displacements. So an army that differs by one piece
//! from the last one asked about takes O(k²) steps for k pieces, not O(k³).

use std::hint::select_unpredictable;

use super::rules::Cells;

pub(super) struct Assignment<const WORDS: usize> {
    /// For each vertex, the cost of getting from there to each goal.
    costs: Vec<Vec<u32>>,
    army: Cells<WORDS>,
    /// For each goal, the vertex of the piece that holds it.
    holders: Vec<Option<usize>>,
    prices: Vec<i64>,
    /// While a piece is added, a chain for each goal. The settled ones come first.
    chains: Vec<Chain>,
}

/// The cheapest known series of displacements that ends by taking `goal`.
#[derive(Clone, Copy)]
struct Chain {
    goal: usize,
    cost: i64,
    /// The index of the chain that displaces the piece which takes `goal`, or [`NEWCOMER`].
    extends: usize,
}

/// In place of an index: the piece being added takes the goal itself.
const NEWCOMER: usize = usize::MAX;

impl<const WORDS: usize> Assignment<WORDS> {
    pub(super) fn new(costs: Vec<Vec<u32>>) -> Self {
        let goals = costs.first().map_or(0, Vec::len);
        Self {
            costs,
            army: Cells::EMPTY,
            holders: vec![None; goals],
            prices: vec![0; goals],
            chains: Vec::new(),
        }
    }

    /// The least total cost for `army`, which must have one piece for each goal.
    pub(super) fn cost(&mut self, army: Cells<WORDS>) -> u32 {
        for holder in &mut self.holders {
            *holder = holder.filter(|&vertex| army.contains(vertex));
        }
        for piece in (army - self.army).members() {
            self.add(piece);
        }
        self.army = army;
        let holders = self.holders.iter().flatten().enumerate();
        holders
            .map(|(goal, &holder)| self.costs[holder][goal])
            .sum()
    }

    fn add(&mut self, piece: usize) {
        let cheapest = self.cheapest_chain(piece);
        let mut link = self.chains[cheapest];
        for settled in &self.chains[..cheapest] {
            self.prices[settled.goal] += link.cost - settled.cost;
        }
        while link.extends != NEWCOMER {
            let earlier = self.chains[link.extends];
            self.holders[link.goal] = self.holders[earlier.goal];
            link = earlier;
        }
        self.holders[link.goal] = Some(piece);
    }

    /// Dijkstra's algorithm from `piece`, as far as the nearest goal that nobody holds. Returns
    /// the index of that goal's chain.
    fn cheapest_chain(&mut self, piece: usize) -> usize {
        let (costs, holders) = (&self.costs, &self.holders);
        let (prices, chains) = (&self.prices, &mut self.chains);
        chains.clear();
        chains.extend((0..prices.len()).map(|goal| Chain {
            goal,
            cost: i64::MAX,
            extends: NEWCOMER,
        }));
        let (mut mover, mut extends, mut cost_so_far) = (piece, NEWCOMER, 0);
        let mut settled = 0;
        loop {
            let costs_of_mover = &costs[mover];
            let (mut nearest, mut least) = (0, i64::MAX);
            for (index, chain) in chains[settled..].iter_mut().enumerate() {
                let cost = cost_so_far + i64::from(costs_of_mover[chain.goal]) + prices[chain.goal];
                chain.extends = select_unpredictable(cost < chain.cost, extends, chain.extends);
                chain.cost = chain.cost.min(cost);
                // Ties are common, and a free goal ends the search.
                let rank = 2 * chain.cost + i64::from(holders[chain.goal].is_some());
                nearest = select_unpredictable(rank < least, index, nearest);
                least = least.min(rank);
            }
            chains.swap(settled, settled + nearest);
            let Chain { goal, cost, .. } = chains[settled];
            let Some(holder) = holders[goal] else {
                return settled;
            };
            cost_so_far = cost - i64::from(costs[holder][goal]) - prices[goal];
            (mover, extends) = (holder, settled);
            settled += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::subsequence;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn cheapest_permutation(costs: &[Vec<u32>], pieces: &[usize], goals_taken: u32) -> u32 {
        let Some((&piece, others)) = pieces.split_first() else {
            return 0;
        };
        let free = (0..costs[piece].len()).filter(|goal| goals_taken >> goal & 1 == 0);
        let total = |goal: usize| {
            costs[piece][goal] + cheapest_permutation(costs, others, goals_taken | 1 << goal)
        };
        free.map(total).min().unwrap()
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1512), ..Default::default() })]

        #[test]
        fn each_army_in_a_series_gets_its_cheapest_permutation(
            costs in vec(vec(0..9_u32, 5), 9),
            armies in vec(subsequence((0..9).collect::<Vec<_>>(), 5), 12),
        ) {
            let mut assignment = Assignment::<1>::new(costs.clone());
            for army in armies {
                let expected = cheapest_permutation(&costs, &army, 0);
                prop_assert_eq!(assignment.cost(army.into_iter().collect()), expected);
            }
        }
    }
}
