//! The count on one board, as a line of a b-file or a row of a table.

use std::fmt;
use std::sync::Arc;

use guarini_search::Count;
use guarini_text::counted;
use serde::Serialize;
use serde_json::Value;

use crate::number::with_commas;
use crate::series::Nth;
use crate::size::Dimensions;
use crate::split::{Keys, Recorded, take};
use crate::{Answer, Line, Note, Part, Placement, Result, Sink, Spelt};

/// A count on one board. It displays bare, or after the numbers that vary, as in a b-file.
#[derive(Debug, Serialize)]
pub struct Term {
    #[serde(skip_serializing_if = "Option::is_none")]
    n: Option<u64>,
    #[serde(flatten)]
    pub(crate) size: Dimensions,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) pieces: Option<Pieces>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<Spelt<Count>>,
    /// One placement, in place of a count.
    #[serde(flatten)]
    pub(crate) example: Option<Placement>,
    /// What it has besides, if it was read from a record.
    #[serde(flatten)]
    others: Keys,
    /// Whether it comes again as a cell of a table.
    #[serde(skip)]
    pub is_in_table: bool,
}

/// The number of pieces, where it varies or is the answer.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Pieces {
    Given(u64),
    /// The most or the fewest, unless no number will do.
    Extreme(Option<u64>),
}

impl Term {
    pub(crate) fn new(nth: &Nth, count: Option<Count>) -> Self {
        Self {
            n: nth.index,
            size: Dimensions::of(&nth.board),
            pieces: None,
            count: count.map(Spelt),
            example: None,
            others: Keys::new(),
            is_in_table: false,
        }
    }

    pub(crate) fn send(self, sink: &Sink<'_>) -> Result<()> {
        let artist = self.example.clone().map(|example| Arc::new(example) as _);
        let answer = Arc::new(self);
        sink.send(Part::Line(Line { answer, artist }))
    }

    /// Its n, with its count or else its number of pieces, which is 0 if none will do.
    pub(crate) fn in_sequence(&self) -> Option<(u64, Count)> {
        let number = match (&self.count, self.pieces) {
            (Some(count), _) => count.0.clone(),
            (None, Some(Pieces::Extreme(pieces))) => pieces.unwrap_or(0).into(),
            (None, _) => return None,
        };
        Some((self.n?, number))
    }

    /// The numbers that it has, each with its name.
    pub(crate) fn columns(&self) -> impl Iterator<Item = (&'static str, String)> {
        let pieces = self.pieces.map(|pieces| match pieces {
            Pieces::Given(number) | Pieces::Extreme(Some(number)) => number.to_string(),
            Pieces::Extreme(None) => "none".to_owned(),
        });
        let cells = [
            ("n", self.n.map(|n| n.to_string())),
            ("pieces", pieces),
            ("count", self.count.as_ref().map(Spelt::to_string)),
        ];
        (cells.into_iter()).filter_map(|(name, cell)| Some((name, cell?)))
    }

    /// A remark, if this is a line of a b-file and too long for the OEIS.
    pub fn overlong(&self) -> Option<Note> {
        const LONGEST_LINE: usize = 1000;
        // Only a count past the range of floating point is worth writing out.
        let count = self.count.as_ref()?;
        let n = self.n.filter(|_| count.to_f64().is_infinite())?;
        let words = format!(
            "note: the line for n = {n} passes the OEIS's limit of {} characters in a b-file",
            with_commas(LONGEST_LINE as u64)
        );
        (self.to_string().len() > LONGEST_LINE).then(|| Note::Remark(words.into()))
    }
}

impl Answer for Term {}

impl Recorded for Term {
    fn read(mut keys: Keys, is_extreme: bool) -> Option<Self> {
        let pieces = take::<Option<u64>>(&mut keys, "pieces").map(|number| match number {
            Some(number) if !is_extreme => Pieces::Given(number),
            _ => Pieces::Extreme(number),
        });
        Some(Self {
            n: take(&mut keys, "n"),
            size: Dimensions {
                rows: take(&mut keys, "rows")?,
                columns: take(&mut keys, "columns")?,
                layers: take(&mut keys, "layers"),
            },
            pieces,
            count: take(&mut keys, "count"),
            example: None,
            others: keys,
            is_in_table: false,
        })
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Pieces::Extreme;
        match (self.n, self.pieces, &self.count, &self.example) {
            (None, Some(Extreme(None)), ..) => {
                f.write_str("none: no set of pieces dominates the board under these rules")
            }
            // A comment keeps the b-file readable.
            (Some(n), Some(Extreme(None)), ..) => write!(f, "# {n} none"),
            (None, Some(Extreme(Some(pieces))), Some(count), _) => {
                write!(f, "{}, {}", counted(pieces, "piece"), counted(count, "way"))
            }
            (None, Some(Extreme(Some(pieces))), _, Some(example)) => {
                write!(f, "{pieces}\n{example}")
            }
            (None, Some(Extreme(Some(pieces))), None, None)
                if let Some(Value::Array(standing)) = self.others.get("placement") =>
            {
                let squares = standing.iter().filter_map(|piece| piece["square"].as_str());
                let squares = squares.collect::<Vec<_>>().join(" ");
                write!(f, "{pieces}\n{}", if pieces == 0 { "-" } else { &squares })
            }
            _ => {
                let numbers: Vec<_> = self.columns().map(|(_, number)| number).collect();
                f.write_str(&numbers.join(" "))
            }
        }
    }
}
