//! Errors and remarks in Python's terms.

use std::any::Any;
use std::fmt::Display;

use guarini_answers::{Error, ErrorKind, Phrase, Setting};
use pyo3::PyErr;

pyo3::import_exception!(guarini._errors, InputError);
pyo3::import_exception!(guarini._errors, LimitError);

/// The keywords that are turned on with `True`.
const SWITCHES: &str = "alternate attacks audit by_count count directed distinct divide export \
    force independent keep_broken list no_count open plays skip_extras total zero_based";

pub(crate) fn raise(error: Error) -> PyErr {
    let remedy = error.remedy.as_ref().map(with_keywords);
    let place = error.place.map(|place| (place.line, place.column));
    let arguments = (with_keywords(&error.cause), error.field, place, remedy);
    match error.kind {
        ErrorKind::BadInput | ErrorKind::FoundWrong => InputError::new_err(arguments),
        ErrorKind::Limit | ErrorKind::Cancelled => LimitError::new_err(arguments),
    }
}

pub(crate) fn bad_input(cause: impl Display) -> PyErr {
    raise(Error::new(cause))
}

pub(crate) fn with_keywords(phrase: &Phrase) -> String {
    phrase.spell(|Setting { key, value }| match value {
        None if SWITCHES.split(' ').any(|switch| switch == *key) => format!("{key}=True"),
        None if *key == "from" => "from_=".to_owned(),
        None => format!("{key}="),
        Some(parts) if *key == "shard" => format!("shard=({})", parts.replace('/', ", ")),
        Some(value) if value == "N" || value.parse::<u64>().is_ok() => format!("{key}={value}"),
        Some(value) => format!("{key}={value:?}"),
    })
}

pub(crate) fn panic_message(panic: &(dyn Any + Send)) -> &str {
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    owned.or(panic.downcast_ref().copied()).unwrap_or_default()
}
