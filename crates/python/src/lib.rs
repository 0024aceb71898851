//! The native half of the Python package. **It offers no Rust API.**
//!
//! Requests come in as JSON and answers go out as JSON, so a new question needs nothing here.
#![cfg(feature = "extension")]
#![forbid(unsafe_code)]

mod array;
mod error;
mod formula;
mod job;
mod random;
mod stream;

use std::ffi::OsString;
use std::panic;

use guarini_answers::Error;
use guarini_search::Count;
use guarini_text::Encoding;
use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        array::count_array, decode, formula::Formula, job::Limits, parse_count, random::Random,
        run_command, stream::Part, stream::Stream,
    };
    use pyo3::prelude::*;

    #[pymodule_init]
    fn start(module: &Bound<'_, PyModule>) -> PyResult<()> {
        // A panic reaches Python as an exception with its message, and needs no second report.
        std::panic::set_hook(Box::new(|_| {}));
        module.add("VERSION", env!("CARGO_PKG_VERSION"))
    }
}

/// Runs the `guarini` command, and gives its exit code. `launcher` runs it in a new process.
#[pyfunction]
fn run_command(py: Python<'_>, arguments: Vec<OsString>, launcher: Vec<OsString>) -> u8 {
    drop(panic::take_hook());
    py.detach(|| guarini_command::main(arguments, &launcher))
}

/// The text of a file, all of which must be valid.
#[pyfunction]
fn decode(bytes: &[u8], encoding: Option<&str>) -> PyResult<String> {
    let encoding = encoding.map(str::parse::<Encoding>).transpose();
    guarini_text::text(bytes, encoding.map_err(error::bad_input)?)
        .map_err(|byte| error::raise(Error::not_text("<bytes>", byte.line, byte.column)))
}

/// Python's own `int` refuses more than 4,300 digits.
#[pyfunction]
fn parse_count<'py>(py: Python<'py>, digits: &str) -> PyResult<Bound<'py, PyAny>> {
    to_int(py, &digits.parse().map_err(error::bad_input)?)
}

fn to_int<'py>(py: Python<'py>, count: &Count) -> PyResult<Bound<'py, PyAny>> {
    let int = py.get_type::<pyo3::types::PyInt>();
    int.call_method1("from_bytes", (count.to_le_bytes(), "little"))
}
