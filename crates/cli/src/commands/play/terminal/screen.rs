//! Puts the screen together: the players and their clocks, the board, the moves and the prompt.

use std::time::Duration;

use anstyle::{AnsiColor, Style};
use guarini_game::Game;
use guarini_play::words;
use guarini_rules::{Color, Role};

use super::board::Board;
use super::device::Frame;
use super::layout::{BUTTON_WIDTH, Layout, MARGIN, PROMOTION_PROMPT};
use super::page::Page;
use super::view::View;
use crate::commands::play::Session;
use crate::output::printable;

const KEYS: &str = "Type a move or click | Tab flips | arrows look back | help | quit";
const TIME_TROUBLE: Duration = Duration::from_secs(20);

const STRONG: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();
const MARKED: Style = Style::new().invert();
const ALARM: Style = AnsiColor::Red.on_default().bold();

pub(super) fn draw(view: &View, session: &Session, layout: &Layout, has_color: bool) -> Frame {
    let screen = Screen {
        view,
        session,
        game: session.game(),
        layout,
        has_color,
    };
    let mut rows = match &view.page {
        Some(page) => screen.page(page),
        None if layout.has_board() => screen.table(),
        None => screen.without_board(),
    };
    rows.extend(screen.remarks());
    rows.extend([screen.prompt(), screen.footer()]);
    // In a window that is too low, the prompt matters most.
    rows.drain(..rows.len().saturating_sub(layout.rows.max(2)));
    let prompt = rows.len() - 2;
    rows.resize(layout.rows, String::new());
    Frame { rows, prompt }
}

struct Screen<'a> {
    view: &'a View,
    session: &'a Session,
    game: &'a Game,
    layout: &'a Layout,
    has_color: bool,
}

impl Screen<'_> {
    fn table(&self) -> Vec<String> {
        let (ply, view) = (self.shown_ply(), self.view);
        let last_move = self.game.moves().take(ply).last();
        let board = Board {
            position: &self.game.positions()[ply],
            last_move: last_move.map(|played| played.chess_move()),
            selected: view.selected.or(view.promoting.map(|pawn| pawn.from())),
            targets: self.view.targets(self.game),
            is_flipped: self.view.is_flipped,
            has_color: self.has_color,
        };
        let mut rows = board.lines(self.layout);
        if self.layout.has_list() {
            let list = self.move_list(rows.len() - 1);
            rows.iter_mut()
                .zip(list)
                .for_each(|(row, line)| row.push_str(&line));
        }
        let near = if self.view.is_flipped {
            Color::Black
        } else {
            Color::White
        };
        rows.insert(0, self.player(!near));
        rows.push(self.player(near));
        rows
    }

    fn without_board(&self) -> Vec<String> {
        let mut rows = self.layout.wrap("Enlarge the window to see the board.");
        rows.extend(Color::ALL.map(|player| self.player(player)));
        rows
    }

    fn shown_ply(&self) -> usize {
        self.game.positions().len() - 1 - self.view.plies_back
    }

    fn player(&self, player: Color) -> String {
        let is_to_move = self.game.outcome().is_none() && self.game.position().turn() == player;
        let clock = self.game.time_left(player, self.session.now()).map(|time| {
            let style = if time < TIME_TROUBLE { ALARM } else { STRONG };
            let style = if is_to_move && !self.game.is_paused() && !self.session.is_held() {
                style.invert()
            } else {
                style
            };
            self.paint(style, &format!(" {:>7} ", words::clock(time))) + " "
        });
        let (pointer, style) = if is_to_move {
            (">", STRONG)
        } else {
            ("", Style::new())
        };
        let name = self.paint(style, &words::player(self.game, player));
        format!("{pointer:^MARGIN$}{}{name}", clock.unwrap_or_default())
    }

    /// As many lines as fit, scrolled so that the move on the board is among them.
    fn move_list(&self, height: usize) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let mut current_line = 0;
        for (index, played) in self.game.moves().enumerate() {
            if played.player() == Color::White || lines.is_empty() {
                let gap = if played.player() == Color::Black {
                    "...     "
                } else {
                    ""
                };
                lines.push(format!("{:>6}. {gap}", played.number()));
            }
            let (san, last) = (played.san(), lines.len() - 1);
            let is_shown = index + 1 == self.shown_ply();
            current_line = if is_shown { last } else { current_line };
            lines[last] += &self.paint(if is_shown { MARKED } else { Style::new() }, san.as_str());
            lines[last] += &" ".repeat(8_usize.saturating_sub(san.as_str().len()));
        }
        lines.split_off((current_line + 1).saturating_sub(height))
    }

    fn page(&self, page: &Page) -> Vec<String> {
        let (mut lines, hint) = page.view(self.layout);
        lines.push(self.paint(FAINT, hint));
        lines
    }

    /// The status, and two rows for the last message.
    fn remarks(&self) -> Vec<String> {
        let status = match (&self.view.query, self.view.plies_back) {
            (Some(query), _) => query.words(),
            (None, 1..) => "An earlier position. Esc returns to the game.".to_owned(),
            _ if self.session.is_held() => {
                format!("Enter starts play. {}", words::status(self.game))
            }
            _ => words::status(self.game),
        };
        let mut rows = vec![self.paint(STRONG, &status)];
        if self.view.page.is_none() {
            let message = &self.view.message;
            let message = message.strip_suffix(&status).unwrap_or(message);
            let style = if self.view.is_complaint {
                ALARM
            } else {
                Style::new()
            };
            for line in self.layout.wrap(message) {
                rows.push(self.paint(style, &line));
            }
            rows.resize(3, String::new());
        }
        rows
    }

    fn prompt(&self) -> String {
        if self.view.promoting.is_none() {
            return format!("> {}", printable(&self.view.typed));
        }
        let width = self.layout.button_width();
        let buttons = Role::PROMOTIONS.map(|role| {
            let label = match width {
                BUTTON_WIDTH => format!("[{}] {role}", role.letter()),
                _ => format!("[{}]", role.letter()),
            };
            self.paint(MARKED, &format!("{label:^0$}", width - 1)) + " "
        });
        PROMOTION_PROMPT.to_owned() + &buttons.concat()
    }

    fn footer(&self) -> String {
        let (style, text) = match self.session.save_failure() {
            Some(failure) => (ALARM, format!("NOT SAVED: {failure}")),
            None => (FAINT, KEYS.to_owned()),
        };
        let lines = self.layout.wrap(&text);
        self.paint(style, lines[0].trim_end_matches([' ', '|']))
    }

    /// Every text that a user may have written reaches the screen through here or [`printable`].
    fn paint(&self, style: Style, text: &str) -> String {
        let style = if self.has_color {
            style
        } else {
            style.fg_color(None)
        };
        format!(
            "{style}{}{style:#}",
            printable(text).replace(['\n', '\t'], " ")
        )
    }
}
