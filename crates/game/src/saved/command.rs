//! An entry of the record as the comment command `[%guarini TIME,EVENT,DETAILS]`.

use std::time::Duration;

use guarini_rules::{Color, Position};

use crate::seconds::{SECOND, Seconds, parse_decimal};
use crate::{Entry, Event, Outcome, PlayedMove, Reason};

pub(super) const NAME: &str = "guarini";
pub(super) const OPENING: &str = "[%guarini ";

pub(super) fn write(entry: &Entry) -> String {
    let seconds = |time| Seconds(time).to_string();
    let mut fields = vec![seconds(entry.time), entry.event.name().to_owned()];
    match entry.event {
        Event::Moved(played) => fields.extend(played.clock().map(seconds)),
        event => fields.extend(event.player().map(color_name)),
    }
    match entry.event {
        Event::Claimed(_, Some(announced)) => fields.push(announced.san().to_string()),
        Event::TimeAdded(_, time) => fields.push(seconds(time)),
        Event::Ended(end) => fields.extend([end.result(), end.reason().name()].map(str::to_owned)),
        _ => {}
    }
    fields.join(",")
}

/// Reads the command that belongs to a move: its time, and the mover's clock after it.
pub(super) fn read_move(argument: &str) -> Option<(Duration, Option<Duration>)> {
    match fields(argument)[..] {
        [time, "move"] => Some((seconds(time)?, None)),
        [time, "move", clock] => Some((seconds(time)?, Some(seconds(clock)?))),
        _ => None,
    }
}

/// Reads any other command, given in `position`.
pub(super) fn read(argument: &str, position: &Position) -> Option<Entry> {
    let fields = fields(argument);
    let (time, details) = fields.split_first()?;
    let event = match *details {
        ["claim", player, san] => {
            Event::Claimed(color(player)?, Some(PlayedMove::parse(position, san).ok()?))
        }
        ["add-time", player, time] => Event::TimeAdded(color(player)?, seconds(time)?),
        ["end", result, reason] => {
            Event::Ended(Outcome::from_result(result, Reason::from_name(reason)?)?)
        }
        [name, player] => Event::named(name, Some(color(player)?))?,
        [name] => Event::named(name, None)?,
        _ => return None,
    };
    Some(Entry {
        time: seconds(time)?,
        event,
    })
}

fn fields(argument: &str) -> Vec<&str> {
    argument.split(',').map(str::trim).collect()
}

fn seconds(text: &str) -> Option<Duration> {
    parse_decimal(text, SECOND)
}

fn color_name(color: Color) -> String {
    color.to_string().to_lowercase()
}

fn color(name: &str) -> Option<Color> {
    Color::ALL
        .into_iter()
        .find(|&color| color_name(color) == name)
}
