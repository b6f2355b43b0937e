//! Tonight's evening: untick who is away, and start.

use maud::{Markup, html};
use stregen_formats::{circle::Id, evening::Import};
use stregen_rules::{Evening, Name, Present, Seat, party::GUESTS};
use stregen_words::{phrase, say};

use super::{
    KeptCircle,
    current::{self, Current, linking},
    evening, home, refused,
};
use crate::{
    book::{Access, Book},
    sheet::names,
    table,
    web::{Answer, Refusal, Reply, Visit, address, widgets},
};

/// The evenings of today that have a book, to go on with. Starting another is then out of the way.
pub fn offer(now: &Current) -> Result<Markup, Refusal> {
    let (lang, today) = (now.lang, Some(now.visit.host.now().date()));
    let evenings = now.circle.all_nights().iter().filter(|(_, night)| night.day() == today);
    let paths: Vec<_> = evenings.filter_map(|(&id, _)| evening::sheet_path(now, id)).collect();
    Ok(html! {
        @for (number, path) in (1..).zip(&paths) {
            a.button.primary href=(path) data-go-on {
                (lang.pick("Go on with tonight", "Fortsæt aftenen"))
                @if paths.len() > 1 { (say!(lang, ", table {number}", ", bord {number}")) }
            }
        }
        @if now.keeps() && paths.is_empty() {
            (form(now)?)
        } @else if now.keeps() {
            details open[now.visit.fields.has("id")] { summary { (lang.pick("Start one more table today", "Start et bord mere i dag")) } (form(now)?) }
        }
    })
}

fn form(now: &Current) -> Result<Markup, Refusal> {
    let (lang, sent) = (now.lang, &now.visit.fields);
    let (guests, members): (Vec<_>, Vec<_>) =
        now.circle.people().all().iter().partition(|person| person.is_guest);
    let tick = |name: &Name, is_usual| {
        widgets::tick(
            name.as_str(),
            &field(name),
            if sent.has(&field(name)) { sent.is_ticked(&field(name)) } else { is_usual },
        )
    };
    now.form("tonight", html! {
        fieldset.ticks data-tonight {
            legend { (lang.pick("Who is here tonight?", "Hvem er her i aften?")) }
            @for person in members { (tick(&person.name, true)) }
        }
        button.primary data-start-evening { (lang.pick("Start the evening", "Start aftenen")) }
        details open[sent.has("guest")] {
            summary { (lang.pick("A guest, or several tables", "En gæst eller flere borde")) }
            div.ticks { @for person in guests { (tick(&person.name, false)) } }
            (widgets::field(lang.pick("A new guest", "En ny gæst"), "guest", sent.get("guest"), Name::MAX_CHARS))
            button.option name="party" value="1" data-start-party { (say!(lang, "Make it a party", "Hold et selskab")) }
        }
    })
}

pub fn start(visit: &Visit, book: &mut Book<KeptCircle>) -> Answer {
    let mut begun = None;
    let saved = if visit.fields.has("party") {
        match party(&Current::of(visit, book)) {
            Ok(path) => return Ok(Reply::Redirect(path)),
            Err(refusal) => Err(refusal),
        }
    } else {
        current::commit(visit, book, |now| {
            // If another write gets in first, the same table is used.
            let table = begun.take().map_or_else(|| table(now), Ok)?;
            linking(visit, now.circle.next_id(), begun.insert(table))
        })
    };
    let now = &Current::of(visit, book);
    match (saved, begun) {
        (Ok(()), Some(table)) => Ok(Reply::Redirect(table.home())),
        // The form was sent again, and has had its table.
        (Ok(()), None) => Ok(Reply::Redirect(
            latest(now).and_then(|id| evening::sheet_path(now, id)).unwrap_or(book.home()),
        )),
        (Err(refusal), table) => {
            table.iter().try_for_each(|table| table.delete(visit))?;
            home::page(now, Some(&refusal))
        }
    }
}

fn latest(now: &Current) -> Option<Id> {
    now.book.state().links.keys().next_back().copied()
}

fn table(now: &Current) -> Result<Access, Refusal> {
    let (circle, today) = (&now.circle, now.visit.host.now().date());
    let present =
        Present::new(present(now, Seat::ALL.len())?).map_err(|error| Refusal::bad_names(&error))?;
    let mut evening = Evening::default();
    evening.title = Some(super::title(circle, now.lang).to_owned());
    (evening.date, evening.settings) = (Some(today.to_string()), circle.usual());
    evening.entries = circle.season(&circle.season_at(Some(today))).opening(&present);
    Ok(table::create(now.visit, Import { evening, cards: <_>::default() }, None)?.access)
}

/// The address of a new party with these names, which goes into the circle.
fn party(now: &Current) -> Result<String, Refusal> {
    let names =
        Vec::from_iter(present(now, *GUESTS.start())?.iter().map(Name::to_string)).join("\n");
    let fields = [
        ("names", names.as_str()),
        ("title", super::title(&now.circle, now.lang)),
        ("circle", &now.book.access.secret),
    ];
    Ok(address("/parties", fields))
}

fn present(now: &Current, fewest: usize) -> Result<Vec<Name>, Refusal> {
    let (sent, people) = (&now.visit.fields, now.circle.people());
    let mut present: Vec<_> = people
        .all()
        .iter()
        .map(|person| person.name.clone())
        .filter(|name| sent.is_ticked(&field(name)))
        .collect();
    for guest in names::read_list(sent.get("guest").unwrap_or_default())? {
        let guest = people.name_of(&guest);
        if !present.contains(guest) {
            present.push(guest.clone());
        }
    }
    if present.len() < fewest {
        return Err(refused(phrase!(
            "it takes at least {fewest}; tick more, or add a guest",
            "der skal mindst {fewest} til; sæt flere flueben, eller tilføj en gæst"
        )));
    }
    Ok(present)
}

fn field(name: &Name) -> String {
    format!("here-{}", name.identity())
}
