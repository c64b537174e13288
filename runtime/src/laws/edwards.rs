//! What the other laws need for an Edwards curve, from the plain descriptions, which divide and branch.
//!
//! They follow its sums on the Weierstrass form, which has every point.

use alloc::vec::Vec;

use ff::Field;
use num_bigint::BigUint;

use super::harness::values;
use super::hashing::inv0;
use crate::field::{Raw, TowerField};
use crate::point::{Curve, Edwards, Elligator, PointFormat, edwards};

type Pair<G> = (<G as crate::point::GroupParams>::Base, <G as crate::point::GroupParams>::Base);

/// The `J/3` and `K` of `Kt² = s³ + Js² + s`: RFC 9380, appendix D.1.
fn montgomery<G: Curve>() -> [G::Base; 2] {
    let (Edwards { a, d, .. }, one) = (edwards::<G>(), G::Base::ONE);
    [(a + d).double() * inv0((a - d) * (one + one + one)), one.double().double() * inv0(a - d)]
}

/// For any point but the identity. Appendix D.2 takes `(s, t)` to `((s + J/3)/K, t/K)`.
pub(super) fn to_weierstrass<G: Curve>((x, y): Pair<G>) -> Pair<G> {
    let ([third, k], s) = (montgomery::<G>(), (G::Base::ONE + y) * inv0(G::Base::ONE - y));
    ((s + third) * inv0(k), s * inv0(x * k))
}

/// `None` for a point at infinity.
pub(super) fn from_weierstrass<G: Curve>((x, y): Pair<G>) -> Option<Pair<G>> {
    let ([third, k], one) = (montgomery::<G>(), G::Base::ONE);
    let (s, t) = (x * k - third, y * k);
    let x = if s == G::Base::ZERO { s } else { s * t.invert().into_option()? };
    Some((x, (s - one) * (s + one).invert().into_option()?))
}

/// §6.7.1, with its result on the Weierstrass form.
pub(super) fn elligator<G: Curve>(constants: &Elligator<Raw<G::Base>>, u: G::Base) -> [G::Base; 2] {
    let ([third, k], [z, y_scale]) = (montgomery::<G>(), [constants.z, constants.y_scale].map(G::Base::from_raw));
    let ratio = (third.double() + third) * inv0(k);
    let first = Some(-ratio * inv0(G::Base::ONE + z * u.square())).filter(|&x| x != G::Base::ZERO).unwrap_or(-ratio);
    let root = |x: G::Base| (x.cube() + ratio * x.square() + x * inv0(k.square())).sqrt().into_option();
    let found =
        [(first, true), (-first - ratio, false)].into_iter().find_map(|(x, is_odd)| Some((x, root(x)?, is_odd)));
    let (x, y, is_odd) = found.expect("one of the candidates has a point");
    [x + third * inv0(k), if values(&(y * y_scale))[0].bit(0) == is_odd { y } else { -y }]
}

/// A point's bytes. `None` if the format or an unreduced coordinate does not fit.
pub(super) fn bytes(format: PointFormat, p: &BigUint, [x, y]: [&BigUint; 2]) -> Option<Vec<u8>> {
    let little_endian = |n: &BigUint, length: u64| {
        (n.bits() <= 8 * length).then(|| n.to_bytes_le().into_iter().chain(core::iter::repeat(0)).take(length as usize))
    };
    let (width, length) = (p.bits().div_ceil(8), (p.bits() + 1).div_ceil(8));
    let sign = match format {
        PointFormat::ArkworksUncompressed => {
            return Some(little_endian(x, width)?.chain(little_endian(y, width)?).collect());
        }
        PointFormat::ArkworksCompressed => x * 2u8 > *p,
        PointFormat::Rfc8032Compressed => x.bit(0),
        _ => return None,
    };
    let flagged = y + (BigUint::from(sign) << (8 * length - 1));
    little_endian(&flagged, length).filter(|_| y.bits() < 8 * length).map(Iterator::collect)
}
