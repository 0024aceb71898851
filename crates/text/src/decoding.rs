//! Bytes to text: by a byte order mark, by the encoding that is named, or else as UTF-8.

use std::io::{BufReader, Read};

use encoding_rs::UTF_8;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::Encoding;

const BLOCK: usize = 64 << 10;

/// A stream of text. See [`decoded`].
pub type Decoded<R> = BufReader<DecodeReaderBytes<R, Vec<u8>>>;

/// Gives `input` as UTF-8, without a byte order mark.
///
/// UTF-8 is passed on unchecked, so that a reader judges only the bytes that matter to it. What is
/// not valid in another encoding becomes U+FFFD.
pub fn decoded<R: Read>(input: R, encoding: Option<Encoding>) -> Decoded<R> {
    let other_than_utf8 = encoding
        .map(|named| named.0)
        .filter(|&named| named != UTF_8);
    let decoder = DecodeReaderBytesBuilder::new()
        .encoding(other_than_utf8)
        .bom_override(true)
        .utf8_passthru(other_than_utf8.is_none())
        .strip_bom(true)
        .build(input);
    BufReader::with_capacity(BLOCK, decoder)
}

/// The text of `bytes`, all of which matter.
///
/// # Errors
/// If a byte is not valid in the encoding.
pub fn text(bytes: &[u8], encoding: Option<Encoding>) -> Result<String, NotText> {
    let utf8 = read_whole(bytes, encoding);
    let was_utf8 = bytes.ends_with(&utf8);
    let text = String::from_utf8(utf8)
        .map_err(|error| NotText::after(&error.as_bytes()[..error.utf8_error().valid_up_to()]))?;
    match text.find(char::REPLACEMENT_CHARACTER) {
        Some(replaced) if !was_utf8 => Err(NotText::after(&text.as_bytes()[..replaced])),
        _ => Ok(text),
    }
}

/// The text of `bytes`, with U+FFFD for each that is not valid. The caller sees to it that none of
/// those reaches an answer or a file.
pub fn text_or_replaced(bytes: &[u8], encoding: Option<Encoding>) -> String {
    String::from_utf8_lossy(&read_whole(bytes, encoding)).into_owned()
}

fn read_whole(bytes: &[u8], encoding: Option<Encoding>) -> Vec<u8> {
    let mut utf8 = Vec::with_capacity(bytes.len());
    let read = decoded(bytes, encoding).read_to_end(&mut utf8);
    read.expect("a slice can be read");
    utf8
}

/// A byte that is not valid in the encoding. Each front adds its own way to name another one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {}", Self::CAUSE)]
pub struct NotText {
    /// The byte's line, from 1.
    pub line: usize,
    /// Its column in characters, from 1.
    pub column: usize,
}

impl NotText {
    /// What is wrong, without the place.
    pub const CAUSE: &str = "a byte is not valid in the text's encoding";

    /// The encoding that messages give as their example.
    pub const EXAMPLE: &str = "windows-1252";

    fn after(valid: &[u8]) -> Self {
        let count = |line_end| memchr::memchr_iter(line_end, valid).count();
        let line = count(b'\n').max(count(b'\r')) + 1;
        let start = memchr::memrchr2(b'\n', b'\r', valid).map_or(0, |end| end + 1);
        let column = String::from_utf8_lossy(&valid[start..]).chars().count() + 1;
        Self { line, column }
    }
}
