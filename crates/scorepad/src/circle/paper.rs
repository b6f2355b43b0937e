//! An evening from paper: a date, and for each rubber four names and two totals. An evening from a
//! spreadsheet has only each player's points, and is corrected here too.

use maud::{Markup, html};
use stregen_formats::circle::{Change, Figure, Id, Night};
use stregen_rules::{BySide, Entry, Evening, Money, Name, Players, Seat, Side, Totals};
use stregen_words::{Lang, Phrase, game, phrase, say};

use super::{
    KeptCircle,
    current::{self, Current, changes},
    money, refused,
};
use crate::{
    book::{
        Book,
        stale::{self, Merged},
    },
    sheet::terms,
    web::{Answer, Fields, Refusal, Reply, Visit, widgets},
};

const MOST_RUBBERS: usize = 40;

/// Whether this form can hold all that an evening says.
pub fn has_form(night: &Night) -> bool {
    let entries = night.evening().map_or(&[][..], |evening| &evening.entries);
    let totals = entries.iter().filter(|entry| matches!(entry, Entry::Total(_))).count();
    totals <= MOST_RUBBERS
        && entries.iter().all(|entry| matches!(entry, Entry::Players(_) | Entry::Total(_)))
}

pub fn page(now: &Current, id: Option<Id>, refusal: Option<&Refusal>) -> Answer {
    let (lang, values) = (now.lang, values(now, id)?);
    let shown = Merged::of(&terms::tidied(now.visit.fields.clone()), &values).fields;
    let (stake_label, stake) = terms::words("stake", shown.get("stake").unwrap_or_default(), lang);
    let filled = (1..=MOST_RUBBERS).rfind(|number| {
        shown
            .iter()
            .any(|(name, value)| name.starts_with(&format!("{number}-")) && !value.is_empty())
    });
    let rubbers = (filled.unwrap_or(0) + if id.is_some() { 1 } else { 3 }).min(MOST_RUBBERS);
    let figures = shown
        .iter()
        .filter_map(|(field, points)| Some((field, field.strip_prefix("points-")?, points)));
    let content = html! {
        (stale::seen_field(&values))
        div.columns {
            (terms::date_field(lang.pick("Date", "Dato"), "date", shown.get("date").unwrap_or_default()))
            label.field { span { (stake_label) } input name="stake" inputmode="decimal" autocomplete="off" value=(stake); }
        }
        @if has_figures(now, id) {
            @for (field, name, points) in figures { (widgets::field(name, field, Some(points), 12)) }
        } @else {
            @for number in 1..=rubbers { (rubber_fields(now, &shown, number)) }
        }
        // The first button is the one that Enter presses.
        button.primary data-save { (lang.pick("Save", "Gem")) }
        @if !has_figures(now, id) { button.option name="more" value="1" data-more { (lang.pick("Room for more rubbers", "Plads til flere rubbere")) } }
    };
    let title = if id.is_some() {
        lang.pick("Correct the evening", "Ret aftenen")
    } else {
        lang.pick("An evening from paper", "En aften fra papir")
    };
    Ok(now.page(title, now.form(&path(id), content)?).refused(refusal).into())
}

pub fn save(visit: &Visit, book: &mut Book<KeptCircle>, id: Option<Id>) -> Answer {
    let now = &Current::of(visit, book);
    if visit.fields.has("more") {
        return page(now, id, None);
    }
    // A correction moves money that may have been paid, so it is shown first.
    if id.is_some() && !visit.fields.has("confirmed") {
        return match read(now, id).and_then(|change| money::effect(now, change)) {
            Ok(effect) => Ok(preview(now, id, effect)),
            Err(refusal) => page(now, id, Some(&refusal)),
        };
    }
    let mut saved = id;
    let outcome = current::commit(visit, book, |now| {
        saved = id.or(Some(now.circle.next_id()));
        Ok(changes([read(now, id)?]))
    });
    match outcome {
        Ok(()) => Ok(Reply::Redirect(
            saved.map_or(book.home(), |id| book.path(&format!("evenings/{id}"))),
        )),
        Err(refusal) => page(&Current::of(visit, book), id, Some(&refusal)),
    }
}

fn preview(now: &Current, id: Option<Id>, effect: Markup) -> Reply {
    let body = html! {
        (effect)
        form method="post" action=(now.book.path(&path(id))) {
            (now.visit.fields.hidden())
            button.primary name="confirmed" value="1" data-save { (now.lang.pick("Save", "Gem")) }
        }
    };
    now.page(now.lang.pick("Before you save", "Før du gemmer"), body).into()
}

fn path(id: Option<Id>) -> String {
    id.map_or("paper".into(), |id| format!("evenings/{id}/correct"))
}

fn has_figures(now: &Current, id: Option<Id>) -> bool {
    id.and_then(|id| now.circle.night(id)).is_some_and(|night| night.evening().is_none())
}

fn rubber_fields(now: &Current, shown: &Fields, number: usize) -> Markup {
    let lang = now.lang;
    let people = || {
        [String::new()]
            .into_iter()
            .chain(now.circle.people().all().iter().map(|it| it.name.to_string()))
            .map(|name| (name.clone(), name))
    };
    html! {
        fieldset.paper {
            legend { (game::rubber_heading(now.circle.usual().game, number, lang)) }
            @for side in Side::ALL {
                @for seat in side.seats() {
                    @let name = format!("{number}-{seat}");
                    (widgets::select(game::seat(seat, lang), &name, shown.get(&name).unwrap_or_default(), people()))
                }
                @let name = total_field(number, side);
                (widgets::number(lang.pick("Total", "I alt"), &name, shown.get(&name), 0..=Totals::MAX_POINTS))
            }
        }
    }
}

fn total_field(number: usize, side: Side) -> String {
    format!("{number}-{}", game::side_letters(side, Lang::English))
}

/// The evening that is corrected, or an empty one of today.
fn before(now: &Current, id: Option<Id>) -> Result<Evening, Refusal> {
    let mut evening = Evening::default();
    (evening.date, evening.settings) =
        (Some(now.visit.host.now().date().to_string()), now.circle.usual());
    let Some(night) = id.map(|id| now.night(id)).transpose()? else { return Ok(evening) };
    if !has_form(night) || id.and_then(|id| now.book_of(id)).is_some() {
        return Err(Refusal::not_found());
    }
    (evening.date, evening.settings.stake) = (night.date().map(String::from), night.stake());
    Ok(night.evening().cloned().unwrap_or(evening))
}

fn values(now: &Current, id: Option<Id>) -> Result<Fields, Refusal> {
    let evening = before(now, id)?;
    let mut values: Fields = terms::values(&evening)
        .iter()
        .filter(|(name, _)| matches!(*name, "date" | "stake"))
        .collect();
    for (number, rubber) in (1..).zip(evening.sheet().iter().flat_map(|sheet| sheet.rubbers())) {
        let seated = rubber.players().into_iter().flat_map(Players::iter);
        values.extend(seated.map(|(seat, name)| {
            (format!("{number}-{seat}"), now.circle.people().name_of(name).as_str())
        }));
        values.extend(
            Side::ALL.map(|side| (total_field(number, side), rubber.totals()[side].to_string())),
        );
    }
    if let Some(night) =
        id.and_then(|id| now.circle.night(id)).filter(|night| night.evening().is_none())
    {
        values.extend(
            now.circle
                .results(night)
                .players()
                .iter()
                .map(|it| (format!("points-{}", it.name), it.points.to_string())),
        );
    }
    Ok(values)
}

fn read(now: &Current, id: Option<Id>) -> Result<Change, Refusal> {
    let (values, mut evening) = (values(now, id)?, before(now, id)?);
    let merged = Merged::of(&terms::tidied(now.visit.fields.clone()), &values);
    merged.check(&values, |name, value, _| (name.replace('-', " "), value.into()))?;
    terms::read(&merged.fields, &mut evening)?;
    let night =
        match id.and_then(|id| now.circle.night(id)).filter(|night| night.evening().is_none()) {
            Some(old) => figures(now, old, &merged.fields, evening)?,
            None => {
                evening.entries = (1..=MOST_RUBBERS)
                    .map(|number| rubber(&merged.fields, number))
                    .collect::<Result<Vec<_>, _>>()?
                    .concat();
                current::night(evening)?
            }
        };
    if !night.is_played() {
        return Err(refused(phrase!("fill in at least one rubber", "udfyld mindst én rubber")));
    }
    Ok(Change::Evening(id.unwrap_or(now.circle.next_id()), night))
}

/// A rubber that is left empty has no entries.
fn rubber(fields: &Fields, number: usize) -> Result<Vec<Entry>, Refusal> {
    let names = Seat::ALL.map(|seat| fields.parsed::<Name>(&format!("{number}-{seat}")));
    let totals = BySide::from_fn(|side| fields.get(&total_field(number, side)));
    if names.iter().all(Option::is_none) && totals == BySide::default() {
        return Ok(Vec::new());
    }
    let read = || {
        let [north, east, south, west] = names;
        let totals =
            Totals::new(BySide { ns: totals.ns?.parse().ok()?, ew: totals.ew?.parse().ok()? })
                .ok()?;
        Some(vec![
            Entry::Players(Players::new([north?, east?, south?, west?]).ok()?),
            Entry::Total(totals),
        ])
    };
    read().ok_or_else(|| {
        refused(phrase!(
            "rubber {number} needs four different names, and two totals in digits",
            "rubber {number} skal have fire forskellige navne og to pointtal"
        ))
    })
}

/// The money is worked out anew only if the points or the stake have changed.
fn figures(
    now: &Current,
    old: &Night,
    fields: &Fields,
    evening: Evening,
) -> Result<Night, Refusal> {
    let (results, mut figures) = (now.circle.results(old), Vec::new());
    for player in results.players() {
        let (name, typed) =
            (&player.name, fields.get(&format!("points-{}", player.name)).unwrap_or("0"));
        let points = typed.replace('−', "-").parse::<i32>();
        let points = points.map_err(|_| {
            refused(phrase!(
                "{name}'s points are not a whole number",
                "{name}s point er ikke et helt tal"
            ))
        })?;
        figures.push(Figure {
            name: name.clone(),
            points: points.into(),
            imps: player.imps,
            money: player.money,
        });
    }
    let (stake, sum) =
        (evening.settings.stake, figures.iter().map(|figure| figure.points).sum::<i64>());
    if stake != old.stake()
        || figures.iter().zip(results.players()).any(|(new, old)| new.points != old.points)
    {
        if figures.iter().any(|figure| figure.imps != 0) {
            return Err(refused(phrase!(
                "this evening has IMPs; correct it in the spreadsheet, and add that again",
                "denne aften har IMP; ret den i regnearket, og tilføj det igen"
            )));
        }
        if sum != 0 && !stake.is_zero() {
            return Err(refused(Phrase::from_fn(|lang| {
                say!(
                    lang,
                    "the points sum to {sum}, and must sum to zero to be paid",
                    "pointene giver {sum} tilsammen og skal give nul for at kunne afregnes"
                )
            })));
        }
        figures.iter_mut().for_each(|figure| figure.money = Money::ZERO);
        Figure::settle(&mut figures, stake);
    }
    Ok(Night::of_figures(evening.date, stake, &figures))
}
