//! The final exponentiation, as calls of a module's routines.

use num_bigint::{BigInt, BigUint};
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::text::{doc, ident, number, words};
use crate::formulas::{Chain, FinalExponent, Link, Routine};

/// Where a chain keeps its intermediate powers.
#[derive(Clone, Copy)]
pub enum Storage {
    Stack,
    /// For computations side by side, whose powers could fill a small thread's stack.
    Heap,
}

pub fn functions(k: usize, exponent: &FinalExponent, storage: Storage) -> TokenStream {
    let function = |name: Ident, summary: &str, chain: &Chain| {
        let (doc, body, size) = (doc(summary), body(k, chain, exponent, storage), number(k));
        quote!(#doc #[inline(never)] pub(super) fn #name(m: Form, f: &mut [Element; #size]) { #body })
    };
    let main = function(ident("final_exponentiation"), "Raises `f ≠ 0` to the final exponent.", &exponent.main);
    let powers = exponent.powers.iter().map(|(n, chain)| {
        function(
            power_name(exponent, n),
            &format!("Raises `f`, in the cyclotomic subgroup, to the power {n:#x}."),
            chain,
        )
    });
    let field = |name: &str, needs: fn(&Link) -> bool| {
        let name = ident(name);
        exponent.links().any(needs).then(|| quote!(type #name = <parameters::Params as rt::PairingParams>::#name;))
    };
    let prime = field("Prime", |link| matches!(link, Link::Decompress(_) | Link::Lucas(..)));
    let target = field("Target", |link| matches!(link, Link::Invert(_)));
    quote!(#prime #target #main #(#powers)*)
}

fn power_name(exponent: &FinalExponent, n: &BigInt) -> Ident {
    ident(&format!("power_{}", exponent.powers.range(..n).count()))
}

/// A link overwrites an operand that dies with it, and otherwise a copy.
fn body(k: usize, Chain(links): &Chain, exponent: &FinalExponent, storage: Storage) -> TokenStream {
    let call = |routine: Routine| ident(&routine.name());
    let repeat = |routine: Routine, count: u64, x: &Ident| {
        let (function, times) = (call(routine), number(count as usize));
        match count {
            0 => quote!(),
            1 => quote!(#function(m, #x);),
            _ => quote!(for _ in 0..#times { #function(m, #x); }),
        }
    };
    let mut last_use = vec![0; links.len()];
    (0..).zip(links).for_each(|(i, link)| link.operands().into_iter().for_each(|x| last_use[x] = i));
    let (mut names, mut statements) = (vec![ident("f")], TokenStream::new());
    for (i, link) in links.iter().enumerate().skip(1) {
        let mut operands = link.operands();
        let dies = |&x: &usize| last_use[x] == i;
        if let Link::Decompress(_) = link {
            statements.extend(decompress(&operands.iter().map(|&x| &names[x]).collect::<Vec<_>>()));
            names.push(ident("_"));
            continue;
        }
        operands.sort_by_key(|x| !dies(x));
        let (source, other) = (&names[operands[0]], &names[operands[operands.len() - 1]]);
        let in_place = dies(&operands[0]) && !operands[1..].contains(&operands[0]);
        let x = if in_place { source.clone() } else { ident(&format!("x{i}")) };
        statements.extend((!in_place).then(|| match storage {
            Storage::Stack => quote!(let #x = &mut { *#source };),
            Storage::Heap => quote!(let #x = &mut *rt::on_heap(#source);),
        }));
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
            Link::Lucas(_, ref n) => lucas(&x, n),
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

fn lucas(x: &Ident, n: &BigUint) -> TokenStream {
    let [start, zero, one, finish] =
        [Routine::LucasStart, Routine::LucasStep(false), Routine::LucasStep(true), Routine::LucasFinish]
            .map(|routine| ident(&routine.name()));
    let (exponent, steps) = (words(n, n.iter_u64_digits().len()), number(n.bits() as usize - 1));
    quote! {
        let exponent: &[u64] = &#exponent;
        let (ladder, divisor) = (&mut { *#x }, &mut [[#x[0]]]);
        #start(m, ladder, &mut divisor[0], #x);
        for bit in (0..#steps).rev() {
            if (exponent[bit / 64] >> (bit % 64)) & 1 == 1 { #one(m, ladder, #x) } else { #zero(m, ladder, #x) }
        }
        rt::Arithmetic::invert_all::<Prime, 1>(m, divisor);
        #finish(m, #x, ladder, &divisor[0]);
    }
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
