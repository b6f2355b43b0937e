//! Turns text as people save it into UTF-8 with `\n` at the end of each line.

use std::io::{self, BufRead, Read};

use yore::code_pages::CP1252;

const CHUNK: usize = 64 * 1024;

/// The whole of `bytes` as text. See [`Decoder`].
pub fn text(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    // Reading a slice cannot fail, and the decoder gives only UTF-8.
    let _ = Decoder::new(bytes).read_to_string(&mut text);
    text
}

#[derive(Debug, Clone, Copy)]
enum Encoding {
    /// UTF-8, in which any byte that does not fit is taken as Windows-1252. That reads both
    /// encodings, and files pasted together from the two, in one pass.
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

/// Reads UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark, in constant memory.
///
/// It gives UTF-8, whole characters at a time, with CRLF and a lone CR turned into `\n`.
#[derive(Debug)]
pub struct Decoder<R> {
    source: R,
    encoding: Option<Encoding>,
    /// Bytes read and not yet decoded: at most the start of one character between chunks.
    raw: Vec<u8>,
    decoded: String,
    consumed: usize,
    /// The CRs that ended the last chunk, which the next may show to be part of one line end.
    held_back: String,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        let (raw, decoded, held_back) = Default::default();
        Self { source, encoding: None, raw, decoded, consumed: 0, held_back }
    }

    /// The source, which has been read further than the text that has been given.
    pub fn source_mut(&mut self) -> &mut R {
        &mut self.source
    }

    /// The text that comes next, without consuming it. At the start this is the first 64 KiB of
    /// the source, and it is empty only at the end.
    pub fn peek(&mut self) -> io::Result<&str> {
        while self.consumed == self.decoded.len() && self.decode_chunk()? {}
        Ok(&self.decoded[self.decoded.ceil_char_boundary(self.consumed)..])
    }

    /// Tells whether there was anything left to decode.
    fn decode_chunk(&mut self) -> io::Result<bool> {
        let at_end = (&mut self.source).take(CHUNK as u64).read_to_end(&mut self.raw)? < CHUNK;
        if self.raw.is_empty() && self.held_back.is_empty() {
            return Ok(false);
        }
        self.decoded.clear();
        self.decoded.extend(self.held_back.drain(..));
        self.consumed = 0;
        let used = match *self.encoding.get_or_insert_with(|| sniff(&mut self.raw)) {
            Encoding::Bytes => decode_bytes(&self.raw, at_end, &mut self.decoded),
            Encoding::Utf16(unit) => decode_utf16(&self.raw, unit, at_end, &mut self.decoded),
        };
        self.raw.drain(..used);

        if at_end {
            // Ctrl-Z, with which DOS programs ended a file.
            self.decoded.truncate(self.decoded.trim_end_matches('\u{1a}').len());
        } else {
            let crs = self.decoded.bytes().rev().take(2).take_while(|&byte| byte == b'\r').count();
            self.held_back = self.decoded.split_off(self.decoded.len() - crs);
        }
        if self.decoded.contains('\r') {
            self.decoded = with_plain_line_ends(&self.decoded);
        }
        Ok(true)
    }
}

impl<R: Read> BufRead for Decoder<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.peek()?;
        Ok(&self.decoded.as_bytes()[self.consumed..])
    }

    fn consume(&mut self, amount: usize) {
        self.consumed = self.decoded.len().min(self.consumed + amount);
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let amount = self.fill_buf()?.read(buffer)?;
        self.consume(amount);
        Ok(amount)
    }
}

/// CR CR LF is what CRLF becomes when a program on Windows writes it as text.
fn with_plain_line_ends(mut text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    while let Some((line, rest)) = text.split_once('\r') {
        plain.push_str(line);
        plain.push('\n');
        text = rest.strip_prefix('\n').or_else(|| rest.strip_prefix("\r\n")).unwrap_or(rest);
    }
    plain + text
}

/// Tells the encoding from the first bytes, and takes off a byte-order mark.
fn sniff(raw: &mut Vec<u8>) -> Encoding {
    let (little, big) = (Encoding::Utf16(u16::from_le_bytes), Encoding::Utf16(u16::from_be_bytes));
    // Without a mark, UTF-16 shows in that every other byte of Latin text is zero.
    let pairs = raw.as_chunks::<2>().0.iter().take(32);
    let mostly =
        |shape: fn(&&[u8; 2]) -> bool| pairs.clone().filter(shape).count() * 2 > pairs.len();
    let (encoding, mark) = match raw[..] {
        [0xef, 0xbb, 0xbf, ..] => (Encoding::Bytes, 3),
        [0xff, 0xfe, ..] => (little, 2),
        [0xfe, 0xff, ..] => (big, 2),
        _ if mostly(|pair| matches!(pair, [1..=255, 0])) => (little, 0),
        _ if mostly(|pair| matches!(pair, [0, 1..=255])) => (big, 0),
        _ => (Encoding::Bytes, 0),
    };
    raw.drain(..mark);
    encoding
}

/// Gives the number of bytes used, which leaves out a character that the chunk cuts in two.
fn decode_bytes(raw: &[u8], at_end: bool, text: &mut String) -> usize {
    if let Ok(valid) = str::from_utf8(raw) {
        text.push_str(valid);
        return raw.len();
    }
    let mut used = 0;
    for chunk in raw.utf8_chunks() {
        text.push_str(chunk.valid());
        used += chunk.valid().len();
        if at_end || used + chunk.invalid().len() < raw.len() {
            text.push_str(&CP1252.decode(chunk.invalid()));
            used += chunk.invalid().len();
        }
    }
    used
}

/// Gives the number of bytes used, which leaves out a character that the chunk cuts in two.
fn decode_utf16(raw: &[u8], unit: fn([u8; 2]) -> u16, at_end: bool, text: &mut String) -> usize {
    let (mut pairs, odd_byte) = raw.as_chunks::<2>();
    if let [whole @ .., last] = pairs
        && !at_end
        && (0xd800..0xdc00).contains(&unit(*last))
    {
        pairs = whole;
    }
    let letters = char::decode_utf16(pairs.iter().copied().map(unit));
    text.extend(letters.map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)));
    if at_end && !odd_byte.is_empty() {
        text.push(char::REPLACEMENT_CHARACTER);
        return raw.len();
    }
    pairs.len() * 2
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        let saved = [
            "Søren – 4S\nØ\n".as_bytes().to_vec(),
            "\u{feff}Søren – 4S\r\nØ\r".as_bytes().to_vec(),
            b"S\xf8ren \x96 4S\r\n\xd8\r\n\x1a".to_vec(),
            utf16("\u{feff}Søren – 4S\r\nØ\r\n", u16::to_le_bytes),
            utf16("\u{feff}Søren – 4S\nØ\n", u16::to_be_bytes),
            utf16("Søren – 4S\nØ\n", u16::to_le_bytes),
            utf16("Søren – 4S\nØ\n", u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(text(&bytes), "Søren – 4S\nØ\n", "{bytes:?}");
        }
    }

    #[test]
    fn a_chunk_may_end_anywhere() {
        for short in 0..14 {
            let source = format!("{}🂡\r\nø\r\r\n", "a".repeat(CHUNK - short));
            let expected = source.replace('\r', "");
            assert!(text(source.as_bytes()) == expected, "UTF-8, {short} short");
            assert!(text(&utf16(&source, u16::to_le_bytes)) == expected, "UTF-16, {short} short");
        }
    }
}
