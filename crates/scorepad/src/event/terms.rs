//! The title, the method and the names: their fields, and how they are read.

use maud::{Markup, html};
use stregen_formats::event::words::method as method_name;
use stregen_rules::{Name, comparison::Method, movement::Movement};
use stregen_words::{Lang, Phrase, capitalised, printable};

use super::{action::Terms, words};
use crate::web::{
    Fields, Refusal,
    widgets::{choice, field},
};

/// What the fields hold for these terms.
pub fn values(terms: &Terms) -> Fields {
    let names = (1..).zip(&terms.names);
    let names = names.map(|(number, name)| (name_field(number), name.clone().unwrap_or_default()));
    let mut values: Fields = names.collect();
    values.set("title", terms.title.clone().unwrap_or_default());
    values.set("scoring", terms.method.name());
    values
}

/// The label of one of these fields, and its value in words.
pub fn words(movement: &Movement, name: &str, value: &str, lang: Lang) -> (String, String) {
    let number = name.strip_prefix("name-").and_then(|number| number.parse().ok());
    match (number, method_named(value).filter(|_| name == "scoring")) {
        (Some(number), _) => (words::entrant(movement.kind(), number, lang), value.into()),
        (_, Some(method)) => {
            (lang.pick("Scoring", "Beregning").into(), method_name(method, lang).into())
        }
        _ => (lang.pick("Title", "Titel").into(), value.into()),
    }
}

pub fn fields(movement: &Movement, shown: &Fields, lang: Lang) -> Markup {
    let (title, method) = (shown.get("title"), read_method(shown, movement));
    let methods = movement.kind().methods().iter();
    let methods = methods.map(|&method| (method.name(), capitalised(method_name(method, lang))));
    html! {
        (field(lang.pick("Title", "Titel"), "title", title, Name::MAX_CHARS))
        @if methods.len() > 1 {
            (choice(lang.pick("Scoring", "Beregning"), "scoring", method.name(), methods))
        }
        h2 { (lang.pick("Names, if you like", "Navne, hvis I vil")) }
        @for number in 1..=movement.entrants() {
            @let key = name_field(number);
            (field(&words::entrant(movement.kind(), number, lang), &key, shown.get(&key), Name::MAX_CHARS))
        }
    }
}

pub fn read(fields: &Fields, movement: &Movement) -> Result<Terms, Refusal> {
    let title = read_text(fields.get("title"), |lang| lang.pick("title", "titel").to_owned())?;
    let name = |number| {
        let place = |lang| words::entrant(movement.kind(), number, lang);
        read_text(fields.get(&name_field(number)), place)
    };
    let names = (1..=movement.entrants()).map(name).collect::<Result<_, _>>()?;
    Ok(Terms { title, method: read_method(fields, movement), names })
}

fn read_method(fields: &Fields, movement: &Movement) -> Method {
    let (wish, methods) = (fields.get("scoring").and_then(method_named), movement.kind().methods());
    wish.filter(|wish| methods.contains(wish)).or(methods.first().copied()).unwrap_or_default()
}

fn method_named(name: &str) -> Option<Method> {
    Method::ALL.iter().copied().find(|method| method.name() == name)
}

pub fn read_text(
    text: Option<&str>,
    place: impl Fn(Lang) -> String,
) -> Result<Option<String>, Refusal> {
    let Some(text) = text else { return Ok(None) };
    Name::new(&printable(text)).map(|name| Some(name.to_string())).map_err(|error| {
        let cause = |lang| format!("{}: {}", place(lang), Refusal::bad_names(&error).message(lang));
        Refusal::invalid("bad-name", Phrase::from_fn(cause))
    })
}

fn name_field(number: u32) -> String {
    format!("name-{number}")
}
