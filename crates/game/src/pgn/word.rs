//! Words in movetext that are not simply a legal move.

use std::ops::Range;

use guarini_rules::{Move, MoveError, MoveNumber, Position};

use super::{Letters, Nag};

/// How many signs may be run together.
const MOST_SIGNS: usize = 8;

/// What a word adds to its line.
pub(super) struct Word {
    /// The move that it plays, if any, where `None` inside is a null move.
    pub(super) ply: Option<Option<Move>>,
    pub(super) nags: Vec<Nag>,
}

impl Word {
    /// Reads the word at `range` of `game`, and plays the move that it holds.
    ///
    /// Signs come off its end one at a time until the rest can be played, so that the `N` of
    /// `e8=N+-` stays a knight.
    #[cold]
    pub(super) fn play(
        game: &[u8],
        range: Range<usize>,
        letters: Option<Letters>,
        position: &mut Position,
    ) -> Result<Self, MoveError> {
        if may_name_a_piece(game, range.clone(), letters, position) {
            return Err(MoveError::Unreadable);
        }
        let text = String::from_utf8_lossy(&game[range]);
        let (mut text, mut nags, mut error) = (&*text, Vec::new(), MoveError::Unreadable);
        loop {
            match play_unsigned(text, letters, position) {
                Ok(ply) => return Ok(Self { ply, nags }),
                Err(why) if error == MoveError::Unreadable => error = why,
                Err(_) => {}
            }
            let Some((rest, nag)) = Nag::split_off(text).filter(|_| nags.len() < MOST_SIGNS) else {
                return Err(error);
            };
            nags.insert(0, nag);
            text = rest;
        }
    }
}

fn play_unsigned(
    text: &str,
    letters: Option<Letters>,
    position: &mut Position,
) -> Result<Option<Option<Move>>, MoveError> {
    let played = match (text, letters) {
        // Marks that have come loose from the move before.
        ("" | "ep" | "e.p" | "e.p." | "+" | "++" | "#", _) => return Ok(None),
        ("--" | "<>" | "Z0" | "0000" | "@@@@" | "null" | "pass", _) => {
            position.play_null()?;
            return Ok(Some(None));
        }
        (_, Some(letters)) => {
            position.play_text(letters.translate(text).ok_or(MoveError::Unreadable)?)?
        }
        (_, None) => position.play_text(text)?,
    };
    Ok(Some(Some(played)))
}

/// Whether a bare `N` or `D` may be the first letter of a move, as in `2. N f3`, and so cannot be
/// taken for a novelty or a diagram: it follows a move number, or makes a move with the next word.
fn may_name_a_piece(
    game: &[u8],
    range: Range<usize>,
    letters: Option<Letters>,
    position: &Position,
) -> bool {
    let &[letter @ (b'N' | b'D')] = &game[range.clone()] else {
        return false;
    };
    let after = game[range.end..].trim_ascii_start().iter().take(8);
    let next_word = after.take_while(|byte| byte.is_ascii_alphanumeric());
    let joined: String = [&letter]
        .into_iter()
        .chain(next_word)
        .map(|&byte| char::from(byte))
        .collect();
    let before = game[..range.start].trim_ascii_end();
    let follows_number = MoveNumber::side_at_end(before).is_some();
    follows_number || play_unsigned(&joined, letters, &mut { *position }).is_ok()
}
