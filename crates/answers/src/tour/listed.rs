//! The tours of one board, a line each.

use std::fmt;
use std::ops::ControlFlow;

use serde::Serialize;

use super::request::Request;
use crate::series::{Nth, layers};
use crate::size::notation;
use crate::{Answer, Control, Result, Sink};

/// One tour of a list, which displays as its squares.
#[derive(Debug, Serialize)]
struct Listed {
    rows: u64,
    columns: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    layers: Option<u64>,
    tour: Vec<String>,
}

impl Answer for Listed {}

impl fmt::Display for Listed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.tour.join(" "))
    }
}

impl Request {
    /// Sends each tour as soon as it is found.
    pub(super) fn list(&self, nth: &Nth, control: &Control<'_>, sink: &Sink<'_>) -> Result<()> {
        let (notation, mut left) = (notation(&nth.board), self.limit.unwrap_or(u64::MAX));
        if left == 0 {
            return Ok(());
        }
        let mut sent = Ok(());
        let send = |tour: Vec<guarini_tours::Square>| {
            sent = sink.plain(Listed {
                rows: nth.board.rows(),
                columns: nth.board.columns(),
                layers: layers(&nth.board),
                tour: tour
                    .into_iter()
                    .map(|at| notation.name(at.into()))
                    .collect(),
            });
            left -= 1;
            if sent.is_ok() && left > 0 {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        self.ask(nth, |tours| match self.symmetric {
            Some(map) => tours.list_symmetric(*map, control, send),
            None if self.distinct => tours.list_distinct(control, send),
            None => tours.list(control, send),
        })?;
        sent
    }
}
