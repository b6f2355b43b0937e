//! A circle's people: adding, renaming and merging them, and the question about two spellings.

use maud::{Markup, html};
use stregen_formats::circle::{Change, Person};
use stregen_rules::Name;
use stregen_words::say;

use super::{
    KeptCircle,
    current::{self, Current, changes},
    money,
};
use crate::{
    book::{
        Book,
        stale::{self, Clash, Verdict},
    },
    sheet::names,
    web::{Answer, Refusal, Reply, Visit, address, widgets},
};

const DOUBTS_SHOWN: usize = 3;

pub fn page(now: &Current, refusal: Option<&Refusal>) -> Answer {
    let lang = now.lang;
    let body = html! {
        (doubts(now)?)
        ul.links {
            @for Person { name, is_guest, .. } in now.circle.people().all() {
                li { a href=(address(&now.book.path("person"), [("who", name.as_str())])) data-person=(name) { span { (name) } @if *is_guest { " " small { (lang.pick("guest", "gæst")) } } } }
            }
        }
        (now.form("people", html! {
            (widgets::field(lang.pick("A new member", "Et nyt medlem"), "new", now.visit.fields.get("new"), Name::MAX_CHARS))
            button.option data-save { (lang.pick("Add", "Tilføj")) }
        })?)
    };
    Ok(now.page(lang.pick("The people", "Personerne"), body).refused(refusal).into())
}

/// Asks about names that look alike.
pub fn doubts(now: &Current) -> Result<Markup, Refusal> {
    let lang = now.lang;
    Ok(html! {
        @for [earlier, later] in now.circle.doubts().into_iter().take(DOUBTS_SHOWN) {
            div.notice data-doubt {
                (now.form("people", html! {
                    p { (say!(lang, "Are {later} and {earlier} the same person?", "Er {later} og {earlier} den samme person?")) }
                    input type="hidden" name="who" value=(later);
                    div.actions {
                        a.button href=(address(&now.book.path("merge"), [("who", later.as_str()), ("into", earlier.as_str())])) data-same { (lang.pick("Yes, one person", "Ja, én person")) }
                        button name="apart" value=(earlier) data-apart { (lang.pick("No, two", "Nej, to")) }
                    }
                })?)
            }
        }
    })
}

pub fn person(now: &Current, refusal: Option<&Refusal>) -> Answer {
    let (lang, sent, Person { name, is_guest, spellings }) =
        (now.lang, &now.visit.fields, named(now, "who")?);
    let who = html! { input type="hidden" name="who" value=(name); };
    let others = now.circle.people().all().iter().filter(|other| other.name != *name);
    let body = html! {
        (now.form("person", html! {
            (who)
            (widgets::field(lang.pick("Name", "Navn"), "name", sent.get("name").or(Some(name.as_str())), Name::MAX_CHARS))
            (widgets::tick(lang.pick("A guest, who is not ticked for each evening", "En gæst, der ikke er med hver aften"), "guest", *is_guest))
            button.primary data-save { (lang.pick("Save", "Gem")) }
        })?)
        form method="get" action=(now.book.path("merge")) {
            (who)
            (widgets::select(lang.pick("The same person as", "Samme person som"), "into", "", others.map(|other| (other.name.to_string(), other.name.to_string()))))
            button.option data-merge { (lang.pick("See what merging does", "Se, hvad det gør at lægge dem sammen")) }
        }
        (now.form("person", html! {
            (who)
            @for spelling in spellings {
                button.option name="split" value=(spelling) data-split { (say!(lang, "{spelling} is someone else after all", "{spelling} er alligevel en anden")) }
            }
            @if !now.circle.has_history(name) { button.option.danger name="remove" value="1" data-remove { (lang.pick("Remove from the circle", "Fjern fra kredsen")) } }
        })?)
    };
    Ok(now.page(name.as_str(), body).back(now.book.path("people")).refused(refusal).into())
}

pub fn confirm_merge(now: &Current) -> Answer {
    let (lang, from, into) = (now.lang, &named(now, "who")?.name, &named(now, "into")?.name);
    let body = html! {
        p { (say!(lang, "All that {from} has played and paid will count for {into}.", "Alt, hvad {from} har spillet og betalt, kommer til at tælle for {into}.")) }
        (money::effect(now, Change::Merge { from: from.clone(), into: into.clone() })?)
        (now.form("merge", html! {
            input type="hidden" name="who" value=(from);
            button.primary name="into" value=(into) data-save { (lang.pick("Merge them", "Læg dem sammen")) }
        })?)
    };
    Ok(now.page(lang.pick("One person?", "Én person?"), body).into())
}

pub fn save(visit: &Visit, book: &mut Book<KeptCircle>) -> Answer {
    match current::commit(visit, book, |now| read(now).map(changes)) {
        Ok(()) => Ok(Reply::Redirect(book.path("people"))),
        Err(refusal) if visit.fields.has("name") => {
            person(&Current::of(visit, book), Some(&refusal))
        }
        Err(refusal) => page(&Current::of(visit, book), Some(&refusal)),
    }
}

fn read(now: &Current) -> Result<Vec<Change>, Refusal> {
    let sent = &now.visit.fields;
    let name = |field| names::read_name(sent.get(field).unwrap_or_default());
    if sent.has("new") {
        return Ok(vec![Change::Person { name: name("new")?, guest: false }]);
    }
    let who = named(now, "who")?.name.clone();
    Ok(if sent.has("into") {
        vec![Change::Merge { from: who, into: name("into")? }]
    } else if sent.has("apart") {
        vec![Change::Apart(who, name("apart")?)]
    } else if sent.has("split") {
        vec![Change::Split(name("split")?)]
    } else if sent.has("remove") {
        vec![Change::RemovePerson(who)]
    } else {
        let (seen, typed) = (name("who")?, name("name")?);
        let to = if typed == seen { who.clone() } else { typed };
        if stale::judge(&seen, &who, &to) == Verdict::Clash {
            let clash = |lang| Clash {
                what: say!(lang, "Name", "Navn"),
                saved: who.to_string(),
                yours: to.to_string(),
            };
            return Err(stale::clashing(|lang| vec![clash(lang)]));
        }
        vec![
            Change::Rename { from: who, to: to.clone() },
            Change::Person { name: to, guest: sent.is_ticked("guest") },
        ]
    })
}

fn named<'a>(now: &'a Current, field: &str) -> Result<&'a Person, Refusal> {
    now.visit
        .fields
        .parsed(field)
        .and_then(|name| now.circle.people().get(&name))
        .ok_or_else(Refusal::not_found)
}
