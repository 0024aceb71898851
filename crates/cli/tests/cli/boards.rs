//! The BOARD argument, and the files in `tests/boards`.

use std::fs;

use crate::support::{command, guarini, piped, run};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/boards");

/// A row of `expected.tsv` gives an answer and the parts of its notes, or `error` and the parts of
/// the message.
#[test]
fn every_sample_gives_its_answer() {
    let table = fs::read_to_string(format!("{FOLDER}/expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let arguments: Vec<_> = fields[1].split(' ').chain([fields[0]]).collect();
        let run = run(command(&arguments).current_dir(FOLDER), "");
        let mut parts = fields[2].trim_start_matches("error: ").split("; ");
        if fields[2].starts_with("error: ") {
            run.refusal();
        } else {
            assert_eq!(run.answer().lines().next(), parts.next(), "{row}");
        }
        assert_eq!(
            run.stderr.is_empty(),
            parts.clone().next().is_none(),
            "{row}"
        );
        for part in parts {
            assert!(run.stderr.contains(part), "{row}\n{}", run.stderr);
        }
    }
}

#[test]
fn a_board_comes_inline_or_on_stdin() {
    assert_eq!(guarini(&["safe", "rooks", "R../.../..."]).answer(), "4");
    assert_eq!(piped(&["safe", "rooks"], "R.\n..").answer(), "1");
    assert_eq!(piped(&["safe", "rooks", "-"], "R.\n..").answer(), "1");
    assert_eq!(guarini(&["safe", "rooks", "../.."]).answer(), "4");
    assert_eq!(
        guarini(&["safe", "rooks", "R../...", "--size", "2x3"]).answer(),
        "2"
    );
}

#[test]
fn an_argument_that_is_neither_file_nor_board() {
    for argument in ["missing.txt", "missing", "R./."] {
        assert!(
            guarini(&["safe", "rooks", argument])
                .refusal()
                .contains("no such file")
        );
    }
    assert!(
        guarini(&["safe", "rooks", FOLDER])
            .refusal()
            .contains("cannot read")
    );
}

#[test]
fn pawns_keep_to_one_spelling() {
    for board in ["b./.w", "B./.w", "p./.P", "♟./.♙"] {
        assert_eq!(guarini(&["moves", "pawns", board]).answer(), "4");
    }
    for board in ["B./.P", "p./.W", "x./.."] {
        assert!(
            guarini(&["moves", "pawns", board])
                .refusal()
                .contains("means nothing")
        );
    }
}

/// Windows takes `R./..` for the current folder whether or not there is an `R.`.
#[test]
fn a_board_that_ends_in_an_empty_row_is_not_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("R.")).unwrap();
    for (board, safe) in [("R./..", "1"), (".R/..", "1"), ("../..", "4")] {
        let mut count = command(&["safe", "rooks", board]);
        let counted = run(count.current_dir(&folder), "");
        assert_eq!(counted.answer(), safe, "{board}");
    }
}

#[test]
fn text_in_an_error_cannot_steer_the_terminal() {
    let run = piped(&["safe", "rooks"], "R.\n.\x1b[2J");
    assert!(!run.refusal().contains('\x1b'));
}

#[test]
fn another_code_page_must_be_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.txt");
    fs::write(&path, b"\xd4.\n..").unwrap();
    let path = path.to_str().unwrap();
    assert!(
        guarini(&["safe", "rooks", path])
            .refusal()
            .contains("--encoding windows-1252")
    );
    let named = guarini(&["safe", "rooks", path, "--encoding", "windows-1251"]);
    assert_eq!(named.answer(), "1");
    assert!(
        named.stderr.starts_with("`Ф` is taken for a rook"),
        "{}",
        named.stderr
    );
}

#[test]
fn holes_are_the_marks_that_are_named() {
    let count = |board, holes| {
        piped(
            &["place", "3", "rooks", "--board", "-", "--holes", holes],
            board,
        )
    };
    for (board, holes) in [
        ("##../###./.###/..##", "."),
        ("1100/1110/0111/0011", "0"),
        ("0011/0001/1000/1100", "1"),
        ("..--/...-/-.../--..", "-"),
        ("..oo/.#.o/o#.#/oo#.", "o"),
        ("xx  \nxxx \n xxx\n  xx", " "),
        ("0,0,,\n0,0,0,\n,0,0,0\n,,0,0", " "),
        (
            "[[true,true,false,false],[true,true,true,false],[0,1,1,1],[0,0,1,1]]",
            "0",
        ),
    ] {
        assert_eq!(count(board, holes).answer(), "26", "{board}");
    }
    assert!(count("../..", ".").refusal().contains("nothing but holes"));
    assert!(count("Q#/#.", ".").refusal().contains("means nothing"));
    let ring = guarini(&["exchange", "W#W/#.#/B#B", "--holes", "."]);
    assert_eq!(ring.answer().lines().next(), Some("16"));
    assert_eq!(
        guarini(&["draw", "K#/#.", "--holes", ".", "--json"]).json()[0]["holes"][0],
        "b1"
    );
    assert!(
        guarini(&["safe", "rooks", "R./..", "--holes", "."])
            .refusal()
            .contains("--holes")
    );
}

#[test]
fn downward_ranks_matter_only_where_pawns_move_or_squares_are_named() {
    let board = "  a b c\n1 . . #\n2 . . .\n3 . . .";
    let place = ["place", "3", "rooks", "--board", "-"];
    assert_eq!(piped(&place, board).answer(), "4");
    assert_eq!(piped(&["safe", "rooks"], board).answer(), "4");
    for arguments in [
        &[&place[..], &["--list"]].concat()[..],
        &["draw"],
        &["tour", "--board", "-"],
    ] {
        assert!(piped(arguments, board).refusal().contains("downwards"));
    }
    let indices = piped(&["moves", "pawns"], "  0 1 2\n0 . . .\n1 . . .\n2 w . .");
    assert_eq!((indices.answer(), &*indices.stderr), ("1", ""));
}

#[test]
fn a_list_is_of_one_kind_of_piece() {
    let list = "piece,square\nwhite queen,a1\nwhite queen,b3";
    let safe = |piece| piped(&["safe", piece, "--size", "3", "--squares", "-"], list);
    assert_eq!(safe("queens").answer(), "0");
    assert!(
        safe("rooks")
            .refusal()
            .contains("`queen` names another piece")
    );
}
