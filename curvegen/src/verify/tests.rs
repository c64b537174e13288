//! The prover on printed modules: right ones, harmless edits, and faults of every kind.

use std::sync::LazyLock;

use curvegen_verify::mutants::{Verdict, sweep};
use curvegen_verify::{Outcome, Report, Source, Task, prove};
use num_bigint::BigUint;

use super::{Sample, sample_curves, sample_moduli};

static CURVES: LazyLock<[Sample; 4]> =
    LazyLock::new(|| sample_curves().map(|(name, text)| Sample::of_description(name, &text).unwrap()));

fn proof(sample: &Sample, text: &str) -> Outcome<Report> {
    prove(&sample.name, text, &sample.statement)
}

/// The first curve, with the first `old` after `anchor` replaced. Gives the line of the change too.
/// The parts of an anchor between ` > ` are found one after another.
fn edited(anchor: &str, old: &str, new: &str) -> (Outcome<Report>, u32) {
    let text = &CURVES[0].text;
    let start = anchor.split(" > ").fold(0, |start, part| start + text[start..].find(part).expect(part));
    let at = start + text[start..].find(old).expect(old);
    let edited = [&text[..at], new, &text[at + old.len()..]].concat();
    (proof(&CURVES[0], &edited), text[..at].matches('\n').count() as u32 + 1)
}

#[test]
fn kernels_of_every_kind_of_shape_are_proved() {
    let power = |bits: u32| BigUint::from(1u8) << bits;
    // A quotient's estimate depends on the length of the top word, and is at its worst for the ends of a length.
    let ends = (2..=71).flat_map(|bits| [power(bits - 1) + 1u8, power(bits) - 1u8]);
    let samples = sample_moduli().into_iter().chain(ends).map(|p| Sample::of_modulus(&p));
    assert_eq!(Vec::from_iter(samples.filter_map(|sample| proof(&sample, &sample.text).err())), []);
}

#[test]
fn curves_are_proved_and_their_statements_read_back() {
    for sample in &*CURVES {
        assert_eq!(proof(sample, &sample.text).unwrap().routines, sample.statement.routines.len());
        assert!(sample.statement.to_string().parse() == Ok(sample.statement.clone()));
    }
}

#[test]
fn harmless_edits_pass() {
    for (anchor, old, new) in [
        ("mod adx", "mulx", "nop\nmulx"),
        ("mod aarch64", "umulh", "nop\numulh"),
        (
            "mod avx2 > fn multiply",
            "vmovapd ymm0, [rsi+0]\nvmovapd ymm1, [rdx+0]",
            "vmovapd ymm1, [rdx+0]\nvmovapd ymm0, [rsi+0]",
        ),
        ("mod avx2 > mod within", "mov eax, 0", "nop; xor eax, eax"),
        ("mod ifma > fn divide", "vpmadd52luq", "nop\nvpmadd52luq"),
        ("mod ifma > mod within", "xor eax, eax", "mov eax, 0"),
        ("mod comba", "xor r9, r9", "mov r9, 0"),
        // The product before it is too small to set the flag.
        ("mod adx", "add rdx, r9", "adc rdx, r9"),
    ] {
        edited(anchor, old, new).0.unwrap();
    }
}

#[test]
fn a_faulty_instruction_is_named_with_its_line() {
    for (anchor, old, new, subject) in [
        ("mod adx", "mulx", "bswap rax\nmulx", "adx::mul_wide"),
        ("mod comba", "mul qword ptr [r8]", "mul qword ptr [r8+800]", "comba::mul_wide"),
        ("mod comba", "mul qword ptr [r8]", "mulx rdx, rax, [r8]", "comba::mul_wide"),
        ("mod aarch64", "umulh", "cbnz x3, 2f\n2:\numulh", "aarch64::mul_wide"),
        ("mod avx2 > fn carry", "[rdi+0]", "[rsi+0]", "carry"),
        ("mod ifma > fn extend", "vpmadd52luq", "vpopcntq zmm0, zmm0\nvpmadd52luq", "extend"),
        ("mod ifma > fn multiply", "[rdi+0]", "[rsi+0]", "multiply"),
    ] {
        let (outcome, line) = edited(anchor, old, new);
        let failure = outcome.unwrap_err();
        assert!(failure.subject.contains(subject) && failure.line == line, "{new}, at {line}: {failure}");
    }
}

#[test]
fn whatever_a_proof_relies_on_is_read_from_the_text() {
    for (anchor, old, new, message) in [
        ("mod parameters", "p: [0xf", "p: [0xe", "modulus of Fp"),
        ("mod parameters", "fraction: 30", "fraction: 29", "adx::reduce"),
        ("for FrParams", "inverse: 0x", "inverse: 1, // ", "of Fr"),
        ("mod avx2 > static POOL", "0x4", "0x5", "vector kernel"),
        (
            "mod avx2 > macro_rules! routine",
            "fold = sym fold, carry = sym carry",
            "fold = sym carry, carry = sym fold",
            "routine",
        ),
        ("mod avx2 > macro_rules! routine", "[rsi+\\at], 3", "[rsi+\\at], 1", "routine"),
        (
            "mod avx2 > macro_rules! routine",
            "clobber_abi(\"sysv64\"),",
            "clobber_abi(\"sysv64\"), options(nostack),",
            "expected",
        ),
        ("mod avx2 > macro_rules! routine", "in(\"rcx\")", "in(\"rdx\")", "routine"),
        ("mod avx2", "align(32)", "align(16)", "Vector"),
        ("mod avx2 > routine!(\n", "routine!(\n", "routine!(1, [\"r9\" = p.as_mut_ptr()], //", "outside"),
        ("mod avx2 > routine!(\n", "as_mut_ptr", "as_ptr", "only read"),
        ("mod avx2 > routine!(\n", "\"r9\"", "\"r10\"", "address"),
        ("mod ifma > static POOL", "0x4000", "0x4001", "ifma"),
        ("mod ifma > fn divide", "vpmadd52huq", "vpmadd52luq", "ifma"),
        ("mod ifma > mod within", "vpaddq", "vpsubq", "ifma::within"),
        ("mod ifma > mod sums", "vpsubq", "vpaddq", "ifma::sums"),
        ("mod ifma > mod sums", "vpsraq", "vpsrlq", "ifma::sums"),
        ("mod ifma > fn multiply", "vpandq", "nop //", "52 bits"),
        ("mod ifma", "align(64)", "align(32)", "Vector"),
        ("mod adx", "unsafe { mul_wide(r, a, b) }", "unsafe { mul_wide(r, a, a) }", "order"),
        ("mod adx", "unsafe { reduce(r, x, m) }", "unsafe { reduce_small(r, x, m) }", "no proof covers"),
        ("mod adx", "extern \"sysv64\"", "extern \"C\"", "sysv64"),
        ("mod comba", "mod comba", "mod other", "missing"),
        ("mod integer", "k.reduce(", "k.reduce_small(", "accepts"),
        ("mod integer", ".minus(", ".plus(", "routine `integer"),
        ("mod integer", "mod integer {", "::core::arch::global_asm!(\"nop\"); mod integer {", "no proof covers"),
    ] {
        let failure = edited(anchor, old, new).0.expect_err(new);
        assert!(failure.to_string().contains(message), "{new}: {failure}");
    }
}

/// `cargo xtask kernels` does the same with many more.
#[test]
fn no_mutant_is_both_proved_and_wrong() {
    let source = Source::new("sample", &CURVES[0].text).unwrap();
    let tasks = Task::of_module(&source, &CURVES[0].statement, None).unwrap();
    let mutants = Vec::from_iter(tasks.iter().flat_map(|task| sweep(task, 2, 20).unwrap()));
    let count = |verdict: Verdict| mutants.iter().filter(|mutant| mutant.verdict == verdict).count();
    assert_eq!(count(Verdict::Unsound), 0, "{mutants:#?}");
    assert!(count(Verdict::Proved) > 0 && count(Verdict::WrongValue) > 40 && count(Verdict::BreaksRule) > 10);
}
