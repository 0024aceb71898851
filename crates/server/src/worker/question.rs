//! A question in a worker: its answer, or its refusal and the command to run instead.

use std::fmt;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use guarini_answers::{
    Control, Error, ErrorKind, Note, Part, Question, Setting, ask, read_question,
};
use serde_json::value::RawValue;

use super::work::refuse;
use super::{Extra, Line, Message, Order, Remark};
use crate::failure::{Failure, Result};
use crate::limits::ANSWER_BYTES;
use crate::routes::parse;

/// No command is offered for work that would take one core longer than this.
const CENTURY: Duration = Duration::from_hours(100 * 365 * 24);

/// A trial lasts this long, and twice as long as the refusal took, since higher limits allow more planning.
const LEAST_TRIAL: Duration = Duration::from_millis(100);

/// The command for a question. It is offered only once the work is seen to be past its planning.
struct Offer<'a> {
    question: &'a dyn Question,
    stands: AtomicBool,
}

impl Offer<'_> {
    /// The server hears at once, since it may end this process at any moment.
    fn set(&self, stands: bool) {
        if self.stands.swap(stands, Relaxed) != stands {
            let command = stands.then(|| self.question.forced_command_line());
            // A closed pipe is noticed at the end of the order.
            let _ = Message::Offer(command.flatten()).send();
        }
    }

    /// Asks, and makes the offer at the first sign of real work.
    fn ask(
        &self,
        control: Control<'_>,
        take: &mut (dyn FnMut(Part) -> Result<(), Error> + Send),
    ) -> Result<(), Error> {
        let progress = |_| self.set(true);
        let status = |_: fmt::Arguments<'_>| self.set(true);
        let control = control.with_progress(&progress).with_status(&status);
        ask(self.question, &control, &mut |part| {
            if matches!(part, Part::Line(_) | Part::Method(_)) {
                self.set(true);
            }
            control.poll()?;
            take(part)
        })
    }
}

pub(super) fn answer(name: &str, extras: &[Extra], order: &Order) -> Result<()> {
    let question = read_question(name, parse(&order.body)?)?;
    let offer = Offer {
        question: &*question,
        stands: AtomicBool::new(false),
    };
    let (began, pulses) = (Instant::now(), AtomicU64::new(0));
    let count_pulse = || _ = pulses.fetch_add(1, Relaxed);
    let control = Control::new()
        .with_max_time(Some(order.max_time))
        .with_max_memory(order.max_memory)
        .with_pulse(&count_pulse)
        .timed();
    let (mut bytes, mut has_lines) = (0, false);
    let asked = offer.ask(control, &mut |part| {
        has_lines |= matches!(part, Part::Line(_));
        pass_on(part, extras, &mut bytes)
    });
    let Err(error) = asked else { return Ok(()) };

    let spent = began.elapsed();
    let has_started = has_lines || spent >= order.max_time && offer.stands.load(Relaxed);
    let is_in_doubt = error.kind == ErrorKind::Limit && !has_started;
    refuse(error.into()).map_err(Failure::internal)?;
    if is_in_doubt {
        let trial = (LEAST_TRIAL + 2 * spent).min(order.max_time.saturating_sub(spent));
        offer.set(false);
        offer.set(starts_as_a_command(&offer, trial, pulses.load(Relaxed)));
    }
    Ok(())
}

/// Sends a part that a client has a use for. `bytes` is the answer's length so far.
fn pass_on(part: Part, extras: &[Extra], bytes: &mut usize) -> Result<(), Error> {
    let mut counted = |text: String| {
        *bytes += text.len();
        if *bytes > ANSWER_BYTES {
            let limit = guarini_answers::bytes(ANSWER_BYTES as u64);
            let cause = format!("the answer is past the server's limit of {limit}");
            return Err(Error::limit(cause));
        }
        Ok(text)
    };
    let message = match part {
        Part::Note(note) => Message::Note(match note {
            Note::Remark(words) => Remark::Remark(counted(words.spell(Setting::as_key))?),
            Note::Warning(words) => Remark::Warning(counted(words.spell(Setting::as_key))?),
        }),
        Part::Line(line) => {
            let json = counted(line.answer.to_json().map_err(Error::new)?)?;
            let wants = |extra| extras.contains(&extra);
            let text = wants(Extra::Text).then(|| line.answer.text().spell(Setting::as_key));
            let artist = line.artist.filter(|_| wants(Extra::Svg));
            let svg = artist.and_then(|artist| Some(artist.draw().ok()?.to_svg()));
            Message::Line(Line {
                answer: RawValue::from_string(json).map_err(Error::new)?,
                text: text.map(&mut counted).transpose()?,
                svg: svg.map(&mut counted).transpose()?,
            })
        }
        _ => return Ok(()),
    };
    message.send().map_err(Error::new)
}

/// Asks again under the command's limits, and calls the work off at its first line or after
/// `trial`. On a busy machine that may be little work, so it must also pass the `pulses` after
/// which the question was refused.
fn starts_as_a_command(offer: &Offer<'_>, trial: Duration, pulses: u64) -> bool {
    let (began, so_far) = (Instant::now(), AtomicU64::new(0));
    let has_started = AtomicBool::new(false);
    let watch = || {
        if so_far.fetch_add(1, Relaxed) > pulses && began.elapsed() > trial {
            has_started.store(true, Relaxed);
        }
    };
    let control = Control::new()
        .with_max_time(Some(CENTURY))
        .with_pulse(&watch)
        .with_cancel(&has_started);
    let asked = offer.ask(control, &mut |part| {
        has_started.fetch_or(matches!(part, Part::Line(_)), Relaxed);
        Ok(())
    });
    !asked.is_err_and(|error| error.kind != ErrorKind::Cancelled)
}
