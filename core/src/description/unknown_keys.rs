//! Guesses what an unknown key was meant to be, among the keys that suit the kind of curve at hand.

use alloc::collections::BTreeMap;

use super::keys::KEYS;
use super::{Diagnostic, Span, closest, excerpt, one_of};
use crate::prelude::*;

/// What papers and other libraries call our keys. These are suggested, never accepted.
const SYNONYMS: [(&str, &str); 10] = [
    ("seed", "z"),
    ("q", "p"),
    ("modulus", "p"),
    ("prime", "p"),
    ("n", "r"),
    ("order", "r"),
    ("h", "cofactor"),
    ("t", "trace"),
    ("embedding_degree", "k"),
    ("type", "family"),
];
/// The letters that papers have for a seed. With other keys around, `t` is the trace and `x` a coordinate.
const SEED_LETTERS: [&str; 4] = ["u", "x", "t", "s"];
/// What standards call a generator, before or after the letter of a coordinate.
const GENERATORS: [(&str, &[&str]); 2] =
    [("g1", &["", "g", "g1", "p", "p1", "gen", "generator", "base", "basepoint"]), ("g2", &["g2", "q", "p2"])];
const OF_PAIRINGS: [&str; 9] =
    ["composite", "tower", "twist", "omega", "g2_points", "pairing", "final_exponent", "g2", "g2_hash"];

/// The keys that can be meant in one table.
pub struct Vocabulary<'a> {
    suitable: Vec<&'static str>,
    table: Option<&'a str>,
    /// Those of [`SEED_LETTERS`] that stand for a seed here.
    seed_letters: &'static [&'static str],
}

impl<'a> Vocabulary<'a> {
    /// `written` has the table's keys, each with its value if that is a string.
    pub fn new(known: &[&'static str], table: Option<&'a str>, written: &BTreeMap<String, Option<&str>>) -> Self {
        let has = |key: &str| written.contains_key(key);
        let is_explicit = table.is_none() && has("p") && !has("family");
        let family = written.get("family").copied().flatten().unwrap_or_default().to_lowercase();
        let suits = |key: &&str| match *key {
            "ht" | "hy" => family.contains("bw"),
            "z" => !is_explicit,
            "d" => is_explicit && !has("k") && !has("b"),
            "b" => !has("d"),
            key => !(is_explicit && !has("k") && OF_PAIRINGS.contains(&key)),
        };
        let seed_letters = match () {
            () if table.is_some() || is_explicit || has("z") => &[],
            () if has("p") => &SEED_LETTERS[..2],
            () => &SEED_LETTERS[..],
        };
        Self { suitable: known.iter().copied().filter(suits).collect(), table, seed_letters }
    }

    /// The diagnostic, and the key that was probably meant.
    pub fn explain(&self, word: &str, span: &Span) -> (Diagnostic, Option<&'static str>) {
        let (help, meant) = self.guess(word);
        let reason =
            self.table.map_or("a description has no such key".into(), |table| format!("not a key of `[{table}]`"));
        (Diagnostic::new(format!("unknown key `{}`", excerpt(word))).at(span, reason).help(help), meant)
    }

    fn guess(&self, word: &str) -> (String, Option<&'static str>) {
        let synonym = SYNONYMS.iter().find(|&&(synonym, key)| synonym == word && self.suitable.contains(&key));
        if let Some(table) = self.table.filter(|_| KEYS.contains(&word)) {
            (format!("every key after `[{table}]` belongs to it: move this line above the first table"), None)
        } else if self.seed_letters.contains(&word) {
            ("did you mean `z`? That is the key of the seed, which is missing".into(), Some("z"))
        } else if let Some(group) =
            generator_named(word).filter(|group| synonym.is_none() && self.suitable.contains(group))
        {
            (format!("a generator is a table: end the file with `[{group}]`, and below it `x = …` and `y = …`"), None)
        } else if let Some(key) = synonym.map(|&(_, key)| key).or_else(|| self.misspelt(word)) {
            (format!("did you mean `{key}`?"), Some(key))
        } else {
            (format!("a key here is one of {}", one_of(self.suitable.iter().copied())), None)
        }
    }

    fn misspelt(&self, word: &str) -> Option<&'static str> {
        closest(word, self.suitable.iter().copied())
    }
}

/// The group of a key such as `Gx`, `y_G` or `generator`.
fn generator_named(word: &str) -> Option<&'static str> {
    let word = word.replace('_', "");
    let point = word.strip_suffix(['x', 'y']).or(word.strip_prefix(['x', 'y'])).unwrap_or(&word);
    GENERATORS.iter().find(|(_, names)| names.contains(&point)).map(|&(group, _)| group)
}
