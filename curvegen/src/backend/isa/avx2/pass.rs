//! The linear work between two stages, as a loop whose every trip treats four digits of each value.
//!
//! Here a vector holds four digits of one value, so a pass transposes what it reads from a kernel's
//! buffer and what it writes to one. Under [`Packing::Across`] a trip treats one digit, as it lies.

use std::collections::HashMap;
use std::ops::Range;

use super::code::Binary::*;
use super::code::{Address, Base, Code, Op as Instruction, Value};
use super::pool::Pool;
use super::{LANES, VECTOR};
use crate::backend::lanes::{Filling, Lane, Packing, Representation};
use crate::backend::repr::doubles::Format;
use crate::formulas::{Scalar, window_digits};
use crate::ir::{Graph, Op, Place};

pub struct Loop {
    pub trips: Range<usize>,
    pub body: Code,
}

/// What a pass can see.
pub struct Context<'a> {
    pub format: &'a Format,
    pub pool: &'a mut Pool,
    pub graph: &'a Graph,
    pub packing: Packing,
    pub lanes: &'a [Option<Lane>],
}

impl Context<'_> {
    fn trips(&self, wide: bool) -> usize {
        match self.packing {
            Packing::Within => self.format.rows_of_buffer(wide) / LANES,
            Packing::Across => self.format.digits * if wide { 2 } else { 1 },
        }
    }

    /// Where a coefficient of an argument starts, in bytes.
    pub fn offset(&self, place: Place) -> usize {
        let lanes = if self.packing == Packing::Across { LANES } else { 1 };
        place.index * self.format.rows_of_buffer(false) * lanes * size_of::<f64>()
    }

    fn argument(&self, place: Place) -> Address {
        Address { base: Base::ArgumentByTrip(place.parameter), offset: self.offset(place) }
    }

    /// Computes the operands of a stage in the formula's order, and writes each buffer as soon as it can.
    pub fn fill(&mut self, mut buffers: Vec<Filling>, wide: bool) -> Vec<Loop> {
        let graph = self.graph;
        let needed = graph.reachable(buffers.iter().flat_map(|(_, values)| values.clone()), Op::is_linear);
        let linear = || graph.nodes().filter(|&(x, op)| needed[x.0] && op.is_linear() && graph.is_wide(x) == wide);
        buffers.sort_by_key(|(_, values)| values.iter().copied().max());

        // A widened value has no upper columns, so those get a loop of their own.
        let (lower, all) = (self.trips(false), self.trips(wide));
        let widens = linear().any(|(_, op)| matches!(op, Op::Widen(_)));
        let ranges = if widens { [0..lower, lower..all] } else { [0..all, all..all] };
        let loops = ranges.into_iter().filter(|trips| !trips.is_empty()).map(|trips| {
            let mut trip = Trip::new(self, trips.start > 0);
            let mut waiting = linear().map(|(x, _)| x).peekable();
            for (buffer, values) in &buffers {
                while let Some(x) = waiting.next_if(|x| values.iter().any(|value| x <= value)) {
                    trip.value(x);
                }
                trip.write(VECTOR * buffer, values);
            }
            Loop { trips, body: trip.code }
        });
        loops.collect()
    }

    /// Writes the results. No earlier pass writes to an argument, so a routine may work in place.
    pub fn finish(&mut self, results: &[(Place, Scalar)]) -> Loop {
        let mut results = results.to_vec();
        results.sort_by_key(|(_, x)| self.lanes[x.0]);
        let trips = 0..self.trips(false);
        let mut trip = Trip::new(self, false);
        for (place, x) in results {
            let value = trip.vector(x);
            trip.code.store(trip.context.argument(place), value);
        }
        Loop { trips, body: trip.code }
    }
}

/// The body of a loop. A value is `None` where it is zero by construction.
struct Trip<'c, 'a> {
    context: &'c mut Context<'a>,
    /// Whether it treats only columns beyond the digits of a narrow value.
    is_upper: bool,
    code: Code,
    values: HashMap<Scalar, Option<Value>>,
    pairs: HashMap<(usize, bool), [Value; 2]>,
    splats: HashMap<u64, Value>,
}

impl<'c, 'a> Trip<'c, 'a> {
    fn new(context: &'c mut Context<'a>, is_upper: bool) -> Self {
        let (values, pairs, splats) = Default::default();
        Self { context, is_upper, code: Code::default(), values, pairs, splats }
    }

    fn splat(&mut self, word: u64) -> Value {
        *self.splats.entry(word).or_insert_with(|| self.code.memory(self.context.pool.splat(word)))
    }

    fn write(&mut self, buffer: usize, values: &[Scalar]) {
        // An idle lane repeats its neighbour, so that it is within bounds too.
        let lanes: [_; LANES] = std::array::from_fn(|lane| self.vector(values[lane.min(values.len() - 1)]));
        match self.context.packing {
            Packing::Within => _ = self.code.step::<0>(Instruction::WriteLanes { buffer }, &lanes),
            Packing::Across => self.code.store(Address { base: Base::FrameByTrip, offset: buffer }, lanes[0]),
        }
    }

    fn vector(&mut self, x: Scalar) -> Value {
        self.value(x).unwrap_or_else(|| self.splat(0))
    }

    fn value(&mut self, x: Scalar) -> Option<Value> {
        if let Some(&known) = self.values.get(&x) {
            return known;
        }
        let value = self.compute(x);
        self.values.insert(x, value);
        value
    }

    fn compute(&mut self, x: Scalar) -> Option<Value> {
        let Context { format, graph, packing, .. } = *self.context;
        let wide = graph.is_wide(x);
        match *graph.op(x) {
            Op::Input(place) => Some(self.code.memory(self.context.argument(place))),
            Op::Constant(ref value) => Some(self.code.memory(self.context.pool.residue(&format.split(value), packing))),
            Op::Mul(..) | Op::Reduce(_) => {
                let Lane { buffer, index } = self.context.lanes[x.0].expect("a stage follows the jobs that it needs");
                let buffer = VECTOR * buffer;
                if packing == Packing::Across {
                    return Some(self.code.memory(Address { base: Base::FrameByTrip, offset: buffer }));
                }
                let upper = index >= 2;
                let read = || self.code.step(Instruction::ReadLanes { buffer, upper }, &[]);
                Some(self.pairs.entry((buffer, upper)).or_insert_with(read)[index % 2])
            }
            Op::Add(a, b) | Op::Sub(a, b) => {
                let (a, b) = (self.value(a), self.value(b));
                self.add(a, matches!(graph.op(x), Op::Sub(..)), b, wide)
            }
            Op::Scale(a, factor) => {
                let a = self.value(a)?;
                self.scale(a, factor, wide)
            }
            Op::Widen(_) if self.is_upper => None,
            Op::Widen(a) => {
                let (a, bias) = (self.value(a)?, self.splat(format.low_bias().to_bits()));
                let biased = self.code.binary(AddDoubles, a, bias);
                Some(self.code.binary(SubIntegers, biased, bias))
            }
        }
    }

    fn add(&mut self, x: Option<Value>, subtract: bool, y: Option<Value>, wide: bool) -> Option<Value> {
        let Some(y) = y else { return x };
        if x.is_none() && !subtract {
            return Some(y);
        }
        let x = x.unwrap_or_else(|| self.splat(0));
        let op = [[AddDoubles, SubDoubles], [AddIntegers, SubIntegers]][usize::from(wide)][usize::from(subtract)];
        Some(self.code.binary(op, x, y))
    }

    fn scale(&mut self, x: Value, factor: i64, wide: bool) -> Option<Value> {
        if !wide {
            let factor = self.splat((factor as f64).to_bits());
            return Some(self.code.binary(MulDoubles, x, factor));
        }
        // AVX2 has no 64-bit product.
        let digits = window_digits(&factor.unsigned_abs().into(), 2).into_iter().enumerate().rev();
        digits.filter(|&(_, digit)| digit != 0).fold(None, |sum, (shift, digit)| {
            let part = match shift {
                0 => x,
                1 => self.code.binary(AddIntegers, x, x),
                _ => self.code.op(Instruction::ShiftLeft(shift as u32), &[x]),
            };
            self.add(sum, digit * factor < 0, Some(part), true)
        })
    }
}
