//! Files in and out: an evening opened as a new table, and whole books saved and brought back.

mod restore;
mod save;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use futures_util::{FutureExt, stream};
use http::header::CONTENT_TYPE;
use maud::html;
use stregen_formats::diagnostic::Diagnostics;
use stregen_words::phrase;

pub use self::save::{save_everything, save_one};
use crate::{
    Request, circle, event,
    store::BookText,
    table,
    web::{Answer, Page, Refusal, Reply, Visit, header, widgets},
};

/// Opens the file that was sent, and goes to it by way of any remarks.
pub fn open(visit: &Visit) -> Answer {
    let file = sent_file(visit.request).ok_or_else(|| Refusal::malformed("file"))?;
    if file.is_empty() {
        return Err(Refusal::invalid("bad-file", phrase!("the file is empty", "filen er tom")));
    }
    if let Some(books) = BookText::split(&file) {
        return restore::all(visit, &books);
    }
    if let Some(opened) = circle::files::open_own(visit, &file) {
        return opened;
    }
    if let Some(opened) = event::open_file(visit, &file) {
        return opened;
    }
    let (import, remarks) = table::read_file(&file)?;
    Ok(opened(visit, table::create(visit, import, None)?.home(), &remarks))
}

/// Goes on to what a file has become, by way of any remarks.
pub fn opened(visit: &Visit, home: String, remarks: &Diagnostics) -> Reply {
    let lang = visit.lang;
    if remarks.is_empty() {
        return Reply::Redirect(home);
    }
    let body = html! {
        p { a.button.primary href=(home) data-continue { (lang.pick("Go on", "Videre")) } }
        (widgets::file_remarks(remarks, lang))
    };
    Page::titled(lang.pick("Read, with remarks", "Indlæst, med bemærkninger"), body).into()
}

/// The first file in a form, or else the whole body.
pub fn sent_file(request: &Request) -> Option<Cow<'_, [u8]>> {
    let Ok(boundary) = multer::parse_boundary(header(request, CONTENT_TYPE)) else {
        return Some(request.body().into());
    };
    let body = stream::iter([Ok::<_, std::convert::Infallible>(request.body().clone())]);
    let first = async {
        multer::Multipart::new(body, boundary).next_field().await.ok()??.bytes().await.ok()
    };
    // The whole body is at hand, so the parser never has to wait.
    first.now_or_never()?.map(|bytes| Vec::from(bytes).into())
}
