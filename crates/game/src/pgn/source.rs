//! The input as UTF-8, opened when it is first read.

use std::io::{self, BufRead, Chain, Cursor, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use guarini_text::{Decoded, Encoding, decoded};

const ARCHIVES: [(&[u8], &str); 6] = [
    (b"\x1f\x8b", "gzip"),
    (b"\x28\xb5\x2f\xfd", "zstd"),
    (b"\x50\x2a\x4d\x18", "zstd"),
    (b"BZh9", "bzip2"),
    (b"\xfd7zXZ", "xz"),
    (b"PK\x03\x04", "zip"),
];

type Text<R> = Decoded<Chain<Cursor<Vec<u8>>, Counted<R>>>;

#[derive(derive_more::Debug)]
#[debug("Source({bytes_read:?})")]
pub(super) struct Source<R> {
    unopened: Option<(R, Option<Encoding>)>,
    text: Option<Text<R>>,
    /// Whether a byte that is not valid has become U+FFFD, rather than being passed on.
    pub(super) is_transcoded: bool,
    bytes_read: Arc<AtomicU64>,
}

impl<R: Read> Source<R> {
    pub(super) fn new(input: R, encoding: Option<Encoding>) -> Self {
        Self {
            unopened: Some((input, encoding)),
            text: None,
            is_transcoded: encoding.is_some(),
            bytes_read: Arc::default(),
        }
    }

    pub(super) fn bytes_read(&self) -> u64 {
        self.bytes_read.load(Relaxed)
    }

    /// Appends at least `count` bytes to `out`, or else returns that the input has ended.
    pub(super) fn append_to(&mut self, out: &mut Vec<u8>, count: usize) -> io::Result<bool> {
        if let Some((input, encoding)) = self.unopened.take() {
            self.open(Counted(input, self.bytes_read.clone()), encoding)?;
        }
        let wanted = out.len() + count;
        while let Some(text) = self.text.as_mut().filter(|_| out.len() < wanted) {
            let block = match text.fill_buf() {
                Ok([]) => break,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                block => block?,
            };
            out.extend_from_slice(block);
            let length = block.len();
            text.consume(length);
        }
        Ok(out.len() < wanted)
    }

    fn open(&mut self, mut input: Counted<R>, encoding: Option<Encoding>) -> io::Result<()> {
        let refuse = |why: &str| Err(io::Error::new(io::ErrorKind::InvalidData, why));
        let mut sample = Vec::new();
        input.by_ref().take(256).read_to_end(&mut sample)?;
        if let Some((_, name)) = ARCHIVES.iter().find(|(magic, _)| sample.starts_with(magic)) {
            return refuse(&format!(
                "this is a {name} archive, not PGN; unpack it first"
            ));
        }
        self.is_transcoded |= matches!(sample[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
        if !self.is_transcoded && 4 * memchr::memchr_iter(0, &sample).count() > sample.len() {
            return refuse(
                "this is not text in UTF-8; if it is UTF-16, name the encoding utf-16le",
            );
        }
        self.text = Some(decoded(Cursor::new(sample).chain(input), encoding));
        Ok(())
    }
}

struct Counted<R>(R, Arc<AtomicU64>);

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        self.1.fetch_add(length as u64, Relaxed);
        Ok(length)
    }
}
