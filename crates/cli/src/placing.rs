//! The flags that `place` and `dominate` share, and how their answers are printed.

use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use guarini_answers::placing::{Answers, List, Request};
use guarini_answers::{Draw, Gallery, Spelt, TableFormat, parse_number};

use crate::error::{Error, Outcome, Result};
use crate::output::{self, Output};
use crate::picture::PictureArgs;
use crate::series::{self, SeriesArgs};

/// The flags after the army, for a command to flatten into its arguments.
#[derive(Debug, clap::Args)]
pub(crate) struct PlacingArgs {
    #[command(flatten)]
    series: SeriesArgs,

    /// With `any`, print a line for each number of pieces
    #[arg(long)]
    by_count: bool,

    /// With `max` or `min`, print the number of pieces and one placement, and do not count the ways
    #[arg(long)]
    no_count: bool,

    /// Write the counts as a table with a heading
    #[arg(
        long,
        ignore_case = true,
        value_parser = PossibleValuesParser::new(["markdown", "latex", "csv"]).try_map(|name| name.parse::<Spelt<TableFormat>>())
    )]
    format: Option<Spelt<TableFormat>>,

    /// Print the placements, one a line, instead of their count
    #[arg(long)]
    list: bool,

    /// List or draw at most N placements [default: all with --list, else 1]
    #[arg(long, value_name = "N", value_parser = parse_number)]
    limit: Option<u64>,

    #[command(flatten)]
    picture: PictureArgs,
}

impl PlacingArgs {
    pub(crate) fn request<Own>(
        &self,
        army: &[String],
        own: Own,
        output: &Output,
    ) -> Result<Request<Own>> {
        if self.format.is_some() && output.is_json() {
            return Err(Error::new("give --format or --json, not both"));
        }
        Ok(Request {
            army: army.join(" "),
            size: self.series.size(),
            board: self.series.board()?,
            reading: self.series.reading.options(),
            wrap: self.series.edges.wrap,
            by_count: self.by_count,
            no_count: self.no_count,
            format: self.format,
            list: self.list,
            limit: self.limit,
            draws: self.picture.is_wanted(),
            own,
        })
    }

    pub(crate) fn print(&self, answers: Answers<'_>, output: &mut Output) -> Result<Outcome> {
        let flags = match self.limit {
            Some(0) => &PictureArgs::default(),
            _ => &self.picture,
        };
        match answers {
            Answers::List(placements) => list(output, flags, placements)?,
            Answers::Counts(mut counts) => {
                series::print(output, counts.table(), &mut counts)?;
                if flags.is_wanted()
                    && let Some(gallery) = counts.examples()?
                {
                    draw(output, flags, &gallery)?;
                }
            }
        }
        Ok(Outcome::Answered)
    }
}

/// Prints each placement as it is found, with its picture, and at the end writes any SVG file.
fn list(output: &mut Output, flags: &PictureArgs, placements: List<'_>) -> Result<()> {
    /// A placement that took this long to find is sent at once, since the next may be slow too.
    const SLOW: Duration = Duration::from_micros(50);
    let (mut gallery, mut asked) = (placements.gallery(), Instant::now());
    for placed in placements {
        let (placed, is_slow) = (placed?, asked.elapsed() >= SLOW);
        output.print(&placed)?;
        if let Some(Ok(drawing)) = flags.show.then(|| placed.draw()) {
            flags.show_text(output, |style| drawing.to_text(style, 0))?;
            if !output.is_json() {
                output.line("")?;
            }
        }
        if flags.is_wanted() {
            gallery.push(placed);
        }
        if is_slow {
            output.flush()?;
        }
        asked = Instant::now();
    }
    // The terminal has shown them all, so only the file can lack some.
    let file = PictureArgs {
        show: false,
        ..flags.clone()
    };
    match gallery.is_empty() {
        true => draw(output, flags, &gallery),
        false => draw(output, &file, &gallery),
    }
}

/// Shows and writes the placements, or says why not.
fn draw(output: &mut Output, flags: &PictureArgs, gallery: &Gallery) -> Result<()> {
    let Some(flaw) = gallery.flaw().filter(|_| flags.is_wanted()) else {
        return flags.show(output, gallery);
    };
    output.flush()?;
    output::warn(flaw);
    if gallery.is_empty() {
        Ok(())
    } else {
        flags.show(output, gallery)
    }
}
