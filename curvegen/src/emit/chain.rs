//! The final exponentiation, as calls of a module's routines.

use num_bigint::BigInt;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::routines::Dialect;
use super::text::{doc, ident, number};
use crate::formulas::{Chain, FinalExponent, Link, Routine};

pub fn functions(k: usize, Dialect { generics, form }: &Dialect, exponent: &FinalExponent) -> TokenStream {
    let function = |name: Ident, summary: &str, chain: &Chain| {
        let (doc, body, size) = (doc(summary), body(k, chain, exponent), number(k));
        quote!(#doc #[inline(never)] fn #name #generics(m: #form, f: &mut [Element; #size]) { #body })
    };
    let main = function(ident("final_exponentiation"), "Raises `f ≠ 0` to the final exponent.", &exponent.main);
    let powers = exponent.powers.iter().map(|(n, chain)| {
        function(
            power_name(exponent, n),
            &format!("Raises `f`, in the cyclotomic subgroup, to the power {n:#x}."),
            chain,
        )
    });
    let decompresses = exponent.links().any(|link| matches!(link, Link::Decompress(_)));
    let prime = decompresses.then(|| {
        quote!(
            type Prime = <parameters::Params as rt::PairingParams>::Prime;
        )
    });
    quote!(#prime type Target = <parameters::Params as rt::PairingParams>::Target; #main #(#powers)*)
}

fn power_name(exponent: &FinalExponent, n: &BigInt) -> Ident {
    ident(&format!("power_{}", exponent.powers.range(..n).count()))
}

/// A link overwrites an operand that dies with it, and otherwise a copy.
fn body(k: usize, Chain(links): &Chain, exponent: &FinalExponent) -> TokenStream {
    let call = |routine: Routine| ident(&routine.name());
    let repeat = |routine: Routine, count: u64, x: &Ident| {
        let (function, times) = (call(routine), number(count as usize));
        match count {
            0 => quote!(),
            1 => quote!(#function(m, #x);),
            _ => quote!(for _ in 0..#times { #function(m, #x); }),
        }
    };
    let (mut names, mut statements) = (vec![ident("f")], TokenStream::new());
    for (i, link) in links.iter().enumerate().skip(1) {
        let mut operands = link.operands();
        let dies = |x: &usize| !links[i + 1..].iter().any(|later| later.operands().contains(x));
        if let Link::Decompress(_) = link {
            statements.extend(decompress(&operands.iter().map(|&x| &names[x]).collect::<Vec<_>>()));
            names.push(ident("_"));
            continue;
        }
        operands.sort_by_key(|x| !dies(x));
        let (source, other) = (&names[operands[0]], &names[operands[operands.len() - 1]]);
        let in_place = dies(&operands[0]) && !operands[1..].contains(&operands[0]);
        let x = if in_place { source.clone() } else { ident(&format!("x{i}")) };
        statements.extend((!in_place).then(|| quote!(let #x = &mut { *#source };)));
        statements.extend(match *link {
            Link::Input | Link::Decompress(_) => quote!(),
            Link::Mul(..) => {
                let mul = call(Routine::Mul(k));
                quote!(#mul(m, #x, #other);)
            }
            Link::Invert(_) => {
                quote!(rt::Arithmetic::invert_all::<Target, 1>(m, ::core::array::from_mut(#x));)
            }
            Link::Conjugate(_) => repeat(Routine::Frobenius(k, k / 2), 1, &x),
            Link::Frobenius(_, power) => repeat(Routine::Frobenius(k, power), 1, &x),
            Link::Square(_, count) => repeat(Routine::CyclotomicSquare, count, &x),
            Link::CompressedSquare(_, count) => repeat(Routine::CompressedSquare, count, &x),
            Link::Power(_, ref n) => {
                let power = power_name(exponent, n);
                quote!(#power(m, #x);)
            }
        });
        names.push(x);
    }
    let result = &names[names.len() - 1];
    statements.extend((result != "f").then(|| quote!(*f = *#result;)));
    statements
}

fn decompress(values: &[&Ident]) -> TokenStream {
    let [start, finish] =
        [Routine::StartDecompression, Routine::FinishDecompression].map(|routine| ident(&routine.name()));
    let (count, indices) = (number(values.len()), (0..values.len()).map(number).collect::<Vec<_>>());
    quote! {
        let norms = &mut [[<Element as rt::Element>::ZERO]; #count];
        #(#start(m, #values, &mut norms[#indices]);)*
        rt::Arithmetic::invert_all::<Prime, #count>(m, norms);
        #(#finish(m, #values, &norms[#indices]);)*
    }
}
