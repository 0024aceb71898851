//! A plain HTTP client, and games played through it. The command's tests use it too.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

/// Long enough for a machine that is emulated, and busy with other tests.
pub(crate) const PATIENCE: Duration = Duration::from_secs(600);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Client(pub(crate) SocketAddr);

#[derive(Debug)]
pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) head: String,
    pub(crate) body: String,
}

impl Reply {
    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    /// The JSON of a reply that must have this status, and an error with these words.
    #[track_caller]
    pub(crate) fn refusal(&self, status: u16, words: &str) -> Value {
        let json: Value = serde_json::from_str(&self.body).unwrap();
        let error = json["error"].as_str().unwrap_or_default();
        assert!(self.status == status && error.contains(words), "{self:?}");
        json
    }
}

impl Client {
    /// Sends a `line` such as `GET /`. A `Host` is added unless `headers` has one.
    pub(crate) fn try_send(self, line: &str, headers: &[&str], body: &str) -> io::Result<Reply> {
        let mut request = format!("{line} HTTP/1.1\r\nConnection: close\r\n");
        if !headers.iter().any(|header| header.starts_with("Host:")) {
            request += &format!("Host: {}\r\n", self.0);
        }
        request.extend(headers.iter().map(|header| format!("{header}\r\n")));
        request += &format!("Content-Length: {}\r\n\r\n{body}", body.len());
        let (mut stream, mut reply) = (TcpStream::connect(self.0)?, String::new());
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.write_all(request.as_bytes())?;
        stream.read_to_string(&mut reply)?;
        let (head, body) = reply
            .split_once("\r\n\r\n")
            .ok_or(io::ErrorKind::UnexpectedEof)?;
        Ok(Reply {
            status: head[9..12].parse().unwrap(),
            head: head.to_owned(),
            body: body.to_owned(),
        })
    }

    pub(crate) fn send(self, line: &str, headers: &[&str], body: &str) -> Reply {
        self.try_send(line, headers, body).unwrap()
    }

    pub(crate) fn get(self, path: &str) -> Reply {
        self.send(&format!("GET {path}"), &[], "")
    }

    pub(crate) fn post(self, path: &str, body: Value) -> Reply {
        self.send(&format!("POST {path}"), &[], &body.to_string())
    }

    #[track_caller]
    pub(crate) fn create(self, settings: Value) -> Seat {
        Seat::new(self, &self.post("/api/games", settings).json())
    }

    /// White's seat and Black's, in a new game.
    #[track_caller]
    pub(crate) fn pair(self, mut settings: Value) -> [Seat; 2] {
        settings["color"] = json!("white");
        let white = self.create(settings);
        let black = Seat::new(self, &self.post(&white.path("/join"), json!({})).json());
        [white, black]
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Seat {
    pub(crate) client: Client,
    pub(crate) id: String,
    pub(crate) token: String,
}

impl Seat {
    pub(crate) fn new(client: Client, ticket: &Value) -> Self {
        let [id, token] = ["id", "token"].map(|key| ticket[key].as_str().unwrap().to_owned());
        Self { client, id, token }
    }

    pub(crate) fn path(&self, rest: &str) -> String {
        format!("/api/games/{}{rest}", self.id)
    }

    pub(crate) fn try_send(&self, method: &str, rest: &str, body: &str) -> io::Result<Reply> {
        let bearer = format!("Authorization: Bearer {}", self.token);
        self.client
            .try_send(&format!("{method} {}", self.path(rest)), &[&bearer], body)
    }

    pub(crate) fn submit(&self, body: Value) -> Reply {
        self.try_send("POST", "/actions", &body.to_string())
            .unwrap()
    }

    pub(crate) fn act(&self, command: &str) -> Reply {
        self.submit(json!({ "command": command }))
    }

    /// The game as a watcher sees it.
    #[track_caller]
    pub(crate) fn state(&self) -> Value {
        self.client.get(&self.path("")).json()
    }

    /// The state, once it is as wanted.
    #[track_caller]
    pub(crate) fn await_state(&self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        eventually(|| Some(self.state()).filter(&is_wanted))
    }

    #[cfg_attr(windows, allow(dead_code))]
    pub(crate) fn moves(&self) -> Vec<String> {
        let state = self.state();
        let history = state["history"].as_array().unwrap().iter();
        history
            .map(|made| made["san"].as_str().unwrap().to_owned())
            .collect()
    }
}

/// Plays `moves` in turn, from the first of the seats.
#[track_caller]
pub(crate) fn play(seats: &[Seat; 2], moves: &str) {
    for (text, seat) in moves.split(' ').zip(seats.iter().cycle()) {
        seat.act(text).json();
    }
}

#[track_caller]
pub(crate) fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "it never came about");
        thread::sleep(Duration::from_millis(40));
    }
}
