//! What every request must pass, and what every reply carries.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::Extension;
use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::client::{Accounts, Client, Connection};
use crate::failure::{Failure, Result};
use crate::{Limits, PublicUrl};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data: blob:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'none'";

const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // A game's address holds its id.
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

#[derive(Debug)]
pub(super) struct Guard {
    is_on_loopback: bool,
    public_url: Option<PublicUrl>,
    accounts: Arc<Accounts>,
}

pub(super) async fn admit(
    State(guard): State<Arc<Guard>>,
    Extension(connection): Extension<Connection>,
    mut request: Request,
    next: Next,
) -> Response {
    let mut response = match guard.check(&request, connection) {
        Ok(client) => {
            request.extensions_mut().insert(client);
            with_json_error(next.run(request).await).await
        }
        Err(failure) => failure.into_response(),
    };
    for (name, value) in HEADERS {
        response
            .headers_mut()
            .entry(name)
            .or_insert(HeaderValue::from_static(value));
    }
    response
}

impl Guard {
    pub(super) fn new(address: SocketAddr, public_url: Option<PublicUrl>, limits: Limits) -> Self {
        Self {
            is_on_loopback: address.ip().to_canonical().is_loopback(),
            public_url,
            accounts: Arc::new(Accounts::new(limits)),
        }
    }

    fn check(&self, request: &Request, connection: Connection) -> Result<Client> {
        let headers = request.headers();
        let host = text(headers, header::HOST).unwrap_or_default();
        if self.is_on_loopback && !self.is_own_name(host) {
            return Err(Failure::forbidden(
                "the Host is not this server's; behind a proxy, start it with --public-url",
            ));
        }
        if text(headers, header::ORIGIN).is_some_and(|origin| !self.is_own_origin(origin, host)) {
            return Err(Failure::forbidden(
                "the Origin is not this server's: pages of other sites cannot use it",
            ));
        }
        let address = self
            .forwarded_address(headers, connection.peer)
            .unwrap_or(connection.peer);
        let client = Client::new(address, connection, Arc::clone(&self.accounts));
        if request.uri().path().starts_with("/api/") {
            client.count_request()?;
        }
        Ok(client)
    }

    /// Another site can point its own name at the loopback address, and so pass for the same origin.
    fn is_own_name(&self, host: &str) -> bool {
        host.parse::<Authority>().is_ok_and(|authority| {
            let name = authority.host().to_ascii_lowercase();
            name == "localhost"
                || name
                    .trim_matches(['[', ']'])
                    .parse()
                    .is_ok_and(|address: IpAddr| address.is_loopback())
                || self.public_url.as_ref().is_some_and(|url| url.host == name)
        })
    }

    fn is_own_origin(&self, origin: &str, host: &str) -> bool {
        let authority = origin
            .strip_prefix("http://")
            .or(origin.strip_prefix("https://"));
        authority.is_some_and(|authority| authority.eq_ignore_ascii_case(host))
            || self
                .public_url
                .as_ref()
                .is_some_and(|url| url.origin == origin)
    }

    /// The address that a proxy on this machine added last. Any before it are the client's word.
    fn forwarded_address(&self, headers: &HeaderMap, peer: IpAddr) -> Option<IpAddr> {
        self.public_url.as_ref().filter(|_| peer.is_loopback())?;
        let chain = headers.get_all("x-forwarded-for").iter().next_back()?;
        chain.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
    }
}

/// A header's value. One that is not ASCII is empty, and so matches nothing.
fn text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    Some(headers.get(name)?.to_str().unwrap_or_default())
}

/// Gives the framework's own refusals, which are plain text or empty, the form of ours.
async fn with_json_error(response: Response) -> Response {
    let kind = text(response.headers(), header::CONTENT_TYPE);
    let is_ours = kind.is_some_and(|kind| !kind.starts_with("text/plain"));
    let status = response.status();
    if is_ours || !status.is_client_error() {
        return response;
    }
    let words = to_bytes(response.into_body(), 4096)
        .await
        .unwrap_or_default();
    match String::from_utf8_lossy(&words) {
        words if words.is_empty() => Failure::new(status, status.to_string().to_lowercase()),
        words => Failure::new(status, words),
    }
    .into_response()
}
