//! Moves as they are typed or pasted.

use guarini_game::Arbiter;
use guarini_rules::{Move, MoveError, MoveNumber, Position};

use crate::{Error, Input, Result, fen};

/// Plays `moves` before an arbiter, and gives the last of them.
pub(super) fn play(arbiter: &mut Arbiter, moves: &Input) -> Result<Option<Move>> {
    let text = std::io::read_to_string(moves.reader()).map_err(Error::new)?;
    let words = text.split(|c: char| c.is_whitespace() || c == ',');
    let offset = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    let at = |word: &str, error: Error| {
        let place = fen::locate(&moves.name, &text, offset(word));
        error.in_field("moves").at(place)
    };
    let mut words = words.filter_map(move_in).peekable();
    let turn = arbiter.position().turn();
    if let Some(&first) = words.peek()
        && MoveNumber::side_at_end(&text.as_bytes()[..offset(first)]) == Some(!turn)
    {
        let cause = format!(
            "{first} is numbered as a move of {}'s, but {turn} is to move",
            !turn
        );
        return Err(at(first, Error::found_wrong(cause)));
    }
    words.try_fold(None, |_, word| {
        let mut position = *arbiter.position();
        let played = match word {
            "--" | "<>" | "0000" | "Z0" => {
                position.play_null().map(|()| None).map_err(MoveError::from)
            }
            _ => position.play_text(word).map(Some),
        };
        let played = played.map_err(|error| at(word, refusal(&position, word, &error)))?;
        arbiter.observe(&position);
        Ok(played)
    })
}

/// The move in a word of pasted text, which may instead be a move number, a result or a mark.
fn move_in(word: &str) -> Option<&str> {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_dots = after_digits.trim_start_matches(['.', '…']);
    let word = if after_dots.len() < after_digits.len() {
        after_dots
    } else {
        word
    };
    // Books leave out the dot after a move number.
    let is_number = after_digits.is_empty() && !word.starts_with('0');
    let is_mark = word.chars().all(|c| "!?+#".contains(c))
        || ["e.p.", "ep", "1-0", "0-1", "1/2-1/2", "½-½", "*"].contains(&word);
    (!is_number && !is_mark).then_some(word)
}

fn refusal(position: &Position, word: &str, error: &MoveError) -> Error {
    let name = format!("{} {word}", position.move_number());
    match error {
        MoveError::Unreadable => Error::new(format!("cannot read {word:?} as a move")).help(error),
        _ => Error::found_wrong(format!("{name} is {}: {error}", error.adjective())),
    }
}
