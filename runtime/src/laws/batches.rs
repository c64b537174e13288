//! Batches of points against the single calls.

use alloc::vec;
use alloc::vec::Vec;

use super::groups::{abscissas, affine, points_of_the_curve};
use super::harness::{Seeded, edges, modulus, on_every_backend, random, scalar};
use crate::msm::MsmTable;
use crate::point::{Affine, Curve, PointFormat, Projective};

/// Two full groups of lanes, and some that are left over.
const COUNT: usize = 10;

/// Every batch gives what the single calls do, whatever its other items are.
pub fn point_batches<G: Curve>(identity: Affine<G>) {
    let rng = &mut Seeded(19);
    let mut points = Vec::from_iter((0..COUNT).map(|_| (Affine::generator() * random::<G::Scalar>(rng)).to_affine()));
    (points[1], points[3], points[6]) = (identity, -points[2], Affine::generator());
    let mut scalars = Vec::from_iter(edges(&modulus::<G::Scalar>()).iter().map(scalar::<G::Scalar>));
    scalars.splice(1..1, (0..3).map(|_| random::<G::Scalar>(rng)));
    scalars.truncate(COUNT);

    multiples(&points, &scalars);
    sums(&points);
    decoding(&points);
    clearing::<G>();

    let messages = Vec::from_iter((0..5).map(|length| vec![7; 50 * length]));
    let hashes = Vec::from_iter(messages.iter().map(|message| Projective::<G>::hash_to_curve(message, b"tag")));
    on_every_backend(&mut |_| assert_eq!(Projective::hash_to_curve_batch(&messages, b"tag"), hashes));
    assert_eq!(Projective::<G>::hash_to_curve_batch(&messages[..0], b"tag"), []);
}

/// The first points of a curve often have small orders, so their chains meet the identity on the way.
fn clearing<G: Curve>() {
    let first = points_of_the_curve::<G>().filter_map(affine::<G>).take(4);
    let points = Vec::from_iter(first.map(Projective::from));
    let expected = Vec::from_iter(points.iter().map(|point| point.clear_cofactor()));
    on_every_backend(&mut |_| {
        let mut cleared = points.clone();
        Projective::clear_cofactors(&mut cleared);
        assert_eq!(cleared, expected);
        assert!(cleared.iter().all(|point| point.is_on_curve().into()));
    });
}

fn multiples<G: Curve>(points: &[Affine<G>], scalars: &[G::Scalar]) {
    let short = [0, 1, 77, u64::MAX].map(G::Scalar::from);
    let each = |scalars: &[G::Scalar]| Vec::from_iter(points.iter().zip(scalars).map(|(point, scalar)| point * scalar));
    let (expected, of_short, mut tables) = (each(scalars), each(&short), Vec::new());
    let total = expected.iter().sum::<Projective<G>>();
    on_every_backend(&mut |_| {
        assert_eq!(Projective::mul_batch(points, scalars).as_ref(), Ok(&expected));
        assert_eq!(Projective::mul_batch_vartime(&points[..4], &short).as_ref(), Ok(&of_short));
        tables.push(MsmTable::new(points));
        // The first is in another form, on a vector back end.
        assert_eq!([&tables[0], &tables[tables.len() - 1]].map(|table| table.msm_vartime(scalars)), [Ok(total); 2]);
    });
    assert_eq!(Projective::mul_batch_vartime(points, scalars).as_ref(), Ok(&expected));
    assert_eq!(Projective::mul_batch_vartime(&points[4..8], &[short[0]; 4]), Ok(vec![Projective::identity(); 4]));
    for rows in [1, 3] {
        let table = MsmTable::with_at_most(points, points.len(), rows * points.len());
        assert_eq!(table.msm_vartime(scalars), Ok(total));
        assert_eq!(table.msm_chunks_vartime(scalars, 4), Ok(expected.chunks(4).map(|x| x.iter().sum()).collect()));
    }
    assert_eq!(MsmTable::new(&points[..0]).msm_vartime(&[]), Ok(Projective::identity()));
    let mismatches = [Projective::mul_batch(points, &short).unwrap_err(), tables[0].msm_vartime(&short).unwrap_err()];
    assert_eq!(mismatches.map(|x| (x.points, x.scalars)), [(COUNT, 4); 2]);
}

fn sums<G: Curve>(points: &[Affine<G>]) {
    let many = Vec::from_iter(points.iter().copied().cycle().take(20 * COUNT + 1));
    let cancelling = Vec::from_iter(many.iter().flat_map(|&point| [point, -point]));
    let plain = |points: &[Affine<G>]| points.iter().map(Projective::from).sum::<Projective<G>>();
    for list in [&[], points, &many, &cancelling] {
        let expected = plain(list);
        on_every_backend(&mut |_| assert_eq!(Projective::sum_vartime(list), expected, "{} points", list.len()));
    }
}

fn decoding<G: Curve>(points: &[Affine<G>]) {
    let mut points = points.to_vec();
    points[2] = points_of_the_curve::<G>().filter_map(affine::<G>).nth(1).expect("the curve has points");
    let are_torsion_free = Vec::from_iter(points.iter().map(|point| point.is_torsion_free().unwrap_u8()));
    let batched = Affine::is_torsion_free_batch(&points);
    assert_eq!(Vec::from_iter(batched.iter().map(subtle::Choice::unwrap_u8)), are_torsion_free);

    let has_no_point = |x: &G::Base| Affine::<G>::lift([*x])[0].is_none().into();
    let no_point = abscissas::<G>().find(has_no_point).expect("half have none");
    points[4] = Affine::from_shared_and_signed(no_point, points[2].y());
    for format in [Affine::<G>::COMPRESSED, Affine::<G>::UNCOMPRESSED] {
        let encode = |point: &Affine<G>| point.encode(format).expect("a curve's own format fits it").to_vec();
        let mut encodings = Vec::from_iter(points.iter().map(encode));
        encodings[5].fill(0xff);
        encodings[7].push(0);
        let expected = Vec::from_iter(encodings.iter().map(|bytes| Affine::<G>::decode_vartime(bytes, format)));
        assert_eq!((expected[0], expected.iter().filter(|x| x.is_err()).count() >= 3), (Ok(points[0]), true));
        on_every_backend(&mut |_| assert_eq!(Affine::decode_batch_vartime(&encodings, format), expected));
        let options = Affine::<G>::decode_batch(&encodings, format).into_iter().map(Option::from);
        assert!(options.eq(expected.into_iter().map(Result::ok)));
    }
    let compressed = Vec::from_iter(points[6..].iter().map(Affine::to_compressed));
    let decoded = Affine::<G>::from_compressed_batch(&compressed).into_iter().map(|point| point.unwrap());
    assert_eq!(Vec::from_iter(decoded), points[6..]);
    let foreign = PointFormat::Eip196;
    assert_eq!(Affine::<G>::decode_batch_vartime(&[[1]], foreign), [Affine::decode_vartime(&[1], foreign)]);
}
