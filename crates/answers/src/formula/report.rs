//! A formula as plain text, LaTeX, an OEIS entry or JSON.

use guarini_placements::{Count, Formula, Proof, Syntax};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::json;

use crate::identify::Entry;
use crate::sequence::Sequence;
use crate::{Answer, Control, Result};

/// How many terms are shown after the leading zeros.
const TERMS_AFTER_ZEROS: usize = 12;

/// The OEIS asks for about this many characters of terms.
const OEIS_DATA_LENGTH: usize = 260;

/// An entry has this many terms after its leading zeros, however long they are.
const OEIS_FEWEST_TERMS: usize = 4;

/// LaTeX does not break a displayed line, so a longer formula is set as running text. These are
/// lengths of source, at which a formula fills a line of the `article` class.
const LONGEST_DISPLAY: usize = 86;
const LONGEST_DISPLAY_WITH_FRACTION: usize = 105;

/// A way to write a formula.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase", try_from = "String")]
pub enum Format {
    /// ASCII that pastes into SymPy, Sage and PARI/GP.
    #[default]
    Plain,
    /// A passage for a paper.
    Latex,
    /// An entry in the OEIS's internal format.
    Oeis,
    /// One equation a line, for a page.
    #[cfg_attr(feature = "clap", value(hide = true))]
    Mathml,
}

impl TryFrom<String> for Format {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        match name.to_lowercase().as_str() {
            "plain" => Ok(Self::Plain),
            "latex" => Ok(Self::Latex),
            "oeis" => Ok(Self::Oeis),
            "mathml" => Ok(Self::Mathml),
            _ => Err("expected plain, latex, oeis or mathml"),
        }
    }
}

/// A formula, and how to write it.
#[derive(Debug, derive_more::Display)]
#[display("{}", self.written(*format))]
pub struct Report {
    formula: Formula,
    /// The constant, if the terms grow exponentially.
    growth: Option<String>,
    /// A sentence that says what is counted.
    name: String,
    oeis: Option<&'static str>,
    format: Format,
    terms: Option<usize>,
}

impl Answer for Report {}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let formula = &self.formula;
        let syntax = match self.format {
            Format::Latex => Syntax::Latex,
            Format::Plain | Format::Oeis | Format::Mathml => Syntax::Plain,
        };
        let spare_terms = self.spare_terms();
        let fields = json!({
            "numerator": strings(&formula.numerator()),
            "denominator": strings(&formula.denominator()),
            "recurrence": strings(&formula.signature()),
            "closed_form": formula.closed_form(syntax),
            "valid_from": formula.valid_from(),
            "status": spare_terms.map_or("proven", |_| "fitted"),
            "proof": spare_terms.is_none().then(|| formula.proof().to_string()),
            "spare_terms": spare_terms,
            "growth": self.growth,
            "generating_function": formula.generating_function(syntax),
            "cyclotomic_factors": formula.cyclotomic_factors(),
            "recurrence_valid_from": formula.recurrence_valid_from(),
            "terms": strings(&self.first_terms()),
            "checked_terms": formula.checked_terms(),
            "oeis": self.oeis,
        });
        fields.serialize(serializer)
    }
}

impl Report {
    /// `name` says what `sequence` counts. It is shown in a format, with so many terms.
    pub(super) fn new(
        formula: Formula,
        name: String,
        sequence: &Sequence,
        (format, terms): (Format, Option<u64>),
        control: &Control<'_>,
    ) -> Result<Self> {
        Ok(Self {
            growth: formula.growth(control)?,
            formula,
            name,
            oeis: Entry::of(sequence).map(|entry| entry.number),
            format,
            terms: terms.map(|terms| terms as usize),
        })
    }

    /// The whole report in any format.
    pub fn written(&self, format: Format) -> String {
        let lines = match format {
            Format::Plain => self.plain(),
            Format::Latex => self.latex(),
            Format::Oeis => self.oeis(),
            Format::Mathml => {
                let text = |words| format!("<math><mtext>{words}</mtext></math>");
                let equations = self.formula.mathml().into_iter();
                equations.chain(self.caution().map(text)).collect()
            }
        };
        lines.join("\n")
    }

    /// One equation in LaTeX: the closed form, or else the generating function.
    pub fn headline(&self) -> String {
        let equation = match self.formula.closed_form(Syntax::Latex) {
            Some(form) => latex_term(&form, self.formula.valid_from()),
            None => self.latex_series(),
        };
        match self.caution() {
            Some(caution) => format!("{equation} \\quad \\text{{{caution}}}"),
            None => equation,
        }
    }

    /// The count on the board for `n`.
    pub fn at(&self, n: u64, control: &Control<'_>) -> Result<Count> {
        Ok(self.formula.at(n, &control.timed())?)
    }

    /// The formulas stand alone on their lines, so that each right-hand side can be pasted.
    fn plain(&self) -> Vec<String> {
        let formula = &self.formula;
        let closed_form = formula.closed_form(Syntax::Plain);
        let function = formula.generating_function(Syntax::Plain);
        let validity = match closed_form {
            Some(_) => format!("for n >= {}", formula.valid_from()),
            None => self.why_no_closed_form(),
        };
        let (terms, denominator) = (strings(&self.first_terms()), self.denominator());
        let (order, start) = (formula.signature().len(), formula.recurrence_valid_from());
        let mut lines = Vec::new();
        lines.extend(closed_form.map(|form| format!("a(n) = {form}")));
        lines.extend([
            format!("G.f.: {function}"),
            format!("a(n) = {}", formula.recurrence(Syntax::Plain)),
            String::new(),
            format!("Terms from n = 0: {}", terms.join(", ")),
            format!("Closed form: {validity}"),
            format!("Generating function: for n >= 0, denominator {denominator}"),
            format!("Recurrence: for n >= {start}, order {order}"),
        ]);
        let growth = self.growth.as_ref();
        lines.extend(growth.map(|growth| format!("Growth constant: {growth}")));
        lines.push(format!("Status: {}", self.status()));
        lines.extend(self.oeis.map(|number| format!("OEIS: {number}")));
        lines
    }

    fn latex(&self) -> Vec<String> {
        let formula = &self.formula;
        let from = |right: String, start: u64| display(latex_term(&right, start));
        let terms = strings(&self.first_terms()).join("$, $");
        let entry = self.oeis.map(|number| format!(" OEIS {number}."));
        let recurrence = formula.recurrence(Syntax::Latex);
        let mut lines = vec![
            format!("% {}{}", self.name, entry.unwrap_or_default()),
            format!("% Status: {}", self.status()),
            match formula.closed_form(Syntax::Latex) {
                Some(form) => from(form, formula.valid_from()),
                None => format!("% Closed form: {}", self.why_no_closed_form()),
            },
            display(self.latex_series()),
            from(recurrence, formula.recurrence_valid_from()),
            running_text(&format!("The terms from $n = 0$ are ${terms}$.")),
        ];
        let growth = |growth| format!("\\limsup a(n)^{{1/n}} \\approx {growth}");
        lines.extend(self.growth.as_ref().map(growth).map(display));
        lines.extend(self.caution());
        lines
    }

    fn latex_series(&self) -> String {
        let function = self.formula.generating_function(Syntax::Latex);
        format!("\\sum_{{n \\ge 0}} a(n) x^n = {function}")
    }

    fn oeis(&self) -> Vec<String> {
        let formula = &self.formula;
        let closed_form = formula.closed_form(Syntax::Plain);
        let function = formula.generating_function(Syntax::Plain);
        let recurrence = formula.recurrence(Syntax::Plain);
        let signature = strings(&formula.signature());
        // The second offset is the place of the first term above 1.
        let mut ahead = formula
            .terms()
            .take(self.leading_zeros() + OEIS_DATA_LENGTH);
        let above_one = ahead.position(|term| term > 1).map_or(1, |index| index + 1);
        let lead = self.spare_terms().map_or("%F", |_| "%F Conjecture:");
        let lines = [
            Some(format!("%S {}", strings(&self.oeis_terms()).join(","))),
            Some(format!("%N {}", self.name)),
            Some(format!("%C The formulas are {}.", self.status())),
            closed_form.is_none().then(|| format!("%C Closed form: {}.", self.why_no_closed_form())),
            (!signature.is_empty() && self.spare_terms().is_none()).then(|| format!(
                "%H <a href=\"/index/Rec#order_{:02}\">Index entries for linear recurrences with constant coefficients</a>, signature ({}).",
                signature.len(),
                signature.join(",")
            )),
            closed_form.map(|form| format!("{lead} a(n) = {form} for n >= {}.", formula.valid_from())),
            Some(format!("{lead} G.f.: {function}.")),
            Some(format!("{lead} a(n) = {recurrence} for n >= {}.", formula.recurrence_valid_from())),
            self.growth.as_ref().map(|growth| format!("{lead} Limsup_{{n->oo}} a(n)^(1/n) = {growth}, rounded.")),
            Some(format!("%o (PARI) a(n) = my(x='x); polcoef({function} + O(x^(n+1)), n)")),
            self.oeis.map(|number| format!("%Y Essentially the same as {number}.")),
            Some("%K nonn,easy".to_owned()),
            Some(format!("%O 0,{above_one}")),
        ];
        lines.into_iter().flatten().collect()
    }

    fn oeis_terms(&self) -> Vec<Count> {
        let mut length = 0;
        let fits = |term: &Count| {
            length += term.to_string().len() + ", ".len();
            length <= OEIS_DATA_LENGTH
        };
        let fitting = self.formula.terms().take_while(fits).count();
        self.terms_or(fitting.max(self.leading_zeros() + OEIS_FEWEST_TERMS))
    }

    fn first_terms(&self) -> Vec<Count> {
        self.terms_or(self.leading_zeros() + TERMS_AFTER_ZEROS)
    }

    /// As many terms as were asked for, or else `default`.
    fn terms_or(&self, default: usize) -> Vec<Count> {
        let shown = self.terms.unwrap_or(default);
        self.formula.terms().take(shown).collect()
    }

    /// A sequence that is 0 up to its recurrence's start stays so, and has none that lead.
    fn leading_zeros(&self) -> usize {
        let start = self.formula.recurrence_valid_from() as usize;
        self.formula
            .terms()
            .take(start)
            .take_while(Count::is_zero)
            .count()
    }

    /// How many terms confirm a formula that is only fitted.
    fn spare_terms(&self) -> Option<usize> {
        match self.formula.proof() {
            Proof::Fitted { spare_terms } => Some(spare_terms),
            _ => None,
        }
    }

    /// A sentence for such a formula, where the status would not be seen.
    fn caution(&self) -> Option<String> {
        self.spare_terms()
            .map(|_| format!("The formulas are {}.", self.status()))
    }

    fn status(&self) -> String {
        if let Some(spare) = self.spare_terms() {
            return format!("fitted, with {spare} spare terms, and not proven");
        }
        let proof = self.formula.proof();
        match self.formula.checked_terms().checked_sub(1) {
            Some(last) => {
                format!("proven ({proof}), and checked against direct counts for n <= {last}")
            }
            None => format!("proven ({proof})"),
        }
    }

    fn why_no_closed_form(&self) -> String {
        match self.formula.periodic_terms() {
            Some(terms) => format!("left out, because its {terms} periodic terms would fill pages"),
            None => "left out, because the terms grow exponentially and not all roots are rational"
                .to_owned(),
        }
    }

    /// Such as `Phi1^7 Phi2^2`.
    fn denominator(&self) -> String {
        let factor = |(period, exponent)| match exponent {
            1 => format!("Phi{period}"),
            _ => format!("Phi{period}^{exponent}"),
        };
        let factors = self.formula.cyclotomic_factors().into_iter();
        let factors = factors.map(factor).collect::<Vec<_>>().join(" ");
        match (factors.is_empty(), self.growth.is_none()) {
            (true, true) => "1".to_owned(),
            (true, false) => "without cyclotomic factors".to_owned(),
            (false, true) => factors,
            (false, false) => factors + " times a factor that is not cyclotomic",
        }
    }
}

fn latex_term(right: &str, from: u64) -> String {
    format!("a(n) = {right} \\qquad (n \\ge {from})")
}

fn display(maths: String) -> String {
    let longest = if maths.contains("\\frac") {
        LONGEST_DISPLAY_WITH_FRACTION
    } else {
        LONGEST_DISPLAY
    };
    if maths.len() <= longest {
        format!("\\[ {maths} \\]")
    } else {
        running_text(&format!("${maths}$"))
    }
}

/// Lines of long numbers cannot be justified.
fn running_text(text: &str) -> String {
    format!("\\begin{{flushleft}} {text} \\end{{flushleft}}")
}

fn strings(numbers: &[impl ToString]) -> Vec<String> {
    numbers.iter().map(ToString::to_string).collect()
}
