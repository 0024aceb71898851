use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use guarini_answers::Part;
use guarini_answers::exchange::{self, GraphFormat};

use crate::{Limits, Outcome, Output, PictureArgs, Printer, Result, board_input, file, input};

/// Swap white and black knights in the fewest moves
///
/// Prints the number of moves and one optimal solution, or "impossible" and the reason. There are
/// no captures. --show draws the board after every move, and --svg writes an animation.
#[derive(Debug, clap::Args)]
#[command(before_help = "Example:\n  guarini exchange 'W.W/.../B.B'")]
pub(crate) struct Args {
    #[command(flatten)]
    request: exchange::Request,

    #[command(flatten)]
    limits: Limits,

    /// Write the knight graph with the pieces on it, to a FILE that ends in .dot, .gv or .svg
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(graph_file))]
    graph: Option<(PathBuf, GraphFormat)>,

    #[command(flatten)]
    picture: PictureArgs,
}

impl Args {
    pub(crate) fn run(mut self, output: &mut Output) -> Result<Outcome> {
        board_input::resolve_or_pipe(&mut self.request.board)?;
        input::resolve(&mut self.request.goal, board_input::open)?;
        self.request.graph_format = self.graph.as_ref().map(|&(_, format)| format);
        let printer = Printer::new(output, self.picture);
        let control = self.limits.control();
        printer.answer_with(&self.request, &control, |printer, part| {
            match (part, &self.graph) {
                (Part::Graph(graph), Some((path, _))) => file::write_whole(path, graph.as_bytes()),
                (Part::Line(line), _) => {
                    printer.output.value(&*line.answer)?;
                    printer.show(&line)
                }
                (part, _) => printer.print(part),
            }
        })
    }
}

fn graph_file(path: PathBuf) -> Result<(PathBuf, GraphFormat), &'static str> {
    let ending = path.extension().and_then(OsStr::to_str).unwrap_or("");
    match ending.to_ascii_lowercase().as_str() {
        "dot" | "gv" => Ok((path, GraphFormat::Dot)),
        "svg" => Ok((path, GraphFormat::Svg)),
        _ => Err("the name must end in .dot, .gv or .svg"),
    }
}
