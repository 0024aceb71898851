//! Where geometry ends: a board and a piece become a graph.

use guarini_search::{
    Board, Control, Error, Graph, Lists, Offset, Partition, Result, Square, Symmetries, memory,
};

use crate::Piece;

/// What a [`graph`] lists as neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    /// Every move.
    Moves,
    /// Every move, and each cell with itself.
    MovesAndStays,
    /// Who attacks or is attacked by whom. Rides become lines, whose memory grows only as the board
    /// does, unless a twist bends them.
    LeapsAndLines,
}

/// The symmetries of `board` that keep the moves of each of `pieces`.
pub fn symmetries(board: &Board, pieces: &[Piece]) -> Symmetries {
    let pieces: Vec<_> = pieces.iter().map(|piece| piece.on(board)).collect();
    Symmetries::new(board, |turn| {
        pieces.iter().all(|piece| piece.is_kept_by(turn))
    })
}

/// The graph of `piece` on `board`, which must have fewer than 2^32 squares. Moves that lead to the
/// same square are one, and a ride passes over holes.
///
/// ```
/// # use guarini_attacks::{Edges, Piece, graph};
/// # use guarini_search::{Board, Control};
/// let knight = graph(&Board::square(3), &Piece::knight(), Edges::Moves, &Control::new())?;
/// assert_eq!(knight.neighbours(0), [5, 7]);
/// assert_eq!(knight.symmetries().all().len(), 8);
/// // A ring of eight squares, and the centre on its own.
/// assert_eq!(knight.components().len(), 2);
/// # Ok::<(), guarini_search::Error>(())
/// ```
///
/// # Errors
/// If it needs more memory than `control` allows or the system has, or `control` ends the work.
/// [`Error::OneWay`] if moves are asked for that cannot all be made both ways.
pub fn graph(board: &Board, piece: &Piece, edges: Edges, control: &Control<'_>) -> Result<Graph> {
    let piece = &*piece.on(board);
    let is_mutual = piece.is_mutual_on(board);
    if !is_mutual && edges != Edges::LeapsAndLines {
        return Err(Error::OneWay);
    }
    let (size, area) = (board.size(), board.area() as usize);
    let is_line = |&(step, rides): &(Offset, bool)| {
        edges == Edges::LeapsAndLines && rides && board.keeps_straight(step)
    };
    let (mut rides, listed): (Vec<_>, Vec<_>) = piece.steps().partition(is_line);
    rides.retain(|&(step, _)| step > step.opposite());
    let degree = if edges == Edges::LeapsAndLines && listed.iter().all(|&(_, rides)| !rides) {
        listed.len()
    } else {
        area.min(piece.strength(board) + 1)
    };
    // Making the lists mutual takes them twice over, in two more copies.
    let held = if is_mutual { degree } else { 5 * degree };
    // A line holds its cells, and each cell its line.
    control.check_memory(area as f64 * ((held + 2 * rides.len()) * size_of::<u32>()) as f64)?;

    let squares = memory::collect(area, board.squares())?;
    let mut cells = memory::filled(size.area() as usize, None)?;
    for (&square, cell) in squares.iter().zip(0_u32..) {
        cells[size.index(square)] = Some(cell);
    }
    let cell = |square: Square| cells[size.index(square)];

    let (mut neighbours, mut reached) = (Lists::with_room(area * degree)?, Vec::new());
    for &from in &squares {
        control.poll()?;
        for &(step, rides) in &listed {
            if rides {
                reached.extend(board.ride(from, step).filter_map(cell));
            } else {
                reached.extend(
                    board
                        .step(from, step)
                        .filter(|&to| to != from)
                        .and_then(cell),
                );
            }
        }
        if edges == Edges::MovesAndStays {
            reached.extend(cell(from));
        }
        reached.sort_unstable();
        reached.dedup();
        neighbours.push(reached.drain(..));
    }

    if !is_mutual {
        neighbours = neighbours.made_mutual();
    }

    let mut lines = Vec::new();
    for (ride, _) in rides {
        let lines = lines.push_mut(Partition::new(area));
        for (&square, first) in squares.iter().zip(0..) {
            if lines.leaves_out(first) {
                control.poll()?;
                lines.push(board.line(square, ride).filter_map(cell));
            }
        }
    }
    let symmetries = symmetries(board, std::slice::from_ref(piece));
    Ok(Graph::new(squares, neighbours, lines, symmetries.into()))
}
