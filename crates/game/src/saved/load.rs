//! Reads a saved game back. The moves must be legal; the clocks and the ending are trusted.

use std::io::Read;
use std::time::Duration;

use super::error::{Cause, LoadError};
use super::{
    CLOCK_TAG, DRAWS_TAG, FORMAT, FORMAT_TAG, GRACE_TAG, MAX_PLIES, SavedGame, TIME_TAG, command,
};
use crate::pgn::{self, Comment, GameResult, Ply, Reader, WarningKind};
use crate::seconds::{SECOND, parse_decimal, parse_sexagesimal};
use crate::{Entry, Event, Game, Outcome, PlayedMove, Reason, Setup, TimeControl};

impl SavedGame {
    /// Reads a saved game, or any PGN of a single game.
    ///
    /// Nothing is judged again: a game that a later arbiter would have ended sooner keeps all its
    /// moves and its result.
    ///
    /// # Errors
    /// If the input is not exactly one legal game, has over 100,000 plies, or was saved in a later
    /// format.
    pub fn read(input: impl Read) -> Result<Self, LoadError> {
        let (document, escapes) = only_game(input)?;
        if let Some(format) = document
            .tags()
            .get(FORMAT_TAG)
            .filter(|&format| format != FORMAT)
        {
            return Err(Cause::OtherFormat(format.to_owned()).into());
        }
        if document.main_line().plies().len() > MAX_PLIES {
            return Err(Cause::TooLong.into());
        }
        let mut game = Game::unjudged(read_setup(&document)?);
        for argument in commands(document.main_line().comments())? {
            read_event(&mut game, argument)?;
        }
        let mut is_turn_timed = true;
        for ply in document.main_line().plies() {
            let arguments = commands(ply.comments())?;
            is_turn_timed = !arguments.is_empty() || game.setup().time_control().is_none();
            read_ply(&mut game, ply, &arguments)?;
        }
        let time = read_tag(&document, TIME_TAG, |text| parse_decimal(text, SECOND))?;
        // If nothing says when this turn began, counting it from an earlier entry would charge the
        // player to move for other turns too. It begins now instead.
        let time = time.filter(|_| is_turn_timed).unwrap_or_default();
        let time = time.max(game.last_time());

        let ending = read_ending(&game, document.result())?;
        let mut saved = Self {
            game,
            time,
            document,
            escapes,
        };
        if !is_turn_timed && let Some(last_move) = saved.game.record().last() {
            let argument = command::write(last_move);
            saved.write_comment(Comment::default().with_command(command::NAME, &argument));
            saved.write_progress();
        }
        if let Some(outcome) = ending {
            let event = Event::Ended(outcome);
            saved.write_entries(&[Entry { time, event }]);
            saved.write_progress();
        }
        Ok(saved)
    }
}

/// The game and the `%` lines. What else there is would be lost when the file is next written.
fn only_game(input: impl Read) -> Result<(pgn::Record, Vec<String>), Cause> {
    let mut reader = Reader::new(input);
    reader.escapes = Some(Vec::new());
    let game = reader
        .next()
        .ok_or(Cause::NoGame)?
        .map_err(Cause::Unreadable)?;
    let mut document = game.record().map_err(Cause::Pgn)?;
    let second = reader.next().transpose().map_err(Cause::Unreadable)?;
    let second = second.map(|game| game.place());
    if let Some(place) = second.or(reader.first_skipped_text()) {
        return Err(Cause::MoreThanOneGame(place));
    }
    for warning in game.check().warnings() {
        match warning.kind() {
            _ if warning.is_second_value() => return Err(Cause::TwoValues(warning.clone())),
            WarningKind::Fen(_) if document.tags().get("OriginalFEN").is_none() => {
                let start = document.start().to_string();
                document.tags_mut().supersede("FEN", &start);
            }
            _ => {}
        }
    }
    let escapes = reader.escapes.into_iter().flatten().map(String::from_utf8);
    let escapes = escapes.collect::<Result<_, _>>();
    Ok((document, escapes.map_err(|_| Cause::NotText)?))
}

fn read_setup(document: &pgn::Record) -> Result<Setup, Cause> {
    let name = |tag| document.tags().get(tag).unwrap_or("?");
    let automatic = read_tag(document, DRAWS_TAG, |text| {
        (text == "automatic").then_some(())
    })?;
    let grace = read_tag(document, GRACE_TAG, |text| parse_decimal(text, SECOND))?;
    let setup = Setup::new(name("White"), name("Black"))
        .with_start(*document.start())
        .with_grace(grace.unwrap_or_default())
        .with_automatic_draws(automatic.is_some());
    let control = match document
        .tags()
        .get(FORMAT_TAG)
        .or(document.tags().get(CLOCK_TAG))
    {
        Some(_) => read_tag(document, CLOCK_TAG, |text| text.parse().ok())?,
        None => read_tag(document, "TimeControl", |text| {
            TimeControl::from_standard_tag(text).ok()
        })?,
    };
    Ok(match control {
        Some(control) => setup.with_time_control(control),
        None => setup,
    })
}

/// A tag may be missing or say nothing, but what it does say must be understood.
fn read_tag<T>(
    document: &pgn::Record,
    name: &'static str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, Cause> {
    let value = document
        .tags()
        .get(name)
        .filter(|value| !matches!(*value, "" | "-" | "?"));
    value
        .map(|value| parse(value).ok_or_else(|| Cause::Tag(name, value.to_owned())))
        .transpose()
}

fn read_ply(game: &mut Game, ply: &Ply, arguments: &[&str]) -> Result<(), Cause> {
    let played = ply
        .played()
        .and_then(|played| PlayedMove::new(game.position(), played).ok());
    let played = played.ok_or(Cause::NullMove(game.position().fullmove_number()))?;

    let mut arguments = arguments.iter().copied().peekable();
    let own = arguments.next_if_map(|argument| command::read_move(argument).ok_or(argument));
    let (time, exact_clock) = own.unwrap_or((game.last_time(), None));
    let clock = match game.time_after_move(time, Duration::ZERO) {
        Some(computed) => exact_clock.or(usual_clock(ply)?).or(Some(computed)),
        None => exact_clock,
    };
    let event = Event::Moved(played.with_clock(clock));
    game.append(Entry { time, event })
        .map_err(|why| Cause::Misplaced(played.to_string(), why))?;
    arguments.try_for_each(|argument| read_event(game, argument))
}

fn usual_clock(ply: &Ply) -> Result<Option<Duration>, Cause> {
    let text = ply.comments().find_map(|comment| comment.command("clk"));
    text.map(|text| parse_sexagesimal(text).ok_or_else(|| Cause::Command(format!("[%clk {text}]"))))
        .transpose()
}

fn read_event(game: &mut Game, argument: &str) -> Result<(), Cause> {
    let quoted = || format!("{}{argument}]", command::OPENING);
    let entry = command::read(argument, game.position()).ok_or_else(|| Cause::Command(quoted()))?;
    game.append(entry)
        .map_err(|why| Cause::Misplaced(quoted(), why))
}

/// The ending that a document without an `end` command shows by its result or its last position.
/// With no legal move left, taking the board's word cuts nothing short.
fn read_ending(game: &Game, result: GameResult) -> Result<Option<Outcome>, Cause> {
    let contradicts =
        |outcome: &Outcome| result != GameResult::Unknown && result.as_str() != outcome.result();
    match game.outcome() {
        Some(recorded) if contradicts(&recorded) => Err(Cause::TwoResults(result, recorded)),
        Some(_) => Ok(None),
        None => Ok(game
            .mate_or_stalemate()
            .filter(|outcome| !contradicts(outcome))
            .or(Outcome::from_result(result.as_str(), Reason::Unrecorded))),
    }
}

/// The arguments of our commands. Unlike [`Comment::command`], this passes over no damaged one.
fn commands<'a>(comments: impl Iterator<Item = &'a Comment>) -> Result<Vec<&'a str>, Cause> {
    comments
        .flat_map(|comment| comment.as_str().split(command::OPENING).skip(1))
        .map(|rest| match rest.split_once(']') {
            Some((argument, _)) => Ok(argument),
            None => Err(Cause::Command(format!("{}{rest}", command::OPENING))),
        })
        .collect()
}
