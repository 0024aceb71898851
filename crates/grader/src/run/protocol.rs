//! The lines of the protocol, which `docs/grading.md` specifies.

use guarini_harness::Problem;
use guarini_harness::grading::{Fault, Step};

/// What sets a reply apart from anything else that a solution prints.
pub(super) const MARKER: &str = "@guarini ";

pub(crate) type Reply = Result<i64, Fault>;

/// Appends the line for `step`. There are millions of them, so the common ones avoid `format!`.
pub(crate) fn push_request(lines: &mut String, problem: Problem, step: Step) {
    match step {
        Step::Start(problem, n) => lines.push_str(&format!("board {problem} {n}\n")),
        Step::Set(row, column, piece) => {
            lines.push_str("set ");
            for number in [row, column] {
                lines.push_str(itoa::Buffer::new().format(number));
                lines.push(' ');
            }
            lines.push(problem.letter(piece));
            lines.push('\n');
        }
        Step::Count => lines.push_str("count\n"),
    }
}

/// The reply in a line of output, if it has one. It may follow a print that lacked a line break.
pub(crate) fn reply(line: &str, marker: &str) -> Option<Reply> {
    let after_a_print = || Some(line.split_once(marker)?.1);
    let reply = line.strip_prefix(marker).or_else(after_a_print)?.trim();
    if let Ok(answer) = reply.parse() {
        return Some(Ok(answer));
    }
    let (word, rest) = reply.split_once(' ').unwrap_or((reply, ""));
    let fault = match word {
        "error" => Some(error(rest)),
        "missing" => Some(Fault::Missing(rest.to_owned())),
        "changed" => changed(rest),
        _ => None,
    };
    let unknown = || format!("replied `{MARKER}{reply:.200}`, which is not in the protocol");
    Some(Err(fault.unwrap_or_else(|| Fault::Stopped(unknown()))))
}

/// How to reply, for a program that seems not to know.
pub(crate) fn reminder() -> String {
    format!("A reply must be a line like `{MARKER}49`, and be flushed.")
}

fn error(text: &str) -> Fault {
    let placed = || {
        let (line, message) = text.strip_prefix("line ")?.split_once(": ")?;
        Some((Some(line.parse().ok()?), message))
    };
    let (line, message) = placed().unwrap_or((None, text));
    let message = message.to_owned();
    Fault::Error { message, line }
}

fn changed(square: &str) -> Option<Fault> {
    let (row, column) = square.split_once(' ')?;
    Some(Fault::Changed(row.parse().ok()?, column.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use guarini_harness::Color;

    use super::*;

    #[test]
    fn writes_every_kind_of_request() {
        let mut lines = String::new();
        for step in [
            Step::Start(Problem::Pawns, 258),
            Step::Set(0, 10, Some(Color::Black)),
            Step::Set(257, 9, None),
            Step::Count,
        ] {
            push_request(&mut lines, Problem::Pawns, step);
        }
        assert_eq!(lines, "board pawns 258\nset 0 10 b\nset 257 9 .\ncount\n");
    }

    #[test]
    fn reads_every_kind_of_reply() {
        assert_eq!(reply("49", MARKER), None);
        assert_eq!(reply("debug: @guarini -49\r", MARKER), Some(Ok(-49)));
        let fault = |line| reply(line, MARKER).unwrap().unwrap_err();
        assert_eq!(fault("@guarini missing"), Fault::Missing(String::new()));
        assert_eq!(fault("@guarini changed 2 3"), Fault::Changed(2, 3));
        for (text, line, message) in [
            ("line 7: a: b", Some(7), "a: b"),
            ("line x: a", None, "line x: a"),
        ] {
            let message = message.to_owned();
            assert_eq!(error(text), Fault::Error { message, line });
        }
        for bad in [
            "@guarini 4.0",
            "@guarini 4 9",
            "@guarini ",
            "@guarini changed 2",
        ] {
            assert!(matches!(fault(bad), Fault::Stopped(_)), "{bad}");
        }
    }
}
