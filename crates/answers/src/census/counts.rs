//! The counts on one board, number by number.

use super::engine::{Engine, Extreme};
use super::options::{Only, Options};
use crate::army::Free;
use crate::placement::Scene;
use crate::series::Nth;
use crate::term::Pieces;
use crate::{Placement, Result, Term};

/// Sends each count as soon as it is known. Gives the most or the fewest pieces, if they were sought.
pub(super) fn count<'a>(
    engine: &mut impl Engine<'a>,
    nth: &Nth,
    options: &Options,
    send: &mut impl FnMut(Term) -> Result<()>,
) -> Result<Option<Extreme>> {
    let term = |pieces, count| {
        let mut term = Term::new(nth, count);
        term.pieces = Some(pieces);
        term
    };
    match engine.roster().free().cloned() {
        None => send(Term::new(nth, Some(engine.count(nth, 0)?)))?,
        Some(Free::Any) if options.by_count => {
            for (number, count) in (0..).zip(engine.count_each(nth, 0..=u64::MAX)?) {
                send(term(Pieces::Given(number), Some(count)))?;
            }
        }
        Some(Free::Any) => send(Term::new(nth, Some(engine.count_any(nth)?)))?,
        Some(Free::Range(numbers)) => {
            let together = engine.count_together(nth, numbers.span())?;
            let mut together = together.map(|counts| counts.into_iter().step_by(numbers.step()));
            for number in numbers {
                let count = match &mut together {
                    Some(counts) => counts.next().unwrap_or_default(),
                    None => engine.count(nth, number)?,
                };
                send(term(Pieces::Given(number), Some(count)))?;
            }
        }
        Some(Free::Extreme) => {
            let extreme = if options.is_of_pieces() {
                Extreme::found(engine.find_extreme(nth)?)
            } else {
                engine.count_extreme(nth)?
            };
            let mut term = term(Pieces::Extreme(extreme.pieces), extreme.count.clone());
            let placement =
                |squares| Placement::new(&Scene::new(engine.roster(), &nth.board), vec![squares]);
            match options.only {
                None => term.example = extreme.example.clone().map(placement),
                Some(Only::Count) => term.pieces = None,
                Some(Only::Pieces) => {}
            }
            send(term)?;
            return Ok(Some(extreme));
        }
    }
    Ok(None)
}
