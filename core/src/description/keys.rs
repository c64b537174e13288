//! Takes each known key from the document, and reports those that are left.

use toml::de::{DeTable, DeValue};

use super::unknown_keys::Vocabulary;
use super::values::{Reader, Value};
use super::{Coordinates, Description, Diagnostic, Entry, MapKeys, Source, Spanned, Tuning, excerpt, one_of, syntax};
use crate::prelude::*;

pub const KEYS: [&str; 32] = [
    "name",
    "family",
    "z",
    "ht",
    "hy",
    "k",
    "p",
    "field",
    "r",
    "composite",
    "cofactor",
    "trace",
    "a",
    "b",
    "d",
    "tower",
    "twist",
    "omega",
    "g2_points",
    "pairing",
    "final_exponent",
    "encoding",
    "fp_generator",
    "fr_generator",
    "g1",
    "g2",
    "hash",
    "hash_security",
    "g1_hash",
    "g2_hash",
    "allow_weak",
    "tuning",
];

/// Reads a description, adding its faults to `errors`.
pub fn read(source: &Source, errors: &mut Vec<Diagnostic>) -> Description {
    let document = syntax::parse(source, errors);
    let mut reader = Reader { broken_lines: &document.broken_lines, errors };
    let reader = &mut reader;
    let table = Table::new(reader, &document.table, &KEYS, None);
    Description {
        name: table.read(reader, "name", Reader::name),
        family: table.read(reader, "family", Reader::text),
        z: table.read(reader, "z", Reader::integer),
        ht: table.read(reader, "ht", Reader::integer),
        hy: table.read(reader, "hy", Reader::integer),
        k: table.read(reader, "k", Reader::integer),
        p: table.read(reader, "p", Reader::integer),
        field: table.read(reader, "field", Reader::polynomial),
        r: table.read(reader, "r", Reader::integer),
        composite: table.read(reader, "composite", Reader::boolean),
        cofactor: table.read(reader, "cofactor", Reader::integer),
        trace: table.read(reader, "trace", Reader::integer),
        a: table.read(reader, "a", Reader::integer),
        b: table.read(reader, "b", Reader::integer),
        d: table.read(reader, "d", Reader::ratio),
        tower: table.read(reader, "tower", Reader::fractions),
        twist: table.read(reader, "twist", Reader::text),
        omega: table.read(reader, "omega", Reader::fraction),
        g2_points: table.read(reader, "g2_points", Reader::text),
        pairing: table.read(reader, "pairing", Reader::text),
        final_exponent: table.read(reader, "final_exponent", Reader::text),
        encoding: table.read(reader, "encoding", Reader::text),
        fp_generator: table.read(reader, "fp_generator", Reader::integer),
        fr_generator: table.read(reader, "fr_generator", Reader::integer),
        g1: table.read(reader, "g1", point),
        g2: table.read(reader, "g2", point),
        hash: table.read(reader, "hash", Reader::text),
        hash_security: table.read(reader, "hash_security", Reader::integer),
        g1_hash: table.read(reader, "g1_hash", map),
        g2_hash: table.read(reader, "g2_hash", map),
        allow_weak: table.read(reader, "allow_weak", Reader::boolean),
        tuning: table.read(reader, "tuning", tuning),
        jpbc: Default::default(),
        is_interpreted: false,
    }
}

fn tuning(reader: &mut Reader, key: &str, value: &Value) -> Option<Tuning> {
    let DeValue::Table(entries) = value.get_ref() else {
        return reader.wrong_type(key, value, "a table of choices");
    };
    let table = Table::new(reader, entries, &Vec::from_iter(Tuning::CHOICES.iter().map(|choice| choice.0)), Some(key));
    let mut tuning = Tuning::default();
    for &(choice, values) in Tuning::CHOICES {
        let entry = table.read(reader, choice, |reader, key, value| {
            let spelling = if values.contains(&"true") {
                reader.boolean(key, value)?.to_string()
            } else {
                reader.integer(key, value)?.to_string()
            };
            let expected = format!("expected {}", one_of(values.iter().copied()));
            let refusal =
                || Diagnostic::new(format!("`{key}` cannot be {}", excerpt(&spelling))).at(&value.span(), expected);
            tuning.with(choice, &spelling).or_else(|| reader.fail(refusal()))
        });
        tuning = entry.given().map_or(tuning, |given| given.value);
    }
    Some(tuning)
}

fn map(reader: &mut Reader, key: &str, value: &Value) -> Option<MapKeys> {
    let DeValue::Table(entries) = value.get_ref() else {
        return reader.wrong_type(key, value, "a table with `map` and its constants");
    };
    let table = Table::new(reader, entries, &["map", "z", "a", "b", "denominator", "scale"], Some(key));
    let [z, a, b, scale] = ["z", "a", "b", "scale"].map(|key| table.read(reader, key, Reader::coefficients));
    let denominator = table.read(reader, "denominator", Reader::elements);
    Some(MapKeys { map: table.read(reader, "map", Reader::text), z, a, b, denominator, scale })
}

fn point(reader: &mut Reader, key: &str, value: &Value) -> Option<Coordinates> {
    let DeValue::Table(entries) = value.get_ref() else {
        return reader.wrong_type(key, value, "a table with `x` and `y`");
    };
    let table = Table::new(reader, entries, &["x", "y"], Some(key));
    let [x, y] = ["x", "y"].map(|coordinate| match table.read(reader, coordinate, Reader::coefficients) {
        Entry::Given(given) => Some(given),
        Entry::Faulty => None,
        Entry::Absent => reader.fail(
            Diagnostic::new(format!("`{key}.{coordinate}` is missing"))
                .at(&value.span(), "a generator needs both `x` and `y`")
                .help(format!("give it, or leave out `[{key}]` to have a generator derived")),
        ),
    });
    Some([x?, y?])
}

/// A TOML table under the known spellings of its keys.
struct Table<'a> {
    /// `None` stands for a key that is there but cannot be used.
    entries: Vec<(&'static str, Option<&'a Value<'a>>)>,
    name: Option<&'a str>,
}

impl<'a> Table<'a> {
    fn new(reader: &mut Reader, table: &'a DeTable<'a>, known: &[&'static str], name: Option<&'a str>) -> Self {
        let mut written: Vec<_> = table.iter().collect();
        written.sort_by_key(|(key, _)| key.span().start);
        let (mut entries, mut misspelt) = (Vec::new(), Vec::new());
        let word = |key: &str| key.trim().to_lowercase().replace(['-', ' '], "_");
        let texts = written.iter().map(|(key, value)| (word(key.get_ref()), value.get_ref().as_str()));
        let vocabulary = Vocabulary::new(known, name, &texts.collect());
        for (key, value) in written {
            let (span, word) = (key.span(), word(key.get_ref()));
            let broken = reader.is_broken(&span) || reader.is_broken(&value.span());
            match known.iter().find(|&&known| known == word) {
                Some(&key) if entries.iter().any(|&(earlier, _)| earlier == key) => {
                    let twice = Diagnostic::new(format!("`{key}` is given twice"));
                    reader.errors.push(twice.at(&span, "it was already given above, in another spelling"));
                }
                Some(&key) => entries.push((key, (!broken).then_some(value))),
                None if broken => {}
                None => {
                    let (diagnostic, meant) = vocabulary.explain(&word, &span);
                    reader.errors.push(diagnostic);
                    misspelt.extend(meant.map(|key| (key, None)));
                }
            }
        }
        // The first entry wins, so a key that was also spelled rightly is still read.
        entries.extend(misspelt);
        Self { entries, name }
    }

    fn read<'r, T>(
        &self,
        reader: &mut Reader<'r>,
        key: &str,
        convert: impl FnOnce(&mut Reader<'r>, &str, &Value) -> Option<T>,
    ) -> Entry<T> {
        let path = self.name.map_or_else(|| key.into(), |table| format!("{table}.{key}"));
        match self.entries.iter().find(|&&(known, _)| known == key) {
            // A syntax error may have hidden the key.
            None if reader.broken_lines.is_empty() => Entry::Absent,
            None | Some((_, None)) => Entry::Faulty,
            Some((_, Some(value))) => convert(reader, &path, value)
                .map_or(Entry::Faulty, |converted| Entry::Given(Spanned { value: converted, span: value.span() })),
        }
    }
}
