//! A knight's tour of any rectangle, in time linear in its squares.
//!
//! The board is cut into small blocks. The one that holds the start gets a tour by search. Each
//! other block is then spliced in beside those before it: a move from a to b gives way to a detour
//! from a into the block, through all its squares, and out to b. That keeps the tour's ends, or its
//! being closed. Blocks have a few shapes and so a few detours, each of which is sought once.

use std::ops::Range;

use guarini_attacks::{Edges, graph};
use guarini_search::{Board, Control, Graph, Result, Size, Square, memory};
use rustc_hash::FxHashMap;

use super::effort::{Effort, Outcome};
use super::search;
use crate::{Tours, cycles};

/// First blocks to try, since one whose ends lie in its corners may offer no move to replace.
const ATTEMPTS: u32 = 8;

/// Rounds of search for one block.
const ROUNDS: u32 = 4;

/// In `next`, for a square that is not on the tour yet, or is its last.
const NOWHERE: u32 = u32::MAX;

/// A tour of a flat board without holes. `None` proves nothing.
pub(super) fn tour(tours: &Tours<'_>, control: &Control<'_>) -> Result<Option<Vec<Square>>> {
    let area = tours.board.area() as usize;
    control.check_memory(area as f64 * (size_of::<u32>() + size_of::<Square>() + 1) as f64)?;
    let mut builder = Builder {
        tours: *tours,
        control: *control,
        size: tours.board.size(),
        next: memory::with_room(area)?,
        detours: FxHashMap::default(),
        effort: Effort::new(control),
    };
    for _ in 0..ATTEMPTS {
        if let Some(first) = builder.link_all()? {
            let squares = std::iter::successors(Some(first), |&at| builder.after(at));
            return memory::collect(area, squares.take(area)).map(Some);
        }
    }
    Ok(None)
}

/// Cuts a side of a board that is `across` squares the other way. The piece that holds `start`
/// comes first, and each other piece touches an earlier one.
fn cut(side: usize, across: usize, start: usize) -> Vec<Range<usize>> {
    // From `least` up, the first block has a tour wherever the whole board does.
    let (least, period) = match across {
        3 => (9, 4),
        4 => (5, 3),
        _ => (6, 6),
    };
    let length = side
        .checked_sub(least)
        .map_or(side, |more| least + more % period);
    let offset = (start - start % period).min(side - length);
    let before = (0..offset).step_by(period).rev();
    let after = (offset + length..side).step_by(period);
    let others = before.chain(after).map(|from| from..from + period);
    std::iter::once(offset..offset + length)
        .chain(others)
        .collect()
}

/// The squares that one detour covers, from the top left of their block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Patch {
    size: Size,
    /// A tour four squares wide covers the outer squares of one colour and the inner ones of the
    /// other before all the rest. So there, each of those halves of a block has its own detour.
    half: Option<bool>,
}

impl Patch {
    fn has(self, square @ Square { row, column }: Square) -> bool {
        let line = if self.size.rows == 4 { row } else { column };
        let half = matches!(line, 1 | 2) == (row % 2 == column % 2);
        self.size.contains(square) && self.half.is_none_or(|own| own == half)
    }
}

#[derive(Debug)]
struct Builder<'a> {
    tours: Tours<'a>,
    control: Control<'a>,
    size: Size,
    /// The square after each on the tour so far, both by their place in reading order.
    next: Vec<u32>,
    /// A path through a patch from one square to another, if one was found.
    detours: FxHashMap<(Patch, Square, Square), Option<Vec<Square>>>,
    effort: Effort<'a>,
}

impl Builder<'_> {
    /// Puts every square on the tour, and gives the first.
    fn link_all(&mut self) -> Result<Option<Square>> {
        let start = self.tours.start.unwrap_or(Square::new(0, 0));
        let (height, width) = (self.size.rows as usize, self.size.columns as usize);
        let bands = cut(height, width, start.row);
        let stacks = cut(width, height, start.column);
        let Some(first) = self.link_first(&bands[0], &stacks[0])? else {
            return Ok(None);
        };
        let halves: &[_] = match height.min(width) {
            4 => &[Some(false), Some(true)],
            _ => &[None],
        };
        for (index, rows) in bands.iter().enumerate() {
            self.control.report(index as f64 / bands.len() as f64)?;
            for columns in &stacks[usize::from(index == 0)..] {
                self.control.poll()?;
                let corner = Square::new(rows.start, columns.start);
                let size = Size::new(rows.len() as u64, columns.len() as u64);
                for &half in halves {
                    if !self.splice(Patch { size, half }, corner)? {
                        return Ok(None);
                    }
                }
            }
        }
        Ok(Some(first))
    }

    /// Starts afresh with a tour of one block, and gives its first square.
    fn link_first(
        &mut self,
        rows: &Range<usize>,
        columns: &Range<usize>,
    ) -> Result<Option<Square>> {
        let corner = Square::new(rows.start, columns.start);
        let block = Tours {
            board: &Board::new(rows.len() as u64, columns.len() as u64),
            start: self.tours.start.map(|start| seen_from(corner, start)),
            ..self.tours
        };
        let Ok(graph) = cycles::graph_of(&block, &self.control)? else {
            return Ok(None);
        };
        let Some(tour) = self.solve(&graph, block.start)? else {
            return Ok(None);
        };
        memory::refill(&mut self.next, self.size.area() as usize, NOWHERE)?;
        let home = tour.first().filter(|_| self.tours.is_closed);
        let squares = tour.iter().chain(home).map(|&at| placed(corner, at));
        link(&mut self.next, self.size, squares);
        Ok(Some(placed(corner, tour[0])))
    }

    /// Takes the tour through the patch at `corner`, if some move can give way to a detour.
    fn splice(&mut self, patch: Patch, corner: Square) -> Result<bool> {
        let (size, leaps) = (self.size, self.tours.piece.leaps());
        let moves = |from: Square| leaps.iter().flat_map(move |&leap| size.step(from, leap));
        for entry in patch.size.squares().filter(|&square| patch.has(square)) {
            for from in moves(placed(corner, entry)) {
                let Some(to) = self.after(from) else { continue };
                let exits = moves(to).map(|exit| seen_from(corner, exit));
                for exit in exits.filter(|&exit| patch.has(exit) && exit != entry) {
                    let key = (patch, entry, exit);
                    if !self.detours.contains_key(&key) {
                        let detour = self.seek_detour(patch, entry, exit)?;
                        self.detours.insert(key, detour);
                    }
                    if let Some(detour) = &self.detours[&key] {
                        let inside = detour.iter().map(|&square| placed(corner, square));
                        let path = [from].into_iter().chain(inside).chain([to]);
                        link(&mut self.next, size, path);
                        return Ok(true);
                    }
                }
            }
        }
        Ok(false)
    }

    fn seek_detour(
        &mut self,
        patch: Patch,
        entry: Square,
        exit: Square,
    ) -> Result<Option<Vec<Square>>> {
        let board = Board::new(patch.size.rows, patch.size.columns);
        let block = graph(&board, self.tours.piece, Edges::Moves, &self.control)?;
        let moves = block.restricted(|square| patch.has(square));
        let ends = [entry.min(exit), entry.max(exit)].into_iter();
        let ends: Vec<u32> = ends.filter_map(|end| moves.cell(end)).collect();
        self.solve(&moves.with_extra(&ends), Some(entry))
    }

    fn solve(&mut self, block: &Graph, start: Option<Square>) -> Result<Option<Vec<Square>>> {
        for round in 0..ROUNDS {
            match search::round(block, None, round, &mut self.effort)? {
                Outcome::Found(cycle) => return Ok(Some(cycles::tour(block, cycle, start))),
                Outcome::Exhausted => break,
                Outcome::Undecided => {}
            }
        }
        Ok(None)
    }

    fn after(&self, square: Square) -> Option<Square> {
        let next = self.next[self.size.index(square)];
        (next != NOWHERE).then(|| self.size.square(next as usize))
    }
}

fn link(next: &mut [u32], size: Size, path: impl Iterator<Item = Square>) {
    let places = path.map(|square| size.index(square));
    places.reduce(|from, to| {
        next[from] = to as u32;
        to
    });
}

/// The board's name for a square of the block at `corner`.
fn placed(corner: Square, square: Square) -> Square {
    Square::new(corner.row + square.row, corner.column + square.column)
}

/// The inverse of [`placed`]. A square above or to the left comes out far off the block.
fn seen_from(corner: Square, square: Square) -> Square {
    let row = square.row.wrapping_sub(corner.row);
    Square::new(row, square.column.wrapping_sub(corner.column))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Piece, Verdict, check, obstacle};

    /// Sides that give every first block, with other blocks on neither, either or both sides of it.
    fn builds_from_every_nth_start(n: usize) {
        let long = || 18..=23;
        let sizes =
            ((3..=11).chain(long())).flat_map(|rows| long().map(move |columns| (rows, columns)));
        let knight = Piece::knight();
        for (rows, columns) in sizes.flat_map(|(rows, columns)| [(rows, columns), (columns, rows)])
        {
            let board = Board::new(rows, columns);
            for start in board.squares().step_by(n) {
                for tours in [Tours::closed(&board, &knight), Tours::open(&board, &knight)] {
                    let tours = tours.starting_on(start).unwrap();
                    if obstacle::of_shape(&tours).is_none() {
                        let built = tour(&tours, &Control::new()).unwrap();
                        let verdict = built.map(|built| check(&board, &knight, &built).unwrap());
                        assert!(
                            matches!(verdict, Some(Verdict::Closed | Verdict::Open)),
                            "{tours:?}"
                        );
                    }
                }
            }
        }
    }

    #[test]
    fn some_starts_need_no_search_of_the_whole_board() {
        builds_from_every_nth_start(61);
    }

    #[test]
    #[ignore = "builds some 60,000 tours"]
    fn no_start_needs_a_search_of_the_whole_board() {
        builds_from_every_nth_start(1);
    }
}
