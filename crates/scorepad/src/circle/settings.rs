//! A circle's name, its usual game and stake, and where its seasons begin.

use jiff::civil::Date;
use maud::{Markup, html};
use stregen_formats::circle::{Change, Circle, MAX_LABEL_CHARS};
use stregen_rules::Evening;
use stregen_words::{Lang, date, phrase, printable, say};

use super::{
    KeptCircle,
    current::{self, Current, changes},
    refused,
};
use crate::{
    book::{
        Book,
        stale::{self, Merged},
    },
    sheet::terms,
    web::{Answer, Fields, Refusal, Reply, Visit, widgets},
};

pub fn page(now: &Current, refusal: Option<&Refusal>) -> Answer {
    let (lang, circle, values) = (now.lang, &now.circle, values(&now.circle));
    let shown = Merged::of(&terms::tidied(now.visit.fields.clone()), &values).fields;
    let today = now.visit.host.now().date().to_string();
    let body = html! {
        (now.form("settings", html! {
            (stale::seen_field(&values))
            (widgets::field(lang.pick("The circle's name", "Kredsens navn"), "name", shown.get("name"), MAX_LABEL_CHARS))
            (usual_fields(&shown, lang))
            p.muted { (lang.pick("Earlier evenings keep their own game and stake.", "Tidligere aftener beholder deres egen spilform og indsats.")) }
            button.primary data-save { (lang.pick("Save", "Gem")) }
        })?)
        h2 { (lang.pick("Seasons", "Sæsoner")) }
        (now.form("seasons", html! {
            ul.rows {
                @for season in circle.seasons() {
                    li {
                        p { b { (circle.season_name(&season, lang)) } @if let Some(day) = season.first_day { @let day = date::long(day, lang); " " (say!(lang, "from {day}", "fra {day}")) } }
                        @if let Some(day) = season.first_day { button name="join" value=(day) { (lang.pick("Join to the one before", "Læg sammen med den forrige")) } }
                    }
                }
            }
        })?)
        (now.form("seasons", html! {
            (terms::date_field(lang.pick("A new season begins on", "En ny sæson begynder den"), "from", shown.get("from").unwrap_or(&today)))
            (widgets::field(lang.pick("Its name, if you like", "Dens navn, hvis I vil"), "season", shown.get("season"), MAX_LABEL_CHARS))
            p.muted { (lang.pick("The standings start again. The old season stays, and debts carry on.", "Stillingen begynder forfra. Den gamle sæson bliver stående, og gælden følger med.")) }
            button.option data-new-season { (lang.pick("Begin a new season", "Begynd en ny sæson")) }
        })?)
    };
    Ok(now
        .page(lang.pick("Game, stake and seasons", "Spilform, indsats og sæsoner"), body)
        .refused(refusal)
        .into())
}

pub fn usual_fields(shown: &Fields, lang: Lang) -> Markup {
    html! {
        (terms::game_fields(shown, lang))
        (widgets::field(lang.pick("Currency, such as £ or kr.", "Valuta, fx kr."), "currency", shown.get("currency"), 12))
    }
}

pub fn read(fields: &Fields) -> Result<Vec<Change>, Refusal> {
    let (mut usual, text) =
        (Evening::default(), |name| printable(fields.get(name).unwrap_or_default()).into_owned());
    terms::read(fields, &mut usual)?;
    Ok(vec![
        Change::Name(text("name")),
        Change::Currency(text("currency")),
        Change::Usual(usual.settings),
    ])
}

pub fn save(visit: &Visit, book: &mut Book<KeptCircle>) -> Answer {
    let saved = current::commit(visit, book, |now| {
        let values = values(&now.circle);
        let merged = Merged::of(&terms::tidied(visit.fields.clone()), &values);
        merged.check(&values, |name, value, lang| match name {
            "name" => (say!(lang, "Name", "Navn"), value.into()),
            "currency" => (say!(lang, "Currency", "Valuta"), value.into()),
            _ => terms::words(name, value, lang),
        })?;
        read(&merged.fields).map(changes)
    });
    done(visit, book, saved)
}

pub fn save_season(visit: &Visit, book: &mut Book<KeptCircle>) -> Answer {
    let saved = current::commit(visit, book, |_| {
        let name = printable(visit.fields.get("season").unwrap_or_default()).into_owned();
        let change = match (visit.fields.parsed::<Date>("join"), visit.fields.parsed("from")) {
            (Some(day), _) => Change::RemoveSeason(day),
            (None, Some(day)) => Change::Season { from: Some(day), name },
            (None, None) => {
                return Err(refused(phrase!(
                    "choose the season's first day",
                    "vælg sæsonens første dag"
                )));
            }
        };
        Ok(changes([change]))
    });
    done(visit, book, saved)
}

fn done(visit: &Visit, book: &Book<KeptCircle>, saved: Result<(), Refusal>) -> Answer {
    match saved {
        Ok(()) => Ok(Reply::Redirect(book.home())),
        Err(refusal) => page(&Current::of(visit, book), Some(&refusal)),
    }
}

fn values(circle: &Circle) -> Fields {
    let mut usual = Evening::default();
    usual.settings = circle.usual();
    let mut values = terms::values(&usual).without(&["title", "date"]);
    values.extend([("name", circle.name()), ("currency", circle.currency())]);
    values
}
