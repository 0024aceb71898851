//! The names of squares, and lists of them.

use guarini_diagram::{Choice, Form, Notation, ReadErrorKind, Reader};

fn list(text: &str) -> Result<Vec<(usize, usize)>, ReadErrorKind> {
    list_on(8, text)
}

fn list_on(side: usize, text: &str) -> Result<Vec<(usize, usize)>, ReadErrorKind> {
    let list = Reader::new().read_list(text.as_bytes(), Notation::new(side, side));
    list.map(|list| list.squares).map_err(|error| error.kind())
}

#[test]
fn names_go_both_ways() {
    let notation = Notation::new(1_000_000_000, 1_000_000_000);
    for (column, file) in [
        (0, "a"),
        (25, "z"),
        (26, "aa"),
        (701, "zz"),
        (702, "aaa"),
        (999_999_999, "cfdgsxl"),
    ] {
        let square = (999_999_990, column);
        assert_eq!(notation.name(square), format!("{file}10"));
        assert_eq!(
            notation.parse(&notation.name(square).to_uppercase()),
            Ok(square)
        );
        assert_eq!(
            notation.parse(&format!("999999991,{}", column + 1)),
            Ok(square)
        );
    }
}

#[test]
fn a_square_off_the_board_is_named_with_the_range() {
    let message = |text| Notation::new(3, 8).parse(text).unwrap_err().to_string();
    assert_eq!(
        message("i1"),
        "i1 is off the board: squares run from a1 to h3"
    );
    assert_eq!(
        message("4,1"),
        "4,1 is off the board: there is no row 4, as rows run from 1 to 3"
    );
    assert_eq!(
        message("1,-1"),
        "1,-1 is off the board: there is no column -1, as columns run from 1 to 8"
    );
    for bad in [
        "",
        "a",
        "1",
        "a0",
        "1,2,3",
        "1.5,2",
        "é1",
        "a99999999999999999999999",
    ] {
        assert!(Notation::new(3, 8).parse(bad).is_err(), "{bad}");
    }
    assert!(Notation::new(0, 0).parse("a1").is_err());
}

#[test]
fn lists_in_many_hands() {
    for text in [
        "b8 C7",
        "```\n| row | col |\n|---|---|\n| 1 | 2 |\n| 2 | 3 |\n```",
        "1,2\n\n2 3 # the last",
        "[(1, 2), (2, 3)]",
        "1,2 2,3",
        "Week 3: my queens\nrow;column\n1.0;2.0\n\"2\";\"3\"",
        "column,row\n2,1\n3,2",
        "id,row,col,piece\n7,1,2,queen\n8,2,3,queen",
        "square\nb8\nc7",
        "Queens: Qb8, Qc7",
        "1. b8\n2. c7",
        "2\n1 2\n2 3",
        "n = 8\n- (1, 2)\n- (2, 3)",
        "queens = array([[1., 2.],\n [2., 3.]])",
        "# col row\n2.0e+00 1.0e+00\n3.0e+00 2.0e+00",
        "[\n [\n  1,\n  2\n ],\n [\n  2,\n  3\n ]\n]",
        r#"[{"row":1,"column":2},{"id":5,"column":3,"row":2}]"#,
        "[\n {\n  \"id\": 4,\n  \"row\": 1,\n  \"col\": 2\n },\n {\n  \"row\": 2,\n  \"col\": 3\n }\n]",
        r#"[{"square":"b8"},{"square":"c7"}]"#,
        "row 1, col 2\nrow=2 col=3",
        ",row,col\n0,1,2\n1,2,3",
        "   row  col\n0    1    2\n1    2    3",
        "#,queen_col,Row Number,note\n1,2,1,\"one, two\"\n2,3,2,\"one, two\"",
        "id,row,col\n,,\n7,1,2\n,,\n8,2,3\n,,",
        "piece,square\nqueen,b8\nqueen,c7",
        "```csv\nrow,col,\n1,2E+00,\n2 3,\n```",
        "rank,file\n8,b\n7,3",
        "size = 8, 8\n1,2\n2,3",
        "Rooks, second try\n1,2\n2,3",
        "Eight Queens\n1 2\n2 3",
        "Test data\n1 2\n2 3",
        "An 8 x 8 board\n# saved 2024-01-05 12:30\n1,2\n2,3",
        "Queens on an 8 by 8 board\n=====\n1,2\n2,3",
    ] {
        assert_eq!(list(text), Ok(vec![(0, 1), (1, 2)]), "{text}");
    }
    assert_eq!(list("row,column\n"), Ok(vec![]));
}

#[test]
fn grouped_thousands_in_a_table_name_their_form() {
    for text in ["id,row,col\n1,\"1,200\",7", "id;row;col\n1;1 200;7"] {
        let notation = Notation::new(2000, 2000);
        let read = |form| {
            Reader::new()
                .form(form)
                .read_list(text.as_bytes(), notation)
        };
        let choice = Choice::Form(Form::Delimited);
        assert_eq!(read(None).unwrap_err().choices(), [choice]);
        assert_eq!(read(Some(Form::Delimited)).unwrap().squares, [(1199, 6)]);
    }
}

#[test]
fn doubtful_lists_are_refused() {
    for text in [
        "1",
        "1,2,3",
        "1,2,3,4",
        "1\n2",
        "queen,1,2",
        "a1\nqueen",
        "Just some words",
        "1,2.5",
        "Q..\n...",
        "3\n1,2",
        "Qa1 Rb2",
        "rows = [1, 2]\ncols = [2, 3]",
        r#"{"white":["a1"],"black":["b2"]}"#,
        "id,row,col\n1,1,2\nTotal,1,2",
        "1.000,2",
        "row;col\n1,5;2,5",
        "id,row,col\n1,2",
        "id,row,col\n1,NaN,25\n2,3,4",
        "row,col\nnone,5\n3,4",
        "row: 1\nrow: 2\ncol: 3",
        "[\n1,\n2,\n3,\n4\n]",
        "row 1 col 2, 3 4",
    ] {
        assert_eq!(list(text), Err(ReadErrorKind::Malformed), "{text}");
    }
    let wide = |text: &str| list_on(1000, text);
    for text in ["Qa1", "1000 2\n1 1\n2 3"] {
        assert_eq!(wide(text), Err(ReadErrorKind::Ambiguous));
    }
    assert_eq!(wide("1000 2\n1 1").unwrap().len(), 2);
    assert_eq!(list("0,3"), Err(ReadErrorKind::ZeroInList));
    assert_eq!(list("a9"), Err(ReadErrorKind::OffBoard));
}
