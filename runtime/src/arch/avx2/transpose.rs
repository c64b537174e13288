//! Between four digits of each of four residues, and those digits side by side.

use super::{Avx2, LANES, Words};

/// Assembly, unlike intrinsics, can be inlined into code that was not compiled for AVX2.
#[inline(always)]
pub(super) fn transpose(_: Avx2, [a, b, c, d]: [&Words; LANES], [w, x, y, z]: [&mut Words; LANES]) {
    // SAFETY: the token proves AVX2. The code reads and writes just these eight arrays, and all vector
    // registers are declared clobbered.
    unsafe {
        core::arch::asm!(
            "vmovupd xmm0, [{a}]; vinsertf128 ymm0, ymm0, [{c}], 1",
            "vmovupd xmm1, [{b}]; vinsertf128 ymm1, ymm1, [{d}], 1",
            "vmovupd xmm2, [{a}+16]; vinsertf128 ymm2, ymm2, [{c}+16], 1",
            "vmovupd xmm3, [{b}+16]; vinsertf128 ymm3, ymm3, [{d}+16], 1",
            "vpunpcklqdq ymm4, ymm0, ymm1; vmovupd [{w}], ymm4",
            "vpunpckhqdq ymm4, ymm0, ymm1; vmovupd [{x}], ymm4",
            "vpunpcklqdq ymm4, ymm2, ymm3; vmovupd [{y}], ymm4",
            "vpunpckhqdq ymm4, ymm2, ymm3; vmovupd [{z}], ymm4",
            "vzeroupper",
            a = in(reg) a, b = in(reg) b, c = in(reg) c, d = in(reg) d,
            w = in(reg) w, x = in(reg) x, y = in(reg) y, z = in(reg) z,
            out("xmm0") _, out("xmm1") _, out("xmm2") _, out("xmm3") _, out("xmm4") _, out("xmm5") _,
            out("xmm6") _, out("xmm7") _, out("xmm8") _, out("xmm9") _, out("xmm10") _, out("xmm11") _,
            out("xmm12") _, out("xmm13") _, out("xmm14") _, out("xmm15") _,
            options(nostack, preserves_flags),
        );
    }
}
