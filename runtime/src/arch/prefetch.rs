//! A hint to the cache, for addresses that are public.

/// Starts to fetch a value, where the target can: into the first level if it is needed `soon`, or else the second.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T, soon: bool) {
    #[cfg(target_arch = "x86_64")]
    for line in 0..size_of::<T>().div_ceil(64) + usize::from(align_of::<T>() < 64) {
        use core::arch::x86_64::{_MM_HINT_T0, _MM_HINT_T1, _mm_prefetch};
        let line = core::ptr::from_ref(value).cast::<i8>().wrapping_add((64 * line).min(size_of::<T>() - 1));
        // SAFETY: every x86-64 processor has the instruction, which never faults.
        unsafe { if soon { _mm_prefetch::<_MM_HINT_T0>(line) } else { _mm_prefetch::<_MM_HINT_T1>(line) } };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (value, soon);
}
