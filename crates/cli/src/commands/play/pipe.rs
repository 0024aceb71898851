//! Play through a pipe: one command a line, and one reply to each.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use guarini_answers::{Error, ErrorKind, Result};
use guarini_play::{Command, Reply, words};

use super::lines::lines;
use super::opponent::Opponent;
use super::{HEARTBEAT, Session};
use crate::input::EncodingArg;
use crate::{Outcome, Output, output, signals};

pub(super) fn play(
    session: &mut Session,
    mut opponent: Option<&mut Opponent>,
    encoding: EncodingArg,
    output: &mut Output,
) -> Result<Outcome> {
    // A person sees a refusal and tries again, and so can a program that reads each JSON reply.
    let is_script = !io::stdin().is_terminal() && !output.is_json();
    let mut outcome = Outcome::Answered;
    session.release();
    if let Some(file) = &session.file {
        output::note(format_args!(
            "Saving to {}. {}",
            file.name().display(),
            words::status(session.game())
        ));
    } else if session.game().outcome().is_some() {
        output::note(words::status(session.game()));
    }
    let lines = read_in_background(encoding);
    let mut number = 0;
    warn_if_unsaved(session);
    while !signals::is_interrupted() {
        let received = match opponent.as_mut().filter(|engine| engine.is_due(session)) {
            None => lines.recv_timeout(HEARTBEAT),
            Some(opponent) => {
                if let Some(order) = opponent.poll(session, HEARTBEAT) {
                    let entries = order
                        .and_then(|order| session.obey(order))
                        .map_err(Error::new)?;
                    send(Reply::Happened(entries), session, output)?;
                }
                Err(RecvTimeoutError::Timeout)
            }
        };
        let was_saved = session.save_failure().is_none();
        let fallen = session.pass_time();
        if !fallen.is_empty() {
            send(Reply::Happened(fallen), session, output)?;
        } else if was_saved {
            warn_if_unsaved(session);
        }
        let line = match received {
            Ok(line) => line.map_err(|why| Error::new(format!("cannot read stdin: {why}")))?,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => break,
        };
        number += 1;
        if !line.trim().is_empty() && !line.trim_start().starts_with('#') {
            let Some(reply) = respond(&line, number, session) else {
                break;
            };
            if is_script && matches!(reply, Reply::Refusal(_)) {
                outcome = Outcome::FoundWrong;
            }
            send(reply, session, output)?;
        }
    }
    Ok(outcome)
}

/// Reading on another thread lets a flag fall while stdin is silent.
fn read_in_background(encoding: EncodingArg) -> Receiver<io::Result<String>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || {
        let text = guarini_text::decoded(io::stdin(), encoding.encoding);
        lines(text).try_for_each(|line| sender.send(line))
    });
    receiver
}

/// The reply to a line, or `None` for `quit`.
fn respond(line: &str, number: u64, session: &mut Session) -> Option<Reply> {
    let reply = match Command::parse(line, session.game()) {
        Ok(Command::Order(order)) => session.obey(order).map(Reply::Happened),
        Ok(Command::Ask(what)) => Ok(Reply::Answer(what.answer(session.game(), session.now()))),
        Ok(Command::Quit) => return None,
        Err(why) => Err(why),
    };
    Some(reply.unwrap_or_else(|why| Reply::Refusal(format!("line {number}: {why}"))))
}

fn warn_if_unsaved(session: &Session) {
    if let Some(failure) = session.save_failure() {
        output::warn(failure);
    }
}

/// A reader that has gone does not stop a game that is being saved.
fn send(reply: Reply, session: &Session, output: &mut Output) -> Result<()> {
    print(reply, session, output).or_else(|error| match &session.file {
        Some(_) => output::unless_closed_pipe(error),
        None => Err(lost(error)),
    })
}

/// A closed pipe is an error after all, for a game that has no other place to go.
pub(super) fn lost(error: Error) -> Error {
    match error.kind {
        ErrorKind::Cancelled => {
            Error::new("stdout was closed, so the game is lost").help("--save keeps it in a file")
        }
        _ => error,
    }
}

fn print(reply: Reply, session: &Session, output: &mut Output) -> Result<()> {
    if let Reply::Happened(_) = reply {
        warn_if_unsaved(session);
    }
    match reply {
        _ if output.is_json() => output.value(&session.report(reply))?,
        Reply::Answer(answer) => output.line(answer)?,
        Reply::Refusal(why) => output::warn(why),
        Reply::Happened(entries) => {
            let clocks =
                words::clocks(session.game(), session.now()).map(|clocks| format!(" ({clocks})"));
            let news = words::sentences(&entries) + &clocks.unwrap_or_default();
            // Without a file, stdout is kept for the PGN, so that it can be redirected to one.
            match &session.file {
                Some(_) => output.line(news)?,
                None => output::note(news),
            }
        }
    }
    output.flush()
}
