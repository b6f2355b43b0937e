//! The kinds of reply.

use http::{HeaderName, HeaderValue, StatusCode, header};
use serde::Serialize;

use crate::Reply;

pub const TEXT: &str = "text/plain; charset=utf-8";
pub const JSON: &str = "application/json";

/// A body that is never cached, since it may change or hold a key.
pub fn content(status: StatusCode, kind: &str, body: impl Into<Vec<u8>>) -> Reply {
    let mut reply = Reply::new(body.into());
    *reply.status_mut() = status;
    set(&mut reply, header::CONTENT_TYPE, kind);
    set(&mut reply, header::CACHE_CONTROL, "no-store");
    reply
}

pub fn json(status: StatusCode, value: &impl Serialize) -> Reply {
    match serde_json::to_vec(value) {
        Ok(body) => content(status, JSON, body),
        Err(error) => content(StatusCode::INTERNAL_SERVER_ERROR, TEXT, error.to_string()),
    }
}

/// Sends the browser on to a page after a form.
pub fn redirect(path: &str) -> Reply {
    let mut reply = content(StatusCode::SEE_OTHER, TEXT, "");
    set(&mut reply, header::LOCATION, path);
    reply
}

/// A file to save.
pub fn download(name: &str, extension: &str, kind: &str, body: impl Into<Vec<u8>>) -> Reply {
    let mut reply = content(StatusCode::OK, kind, body);
    let disposition = format!("attachment; filename=\"{}\"", file_name(name, extension));
    set(&mut reply, header::CONTENT_DISPOSITION, &disposition);
    reply
}

/// Of `name`, which is users' text, only plain letters and digits are used.
pub fn file_name(name: &str, extension: &str) -> String {
    let plain = name.to_lowercase().replace('æ', "ae").replace('ø', "oe").replace('å', "aa");
    let words = plain.split(|letter: char| !letter.is_ascii_alphanumeric());
    let mut stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    stem.truncate(60);
    let stem = if stem.is_empty() { "stregen" } else { &stem };
    format!("{stem}.{extension}")
}

/// Sets a cookie for as long as browsers allow, which is 400 days.
pub fn set_cookie(reply: &mut Reply, name: &str, value: &str) {
    let cookie = format!("{name}={value}; Path=/; Max-Age=34560000; HttpOnly; SameSite=Lax");
    if let Ok(cookie) = HeaderValue::from_str(&cookie) {
        reply.headers_mut().append(header::SET_COOKIE, cookie);
    }
}

pub fn set(reply: &mut Reply, name: HeaderName, value: &str) {
    if let Ok(value) = HeaderValue::from_str(value) {
        reply.headers_mut().insert(name, value);
    }
}
