//! Register allocation for straight-line code and a kernel's loops. When registers run out, the value needed
//! latest leaves (Belady's rule).

use super::VECTOR;
use super::code::{Address, Base, Code, Line, Op, Operand, Step, Value};
use super::control::Control;

const REGISTERS: u8 = 16;

struct Allocator {
    /// For each value, the steps that read it, latest first.
    uses: Vec<Vec<usize>>,
    homes: Vec<Option<Address>>,
    /// What each register holds.
    held: [Option<Value>; REGISTERS as usize],
    /// Registers that the current step reads or writes.
    pinned: Vec<u8>,
    /// The end of the frame. A kernel has none, and evicts only what it can load again.
    frame_end: Option<usize>,
    free_spills: Vec<Address>,
    /// For each open loop, the registers of the values that it carries.
    loops: Vec<Vec<u8>>,
    lines: Vec<Line>,
}

/// The code with registers, and the end of the frame once its spills follow `frame_end`.
pub fn allocate(code: Code, frame_end: Option<usize>) -> (Vec<Line>, usize) {
    let mut uses = vec![Vec::new(); code.homes.len()];
    for (time, step) in code.steps.iter().enumerate().rev() {
        step.operands.iter().for_each(|x| uses[x.0].push(time));
    }
    let mut allocator = Allocator {
        uses,
        homes: code.homes,
        held: [None; REGISTERS as usize],
        pinned: Vec::new(),
        frame_end,
        free_spills: Vec::new(),
        loops: Vec::new(),
        lines: Vec::new(),
    };
    code.steps.iter().for_each(|step| allocator.step(step));
    (allocator.lines, allocator.frame_end.unwrap_or(0))
}

impl Allocator {
    fn register_of(&self, x: Value) -> Option<u8> {
        (0..REGISTERS).find(|&register| self.held[usize::from(register)] == Some(x))
    }

    /// An empty register, which stays out of use for the rest of the step.
    fn vacate(&mut self) -> u8 {
        let merit = |&register: &u8| match self.held[usize::from(register)] {
            None => (2, usize::from(REGISTERS - register)),
            Some(x) => (u8::from(self.frame_end.is_some() || self.homes[x.0].is_some()), self.next_use(x)),
        };
        let candidates = (0..REGISTERS).filter(|register| !self.pinned.contains(register));
        let register = candidates.max_by_key(merit).expect("a step pins at most seven registers");
        if let Some(x) = self.held[usize::from(register)].take().filter(|x| self.homes[x.0].is_none()) {
            let frame_end = self.frame_end.as_mut().expect("a kernel's accumulators fit the registers");
            let spill = self.free_spills.pop().unwrap_or_else(|| {
                *frame_end += VECTOR;
                Address { base: Base::Frame, offset: *frame_end - VECTOR }
            });
            self.homes[x.0] = Some(spill);
            self.lines.push(Line::Move(Operand::Memory(spill), Operand::Register(register)));
        }
        self.pinned.push(register);
        register
    }

    fn next_use(&self, x: Value) -> usize {
        self.uses[x.0].last().copied().unwrap_or(usize::MAX)
    }

    fn anywhere(&self, x: Value) -> Operand {
        let home = || Operand::Memory(self.homes[x.0].expect("a live value is in a register or in memory"));
        self.register_of(x).map_or_else(home, Operand::Register)
    }

    fn in_register(&mut self, x: Value) -> Operand {
        if let from @ Operand::Memory(_) = self.anywhere(x) {
            let register = self.vacate();
            self.held[usize::from(register)] = Some(x);
            self.lines.push(Line::Move(Operand::Register(register), from));
        }
        self.anywhere(x)
    }

    /// Frees the registers of those values that have no use left.
    fn release(&mut self, values: &[Value]) {
        for &x in values {
            if let Some(register) = self.register_of(x).filter(|_| self.uses[x.0].is_empty()) {
                self.held[usize::from(register)] = None;
                self.pinned.retain(|&pinned| pinned != register);
            }
        }
    }

    fn define(&mut self, x: Value) -> Operand {
        let register = self.vacate();
        self.held[usize::from(register)] = Some(x);
        Operand::Register(register)
    }

    fn step(&mut self, Step { op, operands, results }: &Step) {
        self.pinned = operands.iter().filter_map(|&x| self.register_of(x)).collect();
        operands.iter().for_each(|x| _ = self.uses[x.0].pop());
        match *op {
            Op::Fetch => _ = self.in_register(operands[0]),
            Op::Store(address) => self.store(address, operands[0]),
            Op::Broadcast(address) => {
                let result = self.define(results[0]);
                self.lines.push(Line::Instruction(*op, vec![result, Operand::Memory(address)]));
            }
            Op::Control(control) => {
                match control {
                    Control::Repeat(_) => self.open_loop(operands, results),
                    Control::Again(_) => self.close_loop(operands, results),
                    _ => {}
                }
                self.lines.push(Line::Instruction(*op, Vec::new()));
            }
            Op::Fma => self.fma([operands[0], operands[1], operands[2]], results[0]),
            Op::Binary(binary) => {
                let swap = binary.commutes() && self.register_of(operands[0]).is_none();
                let (x, y) = if swap { (operands[1], operands[0]) } else { (operands[0], operands[1]) };
                let (x, y) = (self.in_register(x), self.anywhere(y));
                self.release(operands);
                let result = self.define(results[0]);
                self.lines.push(Line::Instruction(*op, vec![result, x, y]));
            }
            Op::ShiftLeft(_) | Op::ShiftRight(_) | Op::Round => {
                let x = self.in_register(operands[0]);
                self.release(operands);
                let result = self.define(results[0]);
                self.lines.push(Line::Instruction(*op, vec![result, x]));
            }
            Op::ReadLanes { buffer, upper } if results.iter().any(|x| self.uses[x.0].is_empty()) => {
                let read = usize::from(self.uses[results[0].0].is_empty());
                let op = Op::ReadLane { buffer, lane: 2 * usize::from(upper) + read };
                return self.step(&Step { op, operands: Vec::new(), results: vec![results[read]] });
            }
            Op::ReadLanes { .. } | Op::ReadLane { .. } | Op::WriteLanes { .. } => {
                let mut registers: Vec<_> = operands.iter().map(|&x| self.in_register(x)).collect();
                registers.extend(results.iter().map(|&x| self.define(x)));
                let temporaries = if results.is_empty() { 3 } else { 1 };
                registers.extend((0..temporaries).map(|_| Operand::Register(self.vacate())));
                self.lines.push(Line::Instruction(*op, registers));
            }
        }
        self.release(operands);
        self.release(results);
        // Only now, or a spill for the result could overwrite an operand.
        for x in operands.iter().filter(|x| self.uses[x.0].is_empty()) {
            self.free_spills.extend(self.homes[x.0].take().filter(|home| home.base == Base::Frame));
        }
    }

    fn open_loop(&mut self, carried: &[Value], renamed: &[Value]) {
        carried.iter().for_each(|&x| _ = self.in_register(x));
        let registers: Vec<_> = carried.iter().filter_map(|&x| self.register_of(x)).collect();
        self.rename(&registers, renamed);
        self.loops.push(registers);
    }

    /// Moves each carried value to where the loop's start expects it.
    fn close_loop(&mut self, carried: &[Value], renamed: &[Value]) {
        let registers = self.loops.pop().expect("a loop ends after it starts");
        let mut pending: Vec<_> = carried.iter().copied().zip(registers.iter().copied()).collect();
        loop {
            pending.retain(|&(x, target)| self.register_of(x) != Some(target));
            let Some(&(first, _)) = pending.first() else { break };
            let ready = pending.iter().copied().find(|&(_, target)| self.held[usize::from(target)].is_none());
            // If every target is taken, the moves form a cycle, which a spare register breaks.
            let (x, target) = ready.unwrap_or_else(|| (first, self.vacate()));
            self.lines.push(Line::Move(Operand::Register(target), self.anywhere(x)));
            self.held = self.held.map(|held| held.filter(|&y| y != x));
            self.held[usize::from(target)] = Some(x);
        }
        self.rename(&registers, renamed);
    }

    fn rename(&mut self, registers: &[u8], values: &[Value]) {
        registers.iter().zip(values).for_each(|(&register, &x)| self.held[usize::from(register)] = Some(x));
    }

    fn store(&mut self, address: Address, x: Value) {
        let source = self.in_register(x);
        // A routine works in place, so an argument that is still needed must move out first.
        if matches!(address.base, Base::ArgumentByTrip(_)) {
            for y in (0..self.homes.len()).map(Value) {
                if self.homes[y.0] == Some(address) && !self.uses[y.0].is_empty() {
                    self.in_register(y);
                    self.homes[y.0] = None;
                }
            }
        }
        self.lines.push(Line::Move(Operand::Memory(address), source));
    }

    /// The instruction overwrites its addend or a factor: one that dies here, or else a copy.
    fn fma(&mut self, [a, b, c]: [Value; 3], result: Value) {
        let dying = |allocator: &Self, x: Value| allocator.register_of(x).filter(|_| allocator.uses[x.0].is_empty());
        let first = self.in_register(a);
        let target = if let Some(register) = dying(self, c) {
            self.lines.push(Line::Instruction(Op::Fma, vec![Operand::Register(register), first, self.anywhere(b)]));
            register
        } else {
            let register = dying(self, b).unwrap_or_else(|| {
                let copy = self.vacate();
                self.lines.push(Line::Move(Operand::Register(copy), self.anywhere(b)));
                copy
            });
            self.lines.push(Line::FmaOverFactor([Operand::Register(register), first, self.anywhere(c)]));
            register
        };
        self.held[usize::from(target)] = Some(result);
    }
}
