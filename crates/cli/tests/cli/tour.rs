use serde_json::json;

use crate::support::{Run, guarini, piped};

fn tour(arguments: &str) -> Run {
    guarini(&format!("tour {arguments}").split(' ').collect::<Vec<_>>())
}

fn check(arguments: &str, text: impl AsRef<[u8]>) -> Run {
    let arguments = format!("tour --check - {arguments}");
    piped(&arguments.split_whitespace().collect::<Vec<_>>(), text)
}

#[test]
fn counts() {
    assert_eq!(tour("--size 6 --count").answer(), "9862");
    assert_eq!(tour("--size 5 --count --open --directed").answer(), "1728");
    assert_eq!(tour("--size 5 --count --open --from a1").answer(), "304");
    assert_eq!(
        tour("--size 3x9..12 --count").answer(),
        "9 0\n10 16\n11 0\n12 176"
    );
    assert_eq!(tour("--board .../.#./... --count").answer(), "1");
    assert_eq!(
        tour("--piece wazir --size 4 --count --json").json(),
        [json!({"rows": 4, "columns": 4, "count": "6"})]
    );
}

#[test]
fn a_tour_starts_where_it_is_asked_to() {
    let found = &tour("--size 5 --open --from a1 --json").json()[0];
    assert_eq!(found["tour"][0], "a1");
    assert_eq!(found["tour"].as_array().unwrap().len(), 25);
    let board = tour("--size 6 --from 0,1 --zero-based");
    assert_eq!(board.answer().split_whitespace().nth(1), Some("1"));
}

#[test]
fn none_is_an_answer_with_a_reason() {
    let none = tour("--size 4x9 --json");
    assert_eq!((none.code, &none.json()[0]["tour"]), (0, &json!(null)));
    assert!(
        none.json()[0]["reason"]
            .as_str()
            .unwrap()
            .contains("four squares wide")
    );
    assert!(tour("--size 3 --open").answer().ends_with("(a3, b2)."));
}

#[test]
fn every_way_of_printing_a_tour_passes_the_check() {
    let expected = "A closed knight's tour on 6x7.";
    for form in [
        "--size 6x7",
        "--size 6x7 --json",
        "--size 6x7 --show",
        "--size 6x7..7",
    ] {
        assert_eq!(check("", tour(form).stdout).answer(), expected, "{form}");
    }
    let ring = tour("--board .../.#./...").stdout;
    assert_eq!(check("", ring).answer(), "A closed knight's tour on 3x3.");
    let wrapped = tour("--size 4 --wrap torus").stdout;
    assert_eq!(check("--wrap torus", &wrapped).code, 0);
    assert_eq!(check("", &wrapped).code, 1);
}

#[test]
fn a_tour_is_read_as_people_write_it() {
    for text in [
        "1 4 7 10\n12 9 2 5\n3 6 11 8",
        "\u{feff}0;3;6;9\r\n11;8;1;4\r\n2;5;10;7\r\n",
        "My tour\n\n1\t4\t7\t10\r12\t9\t2\t5\r3\t6\t11\t8\rfound by search",
        ",0,1,2,3\n0,1.0,4.0,7.0,10.0\n1,12.0,9.0,2.0,5.0\n2,3.0,6.0,11.0,8.0",
        "[[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]]",
        "+--+--+--+--+\n|01|04|07|10|\n+--+--+--+--+\n|12|09|02|05|\n|03|06|11|08|",
        "3 1 4 7 10 3\n2 12 9 2 5 2\n1 3 6 11 8 1\n a b c d",
        "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2",
        "A3-C2-A1-B3-D2-B1 -> C3, D1, B2, D3, C1, A2",
        "1.Na3 2.Nc2 3. Na1 4. Nb3 5.Nd2 6.Nb1 7.Nc3 8.Nd1 9.Nb2 10.Nd3 11.Nc1 12.Na2",
        "row,column\n1,1\n2,3\n3,1\n1,2\n2,4\n3,2\n1,3\n3,4\n2,2\n1,4\n3,3\n2,1",
        "(1,1) (2,3) (3,1) (1,2) (2,4) (3,2) (1,3) (3,4) (2,2) (1,4) (3,3) (2,1)",
        "11\na3-c2 c2-a1 a1-b3 b3-d2\nd2-b1 b1-c3-d1 d1-b2\nb2-d3 d3-c1 c1-a2",
        "My 3x4 tour\npath = ['a3','c2','a1','b3','d2','b1','c3','d1','b2','d3','c1','a2']\nFound it",
        "step,row,col\n1,1,1\n2,2,3\n3,3,1\n4,1,2\n5,2,4\n6,3,2\n7,1,3\n8,3,4\n9,2,2\n10,1,4\n11,3,3\n12,2,1",
        "3,4\n2,2\n1,4\n3,3\n2,1\n1,3\n3,2\n2,4\n1,2\n3,1\n2,3\n1,1",
        "(1,1) -> (2,3) -> (3,1) -> (1,2) -> (2,4) -> (3,2)\n(1,3) (3,4) (2,2) (1,4) (3,3) (2,1)",
        "Start: (0, 0)\n[1, 4, 7, 10]\n[12, 9, 2, 5]\n[3, 6, 11, 8]\nDone",
        "array([[ 1,  4,  7, 10],\n  [12,  9,  2,  5],\n  [ 3,  6, 11,  8]])",
        "from,to\na3,c2\nc2,a1\na1,b3\nb3,d2\nd2,b1\nb1,c3\nc3,d1\nd1,b2\nb2,d3\nd3,c1\nc1,a2",
        "1 4 7 10\n12 9 2 5\n\n3 6 11 8",
        "3x4\n1,4,7,10,\n\n12,9,2,5,\n\n3,6,11,8,",
        "| | a | b | c | d |\n|-|-|-|-|-|\n|3|1|4|7|10|\n|2|12|9|2|5|\n|1|3|6|11|8|",
        "Row 0: 1 4 7 10\nRow 1: 12 9 2 5\nRow 2: 3 6 11 8",
    ] {
        assert_eq!(
            check("", text).answer(),
            "An open knight's tour on 3x4.",
            "{text}"
        );
    }
}

#[test]
fn the_first_bad_step_is_named() {
    for (arguments, text, step, reason) in [
        (
            "",
            "1 4 7 10/12 9 2 6/3 5 11 8",
            5,
            "step 5 goes from b3 to b1, which is no knight's move",
        ),
        (
            "",
            "1 4 7 10/12 9 2 5/3 6 11 7",
            7,
            "c3 and d1 are both numbered 7",
        ),
        (
            "",
            "1 4 7 10/13 9 2 5/3 6 11 8",
            12,
            "no square is numbered 12",
        ),
        (
            "",
            "1 4 7 10/. 9 2 5/3 6 11 8",
            12,
            "it visits 11 of 12 squares, and not a2",
        ),
        (
            "",
            "a1 b3 a1",
            3,
            "step 3 returns to a1, the square of step 1",
        ),
        (
            "",
            "1 4 7 10\n12 9 2 5\n3 6 11 8\n- - - -",
            13,
            "it visits 12 of 16 squares, and not a1",
        ),
        (
            "",
            "  a b c d\n1 1 4 7 10\n2 . 9 2 5\n3 3 6 11 8",
            12,
            "it visits 11 of 12 squares, and not row 2, column 1",
        ),
        ("--size 3", "a1 b3 d2", 3, "step 3 is off the board"),
        ("--size 3", "a1 b3 c5", 3, "step 3 is off the board"),
        (
            "--board .#./.../...",
            "a1 b3",
            2,
            "step 2 lands on b3, a hole",
        ),
    ] {
        let run = check(&format!("{arguments} --json"), text);
        let verdict = &run.json()[0];
        assert_eq!((run.code, &verdict["valid"]), (1, &json!(false)), "{text}");
        assert_eq!(
            (&verdict["step"], &verdict["reason"]),
            (&json!(step), &json!(reason))
        );
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_place() {
    for (arguments, text, words) in [
        ("", "", "neither a numbered board nor a list"),
        ("", "1 4 7 10\n12 9 2\n", "<stdin>:2:1"),
        ("", "1 4 7 1O\n12 9 2 5\n", "<stdin>:1:7"),
        ("", "l,1\n2,3\n3,1", "<stdin>:1:1"),
        ("", "1,1\n2,\n3,1", "<stdin>:2:1"),
        ("", "a1\noops\nb3", "<stdin>:2:1"),
        (
            "",
            "1 4 7 10\n12 9 2 5\n3 6 11 8\nNaN NaN NaN NaN",
            "<stdin>:4:1",
        ),
        ("", "1,4,7,10\n12,9,2,5\n3,6,11,8\n,,,", "--form delimited"),
        ("", "| | |\n|1|4|\n|3|2|", "--form delimited"),
        ("", "|1|4| |\n|3|2| |", "--form delimited"),
        ("", "1 1 1\n2 2 3\n3 3 1", "step,row,column"),
        ("", "4 4\n1 4 7 10\n12 9 2 5\n3 6 11 8", "a size of 4 rows"),
        ("", "1 2 . .\n. . . .\n\n1 2 . .", "a second board"),
        ("", "On 8 by 8\na1 b3", "--size 8"),
        ("", "a1-b3 b3-c1 a2-c3", "<stdin>:1:13"),
        ("", "Move 1: a1\nMove 3: b3", "does not count the moves"),
        ("", "1. (1,1)\n3. (2,3)", "does not count the moves"),
        ("", "1,2\na1 b3", "by name"),
        ("", "3 3\n1 1\n2 3\n3 3", "--skip-lines 1"),
        ("", "0,0\n1,2\n2,0", "--zero-based"),
        ("--size 8", "1 4 7 10/12 9 2 5/3 6 11 8", "3x4, not of 8x8"),
    ] {
        let run = check(arguments, text);
        assert!(run.refusal().contains(words), "{text}: {}", run.stderr);
    }
}

#[test]
fn bad_questions_are_refused() {
    for (arguments, words) in [
        ("--directed", "--directed goes with --count"),
        ("--from j9", "off the board"),
        ("--board .../.#./... --from b2", "b2 is a hole"),
        ("--size 5..6 --show", "one size"),
        ("--size 10 --count", "--force"),
        ("--size 8 --count --max-memory 100M", "--max-memory"),
        ("--size 10^9", "limit"),
    ] {
        let run = tour(arguments);
        assert!(run.refusal().contains(words), "{arguments}: {}", run.stderr);
    }
}

#[test]
fn the_svg_draws_the_whole_path() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tour.svg");
    let arguments = [
        "tour",
        "--size",
        "6",
        "--count",
        "--svg",
        file.to_str().unwrap(),
    ];
    assert_eq!(guarini(&arguments).answer(), "9862");
    let svg = std::fs::read_to_string(file).unwrap();
    let (_, points) = svg.split_once("<polyline points=\"").unwrap();
    let points: Vec<&str> = points.split('"').next().unwrap().split(' ').collect();
    assert_eq!((points.len(), points[0]), (37, points[36]));
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn memory_that_the_system_refuses_is_a_refusal() {
    for question in ["--count", "--piece king --size 2000"] {
        let script = format!(r#"ulimit -v 300000; exec "$0" tour --threads 1 {question}"#);
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_guarini")]);
        let run = crate::support::run(&mut shell, "");
        assert!(run.refusal().contains("ran out of memory"), "{run:?}");
    }
}
