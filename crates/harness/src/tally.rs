use adler32::RollingAdler32;

/// What the JUnit tester keeps of a solution's answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tally {
    calls: u64,
    total: i32,
    checksum: u32,
}

impl Tally {
    pub(crate) const fn new(calls: u64, total: i32, checksum: u32) -> Self {
        Self {
            calls,
            total,
            checksum,
        }
    }

    /// How many answers there were.
    pub const fn calls(self) -> u64 {
        self.calls
    }

    /// Their sum, which wraps as Java's `int` does.
    pub const fn total(self) -> i32 {
        self.total
    }

    /// The Adler-32 of their low bytes.
    pub const fn checksum(self) -> u32 {
        self.checksum
    }
}

/// A tally in the making.
#[derive(Default)]
pub(crate) struct Answers {
    total: i32,
    /// Kept to the end, because Adler-32 is several times faster on a buffer.
    low_bytes: Vec<u8>,
}

impl Answers {
    pub(crate) fn with_room_for(expected: Tally) -> Self {
        let low_bytes = Vec::with_capacity(expected.calls as usize);
        Self {
            total: 0,
            low_bytes,
        }
    }

    #[inline]
    pub(crate) fn push(&mut self, answer: i64) {
        self.total = self.total.wrapping_add(answer as i32);
        self.low_bytes.push(answer as u8);
    }

    /// Pushes each answer until one is an error, with nothing but the answers in its loop.
    #[inline]
    pub(crate) fn extend<E>(
        &mut self,
        answers: impl ExactSizeIterator<Item = Result<i64, E>>,
    ) -> Result<(), E> {
        let (start, mut total) = (self.low_bytes.len(), self.total);
        self.low_bytes.resize(start + answers.len(), 0);
        for (low_byte, answer) in self.low_bytes[start..].iter_mut().zip(answers) {
            let answer = answer?;
            total = total.wrapping_add(answer as i32);
            *low_byte = answer as u8;
        }
        self.total = total;
        Ok(())
    }

    pub(crate) fn tally(&self) -> Tally {
        let checksum = RollingAdler32::from_buffer(&self.low_bytes).hash();
        Tally::new(self.low_bytes.len() as u64, self.total, checksum)
    }
}
