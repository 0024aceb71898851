//! What cannot change the answer is named. What could is refused,
//! with the settings that settle it.

use guarini_diagram::{Choice, Form, Notation, ReadErrorKind, Reader};

use crate::slashed;

fn with(reader: Reader, choice: Choice) -> Reader {
    match choice {
        Choice::Form(form) => reader.form(Some(form)),
        Choice::SkipLines(lines) => reader.skip_lines(Some(lines)),
        Choice::SkipExtras => reader.skip_extras(true),
        Choice::Encoding(name) => reader.encoding(name.parse().ok()),
    }
}

#[track_caller]
fn assert_names(text: &str, notes: &[String], named: &[&str]) {
    let are_named = notes
        .iter()
        .zip(named)
        .all(|(note, part)| note.contains(part));
    assert!(
        notes.len() == named.len() && are_named,
        "{text}\n{notes:#?}"
    );
}

#[test]
fn what_surrounds_a_board_is_named() {
    let cases: &[(&str, &[&str])] = &[
        ("N.\n..", &[]),
        ("2\n  a b\n2 N .\n1 . .", &[]),
        ("+-+-+\n|N| |\n+-+-+\n| | |\n+-+-+", &[]),
        ("```\nN.\n..\n```", &[]),
        ("board = [[N, 0], [0, 0]];", &[]),
        (
            "Knights\nN.\n..",
            &["line 1, `Knights` is taken for a title"],
        ),
        (
            "Knights\n=======\nN.\n..",
            &["`Knights`", "`=======` is taken for a rule"],
        ),
        (
            "N.\n+--+\n..\n\nTwo by two",
            &["line 2", "line 5, `Two by two`"],
        ),
        ("Knights\nN1/2 w - - 0 1", &["`Knights`", "`w - - 0 1`"]),
        (
            "[[N, 0], // top\n [0, 0]], dtype=int",
            &["`// top`", "`dtype=int`"],
        ),
        ("{\"id\": 7, \"board\": [\"N.\", \"..\"]}", &["\"id\": 7"]),
    ];
    for (text, named) in cases {
        let grid = Reader::new().parse(text).unwrap();
        assert_eq!(slashed(&grid), "N./..", "{text}");
        assert_names(text, grid.notes(), named);
    }
}

#[test]
fn each_choice_gives_its_reading_of_a_board() {
    for (text, boards) in [
        (" |W| | \n | | | \n | |B| ", ["W./../.B", ".W../..../..B."]),
        ("|W||\n||B|", ["W./.B", ".W../..B."]),
        ("Puzzle,,\n,,\nW,,W\nB,,B", [".../W.W/B.B", "W.W/B.B"]),
        ("---\nW.W\nB.B\n---", [".../W.W/B.B/...", "W.W/B.B"]),
        ("| | |\n|-|-|\n|W| |\n| |B|", ["W./.B", "../W./.B"]),
        (";0;1\n0;1;0\n1;0;1", ["1./.1", "..1/.1./1.1"]),
        ("11/11", ["11/11", ".........../..........."]),
        ("W B\nB W", ["WB/BW", "W.B/B.W"]),
        ("W,.,\n.,B,", ["W./.B", "W../.B."]),
        ("W   B\n     \nB   W", ["W.B/.../B.W", "W...B/...../B...W"]),
    ] {
        let error = Reader::new().parse(text).expect_err(text);
        let read = |&choice: &Choice| slashed(&with(Reader::new(), choice).parse(text).unwrap());
        assert!(error.place().is_some(), "{text}");
        assert_eq!(
            error.choices().iter().map(read).collect::<Vec<_>>(),
            boards,
            "{text}"
        );
    }
}

#[test]
fn a_stated_form_refuses_any_other() {
    for (form, text) in [
        (Form::Grid, "N,.\n.,."),
        (Form::Delimited, "N.\n.."),
        (Form::Fen, "N.\n.."),
        (Form::Nested, "N,.\n.,."),
        (Form::Spaced, "N.\n.."),
        (Form::Squares, "N.\n.."),
    ] {
        assert!(
            Reader::new().form(Some(form)).parse(text).is_err(),
            "{form}"
        );
        assert_eq!(form.to_string().parse(), Ok(form));
    }
}

#[test]
fn skipped_lines_keep_their_numbers() {
    let skipping = |lines| Reader::new().skip_lines(Some(lines));
    let error = skipping(2).parse("?,\n1 2\nN.\n..\n.").unwrap_err();
    assert_eq!(error.place().unwrap().line(), 5);
    assert!(skipping(usize::MAX).parse("N").is_err());
    assert_eq!(slashed(&skipping(0).parse("AES\n...").unwrap()), "AES/...");
}

#[test]
fn what_a_list_does_not_read_is_named() {
    let cases: &[(&str, &[&str])] = &[
        ("row,column\n4,1", &[]),
        ("posX,posY\n1,4", &[]),
        ("Column then row\n1,4", &[]),
        ("One rook in each column\n4,1", &["a title"]),
        ("Second try, Anna Lee\n4,1", &["a title"]),
        ("n = 99\n1\nQueens: (4, 1)", &[]),
        (
            "Exercise A3: queens\n4,1 # alone",
            &["a title", "`# alone`"],
        ),
        ("id,row,col,piece\n7,4,1,queen", &["`id`", "`piece`"]),
        ("name,colour,row,col\nQ1,white,4,1", &["`name`", "`colour`"]),
        ("size,row,col\n99,4,1", &["`size`"]),
        ("  row col\n0 4 1", &["`0`"]),
        (
            r#"{"piece": "white queen", "row": 4, "col": 1}"#,
            &["`piece`"],
        ),
    ];
    for (text, named) in cases {
        let list = Reader::new()
            .read_list(text.as_bytes(), Notation::new(99, 99))
            .unwrap();
        assert_eq!(list.squares, [(3, 0)], "{text}");
        assert_names(text, &list.notes, named);
    }
    let chatty: String = (0..500).map(|line| format!("1,1 # {line}\n")).collect();
    let list = Reader::new().read_list(chatty.as_bytes(), Notation::default());
    assert_eq!(list.unwrap().notes.len(), 13);
}

#[test]
fn each_choice_gives_its_reading_of_a_list() {
    for (text, side, lengths) in [
        ("7 2\n1 2\n4 6", 7, [3, 2]),
        ("8,8\n1,2", 8, [2, 1]),
        ("Q1\n1,2", 30, [2, 1]),
        ("x1,y1\n1,2", 30, [3, 1]),
        ("1000 2\n1 2\n4 6", 1000, [3, 2]),
        ("1,200 2,500", 9999, [2, 1]),
        ("1,200\t2,500", 9999, [2, 1]),
        ("\"1,200\",\"2,500\"", 9999, [2, 1]),
        ("1 200;2 500", 9999, [2, 1]),
    ] {
        let read = |reader: Reader| reader.read_list(text.as_bytes(), Notation::new(side, side));
        let choices = read(Reader::new()).expect_err(text).choices().to_vec();
        let found = choices
            .iter()
            .map(|&choice| read(with(Reader::new(), choice)).unwrap());
        let found: Vec<_> = found
            .map(|list| (list.squares.len(), list.notes.len()))
            .collect();
        assert_eq!(found, lengths.map(|length| (length, 0)), "{text}");
    }
}

#[test]
fn text_round_a_board_that_could_change_it_is_refused() {
    for (text, line) in [
        ("On the 8x8 board\nN..\n...\n...", 1),
        ("A board of 3 by 4\nN..\n...\n...", 1),
        ("A hole at b2\nN..\n...\n...", 1),
        ("N = square, . = hole\nN..\n...\n...", 1),
        ("N..\n...\n...\n\nGoal BWB WBW BWB", 5),
        ("Holes: b2\nN..\n...\n...", 1),
        ("goal: ..N/.../...\nN..\n...\n...", 1),
        ("N..\n...\n...\nand one on c1", 4),
        ("N..\n...\n...\n\nAlso at (2, 3)", 5),
        ("N..\n...\n...\n\nGoal is 2N/3/3", 5),
        ("[[N, 0, 0],\n// [1, 0, 0],\n[0, 0, 0], [0, 0, 0]]", 2),
        ("{\"n\": 4, \"board\": [\"N..\", \"...\", \"...\"]}", 1),
    ] {
        let error = Reader::new().parse(text).expect_err(text);
        assert_eq!(error.place().unwrap().line(), line, "{text}");
        let grid = Reader::new().skip_extras(true).parse(text).expect(text);
        assert_eq!(slashed(&grid), "N../.../...");
        assert_eq!(error.choices().len(), 1, "{text}");
    }
}

#[test]
fn a_list_that_says_it_counts_from_zero_must_be_read_so() {
    let read = |notation| Reader::new().read_list(&b"# 0-indexed\n3,1"[..], notation);
    let error = read(Notation::default()).unwrap_err();
    assert_eq!(error.kind(), ReadErrorKind::ZeroInList);
    let list = read(Notation::default().zero_based(true)).unwrap();
    assert_eq!(list.squares, [(3, 1)]);
}

#[test]
fn text_round_a_list_that_could_change_it_is_refused() {
    for text in [
        "first,second\n4,1",
        "Spalte Zeile\n4 1",
        "\"Column A\";\"Column B\"\n4;1",
        "# column first\n4,1",
        "One in each column and row\n4,1",
        "horizontal place, vertical place\n4,1",
        "size,row,col\n9,4,1",
        r#"{"rows": 9, "columns": 9, "queens": [[4, 1]]}"#,
        "n = 9\n4,1",
        "Queens on a 10x10 board\n4,1",
        "b2: the first queen\n4,1",
        "#1 b2\n4,1",
        "4,1 // and 2,2",
        "#REF!,#REF!\n4,1",
        "###;###\n4;1",
        "row,col,taken\n4,1,no",
        r#"[{"row": 4, "col": 1, "captured": true}]"#,
        r#"{"size": 9, "queens": [[4, 1]]}"#,
    ] {
        let read = |reader: Reader| reader.read_list(text.as_bytes(), Notation::default());
        let error = read(Reader::new()).expect_err(text);
        let list = read(with(Reader::new(), *error.choices().last().expect(text)));
        assert_eq!(list.expect(text).squares, [(3, 0)], "{text}");
    }
    for text in [
        "game,row,col\n1,4,1\n2,3,3",
        "solution_id,row,col\n1,4,1\n1,2,2\n2,3,3",
        "id,row,col\n1,4,1\n2,2,2\n1,3,3",
        "id,row,col\nQ1,4,1\nR2,2,2",
        "row col\n3 4 1\n5 6 0",
        "queen row 1 col 2\nrook row 2 col 2",
    ] {
        let error = Reader::new().read_list(text.as_bytes(), Notation::default());
        assert_eq!(error.expect_err(text).choices(), [Choice::SkipExtras]);
    }
}
