//! The standard's export format, kept to what other programs read.

use std::fmt;

use guarini_rules::Position;

use super::movetext::Movetext;
use super::scan::leading_result;
use super::tags::{ROSTER, escape};
use super::variant::Variant;
use super::{GameResult, Record, Tags};

/// The names for chess itself that other programs know.
const KNOWN_AS_CHESS: [&str; 5] = ["Standard", "Chess", "Classical", "Normal", "From Position"];

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tags = self.tags.clone();
        let mut movetext = Movetext::new(self.start);
        movetext.line(&self.main_line);
        f.write_str(&document(tags, &self.start, movetext, self.result))
    }
}

/// A whole game: the seven standard tags, the others as they came, and the moves.
pub(super) fn document(
    tags: Tags,
    start: &Position,
    movetext: Movetext,
    result: GameResult,
) -> String {
    let mut tags = tags.mended(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    describe_result(&mut tags, result);
    describe_start(&mut tags, start);
    let is_standard = |name| ROSTER.iter().any(|tag| tag.0.eq_ignore_ascii_case(name));
    let standard = ROSTER.map(|(name, unknown)| (name, tags.get(name).unwrap_or(unknown)));
    let others = tags.iter().filter(|&(name, _)| !is_standard(name));
    let mut header = String::new();
    for (name, value) in standard.into_iter().chain(others) {
        header.extend(["[", name, " \"", &escape(value), "\"]\n"]);
    }
    header.push('\n');
    let mut text = movetext.finish(result);
    text.insert_str(0, &header);
    text
}

fn describe_result(tags: &mut Tags, result: GameResult) {
    // PGN has no way to write a forfeit such as `+:-` or `1-0 ff`.
    let says_more = match tags.get("Result").unwrap_or_default().trim() {
        "" | "*" | "?" => false,
        given => leading_result(given.as_bytes()).is_none_or(|(_, length)| length < given.len()),
    };
    if says_more {
        tags.supersede("Result", result.as_str())
    } else {
        tags.set("Result", result.as_str())
    }
}

fn describe_start(tags: &mut Tags, start: &Position) {
    let given = tags.get("Variant");
    let variant = given.and_then(|name| Variant::from_tag(name.as_bytes()));
    let is_chess960 = variant == Some(Variant::Chess960) || start.has_chess960_castling();
    let is_called = |name: &str| given.is_some_and(|given| given.eq_ignore_ascii_case(name));
    if is_chess960 && is_called("Chess960") {
        tags.set("Variant", "Chess960");
    } else if is_chess960 {
        tags.supersede("Variant", "Chess960");
    } else if variant.is_some() && !KNOWN_AS_CHESS.into_iter().any(is_called) {
        tags.supersede("Variant", "Standard");
    }
    let is_set_up =
        tags.get("FEN").is_some() || tags.get("SetUp").is_some_and(|value| value != "0");
    if is_chess960 || is_set_up || *start != Position::start() {
        tags.set("SetUp", "1");
        tags.set("FEN", &start.to_string());
    }
}
