//! The transcripts from a shared library, or from a WebAssembly module.

use std::ffi::{CString, c_char};

#[unsafe(no_mangle)]
pub extern "C" fn transcripts() -> *const c_char {
    let mut text = String::new();
    probe::on_each_backend(&mut text);
    CString::new(text).unwrap().into_raw()
}
