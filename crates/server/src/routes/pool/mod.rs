//! Long work, kept out of the games' process. Each worker has a thread here, which takes jobs
//! from the pool's queue.

mod berth;
mod queue;
mod transcript;

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::{io, thread};

use axum::body::{Bytes, HttpBody};
use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use tokio::sync::{Semaphore, SetOnce};
use tokio::time::timeout;

use self::berth::Berth;
use self::queue::{Job, Queue};
use self::transcript::Transcript;
use super::body::read_body;
use super::client::Client;
use crate::failure::{Failure, Result};
use crate::limits::{ANALYSIS_BYTES, LEAST_QUESTION_BYTES, POOL_BYTES, QUESTION_BYTES};
use crate::worker::{Ended, Order, Task, Worker, WorkerCommand};

/// Dropping it ends its workers.
#[derive(Debug)]
pub(super) struct Pool(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    /// `None` once the pool is closed.
    queue: Mutex<Option<Queue<Ledger>>>,
    has_news: Condvar,
    /// The room in the pool, in bytes.
    room: Arc<Semaphore>,
    command: WorkerCommand,
    warn: fn(&str),
}

#[derive(Debug)]
struct Ledger {
    /// The reply counts against this address alone, however many share it.
    first_asker: Client,
    reply: SetOnce<Result<(StatusCode, Bytes)>>,
}

impl Pool {
    pub(super) fn start(workers: usize, command: &WorkerCommand, warn: fn(&str)) -> Arc<Self> {
        let shared = Arc::new(Shared {
            queue: Mutex::new(Some(Queue::new())),
            has_news: Condvar::new(),
            room: Arc::new(Semaphore::new(POOL_BYTES)),
            command: command.clone(),
            warn,
        });
        for _ in 0..workers {
            let shared = Arc::clone(&shared);
            thread::spawn(move || shared.keep_a_worker());
        }
        Arc::new(Self(shared))
    }

    /// Has a worker do `task` with the body of `request`. Dropping the future, as a hang-up does,
    /// calls the work off unless others wait for it too.
    pub(super) async fn ask(
        &self,
        task: Task,
        client: Client,
        request: Request,
    ) -> Result<Response> {
        let limits = client.limits();
        let is_question = matches!(task, Task::Question { .. });
        // Tight limits on questions do not apply to the analysis board.
        let (max_time, max_memory) = if is_question {
            (limits.question_time, limits.question_memory)
        } else {
            (limits.patience, ANALYSIS_BYTES)
        };
        let length = request.body().size_hint().upper().unwrap_or(u64::MAX);
        let bytes = length.clamp(LEAST_QUESTION_BYTES as u64, QUESTION_BYTES as u64);
        let berth = Berth::reserve(&self.0.room, &client, bytes as usize)?;
        let body = read_body(request, QUESTION_BYTES).await?;
        let order = Order {
            task,
            max_time,
            max_memory,
            body,
        };
        let job = self.0.join(client, order)?;
        let waited = timeout(limits.longest_wait, job.ledger.reply.wait()).await;
        if waited.is_err() && !job.is_taken() {
            return Err(busy(()));
        }
        let (status, body) = job.ledger.reply.wait().await.clone()?;
        let content_type = match status {
            StatusCode::OK if is_question => "application/x-ndjson",
            _ => "application/json",
        };
        let headers = [(header::CONTENT_TYPE, content_type)];
        Ok((status, headers, berth.carry(body)).into_response())
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        *self.0.queue() = None;
        self.0.has_news.notify_all();
    }
}

impl Shared {
    fn join(&self, client: Client, order: Order) -> Result<Arc<Job<Ledger>>> {
        let address = client.address();
        let ledger = Ledger {
            first_asker: client,
            reply: SetOnce::new(),
        };
        let job = (self.queue().as_mut()).map(|queue| queue.join(address, order, ledger));
        self.has_news.notify_one();
        job.ok_or(()).map_err(busy)
    }

    /// Waits for a job, until the pool is closed.
    fn next_job(&self) -> Option<Arc<Job<Ledger>>> {
        let mut queue = self.queue();
        loop {
            if let Some(job) = queue.as_mut()?.take() {
                return Some(job);
            }
            queue = (self.has_news.wait(queue)).unwrap_or_else(PoisonError::into_inner);
        }
    }

    fn queue(&self) -> MutexGuard<'_, Option<Queue<Ledger>>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A worker is replaced as soon as it is spent, so that the next job finds one warm. It may
    /// also have died since.
    fn keep_a_worker(&self) {
        let renew = |worker: &mut io::Result<Worker>| {
            if !worker.as_mut().is_ok_and(Worker::is_fit) {
                *worker = Worker::start(&self.command);
            }
        };
        let mut worker = Worker::start(&self.command);
        while let Some(job) = self.next_job() {
            renew(&mut worker);
            self.run(job, &mut worker);
            renew(&mut worker);
        }
    }

    fn run(&self, job: Arc<Job<Ledger>>, worker: &mut io::Result<Worker>) {
        let (order, wanted) = (job.order.clone(), Arc::downgrade(&job));
        drop(job);
        let mut transcript = Transcript::new(&order);
        let outcome = match worker {
            Ok(worker) => worker.run(
                order,
                || wanted.strong_count() > 0,
                |message| transcript.add(message),
            ),
            Err(why) => Err(Ended::Lost(format!("cannot start a worker: {why}"))),
        };
        if let Err(Ended::Lost(words)) = &outcome {
            (self.warn)(words);
        }
        let Some(job) = wanted.upgrade() else { return };
        let (status, body) = transcript.reply(outcome);
        let berth = Berth::reserve(&self.room, &job.ledger.first_asker, body.len());
        let reply = berth.map(|berth| (status, berth.carry(body)));
        let _ = job.ledger.reply.set(reply);
    }
}

fn busy<E>(_: E) -> Failure {
    Failure::busy("the server has too many questions; try again in a moment")
}
