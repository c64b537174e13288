//! The laws behind [`laws!`](crate::laws!). Nothing else here is covered by the compatibility promise.
//!
//! Only the glue is generic: proptest and the big-integer oracles are compiled once for all curves.

mod batches;
mod edwards;
mod encodings;
mod fields;
mod groups;
mod harness;
mod hashing;
mod kernels;
mod msm;
mod multiples;
mod ntt;
mod order;
mod pairings;
mod quotient;
mod small;
mod torsion;

pub use batches::*;
pub use encodings::*;
pub use fields::*;
pub use groups::*;
pub use harness::{on_every_backend, once};
pub use hashing::*;
pub use kernels::*;
pub use msm::*;
pub use multiples::*;
pub use ntt::*;
pub use order::*;
pub use pairings::*;
pub use quotient::*;
pub use small::{eta_pairing, small_field, small_points};
pub use torsion::*;

pub use crate::arch::per_thread::ThreadBackend;

/// Expands to the property tests of a generated module: seeded, and run on every back end at hand.
///
/// ```ignore
/// curvegen_runtime::laws!(curvegen_curves::bls12_381);
/// ```
///
/// The tests have fixed names, so give each curve a module of its own. Each switches the back end for
/// its own thread alone.
#[macro_export]
macro_rules! laws {
    ($module:path) => {
        $crate::laws! {
            @tests $module;
            fp_kernels_match_big_integers: kernels(Fp),
            fr_kernels_match_big_integers: kernels(Fr),
            fp_matches_big_integers: prime_field(Fp),
            fr_matches_big_integers: scalars(Fr),
            order_has_its_traits_or_its_subgroups: order(Engine),
            tower_matches_big_integers: tower(Engine),
            g1_is_a_group: group(G1Projective),
            g2_is_a_group: group(G2Projective),
            gt_is_a_group: group(Gt),
            g1_multiples_agree: multiples(G1Projective),
            g2_multiples_agree: multiples(G2Projective),
            gt_multiples_agree: multiples(Gt),
            fr_has_powers_by_any_integer: fixed_powers(Fr),
            g1_refuses_and_clears_small_orders: point_torsion(G1Affine),
            g2_refuses_and_clears_small_orders: point_torsion(G2Affine),
            gt_refuses_small_orders: gt_torsion(Gt),
            g2_refuses_other_points_of_order_r: other_points_of_order_r(Gt),
            g2_holds_the_whole_twist_only_if_asked: whole_twist(Engine),
            g1_follows_chords_and_tangents: points(G1Affine),
            g2_follows_chords_and_tangents: points(G2Affine),
            g1_refuses_points_outside_it: subgroup(G1Affine),
            g2_refuses_points_outside_it: subgroup(G2Affine),
            g1_has_canonical_bytes: point_bytes(G1Affine),
            g2_has_canonical_bytes: point_bytes(G2Affine),
            gt_has_canonical_bytes: gt_bytes(Gt),
            g1_msm_is_the_naive_sum: msm(G1Affine),
            g2_msm_is_the_naive_sum: msm(G2Affine),
            g1_batches_are_the_single_calls: point_batches(G1Affine),
            g2_batches_are_the_single_calls: point_batches(G2Affine),
            fp_hashes_as_the_rfc_says: hashed_field(Fp),
            fr_hashes_as_the_rfc_says: hashed_field(Fr),
            g1_hashes_as_the_rfc_says: hashed_points(G1Affine),
            g2_hashes_as_the_rfc_says: hashed_points(G2Affine),
            pairing_is_bilinear: bilinearity(Engine),
            pairings_multiply: products(Engine),
            batches_hold_each_pairing: batches(Engine),
            back_ends_agree: agreement(Engine),
        }
    };
    (@tests $module:path; $($test:ident: $law:ident($type:ident),)+) => {$(
        #[test]
        fn $test() {
            use $module as curve;
            $crate::laws::once::<curve::$type, _>($crate::laws::$law);
        }
    )+};
}

/// [`laws!`](crate::laws!) for the module of a field with no curve.
#[macro_export]
macro_rules! field_laws {
    ($module:path) => {
        $crate::laws! {
            @tests $module;
            fp_kernels_match_big_integers: kernels(Fp),
            fp_matches_big_integers: prime_field(Fp),
            fp_has_fixed_powers_and_batched_inverses: fixed_powers(Fp),
            fp_has_its_ntt: transforms(Fp),
            fp_hashes_as_the_rfc_says: hashed_field(Fp),
        }
    };
}

/// [`laws!`](crate::laws!) for the module of a plain curve over a prime field.
#[macro_export]
macro_rules! plain_laws {
    ($module:path) => {
        $crate::field_laws!($module);
        $crate::laws! {
            @tests $module;
            fr_kernels_match_big_integers: kernels(Fr),
            fr_matches_big_integers: scalars(Fr),
            fr_hashes_as_the_rfc_says: hashed_field(Fr),
            points_are_a_group: group(Projective),
            multiples_agree: multiples(Projective),
            small_orders_are_refused_and_cleared: point_torsion(Affine),
            points_follow_chords_and_tangents: points(Affine),
            points_outside_the_group_are_refused: subgroup(Affine),
            points_have_canonical_bytes: point_bytes(Affine),
            msm_is_the_naive_sum: msm(Affine),
            batches_are_the_single_calls: point_batches(Affine),
            points_hash_as_the_rfc_says: hashed_points(Affine),
        }
    };
}

/// [`laws!`](crate::laws!) for the module of an ordinary curve over GF(2^m).
#[macro_export]
macro_rules! binary_laws {
    ($module:path) => {
        $crate::binary_laws!(@ $module, Affine, Projective);
    };
    (@ $module:path, $affine:ident, $projective:ident) => {
        $crate::laws! {
            @tests $module;
            fp_matches_long_multiplication: small_field(Fp),
            fr_kernels_match_big_integers: kernels(Fr),
            fr_matches_big_integers: scalars(Fr),
            points_are_a_group: group($projective),
            multiples_agree: multiples($projective),
            points_add_hash_and_encode: small_points($affine),
        }
    };
}

/// [`laws!`](crate::laws!) for the module of an η_T pairing.
#[macro_export]
macro_rules! eta_laws {
    ($module:path) => {
        $crate::binary_laws!(@ $module, G1Affine, G1Projective);
        $crate::laws! {
            @tests $module;
            gt_is_a_group: group(Gt),
            gt_multiples_agree: multiples(Gt),
            pairing_is_bilinear_by_every_way: eta_pairing(Gt),
        }
    };
}
