//! A piece's attacks as linear forms, and the sets of them that can hold between two pieces.

use guarini_attacks::{Piece, Step};

use super::forms::{CONSTANT, Forms};
use crate::Error;
use crate::formula::inversion::lattice::Vector;
use crate::formula::inversion::pattern::{Images, Pattern, pairs};
use crate::formula::inversion::relation::Label;
use crate::limits::FORMULA_MOVES;

type Pair = (usize, usize);

/// One way for a piece to attack another. Sharing a square is the leap that goes nowhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Attack {
    /// Its step points forwards.
    Ride(Step),
    Leap(Step),
}

impl Attack {
    fn forms(self, (from, to): Pair) -> impl Iterator<Item = Vector> {
        let (first, second) = match self {
            Self::Ride(step) => ([step.columns, -step.rows, 0], None),
            Self::Leap(step) => ([1, 0, -step.rows], Some([0, 1, -step.columns])),
        };
        [first]
            .into_iter()
            .chain(second)
            .map(move |[rows, columns, constant]| {
                let mut form = Vector::default();
                for (piece, sign) in [(to, 1), (from, -1)]
                    .into_iter()
                    .filter(|&(piece, _)| piece > 0)
                {
                    (form[2 * piece - 2], form[2 * piece - 1]) = (sign * rows, sign * columns);
                }
                form[CONSTANT] = constant;
                form
            })
    }

    pub(super) fn impose(self, forms: &mut Forms, pair: Pair) -> Result<(), Error> {
        self.forms(pair).try_for_each(|form| forms.add(form))
    }

    /// The image under one of the board's eight symmetries. Number 3 is the half turn.
    fn image(self, symmetry: usize) -> Self {
        let (Self::Ride(step) | Self::Leap(step)) = self;
        let sign = |bit: usize| if symmetry & bit == 0 { 1 } else { -1 };
        let (down, right) = (sign(1) * step.rows, sign(2) * step.columns);
        let (rows, columns) = if symmetry < 4 {
            (down, right)
        } else {
            (right, down)
        };
        match (self, Step { rows, columns }) {
            (Self::Leap(_), step) => Self::Leap(step),
            (Self::Ride(_), step) if step.is_forward() => Self::Ride(step),
            (Self::Ride(_), step) => Self::Ride(step.reversed()),
        }
    }
}

/// The attacks of one piece.
#[derive(Debug)]
pub(super) struct Attacks {
    all: Vec<Attack>,
    /// By label: each set of attacks that implies no other and no constant, with a bit for each.
    sets: Vec<u64>,
    pub(super) images: Images,
}

impl Attacks {
    pub(super) fn of(piece: &Piece) -> Result<Self, Error> {
        let rides = piece.rides().iter().filter(|ride| ride.is_forward());
        let leaps = piece.leaps().iter().chain(&[Step {
            rows: 0,
            columns: 0,
        }]);
        let all = Vec::from_iter(
            rides
                .copied()
                .map(Attack::Ride)
                .chain(leaps.copied().map(Attack::Leap)),
        );
        if all.len() > FORMULA_MOVES + 1 {
            return Err(Error::OutOfReach);
        }
        let mut attacks = Self {
            all,
            sets: vec![0],
            images: Images::default(),
        };
        let mut done = 0;
        while let Some(&set) = attacks.sets.get(done) {
            done += 1;
            for bit in 0..attacks.all.len() {
                let mut forms = Forms::default();
                attacks
                    .members(set | 1 << bit)
                    .try_for_each(|attack| attack.impose(&mut forms, (0, 1)))?;
                let implied = attacks.implied(&forms, (0, 1))?;
                if forms.constant().is_none() && !attacks.sets.contains(&implied) {
                    Label::try_from(attacks.sets.len()).map_err(|_| Error::OutOfReach)?;
                    attacks.sets.push(implied);
                }
            }
        }
        attacks.images = Images::new(|symmetry| {
            attacks
                .sets
                .iter()
                .map(|&set| attacks.image(set, symmetry))
                .collect()
        });
        Ok(attacks)
    }

    fn members(&self, set: u64) -> impl Iterator<Item = Attack> {
        let all = self.all.iter().enumerate();
        all.filter_map(move |(bit, &attack)| (set >> bit & 1 == 1).then_some(attack))
    }

    fn label(&self, set: u64) -> Label {
        let label = self.sets.iter().position(|&known| known == set);
        label.expect("every set that can hold has a label") as Label
    }

    fn image(&self, set: u64, symmetry: usize) -> Label {
        let images = Vec::from_iter(self.members(set).map(|attack| attack.image(symmetry)));
        let bits = (0..self.all.len()).filter(|&bit| images.contains(&self.all[bit]));
        self.label(bits.map(|bit| 1 << bit).sum())
    }

    /// The set of attacks between `pair` that follow from `forms`.
    fn implied(&self, forms: &Forms, pair: Pair) -> Result<u64, Error> {
        let mut set = 0;
        for (bit, attack) in self.all.iter().enumerate() {
            let follows = |so_far, form| Ok::<_, Error>(so_far && forms.contains(form)?);
            set |= u64::from(attack.forms(pair).try_fold(true, follows)?) << bit;
        }
        Ok(set)
    }

    pub(super) fn not_in(&self, label: Label) -> impl Iterator<Item = Attack> {
        self.members(!self.sets[usize::from(label)])
    }

    /// How many attacks hold in `pattern`.
    pub(super) fn count(&self, pattern: &Pattern) -> u32 {
        pattern
            .0
            .iter()
            .map(|&label| self.sets[usize::from(label)].count_ones())
            .sum()
    }

    pub(super) fn forms(&self, pattern: &Pattern, pieces: usize) -> Result<Forms, Error> {
        let mut forms = Forms::default();
        for (&label, pair) in pattern.0.iter().zip(pairs(pieces)) {
            let mut attacks = self.members(self.sets[usize::from(label)]);
            attacks.try_for_each(|attack| attack.impose(&mut forms, pair))?;
        }
        Ok(forms)
    }

    /// The name of a lattice that holds no constant.
    pub(super) fn pattern(&self, forms: &Forms, pieces: usize) -> Result<Pattern, Error> {
        let mut pattern = Pattern::default();
        for (label, pair) in pattern.0.iter_mut().zip(pairs(pieces)) {
            *label = self.label(self.implied(forms, pair)?);
        }
        Ok(pattern)
    }
}
