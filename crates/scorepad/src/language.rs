//! The reader's language: the switch on the page, else the browser's own choice.

use http::header::ACCEPT_LANGUAGE;
use stregen_words::Lang;

use crate::{
    Reply, reply,
    visit::{self, Fields},
};

const COOKIE: &str = "stregen-lang";

pub fn of<B>(request: &http::Request<B>) -> Lang {
    switched(request)
        .or_else(|| visit::cookie(request, COOKIE).and_then(Lang::from_tag))
        .or_else(|| preferred(visit::header(request, ACCEPT_LANGUAGE)))
        .unwrap_or_default()
}

/// Keeps a use of the switch for the pages to come.
pub fn remember<B>(request: &http::Request<B>, reply: &mut Reply) {
    if let Some(lang) = switched(request) {
        reply::set_cookie(reply, COOKIE, lang.code());
    }
}

/// The address of this same page in another language.
pub fn switch<B>(request: &http::Request<B>, to: Lang) -> String {
    let query = Fields::query(request);
    let kept = query.iter().filter(|&(name, _)| name != "lang");
    // One slash only, since a path that starts with two would name another host.
    let path = format!("/{}", request.uri().path().trim_start_matches(['/', '\\']));
    visit::address(&path, kept.chain([("lang", to.code())]))
}

fn switched<B>(request: &http::Request<B>) -> Option<Lang> {
    Fields::query(request).get("lang").and_then(Lang::from_tag)
}

/// The first of the most wanted languages in an `Accept-Language` header that the pad speaks.
fn preferred(header: &str) -> Option<Lang> {
    let wishes = header.split(',').filter_map(|wish| {
        let (tag, weight) = wish.split_once(';').unwrap_or((wish, "q=1"));
        // Weights run from 0 to 1 with up to three decimals, so without their trailing zeros
        // they sort as text.
        let weight = weight.trim().strip_prefix("q=")?.trim_end_matches(['0', '.']);
        Lang::from_tag(tag).zip(Some(weight).filter(|weight| !weight.is_empty()))
    });
    wishes.rev().max_by_key(|&(_, weight)| weight).map(|(lang, _)| lang)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_wanted_language_wins() {
        assert_eq!(preferred("da-DK,da;q=0.9,en;q=0.8"), Some(Lang::Danish));
        assert_eq!(preferred("da;q=0.45, en-GB;q=0.5"), Some(Lang::English));
        assert_eq!(preferred("sv, en;q=1.0, da"), Some(Lang::English));
        assert_eq!(preferred("sv,da;q=0.0"), None);
    }
}
