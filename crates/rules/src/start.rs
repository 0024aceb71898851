//! The starting positions of chess and Chess960.

use std::sync::LazyLock;

use crate::bitboard::relative_rank;
use crate::{Color, Position, Role, Square};

impl Position {
    /// The ordinary starting position.
    pub fn start() -> Position {
        use Role::{Bishop, King, Knight, Queen, Rook};
        static START: LazyLock<Position> = LazyLock::new(|| {
            Position::with_back_rank([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook])
        });
        *START
    }

    /// The Chess960 starting position with Scharnagl's `number`, which must be below 960.
    ///
    /// ```
    /// # use guarini_rules::Position;
    /// assert_eq!(Position::chess960(518), Some(Position::start()));
    /// ```
    pub fn chess960(number: u32) -> Option<Position> {
        if number >= 960 {
            return None;
        }
        let number = number as usize;
        let (light, dark, queen, knights) =
            (number % 4, number / 4 % 4, number / 16 % 6, number / 96);
        let (left, right) = (0..5)
            .flat_map(|left| (left + 1..5).map(move |right| (left, right)))
            .nth(knights)?;

        // The number places each piece among the squares that the earlier ones left free, so
        // inserting them in the opposite order puts each at its own index.
        let mut rank = vec![Role::Rook, Role::King, Role::Rook];
        rank.insert(left, Role::Knight);
        rank.insert(right, Role::Knight);
        rank.insert(queen, Role::Queen);
        let (light, dark) = (2 * light + 1, 2 * dark);
        rank.insert(light.min(dark), Role::Bishop);
        rank.insert(light.max(dark), Role::Bishop);
        rank.try_into().ok().map(Position::with_back_rank)
    }

    fn with_back_rank(roles: [Role; 8]) -> Position {
        let mut position = Position::EMPTY;
        for color in Color::ALL {
            for (file, role) in (0..).zip(roles) {
                position.put(color, role, Square::at(file, relative_rank(color, 0)));
                position.put(color, Role::Pawn, Square::at(file, relative_rank(color, 1)));
            }
        }
        position.castling_rooks = position.all(Role::Rook);
        position
    }
}
