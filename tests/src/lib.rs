//! Tests of generated modules. They are one program, so that each curve is compiled once.

#![cfg_attr(not(feature = "common"), allow(unused, reason = "only a part of the tests is built"))]

mod ark_traits;
mod arkworks;
mod conversion;
#[cfg(feature = "common")]
mod dynamic;
mod ecosystem;
#[cfg(feature = "general")]
mod edwards;
mod encodings;
mod environment;
mod eta;
#[cfg(feature = "common")]
mod generic;
mod hashing;
#[macro_use]
mod interpreted;
#[cfg(feature = "common")]
mod modular;
mod multiples;
mod nist;
#[cfg(feature = "common")]
mod operands;
#[cfg(feature = "bw6-767")]
mod outer;
mod pbc;
mod pins;
mod schemes;
#[cfg(feature = "sm9")]
mod sm9;
mod textbook;
#[cfg(feature = "common")]
mod usage;
mod vectors;

use curvegen_tests::{element_text, list, vectors_file};

/// A module of tests for each enabled curve of `curves/`, and under `common` and `general` for those that are not shipped.
mod curves {
    macro_rules! tests {
        (textbook, $description:literal) => {
            #[test]
            fn pairing_is_the_textbook_one() {
                crate::textbook::assert_pairing(curve::Engine::default(), $description);
            }
        };
        (bytes, $description:literal) => {
            curvegen_runtime::laws! {
                @tests self::curve;
                g1_has_canonical_bytes: point_bytes(G1Affine),
                g2_has_canonical_bytes: point_bytes(G2Affine),
                gt_has_canonical_bytes: gt_bytes(Gt),
            }
        };
        (plain_laws, $description:literal) => {
            #[test]
            fn multiples_are_the_textbook_ones() {
                crate::textbook::assert_plain_multiple(curve::Affine::default(), $description);
            }

            curvegen_runtime::plain_laws!(self::curve);
        };
        (binary_laws, $description:literal) => {
            #[test]
            fn multiples_are_the_textbook_ones() {
                crate::textbook::assert_small_multiple(curve::Affine::default(), $description);
            }

            curvegen_runtime::binary_laws!(self::curve);
        };
        (eta_laws, $description:literal) => {
            #[test]
            fn pairing_is_the_textbook_one() {
                crate::textbook::assert_eta_pairing(curve::G1Affine::default(), $description);
            }

            curvegen_runtime::eta_laws!(self::curve);
        };
        (laws, $description:literal) => {
            tests!(textbook, $description);

            #[test]
            fn pairing_needs_no_heap_and_little_stack() {
                crate::environment::assert_frugal(curve::Engine::default());
            }

            #[test]
            fn everything_fits_a_small_thread() {
                crate::environment::assert_fits_one_mebibyte(curve::Engine::default());
            }

            #[cfg(target_arch = "x86_64")]
            #[test]
            fn pairing_survives_other_floating_point_modes() {
                crate::environment::assert_independent_of_mxcsr(curve::Engine::default());
            }

            curvegen_runtime::laws!(self::curve);
        };
    }

    #[allow(unused_macros, reason = "no shipped curve need be enabled")]
    macro_rules! shipped {
        ($(#[$unpinned:meta])? $name:ident, $description:literal, $kind:ident, $tests:ident) => {
            mod $name {
                use curvegen_curves::$name as curve;
                tests!($tests, $description);

                #[test]
                $(#[$unpinned])?
                fn bytes_are_the_pinned_ones() {
                    crate::pins::assert_pinned(stringify!($name), |out| {
                        curvegen_support::values!($kind, out, curve);
                        curvegen_support::hashes!($kind, out, curve);
                    });
                }
            }
        };
    }

    /// It differs from a shipped curve only in its final exponent.
    #[allow(unused_macros, reason = "as above")]
    macro_rules! variant {
        ($name:ident, $description:literal, $file:literal) => {
            pub(crate) mod $name {
                pub(crate) mod curve {
                    include!(concat!(env!("OUT_DIR"), $file));
                }
                tests!(textbook, $description);
                interpreter_test!(textbook, $description);
            }
        };
    }

    macro_rules! unshipped {
        ($name:ident, $description:literal, $tests:ident) => {
            pub(crate) mod $name {
                pub(crate) use curvegen_tests_optimised::$name as curve;
                tests!($tests, $description);
                interpreter_test!($tests, $description);
            }
        };
    }

    include!(concat!(env!("OUT_DIR"), "/curves.rs"));
    curvegen_tests_optimised::for_each_module!(unshipped);
}

/// A type with a text form.
trait Text: std::str::FromStr<Err = curvegen_runtime::ParseError> {
    #[track_caller]
    fn read(text: &str) -> Self {
        text.parse().unwrap_or_else(|error| panic!("{error}: {text}"))
    }
}

impl<T: std::str::FromStr<Err = curvegen_runtime::ParseError>> Text for T {}

/// A generated module's `Engine`, whose values can be read from text.
trait TextEngine: curvegen_runtime::pairing::Engine<Fr: Text, G1Affine: Text, G2Affine: Text, Gt: Text> {}

impl<E: curvegen_runtime::pairing::Engine<Fr: Text, G1Affine: Text, G2Affine: Text, Gt: Text>> TextEngine for E {}
