use std::path::PathBuf;

use guarini_answers::tour::{self, Answers, Found};
use guarini_answers::{Answer, Draw, Spelt};
use guarini_attacks::Piece;

use crate::error::{Outcome, Result};
use crate::limits::Limits;
use crate::output::{self, Output};
use crate::picture::PictureArgs;
use crate::series::{self, SeriesArgs};
use crate::{input, progress};

/// Find, count or check tours, in which a piece visits every square once
#[derive(Debug, clap::Args)]
#[command(before_help = "Examples:
  guarini tour --size 8 --svg tour.svg
  guarini tour --size 5 --open --from a1
  guarini tour --size 3x1..40 --count
  guarini tour --check tour.txt")]
pub(crate) struct Args {
    /// The piece: a name such as king, or leaper:1,4 or knight+wazir
    #[arg(long, default_value = "knight")]
    piece: Piece,

    #[command(flatten)]
    boards: SeriesArgs,

    /// Let the tour end anywhere, not only a move from its start
    #[arg(long)]
    open: bool,

    /// The first square: c3, or row,column counted from 1 at the top left
    #[arg(long, value_name = "SQUARE")]
    from: Option<String>,

    /// Count row,column from 0
    #[arg(long)]
    zero_based: bool,

    /// Print the number of tours
    #[arg(long)]
    count: bool,

    /// Count a tour and its reverse as two
    #[arg(long)]
    directed: bool,

    /// Say whether FILE, a numbered board or a list of squares, is a tour; - is stdin
    #[arg(long, value_name = "FILE")]
    check: Option<PathBuf>,

    #[command(flatten)]
    limits: Limits,

    #[command(flatten)]
    picture: PictureArgs,
}

impl Args {
    pub(crate) fn run(self, output: &mut Output) -> Result<Outcome> {
        let request = tour::Request {
            piece: Some(Spelt(self.piece)),
            size: self.boards.size(),
            board: self.boards.board()?,
            reading: self.boards.reading.options(),
            wrap: self.boards.edges.wrap,
            open: self.open,
            from: self.from,
            zero_based: self.zero_based,
            count: self.count,
            directed: self.directed,
            check: self.check.as_deref().map(input::open).transpose()?,
            draws: self.picture.is_wanted(),
        };
        match tour::run(&request, &self.limits.control())? {
            Answers::Tours(mut tours) => {
                tours.try_for_each(|found| print(output, &self.picture, &found?))?;
            }
            Answers::Counts(counts, mut example) => {
                series::print(output, None, counts)?;
                example.try_for_each(|found| self.picture.show(output, &found?))?;
            }
            Answers::Checked(checked) => {
                (self.picture.show(output, &*checked))
                    .and_then(|()| output.print(&*checked))
                    .or_else(output::unless_closed_pipe)?;
                if !checked.is_valid() {
                    return Ok(Outcome::FoundWrong);
                }
            }
        }
        Ok(Outcome::Answered)
    }
}

fn print(output: &mut Output, picture: &PictureArgs, found: &Found) -> Result<()> {
    progress::restart();
    picture.show(output, found)?;
    // The drawing is the numbered board too, so it takes the place of the bare one.
    if picture.show && !output.is_json() && found.exists() && found.draw().is_ok() {
        found.notes().iter().for_each(output::show_note);
    } else {
        output.print(found)?;
    }
    output.flush()
}
