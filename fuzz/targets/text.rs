//! The text form of field elements, points and Gt.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::sync::LazyLock;

use curvegen_curves::pbc_dynamic::Pairing;
use curvegen_curves::{bls12_381, k163};
use curvegen_fuzz::*;

fn text(input: &Input, valid: impl FnOnce() -> String) -> String {
    String::from_utf8_lossy(&input.edited(|| valid().into())).into()
}

/// The value that was read, which prints as text that reads as itself.
fn round_trip<T: Display + Debug + PartialEq, E: Display + Debug>(
    text: &str,
    read: impl Fn(&str) -> Result<T, E>,
) -> Option<T> {
    let value = read(text).map_err(|error| assert!(!error.to_string().is_empty())).ok()?;
    assert_eq!(read(&value.to_string()).unwrap(), value);
    Some(value)
}

fn field<F: FromStr<Err: Display + Debug> + Display + Debug + PartialEq + From<u64>>(input: &Input) {
    round_trip(&text(input, || F::from(input.value).to_string()), F::from_str);
}

macro_rules! groups {
    ($curve:ident: $($group:ident),*) => {
        &[field::<$curve::Fp> as Decoder, field::<$curve::Fr>, $(|input| {
            let valid = || $curve::$group::from($curve::$group::generator() * $curve::Fr::from(input.value)).to_string();
            if let Some(element) = round_trip(&text(input, valid), $curve::$group::from_str) {
                assert_eq!(element * -$curve::Fr::from(1), -element * $curve::Fr::from(1), "its order is not r");
            }
        }),*]
    };
}

static DYNAMIC: LazyLock<Pairing> = LazyLock::new(|| Pairing::from_param("type a1 p 1091 n 91 l 12").unwrap());

fn dynamic(input: &Input) {
    let (group, scalar) = (&*DYNAMIC, DYNAMIC.fr_from_u64(input.value));
    let [point, power] = [(&group.g1_generator() * &scalar).unwrap().to_string(), group.gt_generator().to_string()];
    round_trip(&text(input, || point), |text| group.g1_from_str(text));
    round_trip(&text(input, || power), |text| group.gt_from_str(text));
    round_trip(&text(input, || scalar.to_string()), |text| group.fr_from_str(text));
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some(input) = Input::new(data) else { return };
    input.run(&[
        groups!(bls12_381: G1Affine, G2Affine, Gt),
        groups!(smallest: G1Affine, G2Affine, Gt),
        groups!(isogeny: G1Affine, G2Affine, Gt),
        groups!(composite: G1Affine, Gt),
        groups!(plain_cofactor: Affine),
        groups!(k163: Affine),
        groups!(binary_general: Affine),
        groups!(binary_pairing: G1Affine, Gt),
        groups!(ternary: G1Affine, Gt),
        &[field::<bls12_381::Fp12>, field::<smallest::Fp6>, dynamic],
    ]);
});
