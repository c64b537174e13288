//! The instructions that operations execute on Arm, from an emulator's trace. They are no measure of time.

use std::fmt::Write;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use anyhow::{Context, Result, ensure};

use super::probe::Build;
use super::tools::{self, ARM};
use crate::checkout::Checkout;
use crate::scratch::Scratch;

pub fn report(checkout: &Checkout) -> Result<String> {
    let (mut qemu, rustc) = (tools::arm_emulator()?, tools::rustc_for(ARM)?);
    let manifest = r#"[dependencies]
curvegen-curves = { path = "$root/generated", features = ["bls12-381", "bn254", "k163", "p256"] }
curvegen-runtime = { path = "$root/runtime" }
"#;
    let scratch = Scratch::new(checkout, "cross", "counts", manifest)?;
    scratch.write("src/main.rs", include_str!("../../templates/counts.rs"))?;
    let build = Build { rustc: rustc.as_deref(), target: Some(ARM), ..Build::default() };
    // One line of the trace for each instruction. The option has had two names.
    qemu.envs([("QEMU_SINGLESTEP", "1"), ("QEMU_ONE_INSN_PER_TB", "1")]).args(["-d", "exec,nochain"]);
    qemu.arg(build.run(checkout, &scratch, &[])?.join(&scratch.name));
    let mut child = qemu.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let counts = between_marks(BufReader::new(child.stderr.take().context("the emulator has no trace")?))?;
    let run = child.wait_with_output()?;
    let names = String::from_utf8(run.stdout)?;
    ensure!(run.status.success() && counts.len() == 2 * names.lines().count(), "the traced program failed");

    let mut table = format!("\n    {:<36}{:>12}{:>12}{:>8}", "", "portable", "aarch64", "ratio");
    for (name, pair) in names.lines().zip(counts.chunks(2)) {
        write!(table, "\n    {name:<36}{:>12}{:>12}{:>8.2}", pair[0], pair[1], pair[1] as f64 / pair[0] as f64)?;
    }
    Ok(table)
}

/// The lines between the first call of the mark and the second, the third and the fourth, and so on.
fn between_marks(trace: impl BufRead) -> Result<Vec<u64>> {
    let (mut gaps, mut since_mark) = (Vec::new(), 0);
    for line in trace.split(b'\n') {
        if !line?.ends_with(b" count_mark") {
            since_mark += 1;
        } else if since_mark > 0 {
            gaps.push(std::mem::take(&mut since_mark));
        }
    }
    Ok(gaps.into_iter().skip(1).step_by(2).collect())
}

#[test]
fn only_what_lies_between_two_marks_is_counted() {
    let trace = "a\n count_mark\n count_mark\nb\nb\n count_mark\nc\n count_mark\nd\nd\nd\n count_mark\ne\n";
    assert_eq!(between_marks(trace.as_bytes()).unwrap(), [2, 3]);
}
