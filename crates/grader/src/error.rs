use std::io;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// What stops all grading, and is no student's fault.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// There is no JDK, or it fails on the grader's own code.
    #[error("no working JDK: {0}")]
    NoJdk(String),
    /// The temporary folder cannot be used.
    #[error("cannot use a temporary file: {0}")]
    NoScratchSpace(#[from] io::Error),
    /// The solution's command cannot be started.
    #[error(transparent)]
    CannotRun(io::Error),
    /// The kernel cannot keep a command from the marker's files.
    #[error("a command can be confined only on Linux with Landlock and seccomp")]
    CannotConfine,
    /// A file that the marker named is not what it should be.
    #[error("{cause}")]
    WrongFile {
        /// What is wrong with it.
        cause: String,
        /// What to do.
        remedy: String,
    },
}

impl Error {
    pub(crate) fn wrong_file(cause: String, remedy: impl Into<String>) -> Self {
        let remedy = remedy.into();
        Self::WrongFile { cause, remedy }
    }

    /// The way out, if one is known.
    pub fn remedy(&self) -> Option<&str> {
        match self {
            Self::NoJdk(_) => {
                Some("install JDK 8 or later, and put it on the PATH or in JAVA_HOME")
            }
            Self::NoScratchSpace(_) if cfg!(windows) => {
                Some("set TMP to a folder that you can write to")
            }
            Self::NoScratchSpace(_) => Some("set TMPDIR to a folder that you can write to"),
            Self::CannotRun(_) => None,
            Self::CannotConfine => Some("--trust runs it with your own rights"),
            Self::WrongFile { remedy, .. } => Some(remedy),
        }
    }
}
