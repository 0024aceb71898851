//! The tours of one board, a line each.

use std::ops::ControlFlow;

use serde::Serialize;

use super::request::Request;
use crate::series::Nth;
use crate::size::Dimensions;
use crate::squares::names;
use crate::{Answer, Control, Result, Sink};

/// One tour of a list, which displays as its squares.
#[derive(Debug, Serialize, derive_more::Display)]
#[display("{}", tour.join(" "))]
struct Listed {
    #[serde(flatten)]
    size: Dimensions,
    tour: Vec<String>,
}

impl Answer for Listed {}

impl Request {
    /// Sends each tour as soon as it is found.
    pub(super) fn list(&self, nth: &Nth, control: &Control<'_>, sink: &Sink<'_>) -> Result<()> {
        let (size, mut left) = (Dimensions::of(&nth.board), self.limit.unwrap_or(u64::MAX));
        if left == 0 {
            return Ok(());
        }
        let mut sent = Ok(());
        let send = |tour: Vec<guarini_tours::Square>| {
            let tour = names(&nth.board, &tour);
            sent = sink.plain(Listed { size, tour });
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
