//! The circle in a file that the pad has saved, for those who want its results and not its books.

use std::collections::HashMap;

use stregen_formats::circle::{Change, Night, file};

use super::KeptCircle;
use crate::{
    book::{self, Kind},
    kinds,
    store::BookText,
};

/// The first circle in a saved file, with its evenings as they stand there, as a circle's own file.
pub fn circle_file(saved: &[u8]) -> Option<String> {
    let books: Vec<_> = BookText::split(saved)?
        .iter()
        .filter_map(|text| Some(BookText::read(text).ok()?.book))
        .collect();
    let (KeptCircle { mut circle, links }, _) =
        book::read(books.iter().find(|book| book.kind == KeptCircle::NAME)?).ok()?;
    let by_key: HashMap<_, _> =
        books.iter().filter_map(|book| Some((&book.keys.first()?.secret, book))).collect();
    for (id, link) in links {
        if let Some(book) = by_key.get(&link.key).filter(|book| book.events.len() != link.revision)
        {
            circle
                .apply(Change::Evening(id, Night::of_evening(kinds::played(book)?).ok()?))
                .ok()?;
        }
    }
    file::write(&circle).ok()
}
