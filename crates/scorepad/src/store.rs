//! What the pad asks of storage.
//!
//! All that is kept is a *book*: a list of events that only grows, and the keys that open it.
//! A table is one book, and so is a duplicate event. A store never looks inside an event.

/// A book's place in its store. The id of a deleted book is never used again.
pub type BookId = i64;

/// One key to a book, and what its holder may do.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Key {
    /// 128 random bits, as text that fits in an address.
    pub secret: String,
    /// Such as `keep` or `watch`. The first key of a book is its owner's.
    pub role: String,
}

/// A book as it stood at one moment.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Book {
    pub id: BookId,
    /// Such as `table` or `event`.
    pub kind: String,
    /// Every key, in the order given when the book was made.
    pub keys: Vec<Key>,
    /// JSON texts, oldest first. Their number is the book's revision.
    pub events: Vec<String>,
}

/// Why a store could not do what was asked. In every case it has changed nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// The book is no longer at the revision that was read, or is gone.
    #[error("the book has changed")]
    Moved,
    #[error("the storage is full")]
    Full,
    /// Another program holds it, or writing is not allowed.
    #[error("the storage is locked")]
    Locked,
    #[error("the storage is damaged: {0}")]
    Damaged(String),
    /// It was written by a later version of Stregen.
    #[error("the storage is from a newer version")]
    Newer,
}

/// Keeps books. A write that returns `Ok` is on disk.
pub trait Store {
    /// Makes a book with its first events.
    fn create(&mut self, kind: &str, keys: &[Key], events: &[String]) -> Result<(), StoreError>;

    /// The book that a key opens, if any.
    fn open(&mut self, secret: &str) -> Result<Option<Book>, StoreError>;

    /// Adds an event if the book still has exactly `revision` events, else [`StoreError::Moved`].
    fn append(&mut self, book: BookId, revision: usize, event: &str) -> Result<(), StoreError>;

    /// Removes a book, its events and its keys for good.
    fn delete(&mut self, book: BookId) -> Result<(), StoreError>;
}
