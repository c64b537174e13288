//! Bytes against their formats' own rules, written again on big integers.

use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;

use ff::Field;
use num_bigint::BigUint;

use super::Tested;
use super::groups::abscissas;
use super::harness::{Seeded, element, modulus, values};
use crate::encoding::EncodingError::{self, *};
use crate::engine::{Gt, GtFormat, Pairing};
use crate::field::{ParseError, TowerField};
use crate::point::{Affine, Curve, PointFormat, Projective, is_edwards};
use crate::words::ByteArray;

/// `None` if a number is too long.
fn big_endian<'a>(width: usize, numbers: impl IntoIterator<Item = &'a BigUint>) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for digits in numbers.into_iter().map(BigUint::to_bytes_be) {
        bytes.extend(vec![0; width.checked_sub(digits.len())?]);
        bytes.extend(digits);
    }
    Some(bytes)
}

fn reversed(bytes: Vec<u8>) -> Vec<u8> {
    bytes.into_iter().rev().collect()
}

/// A point's bytes, where `(0, 0)` is the identity. `None` if the format or an unreduced coefficient does not fit.
fn point_oracle<G: Curve>(format: PointFormat, p: &BigUint, [x, y]: &[Vec<BigUint>; 2]) -> Option<Vec<u8>> {
    use PointFormat::*;
    if const { is_edwards::<G>() } {
        return super::edwards::bytes(format, p, [&x[0], &y[0]]);
    }
    let b_is_zero = G::Base::from_raw(G::B).is_zero_vartime();
    let mut nonzero = y.iter().filter(|c| c.bits() > 0);
    let identity = u8::from(x.iter().chain(y).all(|c| c.bits() == 0));
    let larger = u8::from(nonzero.clone().next_back().is_some_and(|c| c * 2u8 > *p));
    let odd = u8::from(nonzero.next().is_some_and(|c| c.bit(0)));

    let (width, spare) = (p.to_bytes_be().len(), p.to_bytes_be()[0].leading_zeros());
    let y = if format.is_compressed() { &[] } else { &y[..] };
    let falling = |width| big_endian(width, x.iter().rev().chain(y.iter().rev()));
    // Read backwards, this is little-endian with the lowest coefficient of x first.
    let backwards = || big_endian(width, x.iter().chain(y).rev());
    let flagged = |mut bytes: Vec<u8>, flags: u8, bits: u32| {
        let has_room = spare >= bits && bytes[0].leading_zeros() >= bits;
        bytes[0] |= flags << (8 - bits);
        has_room.then_some(bytes)
    };
    let tagged = |tag: u8, bytes: Vec<u8>| Some([vec![tag * (1 - identity)], bytes].concat());
    match format {
        ZcashCompressed | MclEthereumCompressed => flagged(falling(width)?, 4 + 2 * identity + larger, 3),
        ZcashUncompressed => flagged(falling(width)?, 2 * identity, 3),
        GnarkCompressed => flagged(falling(width)?, 2 + larger - identity, 2),
        GnarkUncompressed => flagged(falling(width)?, 0, 2),
        Sec1Compressed => tagged(2 + odd, falling(width)?),
        Sec1Uncompressed => tagged(4, falling(width)?),
        ArkworksCompressed | ArkworksUncompressed if spare < 2 => {
            Some([reversed(backwards()?), vec![0x80 * larger + 0x40 * identity]].concat())
        }
        ArkworksCompressed | ArkworksUncompressed => flagged(backwards()?, 2 * larger + identity, 2).map(reversed),
        MclCompressed if spare == 0 || b_is_zero => tagged(2 + odd, reversed(backwards()?)),
        MclCompressed => flagged(backwards()?, odd, 1).map(reversed),
        MclUncompressed => backwards().map(reversed),
        MclEthereumUncompressed => falling(width),
        PbcCompressed => Some([big_endian(width, x)?, vec![odd + 2 * identity]].concat()),
        PbcUncompressed => big_endian(width, x.iter().chain(y)),
        Rfc8032Compressed => None,
        Eip196 => falling(32).filter(|_| width <= 32),
        Eip2537 => big_endian(64, x.iter().chain(y)).filter(|_| width <= 64),
    }
}

fn gt_oracle(format: GtFormat, p: &BigUint, steps: &[usize], x: &[BigUint]) -> Option<Vec<u8>> {
    let (width, first) = (p.to_bytes_be().len(), steps.first().copied().unwrap_or(1));
    match format {
        GtFormat::Gnark if x.len() == 24 => big_endian(width, x),
        GtFormat::Gnark | GtFormat::Torus | GtFormat::HighestFirst => big_endian(width, x.iter().rev()),
        GtFormat::Arkworks | GtFormat::Mcl => big_endian(width, x.iter().rev()).map(reversed),
        GtFormat::Cfrg | GtFormat::Pbc => big_endian(width, x),
        GtFormat::MclEthereum => big_endian(width, x.chunks(first).flat_map(|chunk| chunk.iter().rev())),
        GtFormat::Blst => {
            // The power of the last variable that each chunk belongs to has the digits of its index in reverse.
            let power = |i: usize| steps.iter().skip(1).fold((i, 0), |(i, power), d| (i / d, power * d + i % d)).1;
            let mut chunks: Vec<_> = x.chunks(first).enumerate().collect();
            chunks.sort_by_key(|&(i, _)| power(i));
            big_endian(width, chunks.into_iter().flat_map(|(_, chunk)| chunk))
        }
    }
}

/// The degrees of a tower's steps, from the bottom up.
fn steps<F: TowerField>() -> Vec<usize> {
    if F::DEGREE == 1 { Vec::new() } else { [steps::<F::Below>(), vec![F::DEGREE / F::Below::DEGREE]].concat() }
}

fn array<B: ByteArray>(bytes: &[u8]) -> B {
    let mut array = B::ZERO;
    array.as_mut().copy_from_slice(bytes);
    array
}

/// A format's unchecked decoder, followed by its encoder.
type RoundTrip<'a> = &'a dyn Fn(&[u8]) -> Result<Vec<u8>, EncodingError>;

fn assert_length_is_checked(bytes: &[u8], round_trip: RoundTrip<'_>) {
    for found in [0, bytes.len() - 1, bytes.len() + 1, 3 * bytes.len()] {
        assert_eq!(round_trip(&vec![0; found]), Err(WrongLength { expected: bytes.len(), found }));
    }
}

fn assert_point_is_canonical<G: Curve>(
    format: PointFormat,
    p: &BigUint,
    point: &[Vec<BigUint>; 2],
    round_trip: RoundTrip<'_>,
) {
    let bytes = point_oracle::<G>(format, p, point).expect("the format fits");
    assert_length_is_checked(&bytes, round_trip);
    for coordinate in (0..2).filter(|&i| !format.is_compressed() || i != Affine::<G>::SIGNED) {
        for i in 0..point[0].len() {
            let mut unreduced = point.clone();
            unreduced[coordinate][i] += p;
            if let Some(bytes) = point_oracle::<G>(format, p, &unreduced) {
                assert_eq!(round_trip(&bytes), Err(OutOfRange), "{format:?}: {unreduced:?}");
            }
        }
    }
    for index in [0, bytes.len() - 1] {
        for bits in [0xe0, 0xc0, 0x80, 0x60, 0x40, 0x20, 0x06, 0x04, 0x02, 0x01] {
            let mut changed = bytes.clone();
            changed[index] ^= bits;
            if let Ok(again) = round_trip(&changed) {
                assert_eq!(again, changed, "{format:?} has two encodings of one point");
            }
        }
    }
}

/// In every format that fits, one value has one encoding, which is the format's.
pub fn point_bytes<G: Curve>(identity: Affine<G>) {
    let p = &modulus::<G::Prime>();
    let coordinates = |point: &Affine<G>| [values(&point.x()), values(&point.y())];
    let step = |point: &Affine<G>| Some((Projective::from(point) + Affine::generator()).to_affine());
    let members: Vec<_> = core::iter::successors(Some(identity), step).take(8).collect();
    let (lift, candidates) = (|x: G::Base| Affine::<G>::lift([x])[0].into_option(), || abscissas::<G>().skip(1));
    let no_point = candidates().find(|&x| lift(x).is_none()).expect("half of all x have none");
    let off_curve = Affine::<G>::from_shared_and_signed(no_point, G::Base::ONE);
    let outside = candidates()
        .take(64)
        .filter_map(|x| Some(Affine::<G>::from_shared_and_signed(x, lift(x)?)))
        .find(|point| !bool::from(point.is_torsion_free()));
    assert_eq!(outside.is_none(), G::COFACTOR == [1]);

    for &format in PointFormat::ALL {
        let Some(zeros) = point_oracle::<G>(format, p, &coordinates(&identity)) else {
            let error = identity.encode(format).expect_err("the format does not fit");
            assert!(matches!(error, NoRoomForFlags { .. } | ModulusTooLong { .. } | OtherEquation));
            assert_eq!(Affine::<G>::decode_vartime(&[], format), Err(error));
            continue;
        };
        assert_eq!(Affine::<G>::encoded_len(format), Ok(zeros.len()));
        let encode = |point: &Affine<G>| point.encode(format).expect("the format fits").to_vec();
        let round_trip = |bytes: &[u8]| {
            let point = Affine::decode_vartime_unchecked(bytes, format);
            assert_eq!(Affine::decode_unchecked(bytes, format).into_option(), point.ok());
            point.map(|point| encode(&point))
        };
        let assert_decodes = |point: &Affine<G>, expected: Result<Affine<G>, EncodingError>| {
            let bytes = encode(point);
            assert_eq!(Some(&bytes), point_oracle::<G>(format, p, &coordinates(point)).as_ref(), "{format:?}: {point}");
            assert_eq!(Affine::decode_vartime(&bytes, format), expected, "{format:?}");
            assert_eq!(Affine::decode(&bytes, format).into_option(), expected.ok(), "{format:?}");
        };
        members.iter().for_each(|point| assert_decodes(point, Ok(*point)));
        members[..3]
            .iter()
            .for_each(|point| assert_point_is_canonical::<G>(format, p, &coordinates(point), &round_trip));
        assert_decodes(&off_curve, Err(NotOnCurve));
        assert_eq!(round_trip(&encode(&off_curve)), Err(NotOnCurve));
        if let Some(point) = outside {
            assert_decodes(&point, if G::IS_QUOTIENT { Ok(point) } else { Err(NotInSubgroup) });
            assert_eq!(Affine::decode_vartime_unchecked(&encode(&point), format), Ok(point));
        }
    }

    for point in members {
        let (compressed, uncompressed) = (point.to_compressed(), point.to_uncompressed());
        assert_eq!(point.encode(Affine::<G>::COMPRESSED).as_deref(), Ok(compressed.as_ref()));
        assert_eq!(point.encode(Affine::<G>::UNCOMPRESSED).as_deref(), Ok(uncompressed.as_ref()));
        assert_eq!(Affine::from_compressed(&compressed).into_option(), Some(point));
        assert_eq!(Affine::from_uncompressed(&uncompressed).into_option(), Some(point));
        let x_only = point.to_x_only();
        assert!(Affine::from_x_only(&x_only).into_option().is_some_and(|found| [point, -point].contains(&found)));
        assert_eq!(Affine::<G>::from_x_only(&x_only[1..]).into_option(), None);
    }
    assert_eq!(Affine::<G>::from_x_only(&off_curve.to_x_only()).into_option(), None);
    assert!(
        outside
            .is_none_or(|point| bool::from(Affine::<G>::from_x_only(&point.to_x_only()).is_some()) == G::IS_QUOTIENT)
    );
}

/// Gt's bytes in every format, and its checked ways in.
pub fn gt_bytes<E: Pairing<Target: Tested>>(identity: Gt<E>) {
    let (p, g) = (&modulus::<E::Prime>(), Gt::<E>::generator());
    let (degree, below) = (E::Target::DEGREE, <E::Target as TowerField>::Below::DEGREE);
    let oracle = |format, x: &[BigUint]| gt_oracle(format, p, &steps::<E::Target>(), x);
    let has_torus = size_of::<E::GtCompressed>() < size_of::<E::GtBytes>();
    let read = |bytes: &[u8], format| {
        let x = Gt::<E>::decode_vartime(bytes, format);
        assert_eq!(Gt::decode(bytes, format).into_option(), x.ok());
        x
    };

    for &format in GtFormat::ALL {
        let round_trip = |bytes: &[u8]| Ok(Gt::<E>::decode_vartime_unchecked(bytes, format)?.encode(format).to_vec());
        for x in [identity, g, -g, g.double()] {
            let bytes = x.encode(format).to_vec();
            assert_eq!(read(&bytes, format), Ok(x), "{format:?}");
            if format != GtFormat::Torus || !has_torus {
                assert_eq!(oracle(format, &values(&x.to_field())), Some(bytes), "{format:?}");
            }
        }
        assert_length_is_checked(&g.encode(format), &round_trip);

        // Any reduced coefficients stand for one element of the field, or of the torus, but hardly of the group.
        let mut random = values(&E::Target::random(&mut Seeded(1)));
        random.truncate(if format == GtFormat::Torus && has_torus { degree / 2 } else { degree });
        let bytes = oracle(format, &random).expect("the coefficients are reduced");
        assert_eq!(read(&bytes, format), Err(NotInSubgroup), "{format:?}");
        assert_eq!(round_trip(&bytes), Ok(bytes), "{format:?}");
        for i in 0..random.len() {
            let mut unreduced = random.clone();
            unreduced[i] = p.clone();
            assert_eq!(round_trip(&oracle(format, &unreduced).expect("p fits")), Err(OutOfRange), "{format:?}");
        }
    }

    assert_eq!(identity.to_compressed().as_ref().iter().all(|&byte| byte == 0), has_torus);
    assert_eq!(Gt::from_compressed(&g.to_compressed()).into_option(), Some(g));
    assert_eq!(Gt::from_bytes(&g.to_bytes()).into_option(), Some(g));
    if degree == 2 * below && has_torus {
        let coefficients = values(&g.to_field());
        let [g0, g1] = [&coefficients[..below], &coefficients[below..]].map(element::<E::Target>);
        let c = values(&((E::Target::ONE + g0) * g1.invert().expect("g is not 1")));
        assert_eq!(oracle(GtFormat::Torus, &c[..below]).as_deref(), Some(g.to_compressed().as_ref()));
    }

    for outside in [E::Target::ZERO, -E::Target::ONE, -g.to_field(), E::Target::random(&mut Seeded(1))] {
        let bytes = array(&oracle(Gt::<E>::FORMAT, &values(&outside)).expect("the coefficients are reduced"));
        assert!(bool::from(Gt::<E>::from_bytes(&bytes).is_none() & Gt::<E>::from_bytes_unchecked(&bytes).is_some()));
        assert_eq!(outside.to_string().parse::<Gt<E>>(), Err(ParseError::NotInSubgroup));
    }
}
