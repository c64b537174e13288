//! A description's text, from whatever bytes an editor saved.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::{Span, limits};
use crate::Error;

/// Text with plain line ends and no byte-order mark.
#[derive(Clone, Debug)]
pub struct Source {
    /// What diagnostics call the file.
    pub name: String,
    /// The text.
    pub text: String,
}

impl Source {
    /// Reads a file in UTF-8, UTF-16 or Windows-1252.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|cause| Error::io("read", path, cause))?;
        Self::from_bytes(&bytes, &path.display().to_string())
    }

    /// Takes what a file holds.
    pub fn from_bytes(bytes: &[u8], name: &str) -> Result<Self, Error> {
        check_size(bytes.len(), name)?;
        Self::new(&decode(bytes), name)
    }

    /// Takes text that is already decoded.
    pub fn new(text: &str, name: &str) -> Result<Self, Error> {
        check_size(text.len(), name)?;
        // DOS tools end a file with Ctrl-Z.
        let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
        if text.contains('\0') {
            return Err(Error::message(format!("{name} is not a text file: save the description as UTF-8")));
        }
        let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        // Text copied from a page brings spaces that TOML does not know, and marks that cannot be seen.
        let visible = text.chars().filter(|c| !matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}' | '\u{ad}'));
        let text = visible.map(|c| if c.is_whitespace() && !c.is_ascii() { ' ' } else { c }).collect();
        Ok(Self { name: name.into(), text })
    }

    /// The line that holds a byte, without its end.
    pub fn line_at(&self, position: usize) -> Span {
        let (before, after) = self.text.split_at(self.text.floor_char_boundary(position));
        before.rfind('\n').map_or(0, |end| end + 1)..before.len() + after.find('\n').unwrap_or(after.len())
    }
}

/// The ASCII character for a full-width one, as East Asian keyboards type them.
pub fn narrow(c: char) -> char {
    if ('！'..='～').contains(&c) { (c as u32 - '！' as u32 + '!' as u32) as u8 as char } else { c }
}

fn check_size(bytes: usize, name: &str) -> Result<(), Error> {
    if bytes > limits::FILE_BYTES {
        let limit = limits::FILE_BYTES >> 10;
        return Err(Error::message(format!("{name} is larger than the limit of {limit} KiB for a description")));
    }
    Ok(())
}

fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    // A description starts with an ASCII character, so UTF-16 shows itself even without a mark.
    match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(u16::from_be_bytes),
        _ => {
            let chunks = bytes.utf8_chunks();
            chunks.flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(windows_1252))).collect()
        }
    }
}

/// Windows-1252 is Latin-1 but for one row, of which only quotes and dashes mean something here.
fn windows_1252(&byte: &u8) -> char {
    match byte {
        0x91 => '‘',
        0x92 => '’',
        0x93 => '“',
        0x94 => '”',
        0x96 => '–',
        0x97 => '—',
        0x80..=0x9f => char::REPLACEMENT_CHARACTER,
        _ => byte.into(),
    }
}
