//! Hands a module's routines to the runtime, by implementing its traits for the module's `Form`.

use std::collections::BTreeMap;

use proc_macro2::TokenStream;
use quote::quote;

use super::api::field_name;
use super::routines::{arguments, parameters};
use super::text::ident;
use crate::curve::{Curve, PairingCurve, PrimeCurve};
use crate::formulas::{GroupName, NamedGroup, Parameter, Routine};
use crate::ir::Function;

/// The routines that a module has.
type Functions<'a> = BTreeMap<Routine, &'a Function>;
type Methods<'a> = &'a [(&'a str, Routine)];

fn forward(method: &str, function: &str, signature: &[Parameter]) -> TokenStream {
    let (method, function, list, arguments) =
        (ident(method), ident(function), parameters(signature), arguments(signature));
    quote!(#[inline] fn #method(m: Form, #list) { #function(m, #arguments); })
}

/// The trait `name` for the parameters of `subject`, unless a required routine is missing.
fn implement(
    functions: &Functions,
    [name, subject]: [&str; 2],
    [required, optional]: [Methods; 2],
    extra: TokenStream,
) -> Option<TokenStream> {
    let method = |(method, routine): &(&str, Routine)| {
        Some(forward(method, &routine.name(), &functions.get(routine)?.parameters))
    };
    let required = required.iter().map(method).collect::<Option<Vec<_>>>()?;
    let (name, subject, optional) = (ident(name), ident(&format!("{subject}Params")), optional.iter().flat_map(method));
    Some(quote!(impl rt::#name<Form> for parameters::#subject { #(#required)* #(#optional)* #extra }))
}

/// The lone operations of each level of the tower.
pub fn of_levels(curve: &Curve, functions: &Functions) -> TokenStream {
    let sizes = (1..=curve.tower.steps.len()).map(|level| curve.tower.size(level));
    let impls = sizes.flat_map(|size| {
        let required = [
            ("mul", Routine::Mul(size)),
            ("square", Routine::Square(size)),
            ("frobenius", Routine::Frobenius(size, 1)),
        ];
        let optional = [("adjugate", Routine::Adjugate(size))];
        implement(functions, ["ExtensionRoutines", &field_name(size)], [&required, &optional], quote!())
    });
    impls.collect()
}

/// The laws of the groups, and the pairing.
pub fn of_groups(curve: &PrimeCurve, functions: &Functions) -> TokenStream {
    let groups = NamedGroup::all(curve).into_iter().flat_map(|NamedGroup { name: group, .. }| {
        let (subject, add, endomorphism) = (format!("{group:?}"), Routine::Add(group), Routine::Endomorphism(group));
        let law = [("double", Routine::Double(group)), ("add", add), ("endomorphism", endomorphism)];
        let sums = [
            ("start_affine_sum", Routine::StartAffineSum(group)),
            ("finish_affine_sum", Routine::FinishAffineSum(group)),
            ("add_batch", add),
            ("endomorphism_batch", endomorphism),
        ];
        let runs = functions.contains_key(&Routine::DoubleJacobian).then(|| {
            let steps =
                [Routine::Double(group), Routine::EnterJacobian, Routine::DoubleJacobian, Routine::LeaveJacobian];
            let steps = steps.map(|routine| ident(&routine.name()));
            quote! {
                #[inline]
                fn double_times(m: Form, p: &mut [[Element; 1]; 3], times: usize) {
                    rt::double_in_jacobian(m, p, times, [#(#steps),*]);
                }
            }
        });
        [
            implement(
                functions,
                ["PointRoutines", &subject],
                [&law, &[("add_affine", Routine::AddAffine(group))]],
                quote!(#runs),
            ),
            implement(functions, ["SumRoutines", &subject], [&sums, &[]], quote!()),
        ]
    });
    groups.chain(curve.as_pairing().map(|curve| of_pairing(curve, functions))).flatten().collect()
}

fn of_pairing(curve: &PairingCurve, functions: &Functions) -> Option<TokenStream> {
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
        ("enter_loop", Routine::EnterLoop),
        ("miller_start", Routine::MillerStart),
        ("miller_double", Routine::MillerDouble),
        ("miller_add", Routine::MillerAdd),
        ("mul_tangent", Routine::MulTangent),
        ("square_mul_line", Routine::SquareMulLine),
    ];
    optional.extend(k.is_multiple_of(2).then_some(("negate", Routine::Frobenius(k, k / 2))));
    let exponent = forward("final_exponentiation", "final_exponentiation", &[Parameter::new("f", k, 1).written()]);
    implement(functions, ["LoopRoutines", ""], [&required, &optional], exponent)
}
