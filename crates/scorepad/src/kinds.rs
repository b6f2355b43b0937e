//! The list of the kinds of book, by which a key is opened without knowing what it opens.

use stregen_words::Lang;

use crate::{
    book::{self, Access, Book, Description, Kind},
    event::Tournament,
    playing::PlayingTable,
    store::{StoreError, StoredBook},
    table::Table,
    web::{Answer, Refusal, Visit},
};

const KINDS: &[Listed] =
    &[Listed::of::<Table>(), Listed::of::<Tournament>(), Listed::of::<PlayingTable>()];

struct Listed {
    name: &'static str,
    holds_secrets: bool,
    open: fn(&Visit, Access) -> Result<Box<dyn AnyBook>, Refusal>,
    describe: fn(&StoredBook, Lang) -> Result<Description, StoreError>,
}

impl Listed {
    const fn of<K: Kind>() -> Self {
        Self {
            name: K::NAME,
            holds_secrets: K::HOLDS_SECRETS,
            open: |visit, access| Ok(Box::new(Book::<K>::open(visit, access)?)),
            describe: book::describe::<K>,
        }
    }

    /// A kind that is not listed was stored by a later version.
    fn named(name: &str) -> Result<&'static Self, StoreError> {
        KINDS.iter().find(|kind| kind.name == name).ok_or(StoreError::Newer)
    }
}

/// An open book of whatever kind.
pub trait AnyBook {
    fn page(&mut self, visit: &Visit, path: &[&str]) -> Answer;
    fn api(&mut self, visit: &Visit, path: &[&str]) -> Answer;
    fn describe(&self, lang: Lang) -> Description;
    fn has_used(&self, id: &str) -> bool;
    fn parts(&self) -> Vec<String>;
    fn not_owner(&self) -> Refusal;
}

impl<K: Kind> AnyBook for Book<K> {
    fn page(&mut self, visit: &Visit, path: &[&str]) -> Answer {
        K::page(visit, self, path)
    }

    fn api(&mut self, visit: &Visit, path: &[&str]) -> Answer {
        K::api(visit, self, path)
    }

    fn describe(&self, lang: Lang) -> Description {
        self.describe(lang)
    }

    fn has_used(&self, id: &str) -> bool {
        self.has_used(id)
    }

    fn parts(&self) -> Vec<String> {
        self.state().parts()
    }

    fn not_owner(&self) -> Refusal {
        K::not_owner(self.role)
    }
}

pub fn open(visit: &Visit, access: &Access) -> Result<Box<dyn AnyBook>, Refusal> {
    (Listed::named(&access.head.kind)?.open)(visit, access.clone())
}

/// Reads a whole book of any kind, and says what it is or why it cannot be read.
pub fn describe(book: &StoredBook, lang: Lang) -> Result<Description, StoreError> {
    (Listed::named(&book.kind)?.describe)(book, lang)
}

/// Whether this key may have its book's events and keys as a file.
pub fn may_save(visit: &Visit, access: &Access) -> bool {
    let holds_secrets = Listed::named(&access.head.kind).is_ok_and(|kind| kind.holds_secrets);
    access.is_owner() && !(holds_secrets && visit.host.serves_others())
}
