//! `seeded_games FILE COUNT` writes games for timing PGN readers.
//!
//! They have the shape of a tournament's: a dozen tags, about 80 plies, and a capture in about one
//! move of four.

use std::error::Error;
use std::fs::File;
use std::io::{BufWriter, Write};

use guarini_game::pgn::{GameResult, Record};
use guarini_rules::Position;

/// Knuth's linear congruential generator, which is ample for picking moves.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }
}

fn game(dice: &mut Dice) -> Result<Record, Box<dyn Error>> {
    let mut record = Record::new(Position::start());
    let tags = record.tags_mut();
    tags.set("Event", "Seeded Open");
    tags.set("Site", "Forli ITA");
    tags.set("Date", "2024.05.19");
    tags.set(
        "Round",
        &format!("{}.{}", 1 + dice.below(9), 1 + dice.below(60)),
    );
    tags.set("ECO", &format!("A{:02}", dice.below(100)));
    for color in ["White", "Black"] {
        tags.set(color, &format!("Player {}", dice.below(10_000)));
        tags.set(
            &format!("{color}Elo"),
            &(1800 + dice.below(1000)).to_string(),
        );
        tags.set(
            &format!("{color}FideId"),
            &dice.below(20_000_000).to_string(),
        );
    }
    for _ in 0..30 + dice.below(100) {
        let position = *record.end();
        let mut moves = position.legal_moves();
        if moves.is_empty() || position.is_insufficient_material() {
            break;
        }
        let captures = |&candidate: &_| position.captured_by(candidate).is_some();
        if dice.below(4) == 0 && moves.iter().any(captures) {
            moves.retain(captures);
        }
        record.push(moves[dice.below(moves.len())])?;
    }
    let end = record.end();
    record.set_result(GameResult::finished(
        end.is_checkmate().then(|| !end.turn()),
    ));
    Ok(record)
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("name the file to write")?;
    let count: usize = std::env::args()
        .nth(2)
        .ok_or("say how many games")?
        .parse()?;
    let mut file = BufWriter::new(File::create(path)?);
    let mut dice = Dice(1512);
    for _ in 0..count {
        writeln!(file, "{}", game(&mut dice)?)?;
    }
    Ok(file.flush()?)
}
