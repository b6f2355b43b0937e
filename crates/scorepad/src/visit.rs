//! One request, with all that is needed to answer it.

use std::str::FromStr;

use http::{Method, header::CONTENT_TYPE};
use stregen_words::Lang;

use crate::{Host, Refusal, Reply, Request, Store, language, store::Book};

pub type Answer = Result<Reply, Refusal>;

pub struct Visit<'a> {
    pub request: &'a Request,
    pub store: &'a mut dyn Store,
    pub host: &'a dyn Host,
    pub lang: Lang,
    /// The fields of a posted form, or else those of the query.
    pub fields: Fields,
    /// Whether there is a server, so that other phones can follow.
    pub served: bool,
}

impl<'a> Visit<'a> {
    pub fn new(
        request: &'a Request,
        store: &'a mut dyn Store,
        host: &'a dyn Host,
        served: bool,
    ) -> Self {
        let is_form =
            header(request, CONTENT_TYPE).starts_with("application/x-www-form-urlencoded");
        let fields = if is_form { Fields::parse(request.body()) } else { Fields::query(request) };
        Self { request, store, host, lang: language::of(request), fields, served }
    }

    /// The method, with `HEAD` taken as `GET`.
    pub fn method(&self) -> &'a str {
        let method = self.request.method();
        if method == Method::HEAD { "GET" } else { method.as_str() }
    }

    /// The book that a key opens.
    pub fn open(&mut self, secret: &str) -> Result<Access, Refusal> {
        let book = self.store.open(secret)?.ok_or_else(Refusal::unknown_key)?;
        let key = book.keys.iter().find(|key| key.secret == secret);
        let role = key.ok_or_else(Refusal::unknown_key)?.role.clone();
        Ok(Access { book, secret: secret.to_owned(), role })
    }
}

/// A book, and the key that it was opened with.
pub struct Access {
    pub book: Book,
    pub secret: String,
    pub role: String,
}

impl Access {
    /// The path of this key's page.
    pub fn home(&self) -> String {
        format!("/t/{}", self.secret)
    }

    /// The path of the page for another role. Only the book's owner may be shown it.
    pub fn home_of(&self, role: &str) -> Option<String> {
        let key = self.book.keys.iter().find(|key| key.role == role)?;
        Some(format!("/t/{}", key.secret))
    }
}

/// The named values of a form or a query.
#[derive(Debug, Default)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    /// More than any of the pad's forms has.
    const MOST: usize = 512;

    pub fn parse(encoded: &[u8]) -> Self {
        Self(
            form_urlencoded::parse(encoded)
                .take(Self::MOST)
                .map(|(name, value)| (name.into(), value.into()))
                .collect(),
        )
    }

    pub fn query<B>(request: &http::Request<B>) -> Self {
        Self::parse(request.uri().query().unwrap_or_default().as_bytes())
    }

    /// The trimmed value, unless it is missing or empty.
    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.0.iter().rfind(|(field, _)| field == name)?;
        Some(value.trim()).filter(|value| !value.is_empty())
    }

    /// The value, if it is there and is a `T`.
    pub fn parsed<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}

/// A header's text, or nothing.
pub fn header<B>(request: &http::Request<B>, name: http::HeaderName) -> &str {
    request.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// A cookie's value. Other programs on the same host may have set cookies that are not text.
pub fn cookie<'a, B>(request: &'a http::Request<B>, name: &str) -> Option<&'a str> {
    let headers = request.headers().get_all(http::header::COOKIE).into_iter();
    headers
        .flat_map(|value| value.as_bytes().split(|&byte| byte == b';'))
        .find_map(|pair| str::from_utf8(pair).ok()?.trim().strip_prefix(name)?.strip_prefix('='))
}

/// A path with a query.
pub fn address<'a>(path: &str, fields: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    if query.is_empty() { path.to_owned() } else { format!("{path}?{query}") }
}
