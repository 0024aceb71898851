#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod clock;
mod computer;
mod failure;
mod limits;
mod lobby;
mod opponent;
mod options;
mod room;
mod routes;
mod secret;
mod server;
mod store;
mod table;
mod worker;

pub use clock::Clock;
pub use limits::Limits;
pub use options::{Options, PublicUrl};
pub use server::Server;
pub use worker::{WorkerCommand, work};
