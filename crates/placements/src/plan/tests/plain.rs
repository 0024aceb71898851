//! The plain twin: placements and their symmetries, by trying everything.

use std::collections::BTreeSet;

use guarini_attacks::Piece;
use guarini_search::Symmetric;

use crate::{Board, Square, Wrap};

/// The squares of each group.
pub(super) type Plain = Vec<Vec<Square>>;

/// A board as the plain twin sees it, sharing no code with [`Board`].
#[derive(Clone, Debug)]
pub(super) struct Grid {
    pub(super) rows: i64,
    pub(super) columns: i64,
    pub(super) wrap: Wrap,
    pub(super) holes: Vec<Square>,
}

impl Grid {
    pub(super) fn ordinary(rows: i64, columns: i64) -> Self {
        let (wrap, holes) = (Wrap::None, Vec::new());
        Self {
            rows,
            columns,
            wrap,
            holes,
        }
    }

    pub(super) fn board(&self) -> Board {
        let board = Board::new(self.rows as u64, self.columns as u64).with_wrap(self.wrap);
        board.with_holes(self.holes.iter().copied()).unwrap()
    }

    pub(super) fn squares(&self) -> Vec<Square> {
        let all = (0..self.rows * self.columns)
            .filter_map(|i| self.at(i / self.columns, i % self.columns));
        all.filter(|square| !self.holes.contains(square)).collect()
    }

    fn at(&self, row: i64, column: i64) -> Option<Square> {
        let row = if self.wrap == Wrap::Torus {
            row.rem_euclid(self.rows)
        } else {
            row
        };
        let column = if self.wrap == Wrap::None {
            column
        } else {
            column.rem_euclid(self.columns)
        };
        let is_inside = (0..self.rows).contains(&row) && (0..self.columns).contains(&column);
        is_inside.then_some(Square {
            row: row as usize,
            column: column as usize,
        })
    }

    fn attacked(&self, piece: &Piece, from: Square) -> Vec<Square> {
        let leaps = piece.leaps().iter().map(|step| (step, 1));
        let rides = piece
            .rides()
            .iter()
            .flat_map(|step| (1..=self.rows * self.columns).map(move |n| (step, n)));
        let reach = |(step, times): (&guarini_attacks::Step, i64)| {
            let row = from.row as i64 + times * step.rows;
            self.at(row, from.column as i64 + times * step.columns)
        };
        leaps.chain(rides).filter_map(reach).collect()
    }

    pub(super) fn enumerate(&self, groups: &[(u64, Piece)]) -> BTreeSet<Plain> {
        enumerate_by(groups, &self.squares(), |piece, at| {
            self.attacked(piece, at)
        })
    }

    /// The test of whether `map` leaves a placement unchanged, if it keeps the board.
    pub(super) fn kept_by(&self, map: Symmetric) -> Option<impl Fn(&Plain) -> bool> {
        let squares = self.squares();
        let span = |wraps: bool, side: i64, along: fn(&Square) -> usize| {
            let ends = squares
                .iter()
                .map(along)
                .min()
                .zip(squares.iter().map(along).max());
            ends.filter(|_| !wraps).unwrap_or((0, side as usize - 1))
        };
        let (top, bottom) = span(self.wrap == Wrap::Torus, self.rows, |at| at.row);
        let (left, right) = span(self.wrap != Wrap::None, self.columns, |at| at.column);
        let image = move |&Square { row, column }: &Square| match map {
            Symmetric::HalfTurn => Square::new(top + bottom - row, left + right - column),
            Symmetric::QuarterTurn => Square::new(top + column - left, right + top - row),
            Symmetric::LeftRight => Square::new(row, left + right - column),
            Symmetric::TopBottom => Square::new(top + bottom - row, column),
            _ => Square::new(top + column - left, left + row - top),
        };
        let transposes = matches!(map, Symmetric::QuarterTurn | Symmetric::Diagonal);
        let fits = !transposes || bottom - top == right - left && self.wrap != Wrap::Cylinder;
        let is_kept = move |placement: &Plain| {
            (placement.iter()).all(|group| group.iter().all(|at| group.contains(&image(at))))
        };
        (squares.is_empty() || fits && is_kept(&vec![squares.clone()])).then_some(is_kept)
    }

    /// The number of classes, by trying every reflection and shift that keeps the open squares.
    pub(super) fn classes(&self, placements: &BTreeSet<Plain>) -> u64 {
        let (squares, reach) = (self.squares(), 2 * self.rows.max(self.columns));
        let can_transpose = match self.wrap {
            Wrap::None => true,
            wrap => wrap == Wrap::Torus && self.rows == self.columns,
        };
        let mut maps = BTreeSet::new();
        for kind in 0..if can_transpose { 8 } else { 4 } {
            for (down, right) in (-reach..reach).flat_map(|a| (-reach..reach).map(move |b| (a, b)))
            {
                let image = |square: &Square| {
                    let (a, b) = (square.row as i64, square.column as i64);
                    let (a, b) = if kind & 4 == 0 { (a, b) } else { (b, a) };
                    let image = self.at(
                        down + a * (1 - (kind & 2)),
                        right + b * (1 - 2 * (kind & 1)),
                    );
                    image.filter(|image| squares.contains(image))
                };
                maps.extend(squares.iter().map(image).collect::<Option<Vec<_>>>());
            }
        }
        let image = |map: &Vec<Square>, placement: &Plain| -> Plain {
            let to = |square| map[squares.binary_search(square).unwrap()];
            placement
                .iter()
                .map(|group| group.iter().map(to).collect::<BTreeSet<_>>())
                .map(|group| group.into_iter().collect())
                .collect()
        };
        placements
            .iter()
            .filter(|&one| maps.iter().all(|map| *one <= image(map, one)))
            .count() as u64
    }
}

/// Every placement, by trying each piece on each later square.
pub(super) fn enumerate_by(
    groups: &[(u64, Piece)],
    squares: &[Square],
    attacks: impl Fn(&Piece, Square) -> Vec<Square>,
) -> BTreeSet<Plain> {
    let mut placements = vec![(vec![Vec::new(); groups.len()], Vec::new())];
    for (group, (number, piece)) in groups.iter().enumerate() {
        let with_attacks = |&at: &Square| (at, [attacks(piece, at), vec![at]].concat());
        let choices: Vec<(Square, Vec<Square>)> = squares.iter().map(with_attacks).collect();
        for _ in 0..*number {
            for (placement, attacked) in std::mem::take(&mut placements) {
                for (square, attacks) in &choices {
                    if placement[group].last() < Some(square)
                        && !attacked.contains(square)
                        && !placement.iter().flatten().any(|at| attacks.contains(at))
                    {
                        let mut longer: Plain = placement.clone();
                        longer[group].push(*square);
                        placements.push((longer, [attacked.as_slice(), attacks].concat()));
                    }
                }
            }
        }
    }
    placements.into_iter().map(|(plain, _)| plain).collect()
}
