//! The proven formula for the number of non-attacking placements.

mod report;
mod strip;
mod subject;

use std::fmt;
use std::str::FromStr;

use guarini_placements::{BoardShape, Boards, Obstacle, Wrap, limits};
use serde::{Deserialize, Serialize};

pub use self::report::{Format, Report};
use self::subject::Subject;
use crate::army::{AsWords, Roster};
use crate::number::with_commas;
use crate::sequence::Sequence;
use crate::{
    Control, Error, InN, Question, Result, Setting, Sink, Sizes, Spelt, WrapArg, parse_request,
    phrase,
};

/// The most terms that can be asked for.
const MOST_TERMS: u64 = 10_000;

/// An army whose pieces move alike, and a board for each n.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// How many and what, such as `3 queens` or `1 white-bishop 1 black-bishop`
    ///
    /// The pieces must all move alike. How many is a number, or `any` if the rows are fixed. A
    /// piece is a name, leaper:A,B, rider:A,B, the one-line leap:A,B and ride:A,B, or a sum
    /// such as rook+knight.
    #[serde(with = "AsWords")]
    #[cfg_attr(feature = "clap", arg(required = true, value_name = "NUMBER PIECE"))]
    pub army: Vec<String>,
    /// The boards: nxn, or a fixed number of rows such as 4xn [default: nxn]
    #[cfg_attr(feature = "clap", arg(long))]
    pub size: Option<Spelt<Shape>>,
    /// Which edges are joined.
    #[serde(default)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub wrap: WrapArg,
    /// Always refused, with the reason.
    #[cfg_attr(feature = "clap", arg(long, hide = true))]
    pub shape: Option<Spelt<BoardShape>>,
    /// Always refused, with the reason.
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long, hide = true))]
    pub distinct: bool,
    /// How to write it [default: plain]
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true))]
    pub format: Option<Format>,
    /// Show the first N terms [default: up to the twelfth that is not 0]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub terms: Option<u64>,
}

impl Question for Request {
    fn usage(&self) -> &'static [&'static str] {
        &["formula", "army"]
    }

    fn answer(&self, control: &Control<'_>, sink: &Sink<'_>) -> Result<()> {
        sink.plain(run(self, control)?)
    }
}

/// `nxn`, or a fixed number of rows such as `4xn`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shape(Boards);

impl Shape {
    fn of(sides: [InN; 2]) -> Option<Self> {
        Some(Self(match sides {
            [InN::N, InN::N] => Boards::Squares,
            [rows, InN::N] => Boards::Rows(rows.constant()?),
            [InN::N, columns] => Boards::Columns(columns.constant()?),
            _ => return None,
        }))
    }
}

impl FromStr for Shape {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let shape = match text.parse()? {
            Sizes::InN(sides, None) => Self::of(sides),
            sizes if sizes.layers() != InN::number(1) => {
                return Err(
                    "there are no formulas on a box; `guarini place` counts on one".to_owned(),
                );
            }
            _ => None,
        };
        let cause = "one side must be n, as in nxn or 4xn; `guarini place` counts on one board, and has formulas for 4x2n";
        shape.ok_or_else(|| cause.to_owned())
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Boards::Rows(rows) => write!(f, "{rows}xn"),
            Boards::Columns(columns) => write!(f, "nx{columns}"),
            _ => f.write_str("nxn"),
        }
    }
}

/// The formula that a request to `command` asks for, for a front that keeps it.
pub fn ask_for(
    command: &str,
    request: &serde_json::Value,
    control: &Control<'_>,
) -> Result<Report> {
    let sequence = match command {
        "place" => Sequence::Place(parse_request(request)?),
        "dominate" => Sequence::Dominate(parse_request(request)?),
        "tour" => Sequence::Tour(parse_request(request)?),
        _ => return run(&parse_request(request)?, control),
    };
    sequence.formula(control)
}

fn check_terms(terms: Option<u64>) -> Result<()> {
    if terms.is_some_and(|terms| !(1..=MOST_TERMS).contains(&terms)) {
        return Err(Error::new(format!("there can be 1 to {MOST_TERMS} terms")).in_field("terms"));
    }
    Ok(())
}

/// Derives the formula, proves it and checks it.
fn run(request: &Request, control: &Control<'_>) -> Result<Report> {
    check_terms(request.terms)?;
    let roster = Roster::parse(&request.army, "max")?;
    if request.distinct {
        let instead = phrase!["`guarini place` with ", Setting::new("distinct")];
        let error = Error::new("there are no formulas for placements up to symmetry");
        let error = error.help(phrase![instead, " counts them board by board"]);
        return Err(error.in_field("distinct"));
    }
    let by_board = "`guarini place` counts board by board";
    if let Some(shape) = request.shape {
        let cause = format!("there are no formulas on a {shape} board");
        return Err(Error::new(cause).in_field("shape").help(by_board));
    }
    let boards = match (request.size.unwrap_or_default().0.0, *request.wrap) {
        (boards, Wrap::None) => boards,
        (Boards::Squares, Wrap::Cylinder) => Boards::Cylinders,
        (Boards::Squares, Wrap::Torus) => Boards::Tori,
        (_, twisted @ (Wrap::Mobius | Wrap::Klein)) => {
            let cause = format!("there are no formulas on a {}", twisted.noun());
            return Err(Error::new(cause).in_field("wrap").help(by_board));
        }
        _ => {
            let cause = "formulas on a torus or a cylinder are for nxn";
            return Err(Error::new(cause)
                .in_field("wrap")
                .help("`guarini place` counts on any wrapped board"));
        }
    };
    let subject = Subject::new(&roster, boards).map_err(|error| error.in_field("army"))?;
    let derived = subject.derive(&control.timed());
    let formula = derived.map_err(|cause| refusal(cause, &subject, &control.quiet()))?;
    let shown = (request.format.unwrap_or_default(), request.terms);
    let (name, sequence) = (subject.to_string(), subject.sequence());
    Report::new(formula, name, &sequence, shown, &control.timed())
}

/// The engine's refusal with the way out.
fn refusal(cause: guarini_placements::Error, subject: &Subject<'_>, limits: &Control<'_>) -> Error {
    use guarini_placements::Error::{Control, FormulaTooLarge, NoFormula};
    use guarini_search::Error::{TooLong, TooMuchMemory};
    let reach = || subject.reach(limits);
    let remedy = match cause {
        FormulaTooLarge(obstacle) => {
            let cause = format!("{cause}: {}", explain(obstacle));
            return Error::limit(cause).help(reach());
        }
        Control(TooLong { memory: None, .. }) => {
            phrase![reach(), "; ", Setting::new("force"), " starts this anyway"]
        }
        Control(TooLong { .. }) => phrase![reach()],
        Control(TooMuchMemory { .. }) => {
            phrase![reach(), "; or raise ", Setting::new("max_memory")]
        }
        NoFormula => phrase!["`guarini place` counts a mixed army on a given board"],
        _ => return cause.into(),
    };
    Error::from(cause).help(remedy)
}

fn explain(obstacle: Obstacle) -> String {
    let (limit, what) = match obstacle {
        Obstacle::Pieces => (limits::FORMULA_PIECES, "pieces"),
        Obstacle::Riders => (
            limits::FORMULA_RIDERS as u64,
            "riders, other than rooks and bishops",
        ),
        Obstacle::Moves => (limits::FORMULA_MOVES as u64, "lines and leaps for a piece"),
        Obstacle::States => (limits::FORMULA_STATES as u64, "states of a transfer matrix"),
        Obstacle::Terms => (limits::FORMULA_TERMS as u64, "terms to fix a formula"),
        Obstacle::Squares => (
            limits::SQUARES,
            "squares for the boards that it is derived from",
        ),
        Obstacle::Stride => {
            return "on a torus, the two lengths of a ride must have no common factor".to_owned();
        }
        Obstacle::Cylinder => {
            return "on a cylinder, the only riders are rooks, bishops and queens".to_owned();
        }
    };
    format!("the limit is {} {what}", with_commas(limit))
}
