//! Who is next. Addresses take turns, and equal orders are one job.
//!
//! Only those who wait for a job keep it, so it is gone from the queue when the last of them is.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Weak};

use crate::worker::Order;

/// An order, and the `ledger` that its askers and its worker share.
#[derive(Debug)]
pub(super) struct Job<T> {
    pub(super) order: Order,
    pub(super) ledger: T,
    is_taken: AtomicBool,
}

impl<T> Job<T> {
    pub(super) fn is_taken(&self) -> bool {
        self.is_taken.load(Relaxed)
    }
}

#[derive(Debug)]
pub(super) struct Queue<T> {
    /// Each address that waits, the next one first, with its jobs in the order that it asked.
    lines: VecDeque<(IpAddr, VecDeque<Weak<Job<T>>>)>,
    /// Every job, taken or not.
    jobs: Vec<Weak<Job<T>>>,
}

impl<T> Queue<T> {
    pub(super) fn new() -> Self {
        let (lines, jobs) = (VecDeque::new(), Vec::new());
        Self { lines, jobs }
    }

    /// The job for `order`, which has `ledger` if it is new. A shared job stands in the line of
    /// each address that asked, so nobody waits longer for sharing it.
    pub(super) fn join(&mut self, address: IpAddr, order: Order, ledger: T) -> Arc<Job<T>> {
        self.forget_the_unwanted();
        let mut jobs = self.jobs.iter().filter_map(Weak::upgrade);
        let job = jobs.find(|job| job.order == order).unwrap_or_else(|| {
            let is_taken = AtomicBool::new(false);
            let job = Arc::new(Job {
                order,
                ledger,
                is_taken,
            });
            self.jobs.push(Arc::downgrade(&job));
            job
        });
        let place = Arc::downgrade(&job);
        match self.lines.iter_mut().find(|(own, _)| *own == address) {
            Some((_, line)) if line.iter().any(|other| other.ptr_eq(&place)) => {}
            Some((_, line)) => line.push_back(place),
            None => self.lines.push_back((address, [place].into())),
        }
        job
    }

    /// The next address's oldest job. That address then goes to the back.
    pub(super) fn take(&mut self) -> Option<Arc<Job<T>>> {
        while let Some((_, line)) = self.lines.front_mut() {
            let Some(place) = line.pop_front() else {
                self.lines.pop_front();
                continue;
            };
            if let Some(job) = place.upgrade()
                && !job.is_taken.swap(true, Relaxed)
            {
                self.lines.rotate_left(1);
                return Some(job);
            }
        }
        None
    }

    fn forget_the_unwanted(&mut self) {
        let is_wanted = |job: &Weak<Job<T>>| job.strong_count() > 0;
        self.jobs.retain(is_wanted);
        self.lines.retain_mut(|(_, line)| {
            line.retain(is_wanted);
            !line.is_empty()
        });
    }
}

#[cfg(test)]
mod tests {
    use std::iter;
    use std::time::Duration;

    use super::*;
    use crate::worker::Task;

    /// Each request is a digit for its address and a letter for its body, which is also its ledger.
    fn join_all(queue: &mut Queue<char>, requests: &str) -> Vec<Arc<Job<char>>> {
        let mut join = |request: &[u8]| {
            let order = Order {
                task: Task::ReadAnalysis,
                max_time: Duration::ZERO,
                max_memory: 0,
                body: vec![request[1]].into(),
            };
            queue.join([192, 0, 2, request[0]].into(), order, request[1].into())
        };
        let requests = requests.split(' ');
        requests.map(|request| join(request.as_bytes())).collect()
    }

    fn take_all(queue: &mut Queue<char>) -> String {
        iter::from_fn(|| Some(queue.take()?.ledger)).collect()
    }

    #[test]
    fn addresses_take_turns() {
        let mut queue = Queue::new();
        let _kept = join_all(&mut queue, "1a 1b 1c 1d 2e 2f 3g");
        assert_eq!(take_all(&mut queue), "aegbfcd");
    }

    #[test]
    fn an_equal_order_is_taken_once_at_its_earliest_turn() {
        let mut queue = Queue::new();
        let _kept = join_all(&mut queue, "1a 1a 1b 1c 2c");
        assert_eq!(take_all(&mut queue), "acb");
        let _latecomer = join_all(&mut queue, "3a");
        assert_eq!(take_all(&mut queue), "");
    }

    #[test]
    fn a_job_lasts_as_long_as_anyone_waits_for_it() {
        let mut queue = Queue::new();
        let mut kept = join_all(&mut queue, "1a 1b 2b");
        kept.drain(..2);
        assert_eq!(take_all(&mut queue), "b");
        drop(kept);
        let _again = join_all(&mut queue, "1b");
        assert_eq!(take_all(&mut queue), "b");
    }
}
