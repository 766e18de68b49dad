//! The lines of a script, as editors and shells really save them.

use super::line::MAX_LINE;
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use std::io::{self, BufRead, Cursor, Read};

/// Read line by line, so that another program can hold a conversation through a pipe.
pub struct Script(Box<dyn BufRead>);

impl Script {
    pub fn new(mut source: impl BufRead + 'static) -> io::Result<Self> {
        match Encoding::for_bom(source.fill_buf()?) {
            Some((encoding, _)) if encoding != UTF_8 => {
                let mut bytes = Vec::new();
                source.read_to_end(&mut bytes)?;
                Ok(Self(Box::new(Cursor::new(
                    encoding.decode(&bytes).0.into_owned(),
                ))))
            }
            _ => Ok(Self(Box::new(source))),
        }
    }

    /// Of a line that is too long, only enough is kept for it to be refused.
    pub fn read(&mut self) -> io::Result<Option<String>> {
        let mut bytes = Vec::new();
        let length = self
            .0
            .by_ref()
            .take(MAX_LINE as u64 + 1)
            .read_until(b'\n', &mut bytes)?;
        if length > MAX_LINE && !bytes.ends_with(b"\n") {
            self.0.skip_until(b'\n')?;
        }
        let legacy = |error: std::string::FromUtf8Error| {
            WINDOWS_1252.decode(error.as_bytes()).0.into_owned()
        };
        Ok((length > 0).then(|| String::from_utf8(bytes).unwrap_or_else(legacy)))
    }
}
