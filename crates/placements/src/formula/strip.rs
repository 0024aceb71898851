//! Formulas for boards with a fixed number of rows.
//!
//! **Few pieces.** No attack but a ride along a row spans more than R columns, and those rides
//! repeat every L columns. So a gap of more than R between occupied columns can be widened by L,
//! and either margin by 1, without changing who attacks whom. Every placement of k pieces arises
//! in one way from one without margins whose gaps are at most R + L. Hence the generating function
//! is a polynomial of degree at most 1 + (k − 1)(R + L) over (1 − x)²(1 − x^L)^(k−1). A piece that
//! rides along rows fits only so many times, which covers any number of it too.
//!
//! **Any number of other pieces.** Between columns a sweep is in one of S states, so the counts
//! are those of walks in a graph of S vertices. By the Cayley–Hamilton theorem they obey a
//! recurrence of order S, and 2S terms fix the shortest.

use dashu_int::IBig;
use guarini_attacks::Piece;
use guarini_search::{Control, Cost, Error, Result, lcm};

use super::algebra::{Cyclotomic, GeneratingFunction, shortest_recurrence};
use super::derivation::Derivation;
use super::lengths::Lengths;
use super::proof::Proof;
use super::sequence::Sequence;
use crate::limits::{FORMULA_STATES, FORMULA_TERMS};
use crate::problem::{Answer, Goal};
use crate::sweep;

/// For a sequence on so many `rows`. Neither those nor its number of pieces is 0.
pub(super) fn derivation(
    sequence: &Sequence,
    rows: u64,
    control: &Control<'_>,
) -> Result<Derivation> {
    let room = strides(&sequence.piece).map(|stride| rows.saturating_mul(stride));
    match sequence.number.into_iter().chain(room).min() {
        Some(pieces) => by_gaps(sequence, pieces, rows, control),
        None => by_walks(sequence.piece.transposed(), rows, control),
    }
}

fn by_gaps(
    sequence: &Sequence,
    pieces: u64,
    rows: u64,
    control: &Control<'_>,
) -> Result<Derivation> {
    let piece = &sequence.piece;
    let terms = terms_needed(piece, pieces, rows).ok_or(Error::OutOfReach)?;
    let period = period(piece).ok_or(Error::OutOfReach)?;
    let mut bound = Cyclotomic::power(1, pieces as usize + 1);
    bound.include(period as usize, pieces as usize - 1);
    // The sweep goes down the board, so the strip is stood on its end.
    let lengths = Lengths::new(
        &piece.transposed(),
        sequence.goal(),
        rows,
        terms - 1,
        control,
    )?;
    let algebra = Cost::new(terms as f64 * bound.degree() as f64 * 2e-7, 0.0);
    let cost = lengths.cost.then(algebra);
    Ok(Derivation::new(Proof::ColumnGaps, cost, move |control| {
        let terms = totals(lengths.count(rows, terms - 1, control)?);
        Ok(GeneratingFunction::over_cyclotomic(terms, &bound))
    }))
}

/// `piece` moves as on the strip that is stood on its end.
fn by_walks(piece: Piece, rows: u64, control: &Control<'_>) -> Result<Derivation> {
    let states = sweep::states_between_rows(&piece, rows, FORMULA_STATES, &control.quiet())? as f64;
    let words = 1.0 + states * rows as f64 / 128.0;
    let seconds = states * states * words * (rows as f64 * 4e-9 + words * 1e-10);
    let cost = Cost::new(seconds, 64.0 * states * words);
    let mut derivation = Derivation::new(Proof::TransferMatrix, cost, move |control| {
        let terms = totals(sweep::every_length(
            &piece,
            Goal::Any,
            rows,
            2 * states as u64,
            control,
        )?);
        let (denominator, start) = shortest_recurrence(&terms, control)?;
        Ok(GeneratingFunction::over(&terms[..start], denominator))
    });
    derivation.growth = states / 4.0 + 1.0;
    Ok(derivation)
}

/// For answers that are each one count.
fn totals(answers: Vec<Answer>) -> Vec<IBig> {
    answers.into_iter().flatten().map(IBig::from).collect()
}

/// How many terms fix the formula for a positive number of `pieces`, unless that is too many.
pub(super) fn terms_needed(piece: &Piece, pieces: u64, rows: u64) -> Option<u64> {
    let leaps = piece
        .leaps()
        .iter()
        .filter(|leap| leap.rows.unsigned_abs() < rows);
    let rides = piece.rides().iter().filter_map(|ride| {
        let steps = (rows - 1).checked_div(ride.rows.unsigned_abs())?;
        Some(steps.saturating_mul(ride.columns.unsigned_abs()))
    });
    let reaches = leaps.map(|leap| leap.columns.unsigned_abs()).chain(rides);
    let widest_gap = reaches.max().unwrap_or(0).checked_add(period(piece)?)?;
    let terms = (pieces - 1).checked_mul(widest_gap)?.checked_add(2)?;
    (terms <= FORMULA_TERMS as u64).then_some(terms)
}

/// The steps of the rides along a row.
fn strides(piece: &Piece) -> impl Iterator<Item = u64> {
    let along_a_row = piece.rides().iter().filter(|ride| ride.rows == 0);
    along_a_row.map(|ride| ride.columns.unsigned_abs())
}

/// The least common multiple of the strides, unless it is too long.
fn period(piece: &Piece) -> Option<u64> {
    lcm(strides(piece)).filter(|&period| period <= FORMULA_TERMS as u64)
}
