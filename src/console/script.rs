//! The lines of a script, as editors and shells really save them.

use super::line::MAX_LINE;
use crate::import;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, BufRead, BufReader, Read};

/// Read line by line, so that another program can hold a conversation through a pipe.
pub struct Script(Box<dyn BufRead>);

impl Script {
    /// Fails at once if the source cannot be read, as a folder cannot.
    pub fn new(source: impl Read + 'static) -> io::Result<Self> {
        // UTF-16 must become UTF-8 before its lines can be told apart.
        let narrow = DecodeReaderBytesBuilder::new().build(source);
        let mut lines = BufReader::new(narrow);
        lines.fill_buf()?;
        Ok(Self(Box::new(lines)))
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
        Ok((length > 0).then(|| import::decode(&bytes).into_owned()))
    }
}
