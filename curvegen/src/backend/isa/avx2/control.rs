//! The integer instructions of a looped kernel. `rbx` counts the groups, and `rax` the trips within one.

use std::fmt;

use super::VECTOR;
use super::code::{Address, Base, Line, Op};

/// How often a loop runs. No count depends on an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trips {
    /// The outer loop, at least once.
    Groups(usize),
    /// At least once.
    Exactly(usize),
    OnePerEarlierGroup,
    LessOnePerEarlierGroup(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// The callee-saved registers that loops use.
    Save,
    Restore,
    PointToTable(Address),
    /// Moves a pointer by so many vectors. No value that was read through it may be needed later.
    Advance(Base, isize),
    /// The start and the end of a loop. Their operands and results are the values that it carries.
    Repeat(Trips),
    Again(Trips),
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let table = Base::Table.registers().0;
        match *self {
            Self::Save => write!(f, "push rbx; push {table}"),
            Self::Restore => write!(f, "pop {table}; pop rbx"),
            Self::PointToTable(address) => write!(f, "lea {table}, {address}"),
            Self::Advance(base, vectors) => write!(f, "add {}, {}", base.registers().0, VECTOR as isize * vectors),
            Self::Repeat(Trips::Groups(_)) => write!(f, "xor ebx, ebx\n4:"),
            Self::Repeat(Trips::Exactly(trips)) => write!(f, "mov eax, {trips}\n2:"),
            Self::Repeat(Trips::OnePerEarlierGroup) => write!(f, "mov eax, ebx; test eax, eax; jz 3f\n2:"),
            Self::Repeat(Trips::LessOnePerEarlierGroup(most)) => write!(f, "mov eax, {most}; sub eax, ebx; jz 3f\n2:"),
            Self::Again(Trips::Groups(groups)) => write!(f, "inc ebx; cmp ebx, {groups}; jne 4b"),
            Self::Again(Trips::Exactly(_)) => write!(f, "dec eax; jnz 2b"),
            Self::Again(_) => write!(f, "dec eax; jnz 2b\n3:"),
        }
    }
}

/// The arithmetic and logical vector instructions that one call of a kernel executes.
pub fn operations(lines: &[Line]) -> usize {
    // How often a line runs in each open loop. Trips that depend on the group count with their mean.
    let (mut runs, mut groups, mut total) = (vec![1.0], 1.0, 0.0);
    for line in lines {
        let now = runs[runs.len() - 1];
        match *line {
            Line::Instruction(Op::Control(Control::Repeat(trips)), _) => runs.push(match trips {
                Trips::Groups(count) => {
                    groups = count as f64;
                    groups
                }
                Trips::Exactly(count) => now * count as f64,
                Trips::OnePerEarlierGroup => now * (groups - 1.0) / 2.0,
                Trips::LessOnePerEarlierGroup(most) => now * (most as f64 - (groups - 1.0) / 2.0),
            }),
            Line::Instruction(Op::Control(Control::Again(_)), _) => _ = runs.pop(),
            Line::Instruction(Op::Control(_) | Op::Broadcast(_), _) => {}
            Line::Instruction(..) | Line::FmaOverFactor(_) => total += now,
            _ => {}
        }
    }
    total as usize
}
