//! The names that users see.

use num_bigint::BigUint;
use num_traits::One;
use proc_macro2::TokenStream;
use quote::quote;

use super::text::{doc, ident, number, one_line, verbatim};
use crate::backend::Compiled;
use crate::backend::repr::montgomery::words;
use crate::curve::{PairingKind, PrimeCurve, Security};

/// The module's documentation: what the curve is, and what the compiler decided.
pub fn overview(compiled: &Compiled) -> String {
    let (curve, counts) = (&compiled.plan.curve, compiled.counts());
    let doubles = counts.vector.map(|x| format!("; {} doubles of {} bits on `{}`", x.digits, x.width, x.backend));
    let residues =
        counts.residues.map(|x| format!("; {} residues of {} bits on `{}`", 2 * x.digits, x.width, x.backend));
    let vectors = String::from_iter(doubles.into_iter().chain(residues));
    let (opening, [p, r]) =
        (opening(&curve.name, curve.security().bits()), [&curve.fp.modulus, &curve.fr.modulus].map(BigUint::bits));
    let elements = format!("An element of Fp is {} Montgomery words{vectors}.", counts.limbs);
    let Some(curve) = curve.as_pairing() else {
        let form = curve.as_edwards().map_or("", |_| " Its equation is a twisted Edwards one.");
        return format!("{opening}\n\nIt has a {p}-bit p, a {r}-bit r, and no pairing.{form}\n\n{elements}");
    };
    let seed = curve.z.as_ref().map_or(String::new(), |z| format!("seed z = {z:#x}, "));
    let power = if curve.final_power.is_one() { String::new() } else { format!(" times {}", curve.final_power) };
    format!(
        "{opening}\n\n\
         Embedding degree {k}, {seed}{p}-bit p and {r}-bit {composite}r.\n\n\
         The pairing is the {pairing} pairing, raised to (p^{k} - 1)/r{power}.\n\
         G2 is {g2}.\n\n\
         {elements}\n\
         One pairing takes {products} products and {reductions} reductions in Fp.",
        k = curve.k,
        composite = if curve.is_composite() { "composite " } else { "" },
        pairing = if curve.pairing == PairingKind::Ate { "optimal ate" } else { "Tate" },
        g2 = curve.g2_in_words(),
        products = counts.pairing.products,
        reductions = counts.pairing.reductions,
    )
}

/// A user's name for a curve, fit to stand between backticks.
pub fn title(name: &str) -> String {
    one_line(name).replace('`', "")
}

/// The first line of a curve's documentation.
pub fn opening(name: &str, bits: u64) -> String {
    let verdict = if bits < Security::ADVISED_BITS { ", which is too weak for new work" } else { "" };
    format!("The curve `{}`, with about {bits} bits of security{verdict}.", title(name))
}

/// A program that uses part of a module in its own crate should get no warning for the rest.
pub fn alias(name: &str, summary: &str, target: TokenStream) -> TokenStream {
    let (name, doc) = (ident(name), doc(summary));
    quote!(#doc #[allow(dead_code)] pub type #name = #target;)
}

pub fn residues_alias(name: &str, summary: &str, modulus: &BigUint) -> TokenStream {
    let (parameters, n) = (ident(&format!("{name}Params")), number(words(modulus.bits())));
    alias(name, summary, quote!(::curvegen_runtime::Fp<parameters::#parameters, #n>))
}

pub fn scalars(r: &BigUint) -> TokenStream {
    let fr = residues_alias("Fr", "The integers modulo the groups' order r.", r);
    let scalar = alias("Scalar", "Another name for [`Fr`].", quote!(Fr));
    quote!(#fr #scalar)
}

/// The points of G1 or G2, or with no name those of a plain curve. `rt` is the module of their generic types.
pub fn points(rt: &TokenStream, group: &str, parameters: &str) -> TokenStream {
    let aliases = ["Affine", "Projective"].map(|coordinates| {
        let place = if group.is_empty() { "the group" } else { group };
        let summary = format!("A point of {place}, in {} coordinates.", coordinates.to_lowercase());
        let (generic, parameters) = (ident(coordinates), ident(parameters));
        alias(&format!("{group}{coordinates}"), &summary, quote!(#rt::#generic<parameters::#parameters>))
    });
    quote!(#(#aliases)*)
}

/// Items that need a feature of the runtime. The formatter does not look inside a macro call, so the call is written
/// around its output, and an item must follow.
pub fn gated(feature: &str, items: TokenStream) -> TokenStream {
    let (begin, end) = (verbatim(&format!("::curvegen_runtime::if_{feature}! {{")), verbatim("}"));
    quote!(#begin #items #end)
}

/// Types of the runtime that need its feature `alloc`.
pub fn on_the_heap(names: &[&str]) -> TokenStream {
    let names = names.iter().copied().map(ident);
    gated("alloc", quote!(#(#[allow(unused_imports)] pub use ::curvegen_runtime::#names;)*))
}

pub fn items(curve: &PrimeCurve) -> TokenStream {
    let (tower, rt) = (&curve.tower, quote!(::curvegen_runtime));
    let mut aliases = vec![
        on_the_heap(&["Domain", "MsmTable"]),
        residues_alias("Fp", "The field of definition.", &curve.fp.modulus),
        scalars(&curve.fr.modulus),
    ];
    let Some(curve) = curve.as_pairing() else {
        let (points, fixed_base) = (points(&rt, "", "G1Params"), on_the_heap(&["FixedBase"]));
        return quote!(#[allow(unused_imports)] pub use #rt::{EncodingError, PointFormat}; #(#aliases)* #points #fixed_base);
    };
    for (level, step) in tower.steps.iter().enumerate() {
        let (name, below) = (field_name(tower.size(level + 1)), field_name(tower.size(level)));
        let summary =
            format!("The extension of [`{below}`] of degree {} by `{}`.", step.degree, one_line(&step.variable));
        let parameters = ident(&format!("{name}Params"));
        aliases.push(alias(&name, &summary, quote!(#rt::Extension<parameters::#parameters>)));
    }
    aliases.push(points(&rt, "G1", "G1Params"));
    aliases.push(points(&rt, "G2", if curve.embedding.is_symmetric { "G1Params" } else { "G2Params" }));
    let factors = curve.is_composite().then(|| {
        let summaries = [
            ("Factors", "The secret prime factors of r, which give its subgroups."),
            ("Subgroup", "The elements of G1 and Gt whose order divides one of those factors."),
        ];
        let aliases = summaries.map(|(name, summary)| of_pairing(&rt, name, summary, name));
        gated("alloc", quote!(#[allow(unused_imports)] pub use #rt::FactorError; #(#aliases)*))
    });
    let [is_tate, is_symmetric] = [curve.pairing == PairingKind::Tate, curve.embedding.is_symmetric];
    let pairing = pairing(&rt, ["G1Prepared", "G2Prepared"], [is_tate, !is_tate || is_symmetric]);
    quote!(#[allow(unused_imports)] pub use #rt::{EncodingError, GtFormat, PointFormat}; #(#aliases)* #factors #pairing)
}

fn of_pairing(rt: &TokenStream, name: &str, summary: &str, generic: &str) -> TokenStream {
    let generic = ident(generic);
    alias(name, summary, quote!(#rt::#generic<parameters::Params>))
}

/// What a pairing has beside its points, given the generic type of each prepared argument and whether it gains anything.
pub fn pairing(rt: &TokenStream, prepared: [&str; 2], gains: [bool; 2]) -> TokenStream {
    let unused = quote!(#[allow(dead_code)]);
    let aliases = [
        ("Gt", "The pairing's values, written additively."),
        ("MillerLoopResult", "A product of Miller loops that awaits its final exponentiation."),
        ("Engine", "The curve, for generic code. If r is prime, it has the traits of the `pairing` crate."),
    ]
    .map(|(name, summary)| of_pairing(rt, name, summary, name));
    let first_prepared = gains[0].then(|| {
        let alias = of_pairing(rt, "G1Prepared", "A first argument with its Miller lines computed once.", prepared[0]);
        quote! {
            #alias
            /// As [`multi_miller_loop`], with the first arguments prepared.
            #unused
            pub fn multi_miller_loop_g1(terms: &[(&G1Prepared, &G2Affine)]) -> MillerLoopResult {
                Engine::multi_miller_loop_g1(terms)
            }
        }
    });
    let summary = if gains[1] {
        "A second argument with its Miller lines computed once."
    } else {
        "A second argument, for generic code. The Tate pairing gains only from [`G1Prepared`]."
    };
    let second_prepared = of_pairing(rt, "G2Prepared", summary, prepared[1]);
    let on_the_heap = quote! {
        #[allow(unused_imports)]
        pub use ::curvegen_runtime::FixedBase;
        #first_prepared
        #second_prepared
        /// The product of the Miller loops of all terms.
        #unused
        pub fn multi_miller_loop(terms: &[(&G1Affine, &G2Prepared)]) -> MillerLoopResult {
            Engine::multi_miller_loop(terms)
        }
        /// The pairing of each pair.
        #unused
        pub fn pairing_batch(pairs: &[(G1Affine, G2Affine)]) -> ::curvegen_runtime::internal::Vec<Gt> {
            Engine::pairing_batch(pairs)
        }
    };
    let on_the_heap = gated("alloc", on_the_heap);
    quote! {
        #(#aliases)*
        /// The pairing of two points. It takes constant time and allocates nothing.
        #unused
        pub fn pairing(p: &G1Affine, q: &G2Affine) -> Gt {
            Engine::pairing(p, q)
        }
        /// The product of the pairings of all pairs, with one final exponentiation.
        #unused
        pub fn multi_pairing(pairs: &[(G1Affine, G2Affine)]) -> Gt {
            Engine::multi_pairing(pairs)
        }
        /// Whether the product of the pairings of all pairs is 1.
        #unused
        pub fn pairing_check(pairs: &[(G1Affine, G2Affine)]) -> ::curvegen_runtime::subtle::Choice {
            Engine::pairing_check(pairs)
        }
        #on_the_heap
    }
}

/// The type of the field of this degree.
pub fn field_name(size: usize) -> String {
    if size == 1 { "Fp".into() } else { format!("Fp{size}") }
}
