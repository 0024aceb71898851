//! The status of a chess position, its legal moves, and who can still mate.

mod can_mate;
mod line;
mod paragraph;
mod picture;

use guarini_diagram::DrawError;
use guarini_game::{Arbiter, Outcome, Reason};
use guarini_rules::{Color, Move, Position, San};
use guarini_text::counted;
use serde::{Deserialize, Serialize, Serializer};

use self::can_mate::WhoCanMate;
use self::paragraph::wrap;
pub use self::picture::picture;
use crate::{
    Answer, Control, Draw, Drawing, EncodingArg, Input, Phrase, Question, Result, Setting, Sink,
    Spelt, budget, fen, phrase,
};

/// A position, perhaps after some moves.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// The position, if it is not the starting one. The command joins its operands into it.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub fen: Option<Input>,
    /// Play these moves first, in SAN or UCI, with or without move numbers
    #[cfg_attr(feature = "clap", arg(long, allow_hyphen_values = true))]
    pub moves: Option<Input>,
    /// The positions that each search for a mate may visit.
    #[cfg_attr(feature = "clap", arg(long, value_name = "NODES", help = budget::help()))]
    pub budget: Option<u32>,
    /// The encoding of a stream.
    #[serde(default, rename = "encoding")]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub text: EncodingArg,
}

impl Question for Request {
    fn usage(&self) -> &'static [&'static str] {
        &["position", "fen"]
    }

    fn answer(&self, control: &Control<'_>, sink: &Sink<'_>) -> Result<()> {
        let (start, notes) = fen::read(self.fen.as_ref(), self.text.encoding)?;
        // They may explain why a move is refused.
        sink.notes(notes)?;
        sink.drawn(run(self, &start, control)?)
    }
}

/// All that is said about a position.
#[derive(Debug, Serialize, derive_more::Display)]
#[display("{}", self.text().spell(Setting::as_key))]
struct Report {
    fen: Spelt<Position>,
    legal: Vec<Spelt<San>>,
    check: bool,
    occurrences: usize,
    result: &'static str,
    reason: Option<&'static str>,
    #[serde(serialize_with = "names")]
    claims: Vec<Reason>,
    /// The moves that would give a claim if they were announced.
    claim_with: Vec<Spelt<San>>,
    can_mate: WhoCanMate,
    #[serde(skip)]
    outcome: Option<Outcome>,
    #[serde(skip)]
    last_move: Option<Move>,
}

/// Plays the moves, and searches for each side's mate.
fn run(request: &Request, start: &Position, control: &Control<'_>) -> Result<Report> {
    let mut arbiter = Arbiter::new(start);
    let last_move = match &request.moves {
        Some(moves) => line::play(&mut arbiter, moves)?,
        None => None,
    };
    let position = *arbiter.position();
    let can_mate = WhoCanMate::search(&position, budget::nodes(request.budget), control)?;
    let outcome = arbiter.outcome_given(&can_mate.0);
    let (claims, claim_with) = match outcome {
        None => (arbiter.claims(), arbiter.moves_to_claim()),
        Some(_) => Default::default(),
    };
    let sorted = |moves: Vec<Move>| {
        let mut sans: Vec<_> = moves
            .into_iter()
            .flat_map(|mv| position.san(mv))
            .map(Spelt)
            .collect();
        sans.sort_by_key(|san| san.0);
        sans
    };
    Ok(Report {
        fen: Spelt(position),
        legal: sorted(position.legal_moves()),
        check: position.is_check(),
        occurrences: arbiter.occurrences(),
        result: outcome.map_or("*", |outcome| outcome.result()),
        reason: outcome.map(|outcome| outcome.reason().name()),
        claims,
        claim_with: sorted(claim_with),
        can_mate,
        outcome,
        last_move,
    })
}

fn names<S: Serializer>(grounds: &[Reason], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(grounds.iter().map(|ground| ground.name()))
}

impl Answer for Report {
    fn text(&self) -> Phrase {
        let status = match (self.legal.is_empty(), self.check) {
            (true, true) => "is checkmated",
            (true, false) => "is stalemated",
            (false, true) => "to move, in check",
            (false, false) => "to move",
        };
        let mut lines = vec![format!("{}\n{} {status}.", self.fen, self.fen.turn())];
        if self.occurrences > 1 {
            let times = self.occurrences;
            lines.push(format!("The position has occurred {times} times."));
        }
        if let Some(outcome) = self.outcome {
            lines.push(format!("{outcome}: {}.", self.result));
        }
        for ground in &self.claims {
            lines.push(format!("A draw can be claimed by {ground}."));
        }
        if self.claims.is_empty() && !self.claim_with.is_empty() {
            lines.push(wrap(
                "A draw can be claimed by announcing:",
                &self.claim_with,
            ));
        }
        if self.legal.is_empty() {
            return lines.join("\n").into();
        }
        let heading = counted(self.legal.len(), "legal move") + ":";
        lines.push(wrap(&heading, &self.legal));
        let [white, black] = Color::ALL.map(|color| self.can_mate.describe(&self.fen, color));
        phrase![lines.join("\n"), "\n", white, "\n", black]
    }
}

impl Draw for Report {
    fn draw(&self) -> Result<Drawing, DrawError> {
        Ok(Drawing::Picture(picture(&self.fen, self.last_move)))
    }
}
