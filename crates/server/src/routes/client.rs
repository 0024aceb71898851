//! Who is asking, and how much each address has had.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, PoisonError};

use governor::{DefaultKeyedRateLimiter, RateLimiter};
use tokio::sync::OwnedSemaphorePermit;

use crate::failure::{Failure, Result};
use crate::limits::{self, Limits};

/// The limiters forget quiet addresses whenever they hold a multiple of this many.
const SWEEP_EVERY: usize = 4096;

/// A connection, which counts against the limit for as long as a copy of this is kept.
#[derive(Clone, Debug)]
pub(crate) struct Connection {
    pub(super) peer: IpAddr,
    _permit: Arc<OwnedSemaphorePermit>,
}

impl Connection {
    pub(crate) fn new(peer: IpAddr, permit: OwnedSemaphorePermit) -> Self {
        Self {
            peer: peer.to_canonical(),
            _permit: Arc::new(permit),
        }
    }
}

/// What every address has had.
#[derive(Debug)]
pub(super) struct Accounts {
    limits: Limits,
    requests: DefaultKeyedRateLimiter<IpAddr>,
    new_games: DefaultKeyedRateLimiter<IpAddr>,
    held: Mutex<HashMap<(IpAddr, Holding), usize>>,
}

impl Accounts {
    pub(super) fn new(limits: Limits) -> Self {
        Self {
            limits,
            requests: RateLimiter::keyed(limits.requests),
            new_games: RateLimiter::keyed(limits.new_games),
            held: Mutex::default(),
        }
    }
}

/// The sender of a request. The guard puts it among the request's extensions.
#[derive(Clone, Debug)]
pub(crate) struct Client {
    address: IpAddr,
    accounts: Arc<Accounts>,
    _connection: Connection,
}

impl Client {
    pub(super) fn new(address: IpAddr, connection: Connection, accounts: Arc<Accounts>) -> Self {
        // One IPv6 subscriber has a whole /64.
        let address = match address.to_canonical() {
            IpAddr::V6(six) => Ipv6Addr::from_bits(six.to_bits() >> 64 << 64).into(),
            four => four,
        };
        Self {
            address,
            accounts,
            _connection: connection,
        }
    }

    pub(super) fn address(&self) -> IpAddr {
        self.address
    }

    pub(super) fn limits(&self) -> Limits {
        self.accounts.limits
    }

    pub(super) fn count_request(&self) -> Result<()> {
        self.count(&self.accounts.requests, "requests")
    }

    pub(super) fn count_new_game(&self) -> Result<()> {
        self.count(&self.accounts.new_games, "new games")
    }

    fn count(&self, limiter: &DefaultKeyedRateLimiter<IpAddr>, what: &str) -> Result<()> {
        if !self.limits().is_rate_limited {
            return Ok(());
        }
        if limiter.len().is_multiple_of(SWEEP_EVERY) {
            limiter.retain_recent();
        }
        limiter.check_key(&self.address).map_err(|_| {
            Failure::too_many(format!("too many {what} from this address; wait a moment"))
        })
    }

    /// Counts `amount` more of `what` for as long as the result is kept.
    pub(super) fn hold(self, what: Holding, amount: usize) -> Result<Ticket> {
        let (limits, held) = (self.limits(), self.change(what, amount as isize));
        let ticket = Ticket(self, what, amount);
        let sockets = limits.sockets_per_address;
        match what {
            _ if !limits.is_rate_limited => Ok(ticket),
            Holding::Socket if held > sockets => Err(Failure::too_many(format!(
                "this address is at its limit of {sockets} sockets"
            ))),
            Holding::QuestionBytes if held > limits::QUESTION_BYTES_PER_ADDRESS => Err(
                Failure::too_many("too many questions at once from this address; wait a moment"),
            ),
            _ => Ok(ticket),
        }
    }

    fn change(&self, what: Holding, change: isize) -> usize {
        let (key, held) = ((self.address, what), self.accounts.held.lock());
        let mut held = held.unwrap_or_else(PoisonError::into_inner);
        let count = held.remove(&key).unwrap_or(0).saturating_add_signed(change);
        held.extend((count > 0).then_some((key, count)));
        count
    }
}

/// What an address may have only so many of at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Holding {
    Socket,
    QuestionBytes,
}

#[derive(Debug)]
pub(super) struct Ticket(Client, Holding, usize);

impl Drop for Ticket {
    fn drop(&mut self) {
        self.0.change(self.1, -(self.2 as isize));
    }
}
