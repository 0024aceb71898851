//! A number for each size of board.

use std::ops::{ControlFlow, RangeInclusive};

use guarini_search::{Count, Wrap};
use serde::Deserialize;

use crate::army::Roster;
use crate::{
    BoardOptions, Control, Error, ErrorKind, Part, Question, Result, Size, Sizes, Spelt, Term, ask,
    dominate, place, tour,
};

/// A request that lacks only its size.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Counted {
    Place(place::Request),
    Dominate(dominate::Request),
    Tour(tour::Request),
}

/// What is counted, on the n×n boards or on those with a fixed number of rows.
#[derive(Clone, Debug)]
pub(crate) struct Sequence {
    pub(super) counted: Counted,
    pub(super) rows: Option<u64>,
}

impl Sequence {
    /// The non-attacking placements of `army`.
    pub(crate) fn of_army(army: &str, rows: Option<u64>, wrap: Wrap) -> Self {
        let mut request = place::Request {
            army: army.split(' ').map(str::to_owned).collect(),
            ..Default::default()
        };
        request.boards.wrap = wrap.into();
        let counted = Counted::Place(request);
        Self { counted, rows }
    }

    /// What tells it from every other sequence.
    pub(super) fn key(&self) -> (Option<String>, Option<u64>) {
        (self.question(None).command_line(), self.rows)
    }

    fn question(&self, sizes: Option<Sizes>) -> Box<dyn Question> {
        let boards = BoardOptions {
            size: sizes.map(Spelt),
            ..self.boards().clone()
        };
        match self.counted.clone() {
            Counted::Place(request) => Box::new(place::Request { boards, ..request }),
            Counted::Dominate(request) => Box::new(dominate::Request { boards, ..request }),
            Counted::Tour(request) => Box::new(tour::Request { boards, ..request }),
        }
    }

    fn boards(&self) -> &BoardOptions {
        match &self.counted {
            Counted::Place(request) => &request.boards,
            Counted::Dominate(request) => &request.boards,
            Counted::Tour(request) => &request.boards,
        }
    }

    /// The army's words, and whether the terms are numbers of pieces and not of ways.
    fn army(&self) -> (&[String], bool) {
        match &self.counted {
            Counted::Place(request) => (&request.army, request.options.no_count),
            Counted::Dominate(request) => (&request.army, request.options.no_count),
            Counted::Tour(_) => (&[], false),
        }
    }

    fn how_many(&self) -> &str {
        self.army().0.first().map_or("", String::as_str)
    }

    /// Whether it is about the most or the fewest pieces. Such terms need not grow.
    pub(super) fn is_extreme(&self) -> bool {
        matches!(self.how_many(), "max" | "min")
    }

    /// Whether each board's time is well estimated before it is counted.
    pub(super) fn is_estimated(&self) -> bool {
        matches!(&self.counted, Counted::Place(request) if !request.options.no_count)
    }

    pub(super) fn wraps(&self) -> bool {
        *self.boards().wrap != Wrap::None
    }

    /// Whether no term is less than the one before: each flat board holds the smaller ones.
    pub(super) fn never_falls(&self) -> bool {
        matches!(self.counted, Counted::Place(_))
            && !self.wraps()
            && !matches!(self.how_many(), "max" | "n")
    }

    /// The command for the board with this `side`.
    pub(super) fn command(&self, side: u64) -> String {
        let (rows, columns) = (self.rows.unwrap_or(side), side);
        let question = self.question(Some(Sizes::One(Size { rows, columns })));
        question.command_line().expect("each count has a command")
    }

    /// Such as `3 kings on the 6×6 torus`.
    pub(super) fn describe(&self, side: u64) -> String {
        let size = format!("{}×{side}", self.rows.unwrap_or(side));
        let board = match self.boards().wrap.name() {
            Some(surface) => format!("the {size} {surface}"),
            None => size,
        };
        let (army, is_of_pieces) = (self.army().0.join(" "), self.army().1);
        let (mut words, mut remarks) = match &self.counted {
            Counted::Place(request) => (
                format!("{army} on {board}"),
                vec![(request.distinct, "up to symmetry")],
            ),
            Counted::Dominate(request) => (
                format!("{army} dominating {board}"),
                vec![
                    (request.independent, "independent"),
                    (request.total, "total"),
                ],
            ),
            Counted::Tour(request) => {
                let kind = if request.open { "open" } else { "closed" };
                let words = format!("{kind} {}'s tours of {board}", request.piece());
                (words, vec![(request.directed, "directed")])
            }
        };
        remarks.push((is_of_pieces, "the number of pieces"));
        for (_, remark) in remarks.into_iter().filter(|&(applies, _)| applies) {
            words += &format!(", {remark}");
        }
        words
    }

    /// A side below which no term is as large as `number`.
    pub(super) fn least_side(&self, number: &Count) -> u64 {
        let number = number.to_f64().min(f64::MAX);
        let (army, is_of_pieces) = self.army();
        let roster = Roster::parse(army, "max")
            .ok()
            .filter(|roster| roster.free().is_none());
        let area = match roster.map(|roster| roster.army(|| Err(Error::new("n varies")), 0)) {
            // There must be so many ways to choose squares for the army.
            Some(Ok(army)) => {
                let orders = army.groups().iter().flat_map(|&(alike, _)| 1..=alike);
                let orders: f64 = orders.map(|factor| factor as f64).product();
                (number * orders).powf(1.0 / army.size() as f64)
            }
            _ if is_of_pieces => number,
            // Or so many sets of squares.
            _ if !army.is_empty() => number.log2(),
            _ => 1.0,
        };
        let side = self.rows.map_or(area.sqrt(), |rows| area / rows as f64);
        // Rounding must not carry it past the true side.
        ((side * (1.0 - 1e-14)) as u64).max(1)
    }

    /// Shows `visit` each of `sides` with its term. Says whether `visit` broke off.
    pub(super) fn follow(
        &self,
        sides: RangeInclusive<u64>,
        control: &Control<'_>,
        mut visit: impl FnMut(u64, Count) -> ControlFlow<()> + Send,
    ) -> Result<bool> {
        let sizes = match self.rows {
            Some(rows) => Sizes::FixedRows(rows, sides.into()),
            None => Sizes::Squares(sides.into()),
        };
        let mut has_ended = false;
        let outcome = ask(&*self.question(Some(sizes)), control, &mut |part| {
            // A board that no set dominates has no fewest pieces.
            if let Part::Line(line) = part
                && let Some((side, term)) = line.value().and_then(Term::in_sequence)
                && visit(side, term).is_break()
            {
                has_ended = true;
                return Err(Error::of_kind(ErrorKind::Cancelled, "enough terms"));
            }
            Ok(())
        });
        if has_ended {
            Ok(true)
        } else {
            outcome.map(|()| false)
        }
    }
}
