//! A solution or the reason for none, in words and pictures.

use std::fmt;

use guarini_diagram::{Animation, DrawError, Figure, Mark, Picture, Sheet};
use guarini_exchange::{Board, Cell, Color, Move, Obstacle, Outcome, Solution};
use guarini_search::Count;
use guarini_text::{counted, plural};
use serde::Serialize;

use super::setup::Setup;
use crate::{Answer, Draw, Drawing, Spelt, color_name};

/// The fewest moves and one way to make them, or why the goal is out of reach.
#[derive(Debug, Serialize)]
pub(super) struct Exchange {
    moves: Option<usize>,
    solution: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<Spelt<Count>>,
    #[serde(skip)]
    solved: Option<Solution>,
    #[serde(skip)]
    setup: Setup,
}

impl Exchange {
    pub(super) fn new(setup: Setup, outcome: Outcome, is_counted: bool) -> Self {
        let (solved, reason) = match outcome {
            Outcome::Solved(solution) => (Some(solution), None),
            Outcome::Impossible(obstacle) => (None, Some(reason(&obstacle, &setup))),
        };
        let moves = solved.as_ref().map(Solution::moves);
        let ways = solved.as_ref().and_then(Solution::ways);
        Self {
            moves: moves.map(<[Move]>::len),
            solution: spell(moves.unwrap_or_default(), &setup),
            reason,
            count: is_counted.then(|| Spelt(ways.cloned().unwrap_or_default())),
            solved,
            setup,
        }
    }

    fn picture(&self, board: &Board, caption: &str) -> Result<Picture, DrawError> {
        let piece = &self.setup.piece;
        let mut picture = Picture::new(board.rows(), board.columns())?;
        for (square, cell) in board.cells() {
            match cell {
                Cell::Piece(color) => picture.put(square.into(), self.setup.figure(color)),
                Cell::Hole => picture.hole(square.into()),
                Cell::Empty => continue,
            };
        }
        // The letters are the colours', so only a shape can say what the piece is.
        if Figure::of(piece, Color::White).is_token() {
            picture.key(format!("W, B = {}", piece.full_name()));
        }
        picture.caption(caption);
        Ok(picture)
    }
}

fn spell(moves: &[Move], setup: &Setup) -> Vec<String> {
    moves.iter().map(|step| setup.route(step.route())).collect()
}

impl Answer for Exchange {}

impl fmt::Display for Exchange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(solution) = &self.solved else {
            return write!(f, "impossible\n{}", self.reason.as_deref().unwrap_or(""));
        };
        write!(f, "{}", solution.moves().len())?;
        for round in solution.rounds() {
            write!(f, "\n{}", spell(round, &self.setup).join(" "))?;
        }
        match &self.count {
            Some(ways) => write!(f, "\n{}", counted(ways, "optimal solution")),
            None => Ok(()),
        }
    }
}

/// The solution step by step, or the start and the goal if there is none.
impl Draw for Exchange {
    fn draw(&self) -> Result<Drawing, DrawError> {
        let mut board = self.setup.puzzle.start().clone();
        let start = self.picture(&board, "start")?;
        let mut frames = Sheet::from_iter([start.clone()]);
        let Some(solution) = &self.solved else {
            frames.push(self.picture(self.setup.puzzle.goal(), "out of reach")?);
            return Ok(Drawing::Sheet(frames, "No moves lead to the goal".into()));
        };
        let mut animation = Animation::new(start);
        let goal = format!("goal, in {}", counted(self.solution.len(), "move"));
        animation.goal(self.picture(self.setup.puzzle.goal(), &goal)?);
        for ((step, route), number) in solution.moves().iter().zip(&self.solution).zip(1..) {
            animation.step(step.route().iter().map(|&square| square.into()))?;
            board = board.after(step).ok_or(DrawError::ImpossibleStep)?;
            let mut frame = self.picture(&board, &format!("{number}. {route}"))?;
            frame
                .mark(step.from().into(), Mark::Highlight)
                .mark(step.to().into(), Mark::Highlight);
            frames.push(frame);
        }
        Ok(Drawing::Moves(frames, animation.into()))
    }
}

fn reason(obstacle: &Obstacle, setup: &Setup) -> String {
    let piece = &setup.piece;
    let kind = plural(piece.name().unwrap_or("piece"));
    let no_passing = |place: &str, squares| {
        format!(
            "The {kind} cannot pass each other on the {place} {}, and the goal has them in another order.",
            setup.route(squares)
        )
    };
    match obstacle {
        Obstacle::Stranded { square, color, .. } => format!(
            "The {} {piece} on {} cannot reach any goal square of its colour.",
            color_name(*color),
            setup.name(*square)
        ),
        Obstacle::Outnumbered {
            square,
            color,
            pieces,
            goals,
            ..
        } => format!(
            "The squares that can be reached from {} hold {pieces} {} {kind}, and the goal has {goals} there.",
            setup.name(*square),
            color_name(*color)
        ),
        Obstacle::Jammed { square, .. } => format!(
            "The {piece} on {} can never move: every square that it could reach is occupied.",
            setup.name(*square)
        ),
        Obstacle::Ring { squares, .. } => no_passing("cycle", squares),
        Obstacle::Path { squares, .. } => no_passing("path", squares),
        Obstacle::Exhausted { positions: 1, .. } => "White has no first move.".to_owned(),
        Obstacle::Exhausted { positions, .. } => {
            format!("The goal is none of the {positions} positions that can be reached.")
        }
        _ => "The goal cannot be reached.".to_owned(),
    }
}
