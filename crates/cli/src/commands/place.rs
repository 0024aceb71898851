use guarini_answers::{Part, place};

use crate::checkpoint::Checkpoint;
use crate::{Limits, Outcome, Output, PictureArgs, Result, census, output};

/// Count the ways to place pieces so that none attacks another
#[derive(Debug, clap::Args)]
#[command(
    before_help = "Example:\n  guarini place 2 bishops --size 13\n  guarini place n queens --size 1..12\n  guarini place 2 kings 1 white-rook 1 black-rook --size 4x6\n  guarini place max knights --size 20 --no-count"
)]
pub(crate) struct Args {
    #[command(flatten)]
    request: place::Request,

    #[command(flatten)]
    picture: PictureArgs,

    #[command(flatten)]
    checkpoint: Checkpoint,

    #[command(flatten)]
    limits: Limits,

    /// Name the method on stderr
    #[arg(long, short)]
    verbose: bool,
}

impl Args {
    pub(crate) fn run(mut self, output: &mut Output) -> Result<Outcome> {
        let (request, mut last_method) = (&mut self.request, None);
        let printer = census::prepare(
            &mut request.boards,
            &mut request.options,
            &request.writing,
            self.picture,
            output,
        )?;
        let question = self.checkpoint.resume(self.request)?;
        printer.answer_with(&*question, &self.limits.control(), |printer, part| {
            if let Part::Method(method) = part
                && self.verbose
                && last_method.replace(method) != Some(method)
            {
                output::note(format_args!("method: {method}"));
            }
            printer.print(part)
        })
    }
}
