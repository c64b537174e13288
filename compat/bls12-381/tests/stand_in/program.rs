use group::ff::{Field, PrimeField, PrimeFieldBits};
use group::{Curve, Group, GroupEncoding, UncompressedEncoding};
use library::hash_to_curve::*;
use library::*;
use rand_chacha::ChaCha8Rng;

fn values() -> Vec<Scalar> {
    const EDGES: [Scalar; 6] = [
        Scalar::zero(),
        Scalar::one(),
        Scalar::one().neg(),
        Scalar::from_raw([u64::MAX; 4]),
        Scalar::from_raw([0, 0, 0, 1 << 63]).square().double(),
        Scalar::from_raw([3, 0, 0, 0]).mul(&Scalar::one().add(&Scalar::one())).sub(&Scalar::from_raw([7, 0, 0, 0])),
    ];
    let mut rng: ChaCha8Rng = curvegen_runtime::rand_core::SeedableRng::seed_from_u64(1);
    EDGES.into_iter().chain((0..6).map(|_| Scalar::random(&mut rng))).collect()
}

pub fn scalars() -> Vec<String> {
    let mut seen = values();
    for a in &values() {
        for b in &values() {
            let mut c = *a;
            c += b;
            c *= *a;
            c -= b;
            seen.extend([a + b, a - b, a * b, c, Scalar::add(a, b), Scalar::sub(a, b), Scalar::mul(a, b)]);
        }
        let root = a.square().sqrt().unwrap();
        seen.extend([-a, Scalar::neg(a), a.double(), Field::square(a), root.square(), a.invert().unwrap_or(*a)]);
        seen.extend([a.pow(&[1, 2, 3, 4]), a.pow_vartime(&[5, 0, 0, 1]), Scalar::from_bytes(&a.into()).unwrap()]);
        seen.push(Scalar::from_bytes_wide(&[a.to_bytes(), a.to_repr()].concat().try_into().unwrap()));
        seen.push((a.to_le_bits().count_ones() as u64 + u64::from(a.is_odd().unwrap_u8())).into());
    }
    seen.extend([values().iter().sum::<Scalar>(), values().into_iter().skip(1).product()]);
    seen.extend([Scalar::TWO_INV, Scalar::MULTIPLICATIVE_GENERATOR, Scalar::ROOT_OF_UNITY, Scalar::DELTA]);
    seen.extend([Scalar::ROOT_OF_UNITY_INV, Scalar::from_bytes(&[0xff; 32]).unwrap_or(Scalar::from(9))]);
    let constants = format!("{} {} {} {}", Scalar::MODULUS, Scalar::NUM_BITS, Scalar::CAPACITY, Scalar::S);
    seen.iter().map(|x| format!("{x} {x:?}")).chain([constants]).collect()
}

macro_rules! points {
    ($name:ident, $affine:ident, $projective:ident) => {
        pub fn $name() -> Vec<Vec<u8>> {
            let (g, mut seen) = ($affine::generator(), vec![$projective::identity(), $projective::generator()]);
            for s in values() {
                let (p, a) = (g * s, (s * g).double().to_affine_vartime());
                seen.extend([p, -p, s * p, p + a, a - p, $projective::add(&p, &p), p.add_mixed(&a), p.clear_cofactor()]);
                seen.push($affine::from_compressed(&a.to_compressed()).unwrap().into());
                seen.push($affine::from_uncompressed_unchecked(&a.to_uncompressed()).unwrap().into());
                assert!(bool::from(a.is_on_curve() & a.is_torsion_free() & p.is_on_curve()));
            }
            seen.push(seen.iter().sum());
            let mut affine = vec![$affine::identity(); seen.len()];
            $projective::batch_normalize(&seen, &mut affine);
            let mut bytes: Vec<_> = seen.iter().map(|p| p.to_bytes().as_ref().to_vec()).collect();
            bytes.extend(affine.iter().map(|p| UncompressedEncoding::to_uncompressed(p).as_ref().to_vec()));
            for (flags, x) in (0..8).flat_map(|flags| (0..6).map(move |x| (flags << 5, x))) {
                let mut encoded = g.to_compressed().map(|_| 0);
                (encoded[0], encoded[encoded.len() - 1]) = (flags, x);
                let read = [$affine::from_compressed(&encoded), $affine::from_compressed_unchecked(&encoded)];
                bytes.push(read.map(|point| point.is_some().unwrap_u8()).to_vec());
            }
            bytes
        }
    };
}

points!(g1, G1Affine, G1Projective);
points!(g2, G2Affine, G2Projective);

/// `Gt` has no bytes, so this gives the logarithms of some values.
pub fn pairings() -> Vec<Option<u64>> {
    let (p, q) = ((G1Affine::generator() * Scalar::from(2)).to_affine(), G2Affine::generator());
    let (e, prepared) = (pairing(&p, &q), G2Prepared::from(q));
    let mut twice = multi_miller_loop(&[(&p, &prepared), (&p, &prepared), (&G1Affine::identity(), &prepared)]);
    twice += MillerLoopResult::default() + multi_miller_loop(&[]);
    let by_trait = <Bls12 as curvegen_runtime::pairing::Engine>::pairing(&p, &q);
    let seen = [e, by_trait, twice.final_exponentiation(), e.double() + e, e - by_trait, -e, [e, e].iter().sum()];
    seen.iter().map(|&e| (0..8).find(|&n| Gt::generator() * Scalar::from(n) == e)).collect()
}

fn hashes_with<X: ExpandMessage>(tag: &[u8]) -> Vec<u8> {
    let message = [&b"in two "[..], b"parts"];
    let mut scalars = [Scalar::zero(); 3];
    Scalar::hash_to_field::<X, _>(message, tag, &mut scalars);
    let mut expander = X::init_expand::<_, sha2::digest::consts::U32>(message, tag, 77);
    let mut first = [0; 40];
    let counts = [expander.read_into(&mut first) as u8, expander.remain() as u8];
    [
        <G1Projective as HashToCurve<X>>::hash_to_curve(message, tag).to_bytes().as_ref(),
        <G2Projective as HashToCurve<X>>::hash_to_curve(message, tag).to_bytes().as_ref(),
        <G1Projective as HashToCurve<X>>::encode_to_curve(message, tag).to_bytes().as_ref(),
        <G2Projective as HashToCurve<X>>::encode_to_curve(message, tag).to_bytes().as_ref(),
        scalars.map(|s| s.to_bytes()).as_flattened(),
        &first,
        &counts,
        &expander.into_vec(),
    ]
    .concat()
}

pub fn hashes() -> Vec<Vec<u8>> {
    let ways = [
        hashes_with::<ExpandMsgXmd<sha2::Sha256>>,
        hashes_with::<ExpandMsgXmd<sha2::Sha512>>,
        hashes_with::<ExpandMsgXof<sha3::Shake128>>,
    ];
    ways.iter().flat_map(|way| [0, 9, 255, 256].map(|length| way(&vec![b't'; length]))).collect()
}
