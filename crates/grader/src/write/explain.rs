//! One failure, told so that it leads to the bug.

use guarini_harness::Problem;
use guarini_harness::grading::{Failure, Fault, Setup, Shrinking};
use guarini_text::{counted, printable};

use super::{drawing, expected, literal};
use crate::Request;
use crate::exercise::method_name;
use crate::report::{Report, Verdict};
use crate::run::protocol;

/// A larger board would not fit a screen.
const LARGEST_DRAWN: usize = 33;
const MOST_MOVES_LISTED: usize = 16;

/// What went wrong, the board, and a test that shows it. It is empty for a pass.
pub(super) fn explain(verdict: &Verdict, report: &Report, request: &Request) -> String {
    let Some(failure) = verdict.failure() else {
        return String::new();
    };
    let explanation = if let Some(why) = verdict.absence() {
        why
    } else if verdict.is_only_slow() {
        too_slow(failure, request)
    } else {
        let what = what_happened(failure, verdict, report, request);
        let (board, shown) = (describe(failure), show(failure, request));
        format!("{what}\n{board}\n\n{shown}")
    };
    printable(&explanation).into_owned()
}

fn too_slow(failure: &Failure, request: &Request) -> String {
    let (seconds, n) = (request.timeout.as_secs_f64(), failure.setup().n());
    format!(
        "Right so far, but slow: {} right when the suite's {seconds} s of processor time ran out,\n\
         on a {n}×{n} board with {}. Look for a loop that can go; --timeout gives more time.",
        counted(failure.call() - 1, "answer"),
        counted(failure.setup().pieces().len(), "piece"),
    )
}

fn what_happened(
    failure: &Failure,
    verdict: &Verdict,
    report: &Report,
    request: &Request,
) -> String {
    let instead = match failure.fault() {
        Fault::Wrong(returned) => format!("returned {returned}."),
        Fault::Error { message, line } => match (&verdict.clue, line) {
            (Some(clue), _) => format!("threw {message}\nat {clue}"),
            (None, Some(line)) => format!("threw {message}\nat line {line}"),
            (None, None) => format!("threw {message}"),
        },
        Fault::Changed(row, column) => format!(
            "changed its array, first at [{row}][{column}].\n\
             The JUnit tester reuses the array for its next call, so work on a copy."
        ),
        Fault::Stopped(how) => how.clone(),
        _ => format!(
            "was stuck on this board for most of the suite's {} s (--timeout).\n{}",
            request.timeout.as_secs_f64(),
            if report.is_java {
                "Look for a loop that never ends.".to_owned()
            } else {
                protocol::reminder()
            }
        ),
    };
    format!("Expected {}, but it {instead}", failure.expected())
}

fn describe(failure: &Failure) -> String {
    let (n, pieces) = (failure.setup().n(), failure.setup().pieces().len());
    let contents = match pieces {
        0 => "and empty".to_owned(),
        _ => format!("with {}", counted(pieces, "piece")),
    };
    let shrinking = match failure.shrinking() {
        Shrinking::Minimal if pieces > 0 => " Remove any one and this no longer happens.",
        Shrinking::OutOfTime => " Time ran out while it was being shrunk.",
        Shrinking::NeedsHistory => {
            "\nThis does not happen when it is the first board: \
             is something kept from one call to the next?"
        }
        _ => "",
    };
    format!("The board is {n}×{n} {contents}.{shrinking}")
}

fn show(failure: &Failure, request: &Request) -> String {
    let (setup, class) = (failure.setup(), &request.class);
    let (n, method) = (setup.n(), method_name(setup.problem()));
    let test = format!(
        "{}\nassertEquals({}, new {class}().{method}({n}, board));",
        literal::java(setup),
        failure.expected()
    );
    if n <= LARGEST_DRAWN {
        format!("{}\n\n{}{test}", drawing::grid(setup), legend(failure))
    } else if setup.pieces().len() <= literal::MOST_ASSIGNMENTS {
        test
    } else {
        "It is too large to show here: --svg FILE draws it, and --json has it as Java.".to_owned()
    }
}

fn legend(failure: &Failure) -> String {
    let legend = match failure.setup().problem() {
        _ if failure.expected() == 0 => return String::new(),
        Problem::Rooks | Problem::Queens => "Each * is a safe square.",
        Problem::Knights => "A knight can move to each *.",
        Problem::Pawns => "A pawn can move to each *, and capture each in brackets.",
    };
    format!("{legend}{}\n\n", list_moves(failure.setup()))
}

fn list_moves(setup: &Setup) -> String {
    let moves = expected::moves(setup);
    if moves.len() > MOST_MOVES_LISTED {
        return String::new();
    }
    let index = |(row, column)| format!("[{row}][{column}]");
    let line = |moves: &[(_, _)]| {
        let targets: Vec<String> = moves.iter().map(|&(_, to)| index(to)).collect();
        format!("\n  {} to {}", index(moves[0].0), targets.join(", "))
    };
    moves.chunk_by(|a, b| a.0 == b.0).map(line).collect()
}
