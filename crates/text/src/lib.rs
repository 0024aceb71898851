#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod decoding;
mod encoding;
mod plural;
mod printable;

pub use decoding::{Decoded, NotText, decoded, text, text_or_replaced};
pub use encoding::{Encoding, UnknownEncoding};
pub use plural::{counted, plural};
pub use printable::printable;
