//! Builds kernels into a program that calls each in a process of its own, with its operands against unmapped pages.

use std::fmt::Write;
use std::process::Command;
use std::{env, fs};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Processor {
    Host,
    EmulatedArm,
}

#[derive(Clone)]
pub struct Buffer {
    pub words: Vec<u64>,
    pub is_writable: bool,
}

impl Buffer {
    pub fn operand(words: Vec<u64>) -> Self {
        Self { words, is_writable: false }
    }

    pub fn result(words: Vec<u64>) -> Self {
        Self { words, is_writable: true }
    }
}

pub type Judge = Box<dyn Fn(&[u64]) -> bool>;

/// A call's arguments, and whether what it leaves in the first is right.
pub struct Trial {
    pub buffers: Vec<Buffer>,
    pub accepts: Judge,
}

/// A kernel, and what to try on it.
pub struct Suite {
    pub name: String,
    pub code: Vec<String>,
    /// The registers that it must leave as they were, besides the callee-saved ones.
    pub keeps: &'static [&'static str],
    pub trials: Vec<Trial>,
}

pub type Verdict = Result<(), String>;

impl Processor {
    /// The four arguments, other scratch registers, and then the callee-saved ones.
    fn registers(self) -> (Vec<String>, usize) {
        match self {
            Self::Host => {
                ("rdi rsi rdx rcx r8 r9 r10 r11 rbx rbp r12 r13 r14 r15".split(' ').map(Into::into).collect(), 8)
            }
            Self::EmulatedArm => ((0..4).chain(18..30).map(|i| format!("x{i}")).collect(), 4),
        }
    }

    /// Loads the registers and a word of the caller's stack from `STATE`, calls, and stores them and the stack pointer.
    fn trampoline(self) -> String {
        let registers = self.registers().0;
        let each = |line: &dyn Fn(&str, usize) -> String| {
            registers.iter().enumerate().map(|(i, name)| line(name, 8 * (i + 4))).collect::<Vec<_>>().join("\n")
        };
        if self == Self::Host {
            let load = each(&|name, at| format!("mov {name}, [rip+STATE+{at}]"));
            let store = each(&|name, at| format!("mov [rip+STATE+{at}], {name}"));
            return format!(
                "push rbx; push rbp; push r12; push r13; push r14; push r15; push [rip+STATE+24]
                mov [rip+STATE+8], rsp\n{load}\ncall [rip+STATE]\n{store}
                mov [rip+STATE+16], rsp; mov rsp, [rip+STATE+8]
                pop [rip+STATE+24]; pop r15; pop r14; pop r13; pop r12; pop rbp; pop rbx; ret"
            );
        }
        let saved = |verb: &str| {
            (0..6)
                .map(|i| format!("{verb} x{}, x{}, [sp, {}]\n", 19 + 2 * i, 20 + 2 * i, 16 + 16 * i))
                .collect::<String>()
        };
        let (load, store) = (
            each(&|name, at| format!("ldr {name}, [x16, {at}]")),
            each(&|name, at| format!("str {name}, [x16, {at}]")),
        );
        let (save, restore, state) = (saved("stp"), saved("ldp"), "adrp x16, STATE\nadd x16, x16, :lo12:STATE");
        format!(
            "sub sp, sp, 112\n{save}{state}\nldr x17, [x16, 24]\nstr x17, [sp]\nmov x17, sp\nstr x17, [x16, 8]\n{load}
            ldr x17, [x16]\nblr x17\n{state}\n{store}\nmov x17, sp\nstr x17, [x16, 16]\nldr x17, [x16, 8]\nmov sp, x17
            ldr x17, [sp]\nstr x17, [x16, 24]\n{restore}add sp, sp, 112\nret"
        )
    }

    fn compiler(self) -> Command {
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        if self == Self::EmulatedArm {
            rustc = env::var_os("CURVEGEN_CROSS_RUSTC").map_or(rustc, Command::new);
            rustc.args(["--target=aarch64-unknown-linux-gnu", "-Clinker=aarch64-linux-gnu-gcc"]);
        }
        rustc
    }
}

/// Some versions of each suite's kernel, and the verdict on each.
pub fn run(processor: Processor, suites: &[(&Suite, Vec<Vec<String>>)]) -> Vec<Vec<Verdict>> {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let (registers, first_saved) = processor.registers();
    let mut assembly = format!(".text\n.p2align 4\n.globl trampoline\ntrampoline:\n{}\n", processor.trampoline());
    let (mut table, mut data) = (String::new(), Vec::new());
    for (i, (suite, versions)) in suites.iter().enumerate() {
        for (j, code) in versions.iter().enumerate() {
            writeln!(assembly, "kernel_{i}_{j}:\n{}\n.zero 4", code.join("\n")).unwrap();
            writeln!(table, ".quad kernel_{i}_{j}").unwrap();
        }
        let is_kept =
            |(i, name): (usize, &String)| u64::from(i >= first_saved || suite.keeps.contains(&name.as_str())) << i;
        data.extend([
            versions.len() as u64,
            registers.iter().enumerate().map(is_kept).sum(),
            suite.trials.len() as u64,
        ]);
        for Trial { buffers, .. } in &suite.trials {
            data.push(buffers.len() as u64);
            for Buffer { words, is_writable } in buffers {
                data.extend([u64::from(*is_writable), words.len() as u64].iter().chain(words));
            }
        }
    }
    fs::write(path("kernels.s"), format!("{assembly}.data\n.p2align 3\n.globl KERNELS\nKERNELS:\n{table}.text\n"))
        .unwrap();
    fs::write(path("main.rs"), include_str!("rig_program.rs.in")).unwrap();
    fs::write(path("trials"), Vec::from_iter(data.into_iter().flat_map(u64::to_le_bytes))).unwrap();
    let mut rustc = processor.compiler();
    assert!(
        rustc
            .current_dir(&folder)
            .args(["--edition=2024", "-Awarnings", "-Copt-level=1", "main.rs"])
            .status()
            .unwrap()
            .success()
    );
    let mut program = Command::new(path("main"));
    if processor == Processor::EmulatedArm {
        program = Command::new("qemu-aarch64");
        program.args(["-L", "/usr/aarch64-linux-gnu", "main"]);
    }
    assert!(program.current_dir(&folder).status().unwrap().success());

    let verdict = |i: usize, j: usize, suite: &Suite| {
        let bytes = fs::read(path(&format!("result_{i}_{j}")));
        let bytes = bytes.map_err(|_| "it strays from its operands, loses a register, or does not end")?;
        let words = Vec::from_iter(bytes.as_chunks().0.iter().map(|word| u64::from_le_bytes(*word)));
        let mut rest = &words[..];
        let results = suite.trials.iter().map(|trial| rest.split_off(..trial.buffers[0].words.len()).unwrap());
        match suite.trials.iter().zip(results).find(|(trial, result)| !(trial.accepts)(result)) {
            Some((trial, result)) => {
                Err(format!("{:x?} gives {result:x?}", Vec::from_iter(trial.buffers.iter().map(|x| &x.words))))
            }
            None => Ok(()),
        }
    };
    suites
        .iter()
        .enumerate()
        .map(|(i, (suite, versions))| (0..versions.len()).map(|j| verdict(i, j, suite)).collect())
        .collect()
}

#[test]
fn each_kind_of_misconduct_is_caught() {
    let trial = || Trial {
        buffers: vec![Buffer::result(vec![0]), Buffer::operand(vec![7])],
        accepts: Box::new(|result| result == [7]),
    };
    let suite = Suite { name: "copy".into(), code: Vec::new(), keeps: &["r9"], trials: vec![trial(), trial()] };
    let lines = [
        "mov r8, 0",
        "mov rax, 8",
        "mov r8, [rsi+8]",
        "mov r8, [rsi-8]",
        "mov [rsi], rax",
        "mov [rdi+8], rax",
        "mov [rdi-8], rax",
        "mov [rsp+8], rax",
        "mov r12, 0",
        "mov r9, 0",
    ];
    let versions = lines.map(|line| vec![format!("mov rax, [rsi]; {line}; mov [rdi], rax; ret")]);
    let verdicts = run(Processor::Host, &[(&suite, versions.into())]).remove(0);
    assert!(verdicts[0].is_ok() && verdicts[1..].iter().all(Result::is_err), "{verdicts:?}");
}
