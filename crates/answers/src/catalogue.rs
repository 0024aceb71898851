//! Every question by its name, for the fronts that hold a request as JSON.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{
    BoardOptions, Error, Question, ReadOptions, Result, Writing, capture, census, dominate, draw,
    exchange, exercise, formula, graph, identify, moves, perft, pgn, place, position, safe, tour,
};

type Reader = fn(&Value) -> Result<Box<dyn Question>>;

fn reader(name: &str) -> Option<Reader> {
    Some(match name {
        "capture" => read::<capture::Request>,
        "dominate" => read::<dominate::Request>,
        "draw" => read::<draw::Request>,
        "exchange" => read::<exchange::Request>,
        "exercise" => read::<exercise::Request>,
        "formula" => read::<formula::Request>,
        "graph" => read::<graph::Request>,
        "identify" => read::<identify::Request>,
        "moves" => read::<moves::Request>,
        "perft" => read::<perft::Request>,
        "pgn" => read::<pgn::Request>,
        "place" => read::<place::Request>,
        "position" => read::<position::Request>,
        "puzzle" => read::<exchange::Unfold>,
        "safe" => read::<safe::Request>,
        "tour" => read::<tour::Request>,
        _ => return None,
    })
}

fn read<Q: Question + DeserializeOwned + 'static>(request: &Value) -> Result<Box<dyn Question>> {
    Ok(Box::new(parse_request::<Q>(request)?))
}

/// Whether there is a question of this name.
pub fn is_question(name: &str) -> bool {
    reader(name).is_some()
}

/// Reads a request to the question of this name.
pub fn read_question(name: &str, request: Value) -> Result<Box<dyn Question>> {
    let unknown = || Error::new(format!("there is no question {name:?}"));
    reader(name).ok_or_else(unknown)?(&request)
}

/// Reads a request, and names the key of any fault.
pub fn parse_request<R: DeserializeOwned>(request: &Value) -> Result<R> {
    deserialize(request).map_err(|error| {
        // A fault in a flattened part has no path, until that part is read alone.
        let alone = [
            deserialize::<BoardOptions>(request).err(),
            deserialize::<ReadOptions>(request).err(),
            deserialize::<Writing>(request).err(),
            deserialize::<census::Options>(request).err(),
        ];
        let is_same = |other: &Error| error.field.is_none() && other.cause == error.cause;
        alone.into_iter().flatten().find(is_same).unwrap_or(error)
    })
}

fn deserialize<R: DeserializeOwned>(request: &Value) -> Result<R> {
    serde_path_to_error::deserialize(request).map_err(|fault| {
        let mut error = Error::new(fault.inner());
        error.field = fault.path().iter().next().map(ToString::to_string);
        error
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::{Control, Part, ask};

    fn parts(command: &str, request: Value) -> Result<Vec<Part>> {
        let mut parts = Vec::new();
        let mut keep = |part| {
            parts.push(part);
            Ok(())
        };
        let question = read_question(command, request)?;
        ask(&*question, &Control::new(), &mut keep).map(|()| parts)
    }

    #[test]
    fn a_fault_names_its_key() {
        for key in [
            "army", "size", "board", "form", "encoding", "shard", "distinct", "wrap", "limit",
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
        assert!(line.answer.to_json().unwrap().contains("b2") && line.artist.is_some());
    }

    #[test]
    fn a_table_follows_its_counts() {
        let parts = parts("place", json!({"army": "1..2 rooks", "size": "2..3"})).unwrap();
        let rows = parts.iter().filter_map(|part| match part {
            Part::Row(row) => Some(row),
            _ => None,
        });
        assert_eq!(
            rows.collect::<Vec<_>>(),
            ["n\tk=1\tk=2", "2\t4\t2", "3\t9\t18"]
        );
        let [.., Part::Line(last), Part::Row(_)] = &parts[..] else {
            panic!("{parts:?}");
        };
        assert_eq!(last.answer.to_value().unwrap()["count"], "18");
    }
}
