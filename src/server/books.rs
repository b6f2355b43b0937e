//! The store as the pad sees it: every change is also told to those who watch the book.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use stregen_scorepad::store::{BookId, Cache, Head, Store, StoreError, StoredBook};
use tokio::sync::watch;

use crate::store::Database;

/// A handle for any thread, cheap to clone. Every read and change of a book passes through its
/// [`Store`] methods, which block.
#[derive(Clone)]
pub struct Books(Arc<Shared>);

struct Shared {
    database: Database,
    cache: Cache,
    /// The latest revision of each book that is watched.
    watched: Mutex<HashMap<BookId, watch::Sender<usize>>>,
    report: Box<dyn Fn(&StoreError) + Send + Sync>,
    reported: Mutex<Option<StoreError>>,
}

/// One watcher's place in a book.
pub struct Watch {
    books: Books,
    book: BookId,
    latest: watch::Receiver<usize>,
    next: usize,
}

impl Books {
    /// `report` hears of a fault in the store once, and again only after a write has succeeded.
    pub fn new(database: Database, report: impl Fn(&StoreError) + Send + Sync + 'static) -> Self {
        let (cache, watched, reported) = Default::default();
        Self(Arc::new(Shared { database, cache, watched, report: Box::new(report), reported }))
    }

    /// Follows the book that a key opens, from its present revision. It blocks.
    pub fn watch(&self, secret: &str) -> Result<Option<(Head, Watch)>, StoreError> {
        let Some(Head { id: book, .. }) = self.find(secret)? else { return Ok(None) };
        let latest = self.watched().entry(book).or_default().subscribe();
        let mut watch = Watch { books: self.clone(), book, latest, next: 0 };
        // Only a revision that is read after subscribing leaves no gap for a change to fall into.
        let Some(head) = self.find(secret)? else { return Ok(None) };
        watch.next = head.revision;
        self.announce(book, head.revision);
        Ok(Some((head, watch)))
    }

    /// Ends every [`Watch`].
    pub fn dismiss_watchers(&self) {
        self.watched().clear();
    }

    fn announce(&self, book: BookId, revision: usize) {
        // Two threads may come here in the opposite order of their commits.
        if let Some(latest) = self.watched().get(&book) {
            latest.send_modify(|latest| *latest = revision.max(*latest));
        }
    }

    fn watched(&self) -> MutexGuard<'_, HashMap<BookId, watch::Sender<usize>>> {
        self.0.watched.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn reported(&self) -> MutexGuard<'_, Option<StoreError>> {
        self.0.reported.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn noted<T>(&self, outcome: Result<T, StoreError>) -> Result<T, StoreError> {
        outcome.inspect_err(|error| {
            if *error != StoreError::Moved
                && self.reported().replace(error.clone()).as_ref() != Some(error)
            {
                (self.0.report)(error);
            }
        })
    }

    fn written(&self, outcome: Result<(), StoreError>) -> Result<(), StoreError> {
        self.noted(outcome).inspect(|()| *self.reported() = None)
    }
}

impl Store for Books {
    fn create(&self, book: &StoredBook) -> Result<(), StoreError> {
        self.written(self.0.database.create(book))
    }

    fn find(&self, secret: &str) -> Result<Option<Head>, StoreError> {
        self.noted(self.0.database.find(secret))
    }

    fn events(&self, book: BookId, revision: usize) -> Result<Vec<String>, StoreError> {
        self.noted(self.0.database.events(book, revision))
    }

    fn append(&self, book: BookId, revision: usize, event: &str) -> Result<(), StoreError> {
        self.written(self.0.database.append(book, revision, event))?;
        self.announce(book, revision + 1);
        Ok(())
    }

    fn delete(&self, book: BookId) -> Result<(), StoreError> {
        self.written(self.0.database.delete(book))?;
        self.watched().remove(&book);
        Ok(())
    }

    fn cache(&self) -> &Cache {
        &self.0.cache
    }

    fn unreadable(&self, book: &Head, error: &StoreError) {
        // Its key is a secret, which a log should not hold.
        let error = match error {
            StoreError::Damaged(why) => {
                StoreError::Damaged(format!("{} {}, {why}", book.kind, book.id))
            }
            other => other.clone(),
        };
        _ = self.noted::<()>(Err(error));
    }
}

impl Watch {
    /// Each revision in turn, until the book is deleted or the server stops.
    pub async fn next(&mut self) -> Option<usize> {
        let revision = self.next;
        self.latest.wait_for(|&latest| latest >= revision).await.ok()?;
        self.next += 1;
        Some(revision)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        // Leaving under the lock lets exactly one of a book's watchers find that it was the last.
        let mut watched = self.books.watched();
        self.latest = watch::channel(0).1;
        if watched.get(&self.book).is_some_and(watch::Sender::is_closed) {
            watched.remove(&self.book);
        }
    }
}
