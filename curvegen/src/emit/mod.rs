//! Prints a compiled curve as formatted, documented Rust. The text depends on the description alone.

mod api;
mod chain;
mod endomorphisms;
mod field;
mod integer;
#[cfg(all(test, target_arch = "x86_64"))]
mod kernel_tests;
mod kernels;
mod modular;
mod package;
mod parameters;
mod portable;
mod portable_loops;
mod roots;
mod routines;
mod sums;
mod text;
mod traits;
pub(crate) mod vector;

use std::collections::BTreeSet;

use proc_macro2::TokenStream;
use quote::quote;

pub use field::lone_field;
pub use package::package;
pub(crate) use text::render;

use crate::backend::Compiled;
use crate::backend::integer::{Modulus, Shape};

/// The version of the runtime's hidden interface that the output is written against.
const RUNTIME_INTERFACE: usize = 1;

/// What a generated file says of its making.
#[derive(Clone, Debug)]
pub struct Origin {
    /// The description's file name, or a relative path to it.
    pub description: String,
    /// The command that regenerates the file.
    pub command: String,
}

impl Origin {
    fn header(&self) -> String {
        let (description, command) = (text::one_line(&self.description), text::one_line(&self.command));
        format!("// @generated from {description}. Edit that file, then run `{command}`.\n")
    }
}

/// One file, for `mod` or `include!` in a crate that depends on `curvegen-runtime`.
pub fn standalone(compiled: &Compiled, origin: &Origin) -> String {
    let kernels = shapes(compiled).into_iter().map(|shape| {
        let (name, items) = (text::ident(&shape.name()), kernels::items(shape));
        quote!(pub mod #name { #items })
    });
    let items = module(compiled, quote!(mod kernels { #(#kernels)* }));
    // `include!` allows no inner attribute, so the overview is a plain comment here.
    format!("{}//\n{}\n{}", origin.header(), text::prefixed("//", &api::overview(compiled)), render(items))
}

/// The items of a curve's module. `kernels` brings a module of that name into scope.
fn module(compiled: &Compiled, kernels: TokenStream) -> TokenStream {
    let interface = text::number(RUNTIME_INTERFACE);
    let (api, parameters, integer) = (api::items(compiled), parameters::items(compiled), integer::items(compiled));
    let vector = compiled.vector.as_ref().map(|vector| {
        let items = vector::items(compiled, vector);
        quote!(#[cfg(target_arch = "x86_64")] mod vector { #items })
    });
    quote! {
        #api
        const _: () = ::curvegen_runtime::internal::require_interface(#interface);
        mod parameters { #parameters }
        mod integer { #integer }
        #vector
        #kernels
    }
}

fn shapes(compiled: &Compiled) -> BTreeSet<Shape> {
    [&compiled.curve.fp.modulus, &compiled.curve.fr.modulus].map(|modulus| Modulus::new(modulus).shape).into()
}
