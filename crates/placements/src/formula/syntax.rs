//! Writes formulas as text.

use super::expression::{Expression, Term};

/// LaTeX cannot break a line inside `\frac`, so longer fractions take a slash.
const LONGEST_FRAC: usize = 100;

/// Python and PARI/GP parse a sum by recursion, and give up on one of a few thousand terms. So a
/// plain sum of more terms than this is bracketed into runs.
const LONGEST_FLAT_SUM: usize = 500;
const TERMS_PER_RUN: usize = 100;

/// A way to write a formula. Both are ASCII.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Syntax {
    /// With `*`, `^` and `floor`, as SymPy, Sage, PARI/GP and the OEIS read it.
    #[default]
    Plain,
    /// For LaTeX's maths mode, with no package.
    Latex,
}

impl Syntax {
    /// The sum of `terms`.
    pub(super) fn write(self, terms: &[Term]) -> String {
        if let Some(runs) = in_runs(terms).filter(|_| self == Self::Plain) {
            return self.write(&runs);
        }
        let mut text = String::from(if terms.is_empty() { "0" } else { "" });
        for term in terms {
            text += match (text.is_empty(), term.is_negative) {
                (true, false) => "",
                (true, true) => "-",
                (false, false) => " + ",
                (false, true) => " - ",
            };
            text += &self.part(&term.magnitude);
        }
        text
    }

    fn part(self, expression: &Expression) -> String {
        let is_plain = self == Self::Plain;
        let both = |pair: &[Expression; 2]| pair.each_ref().map(|part| self.part(part));
        match expression {
            Expression::Number(number) => number.to_string(),
            Expression::Symbol(symbol) => symbol.to_string(),
            Expression::Sum(terms) => format!("({})", self.write(terms)),
            Expression::Product(factors) => {
                let mut text = self.part(&factors[0]);
                for factor in &factors[1..] {
                    text += match (is_plain, factor.starts_with_digit()) {
                        (true, _) => "*",
                        (false, true) => " \\cdot ",
                        (false, false) => " ",
                    };
                    text += &self.part(factor);
                }
                text
            }
            Expression::Quotient(pair) => match both(pair) {
                [above, below] if !is_plain && above.len().max(below.len()) <= LONGEST_FRAC => {
                    let [above, below] = pair.each_ref().map(|part| self.unbracketed(part));
                    format!("\\frac{{{above}}}{{{below}}}")
                }
                [above, below] if matches!(pair[1], Expression::Product(_)) => {
                    format!("{above}/({below})")
                }
                divided => divided.join("/"),
            },
            Expression::Power(pair) => match both(pair) {
                [base, exponent] if !is_plain && exponent.len() > 1 => {
                    format!("{base}^{{{exponent}}}")
                }
                raised => raised.join("^"),
            },
            Expression::Floor(pair) if is_plain => format!("floor({})", both(pair).join("/")),
            Expression::Floor(pair) => format!("\\lfloor {} \\rfloor", both(pair).join("/")),
            Expression::Earlier(lag) if is_plain => format!("a(n-{lag})"),
            // The braces keep a line from breaking at the minus.
            Expression::Earlier(lag) => format!("{{a(n-{lag})}}"),
        }
    }

    fn unbracketed(self, expression: &Expression) -> String {
        match expression {
            Expression::Sum(terms) => self.write(terms),
            _ => self.part(expression),
        }
    }
}

/// The same sum with its terms bracketed into runs, if it is too long to be flat.
pub(super) fn in_runs(terms: &[Term]) -> Option<Vec<Term>> {
    let run = |run: &[Term]| Term::new(false, Expression::Sum(run.to_vec()));
    (terms.len() > LONGEST_FLAT_SUM).then(|| terms.chunks(TERMS_PER_RUN).map(run).collect())
}
