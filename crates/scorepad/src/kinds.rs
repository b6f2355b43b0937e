//! The list of the kinds of book, by which a key is opened without knowing what it opens.

use std::collections::HashMap;

use jiff::civil::Date;
use maud::{Markup, html};
use stregen_rules::Evening;
use stregen_words::Lang;

use crate::{
    book::{self, Access, Book, Description, Kind},
    circle::KeptCircle,
    event::Tournament,
    party::Party,
    playing::PlayingTable,
    store::{StoreError, StoredBook},
    table::Table,
    web::{Answer, Refusal, Visit, remembered},
};

const KINDS: &[Listed] = &[
    Listed::of::<Table>(),
    Listed::of::<Tournament>(),
    Listed::of::<PlayingTable>(),
    Listed::of::<KeptCircle>(),
    Listed::of::<Party>(),
];

type Opened = Result<Box<dyn AnyBook>, Refusal>;

struct Listed {
    name: &'static str,
    holds_secrets: bool,
    has_parts: bool,
    played: fn(&StoredBook) -> Result<Option<Evening>, StoreError>,
    open: fn(&Visit, Access) -> Opened,
    describe: fn(&StoredBook, Lang) -> Result<Description, StoreError>,
}

impl Listed {
    const fn of<K: Kind>() -> Self {
        Self {
            name: K::NAME,
            holds_secrets: K::HOLDS_SECRETS,
            has_parts: K::HAS_PARTS,
            played: |book| book::read::<K>(book).map(|(state, begun)| dated(state.played(), begun)),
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
    /// What it would count for in a circle, with its date.
    fn played(&self) -> Option<Evening>;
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

    fn played(&self) -> Option<Evening> {
        dated(self.state().played(), self.begun().date())
    }

    fn not_owner(&self) -> Refusal {
        K::not_owner(self.role)
    }
}

pub fn open(visit: &Visit, access: &Access) -> Opened {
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

/// As [`AnyBook::played`], for a book apart from any store.
pub fn played(book: &StoredBook) -> Option<Evening> {
    (Listed::named(&book.kind).ok()?.played)(book).ok()?
}

/// The books that this phone knows, latest first.
pub fn known(visit: &Visit) -> Vec<Access> {
    remembered::keys(visit).iter().filter_map(|key| Access::open(visit, key).ok()).collect()
}

/// For each part of one of these books, by its owner's key, the book that it is part of.
pub fn wholes<'a>(
    visit: &Visit,
    books: impl IntoIterator<Item = &'a Access>,
) -> HashMap<String, &'a Access> {
    let has_parts =
        |access: &&Access| Listed::named(&access.head.kind).is_ok_and(|kind| kind.has_parts);
    let parts = |access| {
        open(visit, access)
            .map(|book| book.parts())
            .unwrap_or_default()
            .into_iter()
            .map(move |key| (key, access))
    };
    books.into_iter().filter(has_parts).flat_map(parts).collect()
}

/// The book that another is part of, if this phone knows it.
pub fn whole_of(visit: &Visit, part: &Access) -> Option<Access> {
    wholes(visit, &known(visit)).get(part.owner()).copied().cloned()
}

/// The way from an evening to its circle.
pub fn way_to_whole(visit: &Visit, part: &Access) -> Markup {
    html! {
        @if let Some(whole) = whole_of(visit, part) {
            a.button href=(whole.home()) data-to-circle { (visit.lang.pick("To the circle", "Til kredsen")) }
        }
    }
}

fn dated(evening: Option<Evening>, begun: Date) -> Option<Evening> {
    let mut evening = evening?;
    evening.date.get_or_insert_with(|| begun.to_string());
    Some(evening)
}
