//! Memory that is asked for first, so that a refusal is an [`Error`](crate::Error) and not an abort.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::{Control, Result};

/// An empty vector with room for `length` items.
pub fn with_room<T>(length: usize) -> Result<Vec<T>> {
    let mut vector = Vec::new();
    vector.try_reserve_exact(length)?;
    Ok(vector)
}

/// A vector of `items`, of which there are at most `most`.
pub fn collect<T>(most: usize, items: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
    let mut vector = with_room(most)?;
    vector.extend(items);
    Ok(vector)
}

/// A vector of `length` copies of `value`.
pub fn filled<T: Copy>(length: usize, value: T) -> Result<Vec<T>> {
    collect(length, std::iter::repeat_n(value, length))
}

/// Makes `vector` into `length` copies of `value`, in the memory that it has if that is enough.
#[inline(always)]
pub fn refill<T: Copy>(vector: &mut Vec<T>, length: usize, value: T) -> Result<()> {
    vector.clear();
    vector.try_reserve(length)?;
    vector.resize(length, value);
    Ok(())
}

/// Fails if the system would not grant `bytes` to work that cannot ask for them itself.
pub fn probe(bytes: usize) -> Result<()> {
    // An allocation that is never used may be optimised away, and so never fail.
    with_room::<u8>(bytes).map(std::hint::black_box).map(drop)
}

/// The bytes that some work holds, on any threads, kept within the limit of its [`Control`].
#[derive(Debug)]
pub struct Budget<'a> {
    control: Control<'a>,
    used: AtomicUsize,
}

impl<'a> Budget<'a> {
    /// For work that holds `used` bytes already.
    pub fn new(used: usize, control: &Control<'a>) -> Self {
        let (control, used) = (*control, used.into());
        Self { control, used }
    }

    /// The bytes held.
    pub fn used(&self) -> usize {
        self.used.load(Relaxed)
    }

    /// Counts `bytes` more, and fails if that passes the limit.
    pub fn take(&self, bytes: usize) -> Result<()> {
        let before = self.used.fetch_add(bytes, Relaxed);
        self.control.check_memory((before + bytes) as f64)
    }

    /// Counts `bytes` fewer.
    pub fn give_back(&self, bytes: usize) {
        self.used.fetch_sub(bytes, Relaxed);
    }
}
