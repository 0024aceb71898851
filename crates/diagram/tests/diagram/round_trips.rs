//! Random boards, written in each form, read back as themselves; damaged, they are refused.

use guarini_core::Color;
use guarini_diagram::{Choice, Figure, Form, Notation, Picture, Reader, Shape};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::slashed;

type Rows = Vec<Vec<bool>>;

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn boards(smallest: usize) -> impl Strategy<Value = Rows> {
    let sides = prop_oneof![6 => smallest..13, 1 => 15_usize..19, 1 => 63_usize..67];
    (sides, prop::sample::select(&[0.0, 0.05, 0.5, 1.0][..])).prop_flat_map(|(side, density)| {
        prop::collection::vec(
            prop::collection::vec(prop::bool::weighted(density), side),
            side,
        )
    })
}

fn joined(
    rows: &Rows,
    [piece, empty]: [&str; 2],
    between_cells: &str,
    between_rows: &str,
) -> String {
    let row = |row: &Vec<bool>| {
        row.iter()
            .map(|&is_piece| if is_piece { piece } else { empty })
            .collect::<Vec<_>>()
            .join(between_cells)
    };
    rows.iter().map(row).collect::<Vec<_>>().join(between_rows)
}

fn fen(rows: &Rows) -> String {
    let run = |empties: &str| {
        if empties.is_empty() {
            String::new()
        } else {
            empties.len().to_string()
        }
    };
    let row = |row: &str| row.split('Q').map(run).collect::<Vec<_>>().join("Q");
    joined(rows, ["Q", "."], "", "/")
        .split('/')
        .map(row)
        .collect::<Vec<_>>()
        .join("/")
}

/// Each form of a board, with the first letter of its mark.
fn forms(rows: &Rows) -> Vec<(String, &'static str)> {
    let border = format!("\n{}+\n", "+---".repeat(rows[0].len()));
    let numbered = |text: String| {
        text.lines()
            .zip(1..)
            .map(|(line, label)| format!("{label:2} {line}\n"))
            .collect()
    };
    vec![
        (joined(rows, ["Q", "."], "", "\n"), "Q"),
        (joined(rows, ["#", "-"], " ", "\r\n"), "#"),
        (joined(rows, ["1", "0"], "", "\n"), "1"),
        (joined(rows, ["1", "0"], "", "/"), "1"),
        (joined(rows, ["1", "0"], ",", "\n"), "1"),
        (
            format!("{}\n{}", rows.len(), joined(rows, ["1", "0"], " ", "\n")),
            "1",
        ),
        (joined(rows, ["x", ""], ";", "\n"), "x"),
        (joined(rows, ["x", ""], "\t", "\n"), "x"),
        (
            format!("My board\n\n  {}", joined(rows, ["♛", "·"], "  ", "\n  ")),
            "♛",
        ),
        (
            format!("[[{}]]", joined(rows, ["true", "false"], ", ", "], [")),
            "t",
        ),
        (
            format!(
                "{border}| {} |{border}",
                joined(rows, ["Q", " "], " | ", &format!(" |{border}| "))
            ),
            "Q",
        ),
        (numbered(joined(rows, ["1", "0"], " ", "\n")), "1"),
    ]
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn every_form_reads_back(rows in boards(2)) {
        for (text, mark) in forms(&rows) {
            let read = Reader::new().square(true).parse(&text).map(|grid| slashed(&grid));
            prop_assert_eq!(read, Ok(joined(&rows, [mark, "."], "", "/")), "{}", text);
        }
        let reader = Reader::new().size(rows.len(), rows.len());
        prop_assert_eq!(slashed(&reader.parse(&fen(&rows))?), joined(&rows, ["Q", "."], "", "/"));
        let pawns = Reader::new().square(true).spaces_are_squares(true);
        prop_assert_eq!(slashed(&pawns.parse(&joined(&rows, ["w", " "], "", "\n"))?), joined(&rows, ["w", "."], "", "/"));
    }

    #[test]
    fn pictures_read_back(rows in boards(2)) {
        let mut picture = Picture::new(rows.len(), rows.len())?;
        for (row, column) in (0..rows.len()).flat_map(|row| (0..rows.len()).map(move |column| (row, column))) {
            if rows[row][column] {
                picture.put((row, column), Figure::new(Shape::Queen, Color::White));
            }
        }
        let grid = Reader::new().parse(&picture.caption("Some queens").to_string())?;
        prop_assert_eq!(slashed(&grid), joined(&rows, ["Q", "."], "", "/"));
    }

    #[test]
    fn a_lost_row_or_square_is_noticed(rows in boards(4), at: prop::sample::Index, whole_row: bool) {
        let mut rows = rows;
        let index = at.index(rows.len());
        if whole_row {
            rows.remove(index);
        } else {
            rows[index].pop();
        }
        for (text, _) in forms(&rows) {
            prop_assert!(Reader::new().square(true).parse(&text).is_err(), "{}", text);
        }
    }
}

fn noise() -> impl Strategy<Value = String> {
    const PARTS: &[&str] = &[
        ".", ".", "N", "b", "w", "a", "0", "1", "2", "3", "10", " ", " ", "\n", "\n", "\n", "\r",
        "\t", ",", ";", "|", "/", "+", "-", "=", "[", "]", "[[", "]]", "(", "\"", "'", "·", "♘",
        "─", "…", "true", "Title", "a b", "x", ":", "#", "row", "col", "\u{feff}",
    ];
    prop::collection::vec(prop::sample::select(PARTS), 0..16).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(config(8_000))]

    #[test]
    fn any_text_gets_a_board_of_the_shape_asked_or_an_error(text in noise(), spaces: bool, size in prop::option::of(0_usize..4)) {
        let reader = Reader::new().square(true).spaces_are_squares(spaces);
        match size.map_or(reader, |side| reader.size(side, side)).parse(&text) {
            Ok(grid) => prop_assert_eq!((grid.rows(), grid.columns()), (size.unwrap_or(grid.rows()), grid.rows())),
            Err(error) => prop_assert!(error.place().is_none_or(|place| place.column() <= place.text().chars().count() + 1)),
        }
        let listed = Reader::new().read_list(text.as_bytes(), Notation::new(3, 3)).unwrap_or_default().squares;
        prop_assert!(listed.iter().all(|&(row, column)| row < 3 && column < 3));
        let tour = Reader::new().read_tour(text.as_bytes(), "#", spaces).unwrap_or_default();
        prop_assert!(tour.visits.iter().all(|&(_, (row, column))| row < tour.size.0 && column < tour.size.1));
    }
}

/// Past a megabyte the text streams, and a mark may first appear late.
#[test]
fn large_boards_stream() {
    const SIDE: usize = 1100;
    let is_piece = |row: usize, column: usize| row > 1000 && (row * 7 + column).is_multiple_of(13);
    let rows: Rows = (0..SIDE)
        .map(|row| (0..SIDE).map(|column| is_piece(row, column)).collect())
        .collect();
    let expected = guarini_core::Board::from_rows(&rows).unwrap();
    for (between_cells, between_rows) in [("", "\r\n"), (",", "\n"), ("", "/")] {
        let text = joined(&rows, ["Q", "."], between_cells, between_rows);
        let reader = Reader::new().square(true);
        assert!(*reader.parse(&text).unwrap().layers()[0].squares() == expected);
        assert!(reader.parse(&text[..text.len() - 2]).is_err());
    }
}

#[test]
fn two_readings_are_refused_past_a_megabyte_too() {
    let rule = "-".repeat(1100) + "\n";
    let rows = (".".repeat(1099) + "#\n").repeat(1000);
    for text in [format!("{rule}{rows}{rule}"), format!("{rows}{rule}")] {
        let error = Reader::new().parse(&text).unwrap_err();
        assert_eq!(
            error.choices(),
            [Form::Grid, Form::Framed].map(Choice::Form)
        );
        let framed = Reader::new().form(Some(Form::Framed)).parse(&text);
        assert_eq!(framed.unwrap().rows(), 1000);
    }
}
