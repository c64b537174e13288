//! What a second thread gives under `parallel`. The peer is the same work on one thread.

use std::sync::Arc;

use anyhow::Result;
use curvegen_curves::bls12_381::{Fr, G1Affine, G1Projective, G2Affine, multi_pairing, pairing_batch};
use curvegen_support::operations::{MOST_TERMS, Operation, numbers};

use super::Contest;
use crate::peers::Peer;

/// The work on two threads, and on one.
fn in_pools<O: Send + std::fmt::Display>(
    name: &'static str,
    work: impl Fn() -> O + Send + Sync + 'static,
) -> Result<(Operation, Operation)> {
    let work = Arc::new(work);
    let operation = |threads: usize| -> Result<Operation> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
        Ok(Operation::new(name, (pool, Arc::clone(&work)), |(pool, work)| pool.install(|| work()), numbers))
    };
    Ok((operation(2)?, operation(1)?))
}

pub fn contest() -> Result<Contest> {
    let s = Fr::from(5).pow_vartime([u64::MAX]);
    let scalars: Vec<_> = std::iter::successors(Some(s), |t| Some(t.square() + s)).take(MOST_TERMS).collect();
    let start = G1Affine::generator() * s;
    let projective: Vec<_> =
        std::iter::successors(Some(start), |p| Some(p.double() + start)).take(MOST_TERMS).collect();
    let mut points = vec![G1Affine::identity(); MOST_TERMS];
    G1Projective::batch_normalize(&projective, &mut points);

    let mut rows = Vec::new();
    for (name, size) in [("msm_4096", 1 << 12), ("msm_65536", MOST_TERMS)] {
        let (points, scalars) = (points[..size].to_vec(), scalars[..size].to_vec());
        rows.push(in_pools(name, move || G1Projective::msm_vartime(&points, &scalars).unwrap())?);
    }
    let pairs: [_; 64] = std::array::from_fn(|i| (points[i], G2Affine::generator()));
    rows.push(in_pools("batch_64", move || pairing_batch(&pairs)[63])?);
    rows.push(in_pools("product_64", move || multi_pairing(&pairs))?);

    macro_rules! split {
        ($($module:ident)*) => {$({
            use curvegen_curves::$module::{G1Affine, pairing, pairing_parallel};
            let (name, p) = (stringify!($module), G1Affine::generator());
            rows.push([pairing_parallel, pairing].map(|way| Operation::new(name, p, move |p| way(p, p), numbers)).into());
        })*};
    }
    split!(etat_3_97 etat_3_193 etat_3_509 miracl_ss2_379 miracl_ss2_1223);
    let (ours, operations) = rows.into_iter().unzip();
    Ok(Contest { ours, peers: vec![Peer { library: "one thread", operations }] })
}
