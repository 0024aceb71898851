//! The lines that the listed riders attack.
//!
//! A ride such as (0, 2) skips squares, so it covers only part of a straight line. With `period`
//! a multiple of every ride's stride, split the board into period² lattices by row and column
//! modulo the period. On each lattice a ride covers whole lines, so each is an ordinary board with
//! riders that skip nothing. For the usual pieces the period is 1 and the lattice is the board.

use guarini_search::{Result, Size, Step, lcm};
use rustc_hash::FxHashMap;

use super::piece_list::PieceList;
use super::span::span;
use crate::{Error, Piece};

impl PieceList {
    /// The most lines that all pieces together may make, which bounds the memory.
    pub const MAX_LINES: u64 = 50_000_000;
    /// The most lattices that may hold a line: all those of the longest single ride.
    pub const MAX_LATTICES: u64 = (Piece::MAX_STEP as u64).pow(2);
}

/// The used lines in one direction.
#[derive(Debug)]
pub(super) struct Lines {
    pub(super) direction: Step,
    /// Their numbers by [`Step::line`], sorted and distinct.
    pub(super) numbers: Vec<i64>,
}

impl Lines {
    /// A point of the line with this number.
    pub(super) fn points(&self) -> impl Fn(i64) -> Step + use<> {
        // A direction's two lengths are coprime, so some short step changes the number by one.
        let (down, right) = (self.direction.rows, self.direction.columns);
        let unit = match down {
            0 => Step::new(-right, 0),
            _ => {
                let row = (0..down)
                    .find(|row| (1 + row * right) % down == 0)
                    .unwrap_or(0);
                Step::new(row, (1 + row * right) / down)
            }
        };
        move |number| Step::ZERO.plus(number, unit)
    }
}

/// One lattice as a board of its own.
#[derive(Debug)]
pub(super) struct Lattice {
    pub(super) size: Size,
    /// In the order of their directions.
    pub(super) families: Vec<Lines>,
}

/// The lattices that a line passes through, by their top left squares.
#[derive(Debug)]
pub(super) struct Lattices {
    period: i64,
    by_corner: FxHashMap<Step, Lattice>,
}

impl Lattices {
    pub(super) fn new(list: &PieceList, piece: &Piece) -> Result<Self, Error> {
        let strides = piece.forward_rides().map(|ride| ride.stride() as u64);
        let period = lcm(strides.clone()).ok_or(Error::OutOfReach)?;
        let lines_a_piece: f64 = strides.map(|stride| (period / stride) as f64).sum();
        if lines_a_piece * list.len().max(1) as f64 > PieceList::MAX_LINES as f64 {
            return Err(Error::OutOfReach);
        }
        let (period, by_corner) = (period as i64, FxHashMap::default());
        let mut lattices = Self { period, by_corner };
        for ride in piece.forward_rides() {
            let direction = ride.direction();
            for times in 0..period / ride.stride() {
                for piece in &list.pieces {
                    lattices.add(list.size, piece.plus(times, ride), direction)?;
                    if lattices.by_corner.len() as u64 > PieceList::MAX_LATTICES {
                        return Err(Error::OutOfReach);
                    }
                }
            }
        }
        for lattice in lattices.by_corner.values_mut() {
            lattice.families.sort_by_key(|lines| lines.direction);
            for lines in &mut lattice.families {
                lines.numbers.sort_unstable();
                lines.numbers.dedup();
            }
        }
        Ok(lattices)
    }

    fn add(&mut self, board: Size, point: Step, direction: Step) -> Result<()> {
        let (corner, point) = self.split(point);
        let share = |side: u64, first: i64| {
            side.saturating_sub(first as u64)
                .div_ceil(self.period as u64)
        };
        let size = Size::new(
            share(board.rows, corner.rows),
            share(board.columns, corner.columns),
        );
        // Far from the board a line's number would not fit the methods' ranges, and it covers nothing.
        if span(size, point, direction).is_empty() {
            return Ok(());
        }
        let families = Vec::new();
        let lattice = self
            .by_corner
            .entry(corner)
            .or_insert(Lattice { size, families });
        let families = &mut lattice.families;
        let index = families
            .iter()
            .position(|lines| lines.direction == direction);
        let lines = match index {
            Some(index) => &mut families[index],
            None => families.push_mut(Lines {
                direction,
                numbers: Vec::new(),
            }),
        };
        lines.numbers.try_reserve(1)?;
        lines.numbers.push(point.line(direction));
        Ok(())
    }

    /// The corner of a point's lattice, and its place on that lattice.
    fn split(&self, Step { rows, columns }: Step) -> (Step, Step) {
        let period = self.period;
        let corner = Step::new(rows.rem_euclid(period), columns.rem_euclid(period));
        (
            corner,
            Step::new(rows.div_euclid(period), columns.div_euclid(period)),
        )
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Lattice> {
        self.by_corner.values()
    }

    /// Whether a square of the board is on a used line.
    pub(super) fn cover(&self, square: Step) -> bool {
        if self.by_corner.is_empty() {
            return false;
        }
        let (corner, point) = self.split(square);
        let families = self.by_corner.get(&corner).map(|lattice| &lattice.families);
        families.into_iter().flatten().any(|lines| {
            let number = point.line(lines.direction);
            lines.numbers.binary_search(&number).is_ok()
        })
    }
}
