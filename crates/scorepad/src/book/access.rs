//! What a key opens, before any event is read, and the ticket that comes with each write.

use maud::{Markup, html};

use super::{
    keys,
    store::{Head, StoredBook},
};
use crate::web::{Fields, Page, Refusal, Visit};

/// A book of any kind, and the key that it was found by.
#[derive(Debug, Clone)]
pub struct Access {
    pub head: Head,
    pub secret: String,
}

impl Access {
    pub fn open(visit: &Visit, secret: &str) -> Result<Self, Refusal> {
        let head = visit.store.find(secret)?.ok_or_else(Refusal::unknown_key)?;
        Ok(Self { head, secret: secret.to_owned() })
    }

    /// The stored name of this key's role.
    pub fn role(&self) -> &str {
        self.head.keys.iter().find(|key| key.secret == self.secret).map_or("", |key| &key.role)
    }

    pub fn is_owner(&self) -> bool {
        self.owner() == self.secret
    }

    /// The owner's key, which is not to be shown to others.
    pub fn owner(&self) -> &str {
        self.head.keys.first().map_or("", |key| &key.secret)
    }

    /// The key for another role. It is for the caller to know who may be shown it.
    pub fn secret_of(&self, role: &str) -> Option<&str> {
        self.head.keys.iter().find(|key| key.role == role).map(|key| key.secret.as_str())
    }

    /// The path of this key's own page.
    pub fn home(&self) -> String {
        home(&self.secret)
    }

    pub fn home_of(&self, role: &str) -> Option<String> {
        self.secret_of(role).map(home)
    }

    /// The path of one of the book's other pages.
    pub fn path(&self, page: &str) -> String {
        format!("{}/{page}", self.home())
    }

    /// A page with a way back to this key's own.
    pub fn page(&self, title: &str, body: Markup) -> Page {
        Page::titled(title, body).back(self.home())
    }

    /// Makes a page follow the book as it changes.
    pub fn live(&self, page: Page) -> Page {
        page.live(&self.secret, self.head.revision)
    }

    /// The whole book with all its keys, whether or not its events can be read.
    pub fn stored(&self, visit: &Visit) -> Result<StoredBook, Refusal> {
        let Head { id, kind, keys, .. } = self.head.clone();
        Ok(StoredBook { kind, keys, events: visit.store.events(id, 0)? })
    }

    pub fn delete(&self, visit: &Visit) -> Result<(), Refusal> {
        visit.store.delete(self.head.id)?;
        visit.store.cache().forget(self.head.id);
        Ok(())
    }
}

pub(super) fn home(secret: &str) -> String {
    format!("/t/{secret}")
}

/// What comes with every write: its own name, and the revision that its sender was looking at.
#[derive(Debug, Clone)]
pub struct Ticket {
    pub id: String,
    pub revision: usize,
}

impl Ticket {
    /// A ticket for the forms of a page that shows this revision.
    pub fn issue(visit: &Visit, revision: usize) -> Result<Self, Refusal> {
        Ok(Self { id: keys::secret(visit.host)?, revision })
    }

    pub fn from_fields(fields: &Fields) -> Result<Self, Refusal> {
        let (id, revision) = (fields.get("id"), fields.parsed("revision"));
        let (id, revision) = id.zip(revision).ok_or_else(|| Refusal::malformed("id, revision"))?;
        Ok(Self { id: id.to_owned(), revision })
    }

    pub fn fields(&self) -> Markup {
        html! {
            input type="hidden" name="id" value=(self.id);
            input type="hidden" name="revision" value=(self.revision);
        }
    }
}
