//! The pad's store: the evenings that were read for one call, and what is to be written back.

use std::cmp::Reverse;

use stregen_scorepad::{
    Store,
    store::{Book, BookId, Key, StoreError},
};
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Call, Change, Storage, record::Record};

/// Stored texts, each under the secret of its table's keeper.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
#[derive(Debug, Default)]
pub struct Records(Vec<(String, String)>);

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
impl Records {
    #[cfg_attr(target_family = "wasm", wasm_bindgen(constructor))]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, key: String, text: String) {
        self.0.push((key, text));
    }
}

impl Records {
    /// Every text under its key, whether it can be read or not.
    pub(crate) fn verbatim(&self) -> String {
        self.0.iter().map(|(key, text)| format!("# {key}\n{text}\n")).collect()
    }
}

/// A book's id is its place on the shelf, which lasts for one call.
pub struct Shelf<'a> {
    call: &'a Call,
    books: Vec<(&'a str, Result<Record, StoreError>)>,
    changes: Vec<Change>,
}

impl<'a> Shelf<'a> {
    pub fn new(records: &'a Records, call: &'a Call) -> Self {
        let books = records.0.iter().map(|(key, text)| (key.as_str(), Record::read(key, text)));
        Self { call, books: books.collect(), changes: Vec::new() }
    }

    pub fn keys_latest_first(&self) -> Vec<&'a str> {
        let readable = self.books.iter().filter_map(|(key, record)| {
            record.as_ref().ok().map(|record| (Reverse(record.changed()), *key))
        });
        let mut keys: Vec<_> = readable.collect();
        keys.sort_unstable();
        keys.into_iter().map(|(_, key)| key).collect()
    }

    pub fn has_unreadable(&self) -> bool {
        self.books.iter().any(|(_, record)| record.is_err())
    }

    pub fn into_changes(self) -> Vec<Change> {
        self.changes
    }

    fn check_writable(&self) -> Result<(), StoreError> {
        match self.call.storage {
            Storage::Working | Storage::Blocked => Ok(()),
            Storage::Full => Err(StoreError::Full),
            Storage::Failing => Err(StoreError::Locked),
        }
    }

    /// A record that could not be read is never handed out, and so never written over.
    fn writable(&mut self, book: BookId) -> Result<(&'a str, &mut Record), StoreError> {
        self.check_writable()?;
        let place = usize::try_from(book).ok().and_then(|place| self.books.get_mut(place));
        let (key, record) = place.ok_or(StoreError::Moved)?;
        Ok((key, record.as_mut().map_err(|error| error.clone())?))
    }
}

impl Store for Shelf<'_> {
    fn create(&mut self, kind: &str, keys: &[Key], events: &[String]) -> Result<(), StoreError> {
        self.check_writable()?;
        let owner = keys.first().ok_or_else(|| StoreError::Damaged("no key".into()))?;
        let text = Record::new(kind, keys, events).write(self.call.time)?;
        self.changes.push(Change { key: owner.secret.clone(), text: Some(text) });
        Ok(())
    }

    fn open(&mut self, secret: &str) -> Result<Option<Book>, StoreError> {
        let Some((id, (_, record))) = (0..).zip(&self.books).find(|(_, (key, _))| *key == secret)
        else {
            // Storage that has failed cannot tell that a table is not there.
            return if self.call.storage == Storage::Failing {
                Err(StoreError::Locked)
            } else {
                Ok(None)
            };
        };
        let record = record.as_ref().map_err(Clone::clone)?;
        let (kind, events) = (record.kind().to_owned(), record.events.clone());
        Ok(Some(Book { id, kind, keys: record.keys(), events }))
    }

    fn append(&mut self, book: BookId, revision: usize, event: &str) -> Result<(), StoreError> {
        let time = self.call.time;
        let (key, record) = self.writable(book)?;
        if record.events.len() != revision {
            return Err(StoreError::Moved);
        }
        record.events.push(event.to_owned());
        let change = Change { key: key.to_owned(), text: Some(record.write(time)?) };
        self.changes.push(change);
        Ok(())
    }

    fn delete(&mut self, book: BookId) -> Result<(), StoreError> {
        let key = self.writable(book)?.0.to_owned();
        self.changes.push(Change { key, text: None });
        Ok(())
    }
}
