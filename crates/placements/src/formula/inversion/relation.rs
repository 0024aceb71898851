//! What a set of attacks can say about where one piece stands from another.

use guarini_attacks::Piece;
use guarini_search::{Error, Result, Step, Turn, lcm};

use super::images::{Images, Label};
use super::lattice::{Lattice, Vector};
use crate::limits::FORMULA_MOVES;

/// The gap from piece `from` to piece `to`. Piece i has lanes 2i and 2i + 1.
fn gap(vector: &Vector, (from, to): (usize, usize)) -> Step {
    let along = |axis| i64::from(vector[2 * to + axis]) - i64::from(vector[2 * from + axis]);
    Step::new(along(0), along(1))
}

/// A set of gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Relation {
    Anywhere,
    /// Every multiple of a direction, which is primitive and points forwards, times a stride.
    Line(Step, i64),
    Point(Step),
}

impl Relation {
    pub(super) const SAME_SQUARE: Self = Self::Point(Step::ZERO);

    /// Each ride with its opposite, then each leap.
    pub(super) fn attacks_of(piece: &Piece) -> Vec<Self> {
        let rides = piece
            .forward_rides()
            .map(|ride| Self::Line(ride.direction(), ride.stride()));
        rides
            .chain(piece.leaps().iter().copied().map(Self::Point))
            .collect()
    }

    fn holds(self, gap: Step) -> bool {
        match self {
            Self::Anywhere => true,
            Self::Line(direction, stride) => {
                gap.line(direction) == 0
                    && (stride == 1 || gap.rows % stride == 0 && gap.columns % stride == 0)
            }
            Self::Point(point) => gap == point,
        }
    }

    fn includes(self, other: Self) -> bool {
        match other {
            Self::Anywhere => self == other,
            Self::Line(direction, stride) => {
                !matches!(self, Self::Point(_)) && self.holds(Step::ZERO.plus(stride, direction))
            }
            Self::Point(point) => self.holds(point),
        }
    }

    pub(super) fn image(&self, turn: Turn) -> Self {
        match *self {
            Self::Anywhere => Self::Anywhere,
            Self::Line(direction, stride) => Self::Line(turn.apply(direction).forwards(), stride),
            Self::Point(point) => Self::Point(turn.apply(point)),
        }
    }

    /// What two rides in one direction have in common.
    fn shared_line(self, other: Self) -> Option<Self> {
        let (Self::Line(direction, a), Self::Line(parallel, b)) = (self, other) else {
            return None;
        };
        let stride = lcm([a as u64, b as u64])? as i64;
        (direction == parallel).then_some(Self::Line(direction, stride))
    }

    /// Keeps the points of `lattice` where `pair` is so related, and says whether there are any.
    pub(super) fn impose(self, lattice: &mut Lattice, pair: (usize, usize)) -> Result<bool> {
        let down = |vector: &Vector| gap(vector, pair).rows;
        let right = |vector: &Vector| gap(vector, pair).columns;
        Ok(match self {
            Self::Anywhere => true,
            Self::Line(direction, stride) => {
                lattice.keep_equal(|vector| -gap(vector, pair).line(direction), 0)?
                    && match direction.rows {
                        _ if stride == 1 => true,
                        0 => lattice.keep_multiples(right, direction.columns * stride)?,
                        rows => lattice.keep_multiples(down, rows * stride)?,
                    }
            }
            Self::Point(point) => {
                lattice.keep_equal(down, point.rows)? && lattice.keep_equal(right, point.columns)?
            }
        })
    }
}

/// The attacks of one piece, and all their intersections.
#[derive(Debug)]
pub(super) struct Relations {
    /// Each ride with its opposite, then each leap. Sharing a square counts as an attack.
    pub(super) attacks: Vec<Relation>,
    /// The steps of the attacks that are rides.
    pub(super) rides: Vec<Step>,
    /// By label: each intersection, with a bit for each attack that includes it.
    labelled: Vec<(Relation, u64)>,
    pub(super) images: Images,
}

impl Relations {
    pub(super) fn of(piece: &Piece) -> Result<Self> {
        let rides: Vec<Step> = piece.forward_rides().collect();
        let mut attacks = Relation::attacks_of(piece);
        attacks.extend(rides.is_empty().then_some(Relation::SAME_SQUARE));
        if attacks.len() > FORMULA_MOVES {
            return Err(Error::OutOfReach);
        }

        let mut all = vec![Relation::Anywhere];
        // Rides meet in one square only if they differ in direction.
        let crosses = |ride: &Step| ride.direction() != rides[0].direction();
        all.extend(rides.iter().any(crosses).then_some(Relation::SAME_SQUARE));
        for &attack in &attacks {
            let shared = all.iter().filter_map(|known| known.shared_line(attack));
            let shared: Vec<_> = shared.collect();
            for relation in shared.into_iter().chain([attack]) {
                if !all.contains(&relation) {
                    all.push(relation);
                }
            }
            let too_sparse =
                |relation: &Relation| matches!(relation, Relation::Line(_, 1_000_001..));
            if all.len() > Label::MAX.into() || all.iter().any(too_sparse) {
                return Err(Error::OutOfReach);
            }
        }

        let including = |relation| {
            let bits = attacks.iter().enumerate();
            bits.map(|(bit, attack)| u64::from(attack.includes(relation)) << bit)
                .sum()
        };
        let labelled = all
            .iter()
            .map(|&relation| (relation, including(relation)))
            .collect();
        Ok(Self {
            rides,
            labelled,
            images: Images::new(piece, &all, Relation::image),
            attacks,
        })
    }

    pub(super) fn relation(&self, label: Label) -> Relation {
        self.labelled[usize::from(label)].0
    }

    /// A bit for each attack that the relation implies.
    pub(super) fn implied(&self, label: Label) -> u64 {
        self.labelled[usize::from(label)].1
    }

    /// The tightest relation that `pair` has at every point of `lattice`.
    pub(super) fn throughout(&self, lattice: &Lattice, pair: (usize, usize)) -> Label {
        let mut implied = (1 << self.attacks.len()) - 1;
        for vector in &lattice.basis {
            let gap = gap(vector, pair);
            if gap != Step::ZERO {
                implied = self.holding(implied & ((1 << self.rides.len()) - 1), gap);
                if implied == 0 {
                    return 0;
                }
            }
        }
        implied = self.holding(implied, gap(&lattice.offset, pair));
        let label = self.labelled.iter().position(|&(_, bits)| bits == implied);
        label.expect("every intersection of attacks has a label") as Label
    }

    /// Those of the `candidates` among the attacks that hold `gap`.
    fn holding(&self, mut candidates: u64, gap: Step) -> u64 {
        let mut holding = 0;
        while candidates != 0 {
            let bit = candidates.trailing_zeros();
            holding |= u64::from(self.attacks[bit as usize].holds(gap)) << bit;
            candidates &= candidates - 1;
        }
        holding
    }
}
