//! Moduli known only at run time: powers, beside OpenSSL's if the feature `openssl` is on, and PBC's pairings.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use curvegen_benches::timing::{Microseconds, Runner, interleave};
use curvegen_benches::{comparison, dynamic};
use curvegen_curves::modular::{CrtKey, Modulus};
use curvegen_runtime::internal::backend::Backend;
use num_bigint::BigUint;

const BATCH: usize = 4;
/// The bits of a modulus, and the most that our time may be of OpenSSL's: for one power, and for each of a batch.
const TARGETS: [(usize, f64, Option<f64>); 5] =
    [(512, 1.1, None), (1024, 1.0, Some(0.75)), (2048, 1.0, Some(0.75)), (4096, 1.0, Some(0.75)), (8192, 1.0, None)];
const LEGEND: &str = "Exponents are as long as the modulus. OpenSSL prepares the modulus in each call, and so do `pow` and\n\
    `pow_batch`. `growth` is the power of the width with which `pow` has grown since the width before.";

/// Times powers to a modulus known only at run time.
#[derive(Parser)]
struct Options {
    /// The lengths of the moduli [default: those that have targets, and then the pairings]
    #[arg(value_parser = clap::value_parser!(u16).range(64..=8192))]
    bits: Vec<u16>,
    /// Time the pairings even if lengths are given
    #[arg(long)]
    pairings: bool,
    /// Run this back end instead of the best one for the processor
    #[arg(long)]
    backend: Option<String>,
    /// How long to time each length
    #[arg(long, default_value = "3")]
    seconds: u8,
}

/// An odd integer of so many bits, with no pattern.
fn integer(bits: usize, seed: u8) -> Vec<u8> {
    let top = BigUint::from(1u8) << (bits - 1);
    ((BigUint::from(2 * seed + 3).pow(bits as u32) % &top) | top).to_bytes_be()
}

#[cfg(feature = "openssl")]
fn openssl(n: &[u8], base: &[u8], exponent: &[u8]) -> Result<Option<Runner>> {
    use openssl::bn::{BigNum, BigNumContext};

    let expected = BigNum::from_slice(&Modulus::from_be_bytes(n)?.pow(base, exponent))?;
    let (n, base, mut exponent) = (BigNum::from_slice(n)?, BigNum::from_slice(base)?, BigNum::from_slice(exponent)?);
    exponent.set_const_time();
    let context = std::cell::RefCell::new(BigNumContext::new()?);
    let power = move |_: &()| {
        let mut power = BigNum::new()?;
        power.mod_exp(&base, &exponent, &n, &mut context.borrow_mut()).map(|()| power)
    };
    ensure!(power(&())? == expected, "OpenSSL's power differs from ours");
    Ok(Some(Runner::new((), power)))
}

#[cfg(not(feature = "openssl"))]
fn openssl(_: &[u8], _: &[u8], _: &[u8]) -> Result<Option<Runner>> {
    Ok(None)
}

fn operations(n: Vec<u8>, a: Vec<u8>, x: Vec<u8>) -> Result<Vec<(&'static str, Runner)>> {
    let m = Modulus::from_be_bytes(&n)?;
    let bits = m.bits();
    // Timing needs no primes: a key that fails its check has done all of the work.
    let [p, dp, dq] = [3, 4, 5].map(|seed| integer(bits / 2, seed));
    let q = (BigUint::from_bytes_be(&p) - 2u8).to_bytes_be();
    let key = CrtKey::new(&p, &q, &dp, &dq, &[1, 0, 1])?;
    let (fixed, plain) = (m.fixed_base(&a, bits), (n, a.clone(), x.clone()));
    let prepared = || (m.clone(), a.clone(), x.clone());
    Ok(vec![
        ("pow", Runner::new(plain.clone(), |(n, a, x)| Modulus::from_be_bytes(n).map(|m| m.pow(a, x)))),
        (
            "pow_batch, each",
            Runner::new(plain, |(n, a, x)| Modulus::from_be_bytes(n).map(|m| m.pow_batch(&[(&a[..], &x[..]); BATCH]))),
        ),
        ("pow_vartime, 65537", Runner::new(prepared(), |(m, a, _)| m.pow_vartime(a, &[1, 0, 1]))),
        ("pow_small_base, 3", Runner::new(prepared(), |(m, _, x)| m.pow_small_base(3, x))),
        ("fixed base", Runner::new((fixed, x.clone()), |(fixed, x)| fixed.pow(x))),
        ("multi_pow, two", Runner::new(prepared(), |(m, a, x)| m.multi_pow(&[(a, x), (x, a)]))),
        ("CRT, checked", Runner::new((key, a.clone()), |(key, a)| key.pow(a))),
    ])
}

/// Prints the rows of one length, and returns the time of `pow`.
fn compare(bits: usize, duration: Duration) -> Result<f64> {
    let [n, a, x] = [(bits, 0), (bits - 1, 1), (bits, 2)].map(|(bits, seed)| integer(bits, seed));
    let mut peer = openssl(&n, &a, &x)?;
    let mut ours = operations(n, a, x)?;
    let mut runners: Vec<_> = ours.iter_mut().map(|(_, runner)| runner).chain(&mut peer).collect();
    let mut times = interleave(&mut runners, duration);
    times[1].0 /= BATCH as f64;

    let peer = times.get(ours.len());
    let targets = TARGETS.iter().find(|target| target.0 == bits).map_or([None; 2], |t| [Some(t.1), t.2]);
    println!("\n{bits} bits{}", peer.map_or(String::new(), |time| format!(": OpenSSL takes {time}")));
    for (row, ((name, _), time)) in ours.iter().zip(&times).enumerate() {
        let ratio = peer.map(|Microseconds(peer)| time.0 / peer);
        let verdict = ratio.zip(targets.get(row).copied().flatten()).map_or(String::new(), |(ratio, target)| {
            format!("  target {target:.2}, {}", if ratio <= target { "met" } else { "missed" })
        });
        println!("  {name:<20}{time:>11}{}{verdict}", ratio.map_or(String::new(), |ratio| format!("{ratio:>8.3}")));
    }
    Ok(times[0].0)
}

fn main() -> Result<()> {
    let options = Options::parse();
    if let Some(name) = &options.backend {
        let backend = Backend::ALL.into_iter().find(|backend| backend.name() == name);
        let backend = backend.with_context(|| format!("there is no back end `{name}`"))?;
        ensure!(backend.select(), "the back end `{name}` cannot run on this processor or in this build");
    }
    let mut lengths: Vec<usize> = options.bits.iter().map(|&bits| bits.into()).collect();
    if lengths.is_empty() {
        lengths.extend(TARGETS.map(|(bits, ..)| bits));
    }
    println!("back end  {}\n\n{LEGEND}", curvegen_runtime::backend());
    let mut before = None;
    for bits in lengths {
        let time = compare(bits, Duration::from_secs(options.seconds.into()))?;
        if let Some((narrower, sooner)) = before.replace((bits, time)).filter(|&(narrower, _)| narrower < bits) {
            println!("  {:<20}{:>11.2}", "growth", (time / sooner).log(bits as f64 / narrower as f64));
        }
    }
    for suite in dynamic::suites().filter(|_| options.bits.is_empty() || options.pairings) {
        let (name, mut suite) = suite?;
        comparison::print(name, &mut suite, Duration::from_secs(options.seconds.into()))?;
    }
    Ok(())
}
