//! Bytes against their formats' own rules, written again on big integers.

use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;

use ff::Field;
use num_bigint::BigUint;

use super::Tested;
use super::harness::{Seeded, modulus, values};
use crate::internal::{ByteArray, Curve, Encoding, Pairing};
use crate::{Affine, Gt, ParseError, Projective};

/// Highest coefficient first. `None` if one is too long.
fn big_endian(p: &BigUint, coefficients: &[BigUint]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for digits in coefficients.iter().rev().map(BigUint::to_bytes_be) {
        bytes.extend(vec![0; p.to_bytes_be().len().checked_sub(digits.len())?]);
        bytes.extend(digits);
    }
    Some(bytes)
}

/// A point's bytes, where `(0, 0)` is the identity. `None` if an unreduced coefficient does not fit.
fn encode(encoding: Encoding, p: &BigUint, x: &[BigUint], y: &[BigUint], compress: bool) -> Option<Vec<u8>> {
    let mut nonzero = y.iter().filter(|c| c.bits() > 0);
    let is_identity = nonzero.clone().next().is_none();
    let is_larger = nonzero.clone().next_back().is_some_and(|c| c * 2u8 > *p);
    let is_odd = nonzero.next().is_some_and(|c| c.bit(0));

    let mut bytes = big_endian(p, &if compress { x.to_vec() } else { [y, x].concat() })?;
    let (flags, width) = match encoding {
        Encoding::Zcash => (u8::from(compress) << 2 | u8::from(is_identity) << 1 | u8::from(compress && is_larger), 3),
        Encoding::Gnark if !compress => (0b00, 2),
        Encoding::Gnark if is_identity => (0b01, 2),
        Encoding::Gnark => (0b10 | u8::from(is_larger), 2),
        Encoding::Sec1 => {
            let tag = if compress { 2 + u8::from(is_odd) } else { 4 };
            return Some([vec![if is_identity { 0 } else { tag }], bytes].concat());
        }
    };
    (bytes[0].leading_zeros() >= width).then(|| {
        bytes[0] |= flags << (8 - width);
        bytes
    })
}

fn array<B: ByteArray>(bytes: &[u8]) -> B {
    let mut array = B::ZERO;
    array.as_mut().copy_from_slice(bytes);
    array
}

/// One value has one encoding, which is the format's.
pub fn point_bytes<G: Curve>(identity: Affine<G>) {
    let p = &modulus::<G::Prime>();
    let write = |point: Affine<G>, compress: bool| {
        if compress { point.to_compressed().as_ref().to_vec() } else { point.to_uncompressed().as_ref().to_vec() }
    };
    let read = |bytes: &[u8], compress: bool| {
        let point = if compress {
            Affine::<G>::from_compressed_unchecked(&array(bytes))
        } else {
            Affine::from_uncompressed_unchecked(&array(bytes))
        };
        point.into_option()
    };

    let mut multiple = Projective::from(identity);
    for _ in 0..12 {
        let point = multiple.to_affine();
        let (x, y) = (values(&point.x()), values(&point.y()));
        for compress in [true, false] {
            let bytes = write(point, compress);
            assert_eq!(Some(&bytes), encode(G::ENCODING, p, &x, &y, compress).as_ref(), "{point}");
            assert_eq!(read(&bytes, compress), Some(point));

            for i in 0..x.len() {
                let mut unreduced = x.clone();
                unreduced[i] += p;
                let bytes = encode(G::ENCODING, p, &unreduced, &y, compress);
                assert_eq!(bytes.and_then(|bytes| read(&bytes, compress)), None, "{point} with x + p");
            }
            for (index, bit) in [(0, 0x80), (0, 0x40), (0, 0x20), (0, 0x04), (0, 0x01), (bytes.len() - 1, 0x01)] {
                let mut changed = bytes.clone();
                changed[index] ^= bit;
                if let Some(other) = read(&changed, compress) {
                    assert_eq!(write(other, compress), changed, "a second encoding of {other}");
                }
            }
        }
        multiple += Affine::generator();
    }
}

/// Gt's bytes, and its checked ways in.
pub fn gt_bytes<E: Pairing<Target: Tested>>(identity: Gt<E>) {
    let (p, g) = (&modulus::<E::Prime>(), Gt::<E>::generator());
    for x in [identity, g] {
        let mut coefficients = values(&x.to_field());
        assert_eq!(big_endian(p, &coefficients).as_deref(), Some(x.to_bytes().as_ref()));
        assert_eq!(Gt::from_field(x.to_field()).into_option(), Some(x));
        coefficients[1] += p;
        if let Some(unreduced) = big_endian(p, &coefficients) {
            assert!(bool::from(Gt::<E>::from_bytes(&array(&unreduced)).is_none()));
        }
    }

    for outside in [E::Target::ZERO, -E::Target::ONE, -g.to_field(), E::Target::random(&mut Seeded(1))] {
        let bytes = array(&big_endian(p, &values(&outside)).expect("the coefficients are reduced"));
        assert!(bool::from(Gt::<E>::from_bytes(&bytes).is_none() & Gt::<E>::from_bytes_unchecked(&bytes).is_some()));
        assert_eq!(outside.to_string().parse::<Gt<E>>(), Err(ParseError::NotInSubgroup));
    }
}
