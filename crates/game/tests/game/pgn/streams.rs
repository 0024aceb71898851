//! Input that is long, arrives in pieces, or fails.

use std::io::{self, Read};

use guarini_game::pgn::{FaultKind, MAX_GAME_BYTES, Reader};

use super::games;

/// Hands over a few bytes at a time.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(61);
        self.0.read(&mut buffer[..length])
    }
}

#[test]
fn games_and_line_numbers_do_not_depend_on_where_the_buffer_ends() {
    let comment = |number: usize| "🨀".repeat(if number == 900 { 100_000 } else { number % 97 });
    let text: String = (0..3000)
        .map(|n| {
            format!(
                "[Round \"{n}\"]\r\n\r\n1. e4 {{{}}} e5 1/2-1/2\r\n\r\n",
                comment(n)
            )
        })
        .collect();
    let utf16: Vec<u8> = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [text.as_bytes(), &utf16] {
        let games: Vec<_> = Reader::new(Trickle(bytes)).map(Result::unwrap).collect();
        assert_eq!(games.len(), 3000);
        for (number, game) in games.iter().enumerate() {
            assert_eq!(game.place().to_string(), format!("{}:1", 4 * number + 1));
            let record = game.record().unwrap();
            let [first, _] = record.main_line().plies() else {
                panic!("game {number}")
            };
            assert_eq!(first.comments().next().unwrap().as_str(), comment(number));
        }
    }
}

#[test]
fn a_game_past_the_size_limit_is_refused_and_the_next_is_read() {
    for (lines, fits) in [
        (MAX_GAME_BYTES / 1024 - 1, true),
        (MAX_GAME_BYTES / 1024 + 1, false),
        (40_000, false),
    ] {
        let comment = format!("{}\n", "x".repeat(1023)).repeat(lines);
        let games = games(format!(
            "[Event \"a\"]\n1. e4 {{{comment}}} *\n\n[Event \"b\"]\n1. d4 *"
        ));
        let [long, next] = &games[..] else {
            panic!("{} games", games.len())
        };
        let fault = long
            .check()
            .faults()
            .first()
            .map(|fault| fault.kind().clone());
        assert_eq!(fault, (!fits).then_some(FaultKind::TooLong));
        assert_eq!(
            (next.place().line(), next.check().plies()),
            (lines as u64 + 4, 1)
        );
    }
}

#[test]
fn many_lines_that_open_a_comment_are_read_in_one_pass() {
    let lines = 100_000;
    for (line, expected) in [("{\n", 1), ("1. e4 *\n{\n", lines + 1)] {
        let text = line.repeat(lines) + "[Event \"a\"]\n1. d4 *";
        assert_eq!(games(text).len(), expected);
    }
}

#[test]
fn an_endless_stream_is_read_only_as_far_as_needed() {
    let mut reader = Reader::new(b"Title\n1. e4 *\n".chain(io::repeat(b'\n')));
    assert_eq!(reader.next().unwrap().unwrap().check().plies(), 1);
    assert_eq!(reader.first_skipped_text().unwrap().line(), 1);
}

#[test]
fn archives_and_binary_files_are_named_for_what_they_are() {
    for (bytes, word) in [(&b"\x1f\x8b\x08\0"[..], "gzip"), (&[0; 64], "not text")] {
        let mut reader = Reader::new(bytes);
        assert!(
            reader
                .next()
                .unwrap()
                .unwrap_err()
                .to_string()
                .contains(word)
        );
        assert!(reader.next().is_none());
    }
}
