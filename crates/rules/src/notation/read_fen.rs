//! Reading FEN, X-FEN and Shredder-FEN.

use std::str::FromStr;

use super::epd::operations;
use crate::bitboard::{self, forward, relative_rank, squares};
use crate::piece::color_of_letter;
use crate::{CastlingSide, Color, FenError, FenWarning, Piece, Position, Role, Square};

/// A part of the text, with its place in the whole.
#[derive(Clone, Copy)]
struct Field<'a> {
    text: &'a str,
    start: usize,
}

impl<'a> Field<'a> {
    fn part(self, text: &'a str) -> Field<'a> {
        Field {
            text,
            start: self.start + (text.as_ptr().addr() - self.text.as_ptr().addr()),
        }
    }

    fn letters(self) -> impl Iterator<Item = (char, Field<'a>)> {
        self.text
            .char_indices()
            .map(move |(at, c)| (c, self.part(&self.text[at..at + c.len_utf8()])))
    }

    fn remark(self, message: impl Into<String>) -> FenError {
        FenError {
            span: self.start..self.start + self.text.len(),
            message: message.into(),
        }
    }

    fn error<T>(self, message: impl Into<String>) -> Result<T, FenError> {
        Err(self.remark(message))
    }
}

impl Position {
    /// Reads a FEN, and says what it had to drop. `str::parse` does the same without the warnings.
    ///
    /// Castling may be written `KQkq` or with the rooks' files, as X-FEN and Shredder-FEN do. The
    /// fields after the side to move may be missing, unless a king and a rook stand ready to castle.
    /// A castling right without its king and rook, or an en passant square without its pawn, is
    /// dropped with a warning. So are the operations that end a line of EPD, except `hmvc` and
    /// `fmvn`, which give the two counters.
    ///
    /// ```
    /// # use guarini_rules::Position;
    /// let (position, warnings) = Position::from_fen("4k3/8/8/8/8/8/8/4K2R w KQ -")?;
    /// assert_eq!(position.to_string(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    /// assert_eq!(warnings.len(), 1);
    /// # Ok::<(), guarini_rules::FenError>(())
    /// ```
    ///
    /// # Errors
    /// Refuses text that is not a FEN, and a position without exactly one king a side, with a pawn
    /// on a back rank, or with the side not to move in check.
    pub fn from_fen(text: &str) -> Result<(Position, Vec<FenWarning>), FenError> {
        Self::from_epd(text, &mut |_, _| false)
    }

    /// [`Position::from_fen`], which offers `take` the name and the operands of each operation
    /// that it does not know, and warns only of those that are declined.
    pub fn from_epd<'a>(
        text: &'a str,
        take: &mut dyn FnMut(&'a str, &'a str) -> bool,
    ) -> Result<(Position, Vec<FenWarning>), FenError> {
        let whole = Field { text, start: 0 };
        let semicolon = text.find(';');
        // Web addresses put underscores between the fields.
        let is_gap = |c: char| c.is_whitespace() || matches!(c, '_' | '\u{FEFF}');
        let mut fields = text[..semicolon.unwrap_or(text.len())]
            .split(is_gap)
            .filter(|part| !part.is_empty())
            .map(|part| whole.part(part));
        let Some(pieces) = fields.next() else {
            return whole.error("the FEN is empty");
        };

        let mut reader = Reader {
            position: Position::EMPTY,
            warnings: Vec::new(),
        };
        reader.read_pieces(pieces)?;
        let Some(turn) = fields.next() else {
            return pieces.error("the FEN does not say whose move it is: add w or b");
        };
        reader.read_turn(turn)?;
        reader.require_safe_king(turn)?;
        match fields.next() {
            Some(field) => reader.read_castling(field)?,
            None if reader.may_castle() => {
                return turn
                    .error("the FEN does not say who may castle: add KQkq, part of it, or -");
            }
            None => {}
        }
        if let Some(field) = fields.next() {
            reader.read_en_passant(field)?;
        }
        let is_operation = |field: &Field| {
            semicolon.is_some() && field.text.starts_with(char::is_alphabetic)
                || matches!(field.text, "hmvc" | "fmvn")
        };
        let mut fields = fields.peekable();
        let has_counters = fields.peek().is_some_and(|field| !is_operation(field));
        let mut counter = |name| read_counter(fields.next_if(|field| !is_operation(field)), name);
        reader.position.halfmove_clock = counter("halfmove clock")?;
        reader.position.fullmove_number = counter("move number")?.max(1);
        let next = fields.next();
        if let Some(field) = next.or(semicolon.map(|at| whole.part(&text[at..=at]))) {
            let rest = text[field.start..].trim_end();
            if rest.contains(['\n', '\r']) {
                return field.error("only one position can be read, and this text has more lines");
            }
            if next.is_some() && !is_operation(&field) {
                return field.error("a FEN has at most six fields, and this is a seventh");
            }
            reader.read_operations(whole.part(rest), has_counters, take)?;
        }
        Ok((reader.position, reader.warnings))
    }
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Position, FenError> {
        Position::from_fen(text).map(|(position, _)| position)
    }
}

struct Reader {
    position: Position,
    warnings: Vec<FenWarning>,
}

impl Reader {
    fn warn(&mut self, field: Field, message: impl Into<String>) {
        self.warnings.push(field.remark(message));
    }

    fn read_operations<'a>(
        &mut self,
        rest: Field<'a>,
        has_counters: bool,
        take: &mut dyn FnMut(&'a str, &'a str) -> bool,
    ) -> Result<(), FenError> {
        let mut ignored = None;
        for (name, operands) in operations(rest.text) {
            let (counter, least) = match name {
                "hmvc" => (&mut self.position.halfmove_clock, 0),
                "fmvn" => (&mut self.position.fullmove_number, 1),
                _ => {
                    ignored = ignored.or((!take(name, operands)).then_some(name));
                    continue;
                }
            };
            let Ok(value) = operands.parse::<u32>().map(|value| value.max(least)) else {
                return rest
                    .part(name)
                    .error(format!("{name} needs a whole number"));
            };
            let earlier = std::mem::replace(counter, value);
            if has_counters && earlier != value {
                let message = format!("{name} {value} differs from the FEN's own {earlier}");
                return rest.part(name).error(message);
            }
        }
        if let Some(name) = ignored {
            let message = format!("ignored the EPD operations such as {name}");
            self.warn(rest.part(name), message);
        }
        Ok(())
    }

    fn read_pieces(&mut self, field: Field) -> Result<(), FenError> {
        let ranks = field
            .text
            .strip_suffix('/')
            .unwrap_or(field.text)
            .split('/');
        let count = ranks.clone().count();
        if count != 8 {
            return field.error(format!(
                "a FEN starts with 8 ranks separated by '/', and this has {count}"
            ));
        }
        for (rank, text) in (0..8).rev().zip(ranks) {
            self.read_rank(rank, field.part(text))?;
        }
        for color in Color::ALL {
            match self.position.of(color, Role::King).count_ones() {
                1 => {}
                0 => return field.error(format!("{color} has no king")),
                kings => {
                    return field.error(format!("{color} has {kings} kings, and must have one"));
                }
            }
        }
        Ok(())
    }

    fn read_rank(&mut self, rank: u8, field: Field) -> Result<(), FenError> {
        let mut width = 0_usize;
        for (letter, place) in field.letters() {
            match (letter, Piece::from_letter(letter)) {
                ('1'..='8', _) => width += letter as usize - '0' as usize,
                (_, Some(piece)) if piece.role == Role::Pawn && matches!(rank, 0 | 7) => {
                    return place.error(format!("a pawn cannot stand on rank {}", rank + 1));
                }
                (_, Some(piece)) => {
                    if width < 8 {
                        self.position
                            .put(piece.color, piece.role, Square::at(width as u8, rank));
                    }
                    width += 1;
                }
                _ => {
                    return place.error(format!(
                        "{letter:?} is neither a piece (KQRBNP, kqrbnp) nor 1 to 8 empty squares"
                    ));
                }
            }
        }
        if width == 8 {
            Ok(())
        } else {
            field.error(format!(
                "rank {} needs 8 squares, and has {width}",
                rank + 1
            ))
        }
    }

    fn read_turn(&mut self, field: Field) -> Result<(), FenError> {
        self.position.turn = match field.text {
            "w" | "W" => Color::White,
            "b" | "B" => Color::Black,
            _ => return field.error("the side to move must be w or b"),
        };
        Ok(())
    }

    fn require_safe_king(&self, field: Field) -> Result<(), FenError> {
        let (position, turn) = (&self.position, self.position.turn);
        let Some(square) = squares(position.checks_on(!turn)).next() else {
            return Ok(());
        };
        let (waiting, checker) = (!turn, position.placed(square));
        field.error(format!(
            "it is {turn}'s move, but {waiting} is in check from {checker}"
        ))
    }

    /// Whether a king and one of its rooks stand where they do in an ordinary game.
    fn may_castle(&self) -> bool {
        Color::ALL.into_iter().any(|color| {
            let home = |file| Square::at(file, relative_rank(color, 0));
            let corners = home(0).bit() | home(7).bit();
            self.position.king(color) == home(4)
                && self.position.of(color, Role::Rook) & corners != 0
        })
    }

    fn read_castling(&mut self, field: Field) -> Result<(), FenError> {
        let mut seen = String::new();
        for (letter, place) in field.letters().filter(|&(letter, _)| !is_dash(letter)) {
            if !matches!(letter.to_ascii_lowercase(), 'k' | 'q' | 'a'..='h') {
                return place.error(format!(
                    "{letter:?} is not a castling right: write KQkq, the rooks' files, or -"
                ));
            }
            if seen.contains(letter) {
                continue;
            }
            seen.push(letter);
            let color = color_of_letter(letter);
            match self.castling_rook(letter) {
                Ok(rook) if self.has_rival(color, rook) => {
                    return place.error("two rooks cannot castle on one wing");
                }
                Ok(rook) => self.position.castling_rooks |= rook.bit(),
                Err(reason) => {
                    let message = format!("dropped the castling right {letter}: {color} {reason}");
                    self.warn(place, message);
                }
            }
        }
        Ok(())
    }

    /// The rook that a castling letter names. `K` and `Q` name the outermost rook on their wing.
    fn castling_rook(&self, letter: char) -> Result<Square, &'static str> {
        let color = color_of_letter(letter);
        let king = self.position.king(color);
        if king.rank() != relative_rank(color, 0) {
            return Err("has no king on the back rank");
        }
        let rooks = self.position.of(color, Role::Rook) & bitboard::rank(king.rank());
        match letter.to_ascii_lowercase() {
            'k' => squares(rooks & CastlingSide::Kingside.wing(king)).last(),
            'q' => squares(rooks & CastlingSide::Queenside.wing(king)).next(),
            file => squares(rooks & bitboard::file(file as u8 - b'a')).next(),
        }
        .ok_or("has no rook there")
    }

    /// Whether another rook has the right to castle on this one's wing.
    fn has_rival(&self, color: Color, rook: Square) -> bool {
        let side = CastlingSide::of(self.position.king(color), rook);
        let holder = self.position.castling_rook(color, side);
        holder.is_some_and(|other| other != rook)
    }

    fn read_en_passant(&mut self, field: Field) -> Result<(), FenError> {
        if field.text.chars().all(is_dash) {
            return Ok(());
        }
        let Ok(named) = field.text.parse::<Square>() else {
            return field.error("the en passant field must be a square, such as e3, or -");
        };
        let mover = !self.position.turn;
        let passed = Square::at(named.file(), relative_rank(mover, 2));
        let vacated = passed.bit() | forward(!mover, passed.bit());
        let is_possible = self.position.of(mover, Role::Pawn) & forward(mover, passed.bit()) != 0
            && self.position.occupied() & vacated == 0;
        if is_possible && named == passed {
            self.position.offer_en_passant(passed);
        } else if is_possible && self.position.en_passant_captures(passed).next().is_some() {
            return field.error(format!(
                "the en passant square is the one that the pawn passed: write {passed}, or -"
            ));
        } else {
            self.warn(field, format!("dropped the en passant square {named}: no pawn of {mover}'s can just have passed it"));
        }
        Ok(())
    }
}

/// Word processors turn a hyphen into a dash.
fn is_dash(c: char) -> bool {
    matches!(c, '-' | '–' | '—')
}

fn read_counter(field: Option<Field>, name: &str) -> Result<u32, FenError> {
    match field {
        Some(field) if !field.text.chars().all(is_dash) => field.text.parse().or_else(|_| {
            field.error(format!(
                "the {name} must be a whole number from 0 to {}",
                u32::MAX
            ))
        }),
        _ => Ok(0),
    }
}
