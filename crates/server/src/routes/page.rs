//! The page's files, which are compiled in. A debug build reads them from disk at each request.

use std::borrow::Cow;
use std::sync::LazyLock;

use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use guarini_diagram::Figure;
use sha2::{Digest, Sha256};

use crate::failure::{Failure, Result};

/// The page draws the same pieces as the command.
static SHAPES: LazyLock<String> = LazyLock::new(Figure::svg_set);

#[derive(rust_embed::Embed)]
#[folder = "web"]
#[allow_missing = true]
struct Files;

const PAGE: &str = "index.html";

/// A path with no dot is one of the page's own views, which its script tells apart. Whoever follows a
/// link to a file that is not there gets the page too, which says so.
pub(super) async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> Result<Response> {
    let path = uri.path().trim_start_matches('/');
    if path.split('/').next() == Some("api") || !matches!(method, Method::GET | Method::HEAD) {
        return Err(Failure::missing());
    }
    let path = if path.contains('.') { path } else { PAGE };
    let Some(contents) = contents(path) else {
        let accepted = headers.get(header::ACCEPT).map(HeaderValue::to_str);
        let wants_page = matches!(accepted, Some(Ok(kinds)) if kinds.contains("text/html"));
        let page = wants_page.then(|| contents(PAGE)).flatten();
        let page = page.ok_or_else(Failure::missing)?;
        return Ok((StatusCode::NOT_FOUND, Html(page)).into_response());
    };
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

fn contents(path: &str) -> Option<Cow<'static, [u8]>> {
    if path.contains("..") {
        return None;
    }
    let file = read(path)?;
    if path != PAGE {
        return Some(file);
    }
    let page = String::from_utf8_lossy(&file).replace("<!-- shapes -->", &SHAPES);
    Some(page.into_bytes().into())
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
