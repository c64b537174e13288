//! `cargo xtask sweep`: curves that nobody has tried, chosen to be awkward, through the commands that a user runs.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};
use curvegen::internal::curve::{self, Curve, Family, TwistKind};
use fastrand::Rng;

use crate::checkout::{Checkout, Succeed, entries, read};
use crate::trial::compile;

#[derive(clap::Args)]
pub struct Options {
    /// Only a few curves, which between them have every trait but the larger sizes
    #[arg(long)]
    quick: bool,
    /// Chooses the curves
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Every curve whose p has so many bits must get the vector back end.
const VECTOR_BITS: std::ops::RangeInclusive<u64> = 192..=768;

/// Something about a curve on which arithmetic has gone wrong in other libraries.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Trait {
    Limbs(u64),
    SpareBits(u64),
    ResidueMod8(u32),
    RFillsItsBytes,
    ZOver64Bits,
    Loop { bn: bool, negative: bool, m_twist: bool },
    Sign { negative: bool },
    Twist { m_twist: bool },
    QuarticLevel,
}

impl Trait {
    fn of(curve: &Curve) -> BTreeSet<Self> {
        let p = &curve.fp.modulus;
        let (negative, m_twist) = (
            curve.z.as_ref().is_some_and(|z| *z < 0.into()),
            curve.embedding.twist.as_ref().is_some_and(|twist| twist.kind == TwistKind::M),
        );
        let mut traits = BTreeSet::from([
            Self::Limbs(p.bits().div_ceil(64)),
            Self::SpareBits(p.bits().next_multiple_of(64) - p.bits()),
            Self::ResidueMod8(p.iter_u32_digits().next().unwrap_or(0) % 8),
            Self::Loop { bn: curve.family == Some(Family::Bn), negative, m_twist },
            Self::Sign { negative },
            Self::Twist { m_twist },
        ]);
        traits.extend(curve.fr.modulus.bits().is_multiple_of(8).then_some(Self::RFillsItsBytes));
        traits.extend(curve.z.as_ref().is_some_and(|z| z.bits() > 64).then_some(Self::ZOver64Bits));
        traits.extend((curve.tower.size(2) == 4).then_some(Self::QuarticLevel));
        traits
    }

    fn required(quick: bool) -> BTreeSet<Self> {
        let mut traits = BTreeSet::from([Self::Limbs(1), Self::RFillsItsBytes, Self::ZOver64Bits, Self::QuarticLevel]);
        traits.extend((0..4).map(Self::SpareBits));
        traits.extend([1, 3, 5, 7].map(Self::ResidueMod8));
        traits.extend([false, true].map(|negative| Self::Sign { negative }));
        traits.extend([false, true].map(|m_twist| Self::Twist { m_twist }));
        if !quick {
            traits.extend((2..=12).map(Self::Limbs));
            traits.extend((0..8).map(|n| Self::Loop { bn: n & 1 != 0, negative: n & 2 != 0, m_twist: n & 4 != 0 }));
        }
        traits
    }
}

impl fmt::Display for Trait {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match *self {
            Self::Limbs(limbs) => format!("limbs of p: {limbs}"),
            Self::SpareBits(bits) => format!("spare bits: {bits}"),
            Self::ResidueMod8(residue) => format!("p = {residue} mod 8"),
            Self::RFillsItsBytes => "r fills its last byte".into(),
            Self::ZOver64Bits => "z over 64 bits".into(),
            Self::Loop { bn, negative, m_twist } => {
                format!("{}, {}, {}", if bn { "bn" } else { "bls12" }, Self::Sign { negative }, Self::Twist { m_twist })
            }
            Self::Sign { negative } => format!("z {} 0", if negative { '<' } else { '>' }),
            Self::Twist { m_twist } => format!("{} twist", if m_twist { 'M' } else { 'D' }),
            Self::QuarticLevel => "a 2-2-3 tower".into(),
        })
    }
}

/// One search, of whose results one is tested.
struct Search {
    family: &'static str,
    p_bits: u64,
    /// Whether to rebuild the tower as 2-2-3.
    quartic: bool,
}

fn searches(quick: bool, rng: &mut Rng) -> Vec<Search> {
    let mut sizes = vec![("bn", 64), ("bls12", 192), ("bn", 255), ("bls12", 254), ("bls12", 445), ("bn", 128)];
    if !quick {
        sizes.extend([("bn", 192), ("bn", 256), ("bls12", 384), ("bls12", 768), ("bn", 768)]);
        for (limbs, family) in (2..=12).zip(["bn", "bls12"].into_iter().cycle()) {
            sizes.push((family, 64 * limbs - rng.u64(0..4)));
            sizes.push((rng.choice(["bn", "bls12"]).unwrap_or(family), (64 * limbs - rng.u64(4..64)).max(100)));
        }
    }
    let search = |(index, (family, p_bits))| Search { family, p_bits, quartic: index % 5 == 3 };
    sizes.into_iter().enumerate().map(search).collect()
}

struct Candidate {
    description: PathBuf,
    traits: BTreeSet<Trait>,
}

pub fn run(checkout: &Checkout, options: &Options) -> Result<()> {
    let compiler = checkout.build_compiler()?;
    let dir = checkout.target.join("sweep");
    if dir.exists() {
        fs::remove_dir_all(&dir).with_context(|| format!("cannot clear {}", dir.display()))?;
    }
    let mut rng = Rng::with_seed(options.seed);
    let required = Trait::required(options.quick);
    let mut pools = Vec::new();
    for (index, search) in searches(options.quick, &mut rng).iter().enumerate() {
        let name = format!("{}-{}-{index}", search.family, search.p_bits);
        eprintln!("Searching for {name}");
        pools.push((candidates(&compiler, search, &dir.join("found").join(&name))?, name));
    }
    let chosen = choose(&pools.iter().map(|(pool, _)| pool.as_slice()).collect::<Vec<_>>(), &required, &mut rng);

    let (mut passed, mut failed) = (Vec::new(), Vec::new());
    for ((_, name), candidate) in pools.iter().zip(chosen) {
        let traits: Vec<String> = candidate.traits.intersection(&required).map(Trait::to_string).collect();
        println!("\n{name}: {}", traits.join("; "));
        match test(checkout, &compiler, &candidate.description, &dir.join(name)) {
            Ok(()) => passed.push((name.as_str(), candidate)),
            Err(error) => failed.push(format!("{name}: {error:#}\n{}", read(&candidate.description)?)),
        }
    }

    println!("\nSeed {}: {} of {} curves passed", options.seed, passed.len(), pools.len());
    let mut missed = 0;
    for wanted in &required {
        let names: Vec<&str> =
            passed.iter().filter(|(_, c)| c.traits.contains(wanted)).map(|(name, _)| *name).collect();
        missed += usize::from(names.is_empty());
        println!("  {wanted:<24}{}", if names.is_empty() { "MISSED".into() } else { names.join(" ") });
    }
    ensure!(failed.is_empty(), "these curves failed; their crates are in {}\n\n{}", dir.display(), failed.join("\n"));
    ensure!(missed == 0, "no curve had {missed} of the traits");
    Ok(())
}

fn candidates(compiler: &Path, search: &Search, dir: &Path) -> Result<Vec<Candidate>> {
    // Large curves are slow to find, and the small ones give choice enough.
    let count = if search.p_bits <= 448 { "12" } else { "2" };
    let mut command = Command::new(compiler);
    command.args(["search", "--family", search.family, "--p-bits", &search.p_bits.to_string(), "--count", count]);
    let output = command.arg("--out").arg(dir).output()?;
    ensure!(output.status.success(), "the search failed:\n{}", String::from_utf8_lossy(&output.stderr));
    let mut pool = Vec::new();
    for description in entries(dir)? {
        let mut curve = curve::load(&description)?;
        if search.quartic {
            fs::write(&description, with_quartic_level(&curve))?;
            curve = curve::load(&description)?;
        }
        pool.push(Candidate { description, traits: Trait::of(&curve) });
    }
    ensure!(!pool.is_empty(), "the search found no {} curve of {} bits", search.family, search.p_bits);
    Ok(pool)
}

/// The same curve, with the square root of ξ adjoined before its cube root.
fn with_quartic_level(curve: &Curve) -> String {
    let [beta, xi] = [0, 1].map(|step| &curve.tower.steps[step].nonresidue.0);
    let [beta, xi0, xi1] = [&beta[0], &xi[0], &xi[1]].map(|x| curve.tower.centred(x));
    let family = if curve.family == Some(Family::Bn) { "bn" } else { "bls12" };
    format!(
        "family = \"{family}\"\nz = \"{}\"\ntower = [\"u^2 - ({beta})\", \"v^2 - (({xi0}) + ({xi1})*u)\", \"w^3 - v\"]\n",
        curve.z.clone().unwrap_or_default()
    )
}

/// One candidate of each pool: the best of many random draws, by how many required traits they have together.
fn choose<'a>(pools: &[&'a [Candidate]], required: &BTreeSet<Trait>, rng: &mut Rng) -> Vec<&'a Candidate> {
    let draws = (0..10_000).map(|_| pools.iter().map(|pool| &pool[rng.usize(..pool.len())]).collect::<Vec<_>>());
    let covered =
        |draw: &Vec<&Candidate>| required.iter().filter(|t| draw.iter().any(|c| c.traits.contains(t))).count();
    draws.max_by_key(covered).unwrap_or_default()
}

/// The tests of `curvegen new` are the laws on every back end, and the textbook pairing's value.
fn test(checkout: &Checkout, compiler: &Path, description: &Path, dir: &Path) -> Result<()> {
    let (curve, compiled) = compile(description)?;
    let is_due_vectors = VECTOR_BITS.contains(&curve.fp.modulus.bits());
    ensure!(!is_due_vectors || compiled.counts().vector.is_some(), "it did not get the vector back end");

    let mut new = Command::new(compiler);
    new.arg("new").arg(dir).arg("--from").arg(description).arg("--runtime").arg(checkout.root.join("runtime"));
    new.stdout(Stdio::null()).succeed()?;
    checkout.share_lock_file(dir)?;
    checkout
        .cargo_in(dir)
        .args(["test", "--quiet", "--test", "laws", "--test", "pinned"])
        .env("CARGO_INCREMENTAL", "0")
        .succeed()
}
