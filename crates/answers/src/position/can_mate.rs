//! Who can still mate.

use std::sync::{Mutex, PoisonError};

use guarini_rules::{CanMate, Color, Move, Position};
use serde::{Serialize, Serializer};

use super::paragraph::{GLUE, wrap};
use crate::drawing::color_name;
use crate::{Control, Phrase, Result, Setting, budget, phrase};

/// The answers for White and for Black.
#[derive(Debug)]
pub(super) struct WhoCanMate(pub(super) [CanMate; 2]);

impl WhoCanMate {
    pub(super) fn search(position: &Position, nodes: u32, control: &Control<'_>) -> Result<Self> {
        let shares = Mutex::new([0.0; 2]);
        let ask = |color: Color| {
            let report = |done| {
                let mut shares = shares.lock().unwrap_or_else(PoisonError::into_inner);
                shares[color as usize] = done;
                // The search itself polls for cancellation.
                let _ = control.report((shares[0] + shares[1]) / 2.0);
            };
            let answer = position.can_mate_with(color, nodes, &control.with_progress(&report));
            report(1.0);
            answer
        };
        let [white, black] = match budget::searches_at_once(nodes, control)? {
            1 => Color::ALL.map(ask),
            _ => rayon::join(|| ask(Color::White), || ask(Color::Black)).into(),
        };
        Ok(Self([white?, black?]))
    }

    pub(super) fn describe(&self, position: &Position, color: Color) -> Phrase {
        match &self.0[color as usize] {
            CanMate::Yes(line) => {
                wrap(&format!("{color} can mate:"), numbered(*position, line)).into()
            }
            CanMate::No(proof) => format!("{color} cannot mate: {proof}.").into(),
            CanMate::Unknown => phrase![
                format!("It is unknown whether {color} can mate: raise "),
                Setting::new("budget"),
                " to search further."
            ],
        }
    }
}

impl Serialize for WhoCanMate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let colors = Color::ALL.into_iter().map(color_name);
        serializer.collect_map(colors.zip(self.0.iter().map(CanMate::name)))
    }
}

/// Each move of a legal line in SAN, with its number where one is due.
fn numbered(mut position: Position, line: &[Move]) -> impl Iterator<Item = String> {
    line.iter().enumerate().map_while(move |(index, &mv)| {
        let san = position.san(mv).ok()?;
        let text = if index == 0 || position.turn() == Color::White {
            format!("{}{GLUE}{san}", position.move_number())
        } else {
            san.to_string()
        };
        position.play(mv).ok().map(|()| text)
    })
}
