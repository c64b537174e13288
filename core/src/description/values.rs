//! Converts TOML values to integers, polynomials and text.

use num_bigint::BigInt;
use toml::de::DeValue;

use super::expression::{self, Fault};
use super::{Diagnostic, Fraction, Polynomial, Ratio, Span, Spanned, excerpt, limits};
use crate::prelude::*;

pub type Value<'a> = toml::Spanned<DeValue<'a>>;

/// Each conversion gives `None` once it has reported why.
pub struct Reader<'a> {
    pub broken_lines: &'a [Span],
    pub errors: &'a mut Vec<Diagnostic>,
}

impl Reader<'_> {
    /// Whether a span touches a line with a syntax error.
    pub fn is_broken(&self, span: &Span) -> bool {
        let next = self.broken_lines.partition_point(|line| line.end < span.start);
        self.broken_lines.get(next).is_some_and(|line| line.start <= span.end)
    }

    pub fn fail<T>(&mut self, diagnostic: Diagnostic) -> Option<T> {
        self.errors.push(diagnostic);
        None
    }

    pub fn wrong_type<T>(&mut self, key: &str, value: &Value, expected: &str) -> Option<T> {
        let found = match value.get_ref() {
            DeValue::String(_) => "a string",
            DeValue::Integer(_) => "an integer",
            DeValue::Float(_) => "a floating-point number",
            DeValue::Boolean(_) => "a boolean",
            DeValue::Datetime(_) => "a date or time",
            DeValue::Array(_) => "a list",
            DeValue::Table(_) => "a table",
        };
        self.fail(Diagnostic::new(format!("`{key}` must be {expected}")).at(&value.span(), format!("this is {found}")))
    }

    pub fn boolean(&mut self, key: &str, value: &Value) -> Option<bool> {
        value.get_ref().as_bool().or_else(|| self.wrong_type(key, value, "`true` or `false`"))
    }

    pub fn text(&mut self, key: &str, value: &Value) -> Option<String> {
        match value.get_ref() {
            DeValue::String(text) => Some(text.trim().into()),
            _ => self.wrong_type(key, value, "a string"),
        }
    }

    /// Text that is safe in a comment of the generated code and on a terminal.
    pub fn name(&mut self, key: &str, value: &Value) -> Option<String> {
        let name = self.text(key, value)?;
        let reorders_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let reason = if name.is_empty() {
            "it is empty".into()
        } else if name.chars().count() > limits::NAME_LENGTH {
            format!("it is longer than the limit of {} characters", limits::NAME_LENGTH)
        } else if name.contains(char::is_control) || name.contains(reorders_text) {
            "it holds a line break or another control character".into()
        } else {
            return Some(name);
        };
        self.fail(Diagnostic::new(format!("`{key}` must be one short line of text")).at(&value.span(), reason))
    }

    pub fn integer(&mut self, key: &str, value: &Value) -> Option<BigInt> {
        match value.get_ref() {
            DeValue::Integer(integer) => match i64::from_str_radix(integer.as_str(), integer.radix()) {
                Ok(integer) => Some(integer.into()),
                Err(_) => self.fail(
                    Diagnostic::new(format!("`{key}` is too large for a TOML integer"))
                        .at(&value.span(), "TOML's integers lie between -2^63 and 2^63 - 1")
                        .help("put it in quotes"),
                ),
            },
            DeValue::String(text) => {
                let help = is_bare_hexadecimal(text)
                    .then(|| format!("if `{}` is hexadecimal, put `0x` before its digits", excerpt(text)));
                self.evaluated(expression::integer(text), format!("`{key}` is not a valid integer"), value, help)
            }
            _ => self.wrong_type(key, value, "an integer"),
        }
    }

    /// An integer, or a quotient of two.
    pub fn ratio(&mut self, key: &str, value: &Value) -> Option<Ratio> {
        let Some(text) = value.get_ref().as_str().filter(|text| text.chars().map(super::narrow).any(|c| c == '/'))
        else {
            return self.integer(key, value).map(Ratio::from);
        };
        let title = format!("`{key}` is not a valid quotient of integers");
        let Fraction { numerator, denominator } =
            self.evaluated(expression::fraction(text, limits::DEGREE), title.clone(), value, None)?;
        let parts = numerator.to_integer().zip(denominator.to_integer());
        let ratio = parts.map(|(numerator, denominator)| Ratio { numerator, denominator });
        ratio.or_else(|| self.fail(Diagnostic::new(title).at(&value.span(), "it has a variable")))
    }

    /// An element of a tower, or one of its steps.
    pub fn fraction(&mut self, key: &str, value: &Value) -> Option<Fraction> {
        self.expanded(key, value, |text| expression::fraction(text, limits::DEGREE))
    }

    /// That of a field of characteristic 2 or 3.
    pub fn polynomial(&mut self, key: &str, value: &Value) -> Option<Polynomial> {
        self.expanded(key, value, |text| expression::polynomial(text, *limits::FIELD_DEGREES.end()))
    }

    fn expanded<T>(&mut self, key: &str, value: &Value, expand: fn(&str) -> Result<T, Fault>) -> Option<T> {
        let DeValue::String(text) = value.get_ref() else {
            return self.wrong_type(key, value, "a polynomial in a string");
        };
        self.evaluated(expand(text), format!("`{key}` has an invalid polynomial"), value, None)
    }

    pub fn fractions(&mut self, key: &str, value: &Value) -> Option<Vec<Spanned<Fraction>>> {
        match value.get_ref() {
            DeValue::Array(items) => self.list(key, value, items, Self::fraction),
            _ => self.wrong_type(key, value, "a list of polynomials"),
        }
    }

    /// A field element: a flat list of integers, or one alone.
    pub fn coefficients(&mut self, key: &str, value: &Value) -> Option<Vec<BigInt>> {
        match value.get_ref() {
            DeValue::Array(items) => {
                Some(self.list(key, value, items, Self::integer)?.into_iter().map(|x| x.value).collect())
            }
            _ => Some(vec![self.integer(key, value)?]),
        }
    }

    pub fn elements(&mut self, key: &str, value: &Value) -> Option<Vec<Spanned<Vec<BigInt>>>> {
        match value.get_ref() {
            DeValue::Array(items) => self.list(key, value, items, Self::coefficients),
            _ => self.wrong_type(key, value, "a list of field elements"),
        }
    }

    fn list<T>(
        &mut self,
        key: &str,
        list: &Value,
        items: &[Value],
        convert: fn(&mut Self, &str, &Value) -> Option<T>,
    ) -> Option<Vec<Spanned<T>>> {
        if items.len() > limits::DEGREE {
            let reason = format!("the limit is {} items", limits::DEGREE);
            return self.fail(Diagnostic::new(format!("`{key}` is too long a list")).at(&list.span(), reason));
        }
        // Every item is tried, so that all their faults are reported.
        let items: Vec<_> =
            items.iter().map(|item| Some(Spanned { value: convert(self, key, item)?, span: item.span() })).collect();
        items.into_iter().collect()
    }

    fn evaluated<T>(
        &mut self,
        result: Result<T, Fault>,
        title: String,
        value: &Value,
        help: Option<String>,
    ) -> Option<T> {
        let report = |fault: Fault| Diagnostic::new(title).at(&value.span(), fault.to_string()).maybe_help(help);
        result.map_err(|fault| self.errors.push(report(fault))).ok()
    }
}

/// Whether this is hexadecimal as standards print it: with no `0x`, and perhaps in groups.
pub fn is_bare_hexadecimal(text: &str) -> bool {
    let digits = || text.trim().trim_start_matches('-').chars().filter(|&c| !c.is_whitespace() && c != '_');
    digits().all(|c| c.is_ascii_hexdigit()) && digits().any(char::is_alphabetic)
}
