//! What the screen asks back. Two players share a keyboard, and the one who types `resign` or
//! `draw` has as likely just moved as not.

use guarini_game::Action;
use guarini_play::{Command, Order};
use guarini_rules::Color;

#[derive(Clone, Debug)]
pub(super) enum Query {
    /// Who gives this command?
    Who(String, Action),
    /// Does this player really give up?
    Sure(Color, Action),
}

/// What follows an answer.
pub(super) enum Sequel {
    /// The command again, with its colour.
    Reread(String),
    Obey(Order),
    Drop,
}

impl Query {
    /// What to ask before `line` is carried out as this action, if anything.
    pub(super) fn before(
        line: &str,
        player: Color,
        action: Action,
        is_shared: bool,
    ) -> Option<Self> {
        let is_anyones = is_shared && Command::named_player(line).is_none();
        match action {
            Action::Resign | Action::Forfeit | Action::Offer if is_anyones => {
                Some(Self::Who(line.to_owned(), action))
            }
            Action::Resign | Action::Forfeit => Some(Self::Sure(player, action)),
            _ => None,
        }
    }

    pub(super) fn words(&self) -> String {
        let deed = |action: &Action| match action {
            Action::Resign => "resigns",
            Action::Forfeit => "forfeits",
            _ => "offers a draw",
        };
        match self {
            Self::Who(_, action) => format!("Who {}? Type w or b.", deed(action)),
            Self::Sure(player, action) => format!("{player} {}? Type y or n.", deed(action)),
        }
    }

    pub(super) fn answer(self, answer: &str) -> Sequel {
        match (self, answer.trim().to_ascii_lowercase().as_str()) {
            (Self::Who(line, _), "w" | "white") => Sequel::Reread(format!("white {line}")),
            (Self::Who(line, _), "b" | "black") => Sequel::Reread(format!("black {line}")),
            (Self::Sure(player, action), "y" | "yes") => Sequel::Obey(Order::Act(player, action)),
            _ => Sequel::Drop,
        }
    }
}
