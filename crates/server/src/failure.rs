//! The reply to a request that is refused.

use std::fmt::Display;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use guarini_answers::{Error, ErrorKind, Location, Phrase, Setting};
use serde::{Deserialize, Serialize};

pub(crate) type Result<T, E = Failure> = std::result::Result<T, E>;

/// A status, and the JSON that goes with it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Failure {
    #[serde(skip)]
    pub(crate) status: StatusCode,
    pub(crate) error: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) kind: Option<ErrorKind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<Box<Location>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remedy: Option<String>,
}

impl Failure {
    pub(crate) fn new(status: StatusCode, error: impl Display) -> Self {
        Self {
            status,
            error: error.to_string(),
            kind: None,
            field: None,
            place: None,
            remedy: None,
        }
    }

    /// The request cannot be read, or makes no sense.
    pub(crate) fn bad(error: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, error)
    }

    /// No route or file has this path.
    pub(crate) fn missing() -> Self {
        Self::new(StatusCode::NOT_FOUND, "there is nothing at this address")
    }

    /// It is not for this client to ask.
    pub(crate) fn forbidden(error: impl Display) -> Self {
        Self::new(StatusCode::FORBIDDEN, error)
    }

    /// The game's seats are not as the request needs them.
    pub(crate) fn conflict(error: impl Display) -> Self {
        Self::new(StatusCode::CONFLICT, error)
    }

    /// The rules do not allow it.
    pub(crate) fn refused(error: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, error)
    }

    /// This client asks too much.
    pub(crate) fn too_many(error: impl Display) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, error)
    }

    /// The server is at one of its limits.
    pub(crate) fn busy(error: impl Display) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, error)
    }

    /// The fault is the server's.
    pub(crate) fn internal(error: impl Display) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, error)
    }

    /// Names the key of the body that holds the fault.
    pub(crate) fn in_field(self, key: impl Display) -> Self {
        let field = Some(key.to_string());
        Self { field, ..self }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let mut remedy = error.remedy.as_ref().map(|way| way.spell(Setting::as_key));
        let failure = match error.kind {
            ErrorKind::BadInput => Self::bad(&error),
            ErrorKind::FoundWrong => Self::refused(&error),
            ErrorKind::Cancelled => Self::busy(&error),
            ErrorKind::Limit => {
                remedy = error.remedy.as_ref().and_then(for_a_visitor);
                Self::refused(error.cause.spell(in_words))
            }
        };
        Self {
            kind: Some(error.kind),
            field: error.field,
            place: error.place,
            remedy,
            ..failure
        }
    }
}

/// The ways past a limit that need no setting, since a visitor has no flags. The command that is
/// offered stands in for the others.
fn for_a_visitor(remedy: &Phrase) -> Option<String> {
    let words = remedy.spell(|_| "\0".to_owned()).replace('`', "");
    let ways: Vec<_> = words
        .split("; ")
        .filter(|way| !way.contains('\0'))
        .collect();
    (!ways.is_empty()).then(|| ways.join("; "))
}

fn in_words(setting: &Setting) -> String {
    match setting.key.strip_prefix("max_") {
        Some(what) => format!("the {what} limit"),
        None => setting.key.replace('_', " "),
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let advice = match self.status {
            StatusCode::UNAUTHORIZED => Some((header::WWW_AUTHENTICATE, "Bearer")),
            StatusCode::TOO_MANY_REQUESTS => Some((header::RETRY_AFTER, "2")),
            _ => None,
        };
        let advice = advice.map(|(name, value)| [(name, HeaderValue::from_static(value))]);
        (self.status, advice, Json(self)).into_response()
    }
}
