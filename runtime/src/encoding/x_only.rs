//! PBC's shortest form of a point, which forgets its sign.

use ff::{Field, PrimeField};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq, CtOption};

use super::Encoded;
use super::coefficients::Order;
use crate::field::{TowerField, coefficients, deciding_coefficient, is_odd};
use crate::point::{Affine, Curve};

/// Every byte of the identity. No coefficient is so large.
pub(crate) const IDENTITY: u8 = 0xff;

impl<G: Curve> Affine<G> {
    const X_LENGTH: usize = G::Base::DEGREE * G::Prime::NUM_BITS.div_ceil(8) as usize;

    /// PBC's `element_to_bytes_x_only`: big-endian coefficients of `x`, lowest first. The identity is all `ff`.
    ///
    /// On an Edwards curve `x` and `y` change places, here and in [`Self::from_x_only`].
    pub fn to_x_only(&self) -> Encoded<G::Buffer> {
        let (mut bytes, is_infinity) = (Encoded::zeros(Self::X_LENGTH), self.is_infinity());
        Order::Rising.write(bytes.as_mut(), &self.shared_and_signed()[0], G::Base::DEGREE);
        bytes.as_mut().iter_mut().for_each(|byte| byte.conditional_assign(&IDENTITY, is_infinity));
        bytes
    }

    /// One of the two points of the group that have these bytes as [`Self::to_x_only`], if any has.
    ///
    /// The lowest non-zero coefficient of its `y` is a square if p = 3 (mod 4), and is even otherwise.
    pub fn from_x_only(bytes: &[u8]) -> CtOption<Self> {
        if bytes.len() != Self::X_LENGTH {
            return CtOption::new(Self::identity(), 0.into());
        }
        let (x, is_in_range) = Order::Rising.read::<G::Base>(bytes, G::Base::DEGREE);
        let y = Self::lift([x])[0].unwrap_or(G::Base::ZERO);
        let point = Self::from_shared_and_signed(x, G::Base::conditional_select(&y, &-y, is_other_root(&y)));
        let point = Self::from_coordinates(point.x(), point.y()).and_then(|x| CtOption::new(x, !x.is_infinity()));
        let is_identity = bytes.iter().fold(IDENTITY, |all, byte| all & byte).ct_eq(&IDENTITY);
        let value = Self::conditional_select(&point.unwrap_or(Self::identity()), &Self::identity(), is_identity);
        CtOption::new(value, is_identity | (is_in_range & point.is_some()))
    }
}

pub(crate) fn is_other_root<F: TowerField>(y: &F) -> Choice {
    if F::Prime::S == 1 { deciding_coefficient(coefficients(y).rev(), TowerField::is_nonsquare) } else { is_odd(y) }
}
