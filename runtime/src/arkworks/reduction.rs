//! `ark-groth16`'s way from constraints to polynomials, on our NTT.

use alloc::vec::Vec;
use core::any::Any;
use core::marker::PhantomData;

use ark_ec::CurveConfig;
use ark_ff::{Field, PrimeField};
use ark_groth16::r1cs_to_qap::{LibsnarkReduction, R1CSToQAP, evaluate_constraint};
use ark_poly::EvaluationDomain;
use ark_relations::gr1cs::{ConstraintSystemRef, Matrix, SynthesisError};

use super::Group;
use super::bridge::{Words, export, import};
use crate::field::BaseField;
use crate::ntt::{Domain, NttField};
use crate::point::GroupParams;

/// Stands in for `LibsnarkReduction`, and gives the same keys and proofs: `Groth16::<Engine, Reduction>`.
///
/// A domain whose size is no power of two is left to arkworks.
#[derive(Debug)]
pub struct Reduction<G>(PhantomData<G>);

type Stock<G> = <<G as Group>::Stock as CurveConfig>::ScalarField;

impl<G> R1CSToQAP for Reduction<G>
where
    G: Group<Params: GroupParams<Scalar: BaseField + NttField>>,
    Stock<G>: Words,
{
    fn instance_map_with_evaluation<F: PrimeField, D: EvaluationDomain<F>>(
        system: ConstraintSystemRef<F>,
        t: &F,
    ) -> Result<(Vec<F>, Vec<F>, Vec<F>, F, usize, usize), SynthesisError> {
        LibsnarkReduction::instance_map_with_evaluation::<F, D>(system, t)
    }

    fn witness_map_from_matrices<F: PrimeField, D: EvaluationDomain<F>>(
        matrices: &[Matrix<F>],
        inputs: usize,
        constraints: usize,
        assignment: &[F],
    ) -> Result<Vec<F>, SynthesisError> {
        let theirs = D::new(constraints + inputs).ok_or(SynthesisError::PolynomialDegreeTooLarge)?;
        let values = |matrix: &Matrix<F>, extra: &[F]| {
            let rows = matrix.iter().take(constraints).map(|row| evaluate_constraint(row, assignment));
            let all = rows.chain(extra.iter().copied()).chain(core::iter::repeat(F::ZERO));
            all.take(theirs.size()).map(|x| Some(import(&cast::<_, Stock<G>>(x)?))).collect::<Option<Vec<_>>>()
        };
        let ours = || {
            let domain = Domain::<<G::Params as GroupParams>::Scalar>::new(theirs.size()).ok()?;
            let columns =
                [values(&matrices[0], &assignment[..inputs])?, values(&matrices[1], &[])?, values(&matrices[2], &[])?];
            let (root, shift) = (cast::<_, Stock<G>>(theirs.group_gen())?, cast::<_, Stock<G>>(F::GENERATOR)?);
            let quotient = quotient(&domain, columns, import(&root), import(&shift))?;
            quotient.iter().map(|x| cast(export::<Stock<G>>(x))).collect::<Option<Vec<F>>>()
        };
        ours().map_or_else(
            || LibsnarkReduction::witness_map_from_matrices::<F, D>(matrices, inputs, constraints, assignment),
            Ok,
        )
    }

    fn h_query_scalars<F: PrimeField, D: EvaluationDomain<F>>(
        highest_power: usize,
        t: F,
        vanishing: F,
        inverse_delta: F,
    ) -> Result<Vec<F>, SynthesisError> {
        LibsnarkReduction::h_query_scalars::<F, D>(highest_power, t, vanishing, inverse_delta)
    }
}

/// The trait is generic over every field, so only a test at run time can tell that it has ours.
fn cast<A: Field, B: Field>(x: A) -> Option<B> {
    (&x as &dyn Any).downcast_ref().copied()
}

/// The coefficients of h in `a·b - c = h·(xⁿ - 1)`, from values at the powers of `root`. Modulo `xⁿ - shiftⁿ` that is
/// `a·b - c = h·(shiftⁿ - 1)`, so c need not be taken to the coset.
fn quotient<F: NttField>(domain: &Domain<F>, mut columns: [Vec<F>; 3], root: F, shift: F) -> Option<Vec<F>> {
    (root == domain.generator()).then_some(())?;
    columns.iter_mut().try_for_each(|values| domain.inverse_ntt(values)).ok()?;
    columns[..2].iter_mut().try_for_each(|coefficients| domain.coset_ntt(coefficients, shift)).ok()?;
    let [mut h, b, c] = columns;
    h.iter_mut().zip(b).for_each(|(a, b)| *a *= b);
    domain.inverse_coset_ntt(&mut h, shift).ok()?;
    let factor = (shift.pow_vartime([domain.size() as u64]) - F::ONE).invert().into_option()?;
    h.iter_mut().zip(c).for_each(|(h, c)| *h = (*h - c) * factor);
    Some(h)
}
