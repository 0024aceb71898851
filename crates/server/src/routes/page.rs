//! The page's files, which are compiled in. A debug build reads them from disk at each request.

use std::borrow::Cow;
use std::sync::LazyLock;

use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use guarini_diagram::Figure;
use sha2::{Digest, Sha256};

use crate::failure::{Failure, Result};

/// The page draws the same pieces as the command.
static SHAPES: LazyLock<String> = LazyLock::new(Figure::svg_set);

#[derive(rust_embed::Embed)]
#[folder = "web"]
#[allow_missing = true]
struct Files;

/// A path with no dot is one of the page's own views, which its script tells apart.
pub(super) async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> Result<Response> {
    let path = match uri.path().trim_start_matches('/') {
        path if path.split('/').next() == Some("api") || path.contains("..") => {
            return Err(Failure::missing());
        }
        _ if method != Method::GET && method != Method::HEAD => return Err(Failure::missing()),
        path if path.contains('.') => path,
        _ => "index.html",
    };
    let mut contents = read(path).ok_or_else(Failure::missing)?;
    if path == "index.html" {
        let page = String::from_utf8_lossy(&contents).replace("<!-- shapes -->", &SHAPES);
        contents = page.into_bytes().into();
    }
    let tag = format!("\"{}\"", hex::encode(&Sha256::digest(&contents)[..12]));
    let kind = match mime_guess::from_path(path).first_or_octet_stream() {
        kind if kind.type_() == "text" => format!("{kind}; charset=utf-8"),
        kind => kind.to_string(),
    };
    let is_known = headers
        .get(header::IF_NONE_MATCH)
        .is_some_and(|known| known == &tag);
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::ETAG, tag),
        (header::CACHE_CONTROL, "no-cache".to_owned()),
    ];
    if is_known {
        return Ok((StatusCode::NOT_MODIFIED, headers).into_response());
    }
    Ok((headers, contents).into_response())
}

/// In a debug build, `GUARINI_WEB` can name another folder than `web`.
fn read(path: &str) -> Option<Cow<'static, [u8]>> {
    #[cfg(debug_assertions)]
    if let Ok(folder) = std::env::var("GUARINI_WEB") {
        return std::fs::read(format!("{folder}/{path}"))
            .ok()
            .map(Cow::Owned);
    }
    Files::get(path).map(|file| file.data)
}
