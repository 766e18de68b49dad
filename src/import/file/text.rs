//! Bytes to text, in the encodings that editors and spreadsheets save.

use crate::import::Error;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes a file, and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    let (encoding, mark) = Encoding::for_bom(bytes).unzip();
    let bytes = &bytes[mark.unwrap_or(0)..];
    let text = match encoding.or_else(|| unmarked_utf_16(bytes)) {
        Some(wide) if !wide.is_ascii_compatible() => {
            wide.decode_without_bom_handling(bytes).0.into()
        }
        _ => narrow(bytes),
    };
    // DOS tools end a file with Ctrl-Z, and some writers pad it.
    let text = without_colours(text.trim_end_matches(['\u{1a}', '\0']));
    let is_stray = |c: char| c.is_ascii_control() && !c.is_whitespace();
    if text.matches(is_stray).count() > 1 + text.len() / 50 || text.starts_with("%PDF") {
        return Err(Error::Binary);
    }
    let text = text
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace(['\r', '\u{2028}'], "\n");
    Ok(text.replace(|c| is_stray(c) || c == '\u{feff}' || c == '\u{200b}', ""))
}

/// Text copied from a terminal or an `ansi` code block has colour codes.
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next();
    let after_codes = parts.map(|part| {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        rest.strip_prefix('m').unwrap_or(part)
    });
    first.into_iter().chain(after_codes).collect()
}

/// In UTF-16, every second byte of Latin text is zero.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(512)];
    let zeros = |from| {
        start
            .iter()
            .skip(from)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let (even, odd) = (zeros(0), zeros(1));
    let plenty = even.max(odd) > start.len() / 8 && even.max(odd) > 8 * even.min(odd);
    plenty.then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

/// UTF-8, Windows-1252, or UTF-8 into which some Windows-1252 was pasted.
fn narrow(bytes: &[u8]) -> String {
    let windows = |bytes| WINDOWS_1252.decode_without_bom_handling(bytes).0;
    let (mut valid, mut invalid) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        valid += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        invalid += chunk.invalid().len();
    }
    if invalid > valid {
        return windows(bytes).into();
    }
    bytes
        .utf8_chunks()
        .flat_map(|chunk| [chunk.valid().into(), windows(chunk.invalid())])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "Name;Größe\r\nZoë;5 €\r\n";

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let wide =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let marked = format!("\u{feff}{TEXT}");
        let files: [Vec<u8>; 8] = [
            TEXT.into(),
            marked.clone().into(),
            wide(&marked, u16::to_le_bytes),
            wide(&marked, u16::to_be_bytes),
            wide(TEXT, u16::to_le_bytes),
            wide(TEXT, u16::to_be_bytes),
            WINDOWS_1252.encode(TEXT).0.into(),
            [
                "Name;Größe\rZo".as_bytes(),
                b"\xeb",
                ";5 €\r\x1a".as_bytes(),
            ]
            .concat(),
        ];
        for file in files {
            assert_eq!(
                decode(&file).as_deref(),
                Ok("Name;Größe\nZoë;5 €\n"),
                "{file:?}"
            );
        }
    }

    #[test]
    fn colour_codes_and_a_stray_control_character_are_dropped() {
        assert_eq!(decode(b"\x1b[1;32mREF\x1b[0m\0 8").as_deref(), Ok("REF 8"));
    }

    #[test]
    fn pictures_and_pdfs_are_no_text() {
        assert_eq!(decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), Err(Error::Binary));
        assert_eq!(decode(b"%PDF-1.7\n"), Err(Error::Binary));
    }
}
