//! Changes one instruction of a kernel at a time, and counts how often its trials notice.

use std::collections::BTreeMap;

use super::integer;
use super::rig::{self, Processor, Suite};
use crate::backend::isa::avx2::edge_tests;
use crate::backend::random::Random;

const MUTANTS_OF_A_KERNEL: usize = 12;
/// Many mutants are right: they drop a carry that cannot occur, or clear a register that is clear.
const LEAST_SCORE: f64 = 0.8;
/// So those that live meet this many times as many fresh trials, and few of all may fall to them.
const FRESH_SEEDS: u64 = 8;
const MOST_OVERLOOKED: f64 = 0.01;
/// Instructions that are easily mistaken for one another.
const LIKE: [[&str; 2]; 12] = [
    ["add", "adc"],
    ["sub", "sbb"],
    ["adcx", "adox"],
    ["cmovc", "cmovnc"],
    ["xor", "or"],
    ["jne", "je"],
    ["vaddpd", "vsubpd"],
    ["vpaddq", "vpsubq"],
    ["vpand", "vpor"],
    ["vpsllq", "vpsrlq"],
    ["vfmadd231pd", "vfnmadd231pd"],
    ["vfmadd213pd", "vfmadd132pd"],
];

fn is_register(word: &str) -> bool {
    word.starts_with("ymm") || word.starts_with('r') && !["rsp", "ret"].contains(&word)
}

/// The instruction left out, or with a like mnemonic, another of the kernel's registers, or a neighbouring address.
fn mutate(line: &str, kernel: &[String], random: &mut Random) -> Option<String> {
    let words = |line: &str| Vec::from_iter(line.split_inclusive(|c: char| !c.is_alphanumeric()).map(str::to_owned));
    let bare = |word: &str| word.trim_end_matches(|c: char| !c.is_alphanumeric()).to_owned();
    let (kind, mut parts) = (random.below(4), words(line));
    let mut pick = |count: usize| random.below(count as u64) as usize;
    let place = if kind == 1 { 0 } else { pick(parts.len()) };
    let old = bare(&parts[place]);
    let new = match kind {
        0 => return Some(String::new()),
        1 => LIKE.iter().find(|pair| pair.contains(&old.as_str()))?.iter().find(|name| **name != old)?.to_string(),
        2 => {
            let others = words(&kernel[pick(kernel.len())]);
            let other = bare(&others[pick(others.len())]);
            (is_register(&old) && is_register(&other) && old[..1] == other[..1] && old != other).then_some(other)?
        }
        _ => {
            let step = if line.starts_with('v') { 32 } else { 8 };
            (old.parse::<u32>().ok().filter(|_| parts[place].ends_with(']'))? + step).to_string()
        }
    };
    parts[place] = parts[place].replace(&old, &new);
    Some(parts.concat())
}

/// The place of each change, and the kernel with it.
fn mutants(suite: &Suite, count: usize, random: &mut Random) -> Mutants {
    let lines = suite.code.iter().flat_map(|line| line.split([';', '\n']));
    let kernel = Vec::from_iter(lines.map(|line| line.trim().to_owned()));
    let attempts = std::iter::repeat_with(|| {
        let at = random.below(kernel.len() as u64) as usize;
        let line = Some(&kernel[at]).filter(|line| !line.ends_with(':') && *line != "nop")?;
        let mut code = kernel.clone();
        code[at] = mutate(line, &kernel, random)?;
        Some((format!("{}, line {at}: `{line}` as `{}`", suite.name, code[at]), code))
    });
    attempts.flatten().take(count).collect()
}

/// Each kernel's place and code.
type Mutants = Vec<(String, Vec<String>)>;

/// Leaves each suite the mutants that pass its trials.
fn cull(suites: &[Suite], living: &mut [Mutants]) {
    let codes = |mutants: &Mutants| Vec::from_iter(mutants.iter().map(|mutant| mutant.1.clone()));
    let (versions, tried): (Vec<_>, Vec<_>) =
        suites.iter().zip(living).filter(|(_, mutants)| !mutants.is_empty()).map(|(x, y)| ((x, codes(y)), y)).unzip();
    for (mutants, verdicts) in tried.into_iter().zip(rig::run(Processor::Host, &versions)) {
        let mut verdicts = verdicts.iter();
        mutants.retain(|_| verdicts.next().unwrap().is_ok());
    }
}

/// By the first word of their kernels' names.
fn census(living: &[Mutants]) -> BTreeMap<String, u32> {
    let mut counts = BTreeMap::new();
    for (place, _) in living.iter().flatten() {
        *counts.entry(place.split(' ').next().unwrap().into()).or_default() += 1;
    }
    counts
}

#[test]
#[ignore = "slow: `cargo xtask kernels`"]
fn mutated_instructions_are_noticed() {
    let moduli = Vec::from_iter(integer::assorted_moduli().into_iter().step_by(2));
    let integer =
        |seed| Vec::from_iter(integer::x86_suites(&moduli, seed).into_iter().chain(integer::given_width_suites(seed)));
    let vector = edge_tests::assorted_machines().flat_map(|machine| edge_tests::suites(&machine));
    let (suites, mut random) = (Vec::from_iter(integer(1).into_iter().chain(vector)), Random(3));
    let weight = |suite: &Suite| if suite.name.starts_with("avx2") || suite.name.starts_with("blocks") { 3 } else { 1 };
    let mut living = Vec::from_iter(suites.iter().map(|x| mutants(x, weight(x) * MUTANTS_OF_A_KERNEL, &mut random)));

    let all = census(&living);
    cull(&suites, &mut living);
    let (unnoticed, before) = (census(&living), living.concat());
    (2..2 + FRESH_SEEDS).for_each(|seed| cull(&integer(seed), &mut living));
    let after = living.concat();
    for mutant in &before {
        println!("{}: {}", if after.contains(mutant) { "lives" } else { "overlooked" }, mutant.0);
    }
    for (kind, &count) in &all {
        let noticed = count - unnoticed.get(kind).unwrap_or(&0);
        println!("{kind:<8}{noticed:>6} of {count} mutants are noticed");
        assert!(f64::from(noticed) >= LEAST_SCORE * f64::from(count));
    }
    let overlooked = before.len() - after.len();
    println!("{overlooked} of the other {} fall to {FRESH_SEEDS} times as many fresh trials", before.len());
    assert!(overlooked as f64 <= MOST_OVERLOOKED * f64::from(all.values().sum::<u32>()));
}
