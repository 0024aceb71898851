//! How much time the players get.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::seconds::{MINUTE, SECOND, Seconds, parse_decimal, parse_sexagesimal};

const LONGEST: Duration = Duration::from_secs(366 * 24 * 3600);
const MAX_PERIODS: usize = 100;
const FIDE: &str = "fide";

/// The time that each player gets: one period, or several in turn.
///
/// A period is written `[MOVES/]MINUTES[+SECONDS]`, with `d` in place of `+` for a delay, and
/// periods are joined by commas. A last period that has a number of moves repeats.
///
/// | Text | Meaning |
/// |---|---|
/// | `5`, `0.5`, `1:30` | Sudden death: five minutes, half a minute, a minute and a half |
/// | `5+3` | Three seconds are added after each move |
/// | `5d3` | The clock waits three seconds at each move before it counts down |
/// | `40/90+30,30+30` | 90 minutes for 40 moves, then 30 more; 30 seconds a move throughout |
/// | `0+2` | With no time of its own, the first move gets the increment |
/// | `5+3 fide` | The increment is added before each move, as FIDE has it, so the clocks start at 5:03 |
///
/// ```
/// # use guarini_game::TimeControl;
/// let classical: TimeControl = "40/90+30, 30+30".parse()?;
/// assert_eq!(classical.to_string(), "40/90+30,30+30");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    /// Never empty, and only the last may lack a number of moves.
    periods: Vec<Period>,
    adds_before_move: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Period {
    moves: Option<u32>,
    time: Duration,
    increment: Duration,
    delay: Duration,
}

impl TimeControl {
    /// The time on each clock at the start.
    pub(crate) fn base_time(&self) -> Duration {
        let first = self.periods[0];
        if self.adds_before_move || first.time.is_zero() {
            first.time + first.increment
        } else {
            first.time
        }
    }

    /// How long the clock waits for a player who has made `moves_made` moves.
    pub(crate) fn delay(&self, moves_made: u32) -> Duration {
        self.period_after(moves_made).0.delay
    }

    /// What a player who has made `moves_made` moves gains by the next: an increment, and the next
    /// period's time if it is the last of this one. In FIDE's way the increment is the following move's.
    pub(crate) fn gain(&self, moves_made: u32) -> Duration {
        let earned_by = moves_made + u32::from(self.adds_before_move);
        let increment = self.period_after(earned_by).0.increment;
        match self.period_after(moves_made + 1) {
            (fresh, 0) => increment + fresh.time,
            _ => increment,
        }
    }

    /// What a wrong claim gives the opponent: two minutes, but one in rapid and blitz, where a
    /// player has less than an hour for sixty moves (9.5.3, A.1, A.3).
    pub(crate) fn penalty(&self) -> Duration {
        let for_sixty_moves: Duration = (0..60)
            .map(|moves_made| {
                let (period, made_in_it) = self.period_after(moves_made);
                let base = if made_in_it == 0 {
                    period.time
                } else {
                    Duration::ZERO
                };
                base + period.increment + period.delay
            })
            .sum();
        if for_sixty_moves < 60 * MINUTE {
            MINUTE
        } else {
            2 * MINUTE
        }
    }

    /// The period in force after `moves_made` moves, and how many of them were made in it.
    fn period_after(&self, mut moves_made: u32) -> (Period, u32) {
        for &period in &self.periods {
            match period.moves {
                Some(moves) if moves <= moves_made => moves_made -= moves,
                _ => return (period, moves_made),
            }
        }
        let repeating = self.periods[self.periods.len() - 1];
        (repeating, moves_made % repeating.moves.unwrap_or(u32::MAX))
    }

    /// The nearest that PGN's `TimeControl` tag can say: whole seconds, no delay, and an increment
    /// only in a period that lasts for the rest of the game.
    pub(crate) fn to_standard_tag(&self) -> String {
        let fields = self.periods.iter().map(|period| {
            match (
                period.moves,
                period.time.as_secs(),
                period.increment.as_secs(),
            ) {
                (Some(moves), time, _) => format!("{moves}/{time}"),
                (None, time, 0) => time.to_string(),
                (None, time, increment) => format!("{time}+{increment}"),
            }
        });
        fields.collect::<Vec<_>>().join(":")
    }

    /// Reads PGN's `TimeControl` tag, which counts seconds and puts colons between periods.
    pub(crate) fn from_standard_tag(text: &str) -> Result<Self, ParseTimeControlError> {
        Self::parse(text, ':', SECOND)
    }

    fn parse(text: &str, separator: char, unit: Duration) -> Result<Self, ParseTimeControlError> {
        let mut periods: Vec<Period> = Vec::new();
        for field in text.split(separator) {
            let blame = |fault| ParseTimeControlError {
                period: field.trim().to_owned(),
                fault,
            };
            let period = Period::parse(field, unit).map_err(blame)?;
            match periods.last() {
                None if (period.time + period.delay + period.increment).is_zero() => {
                    return Err(blame(Fault::NoTime));
                }
                Some(Period { moves: None, .. }) => return Err(blame(Fault::Unreachable)),
                _ if periods.len() == MAX_PERIODS => return Err(blame(Fault::TooMany)),
                _ => periods.push(period),
            }
        }
        Ok(Self {
            periods,
            adds_before_move: false,
        })
    }
}

impl Period {
    fn parse(text: &str, unit: Duration) -> Result<Self, Fault> {
        let (moves, times) = match text.split_once('/') {
            None => (None, text),
            Some((moves, times)) => match moves.trim().parse() {
                Ok(0) | Err(_) => return Err(Fault::Moves),
                Ok(moves) => (Some(moves), times),
            },
        };
        let (time, bonus) = times.split_once(['+', 'd', 'D']).unwrap_or((times, "0"));
        let time = match time.trim() {
            time if time.matches(':').count() == 1 => parse_sexagesimal(time),
            time => parse_decimal(time, unit),
        };
        let (time, bonus) = time
            .zip(parse_decimal(bonus.trim(), SECOND))
            .ok_or(Fault::Unreadable)?;
        if time.max(bonus) > LONGEST {
            return Err(Fault::TooLong);
        }
        let (increment, delay) = if times.contains('+') {
            (bonus, Duration::ZERO)
        } else {
            (Duration::ZERO, bonus)
        };
        Ok(Self {
            moves,
            time,
            increment,
            delay,
        })
    }
}

impl FromStr for TimeControl {
    type Err = ParseTimeControlError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim_end();
        let fide = text
            .split_at_checked(text.len().saturating_sub(FIDE.len()))
            .filter(|(_, end)| end.eq_ignore_ascii_case(FIDE));
        let periods = fide.map_or(text, |(periods, _)| periods);
        Ok(Self {
            adds_before_move: fide.is_some(),
            ..Self::parse(periods, ',', MINUTE)?
        })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let periods: Vec<String> = self.periods.iter().map(Period::to_string).collect();
        f.write_str(&periods.join(","))?;
        if self.adds_before_move {
            write!(f, " {FIDE}")
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(moves) = self.moves {
            write!(f, "{moves}/")?;
        }
        let minutes = self.time.as_secs() / 60;
        write!(f, "{minutes}")?;
        let seconds = self.time - Duration::from_secs(minutes * 60);
        if !seconds.is_zero() {
            let padding = if seconds < 10 * SECOND { "0" } else { "" };
            write!(f, ":{padding}{}", Seconds(seconds))?;
        }
        for (sign, bonus) in [('+', self.increment), ('d', self.delay)] {
            if !bonus.is_zero() {
                write!(f, "{sign}{}", Seconds(bonus))?;
            }
        }
        Ok(())
    }
}

/// Text that is not a [`TimeControl`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the period {period:?} {fault}")]
pub struct ParseTimeControlError {
    period: String,
    fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("is not minutes and seconds; write 5, 5+3 (increment), 5d3 (delay) or 40/90+30,30+30")]
    Unreadable,
    #[error("needs a number of moves, at least 1, before its slash")]
    Moves,
    #[error("leaves no time for the first move")]
    NoTime,
    #[error("is longer than the limit of a year")]
    TooLong,
    #[error("is past the limit of {MAX_PERIODS} periods")]
    TooMany,
    #[error("would never begin; give the period before it a number of moves, as in 40/90,30")]
    Unreachable,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn control(text: &str) -> TimeControl {
        text.parse().unwrap()
    }

    #[test]
    fn is_written_in_one_spelling_and_as_a_standard_tag() {
        for (typed, written, tag) in [
            ("5+0", "5", "300"),
            (" 5 + 3 ", "5+3", "300+3"),
            ("0.5+0.25", "0:30+0.25", "30"),
            ("0.001", "0:00.06", "0"),
            ("1:05D2", "1:05d2", "65"),
            ("0+2", "0+2", "0+2"),
            ("5+3FIDE ", "5+3 fide", "300+3"),
            ("0d5", "0d5", "0"),
            ("40/90+30,30+30", "40/90+30,30+30", "40/5400:1800+30"),
        ] {
            assert_eq!(control(typed).to_string(), written);
            assert_eq!(control(written), control(typed));
            assert_eq!(control(typed).to_standard_tag(), tag);
        }
    }

    #[test]
    fn each_fault_is_named() {
        for (text, fault) in [
            ("", Fault::Unreadable),
            ("5+", Fault::Unreadable),
            ("5+3d2", Fault::Unreadable),
            ("-5", Fault::Unreadable),
            ("40/90,", Fault::Unreadable),
            ("0/90", Fault::Moves),
            ("0+0", Fault::NoTime),
            ("999999999", Fault::TooLong),
            (&["1/1"; MAX_PERIODS + 1].join(","), Fault::TooMany),
            ("90,30", Fault::Unreachable),
        ] {
            assert_eq!(
                text.parse::<TimeControl>().unwrap_err().fault,
                fault,
                "{text:?}"
            );
        }
    }

    #[test]
    fn a_last_period_with_moves_repeats() {
        let gains: Vec<u64> = (0..7)
            .map(|made| control("3/9+1,2/1").gain(made).as_secs())
            .collect();
        assert_eq!(gains, [1, 1, 61, 0, 60, 0, 60]);
    }

    #[test]
    fn the_penalty_halves_under_an_hour() {
        for (text, minutes) in [
            ("59:59", 1),
            ("60", 2),
            ("30+29", 1),
            ("30+30", 2),
            ("30d30", 2),
            ("40/45,15", 2),
        ] {
            assert_eq!(control(text).penalty(), minutes * MINUTE, "{text}");
        }
    }
}
