//! Every level of a tower against schoolbook arithmetic on big integers.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::Display;
use core::str::FromStr;

use ff::PrimeField;
use num_bigint::BigUint;

use super::harness::{Seeded, edges, element, for_all, integer, list, modulus, on_every_backend, scalar, values};
use crate::engine::{Engine, Pairing};
use crate::field::{BaseField, Extension, FieldForm, Fp, Level, ParseError, PrimeParams, TowerField, with_form};
use crate::words::ByteArray;

/// A tower on big integers. Elements are flat lists of coefficients.
pub struct Oracle {
    p: BigUint,
    /// For each step, the coefficients of `x^step` over the level below.
    reductions: Vec<Vec<Vec<BigUint>>>,
}

/// What a field makes of two elements `a` and `b`.
struct Results {
    /// `a`, after various round trips.
    copies: Vec<Vec<BigUint>>,
    negations: Vec<Vec<BigUint>>,
    operations: Vec<Vec<BigUint>>,
    inverse: Option<Vec<BigUint>>,
    is_equal: bool,
    text: String,
}

impl Oracle {
    fn add(&self, a: &[BigUint], b: &[BigUint]) -> Vec<BigUint> {
        a.iter().zip(b).map(|(a, b)| (a + b) % &self.p).collect()
    }

    fn negate(&self, a: &[BigUint]) -> Vec<BigUint> {
        a.iter().map(|a| (&self.p - a) % &self.p).collect()
    }

    /// That of the step that leads to the level of `a`.
    fn reduction(&self, a: &[BigUint]) -> Option<&Vec<Vec<BigUint>>> {
        self.reductions.iter().rfind(|reduction| reduction[0].len() < a.len())
    }

    fn mul(&self, a: &[BigUint], b: &[BigUint]) -> Vec<BigUint> {
        let Some(reduction) = self.reduction(a) else { return vec![&a[0] * &b[0] % &self.p] };
        let (below, step) = (reduction[0].len(), a.len() / reduction[0].len());
        let mut sums = vec![vec![BigUint::ZERO; below]; 2 * step];
        for (i, a) in a.chunks(below).enumerate() {
            for (j, b) in b.chunks(below).enumerate() {
                sums[i + j] = self.add(&sums[i + j], &self.mul(a, b));
            }
        }
        for power in (0..step - 1).rev() {
            for (i, c) in reduction.iter().enumerate() {
                sums[power + i] = self.add(&sums[power + i], &self.mul(&sums[power + step], c));
            }
        }
        sums[..step].concat()
    }

    fn check(&self, a: &[BigUint], b: &[BigUint], results: &Results) {
        assert_eq!(results.copies, vec![a; results.copies.len()]);
        assert_eq!(results.negations, vec![self.negate(a); results.negations.len()]);
        let expected = [self.add(a, b), self.add(a, &self.negate(b)), self.add(a, a), self.mul(a, b), self.mul(a, a)];
        assert_eq!(results.operations, expected, "sum, difference, double, product and square");
        let one: Vec<_> = (0..a.len()).map(|i| BigUint::from(u8::from(i == 0))).collect();
        let product = results.inverse.as_ref().map(|inverse| self.mul(inverse, a));
        assert_eq!(product, a.iter().any(|c| c.bits() > 0).then_some(one), "the product with the inverse");
        assert_eq!(results.is_equal, a == b);
        assert_eq!(results.text, self.text(a));
    }

    fn text(&self, a: &[BigUint]) -> String {
        match self.reduction(a) {
            None => a[0].to_string(),
            Some(reduction) => list(&a.chunks(reduction[0].len()).map(|part| self.text(part)).collect::<Vec<_>>()),
        }
    }
}

/// A level of a tower that can have itself and those below it tested.
pub trait Tested: TowerField + Display + FromStr<Err = ParseError> {
    /// Its arithmetic on big integers.
    fn oracle() -> Oracle;
    /// Tests each level above the prime field, up to this one.
    fn test_extensions();
}

impl<P: PrimeParams<N>, const N: usize> Tested for Fp<P, N> {
    fn oracle() -> Oracle {
        Oracle { p: modulus::<Self>(), reductions: Vec::new() }
    }

    fn test_extensions() {}
}

impl<T: Level<Below: Tested>> Tested for Extension<T> {
    fn oracle() -> Oracle {
        let mut oracle = T::Below::oracle();
        oracle.reductions.push(T::REDUCTION.iter().map(|c| values(&T::Below::from_raw(*c))).collect());
        oracle
    }

    fn test_extensions() {
        T::Below::test_extensions();
        field::<Self>();
        let p = modulus::<T::Prime>();
        for_all(&p, Self::DEGREE, 2, &|x| {
            let a: Self = element(x);
            assert_eq!(a.frobenius(), a.pow_vartime(p.to_u64_digits()));
            let conjugates = (0..Self::DEGREE).scan(a, |a, _| Some(core::mem::replace(a, a.frobenius())));
            assert_eq!(conjugates.step_by(T::Below::DEGREE).product::<Self>(), element(&values(&a.norm())));
            assert_eq!(Self::from_coefficients(&a.coefficients().collect::<Vec<_>>()), Some(a));
            assert_eq!(list(x).parse(), Ok(a), "a flat list");
            assert!(list(&x[1..]).parse::<Self>().is_err() && list(&[x, &x[..1]].concat()).parse::<Self>().is_err());
        });
        // Non-squares of the levels below, which only a step of even degree gives a root.
        let nonsquares = [values(&T::Below::NONSQUARE), values(&T::Below::from_raw(T::REDUCTION[0]))];
        on_every_backend(&mut |_| {
            assert_eq!(bool::from(element::<Self>(&nonsquares[0]).sqrt().is_some()), T::STEP % 2 == 0);
            assert_eq!([Self::ZERO, Self::ONE, Self::NONSQUARE].map(|x| x.legendre()), [0, 1, -1]);
            nonsquares.iter().for_each(|x| roots::<Self>(element(x), Self::ONE));
        });
    }
}

/// Every level above the prime field.
pub fn tower<E: Pairing<Target: Tested>>(_: Engine<E>) {
    E::Target::test_extensions();
}

/// What holds at every level. Higher levels get fewer cases, as each costs more.
fn field<F: Tested>() {
    let oracle = &F::oracle();
    let edges = edges(&oracle.p);
    on_every_backend(&mut |_| {
        for (i, a) in edges.iter().enumerate() {
            let others = if F::DEGREE == 1 { &edges[..] } else { &edges[i..=i] };
            others.iter().for_each(|b| ring::<F>(oracle, &vec![a.clone(); F::DEGREE], &vec![b.clone(); F::DEGREE]));
        }
        assert!(bool::from(F::ZERO.invert().is_none() & F::NONSQUARE.sqrt().is_none()));
        for (numerator, denominator, is_square) in [(F::ZERO, F::ZERO, 1), (F::ZERO, F::ONE, 1), (F::ONE, F::ZERO, 0)] {
            let (flag, root) = F::sqrt_ratio(&numerator, &denominator);
            assert_eq!((flag.unwrap_u8(), root), (is_square, F::ZERO));
        }
    });
    let cases = |most: usize| most.div_ceil(F::DEGREE) as u32;
    for_all(&oracle.p, 2 * F::DEGREE, cases(120), &|x| ring::<F>(oracle, &x[..F::DEGREE], &x[F::DEGREE..]));
    for_all(&oracle.p, 2 * F::DEGREE, cases(12), &|x| roots::<F>(element(x), element(&x[F::DEGREE..])));

    let rng = &mut Seeded(1);
    let samples: Vec<_> = (0..32).map(|_| values(&F::random(rng))).collect();
    for i in 0..F::DEGREE {
        let upper_half = samples.iter().filter(|sample| &sample[i] * 2u8 > oracle.p).count();
        assert!((3..30).contains(&upper_half), "random coefficients are lopsided");
    }
    for text in
        ["", " ", "-1", "+1", "1.5", "0x", "1 2", "[", "[]", "O", "１", &"[".repeat(100_000), &"9".repeat(100_000)]
    {
        assert!(text.parse::<F>().is_err(), "{text:.20} was accepted");
    }
}

fn ring<F: Tested>(oracle: &Oracle, x: &[BigUint], y: &[BigUint]) {
    let (a, b): (F, F) = (element(x), element(y));
    let (copy, negated) = with_form!(F::Prime, |m| through_form(m, &a));
    let (inverse, parsed) = (a.invert(), oracle.text(x).parse().expect("the text is right"));
    let (unchanged, chosen) = (F::conditional_select(&a, &b, 0.into()), F::conditional_select(&b, &a, 1.into()));
    oracle.check(
        x,
        y,
        &Results {
            copies: all_values(&[a, copy, parsed, unchanged, chosen]),
            negations: all_values(&[-a, negated]),
            operations: all_values(&[a + b, a - b, a.double(), a * b, a.square()]),
            inverse: inverse.into_option().as_ref().map(values),
            is_equal: a == b,
            text: a.to_string(),
        },
    );
}

fn all_values<F: TowerField>(elements: &[F]) -> Vec<Vec<BigUint>> {
    elements.iter().map(values).collect()
}

fn through_form<F: TowerField, M: FieldForm<Field = F::Prime>>(m: M, x: &F) -> (F, F) {
    let mut value = m.import(x);
    let copy = m.export(&value);
    crate::field::negate_in(m, &mut value);
    (copy, m.export(&value))
}

fn roots<F: TowerField>(a: F, b: F) {
    assert!([a, -a].contains(&a.square().sqrt().expect("a square has a root")));
    if a != F::ZERO && b != F::ZERO {
        // Of a ratio and its multiple by a non-square, only one can have a root.
        let (is_square, root) = F::sqrt_ratio(&a, &b);
        assert_eq!(root.square() * b, if is_square.into() { a } else { a * F::NONSQUARE });
        assert_eq!(bool::from((a * b).is_nonsquare()), !bool::from(is_square));
        assert!(bool::from(!a.square().is_nonsquare() & (a.square() * F::NONSQUARE).is_nonsquare()));
    }
}

/// A prime field, with `ff`'s constants and its bytes.
pub fn prime_field<P: PrimeParams<N>, const N: usize>(_: Fp<P, N>) {
    field::<Fp<P, N>>();
    constants::<Fp<P, N>>();
    let p = &modulus::<Fp<P, N>>();
    for_all(p, 2, 24, &|x| {
        let (a, exponent): (Fp<P, N>, _) = (element(x), x[1].to_u64_digits());
        let power = scalar(&x[0].modpow(&x[1], p));
        assert_eq!((a.pow(&exponent), a.pow_vartime(&exponent)), (power, power));
        let euler = x[0].modpow(&(p >> 1u8), p);
        assert_eq!(a.legendre(), if euler.bits() > 1 { -1 } else { euler.bits() as i8 });
        assert_eq!(bool::from(a.is_odd()), x[0].bit(0));
        assert_eq!(BigUint::from_bytes_le(a.to_repr().as_ref()), x[0]);
        assert_eq!(BigUint::from_bytes_le(a.to_le_bytes().as_ref()), x[0]);
        assert_eq!(a.to_bytes().as_ref(), if P::IS_BIG_ENDIAN { a.to_be_bytes() } else { a.to_le_bytes() }.as_ref());
        assert_eq!(BigUint::from_bytes_be(a.to_be_bytes().as_ref()), x[0]);
        let read = [Fp::from_repr(a.to_repr()), Fp::from_bytes(&a.to_bytes()), Fp::from_be_bytes(&a.to_be_bytes())];
        assert_eq!(read.map(subtle::CtOption::into_option), [Some(a); 3]);
        assert_eq!(format!(" 0x000{:X}\n", x[0]).parse(), Ok(a));

        let values = [Fp::ZERO, a, scalar(&x[1]), Fp::ZERO, -a, Fp::ZERO];
        for (start, end) in [(0, 0), (0, 1), (1, 2), (1, 5), (0, 6)] {
            let mut inverses = values[start..end].to_vec();
            Fp::batch_invert(&mut inverses);
            assert!(inverses.into_iter().eq(values[start..end].iter().map(|x| x.invert().unwrap_or(Fp::ZERO))));
        }
    });
    on_every_backend(&mut |_| {
        for length in [0, 1, 8 * N, 8 * N + 1, 64, 24 * N] {
            let ones = vec![0xff; length];
            assert_eq!(Fp::<P, N>::from_bytes_wide(&ones), scalar(&BigUint::from_bytes_le(&ones)));
        }
        // A root of unity of each order that is a power of 2, where a logarithm has the fewest bits set.
        for unity in
            core::iter::successors(Some(Fp::<P, N>::ROOT_OF_UNITY), |x| Some(x.square())).take(P::TWO_ADICITY as usize)
        {
            roots(unity, Fp::ONE);
        }
        assert_eq!(Fp::<P, N>::from(u64::MAX), scalar(&u64::MAX.into()));
        assert_eq!(Fp::<P, N>::from_u128(u128::MAX), scalar(&u128::MAX.into()));
    });

    let (mut bytes, mut repr) = (P::Bytes::ZERO, P::Repr::default());
    bytes.as_mut().copy_from_slice(&p.to_bytes_le());
    assert!(bool::from(Fp::<P, N>::from_le_bytes(&bytes).is_none()));
    assert_eq!(repr.as_ref().len(), P::BITS as usize / 8 + 1);
    repr.as_mut()[P::BITS as usize / 8] = 0x80;
    assert!(bool::from(Fp::<P, N>::from_repr(repr).is_none()));
    for too_large in [p.clone(), p + 1u8, BigUint::from(1u8) << (64 * N)] {
        assert_eq!(too_large.to_string().parse::<Fp<P, N>>(), Err(ParseError::OutOfRange { position: 0 }));
    }
    if let Ok(small @ ..=65537) = u64::try_from(p) {
        let roots =
            (0..small).map(Fp::<P, N>::from).filter(|x| x.sqrt().into_option().is_some_and(|y| y.square() == *x));
        assert_eq!(roots.count() as u64, small.div_ceil(2));
    }
}

fn constants<F: BaseField>() {
    let p = &modulus::<F>();
    let [generator, root, root_inverse, delta, half, one] =
        [F::MULTIPLICATIVE_GENERATOR, F::ROOT_OF_UNITY, F::ROOT_OF_UNITY_INV, F::DELTA, F::TWO_INV, F::ONE]
            .map(|constant| integer(crate::words::Element::words(&constant.plain())));
    assert_eq!(one, 1u8.into());
    assert_eq!(BigUint::parse_bytes(F::MODULUS.trim_start_matches("0x").as_bytes(), 16).as_ref(), Some(p));
    assert_eq!(u64::from(F::NUM_BITS), p.bits());
    assert_eq!((p - 1u8).trailing_zeros(), Some(F::S.into()));
    assert_eq!(half * 2u8 % p, one);
    assert_eq!(generator.modpow(&(p >> 1u8), p), p - 1u8, "the generator is a square");
    assert_eq!(root, generator.modpow(&(p >> F::S), p));
    assert_eq!(root * root_inverse % p, one);
    assert_eq!(delta, generator.modpow(&(one << F::S), p));
}
