//! `guarini draw`, and what the pictures of every command say.

use std::fs;

use serde_json::json;

use crate::support::{guarini, piped, written};

/// The SVG that a command writes.
fn svg(arguments: &str) -> String {
    let arguments: Vec<_> = arguments.split(' ').chain(["--svg"]).collect();
    written(&arguments, "picture.svg")
}

fn says(svg: &str, words: &str) -> bool {
    svg.contains(&format!(">{words}</text>"))
}

fn attacked(arguments: &[&str]) -> String {
    let run = guarini(&[&["draw", "--attacks", "--json"], arguments].concat());
    let squares = run.json()[0]["attacked"].as_array().unwrap().clone();
    squares
        .iter()
        .map(|square| square.as_str().unwrap())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_drawing_reads_back_as_itself() {
    for board in ["r3k/2n#1/5/1Q2K", "Kq10/12", "♞./.♔"] {
        let drawn = guarini(&["draw", board]);
        let again = piped(&["draw"], &drawn.stdout);
        assert_eq!((again.answer(), &*again.stderr), (drawn.answer(), ""));
    }
}

#[test]
fn json_lists_the_pieces_and_holes() {
    assert_eq!(
        guarini(&["draw", "p*/.N", "--json"]).json(),
        [json!({"rows": 2, "columns": 2, "holes": ["b2"], "pieces": [
            {"piece": "pawn", "square": "a2", "color": "black"},
            {"piece": "knight", "square": "b1", "color": "white"},
        ]})]
    );
}

#[test]
fn attacks_stop_at_pieces_pass_holes_and_wrap() {
    assert_eq!(attacked(&["R#.n./....."]), "c2 d2 a1 b1");
    assert_eq!(attacked(&["RN/.p"]), "a1");
    assert_eq!(attacked(&["RN/.."]), "b2 a1");
    assert_eq!(
        attacked(&["RN../....", "--wrap", "cylinder"]),
        "b2 c2 d2 a1 d1"
    );
    assert_eq!(attacked(&["B../.../...", "--wrap", "torus"]), "b2 c2 b1 c1");
}

#[test]
fn a_mark_without_a_letter_needs_a_piece() {
    assert!(guarini(&["draw", "10/00"]).refusal().contains("--piece"));
    let run = guarini(&["draw", "U./.u", "--piece", "giraffe"]);
    assert_eq!(
        run.answer(),
        "2  U  .\n1  .  u\n   a  b\nU = giraffe (leaper:1,4)"
    );
    let unused = guarini(&["draw", "Q./..", "--piece", "rook"]);
    assert!(unused.stderr.contains("--piece is not used"));
}

#[test]
fn a_board_too_large_to_draw_is_refused() {
    assert!(
        guarini(&["draw", "K256/257"])
            .refusal()
            .contains("256 squares")
    );
}

#[test]
fn pictures_have_captions_and_name_their_pieces() {
    let cases = [
        (
            "draw Q2/2n/3",
            "1 white queen and 1 black knight on the 3×3 board",
        ),
        (
            "draw KQR/kq1",
            "3 white pieces and 2 black pieces on the 2×3 board",
        ),
        ("draw Q./.. --caption <Mine>", "&lt;Mine&gt;"),
        ("place 2 ferzes --size 3x4", "2 ferses on the 3×4 board"),
        ("place any kings --size 2 --list", "kings on the 2×2 board"),
        (
            "place 2 alfils --size 4 --wrap torus",
            "2 alfils on the 4×4 torus",
        ),
        (
            "place 1 leaper:1,5 1 rider:2,3 --limit 2",
            "U = leaper:1,5; V = rider:2,3",
        ),
        ("safe leaper:0,3 U./..", "U = leaper:0,3"),
        ("capture dabbaba a1 a3", "U = dabbaba (leaper:0,2)"),
        ("exchange W./.B --piece wazir", "W, B = wazir"),
        ("exchange W.W/.../B.B --show", "start"),
        ("exchange W.W/.../B.B --show", "goal, in 16 moves"),
    ];
    for (arguments, words) in cases {
        assert!(says(&svg(arguments), words), "{arguments}");
    }
}

#[test]
fn pictures_mark_the_edges_that_are_joined() {
    for (wrap, edges) in [("none", 0), ("cylinder", 2), ("torus", 4)] {
        for command in ["draw K2/3/3", "place 1 king --size 3"] {
            let svg = svg(&format!("{command} --wrap {wrap}"));
            assert_eq!(svg.matches("class=\"joined\"").count(), edges, "{command}");
        }
    }
}

#[test]
fn a_file_named_as_another_format_gets_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    for (name, is_warned) in [("a.png", true), ("a.SVG", false), ("a", false)] {
        let path = folder.path().join(name);
        let run = guarini(&["draw", "K./..", "--svg", path.to_str().unwrap()]);
        assert_eq!(run.answer(), "");
        assert_eq!(run.stderr.contains("holds SVG"), is_warned, "{name}");
        assert!(fs::read_to_string(path).unwrap().starts_with("<svg"));
    }
}
