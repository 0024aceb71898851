//! How a command ends, and how an error is shown.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use guarini_answers::ErrorKind;
pub(crate) use guarini_answers::{Error, Location, Result};

use crate::output::{printable, with_flags};

/// How a command that ran to its end exits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// Exit 0, also when the answer is "no" or "impossible".
    Answered,
    /// Exit 1: a solution, a game or a move was checked and is wrong.
    FoundWrong,
}

/// Shows the error on stderr, and gives its exit code.
pub(crate) fn report(error: &Error) -> u8 {
    let code = match error.kind {
        // Whoever read the answer has had enough of it.
        ErrorKind::Cancelled => return 0,
        ErrorKind::FoundWrong => 1,
        ErrorKind::BadInput | ErrorKind::Limit => 2,
    };
    // There is nowhere left to report a failure of stderr.
    let _ = writeln!(anstream::stderr(), "{}", render(error));
    code
}

fn render(error: &Error) -> String {
    let mut report = Group::with_title(Level::ERROR.primary_title(with_flags(&error.cause)));
    if let Some(place) = &error.place {
        report = with_place(place, report);
    }
    let help = error.remedy.as_ref().map(with_flags);
    let help = help.map(|help| Group::with_title(Level::HELP.primary_title(help)));
    let groups = [report].into_iter().chain(help);
    let shown = groups.map(|group| Renderer::styled().render(&[group]));
    shown.collect::<Vec<_>>().join("\n")
}

fn with_place<'a>(place: &'a Location, report: Group<'a>) -> Group<'a> {
    let source = printable(&place.source);
    let index = place.column.saturating_sub(1);
    let text = place.text.as_ref();
    let Some(text) = text.filter(|text| index <= text.chars().count()) else {
        return report.element(
            Origin::path(source)
                .line(place.line)
                .char_column(place.column),
        );
    };
    // One character for one, so that the caret stays under its column.
    let shown = |c: char| if c.is_control() && c != '\t' { '?' } else { c };
    let text: String = text.chars().map(shown).collect();
    let offset = |index| text.char_indices().nth(index).map_or(text.len(), |c| c.0);
    let caret = AnnotationKind::Primary.span(offset(index)..offset(index + 1));
    let snippet = Snippet::source(text).path(source).line_start(place.line);
    report.element(snippet.annotation(caret))
}
