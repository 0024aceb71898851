//! What `place` and `dominate` share: an army on a series of boards, whose placements are counted
//! or listed. They differ in the `Engine` that says which placements count.

mod counts;
mod engine;
mod list;

use std::sync::Arc;

use guarini_search::Wrap;
use serde::Deserialize;

pub use self::counts::Counts;
pub(crate) use self::engine::{Engine, Extreme, Found};
pub use self::list::List;
use crate::army::{Free, Roster};
use crate::given::Given;
use crate::placed::Scene;
use crate::series::{Nth, Use, series};
use crate::{
    Control, Error, Input, ReadOptions, Result, Setting, Sizes, Spelt, TableFormat, phrase,
};

/// An army and its boards.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request<Own> {
    /// Pairs of how many and what, such as `2 kings 1 black-queen` or `min queens`.
    pub army: String,
    /// One size or a range of them. Without this or `board`, it is 8.
    pub size: Option<Spelt<Sizes>>,
    /// A drawn board with holes.
    pub board: Option<Input>,
    /// How to read `board`.
    #[serde(flatten)]
    pub reading: ReadOptions,
    /// Which edges are joined.
    #[serde(default)]
    pub wrap: Spelt<Wrap>,
    /// With `any`, whether each number of pieces has its own count.
    #[serde(default)]
    pub by_count: bool,
    /// With `max` or `min`, whether one placement is wanted instead of the number of ways.
    #[serde(default)]
    pub no_count: bool,
    /// How to write the counts as a table.
    pub format: Option<Spelt<TableFormat>>,
    /// Whether the placements are wanted instead of their count.
    #[serde(default)]
    pub list: bool,
    /// The most placements to list or draw. Without it, all are listed or one is drawn.
    pub limit: Option<u64>,
    /// Whether the front will ask for a picture.
    #[serde(skip)]
    pub draws: bool,
    /// The keys that only this question has.
    #[serde(flatten)]
    pub own: Own,
}

/// The answer, which is worked out a line at a time. It ends after an error.
#[derive(Debug)]
pub enum Answers<'a> {
    /// A count for each board and each number of pieces.
    Counts(Box<Counts<'a>>),
    /// The placements.
    List(List<'a>),
}

impl<Own> Request<Own> {
    /// Reads the army, and checks that the keys suit it and each other. `extreme` is the
    /// question's word for the most or the fewest pieces.
    pub(crate) fn roster(&self, extreme: &str) -> Result<Roster> {
        let roster = Roster::parse(&self.army, extreme)?;
        let (by_count, no_count) = (
            Given("by_count", self.by_count),
            Given("no_count", self.no_count),
        );
        let as_in = |key, number: &str| {
            let usage = format!("{number}, as in `{number} knights ");
            phrase![usage, Setting::new(key), "`"]
        };
        let varies = matches!(roster.free(), Some(Free::Any | Free::Range(_)));
        by_count.goes_with(varies, as_in("by_count", "any"))?;
        no_count.goes_with(roster.is_extreme(), as_in("no_count", extreme))?;
        for other in [by_count, no_count, Given("format", self.format.is_some())] {
            other.excludes(Given("list", self.list))?;
        }
        let shows = self.list || self.draws;
        let showing = phrase![Setting::new("list"), ", or with a picture"];
        Given("limit", self.limit.is_some()).goes_with(shows, showing)?;
        if shows && self.is_range() {
            let cause = "placements are listed or drawn for one size, not for a range";
            return Err(Error::new(cause).in_field("size"));
        }
        Ok(roster)
    }

    /// Reads the boards, and starts on them.
    pub(crate) fn start<'a>(
        &self,
        engine: impl Engine<'a> + 'a,
        control: &Control<'_>,
    ) -> Result<Answers<'a>> {
        let mut notes = Vec::new();
        let (sizes, drawing) = (self.size.as_deref(), self.board.as_ref());
        let use_of_text = if self.list || self.no_count {
            Use::Naming
        } else {
            Use::Counting
        };
        let mut boards = series(
            sizes,
            drawing,
            *self.wrap,
            (&self.reading, use_of_text),
            control,
            &mut notes,
        )?;
        let engine = Box::new(engine);
        if !self.list {
            let counts = Counts::new(engine, boards, self, notes);
            return Ok(Answers::Counts(counts.into()));
        }
        let nth = boards.next().expect("one size is one board");
        List::new(engine, nth, None, self.limit, notes).map(Answers::List)
    }

    fn is_range(&self) -> bool {
        self.size.as_deref().is_some_and(Sizes::is_range)
    }
}

fn scene(roster: &Roster, nth: &Nth) -> Arc<Scene> {
    Arc::new(Scene {
        board: nth.board.clone(),
        kinds: roster.kinds.clone(),
    })
}
