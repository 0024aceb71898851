//! Reads a board or a list of squares, and puts the reader's words in a request's terms.

use guarini_diagram::{Choice, Form, Grid, Notation, ReadError, ReadErrorKind, Reader, SquareList};
use serde::{Deserialize, Serialize};

use crate::{
    Control, EncodingArg, Error, ErrorKind, Input, Location, Note, Phrase, Result, Setting, Size,
    Sizes, Spelt, phrase, size,
};

/// What a square may take, with every mark on the board and while the grid grows.
const BYTES_A_SQUARE: u64 = 16;
/// A board this small is read under any limit.
const FEW_SQUARES: u64 = 1 << 20;

/// How the text of a board is written, for a request to flatten into its own keys.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
pub struct ReadOptions {
    /// The encoding of a stream.
    #[serde(rename = "encoding")]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub text: EncodingArg,
    /// Read the board in this form, and guess no other: grid, fixed, spaced, delimited, framed,
    /// fen, nested or squares
    #[cfg_attr(feature = "clap", arg(long))]
    pub form: Option<Spelt<Form>>,
    /// Pass over the first N lines of the board or list
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub skip_lines: Option<usize>,
    /// Pass over titles, remarks, comments, labels and a list's other fields, whatever they hold
    #[cfg_attr(feature = "clap", arg(long))]
    pub skip_extras: bool,
    /// The marks that are holes, such as . for a board that draws its squares as # [default: any of #xX*]
    #[cfg_attr(
        feature = "clap",
        arg(long, value_name = "MARKS", allow_hyphen_values = true)
    )]
    pub holes: Option<String>,
}

/// One text, and how to read it.
pub(crate) struct Reading<'a> {
    input: &'a Input,
    pub(crate) reader: Reader,
    /// The marks that are holes, if the request names them.
    pub(crate) holes: Option<&'a str>,
    /// Whether the request has a `size`, so that one can be suggested.
    takes_size: bool,
    /// What the marks mean, in words that follow "write".
    pub(crate) legend: String,
}

impl<'a> Reading<'a> {
    /// Reads a board of any shape. A memory limit below the usual one bounds its squares.
    pub(crate) fn new(input: &'a Input, options: &'a ReadOptions, control: &Control<'_>) -> Self {
        let is_lowered = control.max_memory() < Control::new().max_memory();
        let squares = (control.max_memory() / BYTES_A_SQUARE).max(FEW_SQUARES);
        let is_stream = input.as_inline().is_none();
        let reader = Reader::new()
            .encoding(options.text.encoding.filter(|_| is_stream))
            .form(options.form.as_deref().copied())
            .skip_lines(options.skip_lines)
            .skip_extras(options.skip_extras)
            .max_squares(is_lowered.then_some(squares));
        Self {
            input,
            reader,
            holes: options.holes.as_deref(),
            takes_size: false,
            legend: "one mark for a piece and `.` for an empty square".to_owned(),
        }
    }

    /// Reads a board of this size, or else any square one.
    pub(crate) fn sized(mut self, size: Option<Size>) -> Self {
        self.reader = match size.map(size::sides) {
            Some((rows, columns)) => self.reader.size(rows, columns),
            None => self.reader.square(true),
        };
        self.takes_size = true;
        self
    }

    pub(crate) fn grid(&self, notes: &mut Vec<Note>) -> Result<Grid> {
        let grid = self.reader.read(self.input.reader()).map_err(|cause| {
            let legend = format!("write a row a line, with {}", self.legend);
            let remedy = match cause.kind() {
                ReadErrorKind::Malformed => &legend,
                ReadErrorKind::Ambiguous => {
                    "write every empty square as `.`, with nothing round the board"
                }
                ReadErrorKind::Ragged => {
                    "give every row the same number of squares, with `.` for an empty one"
                }
                ReadErrorKind::SecondBoard => "give one board at a time",
                ReadErrorKind::NoBoard => {
                    "write a row a line, or `/` between rows, with `.` for an empty square"
                }
                _ => return self.explain(&cause, None),
            };
            self.explain(&cause, Some(remedy.into()))
        })?;
        self.note(grid.notes(), notes);
        Ok(grid)
    }

    pub(crate) fn list(&self, notation: Notation, notes: &mut Vec<Note>) -> Result<SquareList> {
        let list = self.reader.read_list(self.input.reader(), notation);
        let remedy = "write a square a line, as `c3` or as row,column";
        let list = list.map_err(|cause| self.explain_list(&cause, remedy))?;
        self.note(&list.notes, notes);
        Ok(list)
    }

    /// `how_to_write` is the remedy for a text that has no form at all.
    pub(crate) fn explain_list(&self, cause: &ReadError, how_to_write: &str) -> Error {
        let remedy = match cause.kind() {
            ReadErrorKind::ZeroInList => {
                let zero_based = Setting::new("zero_based");
                phrase!["if the list counts from 0, add ", zero_based]
            }
            ReadErrorKind::OffBoard => phrase![Setting::new("size"), " sets the size of the board"],
            ReadErrorKind::Malformed | ReadErrorKind::Ragged => how_to_write.into(),
            ReadErrorKind::SecondBoard => "give one board at a time".into(),
            _ => return self.explain(cause, None),
        };
        self.explain(cause, Some(remedy))
    }

    /// Passes on what the reader `set_aside`.
    pub(crate) fn note(&self, set_aside: &[String], notes: &mut Vec<Note>) {
        for words in set_aside {
            notes.push(Note::Remark(self.named(words).into()));
        }
    }

    /// Words on the text, after its name if it has one.
    fn named(&self, words: &str) -> String {
        match self.input.as_inline() {
            Some(_) => words.to_owned(),
            None => format!("{}: {words}", self.input.name),
        }
    }

    fn explain(&self, cause: &ReadError, remedy: Option<Phrase>) -> Error {
        let mut error = self.error(&cause.to_string(), cause.place());
        if cause.kind() == ReadErrorKind::TooLarge {
            error.kind = ErrorKind::Limit;
        }
        let sizes = cause.suggested_sizes().iter().filter(|_| self.takes_size);
        let sizes = either(sizes.map(|&size| size_setting(size)));
        let choices = either(cause.choices().iter().map(|&choice| setting(choice)));
        let purpose = match cause.choices() {
            [Choice::Encoding(_)] => "name the encoding, as with ",
            [Choice::SkipLines(_) | Choice::SkipExtras] => "to pass over it, add ",
            _ => "to say which, add ",
        };
        error.remedy = match (sizes, choices) {
            (Some(sizes), Some(choices)) => {
                Some(phrase!["to say which, add ", sizes, ", or else ", choices])
            }
            (Some(sizes), None) => Some(phrase!["if that is the board you mean, add ", sizes]),
            (None, Some(choices)) => Some(phrase![purpose, choices]),
            (None, None) => remedy,
        };
        error
    }

    /// A fault of the text, which is named unless its place names it.
    pub(crate) fn error(&self, cause: &str, place: Option<&guarini_diagram::Place>) -> Error {
        let mut error = Error::new(match (&self.input.aside, place) {
            (Some(aside), _) => format!("{cause} ({aside})"),
            (None, Some(_)) => cause.to_owned(),
            (None, None) => self.named(cause),
        });
        error.place = place.map(|place| {
            Box::new(Location {
                source: self.input.name.clone(),
                line: place.line(),
                column: place.column(),
                text: Some(place.text().to_owned()),
            })
        });
        error
    }
}

fn either(settings: impl Iterator<Item = Setting>) -> Option<Phrase> {
    let settings = settings.map(Phrase::from);
    settings.reduce(|earlier, setting| phrase![earlier, " or ", setting])
}

fn setting(choice: Choice) -> Setting {
    match choice {
        Choice::Form(form) => Setting::with_value("form", form),
        Choice::SkipLines(lines) => Setting::with_value("skip_lines", lines),
        Choice::SkipExtras => Setting::new("skip_extras"),
        Choice::Encoding(example) => Setting::with_value("encoding", example),
    }
}

fn size_setting((rows, columns): (usize, usize)) -> Setting {
    Setting::with_value("size", Sizes::One(Size::new(rows as u64, columns as u64)))
}
