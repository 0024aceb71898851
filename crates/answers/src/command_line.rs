//! A request as a line for the shell.

use serde_json::Value;

/// The command reads these keys from a file, and never from the argument itself.
const FILES: [&str; 3] = ["check", "games", "squares"];

/// A longer text is better kept in a file. A board of side 64 is shorter.
const LONGEST_WORD: usize = 8 << 10;

/// The commands that have `--force`.
const TIMED: [&str; 7] = [
    "dominate", "exchange", "formula", "perft", "place", "safe", "tour",
];

pub(crate) fn write_forced(usage: &[&str], mut request: Value) -> Option<String> {
    let keys = request.as_object_mut()?;
    keys.retain(|key, value| key != "format" || *value != "mathml");
    keys.insert("force".to_owned(), TIMED.contains(usage.first()?).into());
    write(usage, request)
}

/// `usage` is the command's name, and the keys that are its operands.
pub(crate) fn write(usage: &[&str], mut request: Value) -> Option<String> {
    let ((name, operand_keys), keys) = (usage.split_first()?, request.as_object_mut()?);
    let mut operands = Vec::new();
    for &key in operand_keys {
        operands.extend(words(key, &keys.shift_remove(key)?));
    }
    // The size goes last, where it is easiest to change.
    let size = keys.shift_remove_entry("size");
    keys.extend(size);
    let mut options = Vec::new();
    for (key, value) in keys {
        let flag = format!("--{}", key.replace('_', "-"));
        if *value == true {
            options.push(flag.clone());
        }
        for word in words(key, value) {
            if word.starts_with('-') {
                options.push(format!("{flag}={word}"));
            } else {
                options.extend([flag.clone(), word]);
            }
        }
    }
    let words = if operands.iter().any(|word| word.starts_with('-')) {
        [options, vec!["--".to_owned()], operands].concat()
    } else {
        [operands, options].concat()
    };
    let words = words.iter().map(String::as_str);
    shlex::try_join(["guarini", name].into_iter().chain(words)).ok()
}

fn words(key: &str, value: &Value) -> Vec<String> {
    match value {
        Value::Null | Value::Bool(_) => Vec::new(),
        Value::Array(items) => items.iter().flat_map(|item| words(key, item)).collect(),
        Value::String(text) if key == "army" => text.split_whitespace().map(Into::into).collect(),
        Value::String(text) if FILES.contains(&key) || text.len() > LONGEST_WORD => {
            vec!["FILE".to_owned()]
        }
        Value::String(text) => vec![text.clone()],
        other => vec![other.to_string()],
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::read_question;

    #[test]
    fn a_line_has_what_was_given_and_is_safe_in_a_shell() {
        for (name, request, expected) in [
            (
                "place",
                json!({"size": 20, "army": "n queens", "by_count": true, "list": false, "board": null}),
                "n queens --by-count --size 20",
            ),
            (
                "capture",
                json!({"to": "h8", "piece": "rook", "blockers": ["a4", "b2"], "from": "a1"}),
                "rook a1 h8 --blockers a4 --blockers b2",
            ),
            (
                "exchange",
                json!({"board": "-W/B-", "goal": "-B/W-"}),
                "'--goal=-B/W-' -- -W/B-",
            ),
            (
                "pgn",
                json!({"games": "1. e4 *", "audit": true}),
                "FILE --audit",
            ),
            ("formula", json!({"army": "$(2) rooks;"}), "'$(2)' 'rooks;'"),
        ] {
            let line = read_question(name, request).unwrap().command_line();
            assert_eq!(line, Some(format!("guarini {name} {expected}")));
        }
        let puzzle = read_question("puzzle", json!({"board": "W.B"})).unwrap();
        assert_eq!(puzzle.command_line(), None);
    }
}
