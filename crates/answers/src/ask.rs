//! Any question by the name of its command, for the fronts that hold a request as JSON.

use std::fmt;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::{
    Answer, Control, Draw, Error, Gallery, Note, Phrase, ReadOptions, Result, Table, Term, capture,
    dominate, draw, exchange, exercise, formula, graph, identify, moves, perft, pgn, place,
    placing, position, safe, tour,
};

/// What an answer is made of, in the order in which the command prints it.
#[derive(Debug)]
pub enum Part {
    /// Words that go beside the answer.
    Note(Note),
    /// One line of `--json`.
    Line(Line),
    /// The counts that have just come, as the text of a table.
    Table(String),
    /// The placements that have just come, side by side.
    Gallery(Gallery),
}

/// One line of an answer, in each of its forms.
pub struct Line {
    /// One JSON object.
    pub json: String,
    /// The same for a person.
    pub text: Phrase,
    /// What draws it, if it has a picture.
    pub artist: Option<Arc<dyn Draw + Send + Sync>>,
}

/// Answers `request` as `command` does, and hands each part to `take` as soon as it is known.
/// An error from `take` ends the work.
///
/// ```
/// # use guarini_answers::{Control, Part, ask};
/// let request = serde_json::json!({"army": "2 bishops", "size": 13});
/// let mut lines = Vec::new();
/// ask("place", request, &Control::new(), &mut |part| {
///     if let Part::Line(line) = part {
///         lines.push(line.json);
///     }
///     Ok(())
/// })?;
/// assert_eq!(lines, [r#"{"rows":13,"columns":13,"count":"12896"}"#]);
/// # Ok::<(), guarini_answers::Error>(())
/// ```
pub fn ask(
    command: &str,
    request: Value,
    control: &Control<'_>,
    take: &mut dyn FnMut(Part) -> Result<()>,
) -> Result<()> {
    let mut sink = Sink(take);
    match command {
        "capture" => sink.drawn(capture::run(&parse_request(request)?, control)?),
        "dominate" => sink.placing(dominate::run(&parse_placing(request)?, control)?),
        "draw" => sink.drawn(draw::run(&parse_request(request)?, control)?),
        "exchange" => sink.drawn(exchange::run(&parse_request(request)?, control)?),
        "exercise" => sink.plain(&exercise::run(&parse_request(request)?, control)?),
        "formula" => sink.plain(&formula::run(&parse_request(request)?, control)?),
        "graph" => sink.plain(&graph::run(&parse_request(request)?, control)?),
        "identify" => {
            let found = identify::run(&parse_request(request)?, control)?;
            found.hits.iter().try_for_each(|hit| sink.plain(hit))?;
            sink.notes(&[Note::Remark(found.searched.into())])
        }
        "moves" => sink.drawn(moves::run(&parse_request(request)?, control)?),
        "perft" => {
            let request = parse_request(request)?;
            let mut lines = perft::run(&request, control)?;
            lines.try_for_each(|line| sink.plain(&line?))?;
            sink.notes(&lines.notes())
        }
        "pgn" => ask_pgn(&parse_request(request)?, control, sink.0),
        "place" => sink.placing(place::run(&parse_placing(request)?, control, &|_| {})?),
        "position" => sink.drawn(position::run(&parse_request(request)?, control)?),
        "puzzle" => sink.plain(&exchange::unfold(&parse_request(request)?, control)?),
        "safe" => sink.drawn(safe::run(&parse_request(request)?, control)?),
        "tour" => match tour::run(&parse_request(request)?, control)? {
            tour::Answers::Tours(mut tours) => tours.try_for_each(|found| sink.drawn(found?)),
            tour::Answers::Counts(counts, _) => sink.counts(None, counts),
            tour::Answers::Checked(checked) => sink.drawn(*checked),
        },
        _ => Err(unknown(command)),
    }
}

/// Whether [`ask`] knows `command`. No question takes `null`, so nothing is worked out.
pub fn is_question(command: &str) -> bool {
    let refusal = ask(command, Value::Null, &Control::new(), &mut |_| Ok(())).err();
    refusal.is_none_or(|error| error.cause != unknown(command).cause)
}

fn unknown(command: &str) -> Error {
    Error::new(format!("there is no question {command:?}"))
}

/// [`ask`] for `pgn`, whose request may hold a stream.
pub fn ask_pgn(
    request: &pgn::Request,
    control: &Control<'_>,
    take: &mut dyn FnMut(Part) -> Result<()>,
) -> Result<()> {
    let (mut sink, mut games) = (Sink(take), pgn::run(request, control)?);
    games.try_for_each(|game| {
        let game = game?;
        game.require_whole_tags()?;
        sink.plain(&game)
    })?;
    sink.notes(&games.notes())
}

/// Reads a request, and names the key of any fault.
pub fn parse_request<R: DeserializeOwned>(request: Value) -> Result<R> {
    // A fault in a flattened part has no path, so each such part is first read alone.
    deserialize::<ReadOptions>(&request)?;
    deserialize(request)
}

fn parse_placing<Own: DeserializeOwned>(request: Value) -> Result<placing::Request<Own>> {
    deserialize::<Own>(&request)?;
    parse_request(request)
}

fn deserialize<'de, R: Deserialize<'de>>(from: impl Deserializer<'de>) -> Result<R> {
    serde_path_to_error::deserialize(from).map_err(|fault| {
        let mut error = Error::new(fault.inner());
        error.field = fault.path().iter().next().map(ToString::to_string);
        error
    })
}

struct Sink<'a>(&'a mut dyn FnMut(Part) -> Result<()>);

impl Sink<'_> {
    fn notes(&mut self, notes: &[Note]) -> Result<()> {
        (notes.iter().cloned().map(Part::Note)).try_for_each(&mut self.0)
    }

    fn line(
        &mut self,
        answer: &impl Answer,
        artist: Option<Arc<dyn Draw + Send + Sync>>,
    ) -> Result<()> {
        self.notes(answer.notes())?;
        let json = serde_json::to_string(answer).map_err(Error::new)?;
        let text = answer.text();
        self.0(Part::Line(Line { json, text, artist }))
    }

    fn plain(&mut self, answer: &impl Answer) -> Result<()> {
        self.line(answer, None)
    }

    fn drawn(&mut self, answer: impl Answer + Draw + Send + Sync + 'static) -> Result<()> {
        let answer = Arc::new(answer);
        self.line(&*answer, Some(answer.clone()))
    }

    fn counts(
        &mut self,
        table: Option<Table>,
        terms: impl Iterator<Item = Result<Term>>,
    ) -> Result<()> {
        let mut sent = terms.map(|term| {
            let term = term?;
            let artist = term.example.clone().map(|example| Arc::new(example) as _);
            self.line(&term, artist).map(|()| term)
        });
        let Some(table) = table else {
            return sent.try_for_each(|term| term.map(drop));
        };
        let rows = table.lines(sent).collect::<Result<Vec<_>>>()?;
        self.0(Part::Table(rows.join("\n")))
    }

    fn placing(&mut self, answers: placing::Answers<'_>) -> Result<()> {
        let list = match answers {
            placing::Answers::Counts(counts) => return self.counts(counts.table(), counts),
            placing::Answers::List(list) => list,
        };
        let mut gallery = list.gallery();
        for placed in list {
            let placed = placed?;
            gallery.push(placed.clone());
            self.drawn(placed)?;
        }
        self.0(Part::Gallery(gallery))
    }
}

impl fmt::Debug for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.json)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn parts(command: &str, request: Value) -> Result<Vec<Part>> {
        let mut parts = Vec::new();
        let mut keep = |part| {
            parts.push(part);
            Ok(())
        };
        ask(command, request, &Control::new(), &mut keep).map(|()| parts)
    }

    #[test]
    fn a_fault_names_its_key() {
        for key in [
            "army", "size", "board", "form", "encoding", "shard", "distinct",
        ] {
            let mut request = json!({"army": "2 rooks"});
            request[key] = "?".into();
            let error = parts("place", request).unwrap_err();
            assert_eq!(error.field.as_deref(), Some(key));
        }
        let error = parts("place", json!({"army": "2 rooks", "sise": 3})).unwrap_err();
        assert!(error.to_string().contains("sise"), "{error}");
    }

    #[test]
    fn a_smallest_dominating_set_has_a_picture() {
        let request = json!({"army": "min kings", "size": 3, "no_count": true});
        let [Part::Line(line)] = &parts("dominate", request).unwrap()[..] else {
            panic!("not one line");
        };
        assert!(line.json.contains("b2") && line.artist.is_some());
    }

    #[test]
    fn a_table_follows_its_counts() {
        let parts = parts("place", json!({"army": "1..2 rooks", "size": "2..3"})).unwrap();
        let [.., Part::Line(last), Part::Table(table)] = &parts[..] else {
            panic!("{parts:?}");
        };
        assert!(last.json.contains(r#""count":"18""#), "{last:?}");
        assert_eq!(table, "n\tk=1\tk=2\n2\t4\t2\n3\t9\t18");
    }
}
