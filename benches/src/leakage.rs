//! A fixed-against-random timing test on BLS12-381, for us and for blst.
//!
//! Reparaz, Balasch and Verbauwhede, "Dude, is my code constant time?", 2017.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use curvegen_curves::bls12_381::{Fp, Fr, G1Affine, G1Projective, G2Affine, G2Projective, Gt, pairing};
use curvegen_runtime::FixedBase;
use curvegen_runtime::rand_core::{Rng, SeedableRng};
use curvegen_support::operations::numbers;
use curvegen_support::timing::Microseconds;
use rand_chacha::ChaCha8Rng;

use crate::peers::blst;

/// The usual bound on Welch's t.
const THRESHOLD: f64 = 4.5;
const RANDOM_OPERANDS: usize = 256;
/// Operands are laid out beforehand, so that both classes are read from like places.
const BATCH: usize = 128;
/// Interruptions only add time, so the slowest samples are cut off: at each of these percentiles in turn.
const CUTS: [usize; 2] = [50, 90];
/// A lone product is too short to time.
const CHAIN: usize = 100;
const PLANTED: &str = "planted: a branch on zero";

/// Each sample's class, which is true for the fixed operand, and its nanoseconds.
type Samples = Vec<(bool, f64)>;

fn sample<I: Copy, O>(fixed: I, random: &[I], operation: &impl Fn(&I) -> O, length: Length) -> Samples {
    let (mut rng, mut samples, start) = (ChaCha8Rng::seed_from_u64(2), Vec::new(), Instant::now());
    let mut batch = [(true, fixed); BATCH];
    while match length {
        Length::Time(duration) => samples.is_empty() || start.elapsed() < duration,
        Length::Samples(count) => samples.len() < count,
    } {
        batch.fill_with(|| match rng.next_u32() as usize {
            choice if choice % 2 == 0 => (true, fixed),
            choice => (false, random[choice / 2 % random.len()]),
        });
        let times = batch.each_ref().map(|(_, input)| {
            let start = Instant::now();
            black_box(&operation(black_box(input)));
            start.elapsed()
        });
        samples.extend(batch.iter().zip(times).map(|((is_fixed, _), time)| (*is_fixed, time.as_nanos() as f64)));
    }
    samples
}

/// Welch's t, and the mean times of the fixed and the random class.
fn welch(samples: &[(bool, f64)]) -> (f64, [f64; 2]) {
    let [(fixed, fixed_error), (random, random_error)] = [true, false].map(|class| {
        let times = || samples.iter().filter(|sample| sample.0 == class).map(|sample| sample.1);
        let count = times().count() as f64;
        let mean = times().sum::<f64>() / count;
        (mean, times().map(|time| (time - mean).powi(2)).sum::<f64>() / (count - 1.0) / count)
    });
    ((fixed - random) / (fixed_error + random_error).sqrt(), [fixed, random])
}

/// At the cut that tells the classes apart best. Samples that tie with the cut all stay.
fn strongest(mut samples: Samples) -> (f64, [f64; 2]) {
    samples.sort_by(|a, b| a.1.total_cmp(&b.1));
    let below = |cut: usize| samples.partition_point(|sample| sample.1 <= samples[samples.len() * cut / 100].1);
    let tests = CUTS.map(|cut| welch(&samples[..below(cut)])).into_iter().filter(|(t, _)| !t.is_nan());
    tests.max_by(|a, b| a.0.abs().total_cmp(&b.0.abs())).unwrap_or_else(|| welch(&samples))
}

struct Test<'a> {
    length: Length,
    only: &'a [String],
}

/// What each line of the test runs for.
#[derive(Clone, Copy)]
pub enum Length {
    /// So long.
    Time(Duration),
    /// So many samples.
    Samples(usize),
}

impl Test<'_> {
    /// Prints a line for each fixed operand, and gives the greatest |t|.
    fn run<I: Copy, O>(
        &self,
        name: &str,
        fixed: &[(&str, I)],
        random: &[I],
        operation: impl Fn(&I) -> O,
    ) -> Option<f64> {
        let is_wanted = name == PLANTED || self.only.is_empty() || self.only.iter().any(|part| name.starts_with(part));
        let lines = fixed.iter().filter(|_| is_wanted).map(|&(operand, fixed)| {
            let samples = sample(fixed, random, &operation, self.length);
            let (count, (t, [fixed, random])) = (samples.len(), strongest(samples));
            let (time, gap) = (Microseconds(random / 1e3), 100.0 * (fixed - random) / random);
            let verdict = if t.abs() > THRESHOLD { "differs" } else { "" };
            println!(
                "{}",
                format!("{name:<30}{operand:<14}{count:>9}{time:>11}{gap:>+10.3}%{t:>8.1}  {verdict}").trim_end()
            );
            t.abs()
        });
        lines.reduce(f64::max)
    }
}

/// Runs the lines whose operations start with one of `only`, or all. It fails if it misses a planted leak, or if it
/// tells operands apart in one of our groups or in the pairing.
pub fn run(length: Length, only: &[String]) -> Result<()> {
    let (test, rng) = (Test { length, only }, &mut ChaCha8Rng::seed_from_u64(1));
    let scalars = [(); RANDOM_OPERANDS].map(|()| Fr::random(rng));
    let points = scalars.map(|s| G1Affine::from(G1Affine::generator() * s));
    let (p, q, s) = (G1Projective::generator(), G2Affine::generator(), scalars[1]);
    let (elements, values) = (points.map(|p| p.x()), points.map(|p| pairing(&p, &q)));
    let (in_g1, in_g2) = (points.map(G1Projective::from), scalars.map(|s| G2Projective::from((q * s).to_affine())));
    let (table, two) = (FixedBase::new(p), Fr::from(2));
    let special = [("zero", Fr::zero()), ("one", Fr::ONE), ("2^100 + 2^9", two.pow_vartime([100]) + Fr::from(512))];
    let squares = |x: &Fp| (0..CHAIN).fold(*x, |x, _| x * x);

    println!(
        "The gap is the fixed operand's mean time less the random ones'. |t| above {THRESHOLD} counts as a difference.\n"
    );
    println!("{:<30}{:<14}{:>9}{:>11}{:>11}{:>8}", "operation", "fixed operand", "samples", "time", "gap", "t");
    let planted = |x: &Fp| squares(&if bool::from(x.is_zero()) { *x } else { x.square() });
    let planted = test.run(PLANTED, &[("zero", Fp::zero())], &elements, planted);
    let ours = [
        test.run(
            "G1 multiple, by its point",
            &[("identity", G1Projective::identity()), ("one value", in_g1[0])],
            &in_g1,
            |p| *p * s,
        ),
        test.run("G1 multiple, by its scalar", &special, &scalars, |s| p * s),
        test.run("G1 table, by its scalar", &special, &scalars, |s| table.mul(s)),
        test.run("G2 multiple, by its point", &[("identity", G2Projective::identity())], &in_g2, |q| *q * s),
        test.run("G2 multiple, by its scalar", &special, &scalars, |s| in_g2[1] * s),
        test.run("Gt power, by its base", &[("identity", Gt::identity())], &values, |e| *e * s),
        test.run("Gt power, by its exponent", &special, &scalars, |s| values[1] * s),
        test.run("pairing, by its G1 point", &[("identity", G1Affine::identity())], &points, |p| pairing(p, &q)),
    ];
    let in_fp = test.run("100 products in Fp", &[("zero", Fp::zero())], &elements, squares);

    let (zero, identity) = (Default::default(), Default::default());
    let (elements, points) = (elements.map(|x| blst::fp(&x.to_string())), points.map(|p| blst::g1(&numbers(&p))));
    let (scalars, q) = (scalars.map(|s| s.to_le_bytes()), blst::g2(&numbers(&q)));
    let (projective, loops) =
        (points.map(|p| blst::projective(&p)), points.map(|p| ::blst::blst_fp12::miller_loop(&q, &p)));
    let theirs = [
        test.run("blst: 100 products in Fp", &[("zero", zero)], &elements, |x| {
            (0..CHAIN).fold(*x, |x, _| blst::mul(&x, &x))
        }),
        test.run("blst: G1, by its scalar", &[("zero", [0; 32])], &scalars, |s| blst::g1_mul(&projective[1], s)),
        test.run("blst: G1, by its point", &[("identity", blst::projective(&identity))], &projective, |p| {
            blst::g1_mul(p, &scalars[1])
        }),
        // Its Miller loop returns at once for the identity, by design.
        test.run("blst: final exponentiation", &[("one", Default::default())], &loops, ::blst::blst_fp12::final_exp),
    ];

    ensure!(
        ours.iter().chain(&theirs).chain([&in_fp]).any(Option::is_some),
        "no operation starts with that; try `--only G1,Gt`"
    );
    ensure!(
        planted > Some(THRESHOLD),
        "the planted leak went unseen: give the test more samples, or a quieter machine"
    );
    ensure!(
        ours.into_iter().flatten().all(|t| t <= THRESHOLD),
        "the time of one of our operations depends on its operand"
    );
    Ok(())
}

#[test]
fn a_shift_of_one_class_shows_through_outliers() {
    let samples = |shift: f64| {
        let time = |i: u32| f64::from(if i.is_multiple_of(101) { 1_000_000 } else { 1000 + i / 2 % 50 });
        Vec::from_iter((0..20_000).map(|i| (i % 2 == 0, time(i) + if i % 2 == 0 { shift } else { 0.0 })))
    };
    assert!(strongest(samples(0.0)).0.abs() < 1.0);
    assert!(strongest(samples(-4.0)).0 < -THRESHOLD);
    assert_eq!(welch(&[(true, 1.0), (true, 3.0), (false, 5.0), (false, 7.0)]), (-4.0 / 2f64.sqrt(), [2.0, 6.0]));
}
