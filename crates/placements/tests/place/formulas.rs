//! Formulas against published terms (The OEIS Foundation) and published denominators.

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;

use guarini_attacks::Piece;
use guarini_placements::{Army, Board, Boards, Control, Counter, Error, Formula, Method, Syntax};
use guarini_search::Error as Limit;

const CONTROL: Control<'static> = Control::new();

fn army(number: u64, piece: &str) -> Army {
    Army::of(number, piece.parse().unwrap())
}

fn on_squares(number: u64, piece: &str) -> Formula {
    Formula::derive(&army(number, piece), Boards::Squares, &CONTROL).unwrap()
}

#[test]
fn give_published_terms() {
    use Boards::{Cylinders, Rows, Squares, Tori};
    for (entry, number, piece, boards, n, term) in [
        ("A173214", 4, "amazon", Squares, 20, 321_870_956),
        ("A187240", 8, "bishop", Squares, 12, 137_045_115_696),
        ("A201247", 6, "fers", Squares, 12, 7_744_201_834),
        ("A220467", 10, "king", Squares, 12, 62_831_788_827_614),
        ("A178499", 6, "knight", Squares, 20, 4_220_919_779_218),
        ("A173429", 3, "nightrider", Squares, 20, 8_404_204),
        ("A108792", 5, "queen", Squares, 24, 119_038_462_248),
        ("A179063", 8, "rook", Squares, 12, 9_879_408_000),
        ("A201507", 7, "wazir", Squares, 12, 125_030_824_732),
        ("A172140", 5, "zebra", Squares, 12, 336_828_368),
        ("A174642", 4, "amazon", Rows(4), 12, 900),
        ("A172208", 4, "bishop", Rows(4), 12, 92_488),
        ("A172213", 4, "knight", Rows(4), 12, 107_608),
        ("A172218", 3, "nightrider", Rows(3), 12, 4760),
        ("A061990", 4, "queen", Rows(4), 11, 2468),
        ("A178972", 2, "amazon", Tori, 12, 6624),
        ("A189789", 8, "bishop", Tori, 12, 12_939_264_000),
        ("A179426", 6, "king", Tori, 12, 4_455_716_184),
        ("A194651", 3, "king", Cylinders, 12, 413_736),
        ("A172531", 4, "knight", Tori, 12, 12_107_196),
        ("A196812", 2, "nightrider", Tori, 12, 7848),
        ("A173775", 5, "queen", Tori, 25, 136_944_081_500),
    ] {
        let formula = Formula::derive(&army(number, piece), boards, &CONTROL).unwrap();
        assert_eq!(formula.at(n, &CONTROL).unwrap(), term, "{entry}");
        assert!(formula.checked_terms() >= 6, "{entry}");
    }
    for (entry, piece, term) in [
        ("A287120", Piece::bishop(), 819_494),
        ("A321251", Piece::knight(), 1_534_668),
    ] {
        let formula = Formula::derive_any(&piece, 3, &CONTROL).unwrap();
        assert_eq!(formula.at(11, &CONTROL).unwrap(), term, "{entry}");
    }
}

#[test]
fn have_the_published_denominators_and_thresholds() {
    for (number, piece, valid_from, factors) in [
        (6, "bishop", 0, &[(1, 13), (2, 7)][..]),
        (3, "amazon", 4, &[(1, 7), (2, 2)]),
        (4, "amazon", 6, &[(1, 9), (2, 4), (3, 2)]),
        (4, "queen", 0, &[(1, 9), (2, 4), (3, 2)]),
        (5, "queen", 0, &[(1, 11), (2, 6), (3, 4), (4, 2), (5, 2)]),
        (2, "nightrider", 0, &[(1, 5), (2, 2)]),
        (
            3,
            "nightrider",
            0,
            &[(1, 7), (2, 4), (3, 1), (4, 1), (5, 2), (10, 2)],
        ),
    ] {
        let formula = on_squares(number, piece);
        assert_eq!(formula.cyclotomic_factors(), factors, "{number} {piece}");
        assert_eq!(formula.valid_from(), valid_from, "{number} {piece}");
    }
    assert_eq!(on_squares(4, "nightrider").signature().len(), 477);
}

#[test]
fn evaluate_at_any_size() {
    // Two rooks: n²(n − 1)²/2.
    let expected = format!("4{}{}5{}", "9".repeat(17), "0".repeat(18), "0".repeat(35));
    let count = on_squares(2, "rook").at(10_u64.pow(18), &CONTROL).unwrap();
    assert_eq!(count.to_string(), expected);

    let fibonacci = Formula::derive_any(&Piece::king(), 1, &CONTROL).unwrap();
    assert_eq!(
        fibonacci.at(88, &CONTROL).unwrap(),
        2_880_067_194_370_816_120
    );
    assert!(matches!(
        fibonacci.at(u64::MAX, &CONTROL),
        Err(Error::Control(Limit::TooLong { .. }))
    ));
}

#[test]
fn leapers_take_any_number_of_rows() {
    let (kings, rows) = (army(3, "king"), 1_000_000_000);
    let formula = Formula::derive(&kings, Boards::Rows(rows), &CONTROL).unwrap();
    // On one column, three kings with gaps between them: C(rows − 2, 3).
    let expected = "166666665166666670999999996";
    assert_eq!(formula.at(1, &CONTROL).unwrap().to_string(), expected);
    assert_eq!(
        formula.at(rows, &CONTROL),
        on_squares(3, "king").at(rows, &CONTROL)
    );
}

#[test]
fn the_check_goes_past_the_terms_that_a_formula_was_made_from() {
    assert!(on_squares(8, "rook").checked_terms() > 17);
    assert!(on_squares(8, "bishop").checked_terms() > 34);
}

#[test]
fn colours_tell_pieces_apart() {
    let army = army(2, "rook").and(0, Piece::king()).and(2, Piece::rook());
    let formula = Formula::derive(&army, Boards::Squares, &CONTROL).unwrap();
    let closed_form = formula.closed_form(Syntax::Plain).unwrap();
    assert_eq!(closed_form, "n^2*(n - 3)^2*(n - 2)^2*(n - 1)^2/4");
}

#[test]
fn a_counter_uses_them_on_huge_boards() {
    const HUGE: u64 = 1_000_000_000;
    let methods = Mutex::new(Vec::new());
    let report = |method| methods.lock().unwrap().push(method);
    let mut counter = Counter::new(CONTROL).with_method_report(&report);
    for (army, boards, board) in [
        (army(4, "queen"), Boards::Squares, Board::square(HUGE)),
        (army(4, "knight"), Boards::Squares, Board::square(HUGE)),
        (army(3, "knight"), Boards::Rows(30), Board::new(30, HUGE)),
        (army(3, "bishop"), Boards::Squares, Board::square(HUGE)),
        (army(3, "amazon"), Boards::Rows(4), Board::new(HUGE, 4)),
    ] {
        let formula = Formula::derive(&army, boards, &CONTROL).unwrap();
        assert_eq!(counter.count(&army, &board), formula.at(HUGE, &CONTROL));
    }
    assert_eq!(*methods.lock().unwrap(), [Method::Formula; 5]);
}

#[test]
fn stop_when_cancelled() {
    let cancel = AtomicBool::new(true);
    let derived = Formula::derive(
        &army(6, "queen"),
        Boards::Squares,
        &CONTROL.with_cancel(&cancel),
    );
    assert_eq!(derived.unwrap_err(), Error::Control(Limit::Cancelled));
}

/// The elements as braces, and the rest as it is seen.
fn outline(mathml: &str) -> String {
    let shown = mathml.split(['<', '>']).enumerate().map(|part| match part {
        (_, "mfrac") => "frac{",
        (_, "msup") => "sup{",
        (_, "mrow") => "{",
        (_, "/mfrac" | "/msup" | "/mrow") => "}",
        (_, "&#x2062;") => "*",
        (_, "&#x2212;") => "-",
        (_, "&#x2265;") => ">=",
        (_, "&#x2211;") => "sum",
        (index, text) if index % 2 == 0 => text,
        _ => "",
    });
    shown.collect()
}

#[test]
fn are_set_as_mathml() {
    let bishops = on_squares(2, "bishop").mathml();
    assert_eq!(
        outline(&bishops[0]),
        "{{a{(n)}}=}{frac{{n*{(n-1)}*{({3*sup{n2}}-n+2)}}6}}{{(n>=0)}}"
    );
    let rook = on_squares(1, "rook").mathml();
    assert_eq!(
        outline(&rook[1]),
        "{sum{n>=0}{{a{(n)}}*sup{xn}}=}{-frac{{x*{(x+1)}}sup{{(x-1)}3}}}"
    );
    assert_eq!(
        outline(&rook[2]),
        "{{a{(n)}}=}{{3*{a{(n-1)}}}}{-{3*{a{(n-2)}}}}{+{a{(n-3)}}}{{(n>=3)}}"
    );
}
