//! A deal's analysis, whose cards stay with its row.

use std::sync::Arc;

use stregen_formats::record::Record;
use stregen_rules::{Deal, Entry, HighCards, Side, cards::Hands};
use stregen_words::phrase;

use super::{
    Role, Table,
    edit::{Edit, Row, RowId, TableAction},
};
use crate::{
    analysis,
    book::Book,
    web::{Answer, Refusal, Visit},
};

pub fn answer(visit: &Visit, book: &mut Book<Table>, id: RowId) -> Answer {
    let at = book.state().rows.index_of(id).ok_or_else(Refusal::not_found)?;
    let ticket = (book.role == Role::Keeper).then(|| book.ticket(visit)).transpose()?;
    if visit.method() == "GET" {
        return Ok(analysis::page(visit, &book.view().subject(at, ticket)?, None).into());
    }
    let subject = book.view().subject(at, Some(ticket.ok_or_else(Refusal::watch_only)?))?;
    analysis::posted(visit, &subject, |write, hands| {
        book.commit(visit, write, &hands.to_string(), |book| {
            with_cards(visit, book.state(), id, hands)
        })
        .map(drop)
    })
}

/// An auction stays, but a play belongs to the cards that it was recorded with.
fn with_cards(
    visit: &Visit,
    table: &Table,
    id: RowId,
    hands: Hands,
) -> Result<TableAction, Refusal> {
    let found = table.find(id).filter(|found| !found.is_removed).ok_or_else(Refusal::not_found)?;
    let old = found.row.cards.as_deref();
    analysis::check_seen(visit, old.map(|old| old.hands).unwrap_or_default(), hands)?;
    if let Entry::Deal(Deal { high_cards: Some(counted), .. }) = found.row.entry
        && let Some(held) = HighCards::in_hands(&hands).filter(|&held| held != counted)
    {
        let [held, counted] = [held, counted].map(|points| points.of(Side::NorthSouth));
        let message = phrase!(
            "these cards give NS {held} high-card points, and the deal is scored with {counted}; correct the one or the other",
            "kortene giver NS {held} honnørpoint, men spillet er talt med {counted}; ret det ene eller det andet"
        );
        return Err(Refusal::invalid("bad-deal", message));
    }
    let cards = Record::of_cards(hands, old.and_then(|old| old.auction.clone()), None);
    Ok(TableAction::Change(vec![Edit::Replace(
        found.at,
        Row { cards: Some(Arc::new(cards)), ..found.row },
    )]))
}
