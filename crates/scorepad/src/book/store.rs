//! What the pad asks of storage. A store never looks inside an event.

pub use super::{cache::Cache, memory::MemoryStore, text::BookText};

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

/// What can be told of a book without reading its events.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Head {
    pub id: BookId,
    /// Such as `table` or `event`.
    pub kind: String,
    /// Every key, in the order given when the book was made.
    pub keys: Vec<Key>,
    /// How many events it has.
    pub revision: usize,
}

/// A whole book, as it is stored.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoredBook {
    pub kind: String,
    pub keys: Vec<Key>,
    /// JSON texts, oldest first.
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
    fn create(&self, book: &StoredBook) -> Result<(), StoreError>;

    /// The book that a key opens, if any.
    fn find(&self, secret: &str) -> Result<Option<Head>, StoreError>;

    /// The events after the first `revision`, oldest first. A deleted book has none.
    fn events(&self, book: BookId, revision: usize) -> Result<Vec<String>, StoreError>;

    /// Adds an event if the book still has exactly `revision` events, else [`StoreError::Moved`].
    fn append(&self, book: BookId, revision: usize, event: &str) -> Result<(), StoreError>;

    /// Removes a book, its events and its keys for good.
    fn delete(&self, book: BookId) -> Result<(), StoreError>;

    /// Where this store's books stay folded between requests.
    fn cache(&self) -> &Cache;

    /// Hears that the events of a book made no sense.
    fn unreadable(&self, _book: &Head, _error: &StoreError) {}
}
