//! The kernels at the greatest bounds that the proof accepts, in every direction that one of its conditions guards.
//! A condition that was too loose would let one of these go wrong.

use std::hint::black_box;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use super::tests::{assert_routines_match_the_interpreter, extreme, is_within, spell, to_lanes, to_words};
use super::*;
use crate::backend::checks::assert_sound;
use crate::backend::checks::rig::{Buffer, Processor, Suite, Trial};
use crate::backend::isa::features::has_avx2_or_skip;
use crate::backend::lanes::Representation;
use crate::backend::random::Random;
use crate::backend::random_formula::formula;
use crate::backend::repr::doubles::bounds::Bound;
use crate::backend::repr::doubles::{Proved, choose};
use crate::description::Tuning;
use crate::plan::PrimePlan;

const TRIALS_OF_A_BOUND: usize = 12;
/// The primes `3^exponent + offset`, whose digits look random. Their formats have unrolled kernels, and looped ones
/// that leave every remainder of four digits.
const PRIMES: [(u32, u32); 13] = [
    (100, 148),
    (160, 112),
    (200, 268),
    (240, 158),
    (323, 202),
    (343, 692),
    (366, 562),
    (402, 128),
    (480, 326),
    (646, 314),
    (807, 362),
    (969, 1640),
    (1292, 1442),
];

/// For each prime, the smallest format in which a product of sums can be reduced and stored.
fn formats() -> impl Iterator<Item = Format> {
    let is_roomy = |format: &Format| {
        let stored = format.stored();
        let product = format.sum(&stored, &stored).and_then(|sum| format.product(&sum, &sum));
        product.and_then(|product| format.reduced(&product)).is_ok_and(|reduced| reduced.is_within(&stored))
    };
    let primes = PRIMES.into_iter().map(|(exponent, offset)| BigUint::from(3u32).pow(exponent) + offset);
    primes
        .filter(|_| has_avx2_or_skip())
        .map(move |p| Format::candidates(&p, Tuning::default(), LANES).find(is_roomy).unwrap())
}

/// That of a curve, if it has one.
pub fn machine_of(PrimePlan { curve, traces, needs, .. }: &PrimePlan) -> Option<Machine> {
    let candidates = traces.candidates(&(&needs.within | &needs.across));
    choose(&curve.fp.modulus, curve.tuning, LANES, &candidates).map(|(format, _)| Machine::new(format))
}

pub fn assorted_machines() -> impl Iterator<Item = Machine> {
    formats().map(Machine::new)
}

/// The bound for the greatest `x < 2^64` that is accepted.
fn greatest(bound: impl Fn(u128) -> Bound, accepts: impl Fn(&Bound) -> bool) -> Option<Bound> {
    let x = (0..64).rev().fold(0, |low, bit| if accepts(&bound(low | 1 << bit)) { low | 1 << bit } else { low });
    (x > 0).then(|| bound(x))
}

/// `x/2^16` times the bound.
fn scaled(bound: &Bound, x: u128) -> Bound {
    Bound { digits: bound.digits.iter().map(|digit| (digit * x) >> 16).collect(), value: (&bound.value * x) >> 16 }
}

fn of_digits(format: &Format, digits: Vec<u128>) -> Bound {
    Bound { value: digits.iter().rfold(BigUint::ZERO, |sum, &digit| (sum << format.width) + digit), digits }
}

/// The bounds of a call's operands, and of its result.
fn edges(format: &Format, kernel: Kernel) -> Vec<(Vec<Bound>, Bound)> {
    let (n, stored) = (format.digits, format.stored());
    let is_value = |x: &Bound| format.multiple(x, 1).is_ok();
    let product = |x: &Bound, y: &Bound| Some((vec![x.clone(), y.clone()], format.product(x, y).ok()?));
    let edges = match kernel {
        Kernel::Multiply => {
            let factor = greatest(|x| scaled(&stored, x), |x| is_value(x) && format.product(x, &stored).is_ok());
            // Every product of these leaves the greatest remainder to the low accumulator.
            let [halves, ones] = [format.half() - 1, 1].map(|digit| of_digits(format, vec![digit.into(); n]));
            let factor = factor.iter().flat_map(|x| [product(x, &stored), product(&stored, x)]);
            factor.chain([product(&stored, &stored), product(&halves, &ones)]).collect()
        }
        Kernel::Reduce => {
            let (wide, accepts) =
                (format.product(&stored, &stored).ok(), |x: &Bound| is_value(x) && format.reduced(x).is_ok());
            let lone = |k: usize| {
                greatest(|x| of_digits(format, (0..2 * n).map(|i| if i == k { x } else { 0 }).collect()), accepts)
            };
            let multiple = wide.as_ref().and_then(|wide| greatest(|x| scaled(wide, x), accepts));
            // The estimate sees just under p/2, and not the full column below.
            let mut unseen = vec![0; 2 * n];
            unseen[n - 2] = 1 << 62;
            unseen[n - 1] = u128::try_from(format.p.magnitude() >> (format.width as usize * (n - 1) + 1)).unwrap();
            let bounds = [wide, multiple, Some(of_digits(format, unseen))]
                .into_iter()
                .chain([0, n - 1, n, 2 * n - 2, 2 * n - 1].map(lone));
            bounds.map(|x| Some((vec![x.clone()?], format.reduced(&x?).ok()?))).collect()
        }
        _ => {
            let bound = greatest(|x| of_digits(format, vec![x; n]), |x| is_value(x) && format.carried(x).is_ok());
            Vec::from([bound, Some(stored)].map(|x| Some((vec![x.clone()?], format.carried(&x?).ok()?))))
        }
    };
    Vec::from_iter(edges.into_iter().flatten())
}

fn trial(
    Machine { format, pool, .. }: &Machine,
    kernel: Kernel,
    edge: &(Vec<Bound>, Bound),
    random: &mut Random,
) -> Trial {
    let operands = Vec::from_iter(edge.0.iter().map(|bound| [(); LANES].map(|()| extreme(format, bound, random))));
    let exact: [BigInt; LANES] = std::array::from_fn(|lane| operands.iter().map(|x| spell(format, &x[lane])).product());
    let operand = |i: usize| to_words(format, &operands[i], kernel == Kernel::Reduce);
    let junk = |rows: usize| Buffer::result(vec![f64::NAN.to_bits(); LANES * rows]);
    let unused = || Buffer::operand(vec![0; LANES]);
    let buffers = match kernel {
        Kernel::Multiply => {
            [junk(format.rows_of_buffer(true)), Buffer::operand(operand(0)), Buffer::operand(operand(1))]
        }
        Kernel::Reduce => {
            [junk(format.rows_of_buffer(false)), Buffer::operand(operand(0)), junk(format.rows_of_scratch())]
        }
        _ => [Buffer::result(operand(0)), unused(), unused()],
    };
    let (format, bound) = (format.clone(), edge.1.clone());
    let accepts = move |result: &[u64]| {
        let is_right = |(digits, exact): (&Vec<i64>, &BigInt)| {
            let error = spell(&format, digits) - exact;
            is_within(&format, digits, &bound)
                && (error == BigInt::ZERO || kernel == Kernel::Reduce && error.is_multiple_of(&format.p))
        };
        to_lanes(&format, result, kernel == Kernel::Multiply)
            .is_some_and(|lanes| lanes.iter().zip(&exact).all(is_right))
    };
    Trial {
        buffers: buffers.into_iter().chain([Buffer::operand(pool.vectors.concat())]).collect(),
        accepts: Box::new(accepts),
    }
}

/// One for each kernel that the proof allows any use of.
pub fn suites(machine: &Machine) -> Vec<Suite> {
    let (format, mut random) = (&machine.format, Random(5));
    let suites = harness::WHOLE_KERNELS.iter().filter(|_| has_avx2_or_skip()).map(|kernel| {
        let is_part = |part: Kernel| {
            part == *kernel || *kernel == Kernel::Reduce && matches!(part, Kernel::Estimate | Kernel::Fold)
        };
        let lines = machine.kernels.iter().filter(|(part, _)| is_part(*part)).flat_map(|(_, lines)| lines);
        let edges = edges(format, *kernel);
        Suite {
            name: format!("avx2 {} x {} {}", format.digits, format.width, kernel.name()),
            code: lines.map(ToString::to_string).chain(["ret".into()]).collect(),
            keeps: &["rcx", "r8", "r9", "r10", "r11"],
            trials: edges
                .iter()
                .flat_map(|edge| [edge; TRIALS_OF_A_BOUND])
                .map(|edge| trial(machine, *kernel, edge, &mut random))
                .collect(),
        }
    });
    suites.filter(|suite| !suite.trials.is_empty()).collect()
}

#[test]
fn kernels_are_exact_at_every_edge() {
    let machines = Vec::from_iter(assorted_machines());
    let has_remainder =
        |rest: usize| machines.iter().any(|x| kernels::is_looped(&x.format) && x.format.digits % LANES == rest);
    assert_eq!((0..LANES).all(has_remainder), has_avx2_or_skip());
    assert_sound(Processor::Host, &Vec::from_iter(machines.iter().flat_map(suites)));
}

/// Only the proof decides here which widths are too great.
#[test]
fn kernels_are_exact_at_every_width_that_the_proof_accepts() {
    let machines = [(4, 47..=51), (8, 47..=51), (16, 46..=49)].into_iter().flat_map(|(digits, widths)| {
        widths.map(move |width| {
            let top = BigInt::from(1) << (digits * width as usize - 6);
            Machine::new(Format::new(&top + BigInt::from(3).pow(600) % &top, digits, width, Tuning::default(), LANES))
        })
    });
    assert_sound(Processor::Host, &Vec::from_iter(machines.flat_map(|machine| suites(&machine))));
}

/// A pass adds doubles, adds integers, and converts by adding a bias.
#[test]
fn linear_steps_are_exact_at_their_edges() {
    let format = Format::candidates(&BigUint::from(3u8).pow(240), Tuning::default(), LANES).next().unwrap();
    let edge = |length: usize, accepts: &dyn Fn(&Bound) -> bool| {
        greatest(|x| of_digits(&format, vec![x; length]), accepts).unwrap().digits[0]
    };
    let is_linear = |x: &Bound| format.multiple(x, 1).is_ok();
    let digit = edge(format.digits, &is_linear);
    assert!([digit - 1, digit].into_iter().all(|x| black_box(x as f64) as u128 == x));
    assert!(i64::try_from(edge(2 * format.digits, &is_linear)).is_ok());
    let (widest, bias) = (edge(format.digits, &|x| format.widened(x).is_ok()) as i64, format.low_bias());
    for x in [widest, widest - 1, -widest] {
        assert_eq!((x as f64 + bias).to_bits().wrapping_sub(bias.to_bits()) as i64, x);
    }
}

#[test]
fn random_formulas_over_looped_kernels_match_the_interpreter() {
    let mut random = Random(6);
    for format in formats().filter(kernels::is_looped).step_by(4) {
        let proofs = (0..60).filter_map(|_| Proved::new(&format, &formula(&format.p, &mut random)).ok());
        let proofs: Vec<_> = proofs.take(6).collect();
        assert_eq!(proofs.len(), 6, "{} digits", format.digits);
        assert_routines_match_the_interpreter(&format, &proofs, &mut random);
    }
}

#[test]
fn kernels_are_exact_under_every_tuning() {
    let one_by_one = Tuning::CHOICES
        .iter()
        .flat_map(|(key, values)| values[1..].iter().map(|value| Tuning::default().with(key, value)));
    let fullest = Tuning { lag: 3, integer_sums: true, ..Tuning::default() };
    let tunings = Vec::from_iter(one_by_one.flatten().chain([fullest, Tuning { factors_in_memory: true, ..fullest }]));
    let formats =
        formats().take(6).flat_map(|format| tunings.iter().map(move |&tuning| Format { tuning, ..format.clone() }));
    assert_sound(Processor::Host, &Vec::from_iter(formats.flat_map(|format| suites(&Machine::new(format)))));
}
