//! A store in memory: the browser's copy of what it keeps, and the store of the tests.

use std::cell::RefCell;
use std::collections::HashMap;

use super::store::{BookId, Cache, Head, Store, StoreError, StoredBook};

#[derive(Default)]
pub struct MemoryStore {
    books: RefCell<Books>,
    cache: Cache,
}

#[derive(Default)]
struct Books {
    by_id: HashMap<BookId, StoredBook>,
    by_secret: HashMap<String, BookId>,
    last_id: BookId,
}

impl MemoryStore {
    /// Looks at a book as it stands.
    pub fn with<T>(&self, book: BookId, look: impl FnOnce(&StoredBook) -> T) -> Option<T> {
        self.books.borrow().by_id.get(&book).map(look)
    }
}

impl Store for MemoryStore {
    fn create(&self, book: &StoredBook) -> Result<(), StoreError> {
        let books = &mut *self.books.borrow_mut();
        books.last_id += 1;
        books.by_secret.extend(book.keys.iter().map(|key| (key.secret.clone(), books.last_id)));
        books.by_id.insert(books.last_id, book.clone());
        Ok(())
    }

    fn find(&self, secret: &str) -> Result<Option<Head>, StoreError> {
        let id = self.books.borrow().by_secret.get(secret).copied();
        Ok(id.and_then(|id| {
            self.with(id, |StoredBook { kind, keys, events }| Head {
                id,
                kind: kind.clone(),
                keys: keys.clone(),
                revision: events.len(),
            })
        }))
    }

    fn events(&self, book: BookId, revision: usize) -> Result<Vec<String>, StoreError> {
        let later = self.with(book, |book| book.events.iter().skip(revision).cloned().collect());
        Ok(later.unwrap_or_default())
    }

    fn append(&self, book: BookId, revision: usize, event: &str) -> Result<(), StoreError> {
        let books = &mut self.books.borrow_mut().by_id;
        let book = books.get_mut(&book).filter(|book| book.events.len() == revision);
        book.ok_or(StoreError::Moved)?.events.push(event.to_owned());
        Ok(())
    }

    fn delete(&self, book: BookId) -> Result<(), StoreError> {
        let books = &mut *self.books.borrow_mut();
        books.by_id.remove(&book);
        books.by_secret.retain(|_, id| *id != book);
        Ok(())
    }

    fn cache(&self) -> &Cache {
        &self.cache
    }
}
