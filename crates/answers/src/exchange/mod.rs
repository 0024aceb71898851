//! Guarini's puzzle and its family: the fewest moves that swap the two colours.

mod answer;
mod graph;
mod setup;
mod unfolded;

use guarini_attacks::Piece;
use guarini_exchange::{Metric, Options, SolveError};
use serde::Deserialize;

pub use self::answer::Exchange;
pub use self::setup::Setup;
pub use self::unfolded::{Unfolded, unfold};
use crate::reading::ReadOptions;
use crate::{Control, Error, ErrorKind, Input, Result, Setting, Spelt, phrase};

/// A puzzle, and what counts as a move in it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// Where the pieces start: `W` and `B`, with holes.
    pub board: Input,
    /// Where they must end, if not with the colours swapped.
    pub goal: Option<Input>,
    /// The leaper that they all are.
    #[serde(default = "knight")]
    pub piece: Spelt<Piece>,
    /// Whether the colours take turns.
    #[serde(default)]
    pub alternate: bool,
    /// Whether one piece's run of leaps is one move.
    #[serde(default)]
    pub plays: bool,
    /// Whether to count the optimal solutions too.
    #[serde(default)]
    pub count: bool,
    /// How the boards are read.
    #[serde(flatten)]
    pub reading: ReadOptions,
}

fn knight() -> Spelt<Piece> {
    Spelt(Piece::knight())
}

/// Finds a shortest solution, or the proof that there is none.
pub fn run(request: &Request, control: &Control<'_>) -> Result<Exchange> {
    solve(Setup::read(request, control)?, request, control)
}

/// The second half of [`run`], for a front that shows the graph before the search.
pub fn solve(setup: Setup, request: &Request, control: &Control<'_>) -> Result<Exchange> {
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
        let count = Setting::new("count");
        remedy = phrase![
            remedy,
            ", or leave out ",
            count,
            ", which can need far more"
        ];
    }
    Error::limit(cause).help(remedy)
}
