//! The transcripts with neither `std` nor an allocator: the link fails if anything needs one.

#![no_std]
#![no_main]

use core::ffi::c_int;
use core::fmt::{self, Write};

#[link(name = "c")]
unsafe extern "C" {
    safe fn putchar(byte: c_int) -> c_int;
    safe fn abort() -> !;
}

struct Output;

impl Write for Output {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.bytes().try_for_each(|byte| if putchar(byte.into()) < 0 { Err(fmt::Error) } else { Ok(()) })
    }
}

#[unsafe(no_mangle)]
extern "C" fn main() -> c_int {
    probe::on_each_backend(&mut Output);
    0
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    abort()
}

/// The prebuilt `core` names it, though nothing unwinds.
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() {}
