//! The module of the vector back end: the constants, the kernels, and one `asm!` block a routine.

use proc_macro2::TokenStream;
use quote::quote;

use super::chain::Storage;
use super::routines;
use super::text::{assembly, comment, doc, hex, ident, number, verbatim};
use crate::backend::integer::words;
use crate::backend::vector::{
    ARGUMENTS, FRAME, Format, Kernel, LANES, MACRO_NAMES, MACROS, Machine, POOL, Packing, Program,
};
use crate::backend::{Compiled, LaneUse, Vector};
use crate::plan::Routines;

pub fn items(compiled: &Compiled, Vector { machine, within, across }: &Vector) -> TokenStream {
    let (format, shared) = (&machine.format, shared(machine));
    let [n, padded, digits, width] = [
        words(compiled.plan.curve.fp.modulus.bits()),
        format.rows_of_buffer(false),
        format.digits,
        format.width as usize,
    ]
    .map(number);
    let (within, across) = (packing(compiled, within, Storage::Stack), packing(compiled, across, Storage::Heap));
    quote! {
        use ::curvegen_runtime::internal as rt;
        /// A value exists only while AVX2 and FMA are there and rounding is to nearest.
        pub type Form = rt::Vector<super::parameters::FpParams, #n, #padded, #digits, #width>;
        #shared
        /// One computation at a time, with its products and reductions packed into the lanes.
        mod within {
            use super::super::parameters;
            use super::{Form, POOL, Vector, carry, estimate, fold, multiply, rt};
            type Element = rt::Digits<#padded>;
            #within
        }
        /// Four computations at a time, one in each lane.
        mod across {
            use super::super::parameters;
            use super::{POOL, Vector, carry, estimate, fold, multiply, rt};
            type Form = rt::Lanes<super::Form>;
            type Element = rt::Bundle<#padded>;
            #across
        }
    }
}

fn packing(compiled: &Compiled, routines: &Routines<Program>, storage: Storage) -> TokenStream {
    let callers = routines::callers(compiled, routines, storage);
    let functions = routines.programs.iter().map(|(routine, program)| function(&routine.name(), program));
    quote!(#callers #(#functions)*)
}

/// What every routine needs: the macro that runs its code, the constants and the kernels.
pub fn shared(Machine { format, pool, kernels }: &Machine) -> TokenStream {
    let vectors = pool.vectors.iter().map(|vector| {
        let words = vector.map(hex);
        if vector.iter().all(|&word| word == vector[0]) { splat(&words[0]) } else { quote!([#(#words),*]) }
    });
    let (count, runner) = (number(pool.vectors.len()), verbatim(&runner()));
    let kernels = kernels.iter().map(|(kernel, lines)| {
        let (name, doc) = (ident(kernel.name()), doc(&contract(*kernel, format)));
        let code = assembly(
            [".p2align 6".into()].into_iter().chain(lines.iter().map(ToString::to_string)).chain(["ret".into()]),
        );
        quote! {
            #doc
            #[unsafe(naked)]
            unsafe extern "sysv64" fn #name(out: *mut Vector, x: *const Vector, y: *mut Vector, pool: *const Vector) {
                ::core::arch::naked_asm!(#code)
            }
        }
    });
    quote! {
        #runner
        #[repr(C, align(32))]
        struct Vector([u64; 4]);
        static POOL: [Vector; #count] = [#(Vector(#vectors)),*];
        #(#kernels)*
    }
}

/// The kernels' text with the most `ROWS` of any buffer, and the vector operations in a call of each kernel.
pub fn kernels_alone(compiled: &Compiled) -> Option<(String, Vec<usize>)> {
    let machine = &compiled.vector.as_ref()?.machine;
    let (shared, rows) =
        (shared(machine), number(machine.format.rows_of_buffer(true).max(machine.format.rows_of_scratch())));
    let operations = machine.kernels.iter().map(|(_, lines)| crate::backend::vector::operations(lines));
    Some((super::render(quote!(#shared const ROWS: usize = #rows;)), operations.collect()))
}

fn splat(word: &proc_macro2::Literal) -> TokenStream {
    let lanes = number(LANES);
    quote!([#word; #lanes])
}

fn contract(kernel: Kernel, format: &Format) -> String {
    let (n, width) = (format.digits, format.width);
    let effect = match kernel {
        Kernel::Multiply => format!("`out = x·y` in each lane: {n} digits each in, {} integer columns out.", 2 * n),
        Kernel::Estimate => "Fills `y` with the upper digits of `x` and its quotient by p, in each lane.".into(),
        Kernel::Reduce | Kernel::Fold => {
            format!("`out = x mod p` in each lane, given that `y`: {} columns in, {n} digits out.", 2 * n)
        }
        Kernel::Carry => format!("Brings the digits of `out` back to about {width} bits, in place."),
    };
    format!("{effect}\nThe compiler has proved it exact for every call in this module.")
}

/// The text of the macro behind every routine. The formatter would mangle it.
fn runner() -> String {
    let indented = |text: &str| text.lines().map(|line| format!("            {line}\n")).collect::<String>();
    let names = Kernel::ALL.map(Kernel::name);
    let mention = names.map(|name| format!("{{{name}}}")).join(" ");
    let symbols = names.map(|name| format!("{name} = sym {name},")).join(" ");
    let purge = MACRO_NAMES.map(|name| format!(".purgem {name}")).join("; ");
    let macros = indented(MACROS);
    format!(
        r#"/// Runs `$code` over a frame of `$frame` vectors, with a register pointing to each argument.
/// A pass holds four digits of one value in a vector, and a kernel one digit of four values.
macro_rules! routine {{
    ($frame:literal, [$($register:tt = $argument:expr),*], $code:literal $(,)?) => {{{{
        let mut frame = ::core::mem::MaybeUninit::<[Vector; $frame]>::uninit();
        ::core::arch::asm!(
            r"/* {mention} */
{macros}            ",
            $code,
            "{purge}",
            "vzeroupper",
            {symbols}
            in("{FRAME}") frame.as_mut_ptr(), in("{POOL}") POOL.as_ptr(), $(in($register) $argument,)*
            clobber_abi("sysv64"),
        );
    }}}};
}}"#
    )
}

/// One routine. `Form`, `Element` and [`shared`] must be in scope.
pub fn function(name: &str, program: &Program) -> TokenStream {
    let function = &program.function;
    let LaneUse { products, product_calls, reductions, reduction_calls, .. } = program.lanes;
    let counts = match program.packing {
        Packing::Within => {
            format!("{products} products in {product_calls} calls, and {reductions} reductions in {reduction_calls}")
        }
        Packing::Across => format!("{products} products and {reductions} reductions in each lane"),
    };
    let doc = doc(&format!("{}\n\n{counts}.", function.summary));
    let pointers = function.parameters.iter().zip(ARGUMENTS).map(|(parameter, register)| {
        let name = ident(parameter.name);
        if parameter.written { quote!(#register = #name.as_mut_ptr()) } else { quote!(#register = #name.as_ptr()) }
    });
    let safety = comment(
        "SAFETY: a `Form` proves AVX2 and FMA. Every address is a constant offset into the frame, the pool or\n\
         an argument, and each buffer is written before it is read.",
    );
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
