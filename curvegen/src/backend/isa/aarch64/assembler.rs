//! A64 instructions, and the registers and stack of one function under Arm's procedure call standard.

use std::collections::BTreeSet;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Register(u8);

impl Register {
    /// Reads as zero, and drops what is written to it.
    pub const ZERO: Self = Self(31);
    const STACK: Self = Self(32);
    /// Apple and Windows reserve it.
    const PLATFORM: Self = Self(18);
    const FIRST_SAVED: Self = Self(19);
    const FRAME: u8 = 29;
}

impl fmt::Display for Register {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::ZERO => f.write_str("xzr"),
            Self::STACK => f.write_str("sp"),
            Self(number) => write!(f, "x{number}"),
        }
    }
}

/// An instruction of a result and two registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mnemonic {
    Add,
    Adds,
    Adc,
    Adcs,
    Sub,
    Subs,
    Sbcs,
    Mul,
    Umulh,
    Lsr,
}

#[derive(Clone, Debug)]
pub enum Instruction {
    Plain(Mnemonic, [Register; 3]),
    Immediate(Mnemonic, [Register; 2], usize),
    Move(Register, Register),
    Set(Register, usize),
    /// The second register if the last subtraction borrowed, and otherwise the third.
    SelectIfBorrowed([Register; 3]),
    /// Twice the second register, plus the top bit of the third.
    Double([Register; 3]),
    /// One register or two, so many words after a pointer.
    Load(Vec<Register>, Register, usize),
    Store(Vec<Register>, Register, usize),
    LoopStart,
    /// Only a counter may decide it.
    RepeatUnlessZero(Register),
    Return,
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |mnemonic: &Mnemonic| format!("{mnemonic:?}").to_lowercase();
        match self {
            Self::Plain(mnemonic, [d, a, b]) => write!(f, "{} {d}, {a}, {b}", name(mnemonic)),
            Self::Immediate(mnemonic, [d, a], value) => write!(f, "{} {d}, {a}, {value}", name(mnemonic)),
            Self::Move(d, a) => write!(f, "mov {d}, {a}"),
            Self::Set(d, value) => write!(f, "mov {d}, {value}"),
            Self::SelectIfBorrowed([d, a, b]) => write!(f, "csel {d}, {a}, {b}, lo"),
            Self::Double([d, high, low]) => write!(f, "extr {d}, {high}, {low}, 63"),
            Self::Load(registers, base, index) | Self::Store(registers, base, index) => {
                let verb = if matches!(self, Self::Load(..)) { "ld" } else { "st" };
                match registers[..] {
                    [a, b] => write!(f, "{verb}p {a}, {b}, [{base}, {}]", 8 * index),
                    _ => write!(f, "{verb}r {}, [{base}, {}]", registers[0], 8 * index),
                }
            }
            Self::LoopStart => f.write_str("2:"),
            Self::RepeatUnlessZero(counter) => write!(f, "cbnz {counter}, 2b"),
            Self::Return => f.write_str("ret"),
        }
    }
}

/// A function under construction.
pub struct Assembler {
    body: Vec<Instruction>,
    free: BTreeSet<Register>,
    used: BTreeSet<Register>,
}

impl Assembler {
    /// A pair can lie at most so many words after its pointer.
    const FARTHEST_PAIR: usize = 63;

    /// A function of `N` pointers, and the registers that hold them.
    pub fn new<const N: usize>() -> (Self, [Register; N]) {
        let free = (N as u8..Register::FRAME).map(Register).filter(|&x| x != Register::PLATFORM).collect();
        (Self { body: Vec::new(), free, used: BTreeSet::new() }, std::array::from_fn(|i| Register(i as u8)))
    }

    /// Those that need no saving come first. Every kernel states its budget of registers, so none runs out.
    pub fn take(&mut self) -> Register {
        let register = self.free.pop_first().expect("a kernel stays within its budget of registers");
        self.used.insert(register);
        register
    }

    pub fn release(&mut self, registers: &[Register]) {
        self.free.extend(registers.iter().filter(|&&register| register != Register::ZERO));
    }

    pub fn push(&mut self, instruction: Instruction) {
        self.body.push(instruction);
    }

    pub fn op(&mut self, mnemonic: Mnemonic, result: Register, a: Register, b: Register) {
        self.push(Instruction::Plain(mnemonic, [result, a, b]));
    }

    /// The same, into a new register.
    pub fn value(&mut self, mnemonic: Mnemonic, a: Register, b: Register) -> Register {
        let result = self.take();
        self.op(mnemonic, result, a, b);
        result
    }

    pub fn advance(&mut self, pointer: Register, words: usize) {
        self.push(Instruction::Immediate(Mnemonic::Add, [pointer; 2], 8 * words));
    }

    /// `count` words from `base[first]`, in new registers.
    pub fn load(&mut self, base: Register, first: usize, count: usize) -> Vec<Register> {
        let registers = Vec::from_iter((0..count).map(|_| self.take()));
        self.body.extend(Self::transfers(Instruction::Load, &registers, base, first));
        registers
    }

    /// Stores the registers from `base[first]` on, and releases them.
    pub fn store(&mut self, base: Register, first: usize, registers: &[Register]) {
        self.body.extend(Self::transfers(Instruction::Store, registers, base, first));
        self.release(registers);
    }

    fn transfers(
        transfer: fn(Vec<Register>, Register, usize) -> Instruction,
        registers: &[Register],
        base: Register,
        first: usize,
    ) -> Vec<Instruction> {
        let size = if first + registers.len() > Self::FARTHEST_PAIR { 1 } else { 2 };
        registers.chunks(size).enumerate().map(|(i, chunk)| transfer(chunk.to_vec(), base, first + size * i)).collect()
    }

    /// Runs `body` so many times, at least once.
    pub fn repeat(&mut self, trips: usize, body: impl FnOnce(&mut Self)) {
        let counter = self.take();
        self.body.extend([Instruction::Set(counter, trips), Instruction::LoopStart]);
        body(self);
        self.push(Instruction::Immediate(Mnemonic::Sub, [counter; 2], 1));
        self.push(Instruction::RepeatUnlessZero(counter));
        self.release(&[counter]);
    }

    /// The whole function, with the callee-saved registers that it used restored.
    pub fn finish(self) -> Vec<Instruction> {
        let saved = Vec::from_iter(self.used.range(Register::FIRST_SAVED..).copied());
        let frame = |mnemonic: Mnemonic| {
            let bytes = 8 * saved.len().next_multiple_of(2);
            (bytes > 0).then_some(Instruction::Immediate(mnemonic, [Register::STACK; 2], bytes))
        };
        let [save, restore] = [Instruction::Store, Instruction::Load]
            .map(|transfer| Self::transfers(transfer, &saved, Register::STACK, 0));
        let epilogue = restore.into_iter().chain(frame(Mnemonic::Add)).chain([Instruction::Return]);
        frame(Mnemonic::Sub).into_iter().chain(save).chain(self.body).chain(epilogue).collect()
    }
}
