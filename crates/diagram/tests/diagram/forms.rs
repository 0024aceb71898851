//! Texts that have one reading.

use guarini_diagram::{Choice, Reader};

use crate::slashed;

#[track_caller]
fn assert_reads(reader: Reader, cases: &[(&str, &str)]) {
    let read = |text| {
        reader
            .parse(text)
            .map_or_else(|error| error.to_string(), |grid| slashed(&grid))
    };
    let wrong: Vec<_> = cases
        .iter()
        .filter(|(text, board)| read(text) != *board)
        .map(|(text, _)| (text, read(text)))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn square() -> Reader {
    Reader::new().square(true)
}

#[test]
fn one_board_in_many_hands() {
    let texts = [
        "\tN..\n\t..N\n\t...\n",
        "N..\r..N\r...\r",
        "N..\r\r\n..N\r\r\n...\r\r\n\u{1a}",
        "N..\n\n..N\n\n...",
        "N..\n..N\n\n...",
        "N__\n--N\n0·0",
        "N..\n..N\n…",
        "N\u{a0}.\u{a0}.\n.\u{a0}.\u{a0}N\n.\u{a0}.\u{a0}.",
        "Knights\n-------\n\nN..\n..N\n...\n\nTwo of them",
        "Set\nN..\n..N\n...",
        "# Week 3 (due 1/2/2025)\nn = 3\nN..\n..N\n...",
        "3 3\nN..\n..N\n...",
        "3x3\nN../..N/...",
        "```text\nN..\n..N\n...\n```",
        "sep=;\nN;;\n;;N\n;;",
        "Knights,,\nN,,\n,,N\n,,",
        "N,.,.,\n.,.,N,\n.,.,.,",
        "N,.,.\n.,.,N\n.,.,.\n,,\n,,",
        "\"N\",\"\",\"\"\n\"\",\"\",\"N\"\n\"\",\"\",\"\"",
        "N\t\t\n\t\tN\n\t\t\n",
        "N||\n||N\n||",
        "\"N..\",\n\"..N\",\n\"...\"",
        "N..;\n..N;\n...",
        "  abc\n3 N..\n2 ..N\n1 ...",
        "  0 1 2\n0 N . .\n1 . . N\n2 . . .",
        "  1 2 3\nA N . .\nB . . N\nC . . .",
        "1. N..\n2. ..N\n3. ...",
        "1: N . .\n2: . . N\n3: . . .",
        "N . . 3\n. . N 2\n. . . 1\na b c",
        ",A,B,C\n1,N,,\n2,,,N\n3,,,",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",\"N\",0,0\n\"2\",0,0,\"N\"\n\"3\",0,0,0",
        "one,two,three\nN,,\n,,N\n,,",
        "  +-------+\n3 | N . . | 3\n2 | . . N | 2\n1 | . . . | 1\n  +-------+\n    a b c",
        "3 | N . .\n2 | . . N\n1 | . . .\n--+------\n  | a b c",
        "┌─┬─┬─┐\n│N│ │ │\n├─┼─┼─┤\n│ │ │N│\n├─┼─┼─┤\n│ │ │ │\n└─┴─┴─┘",
        "|   | a | b | c |\n|---|---|---|---|\n| 3 | N |   |   |\n| 2 |   |   | N |\n| 1 |   |   |   |",
        "|a|b|c|\n|-|-|-|\n|N|-|-|\n|-|-|N|\n|-|-|-|",
        "+---+\n|N--|\n|--N|\n|---|\n+---+",
        "-------\n|N| | |\n-------\n| | |N|\n-------\n| | | |\n-------",
        "[['N', '.', '.'], ['.', '.', 'N'], ['.', '.', '.']]",
        "[['N' ' ' ' ']\n [' ' ' ' 'N']\n [' ' ' ' ' ']]",
        "['N', None, None]\n[None, None, 'N']\n[None, None, None]",
        "board = [\n  \"N..\",\n  \"..N\",\n  \"...\",\n]",
        "char[][] board = {\n {'N',0,0},\n {0,0,'N'},\n {0,0,0},\n};",
        "array([['N', '', ''],\n  ['', '', 'N'],\n  ['', '', '']], dtype='<U1')",
        "[\n [\n  \"N\",\n  0,\n  0\n ],\n [0, 0, \"N\"], [0, 0, 0]\n]",
        "[N 0 0; 0 0 N; 0 0 0]",
        "N2/2N/3 w - - 0 1",
        "[[N, 0, 0,], [0, 0, N], [0, 0, 0,],]",
        "N.. / ..N / ...",
        "N../..N/.../",
        "FEN: N2/2N/3 w - - 0 1",
        "[FEN \"N2/2N/3 w - - 0 1\"]",
        "N – –\n— — N\n⋅ ⋅ ⭘",
        "\u{1b}[1;31mN\u{1b}[0m..\n..N\n...",
        "[N][ ][ ]\n[ ][ ][N]\n[ ][ ][ ]",
        "Nw -- --\n-- -- Nw\n-- -- --",
        "N  \n  N\n   ",
        "N     \n    N \n      ",
        "=========\nN . .\n. . N\n. . .\n=========",
        "-----\nN . .\n. . N\n. . .\n-----",
        " _ _ _\n|N|_|_|\n|_|_|N|\n|_|_|_|",
        " --- --- ---\n| N |   |   |\n --- --- ---\n|   |   | N |\n|   |   |   |",
        "| | | |\n|-|-|-|\n|N| | |\n| | |N|\n| | | |",
        "|N| | |\n|-|-|-|\n| | |N|\n| | | |",
        "| |a|b|c|\n|-|-|-|-|\n|**3**|N| | |\n|**2**| | |N|\n|**1**| | | |",
        "~~~~\nN..\n..N\n...\n~~~~",
        "board = \"\"\"\nN..\n..N\n...\n\"\"\"",
        "> N . .\n> . . N\n> . . .",
        "board:\n  - N..\n  - ..N\n  - ...",
        "Knights - easy\nN . .\n. . N\n. . .",
        "N..\n..N\n...\nExpected answer: 2",
        "A =\n\n  N 0 0\n  0 0 N\n  0 0 0",
        "A = [N 0 0;\n 0 0 N;\n 0 0 0];",
        "rank/file,a,b,c\n3,N,,\n2,,,N\n1,,,",
        "Row 0: [N, 0, 0]\nRow 1: [0, 0, N]\nRow 2: [0, 0, 0]",
        "     [,1] [,2] [,3]\n[1,]  N 0 0\n[2,]  0 0 N\n[3,]  0 0 0",
        "{\n \"id\": 7,\n \"board\": [\"N..\", \"..N\", \"...\"],\n \"n\": 3\n}",
        "vec![\n vec![N, 0, 0], // top\n vec![0, 0, N],\n vec![0, 0, 0],\n];",
        "array([[N, 0, 0], [0, 0, N], [0, 0, 0]], shape=(3, 3))\n>>> ",
    ];
    assert_reads(square(), &texts.map(|text| (text, "N../..N/...")));
}

#[test]
fn digits_are_squares_where_they_can_be() {
    assert_reads(
        square(),
        &[
            ("10/01", "1./.1"),
            ("11/11", "11/11"),
            ("1N/N1", ".N/N."),
            ("2/2", "../.."),
            ("10\n01", "1./.1"),
            ("1 1\n0 1", "11/.1"),
            ("0 1\n1 0", ".1/1."),
            ("1\n0", "."),
            ("1", "1"),
            ("[[1. 0.]\n [0. 1.]]", "1./.1"),
            ("1.000e+00 0.000e+00\n0.000e+00 0.000e+00", "1./.."),
        ],
    );
    let ten = format!("10\n{}", "0000000001\n".repeat(10));
    assert_eq!(square().parse(&ten).unwrap().rows(), 10);
    let runs = ["10"; 10].join("/");
    assert!(
        square()
            .size(10, 10)
            .parse(&runs)
            .unwrap()
            .layers()
            .is_empty()
    );
}

#[test]
fn the_label_of_an_empty_row_is_neither_a_size_nor_column_labels() {
    for separator in [",", "\t"] {
        for side in [3, 12, 13] {
            let row = |rank| format!("{rank}{}\n", separator.repeat(side));
            let text: String = (1..=side).rev().map(row).collect();
            assert_eq!(
                square().parse(&text).map(|grid| grid.rows()),
                Ok(side),
                "{text}"
            );
        }
    }
}

#[test]
fn a_size_settles_what_the_text_leaves_open() {
    for text in [
        "N,,,,\n,,N,,\n,,,,\n,,,,",
        " | | | \n |N| | \n | | | \n | | | ",
    ] {
        let error = square().parse(text).unwrap_err();
        assert!(error.suggested_sizes().contains(&(4, 4)), "{error}");
        assert_eq!(square().size(4, 4).parse(text).unwrap().layers().len(), 1);
    }
}

#[test]
fn words_are_marks() {
    assert_reads(
        square(),
        &[
            ("True False\nFALSE true", "T./.T"),
            ("[[true]]", "t"),
            ("[[false]]", "."),
            ("queen,\n,", "q./.."),
            ("queen,\n,queen", "q./.q"),
            ("Some queens\nqueen,queen\nqueen,queen", "qq/qq"),
            ("WAHR;FALSCH\nFALSCH;FALSCH", "W./.."),
            (",white\nblack,", ".w/b."),
            ("-,Queen\nQueen,-", ".Q/Q."),
            ("yes,no\nno,no", "y./.."),
        ],
    );
}

#[test]
fn spaces_are_squares_among_pawns() {
    let pawns = square().spaces_are_squares(true);
    assert_reads(
        pawns,
        &[
            ("b b\n   \nw w", "b.b/.../w.w"),
            ("b b\nw w\n   \n\n", "b.b/w.w/..."),
            (" b \n w \n b ", ".b./.w./.b."),
            ("  \n  ", "../.."),
            ("b . b\n. . .\nw . w", "b.b/.../w.w"),
            ("b. \n. w\n...", "b../..w/..."),
            ("b b/   /w w", "b.b/.../w.w"),
            ("+---+\n|b b|\n|   |\n|w w|\n+---+", "b.b/.../w.w"),
            ("[\"b b\", \"   \", \"w w\"]", "b.b/.../w.w"),
            ("[[ ]]", "."),
            ("[['b' ' ']\n [' ' 'w']]", "b./.w"),
            ("w    \n     \nw b  ", "w../.../wb."),
        ],
    );
    for side in [10, 12] {
        let text = format!("{side}\n{}", format!("{:side$}\n", " w").repeat(side));
        assert_eq!(pawns.parse(&text).map(|grid| grid.rows()), Ok(side));
    }
    assert_reads(
        pawns.size(3, 3),
        &[
            ("b\n\n w\n\n\n", "b../.../.w."),
            ("\n\n w\n", ".../.../.w."),
            ("\nb\n\n", ".../b../..."),
            ("b    \nw\n\n", "b../w../..."),
            ("b b b\nw w w\nb b b", "bbb/www/bbb"),
        ],
    );
}

#[test]
fn rectangles_with_holes() {
    let boards = [
        "W.W/.../B.B",
        "#W##/#..#/#.W./B.B.",
        "xWBx/....",
        "BBBBB/WBBBB/WW.BB/WWWWB/WWWWW",
        "W..B",
        "./.",
        "WB/BW",
    ];
    assert_reads(Reader::new(), &boards.map(|board| (board, board)));
    assert_reads(
        Reader::new(),
        &[
            ("Holes\n####\n.##.", "####/.##."),
            ("W  B\n B W", "W..B/.B.W"),
            ("2 3\nW.B\n...", "W.B/..."),
            ("rnbqkbnr\n........", "rnbqkbnr/........"),
        ],
    );
}

#[test]
fn a_byte_order_mark_or_the_caller_names_the_encoding() {
    let text = "Échecs\r\n♞·\r\n·𝐍\r\n";
    for (mark, to_bytes) in [
        ("\u{feff}", u16::to_le_bytes as fn(_) -> _),
        ("\u{feff}", u16::to_be_bytes),
    ] {
        let bytes: Vec<_> = mark
            .encode_utf16()
            .chain(text.encode_utf16())
            .flat_map(to_bytes)
            .collect();
        assert_eq!(slashed(&square().read(&bytes[..]).unwrap()), "♞./.𝐍");
        assert!(square().read(&bytes[..bytes.len() - 1]).is_err());
    }
    let unmarked: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, name, board) in [
        (&unmarked[..], "utf-16le", "♞./.𝐍"),
        (
            b"Knight\x92s\nN\x96\x97\n\x85\n\x85",
            "windows-1252",
            "N../.../...",
        ),
        (b"N\xb7\n\xb7\xb7", "windows-1252", "N./.."),
    ] {
        assert_eq!(
            square().read(bytes).unwrap_err().choices(),
            [Choice::Encoding(name)]
        );
        let grid = square().encoding(name.parse().ok()).read(bytes);
        assert_eq!(slashed(&grid.unwrap()), board);
    }
    assert_eq!(
        slashed(&square().read(&b"\xc9checs\nN.\n.."[..]).unwrap()),
        "N./.."
    );
}
