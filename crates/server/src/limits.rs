//! What clients may use of a server.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::Quota;

/// The bytes of a request's body, unless its route says otherwise, and of a socket's message.
pub(crate) const BODY_BYTES: usize = 4 << 10;
pub(crate) const MESSAGE_BYTES: usize = 1 << 10;

/// The bytes of a question, and of its answer. JSON can double the page's largest file, of 4 MiB.
pub(crate) const QUESTION_BYTES: usize = 8 << 20;
pub(crate) const ANSWER_BYTES: usize = 8 << 20;

/// The bytes of the requests and replies in a pool, and how many of them one address may have. A
/// short request counts as the least, so these are 1,024 and 256 questions.
pub(crate) const POOL_BYTES: usize = 256 << 20;
pub(crate) const QUESTION_BYTES_PER_ADDRESS: usize = 64 << 20;
pub(crate) const LEAST_QUESTION_BYTES: usize = 256 << 10;

/// The analysis board's workers, and the memory that each may use.
pub(crate) const ANALYSIS_WORKERS: usize = 2;
pub(crate) const ANALYSIS_BYTES: u64 = 256 << 20;

/// The characters of a player's name, and the bytes of a command and of its id.
pub(crate) const NAME_CHARACTERS: usize = 40;
pub(crate) const COMMAND_BYTES: usize = 200;
pub(crate) const COMMAND_ID_BYTES: usize = 64;

/// One player's offers and wrong claims in a game. The 75-move rule bounds the rest of its log.
pub(crate) const OFFERS: usize = 200;

/// The most lag that is credited for a move, which is also how long a flag waits.
pub(crate) const LAG: Duration = Duration::from_secs(1);

/// How long a player may be gone from a game with a clock, unless the limits say otherwise.
pub(crate) const ABSENCE: Duration = Duration::from_secs(60);

/// Engine processes, and the games that may be waiting for one when another is begun.
pub(crate) const ENGINES: usize = 2;
pub(crate) const ENGINE_QUEUE: usize = 16;

/// One every so many milliseconds, after a burst.
const fn rate(milliseconds: u32, burst: u32) -> Quota {
    let a_minute = NonZeroU32::new(60_000 / milliseconds).unwrap();
    Quota::per_minute(a_minute).allow_burst(NonZeroU32::new(burst).unwrap())
}

/// The limits that can be set.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Whether the limits on rates and on one address apply.
    pub is_rate_limited: bool,
    /// The requests of one address.
    pub requests: Quota,
    /// The games that one address begins.
    pub new_games: Quota,
    /// The messages of one socket.
    pub messages: Quota,
    /// Open connections, sockets included.
    pub connections: usize,
    /// Open sockets from one address.
    pub sockets_per_address: usize,
    /// Games in memory.
    pub games: usize,
    /// How long a game that nobody uses stays in memory.
    pub idle: Duration,
    /// How long a player may be gone before the opponent can claim the win. By default that is a
    /// minute with a clock, and for ever without one.
    pub absence: Option<Duration>,
    /// How long a client may take to send a request, to answer a ping or to take a message.
    pub patience: Duration,
    /// How long a question may wait for a worker.
    pub longest_wait: Duration,
    /// The time that a question may take.
    pub question_time: Duration,
    /// The bytes that a question may use.
    pub question_memory: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            is_rate_limited: true,
            requests: rate(20, 500),
            new_games: rate(2000, 30),
            messages: rate(50, 40),
            connections: 20_000,
            sockets_per_address: 200,
            games: 20_000,
            idle: Duration::from_secs(120),
            absence: None,
            patience: Duration::from_secs(20),
            // A proxy commonly gives up after a minute.
            longest_wait: Duration::from_secs(50),
            question_time: Duration::from_secs(2),
            question_memory: 256 << 20,
        }
    }
}
