//! Where the sweep's curves come from.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use curvegen::internal::construction::cocks_pinch;
use curvegen::internal::curve::{self, Curve};
use fastrand::Rng;

use crate::checkout::{entries, read};

/// Gives a few descriptions, of which one is tested.
pub enum Source {
    /// `curvegen search` for a family and the bits of p.
    Search(&'static str, u64, Variant),
    /// A curve of no family.
    CocksPinch { k: usize, discriminant: u32, r_bits: u64, seed: u64 },
}

/// What is changed in a curve that was found.
#[derive(Clone, Copy)]
pub enum Variant {
    None,
    /// The tower is rebuilt as 2-2-3.
    Quartic,
    Tate,
}

pub fn all(quick: bool, rng: &mut Rng) -> Vec<Source> {
    let plain = |(family, p_bits)| Source::Search(family, p_bits, Variant::None);
    let mut sources = Vec::from([("bn", 64), ("bn", 319), ("bw6", 189)].map(plain));
    sources.push(Source::Search("bls12", 254, Variant::Quartic));
    if quick {
        return sources;
    }
    sources.extend([("bn", 128), ("bn", 192), ("bn", 256), ("bn", 768)].map(plain));
    sources.extend([("bls12", 192), ("bls12", 384), ("bls12", 445), ("bls12", 768)].map(plain));
    for (limbs, family) in (2..=12).zip(["bn", "bls12"].into_iter().cycle()) {
        let variant = if limbs % 3 == 0 { Variant::Quartic } else { Variant::None };
        sources.push(Source::Search(family, 64 * limbs - rng.u64(0..4), variant));
        let family = rng.choice(["bn", "bls12"]).unwrap_or(family);
        sources.push(plain((family, (64 * limbs - rng.u64(4..64)).max(100))));
    }
    let others = [("bls24", 192), ("bls48", 320), ("kss16", 256), ("kss18", 192), ("supersingular", 320)];
    sources.extend(others.map(|(family, p_bits)| plain((family, p_bits - rng.u64(0..4)))));
    sources.push(Source::Search("bls12", 128, Variant::Tate));
    // Not every size has such a curve.
    sources.extend([("mnt4", 114), ("mnt6", 114), ("freeman", 149)].map(plain));
    for (k, discriminant) in [(1, 7), (5, 3), (7, 11), (8, 4), (8, 19)] {
        sources.push(Source::CocksPinch { k, discriminant, r_bits: rng.u64(30..100), seed: rng.u64(..) });
    }
    sources
}

impl Source {
    pub fn name(&self) -> String {
        match self {
            Self::Search(family, p_bits, _) => format!("{family}-{p_bits}"),
            Self::CocksPinch { k, discriminant, .. } => format!("k{k}-d{discriminant}"),
        }
    }

    /// A search leaves its files in `scratch`.
    pub fn descriptions(&self, compiler: &Path, scratch: &Path) -> Result<Vec<String>> {
        match *self {
            Self::Search(family, p_bits, variant) => {
                // Large curves are slow to find, and the small ones give choice enough.
                let count = if p_bits <= 448 && matches!(family, "bn" | "bls12" | "bw6") { "12" } else { "2" };
                let mut command = Command::new(compiler);
                command.args(["search", "--family", family, "--p-bits", &p_bits.to_string(), "--count", count]);
                let output = command.arg("--out").arg(scratch).output()?;
                ensure!(output.status.success(), "the search failed:\n{}", String::from_utf8_lossy(&output.stderr));
                entries(scratch)?.iter().map(|found| variant.of(family, found)).collect()
            }
            Self::CocksPinch { k, discriminant, r_bits, seed } => {
                Ok(vec![cocks_pinch(k, discriminant, r_bits, seed).context("no curve was constructed")?])
            }
        }
    }
}

impl Variant {
    fn of(self, family: &str, found: &Path) -> Result<String> {
        let last_line = match self {
            Self::None => return read(found),
            Self::Quartic => quartic_tower,
            Self::Tate => |_: &Curve| "pairing = \"tate\"".into(),
        };
        let curve = curve::load(found)?;
        let z = curve.z.as_ref().context("the curve has no seed")?;
        Ok(format!("family = \"{family}\"\nz = \"{z}\"\n{}\n", last_line(&curve)))
    }
}

/// The tower of degree 12 that adjoins the square root of ξ before its cube root.
fn quartic_tower(curve: &Curve) -> String {
    let [beta, xi] = [0, 1].map(|step| &curve.tower.steps[step].nonresidue.0);
    let [beta, xi0, xi1] = [&beta[0], &xi[0], &xi[1]].map(|x| curve.tower.centred(x));
    format!("tower = [\"u^2 - ({beta})\", \"v^2 - (({xi0}) + ({xi1})*u)\", \"w^3 - v\"]")
}
