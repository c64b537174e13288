//! What `cargo xtask try` runs. `operations` and `timing` are those of benches/.

pub mod curve;
pub mod operations;
pub mod timing;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Duration;

use curve::{Fr, G1Affine, G2Affine, Gt, pairing};

/// Whether `e(aP, bQ) = e(P, Q)^ab` and `e` is additive in each argument, for scalars of full size.
fn is_bilinear() -> bool {
    let (p, q) = (G1Affine::generator(), G2Affine::generator());
    let e = pairing(&p, &q);
    (1..=4).all(|round| {
        let [a, b] = [3, 7].map(|base| Fr::from(black_box(base)).pow_vartime([u64::MAX - round]));
        let (ap, bq) = ((p * a).into(), (q * b).into());
        pairing(&ap, &bq) == e * (a * b)
            && pairing(&(p * a + p).into(), &q) == pairing(&ap, &q) + e
            && pairing(&p, &(q * b + q).into()) == pairing(&p, &bq) + e
    })
}

/// Whether `e(P, Q)` has order exactly r, which is prime.
fn is_non_degenerate() -> bool {
    let e = pairing(&G1Affine::generator(), &G2Affine::generator());
    e != Gt::identity() && e * -Fr::ONE + e == Gt::identity()
}

fn main() -> ExitCode {
    println!("{:<18} {}", "back end", curvegen_runtime::backend());
    let checks = [("bilinearity", is_bilinear()), ("non-degeneracy", is_non_degenerate())];
    for (name, holds) in checks {
        println!("{name:<18} {}", if holds { "ok" } else { "FAILED" });
    }
    if checks.iter().any(|(_, holds)| !holds) {
        return ExitCode::FAILURE;
    }

    println!();
    let mut operations = operations!(crate::curve, [], 0).operations;
    let times = operations::measure(&mut Vec::from_iter(&mut operations), Duration::from_secs(3));
    for (operation, time) in operations.iter().zip(times) {
        println!("{:<18} {time:>10}", operation.name);
    }
    ExitCode::SUCCESS
}
