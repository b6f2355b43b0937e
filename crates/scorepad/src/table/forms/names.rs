//! Naming the players, or spelling them anew, for the whole evening.

use maud::{Markup, html};
use stregen_rules::{Entry, Name, Players, PlayersError, Present, Seat, Sheet, Substitution};
use stregen_words::Lang;

use crate::{
    book::Book,
    sheet::{Scored, names},
    table::{
        Table,
        change::{Form, Proposal, Reading, save_button},
        edit::Edit,
    },
    web::{Fields, Refusal, address, widgets},
};

pub struct Names;

impl Form for Names {
    const PREVIEWS: bool = false;

    fn title(&self, _: &Book<Table>, lang: Lang) -> String {
        lang.pick("Names", "Navne").into()
    }

    fn values(&self, book: &Book<Table>) -> Result<Fields, Refusal> {
        let sheet = book.state().sheet();
        let mut values = names::values("", sheet.players());
        values.extend(others(sheet).map(|(field, name)| (field, name.to_string())));
        Ok(values)
    }

    fn draw(&self, book: &Book<Table>, shown: &Fields, lang: Lang) -> Result<Markup, Refusal> {
        let sheet = book.state().sheet();
        Ok(html! {
            (names::fields("", shown, &[], lang))
            @for (field, _) in others(sheet) {
                (widgets::field(lang.pick("Not at the table", "Ikke ved bordet"), &field, shown.get(&field), Name::MAX_CHARS))
            }
            @if sheet.players().is_some() {
                p.muted { (lang.pick(
                    "A name changed here changes for the whole evening. For a new player or new partners, use “Seats”.",
                    "Et navn, du retter her, rettes for hele aftenen. Brug “Pladser” til en ny spiller eller nye makkere.",
                )) }
            } @else if !sheet.rubbers().is_empty() {
                p.muted { (lang.pick("All that has been played counts for these four.", "Alt, hvad der er spillet, tæller for disse fire.")) }
            }
            (save_button(lang))
        })
    }

    fn read(&self, book: &Book<Table>, fields: &Fields, lang: Lang) -> Result<Reading, Refusal> {
        let (table, sheet) = (book.state(), book.state().sheet());
        let Some(typed) = names::read("", fields, lang)? else { return Ok(Vec::new().into()) };
        let Some(seated) = sheet.players() else {
            return Ok(vec![Edit::Insert(0, Entry::Players(typed).into())].into());
        };
        let mut changes: Vec<_> =
            seated.iter().map(|(seat, name)| (name.clone(), typed[seat].clone())).collect();
        for (field, name) in others(sheet) {
            changes.push((name, names::read_name(fields.get(&field).unwrap_or_default())?));
        }
        // A name that is already someone else's takes their points and money with it.
        let is_taken = |new: &Name| changes.iter().any(|(old, _)| old.is(new));
        let moves_score = changes.iter().any(|(old, new)| !old.is(new) && is_taken(new));
        let seats = address(&book.path("seats"), names::values("", Some(&typed)).iter());
        Ok(Reading::Change(Proposal {
            edits: renaming(table, &changes)?,
            show_first: moves_score && !sheet.rubbers().is_empty(),
            advice: html! {
                p.notice { (lang.pick(
                    "This changes who played the rubbers so far, and so their points and money.",
                    "Det ændrer, hvem der har spillet de tidligere rubbere, og dermed deres point og penge.",
                )) }
                p { a.button.option href=(seats) data-reseat {
                    (lang.pick("No, they only change seats from now on", "Nej, de skifter bare plads fra nu af"))
                } }
            },
            ..Proposal::default()
        }))
    }

    fn is_filled_in(&self, sent: &Fields) -> bool {
        sent.has("id")
    }

    fn words(&self, name: &str, value: &str, lang: Lang) -> (String, String) {
        names::words(name, value, lang)
    }
}

/// The edits that give each old name its new one, wherever it stands.
pub fn renaming(table: &Table, changes: &[(Name, Name)]) -> Result<Vec<Edit>, Refusal> {
    let rename = |name: &Name| {
        changes.iter().find(|(old, _)| old.is(name)).map_or(name, |(_, new)| new).clone()
    };
    let mut edits = Vec::new();
    for (at, entry) in table.rows.entries().iter().enumerate() {
        let renamed = renamed(entry, rename).map_err(|error| Refusal::bad_names(&error))?;
        if renamed != *entry {
            edits.push(Edit::Replace(at, renamed.into()));
        }
    }
    Ok(edits)
}

fn renamed(entry: &Entry, rename: impl Fn(&Name) -> Name) -> Result<Entry, PlayersError> {
    Ok(match entry {
        Entry::Players(old) => {
            Entry::Players(Players::new(Seat::ALL.map(|seat| rename(&old[seat])))?)
        }
        Entry::Present(old) => {
            Entry::Present(Present::new(old.names().iter().map(rename).collect())?)
        }
        Entry::Substitute(old) => Entry::Substitute(Substitution::new(
            rename(&old.comes),
            rename(&old.leaves),
            old.takes_over,
        )),
        other => other.clone(),
    })
}

/// The players of the evening who are not at the table, each with a field that is named for them.
fn others(sheet: &Sheet) -> impl Iterator<Item = (String, Name)> {
    let all = sheet.standings().into_iter().map(|player| player.name);
    all.filter(|name| sheet.players().is_some_and(|seated| seated.seat_of(name).is_none()))
        .map(|name| (format!("name-{name}"), name))
}
