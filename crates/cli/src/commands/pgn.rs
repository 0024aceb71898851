use std::mem;
use std::path::PathBuf;

use guarini_answers::pgn::{self, Game, Summary};
use guarini_answers::{Answer, Input, Part};
use guarini_text::counted;

use crate::output::{printable, with_flags};
use crate::{Error, MaxMemory, Outcome, Output, Printer, Result, error, input, output};

/// Replay the games in PGN files and report what is wrong with them
#[derive(Debug, clap::Args)]
#[command(
    before_help = "Example:\n  guarini pgn games.pgn\n  guarini pgn --export untidy.pgn > clean.pgn"
)]
pub(crate) struct Args {
    /// The files to read, which may be in gzip, zstd or bzip2, where - is stdin [default: a piped stdin]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    #[command(flatten)]
    request: pgn::Request,

    #[command(flatten)]
    max_memory: MaxMemory,
}

impl Args {
    pub(crate) fn run(mut self, output: &mut Output) -> Result<Outcome> {
        self.request.hides_tags = !output.is_json();
        // Inside the pool, no batch has to be handed over to a sleeping thread.
        rayon::scope(|_| self.check_files(output))
    }

    fn check_files(&mut self, output: &mut Output) -> Result<Outcome> {
        let none = || Error::new("no file was given").help("name a PGN file, or pipe one in");
        let piped = self
            .files
            .is_empty()
            .then(|| input::piped().ok_or_else(none));
        let files = mem::take(&mut self.files);
        let files = files
            .iter()
            .map(|path| input::open(path).map_err(|error| error.in_field("games")));
        let (mut summary, mut unreadable) = (Summary::new(self.request.audit), 0);
        for games in piped.transpose()?.map(Ok).into_iter().chain(files) {
            if let Err(error) = games.and_then(|games| self.check_file(games, &mut summary, output))
            {
                // A file that cannot be read to its end does not stop the others.
                if error.field.as_deref() != Some("games") {
                    return Err(error);
                }
                unreadable += 1;
                output.flush()?;
                error::report(&error);
            }
        }
        if summary.games() > 0 || unreadable == 0 {
            self.verdict(summary.to_string(), output)?;
        }
        if summary.left_out > 0 {
            let games = counted(summary.left_out, "game");
            let way_out = if summary.illegal > 0 && !self.request.keep_broken {
                "; --keep-broken keeps those with a bad move"
            } else {
                ""
            };
            output::note(format!("note: the export leaves out {games}{way_out}"));
        }
        if summary.two_values > 0 {
            let games = counted(summary.two_values, "game");
            output::note(format!(
                "note: the export has only one of the two results, or values of a tag, of {games}"
            ));
        }
        let wrong = summary.illegal + summary.left_out + summary.two_values;
        let unchecked = |what| Err(Error::new(format!("{what} could not be checked")));
        match (unreadable, summary.past_limit, wrong) {
            (files @ 1.., ..) => unchecked(counted(files, "file")),
            (_, games @ 1.., _) => unchecked(counted(games, "game")),
            (.., 1..) => Ok(Outcome::FoundWrong),
            _ => Ok(Outcome::Answered),
        }
    }

    fn check_file(
        &mut self,
        games: Input,
        summary: &mut Summary,
        output: &mut Output,
    ) -> Result<Outcome> {
        self.request.games = games;
        let control = self.max_memory.control();
        Printer::plain(output).answer_with(&self.request, &control, |printer, part| {
            if let Part::Line(line) = &part
                && let Some(game) = line.value()
            {
                summary.add(game);
                return self.print(game, printer.output);
            }
            printer.print(part)
        })
    }

    fn print(&self, game: &Game, output: &mut Output) -> Result<()> {
        if game.has_verdict() {
            self.verdict(with_flags(&game.text()), output)?;
        }
        if output.is_json() {
            return output.value(game);
        }
        // The line break after the game's own leaves a blank line between games.
        game.exported().map_or(Ok(()), |pgn| output.line(pgn))
    }

    /// Prints part of the answer, which gives way to stderr when stdout carries JSON or PGN.
    fn verdict(&self, text: String, output: &mut Output) -> Result<()> {
        if output.is_json() || self.request.export {
            output.flush().map(|()| output::note(text))
        } else {
            output.line(printable(&text))
        }
    }
}
