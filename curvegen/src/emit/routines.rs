//! What the integer and the vector module have in common: signatures, and the runtime's traits.
//!
//! Each module defines `Element`, and a `Form` whose value every routine takes as `m`.

use std::collections::BTreeMap;

use proc_macro2::TokenStream;
use quote::quote;

use super::api::field_name;
use super::text::{ident, number};
use crate::curve::Curve;
use crate::formulas::{GroupName, Parameter, Routine};
use crate::ir::{Function, Place};

/// How a module spells its form.
pub struct Dialect {
    /// The generic parameters of every function and `impl`.
    pub generics: TokenStream,
    pub form: TokenStream,
}

/// `name: &mut Type` for each parameter.
pub fn parameters(parameters: &[Parameter]) -> TokenStream {
    let parameters = parameters.iter().map(|parameter| {
        let (name, size, count) = (ident(parameter.name), number(parameter.size), number(parameter.count));
        let elements = if parameter.count == 1 { quote!([Element; #size]) } else { quote!([[Element; #size]; #count]) };
        if parameter.written { quote!(#name: &mut #elements) } else { quote!(#name: &#elements) }
    });
    quote!(#(#parameters),*)
}

/// The expression for one coefficient of an argument.
pub fn place(parameters: &[Parameter], Place { parameter, index }: Place) -> TokenStream {
    let Parameter { name, size, count, .. } = parameters[parameter];
    let (name, element, coefficient) = (ident(name), number(index / size), number(index % size));
    if count == 1 { quote!(#name[#coefficient]) } else { quote!(#name[#element][#coefficient]) }
}

/// Implements each of the runtime's traits whose routines are all among `functions`.
pub fn trait_impls(curve: &Curve, dialect: &Dialect, functions: &BTreeMap<Routine, &Function>) -> TokenStream {
    let Dialect { generics, form } = dialect;
    let forward = |method: &str, function: &str, signature: &[Parameter]| {
        let (method, function, list) = (ident(method), ident(function), parameters(signature));
        let arguments = signature.iter().map(|parameter| ident(parameter.name));
        quote!(#[inline] fn #method(m: #form, #list) { #function(m, #(#arguments),*); })
    };
    let implement = |name: &str, subject: &str, methods: &[(&str, Routine)], extra: TokenStream| {
        let methods = methods
            .iter()
            .map(|(method, routine)| Some(forward(method, &routine.name(), &functions.get(routine)?.parameters)));
        let (name, subject, methods) =
            (ident(name), ident(&format!("{subject}Params")), methods.collect::<Option<Vec<_>>>()?);
        Some(quote!(impl #generics rt::#name<#form> for parameters::#subject { #(#methods)* #extra }))
    };

    let levels = (1..=curve.tower.steps.len()).map(|level| {
        let size = curve.tower.size(level);
        let methods = [
            ("mul", Routine::Mul(size)),
            ("square", Routine::Square(size)),
            ("adjugate", Routine::Adjugate(size)),
            ("frobenius", Routine::Frobenius(size, 1)),
        ];
        implement("ExtensionRoutines", &field_name(size), &methods, quote!())
    });
    let groups = [GroupName::G1, GroupName::G2].into_iter().flat_map(|group| {
        let law = [
            ("double", Routine::Double(group)),
            ("add", Routine::Add(group)),
            ("add_affine", Routine::AddAffine(group)),
            ("endomorphism", Routine::Endomorphism(group)),
        ];
        let sums = [
            ("start_affine_sum", Routine::StartAffineSum(group)),
            ("finish_affine_sum", Routine::FinishAffineSum(group)),
            ("accumulate", Routine::Add(group)),
            ("rotate", Routine::Endomorphism(group)),
        ];
        [("PointRoutines", law), ("SumRoutines", sums)]
            .map(|(name, methods)| implement(name, &format!("{group:?}"), &methods, quote!()))
    });
    let k = curve.k;
    let lone_pairing = [
        ("miller_start", Routine::MillerStart),
        ("miller_double", Routine::MillerDouble),
        ("miller_add", Routine::MillerAdd),
        ("twist_frobenius", Routine::TwistFrobenius),
        ("mul", Routine::Mul(k)),
        ("conjugate", Routine::Frobenius(k, k / 2)),
        ("frobenius", Routine::Frobenius(k, 1)),
        ("cyclotomic_square", Routine::CyclotomicSquare),
    ];
    let products = [
        ("line_double", Routine::LineDouble),
        ("line_add", Routine::LineAdd),
        ("mul_line", Routine::MulLine),
        ("mul_tangent", Routine::MulTangent),
        ("square", Routine::Square(k)),
    ];
    let f = Parameter { name: "f", size: k, count: 1, written: true };
    let pairing = [
        implement("LoopRoutines", "", &lone_pairing, forward("final_exponentiation", "final_exponentiation", &[f])),
        implement("PairingRoutines", "", &products, quote!()),
    ];
    levels.chain(groups).chain(pairing).flatten().collect()
}
