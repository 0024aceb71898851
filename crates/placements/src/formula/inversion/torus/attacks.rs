//! A piece's attacks as linear forms, and the sets of them that can hold between two pieces.

use guarini_attacks::Piece;
use guarini_search::{Error, Result, Turn};

use super::forms::{CONSTANT, Forms};
use crate::formula::inversion::images::{Images, Label};
use crate::formula::inversion::lattice::Vector;
use crate::formula::inversion::pattern::{Pattern, pairs};
use crate::formula::inversion::relation::Relation;
use crate::limits::FORMULA_MOVES;

type Pair = (usize, usize);

/// The forms that vanish where `pair` is related by `attack`.
fn forms_of(attack: Relation, (from, to): Pair) -> impl Iterator<Item = Vector> {
    let coefficients = match attack {
        Relation::Anywhere => [None, None],
        Relation::Line(step, _) => [Some([step.columns, -step.rows, 0]), None],
        Relation::Point(step) => [Some([1, 0, -step.rows]), Some([0, 1, -step.columns])],
    };
    coefficients.into_iter().flatten().map(move |coefficients| {
        let [rows, columns, constant] = coefficients.map(|entry| entry as i32);
        let mut form = Vector::default();
        for (piece, sign) in [(to, 1), (from, -1)] {
            if piece > 0 {
                (form[2 * piece - 2], form[2 * piece - 1]) = (sign * rows, sign * columns);
            }
        }
        form[CONSTANT] = constant;
        form
    })
}

pub(super) fn impose(attack: Relation, forms: &mut Forms, pair: Pair) -> Result<()> {
    forms_of(attack, pair).try_for_each(|form| forms.add(form))
}

/// The attacks of one piece.
#[derive(Debug)]
pub(super) struct Attacks {
    /// Sharing a square is the leap that goes nowhere.
    all: Vec<Relation>,
    /// By label: each set of attacks that implies no other and no constant, with a bit for each.
    sets: Vec<u64>,
    pub(super) images: Images,
}

impl Attacks {
    pub(super) fn of(piece: &Piece) -> Result<Self> {
        let mut all = Relation::attacks_of(piece);
        all.push(Relation::SAME_SQUARE);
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
                attacks.impose(set | 1 << bit, &mut forms, (0, 1))?;
                let implied = attacks.implied(&forms, (0, 1))?;
                if forms.constant().is_none() && !attacks.sets.contains(&implied) {
                    Label::try_from(attacks.sets.len()).map_err(|_| Error::OutOfReach)?;
                    attacks.sets.push(implied);
                }
            }
        }
        attacks.images = Images::new(piece, &attacks.sets, |&set, turn| attacks.image(set, turn));
        Ok(attacks)
    }

    fn impose(&self, set: u64, forms: &mut Forms, pair: Pair) -> Result<()> {
        self.members(set)
            .try_for_each(|attack| impose(attack, forms, pair))
    }

    fn members(&self, set: u64) -> impl Iterator<Item = Relation> {
        let all = self.all.iter().enumerate();
        all.filter_map(move |(bit, &attack)| (set >> bit & 1 == 1).then_some(attack))
    }

    fn image(&self, set: u64, turn: Turn) -> u64 {
        let images: Vec<_> = self.members(set).map(|one| one.image(turn)).collect();
        let bits = (0..self.all.len()).filter(|&bit| images.contains(&self.all[bit]));
        bits.map(|bit| 1 << bit).sum()
    }

    /// The set of attacks between `pair` that follow from `forms`.
    fn implied(&self, forms: &Forms, pair: Pair) -> Result<u64> {
        let mut set = 0;
        for (bit, attack) in self.all.iter().enumerate() {
            let follows = |so_far, form| Ok::<_, Error>(so_far && forms.contains(form)?);
            set |= u64::from(forms_of(*attack, pair).try_fold(true, follows)?) << bit;
        }
        Ok(set)
    }

    pub(super) fn not_in(&self, label: Label) -> impl Iterator<Item = Relation> {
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

    pub(super) fn forms(&self, pattern: &Pattern, pieces: usize) -> Result<Forms> {
        let mut forms = Forms::default();
        for (&label, pair) in pattern.0.iter().zip(pairs(pieces)) {
            self.impose(self.sets[usize::from(label)], &mut forms, pair)?;
        }
        Ok(forms)
    }

    /// The name of a lattice that holds no constant.
    pub(super) fn pattern(&self, forms: &Forms, pieces: usize) -> Result<Pattern> {
        let mut pattern = Pattern::default();
        for (label, pair) in pattern.0.iter_mut().zip(pairs(pieces)) {
            let implied = self.implied(forms, pair)?;
            let known = self.sets.iter().position(|&set| set == implied);
            *label = known.expect("every set that can hold has a label") as Label;
        }
        Ok(pattern)
    }
}
