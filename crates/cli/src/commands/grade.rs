//! `guarini grade`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use guarini_grader::{
    self as grader, Adjustments, Full, Marking, Penalty, Report, Request, Roster, Scheme, Suite,
    Watch,
};

use super::tester::ExerciseArgs;
use crate::input::{self, EncodingArg};
use crate::limits::parse_seconds;
use crate::{Error, Outcome, Output, Result, file, output, progress, signals};

const MAX_TABLE_BYTES: u64 = 8 << 20;

/// Test a solution to the ChessProblems exercise or mark a whole class, and show the board that fails
///
/// A solution in Java may use only a list of harmless classes, and is otherwise held. On Linux the
/// kernel confines it too, and any COMMAND.
#[derive(Debug, clap::Args)]
#[command(before_help = "Example:
  guarini grade ChessProblems.java
  guarini grade submissions.zip --csv > marks.csv
  guarini grade submissions.zip --roster gradebook.csv --feedback back.zip > import.csv
  guarini grade -- python3 solution.py")]
pub(crate) struct Args {
    /// Java files, or folders and zips to search for them; - is stdin
    #[arg(value_name = "PATH", required_unless_present = "command")]
    paths: Vec<PathBuf>,

    /// A program in any language that speaks the line protocol of docs/grading.md
    #[arg(last = true, value_name = "COMMAND", conflicts_with_all = ["paths", "classpath", "class", "partial"])]
    command: Vec<OsString>,

    #[command(flatten)]
    exercise: ExerciseArgs,

    /// The suites that count
    #[arg(long, default_value = "both")]
    suite: Suites,

    /// What a method earns: 10, or 10,20,30,40, or queens=40,pawns=10
    #[arg(long, default_value = "25")]
    points: Scheme,

    /// What lateness costs, as a share of the points earned, such as 10%
    #[arg(long, value_name = "PERCENT")]
    late_penalty: Option<Penalty>,

    /// Your own marks and remarks: a CSV with the columns id, points (a number or EX) and remark
    #[arg(long, value_name = "FILE")]
    adjust: Option<PathBuf>,

    /// The processor time that each method has for each suite
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    timeout: Duration,

    /// Repeat the fresh boards of the run that gave this seed
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    fresh_seed: Option<i64>,

    /// Grade the other methods when the body of one does not compile
    #[arg(long)]
    partial: bool,

    /// Run solutions with your own rights, without the list and the confinement
    #[arg(long)]
    trust: bool,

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

    /// Print this gradebook from Canvas, Moodle, D2L or Blackboard with the marks filled in
    #[arg(
        long,
        value_name = "FILE",
        conflicts_with_all = ["show", "csv"],
        help_heading = "Reports"
    )]
    roster: Option<PathBuf>,

    /// The gradebook's column for the marks, if it has several assignments or is not in English
    #[arg(
        long,
        value_name = "NAME",
        requires = "roster",
        help_heading = "Reports"
    )]
    column: Option<String>,

    /// Replace the numbers that are already in the gradebook's column
    #[arg(long, requires = "roster", help_heading = "Reports")]
    overwrite: bool,

    /// Follow a class's table with the full report of each student who failed
    #[arg(long, help_heading = "Reports")]
    show: bool,

    /// Write each student's report to a file in this folder, or in a .zip for the system's bulk upload
    #[arg(long, value_name = "PATH", help_heading = "Reports")]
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
        let marking = self.marking(&request)?;
        self.prepare_feedback()?;
        let reports = self.grade(&request, &marking);
        progress::restart();
        // The processes and temporary files are gone by now.
        signals::exit_if_interrupted();
        let mut reports = reports?;
        let marked = marking.apply(&mut reports).map_err(refusal)?;
        let unreadable = reports.iter().find_map(Report::unreadable);
        if reports.len() > 1 || unreadable.is_none() {
            let printed = self.print(&reports, &request, marked.gradebook, output);
            printed.or_else(output::unless_closed_pipe)?;
        }
        self.write_files(&reports, &request)?;

        // One student's report says it all.
        let is_class = reports.len() > 1 || self.roster.is_some();
        let list = format!(
            "these need your attention\n  {}",
            marked.attention.join("\n  ")
        );
        if let Some(cause) = unreadable {
            return Err(Error::new(if is_class { list } else { cause }));
        }
        if is_class && !marked.attention.is_empty() {
            output::warn(list);
        }
        if reports.iter().all(Report::passed) {
            Ok(Outcome::Answered)
        } else {
            Ok(Outcome::FoundWrong)
        }
    }

    fn request(&self) -> Result<Request> {
        let classpath = self.classpath.iter().flat_map(env::split_paths);
        let exercise = self.exercise.request();
        Ok(Request {
            suites: match self.suite {
                Suites::Tester => vec![Suite::Tester],
                Suites::Second => vec![Suite::Second],
                Suites::Both => vec![Suite::Tester, Suite::Second],
            },
            points: self.points,
            timeout: self.timeout,
            growth: self.growth,
            classpath: classpath
                .map(|path| library(&path))
                .collect::<Result<_>>()?,
            encoding: self.text.encoding,
            is_one_student: self.gradescope.is_some(),
            fresh_seed: self.fresh_seed.unwrap_or(exercise.fresh_seed),
            is_trusted: self.trust,
            is_partial: self.partial,
            ..exercise
        })
    }

    fn marking(&self, request: &Request) -> Result<Marking> {
        let mut marking = Marking {
            late_penalty: self.late_penalty,
            overwrite: self.overwrite,
            has_feedback: self.feedback.is_some(),
            ..Marking::default()
        };
        if let Some(path) = &self.roster {
            let (name, bytes) = read_table(path)?;
            let roster = Roster::read(&name, &bytes, self.column.as_deref(), request, warn);
            marking.roster = Some(roster.map_err(refusal)?);
        }
        if let Some(path) = &self.adjust {
            let (name, bytes) = read_table(path)?;
            marking.adjustments = Adjustments::read(&name, &bytes, request).map_err(refusal)?;
        }
        Ok(marking)
    }

    fn prepare_feedback(&self) -> Result<()> {
        let Some(path) = &self.feedback else {
            return Ok(());
        };
        let is_same = |named| same_file::is_same_file(named, path).unwrap_or(false);
        if is_zip(path) && self.paths.iter().any(is_same) {
            let cause = format!(
                "--feedback would replace the submissions in {}",
                path.display()
            );
            return Err(Error::new(cause).help("give it another name"));
        }
        let folder = path.parent().filter(|_| is_zip(path)).unwrap_or(path);
        let unwritable = |cause| format!("cannot write {}: {cause}", path.display());
        fs::create_dir_all(folder).map_err(|cause| Error::new(unwritable(cause)))
    }

    fn grade(&self, request: &Request, marking: &Marking) -> Result<Vec<Report>> {
        let control = progress::control().with_cancel(&signals::INTERRUPTED);
        let watch = Watch { control, warn };
        if !self.command.is_empty() {
            signals::catch()?;
            let report = grader::grade_command(&self.command, request, watch);
            return Ok(vec![report.map_err(refusal)?]);
        }
        let class = grader::find(&self.paths, request, watch).map_err(refusal)?;
        marking.check(&class).map_err(refusal)?;
        signals::catch()?;
        grader::grade_class(&class, request, watch).map_err(refusal)
    }

    fn print(
        &self,
        reports: &[Report],
        request: &Request,
        gradebook: Option<String>,
        output: &mut Output,
    ) -> Result<()> {
        if let Some(gradebook) = gradebook {
            return output.line(gradebook);
        }
        if output.is_json() {
            for report in reports {
                output.line(grader::json(report))?;
            }
            return Ok(());
        }
        if self.csv {
            return output.line(grader::csv(reports, request));
        }
        if let [only] = reports {
            return output.line(Full(only, request));
        }
        output.line(grader::aligned(reports, request))?;
        for report in reports
            .iter()
            .filter(|report| self.show && !report.passed())
        {
            output.line(format_args!("\n{}", Full(report, request)))?;
        }
        Ok(())
    }

    fn write_files(&self, reports: &[Report], request: &Request) -> Result<()> {
        if let Some(path) = self.feedback.as_ref().filter(|path| is_zip(path)) {
            let archive = grader::feedback_zip(reports, request).map_err(Error::new)?;
            file::write_whole(path, &archive)?;
        } else if let Some(folder) = &self.feedback {
            for (name, text) in grader::feedback(reports, request) {
                file::write_whole(&folder.join(name), text.as_bytes())?;
            }
        }
        if let Some(path) = &self.junit {
            file::write_whole(path, grader::junit(reports, request).as_bytes())?;
        }
        if let (Some(path), [only]) = (&self.gradescope, reports) {
            let results = format!("{:#}", grader::gradescope(only, request));
            file::write_whole(path, results.as_bytes())?;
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

/// Its name for messages, and its bytes.
fn read_table(path: &Path) -> Result<(String, Vec<u8>)> {
    let input = input::open(path)?;
    Ok((input.name.clone(), input.read_at_most(MAX_TABLE_BYTES)?))
}

fn is_zip(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("zip") && !path.is_dir()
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
