//! The table of operations. A peer's row, a baseline or a target joins one by bearing its name.

use std::fmt::Display;
use std::time::Duration;

use crate::timing::{Microseconds, Runner, interleave};

/// The integers in a value's text, in decimal: the form in which libraries exchange operands and results.
pub type Numbers = Vec<String>;

/// The coordinates or coefficients of a value, lowest first.
pub fn numbers(value: &impl Display) -> Numbers {
    value.to_string().split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty()).map(Into::into).collect()
}

/// The value of a verification, which must succeed: a refusal may take another time.
pub fn accepted(is_accepted: &bool) -> Numbers {
    assert!(is_accepted, "a valid input was refused");
    Numbers::new()
}

/// What every library computes on.
#[derive(Default)]
pub struct Operands {
    /// An element of Fp.
    pub x: String,
    /// Another.
    pub y: String,
    /// A scalar of full size.
    pub s: String,
    /// An affine point of G1.
    pub p: Numbers,
    /// An affine point of G2.
    pub q: Numbers,
    /// The terms of the longest MSM: a point's two coordinates, and a scalar.
    pub terms: Vec<[String; 3]>,
}

/// What is hashed to the curve, and its domain tag.
pub const MESSAGE: (&[u8], &[u8]) = (b"thirty-two bytes for every curve", b"curvegen benchmark");
/// The pairs in a product or a batch.
pub const PAIRS: usize = 16;
/// The terms of the longest MSM.
pub const MOST_TERMS: usize = 1 << 16;

impl Operands {
    /// The rows of MSM that there are terms for, with their sizes.
    pub fn msm_rows(&self) -> impl Iterator<Item = (&'static str, usize)> {
        [("msm_4096", 1 << 12), ("msm_65536", MOST_TERMS)].into_iter().filter(|&(_, size)| size <= self.terms.len())
    }
}

/// One library's way to do one thing.
pub struct Operation {
    /// The row's name.
    pub name: &'static str,
    /// Repeats the computation.
    pub runner: Runner,
    /// Work within the computation that the row leaves out.
    pub excluded: Option<Runner>,
    /// The row gives the time of one of so many like parts.
    pub parts: usize,
    /// Its result, by which peers are checked.
    pub value: Numbers,
}

impl Operation {
    /// Only `compute` is timed; `read` turns its result into numbers.
    pub fn new<I: 'static, O>(
        name: &'static str,
        input: I,
        compute: impl Fn(&I) -> O + 'static,
        read: impl Fn(&O) -> Numbers,
    ) -> Self {
        Self { name, value: read(&compute(&input)), runner: Runner::new(input, compute), excluded: None, parts: 1 }
    }

    /// Makes a product of [`PAIRS`] pairs stand for the cost of each pair after the first.
    pub fn each_further_pair(self, first: Runner) -> Self {
        Self { excluded: Some(first), parts: PAIRS - 1, ..self }
    }
}

/// The time of each row, by [`interleave`].
pub fn measure(operations: &mut [&mut Operation], duration: Duration) -> Vec<Microseconds> {
    let mut runners = Vec::new();
    for Operation { runner, excluded, .. } in operations.iter_mut() {
        runners.extend([runner].into_iter().chain(excluded));
    }
    let mut times = interleave(&mut runners, duration).into_iter().map(|time| time.0);
    let mut next = || times.next().unwrap_or_default();
    let row = |row: &&mut Operation| (next() - if row.excluded.is_some() { next() } else { 0.0 }) / row.parts as f64;
    operations.iter().map(row).map(Microseconds).collect()
}

/// A curve's operations, from the bottom layer up.
pub struct Suite {
    /// What they compute on.
    pub operands: Operands,
    /// The rows.
    pub operations: Vec<Operation>,
}

/// The [`Suite`] of a generated module, given those of its extension fields that are to have rows, and the
/// number of terms to make for MSM.
#[macro_export]
macro_rules! operations {
    ($($module:ident)::+, [$($field:ident = $degree:literal),*], $terms:expr) => {{
        use $crate::operations::{MESSAGE, Operands, Operation, PAIRS, Suite, numbers};
        use $crate::timing::Runner;
        use $($module)::+::*;

        let fp = |index: u64| Fp::from(3).pow_vartime([u64::MAX - index]);
        let fr = |index: u64| Fr::from(5).pow_vartime([u64::MAX - index]);
        let (x, y, s) = (fp(0), fp(1), fr(0));
        let (g1, g2) = (G1Affine::generator() * fr(1), G2Affine::generator() * fr(2));
        let (p, q) = (G1Affine::from(g1), G2Affine::from(g2));
        // The argument that has the lines is prepared: the second in an ate pairing, and else the first.
        let is_ate = <_ as ::curvegen_runtime::internal::Argument>::moving(&p).is_none();
        let prepared = || (::curvegen_runtime::Prepared::from(p), G2Prepared::from(q));
        let first_loops = move |(first, second): &(_, G2Prepared), count: usize| {
            if is_ate {
                multi_miller_loop(&[(&p, second); PAIRS][..count])
            } else {
                Engine::multi_miller_loop_g1(&[(first, &q); PAIRS][..count])
            }
        };
        let miller_loop = move |prepared: &_| first_loops(prepared, 1);
        let read_loop = |f: &MillerLoopResult| numbers(&f.final_exponentiation());
        let read_g1 = |point: &G1Projective| numbers(&G1Affine::from(*point));
        let read_g2 = |point: &G2Projective| numbers(&G2Affine::from(*point));

        let pairs = [(p, q); PAIRS];
        let points: Vec<_> = std::iter::successors(Some(g1), |point| Some(point.double() + p)).take($terms).collect();
        let scalars: Vec<_> = std::iter::successors(Some(s), |t| Some(t.square() + s)).take($terms).collect();
        let mut bases = vec![p; points.len()];
        G1Projective::batch_normalize(&points, &mut bases);

        let mut operations = vec![
            Operation::new("fp_mul", (x, y), |(x, y)| *x * y, numbers),
            Operation::new("fp_square", x, |x| x.square(), numbers),
            Operation::new("fp_invert", x, |x| x.invert().unwrap(), numbers),
            $({
                let coefficients: Vec<String> = (0..$degree).map(|index| fp(index).to_string()).collect();
                let a: $field = format!("[{}]", coefficients.join(", ")).parse().expect("a flat list is an element");
                Operation::new(concat!("fp", $degree, "_mul"), (a, a.square()), |(a, b)| *a * b, numbers)
            },)*
            Operation::new("g1_add", (g1, g1.double()), |(a, b)| *a + b, read_g1),
            Operation::new("g2_add", (g2, g2.double()), |(a, b)| *a + b, read_g2),
            Operation::new("g1_mul", (g1, s), |(point, s)| *point * s, read_g1),
            Operation::new("g2_mul", (g2, s), |(point, s)| *point * s, read_g2),
            Operation::new("gt_pow", (pairing(&p, &q), s), |(e, s)| *e * s, numbers),
            Operation::new("g1_fixed", (FixedBase::new(g1), s), |(table, s)| table.mul(s), read_g1),
            Operation::new("g2_fixed", (FixedBase::new(g2), s), |(table, s)| table.mul(s), read_g2),
            Operation::new("gt_fixed", (FixedBase::new(pairing(&p, &q)), s), |(table, s)| table.mul(s), numbers),
            Operation::new("g1_hash", MESSAGE, |(text, tag)| G1Projective::hash_to_curve(text, tag), read_g1),
            Operation::new("g2_hash", MESSAGE, |(text, tag)| G2Projective::hash_to_curve(text, tag), read_g2),
            Operation::new("g1_decompress", p.to_compressed(), |x| G1Affine::from_compressed(x).unwrap(), numbers),
            Operation::new("g2_decompress", q.to_compressed(), |x| G2Affine::from_compressed(x).unwrap(), numbers),
            Operation::new(
                "prepare",
                (p, q),
                move |(p, q)| if is_ate { (None, Some(G2Prepared::from(q))) } else { (Some(::curvegen_runtime::Prepared::from(*p)), None) },
                |(first, second)| numbers(&first.as_ref().map(|x| x.pairing(&q)).or(second.as_ref().map(|x| x.pairing(&p))).unwrap()),
            ),
            Operation::new("miller_loop", prepared(), miller_loop, read_loop),
            Operation::new("final_exp", miller_loop(&prepared()), |f| f.final_exponentiation(), numbers),
            Operation::new("prepared_pairing", prepared(), move |x| if is_ate { x.1.pairing(&p) } else { x.0.pairing(&q) }, numbers),
            Operation::new("one_more_prepared", prepared(), move |x| first_loops(x, PAIRS), read_loop)
                .each_further_pair(Runner::new(prepared(), miller_loop)),
            Operation::new("pairing", (p, q), |(p, q)| pairing(p, q), numbers),
            Operation::new("one_more", pairs, |pairs| multi_pairing(pairs), numbers)
                .each_further_pair(Runner::new(pairs, |pairs| multi_pairing(&pairs[..1]))),
            Operation { parts: PAIRS, ..Operation::new("each_of_batch", pairs, |x| pairing_batch(x), |e| numbers(&e[0])) },
        ];
        let term = |(p, s): (&G1Affine, &Fr)| [p.x().to_string(), p.y().to_string(), s.to_string()];
        let terms = bases.iter().zip(&scalars).map(term).collect();
        let (x, y, s) = (x.to_string(), y.to_string(), s.to_string());
        let operands = Operands { x, y, s, p: numbers(&p), q: numbers(&q), terms };
        operations.extend(operands.msm_rows().map(|(name, size)| {
            let terms = (bases[..size].to_vec(), scalars[..size].to_vec());
            Operation::new(name, terms, |(p, s)| G1Projective::msm_vartime(p, s).unwrap(), read_g1)
        }));
        Suite { operands, operations }
    }};
}
