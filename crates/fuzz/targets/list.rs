//! A list of squares that is read, written by their names and read again is the same list.
//! The same text, read as a tour, has its visits in order.

#![no_main]

use guarini_diagram::{Notation, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check(bytes));

fn check(bytes: &[u8]) {
    if let Ok(tour) = Reader::new().read_tour(bytes, "#", false) {
        assert!(tour.visits.is_sorted());
    }
    let read = |bytes: &[u8], notation| {
        Reader::new()
            .read_list(bytes, notation)
            .map(|list| list.squares)
    };
    let huge = Notation::new(1_000_000, 1_000_000).zero_based(true);
    for notation in [Notation::new(8, 8), Notation::new(30, 700), huge] {
        match read(bytes, notation) {
            Ok(squares) if squares.is_empty() => {}
            Ok(squares) => {
                let text: String = squares
                    .iter()
                    .map(|&square| notation.name(square) + "\n")
                    .collect();
                assert_eq!(read(text.as_bytes(), notation).expect(&text), squares);
            }
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
}
