//! `--show` and `--svg`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use guarini_answers::Draw;
use guarini_diagram::TextStyle;

use crate::{Output, Result, file, output};

/// The flags that ask for a picture, for a command to flatten into its arguments.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct PictureArgs {
    /// Draw the board in the terminal
    #[arg(long)]
    pub(crate) show: bool,

    /// Write a picture to FILE
    #[arg(long, value_name = "FILE", value_parser = file::destination())]
    pub(crate) svg: Option<PathBuf>,
}

impl PictureArgs {
    pub(crate) fn is_wanted(&self) -> bool {
        self.show || self.svg.is_some()
    }

    /// Shows and writes an answer's picture, as the flags ask. A board too large to draw gets a
    /// warning, so that the command still answers.
    pub(crate) fn show(&self, output: &mut Output, answer: &dyn Draw) -> Result<()> {
        if !self.is_wanted() {
            return Ok(());
        }
        let Ok(drawing) = answer.draw().inspect_err(|cause| output::warn(cause)) else {
            return Ok(());
        };
        self.write_svg(|| drawing.to_svg())?;
        self.show_text(output, |style| drawing.to_text(style, terminal_width()))
    }

    /// Under `--show`, prints a drawing: to stdout, or to stderr if stdout is for JSON.
    pub(crate) fn show_text(
        &self,
        output: &mut Output,
        text: impl FnOnce(TextStyle) -> String,
    ) -> Result<()> {
        if !self.show {
            return Ok(());
        }
        if output.is_json() {
            output::note(text(TextStyle::default()).trim_end());
            return Ok(());
        }
        let text = text(TextStyle::default().colors(output.has_color()));
        output.line(text.trim_end_matches('\n'))
    }

    /// Under `--svg`, writes the file whole.
    pub(crate) fn write_svg(&self, svg: impl FnOnce() -> String) -> Result<()> {
        let Some(path) = &self.svg else {
            return Ok(());
        };
        if let Some(ending) = path
            .extension()
            .filter(|ending| !ending.eq_ignore_ascii_case("svg"))
        {
            output::warn(format_args!(
                "{} holds SVG, though its name ends in .{}; end it in .svg, and convert that if need be",
                path.display(),
                ending.display()
            ));
        }
        file::write_whole(path, svg().as_bytes())
    }
}

fn terminal_width() -> usize {
    let terminal = io::stdout().is_terminal().then(crossterm::terminal::size);
    terminal
        .and_then(io::Result::ok)
        .map_or(80, |(width, _)| width.into())
}
