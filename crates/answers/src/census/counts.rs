//! The counts on one board, number by number.

use std::mem;

use guarini_search::Count;

use super::engine::{Engine, Extreme};
use super::options::{Only, Options};
use crate::army::Free;
use crate::placement::Scene;
use crate::series::Nth;
use crate::split::Book;
use crate::term::Pieces;
use crate::{Placement, Result, Term};

/// Sends each count as soon as it is known. Gives the most or the fewest pieces, if they were sought.
pub(super) fn count<'a>(
    engine: &mut impl Engine<'a>,
    nth: &Nth,
    options: &Options,
    (book, is_last): (&Book<'_, '_>, bool),
    send: &mut impl FnMut(Term) -> Result<()>,
) -> Result<Option<Extreme>> {
    let term = |pieces, count| {
        let mut term = Term::new(nth, count);
        term.pieces = Some(pieces);
        term
    };
    let free = engine.roster().free().cloned();
    let is_extreme = matches!(free, Some(Free::Extreme));
    let mut step = |is_last, work: &mut dyn FnMut() -> Result<Vec<Term>>| {
        let terms = book.step(is_last, is_extreme, work)?;
        terms.into_iter().try_for_each(&mut *send)
    };
    let bare = |count| vec![Term::new(nth, Some(count))];
    let mut found = None;
    match free {
        None => step(is_last, &mut || engine.count(nth, 0).map(bare))?,
        Some(Free::Any) if options.by_count => step(is_last, &mut || {
            let mut counts = engine.count_each(nth, 0..=u64::MAX)?;
            // A part with no placement still has to show that it has ended.
            counts.resize(counts.len().max(1), Count::ZERO);
            let given = |(number, count)| term(Pieces::Given(number), Some(count));
            Ok((0..).zip(counts).map(given).collect())
        })?,
        Some(Free::Any) => step(is_last, &mut || engine.count_any(nth).map(bare))?,
        Some(Free::Range(numbers)) => {
            let span = numbers.span();
            // Shards must all count the same way whatever their limits, so they go one by one.
            let (mut together, mut may_try) = (None, !options.shard.is_given());
            for number in numbers {
                step(is_last && number == *span.end(), &mut || {
                    if mem::take(&mut may_try) {
                        together = engine.count_together(nth, span.clone())?;
                    }
                    let index = usize::try_from(number - span.start()).unwrap_or(usize::MAX);
                    let count = match &mut together {
                        Some(counts) => counts.get_mut(index).map(mem::take).unwrap_or_default(),
                        None => engine.count(nth, number)?,
                    };
                    Ok(vec![term(Pieces::Given(number), Some(count))])
                })?;
            }
        }
        Some(Free::Extreme) => step(is_last, &mut || {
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
            found = Some(extreme);
            Ok(vec![term])
        })?,
    }
    Ok(found)
}
