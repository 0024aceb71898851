//! Writes formulas as MathML.

use super::expression::{Expression, Term};
use super::syntax::in_runs;

const FACTORS_APART: &str = "<mo>&#x2062;</mo>";
const DOT: &str = "<mo>&#x22C5;</mo>";
const MINUS: &str = "<mo form=\"infix\">&#x2212;</mo>";

/// `a(n) = right (n ≥ from)`.
pub(super) fn term(right: &[Term], from: u64) -> String {
    let range = bracketed(&format!("<mi>n</mi><mo>&#x2265;</mo><mn>{from}</mn>"));
    let condition = format!("<mrow><mspace width=\"1em\"/>{range}</mrow>");
    equation(&term_at("<mi>n</mi>"), right, &condition)
}

/// `Σ a(n) x^n = right`.
pub(super) fn series(right: &[Term]) -> String {
    let left = format!(
        "<munder><mo>&#x2211;</mo><mrow><mi>n</mi><mo>&#x2265;</mo><mn>0</mn></mrow></munder>\
         <mrow>{}{FACTORS_APART}<msup><mi>x</mi><mi>n</mi></msup></mrow>",
        term_at("<mi>n</mi>")
    );
    equation(&left, right, "")
}

fn equation(left: &str, right: &[Term], condition: &str) -> String {
    let terms = signed(right).join("</mrow><mrow>");
    format!(
        "<math xmlns=\"http://www.w3.org/1998/Math/MathML\" display=\"block\">\
         <mrow>{left}<mo form=\"infix\">=</mo></mrow><mrow>{terms}</mrow>{condition}</math>"
    )
}

/// The terms of a sum, each with its sign.
fn signed(terms: &[Term]) -> Vec<String> {
    if terms.is_empty() {
        return vec!["<mn>0</mn>".to_owned()];
    }
    let with_sign = |(index, term): (usize, &Term)| {
        let sign = match (index, term.is_negative) {
            (0, false) => "",
            (0, true) => "<mo form=\"prefix\">&#x2212;</mo>",
            (_, false) => "<mo form=\"infix\">+</mo>",
            (_, true) => MINUS,
        };
        sign.to_owned() + &element(&term.magnitude)
    };
    let runs = in_runs(terms);
    let terms = runs.as_deref().unwrap_or(terms);
    terms.iter().enumerate().map(with_sign).collect()
}

fn element(expression: &Expression) -> String {
    match expression {
        Expression::Number(number) => format!("<mn>{number}</mn>"),
        Expression::Symbol(symbol) => format!("<mi>{symbol}</mi>"),
        Expression::Sum(terms) => bracketed(&signed(terms).concat()),
        Expression::Product(factors) => {
            let mut row = element(&factors[0]);
            for factor in &factors[1..] {
                let needs_dot = factor.starts_with_digit();
                row += if needs_dot { DOT } else { FACTORS_APART };
                row += &element(factor);
            }
            format!("<mrow>{row}</mrow>")
        }
        Expression::Quotient(pair) => fraction(pair),
        Expression::Power(pair) => {
            format!("<msup>{}{}</msup>", element(&pair[0]), element(&pair[1]))
        }
        Expression::Floor(pair) => format!(
            "<mrow><mo>&#x230A;</mo>{}<mo>&#x230B;</mo></mrow>",
            fraction(pair)
        ),
        Expression::Earlier(lag) => term_at(&format!("<mi>n</mi>{MINUS}<mn>{lag}</mn>")),
    }
}

/// A fraction's bar makes brackets needless.
fn fraction([above, below]: &[Expression; 2]) -> String {
    let bare = |part: &Expression| match part {
        Expression::Sum(terms) => format!("<mrow>{}</mrow>", signed(terms).concat()),
        _ => element(part),
    };
    match below {
        Expression::Product(_) => {
            format!("<mfrac>{}<mrow>{}</mrow></mfrac>", bare(above), bare(below))
        }
        _ => format!("<mfrac>{}{}</mfrac>", bare(above), bare(below)),
    }
}

fn term_at(index: &str) -> String {
    format!("<mrow><mi>a</mi>{}</mrow>", bracketed(index))
}

/// These never hold a fraction. Without a font for mathematics, they look wrong if they stretch.
fn bracketed(inside: &str) -> String {
    format!("<mrow><mo stretchy=\"false\">(</mo>{inside}<mo stretchy=\"false\">)</mo></mrow>")
}
