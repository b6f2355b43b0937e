//! The title, the method and the names: their fields, and how they are read.

use maud::{Markup, html};
use stregen_formats::event::words::method as method_name;
use stregen_rules::{
    Name,
    comparison::Method,
    movement::{Movement, MovementKind},
};
use stregen_words::{Lang, Phrase, capitalised, printable};

use super::{
    action::{Named, Terms},
    words,
};
use crate::{
    Refusal,
    table::terms::names_problem,
    visit::Fields,
    widgets::{choice, field},
};

/// The fields, filled in from `stored`, or else with what was sent.
pub fn fields(movement: &Movement, stored: Option<&Terms>, sent: &Fields, lang: Lang) -> Markup {
    let title = stored.map_or(sent.get("title"), |terms| terms.title.as_deref());
    let method = stored.map(|terms| terms.method).unwrap_or_else(|| read_method(sent, movement));
    let methods = methods(movement).iter();
    let methods = methods.map(|&method| (method.name(), capitalised(method_name(method, lang))));
    html! {
        (field(lang.pick("Title", "Titel"), "title", title, Name::MAX_CHARS))
        @if methods.len() > 1 {
            (choice(lang.pick("Scoring", "Beregning"), "scoring", method.name(), methods))
        }
        h2 { (lang.pick("Names, if you like", "Navne, hvis I vil")) }
        @for (index, number) in (1..=movement.entrants()).enumerate() {
            @let key = name_field(number);
            @let name = stored.map_or(sent.get(&key), |terms| terms.names.get(index).and_then(Option::as_deref));
            (field(&words::entrant(movement.kind(), number, lang), &key, name, Name::MAX_CHARS))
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

/// The methods that suit a movement, the usual one first.
fn methods(movement: &Movement) -> &'static [Method] {
    match movement.kind() {
        MovementKind::TeamMatch => &[Method::Teams],
        _ => &[Method::Matchpoints, Method::Butler, Method::CrossImps],
    }
}

fn read_method(fields: &Fields, movement: &Movement) -> Method {
    let (wish, methods) = (fields.get("scoring").and_then(Method::named), methods(movement));
    wish.filter(|wish| methods.contains(wish)).or(methods.first().copied()).unwrap_or_default()
}

fn read_text(
    text: Option<&str>,
    place: impl Fn(Lang) -> String,
) -> Result<Option<String>, Refusal> {
    let Some(text) = text else { return Ok(None) };
    Name::new(&printable(text)).map(|name| Some(name.to_string())).map_err(|error| {
        let cause = |lang| format!("{}: {}", place(lang), names_problem(&error).get(lang));
        Refusal::invalid("bad-name", Phrase::from_fn(cause))
    })
}

fn name_field(number: u32) -> String {
    format!("name-{number}")
}
