//! Where geometry ends: a board and a piece become a graph.

use guarini_search::{Board, Control, Graph, Lists, Partition, Result, Square, Symmetries, memory};

use crate::Piece;

/// What a [`graph`] lists as neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    /// Every move.
    Moves,
    /// Every move, and each cell with itself.
    MovesAndStays,
    /// The leaps. Rides become lines, whose memory grows only as the board does.
    LeapsAndLines,
}

/// The symmetries of `board` that keep the moves of each of `pieces`.
pub fn symmetries(board: &Board, pieces: &[Piece]) -> Symmetries {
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
pub fn graph(board: &Board, piece: &Piece, edges: Edges, control: &Control<'_>) -> Result<Graph> {
    let (size, area) = (board.size(), board.area() as usize);
    let (degree, rides) = match edges {
        Edges::Moves | Edges::MovesAndStays => (area.min(piece.strength(board) + 1), Vec::new()),
        Edges::LeapsAndLines => (piece.leaps().len(), piece.forward_rides().collect()),
    };
    // A line holds its cells, and each cell its line.
    control.check_memory(area as f64 * ((degree + 2 * rides.len()) * size_of::<u32>()) as f64)?;

    let squares = memory::collect(area, board.squares())?;
    let mut cells = memory::filled(size.area() as usize, None)?;
    for (&square, cell) in squares.iter().zip(0_u32..) {
        cells[size.index(square)] = Some(cell);
    }
    let cell = |square: Square| cells[size.index(square)];

    let (mut neighbours, mut reached) = (Lists::with_room(area * degree)?, Vec::new());
    for &from in &squares {
        control.poll()?;
        match edges {
            Edges::Moves => reached.extend(piece.attacks(board, from).filter_map(cell)),
            Edges::MovesAndStays => {
                reached.extend(piece.attacks(board, from).chain([from]).filter_map(cell))
            }
            Edges::LeapsAndLines => reached.extend(piece.landings(board, from).filter_map(cell)),
        }
        reached.sort_unstable();
        reached.dedup();
        neighbours.push(reached.drain(..));
    }

    let mut lines = Vec::new();
    for ride in rides {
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
