//! Formulas for riders on the n × n torus.
//!
//! There an attack is a linear form in the pieces' coordinates that vanishes modulo n; a leap is
//! two forms with constant terms. A set of attacks has the same solutions as the lattice of forms
//! that it generates over the integers. Over the rationals would not do: both diagonals meet twice
//! if n is even. So inclusion and exclusion runs over those lattices, with the weights that
//! [`flats`] finds, and each lattice's solutions are read from its diagonal form.
//!
//! A lattice that holds a constant c, such as two leaps between the same pieces, has no solution
//! unless n divides c. It is left out, and those few boards are counted directly.

mod attacks;
mod forms;

use std::sync::atomic::{AtomicU64, Ordering};

use dashu_int::IBig;
use guarini_attacks::Piece;
use guarini_search::{Control, Error, Result};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use self::attacks::{Attacks, impose};
use self::forms::Solutions;
use super::flats::{self, Cut};
use super::pattern::{Pattern, pairs};
use crate::formula::algebra::Cyclotomic;
use crate::formula::derivation::Derivation;
use crate::formula::proof::Proof;
use crate::limits::FORMULA_TERMS;

/// Whether each of the piece's rides is a linear form: its two lengths share no factor.
pub(crate) fn applies(piece: &Piece) -> bool {
    piece.rides().iter().all(|ride| ride.stride() == 1)
}

/// The way for a rider to which this [`applies`], unless there are too many pieces or moves.
pub(in crate::formula) fn derivation(piece: &Piece, pieces: u64) -> Option<Derivation<TorusSum>> {
    let (piece, pieces) = (piece.clone(), pieces.try_into().ok()?);
    let (classes, cost) =
        super::cost::on_torus(&piece, pieces).filter(|_| !piece.rides().is_empty())?;
    let work = move |control: &Control<'_>| TorusSum::new(&piece, pieces, classes, control);
    Some(Derivation::new(Proof::Congruences, cost, work))
}

/// The count on every torus from some size on.
#[derive(Debug)]
pub(crate) struct TorusSum {
    pieces: usize,
    weights: FxHashMap<Solutions, IBig>,
    /// The least n from which the sum is right.
    pub(crate) start: u64,
}

impl TorusSum {
    fn new(piece: &Piece, pieces: usize, expected: f64, control: &Control<'_>) -> Result<Self> {
        let attacks = Attacks::of(piece)?;
        let start = AtomicU64::new(0);
        let cuts = |pattern: &Pattern| cuts(pattern, pieces, &attacks, &start);
        let classes = flats::classes(cuts, expected * flats::SHARE_OF_WORK, control)?;
        let solved = classes.par_iter().map(|class| {
            control.poll()?;
            attacks.forms(&class.pattern, pieces)?.solutions(pieces)
        });
        let solved: Vec<Solutions> = solved.collect::<Result<_>>()?;
        let mut weights = FxHashMap::<_, IBig>::default();
        for (solutions, class) in solved.into_iter().zip(&classes) {
            *weights.entry(solutions).or_default() += &class.weight;
        }
        Ok(Self {
            pieces,
            weights,
            start: start.into_inner(),
        })
    }

    pub(crate) fn at(&self, n: u64) -> IBig {
        let weighted = |(solutions, weight): (&Solutions, &IBig)| solutions.at(n) * weight;
        let numbered: IBig = self.weights.iter().map(weighted).sum();
        numbered / (1..=self.pieces).product::<usize>()
    }

    /// A multiple of the generating function's denominator.
    pub(crate) fn denominator(&self) -> Result<Cyclotomic> {
        let mut bound = Cyclotomic::default();
        for solutions in self.weights.keys() {
            let period = solutions.period().filter(|&period| period <= FORMULA_TERMS);
            bound.include(period.ok_or(Error::OutOfReach)?, solutions.degree() + 1);
        }
        let terms = self.start as usize + bound.degree();
        (terms <= FORMULA_TERMS)
            .then_some(bound)
            .ok_or(Error::OutOfReach)
    }
}

/// The lattices that one more attack makes of `pattern`'s. It raises `start` past any constant.
fn cuts(
    pattern: &Pattern,
    pieces: usize,
    attacks: &Attacks,
    start: &AtomicU64,
) -> Result<Vec<Cut>> {
    let forms = attacks.forms(pattern, pieces)?;
    let mut results = Vec::new();
    for (&label, pair) in pattern.0.iter().zip(pairs(pieces)) {
        for attack in attacks.not_in(label) {
            let mut more = forms.clone();
            impose(attack, &mut more, pair)?;
            match more.constant() {
                Some(constant) => _ = start.fetch_max(constant + 1, Ordering::Relaxed),
                None => results.push(attacks.pattern(&more, pieces)?),
            }
        }
    }
    Ok(Cut::merged(results, pieces, &attacks.images, |pattern| {
        attacks.count(pattern)
    }))
}
