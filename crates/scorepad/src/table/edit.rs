//! What a table stores: edits to its evening, with each entry as its line in the log.

use std::{slice, sync::Arc};

use serde::{Deserialize, Serialize};
use stregen_formats::{
    evening::Import,
    record::{self, Notation, Record},
};
use stregen_rules::Entry;

use crate::sheet::terms::{Term, Written};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TableAction {
    /// What the table started with. It cannot be undone.
    Begin(Vec<Edit>),
    /// Edits that are made, and undone, together.
    Change(Vec<Edit>),
    Undo,
    Redo,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Edit {
    /// Puts a row at this index, which may be the end.
    Insert(usize, Row),
    Replace(usize, Row),
    Remove(usize),
    /// Sets the title, the date and all switches: these, and the defaults for the rest.
    Agree(Vec<Term>),
}

impl Edit {
    /// The edits that turn an empty table into this evening.
    pub fn building(Import { evening, mut cards }: Import) -> Vec<Self> {
        let terms = Self::Agree(Term::all_of(&evening));
        let rows = evening.entries.into_iter().enumerate().map(|(at, entry)| {
            Self::Insert(at, Row { entry, cards: cards.remove(&at).map(Arc::new), id: None })
        });
        [terms].into_iter().chain(rows).collect()
    }
}

/// A row's name, which lasts while other rows come and go. Rows are numbered as they are first
/// written, so the number follows from the events and is not stored.
pub type RowId = usize;

/// An entry, with its cards, auction and play where those are known.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(from = "StoredRow", into = "StoredRow")]
pub struct Row {
    pub entry: Entry,
    pub cards: Option<Arc<Record>>,
    /// None until the row is on the sheet. A row that an undo brings back has its old one.
    pub id: Option<RowId>,
}

impl From<Entry> for Row {
    fn from(entry: Entry) -> Self {
        Self { entry, cards: None, id: None }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredRow {
    line: Written,
    /// One record in PBN.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cards: Option<String>,
}

impl From<Row> for StoredRow {
    fn from(Row { entry, cards, .. }: Row) -> Self {
        let cards = cards.map(|cards| record::to_string(slice::from_ref(&*cards), Notation::Pbn));
        Self { line: Written(entry), cards }
    }
}

impl From<StoredRow> for Row {
    fn from(StoredRow { line: Written(entry), cards }: StoredRow) -> Self {
        // The score does not depend on the cards, so cards that cannot be read lock no table.
        let cards = cards.and_then(|pbn| record::read_all(pbn.as_bytes()).ok()?.0.pop());
        Self { entry, cards: cards.map(Arc::new), id: None }
    }
}
