//! Play on a terminal's screen: input changes a [`View`], which is drawn after every heartbeat.

mod board;
mod device;
mod figure;
mod layout;
mod page;
mod query;
mod screen;
mod view;

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event};

use self::device::Device;
use self::layout::Layout;
use self::view::View;
use super::opponent::Opponent;
use super::{HEARTBEAT, Session};
use crate::{Error, Result, signals};

pub(super) fn play(
    session: &mut Session,
    opponent: Option<&mut Opponent>,
    has_color: bool,
) -> Result<()> {
    run(session, opponent, has_color)
        .map_err(|why| Error::new(format!("cannot use the terminal: {why}")))
}

fn run(
    session: &mut Session,
    mut opponent: Option<&mut Opponent>,
    has_color: bool,
) -> io::Result<()> {
    let mut device = Device::take()?;
    let mut layout = Layout::fit(crossterm::terminal::size()?);
    let mut view = View::new(session, opponent.as_ref().map(|engine| engine.color));
    if session.game().deadline().is_none() {
        session.release();
    }
    let events = read_in_background();
    while !signals::is_interrupted() && !view.wants_to_quit {
        device.show(screen::draw(&view, session, &layout, has_color))?;
        let received = events.recv_timeout(HEARTBEAT);
        view.pass_time(session);
        if let Some(order) = opponent
            .as_mut()
            .and_then(|engine| engine.poll(session, Duration::ZERO))
        {
            view.hear_engine(order, session);
        }
        match received {
            Ok(event) => match event? {
                Event::Key(key) if !key.is_release() => view.press(key, &layout, session),
                Event::Mouse(mouse) => view.point(mouse, &layout, session),
                Event::Resize(columns, rows) => {
                    layout = Layout::fit((columns, rows));
                    device.forget();
                }
                _ => {}
            },
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(())
}

/// A read from a terminal that has hung up may never return, so it has a thread of its own.
fn read_in_background() -> Receiver<io::Result<Event>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || while sender.send(event::read()).is_ok() {});
    receiver
}
