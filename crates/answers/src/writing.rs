//! The keys that say how a series of counts is written: as lines, as a table or as a formula.

use serde::{Deserialize, Serialize};

use crate::given::Given;
use crate::table::TableFormat;
use crate::{Error, Result, Setting, formula, phrase};

/// How to write the counts, for a request to flatten into its own keys.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
pub struct Writing {
    /// Derive the recurrence for every n, on boards of one width such as --size 3xn or 4x2n
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub formula: bool,
    /// Show the formula's first N terms
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub terms: Option<u64>,
    /// Write the counts as a table with a heading, or the formula in this format
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true))]
    pub format: Option<Format>,
}

/// A way to write counts or their formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase", try_from = "String")]
pub enum Format {
    /// As without a format
    Plain,
    /// A table with bars, as on GitHub
    Markdown,
    /// A tabular or a passage, which needs no package
    Latex,
    /// A table with commas
    Csv,
    /// A formula as an entry of the OEIS
    Oeis,
    /// A formula for a page
    #[cfg_attr(feature = "clap", value(hide = true))]
    Mathml,
}

impl TryFrom<String> for Format {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        match name.to_lowercase().as_str() {
            "plain" => Ok(Self::Plain),
            "markdown" => Ok(Self::Markdown),
            "latex" => Ok(Self::Latex),
            "csv" => Ok(Self::Csv),
            "oeis" => Ok(Self::Oeis),
            "mathml" => Ok(Self::Mathml),
            _ => Err("expected plain, markdown, latex, csv or oeis"),
        }
    }
}

impl Writing {
    /// Whether a table is asked for.
    pub fn is_table(&self) -> bool {
        !self.formula && matches!(self.of_table(), Ok(Some(_)))
    }

    /// The format of the counts, when there is to be no formula.
    pub(crate) fn of_table(&self) -> Result<Option<TableFormat>> {
        Given("terms", self.terms.is_some()).needs(Given("formula", false))?;
        match self.format.unwrap_or(Format::Plain) {
            Format::Plain => Ok(None),
            Format::Markdown => Ok(Some(TableFormat::Markdown)),
            Format::Latex => Ok(Some(TableFormat::Latex)),
            Format::Csv => Ok(Some(TableFormat::Csv)),
            Format::Oeis | Format::Mathml => {
                let cause = phrase!["this format goes with ", Setting::new("formula")];
                Err(Error::new(cause).in_field("format"))
            }
        }
    }

    pub(crate) fn of_formula(&self) -> Result<formula::Format> {
        match self.format.unwrap_or(Format::Plain) {
            Format::Plain => Ok(formula::Format::Plain),
            Format::Latex => Ok(formula::Format::Latex),
            Format::Oeis => Ok(formula::Format::Oeis),
            Format::Mathml => Ok(formula::Format::Mathml),
            Format::Markdown | Format::Csv => {
                Err(Error::new("a formula's format is plain, latex or oeis").in_field("format"))
            }
        }
    }
}
