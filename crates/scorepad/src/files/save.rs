//! Books as a file that keeps all of them: every event, and the keys.

use std::collections::HashSet;

use stregen_words::say;

use crate::{
    book::Access,
    kinds,
    store::BookText,
    web::{Answer, File, Refusal, Visit, media, remembered},
};

/// One book, with those that are part of it.
pub fn save_one(visit: &Visit, access: &Access) -> Answer {
    if !kinds::may_save(visit, access) {
        return Err(kinds::open(visit, access)?.not_owner());
    }
    let name = kinds::open(visit, access).map(|book| book.describe(visit.lang).file_name());
    file(visit, &name.unwrap_or_default(), vec![access.secret.clone()])
}

/// Every book that this phone owns.
pub fn save_everything(visit: &Visit) -> Answer {
    let today = visit.host.now().date();
    let name = say!(visit.lang, "stregen everything {today}", "stregen det hele {today}");
    file(visit, &name, remembered::keys(visit))
}

/// `keys` are latest first. The file has the latest last, so that it is the latest once restored.
fn file(visit: &Visit, name: &str, mut keys: Vec<String>) -> Answer {
    let (mut text, mut written) = (String::new(), HashSet::new());
    while let Some(key) = keys.pop() {
        let Some(head) = visit.store.find(&key)? else { continue };
        let access = Access { head, secret: key };
        if kinds::may_save(visit, &access) && written.insert(access.head.id) {
            text += &BookText::new(access.stored(visit)?, 0).to_string();
            keys.extend(kinds::open(visit, &access).map(|book| book.parts()).unwrap_or_default());
        }
    }
    if text.is_empty() {
        return Err(Refusal::not_found());
    }
    // Phones know what to do with a .txt file.
    Ok(File::new(name, "txt", media::TEXT, text).into())
}
