//! The writes that take one tap: a new entry, undo and redo. The pad and the API both use them.

use std::{mem::discriminant, sync::Arc};

use stregen_formats::{
    diagnostic::Diagnostics,
    evening::{Line, Setting, log},
    record::Record,
};
use stregen_rules::{
    Deal, Entry, Players,
    cards::{Auction, Hands},
};
use stregen_words::phrase;

use super::{
    Table,
    edit::{Edit, Row, TableAction},
    effect::Effect,
    pages::{
        conflict,
        pad::{self, Notice},
    },
    rows,
};
use crate::{
    book::{
        Book, Ticket,
        stale::{self, Verdict},
    },
    keypad::{Draft, calls},
    sheet::{
        Scored,
        terms::{self, Term},
    },
    store::StoreError,
    web::{Answer, Fields, Refusal, Reply, Visit, address},
};

/// An entry as it was sent.
pub enum Sent<'a> {
    Typed(&'a str),
    /// With the auction, if that was tapped in too.
    Tapped(Deal, Option<Auction>),
}

impl<'a> Sent<'a> {
    fn from_fields(fields: &'a Fields) -> Result<Self, Refusal> {
        if !fields.has("contract") {
            return Ok(Self::Typed(fields.get("entry").or(fields.get("line")).unwrap_or_default()));
        }
        let deal = Draft::deal(fields)?;
        Ok(Self::Tapped(deal, calls::read(fields).filter(|auction| calls::led_to(auction, &deal))))
    }

    /// It is stored, to tell a retry from another use of the same id.
    pub fn in_words(&self) -> String {
        match self {
            Self::Typed(text) => text.trim().to_owned(),
            Self::Tapped(deal, _) => Line::Entry((*deal).into()).to_string(),
        }
    }

    pub fn read(&self, table: &Table) -> Result<(Line, Diagnostics), Refusal> {
        match self {
            Self::Typed(text) => read_line(table, text, table.sheet().players()),
            Self::Tapped(deal, _) => Ok((Line::Entry((*deal).into()), Diagnostics::default())),
        }
    }

    fn cards(&self) -> Option<Arc<Record>> {
        let Self::Tapped(_, Some(auction)) = self else { return None };
        Some(Arc::new(Record::of_cards(Hands::default(), Some(auction.clone()), None)))
    }
}

/// Adds an entry, unless `check` refuses. Gives the revision, and remarks on how the line was read.
pub fn enter(
    visit: &Visit,
    book: &mut Book<Table>,
    id: &str,
    sent: &Sent,
    check: impl Fn(&Book<Table>) -> Result<(), Refusal>,
) -> Result<(usize, Diagnostics), Refusal> {
    let mut remarks = Diagnostics::default();
    let revision = book.commit(visit, id, &sent.in_words(), |book| {
        check(book)?;
        let (table, line);
        table = book.state();
        (line, remarks) = sent.read(table)?;
        let edit = match line {
            Line::Entry(entry) => {
                rows::check_length(table.rows.entries().len() + 1)?;
                table.sheet().admits(&entry).map_err(rows::impossible)?;
                table.rows.appending(Row { entry, cards: sent.cards(), id: None })
            }
            Line::Setting(setting) => Edit::Agree(agreeing(table, &setting)?),
        };
        Ok(TableAction::Change(vec![edit]))
    })?;
    Ok((revision, remarks))
}

/// Undoes or redoes one step. Whatever happens changes which step that is, so the sender must
/// have seen the table as it stands.
pub fn take_back(
    visit: &Visit,
    book: &mut Book<Table>,
    ticket: &Ticket,
    action: &TableAction,
) -> Result<usize, Refusal> {
    let is_undo = matches!(action, TableAction::Undo);
    book.commit(visit, &ticket.id, if is_undo { "(undo)" } else { "(redo)" }, |book| {
        check_revision(book, ticket)?;
        if is_undo && book.state().undoable().is_none() {
            let message = phrase!("there is nothing to undo", "der er intet at fortryde");
            return Err(Refusal::invalid("nothing-to-undo", message));
        }
        if !is_undo && !book.state().can_redo() {
            let message = phrase!("there is nothing to redo", "der er intet at gendanne");
            return Err(Refusal::invalid("nothing-to-redo", message));
        }
        Ok(action.clone())
    })
}

pub fn check_revision(book: &Book<Table>, ticket: &Ticket) -> Result<(), Refusal> {
    if book.revision() == ticket.revision { Ok(()) } else { Err(StoreError::Moved.into()) }
}

/// Reads a line in which names mean these players.
pub fn read_line(
    table: &Table,
    text: &str,
    players: Option<&Players>,
) -> Result<(Line, Diagnostics), Refusal> {
    match log::read_line(text.trim(), table.sheet().settings(), players) {
        Ok((Some(line), remarks)) => Ok((line, remarks)),
        Ok((None, _)) => Err(Refusal::invalid(
            "bad-line",
            phrase!(
                "the line has nothing in it; a deal is written like `N 4S =`",
                "linjen er tom; et spil skrives som `N 4S =`"
            ),
        )),
        Err(errors) => Err(Refusal::bad_line(&errors)),
    }
}

/// A typed line, or a deal from the keypad.
pub fn from_the_pad(visit: &Visit, book: &mut Book<Table>) -> Answer {
    let ticket = Ticket::from_fields(&visit.fields)?;
    let sent = match Sent::from_fields(&visit.fields) {
        Ok(sent) => sent,
        Err(refusal) => return pad::page(visit, book, Some(Notice::Refused(refusal))),
    };
    if let Some(preview) = moves_money(book, &sent) {
        return Ok(Reply::Redirect(preview));
    }
    let check = |book: &Book<Table>| check_unseen(book.state(), &sent, ticket.revision);
    match enter(visit, book, &ticket.id, &sent, check) {
        Ok((_, remarks)) if remarks.is_empty() => Ok(Reply::Redirect(book.home())),
        Ok((_, remarks)) => pad::page(visit, book, Some(Notice::Remarks(remarks))),
        Err(refusal) if refusal.is_conflict() => conflict::page(visit, book, &ticket, Some(&sent)),
        Err(refusal) => pad::page(visit, book, Some(Notice::Refused(refusal))),
    }
}

/// The question about an entry that met another, when its page is loaded again.
pub fn undecided(visit: &Visit, book: &Book<Table>) -> Answer {
    match (Ticket::from_fields(&visit.fields), Sent::from_fields(&visit.fields)) {
        (Ok(ticket), Ok(sent)) if !book.has_used(&conflict::id_for_anyway(&ticket)) => {
            conflict::page(visit, book, &ticket, Some(&sent))
        }
        _ => Ok(Reply::Redirect(book.home())),
    }
}

pub fn take_back_from_the_pad(
    visit: &Visit,
    book: &mut Book<Table>,
    action: TableAction,
) -> Answer {
    let ticket = Ticket::from_fields(&visit.fields)?;
    let outcome = take_back(visit, book, &ticket, &action);
    go_on(visit, book, &ticket, outcome)
}

/// Edits as they are stored. They name rows by index, so they fit one revision only.
pub fn edits(visit: &Visit, book: &mut Book<Table>) -> Answer {
    let (ticket, text) = (Ticket::from_fields(&visit.fields)?, visit.fields.get("edits"));
    let text = text.unwrap_or_default();
    let edits: Vec<Edit> =
        serde_json::from_str(text).map_err(|error| Refusal::malformed(&error.to_string()))?;
    let outcome = book.commit(visit, &ticket.id, text, |book| {
        check_revision(book, &ticket)?;
        book.state().rows.edited(&edits)?.scored()?;
        Ok(TableAction::Change(edits.clone()))
    });
    go_on(visit, book, &ticket, outcome)
}

fn go_on(
    visit: &Visit,
    book: &Book<Table>,
    ticket: &Ticket,
    outcome: Result<usize, Refusal>,
) -> Answer {
    match outcome {
        Ok(_) => Ok(Reply::Redirect(book.home())),
        Err(refusal) if refusal.is_conflict() => conflict::page(visit, book, ticket, None),
        Err(refusal) => pad::page(visit, book, Some(Notice::Refused(refusal))),
    }
}

/// What a new entry depends on is the last of its own kind: a deal that another phone has added
/// may be this very deal. Names, corrections and the rest are not in its way.
fn check_unseen(table: &Table, sent: &Sent, seen: usize) -> Result<(), Refusal> {
    if table.since(seen).is_empty() {
        return Ok(());
    }
    let is_in_the_way = match sent.read(table)?.0 {
        Line::Entry(Entry::Deal(_) | Entry::End) => table
            .rows
            .last_since(seen, |last| matches!(last, Entry::Deal(_) | Entry::End))
            .is_some(),
        Line::Entry(entry) => {
            table.rows.last_since(seen, |last| discriminant(last) == discriminant(&entry)).is_some()
        }
        Line::Setting(setting) => {
            let (now, wanted) = (Term::all_of(table.evening()), agreeing(table, &setting)?);
            let [seen, now, wanted] = [table.terms_at(seen), now, wanted]
                .map(|terms| terms.into_iter().find(|Term(term)| term.name() == setting.name()));
            stale::judge(seen, now, wanted) == Verdict::Clash
        }
    };
    if is_in_the_way { Err(StoreError::Moved.into()) } else { Ok(()) }
}

/// The address of the preview, if a typed stake or rounding would move money.
fn moves_money(book: &Book<Table>, sent: &Sent) -> Option<String> {
    let table = book.state();
    let (Line::Setting(setting), _) = sent.read(table).ok()? else { return None };
    let agreed = agreeing(table, &setting).ok()?;
    let values = terms::values(&Term::evening(&agreed));
    let changed = values.iter().filter(|(name, _)| *name == setting.name());
    let effect = Effect::of(table, vec![Edit::Agree(agreed)]).ok()?;
    effect.moves_score(table).then(|| address(&book.path("settings"), changed))
}

fn agreeing(table: &Table, setting: &Setting) -> Result<Vec<Term>, Refusal> {
    let has_deal = table.rows.entries().iter().any(|entry| matches!(entry, Entry::Deal(_)));
    if has_deal && setting.before_first_deal() {
        let name = setting.name();
        let message = phrase!(
            "`{name}` is agreed before the first deal; to score the whole evening anew, use the settings in the menu",
            "`{name}` aftales før første spil; brug menuens indstillinger for at regne hele aftenen om"
        );
        return Err(Refusal::invalid("bad-line", message));
    }
    let mut agreed = Term::evening(&Term::all_of(table.evening()));
    setting.apply(&mut agreed);
    Ok(Term::all_of(&agreed))
}
