//! A worker's own life: it takes orders until the server has gone.

use std::sync::mpsc;
use std::{io, process, thread};

use guarini_play::analysis;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::to_raw_value;
use thread_priority::{ThreadPriority, set_current_thread_priority};

use super::{Line, Message, Order, Task, question};
use crate::failure::{Failure, Result};
use crate::routes::parse;

/// As much as the command's main thread has.
const STACK_BYTES: usize = 8 << 20;

/// Out of 99, where other threads have about 50. The lowest would starve on a busy machine.
const PRIORITY: u8 = 25;

/// Makes this process a worker of the server that started it. It exits as soon as stdin closes,
/// even in mid-order, and returns only if it cannot go on.
pub fn work() -> io::Result<()> {
    let (heard, orders) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let mut stdin = io::stdin().lock();
        while let Ok(order) = Order::read(&mut stdin) {
            let _ = heard.send(order);
        }
        process::exit(0)
    })?;
    // The parallel parts of a search keep to this one thread.
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .stack_size(STACK_BYTES)
        .build()
        .map_err(io::Error::other)?;
    pool.install(move || {
        yield_to_games();
        let process = process::id();
        // This ends any line that an interpreter began.
        println!();
        Message::Ready { process }.send()?;
        for order in orders {
            if let Err(failure) = carry_out(&order) {
                refuse(failure)?;
            }
            Message::Done.send()?;
        }
        Ok(())
    })
}

fn carry_out(order: &Order) -> Result<()> {
    match &order.task {
        Task::Question { name, with } => {
            question::answer(name, with.as_deref().unwrap_or_default(), order)
        }
        Task::ReadAnalysis => in_one_line(analysis::read, order),
        Task::WriteAnalysis => in_one_line(analysis::write, order),
    }
}

fn in_one_line<Q: DeserializeOwned, A: Serialize>(
    work: fn(&Q) -> guarini_answers::Result<A>,
    order: &Order,
) -> Result<()> {
    let answer = to_raw_value(&work(&parse(&order.body)?)?).map_err(Failure::internal)?;
    let line = Line {
        answer,
        ..Line::default()
    };
    Message::Line(line).send().map_err(Failure::internal)
}

pub(super) fn refuse(failure: Failure) -> io::Result<()> {
    let status = failure.status.as_u16();
    Message::Refused { status, failure }.send()
}

/// Puts this thread last for the processor, and this process first should Linux have to end one
/// for memory. If the system refuses, they are as any other.
fn yield_to_games() {
    let low = PRIORITY.try_into().map(ThreadPriority::Crossplatform);
    let _ = low.map(set_current_thread_priority);
    #[cfg(target_os = "linux")]
    let _ = std::fs::write("/proc/self/oom_score_adj", "1000");
}
