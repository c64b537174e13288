//! Making elements, computing with them, and writing them.

use curvegen_bindings::{Element, Error, Fr, Group, Pairing, Point, Table};
use jni_sys::jint;

use crate::boundary::{Failure, natives};
use crate::footprint::measured;

natives! {
    identity(curve: &Pairing, group: Group) -> Element { group.identity(curve) }
    generator(curve: &Pairing, group: Group) -> Element { group.generator(curve) }
    scalar(curve: &Pairing, integer: Vec<u8>) -> Element { Element::Scalar(curve.fr_from_be_bytes_wide(&integer)) }
    hash(curve: &Pairing, group: Group, message: Vec<u8>, tag: Vec<u8>) -> Element {
        group.hash(curve, &message, &tag)
    }
    hashLegacy(curve: &Pairing, group: Group, digest: Vec<u8>) -> Element {
        group.hash_legacy_vartime(curve, &digest)
    }
    parse(curve: &Pairing, group: Group, text: String) -> Element { group.parse(curve, &text)? }
    decode(curve: &Pairing, group: Group, bytes: Vec<u8>) -> Element { group.decode(curve, &bytes)? }
    decodeXOnly(curve: &Pairing, group: Group, bytes: Vec<u8>) -> Element {
        Element::Point(match group {
            Group::G1 => curve.g1_from_x_only(&bytes)?,
            Group::G2 => curve.g2_from_x_only(&bytes)?,
            Group::Zr | Group::Gt => return Err(Error::DifferentGroups.into()),
        })
    }
    decodeInFieldOfGt(curve: &Pairing, bytes: Vec<u8>) -> Element {
        Element::Gt(curve.gt_decode_unchecked(&bytes, curve.gt_formats()[1])?)
    }
    length(curve: &Pairing, group: Group) -> jint { group.length(curve, false) as jint }
    compressedLength(curve: &Pairing, group: Group) -> jint { group.length(curve, true) as jint }

    add(x: Element, y: Element) -> Element { x.add(&y)? }
    subtract(x: Element, y: Element) -> Element { x.sub(&y)? }
    negate(x: Element) -> Element { x.neg() }
    multiply(x: Element, scalar: Fr) -> Element { x.mul(&scalar)? }
    invert(x: Fr) -> Element { Element::Scalar(x.invert().ok_or(Failure::Arithmetic("the scalar has no inverse"))?) }
    power(x: Fr, exponent: Vec<u8>) -> Element { Element::Scalar(x.pow_be_bytes(&exponent)) }
    squareRoot(x: Fr) -> Option<Element> { x.sqrt().map(Element::Scalar) }
    tabulate(base: Element) -> Table { measured(|| Table::new(&base)) }
    tableMultiply(table: &Table, scalar: Fr) -> Element { table.mul(&scalar)? }

    isEqual(x: Element, y: Element) -> bool { x == y }
    isIdentity(x: Element) -> bool { x.is_identity() }
    isOutsideGt(x: Element) -> bool { matches!(x, Element::Gt(value) if (!value.is_torsion_free()).into()) }

    toBytes(x: Element) -> Vec<u8> { x.to_bytes() }
    toCompressed(x: Element) -> Vec<u8> { x.to_compressed() }
    toXOnly(point: Point) -> Vec<u8> { point.to_x_only() }
    toBigEndian(scalar: Fr) -> Vec<u8> { scalar.to_be_bytes() }
    toText(x: Element) -> String { x.to_string() }
    fingerprint(x: Element) -> Vec<u8> {
        match &x {
            // Equal points of a twist may have different bytes.
            Element::Point(point) if !point.is_in_g1() => point.clear_cofactor().to_bytes(),
            _ => x.to_bytes(),
        }
    }
}
