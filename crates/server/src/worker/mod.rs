//! Processes that do a visitor's long work, so that the server can end it whatever it is doing.
//!
//! A worker reads an [`Order`] from stdin, writes [`Message`]s to stdout, and waits for the next
//! order. It exits when stdin closes, which happens however the server ends.

mod process;
mod protocol;
mod question;
mod work;

pub use self::process::WorkerCommand;
pub(crate) use self::process::{Ended, Worker};
pub(crate) use self::protocol::{Extra, Line, Message, Order, Remark, Task};
pub use self::work::work;
