//! Files as people really write them give the clean file's curve.

use std::fs;

use curvegen::internal::curve;

use crate::{BLS12_381, curve_of, shipped};

#[test]
fn encodings_and_line_ends() {
    let clean = format!("# Ó hÉigeartaigh's notes\n{}", fs::read_to_string(shipped("bn254-nogami")).unwrap());
    let (crlf, marked) = (clean.replace('\n', "\r\n"), format!("\u{feff}{clean}"));
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let files = [
        crlf.clone().into_bytes(),
        format!("{crlf}\u{1a}").into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        clean.replace('\n', " # a comment\n").into_bytes(),
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&format!("\u{feff}{crlf}"), u16::to_le_bytes),
        clean.chars().map(|latin1| latin1 as u8).collect(),
    ];
    let (dir, expected) = (tempfile::tempdir().unwrap(), curve_of(&clean).to_toml());
    for bytes in files {
        let path = dir.path().join("curve.toml");
        fs::write(&path, bytes).unwrap();
        assert_eq!(curve::load(path).unwrap().to_toml(), expected);
    }
}

#[test]
fn bytes_that_are_no_text_are_named_as_the_cause() {
    let without_mark: Vec<_> = BLS12_381.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [&b"family = 'bls12'\nz = '\x960xd201000000010000'"[..], b"family =\xa0'bn'\nz = 1", &without_mark] {
        let fault = curve::Subject::from_bytes(bytes, "curve.toml").unwrap_err().to_string();
        assert!(fault.contains("as UTF-8"), "{fault}");
    }
}

#[test]
fn case_signs_and_spaces() {
    let expected = curve_of(BLS12_381).to_toml();
    for text in [
        "FAMILY = 'BLS12'\nZ = '-0XD201000000010000'\nTwist = 'm'\nFinal-Exponent = 'Fast'\npairing = 'Optimal Ate'",
        "family = 'ｂｌｓ１２'\nz = '－０ｘｄ２01000000010000'",
        "family = ' BLS-12 '\nz = '−0xd201_0000_0001_0000'",
        "family\u{a0}=\u{a0}'bls12'\nz = '-15 132 376 222\u{202f}941 642 752\u{200b}'",
        "family = 'bls12'\nz = '-(2**63 + 2**62 + 2**60 + 2**57 + 2**48 + 2**16)'",
        "family = 'bls12'\nz = '–2⁶³ – 2⁶² – 2^{60} – 2^57 – 2^48 – 256×256'",
        "family = 'bls12'\nz = '''\n-0xd2010000\n   00010000\n'''\nk = '12'\nb = 0x4",
        "family = 'bls12'\nz = '-0xd201000000010000'\ntower = ['U**2+1', 'V³ − U − 1', '-v + w*w']\nomega = 'W'",
    ] {
        assert_eq!(curve_of(text).to_toml(), expected, "{text}");
    }
}

#[test]
fn the_canonical_spelling_reads_back_as_itself() {
    let name = r#""a \"b\" \\ é\u00a0c""#;
    let odd_name = curve_of(&format!("{BLS12_381}name = {name}\nfinal_exponent = 'exact'\nencoding = 'sec1'"));
    for curve in [odd_name, curve::load(shipped("bls12-377")).unwrap(), curve::load(shipped("bn254-nogami")).unwrap()] {
        assert_eq!(format!("{:?}", curve_of(&curve.to_toml())), format!("{curve:?}"));
    }
}

#[test]
fn tuning_reads_back_and_its_faults_are_named() {
    let plain = crate::SMALL;
    let tuned = curve_of(&format!("{plain}[Tuning]\nlag = '0'\nPaired-Rows = false\ncolumns = 4\n"));
    assert_eq!(tuned.to_toml(), curve_of(plain).to_toml() + "\n[tuning]\nlag = 0\npaired_rows = false\n");
    assert_eq!(curve_of(&tuned.to_toml()).tuning, tuned.tuning);
    for (line, fault) in [("lag = 9", "lag` cannot be 9"), ("lags = 1", "`lags`"), ("paired_rows = 2", "paired_rows`")]
    {
        let found = crate::fault_of(&format!("{plain}[tuning]\n{line}\n"));
        assert!(found.contains(fault), "{found}");
    }
}
