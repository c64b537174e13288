//! The laws in characteristic 2 and 3.

use alloc::string::ToString;
use alloc::vec::Vec;
use alloc::{format, vec};

use num_bigint::BigUint;

use super::groups::by_doubling_and_adding;
use super::harness::{Seeded, modulus, on_every_backend, random, report_skipped};
use crate::encoding::EncodingError;
use crate::field::ParseError;
use crate::small::params::{CurveParams, FieldParams, Model, PairingParams};
use crate::small::{Affine, Engine, Fq, Gt, Prepared, Projective};
use crate::words::ByteArray;

pub(super) fn order<P: FieldParams>() -> BigUint {
    BigUint::from(Fq::<P>::CHARACTERISTIC).pow(P::DEGREE as u32)
}

/// Horner's rule, given the digits of `x^m`.
fn long_product(p: u8, top: &[u8], a: &[u8], b: &[u8]) -> Vec<u8> {
    b.iter().rfold(vec![0; a.len()], |mut product, digit| {
        product.insert(0, 0);
        let excess = product.pop().unwrap_or(0);
        product.iter().zip(a).zip(top).map(|((x, a), top)| (x + digit * a + excess * top) % p).collect()
    })
}

/// Arithmetic against that on lists of digits, and the laws of what is built on it.
pub fn small_field<P: FieldParams>(zero: Fq<P>) {
    let (p, m, one, rng) = (Fq::<P>::CHARACTERISTIC as u8, P::DEGREE, Fq::ONE, &mut Seeded(1));
    if p == 2 && crate::arch::polynomials::lacks_clmul() {
        report_skipped("the carry-less product (PCLMULQDQ or PMULL)", "the processor lacks it");
    }
    let element = |digits: &[u8]| Fq::<P>::from_coefficients(digits).expect("the digits fit");
    let digits = |x: Fq<P>| Vec::from_iter(x.coefficients());
    let highest = element(&[vec![0; m - 1], vec![1]].concat());
    let top = digits(highest * element(&[0, 1]));
    let samples =
        [zero, one, highest, element(&vec![1; m]), element(&vec![p - 1; m]), Fq::random(rng), Fq::random(rng)];
    for (a, b) in samples.into_iter().zip([4, 5, 2, 4, 4, 3, 5].map(|i| samples[i])) {
        let product = |a, b| element(&long_product(p, &top, &digits(a), &digits(b)));
        let sum = element(&Vec::from_iter(a.coefficients().zip(b.coefficients()).map(|(a, b)| (a + b) % p)));
        let (ab, square) = (product(a, b), product(a, a));
        let power = if p == 2 { square } else { product(square, a) };
        on_every_backend(&mut |_| {
            assert_eq!(
                [a * b, a.square(), a.frobenius(), power.inverse_frobenius()],
                [ab, square, power, a],
                "{a}, {b}"
            );
            assert_eq!([a + b, sum - b, -a + a], [sum, a, zero]);
            assert_eq!(a.invert().into_option().map(|inverse| inverse * a), (a != zero).then_some(one));
        });
        let conjugates = core::iter::successors(Some(a), |x| Some(x.frobenius())).take(m);
        assert_eq!(conjugates.sum::<Fq<P>>(), Fq::from(u64::from(a.trace())));
        assert!(square.sqrt().into_option().is_some_and(|root| root == a || root == -a));
        let has_root = p == 2 || a == zero;
        assert_eq!([(-square).is_square(), (-square).sqrt().is_some()].map(bool::from), [has_root; 2]);
        assert_eq!((a.to_string().parse(), Fq::from_bytes(&a.to_bytes()).into_option()), (Ok(a), Some(a)));
    }

    let mut full = P::Bytes::ZERO;
    full.as_mut().fill(0xff);
    assert_eq!(bool::from(Fq::<P>::from_bytes(&full).is_some()), p == 2 && m % 8 == 0);
    assert!(bool::from(
        Fq::<P>::from_coefficients(&[p]).is_none() & Fq::<P>::from_coefficients(&vec![0; m + 1]).is_none()
    ));
    let too_long = if p == 2 { format!("{:#x}", order::<P>()) } else { order::<P>().to_str_radix(3) };
    assert_eq!(too_long.parse::<Fq<P>>(), Err(ParseError::OutOfRange { position: 0 }));
}

/// Silverman, The Arithmetic of Elliptic Curves, §III.2.3, for two finite points with a finite sum.
fn chord_and_tangent<G: CurveParams>(p: Affine<G>, q: Affine<G>) -> Affine<G> {
    let [a1, a3, a4] = match G::MODEL {
        Model::Ordinary => [1, 0, 0],
        Model::Binary => [0, 1, 1],
        Model::Ternary => [0, 0, 2],
    }
    .map(Fq::from);
    let (x, y) = (p.x(), p.y());
    let tangent = (Fq::from(3) * x.square() + a4 - a1 * y, y.double() + a1 * x + a3);
    let (rise, run) = if p == q { tangent } else { (q.y() - y, q.x() - x) };
    let slope = rise * run.invert().expect("the line is not vertical");
    let sum_x = slope.square() + a1 * slope - Affine::<G>::A - x - q.x();
    Affine::from_coordinates_unchecked(sum_x, slope * (x - sum_x) - y - a1 * sum_x - a3)
}

/// Sums, the subgroup test, bytes, hashes and sums of many multiples.
pub fn small_points<G: CurveParams>(identity: Affine<G>) {
    let (rng, g) = (&mut Seeded(2), Affine::<G>::generator());
    let (p, r) = ((g * random::<G::Scalar>(rng)).to_affine(), modulus::<G::Scalar>());
    let hash = Projective::<G>::hash_to_curve(b"abc", b"laws");
    on_every_backend(&mut |_| {
        let sums = [g + p, p + p, Projective::from(p).double()];
        let mut affine = [identity; 3];
        Projective::batch_normalize(&sums, &mut affine);
        assert_eq!(affine, [g, p, p].map(|other| chord_and_tangent(other, p)));
        assert_eq!([p + -p, p + identity].map(Affine::from), [identity, p]);
        assert_eq!(Projective::hash_to_curve(b"abc", b"laws"), hash);
    });
    let hashes = [hash, Projective::hash_to_curve(b"abd", b"laws"), Projective::encode_to_curve(b"abc", b"laws")];
    assert!(hashes[0] != hashes[1] && hashes[0] != hashes[2] && hashes.iter().all(|x| x.is_on_curve().into()));

    for point in [identity, g, p, -p].into_iter().chain(hashes.map(Affine::from)) {
        let (compressed, uncompressed) = (point.to_compressed(), point.to_uncompressed());
        let read = [Affine::from_compressed(&compressed), Affine::from_uncompressed(&uncompressed)];
        assert_eq!(read.map(|read| read.into_option()), [Some(point); 2]);
        assert_eq!(Affine::from_bytes_vartime(compressed.as_ref()), Ok(point));
    }
    let refusal = |index: usize, change: u8| {
        let mut bytes = p.to_uncompressed().as_ref().to_vec();
        bytes[index] ^= change;
        Affine::<G>::from_bytes_vartime(&bytes).err()
    };
    assert_eq!([refusal(0, 4), refusal(0, 1)], [Some(EncodingError::InvalidFlags); 2]);
    assert!(matches!(refusal(2, 1), Some(EncodingError::NotOnCurve | EncodingError::OutOfRange)));
    assert!(matches!(Affine::<G>::from_bytes_vartime(&[]), Err(EncodingError::WrongLength { .. })));

    // Any points of the curve. The complete formulas give zeros or the truth.
    let mut counts = [0; 2];
    for _ in 0..if G::Field::DEGREE > 300 { 12 } else { 48 } {
        let point = Affine::<G>::lift(Fq::random(rng), 1.into());
        if point.is_on_curve().into() {
            let multiple = by_doubling_and_adding(Projective::identity(), point.into(), &r, |a, b| a + b);
            let is_member = bool::from(multiple.is_identity());
            assert_eq!(Affine::<G>::from_compressed(&point.to_compressed()).into_option(), is_member.then_some(point));
            assert!(bool::from(Projective::from(point).clear_cofactor().is_torsion_free()));
            counts[usize::from(is_member)] += 1;
        }
    }
    assert_eq!(counts[0] == 0, G::MEMBERSHIP.is_none() && G::CLEARING.doublings == 0);

    let scalars: Vec<G::Scalar> = (0..33).map(|_| random(rng)).collect();
    let points: Vec<_> = core::iter::successors(Some(identity), |x| Some((x + g).into())).take(33).collect();
    for count in [0, 3, 33] {
        let logarithm: G::Scalar = (0..count).map(|i| scalars[i] * G::Scalar::from(i as u64)).sum();
        assert_eq!(Projective::msm_vartime(&points[..count], &scalars[..count]), Ok(g * logarithm));
    }
    assert!(Projective::msm_vartime(&points, &[]).is_err());
}

/// Bilinearity, by every way to the pairing, and the bytes of its values.
pub fn eta_pairing<E: PairingParams>(identity: Gt<E>) {
    let (rng, g, zero, e) = (&mut Seeded(3), Affine::<E>::generator(), Affine::identity(), Gt::<E>::generator());
    let [a, b]: [E::Scalar; 2] = [random(rng), random(rng)];
    let (p, q, expected) = (Affine::from(g * a), Affine::from(g * b), e * (a * b));
    assert_ne!(e, identity);
    on_every_backend(&mut |_| {
        assert_eq!([Engine::pairing(&p, &q), Prepared::from(q).pairing(&p)], [expected; 2]);
        #[cfg(feature = "parallel")]
        assert_eq!(Engine::pairing_parallel(&p, &q), expected);
    });
    let pairs = [(p, q), (zero, q), (p, zero), (g, g)];
    assert_eq!(Engine::pairing_batch(&pairs), [expected, identity, identity, e]);
    let prepared = pairs.map(|(p, _)| Prepared::from(p));
    let terms = Vec::from_iter(prepared.iter().zip(pairs.iter().map(|(_, q)| q)));
    assert_eq!(
        [Engine::multi_pairing(&pairs), Engine::multi_miller_loop_g1(&terms).final_exponentiation()],
        [expected + e; 2]
    );
    assert_eq!(
        [&[(p, q), (-q, p)][..], &[], &[(p, q)]].map(|x| bool::from(Engine::pairing_check(x))),
        [true, true, false]
    );

    let mut bytes = expected.to_bytes();
    assert_eq!(Gt::from_bytes(&bytes).into_option(), Some(expected));
    bytes.as_mut()[2] ^= 1;
    assert!([bytes, ByteArray::ZERO].iter().all(|bytes| Gt::<E>::from_bytes(bytes).is_none().into()));
}
