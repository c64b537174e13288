//! The module of a prime field with no curve.

use quote::quote;

use super::text::{ident, number, one_line, prefixed, render};
use super::{Origin, RUNTIME_INTERFACE, kernels, parameters};
use crate::backend::integer::Modulus;
use crate::curve::LoneField;

/// One file, for `mod` or `include!` in a crate that depends on `curvegen-runtime`.
pub fn lone_field(field: &LoneField, origin: &Origin) -> String {
    let shape = Modulus::new(&field.fp.modulus).shape;
    let (name, bits, words) = (one_line(&field.name).replace('`', ""), field.fp.modulus.bits(), shape.words);
    let overview =
        format!("The field `{name}`, modulo a prime of {bits} bits. An element is {words} Montgomery words.");
    let conventions = parameters::Conventions { hash_security: field.hash_security, is_big_endian: false };
    let (parameters, kernels) = (
        parameters::residues(conventions, "Fp", &field.fp.modulus, Some(&field.fp.generator), None),
        kernels::items(shape),
    );
    let (n, interface, shape) = (number(words), number(RUNTIME_INTERFACE), ident(&shape.name()));
    let items = quote! {
        /// The integers modulo p.
        #[allow(dead_code)]
        pub type Fp = ::curvegen_runtime::Fp<parameters::FpParams, #n>;
        const _: () = ::curvegen_runtime::internal::require_interface(#interface);
        mod parameters {
            use ::curvegen_runtime::internal as rt;
            #parameters
        }
        mod kernels { pub mod #shape { #kernels } }
    };
    format!("{}//\n{}\n{}", origin.header(), prefixed("//", &overview), render(items))
}
