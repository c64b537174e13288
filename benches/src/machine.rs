//! The processor that the timings are from.

use std::time::Duration;

/// Its name, with the family and model, as a virtual machine may hide the rest.
pub fn processor() -> String {
    #[cfg(target_arch = "x86_64")]
    if let cpuid = raw_cpuid::CpuId::new()
        && let Some((brand, features)) = cpuid.get_processor_brand_string().zip(cpuid.get_feature_info())
    {
        return format!("{} (family {}, model {})", brand.as_str(), features.family_id(), features.model_id());
    }
    std::env::consts::ARCH.into()
}

/// The core's clock, from a chain of products that each wait 3 cycles for the last. The time-stamp counter has another rate.
pub fn gigahertz(duration: Duration) -> f64 {
    const PRODUCTS: u32 = 100_000;
    const LATENCY: u32 = 3;
    let chain = |&seed: &u64| (0..PRODUCTS).fold(seed, |x, _| opaque(x.wrapping_mul(x)));
    let time =
        curvegen_support::timing::interleave(&mut [&mut curvegen_support::timing::Runner::new(3, chain)], duration)[0];
    f64::from(PRODUCTS * LATENCY) / (time.0 * 1e3)
}

/// Unlike `black_box`, it leaves the value in its register.
fn opaque(mut x: u64) -> u64 {
    // SAFETY: there is no instruction.
    unsafe { std::arch::asm!("/* {} */", inout(reg) x, options(nomem, nostack, preserves_flags)) };
    x
}
