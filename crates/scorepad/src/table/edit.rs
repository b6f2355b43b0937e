//! What a table stores: edits to its evening, with each entry as its line in the log.

use serde::{Deserialize, Serialize};
use stregen_formats::evening::{Line, Setting, log};
use stregen_rules::{Entry, Evening, Settings};
use stregen_words::Lang;

/// One event in a table's book.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// What the table started with. It cannot be undone.
    Begin(Vec<Edit>),
    /// Edits that are made, and undone, together.
    Change(Vec<Edit>),
    Undo,
    Redo,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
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
    pub fn building(evening: Evening, mut cards: impl FnMut(usize) -> Option<String>) -> Vec<Self> {
        let terms = Self::Agree(Term::all_of(&evening));
        let rows = evening.entries.into_iter().enumerate();
        let rows = rows.map(|(at, entry)| Self::Insert(at, Row { entry, cards: cards(at) }));
        [terms].into_iter().chain(rows).collect()
    }
}

/// An entry, with the record of its cards, auction and play where there is one.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredRow", into = "StoredRow")]
pub struct Row {
    pub entry: Entry,
    /// One record in PBN.
    pub cards: Option<String>,
}

impl From<Entry> for Row {
    fn from(entry: Entry) -> Self {
        Self { entry, cards: None }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredRow {
    line: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cards: Option<String>,
}

impl From<Row> for StoredRow {
    fn from(Row { entry, cards }: Row) -> Self {
        Self { line: Line::Entry(entry).to_string(), cards }
    }
}

impl TryFrom<StoredRow> for Row {
    type Error = String;

    fn try_from(StoredRow { line, cards }: StoredRow) -> Result<Self, String> {
        match read(&line)? {
            Line::Entry(entry) => Ok(Self { entry, cards }),
            Line::Setting(_) => Err(format!("`{line}` is not an entry")),
        }
    }
}

/// One thing that the table agrees on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Term(pub Setting);

impl Term {
    /// The title, the date, and each switch that is not at its default.
    pub fn all_of(evening: &Evening) -> Vec<Self> {
        Setting::of(evening).map(Self).collect()
    }
}

impl From<Term> for String {
    fn from(Term(setting): Term) -> Self {
        Line::Setting(setting).to_string()
    }
}

impl TryFrom<String> for Term {
    type Error = String;

    fn try_from(line: String) -> Result<Self, String> {
        match read(&line)? {
            Line::Setting(setting) => Ok(Self(setting)),
            Line::Entry(_) => Err(format!("`{line}` is not a setting")),
        }
    }
}

fn read(text: &str) -> Result<Line, String> {
    match log::read_line(text, &Settings::default(), None) {
        Ok((line, _)) => line.ok_or_else(|| "an empty line".to_owned()),
        Err(errors) => Err(errors.errors().map(|error| error.cause(Lang::English)).collect()),
    }
}
