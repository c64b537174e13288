//! Moduli known only at run time, against big integers.

mod vectors;

use curvegen_curves::modular::{CrtKey, Error, Modulus};
use curvegen_runtime::laws::on_every_backend;
use num_bigint::BigUint;

/// Seeded, by SplitMix64.
struct Random(u64);

impl Random {
    fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ z >> 31
    }

    /// Any words, or those that start and stop long carries.
    fn below_bits(&mut self, bits: usize) -> BigUint {
        let edges = [0, 1, 1 << 63, u64::MAX - 1, u64::MAX, u64::MAX];
        let is_plain = self.word().is_multiple_of(2);
        let words =
            (0..bits.div_ceil(64)).map(|_| if is_plain { self.word() } else { edges[self.word() as usize % 6] });
        BigUint::from_bytes_le(&Vec::from_iter(words.flat_map(u64::to_le_bytes))) % two_to(bits)
    }

    fn modulus(&mut self, bits: usize) -> BigUint {
        self.below_bits(bits) | two_to(bits - 1) | two_to(0)
    }

    /// The least and the greatest of a length, and one between.
    fn moduli(&mut self, bits: usize) -> [BigUint; 3] {
        [two_to(bits - 1) + 1u8, two_to(bits) - 1u8, self.modulus(bits)]
    }
}

fn two_to(exponent: usize) -> BigUint {
    BigUint::from(1u8) << exponent
}

fn be(x: &BigUint) -> Vec<u8> {
    x.to_bytes_be()
}

/// As many bytes as `n` has.
fn spelt(x: &BigUint, n: &BigUint) -> Vec<u8> {
    [vec![0; be(n).len() - be(x).len()], be(x)].concat()
}

fn power(base: &BigUint, exponent: &BigUint, n: &BigUint) -> Vec<u8> {
    spelt(&base.modpow(exponent, n), n)
}

/// A modulus keeps the kernels of the back end under which it was made.
fn with_modulus(n: &BigUint, mut test: impl FnMut(&Modulus)) {
    on_every_backend(&mut |_| test(&Modulus::from_be_bytes(&be(n)).unwrap()));
}

/// The fewest and the most bits of every number of words.
fn every_width() -> impl Iterator<Item = usize> {
    (1..=128).flat_map(|words| [(64 * words - 63).max(2), 64 * words])
}

/// Unrolled, blocked and split once or twice, with and without a word of padding.
const SOME_WIDTHS: [usize; 16] = [2, 3, 63, 64, 65, 255, 512, 513, 1024, 1033, 2048, 3072, 3073, 4096, 6145, 8192];

#[test]
fn arithmetic_matches_at_every_width() {
    let mut random = Random(1);
    for bits in every_width() {
        for n in random.moduli(bits) {
            let pairs = [[&n - 1u8, &n - 1u8], [0, 70].map(|more| random.below_bits(bits + more))];
            for [a, b] in pairs {
                let exponent = random.below_bits(8);
                let results = [&a * &b, &a + &b, &a + (&n - &b % &n), b.clone()].map(|x| spelt(&(x % &n), &n));
                let (expected, a, b) = (power(&a, &exponent, &n), be(&a), be(&b));
                with_modulus(&n, |m| {
                    assert_eq!([m.mul(&a, &b), m.add(&a, &b), m.sub(&a, &b), m.reduce(&b)], results, "modulo {n:x}");
                    assert_eq!(m.pow(&a, &be(&exponent)), expected, "modulo {n:x}");
                });
            }
        }
    }
}

#[test]
fn inverses_match_at_every_width() {
    let (mut random, mut units) = (Random(2), 0);
    for bits in every_width() {
        let (n, a) = (random.modulus(bits), random.below_bits(bits));
        let m = Modulus::from_be_bytes(&be(&n)).unwrap();
        match m.invert(&be(&a)) {
            Some(inverse) => {
                assert_eq!(BigUint::from_bytes_be(&inverse) * a % &n, two_to(0), "modulo {n:x}");
                units += 1;
            }
            None => assert_eq!(a.modinv(&n), None, "modulo {n:x}"),
        }
        assert_eq!(m.invert(&be(&n)), None);
    }
    assert!((128..256).contains(&units));
}

#[test]
fn every_kind_of_power_matches() {
    let mut random = Random(3);
    for bits in SOME_WIDTHS {
        let length = if bits <= 1024 { bits } else { 75 };
        for n in random.moduli(bits) {
            let [a, b, x, y] = [bits, 3 * bits, length, length / 2].map(|bits| random.below_bits(bits));
            let small = (random.word() as u32) >> (random.word() % 32);
            let (single, of_small) = (power(&a, &x, &n), power(&small.into(), &x, &n));
            let double = spelt(&(a.modpow(&x, &n) * b.modpow(&y, &n) % &n), &n);
            let [a, b, x, y] = [a, b, x, y].each_ref().map(be);
            with_modulus(&n, |m| {
                assert_eq!(m.pow(&a, &x), single, "modulo {n:x}");
                assert_eq!(m.pow_vartime(&a, &x), single, "modulo {n:x}");
                assert_eq!(m.pow_small_base(small, &x), of_small, "{small} modulo {n:x}");
                assert_eq!(m.fixed_base(&a, length).pow(&x), single, "modulo {n:x}");
                assert_eq!(m.multi_pow(&[(&b, &y), (&a, &x)]), double, "modulo {n:x}");
            });
        }
    }
}

#[test]
fn a_batch_holds_each_power() {
    let mut random = Random(6);
    let lengths = [512, 768, 1024, 1536, 2048, 3072, 4096].into_iter();
    for bits in lengths.flat_map(|bits| [bits * 7 / 8, bits - 64, bits - 1, bits, bits + 1]).chain([2, 8192]) {
        for n in random.moduli(bits) {
            let mut bases = vec![&n - 1u8, BigUint::ZERO, &n >> 1];
            bases.extend([bits, bits, bits, bits, 2 * bits].map(|bits| random.below_bits(bits)));
            bases.drain(..random.word() as usize % 4);
            let exponents = [40, 24, 0, 40, 9, 40, 40, 40].map(|bits| random.below_bits(bits));
            let expected = Vec::from_iter(bases.iter().zip(&exponents).map(|(a, x)| power(a, x, &n)));
            let bytes = Vec::from_iter(bases.iter().zip(&exponents).map(|(a, x)| (be(a), be(x))));
            let terms = Vec::from_iter(bytes.iter().map(|(a, x)| (&a[..], &x[..])));
            with_modulus(&n, |m| assert_eq!(m.pow_batch(&terms), expected, "modulo {n:x}"));
        }
    }
}

#[test]
fn a_batch_of_long_powers_obeys_fermat() {
    let mut random = Random(7);
    for prime in [two_to(512) - 569u16, two_to(1024) - 105u8, two_to(2048) - 1557u16, two_to(4096) - 2549u16] {
        let (p, bases) = (be(&prime), [(); 4].map(|()| random.below_bits(prime.bits() as usize - 1)));
        let bytes = bases.each_ref().map(be);
        let powers = Modulus::from_be_bytes(&p).unwrap().pow_batch(&bytes.each_ref().map(|a| (&a[..], &p[..])));
        assert_eq!(powers, bases.map(|a| spelt(&a, &prime)));
    }
}

#[test]
fn exponents_of_every_length_match() {
    let mut random = Random(4);
    let (n, a) = (random.modulus(130), random.below_bits(130));
    let m = Modulus::from_be_bytes(&be(&n)).unwrap();
    let tables = [0, 1, 41, 160, usize::MAX].map(|bits| m.fixed_base(&be(&a), bits));
    for bits in (0..200).chain([8192, 8201]) {
        for x in [two_to(bits), two_to(bits) - 1u8, random.below_bits(bits)] {
            let expected = power(&a, &x, &n);
            assert_eq!([m.pow(&be(&a), &be(&x)), m.pow_vartime(&be(&a), &be(&x))], [&expected[..]; 2], "{x:x}");
            tables.iter().for_each(|table| assert_eq!(table.pow(&be(&x)), expected, "{x:x}"));
            for small in [0, 1, 2, 3, 7, 15, 16, 511, 512, (1 << 21) - 1, 1 << 21, u32::MAX] {
                assert_eq!(m.pow_small_base(small, &be(&x)), power(&small.into(), &x, &n), "{small}^{x:x}");
            }
        }
    }
}

#[test]
fn empty_operands_are_zero_and_zero_to_the_zero_is_one() {
    let m = Modulus::from_be_bytes(&[0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]).unwrap();
    assert_eq!((m.bits(), m.to_be_bytes()), (9, vec![1, 1]));
    for zero in [&[][..], &[0], &[0; 9]] {
        let fixed = m.fixed_base(zero, 8).pow(zero);
        assert_eq!([m.pow(zero, zero), m.pow_vartime(zero, zero), m.pow_small_base(0, zero), fixed], [[0, 1]; 4]);
        assert_eq!(m.pow(zero, &[5]), [0, 0]);
    }
    assert_eq!(m.multi_pow(&[]), [0, 1]);
    assert!(m.pow_batch(&[]).is_empty());
}

#[test]
fn a_bad_modulus_is_refused_with_its_cause() {
    let refusal = |bytes: &[u8]| Modulus::from_be_bytes(bytes).unwrap_err();
    assert_eq!([&[][..], &[0], &[0, 1]].map(refusal), [Error::ModulusTooSmall; 3]);
    assert_eq!([&[2][..], &[1, 0]].map(refusal), [Error::EvenModulus; 2]);
    let oversized = refusal(&be(&(two_to(8192) + 1u8)));
    assert_eq!(oversized.to_string(), "the modulus has 8193 bits, but may have at most 8192");
}

/// A key over two Mersenne primes, with `dp` off by `error`.
fn key(p_bits: usize, q_bits: usize, error: u8) -> (Result<CrtKey, Error>, BigUint) {
    let ([p, q], e) = ([p_bits, q_bits].map(|bits| two_to(bits) - 1u8), BigUint::from(65537u32));
    let [dp, dq] = [&p, &q].map(|prime| e.modinv(&(prime - 1u8)).unwrap());
    (CrtKey::new(&be(&p), &be(&q), &be(&(dp + error)), &be(&dq), &be(&e)), p * q)
}

#[test]
fn the_private_operation_undoes_the_public_one() {
    let mut random = Random(5);
    for (p_bits, q_bits) in [(2, 3), (61, 127), (607, 521), (89, 1279)] {
        on_every_backend(&mut |_| {
            let (key, n) = key(p_bits, q_bits, 0);
            let key = key.unwrap();
            assert_eq!(key.modulus().to_be_bytes(), be(&n));
            for message in [BigUint::ZERO, &n - 1u8, two_to(p_bits) - 1u8, random.below_bits(2000) % &n] {
                assert_eq!(key.pow(&power(&message, &65537u32.into(), &n)), Ok(spelt(&message, &n)));
            }
        });
    }
}

#[test]
fn a_wrong_key_is_refused_or_its_result_withheld() {
    assert_eq!(key(127, 107, 1).0.unwrap().pow(&[3]), Err(Error::CheckFailed));
    assert_eq!(key(127, 127, 0).0.unwrap_err(), Error::CommonFactor);
    assert_eq!(key(4253, 4423, 0).0.unwrap_err(), Error::ModulusTooLarge { bits: 8676 });
    assert_eq!(CrtKey::new(&[7], &[10], &[1], &[1], &[1]).unwrap_err(), Error::EvenModulus);
}
