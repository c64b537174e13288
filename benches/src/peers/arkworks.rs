//! arkworks, whose multiplications, powers and inversions are variable-time.

use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::short_weierstrass::{Affine, Projective, SWCurveConfig};
use ark_ec::{AffineRepr, CurveGroup, VariableBaseMSM};
use ark_ff::Field;
use curvegen_support::operations::{Numbers, Operands, Operation, PAIRS};
use curvegen_support::timing::Runner;

pub fn operations(curve: &str, operands: &Operands) -> Option<Vec<Operation>> {
    match curve {
        "bls12-377" => Some(on::<ark_bls12_377::Bls12_377, _, _>(operands)),
        "bls12-381" => Some(on::<ark_bls12_381::Bls12_381, _, _>(operands)),
        "bn254" => Some(on::<ark_bn254::Bn254, _, _>(operands)),
        _ => None,
    }
}

fn on<E, C1, C2>(operands: &Operands) -> Vec<Operation>
where
    E: Pairing<G1Affine = Affine<C1>, G2Affine = Affine<C2>>,
    C1: SWCurveConfig<ScalarField = E::ScalarField>,
    C2: SWCurveConfig<ScalarField = E::ScalarField>,
{
    let [x, y]: [E::BaseField; 2] = [&operands.x, &operands.y].map(|x| element(std::slice::from_ref(x)));
    let s: E::ScalarField = element(std::slice::from_ref(&operands.s));
    let (p, q) = (point::<C1>(&operands.p), point::<C2>(&operands.q));
    let read_gt = |e: &PairingOutput<E>| read(&e.0);
    let product = |(p, q): &(Vec<Affine<C1>>, Vec<Affine<C2>>)| E::multi_pairing(p.iter().copied(), q.iter().copied());
    // Timing the longer row would take arkworks a quarter of a minute.
    let msm = operands.msm_rows().take(1).map(|(name, size)| {
        let term = |term: &[String; 3]| {
            (
                Affine::<C1>::new_unchecked(element(&term[..1]), element(&term[1..2])),
                element::<E::ScalarField>(&term[2..]),
            )
        };
        let terms: (Vec<_>, Vec<_>) = operands.terms[..size].iter().map(term).unzip();
        Operation::new(name, terms, |(points, scalars)| Projective::msm_unchecked(points, scalars), read_point)
    });
    let operations = [
        Operation::new("fp_mul", (x, y), |(x, y)| *x * y, read),
        Operation::new("fp_square", x, |x| x.square(), read),
        Operation::new("fp_invert", x, |x| x.inverse().unwrap_or_default(), read),
        Operation::new("g1_mul", (p.into_group(), s), |(p, s)| *p * s, read_point),
        Operation::new("g2_mul", (q.into_group(), s), |(q, s)| *q * s, read_point),
        Operation::new("gt_pow", (E::pairing(p, q), s), |(e, s)| *e * s, read_gt),
        // arkworks consumes a prepared point, so its users pay for this copy too.
        Operation::new("prepared_pairing", (p, E::G2Prepared::from(q)), |(p, q)| E::pairing(*p, q.clone()), read_gt),
        Operation::new("pairing", (p, q), |(p, q)| E::pairing(*p, *q), read_gt),
        Operation::new("one_more", (vec![p; PAIRS], vec![q; PAIRS]), product, read_gt)
            .each_further_pair(Runner::new((vec![p], vec![q]), product)),
    ];
    operations.into_iter().chain(msm).collect()
}

pub(super) fn element<F: Field>(numbers: &[String]) -> F {
    F::from_base_prime_field_elems(numbers.iter().filter_map(|number| number.parse().ok()))
        .expect("an operand has a decimal number for each coefficient")
}

fn point<C: SWCurveConfig>(numbers: &[String]) -> Affine<C> {
    let (x, y) = numbers.split_at(numbers.len() / 2);
    Affine::new(element(x), element(y))
}

pub(super) fn read<F: Field>(element: &F) -> Numbers {
    element.to_base_prime_field_elements().map(|coefficient| coefficient.to_string()).collect()
}

fn read_point<C: SWCurveConfig>(point: &Projective<C>) -> Numbers {
    point.into_affine().xy().map_or_else(Vec::new, |(x, y)| [read(&x), read(&y)].concat())
}
