//! One of a circle's evenings: its result, the way to correct it, and taking it out.

use maud::html;
use stregen_formats::{
    circle::{Change, Id},
    evening::Import,
};

use super::{
    KeptCircle,
    current::{self, Current, changes, linking},
    money, paper, season,
};
use crate::{
    book::{Book, role::WATCH, stale},
    report::Report,
    sheet::summary,
    table,
    web::{Answer, Refusal, Reply, Visit},
};

/// The page of an evening's own book, by a key that can do as much as the reader's.
pub fn sheet_path(now: &Current, id: Id) -> Option<String> {
    let book = now.book_of(id)?;
    if now.keeps() { Some(book.home()) } else { book.home_of(WATCH) }
}

pub fn page(now: &Current, id: Id) -> Answer {
    let (lang, night) = (now.lang, now.night(id)?);
    let (title, date, results) =
        (super::title(&now.circle, lang), night.shown_date(lang), now.circle.results(night));
    let sheet = night.evening().and_then(|evening| evening.sheet().ok());
    let plain = || Report {
        title: title.into(),
        date: date.clone(),
        rows: season::report_rows(now, &results),
        notes: Vec::new(),
        lines: Vec::new(),
    };
    let report =
        sheet.as_ref().map_or_else(plain, |sheet| summary::report(title, &date, sheet, lang));
    let own = |page: &str| format!("evenings/{id}/{page}");
    let body = html! {
        @if night.is_played() { p.winner data-winner { (report.winner(true, lang)) } }
        (season::standings(now, &results))
        @match &sheet { Some(sheet) => (summary::story(&report, sheet, lang)), None => (report.share(lang)) }
        div.actions {
            @match sheet_path(now, id) {
                Some(path) => a.button href=(path) data-sheet { (lang.pick("To the sheet", "Til regnskabet")) },
                None if !now.keeps() => {},
                None if paper::has_form(night) => a.button href=(now.book.path(&own("correct"))) data-correct { (lang.pick("Correct", "Ret")) },
                None => (now.form(&own("open"), html! { button data-correct { (lang.pick("Open the sheet to correct it", "Åbn regnskabet for at rette")) } })?),
            }
            @if now.keeps() { a.button.danger href=(now.book.path(&own("remove"))) data-remove { (lang.pick("Remove", "Fjern")) } }
        }
    };
    Ok(now.page(&date, body).back(now.book.path("season")).into())
}

/// Gives an evening that is only a log a table of its own.
pub fn open_as_table(visit: &Visit, book: &mut Book<KeptCircle>, id: Id) -> Answer {
    current::commit(visit, book, |now| {
        let evening = now.night(id)?.evening().ok_or_else(Refusal::not_found)?.clone();
        let new =
            || Ok(table::create(visit, Import { evening, cards: <_>::default() }, None)?.access);
        linking(visit, id, &now.book_of(id).map_or_else(new, Ok::<_, Refusal>)?)
    })?;
    Ok(Reply::Redirect(sheet_path(&Current::of(visit, book), id).unwrap_or(book.home())))
}

pub fn confirm_removal(now: &Current, id: Id) -> Answer {
    let (lang, date) = (now.lang, now.night(id)?.shown_date(now.lang));
    let has_book = now.book_of(id).is_some();
    let body = html! {
        p.card data-what-goes { b { (super::title(&now.circle, lang)) } " " time { (date) } }
        (money::effect(now, Change::RemoveEvening(id))?)
        (now.form(&format!("evenings/{id}/remove"), html! {
            @if has_book { button.option data-take-out { (lang.pick("Take it out of the circle, and keep its sheet", "Tag den ud af kredsen, og behold regnskabet")) } }
            button.option.danger name="delete" value="1" data-delete { (lang.pick("Delete for good", "Slet for altid")) }
        })?)
    };
    Ok(now.page(lang.pick("Remove this evening?", "Fjern denne aften?"), body).into())
}

pub fn remove(visit: &Visit, book: &mut Book<KeptCircle>, id: Id) -> Answer {
    let own = Current::of(visit, book).book_of(id);
    current::commit(visit, book, |now| {
        now.night(id).map_err(|_| stale::already_done())?;
        Ok(changes([Change::RemoveEvening(id)]))
    })?;
    match own {
        Some(own) if visit.fields.has("delete") => own.delete(visit)?,
        // Going there has this phone remember it.
        Some(own) => return Ok(Reply::Redirect(own.home())),
        None => {}
    }
    Ok(Reply::Redirect(book.home()))
}
