//! The SQL that reads and changes books. The caller holds the transaction.

use rusqlite::{Connection, OptionalExtension, Result, params};
use stregen_scorepad::store::{BookId, Head, Key, StoredBook};

pub fn find(store: &Connection, secret: &str) -> Result<Option<BookId>> {
    store
        .prepare_cached("SELECT book FROM keys WHERE secret = ?")?
        .query_row([secret], |row| row.get(0))
        .optional()
}

/// Every book, oldest first.
pub fn all(store: &Connection) -> Result<Vec<BookId>> {
    store
        .prepare("SELECT id FROM books WHERE NOT deleted ORDER BY id")?
        .query_map([], |row| row.get(0))?
        .collect()
}

pub fn head(store: &Connection, id: BookId) -> Result<Head> {
    let kind = store
        .prepare_cached("SELECT kind FROM books WHERE id = ?")?
        .query_row([id], |row| row.get(0))?;
    let keys = store
        .prepare_cached("SELECT secret, role FROM keys WHERE book = ? ORDER BY position")?
        .query_map([id], |row| Ok(Key { secret: row.get(0)?, role: row.get(1)? }))?
        .collect::<Result<_>>()?;
    Ok(Head { id, kind, keys, revision: revision(store, id)?.unwrap_or_default() })
}

/// The events after the first `revision`. A deleted book has none.
pub fn events(store: &Connection, id: BookId, revision: usize) -> Result<Vec<String>> {
    let sql = "SELECT json FROM events JOIN books ON id = book
               WHERE book = ? AND revision > ? AND NOT deleted ORDER BY revision";
    store.prepare_cached(sql)?.query_map([id, revision as i64], |row| row.get(0))?.collect()
}

pub fn book(store: &Connection, id: BookId) -> Result<StoredBook> {
    let Head { kind, keys, .. } = head(store, id)?;
    Ok(StoredBook { kind, keys, events: events(store, id, 0)? })
}

/// How many events a book has, unless it is gone.
pub fn revision(store: &Connection, id: BookId) -> Result<Option<usize>> {
    let sql = "SELECT (SELECT ifnull(max(revision), 0) FROM events WHERE book = ?1)
               FROM books WHERE id = ?1 AND NOT deleted";
    let revision = store.prepare_cached(sql)?.query_row([id], |row| row.get::<_, u32>(0));
    Ok(revision.optional()?.map(|revision| revision as usize))
}

pub fn create(store: &Connection, StoredBook { kind, keys, events }: &StoredBook) -> Result<()> {
    let id = store.prepare_cached("INSERT INTO books (kind) VALUES (?)")?.insert([kind])?;
    for (position, key) in (0_i64..).zip(keys) {
        store
            .prepare_cached("INSERT INTO keys (book, position, secret, role) VALUES (?, ?, ?, ?)")?
            .execute(params![id, position, key.secret, key.role])?;
    }
    events.iter().try_for_each(|event| append(store, id, event))
}

pub fn append(store: &Connection, id: BookId, event: &str) -> Result<()> {
    let sql = "INSERT INTO events (book, revision, json)
               VALUES (?1, (SELECT ifnull(max(revision), 0) + 1 FROM events WHERE book = ?1), ?2)";
    store.prepare_cached(sql)?.execute(params![id, event]).map(drop)
}

/// Overwrites a book's events where they lie.
///
/// Removing the rows would make SQLite move their neighbours between pages, which leaves copies
/// that even `secure_delete` misses when those books are deleted in their turn. So no event ever
/// moves, until [`sweep`] writes the whole file afresh.
pub fn delete(store: &Connection, id: BookId) -> Result<()> {
    store.execute("UPDATE events SET json = zeroblob(octet_length(json)) WHERE book = ?", [id])?;
    store.execute("DELETE FROM keys WHERE book = ?", [id])?;
    store.execute("UPDATE books SET deleted = 1 WHERE id = ?", [id]).map(drop)
}

/// Gives back the room of deleted books. It runs outside any transaction, and a sweep that is cut
/// short is done again by the next.
pub fn sweep(store: &Connection) -> Result<()> {
    if !store.prepare("SELECT 1 FROM books WHERE deleted")?.exists([])? {
        return Ok(());
    }
    store.execute_batch(
        "DELETE FROM events WHERE book IN (SELECT id FROM books WHERE deleted);
         VACUUM;
         DELETE FROM books WHERE deleted;",
    )
}
