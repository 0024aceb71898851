//! Opens the database and the port, and takes connections until told to stop.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use guarini_answers::{Error, Result, Setting, phrase};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::sync::Semaphore;
use tokio::time::sleep;
use tower_service::Service;

use crate::computer::Computer;
use crate::lobby::Lobby;
use crate::room::Services;
use crate::routes::{self, Connection};
use crate::store::Store;
use crate::{Clock, Limits, Options};

/// How often the server looks whether it should stop.
const POLL: Duration = Duration::from_millis(100);

/// The files that the database, the engines, the workers and the runtime need beside the connections.
const SPARE_FILES: usize = 96;

/// The bytes of a request's line and headers.
const HEAD_BYTES: usize = 32 << 10;

/// A server that is listening, and has yet to [`run`](Self::run).
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    router: Router,
    lobby: Arc<Lobby>,
    runtime: Runtime,
}

impl Server {
    /// Opens the port and the database, and starts the workers and any engine.
    pub fn bind(options: Options) -> Result<Self> {
        let computer = options.engine.as_deref().map(Computer::start).transpose()?;
        let runtime = Runtime::new().map_err(Error::new)?;
        let listener = runtime
            .block_on(TcpListener::bind(options.listen))
            .map_err(|why| {
                Error::new(format!("cannot listen on {}: {why}", options.listen)).help(phrase![
                    Setting::new("listen"),
                    " names another address; port 0 picks a free one"
                ])
            })?;
        let address = listener.local_addr().map_err(Error::new)?;
        let clock = Clock::default();
        let store = Store::open(&options.data, clock.clone(), options.warn).map_err(|why| {
            Error::new(format!(
                "cannot keep games in {}: {why}",
                options.data.display()
            ))
            .help(phrase![Setting::new("data"), " names another folder"])
        })?;
        let limits = within_file_limit(options.limits);
        let lobby = Arc::new(Lobby::new(Services::new(
            store,
            clock,
            computer,
            limits,
            options.warn,
        )));
        let router = routes::all(&lobby, address, options);
        Ok(Self {
            listener,
            address,
            router,
            lobby,
            runtime,
        })
    }

    /// The address that it listens on.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The clock that it goes by.
    pub fn clock(&self) -> Clock {
        self.lobby.services.clock.clone()
    }

    /// Where a browser on this machine finds it.
    pub fn url(&self) -> String {
        if self.address.ip().is_unspecified() {
            return format!("http://localhost:{}", self.address.port());
        }
        format!("http://{}", self.address)
    }

    /// Serves until `should_stop` says so. Whatever was acknowledged is on disk by then.
    pub fn run(self, should_stop: impl Fn() -> bool) {
        let limits = self.lobby.services.limits;
        self.runtime
            .spawn(accept(self.listener, self.router, limits));
        self.runtime.spawn(Arc::clone(&self.lobby).keep_time());
        while !should_stop() {
            std::thread::sleep(POLL);
        }
        drop(self.runtime);
    }
}

/// Asks the system for a file for each connection, and makes do with what it grants.
fn within_file_limit(limits: Limits) -> Limits {
    let wanted = (limits.connections + SPARE_FILES) as u64;
    let granted = rlimit::increase_nofile_limit(wanted)
        .unwrap_or(wanted)
        .min(wanted) as usize;
    let connections = granted.saturating_sub(SPARE_FILES).max(1);
    Limits {
        connections,
        ..limits
    }
}

/// At the limit, further connections wait in the system's queue.
async fn accept(listener: TcpListener, router: Router, limits: Limits) {
    let vacancies = Arc::new(Semaphore::new(limits.connections));
    while let Ok(permit) = Arc::clone(&vacancies).acquire_owned().await {
        let Ok((stream, peer)) = listener.accept().await else {
            sleep(POLL).await;
            continue;
        };
        // A move must not wait for a fuller packet. If this fails, so will the first read.
        let _ = stream.set_nodelay(true);
        // A reply that is never read would otherwise keep its memory for good.
        #[cfg(target_os = "linux")]
        let _ = socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(limits.patience));
        let (connection, router) = (Connection::new(peer.ip(), permit), router.clone());
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(connection.clone());
            router.clone().call(request)
        });
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new())
            .header_read_timeout(limits.patience)
            .max_buf_size(HEAD_BYTES);
        tokio::spawn(
            http.serve_connection(TokioIo::new(stream), service)
                .with_upgrades(),
        );
    }
}
