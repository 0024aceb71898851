//! Tours, against plain enumeration and against published counts.

mod checks;
mod limits;
mod plain;
mod published;
mod rectangles;
#[path = "../../../attacks/tests/attacks/samples.rs"]
mod samples;
mod searches;
mod symmetric;

use guarini_search::{Control, Square};
use guarini_tours::{Finding, Tours};

fn found(tours: Tours<'_>) -> Option<Vec<Square>> {
    match tours.find(&Control::new()).unwrap() {
        Finding::Tour(tour) => Some(tour),
        Finding::None(_) => None,
    }
}
