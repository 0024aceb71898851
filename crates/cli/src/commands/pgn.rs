use std::path::PathBuf;

use guarini_answers::pgn::{self, Game, Summary};
use guarini_answers::{Answer, Input, Note, Spelt};
use guarini_game::pgn::Letters;
use guarini_text::counted;

use crate::budget::Budget;
use crate::error::{self, Error, Outcome, Result};
use crate::input::{self, EncodingArg};
use crate::output::{self, Output, printable, with_flags};

/// Replay the games in PGN files and report what is wrong with them
#[derive(Debug, clap::Args)]
#[command(
    before_help = "Example:\n  guarini pgn games.pgn\n  guarini pgn --export untidy.pgn > clean.pgn"
)]
pub(crate) struct Args {
    /// The files to read, which may be in gzip, zstd or bzip2, where - is stdin [default: a piped stdin]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Write the legal games to stdout as clean PGN in UTF-8
    #[arg(long)]
    export: bool,

    /// Export a game with a bad move too, with the rest of that line as a comment
    #[arg(long)]
    keep_broken: bool,

    /// The piece letters: de, fr, es, it, nl or hu, or five for the king, queen, rook, bishop and
    /// knight, such as KDTLS [default: en]
    #[arg(long)]
    letters: Option<Letters>,

    /// List the games won without mate by a side that could not have mated, and those played on
    /// in a dead position
    #[arg(long)]
    audit: bool,

    #[command(flatten)]
    budget: Budget,

    #[command(flatten)]
    text: EncodingArg,
}

impl Args {
    pub(crate) fn run(self, output: &mut Output) -> Result<Outcome> {
        // Inside the pool, no batch has to be handed over to a sleeping thread.
        rayon::scope(|_| self.check_files(output))
    }

    fn check_files(&self, output: &mut Output) -> Result<Outcome> {
        let none = || Error::new("no file was given").help("name a PGN file, or pipe one in");
        let piped = self
            .files
            .is_empty()
            .then(|| input::piped().ok_or_else(none));
        let files = self.files.iter().map(|path| input::open(path));
        let (mut summary, mut unreadable) = (Summary::new(self.audit), 0);
        for input in piped.transpose()?.map(Ok).into_iter().chain(files) {
            let failure = match input {
                Ok(input) => self.check_file(input, &mut summary, output)?,
                Err(error) => Some(error),
            };
            if let Some(error) = failure {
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
            let way_out = match summary.illegal > 0 && !self.keep_broken {
                true => "; --keep-broken keeps those with a bad move",
                false => "",
            };
            output::note(format!("note: the export leaves out {games}{way_out}"));
        }
        if summary.two_results > 0 {
            let games = counted(summary.two_results, "game");
            output::note(format!(
                "note: the export has only one of the two results of {games}"
            ));
        }
        let wrong = summary.illegal + summary.left_out + summary.two_results;
        let unchecked = |what| Err(Error::new(format!("{what} could not be checked")));
        match (unreadable, summary.past_limit, wrong) {
            (files @ 1.., ..) => unchecked(counted(files, "file")),
            (_, games @ 1.., _) => unchecked(counted(games, "game")),
            (.., 1..) => Ok(Outcome::FoundWrong),
            _ => Ok(Outcome::Answered),
        }
    }

    /// Gives why the file could not be read to its end, which does not stop the others.
    fn check_file(
        &self,
        games: Input,
        summary: &mut Summary,
        output: &mut Output,
    ) -> Result<Option<Error>> {
        let request = pgn::Request {
            games,
            encoding: self.text.encoding,
            letters: self.letters.map(Spelt),
            export: self.export,
            keep_broken: self.keep_broken,
            audit: self.audit,
            budget: self.budget.nodes,
        };
        let mut games = pgn::run(&request, &self.budget.max_memory.control())?;
        let mut failure = None;
        for game in games.by_ref() {
            let fit_to_print = |game: Game| {
                if output.is_json() {
                    game.require_whole_tags()?;
                }
                Ok(game)
            };
            match game.and_then(fit_to_print) {
                Ok(game) => {
                    summary.add(&game);
                    self.print(&game, output)?;
                }
                Err(error) => {
                    failure = Some(error);
                    break;
                }
            }
        }
        show_notes(&games.notes(), output).map(|()| failure)
    }

    fn print(&self, game: &Game, output: &mut Output) -> Result<()> {
        show_notes(game.notes(), output)?;
        if game.has_verdict() {
            self.verdict(with_flags(&game.text()), output)?;
        }
        match output.is_json() {
            true => output.line(serde_json::to_string(game).map_err(Error::new)?),
            // The line break after the game's own leaves a blank line between games.
            false => game.exported().map_or(Ok(()), |pgn| output.line(pgn)),
        }
    }

    /// Prints part of the answer, which gives way to stderr when stdout carries JSON or PGN.
    fn verdict(&self, text: String, output: &mut Output) -> Result<()> {
        match output.is_json() || self.export {
            true => output.flush().map(|()| output::note(text)),
            false => output.line(printable(&text)),
        }
    }
}

/// Prints to stderr, after all that has gone to stdout.
fn show_notes(notes: &[Note], output: &mut Output) -> Result<()> {
    notes
        .iter()
        .try_for_each(|note| output.flush().map(|()| output::show_note(note)))
}
