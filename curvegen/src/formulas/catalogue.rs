//! The routines of a curve: each one's name, parameters and formula.

use super::cyclotomic::SexticBasis;
use super::element::{Traced, Tracer};
use super::point::{self, Fraction};
use super::{Builder, Scalar, Strategy, line, tower};
use crate::curve::{Curve, Group};
use crate::math::Element;

/// One of a pairing's two source groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GroupName {
    G1,
    G2,
}

/// A routine of a generated module. A number is the degree of a field over Fp, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Routine {
    Mul(usize),
    Square(usize),
    Adjugate(usize),
    /// The degree, and the power of the map.
    Frobenius(usize, usize),
    Double(GroupName),
    Add(GroupName),
    AddAffine(GroupName),
    Endomorphism(GroupName),
    StartAffineSum(GroupName),
    FinishAffineSum(GroupName),
    MillerStart,
    MillerDouble,
    MillerAdd,
    MulTangent,
    LineDouble,
    LineAdd,
    MulLine,
    TwistFrobenius,
    CyclotomicSquare,
    CompressedSquare,
    StartDecompression,
    FinishDecompression,
}

impl Routine {
    /// The name of its function.
    pub fn name(self) -> String {
        let prefix = |group: GroupName| format!("{group:?}").to_lowercase();
        match self {
            Self::Mul(size) => format!("fp{size}_mul"),
            Self::Square(size) => format!("fp{size}_square"),
            Self::Adjugate(size) => format!("fp{size}_adjugate"),
            Self::Frobenius(size, power) => format!("fp{size}_frobenius_{power}"),
            Self::Double(group) => format!("{}_double", prefix(group)),
            Self::Add(group) => format!("{}_add", prefix(group)),
            Self::AddAffine(group) => format!("{}_add_affine", prefix(group)),
            Self::Endomorphism(group) => format!("{}_endomorphism", prefix(group)),
            Self::StartAffineSum(group) => format!("{}_start_affine_sum", prefix(group)),
            Self::FinishAffineSum(group) => format!("{}_finish_affine_sum", prefix(group)),
            Self::MillerStart => "miller_start".into(),
            Self::MillerDouble => "miller_double".into(),
            Self::MillerAdd => "miller_add".into(),
            Self::MulTangent => "mul_tangent".into(),
            Self::LineDouble => "line_double".into(),
            Self::LineAdd => "line_add".into(),
            Self::MulLine => "mul_line".into(),
            Self::TwistFrobenius => "twist_frobenius".into(),
            Self::CyclotomicSquare => "cyclotomic_square".into(),
            Self::CompressedSquare => "compressed_square".into(),
            Self::StartDecompression => "start_decompression".into(),
            Self::FinishDecompression => "finish_decompression".into(),
        }
    }
}

/// One element of a field, or an array of them.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    pub name: &'static str,
    /// The degree of the field over Fp.
    pub size: usize,
    /// The number of elements.
    pub count: usize,
    /// Whether the routine replaces it.
    pub written: bool,
}

impl Parameter {
    /// The number of coefficients over Fp.
    pub fn scalars(&self) -> usize {
        self.size * self.count
    }

    fn written(self) -> Self {
        Self { written: true, ..self }
    }
}

/// From the elements of all parameters, in order, to those of the written ones.
type Body<'c> = Box<dyn for<'t> Fn(&[Traced<'t>]) -> Vec<Traced<'t>> + 'c>;

/// A routine before any back end has seen it.
pub struct Formula<'c> {
    pub routine: Routine,
    pub summary: &'static str,
    pub parameters: Vec<Parameter>,
    curve: &'c Curve,
    body: Body<'c>,
}

impl Formula<'_> {
    /// Records the formula. Takes the scalars of every parameter, and returns those of the written ones.
    pub fn trace(&self, builder: &mut dyn Builder, strategy: Strategy, inputs: &[Vec<Scalar>]) -> Vec<Scalar> {
        let tracer = Tracer::new(builder, &self.curve.tower, strategy);
        let elements = inputs.iter().zip(&self.parameters).flat_map(|(scalars, x)| scalars.chunks(x.size));
        let results = (self.body)(&elements.map(|scalars| tracer.element(scalars.to_vec())).collect::<Vec<_>>());
        let sizes = self.parameters.iter().filter(|x| x.written).flat_map(|x| vec![x.size; x.count]);
        results.iter().zip(sizes).flat_map(|(x, size)| x.lifted(size).reduced().scalars()).collect()
    }
}

struct Catalogue<'c> {
    curve: &'c Curve,
    formulas: Vec<Formula<'c>>,
}

/// Every routine that a module for this curve may need.
pub fn catalogue(curve: &Curve) -> Vec<Formula<'_>> {
    let mut catalogue = Catalogue { curve, formulas: Vec::new() };
    for level in 1..=curve.tower.steps.len() {
        catalogue.extension(level);
    }
    catalogue.group(GroupName::G1, &curve.g1);
    catalogue.group(GroupName::G2, &curve.g2);
    catalogue.miller_steps();
    catalogue.cyclotomic_subgroup();
    catalogue.formulas
}

fn parameter(name: &'static str, size: usize, count: usize) -> Parameter {
    Parameter { name, size, count, written: false }
}

fn array<'t, const N: usize>(x: &[Traced<'t>]) -> [Traced<'t>; N] {
    std::array::from_fn(|i| x[i])
}

fn with_z<'t>(affine: &[Traced<'t>]) -> [Traced<'t>; 3] {
    [affine[0], affine[1], affine[0].tracer.integer(1)]
}

/// The `b` of a group. On a D-type twist it is the curve's `b` over `ω⁶`, and both are usually small.
///
/// The choice changes projective results, so it must not depend on the back end's strategy.
fn fraction<'t>(curve: &Curve, group: &Group, tracer: &'t Tracer<'t>) -> Fraction<'t> {
    let tower = &curve.tower;
    let is_small = |x: &Element| x.0.iter().all(|c| tower.centred(c).bits() <= 6);
    let xi = Element(tower.pow(&curve.twist.omega, &6u32.into()).0[..group.b.0.len()].to_vec());
    let scaled = tower.mul(&group.b, &xi);
    if !is_small(&group.b) && !xi.is_zero() && is_small(&xi) && is_small(&scaled) {
        Fraction { numerator: tracer.constant(&scaled), denominator: tracer.constant(&xi) }
    } else {
        Fraction { numerator: tracer.constant(&group.b), denominator: tracer.integer(1) }
    }
}

impl<'c> Catalogue<'c> {
    fn add(
        &mut self,
        routine: Routine,
        summary: &'static str,
        parameters: &[Parameter],
        body: impl for<'t> Fn(&[Traced<'t>]) -> Vec<Traced<'t>> + 'c,
    ) {
        let (curve, parameters, body) = (self.curve, parameters.to_vec(), Box::new(body));
        self.formulas.push(Formula { routine, summary, parameters, curve, body });
    }

    fn extension(&mut self, level: usize) {
        let curve = self.curve;
        let (size, below) = (curve.tower.size(level), curve.tower.size(level - 1));
        let a = parameter("a", size, 1).written();
        self.add(Routine::Mul(size), "`a = a·b`.", &[a, parameter("b", size, 1)], |x| vec![x[0] * x[1]]);
        self.add(Routine::Square(size), "`a = a²`.", &[a], |x| vec![x[0].square()]);
        let summary = "Sets `norm` to the norm of `a` over the level below, and `a = norm/a`.";
        self.add(Routine::Adjugate(size), summary, &[a, parameter("norm", below, 1).written()], move |x| {
            let (parts, nonresidue) = x[0].parts();
            let (adjugate, norm) = tower::adjugate(&parts, nonresidue);
            vec![x[0].tracer.join(below, &adjugate), norm]
        });

        let mut images = curve.frobenius.images.clone();
        for power in 1..=if size == curve.k { size / 2 } else { 1 } {
            let map = images.clone();
            let summary = "Applies the power of the Frobenius map that the name gives.";
            self.add(Routine::Frobenius(size, power), summary, &[a], move |x| vec![tower::linear_map(x[0], &map)]);
            images = images.iter().map(|image| frobenius(curve, image)).collect();
        }
    }

    fn group(&mut self, name: GroupName, group: &'c Group) {
        let (curve, size) = (self.curve, group.b.0.len());
        let p = parameter("p", size, 3).written();
        self.add(Routine::Double(name), "`p = 2p`.", &[p], move |x| {
            point::double(array(x), fraction(curve, group, x[0].tracer), false).point.to_vec()
        });
        self.add(Routine::Add(name), "`p = p + q`.", &[p, parameter("q", size, 3)], |x| {
            point::add(array(x), array(&x[3..]), x[0].tracer.constant(&group.b)).to_vec()
        });
        self.add(Routine::AddAffine(name), "`p = p + q`, for a finite `q`.", &[p, parameter("q", size, 2)], |x| {
            point::add(array(x), with_z(&x[3..]), x[0].tracer.constant(&group.b)).to_vec()
        });
        self.add(Routine::Endomorphism(name), "Applies the group's endomorphism.", &[p], move |x| match name {
            GroupName::G1 => vec![x[0] * x[0].tracer.constant(&curve.endomorphisms.beta), x[1], x[2]],
            GroupName::G2 => twist_frobenius(curve, x),
        });

        let (product, slope) = (parameter("product", size, 1).written(), parameter("slope", size, 1));
        let (p, q) = (parameter("p", size, 2), parameter("q", size, 2));
        let summary = "Adds the denominator of `p + q` to a shared `product`.";
        self.add(Routine::StartAffineSum(name), summary, &[product, slope.written(), p, q], |x| {
            point::start_affine_sum(x[0], array(&x[2..]), array(&x[4..])).to_vec()
        });
        let (inverse, summary) =
            (parameter("inverse", size, 1).written(), "`p = p + q`, from the product's `inverse`.");
        self.add(Routine::FinishAffineSum(name), summary, &[inverse, slope, p.written(), q], |x| {
            point::finish_affine_sum(x[0], x[1], array(&x[2..]), array(&x[4..])).to_vec()
        });
    }

    /// A fused step traces the point and the accumulator together, so that they fill each other's lanes.
    fn miller_steps(&mut self) {
        let curve = self.curve;
        let size = curve.tower.size(curve.twist.level);
        let (f, t) = (parameter("f", curve.k, 1).written(), parameter("t", size, 3).written());
        let (q, p, line) = (parameter("q", size, 2), parameter("p", 1, 2), parameter("line", size, 3));

        self.add(Routine::MillerStart, "`f` = the tangent at `q`, at `p`; `t = 2q`.", &[f, t, q, p], |x| {
            let (t, line) = line::tangent(with_z(&x[4..]), fraction(curve, &curve.g2, x[0].tracer));
            [&[line::evaluate(curve, line, array(&x[6..]))], &t[..]].concat()
        });
        self.add(Routine::MillerDouble, "`f = f²·`the tangent at `t`, at `p`; `t = 2t`.", &[f, t, p], |x| {
            let (t, line) = line::tangent(array(&x[1..]), fraction(curve, &curve.g2, x[0].tracer));
            let value = line::evaluate(curve, line, array(&x[4..]));
            [&[x[0].square() * value], &t[..]].concat()
        });
        self.add(Routine::MulTangent, "`f = f·`the tangent at `t`, at `p`; `t = 2t`.", &[f, t, p], |x| {
            let (t, line) = line::tangent(array(&x[1..]), fraction(curve, &curve.g2, x[0].tracer));
            [&[x[0] * line::evaluate(curve, line, array(&x[4..]))], &t[..]].concat()
        });
        let summary = "`f = f·`the line through `t` and `q`, at `p`; `t = t + q`.";
        self.add(Routine::MillerAdd, summary, &[f, t, q, p], |x| {
            let (t, line) = line::chord(array(&x[1..]), array(&x[4..]));
            [&[x[0] * line::evaluate(curve, line, array(&x[6..]))], &t[..]].concat()
        });
        self.add(Routine::LineDouble, "`line` = the tangent at `t`; `t = 2t`.", &[line.written(), t], |x| {
            let (t, line) = line::tangent(array(&x[3..]), fraction(curve, &curve.g2, x[0].tracer));
            [line, t].concat()
        });
        let summary = "`line` = the line through `t` and `q`; `t = t + q`.";
        self.add(Routine::LineAdd, summary, &[line.written(), t, q], |x| {
            let (t, line) = line::chord(array(&x[3..]), array(&x[6..]));
            [line, t].concat()
        });
        self.add(Routine::MulLine, "`f = f·line(p)`.", &[f, line, p], |x| {
            vec![x[0] * line::evaluate(curve, array(&x[1..]), array(&x[4..]))]
        });
        self.add(Routine::TwistFrobenius, "The curve's Frobenius map, seen on the twist.", &[q.written()], |x| {
            twist_frobenius(curve, x)
        });
    }

    fn cyclotomic_subgroup(&mut self) {
        let f = parameter("f", self.curve.k, 1).written();
        let summary = "`f = f²`, in the cyclotomic subgroup.";
        let Some(basis) = SexticBasis::find(self.curve) else {
            return self.add(Routine::CyclotomicSquare, summary, &[f], |x| vec![x[0].square()]);
        };
        let [first, second, third] = [basis.clone(), basis.clone(), basis.clone()];
        self.add(Routine::CyclotomicSquare, summary, &[f], move |x| vec![first.square(x[0])]);
        let summary = "Two thirds of `f²`, in the cyclotomic subgroup; decompression restores the rest.";
        self.add(Routine::CompressedSquare, summary, &[f], move |x| vec![second.compressed_square(x[0])]);
        let summary = "Restores the stale third of `f`, but for a division by `norm`.";
        self.add(Routine::StartDecompression, summary, &[f, parameter("norm", 1, 1).written()], move |x| {
            let (f, norm) = third.start_decompression(x[0]);
            vec![f, norm]
        });
        let summary = "Completes `f`, given the inverse of its `norm`.";
        self.add(Routine::FinishDecompression, summary, &[f, parameter("inverse", 1, 1)], move |x| {
            vec![basis.finish_decompression(x[0], x[1])]
        });
    }
}

/// The curve's Frobenius map on a point of the twist, affine or projective.
fn twist_frobenius<'t>(curve: &Curve, point: &[Traced<'t>]) -> Vec<Traced<'t>> {
    let mut image: Vec<_> = point.iter().map(|&x| tower::linear_map(x, &curve.frobenius.images)).collect();
    for (x, factor) in image.iter_mut().zip(&curve.twist.frobenius) {
        *x = *x * x.tracer.constant(factor);
    }
    image
}

/// `x^p`, for a constant of the top level.
fn frobenius(curve: &Curve, x: &Element) -> Element {
    let tower = &curve.tower;
    let terms = x.0.iter().zip(&curve.frobenius.images).map(|(c, image)| tower.mul(image, &Element(vec![c.clone()])));
    terms.fold(tower.integer(0), |sum, term| tower.add(&sum, &term))
}
