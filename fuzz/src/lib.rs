//! What the fuzz targets share.

use curvegen::internal::curve::Subject;

macro_rules! tiny {
    ($($name:ident: $file:literal,)*) => {$(
        pub mod $name {
            include!(concat!(env!("OUT_DIR"), "/", $file, ".rs"));
        }
    )*};
}

tiny! {
    binary_general: "binary-general",
    binary_pairing: "binary-pairing",
    composite: "composite",
    even_cofactor: "even-cofactor",
    full_word: "full-word",
    isogeny: "isogeny",
    plain_cofactor: "plain-cofactor",
    smallest: "smallest",
    ternary: "ternary-pentanomial",
}

/// A file is refused with a message, or else its complete description reads back as itself.
pub fn check_description(bytes: &[u8], file_name: &str) {
    match Subject::from_bytes(bytes, file_name) {
        Ok(subject) => {
            let complete = subject.to_toml();
            let again = Subject::from_text(&complete, "complete.toml").unwrap_or_else(|error| panic!("{error}"));
            assert_eq!(again.to_toml(), complete);
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

/// Four bytes of choices, and the rest. Few random strings are a large curve's element, so most inputs edit one.
pub struct Input<'a> {
    /// Which decoder runs.
    pub decoder: usize,
    /// Which of its formats.
    pub format: usize,
    /// Which valid value is edited.
    pub value: u64,
    edit: u8,
    bytes: &'a [u8],
}

impl<'a> Input<'a> {
    pub fn new(data: &'a [u8]) -> Option<Self> {
        let (&[decoder, format, value, edit], bytes) = data.split_first_chunk()?;
        Some(Self { decoder: decoder.into(), format: format.into(), value: value.into(), edit, bytes })
    }

    /// The bytes alone; or the valid encoding with them added to it, or spliced into it.
    pub fn edited(&self, valid: impl FnOnce() -> Vec<u8>) -> Vec<u8> {
        let (kind, place) = (self.edit % 4, usize::from(self.edit / 4));
        if kind == 0 {
            return self.bytes.to_vec();
        }
        let mut encoding = valid();
        let (start, end) = (place * encoding.len() / 63, encoding.len());
        match kind {
            1 => encoding[start..].iter_mut().zip(self.bytes).for_each(|(byte, change)| *byte ^= change),
            2 => drop(encoding.splice(start..start, self.bytes.iter().copied())),
            _ => drop(encoding.splice(start..end.min(start + 1), self.bytes.iter().copied())),
        }
        encoding
    }

    /// Runs the decoder that the input chose.
    pub fn run(&self, decoders: &[&[Decoder]]) {
        let decoders = decoders.concat();
        decoders[self.decoder % decoders.len()](self);
    }
}

/// Reads an input, and checks whatever it accepts.
pub type Decoder = fn(&Input);
