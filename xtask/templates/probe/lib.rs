//! The transcripts of some curves. `CURVES` follows.

#![no_std]

use curvegen_runtime::internal::backend::Backend;
pub use curvegen_support::transcript::Transcript;

pub fn on_each_backend(out: &mut dyn core::fmt::Write) {
    // The detected one comes first.
    let detected = Backend::current();
    let others = Backend::ALL.into_iter().rev().filter(|backend| *backend != detected);
    for backend in [detected].into_iter().chain(others).filter(|backend| backend.select()) {
        writeln!(out, "# {}", backend.name()).unwrap();
        CURVES.iter().for_each(|write| write(&mut Transcript(out)));
    }
}
