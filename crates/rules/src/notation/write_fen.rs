//! Writing FEN.

use std::fmt::{self, Write};

use crate::{CastlingSide, Color, Position, Role, Square};

/// Writes FEN. A castling rook is named by its file only if another rook stands further out, as in
/// X-FEN, and the en passant square appears only if the capture is legal.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fen = String::with_capacity(96);
        self.write_pieces(&mut fen);
        fen.push_str([" w ", " b "][self.turn as usize]);
        self.write_castling(&mut fen);
        match self.en_passant() {
            Some(square) => write!(fen, " {square}")?,
            None => fen.push_str(" -"),
        }
        write!(fen, " {} {}", self.halfmove_clock, self.fullmove_number)?;
        f.pad(&fen)
    }
}

impl Position {
    fn write_pieces(&self, fen: &mut String) {
        for rank in (0..8).rev() {
            let mut gap = 0;
            for file in 0..8 {
                let piece = self.piece_at(Square::at(file, rank));
                gap += u8::from(piece.is_none());
                if gap > 0 && (piece.is_some() || file == 7) {
                    fen.push(char::from(b'0' + gap));
                    gap = 0;
                }
                fen.extend(piece.map(|piece| piece.letter()));
            }
            fen.extend((rank > 0).then_some('/'));
        }
    }

    fn write_castling(&self, fen: &mut String) {
        if self.castling_rooks == 0 {
            fen.push('-');
        }
        for color in Color::ALL {
            for (side, wing_letter) in CastlingSide::BOTH.into_iter().zip(['k', 'q']) {
                let Some(rook) = self.castling_rook(color, side) else {
                    continue;
                };
                let is_outermost = self.of(color, Role::Rook) & side.wing(rook) == 0;
                let letter = if is_outermost {
                    wing_letter
                } else {
                    char::from(rook.file_letter())
                };
                fen.push(if color == Color::White {
                    letter.to_ascii_uppercase()
                } else {
                    letter
                });
            }
        }
    }
}
