//! Clients that keep the pool of questions saturated, with more always waiting for it.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use crate::Result;

const ASKERS: usize = 8;

/// The first is brief. The second takes a good part of a question's time, and fills memory too.
const QUESTIONS: [(&str, &str); 2] = [
    ("perft", r#"{"depth":6}"#),
    ("place", r#"{"army":"any kings","size":"16..24"}"#),
];

/// Does `work` while questions are asked, and gives how many of them were worked on.
pub(crate) fn during<T>(
    address: SocketAddr,
    work: impl FnOnce() -> Result<T>,
) -> Result<(T, usize)> {
    let is_over = &AtomicBool::new(false);
    thread::scope(|scope| {
        let questions = QUESTIONS.into_iter().cycle().take(ASKERS);
        let start = |(index, (command, body))| {
            // Each has its own number of spaces, or the server would work them out together.
            let body = format!("{body}{:index$}", "");
            scope.spawn(move || keep_asking(address, (command, &body), is_over))
        };
        let askers: Vec<_> = questions.enumerate().map(start).collect();
        let outcome = work();
        is_over.store(true, Relaxed);
        let counts = askers.into_iter().map(|asker| asker.join().unwrap());
        Ok((outcome?, counts.sum::<Result<_>>()?))
    })
}

fn keep_asking(
    address: SocketAddr,
    (command, body): (&str, &str),
    is_over: &AtomicBool,
) -> Result<usize> {
    let length = body.len();
    let request = format!(
        "POST /api/{command} HTTP/1.0\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n{body}"
    );
    let mut worked_on = 0;
    while !is_over.load(Relaxed) {
        let (mut stream, mut reply) = (TcpStream::connect(address)?, String::new());
        stream.write_all(request.as_bytes())?;
        stream.read_to_string(&mut reply)?;
        let had_work = reply.contains(r#""count""#) || reply.contains("time limit");
        let waited_in_vain = reply.contains("too many questions");
        if !had_work && !waited_in_vain {
            return Err(format!("a question made no work: {reply}").into());
        }
        worked_on += usize::from(had_work);
    }
    Ok(worked_on)
}
