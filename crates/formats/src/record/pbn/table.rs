//! Tables, such as `ScoreTable`: the tag's value names the columns, and the rows follow it.

use std::{borrow::Cow, ops::Range};

use super::token::{self, Tokens};
use crate::record::Tags;

#[derive(Debug, Clone)]
pub struct Table<'a> {
    /// The names, without their marks of order, width and alignment.
    pub columns: Vec<&'a str>,
    /// The last is short if the cells run out.
    pub rows: Vec<Vec<Cell<'a>>>,
}

#[derive(Debug, Clone)]
pub struct Cell<'a> {
    /// Without quotes. A `-` stands for no value.
    pub text: Cow<'a, str>,
    pub line: usize,
    /// For [`Record::spot`](crate::record::Record::spot).
    pub span: Range<usize>,
}

impl Table<'_> {
    pub fn column(&self, name: &str) -> Option<usize> {
        self.columns.iter().position(|column| column.eq_ignore_ascii_case(name))
    }
}

impl Tags {
    pub fn table(&self, name: &str) -> Option<Table<'_>> {
        let tag = self.named(name)?;
        let headings = self.known(tag)?.trim_end_matches(';').split(';');
        let columns: Vec<&str> = headings.map(column_name).collect();
        let (mut line, mut counted) = (self.first_line, 0);
        let mut cells = Tokens::of_table(&self.text, tag.body.clone())
            .filter(|(token, _)| !token.is_aside())
            .map(|(_, span)| {
                line += self.text[counted..span.start].matches('\n').count();
                counted = span.start;
                Cell { text: unquoted(&self.text[span.clone()]), line, span }
            });
        let rows = std::iter::from_fn(|| {
            Some(cells.by_ref().take(columns.len()).collect::<Vec<_>>())
                .filter(|row| !row.is_empty())
        });
        Some(Table { rows: rows.collect(), columns })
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
