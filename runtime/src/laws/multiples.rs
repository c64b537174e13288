//! Every way to a multiple, on the scalars at which splits and windows break.

use alloc::format;
use alloc::vec::Vec;

use num_bigint::{BigInt, BigUint};

use super::groups::{Operations, by_doubling_and_adding};
use super::harness::{edges, for_all, integer, limbs, modulus, on_every_backend, scalar};
use crate::field::{Fp, RingParams};
use crate::multiply::{self, Combination, FixedBase, Lattice, Parts};

fn signed(words: &[u64]) -> BigInt {
    BigInt::from_signed_bytes_le(&words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>())
}

/// `Σ terms[i]·xⁱ` modulo `r`.
fn evaluate(terms: impl DoubleEndedIterator<Item = BigInt>, x: &BigUint, r: &BigUint) -> BigUint {
    let (x, r) = (BigInt::from(x.clone()), BigInt::from(r.clone()));
    ((terms.rfold(BigInt::ZERO, |sum, term| sum * &x + term) % &r + &r) % &r).into_parts().1
}

/// Every eigenvalue is 1, the field's order, a root of unity of order 3 or 4, or else that of a lattice of two rows.
fn eigenvalue<T: Operations>(p: &BigUint, r: &BigUint) -> BigUint {
    let endomorphism = Combination { doublings: 0, multiplier: &[], width: 2, rows: &[&[0, 1]] };
    let [identity, generator, _] = T::samples();
    let image = multiply::apply(&endomorphism, &generator);
    let fits = |x: &BigUint| by_doubling_and_adding(identity, generator, x, |a, b| a + b) == image;
    let roots = (2u32..64).flat_map(|x| [3u32, 4].map(|order| BigUint::from(x).modpow(&(r / order), r)));
    let term = |i: usize| evaluate([signed(T::LATTICE.basis[i])].into_iter(), r, r);
    let of_lattice = (T::LATTICE.dimension() == 2).then(|| Some((r - term(0)) * term(1).modinv(r)? % r)).flatten();
    let mut candidates =
        [p % r, 1u8.into()].into_iter().chain(of_lattice).chain(roots.flat_map(|x| [x.pow(2) % r, r - &x, x]));
    candidates.find(fits).expect("the endomorphism has one of these eigenvalues")
}

/// The edges, the neighbours of powers of the eigenvalue and of the basis's entries, and
/// both sides of each first rounding.
fn rare_scalars(lattice: &Lattice, eigenvalue: &BigUint, r: &BigUint) -> Vec<BigUint> {
    let entries = lattice.basis.iter().map(|entry| signed(entry).into_parts().1);
    let powers = entries.chain([eigenvalue.clone()]).flat_map(|x| (1u32..=4).map(move |i| x.modpow(&i.into(), r)));
    let half = BigUint::from(1u8) << (r.bits().next_multiple_of(64) + 63);
    let roundings = lattice.quotients.iter().map(|quotient| &half / integer(quotient).max(1u8.into()));
    let mut scalars = edges(r);
    scalars.extend(powers.chain(roundings).flat_map(|x| [&x + r - 1u8, &x + 1u8, x].map(|x| x % r)));
    scalars.sort();
    scalars.dedup();
    scalars
}

/// Splits against big integers, and multiples against doubling and adding.
pub fn multiples<T: Operations>(identity: T) {
    let r = &modulus::<T::Scalar>();
    let eigenvalue = eigenvalue::<T>(&T::field_order(), r);
    let rare = rare_scalars(T::LATTICE, &eigenvalue, r);
    let splits = |k: &BigUint| {
        let parts = Parts::new(T::LATTICE, &scalar::<T::Scalar>(k));
        let parts: Vec<_> = (0..T::LATTICE.dimension()).map(|i| signed(parts.part(i).0)).collect();
        assert!(parts.iter().all(|part| part.bits() < T::LATTICE.bits as u64), "{k} has the parts {parts:?}");
        assert_eq!(evaluate(parts.into_iter(), &eigenvalue, r), *k);
    };
    rare.iter().for_each(splits);
    for_all(r, 32, 8, &|scalars| scalars.iter().for_each(splits));

    let naive = |x: T, n: &BigUint| by_doubling_and_adding(identity, x, n, |a, b| a + b);
    let [_, generator, _] = T::samples();
    let base = naive(generator, &(r / 3u8));
    // The splits have been checked for all, and a large group takes milliseconds for each.
    let sampled = rare.iter().step_by(rare.len().div_ceil(200 / T::WEIGHT + 8)).chain(rare.last());
    let expected: Vec<_> = sampled.map(|k| (scalar::<T::Scalar>(k), naive(base, k))).collect();
    let mut tables = Vec::new();
    on_every_backend(&mut |_| {
        let (fixed, trivial) = (FixedBase::new(base), FixedBase::new(identity));
        for (s, multiple) in &expected {
            assert_eq!([base * *s, multiply::sum_vartime([(&base, s)]), fixed.mul(s)], [*multiple; 3], "times {s:?}");
        }
        let s = -T::Scalar::from(1);
        assert_eq!([multiply::sum_vartime([(&identity, &s)]), trivial.mul(&s)], [identity; 2]);
        tables.push(fixed);
    });

    for_all(r, 2, 3, &|n| {
        let [a, b] = [&n[0], &n[1]].map(scalar::<T::Scalar>);
        let multiple = naive(base, &n[0]);
        // Each table is read under each back end.
        tables.iter().for_each(|table| assert_eq!(table.mul(&a), multiple));
        for (other, b) in [(generator, b), (base, a), (-base, a), (identity, b)] {
            let terms = [(&base, &a), (&other, &b)];
            assert_eq!([multiply::sum(terms), multiply::sum_vartime(terms)], [multiple + other * b; 2]);
        }
    });
    for n in [BigUint::ZERO, r.clone(), r * 2u8, r * 4u8 + 1u8, (r.pow(3) << 7u8) - 2u8] {
        let fixed = [tables[0].mul_be_bytes(&n.to_bytes_be()), tables[0].mul_words(n.to_u64_digits())];
        assert_eq!([base.integer_multiples(&n), fixed], [[naive(base, &(&n % r)); 2]; 2], "times {n}");
    }
    assert_eq!(format!("{:?}", tables[0]), format!("FixedBase({base:?})"));
}

/// Powers of a fixed base, by exponents of any length.
pub fn fixed_powers<P: RingParams<N>, const N: usize>(_: Fp<P, N>) {
    let r = &modulus::<Fp<P, N>>();
    for_all(r, 2, 4, &|n| {
        let base = scalar::<Fp<P, N>>(&n[0]);
        let fixed = FixedBase::new(base);
        for exponent in [BigUint::ZERO, 1u8.into(), n[1].clone(), r - 1u8, r.clone(), r * 4u8 + 1u8, r.pow(3) + &n[1]] {
            let (words, bytes) = (exponent.to_u64_digits(), exponent.to_bytes_be());
            let powers = [fixed.pow(&words), fixed.pow_be_bytes(&bytes), base.pow(&words), base.pow_be_bytes(&bytes)];
            assert_eq!(powers, [scalar(&n[0].modpow(&exponent, r)); 4], "to the {exponent}");
        }
        assert_eq!(fixed.pow(limbs::<[u64; N]>(&n[1])), base.pow(n[1].to_u64_digits()));
    });
}
