//! The baseline: each message is inserted, committed in a group as the server does it, and sent to
//! both players. It parses nothing and knows no chess.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::path::Path;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use rusqlite::Connection;
use tokio::io::AsyncReadExt;
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tokio_tungstenite::accept_async_with_config;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use crate::Result;
use crate::players::{Socket, small_buffers};

const PACE: Duration = Duration::from_millis(5);

type Insert = (u32, Utf8Bytes, oneshot::Sender<()>);

/// A client sends its game's number, and then opens its WebSocket.
#[tokio::main]
pub(crate) async fn run(listen: SocketAddr, folder: &Path) -> Result<()> {
    let database = Connection::open(folder.join("relay.sqlite"))?;
    database.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (game, body);",
    )?;
    let (inserts, queue) = mpsc::channel();
    thread::spawn(move || write(database, &queue));

    let listener = TcpListener::bind(listen).await?;
    println!("{}", listener.local_addr()?);
    let mut waiting = HashMap::new();
    loop {
        let (mut stream, _) = listener.accept().await?;
        stream.set_nodelay(true)?;
        let game = stream.read_u32().await?;
        let socket = accept_async_with_config(stream, Some(small_buffers())).await?;
        match waiting.remove(&game) {
            Some(other) => drop(tokio::spawn(relay(game, [other, socket], inserts.clone()))),
            None => drop(waiting.insert(game, socket)),
        }
    }
}

async fn relay(
    game: u32,
    [mut white, mut black]: [Socket; 2],
    inserts: mpsc::Sender<Insert>,
) -> Result<()> {
    loop {
        let message = tokio::select! {
            message = white.next() => message,
            message = black.next() => message,
        };
        let text = message.ok_or("closed")??.into_text()?;
        let (done, committed) = oneshot::channel();
        inserts.send((game, text.clone(), done))?;
        committed.await?;
        white.send(Message::Text(text.clone())).await?;
        black.send(Message::Text(text)).await?;
    }
}

fn write(mut database: Connection, queue: &mpsc::Receiver<Insert>) -> Result<()> {
    loop {
        let group: Vec<_> = [queue.recv()?]
            .into_iter()
            .chain(queue.try_iter())
            .collect();
        let began = Instant::now();
        let transaction = database.transaction()?;
        for (game, text, _) in &group {
            transaction
                .prepare_cached("INSERT INTO moves VALUES (?, ?)")?
                .execute((game, text.as_str()))?;
        }
        transaction.commit()?;
        for (_, _, done) in group {
            let _ = done.send(());
        }
        thread::sleep(PACE.saturating_sub(began.elapsed()));
    }
}
