//! What is said about one game.

use std::fmt;
use std::sync::Arc;

use guarini_game::pgn::{Fault, FaultKind, Finding, FindingKind, GameText, Place};
use guarini_game::pgn::{Remark, Report, Site};
use guarini_rules::{MoveError, Position};
use guarini_text::printable;
use serde::{Serialize, Serializer};

use super::Request;
use crate::{Answer, Control, Error, Note, Phrase, Result, Setting, Spelt, budget, phrase};

/// A game that has been checked. It displays as its faults and findings, and so as nothing if it
/// is sound.
#[derive(Debug, derive_more::Display)]
#[display("{}", self.text().spell(Setting::as_key))]
pub struct Game {
    file: Arc<str>,
    text: GameText,
    pub(super) report: Report,
    /// Each is `None` unless it was asked for.
    pub(super) pgn: Option<Option<String>>,
    audit: Option<Vec<Finding>>,
}

impl Game {
    pub(super) fn check(
        text: GameText,
        file: &Arc<str>,
        request: &Request,
        control: &Control<'_>,
    ) -> Result<(Self, Vec<Note>)> {
        let text = match request.letters {
            Some(letters) => text.with_letters(*letters),
            None => text,
        };
        let export = || {
            if request.keep_broken {
                text.export_broken().ok()
            } else {
                text.export().ok()
            }
        };
        let audit = request
            .audit
            .then(|| text.audit_with(budget::nodes(request.budget), control));
        let game = Self {
            file: file.clone(),
            report: text.check(),
            pgn: request.export.then(export),
            audit: audit.transpose()?,
            text,
        };
        let is_not_text = |fault: &&Fault| *fault.kind() == FaultKind::NotText;
        let invalid_byte = match game.pgn {
            Some(None) => game.text.invalid_byte(),
            _ => game.report.faults().iter().find(is_not_text).cloned(),
        };
        game.refuse_for(invalid_byte)?;
        if !request.hides_tags {
            game.refuse_for(game.text.invalid_byte_in_tags())?;
        }
        let notes = game.find_notes();
        Ok((game, notes))
    }

    fn refuse_for(&self, invalid_byte: Option<Fault>) -> Result<()> {
        let Some(fault) = invalid_byte else {
            return Ok(());
        };
        let place = fault.site().place();
        let (line, column) = (place.line() as usize, place.column() as usize);
        Err(Error::not_text(&self.file, line, column).in_field("games"))
    }

    /// The game as clean PGN, if that was asked for and it could be written.
    pub fn exported(&self) -> Option<&str> {
        self.pgn.as_ref()?.as_deref()
    }

    /// Whether it displays as anything.
    pub fn has_verdict(&self) -> bool {
        !self.report.faults().is_empty() || self.findings().any(is_decided)
    }

    pub(super) fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.audit.iter().flatten()
    }

    fn says(&self, place: Place, what: impl fmt::Display) -> String {
        format!("{}:{place}: game {}: {what}", self.file, self.text.number())
    }

    /// Names the setting for other piece letters, if they may be what is wrong with a move.
    fn hint(&self, fault: &Fault) -> Option<Phrase> {
        let FaultKind::Move(error) = fault.kind() else {
            return None;
        };
        if let Some(code) = self.text.likely_language() {
            let letters = Setting::with_value("letters", code);
            return Some(phrase!["the game reads further with ", letters]);
        }
        let [_, word, _] = fault.site().excerpt();
        let names_piece = word.starts_with(|c: char| c.is_uppercase() && !"KQRBNO".contains(c))
            && word.contains(|c: char| c.is_ascii_digit());
        let hint = phrase![Setting::new("letters"), " reads other piece letters"];
        (names_piece && *error == MoveError::Unreadable).then_some(hint)
    }

    fn find_notes(&self) -> Vec<Note> {
        let mut notes = Vec::new();
        if let Some(variant) = self.report.other_variant() {
            let text = self.says(self.text.place(), "skipped, since its variant is ");
            notes.push(Note::Remark(phrase!["note: ", text, variant]));
        }
        for warning in self.report.warnings() {
            notes.push(Note::Warning(
                self.says(warning.site().place(), warning).into(),
            ));
        }
        for finding in self.findings().filter(|finding| !is_decided(finding)) {
            let text = self.says(finding.site().place(), finding);
            let remedy = phrase![Setting::new("budget"), " raises it"];
            notes.push(Note::Remark(phrase!["note: ", text, "; ", remedy]));
        }
        notes
    }
}

fn is_decided(finding: &Finding) -> bool {
    *finding.kind() != FindingKind::Undecided
}

impl Answer for Game {
    fn text(&self) -> Phrase {
        let faults = self.report.faults().iter().enumerate();
        let faults = faults.map(|(index, fault)| {
            let hint = (index == 0).then(|| self.hint(fault)).flatten();
            let hint = hint.map(|hint| phrase!["\n    ", hint]);
            let words = self.says(fault.site().place(), fault);
            phrase![words, excerpt(fault.site()), hint.unwrap_or_default()]
        });
        let findings = self.findings().filter(|finding| is_decided(finding));
        let findings = findings.map(|finding| self.says(finding.site().place(), finding).into());
        let lines = faults.chain(findings);
        lines
            .reduce(|above, line| phrase![above, "\n", line])
            .unwrap_or_default()
    }
}

/// Two more lines: the text around `site`, and carets under it.
fn excerpt(site: &Site) -> String {
    let [before, text, after] = site
        .excerpt()
        .map(|part| printable(part).replace('\t', " "));
    if text.is_empty() {
        return String::new();
    }
    let indent = " ".repeat(before.chars().count());
    let carets = "^".repeat(text.chars().count());
    format!(
        "\n    {before}{text}{}\n    {indent}{carets}",
        after.trim_end()
    )
}

#[derive(Serialize)]
struct Json<'a> {
    file: &'a str,
    game: u64,
    line: u64,
    plies: usize,
    result: &'static str,
    fen: Option<Spelt<&'a Position>>,
    error: Option<String>,
    faults: Vec<JsonRemark>,
    warnings: Vec<JsonRemark>,
    skipped: Option<&'a str>,
    #[serde(serialize_with = "tags")]
    tags: &'a GameText,
    #[serde(skip_serializing_if = "Option::is_none")]
    pgn: &'a Option<Option<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    audit: Option<Vec<JsonRemark>>,
}

fn tags<S: Serializer>(game: &GameText, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(game.tags())
}

#[derive(Serialize)]
struct JsonRemark {
    line: u64,
    column: u64,
    r#move: Option<String>,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<&'static str>,
}

/// `name` gives the `kind` of each remark, if JSON has one.
fn list<K>(remarks: &[Remark<K>], name: fn(&K) -> Option<&'static str>) -> Vec<JsonRemark>
where
    Remark<K>: fmt::Display,
{
    let json = |remark: &Remark<K>| JsonRemark {
        line: remark.site().place().line(),
        column: remark.site().place().column(),
        r#move: remark.site().numbered_move(),
        message: remark.to_string(),
        kind: name(remark.kind()),
    };
    remarks.iter().map(json).collect()
}

fn finding_name(kind: &FindingKind) -> Option<&'static str> {
    Some(match kind {
        FindingKind::ImpossibleWin { .. } => "impossible-win",
        FindingKind::PlayedOnDead { .. } => "dead-position",
        _ => "undecided",
    })
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (faults, warnings) = (self.report.faults(), self.report.warnings());
        let json = Json {
            file: &self.file,
            game: self.text.number(),
            line: self.text.place().line(),
            plies: self.report.plies(),
            result: self.report.result().as_str(),
            fen: self.report.end().map(Spelt),
            error: faults.first().map(ToString::to_string),
            faults: list(faults, |_| None),
            warnings: list(warnings, |_| None),
            skipped: self.report.other_variant(),
            tags: &self.text,
            pgn: &self.pgn,
            audit: self.audit.as_ref().map(|all| list(all, finding_name)),
        };
        json.serialize(serializer)
    }
}
