//! Between four residues and their bundle.

use super::backend::Avx2;
use super::{Bundle, Digits, MOST_LANES};

type Square<'a> = [&'a [u64; MOST_LANES]; MOST_LANES];

#[inline(always)]
pub(super) fn pack<const L: usize>(avx2: Avx2, batch: &mut Bundle<L>, lanes: [&Digits<L>; MOST_LANES]) {
    for (i, rows) in batch.0.as_chunks_mut().0.iter_mut().enumerate() {
        transpose(avx2, lanes.map(|lane| &lane.0.as_chunks().0[i]), rows.each_mut());
    }
}

#[inline(always)]
pub(super) fn unpack<const L: usize>(avx2: Avx2, batch: &Bundle<L>, mut lanes: [&mut Digits<L>; MOST_LANES]) {
    for (i, rows) in batch.0.as_chunks().0.iter().enumerate() {
        transpose(avx2, rows.each_ref(), lanes.each_mut().map(|lane| &mut lane.0.as_chunks_mut().0[i]));
    }
}

/// Assembly, unlike intrinsics, can be inlined into code that was not compiled for AVX2.
#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
#[allow(unsafe_code)]
#[inline(always)]
fn transpose(_: Avx2, [a, b, c, d]: Square<'_>, [w, x, y, z]: [&mut [u64; MOST_LANES]; MOST_LANES]) {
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

#[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
fn transpose(_: Avx2, from: Square<'_>, to: [&mut [u64; MOST_LANES]; MOST_LANES]) {
    for (i, row) in to.into_iter().enumerate() {
        *row = from.map(|column| column[i]);
    }
}
