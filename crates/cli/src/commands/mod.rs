//! One module a command. Each has an `Args` whose `run` answers it, and whose `before_help` is an
//! example.

mod capture;
mod completions;
mod dominate;
mod draw;
mod exchange;
mod formula;
mod grade;
mod identify;
mod man;
mod moves;
mod perft;
mod pgn;
mod place;
mod play;
mod position;
mod safe;
#[cfg(feature = "serve")]
mod serve;
mod sum;
mod tester;
mod tour;

use std::ffi::OsString;

use clap::Subcommand;

use crate::{Outcome, Output, Result};

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    Safe(safe::Args),
    Moves(moves::Args),
    Capture(capture::Args),
    Draw(draw::Args),
    Place(place::Args),
    Formula(formula::Args),
    Identify(identify::Args),
    Dominate(dominate::Args),
    Tour(Box<tour::Args>),
    Exchange(exchange::Args),
    Play(play::Args),
    #[cfg(feature = "serve")]
    Serve(serve::Args),
    Position(position::Args),
    Pgn(pgn::Args),
    Perft(perft::Args),
    Sum(sum::Args),
    Grade(grade::Args),
    Tester(tester::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    #[cfg_attr(not(feature = "serve"), allow(unused_variables))]
    pub(crate) fn run(self, output: &mut Output, launcher: &[OsString]) -> Result<Outcome> {
        match self {
            Self::Safe(args) => args.run(output),
            Self::Moves(args) => args.run(output),
            Self::Capture(args) => args.run(output),
            Self::Draw(args) => args.run(output),
            Self::Place(args) => args.run(output),
            Self::Formula(args) => args.run(output),
            Self::Identify(args) => args.run(output),
            Self::Dominate(args) => args.run(output),
            Self::Tour(args) => args.run(output),
            Self::Exchange(args) => args.run(output),
            Self::Play(args) => args.run(output),
            #[cfg(feature = "serve")]
            Self::Serve(args) => args.run(output, launcher),
            Self::Position(args) => args.run(output),
            Self::Pgn(args) => args.run(output),
            Self::Perft(args) => args.run(output),
            Self::Sum(args) => args.run(output),
            Self::Grade(args) => args.run(output),
            Self::Tester(args) => args.run(output),
            Self::Completions(args) => args.run(output),
            Self::Man(args) => args.run(output),
        }
    }
}
