//! Tables, such as `ScoreTable`: the tag's value names the columns, and the rows follow it.

use std::{borrow::Cow, ops::Range};

use super::token::{self, Tokens};
use crate::record::Tags;

#[derive(Debug, Clone)]
pub struct Table<'a> {
    /// The names, without their marks of order, width and alignment.
    pub columns: Vec<&'a str>,
    tags: &'a Tags,
    body: Range<usize>,
}

#[derive(Debug, Clone)]
pub struct Cell<'a> {
    /// Without quotes. A `-` stands for no value.
    pub text: Cow<'a, str>,
    pub line: usize,
    /// For [`Record::spot`](crate::record::Record::spot).
    pub span: Range<usize>,
}

impl<'a> Table<'a> {
    pub fn column(&self, name: &str) -> Option<usize> {
        self.columns.iter().position(|column| column.eq_ignore_ascii_case(name))
    }

    /// Read as they are asked for, since a simultaneous event has thousands of rows.
    pub fn cells(&self) -> impl Iterator<Item = Cell<'a>> + use<'a> {
        let text = &self.tags.text;
        let (mut line, mut counted) = (self.tags.first_line, 0);
        self.spans().map(move |span| {
            line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..span.start]).count();
            counted = span.start;
            Cell { text: unquoted(&text[span.clone()]), line, span }
        })
    }

    /// The last is short unless the table [is whole](Self::is_whole).
    pub fn rows(&self) -> impl Iterator<Item = Vec<Cell<'a>>> + use<'a> {
        let (mut cells, width) = (self.cells(), self.columns.len());
        std::iter::from_fn(move || {
            let mut row = Vec::with_capacity(width);
            row.extend(cells.by_ref().take(width));
            (!row.is_empty()).then_some(row)
        })
    }

    pub fn is_whole(&self) -> bool {
        self.spans().count().is_multiple_of(self.columns.len())
    }

    fn spans(&self) -> impl Iterator<Item = Range<usize>> + use<'a> {
        let tokens = Tokens::of_table(&self.tags.text, self.body.clone());
        tokens.filter(|(token, _)| !token.is_aside()).map(|(_, span)| span)
    }
}

impl Tags {
    pub fn table(&self, name: &str) -> Option<Table<'_>> {
        let tag = self.named(name)?;
        let headings = self.known(tag)?.trim_end_matches(';').split(';');
        let columns = headings.map(column_name).collect();
        Some(Table { columns, tags: self, body: tag.body.clone() })
    }
}

fn column_name(heading: &str) -> &str {
    heading.split('\\').next().unwrap_or_default().trim().trim_start_matches(['+', '-'])
}

fn unquoted(cell: &str) -> Cow<'_, str> {
    match cell.strip_prefix('"') {
        Some(string) => token::unescaped(string.strip_suffix('"').unwrap_or(string)),
        None => cell.into(),
    }
}
