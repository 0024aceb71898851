//! Picks the method that is expected to be quickest.

use guarini_search::{Control, Cost, Error, Result, Shard};

use crate::folded::Folded;
use crate::lines::Staircase;
use crate::region::Region;
use crate::search::{self, Search};
use crate::sizes::{Counts, Need, Sizes};
use crate::sweep::Sweep;

/// Estimating one more search would cost about as much as it could save below this.
const QUICK_SECONDS: f64 = 0.1;

pub(crate) enum Method {
    Lines(Staircase),
    Sweep(Sweep),
    Folded(Folded),
    Search(Box<dyn Search>),
}

pub(crate) struct Plan {
    pub(crate) method: Method,
    /// The estimate for one thread, of this shard's share.
    pub(crate) seconds: f64,
    shard: Shard,
}

impl Plan {
    /// The quickest method that fits in memory, however long it takes.
    pub(crate) fn choose(
        region: &Region<'_>,
        sizes: Sizes,
        need: Need,
        control: &Control<'_>,
    ) -> Result<Self> {
        let (shard, control) = (region.shard, &control.for_planning(region.shard));
        let plan = |method, seconds| Self {
            method,
            seconds,
            shard,
        };
        if sizes.most * region.widest_cover() < region.len() {
            return Ok(plan(Method::Search(search::nothing()), 0.0));
        }
        let mut plans = Vec::new();
        let mut swept = None;
        if let (Need::Counts, Some(ties)) = (need, &region.ties) {
            if let Some(sweep) = Folded::new(region, ties, sizes) {
                swept = Some((sweep.cost(), Method::Folded(sweep)));
            }
        } else if need == Need::Counts {
            if let Some(lines) = Staircase::new(region, sizes) {
                let seconds = lines.seconds();
                plans.push(plan(Method::Lines(lines), seconds));
            }
            if let Some(sweep) = Sweep::new(region, sizes) {
                swept = Some((sweep.cost(), Method::Sweep(sweep)));
            }
        }
        // The time of a sweep that lacks only the memory, and its refusal.
        let mut too_large = None;
        if let Some((Cost { seconds, bytes }, sweep)) = swept {
            match control.check_memory(bytes) {
                Ok(()) => plans.push(plan(sweep, seconds)),
                Err(cause) => {
                    too_large = control.check_time(seconds).ok().map(|()| (seconds, cause))
                }
            }
        }
        for build in search::METHODS {
            let best = (plans.iter()).fold(f64::INFINITY, |best, plan| plan.seconds.min(best));
            if best > QUICK_SECONDS
                && let Some(mut search) = build(region, sizes, need)
            {
                let share = if search.finds_sets() {
                    shard.share_of(1.0)
                } else {
                    1.0
                };
                let seconds = share * search.estimate(best / share, control)?;
                plans.push(plan(Method::Search(search), seconds));
            }
        }
        let quickest = (plans.into_iter()).min_by(|a, b| a.seconds.total_cmp(&b.seconds));
        match too_large {
            Some((seconds, cause)) => quickest
                .filter(|plan| plan.seconds < seconds || control.is_brief(plan.seconds))
                .ok_or(cause),
            None => quickest.ok_or(Error::OutOfReach),
        }
    }

    pub(crate) fn check_time(&self, control: &Control<'_>) -> Result<()> {
        match self.method {
            Method::Search(_) => control.check_time(control.at_one_go(self.seconds)),
            _ => control.check_time(self.seconds),
        }
    }

    pub(crate) fn count(self, control: &Control<'_>) -> Result<Counts> {
        self.check_time(control)?;
        let name = match &self.method {
            // Terms that cancel can be kept, but a shard of them may come to less than nothing.
            Method::Search(search) if search.finds_sets() || self.shard == Shard::WHOLE => {
                return search.count(self.shard, control);
            }
            Method::Search(_) => "sieve",
            Method::Sweep(_) | Method::Folded(_) => "sweep",
            _ => "closed form",
        };
        control.begin_whole(name, self.seconds);
        if !self.shard.is_first() {
            return Ok(Counts::new());
        }
        match self.method {
            Method::Lines(lines) => lines.count(control),
            Method::Sweep(sweep) => sweep.count(control),
            Method::Folded(sweep) => sweep.count(control),
            Method::Search(search) => search.count(Shard::WHOLE, control),
        }
    }

    /// The search of a plan that was chosen to deliver sets.
    pub(crate) fn into_search(self) -> Box<dyn Search> {
        match self.method {
            Method::Search(search) => search,
            _ => unreachable!("only a search delivers sets"),
        }
    }
}
