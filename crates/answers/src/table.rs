//! Counts as a table.

use std::{iter, mem};

use serde::{Deserialize, Serialize};

use crate::{Part, Range, Result, Sink, Term};

/// A way to write a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase", try_from = "String")]
pub enum TableFormat {
    /// With tabs between the columns
    #[cfg_attr(feature = "clap", value(skip))]
    Tabs,
    /// With bars, as on GitHub
    Markdown,
    /// A tabular, which needs no package
    Latex,
    /// With commas
    Csv,
}

impl TryFrom<String> for TableFormat {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        match name.to_lowercase().as_str() {
            "markdown" => Ok(Self::Markdown),
            "latex" => Ok(Self::Latex),
            "csv" => Ok(Self::Csv),
            _ => Err("expected markdown, latex or csv"),
        }
    }
}

impl TableFormat {
    fn heading(self, mut names: Vec<String>) -> String {
        let columns = names.len();
        match self {
            Self::Tabs | Self::Csv => self.row(names, columns),
            Self::Markdown => format!("{}\n{}|", self.row(names, columns), "|---:".repeat(columns)),
            Self::Latex => {
                let symbols = names
                    .iter_mut()
                    .filter(|name| *name == "n" || name.contains('='));
                symbols.for_each(|name| *name = format!("${name}$"));
                format!(
                    "\\begin{{tabular}}{{{}}}\n{}\n\\hline",
                    "r".repeat(columns),
                    self.row(names, columns)
                )
            }
        }
    }

    fn row(self, mut cells: Vec<String>, columns: usize) -> String {
        if self != Self::Tabs {
            cells.resize(columns, String::new());
        }
        match self {
            Self::Tabs => cells.join("\t"),
            Self::Csv => cells.join(","),
            Self::Markdown => format!("| {} |", cells.join(" | ")),
            Self::Latex => format!("{} \\\\", cells.join(" & ")),
        }
    }
}

/// A table that is sent a row at a time.
pub(crate) struct Table {
    format: TableFormat,
    /// The numbers of pieces, if each has a column. Otherwise each count has a row.
    across: Option<Range>,
    counts_per_row: usize,
    /// The row that is being filled, and how many counts it has.
    cells: Vec<String>,
    counts: usize,
    /// The heading, once the first count has come.
    names: Vec<String>,
    has_rows: bool,
}

impl Table {
    /// The table in `format`. Without one there is a table only if numbers of pieces run `across`.
    pub(crate) fn new(format: Option<TableFormat>, across: Option<Range>) -> Option<Self> {
        Some(Self {
            format: format.or(across.is_some().then_some(TableFormat::Tabs))?,
            counts_per_row: across.clone().map_or(1, Iterator::count),
            across,
            cells: Vec::new(),
            counts: 0,
            names: Vec::new(),
            has_rows: false,
        })
    }

    /// Sends the count, and then its row if that is full.
    pub(crate) fn send(&mut self, mut term: Term, sink: &Sink<'_>) -> Result<()> {
        if self.names.is_empty() {
            self.names = self.names(&term);
        }
        for (name, cell) in term.columns() {
            if self.across.is_none() || name == "count" || name == "n" && self.counts == 0 {
                self.cells.push(cell);
            }
        }
        self.counts += 1;
        term.is_in_table = true;
        term.send(sink)?;
        if self.counts == self.counts_per_row {
            self.send_row(sink)?;
        }
        Ok(())
    }

    /// Ends what there is of the table, which an error may have cut short.
    pub(crate) fn close(mut self, sink: &Sink<'_>) -> Result<()> {
        if self.counts > 0 {
            self.send_row(sink)?;
        }
        if self.has_rows && self.format == TableFormat::Latex {
            sink.send(Part::Row("\\end{tabular}".to_owned()))?;
        }
        Ok(())
    }

    fn send_row(&mut self, sink: &Sink<'_>) -> Result<()> {
        if !mem::replace(&mut self.has_rows, true) {
            sink.send(Part::Row(self.format.heading(self.names.clone())))?;
        }
        self.counts = 0;
        let cells = mem::take(&mut self.cells);
        sink.send(Part::Row(self.format.row(cells, self.names.len())))
    }

    fn names(&self, first: &Term) -> Vec<String> {
        match self.across.clone() {
            Some(numbers) => iter::once("n".to_owned())
                .chain(numbers.map(|pieces| format!("k={pieces}")))
                .collect(),
            None => first.columns().map(|(name, _)| name.to_owned()).collect(),
        }
    }
}
