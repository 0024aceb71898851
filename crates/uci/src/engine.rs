//! Asks an engine for moves. It is told everything each time, so any process can play any game.

use std::path::{Path, PathBuf};
use std::time::Duration;

use guarini_game::Game;
use guarini_rules::Move;

use crate::process::Process;
use crate::{Error, Level};

/// How long an engine may take to start.
const STARTING: Duration = Duration::from_secs(10);

/// How far an engine may overrun its time for a move.
const OVERRUN: Duration = Duration::from_secs(3);

/// A move takes at most one part in so many of the engine's clock.
const CLOCK_SHARES: u32 = 20;

/// A UCI engine. A clone runs a process of its own, from when it is first asked.
#[derive(Debug)]
pub struct Engine {
    program: PathBuf,
    name: String,
    process: Option<Process>,
}

impl Engine {
    /// Starts `program`, and checks that it speaks UCI.
    pub fn start(program: &Path) -> Result<Self, Error> {
        let (process, name) = greet(program)?;
        Ok(Self {
            program: program.to_owned(),
            name,
            process: Some(process),
        })
    }

    /// What it calls itself.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its move in `game` at `now`. If it fails, it is started afresh and asked once more.
    pub fn choose(&mut self, game: &Game, now: Duration, level: Level) -> Result<Move, Error> {
        self.ask(game, now, level)
            .or_else(|_| self.ask(game, now, level))
    }

    /// A process that fails is not put back, and that ends it.
    fn ask(&mut self, game: &Game, now: Duration, level: Level) -> Result<Move, Error> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => greet(&self.program)?.0,
        };
        let left = game.time_left(game.position().turn(), now);
        let time = left.map_or(level.time, |left| level.time.min(left / CLOCK_SHARES));
        let commands = format!(
            "setoption name Skill Level value {}\n{}\ngo depth {} movetime {}",
            level.skill,
            describe(game),
            level.depth,
            time.as_millis().max(1),
        );
        let answer = process.ask(&commands, "bestmove", time + OVERRUN, |_| {})?;
        let text = answer.split_whitespace().next().unwrap_or_default();
        let chosen = game.position().parse_move(text);
        let chosen = chosen.map_err(|_| Error::Illegal(text.chars().take(20).collect()))?;
        self.process = Some(process);
        Ok(chosen)
    }
}

impl Clone for Engine {
    fn clone(&self) -> Self {
        Self {
            program: self.program.clone(),
            name: self.name.clone(),
            process: None,
        }
    }
}

/// A process that is ready, and its name.
fn greet(program: &Path) -> Result<(Process, String), Error> {
    let mut process = Process::start(program).map_err(Error::Unstartable)?;
    let mut name = "Computer".to_owned();
    process.ask("uci", "uciok", STARTING, |line| {
        if let Some(given) = line.strip_prefix("id name ") {
            name = given.trim().chars().take(40).collect();
        }
    })?;
    process.ask("isready", "readyok", STARTING, |_| {})?;
    Ok((process, name))
}

/// The position, with the moves since the last capture or pawn move: only those can repeat.
fn describe(game: &Game) -> String {
    let is_chess960 = game.setup().start().has_chess960_castling();
    let plies = game.positions().len() - 1;
    let first = plies.saturating_sub(game.position().halfmove_clock() as usize);
    let mut commands = format!(
        "setoption name UCI_Chess960 value {is_chess960}\nposition fen {}",
        game.positions()[first]
    );
    commands.extend((first < plies).then_some(" moves"));
    let uci = if is_chess960 {
        Move::uci_chess960
    } else {
        Move::uci
    };
    for played in game.moves().skip(first) {
        commands += &format!(" {}", uci(played.chess_move()));
    }
    commands
}
