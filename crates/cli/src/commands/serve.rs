//! `guarini serve`: chess online, and the workbench.

use std::ffi::OsString;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;
use std::{env, thread};

use guarini_answers::{Error, Result, parse_bytes};
use guarini_server::{Limits, Options, PublicUrl, Server, WorkerCommand};

use crate::limits::parse_seconds;
use crate::{Outcome, Output, output, signals};

/// Serve chess and the workbench to browsers, and an API to programs
///
/// Open the address that it prints, make a game and send its link. Ctrl-C stops the server, and the
/// games go on when it is started again.
#[derive(Debug, clap::Args)]
#[command(before_help = "Example:\n  guarini serve --open --engine stockfish")]
pub(crate) struct Args {
    /// The address and port; port 0 picks a free one, and 0.0.0.0 lets other machines in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8064", value_parser = address)]
    listen: SocketAddr,

    /// The folder that the games are kept in
    #[arg(long, value_name = "DIR", default_value = "guarini-data")]
    data: PathBuf,

    /// Offer games against this UCI engine, such as stockfish
    #[arg(long, value_name = "PATH")]
    engine: Option<PathBuf>,

    /// The address that a reverse proxy serves, such as `https://chess.example.org`
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,

    /// How long a player may be gone before the opponent can claim the win [default: 60 in a game
    /// with a clock, and no limit without one]
    #[arg(long, value_name = "SECONDS")]
    abandon_after: Option<u64>,

    /// The time that a question may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = parse_seconds)]
    max_time: Duration,

    /// The memory that a question may use, such as 500M or 8GiB
    #[arg(long, value_name = "SIZE", default_value = "256MiB", value_parser = parse_bytes)]
    max_memory: u64,

    /// Open the page in a browser
    #[arg(long)]
    open: bool,

    /// Lift the limits on each address's requests, games, questions, sockets and messages
    #[arg(long)]
    no_rate_limit: bool,

    /// Be one of the processes that a server starts to answer its questions
    #[arg(long, hide = true)]
    worker: bool,
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let numeric = text.replacen("localhost:", "127.0.0.1:", 1);
    numeric
        .parse()
        .map_err(|_| "give an IP address and a port, as in 127.0.0.1:8064 or [::1]:0")
}

impl Args {
    pub(crate) fn run(self, output: &mut Output, launcher: &[OsString]) -> Result<Outcome> {
        if self.worker {
            guarini_server::work().map_err(Error::new)?;
            return Ok(Outcome::Answered);
        }
        signals::catch()?;
        let folder = self.data.display().to_string();
        let server = Server::bind(Options {
            listen: self.listen,
            data: self.data,
            engine: self.engine,
            public_url: self.public_url,
            worker: worker_command(launcher)?,
            limits: Limits {
                is_rate_limited: !self.no_rate_limit,
                absence: self.abandon_after.map(Duration::from_secs),
                question_time: self.max_time,
                question_memory: self.max_memory,
                ..Limits::default()
            },
            warn: |words| output::warn(words),
        })?;
        let printed = output.document("url", server.url().as_bytes());
        let printed = printed.and_then(|()| output.flush());
        printed.or_else(output::unless_closed_pipe)?;
        output::note(format_args!(
            "Keeping games in {folder}. Ctrl-C stops the server."
        ));
        if server.address().ip().is_unspecified() {
            output::note(
                "Other machines reach it at this one's address: open that to get links that they can use.",
            );
        }
        if self.open {
            open_in_browser(server.url());
        }
        server.run(signals::is_interrupted);
        signals::exit_if_interrupted();
        Ok(Outcome::Answered)
    }
}

fn worker_command(launcher: &[OsString]) -> Result<WorkerCommand> {
    let lost = |why| Error::new(format!("cannot find this program's own file: {why}"));
    let program = match launcher.first() {
        Some(program) => program.into(),
        None => env::current_exe().map_err(lost)?,
    };
    let own = ["serve", "--worker"].map(OsString::from);
    let arguments = launcher.iter().skip(1).cloned().chain(own).collect();
    Ok(WorkerCommand { program, arguments })
}

/// The opener may stay for as long as the browser does.
fn open_in_browser(url: String) {
    thread::spawn(move || {
        if let Err(why) = open::that(&url) {
            output::warn(format_args!(
                "no browser opened, so open {url} yourself: {why}"
            ));
        }
    });
}
