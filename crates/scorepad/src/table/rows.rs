//! An evening's entries, each with its lasting id and its cards.

use std::{mem, sync::Arc};

use stregen_formats::record::Record;
use stregen_rules::{Entry, Evening, Sheet, SheetError};
use stregen_words::{Phrase, game, phrase};

use super::edit::{Edit, Row, RowId};
use crate::{sheet::terms::Term, web::Refusal};

pub const MAX_ENTRIES: usize = 10_000;

#[derive(Debug, Clone, Default)]
pub struct Rows {
    pub evening: Evening,
    /// One for each entry.
    margins: Vec<Margin>,
    next_id: RowId,
}

/// What is noted beside an entry.
#[derive(Debug, Clone)]
struct Margin {
    id: RowId,
    cards: Option<Arc<Record>>,
    /// The revision at which it last came onto the sheet.
    added: usize,
}

impl Rows {
    pub fn entries(&self) -> &[Entry] {
        &self.evening.entries
    }

    pub fn row(&self, at: usize) -> Option<Row> {
        let (entry, Margin { id, cards, .. }) = (self.entries().get(at)?, self.margins.get(at)?);
        Some(Row { entry: entry.clone(), cards: cards.clone(), id: Some(*id) })
    }

    pub fn id(&self, at: usize) -> Option<RowId> {
        self.margins.get(at).map(|margin| margin.id)
    }

    pub fn cards(&self, at: usize) -> Option<Arc<Record>> {
        self.margins.get(at)?.cards.clone()
    }

    pub fn index_of(&self, id: RowId) -> Option<usize> {
        self.margins.iter().rposition(|margin| margin.id == id)
    }

    /// The last entry of some kind, if it came onto the sheet after this revision.
    pub fn last_since(&self, revision: usize, is_kind: impl Fn(&Entry) -> bool) -> Option<&Entry> {
        let (entry, margin) =
            self.entries().iter().zip(&self.margins).rfind(|(it, _)| is_kind(it))?;
        (margin.added > revision).then_some(entry)
    }

    /// The edit that adds a row at the end.
    pub fn appending(&self, row: impl Into<Row>) -> Edit {
        Edit::Insert(self.entries().len(), row.into())
    }

    /// The rows as these edits would leave them. They may not make a possible evening.
    pub fn edited(&self, edits: &[Edit]) -> Result<Self, Refusal> {
        let mut rows = self.clone();
        for edit in edits {
            rows.apply(edit.clone(), 0).ok_or_else(Refusal::not_found)?;
            check_length(rows.entries().len())?;
        }
        Ok(rows)
    }

    pub fn scored(&self) -> Result<Sheet, Refusal> {
        self.evening.sheet().map_err(impossible)
    }

    /// Makes an edit and gives the one that takes it back, unless it points past the end.
    pub fn apply(&mut self, edit: Edit, revision: usize) -> Option<Edit> {
        let entries = &mut self.evening.entries;
        match edit {
            Edit::Insert(at, Row { entry, cards, id }) if at <= entries.len() => {
                let id = id.unwrap_or(self.next_id);
                self.next_id = self.next_id.max(id + 1);
                entries.insert(at, entry);
                self.margins.insert(at, Margin { id, cards, added: revision });
                Some(Edit::Remove(at))
            }
            Edit::Replace(at, row) if at < entries.len() => {
                let entry = mem::replace(&mut entries[at], row.entry);
                let cards = mem::replace(&mut self.margins[at].cards, row.cards);
                Some(Edit::Replace(at, Row { entry, cards, id: self.id(at) }))
            }
            Edit::Remove(at) if at < entries.len() => {
                let (entry, Margin { id, cards, .. }) =
                    (entries.remove(at), self.margins.remove(at));
                Some(Edit::Insert(at, Row { entry, cards, id: Some(id) }))
            }
            Edit::Agree(terms) => {
                let mut agreed = Term::evening(&terms);
                agreed.entries = mem::take(entries);
                Some(Edit::Agree(Term::all_of(&mem::replace(&mut self.evening, agreed))))
            }
            Edit::Insert(..) | Edit::Replace(..) | Edit::Remove(_) => None,
        }
    }
}

pub fn check_length(entries: usize) -> Result<(), Refusal> {
    if entries <= MAX_ENTRIES {
        return Ok(());
    }
    let message = phrase!(
        "a table holds at most {MAX_ENTRIES} entries",
        "et bord rummer højst {MAX_ENTRIES} indtastninger"
    );
    Err(Refusal::invalid("too-many-entries", message))
}

/// Refuses an entry that cannot have happened where it would stand.
pub fn impossible(error: SheetError) -> Refusal {
    if let SheetError::SeatsChangeMidRubber { .. } = error {
        let message = phrase!(
            "seats can change only between rubbers; stop this one first, from the menu",
            "pladserne kan kun skifte mellem to rubbere; afbryd først denne fra menuen"
        );
        return Refusal::invalid("seats-mid-rubber", message);
    }
    Refusal::invalid("bad-line", Phrase::from_fn(|lang| game::sheet_error(error, lang)))
}
