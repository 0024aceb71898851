//! A game in words, for every front.

use std::time::Duration;

pub use guarini_answers::color_name as color;
use guarini_answers::position::picture;
use guarini_game::{Entry, Event, Game, PlayedMove, Refusal};
use guarini_rules::{Color, Position};

/// `White`, or `White (Vera)` if the player has a name.
pub fn player(game: &Game, color: Color) -> String {
    match game.setup().name(color) {
        "" | "?" => color.to_string(),
        name => format!("{color} ({name})"),
    }
}

/// `1:30:00` or `4:59`, and with tenths in the last twenty seconds.
pub fn clock(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match (minutes, seconds) {
        (0, ..20) => format!("0:{seconds:02}.{}", time.subsec_millis() / 100),
        (..60, _) => format!("{minutes}:{seconds:02}"),
        _ => format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60),
    }
}

/// `White 4:59, Black 5:00`, if the game has clocks.
pub fn clocks(game: &Game, now: Duration) -> Option<String> {
    let [white, black] = Color::ALL.map(|player| game.time_left(player, now).map(clock));
    Some(format!("White {}, Black {}", white?, black?))
}

/// The players whose offers of a draw stand.
pub fn offerers(game: &Game) -> impl Iterator<Item = Color> {
    Color::ALL.into_iter().filter(|&by| game.has_open_offer(by))
}

/// A sentence for each entry.
pub fn sentences(entries: &[Entry]) -> String {
    let sentences: Vec<_> = entries.iter().map(|entry| format!("{entry}.")).collect();
    sentences.join(" ")
}

pub(crate) fn refusal(game: &Game, refusal: &Refusal) -> String {
    match *refusal {
        Refusal::NoOffer(player) if game.has_open_offer(!player) => {
            let prefix = color(player);
            format!(
                "the offer is {}'s own; to answer it, start with `{prefix}`",
                !player
            )
        }
        _ => refusal.to_string(),
    }
}

/// Whose turn it is, and whether in check.
pub(crate) fn turn(position: &Position) -> String {
    let check = if position.is_check() {
        ", in check"
    } else {
        ""
    };
    format!("{} to move{check}.", position.turn())
}

/// The result, or whose turn it is and what that player should know.
pub fn status(game: &Game) -> String {
    if let (Some(_), [.., end]) = (game.outcome(), game.record()) {
        return format!("{end}.");
    }
    let mut parts = vec![turn(game.position())];
    parts.extend(game.is_paused().then(|| "Paused.".to_owned()));
    parts.extend(offerers(game).map(|player| format!("{player} offers a draw.")));
    parts.extend(
        game.claims()
            .first()
            .map(|ground| format!("May claim a draw by {ground}.")),
    );
    parts.join(" ")
}

pub(crate) fn board(game: &Game, now: Duration) -> String {
    let last_move = game.moves().last().map(PlayedMove::chess_move);
    let picture = picture(game.position(), last_move).to_string();
    let mut lines = vec![picture.trim_end().to_owned(), game.position().to_string()];
    lines.extend(clocks(game, now));
    lines.push(status(game));
    lines.join("\n")
}

/// The legal moves in SAN, sorted.
pub fn legal_moves(game: &Game) -> Vec<String> {
    let position = game.position();
    let moves = position
        .legal_moves()
        .into_iter()
        .filter(|_| game.outcome().is_none());
    let mut moves: Vec<_> = moves
        .flat_map(|legal| position.san(legal))
        .map(|san| san.to_string())
        .collect();
    moves.sort();
    moves
}

/// The moves as a scoresheet has them, with everything else in brackets.
pub(crate) fn history(game: &Game) -> String {
    if game.record().is_empty() {
        return "Nothing has happened yet.".to_owned();
    }
    let mut follows_move = false;
    let words = game.record().iter().map(|entry| {
        let is_move = matches!(entry.event(), Event::Moved(_));
        match (entry.event(), std::mem::replace(&mut follows_move, is_move)) {
            (Event::Moved(played), true) if played.player() == Color::Black => {
                played.san().to_string()
            }
            (Event::Moved(played), _) => played.to_string(),
            _ => format!("({entry})"),
        }
    });
    words.collect::<Vec<_>>().join(" ")
}
