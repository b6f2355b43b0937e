//! What a reader has to say about its input, and where.

use std::ops::Range;

use stregen_words::{Lang, Phrase, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The input was read, in a way that is worth knowing.
    Note,
    /// The input was read, and may not mean what was read.
    Warning,
    /// The input cannot be used.
    Error,
}

/// A place in the source, with the text around it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Spot {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// The line, or of a long line the part around the place.
    pub excerpt: String,
    /// The bytes of `excerpt` that are meant.
    pub span: Range<usize>,
}

impl Spot {
    /// How much of a long line is kept on each side of the place, in bytes.
    const REACH: usize = 120;

    /// The bytes `span` of a line's `text`. A span past the end means the end.
    pub fn new(line: usize, text: &str, span: Range<usize>) -> Self {
        let start = text.floor_char_boundary(span.start);
        let end = text.ceil_char_boundary(span.end.clamp(start, start + Self::REACH));
        let from = text.floor_char_boundary(start.saturating_sub(Self::REACH));
        let to = text.ceil_char_boundary(end + Self::REACH);
        Self {
            line,
            column: text[..start].chars().count() + 1,
            excerpt: text[from..to].to_owned(),
            span: start - from..end - from,
        }
    }

    /// The bytes `span` of a `text` of many lines, whose first has the number `first_line`.
    ///
    /// All that comes before the span is counted, so start `text` near it, as at its record.
    pub fn within(text: &str, first_line: usize, span: Range<usize>) -> Self {
        let (before, after) = text.split_at(text.floor_char_boundary(span.start));
        // The span and what follows it take one reach each, and a little to end on a character.
        let after = &after[..after.ceil_char_boundary(3 * Self::REACH)];
        let from = before.rfind('\n').map_or(0, |newline| newline + 1);
        let to = before.len() + after.find(['\r', '\n']).unwrap_or(after.len());
        let line = first_line + memchr::memchr_iter(b'\n', before.as_bytes()).count();
        Self::new(line, &text[from..to], before.len() - from..span.end.saturating_sub(from))
    }
}

/// One error, warning or note. Its texts may quote the input, so show them as text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: Phrase,
    /// None where it concerns the whole input.
    pub spot: Option<Box<Spot>>,
    /// What was likely meant, or what to do.
    pub hint: Option<Phrase>,
}

impl Diagnostic {
    pub fn new(severity: Severity, message: Phrase) -> Self {
        Self { severity, message, spot: None, hint: None }
    }

    pub fn error(message: Phrase) -> Self {
        Self::new(Severity::Error, message)
    }

    pub fn warning(message: Phrase) -> Self {
        Self::new(Severity::Warning, message)
    }

    pub fn note(message: Phrase) -> Self {
        Self::new(Severity::Note, message)
    }

    pub fn at(self, spot: Spot) -> Self {
        Self { spot: Some(Box::new(spot)), ..self }
    }

    pub fn with_hint(self, hint: Phrase) -> Self {
        Self { hint: Some(hint), ..self }
    }

    /// The message and the hint as one text, without the place.
    pub fn cause(&self, lang: Lang) -> String {
        match &self.hint {
            Some(hint) => format!("{}; {}", self.message.get(lang), hint.get(lang)),
            None => self.message.get(lang).to_owned(),
        }
    }

    /// The place, the message and the hint as one text.
    pub fn sentence(&self, lang: Lang) -> String {
        let cause = self.cause(lang);
        match self.spot.as_deref() {
            Some(Spot { line, column, .. }) => say!(
                lang,
                "line {line}, column {column}: {cause}",
                "linje {line}, kolonne {column}: {cause}"
            ),
            None => cause,
        }
    }
}

/// The first hundred errors and the first hundred other remarks, and a count of the rest.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Diagnostics {
    kept: Vec<Diagnostic>,
    errors: usize,
    remarks: usize,
}

impl Diagnostics {
    pub const KEPT: usize = 100;

    pub fn push(&mut self, diagnostic: Diagnostic) {
        self.push_with(diagnostic.severity, || diagnostic);
    }

    /// Counts one of this severity, and builds it only if it will be kept.
    pub fn push_with(&mut self, severity: Severity, build: impl FnOnce() -> Diagnostic) {
        let count = if severity == Severity::Error { &mut self.errors } else { &mut self.remarks };
        *count += 1;
        if *count <= Self::KEPT {
            self.kept.push(build());
        }
    }

    /// Keeps a remark that sums up the whole input, however many came before it.
    pub fn push_always(&mut self, remark: Diagnostic) {
        self.kept.push(remark);
    }

    /// Adds all that another has kept or counted.
    pub fn append(&mut self, other: &Self) {
        other.iter().for_each(|diagnostic| self.push(diagnostic.clone()));
        self.errors += other.errors.saturating_sub(Self::KEPT);
        self.remarks += other.remarks.saturating_sub(Self::KEPT);
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    pub fn is_empty(&self) -> bool {
        self.kept.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Diagnostic> {
        self.kept.iter()
    }

    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.iter().filter(|diagnostic| diagnostic.severity == Severity::Error)
    }

    /// Says how many were counted but not kept, if any.
    pub fn omitted(&self, lang: Lang) -> Option<String> {
        let errors = self.errors.saturating_sub(Self::KEPT);
        let remarks = self.remarks.saturating_sub(Self::KEPT);
        match (errors, remarks) {
            (0, 0) => None,
            (_, 0) => Some(say!(lang, "more errors: {errors}", "flere fejl: {errors}")),
            (0, _) => Some(say!(lang, "more warnings: {remarks}", "flere advarsler: {remarks}")),
            _ => Some(say!(
                lang,
                "more errors: {errors}; more warnings: {remarks}",
                "flere fejl: {errors}; flere advarsler: {remarks}"
            )),
        }
    }

    /// The value with its remarks, unless there is an error.
    pub fn finish<T>(self, value: T) -> Reading<T> {
        if self.has_errors() { Err(self) } else { Ok((value, self)) }
    }
}

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        let mut all = Self::default();
        all.push(diagnostic);
        all
    }
}

/// What was read, with any warnings and notes; or all that there is to say, errors included.
pub type Reading<T> = Result<(T, Diagnostics), Diagnostics>;

#[cfg(test)]
mod tests {
    use super::Spot;

    #[test]
    fn a_spot_on_a_long_line_is_as_if_the_whole_line_were_searched() {
        for letter in ["a", "ø", "♠", "🂡"] {
            let line = format!("mb|9S|{}", letter.repeat(1000));
            let text = format!("qx|o1|\n{line}\r\nqx|o2|");
            for (start, end) in [(3, 5), (3, 900), (501, 900), (line.len() - 12, line.len())] {
                let spot = Spot::within(&text, 1, start + 7..end + 7);
                assert_eq!(spot, Spot::new(2, &line, start..end));
            }
        }
    }
}
