//! The text of the config file, the token file and the tables.

use anyhow::bail;
use std::{fs, path::Path};

/// Reads a text file as editors save them: UTF-8, or whatever its byte-order mark says.
pub fn read_text(path: &Path) -> anyhow::Result<String> {
    let bytes = fs::read(path)?;
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => bail!("it is not UTF-8 text. Save it as UTF-8"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_order_mark_decides_the_encoding() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for bytes in [&b"\xc3\xa4"[..], b"\xef\xbb\xbf\xc3\xa4", b"\xff\xfe\xe4\0"] {
            fs::write(&file, bytes).unwrap();
            assert_eq!(read_text(file.path()).unwrap(), "ä");
        }
        fs::write(&file, b"\xe4").unwrap();
        assert!(
            read_text(file.path())
                .unwrap_err()
                .to_string()
                .contains("UTF-8")
        );
    }
}
