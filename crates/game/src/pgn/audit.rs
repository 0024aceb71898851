//! Finds results and moves that the Laws forbid because no mate was possible.
//!
//! Every position after a dead one is dead. So a game was played on in a dead position exactly if
//! the position before its last move is dead, and the first such position is found by bisection.
//! Most games take one search.

use std::fmt;

use guarini_rules::{CanMate, Color, Move, NoMate, Position};
use guarini_search::{Control, Error};

use super::header::Header;
use super::replay::{Sink, replay};
use super::scan::Token;
use super::{GameText, Remark, Site};

/// Something that an [audit](GameText::audit_with) has found in a game.
pub type Finding = Remark<FindingKind>;

/// The kinds of [`Finding`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FindingKind {
    /// The game was won without mate by a side that could not have mated.
    ImpossibleWin {
        /// The side that was given the win.
        winner: Color,
        /// Why it could not have mated.
        proof: NoMate,
    },
    /// Moves were played in a position where neither side could mate.
    PlayedOnDead {
        /// How many moves had been played when the position was first proved dead.
        plies: usize,
    },
    /// The budget ran out before a search could clear the game or find it wrong.
    Undecided,
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let subject = self.site().subject();
        match self.kind() {
            FindingKind::ImpossibleWin { winner, proof } => {
                write!(
                    f,
                    "{winner} won without mate, but could not have mated: {proof}"
                )
            }
            FindingKind::PlayedOnDead { plies } => {
                write!(
                    f,
                    "the position was dead at ply {plies}, but the game goes on with {subject}"
                )
            }
            FindingKind::Undecided => {
                f.write_str("the budget ran out before it was known who could still mate")
            }
        }
    }
}

impl GameText {
    /// Looks for a win without mate by a side that could not have mated (articles 5.1.2 and 6.9 of
    /// the Laws), and for moves played in a dead position (5.2.2).
    ///
    /// Each search visits at most `budget` positions: see [`Position::can_mate`]. A game with a
    /// fault, or of another variant, has no findings. It reports no progress, since most games take
    /// no time.
    ///
    /// # Errors
    /// Those of [`Position::can_mate_with`].
    pub fn audit_with(&self, budget: u32, control: &Control<'_>) -> Result<Vec<Finding>, Error> {
        let control = &control.quiet();
        let header = Header::read(self);
        let Some(start) = header.start else {
            return Ok(Vec::new());
        };
        let mut trail = Trail {
            steps: Vec::new(),
            end: start,
        };
        let report = replay(self, &header, &mut trail);
        if !report.faults().is_empty() || trail.end.is_checkmate() {
            return Ok(Vec::new());
        }

        let mut findings = Vec::new();
        let mut undecided = None;
        if let (Some(winner), Some(result)) = (report.result().winner(), header.result) {
            match trail.end.can_mate_with(winner, budget, control)? {
                CanMate::Yes(_) => return Ok(findings),
                CanMate::No(proof) => {
                    let kind = FindingKind::ImpossibleWin { winner, proof };
                    findings.push(Finding::new(kind, self.site(result)));
                }
                CanMate::Unknown => undecided = Some(self.site(result)),
            }
        }
        if let Some((last, earlier)) = trail.steps.split_last() {
            match is_dead(&last.before, budget, control)? {
                Some(false) => {}
                Some(true) => {
                    let first = earlier.partition_point(|step| {
                        is_dead(&step.before, budget, control) != Ok(Some(true))
                    });
                    control.poll()?;
                    let kind = FindingKind::PlayedOnDead {
                        plies: report.plies() - trail.steps.len() + first,
                    };
                    findings.push(Finding::new(kind, trail.steps[first].site(self)));
                }
                None => undecided = undecided.or_else(|| Some(last.site(self))),
            }
        }
        findings.extend(undecided.map(|site| Finding::new(FindingKind::Undecided, site)));
        Ok(findings)
    }
}

/// Whether neither side can mate, if the budget is enough to tell.
fn is_dead(position: &Position, budget: u32, control: &Control<'_>) -> Result<Option<bool>, Error> {
    let mut answer = Some(true);
    for color in Color::ALL {
        match position.can_mate_with(color, budget, control)? {
            CanMate::Yes(_) => return Ok(Some(false)),
            CanMate::No(_) => {}
            CanMate::Unknown => answer = None,
        }
    }
    Ok(answer)
}

/// The main line since its last null move, which could bring a dead position back to life.
struct Trail {
    steps: Vec<Step>,
    end: Position,
}

struct Step {
    before: Position,
    token: Token,
}

impl Step {
    fn site(&self, game: &GameText) -> Site {
        game.site(self.token).played_in(&self.before)
    }
}

impl Sink for Trail {
    type Branch = ();

    fn branch(&self) {}

    fn ply(&mut self, played: Option<Move>, token: Token, position: &Position) {
        match played {
            Some(_) => self.steps.push(Step {
                before: self.end,
                token,
            }),
            None => self.steps.clear(),
        }
        self.end = *position;
    }
}
