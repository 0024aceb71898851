//! What the search by [weights](super::weights) has learnt about branching: how far banning and
//! choosing each cell have raised the bound. It guides the search and proves nothing.

/// One piece, or a weight of 1.
pub(super) const ONE: i32 = 1 << 14;

/// The decision that made a node.
#[derive(Clone, Copy, Hash)]
pub(super) struct Branch {
    pub(super) cell: usize,
    pub(super) is_chosen: bool,
    pub(super) share_before: i32,
    pub(super) bound_before: i64,
}

/// By cell, for banning and for choosing it.
#[derive(Clone, Default)]
pub(super) struct History(Vec<[Mean; 2]>);

/// The mean rise of the bound for a whole piece's change.
#[derive(Clone, Copy)]
struct Mean {
    rise: f32,
    samples: f32,
}

impl History {
    /// Notes that `branch`, if there was one, led to `bound`.
    pub(super) fn learn(&mut self, branch: Option<Branch>, bound: i64, cells: usize) {
        // A hopeful start has every cell tried.
        let untried = Mean {
            rise: 0.5,
            samples: 1.0,
        };
        self.0.resize(cells, [untried; 2]);
        if let Some(branch) = branch {
            let side = usize::from(branch.is_chosen);
            let change = changes(branch.share_before)[side];
            let rise = (bound - branch.bound_before).max(0) as f32 / ONE as f32 / change;
            let mean = &mut self.0[branch.cell][side];
            mean.samples += 1.0;
            mean.rise += (rise - mean.rise) / mean.samples;
        }
    }

    /// How much both branches at `cell` are likely to raise the bound.
    #[inline]
    pub(super) fn promise(&self, cell: usize, share: i32) -> f32 {
        let ([banned, chosen], [down, up]) = (self.0[cell], changes(share));
        (banned.rise * down) * (chosen.rise * up)
    }
}

/// How far banning and choosing would move a share, though never by nothing.
#[inline]
fn changes(share: i32) -> [f32; 2] {
    let share = (share as f32 / ONE as f32).clamp(0.02, 0.98);
    [share, 1.0 - share]
}
