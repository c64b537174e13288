//! Bytes that other libraries have accepted, and the words in which we refuse them.

use curvegen_curves::bls12_381::*;

/// So many bytes, of which all but the first and last are zero.
fn sparse(length: usize, first: u8, last: u8) -> Vec<u8> {
    [vec![first], vec![0; length - 2], vec![last]].concat()
}

#[test]
fn points_are_refused_for_the_right_cause() {
    use EncodingError::*;
    let cause = |bytes: &[u8]| {
        let format = if bytes.len() == 48 { G1Affine::COMPRESSED } else { G1Affine::UNCOMPRESSED };
        assert!(bool::from(G1Affine::decode(bytes, format).is_none()));
        G1Affine::decode_vartime(bytes, format).unwrap_err()
    };
    for (length, first, last, expected) in [
        (48, 0x80, 4, NotInSubgroup),
        (48, 0x80, 0, NotInSubgroup),
        (48, 0x80, 1, NotOnCurve),
        (48, 0xc0, 1, InvalidFlags),
        (48, 0xe0, 0, InvalidFlags),
        (48, 0x40, 0, InvalidFlags),
        (48, 0x00, 0, InvalidFlags),
        (96, 0xc0, 0, InvalidFlags),
        (96, 0x60, 0, InvalidFlags),
        (96, 0x40, 1, InvalidFlags),
        (96, 0x00, 0, NotOnCurve),
        (96, 0x00, 2, NotInSubgroup),
    ] {
        assert_eq!(cause(&sparse(length, first, last)), expected, "{length} bytes: {first:#x} … {last}");
    }

    let mut p = (-Fp::one()).to_be_bytes();
    (p[0], p[47]) = (p[0] | 0x80, p[47] + 1);
    assert_eq!(cause(&p), OutOfRange);
}

#[test]
fn the_order_is_no_scalar() {
    let mut r = (-Fr::one()).to_bytes();
    r[0] += 1;
    assert!(bool::from(Fr::from_bytes(&r).is_none()));
    r.reverse();
    assert!(bool::from(Fr::from_be_bytes(&r).is_none()));
}

#[cfg(feature = "common")]
#[test]
fn errors_name_their_cause() {
    let short = G1Affine::decode_vartime(&[0; 47], PointFormat::ZcashCompressed);
    assert_eq!(short.unwrap_err().to_string(), "expected 48 bytes, found 47");
    let too_long = G2Affine::generator().encode(PointFormat::Eip196);
    assert_eq!(too_long.unwrap_err().to_string(), "the format holds 256 bits, but p has 381");
    let no_room = crate::curves::smallest::curve::G1Affine::encoded_len(PointFormat::ZcashCompressed);
    assert_eq!(no_room.unwrap_err().to_string(), "the format needs 3 spare bits in the top byte of p, which has 1");
}

#[test]
fn no_format_needs_a_heap() {
    let (q, e) = (G2Affine::generator(), Gt::generator());
    let point = |&format| q.encode(format).and_then(|bytes| G2Affine::decode_vartime(&bytes, format)) == Ok(q);
    let value = |&format| Gt::decode_vartime(&e.encode(format), format) == Ok(e);
    let work = || (PointFormat::ALL.iter().filter(|format| point(*format)).count(), GtFormat::ALL.iter().all(value));
    assert_eq!(curvegen_tests_optimised::heap::allocations(work), (0, (PointFormat::ALL.len() - 2, true)));
}
