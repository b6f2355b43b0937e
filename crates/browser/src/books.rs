//! The pad's store: every book in memory, and what each call has to write to keep storage in step.

use std::{cell::RefCell, cmp::Reverse, collections::HashMap, mem};

use stregen_scorepad::{
    Store,
    store::{BookId, BookText, Cache, Head, MemoryStore, StoreError, StoredBook},
};

use crate::{Call, Change, Records, Storage, records::Placing};

/// It lasts as long as the page, and so do the states that have been folded from it.
#[derive(Default)]
pub struct Books {
    memory: MemoryStore,
    placings: RefCell<HashMap<BookId, Placing>>,
}

impl Books {
    /// Becomes what is stored. A book that has only grown keeps its id, and is not folded anew.
    pub fn load(&self, records: Records) {
        let mut gone = self.placings.take();
        for (BookText { book, .. }, placing) in records.into_books() {
            let known = self.id_of(&book).filter(|id| gone.remove(id).is_some());
            let grown = known.filter(|&id| self.grow(id, &book));
            if let (Some(id), None) = (known, grown) {
                self.forget(id);
            }
            if let Some(id) = grown.or_else(|| self.add(&book).ok()) {
                self.placings.borrow_mut().insert(id, placing);
            }
        }
        gone.into_keys().for_each(|id| self.forget(id));
    }

    pub fn keys_latest_first(&self) -> Vec<String> {
        let placings = self.placings.borrow();
        let mut latest: Vec<_> =
            placings.iter().map(|(&id, it)| Reverse((it.changed, id))).collect();
        latest.sort_unstable();
        let owner = |book: &StoredBook| book.keys.first().map(|key| key.secret.clone());
        latest.into_iter().filter_map(|Reverse((_, id))| self.memory.with(id, owner)?).collect()
    }

    pub fn has_unreadable(&self) -> bool {
        self.placings.borrow().values().any(|placing| !placing.is_sound)
    }

    fn id_of(&self, book: &StoredBook) -> Option<BookId> {
        Some(self.memory.find(&book.keys.first()?.secret).ok()??.id)
    }

    fn add(&self, book: &StoredBook) -> Result<BookId, StoreError> {
        self.memory.create(book)?;
        self.id_of(book).ok_or_else(|| StoreError::Damaged("it has no key".into()))
    }

    /// Adds the events that a book lacks, unless it has any that `stored` has not.
    fn grow(&self, id: BookId, stored: &StoredBook) -> bool {
        let known = |book: &StoredBook| {
            stored.events.starts_with(&book.events).then_some(book.events.len())
        };
        self.memory.with(id, known).flatten().is_some_and(|known| {
            let mut later = stored.events.iter().enumerate().skip(known);
            later.all(|(revision, event)| self.memory.append(id, revision, event).is_ok())
        })
    }

    fn forget(&self, id: BookId) {
        _ = self.memory.delete(id);
        self.memory.cache().forget(id);
    }
}

/// The books as one call sees them.
pub struct BrowserStore<'a> {
    books: &'a Books,
    call: &'a Call,
    changes: RefCell<Vec<Change>>,
}

impl<'a> BrowserStore<'a> {
    pub fn new(books: &'a Books, call: &'a Call) -> Self {
        Self { books, call, changes: RefCell::default() }
    }

    pub fn take_changes(&self) -> Vec<Change> {
        mem::take(&mut self.changes.borrow_mut())
    }

    /// The time to mark a write with, which is later than every other, if storage takes one.
    fn time_of_write(&self) -> Result<i64, StoreError> {
        let placings = self.books.placings.borrow();
        let times = placings.values().map(|placing| placing.changed.saturating_add(1));
        match self.call.storage {
            Storage::Working | Storage::Blocked => Ok(times.fold(self.call.time, i64::max)),
            Storage::Full => Err(StoreError::Full),
            Storage::Failing => Err(StoreError::Locked),
        }
    }

    fn write_whole(&self, id: BookId, placing: &mut Placing) {
        let text = |book: &StoredBook| BookText::new(book.clone(), placing.changed).to_string();
        let text = self.books.memory.with(id, text);
        self.changes.borrow_mut().extend(placing.replacing(text));
    }
}

impl Store for BrowserStore<'_> {
    fn create(&self, book: &StoredBook) -> Result<(), StoreError> {
        let (time, id) = (self.time_of_write()?, self.books.add(book)?);
        let owner = book.keys.first().map(|key| key.secret.clone()).unwrap_or_default();
        let placings = &mut *self.books.placings.borrow_mut();
        placings.insert(id, Placing::new(owner, time));
        for (&each, placing) in placings {
            if each == id || placing.needs_packing() {
                self.write_whole(each, placing);
            }
        }
        Ok(())
    }

    fn find(&self, secret: &str) -> Result<Option<Head>, StoreError> {
        match self.books.memory.find(secret)? {
            // Storage that has failed cannot tell that a book is not there.
            None if self.call.storage == Storage::Failing => Err(StoreError::Locked),
            found => Ok(found),
        }
    }

    fn events(&self, book: BookId, revision: usize) -> Result<Vec<String>, StoreError> {
        self.books.memory.events(book, revision)
    }

    fn append(&self, book: BookId, revision: usize, event: &str) -> Result<(), StoreError> {
        let time = self.time_of_write()?;
        let placings = &mut *self.books.placings.borrow_mut();
        let placing = placings.get_mut(&book).ok_or(StoreError::Moved)?;
        self.books.memory.append(book, revision, event)?;
        placing.changed = time;
        match placing.adding(revision + 1, event) {
            Some(change) => self.changes.borrow_mut().push(change),
            None => self.write_whole(book, placing),
        }
        Ok(())
    }

    fn delete(&self, book: BookId) -> Result<(), StoreError> {
        self.time_of_write()?;
        if let Some(mut placing) = self.books.placings.borrow_mut().remove(&book) {
            self.changes.borrow_mut().extend(placing.replacing(None));
        }
        self.books.memory.delete(book)
    }

    fn cache(&self) -> &Cache {
        self.books.memory.cache()
    }
}
