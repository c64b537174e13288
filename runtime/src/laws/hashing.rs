//! Hashing against the plain descriptions in RFC 9380, which divide and branch.

use alloc::vec;
use alloc::vec::Vec;

use ff::Field;
use num_bigint::BigUint;

use super::groups::{affine, equation, right_side};
use super::harness::{element, for_all, modulus, on_every_backend, scalar, values};
use crate::field::{BaseField, Fp, Raw, RingParams, TowerField};
use crate::hash::sha2::{Sha224, Sha256, Sha384, Sha512};
use crate::hash::{Xmd, expand_message};
use crate::point::{Affine, Curve, Map, Projective, is_edwards};

const TAG: &[u8] = b"curvegen-laws";

/// §5.2, on big integers.
fn integers(message: &[u8], count: usize, length: usize, sha2_bits: u32) -> Vec<BigUint> {
    let mut bytes = vec![0; count * length];
    let expand = match sha2_bits {
        512 => expand_message::<Xmd<Sha512>>,
        384 => expand_message::<Xmd<Sha384>>,
        _ => expand_message::<Xmd<Sha256>>,
    };
    expand(message, TAG, &mut bytes).expect("the length is within reach");
    bytes.chunks(length).map(BigUint::from_bytes_be).collect()
}

fn field_elements<F: TowerField, const COUNT: usize>(message: &[u8]) -> [F; COUNT] {
    let integers = integers(message, COUNT * F::DEGREE, F::Prime::HASH_BYTES, F::Prime::SHA2_BITS);
    core::array::from_fn(|i| element(&integers[i * F::DEGREE..]))
}

/// Hashes to a prime field are its residues of the expanded message.
pub fn hashed_field<P: RingParams<N>, const N: usize>(_: Fp<P, N>) {
    assert!(8 * P::HASH_BYTES >= P::BITS as usize + 80);
    on_every_backend(&mut |_| {
        for message in [&b""[..], b"abc", &[0xff; 200]] {
            let residues =
                |count, bits| Vec::from_iter(integers(message, count, P::HASH_BYTES, bits).iter().map(scalar));
            assert_eq!([Fp::<P, N>::hash_to_field(message, TAG)], *residues(1, P::SHA2_BITS));
            assert_eq!(Fp::<P, N>::hash_to_field_with::<Xmd<Sha256>, 3>(message, TAG), *residues(3, 256));
        }
    });
}

/// The map is the RFC's on every kind of input, and hashes are the sums of its values, taken into the subgroup.
pub fn hashed_points<G: Curve>(_: Affine<G>) {
    let agrees = |u: G::Base| {
        let point = Projective::<G>::map_to_curve_unchecked(&u);
        assert!(bool::from(point.is_on_curve()), "the map of {u:?}");
        assert_eq!(point.to_affine(), plain_map(u), "the map of {u:?}");
    };
    let p = modulus::<G::Prime>();
    let (inputs, messages) = match u32::try_from(&p) {
        Ok(tiny @ ..=65537) if G::Base::DEGREE == 1 => (tiny, 500u32),
        _ => (3, 2),
    };
    (0..inputs).for_each(|u| agrees(element(&[u.into()])));
    for_all(&p, G::Base::DEGREE, 12, &|u| agrees(element(u)));

    // These make a denominator vanish, where the field has them.
    let coefficient = G::Base::from_raw(match G::MAP {
        Map::Svdw(constants) => constants.c1,
        Map::Sswu(constants) => constants.z,
        Map::Elligator(constants) => constants.z,
    });
    let roots = [coefficient, -coefficient].map(|c| inv0(c).sqrt().unwrap_or(G::Base::ZERO));
    on_every_backend(&mut |_| {
        roots.iter().for_each(|&u| [u, -u].into_iter().for_each(agrees));
        for message in (0..messages).map(u32::to_le_bytes) {
            let hash = Projective::<G>::hash_to_curve(&message, TAG);
            assert!(bool::from(hash.is_on_curve() & hash.is_torsion_free()));
            let [p, q] = field_elements(&message).map(|u| Projective::<G>::map_to_subgroup(&u));
            assert_eq!(hash, p + q);
            let [u] = field_elements(&message);
            assert_eq!(Projective::<G>::encode_to_curve(&message, TAG), Projective::map_to_subgroup(&u));
        }
    });
    let differs =
        |m: u8| Projective::<G>::hash_to_curve(&[m], TAG) != Projective::hash_to_curve_with::<Xmd<Sha224>>(&[m], TAG);
    assert!((0..8).any(differs));
}

pub(super) fn inv0<F: Field>(x: F) -> F {
    x.invert().unwrap_or(F::ZERO)
}

/// The first `x` that has a point on `y² = x³ + ax + b`, and the `y` with the sign of `u`.
fn first_point<F: TowerField>(candidates: &[F], [a, b]: [F; 2], u: F) -> [F; 2] {
    let sgn0 = |x: &F| values(x).iter().find(|c| c.bits() > 0).is_some_and(|c| c.bit(0));
    let point = candidates.iter().find_map(|&x| Some([x, (x.cube() + a * x + b).sqrt().into_option()?]));
    let [x, y] = point.expect("one of the candidates has a point");
    [x, if sgn0(&y) == sgn0(&u) { y } else { -y }]
}

/// §6.6.
fn plain_map<G: Curve>(u: G::Base) -> Affine<G> {
    let (one, field) = (G::Base::ONE, G::Base::from_raw);
    let [x, y] = match G::MAP {
        Map::Elligator(constants) => super::edwards::elligator::<G>(constants, u),
        Map::Svdw(constants) => {
            let (z, [a, b], c3) = (field(constants.z), equation::<G>(), field(constants.c3));
            let (g, slope) = (right_side::<G>(&z), z.square() + (z.square() + a.double()).double());
            assert_eq!(c3.square(), -g * slope);
            let (plus, minus) = (one + u.square() * g, one - u.square() * g);
            let inverse = inv0(plus * minus);
            let (centre, offset) = (-z * inv0(one.double()), u * minus * inverse * c3);
            let third = z - g.double().double() * inv0(slope) * (plus.square() * inverse).square();
            first_point(&[centre - offset, centre + offset, third], [a, b], u)
        }
        Map::Sswu(constants) => {
            let (t, [z, a, b]) = (field(constants.z) * u.square(), [constants.z, constants.a, constants.b].map(field));
            let inverse = inv0(t.square() + t);
            let x = if inverse == G::Base::ZERO { b * inv0(z * a) } else { -b * inv0(a) * (one + inverse) };
            let [x, y] = first_point(&[x, t * x], [a, b], u);
            let at_x = |f: &[Raw<G::Base>]| f.iter().rfold(G::Base::ZERO, |sum, c| sum * x + field(*c));
            let (kernel, repeated) = (inv0(at_x(constants.kernel)), inv0(at_x(constants.repeated)));
            [at_x(constants.x_numerator), y * at_x(constants.y_numerator) * kernel].map(|c| c * kernel * repeated)
        }
    };
    affine((x, y)).filter(|_| !is_edwards::<G>() || y != G::Base::ZERO).unwrap_or_default()
}
