//! The heap that large inputs need.

use curvegen_curves::bn254::{Fr, G1Affine, G1Projective, G2Affine, Gt, multi_pairing};
use curvegen_tests_optimised::heap;

/// In a pool whose one thread does all the work.
fn peak_bytes<T: Send>(work: impl FnOnce() -> T + Send) -> (usize, T) {
    rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(|| heap::peak_bytes(work))
}

/// Of the shipped curves, this one's points grow most on their way into the vector form.
#[test]
fn an_msm_of_a_million_points_needs_little_more_memory_than_its_input() {
    const COUNT: usize = 1 << 20;
    let (g, s) = (G1Affine::generator(), Fr::from(5).pow_vartime([u64::MAX]));
    // Evenly spaced points would often sum to equal ones; these have the logarithms s, 2s + 1, 4s + 3, …
    let projective: Vec<_> = std::iter::successors(Some(g * s), |p| Some(p.double() + g)).take(COUNT).collect();
    let logarithms = std::iter::successors(Some(s), |x| Some(x.double() + Fr::ONE));
    let scalars: Vec<_> = std::iter::successors(Some(s), |t| Some(t.square() + s)).take(COUNT).collect();
    let mut points = vec![g; COUNT];
    G1Projective::batch_normalize(&projective, &mut points);

    let (peak, sum) = peak_bytes(|| G1Projective::msm_vartime(&points, &scalars));
    assert_eq!(sum, Ok(g * logarithms.zip(&scalars).map(|(x, t)| x * t).sum::<Fr>()));
    let input = size_of_val(&points[..]) + size_of_val(&scalars[..]);
    assert!(peak > 0 && 2 * peak <= 3 * input, "{peak} bytes for an input of {input}");
}

#[test]
fn a_long_product_needs_no_more_memory_than_a_short_one() {
    let pairs = vec![(G1Affine::generator(), G2Affine::generator()); 2000];
    let [short, long] = [100, 2000].map(|count| peak_bytes(|| multi_pairing(&pairs[..count])));
    assert_eq!(long, (short.0, Gt::generator() * Fr::from(2000)));
}
