//! The portable kernels for many words: operand scanning in safe Rust, as loops.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::text::number;

/// Fills `t`, which has `2n` words and starts at zero, and stores it as the result.
fn wide(n: usize, fill: TokenStream) -> TokenStream {
    let n = number(n);
    quote! {
        let mut halves = [[0u64; #n]; 2];
        let t = halves.as_flattened_mut();
        #fill
        *r = Wide { low: halves[0], high: rt::Long::new(&halves[1]) };
    }
}

pub fn mul_wide(words: usize) -> TokenStream {
    wide(words, product_rows(number(words)))
}

pub fn square_wide(words: usize) -> TokenStream {
    wide(words, square_rows(number(words)))
}

pub fn divide_by_r(words: usize) -> TokenStream {
    let n = number(words);
    let rows = reduction_rows(&n, quote!(&m.p), quote!(m.inverse));
    quote! {
        let mut halves = [*x, [0; #n]];
        let t = halves.as_flattened_mut();
        #rows
        *r = halves[1];
    }
}

/// `t = a·b`, if the lower half of `t` is zero.
pub fn product_rows(n: impl ToTokens) -> TokenStream {
    quote! {
        for (i, b) in b.iter().enumerate() {
            let mut c = 0;
            for (t, &a) in t[i..i + #n].iter_mut().zip(a) {
                (*t, c) = b.carrying_mul_add(a, *t, c);
            }
            t[i + #n] = c;
        }
    }
}

/// The products above the diagonal, twice, and then the squares.
pub fn square_rows(n: impl ToTokens) -> TokenStream {
    quote! {
        for (i, b) in a.iter().enumerate() {
            let mut c = 0;
            for (t, &a) in t[2 * i + 1..i + #n].iter_mut().zip(&a[i + 1..]) {
                (*t, c) = b.carrying_mul_add(a, *t, c);
            }
            t[i + #n] = c;
        }
        let (mut shifted_out, mut c) = (0, 0);
        for ([low, high], &a) in t.as_chunks_mut().0.iter_mut().zip(a) {
            let doubled = [(*low << 1) | shifted_out, (*high << 1) | (*low >> 63)];
            shifted_out = *high >> 63;
            (*low, c) = a.carrying_mul_add(a, doubled[0], c);
            let (sum, carry) = doubled[1].overflowing_add(c);
            (*high, c) = (sum, u64::from(carry));
        }
    }
}

/// Sets the upper half of `t` to the lower half over `R`.
pub fn reduction_rows(n: impl ToTokens, p: TokenStream, inverse: TokenStream) -> TokenStream {
    quote! {
        for i in 0..#n {
            let (q, mut c) = (t[i].wrapping_mul(#inverse), 0);
            for (t, &p) in t[i..i + #n].iter_mut().zip(#p) {
                (*t, c) = q.carrying_mul_add(p, *t, c);
            }
            t[i + #n] = c;
        }
    }
}
