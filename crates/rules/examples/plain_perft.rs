//! Prints the seconds that the move generator alone takes for a perft of the start position.

use std::hint::black_box;
use std::time::Instant;

use guarini_rules::Position;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let depth = std::env::args().nth(1).ok_or("give a depth")?.parse()?;
    let started = Instant::now();
    black_box(Position::start().perft(depth));
    println!("{}", started.elapsed().as_secs_f64());
    Ok(())
}
