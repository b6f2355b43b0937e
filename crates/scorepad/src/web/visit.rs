//! One request, with all that is needed to answer it.

use std::{cell::Cell, time::Duration};

use http::{Method, header::CONTENT_TYPE};
use serde::Deserialize;
use stregen_question::{Answer, Question};
use stregen_words::Lang;

use super::{Fields, Refusal, language};
use crate::{Asked, Host, Request, Store, book::Access};

pub struct Visit<'a> {
    pub request: &'a Request,
    pub store: &'a dyn Store,
    pub host: &'a dyn Host,
    pub lang: Lang,
    /// The fields of a posted form, or else those of the query.
    pub fields: Fields,
    /// Whether a question to the robots is still open, and whether one has failed.
    thinking: Cell<bool>,
    failed: Cell<bool>,
}

impl<'a> Visit<'a> {
    pub fn new(request: &'a Request, store: &'a dyn Store, host: &'a dyn Host) -> Self {
        let is_form =
            header(request, CONTENT_TYPE).starts_with("application/x-www-form-urlencoded");
        let fields = if is_form { Fields::parse(request.body()) } else { Fields::query(request) };
        let (thinking, failed) = Default::default();
        Self { request, store, host, lang: language::of(request), fields, thinking, failed }
    }

    /// The robots' answer, if they have it yet. The page will say so if they fail.
    pub fn ask(&self, question: &Question) -> Option<Answer> {
        match self.host.robots()?.ask(question) {
            Asked::Answered(answer) => return Some(answer),
            Asked::Thinking => self.thinking.set(true),
            Asked::Failed => self.failed.set(true),
        }
        None
    }

    /// Has the robots look at a playing table after a pause.
    pub fn wake(&self, table: &Access, pause: Duration) {
        if self
            .host
            .robots()
            .is_some_and(|robots| !robots.wake(table.head.id, &table.secret, pause))
        {
            self.failed.set(true);
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.thinking.get()
    }

    pub fn have_robots_failed(&self) -> bool {
        self.failed.get()
    }

    /// The method, with `HEAD` taken as `GET`.
    pub fn method(&self) -> &'a str {
        let method = self.request.method();
        if method == Method::HEAD { "GET" } else { method.as_str() }
    }

    /// The path that was asked for.
    pub fn here(&self) -> &'a str {
        self.request.uri().path()
    }

    /// The body, as a program sends it.
    pub fn json<T: Deserialize<'a>>(&self) -> Result<T, Refusal> {
        serde_json::from_slice(self.request.body())
            .map_err(|error| Refusal::malformed(&error.to_string()))
    }
}

/// A header's text, or nothing.
pub fn header<B>(request: &http::Request<B>, name: http::HeaderName) -> &str {
    request.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}
