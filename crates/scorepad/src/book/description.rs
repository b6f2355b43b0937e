//! A book in a few words, for lists and the names of files.

use jiff::civil::Date;
use stregen_formats::date;
use stregen_words::Lang;

use super::{
    Kind, access,
    fold::Folded,
    store::{Key, StoreError, StoredBook},
};

/// All of its text may be users' own.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Summary {
    pub title: String,
    /// When it was played, if that is known to be other than the day that the book was begun.
    pub date: Option<String>,
    /// Who plays and how it stands, which may be empty.
    pub standing: String,
}

/// A book in a few words, with its links.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Description {
    pub summary: Summary,
    pub begun: Date,
    /// What each link is for, and its path. The owner's is first.
    pub links: Vec<(String, String)>,
}

impl Description {
    pub(super) fn of<K: Kind>(folded: &Folded<K>, keys: &[Key], lang: Lang) -> Self {
        let state = &folded.state;
        let links = keys.iter().filter_map(|key| {
            Some((state.label(state.role(&key.role)?, lang), access::home(&key.secret)))
        });
        Self { summary: state.summary(lang), begun: folded.begun.date(), links: links.collect() }
    }

    /// `Friday · 2026-03-06 · Anna & Carl 1690, Bo & Dorte 880`.
    pub fn line(&self) -> String {
        let parts = [self.summary.title.clone(), self.date(), self.summary.standing.clone()];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    }

    /// The path of the owner's page.
    pub fn home(&self) -> &str {
        self.links.first().map_or("/", |(_, path)| path)
    }

    pub fn date_in_words(&self, lang: Lang) -> String {
        date::shown(&self.date(), lang)
    }

    pub fn file_name(&self) -> String {
        format!("{} {} stregen", self.summary.title, self.date())
    }

    fn date(&self) -> String {
        self.summary.date.clone().unwrap_or_else(|| self.begun.to_string())
    }
}

/// The state of a whole book apart from any store, and the day that it was begun.
pub fn read<K: Kind>(book: &StoredBook) -> Result<(K, Date), StoreError> {
    Folded::<K>::of(&book.events).map(|folded| (folded.state, folded.begun.date()))
}

/// Reads a whole book, apart from any store.
pub fn describe<K: Kind>(book: &StoredBook, lang: Lang) -> Result<Description, StoreError> {
    Ok(Description::of(&Folded::<K>::of(&book.events)?, &book.keys, lang))
}
