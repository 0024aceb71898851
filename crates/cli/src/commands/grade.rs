//! `guarini grade`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use guarini_grader::{
    self as grader, Full, Grader, Gradescope, Report, Request, Roster, Scheme, Suite, Watch,
};

use super::tester::ExerciseArgs;
use crate::error::{Error, Outcome, Result};
use crate::input::{self, EncodingArg};
use crate::limits::parse_seconds;
use crate::output::{self, Output};
use crate::{file, progress, signals};

const MAX_ROSTER_BYTES: u64 = 8 << 20;

/// Test a solution to the ChessProblems exercise or mark a whole class, and show the board that fails
///
/// The solution runs with your own rights: it can read and write whatever you can.
#[derive(Debug, clap::Args)]
#[command(before_help = "Example:
  guarini grade ChessProblems.java
  guarini grade submissions.zip --csv > marks.csv
  guarini grade submissions.zip --roster gradebook.csv --feedback reports > import.csv
  guarini grade -- python3 solution.py")]
pub(crate) struct Args {
    /// Java files, or folders and zips to search for them; - is stdin
    #[arg(value_name = "PATH", required_unless_present = "command")]
    paths: Vec<PathBuf>,

    /// A program in any language that speaks the line protocol of docs/grading.md
    #[arg(last = true, value_name = "COMMAND", conflicts_with_all = ["paths", "classpath", "class"])]
    command: Vec<OsString>,

    #[command(flatten)]
    exercise: ExerciseArgs,

    /// The suites that count
    #[arg(long, default_value = "both")]
    suite: Suites,

    /// What a method earns: 10, or 10,20,30,40, or queens=40,pawns=10
    #[arg(long, default_value = "25")]
    points: Scheme,

    /// The processor time that each method has for each suite
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    timeout: Duration,

    /// Jars and folders of classes that solutions may use, as for javac
    #[arg(long, value_name = "PATHS")]
    classpath: Vec<OsString>,

    /// Also measure how each method's time grows with n, as advice
    #[arg(long)]
    growth: bool,

    #[command(flatten)]
    text: EncodingArg,

    /// Print one row a student, for a spreadsheet
    #[arg(long, conflicts_with = "show", help_heading = "Reports")]
    csv: bool,

    /// Print this gradebook from Canvas, Moodle or D2L with the marks filled in
    #[arg(
        long,
        value_name = "FILE",
        conflicts_with_all = ["show", "csv"],
        help_heading = "Reports"
    )]
    roster: Option<PathBuf>,

    /// The gradebook's column for the marks, if it has several assignments
    #[arg(
        long,
        value_name = "NAME",
        requires = "roster",
        help_heading = "Reports"
    )]
    column: Option<String>,

    /// Follow a class's table with the full report of each student who failed
    #[arg(long, help_heading = "Reports")]
    show: bool,

    /// Write each student's report to a file in DIR
    #[arg(long, value_name = "DIR", help_heading = "Reports")]
    feedback: Option<PathBuf>,

    /// Write JUnit XML to FILE
    #[arg(long, value_name = "FILE", value_parser = file::destination(), help_heading = "Reports")]
    junit: Option<PathBuf>,

    /// Take all the paths for one student's, and write Gradescope's results to FILE
    #[arg(long, value_name = "FILE", value_parser = file::destination(), help_heading = "Reports")]
    gradescope: Option<PathBuf>,

    /// Write a picture of the failing boards to FILE
    #[arg(long, value_name = "FILE", value_parser = file::destination(), help_heading = "Reports")]
    svg: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Suites {
    Tester,
    Second,
    Both,
}

impl Args {
    pub(crate) fn run(self, output: &mut Output) -> Result<Outcome> {
        if output.is_json() && (self.csv || self.roster.is_some()) {
            let flag = if self.csv { "--csv" } else { "--roster" };
            return Err(Error::new(format!("{flag} cannot be used with --json")));
        }
        let request = self.request()?;
        // A class takes minutes, so whatever can be refused is refused first.
        let roster = self
            .roster
            .as_deref()
            .map(|it| self.read_roster(it, &request));
        let roster = roster.transpose()?;
        if let Some(folder) = &self.feedback {
            let unwritable = |cause| format!("cannot write {}: {cause}", folder.display());
            fs::create_dir_all(folder).map_err(|cause| Error::new(unwritable(cause)))?;
        }
        let reports = self.grade(&request);
        progress::restart();
        // The processes and temporary files are gone by now.
        signals::exit_if_interrupted();
        let reports = reports?;
        let unreadable: Vec<_> = reports.iter().filter_map(Report::unreadable).collect();
        if reports.len() > 1 || unreadable.is_empty() {
            (self.print(&reports, &request, roster, output)).or_else(output::unless_closed_pipe)?;
        }
        self.write_files(&reports, &request)?;
        match reports.iter().all(Report::passed) {
            true => Ok(Outcome::Answered),
            false if unreadable.is_empty() => Ok(Outcome::FoundWrong),
            false => Err(Error::new(unreadable.join("\n"))),
        }
    }

    fn request(&self) -> Result<Request> {
        let classpath = self.classpath.iter().flat_map(env::split_paths);
        Ok(Request {
            suites: match self.suite {
                Suites::Tester => vec![Suite::Tester],
                Suites::Second => vec![Suite::Second],
                Suites::Both => vec![Suite::Tester, Suite::Second],
            },
            points: self.points,
            timeout: self.timeout,
            growth: self.growth,
            classpath: classpath.map(|it| library(&it)).collect::<Result<_>>()?,
            encoding: self.text.encoding,
            is_one_student: self.gradescope.is_some(),
            ..self.exercise.request()
        })
    }

    fn read_roster(&self, path: &Path, request: &Request) -> Result<Roster> {
        let input = input::open(path)?;
        let (name, bytes) = (&input.name, input.read_at_most(MAX_ROSTER_BYTES)?);
        Roster::read(name, &bytes, self.column.as_deref(), request, warn).map_err(refusal)
    }

    fn grade(&self, request: &Request) -> Result<Vec<Report>> {
        let control = progress::control().with_cancel(&signals::INTERRUPTED);
        let watch = Watch { control, warn };
        let class = self
            .command
            .is_empty()
            .then(|| grader::find(&self.paths, request, watch));
        let class = class.transpose().map_err(refusal)?;
        signals::catch()?;
        let grader = Grader::new(request, watch);
        let reports = match class {
            Some(class) => grader.grade_class(class),
            None => grader.grade_command(&self.command).map(|it| vec![it]),
        };
        reports.map_err(refusal)
    }

    fn print(
        &self,
        reports: &[Report],
        request: &Request,
        roster: Option<Roster>,
        output: &mut Output,
    ) -> Result<()> {
        if let Some(roster) = roster {
            return output.line(roster.fill(reports));
        }
        if output.is_json() {
            let json = |report| serde_json::to_string(report).map_err(Error::new);
            return (reports.iter()).try_for_each(|report| output.line(json(report)?));
        }
        if self.csv {
            return output.line(grader::csv(reports, request));
        }
        if let [only] = reports {
            return output.line(Full(only, request));
        }
        output.line(grader::aligned(reports, request))?;
        for report in reports.iter().filter(|r| self.show && !r.passed()) {
            output.line(format_args!("\n{}", Full(report, request)))?;
        }
        Ok(())
    }

    fn write_files(&self, reports: &[Report], request: &Request) -> Result<()> {
        if let Some(folder) = &self.feedback {
            for (name, text) in grader::feedback(reports, request) {
                file::write_whole(&folder.join(name), text.as_bytes())?;
            }
        }
        if let Some(path) = &self.junit {
            file::write_whole(path, grader::junit(reports, request).as_bytes())?;
        }
        if let (Some(path), [only]) = (&self.gradescope, reports) {
            let results = serde_json::to_vec_pretty(&Gradescope::new(only, request));
            file::write_whole(path, &results.map_err(Error::new)?)?;
        }
        if let Some(path) = &self.svg {
            match grader::sheet(reports) {
                Some(sheet) => file::write_whole(path, sheet.to_svg().as_bytes())?,
                None => output::note("no picture was written: there is no failing board to draw"),
            }
        }
        Ok(())
    }
}

/// Solutions run in another folder. A slip here would otherwise fail every student.
fn library(path: &Path) -> Result<PathBuf> {
    let unreadable = |cause| {
        Error::new(format!(
            "cannot read {} of --classpath: {cause}",
            path.display()
        ))
    };
    let absolute = std::path::absolute(Path::new(".").join(path)).map_err(unreadable)?;
    let jars_folder = absolute.parent().filter(|_| absolute.ends_with("*"));
    fs::metadata(jars_folder.unwrap_or(&absolute)).map_err(unreadable)?;
    Ok(absolute)
}

fn warn(message: &str) {
    output::warn(message);
}

fn refusal(cause: grader::Error) -> Error {
    match cause.remedy() {
        Some(remedy) => Error::new(&cause).help(remedy),
        None => Error::new(cause),
    }
}
