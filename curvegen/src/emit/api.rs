//! The names that users see.

use num_traits::One;
use proc_macro2::TokenStream;
use quote::quote;

use super::text::{doc, ident, number, one_line, verbatim};
use crate::backend::Compiled;
use crate::backend::integer::words;
use crate::curve::{PairingKind, Security};

/// The module's documentation: what the curve is, and what the compiler decided.
pub fn overview(compiled: &Compiled) -> String {
    let (curve, counts) = (&compiled.curve, compiled.counts());
    let vector = counts.vector.map_or("the vector back end does not apply".into(), |format| {
        format!("{} doubles of {} bits on the vector back end", format.digits, format.width)
    });
    let name: String = one_line(&curve.name).chars().filter(|&c| c != '`').collect();
    let bits = curve.security().bits();
    let verdict = if bits < Security::ADVISED_BITS { ", which is too weak for new work" } else { "" };
    let seed = curve.z.as_ref().map_or(String::new(), |z| format!("seed z = {z:#x}, "));
    let power = if curve.final_power.is_one() { String::new() } else { format!(" times {}", curve.final_power) };
    format!(
        "The curve `{name}`, with about {bits} bits of security{verdict}.\n\n\
         Embedding degree {k}, {seed}{p}-bit p and {r}-bit {composite}r.\n\n\
         The pairing is the {pairing} pairing, raised to (p^{k} - 1)/r{power}.\n\
         G2 is {g2}.\n\n\
         An element of Fp is {words} Montgomery words; {vector}.\n\
         One pairing takes {products} products and {reductions} reductions in Fp.",
        k = curve.k,
        composite = if curve.is_composite() { "composite " } else { "" },
        p = curve.fp.modulus.bits(),
        r = curve.fr.modulus.bits(),
        pairing = if curve.pairing == PairingKind::Ate { "optimal ate" } else { "Tate" },
        g2 = curve.g2_in_words(),
        words = counts.limbs,
        products = counts.pairing.products,
        reductions = counts.pairing.reductions,
    )
}

pub fn items(compiled: &Compiled) -> TokenStream {
    let (curve, tower) = (&compiled.curve, &compiled.curve.tower);
    let rt = quote!(::curvegen_runtime);
    // A program that uses part of a module in its own crate should get no warning for the rest.
    let unused = quote!(#[allow(dead_code)]);
    let alias = |name: &str, summary: &str, target: TokenStream| {
        let (name, doc) = (ident(name), doc(summary));
        quote!(#doc #unused pub type #name = #target;)
    };

    let [fp_words, fr_words] = [&curve.fp.modulus, &curve.fr.modulus].map(|modulus| number(words(modulus.bits())));
    let mut aliases = vec![
        alias("Fp", "The field of definition.", quote!(#rt::Fp<parameters::FpParams, #fp_words>)),
        alias("Fr", "The integers modulo the groups' order r.", quote!(#rt::Fp<parameters::FrParams, #fr_words>)),
        alias("Scalar", "Another name for [`Fr`].", quote!(Fr)),
    ];
    for (level, step) in tower.steps.iter().enumerate() {
        let (name, below) = (field_name(tower.size(level + 1)), field_name(tower.size(level)));
        let summary =
            format!("The extension of [`{below}`] of degree {} by `{}`.", step.degree, one_line(&step.variable));
        let parameters = ident(&format!("{name}Params"));
        aliases.push(alias(&name, &summary, quote!(#rt::Extension<parameters::#parameters>)));
    }
    for group in ["G1", "G2"] {
        let parameters = ident(&format!("{}Params", if curve.embedding.is_symmetric { "G1" } else { group }));
        for coordinates in ["Affine", "Projective"] {
            let summary = format!("A point of {group}, in {} coordinates.", coordinates.to_lowercase());
            let generic = ident(coordinates);
            aliases.push(alias(
                &format!("{group}{coordinates}"),
                &summary,
                quote!(#rt::#generic<parameters::#parameters>),
            ));
        }
    }
    let of_pairing = |name: &str, summary: &str| {
        let generic = ident(name);
        alias(name, summary, quote!(#rt::#generic<parameters::Params>))
    };
    aliases.extend([
        of_pairing("Gt", "The pairing's values, written additively."),
        of_pairing("MillerLoopResult", "A product of Miller loops that awaits its final exponentiation."),
        of_pairing(
            "Engine",
            if curve.is_composite() {
                "The curve, for generic code."
            } else {
                "The curve, for code that is generic over the `pairing` crate's traits."
            },
        ),
    ]);
    let factors = curve.is_composite().then(|| {
        let factors = of_pairing("Factors", "The secret prime factors of r, which give its subgroups.");
        let subgroup = of_pairing("Subgroup", "The elements of G1 and Gt whose order divides one of those factors.");
        quote!(#[allow(unused_imports)] pub use #rt::FactorError; #factors #subgroup)
    });
    let first_prepared = (curve.pairing == PairingKind::Tate).then(|| {
        quote! {
            /// A first argument with its Miller lines computed once.
            #unused
            pub type G1Prepared = #rt::G1Prepared<parameters::Params>;
            /// As [`multi_miller_loop`], with the first arguments prepared.
            #unused
            pub fn multi_miller_loop_g1(terms: &[(&G1Prepared, &G2Affine)]) -> MillerLoopResult {
                Engine::multi_miller_loop_g1(terms)
            }
        }
    });
    let second_prepared = doc(if curve.pairing == PairingKind::Ate || curve.embedding.is_symmetric {
        "A second argument with its Miller lines computed once."
    } else {
        "A second argument, for generic code. The Tate pairing gains only from [`G1Prepared`]."
    });
    // The formatter does not look inside a macro call, so the call is written around its output.
    let (begin, end) = (verbatim("::curvegen_runtime::if_alloc! {"), verbatim("}"));
    quote! {
        #[allow(unused_imports)]
        pub use #rt::{EncodingError, GtFormat, PointFormat};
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
        pub fn pairing_check(pairs: &[(G1Affine, G2Affine)]) -> #rt::subtle::Choice {
            Engine::pairing_check(pairs)
        }
        #begin
        #[allow(unused_imports)]
        pub use #rt::FixedBase;
        #factors
        #first_prepared
        #second_prepared
        #unused
        pub type G2Prepared = #rt::G2Prepared<parameters::Params>;
        /// The product of the Miller loops of all terms.
        #unused
        pub fn multi_miller_loop(terms: &[(&G1Affine, &G2Prepared)]) -> MillerLoopResult {
            Engine::multi_miller_loop(terms)
        }
        /// The pairing of each pair, in less time than one by one.
        #unused
        pub fn pairing_batch(pairs: &[(G1Affine, G2Affine)]) -> ::curvegen_runtime::internal::Vec<Gt> {
            Engine::pairing_batch(pairs)
        }
        #end
    }
}

/// The type of the field of this degree.
pub fn field_name(size: usize) -> String {
    if size == 1 { "Fp".into() } else { format!("Fp{size}") }
}
