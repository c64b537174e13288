//! The linear steps of the Montgomery back ends: one small function for each kind of sum.

use std::collections::BTreeSet;

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::text::{ident, number};
use crate::backend::repr::montgomery::{Finish, Sum, Term};

/// The constant `k·p`.
pub fn multiple_name(k: u64) -> Ident {
    ident(&format!("P_TIMES_{k}"))
}

/// Spells out the sum: `wide_add3_sub2high` is `3a - 2b·R`, and `add_add_sub1p_lift1p` is `a + b mod p`.
pub fn sum_name(Sum { terms, finish }: &Sum) -> Ident {
    let verb = |sign: i64| if sign < 0 { "sub" } else { "add" };
    let terms = terms.iter().map(|&Term { high, coefficient }| {
        let factor = if coefficient.abs() == 1 { String::new() } else { coefficient.abs().to_string() };
        format!("{}{factor}{}", verb(coefficient), if high { "high" } else { "" })
    });
    let parts: Vec<String> = match *finish {
        Finish::Wide => ["wide".into()].into_iter().chain(terms).collect(),
        Finish::Long => ["long".into()].into_iter().chain(terms).collect(),
        Finish::Narrow { offset, lift } => (terms
            .chain((offset != 0).then(|| format!("{}{}p", verb(offset), offset.abs()))))
        .chain((lift != 0).then(|| format!("lift{lift}p")))
        .collect(),
    };
    ident(&if parts.is_empty() { "zero".into() } else { parts.join("_") })
}

/// A value to add or subtract.
#[derive(Clone)]
struct Addend {
    is_negative: bool,
    is_high: bool,
    expression: TokenStream,
}

fn total(mut addends: Vec<Addend>, zero: TokenStream) -> TokenStream {
    // A wide operand is a reference, and every other expression a value.
    let is_operand = |x: &TokenStream| x.clone().into_iter().count() == 1;
    let Some(first) = addends.iter().position(|x| !x.is_negative && !x.is_high).map(|i| addends.remove(i).expression)
    else {
        return total(
            [vec![Addend { is_negative: false, is_high: false, expression: zero }], addends].concat(),
            quote!(),
        );
    };
    if addends.is_empty() && is_operand(&first) {
        return quote!(*#first);
    }
    addends.into_iter().fold(first, |sum, Addend { is_negative, is_high, expression }| {
        let method =
            ident(&format!("{}{}", if is_negative { "minus" } else { "plus" }, if is_high { "_high" } else { "" }));
        if is_operand(&expression) { quote!(#sum.#method(#expression)) } else { quote!(#sum.#method(&#expression)) }
    })
}

pub fn sum_function(sum: &Sum) -> TokenStream {
    let is_wide = |term: &Term| sum.finish == Finish::Wide && !term.high;
    let operand = |i: usize| ident(["a", "b", "c", "d"][i]);
    let value = |i: usize| {
        let name = operand(i);
        if is_wide(&sum.terms[i]) { quote!(#name) } else { quote!(Long::new(#name)) }
    };
    // Terms with one factor are summed first, and scaled once.
    let mut addends: Vec<Addend> = Vec::new();
    let groups: BTreeSet<_> = sum.terms.iter().map(|term| (term.high, -term.coefficient.abs())).collect();
    for (high, factor) in groups {
        let members =
            (0..sum.terms.len()).filter(|&i| (sum.terms[i].high, -sum.terms[i].coefficient.abs()) == (high, factor));
        let members: Vec<_> = members
            .map(|i| Addend { is_negative: sum.terms[i].coefficient < 0, is_high: high, expression: value(i) })
            .collect();
        if factor == -1 || (factor == -2 && members.len() == 1) {
            (factor..0).for_each(|_| addends.extend(members.clone()));
        } else {
            let is_negative = members[0].is_negative;
            let relative =
                |x: &Addend| Addend { is_negative: x.is_negative != is_negative, is_high: false, ..x.clone() };
            let inner = match &members[..] {
                [only] => only.expression.clone(),
                _ => total(members.iter().map(relative).collect(), quote!()),
            };
            let factor = number(-factor as usize);
            addends.push(Addend { is_negative, is_high: high, expression: quote!(#inner.times(#factor)) });
        }
    }

    let (result, value) = match sum.finish {
        Finish::Wide => (quote!(Wide), total(addends, quote!(Wide::ZERO))),
        Finish::Long => (quote!(Long), total(addends, quote!(Long::ZERO))),
        Finish::Narrow { offset, lift } => {
            let [offset_name, lift_name] = [offset, lift].map(|k| multiple_name(k.unsigned_abs()));
            let expression = quote!(Long::new(&#offset_name));
            addends.extend((offset != 0).then_some(Addend { is_negative: offset < 0, is_high: false, expression }));
            let total = total(addends, quote!(Long::ZERO));
            (quote!(Element), if lift == 0 { quote!(#total.low) } else { quote!(#total.lift(&#lift_name)) })
        }
    };
    let parameters = sum.terms.iter().enumerate().map(|(i, term)| {
        let name = operand(i);
        if is_wide(term) { quote!(#name: &Wide) } else { quote!(#name: &Element) }
    });
    let name = sum_name(sum);
    quote!(#[inline(never)] fn #name(r: &mut #result #(, #parameters)*) { *r = #value; })
}
