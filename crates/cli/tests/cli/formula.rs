use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Run, guarini, has_tool, run};

fn formula(arguments: &str) -> Run {
    let words = ["formula"].into_iter().chain(arguments.split(' '));
    guarini(&words.collect::<Vec<_>>())
}

/// A polynomial, waves of each kind, a late start, zero, a constant and exponential growth.
const SAMPLES: [&str; 10] = [
    "2 bishops",
    "4 queens",
    "3 amazons",
    "3 nightriders",
    "3 knights",
    "3 queens --size 3xn",
    "5 rooks --size 4xn",
    "0 kings",
    "any knights --size 3xn",
    "any kings --size 2xn",
];

/// The right-hand sides of the plain output, and what they should agree with.
fn pasted(arguments: &str) -> Value {
    let mut json = formula(&format!("{arguments} --json --terms 70"))
        .json()
        .remove(0);
    let plain = formula(arguments);
    assert!(plain.answer().is_ascii());
    let mut lines: Vec<_> = plain
        .answer()
        .lines()
        .take_while(|line| !line.is_empty())
        .collect();
    json["recurrence"] = lines.pop().unwrap().strip_prefix("a(n) = ").into();
    json["generating_function"] = lines.pop().unwrap().strip_prefix("G.f.: ").into();
    assert_eq!(
        json["closed_form"].as_str(),
        lines.pop().map(|line| &line["a(n) = ".len()..])
    );
    json
}

#[test]
fn prints_three_formulas_and_where_they_hold() {
    let run = formula("2 bishops");
    let lines: Vec<_> = run.answer().lines().collect();
    assert_eq!(lines[0], "a(n) = n*(n - 1)*(3*n^2 - n + 2)/6");
    assert_eq!(lines[1], "G.f.: -2*x^2*(x + 1)*(x + 2)/(x - 1)^5");
    assert_eq!(
        lines[2],
        "a(n) = 5*a(n-1) - 10*a(n-2) + 10*a(n-3) - 5*a(n-4) + a(n-5)"
    );
    assert!(run.stdout.contains("Recurrence: for n >= 5") && run.stdout.contains("Status: proven"));
}

#[test]
fn json_has_the_whole_fraction() {
    let json = formula("1 white-bishop 1 black-bishop --json")
        .json()
        .remove(0);
    assert_eq!(json["numerator"], json!(["0", "0", "8", "12", "4"]));
    assert_eq!(
        json["denominator"],
        json!(["1", "-5", "10", "-10", "5", "-1"])
    );
    assert_eq!(json["recurrence"], json!(["5", "-10", "10", "-5", "1"]));
    assert_eq!(json["closed_form"], "n*(n - 1)*(3*n^2 - n + 2)/3");
    assert_eq!(
        (&json["valid_from"], &json["status"]),
        (&json!(0), &json!("proven"))
    );
}

#[test]
fn says_why_a_closed_form_is_left_out() {
    assert!(
        formula("3 rider:2,3")
            .answer()
            .contains("periodic terms would fill pages")
    );
    assert!(
        formula("any kings --size nx3")
            .answer()
            .contains("grow exponentially")
    );
}

#[test]
fn an_oeis_entry_has_terms_past_its_zeros_and_their_offset() {
    let entry = formula("90 rooks --format oeis");
    let data = entry.answer().lines().next().unwrap();
    assert_eq!(
        data.split(',').skip(90).filter(|term| *term != "0").count(),
        4
    );
    assert!(entry.answer().ends_with("%O 0,91"));
    assert!(
        formula("2 rooks --format oeis --terms 1")
            .answer()
            .ends_with("%O 0,3")
    );
    assert!(
        !formula("5 rooks --size 4xn --format oeis")
            .answer()
            .contains("%H")
    );
}

#[test]
fn names_the_entry_of_the_oeis() {
    for (arguments, entry) in [
        ("3 queens --wrap torus", json!("A172518")),
        ("1 black-bishop 1 white-bishop", json!("A035288")),
        ("any knights --size nx3", json!("A321251")),
        ("2 camels", Value::Null),
    ] {
        let json = formula(&format!("{arguments} --json")).json().remove(0);
        assert_eq!(json["oeis"], entry, "{arguments}");
    }
}

#[test]
fn refuses_with_the_way_out() {
    const MANY_LEAPS: &str =
        "+knight+camel+zebra+leaper:1,4+leaper:2,4+leaper:3,4+leaper:1,5+leaper:2,5";
    for (arguments, help) in [
        ("30 queens --threads 2", "within reach is 7"),
        ("1000 rooks", "within reach is 200"),
        ("any kings --size 99xn", "the largest size within reach is"),
        ("any kings --size 8xn --max-memory 4K", "raise --max-memory"),
        ("any kings", "--size 4xn"),
        ("n queens", "guarini place"),
        ("max kings", "guarini place"),
        ("1 king 1 queen", "move alike"),
        ("2 kings --size 8", "one side must be n"),
        ("2 bishps", "bishop"),
        ("2 kings --distinct", "up to symmetry"),
        ("2 kings --size 3x3x3", "no formulas on a box"),
        ("2 kings --size 3xn --wrap torus", "are for nxn"),
        ("2 nightriders --wrap cylinder", "the only riders are"),
        ("2 rider:0,2 --wrap torus", "no common factor"),
        (&format!("2 rook{MANY_LEAPS}"), "63 lines and leaps"),
    ] {
        let run = formula(arguments);
        assert!(run.refusal().contains(help), "{arguments}: {}", run.stderr);
    }
}

#[test]
fn sympy_reads_each_line_and_gets_the_terms() {
    const SCRIPT: &str = r#"
import json, sys
from sympy import Function, Poly, Symbol, fraction, sympify
n, x, a = Symbol("n"), Symbol("x"), Function("a")
for case in json.load(sys.stdin):
    terms = [int(term) for term in case["terms"]]
    rising = lambda coefficients: Poly([int(c) for c in reversed(coefficients)], x)
    top, bottom = (Poly(part, x) for part in fraction(sympify(case["generating_function"])))
    assert top.gcd(bottom).degree() == 0
    assert (bottom * rising(terms) - top).rem(Poly(x ** len(terms), x)).is_zero
    assert top * rising(case["denominator"]) == bottom * rising(case["numerator"])
    recurrence, start = sympify(case["recurrence"]), case["recurrence_valid_from"]
    for size in range(start, start + 3):
        assert recurrence.subs(n, size).replace(a, lambda at: terms[at]) == terms[size]
    if case["closed_form"]:
        closed_form, start = sympify(case["closed_form"]), case["valid_from"]
        assert all(closed_form.subs(n, size) == terms[size] for size in range(start, start + 11))
        assert start == 0 or closed_form.subs(n, start - 1) != terms[start - 1]
    print("ok")
"#;
    if has_tool(&["python3", "-c", "import sympy"]) {
        let cases = Value::from(SAMPLES.map(pasted).to_vec()).to_string();
        let checked = run(Command::new("python3").args(["-c", SCRIPT]), cases);
        let lines: Vec<_> = checked.answer().trim_end().lines().collect();
        assert_eq!(lines, ["ok"; SAMPLES.len()]);
    }
}

/// `sympify` hands its text to Python's compiler, which fails on a flat sum of this length.
#[test]
fn python_reads_a_sum_of_thousands_of_terms() {
    const SCRIPT: &str = r#"
import json, sys
from fractions import Fraction
case, x = json.load(sys.stdin), 2
at_x = lambda coefficients: sum(int(c) * x**i for i, c in enumerate(coefficients))
pasted = eval(case["generating_function"].replace("^", "**"), {"x": Fraction(x)})
print(len(case["numerator"]) > 4000, pasted == Fraction(at_x(case["numerator"]), at_x(case["denominator"])))
"#;
    if has_tool(&["python3", "--version"]) {
        let case = formula("2 rider:1000,999+rider:999,998+rider:997,996 --json");
        let checked = run(Command::new("python3").args(["-c", SCRIPT]), case.stdout);
        assert_eq!(checked.answer().trim_end(), "True True");
    }
}

#[test]
fn pari_reads_each_line_and_gets_the_terms() {
    if !has_tool(&["gp", "--version"]) {
        return;
    }
    let mut script = String::new();
    for arguments in SAMPLES {
        let case = pasted(arguments);
        let text = |key: &str| case[key].as_str().unwrap_or("a(n)").to_owned();
        let holds =
            |right: String, start: &Value| format!("prod(n = {start}, 69, a(n) == {right})");
        let entry = formula(&format!("{arguments} --format oeis"));
        let program = entry
            .answer()
            .lines()
            .find_map(|line| line.strip_prefix("%o (PARI) "));
        let terms = case["terms"].to_string().replace('"', "");
        script += &format!(
            "{};\nprint([vector(70, i, a(i - 1)) == {terms}, {} + O(x^70) == Ser({terms}), {}, {}])\n",
            program.unwrap(),
            text("generating_function"),
            holds(text("recurrence"), &case["recurrence_valid_from"]),
            holds(text("closed_form"), &case["valid_from"]),
        );
    }
    let checked = run(Command::new("gp").args(["-q", "-f"]), script);
    assert_eq!(
        checked.answer(),
        ["[1, 1, 1, 1]"; SAMPLES.len()].join("\n"),
        "{}",
        checked.stderr
    );
}
