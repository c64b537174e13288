//! The integer instructions of a looped kernel. `rbx` counts the groups, and `rax` the trips within one.

use std::fmt;

use super::VECTOR;
use super::code::{Address, Base};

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
