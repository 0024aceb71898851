//! How a server is set up.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::str::FromStr;

use axum::http::Uri;

use crate::{Limits, WorkerCommand};

/// What a [`Server`](crate::Server) is started with.
#[derive(Debug)]
pub struct Options {
    /// The address to listen on. Port 0 picks a free one.
    pub listen: SocketAddr,
    /// The folder of the database.
    pub data: PathBuf,
    /// A UCI engine to play against.
    pub engine: Option<PathBuf>,
    /// Where a reverse proxy offers the server.
    pub public_url: Option<PublicUrl>,
    /// What starts a process to answer questions.
    pub worker: WorkerCommand,
    /// What clients may use.
    pub limits: Limits,
    /// Tells the operator of a fault. The words never hold an id or a token.
    pub warn: fn(&str),
}

/// The origin that browsers see, such as `https://chess.example.org`.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    pub(crate) origin: String,
    pub(crate) host: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let fault = "give a scheme and a host with no path, as in https://chess.example.org";
        let uri: Uri = text.to_ascii_lowercase().parse().map_err(|_| fault)?;
        let (scheme, usual_port) = match (uri.scheme_str(), uri.path()) {
            (Some("http"), "/") => ("http", ":80"),
            (Some("https"), "/") => ("https", ":443"),
            _ => return Err(fault),
        };
        let authority = uri.authority().ok_or(fault)?;
        Ok(Self {
            origin: format!(
                "{scheme}://{}",
                authority.as_str().trim_end_matches(usual_port)
            ),
            host: authority.host().to_owned(),
        })
    }
}
