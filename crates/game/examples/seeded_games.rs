//! `seeded_games FILE COUNT` writes games for timing PGN readers.
//!
//! They have the shape of a tournament's: a dozen tags, about 80 plies, and a capture in about one
//! move of four.

use std::error::Error;
use std::fs::File;
use std::io::{BufWriter, Write};

use guarini_game::pgn::{GameResult, Record};
use guarini_rules::Position;
use jrandom::Random;

fn game(dice: &mut Random) -> Result<Record, Box<dyn Error>> {
    let mut below = |bound: usize| dice.next_int_below(bound as i32) as usize;
    let mut record = Record::new(Position::start());
    let tags = record.tags_mut();
    tags.set("Event", "Seeded Open");
    tags.set("Site", "Forli ITA");
    tags.set("Date", "2024.05.19");
    tags.set("Round", &format!("{}.{}", 1 + below(9), 1 + below(60)));
    tags.set("ECO", &format!("A{:02}", below(100)));
    for color in ["White", "Black"] {
        tags.set(color, &format!("Player {}", below(10_000)));
        tags.set(&format!("{color}Elo"), &(1800 + below(1000)).to_string());
        tags.set(&format!("{color}FideId"), &below(20_000_000).to_string());
    }
    for _ in 0..30 + below(100) {
        let position = *record.end();
        let mut moves = position.legal_moves();
        if moves.is_empty() || position.is_insufficient_material() {
            break;
        }
        let captures = |&candidate: &_| position.captured_by(candidate).is_some();
        if below(4) == 0 && moves.iter().any(captures) {
            moves.retain(captures);
        }
        record.push(moves[below(moves.len())])?;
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
    let mut dice = Random::new(1512);
    for _ in 0..count {
        writeln!(file, "{}", game(&mut dice)?)?;
    }
    Ok(file.flush()?)
}
