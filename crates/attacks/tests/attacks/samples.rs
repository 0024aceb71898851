//! Random pieces and boards of every kind. The engines' tests take this file too.

use guarini_attacks::Piece;
use guarini_search::{Board, BoardShape, Size, Wrap};
use jrandom::Random;

fn pick<T: Clone>(random: &mut Random, choices: &[T]) -> T {
    choices[random.next_int_below(choices.len() as i32) as usize].clone()
}

/// A named piece, or a sum of a few leaps and rides along one line each.
pub(crate) fn any_piece(random: &mut Random) -> Piece {
    let names = "king queen rook rook bishop knight knight wazir fers amazon nightrider rook+bishop \
        semi-rook semi-bishop semi-queen semi-knight semi-nightrider ride:0,1+ride:1,0 \
        ride:1,1+ride:1,-1 leap:1,2+leap:2,1+leap:1,-2+leap:2,-1 leap:1,2+leap:1,-2";
    if random.next_boolean() {
        let names: Vec<&str> = names.split_whitespace().collect();
        return pick(random, &names).parse().unwrap();
    }
    let parts = (0..=random.next_int_below(3)).map(|_| {
        loop {
            let make = pick(random, &[Piece::leap, Piece::ride]);
            let rows = pick(random, &[0, 1, 1, 2]);
            if let Some(part) = make(rows, pick(random, &[-2, -1, 0, 1, 1, 2, 3])) {
                break part;
            }
        }
    });
    parts.reduce(|sum, part| sum + part).unwrap()
}

/// A rectangle either way round on any surface, a shape or a box, with 1 to `most` cells and at
/// times some holes.
pub(crate) fn any_board(random: &mut Random, most: u128) -> Board {
    loop {
        let longest = 2 * most.isqrt() as i32;
        let [rows, columns, layers] = [(); 3].map(|()| 1 + random.next_int_below(longest) as u64);
        let (wrap, shape) = (pick(random, &Wrap::ALL), pick(random, &BoardShape::ALL));
        let board = match random.next_int_below(7) {
            0 | 1 => Board::new(rows, columns).with_wrap(wrap),
            2 => Board::square(rows).with_wrap(wrap),
            3 | 4 => Board::shaped(shape, rows).unwrap(),
            _ => Board::of(Size::of_box(1 + rows % 4, 1 + columns % 4, 2 + layers % 3)).unwrap(),
        };
        if (1..=most).contains(&board.area()) {
            let has_holes = random.next_int_below(4) == 0;
            let is_hole = |_: &_| has_holes && random.next_int_below(6) == 0;
            let holes: Vec<_> = board.squares().skip(1).filter(is_hole).collect();
            return board.with_holes(holes).unwrap();
        }
    }
}
