//! Holds the search's growing collections to its budget.

use std::hash::Hash;

use guarini_search::{Budget, Result};
use rustc_hash::FxHashMap;

/// Makes room for one more entry. While a table grows, its old and new blocks both count.
pub(super) fn grow_table<K: Hash + Eq, V>(
    budget: &Budget<'_>,
    table: &mut FxHashMap<K, V>,
) -> Result<()> {
    let capacity = table.capacity();
    if table.len() == capacity {
        budget.take(table_bytes::<K, V>(capacity + 1))?;
        table.try_reserve(1)?;
        budget.give_back(table_bytes::<K, V>(capacity));
    }
    Ok(())
}

pub(super) fn drop_table<K, V>(budget: &Budget<'_>, table: FxHashMap<K, V>) {
    budget.give_back(table_bytes::<K, V>(table.capacity()));
}

pub(super) fn push<T>(budget: &Budget<'_>, list: &mut Vec<T>, item: T) -> Result<()> {
    let capacity = list.capacity();
    if list.len() == capacity {
        let more = capacity / 2 + 16;
        budget.take((capacity + more) * size_of::<T>())?;
        list.try_reserve_exact(more)?;
        budget.give_back(capacity * size_of::<T>());
    }
    list.push(item);
    Ok(())
}

pub(super) fn drop_list<T>(budget: &Budget<'_>, list: Vec<T>) {
    budget.give_back(list.capacity() * size_of::<T>());
}

/// A hash table has a power of two of slots, at most 7/8 of them full, each with a control byte.
fn table_bytes<K, V>(capacity: usize) -> usize {
    match capacity {
        0 => 0,
        _ => (capacity * 8).div_ceil(7).next_power_of_two().max(4) * (size_of::<(K, V)>() + 1),
    }
}
