//! Runs the `guarini` command as a user does.

mod boards;
mod capture;
mod classes;
mod conventions;
mod counting;
mod doc_pictures;
mod dominate;
mod draw;
mod exchange;
mod faults;
mod formula;
#[cfg(feature = "serve")]
mod fronts;
mod geometry;
mod grade;
mod identify;
mod json_and_exit_codes;
mod marking;
#[cfg(target_os = "linux")]
mod memory;
#[cfg(feature = "serve")]
mod offers;
mod parts;
mod perft;
mod pgn;
mod pgn_export;
mod place;
mod play;
mod position;
mod sequences;
#[cfg(feature = "serve")]
mod serve;
mod support;
mod symmetry;
mod tester;
mod tour;
mod untrusted;
#[cfg(all(feature = "serve", target_os = "linux"))]
mod workers;
