//! What is settled before a game begins.

use std::time::Duration;

use guarini_rules::{Color, Position};

use crate::seconds::whole_milliseconds;
use crate::{Both, TimeControl};

/// The players, the starting position, the clock and the draw rules of a game.
///
/// ```
/// # use guarini_game::{Game, Setup};
/// let blitz = Setup::new("Vera", "Sonja").with_time_control("5+3".parse()?);
/// let game = Game::new(blitz);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    names: Both<String>,
    start: Position,
    time_control: Option<TimeControl>,
    grace: Duration,
    automatic_draws: bool,
}

impl Setup {
    /// An ordinary game between two players, without a clock.
    ///
    /// A name is one line of text, so each control character in it becomes a space.
    pub fn new(white: &str, black: &str) -> Self {
        let [white, black] = [white, black].map(|name| name.replace(char::is_control, " "));
        Self {
            names: Both { white, black },
            start: Position::start(),
            time_control: None,
            grace: Duration::ZERO,
            automatic_draws: false,
        }
    }

    /// Starts from another position, such as [`Position::chess960`].
    #[must_use]
    pub fn with_start(self, start: Position) -> Self {
        Self { start, ..self }
    }

    /// Plays with a clock, which starts with the game.
    #[must_use]
    pub fn with_time_control(self, control: TimeControl) -> Self {
        Self {
            time_control: Some(control),
            ..self
        }
    }

    /// Holds a flag up for `grace` after its clock reaches zero, since a move that was made in time
    /// may still be on its way. See [`Game::act_with_lag`](crate::Game::act_with_lag).
    #[must_use]
    pub fn with_grace(self, grace: Duration) -> Self {
        let grace = whole_milliseconds(grace);
        Self { grace, ..self }
    }

    /// Whether threefold repetition and the 50-move rule end the game without a claim.
    #[must_use]
    pub fn with_automatic_draws(self, automatic_draws: bool) -> Self {
        Self {
            automatic_draws,
            ..self
        }
    }

    /// A player's name.
    pub fn name(&self, player: Color) -> &str {
        &self.names[player]
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The time control, if there is a clock.
    pub fn time_control(&self) -> Option<&TimeControl> {
        self.time_control.as_ref()
    }

    /// How long a flag stays up after its clock reaches zero.
    pub fn grace(&self) -> Duration {
        self.grace
    }

    /// Whether threefold repetition and the 50-move rule end the game without a claim.
    pub fn has_automatic_draws(&self) -> bool {
        self.automatic_draws
    }
}
