use guarini_attacks::Piece;

use crate::pieces;

fn error(text: &str) -> String {
    text.parse::<Piece>().unwrap_err().to_string()
}

#[test]
fn a_piece_parses_back_from_how_it_is_written() {
    for piece in pieces() {
        assert_eq!(piece.to_string().parse(), Ok(piece));
    }
}

#[test]
fn spellings_of_one_piece_are_equal() {
    let spellings = [
        ("amazon", "SuperQueens"),
        ("empress", "Empresses"),
        ("empress", "Chancellors"),
        ("princess", "archbishops"),
        ("fers", "ferz"),
        ("fers", "ferzes"),
        ("leaper:2,2", "alfils"),
        ("leaper:0,2", "dabbabas"),
        ("leaper:1,4", "giraffes"),
        ("wazir+leaper:0,2", "dabbaba+wazir"),
        ("wazir+fers", "wazirs + fers"),
        ("queen+camel", "camel+queen"),
        ("semi-queen", "ride:-1,-1+rook"),
        ("semi-knight", "leap:2,1"),
        ("knight+leap:1,-3", "leap:-1,3+knight"),
        ("knight", "leaper:2,1"),
        ("queen", "queen+king+rider:1,0"),
        ("nightrider+camel", "leaper:3,1+rider:1,2"),
    ];
    for (written, other) in spellings {
        assert_eq!(other.parse::<Piece>().unwrap().to_string(), written);
    }
}

#[test]
fn pieces_are_equal_if_they_move_alike_on_squares() {
    for (one, other) in [("king", "wazir+fers"), ("rook", "ride:0,1+ride:1,0")] {
        assert_eq!(one.parse::<Piece>(), other.parse());
    }
}

#[test]
fn a_bad_name_is_explained() {
    assert!(error("kinghts").ends_with("did you mean knight?"));
    assert!(error("girafes").ends_with("did you mean giraffe?"));
    assert!(error("elephant").contains("nightrider, wazir"));
    assert!(error("rook+").contains("called \"\""));
    for step in [
        "leaper:0,0",
        "rider:1,1001",
        "leaper:1",
        "leaper",
        "rider:-1,2",
        "leap:0,0",
        "ride:1,-1001",
    ] {
        assert!(error(step).contains("is not a step"), "{step}");
    }
    assert!(error(&"rook+".repeat(40)).contains("at most 32"));
}
