//! What `place` and `dominate` share: an army on a series of boards, whose placements are counted
//! or listed. They differ in the `Engine` that says which placements count.

mod beside;
mod counts;
mod engine;
mod options;

pub(crate) use self::beside::Beside;
pub(crate) use self::engine::{Engine, Extreme, Found};
pub use self::options::{Only, Options};
use crate::army::Free;
use crate::given::Given;
use crate::placement::Scene;
use crate::series::{Nth, Use};
use crate::split::Book;
use crate::table::Table;
use crate::{BoardOptions, Control, Gallery, Part, Placement, ReadOptions, Result, Sink, Writing};

/// Reads the boards, and counts or lists on each.
pub(crate) fn answer<'a>(
    mut engine: impl Engine<'a>,
    (boards, reading): (&BoardOptions, &ReadOptions),
    (options, writing): (&Options, &Writing),
    book: &Book<'_, '_>,
    control: &Control<'_>,
    sink: &Sink<'_>,
) -> Result<()> {
    let format = writing.of_table()?;
    Given("format", format.is_some()).excludes(Given("list", options.list))?;
    book.excludes(Given("list", options.list))?;
    let use_of_text = if options.list || options.no_count {
        Use::Naming
    } else {
        Use::Counting
    };
    let kinds = &engine.roster().kinds;
    let mut series = boards
        .series(reading, (use_of_text, kinds), control, sink)?
        .peekable();
    let drawn = series.peek().filter(|_| boards.board.is_some());
    book.open(drawn.map(Nth::as_drawn).transpose()?.as_ref())?;
    if options.list {
        let nth = series.next().expect("one size is one board");
        return list(engine, nth, None, options.limit, sink, true);
    }

    let pieces = match engine.roster().free() {
        Some(Free::Range(numbers)) => Some(numbers.clone()),
        _ => None,
    };
    let mut last = None;
    Table::of_terms(format, boards, pieces, sink, |mut send| {
        while let Some(nth) = series.next() {
            let step = (book, series.peek().is_none());
            let extreme = counts::count(&mut engine, &nth, options, step, &mut send)?;
            last = Some((nth, extreme));
        }
        Ok(())
    })?;
    match last {
        Some((nth, known)) if options.draws && options.limit != Some(0) => {
            examples(engine, nth, known, options.limit, sink)
        }
        _ => Ok(()),
    }
}

/// Sends a gallery of some of the placements that were counted.
fn examples<'a>(
    engine: impl Engine<'a>,
    nth: Nth,
    known: Option<Extreme>,
    limit: Option<u64>,
    sink: &Sink<'_>,
) -> Result<()> {
    let scene = Scene::new(engine.roster(), &nth.board);
    let mut gallery = Gallery::new(scene.clone());
    let example = known.as_ref().and_then(|known| known.example.clone());
    match (example, limit) {
        (Some(squares), None) => gallery.push(&Placement::new(&scene, vec![squares])),
        _ if scene.blank().is_ok() => {
            let limit = limit.unwrap_or(1).min(Gallery::MOST as u64 + 1);
            return list(engine, nth, known, Some(limit), sink, false);
        }
        _ => {}
    }
    sink.send(Part::Gallery(gallery))
}

/// Sends a gallery of the placements, and before it, if `has_lines`, each as soon as it is found.
fn list<'a>(
    engine: impl Engine<'a>,
    nth: Nth,
    known: Option<Extreme>,
    limit: Option<u64>,
    sink: &Sink<'_>,
    has_lines: bool,
) -> Result<()> {
    let scene = Scene::new(engine.roster(), &nth.board);
    let mut gallery = Gallery::new(scene.clone());
    let found = engine.list(nth, known, limit)?;
    for (_, groups) in (0..limit.unwrap_or(u64::MAX)).zip(found) {
        let placement = Placement::new(&scene, groups?);
        gallery.push(&placement);
        if has_lines {
            sink.drawn(placement)?;
        }
    }
    sink.send(Part::Gallery(gallery))
}
