//! Streams in gzip, zstd or bzip2.

use std::io::{self, Cursor, Read};

use niffler::send::compression::Format;

type Stream = Box<dyn Read + Send>;

/// How many bytes niffler wants to see.
const MAGIC_LENGTH: usize = 5;

/// A zstd frame that holds nothing.
const EMPTY_FRAME: &[u8] = b"\x28\xb5\x2f\xfd\x20\x00\x01\x00\x00";

/// What `input` holds, and whether it was packed.
pub(super) fn unpack(mut input: Stream) -> io::Result<(Stream, bool)> {
    let mut start = Vec::new();
    (&mut input)
        .take(MAGIC_LENGTH as u64)
        .read_to_end(&mut start)?;
    // niffler refuses a shorter input, and would take any text that starts with BZ for bzip2.
    if start.len() < MAGIC_LENGTH || start.starts_with(b"BZ") && start[2] != b'h' {
        return Ok((Box::new(Cursor::new(start).chain(input)), false));
    }
    // It does not know the skippable frame that opens the files of pzstd, such as Lichess's.
    if let [0x50..=0x5f, 0x2a, 0x4d, 0x18, _] = start[..] {
        start = [EMPTY_FRAME, &start].concat();
    }
    match niffler::send::get_reader(Box::new(Cursor::new(start).chain(input))) {
        Ok((text, Format::No)) => Ok((text, false)),
        Ok((text, _)) => Ok((Box::new(Unpacked(text)), true)),
        Err(niffler::Error::IOError(cause)) => Err(cause),
        Err(_) => Err(io::Error::other(
            "this is an xz archive, not PGN; unpack it first",
        )),
    }
}

/// Says that it is the unpacking that failed, which the decoders' own words do not.
struct Unpacked(Stream);

impl Read for Unpacked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|cause| {
            io::Error::new(
                cause.kind(),
                format!("it cannot be unpacked, and may be damaged or cut short ({cause})"),
            )
        })
    }
}
