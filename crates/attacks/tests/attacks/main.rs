//! Holds every count to a walk from each piece to each square.

mod armies;
mod captures;
mod counts;
mod geometry;
mod graphs;
mod names;
mod samples;
mod tracked;
mod trackers;

use guarini_attacks::{Board, Piece};
use jrandom::Random;

/// Every named piece, and sums that skip squares, overlap, reach past a word or keep to some lines.
fn pieces() -> impl Iterator<Item = Piece> {
    "king queen rook bishop knight amazon empress princess nightrider wazir fers camel zebra \
     leaper:1,4 rider:2,3 rider:0,2 rider:2,2+rider:0,2 rook+rider:2,2 rider:0,2+rider:0,3 \
     rook+leaper:0,2 rider:0,2+leaper:0,3 queen+nightrider+camel leaper:1,64 rider:0,65 \
     semi-rook semi-bishop semi-queen semi-knight semi-nightrider ride:2,-2+leap:0,3 \
     ride:1,0+ride:1,-1+leap:2,0 queen+leap:1,-3"
        .split_whitespace()
        .map(|name| name.parse().unwrap())
}

fn below(random: &mut Random, bound: usize) -> usize {
    random.next_int_below(bound as i32) as usize
}

/// Anything from empty to full, with at most 12 rows and at times more than a word of columns.
fn random_board(random: &mut Random) -> Board {
    let rows = below(random, 13);
    let columns = [0, 60, 125][below(random, 9).saturating_sub(6)] + below(random, 10);
    let one_in = 1 << below(random, 8);
    Board::from_fn(rows, columns, |_, _| below(random, one_in) == 0).unwrap()
}
