//! Short proofs that there is no tour.

use std::fmt;

use guarini_search::{Graph, Square};

use crate::Tours;

/// The proof that there is no tour. `Display` states it, less its [`squares`](Self::squares).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The board is empty.
    NoSquares,
    /// A closed tour needs three squares.
    TooFewSquares,
    /// No moves lead from the one square to the other.
    Disconnected([Square; 2]),
    /// These squares would all have to be ends of the tour.
    DeadEnds(Vec<Square>),
    /// Moves alternate between two sets of squares, whose sizes are too far apart.
    #[non_exhaustive]
    Colors {
        /// The size of the larger set.
        more: u128,
        /// The size of the smaller set.
        fewer: u128,
    },
    /// Moves alternate between two sets of squares, and the start is in the smaller.
    StartColor,
    /// Moves alternate between two sets of squares, and the last square is in the wrong one.
    EndColor,
    /// The first square is to be the last too.
    SameEnds,
    /// The board is four squares wide, so no knight's tour has an end on its two inner lines, and
    /// none is closed.
    FourLines,
    /// The symmetry that was asked for can neither rotate nor reflect a tour.
    Asymmetry,
    /// Every possibility was tried.
    Exhausted,
}

impl Obstacle {
    /// The squares that the proof speaks of.
    pub fn squares(&self) -> &[Square] {
        match self {
            Self::Disconnected(squares) => squares,
            Self::DeadEnds(squares) => squares,
            _ => &[],
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoSquares => "the board has no squares",
            Self::TooFewSquares => "a closed tour needs at least three squares",
            Self::Disconnected(_) => "no series of moves joins these squares",
            Self::DeadEnds(squares) if squares.len() == 1 => {
                "a closed tour has two moves at every square, and this square has only one"
            }
            Self::DeadEnds(_) => "a tour has two ends, and each of these squares would be one",
            Self::Colors { more, fewer } => {
                return write!(
                    f,
                    "the squares take two colours so that every move changes colour, \
                     and there are {more} of one but {fewer} of the other"
                );
            }
            Self::StartColor => {
                "the squares take two colours so that every move changes colour, \
                 and the first square has the rarer colour"
            }
            Self::EndColor => {
                "the squares take two colours so that every move changes colour, \
                 and a tour cannot end on the last square's colour"
            }
            Self::SameEnds => "a tour visits its first square only once",
            Self::FourLines => {
                "on a board four squares wide, a tour that is closed or has an end on an inner line \
                 must alternate between outer and inner lines as it does between colours, so it \
                 misses the outer squares of one colour"
            }
            Self::Asymmetry => {
                "the map would have to move every square equally far along the tour, or reverse \
                 the tour, and the squares that it fixes or the colours allow neither"
            }
            Self::Exhausted => "an exhaustive search finds none",
        })
    }
}

/// What the board's shape alone rules out, however large it is.
pub(crate) fn of_shape(tours: &Tours<'_>) -> Option<Obstacle> {
    let board = tours.board;
    match board.area() {
        0 => return Some(Obstacle::NoSquares),
        1 | 2 if tours.is_closed => return Some(Obstacle::TooFewSquares),
        1 => return None,
        _ if tours.other_end().is_some() && tours.start == tours.end => {
            return Some(Obstacle::SameEnds);
        }
        _ => {}
    }
    // Joining an odd number of columns would let a knight keep its colour.
    let keeps_colours = !board.wraps_columns() || board.columns().is_multiple_of(2);
    let keeps_colours = keeps_colours && !board.wraps_rows() && !board.is_twisted();
    if !tours.is_knights() || board.has_holes() || !keeps_colours {
        return None;
    }
    let (area, is_flat, start) = (board.area(), board.is_ordinary(), tours.fixed_end());
    // In a strip, a knight keeps the parity of its place along it, if it moves at all.
    if is_flat && board.rows().min(board.columns()) <= 2 {
        let along = usize::from(board.columns() > board.rows());
        let next = Square::new(1 - along, along);
        return Some(Obstacle::Disconnected([Square::new(0, 0), next]));
    }
    if area % 2 == 1 && tours.is_closed {
        let (more, fewer) = (area / 2 + 1, area / 2);
        return Some(Obstacle::Colors { more, fewer });
    }
    let colour = |square: Square| (square.row ^ square.column) % 2;
    if area % 2 == 1 && start.is_some_and(|start| colour(start) == 1) {
        return Some(tours.wrong_colour());
    }
    let ends = [start, tours.other_end()];
    if let [Some(start), Some(end)] = ends
        && (colour(start) == colour(end)) != (area % 2 == 1)
    {
        return Some(Obstacle::EndColor);
    }
    let must_alternate = |line: fn(&Square) -> usize| {
        tours.is_closed || ends.iter().flatten().any(|end| matches!(line(end), 1 | 2))
    };
    let by_rows = board.rows() == 4 && must_alternate(|end| end.row);
    let by_columns = board.columns() == 4 && must_alternate(|end| end.column);
    (by_rows || by_columns && is_flat).then_some(Obstacle::FourLines)
}

impl Tours<'_> {
    /// The obstacle if the [fixed end](Self::fixed_end) has the rarer colour.
    fn wrong_colour(&self) -> Obstacle {
        self.start
            .map_or(Obstacle::EndColor, |_| Obstacle::StartColor)
    }
}

/// The vertices, other than the fixed end, where one of `tours` might end, unless `moves` plainly
/// has none.
pub(crate) fn possible_ends(moves: &Graph, tours: &Tours<'_>) -> Result<Vec<u32>, Obstacle> {
    let is_closed = tours.is_closed;
    let [start, end] = [tours.fixed_end(), tours.other_end()].map(|end| moves.cell(end?));
    let square = |vertex: u32| moves.square(vertex);
    let distances = moves.distances(0, |_| true);
    if let Some(apart) = distances.iter().position(Option::is_none) {
        return Err(Obstacle::Disconnected([square(0), square(apart as u32)]));
    }

    let must_end =
        |&vertex: &u32| moves.neighbours(vertex).len() == 1 || [start, end].contains(&Some(vertex));
    let too_many = if is_closed { 1 } else { 3 };
    let dead_ends = moves.cells().filter(must_end).take(too_many);
    let dead_ends: Vec<Square> = dead_ends.map(square).collect();
    if dead_ends.len() == too_many {
        return Err(Obstacle::DeadEnds(dead_ends));
    }

    let may_end = |&vertex: &u32| Some(vertex) != start && end.is_none_or(|end| end == vertex);
    let others = moves.cells().filter(may_end);
    let Some(colours) = moves.colours() else {
        return Ok(others.collect());
    };
    let is_odd = |vertex: u32| colours[vertex as usize];
    let odd = moves.cells().filter(|&vertex| is_odd(vertex)).count() as u128;
    let even = moves.cell_count() as u128 - odd;
    let (more, fewer) = (odd.max(even), odd.min(even));
    let end_is_odd = match (more - fewer, start) {
        (0, None) => return Ok(others.collect()),
        (0, Some(start)) => !is_odd(start),
        (1, Some(start)) if is_odd(start) != (odd > even) => return Err(tours.wrong_colour()),
        (1, _) if !is_closed => odd > even,
        _ => return Err(Obstacle::Colors { more, fewer }),
    };
    if end.is_some_and(|end| is_odd(end) != end_is_odd) {
        return Err(Obstacle::EndColor);
    }
    Ok(others.filter(|&end| is_odd(end) == end_is_odd).collect())
}
