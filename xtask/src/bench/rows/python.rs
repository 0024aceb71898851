use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

use crate::bench::row::Row;
use crate::bench::row::Target::{Faster, Within};
use crate::bench::scale::Scale;
use crate::bench::timing::{Reading, Timing, printed_seconds};
use crate::{Result, process};

pub(super) fn rows() -> Vec<Row> {
    vec![
        Row::new(
            "python: knights of a 4,096² array, against NumPy",
            Timing::Custom(|scale| time_array(scale, "guarini", "4096")),
            Timing::Custom(|scale| time_array(scale, "numpy", "4096")),
            Faster(5.0),
        ),
        Row::new(
            "python: a call on an 8×8 array, against 5 µs",
            Timing::Custom(|scale| time_array(scale, "guarini", "8")),
            Timing::Stated(5e-6),
            Within(1.0),
        ),
    ]
}

fn time_array(scale: Scale, way: &str, side: &str) -> Result<Reading> {
    let Some(mut python) = python(scale)? else {
        return Ok(Reading::Lacks(
            scale.pick("Python", "environment from crates/python/check"),
        ));
    };
    printed_seconds(python.args([
        "crates/python/benches/arrays.py",
        way,
        scale.pick(side, "8"),
    ]))
}

/// A Python that has NumPy and the package.
fn python(scale: Scale) -> Result<Option<Command>> {
    static INSTALLED: OnceLock<PathBuf> = OnceLock::new();
    let checked = process::target().join("tools/venv/bin/python");
    let program = scale.pick("python3".into(), checked);
    if process::read(process::command(&program).arg("--version")).is_err() {
        return Ok(None);
    }
    let mut python = process::command(program);
    if scale == Scale::Full {
        let packages = match INSTALLED.get() {
            Some(packages) => packages,
            None => install().map(|packages| INSTALLED.get_or_init(|| packages))?,
        };
        python.env("PYTHONPATH", packages);
    }
    Ok(Some(python))
}

/// Builds the package as pip does for a user, and puts it in a folder with NumPy.
fn install() -> Result<PathBuf> {
    let packages = process::target().join("xtask/python");
    let pip = "-m pip install --quiet --upgrade numpy ./crates/python --target".split(' ');
    process::run(process::command("python3").args(pip).arg(&packages))?;
    Ok(packages)
}
