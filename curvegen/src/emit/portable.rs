//! The portable kernels: operand scanning in safe Rust, fully unrolled for few words.

use proc_macro2::TokenStream;
use quote::quote;

use super::portable_loops;
use super::text::{ident, number};

/// Above this, loops are about as fast, and compile several times sooner.
const MOST_WORDS_UNROLLED: usize = 12;

/// Each method of the runtime's `Kernels` that has no default, and its body.
pub fn bodies(n: usize) -> [(&'static str, TokenStream); 3] {
    let [mul_wide, square_wide, divide_by_r] = if n > MOST_WORDS_UNROLLED {
        [portable_loops::mul_wide(n), portable_loops::square_wide(n), portable_loops::divide_by_r(n)]
    } else {
        [mul_wide(n), square_wide(n), divide_by_r(n)]
    };
    [("mul_wide", mul_wide), ("square_wide", square_wide), ("divide_by_r", divide_by_r)]
}

fn word(i: usize) -> proc_macro2::Ident {
    ident(&format!("t{i}"))
}

/// Adds `factor·source[columns]` to the words from `t{at}` up; the carry becomes a new highest word.
fn row(
    at: usize,
    factor: &TokenStream,
    source: &TokenStream,
    columns: std::ops::Range<usize>,
    is_first: bool,
) -> TokenStream {
    let count = columns.len();
    let steps = columns.enumerate().map(|(i, column)| {
        let (word, column, carry_out) =
            (word(at + i), number(column), if i + 1 == count { word(at + count) } else { ident("c") });
        let carry = if i == 0 { quote!(0) } else { quote!(c) };
        let addend = if is_first { quote!(0) } else { quote!(#word) };
        quote!(let (#word, #carry_out) = #factor.carrying_mul_add(#source[#column], #addend, #carry);)
    });
    quote!(#(#steps)*)
}

fn store_wide(n: usize) -> TokenStream {
    let (low, high) = ((0..n).map(word), (n..2 * n).map(word));
    quote!(*r = Wide { low: [#(#low),*], high: rt::Long::new(&[#(#high),*]) };)
}

fn mul_wide(n: usize) -> TokenStream {
    let rows = (0..n).map(|i| {
        let index = number(i);
        row(i, &quote!(b[#index]), &quote!(a), 0..n, i == 0)
    });
    let store = store_wide(n);
    quote!(#(#rows)* #store)
}

/// The products above the diagonal, twice, and then the squares.
fn square_wide(n: usize) -> TokenStream {
    let rows = (0..n - 1).map(|i| {
        let index = number(i);
        row(2 * i + 1, &quote!(a[#index]), &quote!(a), i + 1..n, i == 0)
    });
    let (first, last, store) = (word(0), word(2 * n - 1), store_wide(n));
    let squares = (0..n).map(|i| {
        let (low, high, index) = (word(2 * i), word(2 * i + 1), number(i));
        quote!(let (#low, #high) = a[#index].carrying_mul(a[#index], 0);)
    });
    quote! {
        #(#rows)*
        let (#first, #last) = (0, 0);
        #store
        let above = *r;
        #(#squares)*
        #store
        *r = r.plus(&above).plus(&above);
    }
}

fn divide_by_r(n: usize) -> TokenStream {
    let (inputs, outputs) = ((0..n).map(word), (n..2 * n).map(word));
    let rows = (0..n).map(|i| {
        let (lowest, carry) = (word(i), if n == 1 { word(i + 1) } else { ident("c") });
        let rest = (1..n).map(|j| {
            let (word, column, carry_out) = (word(i + j), number(j), if j + 1 == n { word(i + n) } else { ident("c") });
            quote!(let (#word, #carry_out) = q.carrying_mul_add(m.p[#column], #word, c);)
        });
        quote! {
            let q = #lowest.wrapping_mul(m.inverse);
            let (_, #carry) = q.carrying_mul(m.p[0], #lowest);
            #(#rest)*
        }
    });
    quote! {
        let [#(#inputs),*] = *x;
        #(#rows)*
        *r = [#(#outputs),*];
    }
}
