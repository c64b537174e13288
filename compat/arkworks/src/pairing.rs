//! The pairing.

/// A curve's `Pairing`, on the `G1` and `G2` in scope.
macro_rules! engine {
    ($name:ident, $stock:ident, $module:ident) => {
        /// The pairing.
        #[allow(non_camel_case_types, reason = "it is arkworks' name")]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $name;

        const _: () = {
            use alloc::vec::Vec;

            use ark_ec::pairing::{MillerLoopOutput, Pairing, PairingOutput};
            use ark_ff::Zero;
            use curvegen_curves::$module::{MillerLoopResult, multi_miller_loop};
            use curvegen_runtime::arkworks::{export, import};
            use $crate::G2Prepared;

            impl Pairing for $name {
                type BaseField = Fq;
                type ScalarField = Fr;
                type G1 = G1Projective;
                type G1Affine = G1Affine;
                type G1Prepared = G1Affine;
                type G2 = G2Projective;
                type G2Affine = G2Affine;
                type G2Prepared = G2Prepared<G2>;
                type TargetField = <$stock::$name as Pairing>::TargetField;

                /// # Panics
                ///
                /// As in arkworks, if the lists differ in length.
                fn multi_miller_loop(
                    first: impl IntoIterator<Item = impl Into<G1Affine>>,
                    second: impl IntoIterator<Item = impl Into<G2Prepared<G2>>>,
                ) -> MillerLoopOutput<Self> {
                    let first: Vec<G1Affine> = first.into_iter().map(Into::into).collect();
                    let second: Vec<G2Prepared<G2>> = second.into_iter().map(Into::into).collect();
                    assert_eq!(first.len(), second.len(), "each point of G1 needs one of G2");
                    let pairs = || first.iter().zip(&second);
                    let by_arkworks =
                        |(p, q): (&G1Affine, &G2Prepared<G2>)| $stock::$name::miller_loop(p.0, q.to_stock()).0;

                    // An ate pairing is defined for every first argument on the curve, so those need no subgroup test.
                    let (mut ours, mut others) = (Vec::new(), Vec::new());
                    for (p, q) in pairs() {
                        match q.lines().filter(|_| p.0.is_on_curve()) {
                            Some(lines) => ours.push((p.to_curvegen(), lines)),
                            None => others.push(by_arkworks((p, q))),
                        }
                    }
                    let terms: Vec<_> = ours.iter().map(|(p, lines)| (p, *lines)).collect();
                    let value: Self::TargetField = export(&multi_miller_loop(&terms).to_field());
                    // On a point of small order, our chain of additions may break down where arkworks' does not.
                    MillerLoopOutput(if value.is_zero() {
                        pairs().map(by_arkworks).product()
                    } else {
                        others.iter().fold(value, |product, other| product * other)
                    })
                }

                fn final_exponentiation(value: MillerLoopOutput<Self>) -> Option<PairingOutput<Self>> {
                    let value = MillerLoopResult::from_field(import(&value.0)).into_option()?;
                    Some(PairingOutput(export(&value.final_exponentiation().to_field())))
                }
            }
        };
    };
}
