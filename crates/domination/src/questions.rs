//! The questions.

use std::ops::RangeInclusive;

use dashu_int::UBig;
use guarini_search::{Control, Count, Result, Square};

use crate::plan::Plan;
use crate::region::Region;
use crate::sizes::{Need, Sizes, product};
use crate::{Problem, Sets, minimum, symmetric};

/// The fewest pieces that dominate a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Minimum {
    /// How many they are.
    pub pieces: u64,
    /// The ways to place them.
    pub count: Count,
}

impl Problem {
    /// The number of dominating sets, of any size.
    pub fn count_any(&self, control: &Control<'_>) -> Result<Count> {
        if self.is_distinct() {
            let classes = self.up_to_symmetry(|problem| Ok(vec![problem.count_any(control)?]))?;
            return Ok(classes.into_iter().sum());
        }
        let Some(parts) = self.parts_to_count(control)? else {
            return Ok(Count::ZERO);
        };
        let mut total = UBig::ONE;
        for part in &parts {
            let counts = Plan::choose(part, Sizes::summed(part.len()), Need::Counts, control)?
                .count(control)?;
            total *= counts.iter().sum::<UBig>();
        }
        Ok(Count(total))
    }

    /// The number of dominating sets of each of these sizes, as far as the number of squares.
    pub fn count_each(
        &self,
        pieces: RangeInclusive<u64>,
        control: &Control<'_>,
    ) -> Result<Vec<Count>> {
        if self.is_distinct() {
            return self.up_to_symmetry(|problem| problem.count_each(pieces.clone(), control));
        }
        let (fewest, most) = self.within_board(pieces).into_inner();
        let mut counts = Vec::new();
        if fewest <= most
            && let Some(parts) = self.parts_to_count(control)?
        {
            // Sizes this far below the wanted ones may still be made up by the other parts.
            let squares: usize = parts.iter().map(Region::len).sum();
            let fewest_of = |part: &Region<'_>| fewest.saturating_sub(squares - part.len());
            if parts.len() > 1 {
                let words = Sizes::between(0, most).bits(squares) / 64 + 1;
                control.check_time((squares * most) as f64 * words as f64 * 1e-9)?;
            }
            counts.push(UBig::ONE);
            for part in &parts {
                let sizes = Sizes::between(fewest_of(part), most.min(part.len()));
                let own = Plan::choose(part, sizes, Need::Counts, control)?.count(control)?;
                counts = product(&counts, &own, most);
            }
        }
        let count = |size: usize| Count(counts.get(size).cloned().unwrap_or_default());
        Ok((fewest..=most).map(count).collect())
    }

    /// The fewest pieces that dominate, and the ways to place them. `None` if no set dominates, as
    /// in total domination when no piece can attack some square.
    pub fn count_minimum(&self, control: &Control<'_>) -> Result<Option<Minimum>> {
        if self.is_distinct() {
            return self.distinct_minimum(control);
        }
        let Some(parts) = self.parts_to_count(control)? else {
            let (pieces, count) = (0, Count::ZERO);
            return Ok((self.board.area() == 0).then_some(Minimum { pieces, count }));
        };
        let (mut pieces, mut count) = (0, UBig::ONE);
        for part in &parts {
            if part.ties.is_some() {
                return symmetric::minimum(part, control);
            }
            let (fewest, ways) = minimum::count(part, control)?;
            pieces += fewest as u64;
            count *= ways;
        }
        let count = Count(count);
        Ok(Some(Minimum { pieces, count }))
    }

    /// One dominating set that is proven smallest, in reading order. `None` if no set dominates.
    pub fn find_minimum(&self, control: &Control<'_>) -> Result<Option<Vec<Square>>> {
        let Some(parts) = self.parts(control)? else {
            return Ok(None);
        };
        let mut squares = Vec::new();
        for part in &parts {
            if part.ties.is_some() {
                let Some(Minimum { pieces, .. }) = symmetric::minimum(part, control)? else {
                    return Ok(None);
                };
                return self.list(pieces..=pieces, control)?.next().transpose();
            }
            let smallest = minimum::find(part, control)?;
            squares.extend(
                smallest
                    .into_iter()
                    .map(|square| part.graph.square(square as u32)),
            );
        }
        Ok(Some(self.checked(squares)))
    }

    /// The dominating sets of these sizes, each in reading order, as they are found.
    pub fn list<'a>(&self, pieces: RangeInclusive<u64>, control: &Control<'a>) -> Result<Sets<'a>> {
        let (fewest, most) = self.within_board(pieces).into_inner();
        let region = Region::new(self, control)?;
        Sets::new(&region, Sizes::between(fewest, most), control)
    }

    fn parts(&self, control: &Control<'_>) -> Result<Option<Vec<Region<'_>>>> {
        let region = Region::new(self, control)?;
        Ok(region.can_be_dominated().then(|| region.into_parts()))
    }

    /// The parts' counts are multiplied, so shards add up only if just one part is split. A board
    /// without squares has none to split, and its empty set falls to the first shard.
    fn parts_to_count(&self, control: &Control<'_>) -> Result<Option<Vec<Region<'_>>>> {
        if self.board.area() == 0 && !self.shard.is_first() {
            return Ok(None);
        }
        let mut parts = self.parts(control)?;
        if let Some(largest) = parts.iter_mut().flatten().max_by_key(|part| part.len()) {
            largest.shard = self.shard;
        }
        Ok(parts)
    }

    fn within_board(&self, pieces: RangeInclusive<u64>) -> RangeInclusive<usize> {
        let narrow = |number: u128| usize::try_from(number).unwrap_or(usize::MAX);
        narrow((*pieces.start()).into())..=narrow(self.board.area().min((*pieces.end()).into()))
    }
}
