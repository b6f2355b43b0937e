//! The one thread that writes.
//!
//! Changes that arrive while the disk is busy share the next commit, so a slow disk delays each of
//! them by two commits at most, however many wait.

use std::{
    io, iter,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender},
    thread::{self, JoinHandle},
    time::Duration,
};

use rusqlite::{Connection, TransactionBehavior};
use stregen_scorepad::store::{BookId, StoreError, StoredBook};

use super::{fault::classify, format::PATIENCE, queries};

/// How long writes may wait for readers to leave the journal, and how soon to try again.
const ERASE_PATIENCE: Duration = Duration::from_millis(50);
const ERASE_AGAIN: Duration = Duration::from_secs(1);

pub enum Change {
    Create(StoredBook),
    Append { book: BookId, revision: usize, event: String },
    Delete { book: BookId },
}

type Outcome = Result<(), StoreError>;
type Job = (Change, SyncSender<Outcome>);

pub struct Writer {
    // Dropped in this order: closing the queue is what ends the thread.
    queue: Sender<Job>,
    _thread: Joined,
}

impl Writer {
    pub fn start(store: Connection) -> io::Result<Self> {
        let (queue, jobs) = mpsc::channel();
        let thread =
            thread::Builder::new().name("store".into()).spawn(move || work(store, &jobs))?;
        Ok(Self { queue, _thread: Joined(Some(thread)) })
    }

    /// Returns once the change is on disk, or has been refused.
    pub fn commit(&self, change: Change) -> Outcome {
        let (report, outcome) = mpsc::sync_channel(1);
        // If the thread is gone, the job is dropped and nothing is received.
        let _ = self.queue.send((change, report));
        outcome.recv().unwrap_or_else(|_| Err(StoreError::Damaged("the writer stopped".into())))
    }
}

struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        let _ = self.0.take().map(JoinHandle::join);
    }
}

fn work(mut store: Connection, jobs: &Receiver<Job>) {
    // The journal has a deleted book's text until it is emptied, and may from before a crash.
    let mut journal_is_clean = empty_journal(&store);
    loop {
        let wait = if journal_is_clean { Duration::MAX } else { ERASE_AGAIN };
        let first = match jobs.recv_timeout(wait) {
            Ok(job) => job,
            Err(RecvTimeoutError::Timeout) => {
                journal_is_clean = empty_journal(&store);
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let (changes, reports): (Vec<_>, Vec<_>) = iter::once(first).chain(jobs.try_iter()).unzip();
        let outcomes = commit(&mut store, &changes)
            .unwrap_or_else(|error| vec![Err(classify(error)); changes.len()]);
        if changes.iter().any(|change| matches!(change, Change::Delete { .. })) {
            journal_is_clean = empty_journal(&store);
        }
        for (report, outcome) in reports.iter().zip(outcomes) {
            let _ = report.send(outcome);
        }
    }
}

/// Commits the changes as one. Only a moved book fails alone; a fault of the store fails them all.
fn commit(store: &mut Connection, changes: &[Change]) -> rusqlite::Result<Vec<Outcome>> {
    let transaction = store.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let outcomes = changes.iter().map(|change| apply(&transaction, change));
    let outcomes = outcomes.collect::<Result<_, _>>()?;
    transaction.commit()?;
    Ok(outcomes)
}

fn apply(store: &Connection, change: &Change) -> rusqlite::Result<Outcome> {
    match change {
        Change::Create(book) => queries::create(store, book)?,
        Change::Append { book, revision, event } => {
            if queries::revision(store, *book)? != Some(*revision) {
                return Ok(Err(StoreError::Moved));
            }
            queries::append(store, *book, event)?;
        }
        Change::Delete { book } => queries::delete(store, *book)?,
    }
    Ok(Ok(()))
}

/// Folds the journal into the file and cuts it to nothing, unless a reader is in the way.
fn empty_journal(store: &Connection) -> bool {
    let _ = store.busy_timeout(ERASE_PATIENCE);
    let blocked = store.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
    let _ = store.busy_timeout(PATIENCE);
    matches!(blocked, Ok(false))
}
