//! Encodings by name.

use std::fmt;
use std::str::FromStr;

/// An encoding of the WHATWG Encoding Standard. It parses from a label such as `windows-1251`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(label: &str) -> Result<Self, Self::Err> {
        let find = |label: &str| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        // The standard has `latin1`, and people write `latin-1`.
        find(label)
            .or_else(|| find(&label.replace('-', "")))
            .map(Self)
            .ok_or_else(|| UnknownEncoding(label.to_owned()))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

/// A label that names no [`Encoding`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is not an encoding; some are utf-8, utf-16le, windows-1251, iso-8859-2 and shift_jis"
)]
pub struct UnknownEncoding(String);
