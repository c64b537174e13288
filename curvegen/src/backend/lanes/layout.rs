//! Turns a schedule into linear passes and kernel calls over one frame of buffers.

use std::collections::{BTreeMap, BTreeSet};

use super::schedule::Stage;
use super::{Kernel, Packing, Representation, Work};
use crate::formulas::Scalar;
use crate::ir::{Function, Op, Place};

/// More would take room in the cache, and hide no further latency.
const ESTIMATES_IN_A_ROW: usize = 6;

/// Where a kernel left a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lane {
    /// The row of the frame at which its buffer starts.
    pub buffer: usize,
    pub index: usize,
}

/// A buffer, and the values that go into it by lane.
pub type Filling = (usize, Vec<Scalar>);

#[derive(Clone, Copy, Debug)]
pub enum Buffer {
    /// From this row on. A row is one vector.
    Frame(usize),
    Argument(Place),
}

/// In a pass, `lanes` says for each node where a kernel has left it.
pub enum Step {
    Comment(String),
    /// A pass that works out the operands of a stage.
    Fill {
        lanes: Vec<Option<Lane>>,
        buffers: Vec<Filling>,
        wide: bool,
    },
    /// A kernel, and the buffers of its result and operands.
    Call(Kernel, Vec<Buffer>),
    /// The pass that writes the results.
    Finish {
        lanes: Vec<Option<Lane>>,
        results: Vec<(Place, Scalar)>,
    },
}

/// A routine that lacks only its instructions.
pub struct Layout {
    pub steps: Vec<Step>,
    /// The rows of its buffers.
    pub frame: usize,
}

/// Hands out buffers by their first row. Reusing them keeps the frame in the first-level cache.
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
        self.end = self.end.max(buffer + rows);
        self.rows.insert(buffer, rows);
        self.live.insert(buffer);
        buffer
    }
}

struct Builder<'a, R> {
    format: &'a R,
    work: &'a Work,
    packing: Packing,
    lanes: Vec<Option<Lane>>,
    frame: Frame,
    /// The scratch buffers of the reductions that are under way.
    scratch: Vec<usize>,
    steps: Vec<Step>,
}

impl Layout {
    pub fn new(format: &impl Representation, work: &Work, packing: Packing, stages: &[Stage]) -> Self {
        let Function { graph, results, .. } = &work.function;
        let (frame, scratch, steps) = Default::default();
        let mut builder = Builder { format, work, packing, lanes: vec![None; graph.len()], frame, scratch, steps };
        for (i, stage) in stages.iter().enumerate() {
            let later = stages[i + 1..].iter().flat_map(|stage| &stage.calls).flat_map(|call| &call.jobs);
            let roots = later.flat_map(|&job| graph.op(job).operands()).chain(results.iter().map(|result| result.1));
            builder.run(stage, &graph.reachable(roots, Op::is_linear));
        }
        let Builder { lanes, frame, mut steps, .. } = builder;
        steps.extend([Step::Comment("results".into()), Step::Finish { lanes, results: results.clone() }]);
        Self { steps, frame: frame.end }
    }
}

impl<R: Representation> Builder<'_, R> {
    fn operands(&self, job: Scalar) -> Vec<Scalar> {
        match self.work.factors[job.0] {
            Some(factors) => factors.operands.to_vec(),
            None => self.work.function.graph.op(job).operands().collect(),
        }
    }

    /// Where exactly these values lie as a buffer already, if anywhere. Other values in its spare lanes
    /// would have bounds of their own.
    fn already_in_order(&self, values: &[Scalar]) -> Option<Buffer> {
        if let (&Op::Input(place), Packing::Across) = (self.work.function.graph.op(values[0]), self.packing) {
            return Some(Buffer::Argument(place));
        }
        let buffer = self.lanes[values[0].0]?.buffer;
        let in_place = |(index, x): (usize, &Scalar)| self.lanes[x.0] == Some(Lane { buffer, index });
        let occupants = self.lanes.iter().flatten().filter(|lane| lane.buffer == buffer).count();
        (occupants == values.len() && values.iter().enumerate().all(in_place)).then_some(Buffer::Frame(buffer))
    }

    /// One pass fills the operand buffers of all the calls; then come the carries and the calls.
    fn run(&mut self, stage: &Stage, needed_later: &[bool]) {
        let (format, reduces) = (self.format, stage.kernel == Kernel::Reduce);
        let mut filled: BTreeMap<(Vec<Scalar>, bool), usize> = BTreeMap::new();
        let mut calls = Vec::new();
        for call in &stage.calls {
            let mut buffers = Vec::new();
            for side in 0..if reduces { 1 } else { 2 } {
                let values: Vec<_> = call.jobs.iter().map(|&job| self.operands(job)[side]).collect();
                let is_carried = side < call.carries;
                buffers.push(self.already_in_order(&values).filter(|_| !is_carried).unwrap_or_else(|| {
                    let take = || self.frame.take(format.rows_of_buffer(reduces));
                    Buffer::Frame(*filled.entry((values, is_carried)).or_insert_with(take))
                }));
            }
            calls.push((call, buffers));
        }

        let jobs: usize = stage.calls.iter().map(|call| call.jobs.len()).sum();
        let comment = format!("{jobs} {}", if reduces { "to reduce" } else { "to multiply" });
        self.steps.push(Step::Comment(comment));
        if !filled.is_empty() {
            let buffers = filled.iter().map(|((values, _), &buffer)| (buffer, values.clone())).collect();
            self.steps.push(Step::Fill { lanes: self.lanes.clone(), buffers, wide: reduces });
        }
        let carried = filled.iter().filter(|((_, is_carried), _)| *is_carried);
        self.steps.extend(carried.map(|(_, &buffer)| Step::Call(Kernel::Carry, vec![Buffer::Frame(buffer)])));

        // Those that wait for a carry go last.
        calls.sort_by_key(|(call, _)| call.carries);
        for (i, (call, operands)) in calls.iter().enumerate() {
            self.free_all_but(needed_later, calls[i..].iter().flat_map(|(_, operands)| operands.clone()));
            if reduces && self.scratch.is_empty() {
                for (_, operands) in calls[i..].iter().take(ESTIMATES_IN_A_ROW) {
                    let scratch = self.frame.take(format.rows_of_scratch().next_multiple_of(2));
                    self.scratch.insert(0, scratch);
                    let buffers = vec![Buffer::Frame(scratch), operands[0], Buffer::Frame(scratch)];
                    self.steps.push(Step::Call(Kernel::Estimate, buffers));
                }
            }
            let out = self.frame.take(format.rows_of_buffer(!reduces));
            for (index, job) in call.jobs.iter().enumerate() {
                self.lanes[job.0] = Some(Lane { buffer: out, index });
            }
            let buffers =
                [Buffer::Frame(out)].into_iter().chain(operands.clone()).chain(self.scratch.pop().map(Buffer::Frame));
            let kernel = if reduces { Kernel::Fold } else { Kernel::Multiply };
            self.steps.push(Step::Call(kernel, buffers.collect()));
        }
        self.free_all_but(needed_later, []);
    }

    /// Frees every buffer that holds no needed node and is not among `operands`.
    fn free_all_but(&mut self, needed: &[bool], operands: impl IntoIterator<Item = Buffer>) {
        let operands = operands.into_iter().filter_map(|x| if let Buffer::Frame(row) = x { Some(row) } else { None });
        let lanes = &mut self.lanes;
        let holding = lanes.iter().zip(needed).filter_map(|(lane, &needed)| lane.filter(|_| needed));
        self.frame.live = holding.map(|lane| lane.buffer).chain(operands).chain(self.scratch.clone()).collect();
        lanes.iter_mut().for_each(|lane| *lane = lane.filter(|lane| self.frame.live.contains(&lane.buffer)));
    }
}
