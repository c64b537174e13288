//! What a protocol leaves on the stack must not depend on its secrets, in whatever form it held them.

#![allow(dead_code, reason = "which helpers are used depends on the enabled curves")]

use std::fs::File;
use std::hint::black_box;
use std::os::unix::fs::FileExt;

use curvegen_schemes::rand_core::SeedableRng;
use curvegen_schemes::signature::Signer;
use curvegen_schemes::{PlainCurve, bls, ecdh, ecdsa, ibe};
use rand_chacha::ChaCha8Rng;
use sha2::Sha512;

const SEARCHED: usize = 2 << 20;
/// Room for the frames that read the stack, above those of the work.
const PADDING: usize = 16 << 10;

/// Gives the lowest address that it covered.
#[inline(never)]
fn paint() -> usize {
    black_box(&mut [0xa5u8; SEARCHED]).as_ptr().addr()
}

#[inline(never)]
fn below_padding<T>(work: &mut dyn FnMut() -> T) -> T {
    struct Padding([u8; PADDING]);
    impl Drop for Padding {
        fn drop(&mut self) {
            black_box(&self.0);
        }
    }
    let _padding = Padding([0; PADDING]);
    black_box(work)()
}

/// The depths of the words that differ after the work on two secrets, which `secret` makes from two seeds.
fn traces<S, T>(secret: impl Fn(&mut ChaCha8Rng) -> S + Sync, work: impl Fn(&mut S) -> T + Sync) -> Vec<usize> {
    let run = || {
        let mut stacks = vec![vec![0; SEARCHED - PADDING]; 3];
        // The first run settles the allocator and whatever is set up once.
        for (seed, stack) in (0..).zip(&mut stacks) {
            let mut secret = secret(&mut ChaCha8Rng::seed_from_u64(seed));
            let bottom = paint();
            let result = below_padding(&mut || work(&mut secret));
            File::open("/proc/self/mem").unwrap().read_exact_at(stack, bottom as u64).unwrap();
            drop(black_box(result));
        }
        let [first, second] =
            [1, 2].map(|run| stacks[run].as_chunks().0.iter().rev().map(|&word| u64::from_ne_bytes(word)));
        // Addresses and the loop's own counter differ too. A secret has few words that are so short.
        let differing = first.zip(second).enumerate().filter(|&(_, (a, b))| a != b && a.max(b) >> 48 != 0);
        Vec::from_iter(differing.map(|(index, _)| 8 * index))
    };
    std::thread::scope(|scope| {
        std::thread::Builder::new().stack_size(2 * SEARCHED).spawn_scoped(scope, run).unwrap().join().unwrap()
    })
}

#[track_caller]
fn assert_wiped<S, T>(secret: impl Fn(&mut ChaCha8Rng) -> S + Sync, work: impl Fn(&mut S) -> T + Sync) {
    let depths = traces(secret, work);
    assert!(
        depths.is_empty(),
        "{} words are left, at depths {} to {}",
        depths.len(),
        depths[0],
        depths[depths.len() - 1]
    );
}

pub fn ecdsa_and_ecdh<C: PlainCurve>() {
    assert!(
        !traces(|rng| C::random(rng), |point| C::double(point) * C::Scalar::from(5)).is_empty(),
        "the search finds"
    );

    let key = |rng: &mut ChaCha8Rng| ecdh::SecretKey::<C>::random(rng);
    let other = key(&mut ChaCha8Rng::seed_from_u64(9)).public_key();
    assert_wiped(|rng| rng.clone(), ecdh::SecretKey::<C>::random);
    assert_wiped(|rng| key(rng).to_bytes(), |bytes| ecdh::SecretKey::<C>::from_bytes(bytes));
    assert_wiped(key, |key| key.to_bytes());
    assert_wiped(key, |key| key.clone());
    assert_wiped(key, |key| key.public_key());
    assert_wiped(key, |key| key.diffie_hellman(&other));

    let key = |rng: &mut ChaCha8Rng| ecdsa::SigningKey::<C, Sha512>::random(rng);
    assert_wiped(|rng| rng.clone(), ecdsa::SigningKey::<C, Sha512>::random);
    assert_wiped(|rng| key(rng).to_bytes(), |bytes| ecdsa::SigningKey::<C, Sha512>::from_bytes(bytes));
    assert_wiped(key, |key| key.try_sign(b"message"));
}

pub fn bls_and_ibe<C: bls::Ciphersuite>() {
    let key = |rng: &mut ChaCha8Rng| bls::SecretKey::<C>::random(rng);
    assert_wiped(|rng| rng.get_seed(), |seed| bls::SecretKey::<C>::derive(seed, b""));
    assert_wiped(|rng| rng.clone(), bls::SecretKey::<C>::random);
    assert_wiped(|rng| key(rng).to_bytes(), |bytes| bls::SecretKey::<C>::from_bytes(bytes));
    assert_wiped(key, |key| key.to_bytes());
    assert_wiped(key, |key| key.sign(b"message"));
    assert_wiped(key, |key| key.prove_possession());

    let master = |rng: &mut ChaCha8Rng| ibe::MasterKey::<C::Roles>::random(rng);
    assert_wiped(|rng| rng.clone(), ibe::MasterKey::<C::Roles>::random);
    assert_wiped(|rng| master(rng).to_bytes(), |bytes| ibe::MasterKey::<C::Roles>::from_bytes(bytes));
    assert_wiped(master, |master| master.to_bytes());
    assert_wiped(master, |master| master.public_key());
    assert_wiped(master, |master| master.extract(b"ada"));

    let public = master(&mut ChaCha8Rng::seed_from_u64(9)).public_key();
    assert_wiped(|rng| rng.clone(), |rng| public.encrypt(b"ada", b"message", rng));
    assert_wiped(|rng| (public.recipient(b"ada"), rng.clone()), |(recipient, rng)| recipient.encrypt(b"message", rng));

    let mail = |rng: &mut ChaCha8Rng| {
        let master = master(rng);
        (master.extract(b"ada"), master.public_key().encrypt(b"ada", b"message", rng))
    };
    assert_wiped(mail, |(key, _)| key.to_bytes());
    assert_wiped(|rng| mail(rng).0.to_bytes(), |bytes| ibe::IdentityKey::<C::Roles>::from_bytes(bytes));
    assert_wiped(mail, |(key, _)| key.prepare());
    assert_wiped(mail, |(key, ciphertext)| key.decrypt(ciphertext));
    let prepared = |(key, ciphertext): (ibe::IdentityKey<C::Roles>, _)| (key.prepare(), ciphertext);
    assert_wiped(|rng| prepared(mail(rng)), |(key, ciphertext): &mut (_, Vec<u8>)| key.decrypt(ciphertext));
}
