//! Changes one instruction of a kernel at a time, and counts how often its trials notice.

use std::collections::BTreeMap;

use super::integer;
use super::rig::{self, Processor, Suite};
use crate::backend::random::Random;
use crate::backend::vector::edge_tests;

const MUTANTS_OF_A_KERNEL: usize = 12;
/// A mutant that lives may be right: a carry that cannot occur, or a zero from another register.
const LEAST_SCORE: f64 = 0.95;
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
fn mutants(suite: &Suite, count: usize, random: &mut Random) -> Vec<(String, Vec<String>)> {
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

#[test]
#[ignore = "slow: `cargo xtask kernels`"]
fn mutated_instructions_are_noticed() {
    let moduli = Vec::from_iter(integer::assorted_moduli().into_iter().step_by(2));
    let integer = integer::x86_suites(&moduli).into_iter().chain(integer::given_width_suites());
    let vector = edge_tests::assorted_machines().flat_map(|machine| edge_tests::suites(&machine));
    let suites = Vec::from_iter(integer.map(|suite| (suite, 1)).chain(vector.map(|suite| (suite, 4))));
    let mut random = Random(3);
    let (places, versions): (Vec<Vec<_>>, Vec<_>) = (suites.iter())
        .map(|(suite, weight)| {
            let (places, codes) = mutants(suite, weight * MUTANTS_OF_A_KERNEL, &mut random).into_iter().unzip();
            (places, (suite, codes))
        })
        .unzip();
    let mut scores: BTreeMap<&str, [u32; 2]> = BTreeMap::new();
    for (place, verdict) in places.iter().flatten().zip(rig::run(Processor::Host, &versions).into_iter().flatten()) {
        let [noticed, all] = scores.entry(place.split(' ').next().unwrap()).or_default();
        (*noticed, *all) = (*noticed + u32::from(verdict.is_err()), *all + 1);
        verdict.into_iter().for_each(|()| println!("lives: {place}"));
    }
    for (kind, [noticed, all]) in &scores {
        println!("{kind:<8}{noticed:>6} of {all} mutants are noticed");
    }
    assert!(scores.values().all(|&[noticed, all]| f64::from(noticed) >= LEAST_SCORE * f64::from(all)));
}
