//! The ways to place pieces so that every square is occupied or attacked.

use std::ops::RangeInclusive;

use guarini_domination::{Count, Problem, Square, Symmetric};
use serde::{Deserialize, Serialize};

use crate::army::{AsWords, Free, Roster};
use crate::census::{self, Engine, Extreme, Found};
use crate::given::Given;
use crate::number::with_commas;
use crate::sequence::Sequence;
use crate::series::Nth;
use crate::split::Book;
use crate::{
    BoardOptions, Control, Error, ErrorKind, Question, Range, ReadOptions, Result, Setting, Sink,
    Spelt, Writing, phrase,
};

/// About what it costs to check and write one square of one placement's board.
const SECONDS_A_SQUARE: f64 = 1e-7;

/// Some pieces of one kind, and their boards.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// How many and what, such as `min queens`
    ///
    /// How many is a number, a range such as 2..5, n or the like of 2n+1, any or min. A piece is a
    /// name, leaper:A,B, rider:A,B, the one-line leap:A,B and ride:A,B, or a sum such as
    /// rook+knight.
    #[serde(with = "AsWords")]
    #[cfg_attr(feature = "clap", arg(required = true, value_name = "NUMBER PIECE"))]
    pub army: Vec<String>,
    /// The boards.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub boards: BoardOptions,
    /// How to read a drawn board.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub reading: ReadOptions,
    /// What to say of the placements.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub options: census::Options,
    /// How to write the counts.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub writing: Writing,
    /// No piece may attack another
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub independent: bool,
    /// The occupied squares must be attacked too
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub total: bool,
    /// Count placements as one if a symmetry of the board maps one to the other
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub distinct: bool,
    /// Keep only the placements that MAP leaves unchanged: half-turn, quarter-turn, left-right, top-bottom or diagonal
    #[cfg_attr(feature = "clap", arg(long, value_name = "MAP"))]
    pub symmetric: Option<Spelt<Symmetric>>,
}

impl Request {
    /// Reads the army, and checks the keys against it.
    pub(crate) fn roster(&self) -> Result<Roster> {
        if self.army.join(" ").split_whitespace().count() >= 4 {
            let error = Error::new("a board is dominated by one kind of piece, named once");
            return Err(error
                .help("as in `min queens` or `5 queens`")
                .in_field("army"));
        }
        let roster = self.options.roster(&self.army, "min", &self.boards)?;
        Given("independent", self.independent)
            .excludes(Given("total", self.total))
            .map_err(|error| {
                error.help("one forbids a piece to be attacked, and one demands it")
            })?;
        Ok(roster)
    }
}

impl Question for Request {
    fn usage(&self) -> &'static [&'static str] {
        &["dominate", "army"]
    }

    fn answer(&self, control: &Control<'_>, sink: &Sink<'_>) -> Result<()> {
        let roster = self.roster()?;
        let distinct = Given("distinct", self.distinct);
        let symmetric = Given("symmetric", self.symmetric.is_some());
        symmetric.excludes(distinct)?;
        let mut undrawn = self.clone();
        undrawn.boards.board = None;
        let book = Book::new(&undrawn, self.options.shard, sink)?;
        book.excludes(Given("formula", self.writing.formula))?;
        if self.writing.formula {
            return sink.plain(Sequence::Dominate(self.clone()).formula(control)?);
        }
        let sharded = Given("shard", self.options.shard.is_given());
        sharded.excludes(distinct)?;
        sharded.excludes(symmetric)?;
        let control = &book.attached(control);
        let domination = Domination {
            roster,
            request: self,
            control: control.timed(),
        };
        let boards = (&self.boards, &self.reading);
        let keys = (&self.options, &self.writing);
        census::answer(domination, boards, keys, &book, control, sink)
    }
}

struct Domination<'a> {
    roster: Roster,
    request: &'a Request,
    control: Control<'a>,
}

impl<'a> Engine<'a> for Domination<'a> {
    fn roster(&self) -> &Roster {
        &self.roster
    }

    fn count(&mut self, nth: &Nth, free: u64) -> Result<Count> {
        let number = self.number(nth, free)?;
        let counts = self.count_each(nth, number..=number)?;
        Ok(counts.into_iter().next().unwrap_or_default())
    }

    fn count_any(&mut self, nth: &Nth) -> Result<Count> {
        self.ask(nth, Problem::count_any)
    }

    fn count_each(&mut self, nth: &Nth, numbers: RangeInclusive<u64>) -> Result<Vec<Count>> {
        self.ask(nth, |problem, control| problem.count_each(numbers, control))
    }

    fn count_extreme(&mut self, nth: &Nth) -> Result<Extreme> {
        let quicker = phrase![Setting::new("no_count"), " is far less work"];
        match self.ask(nth, Problem::count_minimum) {
            Ok(Some(minimum)) => Ok(Extreme::counted(Some(minimum.pieces), minimum.count)),
            Ok(None) => Ok(Extreme::counted(None, Count::ZERO)),
            Err(error) if error.kind == ErrorKind::Limit && self.request.symmetric.is_none() => {
                Err(error.also(quicker))
            }
            Err(error) => Err(error),
        }
    }

    fn find_extreme(&mut self, nth: &Nth) -> Result<Option<Vec<Square>>> {
        self.ask(nth, Problem::find_minimum)
    }

    fn list(mut self, nth: Nth, known: Option<Extreme>, limit: Option<u64>) -> Result<Found<'a>> {
        let only = |number| Range::from(number..=number);
        let numbers = match self.roster.free() {
            None => only(self.number(&nth, 0)?),
            Some(Free::Range(numbers)) => numbers.clone(),
            Some(Free::Any) => (0..=u64::MAX).into(),
            Some(Free::Extreme) => {
                let smallest = match known.and_then(|known| known.example) {
                    None => self.find_extreme(&nth)?,
                    at_hand => at_hand,
                };
                match smallest {
                    Some(set) if limit != Some(1) => only(set.len() as u64),
                    _ => return Ok(Box::new(smallest.map(|set| Ok(vec![set])).into_iter())),
                }
            }
        };
        if limit.is_none() && self.control.max_time().is_some() {
            self.check_time(&nth, &numbers)?;
        }
        let sets = self.ask(&nth, |problem, control| {
            problem.list(numbers.span(), control)
        })?;
        Ok(Box::new(sets.filter_map(move |set| match set {
            Ok(set) => numbers.contains(set.len() as u64).then(|| Ok(vec![set])),
            Err(cause) => Some(Err(nth.refusal(cause))),
        })))
    }
}

impl<'a> Domination<'a> {
    /// How many pieces there are, with `free` where the number is free.
    fn number(&self, nth: &Nth, free: u64) -> Result<u64> {
        let army = self.roster.army(|| nth.n(), free)?;
        Ok(army.groups().first().map_or(0, |group| group.0))
    }

    /// Refuses a whole list that would take too long to write.
    fn check_time(&self, nth: &Nth, numbers: &Range) -> Result<()> {
        let checked = self.ask(nth, |problem, control| {
            let counts = problem.count_each(numbers.span(), control)?;
            let sets: Count = counts.into_iter().step_by(numbers.step()).sum();
            control.check_time(sets.to_f64() * nth.board.area() as f64 * SECONDS_A_SQUARE)
        });
        let fewer = phrase![Setting::with_value("limit", "N"), " lists the first few"];
        checked.map_err(|error| error.also(fewer))
    }

    /// Puts a question to the engine, and gives any refusal its place and the way out.
    fn ask<T>(
        &self,
        nth: &Nth,
        question: impl FnOnce(&Problem, &Control<'a>) -> Result<T, guarini_search::Error>,
    ) -> Result<T> {
        let mut problem = Problem::new(self.roster.piece().clone(), nth.board.clone())
            .independent(self.request.independent)
            .total(self.request.total)
            .given(nth.given.concat())
            .with_shard(self.request.options.shard.or_whole());
        if self.request.distinct {
            problem = problem.distinct();
        }
        if let Some(map) = self.request.symmetric {
            problem = problem.symmetric(*map);
        }
        question(&problem, &self.control).map_err(|cause| match cause {
            guarini_search::Error::OutOfReach => nth.refusal(cause).help(format!(
                "the limits are {} squares, and {} for a search or a list",
                with_commas(Problem::MAX_SQUARES),
                with_commas(Problem::MAX_SEARCHED_SQUARES),
            )),
            _ => nth.refusal(cause),
        })
    }
}
