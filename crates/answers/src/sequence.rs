//! A number for each n.

use std::ops::{ControlFlow, RangeInclusive};

use guarini_search::{Count, Wrap};
use serde::Deserialize;

use crate::census::{self, Only};
use crate::{
    BoardOptions, Control, Error, ErrorKind, InN, Part, Question, Result, Size, Sizes, Spelt, Term,
    Values, Writing, ask, dominate, place, tour,
};

/// A request for one number, that lacks only the value of n. Without a size it is on n×n.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Sequence {
    Place(place::Request),
    Dominate(dominate::Request),
    Tour(Box<tour::Request>),
}

impl Sequence {
    /// The non-attacking placements of `army`, on n×n or on boards with these `sides`.
    pub(crate) fn of_army(army: &str, sides: Option<[InN; 2]>, wrap: Wrap) -> Self {
        let mut request = place::Request {
            army: army.split(' ').map(str::to_owned).collect(),
            ..Default::default()
        };
        request.boards.wrap = wrap.into();
        request.boards.size = sides.map(|sides| Spelt(Sizes::InN(sides, None)));
        Self::Place(request)
    }

    /// What tells it from every other sequence.
    pub(crate) fn key(&self) -> Option<String> {
        self.question(self.boards().clone()).command_line()
    }

    /// The plain request for its terms on these `boards`.
    fn question(&self, boards: BoardOptions) -> Box<dyn Question> {
        let writing = Writing::default();
        // The number of ways is what a sequence has unless it says otherwise.
        let plain = |options: census::Options| census::Options {
            only: options.only.filter(|&only| only != Only::Count),
            ..options
        };
        match self.clone() {
            Self::Place(request) => Box::new(place::Request {
                boards,
                writing,
                options: plain(request.options),
                ..request
            }),
            Self::Dominate(request) => Box::new(dominate::Request {
                boards,
                writing,
                options: plain(request.options),
                ..request
            }),
            Self::Tour(request) => Box::new(tour::Request {
                boards,
                writing,
                ..*request
            }),
        }
    }

    pub(crate) fn boards(&self) -> &BoardOptions {
        match self {
            Self::Place(request) => &request.boards,
            Self::Dominate(request) => &request.boards,
            Self::Tour(request) => &request.boards,
        }
    }

    /// The rows and the columns.
    pub(crate) fn sides(&self) -> [InN; 2] {
        let sizes = self.boards().size.as_deref();
        sizes.map_or([InN::N; 2], Sizes::sides)
    }

    /// The army's words. A tour has none.
    pub(crate) fn army(&self) -> &[String] {
        match self {
            Self::Place(request) => &request.army,
            Self::Dominate(request) => &request.army,
            Self::Tour(_) => &[],
        }
    }

    pub(crate) fn options(&self) -> census::Options {
        match self {
            Self::Place(request) => request.options,
            Self::Dominate(request) => request.options,
            Self::Tour(request) => census::Options {
                draws: request.draws,
                ..Default::default()
            },
        }
    }

    /// Whether a number of pieces depends on n.
    pub(crate) fn army_varies(&self) -> bool {
        let army = self.army().join(" ");
        army.split_whitespace().step_by(2).any(InN::is_meant_by)
    }

    /// The size of the board for `n`.
    pub(crate) fn size(&self, n: u64) -> Result<Size> {
        let [rows, columns] = self.sides();
        let layers = self.boards().sizes().layers();
        Ok(Size::of_box(rows.at(n)?, columns.at(n)?, layers.at(n)?))
    }

    /// The command that gives the term for `n`.
    pub(crate) fn command(&self, n: u64) -> Result<String> {
        let mut boards = self.boards().clone();
        if self.army_varies() && self.sides() != [InN::N; 2] {
            boards.n = Some(Spelt(Values::One(n)));
        } else {
            boards.size = Some(Spelt(Sizes::One(self.size(n)?)));
        }
        let line = self.question(boards).command_line();
        Ok(line.expect("each count has a command"))
    }

    /// Such as `3 kings on the 6×6 torus`.
    pub(crate) fn describe(&self, n: u64) -> Result<String> {
        let size = self.size(n)?.to_string().replace('x', "×");
        let board = match (self.boards().shape, *self.boards().wrap) {
            (Some(shape), _) => format!("the {shape} of side {}", self.size(n)?.rows),
            (None, Wrap::None) => size,
            (None, wrap) => format!("the {size} {}", wrap.noun()),
        };
        let mut army = self.army().to_vec();
        for word in army.iter_mut().step_by(2) {
            if let Ok(number) = word.parse::<InN>()
                && self.sides() != [InN::N; 2]
            {
                *word = number.at(n)?.to_string();
            }
        }
        let army = army.join(" ");
        let words = match self {
            Self::Place(_) => format!("{army} on {board}"),
            Self::Dominate(_) => format!("{army} dominating {board}"),
            Self::Tour(request) => format!("{} of {board}", request.noun()),
        };
        Ok(words + &self.remarks())
    }

    /// A sentence that says what a(n) is.
    pub(crate) fn title(&self) -> String {
        let [rows, columns] = self.sides();
        let surface = self.boards().wrap.noun();
        let board = format!("the {rows} X {columns} {surface}");
        let army = self.army().join(" ").to_lowercase();
        let army = match army.split_once(' ') {
            Some(("any" | "all", pieces)) => format!("any number of {pieces}"),
            Some(("max", pieces)) => format!("the most {pieces}"),
            Some(("min", pieces)) => format!("the fewest {pieces}"),
            _ => army,
        };
        let placing = if self.options().is_of_pieces() {
            format!("Placing {army} on {board} so that")
        } else {
            format!("Number of ways to place {army} on {board} so that")
        };
        let words = match self {
            Self::Place(_) => format!("{placing} none attacks another"),
            Self::Dominate(_) => format!("{placing} they dominate it"),
            Self::Tour(request) => format!("Number of {} of {board}", request.noun()),
        };
        format!("{words}{}.", self.remarks())
    }

    /// What else tells it from its neighbours, each after a comma.
    fn remarks(&self) -> String {
        let mut remarks = match self {
            Self::Place(request) => vec![(request.distinct, "up to symmetry")],
            Self::Dominate(request) => vec![
                (request.independent, "independent"),
                (request.total, "total"),
                (request.distinct, "up to symmetry"),
            ],
            Self::Tour(request) => vec![
                (request.directed, "directed"),
                (request.distinct, "up to symmetry"),
                (request.from.is_some(), "from one square"),
                (request.to.is_some(), "to one square"),
            ],
        };
        let symmetric = match self {
            Self::Place(request) => request.symmetric,
            Self::Dominate(request) => request.symmetric,
            Self::Tour(request) => request.symmetric,
        };
        let with_map = symmetric.map(|map| format!("with {map} symmetry"));
        remarks.extend(with_map.as_deref().map(|remark| (true, remark)));
        remarks.push((self.options().is_of_pieces(), "the number of pieces"));
        let given = remarks.into_iter().filter(|&(applies, _)| applies);
        given.map(|(_, remark)| format!(", {remark}")).collect()
    }

    /// Shows `visit` each n of `values` with its term, which is 0 where no number of pieces will
    /// do. Says whether `visit` broke off.
    pub(crate) fn follow(
        &self,
        values: RangeInclusive<u64>,
        control: &Control<'_>,
        mut visit: impl FnMut(u64, Count) -> ControlFlow<()> + Send,
    ) -> Result<bool> {
        let boards = BoardOptions {
            n: Some(Spelt(Values::Each(values.into()))),
            ..self.boards().clone()
        };
        let mut has_ended = false;
        let outcome = ask(&*self.question(boards), control, &mut |part| {
            if let Part::Line(line) = part
                && let Some((n, term)) = line.value().and_then(Term::in_sequence)
                && visit(n, term).is_break()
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
