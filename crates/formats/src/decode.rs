//! Turns text as people save it into UTF-8 with `\n` at the end of each line.
//!
//! `encoding_rs_io` does the decoding. Two forms need a few lines beside it: UTF-16 with no
//! byte-order mark, and Windows-1252 that may stand among UTF-8 in one file.

use std::{
    io::{self, BufReader, Chain, Cursor, Read},
    mem,
};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

const CHUNK: usize = 64 * 1024;

/// A source with its first bytes put back, and with UTF-16 turned into UTF-8.
type Transcoded<R> = DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>;

/// The whole of `bytes` as text. See [`Decoder`].
pub fn text(bytes: &[u8]) -> String {
    // Reading a slice cannot fail.
    Decoder::new(bytes).into_text(u64::MAX).ok().flatten().unwrap_or_default()
}

/// Reads UTF-8, UTF-16 or Windows-1252 in constant memory, with CRLF and CR turned into `\n`.
#[derive(Debug)]
pub struct Decoder<R> {
    source: BufReader<Transcoded<R>>,
    bytes_read: u64,
    /// The end of the last chunk, if it may be half a character or half a line end.
    held_back: Vec<u8>,
    chunk: String,
}

impl<R: Read> Decoder<R> {
    pub fn new(mut source: R) -> Self {
        let mut start = Vec::new();
        // A source that fails here fails again at the first `peek`, which reports it.
        let _ = source.by_ref().take(64).read_to_end(&mut start);
        let source = DecodeReaderBytesBuilder::new()
            .encoding(unmarked_utf16(&start))
            .bom_override(true)
            .strip_bom(true)
            .utf8_passthru(true)
            .build(Cursor::new(start).chain(source));
        // The library cuts its last character short if it is read into a very small buffer.
        let source = BufReader::new(source);
        Self { source, bytes_read: 0, held_back: Vec::new(), chunk: String::new() }
    }

    /// The text that comes next, without consuming it. At the start this is the first 64 KiB of
    /// the source, and it is empty only at the end.
    pub fn peek(&mut self) -> io::Result<&str> {
        if self.chunk.is_empty() {
            self.read_chunk()?;
        }
        Ok(&self.chunk)
    }

    /// Takes what [`peek`](Self::peek) shows.
    pub fn next_chunk(&mut self) -> io::Result<String> {
        self.peek()?;
        Ok(mem::take(&mut self.chunk))
    }

    /// All the text that is left, or `None` as soon as the source has given more than `limit` bytes.
    /// UTF-16 counts as its length in UTF-8.
    pub fn into_text(mut self, limit: u64) -> io::Result<Option<String>> {
        let mut text = String::new();
        loop {
            let chunk = self.next_chunk()?;
            if self.bytes_read > limit {
                return Ok(None);
            }
            if chunk.is_empty() {
                return Ok(Some(text));
            }
            text.push_str(&chunk);
        }
    }

    fn read_chunk(&mut self) -> io::Result<()> {
        let mut bytes = mem::take(&mut self.held_back);
        let length = self.source.by_ref().take(CHUNK as u64).read_to_end(&mut bytes)?;
        self.bytes_read += length as u64;
        if length == CHUNK {
            self.held_back = bytes.split_off(safe_end(&bytes));
        } else {
            // Ctrl-Z, with which DOS programs ended a file.
            while bytes.pop_if(|byte| *byte == 0x1a).is_some() {}
        }
        self.chunk = String::from_utf8(bytes).unwrap_or_else(|error| with_1252(error.as_bytes()));
        if self.chunk.contains('\r') {
            self.chunk = with_plain_line_ends(&self.chunk);
        }
        Ok(())
    }
}

/// Where to cut a chunk so that neither a character nor a line end is split.
fn safe_end(bytes: &[u8]) -> usize {
    let starts_character = |at: &usize| bytes[*at] & 0xc0 != 0x80;
    let end = (bytes.len() - 4..bytes.len()).rfind(starts_character).unwrap_or(bytes.len());
    end - bytes[..end].iter().rev().take(2).take_while(|&&byte| byte == b'\r').count()
}

/// Without a mark, UTF-16 shows in that every other byte of Latin text is zero.
fn unmarked_utf16(start: &[u8]) -> Option<&'static Encoding> {
    let pairs = start.as_chunks::<2>().0;
    let mostly =
        |shape: fn(&&[u8; 2]) -> bool| pairs.iter().filter(shape).count() * 2 > pairs.len();
    if mostly(|pair| matches!(pair, [1..=255, 0])) {
        Some(UTF_16LE)
    } else if mostly(|pair| matches!(pair, [0, 1..=255])) {
        Some(UTF_16BE)
    } else {
        None
    }
}

/// Takes each byte that is not UTF-8 as Windows-1252. A detector would choose one encoding for the
/// whole file from its start, but files are pasted together, and the first `ø` may come late.
fn with_1252(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for part in bytes.utf8_chunks() {
        text.push_str(part.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(part.invalid()).0);
    }
    text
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
            b"S\xc3\xb8ren \x96 4S\r\r\n\xd8\n".to_vec(),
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
    fn a_limit_counts_every_byte_of_the_source() {
        let read = |limit| Decoder::new(&b"S\xf8ren\r\n"[..]).into_text(limit).unwrap();
        assert_eq!(read(7).unwrap(), "Søren\n");
        assert_eq!(read(6), None);
        assert_eq!(Decoder::new(io::repeat(b'a')).into_text(1 << 20).unwrap(), None);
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
