//! Tokens for numbers, comments and assembly, and the formatting of a whole file.

use std::fmt::Display;

use num_bigint::BigUint;
use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::quote;

use crate::backend::isa::Target;

/// `quote!` drops plain comments, so they and other verbatim lines travel as doc comments that start with this.
const PLAIN: &str = "§";

pub fn ident(name: &str) -> Ident {
    Ident::new(name, Span::call_site())
}

pub fn number(value: usize) -> Literal {
    Literal::usize_unsuffixed(value)
}

fn literal(text: &str) -> Literal {
    text.parse().expect("the emitter spells its literals correctly")
}

pub fn hex(word: u64) -> Literal {
    literal(&if word < 10 { word.to_string() } else { format!("{word:#018x}") })
}

/// An array of `count` words, lowest first.
pub fn words(value: &BigUint, count: usize) -> TokenStream {
    if *value == BigUint::ZERO {
        let count = number(count);
        return quote!([0; #count]);
    }
    let words = value.iter_u64_digits().chain(std::iter::repeat(0)).take(count).map(hex);
    quote!([#(#words),*])
}

pub fn doc(text: &str) -> TokenStream {
    let lines = text.lines().map(|line| if line.is_empty() { String::new() } else { format!(" {line}") });
    quote!(#(#[doc = #lines])*)
}

/// A `//` comment on the item or statement that follows.
pub fn comment(text: &str) -> TokenStream {
    verbatim(&prefixed("//", text))
}

/// Lines that appear as they are, before the item or statement that follows.
pub fn verbatim(text: &str) -> TokenStream {
    let lines = text.lines().map(|line| format!("{PLAIN}{line}"));
    quote!(#(#[doc = #lines])*)
}

/// One raw string, which the formatter leaves as it is.
pub fn assembly(lines: impl IntoIterator<Item = impl Display>) -> Literal {
    let lines: Vec<_> = lines.into_iter().map(|line| line.to_string()).collect();
    literal(&format!("r\"\n{}\n\"", lines.join("\n")))
}

/// The condition of `cfg` that holds on these targets.
pub fn condition(Target { arch, .. }: Target) -> TokenStream {
    quote!(all(target_arch = #arch, target_pointer_width = "64"))
}

/// The runtime's name for a back end.
pub fn row(name: &str) -> Ident {
    ident(&(name[..1].to_uppercase() + &name[1..]))
}

/// Every line of `text` after `prefix` and a space.
pub fn prefixed(prefix: &str, text: &str) -> String {
    text.lines().map(|line| format!("{prefix} {line}").trim_end().to_owned() + "\n").collect()
}

/// A user's words, made safe for a comment: no line break, and nothing that reorders the text around it.
pub fn one_line(text: &str) -> String {
    let is_unsafe = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(is_unsafe, " ")
}

/// Formats items, with a blank line before each that is documented or follows a block.
pub fn render(items: TokenStream) -> String {
    let file = syn::parse2(items).expect("the emitter writes well-formed items");
    let (mut text, mut previous) = (String::new(), "");
    let formatted = prettyplease::unparse(&file);
    for line in formatted.lines() {
        let (indent, code) = line.split_at(line.len() - line.trim_start().len());
        let code = code.strip_prefix("///").and_then(|rest| rest.strip_prefix(PLAIN)).unwrap_or(code);
        let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| code.starts_with(prefix));
        let opens_block = starts(&["///", "#[", "fn ", "pub fn ", "pub(super) fn ", "impl", "mod ", "pub mod "]);
        let is_item = opens_block || starts(&["pub ", "const ", "static ", "type ", "use ", "::"]);
        if (previous == "}" && is_item) || (previous.ends_with(';') && opens_block) {
            text.push('\n');
        }
        text.extend([indent, code, "\n"]);
        previous = code;
    }
    text
}
