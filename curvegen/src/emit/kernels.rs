//! The Montgomery kernels of one shape of modulus, for every integer back end.

use proc_macro2::TokenStream;
use quote::quote;

use super::portable;
use super::text::{assembly, comment, condition, doc, ident, number, row};
use crate::backend::isa::Routine;
use crate::backend::repr::montgomery::Shape;
use crate::backend::table::{self, IntegerBackend};

pub fn summary(shape: Shape) -> String {
    format!("Montgomery kernels for moduli of {} words, which they take as data.", shape.words)
}

pub fn items(shape: Shape) -> TokenStream {
    let n = number(shape.words);
    let portable = portable::bodies(shape.words).map(|(method, body)| {
        let (name, (parameters, _)) = (ident(method), signature(method));
        quote!(#[inline(never)] fn #name(self, #parameters) { #body })
    });
    let types = table::INTEGER.iter().map(|backend| {
        let (target, module, name) = (condition(backend.target), ident(backend.name), row(backend.name));
        quote!(#[cfg(#target)] type #name = #module::#name;)
    });
    let modules = table::INTEGER.iter().map(|backend| assembled(backend, shape));
    quote! {
        use ::curvegen_runtime::internal as rt;
        type Words = [u64; #n];
        type Wide = rt::Wide<#n>;
        type Modulus = rt::Modulus<#n>;
        /// The kernels of every integer back end.
        pub struct Shape;
        impl rt::Shape<#n> for Shape {
            type Portable = Portable;
            #(#types)*
        }
        /// Safe Rust, for every target.
        #[derive(Clone, Copy, Debug, Default)]
        pub struct Portable;
        impl rt::Kernels<#n> for Portable {
            #[inline]
            fn detect() -> Option<Self> { Some(Self) }
            #(#portable)*
        }
        #(#modules)*
    }
}

/// The parameters of a method of the runtime's `Kernels`, and their names.
pub fn signature(method: &str) -> (TokenStream, TokenStream) {
    match method {
        "mul_wide" => (quote!(r: &mut Wide, a: &Words, b: &Words), quote!(r, a, b)),
        "square_wide" => (quote!(r: &mut Wide, a: &Words), quote!(r, a)),
        "mul" => (quote!(r: &mut Words, a: &Words, b: &Words, m: &Modulus), quote!(r, a, b, m)),
        "square" | "square_loosely" => (quote!(r: &mut Words, a: &Words, m: &Modulus), quote!(r, a, m)),
        "divide_by_r" => (quote!(r: &mut Words, x: &Words, m: &Modulus), quote!(r, x, m)),
        "correct" => (quote!(r: &mut Words, x: &Long, m: &Modulus), quote!(r, x, m)),
        _ => (quote!(r: &mut Words, x: &Wide, m: &Modulus), quote!(r, x, m)),
    }
}

fn assembled(backend: &IntegerBackend, shape: Shape) -> TokenStream {
    let (module, name, n) = (ident(backend.name), row(backend.name), number(shape.words));
    let (target, abi, kernels) = (condition(backend.target), backend.target.abi, (backend.kernels)(shape));
    let safety = comment(&format!(
        "SAFETY: {} The kernel touches only its operands and restores the\n\
         callee-saved registers, whatever the words hold.",
        backend.safety
    ));
    let methods = kernels.iter().map(|Routine { method, .. }| {
        let (name, (parameters, arguments)) = (ident(method), signature(method));
        quote!(#[inline] fn #name(self, #parameters) { #safety unsafe { #name(#arguments) } })
    });
    let functions = kernels.iter().map(|Routine { method, code }| {
        let (name, (parameters, _)) = (ident(method), signature(method));
        let code = assembly([".p2align 5"].into_iter().chain(code.iter().map(String::as_str)));
        quote!(#[unsafe(naked)] unsafe extern #abi fn #name(#parameters) { ::core::arch::naked_asm!(#code) })
    });
    let square = kernels.iter().all(|kernel| kernel.method != "square_wide").then(|| {
        quote!(
            #[inline]
            fn square_wide(self, r: &mut Wide, a: &Words) {
                super::Portable.square_wide(r, a)
            }
        )
    });
    let long = kernels.iter().any(|kernel| kernel.method == "correct").then(|| quote!(type Long = rt::Long<#n>;));
    let doc = doc(&format!("The `{module}` back end. `rt::Kernels` states each kernel's bounds."));
    quote! {
        #[cfg(#target)]
        mod #module {
            use super::{Modulus, Wide, Words, rt};
            #long
            #doc
            #[derive(Clone, Copy, Debug)]
            pub struct #name(rt::backend::#name);
            impl rt::Kernels<#n> for #name {
                #[inline]
                fn detect() -> Option<Self> { rt::backend::#name::detect().map(Self) }
                #(#methods)*
                #square
            }
            #(#functions)*
        }
    }
}
