//! Gt on BLS24 against the order in gnark-crypto's source, `ecc/bls24-315/internal/fptower/e24.go`.

use curvegen_curves::bls24_315::{Fp, Gt, GtFormat};

/// `E24.Bytes` starts with `D0.C0.B0.A0` and runs through the innermost index first, as the text form does.
#[test]
fn degree_24_starts_with_the_lowest_coefficient() {
    let text = Gt::generator().to_string().replace(['[', ']', ' '], "");
    let bytes = Vec::from_iter(text.split(',').flat_map(|number| number.parse::<Fp>().unwrap().to_be_bytes()));
    super::assert_same_gt(Gt::generator(), GtFormat::Gnark, &bytes);
    assert_eq!(Gt::identity().encode(GtFormat::Gnark).iter().position(|&byte| byte != 0), Some(39));
}
