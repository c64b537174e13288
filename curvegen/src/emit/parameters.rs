//! The constants of the fields, the groups and the pairing.

use num_bigint::BigUint;
use num_traits::One;
use proc_macro2::TokenStream;
use quote::quote;

use super::api::field_name;
use super::endomorphisms;
use super::roots;
use super::text::{condition, doc, hex, ident, number, row, words};
use crate::backend::repr::montgomery::{self, Modulus};
use crate::backend::{Compiled, table};
use crate::curve::{Curve, Encoding, Expander, PairingKind, prime_to};
use crate::formulas::{NamedGroup, Routine};
use crate::math::Element;

pub fn items(compiled: &Compiled) -> TokenStream {
    let curve = &compiled.plan.curve;
    let conventions = Conventions { expander: curve.expander, is_big_endian: curve.encoding == Encoding::Pbc };
    let wasm = compiled.signed_limbs.as_ref().map(|_| table::WASM.name);
    let general =
        Vec::from_iter(compiled.vectors.iter().map(|x| x.backend.name).chain(wasm).map(|x| (x, x.to_owned())));
    let of_ntt = Vec::from_iter(compiled.transforms.iter().map(|x| (x.backend.name, x.module())));
    let (of_fp, of_fr) = (Forms { general: &general, of_ntt: &[] }, Forms { general: &[], of_ntt: &of_ntt });
    let fields = [
        residues(conventions, "Fp", &curve.fp.modulus, Some(&curve.fp.generator), of_fp),
        residues(conventions, "Fr", &curve.fr.modulus, curve.fr.generator.as_ref(), of_fr),
    ];
    let extensions = (1..=curve.tower.steps.len()).map(|level| extension(curve, level));
    let groups = NamedGroup::all(curve).into_iter().map(|named| group(compiled, named));
    let pairing = pairing(compiled);
    quote! {
        use ::curvegen_runtime::internal as rt;
        #(#fields)* #(#extensions)* #(#groups)* #pairing
    }
}

/// The type that carries the constants of `subject`, and the start of its `impl`.
fn marker(subject: &str, of_trait: TokenStream) -> TokenStream {
    let name = ident(&format!("{subject}Params"));
    let doc = doc(&format!("The constants of {}.", if subject.is_empty() { "the pairing" } else { subject }));
    quote!(#doc #[derive(Clone, Copy, Debug)] pub struct #name; impl rt::#of_trait for #name)
}

/// The Montgomery words of each coefficient.
pub(super) fn element(curve: &Curve, x: &Element) -> TokenStream {
    let modulus = Modulus::new(&curve.fp.modulus);
    let coefficients = x.0.iter().map(|c| words(&modulus.montgomery(c), modulus.shape.words));
    quote!([#(#coefficients),*])
}

pub(super) fn element_type(curve: &Curve, size: usize) -> TokenStream {
    let (n, size) = (number(montgomery::words(curve.fp.modulus.bits())), number(size));
    quote!([[u64; #n]; #size])
}

fn field_type(size: usize) -> TokenStream {
    let name = ident(&field_name(size));
    quote!(super::#name)
}

pub(super) fn word_slice(value: &BigUint) -> TokenStream {
    let words = value.iter_u64_digits().map(hex);
    quote!(&[#(#words),*])
}

fn bytes(modulus: &BigUint) -> usize {
    modulus.bits().div_ceil(8) as usize
}

/// Named constants in Montgomery's form.
fn constants<const COUNT: usize>(modulus: &Modulus, values: [(&str, BigUint); COUNT]) -> [TokenStream; COUNT] {
    let n = number(modulus.shape.words);
    values.map(|(name, value)| {
        let (name, value) = (ident(name), words(&modulus.montgomery(&value), modulus.shape.words));
        quote!(const #name: [u64; #n] = #value;)
    })
}

/// What a description chooses for all of its moduli.
#[derive(Clone, Copy)]
pub(super) struct Conventions {
    pub expander: Expander,
    pub is_big_endian: bool,
}

/// The vector back ends on which a field has a form, each with the module that holds it.
#[derive(Clone, Copy, Default)]
pub(super) struct Forms<'a> {
    general: &'a [(&'a str, String)],
    of_ntt: &'a [(&'a str, String)],
}

/// The integers modulo `p`, which are a field if they have a generator.
pub(super) fn residues(
    conventions: Conventions,
    name: &str,
    p: &BigUint,
    generator: Option<&BigUint>,
    forms: Forms,
) -> TokenStream {
    let modulus = Modulus::new(p);
    let (n, shape) = (number(modulus.shape.words), ident(&modulus.shape.name()));
    let marker = marker(name, quote!(RingParams<#n>));
    let kind = ident(if generator.is_some() { "PrimeModulus" } else { "CompositeModulus" });
    let field = generator.map(|generator| prime_field(name, &modulus, generator, forms));
    let (byte_count, bits) = (number(bytes(p)), number(p.bits() as usize));
    let hash_bytes = number((p.bits() + u64::from(conventions.expander.security)).div_ceil(8) as usize);
    let constants = constants(&modulus, [("ONE", BigUint::one()), ("R_SQUARED", modulus.r())]);
    let modulus = modulus_value(&modulus);
    let sha2_bits = Some(conventions.expander.sha2_bits).filter(|&bits| bits != Expander::DEFAULT.sha2_bits);
    let sha2_bits = sha2_bits.map(|bits| quote!(const SHA2_BITS: u32 = #bits;));
    let byte_order = conventions.is_big_endian.then(|| {
        quote!(
            const IS_BIG_ENDIAN: bool = true;
        )
    });
    quote! {
        #marker {
            type Kind = rt::#kind;
            type Shape = super::kernels::#shape::Shape;
            type Bytes = [u8; #byte_count];
            const MODULUS: &'static rt::Modulus<#n> = &#modulus;
            const BITS: u32 = #bits;
            #byte_order
            const HASH_BYTES: usize = #hash_bytes;
            #sha2_bits
            #(#constants)*
        }
        #field
    }
}

/// A type for each row of the table. Where a back end has no form, its name stands for the next row's.
fn form_types(n: &impl quote::ToTokens, modules: &[(&str, String)]) -> TokenStream {
    let integer = quote!(rt::Integer<Self, rt::DynKernels<<Self as rt::RingParams<#n>>::Shape, #n>, #n>);
    let module = |name: &str| modules.iter().find(|x| x.0 == name).map(|x| ident(&x.1));
    let types = table::VECTOR.iter().enumerate().map(|(i, backend)| {
        let (name, target) = (row(backend.name), condition(backend.target));
        let next = row(table::VECTOR.get(i + 1).map_or(table::WASM.name, |next| next.name));
        let Some(module) = module(backend.name) else {
            return quote!(type #name = Self::#next;);
        };
        quote!(#[cfg(#target)] type #name = super::#module::Form; #[cfg(not(#target))] type #name = Self::#next;)
    });
    let wasm = match module(table::WASM.name) {
        Some(module) => quote!(::curvegen_runtime::wasm_or!(super::#module::Form, #integer)),
        None => integer.clone(),
    };
    let name = row(table::WASM.name);
    quote!(#(#types)* type #name = #wasm;)
}

fn prime_field(name: &str, modulus: &Modulus, generator: &BigUint, forms: Forms) -> TokenStream {
    let (p, count) = (&modulus.p, modulus.shape.words);
    let (n, name) = (number(count), ident(&format!("{name}Params")));
    let [general, of_ntt] = [forms.general, forms.of_ntt].map(|modules| form_types(&n, modules));
    let repr_bytes = number(p.bits() as usize / 8 + 1);
    // Arrays implement `Default` only up to 32 elements.
    let repr = if p.bits() < 256 { quote!([u8; #repr_bytes]) } else { quote!(::curvegen_runtime::Bytes<#repr_bytes>) };

    let two_adicity = (p - 1u32).trailing_zeros().unwrap_or(0);
    let root = generator.modpow(&(p >> two_adicity), p);
    let inverse_roots = std::iter::successors(root.modinv(p), |x| Some(x * x % p)).take(two_adicity as usize);
    let inverse_roots: Vec<_> = inverse_roots.map(|x| words(&modulus.montgomery(&x), count)).collect();
    let constants = constants(
        modulus,
        [
            ("TWO_INV", (p + 1u32) >> 1),
            ("GENERATOR", generator.clone()),
            ("ROOT_OF_UNITY", root),
            ("DELTA", generator.modpow(&(BigUint::one() << two_adicity), p)),
        ],
    );
    let (text, two_adicity) = (format!("{p:#x}"), number(two_adicity as usize));
    quote! {
        impl rt::VectorForms<#n> for #name { #general }
        impl rt::NttForms<#n> for #name { #of_ntt }
        impl rt::PrimeParams<#n> for #name {
            type Repr = #repr;
            const MODULUS_TEXT: &'static str = #text;
            const TWO_ADICITY: u32 = #two_adicity;
            #(#constants)*
            const INVERSE_ROOTS_OF_UNITY: &'static [[u64; #n]] = &[#(#inverse_roots),*];
        }
    }
}

fn modulus_value(modulus: &Modulus) -> TokenStream {
    let (n, offset) = (modulus.shape.words, modulus.offset());
    let word = |value: BigUint| hex(value.iter_u64_digits().next().unwrap_or(0));
    let (p, negated, offset_low) = (words(&modulus.p, n), words(&(modulus.r() - &modulus.p), n), words(&offset, n));
    let (inverse, offset_top, reciprocal) =
        (hex(modulus.inverse()), word(offset >> (64 * n)), word(modulus.reciprocal()));
    let (window, fraction) = (number(modulus.shape.window), number(modulus.fraction as usize));
    quote! {
        rt::Modulus {
            p: #p,
            inverse: #inverse,
            negated: #negated,
            offset: rt::Long { low: #offset_low, top: #offset_top },
            reciprocal: #reciprocal,
            window: #window,
            fraction: #fraction,
        }
    }
}

fn extension(curve: &Curve, level: usize) -> TokenStream {
    let tower = &curve.tower;
    let (step, size, below) = (&tower.steps[level - 1], tower.size(level), tower.size(level - 1));
    let marker = marker(&field_name(size), quote!(ExtensionParams));
    let (own_type, below_type) = (element_type(curve, size), element_type(curve, below));
    let [one, nonsquare] = [&tower.integer(1), &curve.nonsquares[level - 1]].map(|x| element(curve, &x.lifted(size)));
    let reduction = step.reduction().map(|x| element(curve, x));
    let adjustments = roots::extension(curve, level);
    let (below, size, degree) = (field_type(below), number(size), number(step.degree));
    quote! {
        #marker {
            type Prime = super::Fp;
            type Below = #below;
            type Array<E: rt::Element> = [E; #size];
            const STEP: usize = #degree;
            const ONE: #own_type = #one;
            const REDUCTION: &'static [#below_type] = &[#(#reduction),*];
            const NONSQUARE: #own_type = #nonsquare;
            #adjustments
        }
    }
}

/// Whether one call of this routine fills the vector lanes, so that computations side by side gain nothing.
fn fills_lanes(compiled: &Compiled, routine: Routine) -> bool {
    compiled.vectors.iter().any(|vector| vector.across.by_lanes.contains(&routine))
}

fn optional(value: Option<TokenStream>) -> TokenStream {
    value.map_or(quote!(None), |value| quote!(Some(#value)))
}

fn group(compiled: &Compiled, NamedGroup { name, group, shortcuts, map, quotient, .. }: NamedGroup) -> TokenStream {
    let curve = &compiled.plan.curve;
    let (size, marker) = (group.size(), marker(&format!("{name:?}"), quote!(GroupParams)));
    let (a, fills_lanes) =
        (optional((!group.a.is_zero()).then(|| element(curve, &group.a))), fills_lanes(compiled, Routine::Add(name)));
    let (base, raw) = (field_type(size), element_type(curve, size));
    let formats = curve.encoding.formats().map(|name| ident(&name));
    let (p, edwards) = (&curve.fp.modulus, curve.as_edwards());
    let (width, flags) = match edwards {
        Some(_) => (bytes(p), [usize::from(p.bits().is_multiple_of(8)), 0]),
        None => (bytes(p), curve.encoding.flag_bytes(p, group.b.is_zero())),
    };
    let [compressed, uncompressed] = [size * width + flags[0], 2 * size * width + flags[1]].map(number);
    // EIP-2537 pads each coefficient to 64 bytes, and other formats add a byte of flags.
    let buffer = number(2 * size * width.max(64) + 1);
    let generator = edwards.map_or(&group.generator, |curve| &curve.generator);
    let [b, x, y] = [&group.b, &generator[0], &generator[1]].map(|x| element(curve, x));
    let plainly = compiled.integer.has(Routine::DoubleJacobian).then(|| {
        quote!(
            const DOUBLES_PLAINLY: bool = true;
        )
    });
    let map = roots::map(curve, group, map);
    let edwards = edwards.map(|curve| {
        let [sigma, tau] = curve.equation().sigma_and_tau();
        let [one, a, d, sigma, tau] = [&curve.tower.integer(1), &curve.a, &curve.d, &sigma, &tau].map(|x| element(curve, x));
        quote! {
            const EDWARDS: Option<&'static rt::Edwards<#raw>> = Some(&rt::Edwards { one: #one, a: #a, d: #d, sigma: #sigma, tau: #tau });
        }
    });
    let cofactor = word_slice(&prime_to(&curve.fr.modulus, &group.cofactor));
    let shortcuts = endomorphisms::of_group(curve, shortcuts, quotient.is_some());
    quote! {
        #marker {
            type Prime = super::Fp;
            type Base = #base;
            type Scalar = super::Fr;
            type Compressed = [u8; #compressed];
            type Uncompressed = [u8; #uncompressed];
            type Buffer = [u8; #buffer];
            const FORMATS: [super::PointFormat; 2] = [#(super::PointFormat::#formats),*];
            const FILLS_LANES: bool = #fills_lanes;
            #plainly
            const A: Option<#raw> = #a;
            const B: #raw = #b;
            #edwards
            const GENERATOR: [#raw; 2] = [#x, #y];
            const COFACTOR: &'static [u64] = #cofactor;
            #shortcuts
            #map
        }
    }
}

fn pairing(compiled: &Compiled) -> Option<TokenStream> {
    let (curve, plan) = compiled.plan.curve.as_pairing().zip(compiled.plan.pairing.as_ref())?;
    let (k, generator) = (curve.k, compiled.gt_generator.as_ref()?);
    let (marker, target) = (marker("", quote!(PairingParams)), field_type(k));
    let [gt_bytes, gt_compressed] =
        [k, if curve.has_torus() { k / 2 } else { k }].map(|size| number(size * bytes(&curve.fp.modulus)));
    let (raw, generator) = (element_type(curve, k), element(curve, generator));
    let exceptions = curve.digits_reveal_a_factor().then(|| {
        quote!(
            const MEETS_EXCEPTIONS: bool = true;
        )
    });
    let reads = compiled.reads_outweigh_products().then(|| {
        quote!(
            const READS_OUTWEIGH_PRODUCTS: bool = true;
        )
    });
    let (membership, fingerprint) = (endomorphisms::of_pairing(curve), curve.fingerprint());
    let format = (curve.encoding == Encoding::Pbc).then(|| {
        quote!(
            const FORMAT: super::GtFormat = super::GtFormat::Pbc;
        )
    });
    let steps = plan.miller_loop.iter().map(|step| format!("{step:?}").parse::<TokenStream>().unwrap_or_default());

    let g2 = ident(if curve.embedding.is_symmetric { "G1Params" } else { "G2Params" });
    let (moving, fixed, roles) = match curve.pairing {
        PairingKind::Ate => (quote!(#g2), quote!(G1Params), quote!((q, p))),
        PairingKind::Tate => (quote!(G1Params), quote!(#g2), quote!((p, q))),
    };
    let [moving_size, fixed_size] = curve.roles().map(|group| group.size());
    let [accumulator, line] =
        if curve.drops_verticals() { [k, 3 * moving_size] } else { [2 * k, 5 * moving_size] }.map(number);
    let offset = optional(curve.embedding.offset.as_ref().map(|point| {
        let coordinates = point.iter().map(|x| element(curve, x));
        quote!([#(#coordinates),*])
    }));
    let (fixed_raw, fills_lanes) = (element_type(curve, fixed_size), fills_lanes(compiled, Routine::Mul(k)));
    let links = match curve.pairing {
        _ if curve.embedding.is_symmetric => quote!(symmetric, Params, G1Params),
        PairingKind::Ate => quote!(ate, Params, G1Params, G2Params),
        PairingKind::Tate => quote!(tate, Params, G1Params, G2Params),
    };
    Some(quote! {
        #marker {
            type Prime = super::Fp;
            type Scalar = super::Fr;
            type Target = #target;
            type G1 = G1Params;
            type G2 = #g2;
            type Moving = #moving;
            type Fixed = #fixed;
            type Accumulator<E: rt::Element> = [E; #accumulator];
            type Line<E: rt::Element> = [E; #line];
            type GtBytes = [u8; #gt_bytes];
            type GtCompressed = [u8; #gt_compressed];
            #format
            const FINGERPRINT: &'static str = #fingerprint;
            const MILLER_LOOP: &'static [rt::Step] = { use rt::Step::*; &[#(#steps),*] };
            #exceptions
            const OFFSET: Option<[#fixed_raw; 2]> = #offset;
            const FILLS_LANES: bool = #fills_lanes;
            #reads
            const GT_GENERATOR: #raw = #generator;
            #membership
            #[inline]
            fn roles<'a>(p: &'a super::G1Affine, q: &'a super::G2Affine) -> rt::Roles<'a, Self> { #roles }
        }
        ::curvegen_runtime::link_groups!(#links);
    })
}
