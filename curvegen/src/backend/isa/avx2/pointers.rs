//! The registers by which a routine hands buffers to a kernel.

use super::code::{Address, Base, Line, Op, Operand};
use super::control::Control;

const BASES: [Base; 3] = [Base::Out, Base::X, Base::Y];

/// Where each points, if that is known.
#[derive(Default)]
pub struct Pointers([Option<Address>; 3]);

impl Pointers {
    /// Those that must be set for a call: the kernel reads them, and they point elsewhere.
    pub fn call(&mut self, kernel: &[Line], buffers: impl Iterator<Item = Address>) -> Vec<(Base, Address)> {
        let mut needed = Vec::new();
        for ((known, base), buffer) in self.0.iter_mut().zip(BASES).zip(buffers) {
            if kernel.iter().any(|line| reads(line, base)) && known.replace(buffer) != Some(buffer) {
                needed.push((base, buffer));
            }
        }
        for line in kernel {
            if let Line::Instruction(Op::Control(Control::Advance(base, _)), _) = *line {
                self.forget(base);
            }
        }
        needed
    }

    /// Other code has changed this one.
    pub fn forget(&mut self, base: Base) {
        self.0.iter_mut().zip(BASES).filter(|(_, own)| *own == base).for_each(|(known, _)| *known = None);
    }
}

/// Drops the steps of pointers that nothing reads after a kernel's last loop.
pub fn drop_idle_steps(kernel: &mut Vec<Line>) {
    for i in (0..kernel.len()).rev() {
        match kernel[i] {
            Line::Instruction(Op::Control(Control::Again(_)), _) => return,
            Line::Instruction(Op::Control(Control::Advance(base, _)), _)
                if !kernel[i + 1..].iter().any(|line| reads(line, base)) =>
            {
                kernel.remove(i);
            }
            _ => {}
        }
    }
}

fn reads(line: &Line, base: Base) -> bool {
    let is_through = |operand: &Operand| matches!(operand, Operand::Memory(address) if address.base == base);
    match line {
        Line::Move(to, from) => is_through(to) || is_through(from),
        Line::Instruction(Op::Control(Control::Advance(moved, _)), _) => *moved == base,
        Line::Instruction(_, operands) => operands.iter().any(is_through),
        Line::FmaOverFactor(operands) => operands.iter().any(is_through),
        _ => false,
    }
}
