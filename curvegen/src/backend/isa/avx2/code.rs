//! AVX2 instructions: first on single-assignment values, then as lines of assembly.

use std::fmt;

use super::control::Control;
use super::{LANES, VECTOR};
use crate::backend::lanes::{Kernel, Packing};

/// The register that points to a routine's frame.
pub const FRAME: &str = "r8";
/// The register that points to the constants, in routines and kernels alike.
pub const POOL: &str = "rcx";
/// The registers that point to a routine's arguments. Kernels leave them alone.
pub const ARGUMENTS: [&str; 5] = ["r9", "r10", "r11", "r12", "r13"];

/// The assembler macros behind transpositions. Each takes the offset of a buffer, then the instruction that picks
/// a lone lane, then the numbers of the values' registers, then those of its temporaries.
pub const MACROS: &str = r".macro read_lanes_01 at, a, b, t
vbroadcastf128 ymm\t, [rsi+\at+64]
vblendpd ymm\t, ymm\t, [rsi+\at], 3
vbroadcastf128 ymm\b, [rsi+\at+96]
vblendpd ymm\b, ymm\b, [rsi+\at+32], 3
vpunpcklqdq ymm\a, ymm\t, ymm\b
vpunpckhqdq ymm\b, ymm\t, ymm\b
.endm
.macro read_lanes_23 at, a, b, t
vbroadcastf128 ymm\t, [rsi+\at+16]
vblendpd ymm\t, ymm\t, [rsi+\at+64], 12
vbroadcastf128 ymm\b, [rsi+\at+48]
vblendpd ymm\b, ymm\b, [rsi+\at+96], 12
vpunpcklqdq ymm\a, ymm\t, ymm\b
vpunpckhqdq ymm\b, ymm\t, ymm\b
.endm
.macro read_lane_of_01 at, unpack, a, t
vbroadcastf128 ymm\t, [rsi+\at+64]
vblendpd ymm\t, ymm\t, [rsi+\at], 3
vbroadcastf128 ymm\a, [rsi+\at+96]
vblendpd ymm\a, ymm\a, [rsi+\at+32], 3
\unpack ymm\a, ymm\t, ymm\a
.endm
.macro read_lane_of_23 at, unpack, a, t
vbroadcastf128 ymm\t, [rsi+\at+16]
vblendpd ymm\t, ymm\t, [rsi+\at+64], 12
vbroadcastf128 ymm\a, [rsi+\at+48]
vblendpd ymm\a, ymm\a, [rsi+\at+96], 12
\unpack ymm\a, ymm\t, ymm\a
.endm
.macro write_lanes at, a, b, c, d, t, u, v
vpunpcklqdq ymm\t, ymm\a, ymm\b
vpunpcklqdq ymm\u, ymm\c, ymm\d
vinsertf128 ymm\v, ymm\t, xmm\u, 1
vmovapd [rsi+\at], ymm\v
vperm2f128 ymm\v, ymm\t, ymm\u, 49
vmovapd [rsi+\at+64], ymm\v
vpunpckhqdq ymm\t, ymm\a, ymm\b
vpunpckhqdq ymm\u, ymm\c, ymm\d
vinsertf128 ymm\v, ymm\t, xmm\u, 1
vmovapd [rsi+\at+32], ymm\v
vperm2f128 ymm\v, ymm\t, ymm\u, 49
vmovapd [rsi+\at+96], ymm\v
.endm";
/// The names that [`MACROS`] defines.
pub const MACRO_NAMES: [&str; 5] =
    ["read_lanes_01", "read_lanes_23", "read_lane_of_01", "read_lane_of_23", "write_lanes"];

/// What an address is relative to. In a pass, `rax` counts 32 bytes a trip, and `rsi` 128 from the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Base {
    /// A kernel's result and its two operands.
    Out,
    X,
    Y,
    /// A looped kernel's place in its table of constants.
    Table,
    Pool,
    PoolByTrip,
    Frame,
    FrameByTrip,
    Argument(usize),
    ArgumentByTrip(usize),
}

impl Base {
    /// The vector `index` places after it.
    pub fn row(self, index: usize) -> Address {
        Address { base: self, offset: VECTOR * index }
    }

    /// The pointer, and what is added to it.
    pub fn registers(self) -> (&'static str, &'static str) {
        match self {
            Self::Out => ("rdi", ""),
            Self::X => ("rsi", ""),
            Self::Y => ("rdx", ""),
            Self::Table => ("r14", ""),
            Self::Pool => (POOL, ""),
            Self::PoolByTrip => (POOL, "+rax"),
            Self::Frame => (FRAME, ""),
            Self::FrameByTrip => (FRAME, "+rax"),
            Self::Argument(i) => (ARGUMENTS[i], ""),
            Self::ArgumentByTrip(i) => (ARGUMENTS[i], "+rax"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address {
    pub base: Base,
    pub offset: usize,
}

impl Address {
    fn in_trip(self, trip: usize) -> Self {
        let base = match self.base {
            Base::PoolByTrip => Base::Pool,
            Base::FrameByTrip => Base::Frame,
            Base::ArgumentByTrip(i) => Base::Argument(i),
            _ => return self,
        };
        Self { base, offset: self.offset + VECTOR * trip }
    }

    /// One word of the vector here.
    pub fn lane(self, lane: usize) -> Self {
        Self { offset: self.offset + lane * VECTOR / LANES, ..self }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (register, index) = self.base.registers();
        write!(f, "[{register}{index}+{}]", self.offset)
    }
}

/// An instruction of two operands, of which the second may lie in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    AddDoubles,
    SubDoubles,
    MulDoubles,
    AddIntegers,
    SubIntegers,
    And,
    Or,
    Xor,
    /// Takes the top 16 bits of each lane from the second operand.
    BlendTop,
}

impl Binary {
    pub fn commutes(self) -> bool {
        !matches!(self, Self::SubDoubles | Self::SubIntegers | Self::BlendTop)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    /// Brings a value into a register now, for its many uses.
    Fetch,
    Store(Address),
    /// The word at this address, in every lane.
    Broadcast(Address),
    Control(Control),
    Binary(Binary),
    /// `a·b + c`, rounded once.
    Fma,
    ShiftLeft(u32),
    ShiftRight(u32),
    /// To the nearest integer.
    Round,
    /// Two values, from the lower or upper lanes of the buffer at this offset.
    ReadLanes {
        buffer: usize,
        upper: bool,
    },
    /// One value, from this lane of it.
    ReadLane {
        buffer: usize,
        lane: usize,
    },
    /// Four values, into the buffer at this offset.
    WriteLanes {
        buffer: usize,
    },
}

/// One vector, assigned once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value(pub usize);

#[derive(Clone, Debug)]
pub struct Step {
    pub op: Op,
    pub operands: Vec<Value>,
    pub results: Vec<Value>,
}

/// Code that has no registers yet.
#[derive(Default)]
pub struct Code {
    pub steps: Vec<Step>,
    /// For each value that starts in memory, where.
    pub homes: Vec<Option<Address>>,
}

impl Code {
    /// What lies at this address now.
    pub fn memory(&mut self, address: Address) -> Value {
        self.homes.push(Some(address));
        Value(self.homes.len() - 1)
    }

    pub fn fetch(&mut self, address: Address) -> Value {
        let value = self.memory(address);
        self.step::<0>(Op::Fetch, &[value]);
        value
    }

    pub fn step<const RESULTS: usize>(&mut self, op: Op, operands: &[Value]) -> [Value; RESULTS] {
        let results = std::array::from_fn(|i| Value(self.homes.len() + i));
        self.homes.extend([None; RESULTS]);
        self.steps.push(Step { op, operands: operands.to_vec(), results: results.to_vec() });
        results
    }

    /// The start or the end of a loop, after which the carried values have new names.
    pub fn carry_through(&mut self, control: Control, carried: &[Value]) -> Vec<Value> {
        let results: Vec<_> = (0..carried.len()).map(|i| Value(self.homes.len() + i)).collect();
        self.homes.extend(carried.iter().map(|_| None));
        self.steps.push(Step { op: Op::Control(control), operands: carried.to_vec(), results: results.clone() });
        results
    }

    pub fn op(&mut self, op: Op, operands: &[Value]) -> Value {
        self.step::<1>(op, operands)[0]
    }

    pub fn binary(&mut self, op: Binary, x: Value, y: Value) -> Value {
        self.op(Op::Binary(op), &[x, y])
    }

    /// A binary instruction whose second operand is read from memory.
    pub fn with(&mut self, op: Binary, x: Value, address: Address) -> Value {
        let y = self.memory(address);
        self.binary(op, x, y)
    }

    pub fn store(&mut self, address: Address, x: Value) {
        self.step::<0>(Op::Store(address), &[x]);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Register(u8),
    Memory(Address),
}

impl fmt::Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Register(number) => write!(f, "ymm{number}"),
            Self::Memory(address) => address.fmt(f),
        }
    }
}

/// A line of assembly, or a few that belong together.
#[derive(Clone, Debug)]
pub enum Line {
    Comment(String),
    Move(Operand, Operand),
    /// Its operands are in the assembler's order. A fused product here is `first = second·third + first`.
    Instruction(Op, Vec<Operand>),
    /// `first = second·first + third`.
    FmaOverFactor([Operand; 3]),
    /// Points the transpositions to their buffers in this trip.
    PointToLanes(usize),
    /// Sets the counter of a pass to this trip.
    CountFrom(usize),
    /// The start of a pass.
    Loop,
    /// The end of a pass, before this trip.
    Until(Packing, usize),
    /// A kernel, and the pointers to its result and operands that are set first.
    Call(Kernel, Vec<(Base, Address)>),
}

impl Line {
    /// The same in one trip of its pass, with no counter.
    pub fn in_trip(self, trip: usize) -> Self {
        let fixed =
            |operand| if let Operand::Memory(at) = operand { Operand::Memory(at.in_trip(trip)) } else { operand };
        match self {
            Self::Move(to, from) => Self::Move(fixed(to), fixed(from)),
            Self::Instruction(op, operands) => Self::Instruction(op, operands.into_iter().map(fixed).collect()),
            Self::FmaOverFactor(operands) => Self::FmaOverFactor(operands.map(fixed)),
            other => other,
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Comment(text) => write!(f, "// {text}"),
            Self::Move(to, from) => write!(f, "vmovapd {to}, {from}"),
            Self::Instruction(op, operands) => write_instruction(f, *op, operands),
            Self::FmaOverFactor([a, b, c]) => write!(f, "vfmadd213pd {a}, {b}, {c}"),
            Self::PointToLanes(trip) => write!(f, "lea rsi, [{FRAME}+{}]", 4 * VECTOR * trip),
            Self::CountFrom(trip) => write!(f, "mov eax, {}", VECTOR * trip),
            Self::Loop => f.write_str("2:"),
            Self::Until(Packing::Across, trip) => write!(f, "add eax, 32; cmp eax, {}; jne 2b", VECTOR * trip),
            Self::Until(Packing::Within, trip) => write!(f, "sub rsi, -128; {}", Self::Until(Packing::Across, *trip)),
            Self::Call(kernel, pointers) => {
                pointers.iter().try_for_each(|(base, address)| write!(f, "lea {}, {address}; ", base.registers().0))?;
                write!(f, "call {{{}}}", kernel.name())
            }
        }
    }
}

fn write_instruction(f: &mut fmt::Formatter<'_>, op: Op, operands: &[Operand]) -> fmt::Result {
    let (name, immediate) = match op {
        Op::Fetch | Op::Store(_) => ("vmovapd", None),
        Op::Broadcast(_) => ("vbroadcastsd", None),
        Op::Control(control) => return write!(f, "{control}"),
        Op::Binary(Binary::AddDoubles) => ("vaddpd", None),
        Op::Binary(Binary::SubDoubles) => ("vsubpd", None),
        Op::Binary(Binary::MulDoubles) => ("vmulpd", None),
        Op::Binary(Binary::AddIntegers) => ("vpaddq", None),
        Op::Binary(Binary::SubIntegers) => ("vpsubq", None),
        Op::Binary(Binary::And) => ("vpand", None),
        Op::Binary(Binary::Or) => ("vpor", None),
        Op::Binary(Binary::Xor) => ("vpxor", None),
        Op::Binary(Binary::BlendTop) => ("vpblendw", Some(0x88)),
        Op::Fma => ("vfmadd231pd", None),
        Op::ShiftLeft(bits) => ("vpsllq", Some(bits)),
        Op::ShiftRight(bits) => ("vpsrlq", Some(bits)),
        Op::Round => ("vroundpd", Some(8)),
        Op::ReadLanes { buffer, upper } => return write_macro(f, MACRO_NAMES[usize::from(upper)], buffer, operands),
        Op::WriteLanes { buffer } => return write_macro(f, MACRO_NAMES[4], buffer, operands),
        Op::ReadLane { buffer, lane } => {
            let unpack = ["vpunpcklqdq", "vpunpckhqdq"][lane % 2];
            return write_macro(f, MACRO_NAMES[2 + lane / 2], format_args!("{buffer}, {unpack}"), operands);
        }
    };
    let operands = operands.iter().map(Operand::to_string).chain(immediate.map(|x| x.to_string()));
    write!(f, "{name} {}", operands.collect::<Vec<_>>().join(", "))
}

fn write_macro(f: &mut fmt::Formatter<'_>, name: &str, first: impl fmt::Display, registers: &[Operand]) -> fmt::Result {
    write!(f, "{name} {first}")?;
    registers.iter().try_for_each(|register| write!(f, ", {}", register.to_string().trim_start_matches("ymm")))
}
