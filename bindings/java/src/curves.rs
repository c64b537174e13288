//! Loading and generating curves, their facts, and their pairings.

use curvegen_bindings::pbc_dynamic::Prepared;
use curvegen_bindings::{Element, Error, Pairing, Point, PointFormat, first_warning};
use curvegen_core::description::Source;

use crate::boundary::{Failure, natives};
use crate::footprint::measured;
use crate::random::JavaRandom;

natives! {
    named(name: String) -> Pairing { curvegen_bindings::named(&name)? }
    fromText(text: String) -> Pairing { curvegen_bindings::from_text(&text)? }
    decodeFile(bytes: Vec<u8>) -> String { Source::from_bytes(&bytes, "the file").map_err(Error::from)?.text }
    firstWarning(curve: &Pairing) -> Option<String> { first_warning(curve) }

    name(curve: &Pairing) -> String { curve.name().into() }
    text(curve: &Pairing) -> String { curve.to_param() }
    modulus(curve: &Pairing) -> Vec<u8> { curve.modulus() }
    order(curve: &Pairing) -> Vec<u8> { curve.order() }
    isSymmetric(curve: &Pairing) -> bool { curve.is_symmetric() }
    isCompiled(curve: &Pairing) -> bool { curve.is_compiled() }
    hasPbcEncoding(curve: &Pairing) -> bool { curve.point_formats()[1] == PointFormat::PbcUncompressed }
    isSameCurve(curve: &Pairing, other: &Pairing) -> bool { curve == other }

    pairing(curve: &Pairing, p: Point, q: Point) -> Element { Element::Gt(curve.try_pairing(&p, &q)?) }
    multiPairing(curve: &Pairing, ps: Vec<Point>, qs: Vec<Point>) -> Element {
        if ps.len() != qs.len() {
            return Err(Failure::Argument(format!("the arrays have the lengths {} and {}", ps.len(), qs.len())));
        }
        Element::Gt(curve.multi_pairing(&Vec::from_iter(ps.iter().zip(&qs)))?)
    }
    prepare(point: Point) -> Prepared { measured(|| (&point).into()) }
    preparedPairing(prepared: &Prepared, other: Point) -> Element { Element::Gt(prepared.pairing(&other)?) }

    generateA(r_bits: usize, q_bits: usize, random: JavaRandom) -> String {
        Pairing::generate_a(r_bits, q_bits, &mut { random })?.to_param()
    }
    generateA1(n_bits: usize, count: usize, random: JavaRandom) -> String {
        let (curve, factors) = Pairing::generate_a1_vartime(n_bits, count, &mut { random })?;
        curve.to_param() + &factors.to_text()
    }
    generateD(discriminant: usize, max_bits: usize) -> String {
        Pairing::generate_d(discriminant as u64, max_bits)?.to_param()
    }
    generateE(r_bits: usize, q_bits: usize, random: JavaRandom) -> String {
        Pairing::generate_e(r_bits, q_bits, &mut { random })?.to_param()
    }
    generateF(bits: usize, random: JavaRandom) -> String { Pairing::generate_f(bits, &mut { random })?.to_param() }
    generateG(discriminant: usize, max_bits: usize) -> String {
        Pairing::generate_g(discriminant as u64, max_bits)?.to_param()
    }
}
