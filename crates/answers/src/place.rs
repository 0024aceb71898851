//! The ways to place pieces so that none attacks another.

use std::iter;
use std::ops::RangeInclusive;

use guarini_placements::{Army, Count, Counter, Placements, Square, Symmetric, limits};
use serde::{Deserialize, Serialize};

use crate::army::{AsWords, Free, Roster};
use crate::census::{self, Beside, Engine, Extreme, Found};
use crate::given::Given;
use crate::number::with_commas;
use crate::sequence::Sequence;
use crate::series::Nth;
use crate::split::Book;
use crate::{
    BoardOptions, Control, Error, Part, Phrase, Question, Range, ReadOptions, Result, Setting,
    Sink, Spelt, Writing, phrase,
};

/// An army and its boards.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// Pairs of how many and what, such as `2 kings 1 black-queen`
    ///
    /// How many is a number, a range such as 2..5, n or the like of 2n+1, any or max. A piece is a
    /// name, leaper:A,B, rider:A,B, the one-line leap:A,B and ride:A,B, or a sum such as
    /// rook+knight, and may start with white- or black-.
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
    /// Count placements as one if a symmetry of the board maps one to the other
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub distinct: bool,
    /// Keep only the placements that MAP leaves unchanged: half-turn, quarter-turn, left-right, top-bottom or diagonal
    #[cfg_attr(feature = "clap", arg(long, value_name = "MAP"))]
    pub symmetric: Option<Spelt<Symmetric>>,
}

impl Request {
    pub(crate) fn roster(&self) -> Result<Roster> {
        self.options.roster(&self.army, "max", &self.boards)
    }
}

impl Question for Request {
    fn usage(&self) -> &'static [&'static str] {
        &["place", "army"]
    }

    fn answer(&self, control: &Control<'_>, sink: &Sink<'_>) -> Result<()> {
        let options = &self.options;
        let roster = self.roster()?;
        Given("symmetric", self.symmetric.is_some()).excludes(Given("distinct", self.distinct))?;
        let mut undrawn = self.clone();
        undrawn.boards.board = None;
        let book = Book::new(&undrawn, self.options.shard, sink)?;
        book.excludes(Given("formula", self.writing.formula))?;
        if self.writing.formula {
            return sink.plain(Sequence::Place(self.clone()).formula(control)?);
        }
        let sharded = Given("shard", options.shard.is_given());
        sharded.excludes(Given("distinct", self.distinct))?;
        let control = &book.attached(control);

        // A front that cannot take this refuses the next line too.
        let on_method = |method| drop(sink.send(Part::Method(method)));
        let mut counter = Counter::new(control.timed()).with_method_report(&on_method);
        if self.distinct {
            counter = counter.distinct();
        }
        if let Some(map) = self.symmetric {
            counter = counter.symmetric(*map);
        }
        counter = counter.with_shard(options.shard.or_whole());
        let placer = Placer {
            request: self,
            roster,
            counter,
        };
        let (boards, keys) = ((&self.boards, &self.reading), (options, &self.writing));
        census::answer(Beside(placer), boards, keys, &book, control, sink)
    }
}

#[derive(Debug)]
struct Placer<'a> {
    roster: Roster,
    counter: Counter<'a>,
    request: &'a Request,
}

impl<'a> Engine<'a> for Placer<'a> {
    fn roster(&self) -> &Roster {
        &self.roster
    }

    fn count(&mut self, nth: &Nth, free: u64) -> Result<Count> {
        let count = self.counter.count(&self.army(nth, free)?, &nth.board);
        count.map_err(|cause| self.refusal(nth, cause))
    }

    fn count_any(&mut self, nth: &Nth) -> Result<Count> {
        let count = self.counter.count_any(self.roster.piece(), &nth.board);
        count.map_err(|cause| self.refusal(nth, cause))
    }

    fn count_each(&mut self, nth: &Nth, numbers: RangeInclusive<u64>) -> Result<Vec<Count>> {
        let piece = self.roster.piece();
        let counts = self.counter.count_each(numbers, piece, &nth.board);
        counts.map_err(|cause| self.refusal(nth, cause))
    }

    /// If they are refused all together, the first of them may still be within reach.
    fn count_together(
        &mut self,
        nth: &Nth,
        numbers: RangeInclusive<u64>,
    ) -> Result<Option<Vec<Count>>> {
        Ok(self.count_each(nth, numbers).ok())
    }

    fn count_extreme(&mut self, nth: &Nth) -> Result<Extreme> {
        let most = self.counter.maximum(self.roster.piece(), &nth.board);
        let most = most.map_err(|cause| self.refusal(nth, cause))?;
        Ok(Extreme::counted(Some(most.pieces), most.count))
    }

    fn find_extreme(&mut self, nth: &Nth) -> Result<Option<Vec<Square>>> {
        self.fullest(nth).map(Some)
    }

    fn list(mut self, nth: Nth, known: Option<Extreme>, limit: Option<u64>) -> Result<Found<'a>> {
        let only = |number| Range::from(number..=number);
        let numbers = match (self.roster.free(), known.and_then(|known| known.pieces)) {
            (None, _) => only(0),
            (Some(Free::Range(numbers)), _) => numbers.clone(),
            (Some(Free::Any), _) => (0..=u64::MAX).into(),
            (Some(Free::Extreme), Some(most)) => only(most),
            (Some(Free::Extreme), None) => only(self.fullest(&nth)?.len() as u64),
        };
        let is_too_few = |&free: &u64| matches!(nth.others(&self.roster, free), Ok(None));
        let too_few = numbers.clone().take_while(is_too_few).count();
        let mut numbers = numbers.skip(too_few);
        let mut placements: Option<Placements<'a>> = None;
        // Whole orbits can be taken off a placement, so after so many numbers with none, none has more.
        let longest_orbit = self.request.symmetric.map_or(1, |_| 4);
        Ok(Box::new(iter::from_fn(move || {
            let mut found = placements.as_mut().and_then(Iterator::next);
            for _ in 0..longest_orbit {
                if found.is_some() {
                    break;
                }
                match self.placements(&nth, numbers.next()?, limit.is_none()) {
                    Ok(next) => found = placements.insert(next).next(),
                    Err(error) => return Some(Err(error)),
                }
            }
            let groups = found?.map(|placement| placement.groups().to_vec());
            Some(groups.map_err(|cause| self.refusal(&nth, cause)))
        })))
    }
}

impl<'a> Placer<'a> {
    /// The pieces to add to those that are given, with `free` pieces where the number is free.
    fn army(&self, nth: &Nth, free: u64) -> Result<Army> {
        let others = nth.others(&self.roster, free)?;
        Ok(others.expect("the army has the given pieces"))
    }

    /// The squares of as many pieces as fit.
    fn fullest(&mut self, nth: &Nth) -> Result<Vec<Square>> {
        let fullest = self.counter.fullest(self.roster.piece(), &nth.board);
        let fullest = fullest.map_err(|cause| self.refusal(nth, cause))?;
        Ok(fullest.groups().concat())
    }

    fn placements(&self, nth: &Nth, free: u64, wants_all: bool) -> Result<Placements<'a>> {
        let (army, refusal) = (self.army(nth, free)?, |cause| self.refusal(nth, cause));
        if wants_all {
            (self.counter.check_limits(&army, &nth.board)).map_err(refusal)?;
        }
        self.counter.list(&army, &nth.board).map_err(refusal)
    }

    /// The engine's refusal, with its place and the way out.
    fn refusal(&self, nth: &Nth, cause: guarini_placements::Error) -> Error {
        use guarini_search::Error::*;
        let cause = match cause {
            guarini_placements::Error::Control(cause) => cause,
            guarini_placements::Error::NotShardable => {
                let remedy = phrase!["leave out ", Setting::new("shard")];
                return nth.refusal(cause).help(remedy);
            }
            _ => return nth.refusal(cause),
        };
        let max_memory = Setting::new("max_memory");
        let remedy = match cause {
            TooLong { memory: None, .. } => self.when_too_long(),
            TooLong { .. } => phrase!["ask for a smaller board, or fewer pieces"],
            TooMuchMemory { .. } => phrase!["raise ", max_memory],
            OutOfMemory => {
                let gain = " may choose a slower method that fits";
                phrase!["a lower ", max_memory, gain]
            }
            OutOfReach => fixed_limits(),
            _ => return nth.refusal(cause),
        };
        let (options, error) = (self.request.options, nth.refusal(cause));
        let is_counting_max = self.roster.is_extreme() && !options.no_count && !options.list;
        let is_small = nth.board.area() <= limits::CROWDED_SQUARES.into();
        if is_counting_max && is_small && self.request.symmetric.is_none() {
            let gain = " looks for the most pieces without counting the ways";
            return error.help(phrase![remedy, "; ", Setting::new("no_count"), gain]);
        }
        error.help(remedy)
    }

    /// The way out of a refusal for time.
    fn when_too_long(&self) -> Phrase {
        let (options, is_distinct) = (self.request.options, self.request.distinct);
        let (force, limit) = (Setting::new("force"), Setting::with_value("limit", "N"));
        if options.list && options.limit.is_none() {
            phrase![limit, " lists the first few, and ", force, " all of them"]
        } else if self.roster.is_extreme() || options.list || is_distinct && !options.draws {
            phrase![force, " starts it anyway"]
        } else if options.draws {
            let few = phrase![Setting::new("list"), " ", limit, " draws a few"];
            phrase![few, " without counting them, and ", force, " counts anyway"]
        } else {
            let shard = Setting::with_value("shard", "I/N");
            let spread = phrase![shard, " spreads a search over machines"];
            phrase![force, " starts it anyway, and ", spread]
        }
    }
}

fn fixed_limits() -> Phrase {
    let [squares, crowded, shifted, pieces] = [
        limits::SQUARES,
        limits::CROWDED_SQUARES,
        limits::SHIFTED_SQUARES,
        limits::PIECES,
    ]
    .map(with_commas);
    phrase![
        format!(
            "the limits are {squares} squares and {pieces} pieces for a search, {crowded} squares for a crowded board, "
        ),
        format!("and {shifted} for a wrapped one with "),
        Setting::new("distinct"),
        " if it is listed or has holes",
    ]
}
