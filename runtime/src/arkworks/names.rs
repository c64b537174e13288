//! The names that arkworks' own crates give a curve's types.

/// Expands to a generated module's types for arkworks. A crate from `curvegen new` has them in its module `arkworks`.
///
/// ```ignore
/// pub mod arkworks {
///     curvegen_runtime::arkworks!(pairing, crate::my_curve);
/// }
/// ```
///
/// | Kind | Names |
/// |---|---|
/// | `field` | `Fq` |
/// | `plain`, or for a twisted Edwards curve `edwards` | `Fq`, `Fr`, `Config`, `Affine`, `Projective` |
/// | `pairing`, of prime order | `Fq`, `Fr`, `Engine`, `G1Affine` and so on, and under the feature `ark-groth16` `Reduction` |
///
/// A circuit over one curve's scalars needs them to be the very type of another's coordinates. For that, name the
/// fields to build on, which must have the module's primes: `arkworks!(edwards, embedded, Fq = inner::Fr, Fr = embedded::Fr)`.
#[macro_export]
macro_rules! arkworks {
    (field, $module:path) => {
        $crate::arkworks!(field, $module, Fq = generated::Fp);
    };
    ($kind:ident, $module:path) => {
        $crate::arkworks!($kind, $module, Fq = generated::Fp, Fr = generated::Fr);
    };
    (field, $module:path, Fq = $fq:ty) => {
        use $module as generated;

        $crate::arkworks!(@field Fq, generated::Fp, $fq, "The field of definition.");
    };
    ($kind:ident, $module:path, Fq = $fq:ty, Fr = $fr:ty) => {
        $crate::arkworks!(field, $module, Fq = $fq);
        $crate::arkworks!(@field Fr, generated::Fr, $fr, "The integers modulo the groups' order.");
        $crate::arkworks!(@$kind);
    };
    (@field $name:ident, $own:ty, $shared:ty, $doc:literal) => {
        #[doc = $doc]
        pub type $name = <$shared as $crate::arkworks::Prime>::Field;

        const _: () = {
            use $crate::internal::{BaseField, constant};
            constant::require_same_modulus(<$own>::PRIME, <$shared>::PRIME);
        };
    };
    (@params $type:ident) => {
        <generated::$type as $crate::arkworks::Parametrised>::Params
    };
    (@plain) => {
        $crate::arkworks!(@curve Weierstrass, short_weierstrass);
    };
    (@edwards) => {
        $crate::arkworks!(@curve TwistedEdwards, twisted_edwards);
    };
    (@curve $config:ident, $model:ident) => {
        /// The curve, as gadgets take it.
        pub type Config = $crate::arkworks::$config<$crate::arkworks!(@params Affine), Fq, Fr>;
        /// A point, for storage.
        pub type Affine = $crate::arkworks::ark_ec::$model::Affine<Config>;
        /// A point, for arithmetic.
        pub type Projective = $crate::arkworks::ark_ec::$model::Projective<Config>;
    };
    (@pairing) => {
        type G2Base = <$crate::arkworks!(@params G2Affine) as $crate::internal::GroupParams>::Base;
        type Target = <$crate::arkworks!(@params Gt) as $crate::internal::PairingParams>::Target;

        /// The field of G2's coordinates.
        pub type G2Field =
            <G2Base as $crate::arkworks::Counterpart>::Over<Fq, { <G2Base as $crate::internal::TowerField>::DEGREE }>;
        /// The field of the pairing's values.
        pub type TargetField =
            $crate::arkworks::Extension<Target, Fq, { <Target as $crate::internal::TowerField>::DEGREE }>;

        /// The curve of G1, as gadgets take it.
        pub type G1Config = $crate::arkworks::Weierstrass<$crate::arkworks!(@params G1Affine), Fq, Fr>;
        /// The curve of G2.
        pub type G2Config = $crate::arkworks::Weierstrass<$crate::arkworks!(@params G2Affine), G2Field, Fr>;
        /// A point of G1, for storage and for pairings.
        pub type G1Affine = $crate::arkworks::Affine<G1Config>;
        /// A point of G1, for arithmetic.
        pub type G1Projective = $crate::arkworks::Projective<G1Config>;
        /// A point of G2, for storage and for pairings.
        pub type G2Affine = $crate::arkworks::Affine<G2Config>;
        /// A point of G2, for arithmetic.
        pub type G2Projective = $crate::arkworks::Projective<G2Config>;
        /// A second argument with its Miller lines computed once.
        pub type G2Prepared = $crate::arkworks::G2Prepared<G2Config>;
        /// The pairing.
        pub type Engine = $crate::arkworks::Engine<$crate::arkworks!(@params Gt), G1Config, G2Config, TargetField>;

        $crate::arkworks_reduction!();
    };
}

/// Names `Reduction`, if the runtime has its feature `ark-groth16`.
#[cfg(feature = "ark-groth16")]
#[doc(hidden)]
#[macro_export]
macro_rules! arkworks_reduction {
    () => {
        /// The second parameter of `Groth16`, which makes its prover use our NTT.
        pub type Reduction = $crate::arkworks::Reduction<G1Config>;
    };
}

/// Names `Reduction`, if the runtime has its feature `ark-groth16`.
#[cfg(not(feature = "ark-groth16"))]
#[doc(hidden)]
#[macro_export]
macro_rules! arkworks_reduction {
    () => {};
}
