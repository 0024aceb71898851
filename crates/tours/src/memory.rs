//! Vectors whose memory is asked for first, so that a refusal is an error and not an abort.

use crate::Error;

/// Fails if the system would not grant `bytes` to work that cannot ask for them itself.
pub(crate) fn ask_for(bytes: usize) -> Result<(), Error> {
    // An allocation that is never used may be optimised away, and so never fail.
    with_room::<u8>(bytes).map(std::hint::black_box).map(drop)
}

pub(crate) fn with_room<T>(length: usize) -> Result<Vec<T>, Error> {
    let mut vector = Vec::new();
    vector.try_reserve_exact(length)?;
    Ok(vector)
}

pub(crate) fn concat<T>(parts: Vec<Vec<T>>) -> Result<Vec<T>, Error> {
    let mut whole = with_room(parts.iter().map(Vec::len).sum())?;
    parts.into_iter().for_each(|part| whole.extend(part));
    Ok(whole)
}

/// Makes `vector` into `length` copies of `value`.
#[inline(always)]
pub(crate) fn refill<T: Copy>(vector: &mut Vec<T>, length: usize, value: T) -> Result<(), Error> {
    vector.clear();
    vector.try_reserve_exact(length)?;
    vector.resize(length, value);
    Ok(())
}
