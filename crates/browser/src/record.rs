//! One evening as the browser keeps it: a line of JSON about the book, then a line for each event.

use serde::{Deserialize, Serialize};
use stregen_scorepad::store::{Key, StoreError};

const FORMAT: u32 = 1;

#[derive(Debug)]
pub struct Record {
    head: Head,
    pub events: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Head {
    format: u32,
    kind: String,
    /// Each key's role and secret.
    keys: Vec<(String, String)>,
    /// Seconds since 1970 began, at the last write.
    changed: i64,
}

impl Record {
    pub fn new(kind: &str, keys: &[Key], events: &[String]) -> Self {
        let keys = keys.iter().map(|key| (key.role.clone(), key.secret.clone())).collect();
        let head = Head { format: FORMAT, kind: kind.to_owned(), keys, changed: 0 };
        Self { head, events: events.to_vec() }
    }

    /// Reads the text that is stored under `secret`.
    pub fn read(secret: &str, text: &str) -> Result<Self, StoreError> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }

        let damaged = |error: serde_json::Error| StoreError::Damaged(error.to_string());
        let (head, events) = text.split_once('\n').unwrap_or((text, ""));
        if serde_json::from_str::<Version>(head).map_err(damaged)?.format > FORMAT {
            return Err(StoreError::Newer);
        }
        let head: Head = serde_json::from_str(head).map_err(damaged)?;
        let events: Vec<_> = events.lines().map(str::to_owned).collect();
        if events.is_empty() || head.keys.first().is_none_or(|(_, owner)| owner != secret) {
            return Err(StoreError::Damaged("its key or its events are missing".into()));
        }
        Ok(Self { head, events })
    }

    /// The text to store, marked as changed at this time.
    pub fn write(&mut self, time: i64) -> Result<String, StoreError> {
        (self.head.format, self.head.changed) = (FORMAT, time);
        let head = serde_json::to_string(&self.head);
        let head = head.map_err(|error| StoreError::Damaged(error.to_string()))?;
        Ok(format!("{head}\n{}\n", self.events.join("\n")))
    }

    pub fn kind(&self) -> &str {
        &self.head.kind
    }

    pub fn keys(&self) -> Vec<Key> {
        let keys = self.head.keys.iter().cloned();
        keys.map(|(role, secret)| Key { role, secret }).collect()
    }

    pub fn changed(&self) -> i64 {
        self.head.changed
    }
}
