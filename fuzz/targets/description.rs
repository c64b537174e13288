//! TOML descriptions, in any text encoding.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| curvegen_fuzz::check_description(bytes, "curve.toml"));
