//! Turns a schedule into linear passes and kernel calls over one frame of buffers.

use std::collections::{BTreeMap, BTreeSet};

use super::code::{Address, Base, Line};
use super::format::Format;
use super::kernels::Kernel;
use super::pass::{Context, Lane, Loop};
use super::pool::Pool;
use super::proof::Proved;
use super::schedule::{self, Stage};
use super::{Packing, VECTOR, registers};
use crate::backend::LaneUse;
use crate::formulas::Scalar;
use crate::ir::{Function, Op};

/// More would take room in the cache, and hide no further latency.
const ESTIMATES_IN_A_ROW: usize = 6;

/// A routine as assembly.
#[derive(Debug)]
pub struct Program {
    pub function: Function,
    pub packing: Packing,
    pub lines: Vec<Line>,
    /// The size of its frame, in vectors.
    pub frame: usize,
    pub lanes: LaneUse,
    cost: u64,
}

enum Action {
    Pass(Loop),
    Line(Line),
}

/// Hands out buffers by byte offset. Reusing them keeps the frame in the first-level cache.
#[derive(Default)]
struct Frame {
    end: usize,
    rows: BTreeMap<usize, usize>,
    live: BTreeSet<usize>,
}

impl Frame {
    fn take(&mut self, rows: usize) -> usize {
        let free = self.rows.iter().find(|&(buffer, &size)| size == rows && !self.live.contains(buffer));
        let buffer = free.map_or(self.end, |(&buffer, _)| buffer);
        self.end = self.end.max(buffer + VECTOR * rows);
        self.rows.insert(buffer, rows);
        self.live.insert(buffer);
        buffer
    }
}

fn in_frame(offset: usize) -> Address {
    Address { base: Base::Frame, offset }
}

struct Layout<'a> {
    context: Context<'a>,
    proved: &'a Proved,
    frame: Frame,
    /// The scratch buffers of the reductions that are under way.
    scratch: Vec<usize>,
    actions: Vec<Action>,
}

impl Program {
    pub fn new(format: &Format, pool: &mut Pool, proved: &Proved, packing: Packing) -> Self {
        let Function { graph, results, .. } = &proved.function;
        let stages = schedule::schedule(format, proved, packing);
        let context = Context { format, pool, graph, packing, lanes: vec![None; graph.len()] };
        let mut layout = Layout { context, proved, frame: Frame::default(), scratch: Vec::new(), actions: Vec::new() };
        for (i, stage) in stages.iter().enumerate() {
            let later = stages[i + 1..].iter().flat_map(|stage| &stage.calls).flat_map(|call| &call.jobs);
            let roots = later.flat_map(|&job| graph.op(job).operands()).chain(results.iter().map(|result| result.1));
            layout.run(stage, &graph.reachable(roots, Op::is_linear));
        }
        layout.actions.push(Action::Line(Line::Comment("results".into())));
        layout.actions.push(Action::Pass(layout.context.finish(results)));

        let (mut lines, mut frame_end) = (Vec::new(), layout.frame.end);
        for action in layout.actions {
            match action {
                Action::Line(line) => lines.push(line),
                Action::Pass(Loop { trips, body }) => {
                    let (body, spills_end) = registers::allocate(body, Some(layout.frame.end));
                    frame_end = frame_end.max(spills_end);
                    lines.extend(
                        [Line::Loop(packing, trips.start)]
                            .into_iter()
                            .chain(body)
                            .chain([Line::Until(packing, trips.end)]),
                    );
                }
            }
        }
        let calls =
            |kernel: Kernel| stages.iter().filter(|stage| stage.kernel == kernel).map(|stage| stage.calls.len()).sum();
        let lanes = LaneUse {
            products: proved.function.products(),
            product_calls: calls(Kernel::Multiply),
            reductions: proved.function.reductions(),
            reduction_calls: calls(Kernel::Reduce),
            carry_calls: lines.iter().filter(|line| matches!(line, Line::Call(Kernel::Carry, _))).count(),
        };
        let cost = schedule::cost(format, &stages);
        Self { function: proved.function.clone(), packing, lines, frame: frame_end / VECTOR, lanes, cost }
    }

    /// A rough number of cycles.
    pub fn cost(&self) -> u64 {
        self.cost
    }
}

impl Layout<'_> {
    fn operands(&self, job: Scalar) -> Vec<Scalar> {
        match self.proved.factors[job.0] {
            Some(factors) => factors.operands.to_vec(),
            None => self.context.graph.op(job).operands().collect(),
        }
    }

    /// Where exactly these values lie as a buffer already, if anywhere. Other values in its spare lanes
    /// would have bounds of their own.
    fn already_in_order(&self, values: &[Scalar]) -> Option<Address> {
        if let (&Op::Input(place), Packing::Across) = (self.context.graph.op(values[0]), self.context.packing) {
            return Some(Address { base: Base::Argument(place.parameter), offset: self.context.offset(place) });
        }
        let buffer = self.context.lanes[values[0].0]?.buffer;
        let in_place = |(index, x): (usize, &Scalar)| self.context.lanes[x.0] == Some(Lane { buffer, index });
        let occupants = self.context.lanes.iter().flatten().filter(|lane| lane.buffer == buffer).count();
        (occupants == values.len() && values.iter().enumerate().all(in_place)).then_some(in_frame(buffer))
    }

    /// One pass fills the operand buffers of all the calls; then come the carries and the calls.
    fn run(&mut self, stage: &Stage, needed_later: &[bool]) {
        let (format, reduces) = (self.context.format, stage.kernel == Kernel::Reduce);
        let mut filled: BTreeMap<(Vec<Scalar>, bool), usize> = BTreeMap::new();
        let mut calls = Vec::new();
        for call in &stage.calls {
            let mut buffers = Vec::new();
            for side in 0..if reduces { 1 } else { 2 } {
                let values: Vec<_> = call.jobs.iter().map(|&job| self.operands(job)[side]).collect();
                let is_carried = side < call.carries;
                buffers.push(self.already_in_order(&values).filter(|_| !is_carried).unwrap_or_else(|| {
                    let take = || self.frame.take(format.rows_of_buffer(reduces));
                    in_frame(*filled.entry((values, is_carried)).or_insert_with(take))
                }));
            }
            calls.push((call, buffers));
        }

        let jobs: usize = stage.calls.iter().map(|call| call.jobs.len()).sum();
        let comment = format!("{jobs} {}", if reduces { "to reduce" } else { "to multiply" });
        self.actions.push(Action::Line(Line::Comment(comment)));
        if !filled.is_empty() {
            let fillings = filled.iter().map(|((values, _), &buffer)| (buffer, values.clone())).collect();
            self.actions.extend(self.context.fill(fillings, reduces).into_iter().map(Action::Pass));
        }
        let carried = filled.iter().filter(|((_, is_carried), _)| *is_carried);
        self.actions
            .extend(carried.map(|(_, &buffer)| Action::Line(Line::Call(Kernel::Carry, vec![in_frame(buffer)]))));

        // Those that wait for a carry go last.
        calls.sort_by_key(|(call, _)| call.carries);
        for (i, (call, operands)) in calls.iter().enumerate() {
            self.free_all_but(needed_later, calls[i..].iter().flat_map(|(_, operands)| operands.clone()));
            if reduces && self.scratch.is_empty() {
                for (_, operands) in calls[i..].iter().take(ESTIMATES_IN_A_ROW) {
                    let scratch = self.frame.take(format.rows_of_scratch().next_multiple_of(2));
                    self.scratch.insert(0, scratch);
                    let buffers = vec![in_frame(scratch), operands[0], in_frame(scratch)];
                    self.actions.push(Action::Line(Line::Call(Kernel::Estimate, buffers)));
                }
            }
            let out = self.frame.take(format.rows_of_buffer(!reduces));
            for (index, job) in call.jobs.iter().enumerate() {
                self.context.lanes[job.0] = Some(Lane { buffer: out, index });
            }
            let buffers = [in_frame(out)].into_iter().chain(operands.clone()).chain(self.scratch.pop().map(in_frame));
            let kernel = if reduces { Kernel::Fold } else { Kernel::Multiply };
            self.actions.push(Action::Line(Line::Call(kernel, buffers.collect())));
        }
        self.free_all_but(needed_later, []);
    }

    /// Frees every buffer that holds no needed node and is not among `operands`.
    fn free_all_but(&mut self, needed: &[bool], operands: impl IntoIterator<Item = Address>) {
        let operands = operands.into_iter().filter(|x| x.base == Base::Frame).map(|x| x.offset);
        let lanes = &mut self.context.lanes;
        let holding = lanes.iter().zip(needed).filter_map(|(lane, &needed)| lane.filter(|_| needed));
        self.frame.live = holding.map(|lane| lane.buffer).chain(operands).chain(self.scratch.clone()).collect();
        lanes.iter_mut().for_each(|lane| *lane = lane.filter(|lane| self.frame.live.contains(&lane.buffer)));
    }
}
