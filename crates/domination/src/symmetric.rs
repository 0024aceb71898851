//! The sets that a symmetry leaves unchanged, and the sets up to symmetry.

use dashu_int::UBig;
use guarini_attacks::symmetries;
use guarini_search::{
    Control, Count, Hole, Partition, Result, Shard, Square, Symmetric, Symmetries, Symmetry,
    burnside,
};
use rustc_hash::FxHashSet;

use crate::plan::{Method, Plan};
use crate::region::Region;
use crate::sizes::{Counts, Need, Sizes};
use crate::{Minimum, Problem, minimum};

/// What symmetry has to do with which sets count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Likeness {
    Ignored,
    Distinct,
    Named(Symmetric),
    /// A term of Burnside's lemma.
    KeptBy(Symmetry),
}

impl Problem {
    /// Counts and lists sets as one when a symmetry of the board maps one to the other.
    #[must_use]
    pub fn distinct(self) -> Self {
        self.with(Likeness::Distinct)
    }

    /// Keeps only the sets that `map` leaves unchanged, in place of [`distinct`](Self::distinct).
    /// A question then fails unless `map` is a symmetry of the board and the piece's moves.
    #[must_use]
    pub fn symmetric(self, map: Symmetric) -> Self {
        self.with(Likeness::Named(map))
    }

    fn with(self, likeness: Likeness) -> Self {
        Self { likeness, ..self }
    }

    pub(crate) fn is_distinct(&self) -> bool {
        self.likeness == Likeness::Distinct && self.board.area() > 0
    }

    /// A margin of holes breaks no symmetry, and leaves the cells their numbers.
    fn symmetries(&self) -> Symmetries {
        symmetries(&self.board.trimmed().0, std::slice::from_ref(&self.piece))
    }

    /// Those that keep the given pieces too. Their permutations would leave those cells out.
    fn symmetries_of_given(&self) -> Result<Symmetries> {
        let (board, corner) = self.board.trimmed();
        let moved = |at: &Square| Square::new(at.row - corner.row, at.column - corner.column);
        let given = self.given.iter().filter(|&&at| self.board.contains(at));
        let board = board.with_holes_of(Hole::Given(0), given.map(moved))?;
        Ok(symmetries(&board, std::slice::from_ref(&self.piece)))
    }

    /// The orbits of cells that a set must hold whole. Only the methods that keep to orbits can
    /// keep given pieces, so with those there are orbits even if each is a single cell.
    pub(crate) fn ties(&self) -> Result<Option<Partition>> {
        let symmetry = match self.likeness {
            Likeness::Named(map) if self.board.area() > 0 => {
                self.symmetries_of_given()?.named(map)?
            }
            Likeness::KeptBy(symmetry) => symmetry,
            _ if self.given.is_empty() || self.board.area() == 0 => return Ok(None),
            _ => Symmetry::IDENTITY,
        };
        let images = self.symmetries().permutation(symmetry);
        let orbits = Partition::connected(images.len(), |cell| [images[cell as usize]].into_iter());
        Ok((orbits.count() < images.len() || !self.given.is_empty()).then_some(orbits))
    }

    /// The answers up to symmetry, from those of `count` for the sets that each symmetry keeps.
    pub(crate) fn up_to_symmetry(
        &self,
        mut count: impl FnMut(&Self) -> Result<Vec<Count>>,
    ) -> Result<Vec<Count>> {
        // The lemma ends in a division, so the whole count falls to the first shard.
        if !self.shard.is_first() {
            return Ok(Vec::new());
        }
        let (whole, symmetries) = (
            self.clone().with_shard(Shard::WHOLE),
            self.symmetries_of_given()?,
        );
        symmetries.check_shifts()?;
        let unchanged = |&(symmetry, _): &(Symmetry, UBig)| -> Result<Counts> {
            let counts = count(&whole.clone().with(Likeness::KeptBy(symmetry)))?;
            Ok(counts.into_iter().map(|count| count.0).collect())
        };
        let conjugates = symmetries.classes();
        let unchanged: Result<_> = conjugates.iter().map(unchanged).collect();
        let classes = burnside(&conjugates, unchanged?);
        Ok(classes.into_iter().map(Count).collect())
    }

    /// A symmetry's smallest sets matter only if they are as small as the identity's.
    pub(crate) fn distinct_minimum(&self, control: &Control<'_>) -> Result<Option<Minimum>> {
        let plain = self
            .clone()
            .with(Likeness::Ignored)
            .with_shard(Shard::WHOLE);
        let Some(Minimum { pieces, count }) = plain.count_minimum(control)? else {
            return Ok(None);
        };
        let mut classes = self.up_to_symmetry(|problem| match problem.ties()? {
            None => Ok(vec![count.clone()]),
            Some(_) => problem.count_each(pieces..=pieces, control),
        })?;
        let count = classes.pop().unwrap_or_default();
        Ok(Some(Minimum { pieces, count }))
    }
}

/// The fewest pieces in a set of whole orbits, and the ways. A guess would not keep the symmetry,
/// so the sizes are tried from below.
pub(crate) fn minimum(region: &Region<'_>, control: &Control<'_>) -> Result<Option<Minimum>> {
    let mut most = minimum::lower_bound(region);
    loop {
        let plan = Plan::choose(region, Sizes::between(0, most), Need::Counts, control)?;
        // Each further piece multiplies a search, and only adds to a sweep.
        let is_swept = matches!(plan.method, Method::Folded(_));
        let mut counts = (0..).zip(plan.count(control)?);
        if let Some((pieces, ways)) = counts.find(|(_, ways)| *ways > UBig::ZERO) {
            let count = Count(ways);
            return Ok(Some(Minimum { pieces, count }));
        }
        if most >= region.len() {
            return Ok(None);
        }
        most = region.len().min(most + if is_swept { most } else { 1 });
    }
}

/// The classes of sets that a list has given, each as its least member.
pub(crate) struct Seen {
    permutations: Vec<Vec<u32>>,
    classes: FxHashSet<Vec<u32>>,
    bytes: usize,
}

impl Seen {
    pub(crate) fn new(problem: &Problem, control: &Control<'_>) -> Result<Self> {
        let symmetries = problem.symmetries();
        symmetries.check_shifts()?;
        let all = problem.symmetries_of_given()?.all();
        let bytes = all.len() * problem.board.area() as usize * size_of::<u32>();
        control.check_memory(bytes as f64)?;
        Ok(Self {
            permutations: all
                .iter()
                .map(|&each| symmetries.permutation(each))
                .collect(),
            classes: FxHashSet::default(),
            bytes,
        })
    }

    /// Notes the class of the set of `cells`, and says whether it is new.
    pub(crate) fn is_new(&mut self, cells: &[usize], control: &Control<'_>) -> Result<bool> {
        let image = |images: &Vec<u32>| {
            let mut image: Vec<u32> = cells.iter().map(|&cell| images[cell]).collect();
            image.sort_unstable();
            image
        };
        let least = self
            .permutations
            .iter()
            .map(image)
            .min()
            .unwrap_or_default();
        self.classes.try_reserve(1)?;
        let bytes = 4 * size_of::<Vec<u32>>() + size_of_val(&*least);
        let is_new = self.classes.insert(least);
        self.bytes += usize::from(is_new) * bytes;
        control.check_memory(self.bytes as f64).map(|()| is_new)
    }
}
