//! Why a question got no answer.

use guarini_text::NotText;
use serde::{Deserialize, Serialize};

use crate::{Phrase, Setting, phrase};

/// An answer, or why there is none.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What stopped a question: its cause, and where they are known its place and the way out.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", cause.spell(Setting::as_key))]
pub struct Error {
    /// What sort of thing went wrong.
    pub kind: ErrorKind,
    /// What went wrong.
    pub cause: Phrase,
    /// The key of the request that holds the fault.
    pub field: Option<String>,
    /// Where the fault is in a text.
    pub place: Option<Box<Location>>,
    /// What to do about it.
    pub remedy: Option<Phrase>,
}

/// The sorts of [`Error`], which a front turns into its exit codes, statuses or exceptions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorKind {
    /// The question cannot be read, or makes no sense.
    BadInput,
    /// The question is past a limit.
    Limit,
    /// Something that was checked is wrong, such as a move.
    FoundWrong,
    /// The asker called the work off.
    Cancelled,
}

/// A spot in a user's text. Lines and columns count from 1, and columns count characters.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Location {
    /// The name of the file or argument.
    pub source: String,
    /// The line's number.
    pub line: usize,
    /// The column's number.
    pub column: usize,
    /// The line from its start, if it is at hand.
    pub text: Option<String>,
}

impl Error {
    /// Bad input. An engine's error comes in by `.map_err(Error::new)`.
    pub fn new(cause: impl Into<Phrase>) -> Self {
        Self::of_kind(ErrorKind::BadInput, cause)
    }

    /// A question that is past a limit.
    pub fn limit(cause: impl Into<Phrase>) -> Self {
        Self::of_kind(ErrorKind::Limit, cause)
    }

    /// Something that was checked is wrong.
    pub fn found_wrong(cause: impl Into<Phrase>) -> Self {
        Self::of_kind(ErrorKind::FoundWrong, cause)
    }

    /// A byte of `source` is not valid in its encoding.
    pub fn not_text(source: &str, line: usize, column: usize) -> Self {
        let example = Setting::with_value("encoding", NotText::EXAMPLE);
        let place = Location {
            source: source.to_owned(),
            line,
            column,
            text: None,
        };
        Self::new(NotText::CAUSE)
            .at(place)
            .help(phrase!["name the encoding, as in ", example])
    }

    pub(crate) fn of_kind(kind: ErrorKind, cause: impl Into<Phrase>) -> Self {
        Self {
            kind,
            cause: cause.into(),
            field: None,
            place: None,
            remedy: None,
        }
    }

    /// Adds the key of the request that holds the fault.
    #[must_use]
    pub fn in_field(mut self, key: &str) -> Self {
        self.field = Some(key.to_owned());
        self
    }

    /// Adds the place in a text.
    #[must_use]
    pub fn at(mut self, place: Location) -> Self {
        self.place = Some(Box::new(place));
        self
    }

    /// Adds the way out.
    #[must_use]
    pub fn help(mut self, remedy: impl Into<Phrase>) -> Self {
        self.remedy = Some(remedy.into());
        self
    }

    /// Adds a second way out, if there is a first.
    pub(crate) fn also(mut self, other: Phrase) -> Self {
        self.remedy = self.remedy.map(|first| phrase![first, ", and ", other]);
        self
    }
}

impl From<guarini_search::Error> for Error {
    fn from(cause: guarini_search::Error) -> Self {
        use guarini_search::Error::*;
        match cause {
            Cancelled => Self::of_kind(ErrorKind::Cancelled, cause),
            TooLong { memory: None, .. } => {
                Self::limit(cause).help(phrase![Setting::new("force"), " starts it anyway"])
            }
            OutOfTime { .. } => {
                Self::limit(cause).help(phrase![Setting::new("force"), " lifts it"])
            }
            TooMuchMemory { .. } => {
                Self::limit(cause).help(phrase![Setting::new("max_memory"), " raises the limit"])
            }
            OneWay => Self::new(cause).in_field("wrap").help(
                "add its mirror image, as in leap:2,1+leap:2,-1; `guarini place` takes any piece",
            ),
            NotSymmetric(_) => Self::new(cause).in_field("symmetric"),
            TooLong { .. } | OutOfMemory | OutOfReach => Self::limit(cause),
            _ => Self::new(cause),
        }
    }
}

impl From<guarini_placements::Error> for Error {
    fn from(cause: guarini_placements::Error) -> Self {
        match cause {
            guarini_placements::Error::Control(cause) => cause.into(),
            guarini_placements::Error::FormulaTooLarge(_) => Self::limit(cause),
            _ => Self::new(cause),
        }
    }
}
