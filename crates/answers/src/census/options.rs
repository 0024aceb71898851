//! The keys that say whether placements are counted or listed, and how.

use guarini_search::Tiling;
use serde::{Deserialize, Serialize};

use crate::army::{Free, Roster};
use crate::given::Given;
use crate::split::ShardArg;
use crate::{BoardOptions, Error, Result, Setting, phrase};

/// One of the two numbers that `max` and `min` give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Only {
    /// The number of ways
    Count,
    /// The number of pieces
    Pieces,
}

/// What to say of the placements, for a request to flatten into its own keys.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
pub struct Options {
    /// With `any`, print a line for each number of pieces
    #[cfg_attr(feature = "clap", arg(long))]
    pub by_count: bool,
    /// With `max` or `min`, print the number of pieces and one placement, and do not count the ways
    #[cfg_attr(feature = "clap", arg(long))]
    pub no_count: bool,
    /// With `max` or `min`, print only this number, as a b-file or an array needs
    #[cfg_attr(feature = "clap", arg(long, value_name = "NUMBER"))]
    pub only: Option<Only>,
    /// Print the placements, one a line, instead of their count
    #[cfg_attr(feature = "clap", arg(long))]
    pub list: bool,
    /// List or draw at most N placements [default: all with --list, else 1]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = crate::parse_number))]
    pub limit: Option<u64>,
    /// Which part of each count to do.
    #[cfg_attr(feature = "clap", command(flatten))]
    pub shard: ShardArg,
    /// Whether the front wants a picture of what is counted.
    #[serde(skip)]
    #[cfg_attr(feature = "clap", arg(skip))]
    pub draws: bool,
}

impl Options {
    /// Whether the answer is a number of pieces, and not of ways.
    pub(crate) fn is_of_pieces(&self) -> bool {
        self.no_count || self.only == Some(Only::Pieces)
    }

    /// Reads the army, and checks that the keys suit it and each other. `extreme` is the
    /// question's word for the most or the fewest pieces.
    pub(crate) fn roster(
        &self,
        army: &[String],
        extreme: &str,
        boards: &BoardOptions,
    ) -> Result<Roster> {
        let roster = Roster::parse(army, extreme)?;
        if let Some([one, other]) = &roster.synonyms
            && boards.tiling() != Tiling::Squares
        {
            let cause = format!("{one} and {other} are one piece on squares, but may be two here");
            let remedy = "spell them alike, or give them different colours";
            return Err(Error::new(cause).in_field("army").help(remedy));
        }
        let by_count = Given("by_count", self.by_count);
        let no_count = Given("no_count", self.no_count);
        let as_in = |key, number: &str| {
            let usage = format!("{number}, as in `{number} knights ");
            phrase![usage, Setting::new(key), "`"]
        };
        let varies = matches!(roster.free(), Some(Free::Any | Free::Range(_)));
        by_count.goes_with(varies, as_in("by_count", "any"))?;
        no_count.goes_with(roster.is_extreme(), as_in("no_count", extreme))?;
        let only = Given("only", self.only.is_some());
        only.goes_with(roster.is_extreme(), extreme)?;
        only.excludes(no_count)?;
        if boards.is_array() {
            self.check_one_number(&roster)?;
        }
        for other in [by_count, no_count, only] {
            other.excludes(Given("list", self.list))?;
        }
        let shard = Given("shard", self.shard.is_given());
        shard.excludes(no_count)?;
        shard.excludes(only)?;
        shard.goes_with(!self.draws, "a count, and not with a picture")?;
        let shows = self.list || self.draws;
        let showing = phrase![Setting::new("list"), ", or with a picture"];
        Given("limit", self.limit.is_some()).goes_with(shows, showing)?;
        if shows && boards.is_range() {
            let cause = "placements are listed or drawn for one size, not for a range";
            return Err(Error::new(cause).in_field("size"));
        }
        Ok(roster)
    }

    /// Refuses more than one number for each board of an array.
    fn check_one_number(&self, roster: &Roster) -> Result<()> {
        let remedy = match roster.free() {
            Some(Free::Extreme) if self.only.is_none() && !self.no_count => {
                let only = |number| Setting::with_value("only", number);
                phrase!["pick one with ", only("count"), " or ", only("pieces")]
            }
            Some(Free::Range(_)) => phrase!["ask for one number of pieces at a time"],
            _ if self.by_count => phrase!["leave out ", Setting::new("by_count")],
            _ => return Ok(()),
        };
        let error = Error::new("an array has one number for each board");
        Err(error.in_field("size").help(remedy))
    }
}
