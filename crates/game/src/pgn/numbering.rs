//! The number before a line's first move, which must agree with the side to move.
//!
//! Move numbers are no tokens, so this reads the text between the tokens.

use guarini_rules::{Color, MoveNumber};

use super::GameText;
use super::scan::{Kind, Token, is_line_break};

/// Whether `word`, which opens a line `depth` variations deep, is numbered for the side that is not
/// to move. People write `12.` for a variation of Black's too, and there the move before settles it.
pub(super) fn is_misnumbered(game: &GameText, word: Token, turn: Color, depth: usize) -> bool {
    let side = numbered_side(game, word);
    side == Some(!turn) && (depth == 0 || turn == Color::White)
}

/// Comments may stand between a number and its move.
fn numbered_side(game: &GameText, word: Token) -> Option<Color> {
    let mut end = word.range().start;
    let count = game
        .tokens
        .partition_point(|token| token.range().end <= end);
    for token in game.tokens[..count].iter().rev() {
        let side = side_in_gap(&game.bytes[token.range().end..end]);
        if side.is_some() || token.kind != Kind::Comment {
            return side;
        }
        end = token.range().start;
    }
    side_in_gap(&game.bytes[..end])
}

fn side_in_gap(gap: &[u8]) -> Option<Color> {
    let gap = gap.strip_suffix(b"{").unwrap_or(gap).trim_ascii_end();
    let last_line = gap.rsplit(|&byte| is_line_break(byte)).next()?;
    let is_escaped = last_line.contains(&b'%');
    MoveNumber::side_at_end(gap).filter(|_| !is_escaped)
}
