//! The printed assembly against exact integers, on digits at their proved bounds.

use std::collections::HashSet;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive};

use super::harness::{self, Callee, Request};
use super::*;
use crate::backend::isa::features::has_avx2_or_skip;
use crate::backend::lanes::{Program, Representation};
use crate::backend::random::Random;
use crate::backend::random_formula::{expected, formula};
use crate::backend::repr::doubles::bounds::{Bound, Inexact};
use crate::backend::repr::doubles::{Proved, choose};
use crate::ir::Op;
use crate::plan::PrimePlan;

/// Formats of 8 × 48 (nearly full), 8 × 48 with a larger non-residue, 6 × 43, 10 × 47 and an odd length.
const CURVES: [&str; 5] = [
    "family = 'bls12'\nz = '-0xd201000000010000'",
    "family = 'bls12'\nz = '0x8508c00000000001'\ntower = ['u^2 + 5', 'v^3 - u', 'w^2 - v']",
    "family = 'bn'\nz = '0x44e992b44a6909f1'\ntower = ['u^2 + 1', 'v^3 - (9 + u)', 'w^2 - v']",
    "family = 'bn'\nz = '2^114 + 2^101 - 2^14 - 1'",
    "family = 'bn'\nz = '-0x4000000000bac'",
];

type Digits = Vec<i64>;

fn proved_curves() -> impl Iterator<Item = (Format, Vec<Proved>)> {
    CURVES.into_iter().filter(|_| has_avx2_or_skip()).map(|text| {
        let curve = crate::curve::from_text(text, "test").unwrap();
        let PrimePlan { curve, traces, needs, .. } = PrimePlan::new(curve.into()).unwrap();
        let (format, proofs) =
            choose(&curve.fp.modulus, curve.tuning, LANES, &traces.candidates(&(&needs.within | &needs.across)))
                .unwrap();
        (format, proofs.into_iter().map(|proof| proof.1).collect())
    })
}

pub(super) fn spell(format: &Format, digits: &[i64]) -> BigInt {
    digits.iter().rev().fold(BigInt::ZERO, |sum, digit| (sum << format.width) + digit)
}

pub(super) fn is_within(format: &Format, digits: &[i64], bound: &Bound) -> bool {
    let magnitudes = digits.iter().map(|digit| digit.unsigned_abs().into()).collect();
    Bound { digits: magnitudes, value: spell(format, digits).into_parts().1 }.is_within(bound)
}

fn assert_within(format: &Format, digits: &[i64], bound: &Bound) {
    assert!(is_within(format, digits, bound), "{digits:?} exceeds {bound:?}");
}

/// Digits within the bound: at it with aligned, alternating or random signs; on a rounding tie; or anywhere.
pub(super) fn extreme(format: &Format, bound: &Bound, random: &mut Random) -> Digits {
    let (style, flip) = (random.below(5), random.below(2));
    let mut digits: Digits = (0..bound.digits.len())
        .map(|k| {
            let (limit, half) = (bound.digits[k] as u64, format.half());
            let magnitude = match style {
                3 if limit >= half => (limit - half) / (2 * half) * 2 * half + half,
                4 => random.below(limit + 1),
                _ => limit,
            };
            let sign = match style {
                0 => flip,
                1 => (k as u64 + flip) % 2,
                _ => random.below(2),
            };
            if sign == 0 { magnitude as i64 } else { -(magnitude as i64) }
        })
        .collect();
    // The highest digits give way until the value meets its own bound.
    for k in (0..digits.len()).rev() {
        let value = spell(format, &digits);
        let excess = value.abs() - BigInt::from(bound.value.clone());
        if excess.is_positive() {
            let step = Integer::div_ceil(&excess, &(BigInt::from(1) << (format.width as usize * k))) * value.signum();
            let limit = BigInt::from(bound.digits[k]);
            digits[k] = (digits[k] - step).clamp(-&limit, limit).to_i64().unwrap();
        }
    }
    if spell(format, &digits).magnitude() > &bound.value { vec![0; digits.len()] } else { digits }
}

fn word(digit: i64, wide: bool) -> u64 {
    if wide { digit as u64 } else { (digit as f64).to_bits() }
}

fn digit(word: u64, wide: bool) -> Option<i64> {
    let double = f64::from_bits(word);
    if wide { Some(word as i64) } else { (double.fract() == 0.0).then_some(double as i64) }
}

/// A buffer of one value in each lane, or of a single value as arguments hold it.
pub(super) fn to_words(format: &Format, lanes: &[Digits], wide: bool) -> Vec<u64> {
    let row = |k: usize| lanes.iter().map(move |lane| word(lane.get(k).copied().unwrap_or(0), wide));
    (0..format.rows_of_buffer(wide)).flat_map(row).collect()
}

/// `None` unless every digit is an integer, and the padding zero.
pub(super) fn to_lanes(format: &Format, words: &[u64], wide: bool) -> Option<Vec<Digits>> {
    let (lanes, length) = (words.len() / format.rows_of_buffer(wide), format.digits << usize::from(wide));
    words[lanes * length..].iter().all(|&word| digit(word, wide) == Some(0)).then_some(())?;
    (0..lanes).map(|lane| (0..length).map(|k| digit(words[lanes * k + lane], wide)).collect()).collect()
}

/// One use of a kernel: the bounds of its operands, and of its result.
type Use = (Kernel, Vec<Bound>, Bound);

fn uses(format: &Format, proved: &Proved) -> Vec<Use> {
    let mut uses = Vec::new();
    for (x, op) in proved.function.graph.nodes() {
        let bound = |y: crate::formulas::Scalar| proved.bounds[y.0].clone();
        if let Op::Reduce(wide) = *op {
            uses.push((Kernel::Reduce, vec![bound(wide)], bound(x)));
        }
        if let Some(factors) = proved.factors[x.0] {
            let operands = proved.factor_bounds(format, factors).unwrap();
            uses.push((Kernel::Multiply, operands.to_vec(), format.product(&operands[0], &operands[1]).unwrap()));
            uses.extend(factors.operands.map(|y| (Kernel::Carry, vec![bound(y)], format.carried(&bound(y)).unwrap())));
        }
    }
    uses
}

/// For each lane of each trial: the use, the exact result, and the kernel's.
fn run_uses<'u>(format: &Format, uses: &[&'u Use], random: &mut Random) -> Vec<(&'u Use, BigInt, Digits)> {
    let (mut requests, mut exact) = (Vec::new(), Vec::new());
    for &(kernel, bounds, _) in uses {
        let operands: Vec<[Digits; LANES]> =
            bounds.iter().map(|bound| [(); LANES].map(|()| extreme(format, bound, random))).collect();
        exact.push(
            (0..LANES).map(|lane| operands.iter().map(|x| spell(format, &x[lane])).product()).collect::<Vec<BigInt>>(),
        );
        let operand = |i: usize| to_words(format, &operands[i], *kernel == Kernel::Reduce);
        let junk = |rows: usize| vec![f64::NAN.to_bits(); LANES * rows];
        let arguments = match kernel {
            Kernel::Multiply => vec![junk(format.rows_of_buffer(true)), operand(0), operand(1)],
            Kernel::Reduce => vec![junk(format.rows_of_buffer(false)), operand(0), junk(format.rows_of_scratch())],
            _ => vec![operand(0), vec![], vec![]],
        };
        requests.push(Request { callee: Callee::Kernel(*kernel), arguments });
    }
    harness::run(&Machine::new(format.clone()), &[], &mut requests);
    let trials = uses.iter().zip(exact).zip(requests).flat_map(|((&each, exact), request)| {
        let lanes = to_lanes(format, &request.arguments[0], each.0 == Kernel::Multiply).unwrap();
        exact.into_iter().zip(lanes).map(move |(exact, digits)| (each, exact, digits))
    });
    trials.collect()
}

#[test]
fn kernels_are_exact_at_the_bounds_of_every_use() {
    let mut random = Random(1);
    for (format, proofs) in proved_curves() {
        let (mut distinct, mut seen) =
            (proofs.iter().flat_map(|proved| uses(&format, proved)).collect::<Vec<_>>(), HashSet::new());
        distinct.retain(|(kernel, operands, _)| seen.insert((*kernel as usize, operands.clone())));
        assert!(distinct.len() > 50);
        for ((kernel, _, bound), exact, digits) in run_uses(&format, &Vec::from_iter(&distinct).repeat(8), &mut random)
        {
            assert_within(&format, &digits, bound);
            let difference = spell(&format, &digits) - exact;
            assert_eq!(
                if *kernel == Kernel::Reduce { difference % &format.p } else { difference },
                BigInt::ZERO,
                "{kernel:?}"
            );
        }
    }
}

#[test]
fn products_go_wrong_soon_after_the_proof_refuses_them() {
    for (format, _) in proved_curves().take(1) {
        let stored = format.stored();
        let multiple = |factor: i64| format.multiple(&stored, factor).unwrap();
        let refused = (1..).find(|&factor| format.product(&multiple(factor), &stored).is_err()).unwrap();
        assert_eq!(format.product(&multiple(refused), &stored), Err(Inexact::HighAccumulator));
        let beyond = (Kernel::Multiply, vec![multiple(refused), stored.clone()], stored.clone());
        let trials = run_uses(&format, &[&beyond; 50], &mut Random(2));
        assert!(trials.iter().any(|(_, exact, digits)| spell(&format, digits) != *exact));
    }
}

/// Lays each routine out in both packings, and compares it with the interpreter on extreme arguments.
pub(super) fn assert_routines_match_the_interpreter(format: &Format, proofs: &[Proved], random: &mut Random) {
    let (mut machine, stored) = (Machine::new(format.clone()), format.stored());
    let layouts = proofs.iter().flat_map(|proved| [Packing::Within, Packing::Across].map(|packing| (proved, packing)));
    let programs: Vec<_> =
        layouts.map(|(proved, packing)| Program::new(&mut machine, &proved.clone().into(), packing)).collect();
    let lanes = |program: &Program| if program.packing == Packing::Across { LANES } else { 1 };
    let decode = |program: &Program, request: &Request, lane: usize| -> Vec<Vec<BigInt>> {
        let element = |words: &[u64]| {
            let digits = &to_lanes(format, words, false).unwrap()[lane];
            assert_within(format, digits, &stored);
            spell(format, digits).mod_floor(&format.p)
        };
        let size = lanes(program) * format.rows_of_buffer(false);
        request.arguments.iter().map(|argument| argument.chunks(size).map(element).collect()).collect()
    };

    let (mut requests, mut answers) = (Vec::new(), Vec::new());
    for (i, program) in programs.iter().enumerate().flat_map(|each| [each; 6]) {
        let mut element =
            |_| to_words(format, &Vec::from_iter((0..lanes(program)).map(|_| extreme(format, &stored, random))), false);
        let arguments =
            program.function.parameters.iter().map(|x| (0..x.scalars()).flat_map(&mut element).collect()).collect();
        let request = Request { callee: Callee::Program(i), arguments };
        answers.push((
            program,
            Vec::from_iter(
                (0..lanes(program)).map(|lane| expected(&program.function, decode(program, &request, lane))),
            ),
        ));
        requests.push(request);
    }
    harness::run(&machine, &programs, &mut requests);
    for (request, (program, answers)) in requests.iter().zip(answers) {
        for (lane, answer) in answers.into_iter().enumerate() {
            assert_eq!(decode(program, request, lane), answer, "{} {:?}", program.function.summary, program.packing);
        }
    }
}

#[test]
fn the_routines_of_curves_match_the_interpreter() {
    for (format, proofs) in proved_curves() {
        assert_routines_match_the_interpreter(&format, &proofs, &mut Random(3));
    }
}

#[test]
fn random_formulas_match_the_interpreter() {
    let mut random = Random(4);
    for (format, _) in proved_curves() {
        let proofs: Vec<_> =
            (0..60).filter_map(|_| Proved::new(&format, &formula(&format.p, &mut random)).ok()).collect();
        assert!(proofs.len() >= 30, "only {} formulas were proved", proofs.len());
        assert_routines_match_the_interpreter(&format, &proofs, &mut random);
    }
}
