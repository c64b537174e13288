//! The tables of operations of plain curves and of η_T pairings.

/// The rows that every curve has, for a module's points of this type.
#[macro_export]
macro_rules! group_rows {
    ($projective:ident, $mul:literal, $fixed:literal) => {{
        use $crate::operations::{MESSAGE, Operation, numbers};

        let [s, t] = [0, 1].map(|index| Fr::from(5).pow_vartime([u64::MAX - index]));
        let [p, q] = [s, t].map(|scalar| $projective::generator() * scalar);
        let (x, y) = (p.to_affine().x(), p.to_affine().y());
        vec![
            Operation::new("fp_mul", (x, y), |(x, y)| *x * y, numbers),
            Operation::new("fp_square", x, |x| x.square(), numbers),
            Operation::new("fp_invert", x, |x| x.invert().unwrap(), numbers),
            Operation::new("add", (p, q), |(p, q)| *p + q, numbers),
            Operation::new($mul, (p, s), |(p, s)| *p * s, numbers),
            Operation::new(
                "double_mul",
                (p, s, q, t),
                |(p, s, q, t)| $projective::sum_of_multiples(p, s, q, t),
                numbers,
            ),
            Operation::new($fixed, (FixedBase::new(p), s), |(table, s)| table.mul(s), numbers),
            Operation::new("hash", MESSAGE, |(text, tag)| $projective::hash_to_curve(text, tag), numbers),
        ]
    }};
}

/// As `operations!`, for a plain curve.
#[macro_export]
macro_rules! plain_operations {
    ($($module:ident)::+, [], $terms:expr) => {{
        use $crate::operations::{Operands, Operation, Suite, numbers};
        use $($module)::+::*;

        let (mut operations, s) = ($crate::group_rows!(Projective, "mul", "fixed"), Fr::from(5).pow_vartime([u64::MAX]));
        let p = Projective::generator() * s;
        let points = Vec::from_iter(std::iter::successors(Some(p), |point| Some(point.double() + p)).take($terms));
        let scalars = Vec::from_iter(std::iter::successors(Some(s), |t| Some(t.square() + s)).take($terms));
        let mut bases = vec![Affine::identity(); points.len()];
        Projective::batch_normalize(&points, &mut bases);
        let term = |(point, s): (&Affine, &Fr)| [point.x().to_string(), point.y().to_string(), s.to_string()];
        let terms = bases.iter().zip(&scalars).map(term).collect();
        let operands = Operands { s: s.to_string(), p: numbers(&p), terms, ..Operands::default() };
        operations.extend(operands.msm_rows().map(|(name, size)| {
            let terms = (bases[..size].to_vec(), scalars[..size].to_vec());
            Operation::new(name, terms, |(p, s)| Projective::msm_vartime(p, s).unwrap(), numbers)
        }));
        Suite { operands, operations }
    }};
}

/// A binary curve has the rows of a plain one, but for MSM.
#[macro_export]
macro_rules! binary_operations {
    ($($module:ident)::+, [], $terms:expr) => {{
        let _ = $terms;
        $crate::plain_operations!($($module)::+, [], 0)
    }};
}

/// As `operations!`, for an η_T pairing.
#[macro_export]
macro_rules! eta_operations {
    ($($module:ident)::+, [], $terms:expr) => {{
        use $crate::operations::{Operation, PAIRS, numbers};
        use $crate::timing::Runner;
        use $($module)::+::*;

        let _ = $terms;
        let (p, s) = (G1Affine::generator(), Fr::from(5).pow_vartime([u64::MAX]));
        let (q, e) = (G1Affine::from(p * s), Gt::generator());
        let mut operations = $crate::group_rows!(G1Projective, "g1_mul", "g1_fixed");
        let f = multi_miller_loop(&[(&p, &q.into())]);
        operations.extend([
            Operation::new("fp_frobenius", q.x(), |x| x.frobenius(), numbers),
            Operation::new("fp_root", q.x(), |x| x.inverse_frobenius(), numbers),
            Operation::new("gt_pow", (e, s), |(e, s)| *e * s, numbers),
            Operation::new("gt_fixed", (FixedBase::new(e), s), |(table, s)| table.mul(s), numbers),
            Operation::new("final_exp", f, |f| f.final_exponentiation(), numbers),
            Operation::new("prepared_pairing", (G1Prepared::from(p), q), |(p, q)| p.pairing(q), numbers),
            Operation::new("pairing", (p, q), |(p, q)| pairing(p, q), numbers),
            Operation::new("one_more", [(p, q); PAIRS], |pairs| multi_pairing(pairs), numbers)
                .each_further_pair(Runner::new([(p, q)], |pairs| multi_pairing(pairs))),
        ]);
        $crate::operations::Suite { operands: Default::default(), operations }
    }};
}
