//! Texts that must not be read as a board.

use guarini_diagram::ReadErrorKind::{self, *};
use guarini_diagram::Reader;

#[track_caller]
fn assert_refuses(reader: Reader, cases: &[(&str, ReadErrorKind)]) {
    let read = |text| reader.parse(text).map(|grid| crate::slashed(&grid));
    let is_wrong = |(text, kind): &&(&str, _)| {
        reader
            .parse(text)
            .err()
            .is_none_or(|error| error.kind() != *kind)
    };
    let wrong: Vec<_> = cases
        .iter()
        .filter(is_wrong)
        .map(|(text, _)| (text, read(text)))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn damaged_boards() {
    assert_refuses(
        Reader::new(),
        &[
            ("", NoBoard),
            ("Only a title\n\n", NoBoard),
            ("8", NoBoard),
            ("[[], []]", NoBoard),
            ("N\0.\n..\n..\n..\n..\n..", Unreadable),
            ("N.\n...\n...", Ragged),
            ("WB\n...\n...", Ragged),
            ("...\n...\n.hole.", Ragged),
            ("N2/4/3", Ragged),
            ("[[1, 0], [0]]", Ragged),
            ("N.\n..\n\n..\n.N", SecondBoard),
            ("N.\n..\n\nThe next\n..\n.N", SecondBoard),
            ("N1/2\n2/1N", SecondBoard),
            ("[[1]]\n[[0]]", SecondBoard),
            ("3\nN..\n...", WrongSize),
            ("4 N..\n3 ...\n1 ...", WrongSize),
            ("3 N..\n2 ...", WrongSize),
            ("N . .\n. . .\na b c d", WrongSize),
            ("1 N .\n2 . .\n  b a", Malformed),
            (".. ..\n.. ..", Malformed),
            (". . | . .\n. . | . .", Malformed),
            ("[[0 0 ... 0]\n [0 0 ... 0]]", Malformed),
            ("[[1, 0], 1, [0, 1]]", Malformed),
            ("[[1, 0], [0, 1]", Malformed),
            ("0,oops!,1\n0,0,0\n0,0,0", Malformed),
            ("x;oops!;\n;;x\n;;", Malformed),
            ("NaN,0\n0,0", Malformed),
            ("W   B\n     \nB   W", Ambiguous),
            ("| | |\n|-|-|\n|W| |\n| |B|\n| | |", Ambiguous),
            ("[[1, 0], [0,]]", Ragged),
            ("70000\n..", TooLarge),
            ("99999999999999999999999Q/1", TooLarge),
        ],
    );
}

#[test]
fn two_readings() {
    let square = Reader::new().square(true);
    assert_refuses(
        square,
        &[
            ("N N\n   \nN N", Ambiguous),
            ("N N\n\nN N", Ambiguous),
            ("| | | |\n|-|-|-|\n|N| | |\n| | |N|", Ambiguous),
            ("Q  \n   \n   ", Ambiguous),
            ("1,0,\n0,1,\n,,", Ambiguous),
            (",0,1\n0,1,0\n1,0,1", Ambiguous),
            (&["10"; 10].join("/"), Ambiguous),
        ],
    );
    let pawns = square.spaces_are_squares(true);
    assert_refuses(
        pawns,
        &[
            ("b b\nw w", Ambiguous),
            ("b b\n\nw w", Ragged),
            ("b\n w", Ragged),
        ],
    );
    assert_refuses(
        pawns.size(3, 3),
        &[
            ("\nb\nw\n\n", Ambiguous),
            ("w     \n      \nw b   ", Ambiguous),
            ("b\nw", WrongSize),
            ("  b \n    \n w  ", Ragged),
            ("b..\n.w\n...", Ragged),
        ],
    );

    let padded = pawns.parse("b   \n w  \n    ").unwrap_err();
    assert_eq!(padded.suggested_sizes(), [(3, 4), (3, 3)]);

    let error = pawns.parse("b b\nw w").unwrap_err();
    assert_eq!(error.suggested_sizes(), [(2, 3), (2, 2)]);
    for &(rows, columns) in error.suggested_sizes() {
        assert_eq!(
            pawns
                .size(rows, columns)
                .parse("b b\nw w")
                .unwrap()
                .columns(),
            columns
        );
    }
}

#[test]
fn errors_know_their_place() {
    let place = |text| {
        let error = Reader::new().parse(text).unwrap_err();
        let place = error.place().unwrap();
        (
            error.to_string(),
            place.line(),
            place.column(),
            place.text().to_owned(),
        )
    };
    let at = |message: &str, line, column, text: &str| {
        (message.to_owned(), line, column, text.to_owned())
    };
    assert_eq!(
        place("♘··\n····\n···"),
        at("line 2 has 4 squares, the others 3", 2, 4, "····")
    );
    assert_eq!(
        place("N../../..."),
        at("row 2 has 2 squares, the others 3", 1, 7, "N../../...")
    );
    assert_eq!(
        place("[[1, 0],\n [0, 10]]"),
        at("`10` is not one square", 2, 6, " [0, 10]]")
    );
}

#[test]
fn endless_input_stops_at_the_limit() {
    let rows = ".\n".repeat(1 << 20);
    assert_refuses(
        Reader::new(),
        &[(&rows, TooLarge), (&".".repeat(65_537), TooLarge)],
    );
    assert_eq!(
        Reader::new().read(std::io::repeat(0)).unwrap_err().kind(),
        Unreadable
    );
}
