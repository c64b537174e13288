//! The routines of a curve: each one's parameters and formula.

use alloc::collections::BTreeSet;

use num_traits::One;

use super::element::{Traced, Tracer};
use super::point::{self, Equation};
use super::sextic::SexticBasis;
use super::{
    Builder, Chain, GroupName, Link, NamedGroup, Parameter, Routine, Scalar, Strategy, cyclotomic, lucas, tower,
};
use crate::curve::{Curve, PrimeCurve};
use crate::math::Tower;
use crate::prelude::*;

/// From the elements of all parameters, in order, to those of the written ones.
type Body<'c> = Box<dyn for<'t> Fn(&[Traced<'t>]) -> Vec<Traced<'t>> + 'c>;

/// A routine before any back end has seen it.
pub struct Formula<'c> {
    pub routine: Routine,
    pub summary: &'static str,
    pub parameters: Vec<Parameter>,
    tower: &'c Tower,
    body: Body<'c>,
}

impl<'c> Formula<'c> {
    pub(super) fn new(
        tower: &'c Tower,
        routine: Routine,
        summary: &'static str,
        parameters: &[Parameter],
        body: impl for<'t> Fn(&[Traced<'t>]) -> Vec<Traced<'t>> + 'c,
    ) -> Self {
        Self { routine, summary, parameters: parameters.to_vec(), tower, body: Box::new(body) }
    }

    /// The field whose products it can leave to calls: a field's own routines have none.
    pub fn callable_field(&self) -> Option<usize> {
        use Routine::*;
        let size = self.parameters[0].size;
        match self.routine {
            Adjugate(_) => Some(self.parameters[1].size),
            Double(_) | Add(_) | Endomorphism(_) | StartAffineSum(_) | FinishAffineSum(_) => Some(size),
            LineDouble | LineAdd | MulLine | SquareAccumulator => Some(size),
            _ => None,
        }
        .filter(|&size| size > 1)
    }

    /// Records the formula, with calls for the products in the field of degree `calls`.
    /// Takes the scalars of every parameter, and returns those of the written ones.
    pub fn trace(
        &self,
        builder: &mut dyn Builder,
        strategy: Strategy,
        calls: Option<usize>,
        inputs: &[Vec<Scalar>],
    ) -> Vec<Scalar> {
        let tracer = Tracer::new(builder, self.tower, strategy, calls);
        let elements = inputs.iter().zip(&self.parameters).flat_map(|(scalars, x)| scalars.chunks(x.size));
        let results = (self.body)(&elements.map(|scalars| tracer.element(scalars.to_vec())).collect::<Vec<_>>());
        let sizes = self.parameters.iter().filter(|x| x.written).flat_map(|x| vec![x.size; x.count]);
        results.iter().zip(sizes).flat_map(|(x, size)| x.lifted(size).reduced().scalars()).collect()
    }
}

pub(super) struct Catalogue<'c> {
    curve: &'c Curve,
    formulas: Vec<Formula<'c>>,
}

/// Every routine that a module for this curve may need, given the chain of its final exponent if it has a pairing.
pub fn catalogue<'c>(curve: &'c PrimeCurve, main: Option<&Chain>) -> Vec<Formula<'c>> {
    // One chain of a power alone would leave the kernels waiting.
    let mut catalogue = Catalogue { curve, formulas: super::power_steps(&curve.tower, 2).into() };
    if let Some(curve) = curve.as_edwards() {
        catalogue.edwards_law(curve);
        catalogue.affine_sums(GroupName::G1, 1);
        return catalogue.formulas;
    }
    let Some((pairing, main)) = curve.as_pairing().zip(main) else {
        NamedGroup::all(curve).into_iter().for_each(|group| catalogue.group(group));
        catalogue.jacobian_doubling();
        return catalogue.formulas;
    };
    let k = pairing.k;
    (usize::from(k > 1)..=curve.tower.steps.len()).for_each(|level| catalogue.level(level));
    let in_chain =
        main.0.iter().filter_map(|link| if let Link::Frobenius(_, power) = *link { Some(power) } else { None });
    let powers: BTreeSet<_> = in_chain.chain(k.is_multiple_of(2).then_some(k / 2)).collect();
    powers.range(2..).for_each(|&power| catalogue.frobenius(k, power));
    NamedGroup::all(curve).into_iter().for_each(|group| catalogue.group(group));
    catalogue.miller_steps(pairing);
    catalogue.cyclotomic_subgroup();
    catalogue.lucas_ladder();
    catalogue.formulas
}

pub(super) fn array<'t, const N: usize>(x: &[Traced<'t>]) -> [Traced<'t>; N] {
    core::array::from_fn(|i| x[i])
}

pub(super) fn with_z<'t>(affine: &[Traced<'t>]) -> [Traced<'t>; 3] {
    [affine[0], affine[1], affine[0].tracer.integer(1)]
}

impl<'c> Catalogue<'c> {
    pub(super) fn add(
        &mut self,
        routine: Routine,
        summary: &'static str,
        parameters: &[Parameter],
        body: impl for<'t> Fn(&[Traced<'t>]) -> Vec<Traced<'t>> + 'c,
    ) {
        self.formulas.push(Formula::new(&self.curve.tower, routine, summary, parameters, body));
    }

    fn level(&mut self, level: usize) {
        let (tower, size) = (&self.curve.tower, self.curve.tower.size(level));
        let a = Parameter::new("a", size, 1).written();
        self.add(Routine::Mul(size), "`a = a·b`.", &[a, Parameter::new("b", size, 1)], |x| vec![x[0] * x[1]]);
        if level > 0 {
            self.add(Routine::Square(size), "`a = a²`.", &[a], |x| vec![x[0].square()]);
        }
        self.frobenius(size, 1);
        // For any other step, the runtime multiplies the conjugates.
        if level > 0 && tower::has_adjugate(&tower.steps[level - 1]) {
            let summary = "Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.";
            self.add(
                Routine::Adjugate(size),
                summary,
                &[a, Parameter::new("norm", tower.size(level - 1), 1).written()],
                |x| {
                    let parts = x[0].parts();
                    let (adjugate, norm) = tower::adjugate(&parts.coefficients, parts.modulus[0]);
                    vec![parts.join(&adjugate), norm]
                },
            );
        }
    }

    fn frobenius(&mut self, size: usize, power: usize) {
        let (tower, images) = (&self.curve.tower, &self.curve.frobenius.images);
        let map: Vec<_> = images[..size].iter().map(|image| tower.frobenius(images, image, power - 1)).collect();
        let summary = "Applies the power of the Frobenius map that the name gives.";
        self.add(Routine::Frobenius(size, power), summary, &[Parameter::new("a", size, 1).written()], move |x| {
            vec![tower::linear_map(x[0], &map)]
        });
    }

    fn group(&mut self, named: NamedGroup<'c>) {
        let (curve, NamedGroup { name, group, shortcuts, .. }) = (self.curve, named);
        let parameter = |name: &'static str, count: usize| Parameter::new(name, group.size(), count);
        let p = parameter("p", 3).written();
        self.add(Routine::Double(name), "`p = 2p`.", &[p], move |x| {
            point::double(array(x), Equation::new(named, x[0].tracer), false).0.to_vec()
        });
        self.add(Routine::Add(name), "`p = p + q`.", &[p, parameter("q", 3)], move |x| {
            point::add(array(x), array(&x[3..]), Equation::new(named, x[0].tracer)).to_vec()
        });
        self.add(Routine::AddAffine(name), "`p = p + q`, for a finite `q`.", &[p, parameter("q", 2)], move |x| {
            point::add(array(x), with_z(&x[3..]), Equation::new(named, x[0].tracer)).to_vec()
        });
        self.add(Routine::Endomorphism(name), "Applies the group's endomorphism.", &[p], move |x| {
            let [x, y, z] = array(x).map(|coordinate| coordinate.frobenius(&curve.frobenius.images));
            let [by_x, by_y] = shortcuts.factors.each_ref().map(|factor| x.tracer.constant(factor));
            vec![x * by_x, y * by_y, z]
        });
        self.affine_sums(name, group.size());
        self.runs_in_lanes(named);
        self.extended_doubling(named);
    }

    /// They serve every Weierstrass equation, and so also that of an Edwards curve.
    fn affine_sums(&mut self, name: GroupName, size: usize) {
        let parameter = |name: &'static str, count: usize| Parameter::new(name, size, count);
        let (product, slope) = (parameter("product", 1).written(), parameter("slope", 1));
        let (p, q) = (parameter("p", 2), parameter("q", 2));
        let summary = "Adds the denominator of `p + q` to a shared `product`.";
        self.add(Routine::StartAffineSum(name), summary, &[product, slope.written(), p, q], |x| {
            point::start_affine_sum(x[0], array(&x[2..]), array(&x[4..])).to_vec()
        });
        let (inverse, summary) = (parameter("inverse", 1).written(), "`p = p + q`, from the product's `inverse`.");
        self.add(Routine::FinishAffineSum(name), summary, &[inverse, slope, p.written(), q], |x| {
            point::finish_affine_sum(x[0], x[1], array(&x[2..]), array(&x[4..])).to_vec()
        });
    }

    /// Only a subgroup test and the clearing of a cofactor have runs that are long enough.
    fn runs_in_lanes(&mut self, NamedGroup { name, group, .. }: NamedGroup<'c>) {
        /// Over a greater field, one sum of points fills the lanes.
        const MOST_DEGREE: usize = 2;
        if !group.a.is_zero() || group.cofactor.is_one() || group.size() > MOST_DEGREE {
            return;
        }
        let p = [Parameter::new("p", group.size(), 3).written()];
        self.add(Routine::StartRun(name), "`p = 2p`, as `(X, Y, Z)` with `x = X/Z²` and `2y = Y/Z³`.", &p, |x| {
            point::double_into_jacobian(array(x), x[0].tracer.integer(0)).to_vec()
        });
        self.add(Routine::ContinueRun(name), "`p = 2p`, in those coordinates.", &p, |x| {
            point::double_jacobian(array(x), x[0].tracer.integer(0)).to_vec()
        });
        self.add(Routine::EndRun(name), "Takes `p` back.", &p, |x| point::leave_jacobian(array(x)).to_vec());
    }

    fn extended_doubling(&mut self, NamedGroup { name, group, .. }: NamedGroup<'c>) {
        let is_small = |x| point::is_small(&self.curve.tower, x);
        if group.size() > 1 || !is_small(&group.a) || is_small(&group.b) {
            return;
        }
        let (p, bz) = (Parameter::new("p", 1, 3), Parameter::new("bz", 1, 1).written());
        self.add(Routine::Extend(name), "Sets `bz` to b times the Z of `p`.", &[p, bz], move |x| {
            vec![x[2] * x[2].tracer.constant(&group.b)]
        });
        self.add(Routine::DoubleExtended(name), "`p = 2p`, and keeps `bz` so.", &[p.written(), bz], move |x| {
            point::double_extended(array(x), x[0].tracer.constant(&group.a)).to_vec()
        });
    }

    /// With a ≠ 0 it has three products fewer than the complete doubling, which in a short field outweighs the vector lanes.
    fn jacobian_doubling(&mut self) {
        const MOST_BITS: u64 = 256;
        let (a, p) = (&self.curve.g1.a, [Parameter::new("p", 1, 3).written()]);
        if a.is_zero() || self.curve.fp.modulus.bits() > MOST_BITS {
            return;
        }
        self.add(
            Routine::DoubleIntoJacobian,
            "`p = 2p`, as `(X, Y, Z)` with `x = X/Z²` and `2y = Y/Z³`.",
            &p,
            move |x| point::double_into_jacobian(array(x), x[0].tracer.constant(a)).to_vec(),
        );
        self.add(Routine::DoubleJacobian, "`p = 2p`, in those coordinates.", &p, move |x| {
            point::double_jacobian(array(x), x[0].tracer.constant(a)).to_vec()
        });
        self.add(Routine::LeaveJacobian, "Takes `p` back.", &p, |x| point::leave_jacobian(array(x)).to_vec());
    }

    fn cyclotomic_subgroup(&mut self) {
        let (tower, f) = (&self.curve.tower, Parameter::new("f", self.curve.tower.degree(), 1).written());
        let summary = "`f = f²`, in the cyclotomic subgroup.";
        let Some(basis) = SexticBasis::find(tower) else {
            return self.add(Routine::CyclotomicSquare, summary, &[f], |x| vec![cyclotomic::unitary_square(x[0])]);
        };
        let [first, second, third] = [basis.clone(), basis.clone(), basis.clone()];
        self.add(Routine::CyclotomicSquare, summary, &[f], move |x| vec![first.square(x[0])]);
        if !tower.steps[..tower.level_of(f.size / 6)].iter().all(tower::has_adjugate) {
            return;
        }
        let summary = "Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.";
        self.add(Routine::CompressedSquare, summary, &[f], move |x| vec![second.compressed_square(x[0])]);
        let summary = "Restores the stale third of `f`, but for a division by `norm`.";
        self.add(Routine::StartDecompression, summary, &[f, Parameter::new("norm", 1, 1).written()], move |x| {
            let (f, norm) = third.start_decompression(x[0]);
            vec![f, norm]
        });
        let summary = "Completes `f`, given the inverse of its `norm`.";
        self.add(Routine::FinishDecompression, summary, &[f, Parameter::new("inverse", 1, 1)], move |x| {
            vec![basis.finish_decompression(x[0], x[1])]
        });
    }

    fn lucas_ladder(&mut self) {
        let [step] = &self.curve.tower.steps[..] else { return };
        if step.degree != 2 || !step.is_binomial() {
            return;
        }
        let (ladder, f) = (Parameter::new("ladder", 1, 2).flat(), Parameter::new("f", 2, 1));
        let divisor = Parameter::new("divisor", 1, 1);
        let summary = "Starts a `ladder` of traces at n = 1, and sets the `divisor` that its end needs.";
        self.add(Routine::LucasStart, summary, &[ladder.written(), divisor.written(), f], |x| {
            lucas::start(x[3]).to_vec()
        });
        for bit in [false, true] {
            let summary = "Takes the `ladder` from n to 2n plus the bit that the name gives.";
            self.add(Routine::LucasStep(bit), summary, &[ladder.written(), f], move |x| {
                lucas::step(array(x), x[2], bit).to_vec()
            });
        }
        let summary = "`f = fⁿ`, given the inverse of the `divisor`.";
        self.add(Routine::LucasFinish, summary, &[f.written(), ladder, divisor], |x| {
            vec![lucas::finish(x[0], array(&x[1..]), x[3])]
        });
    }
}
