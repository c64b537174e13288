//! The kernels for moduli known only at run time, and the modules that expose them.

use proc_macro2::TokenStream;
use quote::quote;

use super::portable_loops::{product_rows, reduction_rows, square_rows};
use super::targets;
use super::text::{assembly, comment, hex, ident, number, prefixed, render};
use crate::backend::integer::blocked::{self, Multiplier, Width};
use crate::backend::integer::{Form, Routine, Shape, adx, comba};
use crate::backend::vector::{Kernel, Machine};

/// Up to here, each width has unrolled kernels of its own. The runtime has the same number.
const MOST_WORDS_UNROLLED: usize = 8;
/// The methods that the runtime calls. A back end may lack the last.
const METHODS: [&str; 4] = ["mul_wide", "square_wide", "divide_by_r", "reduce_small"];
/// The lengths of modulus that have vector kernels. A shorter one takes the next.
const LANE_BITS: [u64; 7] = [512, 768, 1024, 1536, 2048, 3072, 4096];

const ABOUT: &str = "Powers to an odd modulus of 2 to 8,192 bits that is known only at run time.

Integers are big-endian bytes. Time depends on their lengths alone, unless a name says `vartime`.

```
use curvegen_curves::modular::Modulus;

let n = Modulus::from_be_bytes(&1009u16.to_be_bytes())?;
assert_eq!(n.pow(&[2], &[10]), [0, 15]);
# Ok::<(), curvegen_curves::modular::Error>(())
```";

const ABOUT_PBC: &str = "PBC's pairings of types a and a1, with parameters that are read or made at run time.

```
use curvegen_curves::pbc_dynamic::Pairing;

let group = Pairing::from_param(\"type a1 p 1091 n 91 l 12\")?;
let (p, s) = (group.g1_generator(), group.fr_from_u64(5));
assert_eq!(group.pairing(&(&p * &s)?, &p), (&group.gt_generator() * &s)?);
# Ok::<(), curvegen_curves::pbc_dynamic::Error>(())
```";

/// The text of the module for PBC's pairings.
pub fn pbc_api() -> String {
    let items = quote! {
        pub use ::curvegen_runtime::pbc_dynamic::*;
        /// A pairing of type a or a1, with its groups.
        pub type Pairing = ::curvegen_runtime::pbc_dynamic::Pairing<crate::kernels::any_width::Kernels>;
    };
    format!("{}\n{}", prefixed("//!", ABOUT_PBC), render(items))
}

/// The text of the module for powers.
pub fn api() -> String {
    let items = quote! {
        use crate::kernels::any_width::Kernels;
        pub use ::curvegen_runtime::modular::{Error, FixedBase};
        /// An odd modulus of 2 to 8,192 bits.
        pub type Modulus = ::curvegen_runtime::modular::Modulus<Kernels>;
        /// A private exponent, split by the Chinese remainder theorem over two primes.
        pub type CrtKey = ::curvegen_runtime::modular::CrtKey<Kernels>;
    };
    format!("{}\n{}", prefixed("//!", ABOUT), render(items))
}

/// The text of the module of kernels.
pub fn kernels() -> String {
    let (n, product, square) = (quote!(n), product_rows(quote!(n)), square_rows(quote!(n)));
    let reduction = reduction_rows(&n, quote!(p), quote!(inverse));
    let comba = assembled(comba::kernels, Multiplier::Plain);
    let adx = assembled(adx::kernels, Multiplier::Adx);
    let avx2 = lanes();
    let safety = comment(
        "SAFETY: each kernel uses the instructions of its back end alone, touches only the operands that its width\n\
         or its layout describes, and restores the callee-saved registers, whatever the words hold.",
    );
    let x86 = targets::x86();
    let items = quote! {
        use ::curvegen_runtime::internal::any_width as rt;
        /// The kernels of every back end.
        #[derive(Clone, Copy, Debug)]
        pub struct Kernels;
        #safety
        unsafe impl rt::Library for Kernels {
            const PORTABLE: rt::Portable = rt::Portable { mul_wide, square_wide, divide_by_r };
            #[cfg(#x86)]
            const COMBA: Option<&'static rt::Family> = Some(&comba::FAMILY);
            #[cfg(#x86)]
            const ADX: Option<&'static rt::Family> = Some(&adx::FAMILY);
            #[cfg(#x86)]
            const LANES: &'static [rt::LaneKernels] = &avx2::LANES;
        }
        fn mul_wide(t: &mut [u64], a: &[u64], b: &[u64]) { let n = a.len(); #product }
        fn square_wide(t: &mut [u64], a: &[u64]) { let n = a.len(); #square }
        fn divide_by_r(t: &mut [u64], p: &[u64], inverse: u64) { let n = p.len(); #reduction }
        #[cfg(#x86)]
        mod comba { #comba }
        #[cfg(#x86)]
        mod adx { #adx }
        #[cfg(#x86)]
        mod avx2 { #avx2 }
    };
    format!("//! Kernels that take the modulus and its width as data.\n\n{}", render(items))
}

fn assembled(unrolled: fn(Shape) -> Vec<Routine>, multiplier: Multiplier) -> TokenStream {
    let (unrolled, unrolled_code): (Vec<_>, Vec<_>) = (1..=MOST_WORDS_UNROLLED)
        .map(|words| {
            set("words", words, unrolled(Shape { words, has_spare_bit: false, window: words - 1, form: Form::Any }))
        })
        .unzip();
    // Blocks are as few and as equal as can be, so the narrowest are those of the first width that has two.
    let (blocked, blocked_code): (Vec<_>, Vec<_>) = (MOST_WORDS_UNROLLED / 2 + 1..=multiplier.widest_block())
        .map(|block| set("blocks", block, blocked::kernels(Width::Given { block }, multiplier)))
        .unzip();
    quote! {
        use super::rt;
        pub static FAMILY: rt::Family = rt::Family { unrolled: [#(#unrolled),*], blocked: &[#(#blocked),*] };
        #(#unrolled_code)*
        #(#blocked_code)*
    }
}

/// An entry of a family, and its functions.
fn set(kind: &str, words: usize, mut kernels: Vec<Routine>) -> (TokenStream, TokenStream) {
    kernels.retain(|kernel| METHODS.contains(&kernel.method));
    let name = |method: &str| ident(&format!("{method}_{kind}_{words}"));
    let functions = kernels.iter().map(|Routine { method, code }| {
        let name = name(method);
        let code = assembly([".p2align 6".into()].into_iter().chain(code.iter().map(ToString::to_string)));
        quote! {
            #[unsafe(naked)]
            unsafe extern "sysv64" fn #name(r: *mut u64, a: *const u64, b: *const u64, layout: &rt::Layout) {
                ::core::arch::naked_asm!(#code)
            }
        }
    });
    let ([mul, square, divide, reduce], words) = (METHODS.map(name), number(words));
    let reduce = if kernels.len() == METHODS.len() { quote!(Some(#reduce)) } else { quote!(None) };
    let entry = quote! {
        rt::Assembled { words: #words, mul_wide: #mul, square_wide: #square, divide_by_r: #divide, reduce_small: #reduce }
    };
    (entry, quote!(#(#functions)*))
}

fn lanes() -> TokenStream {
    let sets = LANE_BITS.into_iter().map(|bits| {
        let Machine { format, pool, kernels } = Machine::for_any_modulus(bits).expect("each length has a format");
        let name = |kernel: Kernel| ident(&format!("{}_{bits}", kernel.name()));
        let functions = kernels.iter().map(|(kernel, lines)| {
            let lines = [".p2align 6".into()].into_iter().chain(lines.iter().map(ToString::to_string));
            let (name, code) = (name(*kernel), assembly(lines.chain(["vzeroupper".into(), "ret".into()])));
            quote! {
                #[unsafe(naked)]
                unsafe extern "sysv64" fn #name(out: *mut u64, x: *const u64, y: *mut u64, pool: *const u64) {
                    ::core::arch::naked_asm!(#code)
                }
            }
        });
        let [multiply, reduce] = [Kernel::Multiply, Kernel::Reduce].map(name);
        let [bits, digits, width] = [bits as usize, format.digits, format.width as usize].map(number);
        let constants = pool.vectors.iter().map(|vector| hex(vector[0]));
        let entry = quote! {
            rt::LaneKernels {
                bits: #bits, digits: #digits, width: #width,
                constants: &[#(#constants),*], multiply: #multiply, reduce: #reduce,
            }
        };
        (entry, quote!(#(#functions)*))
    });
    let ((entries, code), count): ((Vec<_>, Vec<_>), _) = (sets.unzip(), number(LANE_BITS.len()));
    quote! {
        use super::rt;
        /// The compiler has proved each exact for every modulus of its length.
        pub static LANES: [rt::LaneKernels; #count] = [#(#entries),*];
        #(#code)*
    }
}
