//! What the script is to write, and then to show.

use http::header::{CONTENT_DISPOSITION, LOCATION};
use maud::Markup;
use serde::Serialize;
use stregen_scorepad::Reply;

#[derive(Debug, Serialize)]
pub struct Outcome {
    /// It may be shown only once the changes are stored.
    pub content: Content,
    pub changes: Vec<Change>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Change {
    pub key: String,
    /// The text to store under the key, or none to remove what is there.
    pub text: Option<String>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum Content {
    Page { html: String },
    Redirect { path: String },
    File { name: String, text: String },
}

impl Content {
    /// A reply as the site shows it. On a page the notice stands first, and each link leads to a
    /// fragment, so that it also works in a new tab and no host ever sees its path.
    pub(crate) fn of(reply: Reply, notice: Option<Markup>) -> Self {
        let header = |name| reply.headers().get(name)?.to_str().ok();
        if let Some(path) = header(LOCATION) {
            return Self::Redirect { path: path.to_owned() };
        }
        let mut text = String::from_utf8_lossy(reply.body()).into_owned();
        if let Some(name) = header(CONTENT_DISPOSITION).and_then(|value| value.split('"').nth(1)) {
            return Self::File { name: name.to_owned(), text };
        }
        // Users' text has its brackets and quotes escaped, so only markup can match here.
        if let Some((notice, at)) = notice.zip(text.find("<main")) {
            text.insert_str(at, &notice.0);
        }
        Self::Page { html: text.replace(" href=\"/", " href=\"#/") }
    }
}
