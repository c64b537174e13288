//! The bytes of field elements, points and Gt, in every format and through serde.
#![no_main]

use std::fmt::Debug;

use curvegen_curves::{bls12_381, bn254, k163, p256};
use curvegen_fuzz::*;
use curvegen_runtime::internal::{Curve, Pairing};
use curvegen_runtime::subtle::CtOption;
use curvegen_runtime::{Affine, Gt, GtFormat, PointFormat};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Whatever `read` accepts is what `write` gives for it.
fn array<T, A: AsRef<[u8]> + AsMut<[u8]>>(input: &Input, valid: T, write: fn(&T) -> A, read: fn(&A) -> CtOption<T>) {
    let mut array = write(&valid);
    let bytes = input.edited(|| array.as_ref().to_vec());
    array.as_mut().iter_mut().zip(bytes.iter().chain(&[0; 1024])).for_each(|(to, from)| *to = *from);
    if let Some(value) = Option::<T>::from(read(&array)) {
        assert_eq!(write(&value).as_ref(), array.as_ref());
    }
}

fn serialized<T: Serialize + DeserializeOwned + PartialEq + Debug>(input: &Input, valid: T) {
    if let Ok(value) = postcard::from_bytes::<T>(&input.edited(|| postcard::to_allocvec(&valid).unwrap())) {
        assert_eq!(postcard::from_bytes::<T>(&postcard::to_allocvec(&value).unwrap()).unwrap(), value);
    }
    if let Ok(value) = serde_json::from_slice::<T>(&input.edited(|| serde_json::to_vec(&valid).unwrap())) {
        assert_eq!(serde_json::from_slice::<T>(&serde_json::to_vec(&value).unwrap()).unwrap(), value);
    }
}

fn point<G: Curve>(input: &Input, valid: Affine<G>) {
    let format = PointFormat::ALL[input.format % PointFormat::ALL.len()];
    let bytes = input.edited(|| valid.encode(format).map_or(Vec::new(), |bytes| bytes.to_vec()));
    let [checked, unchecked] =
        [Affine::<G>::decode_vartime, Affine::decode_vartime_unchecked].map(|read| read(&bytes, format).ok());
    assert_eq!(Affine::decode(&bytes, format).into_option(), checked);
    assert_eq!(Affine::decode_unchecked(&bytes, format).into_option(), unchecked);
    assert_eq!(unchecked.filter(|point| point.is_torsion_free().into()), checked);
    if let Some(point) = unchecked {
        assert!(bool::from(point.is_on_curve()));
        assert_eq!(*point.encode(format).unwrap(), *bytes);
    }
}

fn x_only<G: Curve>(input: &Input, valid: Affine<G>) {
    let bytes = input.edited(|| valid.to_x_only().to_vec());
    if let Some(point) = Affine::<G>::from_x_only(&bytes).into_option() {
        assert_eq!(*point.to_x_only(), *bytes);
    }
}

fn target<E: Pairing>(input: &Input, valid: Gt<E>) {
    let format = GtFormat::ALL[input.format % GtFormat::ALL.len()];
    let bytes = input.edited(|| valid.encode(format).to_vec());
    let checked = Gt::<E>::decode_vartime(&bytes, format).ok();
    assert_eq!(Gt::decode(&bytes, format).into_option(), checked);
    if let Some(element) = checked {
        assert_eq!(*element.encode(format), *bytes);
        assert_eq!(Gt::decode_vartime_unchecked(&bytes, format), Ok(element));
    }
}

macro_rules! valid {
    ($curve:ident::$group:ident, $input:ident) => {
        $curve::$group::from($curve::$group::generator() * $curve::Fr::from($input.value))
    };
}

/// What every kind of module has.
macro_rules! arrays {
    ($curve:ident: $group:ident) => {
        &[
            (|input| array(input, $curve::Fp::from(input.value), $curve::Fp::to_bytes, $curve::Fp::from_bytes))
                as Decoder,
            |input| array(input, $curve::Fr::from(input.value), $curve::Fr::to_be_bytes, $curve::Fr::from_be_bytes),
            |input| {
                array(
                    input,
                    valid!($curve::$group, input),
                    $curve::$group::to_compressed,
                    $curve::$group::from_compressed,
                )
            },
            |input| {
                array(
                    input,
                    valid!($curve::$group, input),
                    $curve::$group::to_uncompressed,
                    $curve::$group::from_uncompressed,
                )
            },
        ]
    };
}

macro_rules! points {
    ($curve:ident: $($group:ident),*) => {
        &[$(
            (|input| point(input, valid!($curve::$group, input))) as Decoder,
            |input| x_only(input, valid!($curve::$group, input)),
        )*]
    };
}

macro_rules! targets {
    ($($curve:ident),*) => { &[$((|input| target(input, valid!($curve::Gt, input))) as Decoder),*] };
}

macro_rules! small_points {
    ($($curve:ident::$group:ident),*) => {
        &[$((|input| {
            let bytes = input.edited(|| valid!($curve::$group, input).to_uncompressed().as_ref().to_vec());
            if let Ok(point) = $curve::$group::from_bytes_vartime(&bytes) {
                assert!([point.to_compressed().as_ref(), point.to_uncompressed().as_ref()].contains(&&bytes[..]));
            }
        }) as Decoder),*]
    };
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some(input) = Input::new(data) else { return };
    input.run(&[
        points!(bls12_381: G1Affine, G2Affine),
        points!(bn254: G1Affine, G2Affine),
        points!(smallest: G1Affine, G2Affine),
        points!(isogeny: G1Affine, G2Affine),
        points!(full_word: G1Affine, G2Affine),
        points!(even_cofactor: G1Affine, G2Affine),
        points!(composite: G1Affine),
        points!(plain_cofactor: Affine),
        points!(p256: Affine),
        targets!(bls12_381, smallest, isogeny, composite),
        arrays!(bls12_381: G2Affine),
        arrays!(full_word: G1Affine),
        arrays!(k163: Affine),
        arrays!(binary_general: Affine),
        arrays!(binary_pairing: G1Affine),
        arrays!(ternary: G1Affine),
        small_points!(binary_general::Affine, binary_pairing::G1Affine, ternary::G1Affine),
        &[
            |input| array(input, valid!(ternary::Gt, input), ternary::Gt::to_bytes, ternary::Gt::from_bytes),
            |input| {
                array(
                    input,
                    valid!(binary_pairing::Gt, input),
                    binary_pairing::Gt::to_bytes,
                    binary_pairing::Gt::from_bytes,
                )
            },
            |input| serialized(input, smallest::Fr::from(input.value)),
            |input| serialized(input, smallest::Fp6::from(input.value)),
            |input| serialized(input, valid!(smallest::G2Affine, input)),
            |input| serialized(input, valid!(smallest::Gt, input)),
            |input| serialized(input, valid!(binary_general::Affine, input)),
        ],
    ]);
});
