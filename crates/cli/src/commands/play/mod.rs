//! `guarini play`: a game for two, on a terminal's screen or through a pipe.

mod lines;
mod lock;
mod opponent;
mod pipe;
mod save_file;
mod session;
mod terminal;

use std::env;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use chrono::Local;
use guarini_answers::{Error, Location, Result};
use guarini_game::SavedGame;
use guarini_play::{Request, words};
use guarini_rules::Color;

use self::opponent::{Opponent, OpponentArgs};
use self::save_file::SaveFile;
use self::session::Session;
use crate::input::EncodingArg;
use crate::{Outcome, Output, fen, output, signals};

/// How long to wait for input before looking at the clocks and the signals again.
const HEARTBEAT: Duration = Duration::from_millis(50);

/// Play a game for two, with clocks and an arbiter
///
/// In a terminal, type the moves or make them with the mouse. From a pipe, give one command a line.
/// The command `help` lists the others.
#[derive(Debug, clap::Args)]
#[command(before_help = "Example:\n  guarini play --white Vera --black Sonja --clock 5+3")]
pub(crate) struct Args {
    #[command(flatten)]
    new_game: NewGame,

    /// Carry on the game in FILE, and keep saving it there
    #[arg(long, value_name = "FILE", conflicts_with = "NewGame")]
    resume: Option<PathBuf>,

    #[command(flatten)]
    opponent: OpponentArgs,

    #[command(flatten)]
    encoding: EncodingArg,
}

#[derive(Debug, clap::Args)]
struct NewGame {
    /// White's name
    #[arg(long, value_name = "NAME")]
    white: Option<String>,

    /// Black's name
    #[arg(long, value_name = "NAME")]
    black: Option<String>,

    /// Minutes and seconds: 5, 5+3 (increment), 5d3 (delay), 40/90+30,30+30 (periods) or none.
    /// An increment comes after each move, or before it with "5+3 fide"
    #[arg(long, value_name = "CONTROL")]
    clock: Option<String>,

    /// Start from this position
    #[arg(long)]
    fen: Option<String>,

    /// Play Chess960, from the position with this number, from --fen, or from a random one
    #[arg(long, value_name = "NUMBER")]
    chess960: Option<Option<u32>>,

    /// End the game at threefold repetition or 50 moves, without a claim
    #[arg(long)]
    auto_draw: bool,

    /// Save the game to FILE, which must be new, after every action
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl Args {
    pub(crate) fn run(self, output: &mut Output) -> Result<Outcome> {
        let is_in_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let is_on_screen = is_in_terminal
            && !output.is_json()
            && env::var_os("TERM").is_none_or(|name| name != "dumb");
        signals::catch()?;
        let resumed = self.resume.map(|path| resume(&path, self.encoding));
        let resumed = resumed.transpose()?;
        let mut opponent = self.opponent.start(resumed.as_ref().map(Session::game))?;
        let mut session = match resumed {
            Some(session) => session,
            None => self
                .new_game
                .begin(is_in_terminal, self.encoding, opponent.as_ref())?,
        };
        let played = if is_on_screen {
            terminal::play(&mut session, opponent.as_mut(), output.has_color())
                .map(|()| Outcome::Answered)
        } else {
            pipe::play(&mut session, opponent.as_mut(), self.encoding, output)
        };
        let left = leave(session, is_on_screen, output);
        signals::exit_if_interrupted();
        left.and(played)
    }
}

impl NewGame {
    fn begin(
        self,
        is_in_terminal: bool,
        encoding: EncodingArg,
        opponent: Option<&Opponent>,
    ) -> Result<Session> {
        if self.fen.as_deref() == Some("-") {
            return Err(Error::new(
                "--fen cannot be read from stdin, which is for the moves",
            ));
        }
        let engine = |player| {
            opponent
                .filter(|engine| engine.color == player)
                .map(|engine| engine.name.clone())
        };
        let fen = self.fen.map(|fen| fen::read(&fen, encoding.encoding));
        let request = Request {
            white: self.white.or(engine(Color::White)),
            black: self.black.or(engine(Color::Black)),
            clock: self.clock,
            fen: fen.transpose()?,
            chess960: self.chess960,
            auto_draw: self.auto_draw,
        };
        let mut saved = request.begin()?;
        let today = Local::now();
        saved
            .tags_mut()
            .set("Date", &today.format("%Y.%m.%d").to_string());
        let text = saved.to_string();
        let stem = today.format("game-%Y-%m-%d-%H%M").to_string();
        let file = match &self.save {
            Some(path) => Some(create(path, &text)?),
            None => is_in_terminal.then(|| SaveFile::create_numbered(&stem, &text)),
        };
        Ok(Session::new(saved, file))
    }
}

fn resume(path: &Path, encoding: EncodingArg) -> Result<Session> {
    let cannot = |why: &dyn std::fmt::Display| {
        Error::new(format!("cannot resume {}: {why}", path.display()))
    };
    let file = SaveFile::open(file_name(path)?).map_err(|why| cannot(&why))?;
    let text = guarini_text::text(file.contents(), encoding.encoding)
        .map_err(|byte| Error::not_text(&path.display().to_string(), byte.line, byte.column))?;
    let mut lines = text.lines().flat_map(|line| line.split('\r'));
    let saved = SavedGame::read(text.as_bytes()).map_err(|why| {
        let error = cannot(&why).help("the file is unchanged; correct it, or name another");
        match why.place() {
            None => error,
            Some(place) => error.at(Location {
                source: path.display().to_string(),
                line: place.line() as usize,
                column: place.column() as usize,
                text: lines.nth(place.line() as usize - 1).map(str::to_owned),
            }),
        }
    })?;
    Ok(Session::new(saved, Some(file)))
}

fn file_name(path: &Path) -> Result<&Path> {
    if path == Path::new("-") {
        return Err(Error::new(
            "a saved game needs a file name, since it is rewritten after every action",
        ));
    }
    Ok(path)
}

fn create(path: &Path, text: &str) -> Result<SaveFile> {
    SaveFile::create(file_name(path)?, text).map_err(|why| {
        Error::new(format!("cannot save to {}: {why}", path.display()))
            .help("choose another name, or use --resume to carry on a saved game")
    })
}

/// A game that is in no file goes to stdout, so that it is never lost.
fn leave(mut session: Session, was_on_screen: bool, output: &mut Output) -> Result<()> {
    session.close();
    let mut print = || output.value(&session.pgn()).and_then(|()| output.flush());
    let Some(file) = &session.file else {
        return print().map_err(pipe::lost);
    };
    if let Some(failure) = file.failure() {
        return Err(match print() {
            Ok(()) => Error::new(failure).help("the game is printed above instead"),
            Err(_) => Error::new(failure),
        });
    }
    if was_on_screen {
        let (game, name) = (session.game(), file.name().display());
        output::note(words::status(game));
        output::note(match game.outcome() {
            Some(_) => format!("The game is saved in {name}."),
            None => format!("The game is saved in {name}; --resume carries it on."),
        });
    }
    Ok(())
}
