//! The program behind `cargo xtask bench --threads`: what a second thread gives under `parallel`.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use curvegen_benches::timing::{Runner, interleave};
use curvegen_curves::bls12_381::{Fr, G1Affine, G1Projective, G2Affine, multi_pairing, pairing_batch};

const TERMS: usize = 1 << 16;

fn compare<O: Send>(name: &str, work: impl Fn() -> O + Send + Sync + 'static) -> Result<()> {
    let work = Arc::new(work);
    let runner = |threads: usize| -> Result<Runner> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
        Ok(Runner::new((pool, Arc::clone(&work)), |(pool, work)| pool.install(|| work())))
    };
    print(name, [runner(1)?, runner(2)?]);
    Ok(())
}

fn print(name: &str, mut runners: [Runner; 2]) {
    let times = interleave(&mut runners.each_mut(), Duration::from_secs(3));
    println!("{name:<17}{:>12}{:>12}{:>10.2}", times[0], times[1], times[0].0 / times[1].0);
}

fn main() -> Result<()> {
    let s = Fr::from(5).pow_vartime([u64::MAX]);
    let scalars: Vec<_> = std::iter::successors(Some(s), |t| Some(t.square() + s)).take(TERMS).collect();
    let start = G1Affine::generator() * s;
    let projective: Vec<_> = std::iter::successors(Some(start), |p| Some(p.double() + start)).take(TERMS).collect();
    let mut points = vec![G1Affine::identity(); TERMS];
    G1Projective::batch_normalize(&projective, &mut points);

    println!("{:<17}{:>12}{:>12}{:>10}", "bls12-381", "one thread", "two", "speed-up");
    for size in [1 << 12, TERMS] {
        let (points, scalars) = (points[..size].to_vec(), scalars[..size].to_vec());
        compare(&format!("msm_{size}"), move || G1Projective::msm_vartime(&points, &scalars))?;
    }
    let pairs: [_; 64] = std::array::from_fn(|i| (points[i], G2Affine::generator()));
    compare("batch_64", move || pairing_batch(&pairs))?;
    compare("product_64", move || multi_pairing(&pairs))?;

    println!("\none pairing");
    macro_rules! split {
        ($($module:ident)*) => {$({
            use curvegen_curves::$module::{G1Affine, pairing, pairing_parallel};
            let p = G1Affine::generator();
            print(stringify!($module), [pairing, pairing_parallel].map(|way| Runner::new(p, move |p| way(p, p))));
        })*};
    }
    split!(etat_3_97 etat_3_193 etat_3_509 miracl_ss2_379 miracl_ss2_1223);
    Ok(())
}
