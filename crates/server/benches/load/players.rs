//! The load: timed games of random legal moves, each with two sockets that get all that the page does.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt, TryStreamExt, stream};
use guarini_game::{Action, Game, Setup};
use jrandom::Random;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::Result;
use crate::host::Host;

pub(crate) type Socket = WebSocketStream<TcpStream>;

const SECOND: Duration = Duration::from_secs(1);

/// No stage may overrun by more than this.
const PATIENCE: Duration = Duration::from_secs(60);

const DIFFERENT_GAMES: usize = 100;
const SEATED_AT_ONCE: usize = 100;

pub(crate) struct Run {
    /// For each move, from when it was due to be sent until both players had it.
    pub(crate) delays: Vec<Duration>,
    /// The host's, during the moves.
    pub(crate) cpu_seconds: f64,
}

pub(crate) fn small_buffers() -> WebSocketConfig {
    WebSocketConfig::default().read_buffer_size(4 << 10)
}

#[tokio::main(flavor = "current_thread")]
pub(crate) async fn play(host: &Host, games: usize, seconds: usize) -> Result<Run> {
    let scripts = (0..).filter_map(|seed| script(seed, seconds));
    let scripts: Vec<_> = scripts.take(DIFFERENT_GAMES).collect();
    let seating = stream::iter(0..games).map(|game| seat(host, game as u32));
    let tables: Vec<_> = timeout(
        PATIENCE,
        seating.buffer_unordered(SEATED_AT_ONCE).try_collect(),
    )
    .await??;

    let start = Instant::now() + SECOND / 2;
    let mut playing = JoinSet::new();
    for (game, (sockets, script)) in tables.into_iter().zip(scripts.iter().cycle()).enumerate() {
        let first = start + SECOND * game as u32 / games as u32;
        playing.spawn(play_out(host.is_relay, sockets, script.clone(), first));
    }
    sleep_until(start).await;
    let cpu_before = host.cpu_seconds()?;
    let played = timeout(SECOND * seconds as u32 + PATIENCE, playing.join_all()).await?;
    let cpu_seconds = host.cpu_seconds()? - cpu_before;
    let mut delays = Vec::new();
    for game in played {
        delays.extend(game?.0);
    }
    Ok(Run {
        delays,
        cpu_seconds,
    })
}

/// The messages of a seeded game, unless it ends too soon.
fn script(seed: i64, plies: usize) -> Option<Vec<String>> {
    let mut game = Game::new(Setup::new("", ""));
    let mut random = Random::new(seed);
    let message = |ply| {
        let legal = game.position().legal_moves();
        let chosen = legal[random.next_int_below(legal.len() as i32) as usize];
        game.act(game.position().turn(), Action::Move(chosen), Duration::ZERO)
            .ok()?;
        let message = json!({ "command": chosen.to_string(), "id": format!("move-{ply}") });
        game.outcome().is_none().then(|| message.to_string())
    };
    (0..plies).map(message).collect()
}

/// White's socket and Black's, in a game that is ready.
async fn seat(host: &Host, game: u32) -> Result<[Socket; 2]> {
    let (mut sockets, mut id) = (Vec::new(), String::new());
    for is_white in [true, false] {
        let mut stream = TcpStream::connect(host.address).await?;
        stream.set_nodelay(true)?;
        let ticket = match (host.is_relay, is_white) {
            (true, _) => stream.write_u32(game).await.map(|()| Value::Null)?,
            (_, true) => post(&mut stream, "", r#"{"color":"white","clock":"10+2"}"#).await?,
            (_, false) => post(&mut stream, &format!("/{id}/join"), "").await?,
        };
        id = ticket["id"].as_str().unwrap_or_default().to_owned();
        let url = format!("ws://localhost/api/games/{id}/socket");
        let (mut socket, _) = client_async_with_config(url, stream, Some(small_buffers())).await?;
        if !host.is_relay {
            socket
                .send(json!({ "token": ticket["token"] }).to_string().into())
                .await?;
            read_until(&mut socket, r#"{"type":"seat""#).await?;
        }
        sockets.push(socket);
    }
    sockets.try_into().map_err(|_| "two sockets".into())
}

async fn post(stream: &mut TcpStream, path: &str, body: &str) -> Result<Value> {
    let length = body.len();
    let request = format!(
        "POST /api/games{path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n{body}"
    );
    stream.write_all(request.as_bytes()).await?;
    // The reply is one flat object, and no header holds a brace.
    let (mut reader, mut json) = (BufReader::new(stream), b"{".to_vec());
    reader.read_until(b'{', &mut Vec::new()).await?;
    reader.take(4096).read_until(b'}', &mut json).await?;
    Ok(serde_json::from_slice(&json)?)
}

/// Gives the sockets back, so that closing them is not measured.
async fn play_out(
    is_relay: bool,
    mut sockets: [Socket; 2],
    script: Vec<String>,
    first: Instant,
) -> Result<(Vec<Duration>, [Socket; 2])> {
    let mut delays = Vec::new();
    for (ply, message) in script.into_iter().enumerate() {
        let due = first + SECOND * ply as u32;
        sleep_until(due).await;
        let [mover, opponent] = &mut sockets;
        // Two players have joined before the first move.
        let (news, receipt) = if is_relay {
            (message.clone(), message.clone())
        } else {
            (
                format!(r#"{{"type":"state","n":{},"#, ply + 3),
                format!(r#"{{"type":"reply","id":"move-{ply}","status":200"#),
            )
        };
        mover.send(message.into()).await?;
        read_until(opponent, &news).await?;
        read_until(mover, &receipt).await?;
        delays.push(due.elapsed());
        sockets.reverse();
    }
    Ok((delays, sockets))
}

async fn read_until(socket: &mut Socket, opening: &str) -> Result<()> {
    loop {
        let message = socket.next().await.ok_or("the host closed a socket")??;
        if message.into_data().starts_with(opening.as_bytes()) {
            return Ok(());
        }
    }
}
