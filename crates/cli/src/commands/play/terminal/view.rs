//! What the players are in the middle of doing, and how keys and the mouse change it.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use guarini_game::{Action, Game};
use guarini_play::{Command, Order, Question, words};
use guarini_rules::{Color, Move, MoveError, Role, Square};

use super::layout::Layout;
use super::page::Page;
use super::query::{Query, Sequel};
use crate::commands::play::Session;

const MAX_TYPED: usize = 40;

const KEYS: &str = "\
draw           claim, accept or offer a draw, as fits
abort          call the game off, before each side has moved

Click a piece and then its target, or drag it. To castle, put the king on its rook. \
Tab flips the board, the arrows look at earlier positions, and Esc cancels.
Ctrl-C leaves.";

#[derive(Debug, Default)]
pub(super) struct View {
    pub(super) typed: String,
    pub(super) selected: Option<Square>,
    /// Whether the button went down on the selected piece. Letting go there puts the piece back.
    is_held_again: bool,
    /// A pawn's move that waits for the choice of a piece.
    pub(super) promoting: Option<Move>,
    /// How many plies back the board is shown.
    pub(super) plies_back: usize,
    pub(super) page: Option<Page>,
    pub(super) query: Option<Query>,
    /// The side that an engine plays.
    engine: Option<Color>,
    pub(super) message: String,
    pub(super) is_complaint: bool,
    pub(super) is_flipped: bool,
    pub(super) wants_to_quit: bool,
}

impl View {
    pub(super) fn new(session: &Session, engine: Option<Color>) -> Self {
        let file = session
            .file
            .as_ref()
            .map(|file| format!("Saving to {}.", file.name().display()));
        Self {
            message: file.unwrap_or_default(),
            engine,
            is_flipped: engine == Some(Color::White),
            ..Self::default()
        }
    }

    /// Where the selected piece can go, or else the moves that start with what is typed.
    pub(super) fn targets(&self, game: &Game) -> Vec<Square> {
        let position = game.position();
        let starts_as_typed = |legal: Move| {
            legal.to_string().starts_with(&self.typed)
                || position
                    .san(legal)
                    .is_ok_and(|san| san.as_str().starts_with(&self.typed))
        };
        let is_meant = |legal: &Move| match (self.promoting, self.selected) {
            (Some(promoting), _) => *legal == promoting,
            (None, Some(from)) => legal.from() == from,
            (None, None) => !self.typed.is_empty() && starts_as_typed(*legal),
        };
        let is_live = game.outcome().is_none() && self.plies_back == 0;
        let moves = position
            .legal_moves()
            .into_iter()
            .filter(|_| is_live)
            .filter(is_meant);
        // In Chess960 the king's destination may be an ordinary step too; its rook is never in doubt.
        let target = |legal: Move| match legal.castling_rook() {
            Some(rook) if position.find_move(legal.from(), legal.to(), None) != Ok(legal) => rook,
            _ => legal.to(),
        };
        moves.map(target).collect()
    }

    pub(super) fn pass_time(&mut self, session: &mut Session) {
        let fallen = session.pass_time();
        if !fallen.is_empty() {
            self.cancel();
            self.say(Ok(words::sentences(&fallen)));
        }
    }

    /// Carries out the engine's order, and leaves the player's typing and looking back alone.
    pub(super) fn hear_engine(&mut self, order: Result<Order, String>, session: &mut Session) {
        let plies = session.game().positions().len();
        match order.and_then(|order| session.obey(order)) {
            Ok(news) => self.say(Ok(words::sentences(&news))),
            Err(why) => {
                session.hold();
                self.say(Err(format!("{why}; Enter asks it again")));
            }
        }
        if self.plies_back > 0 {
            self.plies_back += session.game().positions().len() - plies;
        }
    }

    pub(super) fn press(&mut self, key: KeyEvent, layout: &Layout, session: &mut Session) {
        let screenful = Page::height(layout) as isize;
        match (&mut self.page, key.code) {
            (Some(page), KeyCode::Up) => return page.scroll(-1, layout),
            (Some(page), KeyCode::Down) => return page.scroll(1, layout),
            (Some(page), KeyCode::PageUp) => return page.scroll(-screenful, layout),
            (Some(page), KeyCode::PageDown | KeyCode::Char(' ')) => {
                return page.scroll(screenful, layout);
            }
            (Some(_), KeyCode::Enter) => return self.page = None,
            _ => self.page = None,
        }
        // Windows reports AltGr as Ctrl and Alt together.
        let control =
            key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
        let plies = session.game().positions().len() - 1;
        match key.code {
            KeyCode::Char('c' | 'd') if control => self.wants_to_quit = true,
            KeyCode::Char('u') if control => self.cancel(),
            KeyCode::Char('j') if control => self.enter(session),
            KeyCode::Char('h') if control => _ = self.typed.pop(),
            KeyCode::Char(_) if control => {}
            KeyCode::Char(letter) if self.promoting.is_some() => {
                self.promote(Role::from_letter(letter), session)
            }
            KeyCode::Char(letter) if self.typed.len() < MAX_TYPED => {
                self.selected = None;
                self.typed.push(letter);
            }
            KeyCode::Backspace => _ = self.typed.pop(),
            KeyCode::Enter => self.enter(session),
            KeyCode::Tab => self.is_flipped ^= true,
            KeyCode::Esc => self.cancel(),
            KeyCode::Left => self.look_back((self.plies_back + 1).min(plies)),
            KeyCode::Right => self.look_back(self.plies_back.saturating_sub(1)),
            KeyCode::Up | KeyCode::Home => self.look_back(plies),
            KeyCode::Down | KeyCode::End => self.look_back(0),
            _ => {}
        }
    }

    pub(super) fn point(&mut self, mouse: MouseEvent, layout: &Layout, session: &mut Session) {
        let (column, row) = (mouse.column.into(), mouse.row.into());
        let square = layout.square_at(column, row, self.is_flipped);
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left)
                if self.page.is_none() && self.plies_back == 0 =>
            {
                self.is_held_again = square.is_some() && square == self.selected;
                match (self.promoting.and(layout.promotion_at(column, row)), square) {
                    _ if self.is_held_again => {}
                    (Some(role), _) => self.promote(Some(role), session),
                    (None, Some(square)) if self.promoting.is_none() => self.touch(square, session),
                    _ => self.cancel(),
                }
            }
            MouseEventKind::Down(_) => self.cancel(),
            MouseEventKind::Up(MouseButton::Left) => {
                if let Some((from, to)) = self.selected.zip(square)
                    && (from != to || self.is_held_again)
                {
                    self.touch(to, session);
                }
            }
            _ => {}
        }
    }

    /// Moves the selected piece to `square`, or else picks up the piece that is there.
    fn touch(&mut self, square: Square, session: &mut Session) {
        let position = *session.game().position();
        let from = self.selected;
        self.cancel();
        let is_engines = self.engine == Some(position.turn());
        if session.game().outcome().is_some() || from == Some(square) || is_engines {
            return;
        }
        let found = from.map(|from| {
            let promotion = position.find_move(from, square, Some(Role::Queen));
            let promotion = promotion.ok().filter(|found| found.promotion().is_some());
            promotion.map_or_else(|| position.find_move(from, square, None), Ok)
        });
        let is_own = position
            .piece_at(square)
            .is_some_and(|piece| piece.color == position.turn());
        match found {
            Some(Ok(found)) if found.promotion().is_some() => self.promoting = Some(found),
            Some(Ok(found)) => self.obey(Order::Act(position.turn(), Action::Move(found)), session),
            _ if is_own => self.selected = Some(square),
            Some(Err(why)) => self.say(Err(why.to_string())),
            None => {}
        }
    }

    fn promote(&mut self, role: Option<Role>, session: &mut Session) {
        let position = session.game().position();
        let chosen = self
            .promoting
            .map(|pawn| position.find_move(pawn.from(), pawn.to(), role));
        if let Some(Ok(chosen)) = chosen {
            self.obey(Order::Act(position.turn(), Action::Move(chosen)), session);
        }
    }

    fn enter(&mut self, session: &mut Session) {
        let line = std::mem::take(&mut self.typed);
        match self.query.take().map(|query| query.answer(&line)) {
            None if line.trim().is_empty() => session.release(),
            None => self.read(line.trim(), session),
            Some(Sequel::Reread(line)) => self.read(&line, session),
            Some(Sequel::Obey(order)) => self.obey(order, session),
            Some(Sequel::Drop) => self.say(Ok("Nothing was done.".to_owned())),
        }
    }

    fn read(&mut self, line: &str, session: &mut Session) {
        let game = session.game();
        let speaker = self.engine.map_or(game.position().turn(), |engine| !engine);
        let parse = |line: &str| Command::parse_for(speaker, line, game);
        let command = parse(line);
        let is_for_the_board = match command {
            Ok(Command::Order(Order::Act(_, action))) => {
                matches!(action, Action::Move(_) | Action::Claim(_))
            }
            Ok(_) => false,
            Err(_) => game.position().parse_move(line) != Err(MoveError::Unreadable),
        };
        match command {
            _ if line.eq_ignore_ascii_case("flip") => self.is_flipped ^= true,
            _ if is_for_the_board && self.plies_back > 0 => {
                self.say(Err(format!(
                    "{line} was not played, since this is an earlier position"
                )));
            }
            Ok(Command::Order(order @ Order::Act(player, action))) if game.outcome().is_none() => {
                self.query = Query::before(line, player, action, self.engine.is_none());
                match self.query {
                    Some(_) => self.say(Ok(String::new())),
                    None => self.obey(order, session),
                }
            }
            Ok(Command::Order(order)) => self.obey(order, session),
            Ok(Command::Ask(question)) => {
                let answer = question.answer(game, session.now());
                match question {
                    Question::Board => self.cancel(),
                    Question::Help => self.page = Some(Page::at_start(format!("{answer}\n{KEYS}"))),
                    Question::History => self.page = Some(Page::at_end(answer)),
                    Question::Moves => self.page = Some(Page::at_start(answer)),
                }
            }
            Ok(Command::Quit) => self.wants_to_quit = true,
            Err(why) => match parse(&format!("{line}Q")) {
                Ok(Command::Order(Order::Act(_, Action::Move(pawn))))
                    if pawn.promotion().is_some() && self.plies_back == 0 =>
                {
                    self.promoting = Some(pawn);
                }
                _ => self.say(Err(why)),
            },
        }
    }

    fn obey(&mut self, order: Order, session: &mut Session) {
        self.cancel();
        self.say(session.obey(order).map(|news| words::sentences(&news)));
    }

    fn say(&mut self, message: Result<String, String>) {
        self.is_complaint = message.is_err();
        self.message = message.unwrap_or_else(|complaint| complaint);
    }

    fn look_back(&mut self, plies: usize) {
        self.cancel();
        self.plies_back = plies;
    }

    fn cancel(&mut self) {
        self.typed.clear();
        self.query = None;
        (self.selected, self.promoting, self.page, self.plies_back) = (None, None, None, 0);
    }
}
