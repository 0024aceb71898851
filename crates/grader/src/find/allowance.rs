//! Each archive that is found in what the marker named has an allowance of its own, which those
//! inside it share. So one student's archive can cost no other student a row.

use std::io;

/// Archives within archives, below what the marker named.
const MAX_NESTING: usize = 4;

/// What an archive may unpack to, and how much of that is used.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    max_entries: usize,
    max_mebibytes: u64,
    entries: usize,
    bytes: u64,
    pub(super) nesting: usize,
}

impl Allowance {
    /// For an archive that the marker named, which may be a whole class.
    pub(super) const NAMED: Self = Self::new(200_000, 4096, 0);
    /// For any other.
    pub(super) const FOUND: Self = Self::new(20_000, 256, 1);

    const fn new(max_entries: usize, max_mebibytes: u64, nesting: usize) -> Self {
        Self {
            max_entries,
            max_mebibytes,
            entries: 0,
            bytes: 0,
            nesting,
        }
    }

    pub(super) fn spend(&mut self, entries: usize, bytes: u64) -> io::Result<()> {
        self.entries += entries;
        self.bytes = self.bytes.saturating_add(bytes);
        let limit = if self.entries > self.max_entries {
            format!("{} entries", self.max_entries)
        } else if self.bytes > self.max_mebibytes << 20 {
            format!("{} MiB unpacked", self.max_mebibytes)
        } else if self.nesting > MAX_NESTING {
            format!("{MAX_NESTING} archives within one another")
        } else {
            return Ok(());
        };
        Err(io::Error::other(format!("it is past the limit of {limit}")))
    }
}
