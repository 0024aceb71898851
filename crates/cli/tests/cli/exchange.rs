//! `guarini exchange`.

use serde_json::{Value, json};

use crate::support::{self, Run, guarini, has_tool, piped, written};

const GUARINI: &str = "W.W/.../B.B";
const TAKES_36: &str = "BBBBB/WBBBB/WW.BB/WWWWB/WWWWW";

fn exchange(arguments: &[&str]) -> Run {
    guarini(&[&["exchange"], arguments].concat())
}

fn answer(arguments: &[&str]) -> Value {
    serde_json::from_str(exchange(&[arguments, &["--json"]].concat()).answer()).unwrap()
}

#[test]
fn json_has_one_entry_for_each_move_in_every_metric() {
    for (flags, moves) in [(&[][..], 16), (&["--alternate"], 18), (&["--plays"], 8)] {
        let answer = answer(&[&["WWW/.../.../BBB"], flags].concat());
        assert_eq!(answer["moves"], moves);
        assert_eq!(answer["solution"].as_array().unwrap().len(), moves);
    }
    assert_eq!(answer(&[GUARINI, "--count"])["count"], "4726784");
    let solution = |flags: &[&str]| answer(&[&[GUARINI], flags].concat())["solution"].clone();
    assert_eq!(solution(&["--count"]), solution(&[]));
    let already_there = answer(&[GUARINI, "--goal", GUARINI, "--count"]);
    assert_eq!(
        already_there,
        json!({ "moves": 0, "solution": [], "count": "1" })
    );
}

#[test]
fn impossible_is_an_answer_with_a_reason() {
    for (arguments, reason) in [
        (
            &[GUARINI, "--goal", "W.B/.../B.W"][..],
            "cannot pass each other on the cycle",
        ),
        (&["W.B", "--piece", "wazir"], "on the path a1-b1-c1"),
        (&["W../.B./..."], "white knight on a3 cannot reach"),
        (&["WW/BB", "--piece", "kings"], "king on a2 can never move"),
        (
            &["WWW/...", "--goal", "WW./W..", "--piece", "fers"],
            "hold 2 white ferses,",
        ),
        (&["W...B", "--piece", "leaper:0,2"], "The pieces cannot"),
        (
            &["#W##/#..#/#.W./B.B.", "--alternate"],
            "White has no first move",
        ),
        (&[TAKES_36, "--alternate"], "none of the 32 positions"),
    ] {
        let answer = answer(&[arguments, &["--count"]].concat());
        assert_eq!(
            (&answer["moves"], &answer["count"]),
            (&Value::Null, &json!("0"))
        );
        assert!(
            answer["reason"].as_str().unwrap().contains(reason),
            "{answer}"
        );
    }
}

#[test]
fn a_board_may_be_written_in_many_ways() {
    let expected = exchange(&["#W##/#..#/#.W./B.B."]);
    assert!(expected.answer().starts_with("40\n"));
    assert_eq!(
        exchange(&["xwxx/x..x/x.w./b.b."]).answer(),
        expected.answer()
    );
    let file = "\u{feff}# W # #\r\n# . . #\r\n# . W .\r\nB . B .\r\n";
    assert_eq!(piped(&["exchange"], file).answer(), expected.answer());
    assert_eq!(
        piped(&["exchange", "-"], "#W##\n#..#\n#.W.\nB.B.").answer(),
        expected.answer()
    );
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let too_large = format!("WB{}", ".".repeat(1023));
    for (arguments, cause) in [
        (&[][..], "board"),
        (&["WW./.../B.."], "2 white and 1 black"),
        (&["W.W/.Q./B.B"], "`Q`"),
        (&[".../..."], "no pieces"),
        (&[&too_large], "1024 squares"),
        (&[GUARINI, "--goal", "B.B/W.W"], "same size"),
        (&[GUARINI, "--goal", "B.B/.#./W.W"], "b2 is a hole"),
        (&[GUARINI, "--goal", "B.B/.../W.."], "White has 2"),
        (&[GUARINI, "--piece", "rook"], "rook is not a leaper"),
        (&[GUARINI, "--piece", "camle"], "camel"),
        (&[GUARINI, "--plays", "--alternate"], "not both"),
        (&[GUARINI, "--graph", "graph.png"], ".dot"),
    ] {
        let run = exchange(arguments);
        assert!(run.refusal().contains(cause), "{}", run.stderr);
    }
}

#[test]
fn running_out_of_memory_is_not_called_impossible() {
    let run = exchange(&[TAKES_36, "--max-memory", "100k"]);
    assert!(
        run.refusal()
            .contains("memory at its limit; any solution takes at least 3")
    );
    assert_eq!(run.stdout, "");
}

#[test]
fn the_graph_has_every_square_leap_and_piece() {
    let dot = written(&["exchange", GUARINI, "--graph"], "graph.dot");
    assert_eq!(dot.matches(" -- ").count(), 8);
    assert!(dot.contains(r#""a3" -- "b1";"#) && dot.contains(r#"label="B\na1""#));
    if has_tool(&["dot", "-V"]) {
        let run = support::run(std::process::Command::new("dot").arg("-Tplain"), &dot);
        assert_eq!(run.answer().matches("\nnode ").count(), 9);
    }
    let svg = written(&["exchange", GUARINI, "--graph"], "graph.SVG");
    assert_eq!(svg.matches("<line ").count(), 8);
    assert_eq!(svg.matches("</text>").count(), 9);
    assert_eq!(svg.matches("<g transform=\"translate(").count(), 4);
}
