//! A formula that stays alive, to be evaluated.

use std::sync::Arc;

use guarini_answers::Error;
use guarini_answers::formula::{self, Report};
use pyo3::prelude::*;

use crate::error::{bad_input, raise};
use crate::job::{Job, Limits};
use crate::{stream, to_int};

#[pyclass(frozen, module = "guarini._native")]
#[derive(Debug)]
pub(crate) struct Formula(Arc<Report>);

#[pymethods]
impl Formula {
    #[new]
    fn new(command: String, request: &str, limits: &Bound<'_, Limits>) -> PyResult<Self> {
        let request = stream::parse(request)?;
        Job::run(limits, move |control| {
            formula::ask_for(&command, &request, control).map(|report| Self(report.into()))
        })
    }

    fn json(&self, py: Python<'_>) -> PyResult<String> {
        py.detach(|| serde_json::to_string(&*self.0).map_err(bad_input))
    }

    fn text(&self, py: Python<'_>, format: &str) -> PyResult<String> {
        let unknown = |cause| raise(Error::new(cause).in_field("format"));
        let format = format.to_owned().try_into().map_err(unknown)?;
        Ok(py.detach(|| self.0.written(format)))
    }

    fn latex(&self) -> String {
        self.0.headline()
    }

    fn at<'py>(&self, n: u64, limits: &Bound<'py, Limits>) -> PyResult<Bound<'py, PyAny>> {
        let report = Arc::clone(&self.0);
        let count = Job::run(limits, move |control| report.at(n, control))?;
        to_int(limits.py(), &count)
    }
}
