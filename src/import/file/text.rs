//! Bytes to text, in the encodings that editors and spreadsheets save.

use crate::import::Error;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use itertools::Itertools;
use std::borrow::Cow;

/// How many bytes, from the first that is not ASCII, decide the encoding.
const SAMPLE: usize = 64 << 10;

/// By the byte-order mark, or else by Firefox's guess for a site in Western Europe.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let encoding = detector.guess(Some(b"de"), Utf8Detection::Allow);
    encoding.decode(bytes).0
}

/// A file's text, with `\n` between its lines, and without what copying it from a terminal or a
/// chat has added.
pub fn read(bytes: &[u8]) -> Result<String, Error> {
    let text = decode(bytes);
    // DOS tools end a file with Ctrl-Z, and some writers pad it.
    let text = text.trim_end_matches(['\u{1a}', '\0']);
    let is_stray = |c: char| c.is_ascii_control() && !c.is_whitespace() && c != '\u{1b}';
    if text.matches(is_stray).count() > 1 + text.len() / 50 || text.starts_with("%PDF") {
        return Err(Error::Binary);
    }
    let mut text = anstream::adapter::strip_str(text).to_string();
    for line_end in ["\r\r\n", "\r\n", "\r", "\u{2028}"] {
        text = text.replace(line_end, "\n");
    }
    text.retain(|c| c != '\u{feff}' && c != '\u{200b}');
    Ok(text.split('\n').map(without_fence).join("\n"))
}

/// A fence with a language, such as `json`, leaves an empty line, so the others keep their numbers.
fn without_fence(line: &str) -> &str {
    let line = line.strip_suffix("```").unwrap_or(line);
    match line.strip_prefix("```") {
        Some(rest) if rest.trim().chars().all(|c| c.is_ascii_lowercase()) => "",
        rest => rest.unwrap_or(line),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use encoding_rs::WINDOWS_1252;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        for name in ["Größe 5 €", "Zoë", "Œil", "µ-Gun", "Naïve", "£5", "O’Neil"] {
            let text = format!("Name;REF\r\n{name};8\r\n");
            let marked = format!("\u{feff}{text}");
            let files: [Vec<u8>; 5] = [
                text.clone().into(),
                marked.clone().into(),
                marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
                WINDOWS_1252.encode(&text).0.into(),
            ];
            for file in files {
                assert_eq!(read(&file), Ok(text.replace('\r', "")), "{file:?}");
            }
        }
    }

    #[test]
    fn colour_codes_fences_and_a_stray_control_character_are_dropped() {
        let pasted = read(b"```ansi\n\x1b[1;32mREF\x1b[0m\0 8```");
        assert_eq!(pasted.as_deref(), Ok("\nREF 8"));
        assert_eq!(read(b"```Kit\nREF 8\n```").as_deref(), Ok("Kit\nREF 8\n"));
    }

    #[test]
    fn pictures_pdfs_and_utf_16_without_its_mark_are_refused() {
        assert_eq!(read(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), Err(Error::Binary));
        assert_eq!(read(b"%PDF-1.7\n"), Err(Error::Binary));
        assert_eq!(read(b"R\0E\0F\0 \x008\0"), Err(Error::Binary));
    }
}
