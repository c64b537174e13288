//! The module of a vector back end: the constants, the kernels, and one `asm!` block a routine.

use proc_macro2::TokenStream;
use quote::quote;

use super::chain::Storage;
use super::routines;
use super::text::{assembly, comment, condition, doc, hex, ident, number, row, verbatim};
use crate::backend::isa::Convention;
use crate::backend::lanes::{Kernel, Packing, PrintedKernel, Program, Shared, Vector};
use crate::backend::repr::montgomery::words;
use crate::backend::table::VectorBackend;
use crate::backend::{Compiled, LaneUse};
use crate::plan::Routines;

pub fn module(compiled: &Compiled, Vector { backend, shared: field, within, across }: &Vector) -> TokenStream {
    let (name, token, target, form) =
        (ident(backend.name), row(backend.name), condition(backend.target), ident(field.form));
    let n = words(compiled.plan.curve.fp.modulus.bits());
    let [n, padded, digits, width] = [n, field.padded_digits, field.digits, field.width as usize].map(number);
    let within = packing(compiled, backend, within, Storage::Stack);
    let across = packing(compiled, backend, across, Storage::Heap);
    let (doc, shared) =
        (doc(&format!("A value exists only while the kernels of `{name}` may run.")), shared(backend, field));
    let kernels = Kernel::ALL.map(|kernel| ident(kernel.name()));
    quote! {
        #[cfg(#target)]
        mod #name {
            use ::curvegen_runtime::internal as rt;
            #doc
            pub type Form = rt::#form<rt::backend::#token, super::parameters::FpParams, #n, #padded, #digits, #width>;
            #shared
            /// One computation at a time, with its products and reductions packed into the lanes.
            mod within {
                use super::super::parameters;
                use super::{Form, POOL, Vector, #(#kernels,)* rt};
                type Element = rt::Digits<rt::backend::#token, #padded>;
                #within
            }
            /// One computation in each lane.
            mod across {
                use super::super::parameters;
                use super::{POOL, Vector, #(#kernels,)* rt};
                type Form = rt::Across<super::Form>;
                type Element = rt::Bundle<rt::backend::#token, #padded>;
                #across
            }
        }
    }
}

fn packing(
    compiled: &Compiled,
    backend: &VectorBackend,
    routines: &Routines<Program>,
    storage: Storage,
) -> TokenStream {
    let callers = routines::callers(compiled, routines, storage);
    let functions = routines.programs.iter().map(|(routine, program)| function(backend, &routine.name(), program));
    quote!(#callers #(#functions)*)
}

/// What every routine needs: the macro that runs its code, the constants and the kernels.
pub fn shared(backend: &VectorBackend, Shared { constants, kernels, .. }: &Shared) -> TokenStream {
    let [lanes, bytes, count] = [backend.lanes, 8 * backend.lanes, constants.len()].map(number);
    let vectors = constants.iter().map(|vector| {
        let (words, first) = (vector.iter().copied().map(hex), hex(vector[0]));
        if vector.iter().all(|&word| word == vector[0]) { quote!([#first; #lanes]) } else { quote!([#(#words),*]) }
    });
    let (abi, runner) = (backend.target.abi, verbatim(&runner(backend)));
    let kernels = kernels.iter().map(|PrintedKernel { kernel, contract, lines, .. }| {
        let (name, doc) = (ident(kernel.name()), doc(contract));
        let code = assembly([".p2align 6"].into_iter().chain(lines.iter().map(String::as_str)).chain(["ret"]));
        quote! {
            #doc
            #[unsafe(naked)]
            unsafe extern #abi fn #name(out: *mut Vector, x: *const Vector, y: *mut Vector, pool: *const Vector) {
                ::core::arch::naked_asm!(#code)
            }
        }
    });
    quote! {
        #runner
        #[repr(C, align(#bytes))]
        struct Vector([u64; #lanes]);
        static POOL: [Vector; #count] = [#(Vector(#vectors)),*];
        #(#kernels)*
    }
}

/// The kernels' text with the most `ROWS` of any buffer, and the vector operations in a call of each kernel.
pub fn kernels_alone(compiled: &Compiled) -> Option<(String, Vec<usize>)> {
    let Vector { backend, shared: field, .. } = compiled.vectors.first()?;
    let (shared, rows) = (shared(backend, field), number(field.most_rows));
    let operations = field.kernels.iter().map(|kernel| kernel.operations);
    Some((super::render(quote!(#shared const ROWS: usize = #rows;)), operations.collect()))
}

/// The text of the macro behind every routine. The formatter would mangle it.
fn runner(backend: &VectorBackend) -> String {
    let (Convention { frame, pool, macros, macro_names, epilogue, .. }, abi) = (backend.convention, backend.target.abi);
    let indented = |text: &str| text.lines().map(|line| format!("            {line}\n")).collect::<String>();
    let names = Kernel::ALL.map(Kernel::name);
    let mention = names.map(|name| format!("{{{name}}}")).join(" ");
    let symbols = names.map(|name| format!("{name} = sym {name},")).join(" ");
    let purge = Vec::from_iter(macro_names.iter().map(|name| format!(".purgem {name}"))).join("; ");
    let macros = indented(macros);
    format!(
        r#"/// Runs `$code` over a frame of `$frame` vectors, with a register pointing to each argument.
/// A pass holds several digits of one value in a vector, and a kernel one digit of several values.
macro_rules! routine {{
    ($frame:literal, [$($register:tt = $argument:expr),*], $code:literal $(,)?) => {{{{
        let mut frame = ::core::mem::MaybeUninit::<[Vector; $frame]>::uninit();
        ::core::arch::asm!(
            r"/* {mention} */
{macros}            ",
            $code,
            "{purge}",
            "{epilogue}",
            {symbols}
            in("{frame}") frame.as_mut_ptr(), in("{pool}") POOL.as_ptr(), $(in($register) $argument,)*
            clobber_abi("{abi}"),
        );
    }}}};
}}"#
    )
}

/// One routine. `Form`, `Element` and [`shared`] must be in scope.
pub fn function(backend: &VectorBackend, name: &str, program: &Program) -> TokenStream {
    let function = &program.function;
    let LaneUse { products, product_calls, reductions, reduction_calls, .. } = program.lanes;
    let counts = match program.packing {
        Packing::Within => {
            format!("{products} products in {product_calls} calls, and {reductions} reductions in {reduction_calls}")
        }
        Packing::Across => format!("{products} products and {reductions} reductions in each lane"),
    };
    let doc = doc(&format!("{}\n\n{counts}.", function.summary));
    let pointers = function.parameters.iter().zip(backend.convention.arguments).map(|(parameter, register)| {
        let name = ident(parameter.name);
        if parameter.written { quote!(#register = #name.as_mut_ptr()) } else { quote!(#register = #name.as_ptr()) }
    });
    let safety = comment(&format!(
        "SAFETY: a `Form` proves {}. Every address is a constant offset into the frame, the pool or\n\
         an argument, and each buffer is written before it is read.",
        backend.needs
    ));
    let (name, parameters) = (ident(name), routines::parameters(&function.parameters));
    let (frame, code) = (number(program.frame), assembly(&program.lines));
    quote! {
        #doc
        #[inline(never)]
        pub(super) fn #name(_: Form, #parameters) {
            #safety
            unsafe { routine!(#frame, [#(#pointers),*], #code) }
        }
    }
}
