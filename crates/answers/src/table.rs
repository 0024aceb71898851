//! Counts as a table.

use std::{iter, mem};

use crate::army::MAX_RANGE;
use crate::{BoardOptions, Error, Part, Range, Result, Sink, Sizes, Term};

/// A way to write a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TableFormat {
    Tabs,
    Markdown,
    Latex,
    Csv,
}

impl TableFormat {
    fn heading(self, mut names: Vec<String>) -> String {
        let columns = names.len();
        match self {
            Self::Tabs | Self::Csv => self.row(names, columns),
            Self::Markdown => format!("{}\n{}|", self.row(names, columns), "|---:".repeat(columns)),
            Self::Latex => {
                for name in &mut names {
                    if name.len() == 1 || name.contains('=') {
                        *name = format!("${name}$");
                    }
                }
                let (alignment, row) = ("r".repeat(columns), self.row(names, columns));
                format!("\\begin{{tabular}}{{{alignment}}}\n{row}\n\\hline")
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

/// What runs along a row, if each count does not have a row of its own.
#[derive(Clone)]
enum Across {
    Pieces(Range),
    /// The columns of an array's boards.
    Columns(Range),
}

/// A table that is sent a row at a time.
pub(crate) struct Table {
    format: TableFormat,
    across: Option<Across>,
    counts_per_row: usize,
    /// The row that is being filled, and how many counts it has.
    cells: Vec<String>,
    counts: usize,
    /// The heading, once the first count has come.
    names: Vec<String>,
    has_rows: bool,
}

impl Table {
    /// Hands `count` the way to send its terms: in a table if there is a `format`, or if two
    /// things run, such as the boards and the numbers of `pieces`.
    pub(crate) fn of_terms(
        format: Option<TableFormat>,
        boards: &BoardOptions,
        pieces: Option<Range>,
        sink: &Sink<'_>,
        count: impl FnOnce(&mut dyn FnMut(Term) -> Result<()>) -> Result<()>,
    ) -> Result<()> {
        let across = match boards.sizes() {
            Sizes::Array(..) if boards.antidiagonals => None,
            Sizes::Array(_, columns) if columns.steps() >= MAX_RANGE => {
                let cause = format!("an array has at most {MAX_RANGE} columns");
                return Err(Error::new(cause).in_field("size"));
            }
            Sizes::Array(_, columns) => Some(Across::Columns(columns)),
            _ => pieces.filter(|_| boards.is_range()).map(Across::Pieces),
        };
        let Some(format) = format.or(across.is_some().then_some(TableFormat::Tabs)) else {
            return count(&mut |term| term.send(sink));
        };
        let mut table = Self {
            format,
            counts_per_row: match &across {
                Some(Across::Pieces(range) | Across::Columns(range)) => range.steps() as usize + 1,
                None => 1,
            },
            across,
            cells: Vec::new(),
            counts: 0,
            names: Vec::new(),
            has_rows: false,
        };
        let counted = count(&mut |term| table.send(term, sink));
        counted.and(table.close(sink))
    }

    /// Sends the count, and then its row if that is full.
    fn send(&mut self, mut term: Term, sink: &Sink<'_>) -> Result<()> {
        if self.names.is_empty() {
            self.names = self.names(&term);
        }
        let mut cells = term.columns().map(|(_, cell)| cell);
        match (&self.across, self.counts) {
            (None, _) => self.cells.extend(&mut cells),
            (Some(Across::Pieces(_)), 0) => self.cells.extend(cells.next()),
            (Some(Across::Columns(_)), 0) => self.cells.push(term.size.rows.to_string()),
            _ => {}
        }
        self.cells.extend(cells.last());
        self.counts += 1;
        term.is_in_table = true;
        term.send(sink)?;
        if self.counts == self.counts_per_row {
            self.send_row(sink)?;
        }
        Ok(())
    }

    /// Ends what there is of the table, which an error may have cut short.
    fn close(mut self, sink: &Sink<'_>) -> Result<()> {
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
        let (down, across, numbers) = match self.across.clone() {
            Some(Across::Pieces(numbers)) => ("n", "k", numbers),
            Some(Across::Columns(numbers)) => ("m", "n", numbers),
            None => return first.columns().map(|(name, _)| name.to_owned()).collect(),
        };
        let names = numbers.map(|number| format!("{across}={number}"));
        iter::once(down.to_owned()).chain(names).collect()
    }
}
