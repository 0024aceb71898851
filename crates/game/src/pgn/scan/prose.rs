//! Tells moves from the text that people put between games.

use std::ops::Range;

use super::lexer::Lexer;
use super::{Kind, line_end};

/// How much of a line decides whether it is moves or prose.
const LINE_SAMPLE: usize = 256;

/// Whether the line at the start of `bytes` opens like movetext, and most of it is.
pub(super) fn reads_as_moves(bytes: &[u8]) -> bool {
    let sample = &bytes[..bytes.len().min(LINE_SAMPLE)];
    let mut line_length = line_end(sample, 0);
    let (mut numbers, mut moves, mut prose, mut has_result) = (0, 0, 0, false);
    for token in Lexer::new(sample) {
        if token.range().start >= line_length {
            if numbers != 1 || moves + prose > 0 {
                break;
            }
            // The first move number stands on a line of its own.
            line_length = line_end(sample, token.range().start);
        }
        match token.kind {
            Kind::Number => numbers += 1,
            Kind::Word if !is_prose(&sample[token.range()]) => moves += 1,
            _ if numbers + moves == 0 => return false,
            Kind::Word => prose += 1,
            // A comment that runs past the sample, after `1.` or a move.
            Kind::UnclosedComment if prose == 0 => return true,
            Kind::Result(_) => {
                has_result = true;
                break;
            }
            _ => {}
        }
    }
    (moves > 0 || has_result) && numbers + moves + usize::from(has_result) > prose
}

/// Whether `word` is unlike any move, right or wrong: those end in something like a square.
fn is_prose(word: &[u8]) -> bool {
    let is_square = |pair: &[u8]| pair[0].is_ascii_lowercase() && pair[1].is_ascii_digit();
    let castles = word.starts_with(b"O-O") || word.starts_with(b"0-0");
    !castles && (word.len() > 10 || !word.windows(2).any(is_square))
}

/// The first move in `prose` that has a number and a dot before it, or the second that has a number
/// alone: `Room 2 b1` is no game.
pub(super) fn numbered_move(prose: &[u8]) -> Option<Range<usize>> {
    let offset = |word: &[u8]| word.as_ptr().addr() - prose.as_ptr().addr();
    let words = prose.split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'-');
    let (mut number_end, mut undotted) = (None, 0);
    for word in words.filter(|word| !word.is_empty()) {
        let (start, end) = (offset(word), offset(word) + word.len());
        if let Some(number_end) = number_end.filter(|_| is_move(word)) {
            let has_dot = !prose[number_end..start].trim_ascii().is_empty();
            if has_dot || undotted > 0 {
                return Some(start..end);
            }
            undotted += 1;
        }
        number_end = word.iter().all(u8::is_ascii_digit).then_some(end);
    }
    None
}

fn is_move(word: &[u8]) -> bool {
    let ends_in_square = matches!(word, [.., b'a'..=b'h', b'1'..=b'8']);
    ends_in_square && word.len() <= "Ng1-f3".len() || word.starts_with(b"O-O")
}
