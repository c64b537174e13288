//! The constants that a generated module gives the runtime. Field elements are Montgomery words.

use super::{Array, BaseField, Element, Form, Kind, Modulus, Raw, Residue, Shape, TowerField};
use crate::Affine;

/// `[u8; N]` for some `N`.
pub trait ByteArray: Copy + Send + Sync + AsRef<[u8]> + AsMut<[u8]> + 'static {
    /// All zeros.
    const ZERO: Self;
}

impl<const N: usize> ByteArray for [u8; N] {
    const ZERO: Self = [0; N];
}

/// The integers modulo an odd number of `N` words.
pub trait RingParams<const N: usize>: Sized + 'static {
    /// Whether the modulus is prime.
    type Kind: Kind;
    /// The integer kernels.
    type Shape: Shape<N>;
    /// `[u8; ⌈BITS/8⌉]`.
    type Bytes: ByteArray;

    /// The modulus.
    const MODULUS: &'static Modulus<N>;
    /// Its length.
    const BITS: u32;
    /// The byte order of the description's encoding.
    const IS_BIG_ENDIAN: bool = false;
    /// 1.
    const ONE: [u64; N];
    /// `R² mod p`.
    const R_SQUARED: [u64; N];
    /// See [`BaseField::HASH_BYTES`].
    const HASH_BYTES: usize;
    /// See [`BaseField::SHA2_BITS`].
    const SHA2_BITS: u32 = 256;
}

/// A prime field of `N` words.
pub trait PrimeParams<const N: usize>: RingParams<N, Kind = super::PrimeModulus> {
    /// See [`BaseField::Avx2`].
    type Avx2: Form<Field = crate::Fp<Self, N>>;
    /// `ff`'s little-endian form, of `BITS/8 + 1` bytes: an array up to 32, and `Bytes` above.
    /// The spare bit is for `group::Wnaf`, which drops its last carry.
    type Repr: Copy + Default + Send + Sync + AsRef<[u8]> + AsMut<[u8]> + 'static;

    /// The prime in hex, with `0x`.
    const MODULUS_TEXT: &'static str;
    /// 1/2.
    const TWO_INV: [u64; N];
    /// See `ff::PrimeField::MULTIPLICATIVE_GENERATOR`.
    const GENERATOR: [u64; N];
    /// The `s` in `p - 1 = 2^s·t`, with `t` odd.
    const TWO_ADICITY: u32;
    /// The generator to the power `t`.
    const ROOT_OF_UNITY: [u64; N];
    /// Its inverse, to the powers `1, 2, 4, …, 2^(s-1)`.
    const INVERSE_ROOTS_OF_UNITY: &'static [[u64; N]];
    /// The generator to the power `2^s`.
    const DELTA: [u64; N];
}

/// One step of a tower: `Below[x]` modulo a monic polynomial.
pub trait ExtensionParams: Sized + 'static {
    /// The field at the bottom.
    type Prime: BaseField;
    /// The level below.
    type Below: TowerField<Prime = Self::Prime>;
    /// `[E; degree over the prime field]`.
    type Array<E: Element>: Array<E>;

    /// The degree over the level below.
    const STEP: usize;
    /// 1.
    const ONE: Self::Array<<Self::Prime as BaseField>::Limbs>;
    /// The coefficients of `x^STEP`, lowest first, up to the last that is not zero.
    const REDUCTION: &'static [Raw<Self::Below>];
    /// Some element that is not a square.
    const NONSQUARE: Self::Array<<Self::Prime as BaseField>::Limbs>;
    /// How to take square roots.
    const ROOTS: &'static Roots<Raw<Self::Below>>;
}

/// A method for the square roots of one level of a tower. `R` is a raw element of the level below.
#[derive(Debug)]
pub enum Roots<R> {
    /// For a step `x² = β`.
    Quadratic {
        /// A root of the `NONSQUARE` of the level below over the norm of this level's.
        norm_adjustment: R,
        /// A root of that `NONSQUARE` over β.
        nonresidue_adjustment: R,
    },
    /// For a step of odd degree.
    Odd {
        /// As above.
        norm_adjustment: R,
        /// The plain words of `(q + 1)/2`, where the level below has `q` elements.
        half_order_below: &'static [u64],
    },
    /// For any step, where this level has `2^two_adicity·t` units and t is odd.
    General {
        /// The exponent of 2.
        two_adicity: usize,
        /// The plain words of `(t - 1)/2`.
        half_odd_part: &'static [u64],
    },
}

/// The subgroup of order r of `y² = x³ + ax + b`.
pub trait GroupParams: Sized + 'static {
    /// The field at the bottom of the tower.
    type Prime: BaseField;
    /// The field of the coordinates.
    type Base: TowerField<Prime = Self::Prime>;
    /// The integers modulo the order.
    type Scalar: Residue;
    /// The bytes of a point in the first of [`Self::FORMATS`].
    type Compressed: ByteArray;
    /// The bytes of a point in the second.
    type Uncompressed: ByteArray;
    /// Room for a point in any format.
    type Buffer: ByteArray;

    /// The description's encoding, compressed and uncompressed.
    const FORMATS: [crate::PointFormat; 2];
    /// Whether one addition fills the vector lanes, so that several side by side gain nothing.
    const FILLS_LANES: bool;
    /// Whether a chain of doublings is faster on the integer back ends.
    const DOUBLES_PLAINLY: bool = false;
    /// The coefficient of x, unless it is zero.
    const A: Option<Raw<Self::Base>>;
    /// The equation's constant.
    const B: Raw<Self::Base>;
    /// The generator's `x` and `y`.
    const GENERATOR: [Raw<Self::Base>; 2];
    /// The plain words of the number of points, without its factors r.
    const COFACTOR: &'static [u64];
    /// Whether the group holds every point of the curve, and counts those that [`Self::CLEARING`] merges as equal.
    const IS_QUOTIENT: bool = false;
    /// For the endomorphism of [`PointRoutines`](super::PointRoutines).
    const LATTICE: Lattice;
    /// The subgroup is what all of these send to the identity.
    const MEMBERSHIP: &'static [Combination];
    /// Sends the curve onto the subgroup.
    const CLEARING: Combination;
    /// The map from field elements to points.
    const MAP: &'static super::Map<Raw<Self::Base>>;
}

/// One step of a Miller loop, which moves `T` and multiplies by the line that did so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Squares the accumulator, and doubles `T`.
    Double,
    /// Adds the given power of the Frobenius map, applied to `Q`.
    Add(u8),
    /// Subtracts the same.
    Sub(u8),
    /// Leaves `T`, and multiplies by the vertical line through `Q`.
    Vertical,
    /// Leaves `T`, and divides by that line.
    OverVertical,
}

/// The argument that a Miller loop moves, and the other.
pub type Roles<'a, E> = (&'a Affine<<E as PairingParams>::Moving>, &'a Affine<<E as PairingParams>::Fixed>);

/// A pairing.
pub trait PairingParams: Sized + 'static {
    /// The field at the bottom of the tower.
    type Prime: BaseField;
    /// The integers modulo the groups' order.
    type Scalar: Residue;
    /// The field at the top of the tower.
    type Target: TowerField<Prime = Self::Prime>;
    /// The first argument's group.
    type G1: super::Curve<Prime = Self::Prime, Base = Self::Prime, Scalar = Self::Scalar>;
    /// The second argument's group.
    type G2: super::Curve<Prime = Self::Prime, Scalar = Self::Scalar>;
    /// The group of the point `Q` that the Miller loop moves: G2 in an ate pairing, and G1 in the Tate pairing.
    type Moving: super::Curve<Prime = Self::Prime>;
    /// The other group.
    type Fixed: super::Curve<Prime = Self::Prime>;
    /// An element of the target field; where vertical lines count, a numerator and then a denominator.
    type Accumulator<E: Element>: Array<E>;
    /// The coefficients of `1`, `x` and `y`; where vertical lines count, then those of `1` and `x` in a divisor.
    type Line<E: Element>: Array<E>;
    /// The bytes of every coefficient of the target field.
    type GtBytes: ByteArray;
    /// The bytes of half of them, or of all if the tower has no torus.
    type GtCompressed: ByteArray;

    /// The description's encoding of Gt.
    const FORMAT: crate::GtFormat = crate::GtFormat::Gnark;
    /// For the Frobenius map on Gt.
    const LATTICE: &'static Lattice = &<Self::G2 as GroupParams>::LATTICE;
    /// The loop. Its first step adds to the identity, and has no line.
    const MILLER_LOOP: &'static [Step];
    /// Whether the running point may meet the identity or the addend, as only a point of small or special order does.
    const MEETS_EXCEPTIONS: bool = false;
    /// For k = 1, what moves the fixed argument away from every line.
    const OFFSET: Option<[Raw<<Self::Fixed as GroupParams>::Base>; 2]>;
    /// As [`GroupParams::FILLS_LANES`], for a product in the target field.
    const FILLS_LANES: bool;
    /// The pairing of the two generators.
    const GT_GENERATOR: Raw<Self::Target>;
    /// The coefficients of the embedding degree's cyclotomic polynomial, lowest first.
    const CYCLOTOMIC: &'static [i8];
    /// Of the cyclotomic subgroup, sends just Gt to the identity. Its endomorphism is the Frobenius map.
    const MEMBERSHIP: Combination;

    /// The two arguments by their roles.
    fn roles<'a>(p: &'a Affine<Self::G1>, q: &'a Affine<Self::G2>) -> Roles<'a, Self>;
}

/// How a scalar `k` splits into short parts: they are `(k, 0, …, 0)` less `k·quotients[j]`, rounded, times each row.
/// With one part there are no rows, and it is `k` or `k - r`. With no quotients either, it is `k`.
#[derive(Debug)]
pub struct Lattice {
    /// Relations among the powers of an endomorphism, row after row, modulo as many words as a part has.
    pub basis: &'static [&'static [u64]],
    /// Fractions with one word more than a scalar has.
    pub quotients: &'static [&'static [u64]],
    /// Every part fits this many bits, its sign included.
    pub bits: usize,
}

impl Lattice {
    /// The number of parts.
    pub const fn dimension(&self) -> usize {
        if self.quotients.is_empty() { 1 } else { self.quotients.len() }
    }
}

/// The map `Σ rows[j][i]·multiplier^j·eⁱ` after some doublings, where `e` is a group's endomorphism.
#[derive(Debug)]
pub struct Combination {
    /// They take the points of even order, which the addition formulas do not cover, out of the way.
    pub doublings: usize,
    /// In two's complement.
    pub multiplier: &'static [u64],
    /// The sliding window that suits it.
    pub width: usize,
    /// Small coefficients.
    pub rows: &'static [&'static [i8]],
}
