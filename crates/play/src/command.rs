//! The commands, which are the same for every front.

use std::time::Duration;

use guarini_game::{Action, Entry, Game, Refusal};
use guarini_rules::{Color, Move, MoveError, Position};

use crate::words;

const HELP: &str = "\
e4, Nf3, g1f3  make a move, in SAN or UCI
offer          offer a draw
accept         accept the opponent's offer
decline        decline the opponent's offer
claim [MOVE]   claim a draw by repetition or 50 moves, now or after MOVE
resign         resign: a loss, unless the opponent cannot mate
forfeit        give up the game in any position
pause          stop the clocks, or start them again; a move starts them too
moves          list the legal moves
board          show the board and the clocks
history        list what has happened
help           list the commands
quit           leave; a saved game can be resumed
The player to move gives each command, unless it starts with a colour:
`white offer`, `black resign`.";

/// One line that a player gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Changes the game.
    Order(Order),
    /// Asks about it.
    Ask(Question),
    /// Leaves it.
    Quit,
}

/// A command that changes the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// This player's action. A move or a claim also ends a pause.
    Act(Color, Action),
    /// Pauses, or ends a pause.
    Pause,
    /// Ends a pause.
    Resume,
}

impl Order {
    /// Gives the entries that the order adds to the record, or says why it is refused.
    pub fn carry_out(self, game: &mut Game, now: Duration) -> Result<Vec<Entry>, String> {
        let known = game.record().len();
        let done = match self {
            Self::Pause if !game.is_paused() => game.pause(now).map(drop),
            Self::Pause | Self::Resume => game.resume(now).map(drop),
            // A pause is the last thing that the game checks, so only a sound action ends one.
            Self::Act(player, action) => match game.act(player, action, now).map(drop) {
                Err(Refusal::Paused) if game.resume(now).is_ok() => {
                    game.act(player, action, now).map(drop)
                }
                other => other,
            },
        };
        done.map_err(|why| words::refusal(game, &why))?;
        Ok(game.record()[known..].to_vec())
    }
}

/// A command that changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The legal moves.
    Moves,
    /// The board and the clocks.
    Board,
    /// What has happened.
    History,
    /// The commands.
    Help,
}

impl Question {
    /// The answer for `game` at `now`.
    pub fn answer(self, game: &Game, now: Duration) -> String {
        match self {
            Self::Moves => words::legal_moves(game).join(" "),
            Self::Board => words::board(game, now),
            Self::History => words::history(game),
            Self::Help => HELP.to_owned(),
        }
    }
}

impl Command {
    /// Reads one line of a script, or says what is wrong with it. Unless it starts with a colour,
    /// the player to move gives it.
    pub fn parse(line: &str, game: &Game) -> Result<Self, String> {
        Self::read(line, game, None)
    }

    /// Reads a line from `speaker`, who may also say `draw` and `abort`.
    pub fn parse_for(speaker: Color, line: &str, game: &Game) -> Result<Self, String> {
        Self::read(line, game, Some(speaker))
    }

    /// The colour that `line` starts with.
    pub fn named_player(line: &str) -> Option<Color> {
        let is_named =
            |&player: &Color| words::color(player).eq_ignore_ascii_case(first_word(line).0);
        Color::ALL.into_iter().find(is_named)
    }

    fn read(line: &str, game: &Game, speaker: Option<Color>) -> Result<Self, String> {
        let position = game.position();
        let (player, line) = match Self::named_player(line) {
            Some(player) => (player, first_word(line).1),
            None => (speaker.unwrap_or(position.turn()), line.trim()),
        };
        let read_move = |text| {
            if game.outcome().is_some() {
                Err(Refusal::GameOver.to_string())
            } else if player != position.turn() {
                Err(format!("it is {}'s turn", position.turn()))
            } else {
                read_move(text, position)
            }
        };
        let act = |action| Self::Order(Order::Act(player, action));

        let (word, argument) = first_word(line);
        let word = word.to_ascii_lowercase();
        let command = match word.as_str() {
            "" => return Err("a move or a command must follow the colour".to_owned()),
            "undo" | "takeback" => return Err("moves are final; there is no undo".to_owned()),
            "claim" if !argument.is_empty() => {
                return Ok(act(Action::Claim(Some(read_move(argument)?))));
            }
            "claim" => act(Action::Claim(None)),
            "draw" if speaker.is_some() => act(draw(player, game)),
            "abort" if speaker.is_some() => act(Action::Abort),
            "offer" => act(Action::Offer),
            "accept" => act(Action::Accept),
            "decline" => act(Action::Decline),
            "resign" => act(Action::Resign),
            "forfeit" => act(Action::Forfeit),
            "pause" => Self::Order(Order::Pause),
            "resume" => Self::Order(Order::Resume),
            "moves" => Self::Ask(Question::Moves),
            "board" => Self::Ask(Question::Board),
            "history" => Self::Ask(Question::History),
            "help" | "?" => Self::Ask(Question::Help),
            "quit" | "exit" => Self::Quit,
            _ if position.parse_move(unnumbered(line)) == Err(MoveError::Unreadable) => {
                return Err(unknown(line));
            }
            _ => return Ok(act(Action::Move(read_move(line)?))),
        };
        match argument {
            "" => Ok(command),
            _ => Err(format!(
                "`{word}` takes nothing after it; a colour goes first, as in `white {word}`"
            )),
        }
    }
}

/// The best way for `player` to ask for a draw.
fn draw(player: Color, game: &Game) -> Action {
    if player == game.position().turn() && !game.claims().is_empty() {
        Action::Claim(None)
    } else if game.has_open_offer(!player) {
        Action::Accept
    } else {
        Action::Offer
    }
}

fn first_word(line: &str) -> (&str, &str) {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim_start())
}

/// `text` without a leading `12.` or `12...`.
fn unnumbered(text: &str) -> &str {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with('.') {
        rest.trim_start_matches(['.', ' '])
    } else {
        text
    }
}

pub(crate) fn read_move(text: &str, position: &Position) -> Result<Move, String> {
    let explain = |why| match why {
        MoveError::Unreadable => format!("`{text}` is not a move: {why}"),
        _ => format!("{text} is {}: {why}", why.adjective()),
    };
    position.parse_move(unnumbered(text)).map_err(explain)
}

fn unknown(line: &str) -> String {
    let names = HELP
        .lines()
        .filter(|line| line.starts_with(char::is_lowercase))
        .skip(1);
    let mut names = names.map(|line| first_word(line).0);
    let is_near = |name: &&str| strsim::damerau_levenshtein(name, &line.to_lowercase()) == 1;
    let way_out = match names.find(is_near) {
        Some(name) => format!("did you mean `{name}`?"),
        None => "give one a line, and try `moves` or `help`".to_owned(),
    };
    format!("`{line}` is not a move or a command; {way_out}")
}
