//! Positions a line, each with the counts that it should have: `FEN ;D1 20 ;D2 400`.

use std::collections::HashMap;

use guarini_rules::Position;
use guarini_text::{Encoding, counted};

use crate::{Error, Input, Location, Note, Result, fen};

const MAX_BYTES: u64 = 16 << 20;

#[derive(Debug, Default)]
pub(super) struct Suite {
    pub(super) cases: Vec<Case>,
    pub(super) notes: Vec<Note>,
}

#[derive(Debug)]
pub(super) struct Case {
    /// `None` for a lone position with no counts.
    pub(super) line: Option<usize>,
    pub(super) position: Position,
    /// Depths and their counts, in order of depth.
    pub(super) expected: Vec<(u8, u64)>,
}

impl Suite {
    /// Reads all of `input`, so that a fault on its last line shows before any counting.
    pub(super) fn read(input: Option<&Input>, encoding: Option<Encoding>) -> Result<Self> {
        let Some(input) = input.filter(|input| input.as_inline() != Some("startpos")) else {
            return Ok(Self::lone(Position::start(), Vec::new()));
        };
        let text = fen::read_text(input, encoding, MAX_BYTES)?;
        let lines = (1..).zip(text.lines());
        let mut lines = lines.filter(|(_, line)| !line.trim().is_empty()).peekable();
        let Some(&(first_line, _)) = lines.peek() else {
            return Err(Error::new(format!("{} has no position", input.name)).in_field("fen"));
        };
        // The fields of a lone FEN may stand on several lines.
        match read_case(&input.name, first_line, &text) {
            Ok((case, warnings)) if case.expected.is_empty() => {
                let notes = warnings.into_iter().map(|text| Note::Warning(text.into()));
                Ok(Self::lone(case.position, notes.collect()))
            }
            _ => Self::read_lines(&input.name, lines),
        }
    }

    fn lone(position: Position, notes: Vec<Note>) -> Self {
        let (line, expected) = (None, Vec::new());
        let cases = vec![Case {
            line,
            position,
            expected,
        }];
        Self { cases, notes }
    }

    fn read_lines<'a>(name: &str, lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Self> {
        let mut cases = Vec::new();
        let mut lines_warned = HashMap::<String, Vec<usize>>::new();
        for (number, line) in lines {
            let (case, warnings) = read_case(name, number, line)?;
            cases.push(case);
            for warning in warnings {
                lines_warned.entry(warning).or_default().push(number);
            }
        }
        let mut warnings: Vec<_> = lines_warned
            .into_iter()
            .map(|(text, at)| (at, text))
            .collect();
        warnings.sort();
        let notes = warnings.into_iter().map(|(at, text)| {
            let others = match at.len() - 1 {
                0 => String::new(),
                more => format!(", here and on {}", counted(more, "more line")),
            };
            Note::Warning(format!("{name}:{}: {text}{others}", at[0]).into())
        });
        let notes = notes.collect();
        Ok(Self { cases, notes })
    }
}

/// The case on line `number`, and its warnings.
fn read_case(name: &str, number: usize, text: &str) -> Result<(Case, Vec<String>)> {
    let place = |offset| Location {
        line: number,
        ..fen::locate(name, text, offset)
    };
    let mut counts = Vec::new();
    let (position, warnings) = Position::from_epd(text, &mut |operation, count| {
        let is_count = matches!(operation.as_bytes(), [b'D' | b'd', b'0'..=b'9', ..]);
        counts.extend(is_count.then_some((operation, count)));
        is_count
    })
    .map_err(|error| fen::refusal(&error, place(error.span().start)))?;
    let read_count = |(operation, count): (&str, &str)| {
        let numbers = operation[1..].parse().ok().zip(count.parse().ok());
        numbers.ok_or_else(|| {
            Error::new(format!(
                "cannot read \"{operation} {count}\" as a depth and its count"
            ))
            .in_field("fen")
            .at(place(operation.as_ptr().addr() - text.as_ptr().addr()))
            .help("write plain digits, as in ;D3 8902")
        })
    };
    let mut expected = counts
        .into_iter()
        .map(read_count)
        .collect::<Result<Vec<_>>>()?;
    expected.sort_unstable();
    let line = Some(number);
    let warnings = warnings.iter().map(ToString::to_string).collect();
    Ok((
        Case {
            line,
            position,
            expected,
        },
        warnings,
    ))
}
