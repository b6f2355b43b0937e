//! A file opened as a new table.

use futures_util::{FutureExt, stream};
use http::header::CONTENT_TYPE;
use maud::html;
use stregen_formats::{
    diagnostic::Diagnostics,
    evening::{self, Import},
    record::{self, Notation},
};
use stregen_words::phrase;

use crate::{
    Refusal, Request,
    page::Page,
    reply,
    table::{self, edit::Edit},
    visit::{self, Answer, Visit},
    widgets,
};

/// The edits that build a file's evening, and what the reader had to say.
pub fn read(bytes: &[u8]) -> Result<(Vec<Edit>, Diagnostics), Refusal> {
    let (Import { evening, mut cards }, remarks) =
        evening::import(bytes).map_err(|errors| Refusal::bad_file(&errors))?;
    Ok((
        Edit::building(evening, |at| Some(record::to_string(&[cards.remove(&at)?], Notation::Pbn))),
        remarks,
    ))
}

pub fn upload(visit: &mut Visit) -> Answer {
    let file = uploaded(visit.request).ok_or_else(|| Refusal::malformed("file"))?;
    open(visit, &file)
}

/// Starts a table with a file's evening and goes to it, by way of any remarks about the file.
pub fn open(visit: &mut Visit, file: &[u8]) -> Answer {
    if file.is_empty() {
        return Err(Refusal::invalid("bad-file", phrase!("the file is empty", "filen er tom")));
    }
    let (edits, remarks) = read(file)?;
    let [keep, _] = table::create(visit, edits)?;
    let (home, lang) = (format!("/t/{}", keep.secret), visit.lang);
    if remarks.is_empty() {
        return Ok(reply::redirect(&home));
    }
    let body = html! {
        p { a.button.primary href=(home) data-continue { (lang.pick("To the sheet", "Til regnskabet")) } }
        ul.remarks {
            @for remark in remarks.iter() { li { (widgets::message(&remark.sentence(lang))) } }
            @if let Some(omitted) = remarks.omitted(lang) { li { (widgets::message(&omitted)) } }
        }
    };
    let title = lang.pick("Read, with remarks", "Indlæst, med bemærkninger");
    Ok(Page::titled(title, body).reply(visit.request))
}

/// The first file in a form.
fn uploaded(request: &Request) -> Option<Vec<u8>> {
    let boundary = multer::parse_boundary(visit::header(request, CONTENT_TYPE)).ok()?;
    let body = stream::iter([Ok::<_, std::convert::Infallible>(request.body().clone())]);
    let first = async {
        multer::Multipart::new(body, boundary).next_field().await.ok()??.bytes().await.ok()
    };
    // The whole body is at hand, so the parser never has to wait.
    first.now_or_never()?.map(Vec::from)
}
