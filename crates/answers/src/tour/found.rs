//! One tour, or the reason that there is none.

use std::fmt::{self, Write};

use guarini_attacks::{Piece, Square};
use guarini_diagram::{DrawError, Mark, Notation};
use guarini_search::{Board, Tiling};
use guarini_tours::Finding;
use serde::{Serialize, Serializer};

use super::picture::picture;
use super::request::Request;
use crate::series::Nth;
use crate::size::Dimensions;
use crate::squares::names;
use crate::{Answer, Draw, Drawing, drawing};

/// A tour, which displays as a numbered board; or the reason that there is none.
#[derive(Debug, Serialize)]
pub struct Found {
    #[serde(skip_serializing_if = "Option::is_none")]
    n: Option<u64>,
    #[serde(flatten)]
    size: Dimensions,
    tour: Option<Tour>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// What was sought, such as "closed knight's tour".
    #[serde(skip)]
    kind: String,
    #[serde(skip)]
    is_closed: bool,
    #[serde(skip)]
    board: Board,
    /// The squares that the reason speaks of.
    #[serde(skip)]
    witnesses: Vec<Square>,
}

/// Serialises as the squares' names, without holding them all.
#[derive(Debug)]
struct Tour(Vec<Square>, Notation);

impl Serialize for Tour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|&square| self.1.name(square.into())))
    }
}

/// Such as "closed knight's tour".
pub(super) fn kind(piece: &Piece, is_closed: bool) -> String {
    let ending = if is_closed { "closed" } else { "open" };
    format!("{ending} {piece}'s tour")
}

/// Such as "A closed knight's tour on 8x8".
pub(super) fn title(kind: &str, board: &Board) -> String {
    let article = if kind.starts_with('o') { "An" } else { "A" };
    format!("{article} {kind} on {}", drawing::place(board))
}

impl Found {
    pub(super) fn new(request: &Request, is_open: bool, nth: Nth, finding: Finding) -> Self {
        let Nth { board, index, .. } = nth;
        let notation = Notation::of(board.size());
        let (tour, reason, witnesses) = match finding {
            Finding::Tour(tour) => (Some(Tour(tour, notation)), None, Vec::new()),
            Finding::None(obstacle) => {
                let witnesses = obstacle.squares().to_vec();
                let reason = match &names(&board, &witnesses)[..] {
                    [] => obstacle.to_string(),
                    names => format!("{obstacle} ({})", names.join(", ")),
                };
                (None, Some(reason), witnesses)
            }
        };
        let mut kind = kind(&request.piece(), !is_open);
        kind.extend(request.from.as_ref().map(|from| format!(" from {from}")));
        kind.extend(request.to.as_ref().map(|to| format!(" to {to}")));
        kind.extend(request.symmetric.map(|map| format!(" with {map} symmetry")));
        Self {
            n: index,
            size: Dimensions::of(&board),
            tour,
            reason,
            kind,
            is_closed: !is_open,
            board,
            witnesses,
        }
    }

    /// Whether there is a tour.
    pub fn exists(&self) -> bool {
        self.tour.is_some()
    }
}

impl Answer for Found {}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Tour(tour, _)) = &self.tour else {
            let reason = self.reason.as_deref().unwrap_or_default();
            let place = drawing::place(&self.board);
            return write!(f, "No {} on {place}: {reason}.", self.kind);
        };
        if self.n.is_some() {
            writeln!(f, "{}:", title(&self.kind, &self.board))?;
        }
        let (size, width) = (self.board.size(), tour.len().ilog10() as usize + 1);
        let mut numbers = vec![0; size.area() as usize];
        for (&square, number) in tour.iter().zip(1u32..) {
            numbers[size.index(square)] = number;
        }
        let (columns, layer) = (size.columns as usize, (size.rows * size.columns) as usize);
        if self.board.tiling() == Tiling::Hexagons {
            return write_hexagons(f, &numbers, columns, width);
        }
        // Each write may be a slow one, so a few kilobytes go at a time.
        let mut text = String::new();
        for (index, number) in numbers.into_iter().enumerate() {
            match index {
                0 => {}
                _ if index % columns > 0 => text.push(' '),
                _ if index % layer > 0 => text.push('\n'),
                _ => text.push_str("\n\n"),
            }
            match number {
                0 => write!(text, "{:>width$}", '#')?,
                _ => write!(text, "{number:>width$}")?,
            }
            if text.len() > 4096 {
                f.write_str(&text)?;
                text.clear();
            }
        }
        f.write_str(&text)
    }
}

/// Writes each row of a grid of `numbers` half a cell to the left of the one above. A 0 is a hole.
fn write_hexagons(
    f: &mut fmt::Formatter<'_>,
    numbers: &[u32],
    columns: usize,
    width: usize,
) -> fmt::Result {
    let (rows, half) = (numbers.len() / columns, width / 2 + 1);
    let slant = |index: usize| 2 * (index % columns) + rows - index / columns;
    let cells: Vec<usize> = (0..numbers.len())
        .filter(|&index| numbers[index] > 0)
        .collect();
    let least = cells.iter().map(|&index| slant(index)).min().unwrap_or(0);
    let mut separator = "";
    for row in cells.chunk_by(|a, b| a / columns == b / columns) {
        f.write_str(std::mem::replace(&mut separator, "\n"))?;
        let mut written = 0;
        for &index in row {
            let end = (slant(index) - least) * half + width;
            write!(f, "{:>1$}", numbers[index], end - written)?;
            written = end;
        }
    }
    Ok(())
}

/// The tour's path, or else the squares that rule one out.
impl Draw for Found {
    fn draw(&self) -> Result<Drawing, DrawError> {
        let visits = self.tour.as_ref().map_or(&[][..], |tour| &tour.0);
        let mut picture = picture(&self.board, visits, 1, self.is_closed)?;
        for &square in &self.witnesses {
            picture.mark(square.into(), Mark::Alert);
        }
        let caption = if self.exists() {
            title(&self.kind, &self.board)
        } else {
            format!("No {}", self.kind)
        };
        Ok(Drawing::Captioned(picture, caption))
    }
}
