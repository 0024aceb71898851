//! The analysis board.

use guarini_game::pgn::Reader;
use serde_json::{Value, json};

use crate::host::Host;

const GAME: &str = r#"[White "A \"B\""] [Annotator "C"]
{Opening.} 1. e4 $1 {[%clk 0:05:00] Best.} ({Or} 1. d4 d5 (1... Nf6 2. c4) 2. -- e6) (1. c4) 1... e5 2. Nf3 1-0"#;

/// A tree as a page sends it back.
fn draft(tree: &Value) -> Value {
    let node = |node: &Value| {
        json!({
            "parent": node["parent"], "uci": node["move"]["uci"],
            "before": node["before"], "comment": node["comment"], "nags": node["nags"],
        })
    };
    json!({
        "fen": tree["nodes"][0]["position"]["fen"], "tags": tree["tags"], "result": tree["result"],
        "nodes": tree["nodes"].as_array().unwrap().iter().map(node).collect::<Value>(),
    })
}

#[test]
fn a_game_comes_back_from_its_tree_as_the_pgn_writer_has_it() {
    let host = Host::start();
    let chess960 = r#"[Variant "Chess960"] [FEN "1r2k3/8/8/8/8/8/8/1R2K3 b Qq - 0 7"] 7... O-O-O (7... Kd8) *"#;
    for pgn in [GAME, chess960] {
        let tree = host
            .client
            .post("/api/analysis/read", json!({ "pgn": pgn }))
            .json();
        let written = host.client.post("/api/analysis/write", draft(&tree)).json();
        let record = Reader::new(pgn.as_bytes())
            .next()
            .unwrap()
            .unwrap()
            .record()
            .unwrap();
        assert_eq!(written["pgn"], record.to_string());
    }
}

#[test]
fn a_tree_has_its_main_line_first_and_its_notes() {
    let host = Host::start();
    let source = json!({ "pgn": format!("1. a3 *\n\n{GAME}"), "game": 2 });
    let tree = host.client.post("/api/analysis/read", source).json();
    let nodes = tree["nodes"].as_array().unwrap();
    let first_moves = nodes.iter().filter(|node| node["parent"] == 0);
    assert_eq!(
        first_moves
            .map(|node| &node["move"]["label"])
            .collect::<Vec<_>>(),
        ["1. e4", "1. d4", "1. c4"]
    );
    assert_eq!(
        [
            &nodes[1]["remark"],
            &nodes[1]["glyphs"],
            &nodes[2]["before"]
        ],
        ["Best.", "!", "Or"]
    );
    assert_eq!(tree["games"], 2);
}

#[test]
fn a_move_is_made_or_refused_in_the_arbiters_words() {
    let host = Host::start();
    let attempt = |text| {
        host.client.post(
            "/api/analysis/move",
            json!({ "fen": "7k/8/6K1/8/8/8/8/R7 w - -", "move": text }),
        )
    };
    assert_eq!(
        attempt("Ra8").json()["status"],
        "White wins by checkmate: 1-0."
    );
    attempt("Kg7").refusal(422, "would be in check");
}

#[test]
fn a_faulty_game_is_read_up_to_its_fault_if_asked() {
    let host = Host::start();
    let read = |pgn: &str| {
        let source = json!({ "pgn": pgn, "up_to_fault": true });
        host.client.post("/api/analysis/read", source)
    };
    let tree = read("1. e4 e5\n2. Ke3 Nc6 *").json();
    assert_eq!(tree["nodes"].as_array().unwrap().len(), 3);
    assert!(
        tree["nodes"][2]["comment"]
            .as_str()
            .unwrap()
            .contains("Nc6")
    );
    assert!(tree["warnings"][0].as_str().unwrap().contains("2. Ke3"));
    read("[FEN \"8/8\"]\n\n1. e4 *").refusal(422, "FEN");
}

#[test]
fn faults_have_their_place_and_limits_are_named() {
    let host = Host::start();
    let read = |pgn: &str| {
        host.client
            .post("/api/analysis/read", json!({ "pgn": pgn }))
    };
    let fault = read("1. e4 e5\n2. Ke3 *").refusal(422, "2. Ke3");
    assert_eq!([&fault["place"]["line"], &fault["place"]["column"]], [2, 4]);
    read("").refusal(400, "no game");
    read(&format!("1. e4 {}*", "(1. d4) ".repeat(5000))).refusal(422, "5000 moves");

    let write = |nodes: Value| {
        host.client.post(
            "/api/analysis/write",
            json!({ "fen": "startpos", "nodes": nodes }),
        )
    };
    write(json!([])).refusal(400, "root");
    write(json!([{}, { "parent": 1, "uci": "e2e4" }])).refusal(400, "after its parent");
    write(json!([{}, { "parent": 0, "uci": "e2e5" }])).refusal(422, "node 1");
    let written =
        write(json!([{}, { "parent": 0, "uci": "e2e4", "comment": "} 1... e5 {" }])).json();
    assert!(
        written["pgn"]
            .as_str()
            .unwrap()
            .ends_with("1. e4 {) 1... e5 {} *\n")
    );
}
