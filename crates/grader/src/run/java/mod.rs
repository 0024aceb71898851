//! Compiles submissions and says how to run them, all inside one temporary folder.

mod compiler;
mod jdk;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use guarini_harness::Problem;
use guarini_search::Control;
use tempfile::TempDir;

use self::compiler::Compiler;
use self::jdk::{Jdk, output_of};
use super::source::Source;
use crate::Request;
use crate::error::{Error, Result};
use crate::exercise::method_name;
use crate::report::Status;

pub(super) struct Workshop<'a> {
    /// Started when it is needed. It comes first, so that it ends before its folder is removed.
    compiler: Option<Compiler<'a>>,
    jdk: Jdk,
    libraries: Vec<PathBuf>,
    folder: TempDir,
    request: &'a Request,
    control: Control<'a>,
}

/// A submission's classes.
pub(super) struct Compiled {
    jdk: Jdk,
    folder: TempDir,
    classpath: Vec<PathBuf>,
    /// The solution's, with its package.
    class: String,
    /// The name that its file was compiled under.
    file: String,
}

impl<'a> Workshop<'a> {
    /// Compiles the grader's own Java, which puts the JDK to the test.
    pub(super) fn open(request: &'a Request, control: Control<'a>) -> Result<Self> {
        let libraries = request.classpath.iter().flat_map(|path| jars(path));
        let mut workshop = Self {
            compiler: None,
            folder: TempDir::with_prefix("guarini-")?,
            jdk: Jdk::find(request.is_trusted, control)?,
            libraries: libraries.collect(),
            request,
            control,
        };
        let root = workshop.folder.path();
        for folder in ["guarini", "driver", "empty"] {
            fs::create_dir(root.join(folder))?;
        }
        fs::write(root.join("allowed.txt"), include_str!("allowed.txt"))?;
        fs::write(root.join("guarini/Compiler.java"), compiler::source())?;
        if !workshop.jdk.runs_source {
            let mut javac = workshop.compiler_jvm()?;
            javac.args(["com.sun.tools.javac.Main", "guarini/Compiler.java"]);
            output_of(javac, control)?;
        }
        let driver = Source {
            path: "Driver.java".to_owned(),
            text: include_str!("Driver.java").to_owned(),
        };
        match workshop.build(&root.join("driver"), &[driver])? {
            Some(Status::CompileError(why) | Status::Held(why)) => Err(Error::NoJdk(why)),
            _ => Ok(workshop),
        }
    }

    /// Compiles a solution, which comes first, with its helpers. The inner error is the student's result.
    pub(super) fn compile(&mut self, sources: &[Source]) -> Result<Result<Compiled, Status>> {
        let (class, solution) = (&self.request.class, &sources[0]);
        if let Some(mistake) = solution.wrong_class(class) {
            return Ok(Err(Status::CompileError(mistake)));
        }
        let folder = tempfile::tempdir_in(&self.folder)?;
        if let Some(obstacle) = self.build(folder.path(), sources)? {
            return Ok(Err(obstacle));
        }
        let classes = folder.path().join("classes");
        let Some(class) = find_class(&classes, &class.0) else {
            let mistake = format!("{} declares no class {class}", solution.path);
            return Ok(Err(Status::CompileError(mistake)));
        };
        let own = [self.folder.path().join("driver/classes"), classes];
        Ok(Ok(Compiled {
            jdk: self.jdk.clone(),
            folder,
            classpath: [&own, &self.libraries[..]].concat(),
            class,
            file: solution.file_name(),
        }))
    }

    /// Leaves the classes in `folder`, or says what stood in the way.
    fn build(&mut self, folder: &Path, sources: &[Source]) -> Result<Option<Status>> {
        fs::create_dir(folder.join("classes"))?;
        let mut request = folder.file_name().unwrap_or_default().display().to_string();
        for (index, source) in sources.iter().enumerate() {
            fs::write(folder.join(index.to_string()), &source.text)?;
            let shown = source.path.replace(char::is_control, "?");
            request += &format!("\t{}\t{shown}", source.file_name());
        }
        let mut compiler = match self.compiler.take() {
            Some(compiler) => compiler,
            None => self.start_compiler()?,
        };
        let reply = match compiler.ask(&request) {
            Ok(reply) => reply,
            Err(why) => return Ok(Some(Status::Held(why))),
        };
        self.compiler = Some(compiler);
        Ok(match reply.split_once(' ') {
            None => None,
            Some(("error", message)) => Some(Status::CompileError(message.to_owned())),
            Some((_, refusals)) => Some(Status::Held(format!(
                "{refusals}\nIt was not run. If the code is harmless, whoever grades it can add --trust."
            ))),
        })
    }

    fn start_compiler(&self) -> Result<Compiler<'a>> {
        let mut java = self.compiler_jvm()?;
        java.arg(if self.jdk.runs_source {
            "guarini/Compiler.java"
        } else {
            "guarini.Compiler"
        });
        // With no class path at all, javac would take the JVM's.
        let classpath = [&["empty".into()], &self.libraries[..]].concat();
        java.arg(env::join_paths(classpath).map_err(io::Error::other)?);
        let flags = [!self.request.is_trusted, self.request.is_partial];
        java.args(flags.map(|flag| flag.to_string()));
        java.arg(&self.request.class.0);
        java.args(Problem::ALL.map(method_name));
        Compiler::start(java, self.control).map_err(|why| Error::NoJdk(why.to_string()))
    }

    fn compiler_jvm(&self) -> io::Result<Command> {
        let root = self.folder.path();
        let classpath = [root.to_owned(), self.jdk.home.join("lib/tools.jar")];
        let mut java = (self.jdk).java(root, &classpath, &self.libraries, Some(root))?;
        // The optimising compiler would cost more than it saves.
        java.arg("-XX:TieredStopAtLevel=1");
        Ok(java)
    }
}

impl Compiled {
    /// The driver, which leaves the solution alone until it is asked for a count.
    pub(super) fn driver(&self, problem: Problem) -> io::Result<Command> {
        let mut java = (self.jdk).java(self.folder.path(), &self.classpath, &[], None)?;
        let method = method_name(problem);
        java.args(["guarini.Driver", &self.class, method, &self.file]);
        Ok(java)
    }

    /// Runs the driver with no requests, so that no student is blamed for the JVM.
    pub(super) fn check(&self, control: Control<'_>) -> Result<()> {
        output_of(self.driver(Problem::Rooks)?, control).map(drop)
    }
}

/// An entry of a class path, where `lib/*` is every jar in `lib`.
fn jars(entry: &Path) -> Vec<PathBuf> {
    let Some(folder) = entry.parent().filter(|_| entry.ends_with("*")) else {
        return vec![entry.to_owned()];
    };
    let is_jar = |path: &PathBuf| {
        path.extension()
            .unwrap_or_default()
            .eq_ignore_ascii_case("jar")
    };
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    files.map(|file| file.path()).filter(is_jar).collect()
}

/// The class's name with its package, which is the path that javac filed it under.
fn find_class(folder: &Path, class: &str) -> Option<String> {
    if folder.join(format!("{class}.class")).is_file() {
        return Some(class.to_owned());
    }
    fs::read_dir(folder).ok()?.flatten().find_map(|entry| {
        let class = find_class(&entry.path(), class)?;
        Some(format!("{}.{class}", entry.file_name().display()))
    })
}
