//! A book as text: one line of JSON about the book, and then a line for each event.
//!
//! The browser stores books in this form, and the pad's own saved files hold them so.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    keys,
    role::KEEP,
    store::{Key, StoreError, StoredBook},
};

/// In format 2 the browser may keep later events apart, which a reader of format 1 would miss.
const FORMAT: u32 = 2;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BookText {
    pub book: StoredBook,
    /// Seconds since 1970 began, at the last write.
    pub changed: i64,
    format: u32,
}

#[derive(Serialize, Deserialize)]
struct FirstLine {
    format: u32,
    kind: String,
    /// Each key's role and secret.
    keys: Vec<(String, String)>,
    changed: i64,
}

impl BookText {
    pub fn new(book: StoredBook, changed: i64) -> Self {
        Self { book, changed, format: FORMAT }
    }

    pub fn read(text: &str) -> Result<Self, StoreError> {
        let mut lines = text.lines().filter(|line| !line.trim().is_empty());
        let first = lines.next().unwrap_or_default();
        let FirstLine { format, kind, keys, changed } = super::event::read_json(first, FORMAT)?;
        let keys: Vec<_> = keys.into_iter().map(|(role, secret)| Key { role, secret }).collect();
        let events: Vec<_> = lines.map(str::to_owned).collect();
        if format > FORMAT {
            return Err(StoreError::Newer);
        }
        if keys.is_empty() {
            return Err(StoreError::Damaged("its keys are missing".into()));
        }
        Ok(Self { book: StoredBook { kind, keys, events }, changed, format })
    }

    /// Stands in for a text whose first line cannot be read, so that it can be saved and deleted.
    pub fn unreadable(secret: &str, text: &str) -> Self {
        let keys = vec![Key { role: KEEP.into(), secret: secret.into() }];
        let events = text.lines().map(str::to_owned).collect();
        Self::new(StoredBook { kind: "table".into(), keys, events }, 0)
    }

    /// The text of each book in a saved file, if it is one.
    ///
    /// A rescue file of format 1 has the line `# KEY` before each book.
    pub fn split(file: &[u8]) -> Option<Vec<String>> {
        let text = String::from_utf8_lossy(file);
        let mut books: Vec<String> = Vec::new();
        for line in text.trim_start_matches('\u{feff}').trim_start().split_inclusive('\n') {
            let marked = line.trim_end().strip_prefix("# ").filter(|key| keys::is_well_formed(key));
            if let Some(secret) = marked {
                books.push(Self::unreadable(secret, "").to_string());
            } else if line.contains("\"keys\"") && serde_json::from_str::<FirstLine>(line).is_ok() {
                // A stand-in gives way to the book's own first line.
                books.pop_if(|book| book.lines().nth(1).is_none());
                books.push(line.to_owned());
            } else {
                books.last_mut()?.push_str(line);
            }
        }
        // A log may begin with a comment that looks like a key.
        text.contains("{\"format\"").then_some(books).filter(|books| !books.is_empty())
    }

    /// Whether it was read from the format that is written today.
    pub fn is_current(&self) -> bool {
        self.format == FORMAT
    }
}

impl fmt::Display for BookText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let StoredBook { kind, keys, events } = &self.book;
        let keys = keys.iter().map(|key| (key.role.clone(), key.secret.clone())).collect();
        let first = FirstLine { format: FORMAT, kind: kind.clone(), keys, changed: self.changed };
        writeln!(f, "{}", serde_json::to_string(&first).map_err(|_| fmt::Error)?)?;
        events.iter().try_for_each(|event| writeln!(f, "{event}"))
    }
}
