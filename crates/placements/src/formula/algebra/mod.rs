//! Exact algebra on sequences that obey a linear recurrence. Nothing here knows about chess.

mod closed_form;
mod cyclotomic;
mod generating_function;
mod growth;
mod polynomial;
mod recurrence;
mod roots;

pub(super) use closed_form::{ClosedForm, Wave};
pub(super) use cyclotomic::Cyclotomic;
pub(super) use generating_function::GeneratingFunction;
pub(super) use growth::growth;
pub(super) use polynomial::Polynomial;
pub(super) use recurrence::{least_order, shortest_recurrence};
pub(super) use roots::Factored;
