//! Mixed armies, against asking of each piece and each square whether one reaches the other.

use std::collections::BTreeSet;

use guarini_attacks::{Board, Color, Kind, MixedBoard, Move, Square};
use jrandom::Random;

use crate::{below, pieces, random_board};

fn attacks(kind: &Kind, color: Color, from: Square, to: Square, taken: &Board) -> bool {
    match kind {
        Kind::Pawn => is_forward(color, from, to) && from.column.abs_diff(to.column) == 1,
        Kind::Piece(piece) => {
            let is_blocked = |square: Square| square != to && taken.get(square.row, square.column);
            from != to && piece.capture_path(from, to, is_blocked).is_some()
        }
    }
}

fn is_forward(color: Color, from: Square, to: Square) -> bool {
    match color {
        Color::White => to.row + 1 == from.row,
        Color::Black => from.row + 1 == to.row,
    }
}

#[test]
fn mixed_armies_agree_with_the_walk() {
    let mut random = Random::new(16);
    let kinds: Vec<_> = pieces().map(Kind::Piece).collect();
    for _ in 0..60 {
        let taken = random_board(&mut random);
        let (rows, columns) = (taken.rows(), taken.columns());
        let mut kind = || kinds[below(&mut random, kinds.len())].clone();
        let cast = [Kind::Pawn, Kind::Pawn, kind(), kind(), kind(), kind()];
        let roles: Vec<_> = (0..rows * columns).map(|_| below(&mut random, 6)).collect();
        let role = |square: Square| roles[square.row * columns + square.column];
        let mut army = MixedBoard::new(rows, columns).unwrap();
        for (index, kind) in cast.iter().enumerate() {
            let has =
                |row, column| taken.get(row, column) && role(Square::new(row, column)) == index;
            army.add(
                kind.clone(),
                Color::ALL[index % 2],
                Board::from_fn(rows, columns, has).unwrap(),
            );
        }

        let mut safe =
            Board::from_fn(rows, columns, |row, column| !taken.get(row, column)).unwrap();
        let (mut moves, mut attacked) = (Vec::new(), BTreeSet::new());
        for from in taken.pieces().map(Square::from) {
            let (kind, color) = (&cast[role(from)], Color::ALL[role(from) % 2]);
            for to in (0..rows * columns).map(|at| Square::new(at / columns, at % columns)) {
                let is_attacked = attacks(kind, color, from, to, &taken);
                if is_attacked {
                    safe.set(to.row, to.column, false);
                    attacked.insert((color == Color::White, to));
                }
                let is_move = match (taken.get(to.row, to.column), kind) {
                    (true, _) => is_attacked && role(to) % 2 != role(from) % 2,
                    (false, Kind::Pawn) => is_forward(color, from, to) && from.column == to.column,
                    (false, _) => is_attacked,
                };
                moves.extend(is_move.then_some(Move { from, to }));
            }
        }
        let shape = guarini_search::Board::new(rows as u64, columns as u64);
        let found = army
            .attacks(&shape)
            .map(|(color, to)| (color == Color::White, to));
        assert_eq!(found.collect::<BTreeSet<_>>(), attacked, "{army:?}");
        let mut listed: Vec<_> = army.moves().collect();
        listed.sort();
        assert_eq!(listed, moves, "{army:?}");
        assert_eq!(army.count_moves(), moves.len() as u64, "{army:?}");
        assert_eq!(army.count_safe_squares(), Ok(safe.pieces().count() as u64));
        assert_eq!(army.safe_squares(), Ok(safe), "{army:?}");
    }
}
