//! Covers of the board by cliques: sets of squares that all attack each other.
//!
//! A clique holds one piece at most, so the size of any cover bounds the pieces that fit. A rider's
//! lines in one direction are a cover. A leaper's cliques are grown greedily, which finds a king's
//! 2×2 blocks. Where they are only pairs, the best cover is a largest matching, and if the attacks
//! join two colours, as a simple leaper's do, that bound is reached (Kőnig).

use std::{iter, mem};

use guarini_search::Step;

use super::Field;
use super::matching::enlarge;
use crate::{Control, Error};

/// Each open site, in exactly one clique.
#[derive(Clone, Debug)]
pub(crate) struct Cover {
    pub(super) cliques: Vec<Vec<u32>>,
    /// By site. A hole's entry means nothing.
    pub(crate) clique_of: Vec<u32>,
}

impl Cover {
    /// The covers worth keeping track of, the smallest first. There is at least one.
    pub(crate) fn all(field: &Field, control: &Control<'_>) -> Result<Vec<Self>, Error> {
        let rides = field.piece.rides().iter().filter(|ride| ride.is_forward());
        let mut all = Vec::new();
        for &ride in rides {
            all.push(partition(field, control, |seed, _| {
                line(field, seed, ride)
            })?);
            keep_smallest(&mut all);
        }
        if !field.piece.leaps().is_empty() {
            let mut cliques = partition(field, control, |seed, uncovered| {
                grow(field, seed, uncovered)
            })?;
            if cliques.iter().all(|clique| clique.len() <= 2) {
                cliques = enlarge(field, &cliques, control)?;
            }
            all.push(cliques);
            keep_smallest(&mut all);
        }
        Ok(all
            .into_iter()
            .map(|cliques| Self::of(field, cliques))
            .collect())
    }

    fn of(field: &Field, cliques: Vec<Vec<u32>>) -> Self {
        let mut clique_of = vec![0; field.len()];
        for (index, clique) in (0..).zip(&cliques) {
            clique
                .iter()
                .for_each(|&site| clique_of[site as usize] = index);
        }
        Self { cliques, clique_of }
    }
}

/// The most covers that are kept: one for each of a queen's or a nightrider's directions.
pub(super) const MOST_COVERS: usize = 4;

fn keep_smallest(covers: &mut Vec<Vec<Vec<u32>>>) {
    covers.sort_by_key(Vec::len);
    covers.truncate(MOST_COVERS);
}

/// Takes the `clique` of the first uncovered site, and so on until all are covered.
fn partition(
    field: &Field,
    control: &Control<'_>,
    clique: impl Fn(usize, &[bool]) -> Vec<usize>,
) -> Result<Vec<Vec<u32>>, Error> {
    let (mut uncovered, mut cliques) = (field.open(), Vec::new());
    for seed in 0..field.len() {
        if uncovered[seed] {
            control.poll()?;
            let sites = clique(seed, &uncovered).into_iter();
            let new = sites.filter(|&site| mem::take(&mut uncovered[site]));
            cliques.push(new.map(|site| site as u32).collect());
        }
    }
    Ok(cliques)
}

/// The line of `ride` from `seed` on. Earlier sites are covered, so it need not go back.
fn line(field: &Field, seed: usize, ride: Step) -> Vec<usize> {
    let start = field.square(seed);
    let squares = iter::once(start).chain(field.board.ride(start, ride));
    squares.map(|square| field.site(square)).collect()
}

/// Adds to `seed` each uncovered site in turn that attacks all those before it.
fn grow(field: &Field, seed: usize, uncovered: &[bool]) -> Vec<usize> {
    let sorted_neighbours = |site| {
        let mut sites = Vec::from_iter(field.neighbours(site).filter(|&other| uncovered[other]));
        sites.sort_unstable();
        sites
    };
    let (mut clique, mut candidates) = (vec![seed], sorted_neighbours(seed));
    while let Some(&site) = candidates.first() {
        clique.push(site);
        let attacked = sorted_neighbours(site);
        candidates.retain(|other| attacked.binary_search(other).is_ok());
    }
    clique
}
