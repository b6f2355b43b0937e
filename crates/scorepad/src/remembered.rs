//! The tables that a browser has used. Only the browser holds the list, in a cookie.

use crate::{Reply, Request, keys, reply, visit};

const COOKIE: &str = "stregen-tables";
const MOST: usize = 30;

/// The keys, latest first.
pub fn keys(request: &Request) -> Vec<&str> {
    let listed = visit::cookie(request, COOKIE).unwrap_or_default().split('.');
    listed.filter(|key| keys::is_well_formed(key)).take(MOST).collect()
}

/// Puts a key first in the list.
pub fn remember(request: &Request, key: &str, reply: &mut Reply) {
    let mut keys = keys(request);
    keys.retain(|&other| other != key);
    keys.insert(0, key);
    keys.truncate(MOST);
    reply::set_cookie(reply, COOKIE, &keys.join("."));
}
