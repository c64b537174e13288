//! The syntax that both libraries share: keys and values in turn, between white space, `=` or `:`.

use num_bigint::BigInt;

use crate::description::{Diagnostic, Entry, Span, Spanned, closest, excerpt, limits, one_of};

/// A key, with its value if one follows.
pub struct Pair<'a> {
    pub key: Spanned<&'a str>,
    pub value: Option<Spanned<&'a str>>,
}

/// The words outside comments, each with the number of its line.
fn words(text: &str) -> impl Iterator<Item = (usize, Spanned<&str>)> {
    // Java's properties also start a comment with `!`.
    let lines = text.lines().enumerate().filter(|(_, line)| !line.trim_start().starts_with('!'));
    lines.flat_map(move |(number, line)| {
        let content = line.split('#').next().unwrap_or_default();
        let words = content.split(|c: char| c.is_whitespace() || c == '=' || c == ':').filter(|word| !word.is_empty());
        words.map(move |word| {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            (number, Spanned { value: word, span: start..start + word.len() })
        })
    })
}

fn is_name(word: &str) -> bool {
    word.starts_with(char::is_alphabetic)
}

/// A name on a later line is the next key, so that one missing value does not shift all the others.
pub fn pairs(text: &str) -> Vec<Pair<'_>> {
    let (mut words, mut pairs) = (words(text).peekable(), Vec::new());
    while let Some((line, key)) = words.next() {
        let follows = |(at, word): &(usize, Spanned<&str>)| *at == line || key.value == "type" || !is_name(word.value);
        let value = words.next_if(|word| is_name(key.value) && follows(word) && !is_factor(word.1.value));
        pairs.push(Pair { key, value: value.map(|(_, value)| value) });
    }
    pairs
}

/// Whether a key is one of jPBC's `n0`, `n1`, …, which list the secret factors of `n`.
pub fn is_factor(key: &str) -> bool {
    key.strip_prefix('n').is_some_and(|index| !index.is_empty() && index.bytes().all(|digit| digit.is_ascii_digit()))
}

/// The numbers of a file of one type.
pub struct Entries<'a> {
    /// Where `type` has its value, which takes the blame for whatever the type implies.
    pub type_span: Span,
    type_name: &'a str,
    numbers: Vec<(&'a str, Entry<BigInt>)>,
    pub errors: &'a mut Vec<Diagnostic>,
}

impl<'a> Entries<'a> {
    /// Reports every key that is unknown or repeated, and every value that is no number.
    pub fn new(
        pairs: &[Pair<'a>],
        kind: &Spanned<&'a str>,
        known: &[&'a str],
        errors: &'a mut Vec<Diagnostic>,
    ) -> Self {
        let (mut numbers, mut misspelt, mut seen) = (Vec::new(), Vec::new(), std::collections::BTreeSet::new());
        for Pair { key: Spanned { value: key, span }, value } in pairs {
            let shown = excerpt(key);
            if !is_name(key) {
                errors.push(Diagnostic::new("a value has no key").at(span, "keys and values must alternate"));
            } else if !seen.insert(*key) {
                errors
                    .push(Diagnostic::new(format!("`{shown}` is given twice")).at(span, "it was already given above"));
            } else if known.contains(key) || kind.value == "a1" && is_factor(key) {
                let number = integer(&shown, span, value.as_ref()).map_err(|fault| errors.push(fault));
                numbers.push((*key, number.map_or(Entry::Faulty, Entry::Given)));
            } else if *key != "type" {
                let meant = closest(&key.to_lowercase(), known.iter().copied());
                let help = meant.map_or_else(
                    || format!("a key here is one of {}", one_of(known.iter().copied())),
                    |meant| format!("did you mean `{meant}`?"),
                );
                let reason = format!("these parameters of type {} have no such key", kind.value);
                errors.push(Diagnostic::new(format!("unknown key `{shown}`")).at(span, reason).help(help));
                misspelt.extend(meant.map(|meant| (meant, Entry::Faulty)));
            }
        }
        // The first entry wins, so a key that was also spelled rightly is still read.
        numbers.extend(misspelt);
        Self { type_span: kind.span.clone(), type_name: kind.value, numbers, errors }
    }

    /// A number that follows from the others.
    pub fn optional(&self, key: &str) -> Entry<BigInt> {
        self.numbers.iter().find(|(known, _)| *known == key).map_or(Entry::Absent, |(_, entry)| entry.clone())
    }

    pub fn required(&mut self, key: &str) -> Option<Spanned<BigInt>> {
        let entry = self.optional(key);
        if entry.is_absent() {
            let reason = format!("parameters of type {} need it", self.type_name);
            self.errors.push(Diagnostic::new(format!("`{key}` is missing")).at(&self.type_span, reason));
        }
        entry.given().cloned()
    }

    pub fn factors(&self) -> impl Iterator<Item = &Entry<BigInt>> {
        self.numbers.iter().filter(|(key, _)| is_factor(key)).map(|(_, entry)| entry)
    }

    pub fn contradiction(&mut self, key: &str, span: &Span, reason: impl Into<String>) {
        self.errors.push(Diagnostic::new(format!("`{key}` contradicts the other entries")).at(span, reason));
    }

    /// Reports the key if it is given, and is not as expected.
    pub fn agree(&mut self, key: &str, expected: &BigInt, reason: &str) {
        if let Some(given) = self.optional(key).given().filter(|given| given.value != *expected) {
            self.contradiction(key, &given.span, reason);
        }
    }
}

/// No message quotes the value, which may be a secret.
fn integer(key: &str, key_span: &Span, value: Option<&Spanned<&str>>) -> Result<Spanned<BigInt>, Diagnostic> {
    let Some(Spanned { value: text, span }) = value else {
        return Err(Diagnostic::new(format!("`{key}` has no value")).at(key_span, "a number must follow it"));
    };
    let fault = |reason: String| Diagnostic::new(format!("`{key}` is not a valid integer")).at(span, reason);
    let digits = text.strip_prefix('-').unwrap_or(text);
    // Conversion takes quadratic time, and every digit is worth over three bits.
    if digits.len() as u64 > limits::TARGET_BITS / 3 {
        return Err(fault(format!("it passes the limit of {} bits", limits::TARGET_BITS)));
    }
    let value = digits.bytes().all(|digit| digit.is_ascii_digit()).then(|| text.parse().ok()).flatten();
    value.map(|value| Spanned { value, span: span.clone() }).ok_or_else(|| fault("expected decimal digits".into()))
}
