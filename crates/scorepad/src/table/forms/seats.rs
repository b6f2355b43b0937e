//! Who sits where in the next rubber, and who deals.
//!
//! Two things are asked rather than guessed: who played the rubbers that have no names, and
//! whether a name that is new is a new player or a mended spelling.

use maud::{Markup, html};
use stregen_formats::circle::may_be_one;
use stregen_rules::{Entry, Name, Players, Rubber, Sheet, Status};
use stregen_words::{Lang, game, say};

use super::{entry::no_names, names::renaming};
use crate::{
    book::Book,
    sheet::{Scored, entry, names, news, standings},
    table::{
        Table,
        change::{Form, Reading, save_button},
        edit::Edit,
    },
    web::{Fields, Refusal, widgets},
};

/// With more rubbers than this that lack names, one answer counts for the last of them together.
const MOST_ASKED: usize = 12;

pub struct Seats;

impl Form for Seats {
    const PREVIEWS: bool = false;

    fn title(&self, _: &Book<Table>, lang: Lang) -> String {
        lang.pick("Seats", "Pladser").into()
    }

    fn values(&self, book: &Book<Table>) -> Result<Fields, Refusal> {
        let sheet = book.state().sheet();
        let mut values = names::values("", sheet.players());
        values.set("dealer", sheet.next_deal().dealer.to_string());
        Ok(values)
    }

    fn draw(&self, book: &Book<Table>, shown: &Fields, lang: Lang) -> Result<Markup, Refusal> {
        let sheet = book.state().sheet();
        let known: Vec<_> = sheet.standings().into_iter().map(|player| player.name).collect();
        let waiting = sheet.waiting().iter().map(Name::as_str).collect::<Vec<_>>().join(", ");
        let suggestions = sheet.next_seatings();
        Ok(html! {
            (names::dealer_field(lang.pick("Next dealer", "Næste giver"), shown, lang))
            // Enter in a field presses a form's first button, which must be the one that saves the fields.
            button hidden {}
            @if !suggestions.is_empty() { h2 { (lang.pick("New partners in one tap", "Nye makkere med ét tryk")) } }
            @for (place, players) in suggestions.into_iter().enumerate() {
                button.option name="suggestion" value=(names::values("", Some(&players)).encode()) data-suggestion=(place) {
                    (entry::summary(&Entry::Players(players), lang))
                }
            }
            h2 { (lang.pick("Who sits where", "Hvem sidder hvor")) }
            p.muted {
                (lang.pick("Write a new name to let another player cut in.", "Skriv et nyt navn, hvis en anden spiller skal med."))
                @if !waiting.is_empty() { " " (say!(lang, "Waiting: {waiting}.", "Sidder over: {waiting}.")) }
            }
            (names::fields("", shown, &known, lang))
            (save_button(lang))
        })
    }

    fn read(&self, book: &Book<Table>, fields: &Fields, lang: Lang) -> Result<Reading, Refusal> {
        let (table, sheet) = (book.state(), book.state().sheet());
        let mut edits = Vec::new();
        let mut seated = sheet.players().cloned();
        let wanted = names::read("", fields, lang)?;
        if let Some(wanted) = &wanted {
            let mut mended = Vec::new();
            for (old, new) in doubtful(sheet, wanted) {
                match fields.get(&format!("is-{new}")) {
                    Some("spelling") => mended.push((old.clone(), new.clone())),
                    Some(_) => {}
                    None => return Ok(new_or_mended(old, new, lang)),
                }
            }
            edits = renaming(table, &mended)?;
            let earlier = match who_played(sheet, wanted, fields, lang) {
                Ok(earlier) => earlier,
                Err(fields) => {
                    return Ok(Reading::Question {
                        title: say!(lang, "Who played?", "Hvem spillede?"),
                        fields,
                    });
                }
            };
            // From the last, so that the indices of those before still hold.
            let inserts = earlier.into_iter().rev();
            edits.extend(
                inserts.map(|(at, players)| Edit::Insert(at, Entry::Players(players).into())),
            );
            seated = table.rows.edited(&edits)?.scored()?.players().cloned();
        }

        let rows = table.rows.edited(&edits)?;
        let mut end = rows.entries().len();
        if let Some(players) = wanted.filter(|wanted| seated.as_ref() != Some(wanted)) {
            let row = Entry::Players(players).into();
            // Seats that nobody has played in are replaced, and leave no trace.
            let is_unused = |entry: &Entry| matches!(entry, Entry::Players(_) | Entry::Dealer(_));
            let unused = (0..end).rev().take_while(|&at| is_unused(&rows.entries()[at]));
            match unused.into_iter().find(|&at| matches!(rows.entries()[at], Entry::Players(_))) {
                Some(at) => edits.push(Edit::Replace(at, row)),
                None => {
                    edits.push(Edit::Insert(end, row));
                    end += 1;
                }
            }
        }
        let dealer = fields.parsed("dealer").filter(|&seat| seat != sheet.next_deal().dealer);
        edits.extend(dealer.map(|seat| Edit::Insert(end, Entry::Dealer(seat).into())));
        Ok(edits.into())
    }

    fn is_filled_in(&self, sent: &Fields) -> bool {
        sent.has("id") || sent.has("ask")
    }

    fn words(&self, name: &str, value: &str, lang: Lang) -> (String, String) {
        names::words(name, value, lang)
    }

    fn tidied(&self, sent: Fields) -> Fields {
        let mut tidied = sent.without(&["suggestion"]);
        let suggested = Fields::parse(sent.get("suggestion").unwrap_or_default().as_bytes());
        suggested.iter().for_each(|(seat, name)| tidied.set(seat, name));
        tidied
    }
}

/// Each name that has played and leaves, with a new one that may be the same person: one that looks
/// like it, or one that takes its chair in the middle of a rubber.
fn doubtful<'a>(sheet: &'a Sheet, wanted: &'a Players) -> Vec<(&'a Name, &'a Name)> {
    let has_played = |name: &Name| {
        sheet.rubbers().iter().filter_map(Rubber::players).any(|it| it.seat_of(name).is_some())
    };
    let leaving = sheet.players().into_iter().flat_map(Players::iter);
    let leaving = leaving.filter(|(_, old)| wanted.seat_of(old).is_none() && has_played(old));
    let known = sheet.standings();
    let pairs = leaving.filter_map(|(chair, old)| {
        let mut new = wanted.iter().filter(|(_, new)| !known.iter().any(|it| it.name.is(new)));
        let is_mid_rubber = sheet.open_rubber().is_some();
        new.find(|&(seat, new)| may_be_one(old, new) || is_mid_rubber && seat == chair)
            .map(|(_, new)| (old, new))
    });
    pairs.collect()
}

fn new_or_mended(old: &Name, new: &Name, lang: Lang) -> Reading {
    let name = format!("is-{new}");
    let fields = html! {
        button.option name=(name) value="spelling" data-spelling {
            (say!(lang, "It is {old}, spelt right", "Det er {old}, stavet rigtigt"))
        }
        button.option name=(name) value="new" data-new-player {
            (say!(lang, "A new player, in place of {old}", "En ny spiller i stedet for {old}"))
        }
    };
    Reading::Question { title: say!(lang, "Who is {new}?", "Hvem er {new}?"), fields }
}

/// The seatings of the rubbers that have no names, each with the index that it belongs at, or else
/// the fields that ask. A first rubber that is still under way is played by those who are `wanted`.
fn who_played(
    sheet: &Sheet,
    wanted: &Players,
    fields: &Fields,
    lang: Lang,
) -> Result<Vec<(usize, Players)>, Markup> {
    let unnamed = standings::unnamed(sheet);
    let asked = &unnamed[..unnamed.len().min(MOST_ASKED)];
    if let [only] = asked
        && only.status() == Status::Open
    {
        return Ok(vec![(0, wanted.clone())]);
    }
    let prefix = |number| format!("rubber-{number}-");
    let answers = (1..).zip(asked).map(|(number, rubber)| {
        let players = names::read(&prefix(number), fields, lang)?.ok_or_else(no_names)?;
        Ok((if number == 1 { 0 } else { first_entry(rubber) }, players))
    });
    let refusal = match answers.collect::<Result<Vec<_>, Refusal>>() {
        Ok(mut seatings) => {
            seatings.dedup_by(|later, earlier| later.1 == earlier.1);
            return Ok(seatings);
        }
        Err(refusal) => Some(refusal).filter(|_| fields.has("rubber-1-N")),
    };
    let form = sheet.settings().game;
    let fields = html! {
        @if let Some(refusal) = &refusal { (widgets::problem(refusal, lang)) }
        p data-who-played { (lang.pick(
            "Some of the evening was played without names. Check who sat where, so that the points and the money go to the right people.",
            "Noget af aftenen blev spillet uden navne. Se efter, hvem der sad hvor, så point og penge går til de rigtige.",
        )) }
        @for (number, rubber) in (1..).zip(asked) {
            @let shown = if refusal.is_some() { fields.clone() } else { names::values(&prefix(number), Some(wanted)) };
            h2 { (game::rubber_heading(form, number, lang)) }
            p.muted { (news::outcome(rubber, form, lang)) }
            (names::fields(&prefix(number), &shown, &[], lang))
        }
        (save_button(lang))
    };
    Err(fields)
}

fn first_entry(rubber: &Rubber) -> usize {
    let (deal, award) = (rubber.deals().first(), rubber.awards().first());
    deal.map(|deal| deal.entry())
        .into_iter()
        .chain(award.map(|award| award.entry))
        .min()
        .unwrap_or(0)
}
