//! Deals a search out to machines and threads, and takes it up where it stopped.
//!
//! A search is a list of tasks whose results add up. Every shard makes the same list, and does its
//! own share. For a [`Ledger`](crate::Ledger) that keeps them, the share is cut into slices, and each
//! is written down as its last task ends. The threads go on to the next slice meanwhile.

use std::hash::Hash;
use std::mem;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use crate::{Control, Result, Shard, Sums, fingerprint};

/// The most slices of a shard. They differ in size, and none should be much over a hundredth.
pub const SLICES: usize = 256;

/// One shard's tasks.
#[derive(Debug)]
pub struct Tasks<'a, T> {
    own: Vec<T>,
    plan: u64,
    threads: usize,
    control: &'a Control<'a>,
}

impl<'a, T: Send> Tasks<'a, T> {
    /// The tasks that a shard has picked for itself, to be begun in order. `subject` is the same in
    /// every shard, and has everything that decides what their tasks hold.
    pub fn picked(subject: impl Hash, own: Vec<T>, shard: Shard, control: &'a Control<'a>) -> Self {
        let mut plan = 0;
        if let Some(ledger) = control.ledger() {
            plan = fingerprint((subject, shard.parts()));
            ledger.begin(plan, shard);
        }
        Self {
            own,
            plan,
            threads: rayon::current_num_threads(),
            control,
        }
    }

    /// A shard's share of `all` the tasks of a search for `subject`.
    ///
    /// Neighbouring tasks are alike in size, so a fixed shuffle evens out the shards and makes the
    /// share of tasks done a fair measure of progress.
    pub fn dealt(
        subject: impl Hash,
        mut all: Vec<T>,
        shard: Shard,
        control: &'a Control<'a>,
    ) -> Self
    where
        T: Hash,
    {
        for (last, turn) in (1..all.len()).rev().zip(1..) {
            all.swap(last, (scrambled(turn) % (last as u64 + 1)) as usize);
        }
        let mut tasks = Self::picked((subject, &all), Vec::new(), shard, control);
        let dealt = all.into_iter().skip(shard.index() - 1);
        tasks.own.extend(dealt.step_by(shard.parts()));
        tasks
    }

    /// Does one task at a time, for work that is brief or spreads itself over the threads.
    #[must_use]
    pub fn one_by_one(self) -> Self {
        Self { threads: 1, ..self }
    }

    /// What all the tasks come to. Each thread does its tasks with a `worker` of its own, and `total`
    /// adds up the results of a slice.
    pub fn add_up<R: Send, W: FnMut(T) -> Result<R>>(
        self,
        worker: impl Fn() -> W + Sync,
        total: impl Fn(Vec<R>) -> Sums + Sync,
    ) -> Result<Sums> {
        let (plan, control, count) = (self.plan, self.control, self.own.len());
        let ledger = control.ledger().filter(|ledger| ledger.keeps());
        let slices = count.min(if ledger.is_some() { SLICES } else { 1 });
        let (mut sums, mut open, mut to_do) = (Sums::new(), Vec::new(), Vec::new());
        let mut own = self.own.into_iter();
        for index in 1..=slices {
            let name = Shard::new(index as u32, slices as u32)?;
            let size = own.len() / (slices + 1 - index);
            let tasks: Vec<T> = own.by_ref().take(size).collect();
            if let Some(kept) = ledger.and_then(|ledger| ledger.recall(plan, name)) {
                add(&mut sums, kept);
            } else {
                to_do.extend(tasks.into_iter().map(|task| (open.len(), task)));
                open.push((name, size, Mutex::new(Vec::new())));
            }
        }

        let meter = control.meter(count.max(1) as u64);
        meter.advance((count - to_do.len()) as u64)?;
        let (sums, to_do) = (Mutex::new(sums), Mutex::new(to_do.into_iter()));
        let next_task = || locked(&to_do).next();
        let work = || {
            let mut worker = worker();
            while let Some((slice, task)) = next_task() {
                let (result, (name, size, results)) = (worker(task)?, &open[slice]);
                let mut results = locked(results);
                results.push(result);
                if results.len() == *size {
                    let finished = total(mem::take(&mut results));
                    ledger.map_or(Ok(()), |ledger| ledger.keep(plan, *name, &finished))?;
                    add(&mut locked(&sums), finished);
                }
                drop(results);
                meter.advance(1)?;
            }
            Ok(())
        };
        // One thread's failure leaves the others nothing to begin.
        let give_up = |_: &_| *locked(&to_do) = Vec::new().into_iter();
        on_each_thread(self.threads, &|| work().inspect_err(give_up))?;
        Ok(mem::take(&mut locked(&sums)))
    }
}

/// It is not generic, so that rayon's code is compiled once and not for each kind of search.
fn on_each_thread(threads: usize, work: &(dyn Fn() -> Result<()> + Sync)) -> Result<()> {
    let threads = (0..threads).into_par_iter().with_max_len(1);
    threads.try_for_each(|_| work())
}

/// Adds `more` to `sums`. A missing entry is 0.
pub fn add(sums: &mut Sums, more: Sums) {
    sums.resize(sums.len().max(more.len()), Default::default());
    for (sum, term) in sums.iter_mut().zip(more) {
        *sum += term;
    }
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The hash of SplitMix64. It decides what each shard counts, which users see.
fn scrambled(number: u64) -> u64 {
    let spread = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (spread ^ spread >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
