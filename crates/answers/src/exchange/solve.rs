//! A shortest solution, or the proof that there is none.

use guarini_exchange::{Metric, Options, SolveError};

use super::answer::Exchange;
use super::request::{GraphFormat, Request};
use super::setup::Setup;
use crate::{Control, Error, ErrorKind, Part, Question, Result, Setting, Sink, phrase};

impl Question for Request {
    fn usage(&self) -> &'static [&'static str] {
        &["exchange", "board"]
    }

    fn answer(&self, control: &Control<'_>, sink: &Sink<'_>) -> Result<()> {
        let setup = sink.noting(|notes| Setup::read(self, control, notes))?;
        // The graph needs no answer, and is most wanted when the search finds none.
        match self.graph_format {
            Some(GraphFormat::Dot) => sink.send(Part::Graph(setup.graph_dot()))?,
            Some(GraphFormat::Svg) => sink.send(Part::Graph(setup.graph_svg()))?,
            None => {}
        }
        sink.drawn(solve(setup, self, control)?)
    }
}

fn solve(setup: Setup, request: &Request, control: &Control<'_>) -> Result<Exchange> {
    let metric = match (request.alternate, request.plays) {
        (true, _) => Metric::Alternate,
        (_, true) => Metric::Plays,
        _ => Metric::Moves,
    };
    let options = Options::default()
        .with_metric(metric)
        .with_count(request.count);
    let outcome = setup.puzzle.solve_within(&options, control);
    let outcome = outcome.map_err(|cause| refusal(cause, request, control))?;
    Ok(Exchange::new(setup, outcome, request.count))
}

fn refusal(cause: SolveError, request: &Request, control: &Control<'_>) -> Error {
    use guarini_search::Error::{Cancelled, OutOfTime, TooMuchMemory};
    let mut remedy = match cause.cause {
        Cancelled => return Error::of_kind(ErrorKind::Cancelled, cause),
        TooMuchMemory { .. } => {
            let limit = guarini_search::bytes(control.max_memory());
            phrase!["raise ", Setting::new("max_memory"), " from ", limit]
        }
        OutOfTime { .. } => {
            phrase![Setting::new("force"), " searches past the time limit"]
        }
        _ => phrase!["give the process more memory"],
    };
    if request.count {
        let count = phrase![Setting::new("count"), ", which can need far more"];
        remedy = phrase![remedy, ", or leave out ", count];
    }
    Error::limit(cause).help(remedy)
}
