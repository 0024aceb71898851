//! An exhaustive search in which the pieces that roam have no exact square.
//!
//! A few free bishops multiply the positions of a blocked board a millionfold, yet what decides it
//! is usually the timing of the kings and pawns: the one capture that would open the board is
//! stalemate, say. So a sketch keeps the kings, pawns and caged pieces exactly, and knows of each
//! roamer only the region that it is in. A roamer's move is a capture or else a pass.
//!
//! Every doubt is settled in favour of the move: a roamer never stands in the way and never gives
//! check, but may always be where it shields a king or can be taken. So every real game is also a
//! series of sketches, and if no sketch might be mate then no position is.

use super::budget::Budget;
use super::net::can_close;
use super::reach::{Unit, flood, steps};
use crate::bitboard::{self, BACK_RANKS, Bitboard, squares};
use crate::chess_move::Kind;
use crate::visited::Visited;
use crate::{Color, Identity, Move, Position, Role, Square, attacks};

/// A piece with fewer squares than this is worth following exactly.
const SMALLEST_REGION: u32 = 7;

/// Whether no sketch that follows from `position` might be mate. Each one is paid for out of
/// `allowance`, and the answer is `false` when that runs out.
pub(super) fn proves_no_mate(
    position: &Position,
    winner: Color,
    budget: &mut Budget,
    allowance: &mut u32,
) -> bool {
    // Sketches do not castle. The search asks again when the rights have gone.
    if position.castling_rooks != 0 {
        return false;
    }
    let first = Sketch::of(position);
    let mut search = Search {
        winner,
        budget,
        allowance,
        visited: Visited::new(),
        roamer_lists: Visited::new(),
        stack: Vec::new(),
    };
    !first.roamers.is_empty() && search.run(first).is_some()
}

#[derive(Clone)]
struct Sketch {
    exact: Position,
    roamers: Vec<Unit>,
}

/// A move from one sketch to the next.
struct Step {
    exact: Position,
    /// The roamers afterwards, if the move takes, adds or places one.
    roamers: Option<Vec<Unit>>,
    /// The move, unless a roamer makes it or is made by it.
    exact_move: Option<Move>,
}

impl Sketch {
    fn of(position: &Position) -> Sketch {
        let mut sketch = Sketch {
            exact: *position,
            roamers: Vec::new(),
        };
        // Lifting one piece may free another.
        while let Some((square, roamer)) = sketch.exact.pieces().find_map(|(square, piece)| {
            let region = flood(square.bit(), !sketch.exact.occupied(), |from| {
                steps(piece.color, piece.role, from)
            });
            let roams = !matches!(piece.role, Role::Pawn | Role::King)
                && region.count_ones() >= SMALLEST_REGION;
            roams.then(|| (square, Unit::roaming(piece.color, piece.role, region)))
        }) {
            sketch.exact.clear(square.bit());
            sketch.roamers.push(roamer);
        }
        sketch
    }

    fn roamers_of(&self, color: Color) -> impl Iterator<Item = (usize, Bitboard)> {
        let ours = self
            .roamers
            .iter()
            .enumerate()
            .filter(move |(_, roamer)| roamer.color == color);
        ours.map(|(index, roamer)| (index, roamer.squares & !self.exact.occupied()))
    }

    /// Adds every move of the side to move, whether or not it leaves the king in check.
    fn steps(&self, found: &mut Vec<Step>) {
        let us = self.exact.turn;
        for (from, piece) in self.exact.pieces().filter(|(_, piece)| piece.color == us) {
            if piece.role == Role::Pawn {
                self.pawn_steps(from, found);
                continue;
            }
            let targets =
                attacks::piece(us, piece.role, from, self.exact.occupied()) & !self.exact.side(us);
            for to in squares(targets & !self.exact.all(Role::King)) {
                found.push(self.step(Move::new(piece.role, from, to, Kind::Plain), None));
            }
        }
        self.roamer_steps(found);
    }

    fn pawn_steps(&self, from: Square, found: &mut Vec<Step>) {
        let (exact, us) = (&self.exact, self.exact.turn);
        let mut add = |to: Square, kind, roamers: Option<Vec<Unit>>| {
            let mv = Move::new(Role::Pawn, from, to, kind);
            if to.bit() & BACK_RANKS == 0 {
                return found.push(self.step(mv, roamers));
            }
            for role in Role::PROMOTIONS {
                let mut roamers = roamers.clone().unwrap_or_else(|| self.roamers.clone());
                roamers.push(Unit::roaming(us, role, to.bit()));
                let mut step = Step {
                    exact_move: None,
                    ..self.step(mv, Some(roamers))
                };
                step.exact.clear(to.bit());
                found.push(step);
            }
        };
        for to in squares(exact.pawn_targets(us, from) & !exact.all(Role::King)) {
            add(to, Kind::Plain, None);
        }
        for to in squares(attacks::pawn(us, from) & exact.en_passant) {
            add(to, Kind::EnPassant, None);
        }
        for (index, region) in self.roamers_of(!us) {
            for to in squares(attacks::pawn(us, from) & region) {
                let mut survivors = self.roamers.clone();
                survivors.remove(index);
                add(to, Kind::Plain, Some(survivors));
            }
        }
    }

    fn step(&self, mv: Move, roamers: Option<Vec<Unit>>) -> Step {
        let mut exact = self.exact.after(mv);
        // A capture en passant that looks illegal may be shielded by a roamer.
        if mv.role == Role::Pawn && mv.from.distance(mv.target) == 2 {
            let has_captor =
                bitboard::beside(mv.target.bit()) & exact.of(exact.turn, Role::Pawn) != 0;
            exact.en_passant = bitboard::when(has_captor, attacks::between(mv.from, mv.target));
        }
        Step {
            exact,
            roamers,
            exact_move: Some(mv),
        }
    }

    fn roamer_steps(&self, found: &mut Vec<Step>) {
        let us = self.exact.turn;
        let passed = Position {
            turn: !us,
            en_passant: 0,
            ..self.exact
        };
        if self.roamers_of(us).next().is_some() {
            found.push(Step {
                exact: passed,
                roamers: None,
                exact_move: None,
            });
        }
        let prey = self.exact.side(!us) & !self.exact.all(Role::King);
        for (index, region) in self.roamers_of(us) {
            for victim in squares(steps(us, self.roamers[index].role, region) & prey) {
                let (mut exact, mut roamers) = (passed, self.roamers.clone());
                exact.clear(victim.bit());
                roamers[index].squares = victim.bit();
                found.push(Step {
                    exact,
                    roamers: Some(roamers),
                    exact_move: None,
                });
            }
        }
    }
}

/// Where `roamer` can be among the `exact` pieces. Squares under pieces other than pawns stay in
/// the region, so that it does not change with every step of a king.
fn spread(roamer: &Unit, exact: &Position) -> Unit {
    let (color, role, squares) = (roamer.color, roamer.role, roamer.squares);
    let empty = !exact.occupied();
    let reached = flood(squares & empty, empty, |from| steps(color, role, from));
    Unit::roaming(color, role, (squares | reached) & !exact.all(Role::Pawn))
}

/// Whether the side that has just moved is in check wherever the roamers stand.
fn is_surely_illegal(exact: &Position, roamers: &[Unit]) -> bool {
    let shields = roamers
        .iter()
        .fold(exact.occupied(), |shields, roamer| shields | roamer.squares);
    exact.attackers(exact.turn, exact.king(!exact.turn), shields) != 0
}

/// Whether the side to move is mated for some placing of the roamers.
fn might_be_mate(exact: &Position, roamers: &[Unit], exact_move: Option<Move>) -> bool {
    let (winner, king, occupied) = (!exact.turn, exact.king(exact.turn), exact.occupied());
    let attacked = |square: Square| exact.attackers(winner, square, occupied ^ king.bit()) != 0;
    let attackers = roamers.iter().filter(|roamer| roamer.color == winner);
    if !attacked(king) {
        // A roamer that did not make the move gives check only along a line that the move opened.
        let lines = exact_move.map_or(bitboard::ALL, |mv| {
            let opened =
                squares(mv.from.bit() | bitboard::when(mv.is_en_passant(), mv.victim().bit()));
            opened.fold(0, |lines, square| {
                let open = bitboard::when(
                    attacks::between(king, square) & occupied == 0,
                    attacks::line(king, square),
                );
                lines | open
            })
        });
        let can_check = |roamer: &Unit| {
            attacks::piece(winner, roamer.role, king, occupied) & roamer.squares & lines & !occupied
                != 0
        };
        if !attackers.clone().any(can_check) {
            return false;
        }
    }
    let net = attacks::king(king) & !exact.side(!winner) | king.bit();
    let holes = squares(net)
        .filter(|&square| !attacked(square))
        .fold(0, |holes, square| holes | square.bit());
    let blockers = roamers
        .iter()
        .filter(|roamer| roamer.color != winner)
        .map(|roamer| roamer.squares & !occupied);
    can_close(king, holes, occupied, attackers, blockers)
}

struct Search<'a, 'w> {
    winner: Color,
    budget: &'a mut Budget<'w>,
    allowance: &'a mut u32,
    /// Each sketch as its exact pieces and the number of its list of roamers.
    visited: Visited<(Identity, u32)>,
    roamer_lists: Visited<Vec<Unit>>,
    stack: Vec<u32>,
}

impl Search<'_, '_> {
    /// Visits every sketch, or stops with `None` at one that might be mate or is not paid for.
    fn run(&mut self, first: Sketch) -> Option<()> {
        let list = self.number(&first.exact, &first.roamers);
        self.stack
            .extend(self.visited.insert((first.exact.identity(), list)).ok());
        let mut steps = Vec::new();
        while let Some(number) = self.stack.pop() {
            let &(identity, list) = self.visited.get(number);
            let sketch = Sketch {
                exact: identity.position(),
                roamers: self.roamer_lists.get(list).clone(),
            };
            sketch.steps(&mut steps);
            for step in steps.drain(..) {
                self.take(&step, &sketch.roamers, list)?;
            }
        }
        Some(())
    }

    fn take(&mut self, step: &Step, old_roamers: &[Unit], old_list: u32) -> Option<()> {
        let Step {
            exact, exact_move, ..
        } = step;
        let roamers = step.roamers.as_deref().unwrap_or(old_roamers);
        if is_surely_illegal(exact, roamers) {
            return Some(());
        }
        if exact.turn != self.winner && might_be_mate(exact, roamers, *exact_move) {
            return None;
        }
        let is_unchanged = step.roamers.is_none()
            && roamers
                .iter()
                .all(|roamer| spread(roamer, exact) == *roamer);
        let list = if is_unchanged {
            old_list
        } else {
            self.number(exact, roamers)
        };
        if let Ok(number) = self.visited.insert((exact.identity(), list)) {
            self.budget.spend(self.allowance)?;
            self.stack.push(number);
        }
        Some(())
    }

    /// The number of the list of `roamers`, once they have spread among the `exact` pieces.
    fn number(&mut self, exact: &Position, roamers: &[Unit]) -> u32 {
        let mut list: Vec<_> = roamers.iter().map(|roamer| spread(roamer, exact)).collect();
        list.sort_unstable();
        self.roamer_lists.insert(list).unwrap_or_else(|known| known)
    }
}
