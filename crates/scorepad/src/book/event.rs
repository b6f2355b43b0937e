//! One thing that happened, as it is stored.
//!
//! An event is one JSON object: `{"format": 1, "at": "2026-03-06T20:15", "id": "…",
//! "asked": "N 4S =", "action": …}`. What an action is depends on the kind of book.

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize, Serializer, de::DeserializeOwned};

use super::store::StoreError;

const FORMAT: u32 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub struct Event<A> {
    format: u32,
    /// The revision that it brings its book to, which is its number from 1.
    #[serde(skip)]
    pub revision: usize,
    /// The local date and time.
    #[serde(serialize_with = "to_the_minute")]
    pub at: DateTime,
    /// The sender's name for the write. Robots give none.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) id: String,
    /// What the sender asked for, to tell a retry from another use of the same id.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) asked: String,
    pub action: A,
}

impl<A: Serialize + DeserializeOwned> Event<A> {
    pub(super) fn new(at: DateTime, id: &str, asked: &str, action: A) -> Self {
        Self { format: FORMAT, revision: 0, at, id: id.into(), asked: asked.into(), action }
    }

    pub(super) fn read(text: &str, revision: usize) -> Result<Self, StoreError> {
        let event: Self = read_json(text, FORMAT)?;
        if event.format > FORMAT {
            return Err(StoreError::Newer);
        }
        Ok(Self { revision, ..event })
    }

    /// One event that did not read back would lock its whole book, so that is tried first.
    pub(super) fn write(&self) -> serde_json::Result<String> {
        let text = serde_json::to_string(self)?;
        serde_json::from_str::<Self>(&text)?;
        Ok(text)
    }
}

/// What cannot be read is damaged, unless it says that its format is later than `known`.
pub(super) fn read_json<T: DeserializeOwned>(text: &str, known: u32) -> Result<T, StoreError> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }

    serde_json::from_str(text).map_err(|error| match serde_json::from_str(text) {
        Ok(Version { format }) if format > known => StoreError::Newer,
        _ => StoreError::Damaged(error.to_string()),
    })
}

fn to_the_minute<S: Serializer>(at: &DateTime, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(&format_args!("{}T{:02}:{:02}", at.date(), at.hour(), at.minute()))
}
