//! What the integer and the vector module have in common: signatures, the runtime's traits, and the routines that only
//! call others.
//!
//! Each module defines `Element`, and a `Form` whose value every routine takes as `m`.

use std::collections::BTreeMap;

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::api::field_name;
use super::chain;
use super::text::{doc, ident, number};
use crate::backend::{Compiled, Routines};
use crate::curve::Curve;
use crate::formulas::{GroupName, Parameter, Routine};
use crate::ir::{Composite, Function, Place, Stage};

/// How a module spells its form.
pub struct Dialect {
    /// The generic parameters of every function and `impl`.
    pub generics: TokenStream,
    pub form: TokenStream,
}

/// `name: &mut Type`, or without `mut`.
pub fn parameter(name: &Ident, parameter: &Parameter) -> TokenStream {
    let [size, count, scalars] = [parameter.size, parameter.count, parameter.scalars()].map(number);
    let elements = if parameter.is_flat { quote!([Element; #scalars]) } else { quote!([[Element; #size]; #count]) };
    if parameter.written { quote!(#name: &mut #elements) } else { quote!(#name: &#elements) }
}

pub fn parameters(parameters: &[Parameter]) -> TokenStream {
    let parameters = parameters.iter().map(|x| parameter(&ident(x.name), x));
    quote!(#(#parameters),*)
}

fn arguments(parameters: &[Parameter]) -> TokenStream {
    let names = parameters.iter().map(|parameter| ident(parameter.name));
    quote!(#(#names),*)
}

/// The expression for one coefficient of an argument.
pub fn place(parameters: &[Parameter], Place { parameter, index }: Place) -> TokenStream {
    let Parameter { name, size, is_flat, .. } = parameters[parameter];
    let (name, [flat, element, coefficient]) = (ident(name), [index, index / size, index % size].map(number));
    if is_flat { quote!(#name[#flat]) } else { quote!(#name[#element][#coefficient]) }
}

/// All of a module's items but the routines that are laid out whole.
pub fn callers<P>(compiled: &Compiled, dialect: &Dialect, routines: &Routines<P>) -> TokenStream {
    let (curve, mut functions) = (&compiled.curve, compiled.traces.functions());
    functions.retain(|&routine, _| routines.has(routine));
    let impls = trait_impls(curve, dialect, &functions);
    let exponent = match &routines.final_exponent {
        Some(chains) => chain::functions(curve.k, dialect, chains),
        None => by_lanes("final_exponentiation", &[Parameter::new("f", curve.k, 1).written()]),
    };
    let composites = routines.composites.iter();
    let composites = composites.map(|x| composite(dialect, *x, functions[x], &compiled.traces.composites[x]));
    let by_lanes = routines.by_lanes.iter().map(|routine| by_lanes(&routine.name(), &functions[routine].parameters));
    quote!(#impls #exponent #(#composites)* #(#by_lanes)*)
}

fn composite(
    Dialect { generics, form }: &Dialect,
    routine: Routine,
    whole: &Function,
    composite: &Composite,
) -> TokenStream {
    let (name, doc) = (ident(&routine.name()), doc(whole.summary));
    let (list, arguments) = (parameters(&whole.parameters), arguments(&whole.parameters));
    let stages = composite.stages.iter().enumerate().map(|(i, Stage { piece, callee })| {
        let (piece, index) = (ident(&piece.name()), number(i));
        let call = callee.map(|callee| {
            let (name, is_product) = (ident(&callee.name()), matches!(callee, Routine::Mul(_)));
            let (first, second) = if is_product { (quote!(operand), quote!(, operand)) } else { (quote!(_), quote!()) };
            quote!(let [#first, rest @ ..] = &mut *results; #name(m, &mut rest[#index] #second);)
        });
        quote!(#piece(m, results, #arguments); #call)
    });
    let [size, count] = [composite.results.size, composite.results.count].map(number);
    quote! {
        #doc
        #[inline(never)]
        fn #name #generics(m: #form, #list) {
            let results = &mut [[<Element as rt::Element>::ZERO; #size]; #count];
            #(#stages)*
        }
    }
}

/// A routine on four computations, as the one of that name in `within` on each.
fn by_lanes(name: &str, signature: &[Parameter]) -> TokenStream {
    let (name, list) = (ident(name), parameters(signature));
    let names = |parameter: &Parameter| (ident(parameter.name), ident(&format!("{}_lane", parameter.name)));
    let (all, lanes): (Vec<_>, Vec<_>) = signature.iter().map(names).unzip();
    let borrows = signature.iter().map(|parameter| if parameter.written { quote!(&mut) } else { quote!(&) });
    let (written, written_lanes): (Vec<_>, Vec<_>) = signature.iter().filter(|x| x.written).map(names).unzip();
    quote! {
        /// Each computation fills the lanes by itself, so they take turns.
        #[inline(never)]
        fn #name(m: Form, #list) {
            for lane in 0..rt::MOST_LANES {
                #(let #lanes = #borrows rt::Spread::lane(#all, lane);)*
                super::within::#name(m.single(), #(#lanes),*);
                #(rt::Spread::set_lane(#written, lane, #written_lanes);)*
            }
        }
    }
}

/// Implements each of the runtime's traits whose required routines are all among `functions`.
fn trait_impls(curve: &Curve, dialect: &Dialect, functions: &BTreeMap<Routine, &Function>) -> TokenStream {
    let Dialect { generics, form } = dialect;
    let forward = |method: &str, function: &str, signature: &[Parameter]| {
        let (method, function, list, arguments) =
            (ident(method), ident(function), parameters(signature), arguments(signature));
        quote!(#[inline] fn #method(m: #form, #list) { #function(m, #arguments); })
    };
    type Methods<'a> = &'a [(&'a str, Routine)];
    let method = |(method, routine): &(&str, Routine)| {
        Some(forward(method, &routine.name(), &functions.get(routine)?.parameters))
    };
    let implement = |name: &str, subject: &str, required: Methods, optional: Methods, extra: TokenStream| {
        let required = required.iter().map(method).collect::<Option<Vec<_>>>()?;
        let (name, subject, optional) =
            (ident(name), ident(&format!("{subject}Params")), optional.iter().flat_map(method));
        Some(quote!(impl #generics rt::#name<#form> for parameters::#subject { #(#required)* #(#optional)* #extra }))
    };

    // Only the integer forms, which are generic, have the lone operations.
    let levels = (1..=curve.tower.steps.len()).filter(|_| !generics.is_empty()).map(|level| {
        let size = curve.tower.size(level);
        let required = [
            ("mul", Routine::Mul(size)),
            ("square", Routine::Square(size)),
            ("frobenius", Routine::Frobenius(size, 1)),
        ];
        implement("ExtensionRoutines", &field_name(size), &required, &[("adjugate", Routine::Adjugate(size))], quote!())
    });
    let groups = GroupName::all(curve).iter().flat_map(|&group| {
        let (subject, add, endomorphism) = (format!("{group:?}"), Routine::Add(group), Routine::Endomorphism(group));
        let law = [("double", Routine::Double(group)), ("add", add), ("endomorphism", endomorphism)];
        let sums = [
            ("start_affine_sum", Routine::StartAffineSum(group)),
            ("finish_affine_sum", Routine::FinishAffineSum(group)),
            ("accumulate", add),
            ("rotate", endomorphism),
        ];
        [
            implement("PointRoutines", &subject, &law, &[("add_affine", Routine::AddAffine(group))], quote!()),
            implement("SumRoutines", &subject, &sums, &[], quote!()),
        ]
    });
    let k = curve.k;
    let required = [
        ("line_double", Routine::LineDouble),
        ("line_add", Routine::LineAdd),
        ("mul_line", Routine::MulLine),
        ("square", Routine::square_accumulator(curve)),
        ("map_point", Routine::Endomorphism(GroupName::moving(curve))),
        ("mul", Routine::Mul(k)),
        ("frobenius", Routine::Frobenius(k, 1)),
        ("cyclotomic_square", Routine::CyclotomicSquare),
    ];
    let mut optional = vec![
        ("miller_start", Routine::MillerStart),
        ("miller_double", Routine::MillerDouble),
        ("miller_add", Routine::MillerAdd),
        ("mul_tangent", Routine::MulTangent),
    ];
    optional.extend(k.is_multiple_of(2).then_some(("negate", Routine::Frobenius(k, k / 2))));
    let exponent = forward("final_exponentiation", "final_exponentiation", &[Parameter::new("f", k, 1).written()]);
    levels.chain(groups).chain([implement("LoopRoutines", "", &required, &optional, exponent)]).flatten().collect()
}
