//! The frame around every page.

use http::{StatusCode, header::CONTENT_SECURITY_POLICY};
use maud::{DOCTYPE, Markup, html};
use stregen_words::Lang;

use crate::{Reply, assets, language, reply};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

#[must_use]
pub struct Page {
    title: String,
    body: Markup,
    class: &'static str,
    back: Option<String>,
    menu: Option<String>,
    live: Option<(String, usize)>,
    status: StatusCode,
}

impl Page {
    /// A page of text and forms, under a heading.
    pub fn titled(title: &str, body: Markup) -> Self {
        Self::bare(title, "text", html! { h1 data-focus tabindex="-1" { (title) } (body) })
    }

    /// A page that lays itself out, by its `class`, and has its own heading.
    pub fn bare(title: &str, class: &'static str, body: Markup) -> Self {
        let (title, status) = (title.to_owned(), StatusCode::OK);
        Self { title, body, class, back: None, menu: None, live: None, status }
    }

    /// Puts a link back to this path where the wordmark would be.
    pub fn back(self, path: impl Into<String>) -> Self {
        Self { back: Some(path.into()), ..self }
    }

    pub fn menu(self, path: impl Into<String>) -> Self {
        Self { menu: Some(path.into()), ..self }
    }

    /// Has the script fetch the page again whenever the book moves past this revision.
    pub fn live(self, secret: &str, revision: usize) -> Self {
        Self { live: Some((secret.to_owned(), revision)), ..self }
    }

    pub fn status(self, status: StatusCode) -> Self {
        Self { status, ..self }
    }

    pub fn reply<B>(self, request: &http::Request<B>) -> Reply {
        let lang = language::of(request);
        let other = if lang == Lang::Danish { Lang::English } else { Lang::Danish };
        let html = self.markup(lang, other, &language::switch(request, other));
        let mut reply = reply::content(self.status, "text/html; charset=utf-8", html.0);
        reply::set(&mut reply, CONTENT_SECURITY_POLICY, POLICY);
        reply
    }

    fn markup(&self, lang: Lang, other: Lang, switch: &str) -> Markup {
        let (key, revision) = self.live.as_ref().map(|(key, revision)| (key, revision)).unzip();
        html! {
            (DOCTYPE)
            html lang=(lang.code()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="color-scheme" content="light dark";
                    meta name="theme-color" content="#17493b";
                    meta name="robots" content="noindex";
                    title { (self.title) @if self.title != "Stregen" { " · Stregen" } }
                    link rel="icon" href=(assets::path("icon.svg"));
                    link rel="stylesheet" href=(assets::path("pad.css"));
                    script defer src=(assets::path("pad.js")) {}
                }
                body {
                    div #page class=(self.class) data-live=[key] data-revision=[revision] {
                        header.bar {
                            @match &self.back {
                                Some(path) => a.back href=(path) { (lang.pick("Back", "Tilbage")) },
                                None => a.wordmark href="/" { "Stregen" },
                            }
                            a href=(switch) lang=(other.code()) data-language=(other.code()) {
                                (other.pick("English", "Dansk"))
                            }
                            @if let Some(path) = &self.menu {
                                a.menu href=(path) data-menu { "Menu" }
                            }
                        }
                        (offline_notice(lang))
                        main { (self.body) }
                    }
                }
            }
        }
    }
}

/// Shown by the script while the server cannot be reached.
fn offline_notice(lang: Lang) -> Markup {
    html! {
        div.offline role="alert" data-offline hidden {
            p { (lang.pick("No contact with the scorepad. Trying again …", "Ingen forbindelse til blokken. Prøver igen …")) }
            p data-unsent hidden {
                span { (lang.pick("Kept, and not sent yet: ", "Gemt her, endnu ikke sendt: ")) b {} }
                button type="button" data-discard { (lang.pick("Discard", "Kassér")) }
            }
        }
    }
}
