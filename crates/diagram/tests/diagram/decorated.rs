//! Random boards and lists, in every form and with random decoration, are read rightly or
//! refused. With the form and the first line stated, they are read rightly.

use guarini_diagram::{Form, Notation, Reader};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::slashed;

/// A form, what stands between its cells, and how it may write an empty square.
const STYLES: &[(Form, &str, &[&str])] = &[
    (Form::Grid, "", &[".", "-", "0", "·", "_"]),
    (Form::Grid, " ", &[".", "-", "0", "false"]),
    (Form::Fixed, "", &[" "]),
    (Form::Spaced, " ", &[" "]),
    (Form::Delimited, ",", &["", ".", "0", "\"\""]),
    (Form::Delimited, ";", &["", "-"]),
    (Form::Delimited, "\t", &["", "0"]),
    (Form::Delimited, "|", &["", " ", "."]),
    (Form::Framed, " | ", &[" ", "."]),
    (Form::Fen, "", &["."]),
    (Form::Nested, ", ", &["0", "None", "' '"]),
];

const TITLES: &[&str] = &["Puzzle", "My board", "# Week 3", "Test.", "Knights - easy"];

#[derive(Clone, Debug)]
struct Page {
    rows: Vec<Vec<char>>,
    style: (Form, &'static str, &'static str),
    title: Option<&'static str>,
    rule: Option<&'static str>,
    has_gap: bool,
    has_size: bool,
    has_labels: bool,
    has_remark: bool,
    line_end: &'static str,
}

fn pages() -> impl Strategy<Value = Page> {
    let sides = prop_oneof![
        (2..11_usize).prop_map(|side| (side, side)),
        (2..7_usize, 2..7_usize)
    ];
    let rows = (sides, select(&["...WB", ".WB", "WB", "........W"][..])).prop_flat_map(
        |((rows, columns), marks)| {
            let square = select(marks.chars().collect::<Vec<_>>());
            prop::collection::vec(prop::collection::vec(square, columns), rows)
        },
    );
    let style = select(STYLES)
        .prop_flat_map(|(form, between, empties)| (Just(form), Just(between), select(empties)));
    let title = prop::option::weighted(0.4, select(TITLES));
    let rule = prop::option::weighted(0.2, select(&["-", "=", "+-"][..]));
    let switches = [0.3, 0.2, 0.3, 0.2].map(prop::bool::weighted);
    (
        rows,
        style,
        title,
        rule,
        switches,
        select(&["\n", "\r\n"][..]),
    )
        .prop_map(
            |(rows, style, title, rule, [has_gap, has_size, has_labels, has_remark], line_end)| {
                Page {
                    rows,
                    style,
                    title,
                    rule,
                    has_gap,
                    has_size,
                    has_labels,
                    has_remark,
                    line_end,
                }
            },
        )
}

impl Page {
    fn board(&self) -> String {
        self.rows
            .iter()
            .map(String::from_iter)
            .collect::<Vec<_>>()
            .join("/")
    }

    /// Whether the rules would turn the text into the clean file of another board: dashes round a
    /// full or an unseen board are rows, and rules round outer bars close a box.
    fn rules_make_another_board(&self) -> bool {
        let is_mixed = self.board().contains('.') && self.board().contains(['W', 'B']);
        let ends_empty = |row: &Vec<char>| row.last() == Some(&'.');
        self.rule == Some("-") && !is_mixed
            || self.style.1 == "|" && self.rows.iter().all(ends_empty)
    }

    /// The lines of the board itself.
    fn body(&self) -> Vec<String> {
        let (form, between, empty) = self.style;
        let cell = |&c: &char| if c == '.' { empty.to_owned() } else { c.into() };
        let row = |row: &Vec<char>| row.iter().map(cell).collect::<Vec<_>>().join(between);
        let mut rows: Vec<_> = self.rows.iter().map(row).collect();
        match form {
            Form::Fen => {
                let run = |fen: String, run| fen.replace(&".".repeat(run), &run.to_string());
                return vec![(1..=10).rev().fold(self.board(), run)];
            }
            Form::Nested => return vec![format!("[[{}]]", rows.join("],\n ["))],
            Form::Framed => rows.iter_mut().for_each(|row| *row = format!("| {row} |")),
            _ => {}
        }
        if self.has_labels && !matches!(form, Form::Fixed | Form::Spaced) {
            let gap = if form == Form::Delimited {
                between
            } else {
                " "
            };
            for (rank, row) in (1..).zip(rows.iter_mut().rev()) {
                *row = format!("{rank}{gap}{row}");
            }
            let files = ('a'..).take(self.rows[0].len());
            rows.push(files.map(|file| format!("{gap}{file}")).collect());
        }
        rows
    }

    /// The text, and the number of lines above the board.
    fn text(&self, is_ruled: bool) -> (String, usize) {
        let (form, between, _) = self.style;
        let (body, columns) = (self.body(), self.rows[0].len());
        let is_lines = !matches!(form, Form::Fen | Form::Nested);
        // A spreadsheet pads each line to the width of the sheet.
        let padding = between.repeat(if form == Form::Delimited {
            columns - 1
        } else {
            0
        });
        let rule = self.rule.filter(|_| is_lines && is_ruled);
        let rule = rule.map(|rule| rule.repeat(body[0].chars().count().max(3)));
        let mut lines: Vec<_> = self
            .title
            .iter()
            .map(|title| format!("{title}{padding}"))
            .collect();
        lines.extend((self.has_gap && self.title.is_some()).then_some(padding));
        lines.extend(
            self.has_size
                .then(|| format!("{}x{columns}", self.rows.len())),
        );
        lines.extend(rule.clone());
        let above = lines.len();
        lines.extend(body.into_iter().chain(rule));
        lines.extend((self.has_remark && is_lines).then(|| "White to move".to_owned()));
        (lines.join(self.line_end) + self.line_end, above)
    }
}

fn runner(cases: u32) -> TestRunner {
    TestRunner::new(ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(16),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    })
}

#[test]
fn a_board_is_read_rightly_or_refused() {
    const CASES: u32 = 1500;
    let right = std::cell::Cell::new(0);
    let outcome = runner(CASES).run(&(pages(), any::<bool>()), |(page, is_square)| {
        let is_square = is_square && page.rows.len() == page.rows[0].len();
        let (text, _) = page.text(!page.rules_make_another_board());
        let Ok(grid) = Reader::new().square(is_square).parse(&text) else {
            return Ok(());
        };
        let (notes, found) = (grid.notes(), slashed(&grid));
        if found != page.board() {
            // Callers refuse a mark that they do not know.
            let is_refused = found.contains(|c| !"WB./".contains(c));
            prop_assert!(is_refused, "{}\n{}", text, found);
            return Ok(());
        }
        right.set(right.get() + 1);
        let is_named = |text| notes.iter().any(|note| note.contains(text));
        prop_assert!(page.title.is_none_or(is_named), "{}\n{:?}", text, notes);
        prop_assert_eq!(text.contains("to move"), is_named("to move"), "{}", text);
        Ok(())
    });
    outcome.unwrap();
    assert!(
        right.get() > CASES * 3 / 4,
        "only {} were read",
        right.get()
    );
}

#[test]
fn a_stated_form_and_start_leave_no_doubt() {
    let outcome = runner(1000).run(&pages(), |page| {
        let (text, above) = page.text(false);
        let reader = Reader::new().form(Some(page.style.0));
        let grid = reader.skip_lines(Some(above)).parse(&text);
        let found = grid.map(|grid| slashed(&grid));
        prop_assert_eq!(found, Ok(page.board()), "{}", text);
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn a_list_is_read_rightly_or_refused() {
    const SIDE: usize = 5000;
    let number = || prop_oneof![1..10_usize, 1..=SIDE];
    let squares = prop::collection::vec((number(), number()), 1..6);
    let headers = ["", "row,col", "column,row", "posX,posY", "My queens"];
    let entries = [
        "R,C",
        "R\tC",
        "R;C",
        "R C",
        "(R, C)",
        "\"R\",\"C\"",
        "- R, C",
    ];
    let lists = (
        squares,
        select(headers.to_vec()),
        select(entries.to_vec()),
        select(&["", ",", " ", "'"][..]),
    );
    let right = std::cell::Cell::new(0);
    let outcome = runner(1000).run(&lists, |(squares, header, entry, group)| {
        let written = |number: usize| match number {
            1000.. => format!("{}{group}{:03}", number / 1000, number % 1000),
            _ => number.to_string(),
        };
        let mut text = format!("{header}\n");
        for &(row, column) in &squares {
            let is_swapped = header.starts_with(['c', 'p']);
            let (first, second) = if is_swapped {
                (column, row)
            } else {
                (row, column)
            };
            text += &(entry
                .replace('R', &written(first))
                .replace('C', &written(second))
                + "\n");
        }
        let Ok(list) = Reader::new().read_list(text.as_bytes(), Notation::new(SIDE, SIDE)) else {
            return Ok(());
        };
        let found = list
            .squares
            .iter()
            .map(|(row, column)| (row + 1, column + 1));
        let is_right = found.eq(squares);
        right.set(right.get() + u32::from(is_right));
        prop_assert!(is_right, "{}\n{:?}", text, list);
        Ok(())
    });
    outcome.unwrap();
    assert!(right.get() > 300, "only {} were read", right.get());
}
