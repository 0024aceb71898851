//! The log as clients see it: no digests, and each move with its position.

use guarini_game::PlayedMove;
use guarini_game::wire::Player;
use guarini_play::view::{Board, Step, seconds};
use serde::Serialize;

use super::Table;
use super::log::Fact;

#[derive(Debug, Serialize)]
pub(crate) struct Event {
    n: usize,
    pub(crate) event: &'static str,
    player: Option<Player>,
    pub(crate) text: String,
    time: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) r#move: Option<Ply>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Ply {
    ply: usize,
    #[serde(flatten)]
    step: Step,
    clock: Option<f64>,
    position: Board,
}

impl Table {
    /// The events after the one with this number.
    pub(crate) fn events_after(&self, number: usize) -> impl Iterator<Item = Event> {
        let lines = &self.log[number + 1..];
        let played = lines
            .iter()
            .filter(|line| matches!(line.fact, Fact::Played(_)))
            .count();
        let record = self.game.record();
        let mut entries = record[record.len() - played..].iter();
        let moves = entries
            .clone()
            .filter(|entry| matches!(entry.event(), guarini_game::Event::Moved(_)));
        let mut ply = self.game.positions().len() - 1 - moves.count();
        let mut time = record[..record.len() - played]
            .last()
            .map_or(0.0, |entry| seconds(entry.time()));

        lines.iter().zip(number + 1..).filter_map(move |(line, n)| {
            let mut r#move = None;
            let by = |player: &Player, event, deed: &str| {
                (event, Some(*player), format!("{} {deed}.", player.0))
            };
            let (event, player, text) = match &line.fact {
                Fact::Opened(_) => return None,
                Fact::Joined(player, seat) if seat.name.is_empty() => by(player, "join", "joins"),
                Fact::Joined(player, seat) => by(player, "join", &format!("({}) joins", seat.name)),
                Fact::RematchOffered(player, _) => by(player, "offer-rematch", "offers a rematch"),
                Fact::RematchDeclined(player) => by(player, "decline-rematch", "wants no rematch"),
                Fact::RematchAgreed(player) => by(player, "rematch", "accepts the rematch"),
                Fact::Played(_) => {
                    let entry = entries.next()?;
                    if let guarini_game::Event::Moved(played) = entry.event() {
                        ply += 1;
                        r#move = Some(self.ply(ply, played));
                    }
                    time = seconds(entry.time());
                    (
                        entry.event().name(),
                        entry.event().player().map(Player),
                        format!("{entry}."),
                    )
                }
            };
            Some(Event {
                n,
                event,
                player,
                text,
                time,
                r#move,
            })
        })
    }

    fn ply(&self, ply: usize, played: &PlayedMove) -> Ply {
        let positions = self.game.positions();
        Ply {
            ply,
            step: Step::new(&positions[ply - 1], Some(played.chess_move())),
            clock: played.clock().map(seconds),
            position: Board::new(&positions[ply]),
        }
    }
}
