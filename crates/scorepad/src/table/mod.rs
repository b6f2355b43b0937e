//! One table's evening: what is stored, how it changes, and its pages.

pub mod api;
pub mod edit;
pub mod export;
pub mod ledger;
pub mod pages;
pub mod terms;

mod effect;
mod forms;
mod seating;
mod writes;

use stregen_rules::{Entry, Rubber, ScoredDeal, Sheet, Side};
use stregen_words::{Lang, game, say};

use self::{
    edit::{Action, Edit},
    ledger::{Ledger, Rows},
};
use crate::{
    Description, Refusal, carry, journal,
    page::Page,
    reply, rules_page,
    store::{Book, Key},
    visit::{Access, Answer, Visit},
    widgets,
};

pub const KIND: &str = "table";
pub const KEEP: &str = "keep";
pub const WATCH: &str = "watch";

/// A table as it stands, seen through one of its keys.
pub struct Table {
    pub access: Access,
    pub ledger: Ledger,
    pub sheet: Sheet,
}

impl Table {
    pub fn open(access: Access) -> Result<Self, Refusal> {
        let ledger = Ledger::fold(journal::read(&access.book)?)?;
        Ok(Self { sheet: ledger.rows.sheet()?, ledger, access })
    }

    /// Whether this key keeps the score.
    pub fn keeps(&self) -> bool {
        self.access.role == KEEP
    }

    pub fn rows(&self) -> &Rows {
        &self.ledger.rows
    }

    pub fn entries(&self) -> &[Entry] {
        self.rows().entries()
    }

    /// The path of one of this table's pages.
    pub fn path(&self, page: &str) -> String {
        format!("{}/{page}", self.access.home())
    }

    pub fn entry_path(&self, at: usize) -> String {
        self.path(&format!("entries/{at}"))
    }

    /// The deal that an entry is, as [`deals`] gives it.
    pub fn deal_at(&self, at: usize) -> Option<(usize, &Rubber, &ScoredDeal)> {
        deals(&self.sheet).find(|(_, _, deal)| deal.entry() == at)
    }

    pub fn title(&self, lang: Lang) -> &str {
        let evening = &self.rows().evening;
        evening.title.as_deref().unwrap_or(game::game(evening.settings.game, lang))
    }

    /// A page with a way back to the sheet.
    pub fn page(&self, title: &str, body: maud::Markup) -> Page {
        Page::titled(title, body).back(self.access.home())
    }

    /// Makes a page follow the table as it changes.
    pub fn live(&self, page: Page) -> Page {
        page.live(&self.access.secret, self.ledger.revision())
    }
}

/// Every deal of the evening, with its number from 1 and its rubber.
pub fn deals(sheet: &Sheet) -> impl Iterator<Item = (usize, &Rubber, &ScoredDeal)> {
    let rubbers = sheet.rubbers().iter();
    let deals = rubbers.flat_map(|rubber| rubber.deals().iter().map(move |deal| (rubber, deal)));
    (1..).zip(deals).map(|(number, (rubber, deal))| (number, rubber, deal))
}

/// Starts a table with these edits, and gives its two keys: the keeper's, then the watcher's.
pub fn create(visit: &mut Visit, edits: Vec<Edit>) -> Result<[Key; 2], Refusal> {
    Rows::default().edited(&edits)?.sheet()?;
    let keys = journal::create(visit, KIND, &[KEEP, WATCH], Action::Begin(edits))?;
    keys.try_into().map_err(|_| Refusal::not_found())
}

/// Answers an address under `/t/KEY`.
pub fn route(visit: &mut Visit, access: Access, path: &[&str]) -> Answer {
    let table = &Table::open(access)?;
    let index = |text: &str| text.parse().map_err(|_| Refusal::not_found());
    match (visit.method(), path) {
        ("GET", []) => pages::pad::page(visit, table, None),
        ("GET", ["menu"]) => Ok(pages::menu::page(visit, table)),
        ("GET", ["deals"]) => Ok(pages::list::page(visit, table)),
        ("GET", ["entries", at]) => pages::entry::page(visit, table, index(at)?),
        ("GET", ["summary"]) => Ok(pages::summary::page(visit, table)),
        ("GET", ["print"]) => Ok(pages::print::page(visit, table)),
        ("GET", ["history"]) => Ok(pages::history::page(visit, table)),
        ("GET", ["rules"]) => {
            Ok(rules_page::page(visit.lang).back(table.access.home()).reply(visit.request))
        }
        ("GET", ["share"]) if visit.served => Ok(pages::share::page(visit, table)),
        ("GET", ["carry"]) => carry::page(visit, table),
        ("GET", ["formats"]) => export::page(visit, table),
        ("GET", ["export", format]) => export::download(visit, table, format),
        _ if !table.keeps() => Err(Refusal::watch_only()),

        ("GET", ["entries", at, "correct"]) => pages::amend::correct(visit, table, index(at)?),
        ("GET", ["entries", at, "insert"]) => pages::amend::insert(visit, table, index(at)?),
        ("GET", ["entries", at, "remove"]) => pages::amend::remove(visit, table, index(at)?),
        ("GET", ["honours"]) => pages::amend::honours(visit, table),
        ("GET", ["adjust"]) => pages::adjust::page(visit, table),
        ("GET", ["stop"]) => pages::stop::page(visit, table),
        ("GET" | "POST", ["names"]) => pages::seats::names(visit, table),
        ("GET" | "POST", ["seats"]) => pages::seats::next_rubber(visit, table),
        ("GET", ["settings"]) => pages::settings::page(visit, table),
        ("GET", ["delete"]) => Ok(pages::menu::confirm_deletion(visit, table)),
        // The page that answers a refused form may be reloaded, or have its language switched.
        ("GET", ["enter" | "change" | "undo" | "redo"]) => {
            Ok(reply::redirect(&table.access.home()))
        }

        ("POST", ["enter"]) => forms::enter(visit, table),
        ("POST", ["change"]) => forms::change(visit, table),
        ("POST", ["undo"]) => forms::take_back(visit, table, Action::Undo),
        ("POST", ["redo"]) => forms::take_back(visit, table, Action::Redo),
        ("POST", ["delete"]) => {
            visit.store.delete(table.access.book.id)?;
            Ok(reply::redirect("/"))
        }
        _ => Err(Refusal::not_found()),
    }
}

pub fn describe(book: &Book, lang: Lang) -> Description {
    let links = book.keys.iter().map(|key| {
        let label = match key.role.as_str() {
            KEEP => say!(lang, "keep the score", "før regnskabet"),
            _ => say!(lang, "watch", "følg med"),
        };
        (label, format!("/t/{}", key.secret))
    });
    let title = headline(book, lang).unwrap_or_else(|refusal| refusal.message(lang).to_owned());
    Description { title, links: links.collect() }
}

/// `Friday · 2026-03-06 · Anna & Carl 1690, Bo & Dorte 880`.
fn headline(book: &Book, lang: Lang) -> Result<String, Refusal> {
    let ledger = Ledger::fold(journal::read(book)?)?;
    let (evening, sheet) = (&ledger.rows.evening, ledger.rows.sheet()?);
    let title = evening.title.as_deref().unwrap_or(game::game(evening.settings.game, lang));
    let date = ledger.date();
    let score: Vec<_> = if sheet.partners_changed() {
        sheet.standings().iter().take(8).map(|player| player.name.to_string()).collect()
    } else {
        let total = |side| {
            format!("{} {}", widgets::pair(sheet.players(), side, lang), sheet.totals()[side])
        };
        Side::ALL.map(total).into()
    };
    Ok(format!("{title} · {date} · {}", score.join(", ")))
}
