//! A server in this process, and sockets to it.

use std::net::TcpStream;
use std::path::Path;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use guarini_server::{Clock, Limits, Options, Server, WorkerCommand};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::http::{Client, PATIENCE, Seat};

pub(crate) struct Host {
    pub(crate) client: Client,
    pub(crate) clock: Clock,
    running: Option<(Sender<()>, JoinHandle<()>)>,
    pub(crate) folder: TempDir,
}

/// No test meets a limit of time or rate that it has not set, however slow the machine.
pub(crate) fn options(folder: &Path) -> Options {
    Options {
        listen: ([127, 0, 0, 1], 0).into(),
        data: folder.to_owned(),
        engine: None,
        public_url: None,
        worker: WorkerCommand {
            program: env!("CARGO_BIN_EXE_guarini-test-worker").into(),
            arguments: Vec::new(),
        },
        limits: Limits {
            is_rate_limited: false,
            patience: PATIENCE,
            absence: Some(PATIENCE),
            idle: PATIENCE,
            longest_wait: PATIENCE,
            question_time: PATIENCE,
            ..Limits::default()
        },
        warn: |words| println!("{words}"),
    }
}

impl Host {
    pub(crate) fn start() -> Self {
        Self::with(|_| {})
    }

    pub(crate) fn with(adjust: impl FnOnce(&mut Options)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut options = options(folder.path());
        adjust(&mut options);
        let server = Server::bind(options).unwrap();
        let client = Client(server.address());
        let clock = server.clock();
        let (keep_going, told) = mpsc::channel();
        let should_stop = move || told.recv().is_err();
        let running = Some((keep_going, thread::spawn(|| server.run(should_stop))));
        Self {
            client,
            clock,
            running,
            folder,
        }
    }

    pub(crate) fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.folder.path().join("games.sqlite")).unwrap()
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let (keep_going, thread) = self.running.take().unwrap();
        drop(keep_going);
        thread.join().unwrap();
    }
}

pub(crate) struct Socket(pub(crate) WebSocket<TcpStream>);

impl Socket {
    /// Watches the seat's game, or gives the status with which that is refused.
    pub(crate) fn open(seat: &Seat, after: usize) -> Result<Self, u16> {
        let stream = TcpStream::connect(seat.client.0).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        let url = format!(
            "ws://{}{}?after={after}",
            seat.client.0,
            seat.path("/socket")
        );
        match tungstenite::client(url, stream) {
            Ok((socket, _)) => Ok(Self(socket)),
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(reply))) => {
                Err(reply.status().as_u16())
            }
            Err(other) => panic!("{other}"),
        }
    }

    pub(crate) fn seated(seat: &Seat) -> Self {
        let mut socket = Self::open(seat, 0).unwrap();
        socket.send(json!({ "token": seat.token }));
        socket.next_of("seat");
        socket
    }

    pub(crate) fn send(&mut self, message: Value) {
        self.0.send(message.to_string().into()).unwrap();
    }

    pub(crate) fn ask(&mut self, message: Value) -> Value {
        self.send(message);
        self.next_of("reply")
    }

    /// The next message, unless the socket has closed.
    pub(crate) fn next(&mut self) -> Option<Value> {
        loop {
            match self.0.read() {
                Ok(Message::Text(text)) => return Some(serde_json::from_str(&text).unwrap()),
                Ok(_) => {}
                Err(tungstenite::Error::Io(why))
                    if why.kind() == std::io::ErrorKind::WouldBlock =>
                {
                    panic!("{why}")
                }
                Err(_) => return None,
            }
        }
    }

    pub(crate) fn next_of(&mut self, kind: &str) -> Value {
        std::iter::from_fn(|| self.next())
            .find(|message| message["type"] == kind)
            .unwrap()
    }

    /// Reads up to a ping, which is answered only when the socket is next used.
    pub(crate) fn await_ping(&mut self) {
        while !self.0.read().unwrap().is_ping() {}
    }

    /// The events up to the state with this number.
    pub(crate) fn events_until(&mut self, last: usize) -> Vec<Value> {
        let messages = std::iter::repeat_with(|| self.next().unwrap());
        let before =
            messages.take_while(|message| message["type"] != "state" || message["n"] != last);
        before
            .filter(|message| message["type"] == "event")
            .collect()
    }
}
