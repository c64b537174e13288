// @generated from the descriptions in curves/ by `cargo xtask gen`.
//! Kernels that take the modulus and its width as data.

use ::curvegen_runtime::internal::any_width as rt;

/// The kernels of every back end.
#[derive(Clone, Copy, Debug)]
pub struct Kernels;
// SAFETY: each kernel uses the instructions of its back end alone, touches only the operands that its width
// or its layout describes, and restores the callee-saved registers, whatever the words hold.
unsafe impl rt::Library for Kernels {
    const PORTABLE: rt::Portable = rt::Portable {
        mul_wide,
        square_wide,
        divide_by_r,
    };
    const FAMILIES: &'static [&'static rt::Family] = &[
        #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
        &adx::FAMILY,
        #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
        &comba::FAMILY,
    ];

    #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
    const DIGITS: &'static [rt::DigitKernel] = &ifma::DIGITS;

    #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
    const LANES: &'static [rt::LaneKernels] = &avx2::LANES;
}

fn mul_wide(t: &mut [u64], a: &[u64], b: &[u64]) {
    let n = a.len();
    for (i, b) in b.iter().enumerate() {
        let mut c = 0;
        for (t, &a) in t[i..i + n].iter_mut().zip(a) {
            (*t, c) = b.carrying_mul_add(a, *t, c);
        }
        t[i + n] = c;
    }
}

fn square_wide(t: &mut [u64], a: &[u64]) {
    let n = a.len();
    for (i, b) in a.iter().enumerate() {
        let mut c = 0;
        for (t, &a) in t[2 * i + 1..i + n].iter_mut().zip(&a[i + 1..]) {
            (*t, c) = b.carrying_mul_add(a, *t, c);
        }
        t[i + n] = c;
    }
    let (mut shifted_out, mut c) = (0, 0);
    for ([low, high], &a) in t.as_chunks_mut().0.iter_mut().zip(a) {
        let doubled = [(*low << 1) | shifted_out, (*high << 1) | (*low >> 63)];
        shifted_out = *high >> 63;
        (*low, c) = a.carrying_mul_add(a, doubled[0], c);
        let (sum, carry) = doubled[1].overflowing_add(c);
        (*high, c) = (sum, u64::from(carry));
    }
}

fn divide_by_r(t: &mut [u64], p: &[u64], inverse: u64) {
    let n = p.len();
    for i in 0..n {
        let (q, mut c) = (t[i].wrapping_mul(inverse), 0);
        for (t, &p) in t[i..i + n].iter_mut().zip(p) {
            (*t, c) = q.carrying_mul_add(p, *t, c);
        }
        t[i + n] = c;
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod adx {
    use super::rt;
    pub static FAMILY: rt::Family = rt::Family {
        backend: ::curvegen_runtime::internal::backend::Backend::Adx,
        unrolled: [
            rt::Assembled {
                words: 1,
                mul_wide: mul_wide_words_1,
                square_wide: square_wide_words_1,
                divide_by_r: divide_by_r_words_1,
                reduce_small: Some(reduce_small_words_1),
            },
            rt::Assembled {
                words: 2,
                mul_wide: mul_wide_words_2,
                square_wide: square_wide_words_2,
                divide_by_r: divide_by_r_words_2,
                reduce_small: Some(reduce_small_words_2),
            },
            rt::Assembled {
                words: 3,
                mul_wide: mul_wide_words_3,
                square_wide: square_wide_words_3,
                divide_by_r: divide_by_r_words_3,
                reduce_small: Some(reduce_small_words_3),
            },
            rt::Assembled {
                words: 4,
                mul_wide: mul_wide_words_4,
                square_wide: square_wide_words_4,
                divide_by_r: divide_by_r_words_4,
                reduce_small: Some(reduce_small_words_4),
            },
            rt::Assembled {
                words: 5,
                mul_wide: mul_wide_words_5,
                square_wide: square_wide_words_5,
                divide_by_r: divide_by_r_words_5,
                reduce_small: Some(reduce_small_words_5),
            },
            rt::Assembled {
                words: 6,
                mul_wide: mul_wide_words_6,
                square_wide: square_wide_words_6,
                divide_by_r: divide_by_r_words_6,
                reduce_small: Some(reduce_small_words_6),
            },
            rt::Assembled {
                words: 7,
                mul_wide: mul_wide_words_7,
                square_wide: square_wide_words_7,
                divide_by_r: divide_by_r_words_7,
                reduce_small: Some(reduce_small_words_7),
            },
            rt::Assembled {
                words: 8,
                mul_wide: mul_wide_words_8,
                square_wide: square_wide_words_8,
                divide_by_r: divide_by_r_words_8,
                reduce_small: Some(reduce_small_words_8),
            },
        ],
        blocked: &[
            rt::Assembled {
                words: 5,
                mul_wide: mul_wide_blocks_5,
                square_wide: square_wide_blocks_5,
                divide_by_r: divide_by_r_blocks_5,
                reduce_small: None,
            },
            rt::Assembled {
                words: 6,
                mul_wide: mul_wide_blocks_6,
                square_wide: square_wide_blocks_6,
                divide_by_r: divide_by_r_blocks_6,
                reduce_small: None,
            },
            rt::Assembled {
                words: 7,
                mul_wide: mul_wide_blocks_7,
                square_wide: square_wide_blocks_7,
                divide_by_r: divide_by_r_blocks_7,
                reduce_small: None,
            },
            rt::Assembled {
                words: 8,
                mul_wide: mul_wide_blocks_8,
                square_wide: square_wide_blocks_8,
                divide_by_r: divide_by_r_blocks_8,
                reduce_small: None,
            },
        ],
    };

    #[unsafe(naked)]
    unsafe extern "sysv64" fn mul_wide_words_1(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov r8, rdx
mov rdx, [r8]
mulx r11, r10, [rsi]
mov [rdi], r10
mov [rdi+8], r11
mov qword ptr [rdi+16], 0
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn square_wide_words_1(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov rdx, [rsi]
mulx r8, r9, rdx
mov [rdi], r9
mov [rdi+8], r8
mov qword ptr [rdi+16], 0
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide_by_r_words_1(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov r8, rdx
mov r10, [rsi]
mov rdx, r10
imul rdx, [r8+8]
xor r11, r11
mulx r9, rax, [r8]
adox r10, rax
adcx r11, r9
mov rax, 0
adox r11, rax
mov [rdi], r11
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn reduce_small_words_1(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov r8, rdx
mov r10, [rsi]
mov rdx, r10
imul rdx, [r8+8]
xor r11, r11
mulx r9, rax, [r8]
adox r10, rax
adcx r11, r9
mov rax, 0
adox r11, rax
add r11, [rsi+8]
mov r10, 0
adc r10, 0
mov rdx, r11
sub r11, [r8]
sbb r10, 0
cmovc r11, rdx
mov [rdi], r11
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn mul_wide_words_2(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov r8, rdx
mov rdx, [r8]
mulx r11, r10, [rsi]
mulx rcx, rax, [rsi+8]
add r11, rax
adc rcx, 0
mov [rdi], r10
mov rdx, [r8+8]
xor r10, r10
mulx r9, rax, [rsi]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [rsi+8]
adox rcx, rax
adcx r10, r9
mov rax, 0
adox r10, rax
mov [rdi+8], r11
mov [rdi+16], rcx
mov [rdi+24], r10
mov qword ptr [rdi+32], 0
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn square_wide_words_2(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov rdx, [rsi]
mulx r10, r9, [rsi+8]
mov [rdi+8], r9
mov [rdi+16], r10
xor r9, r9
mov rdx, [rsi]
mulx r8, rax, rdx
mov [rdi], rax
mov r9, [rdi+8]
adcx r9, r9
adox r9, r8
mov [rdi+8], r9
mov rdx, [rsi+8]
mulx r8, rax, rdx
mov r9, [rdi+16]
adcx r9, r9
adox r9, rax
mov [rdi+16], r9
mov r9, 0
adcx r9, r9
adox r9, r8
mov [rdi+24], r9
mov qword ptr [rdi+32], 0
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide_by_r_words_2(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov r8, rdx
mov r10, [rsi]
mov r11, [rsi+8]
mov rdx, r10
imul rdx, [r8+16]
xor rcx, rcx
mulx r9, rax, [r8]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+8]
adox r11, rax
adcx rcx, r9
mov rax, 0
adox rcx, rax
mov rdx, r11
imul rdx, [r8+16]
xor r10, r10
mulx r9, rax, [r8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+8]
adox rcx, rax
adcx r10, r9
mov rax, 0
adox r10, rax
mov [rdi], rcx
mov [rdi+8], r10
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn reduce_small_words_2(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov r8, rdx
mov r10, [rsi]
mov r11, [rsi+8]
mov rdx, r10
imul rdx, [r8+16]
xor rcx, rcx
mulx r9, rax, [r8]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+8]
adox r11, rax
adcx rcx, r9
mov rax, 0
adox rcx, rax
mov rdx, r11
imul rdx, [r8+16]
xor r10, r10
mulx r9, rax, [r8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+8]
adox rcx, rax
adcx r10, r9
mov rax, 0
adox r10, rax
add rcx, [rsi+16]
adc r10, [rsi+24]
mov r11, 0
adc r11, 0
mov rdx, rcx
sub rcx, [r8]
mov r9, r10
sbb r10, [r8+8]
sbb r11, 0
cmovc rcx, rdx
mov [rdi], rcx
cmovc r10, r9
mov [rdi+8], r10
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn mul_wide_words_3(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
mov r8, rdx
mov rdx, [r8]
mulx r11, r10, [rsi]
mulx rcx, rax, [rsi+8]
add r11, rax
mulx rbx, rax, [rsi+16]
adc rcx, rax
adc rbx, 0
mov [rdi], r10
mov rdx, [r8+8]
xor r10, r10
mulx r9, rax, [rsi]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [rsi+8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [rsi+16]
adox rbx, rax
adcx r10, r9
mov rax, 0
adox r10, rax
mov [rdi+8], r11
mov rdx, [r8+16]
xor r11, r11
mulx r9, rax, [rsi]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [rsi+8]
adox rbx, rax
adcx r10, r9
mulx r9, rax, [rsi+16]
adox r10, rax
adcx r11, r9
mov rax, 0
adox r11, rax
mov [rdi+16], rcx
mov [rdi+24], rbx
mov [rdi+32], r10
mov [rdi+40], r11
mov qword ptr [rdi+48], 0
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn square_wide_words_3(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov rdx, [rsi]
mulx r10, r9, [rsi+8]
mulx r11, rax, [rsi+16]
add r10, rax
adc r11, 0
mov [rdi+8], r9
mov [rdi+16], r10
mov rdx, [rsi+8]
xor r9, r9
mulx r8, rax, [rsi+16]
adox r11, rax
adcx r9, r8
mov rax, 0
adox r9, rax
mov [rdi+24], r11
mov [rdi+32], r9
xor r9, r9
mov rdx, [rsi]
mulx r8, rax, rdx
mov [rdi], rax
mov r9, [rdi+8]
adcx r9, r9
adox r9, r8
mov [rdi+8], r9
mov rdx, [rsi+8]
mulx r8, rax, rdx
mov r9, [rdi+16]
adcx r9, r9
adox r9, rax
mov [rdi+16], r9
mov r9, [rdi+24]
adcx r9, r9
adox r9, r8
mov [rdi+24], r9
mov rdx, [rsi+16]
mulx r8, rax, rdx
mov r9, [rdi+32]
adcx r9, r9
adox r9, rax
mov [rdi+32], r9
mov r9, 0
adcx r9, r9
adox r9, r8
mov [rdi+40], r9
mov qword ptr [rdi+48], 0
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide_by_r_words_3(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
mov r8, rdx
mov r10, [rsi]
mov r11, [rsi+8]
mov rcx, [rsi+16]
mov rdx, r10
imul rdx, [r8+24]
xor rbx, rbx
mulx r9, rax, [r8]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+16]
adox rcx, rax
adcx rbx, r9
mov rax, 0
adox rbx, rax
mov rdx, r11
imul rdx, [r8+24]
xor r10, r10
mulx r9, rax, [r8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+16]
adox rbx, rax
adcx r10, r9
mov rax, 0
adox r10, rax
mov rdx, rcx
imul rdx, [r8+24]
xor r11, r11
mulx r9, rax, [r8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+8]
adox rbx, rax
adcx r10, r9
mulx r9, rax, [r8+16]
adox r10, rax
adcx r11, r9
mov rax, 0
adox r11, rax
mov [rdi], rbx
mov [rdi+8], r10
mov [rdi+16], r11
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn reduce_small_words_3(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
mov r8, rdx
mov r10, [rsi]
mov r11, [rsi+8]
mov rcx, [rsi+16]
mov rdx, r10
imul rdx, [r8+24]
xor rbx, rbx
mulx r9, rax, [r8]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+16]
adox rcx, rax
adcx rbx, r9
mov rax, 0
adox rbx, rax
mov rdx, r11
imul rdx, [r8+24]
xor r10, r10
mulx r9, rax, [r8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+16]
adox rbx, rax
adcx r10, r9
mov rax, 0
adox r10, rax
mov rdx, rcx
imul rdx, [r8+24]
xor r11, r11
mulx r9, rax, [r8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+8]
adox rbx, rax
adcx r10, r9
mulx r9, rax, [r8+16]
adox r10, rax
adcx r11, r9
mov rax, 0
adox r11, rax
add rbx, [rsi+24]
adc r10, [rsi+32]
adc r11, [rsi+40]
mov rcx, 0
adc rcx, 0
mov rdx, rbx
sub rbx, [r8]
mov r9, r10
sbb r10, [r8+8]
mov rax, r11
sbb r11, [r8+16]
sbb rcx, 0
cmovc rbx, rdx
mov [rdi], rbx
cmovc r10, r9
mov [rdi+8], r10
cmovc r11, rax
mov [rdi+16], r11
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn mul_wide_words_4(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
mov r8, rdx
mov rdx, [r8]
mulx r11, r10, [rsi]
mulx rcx, rax, [rsi+8]
add r11, rax
mulx rbx, rax, [rsi+16]
adc rcx, rax
mulx rbp, rax, [rsi+24]
adc rbx, rax
adc rbp, 0
mov [rdi], r10
mov rdx, [r8+8]
xor r10, r10
mulx r9, rax, [rsi]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [rsi+8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [rsi+16]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [rsi+24]
adox rbp, rax
adcx r10, r9
mov rax, 0
adox r10, rax
mov [rdi+8], r11
mov rdx, [r8+16]
xor r11, r11
mulx r9, rax, [rsi]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [rsi+8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [rsi+16]
adox rbp, rax
adcx r10, r9
mulx r9, rax, [rsi+24]
adox r10, rax
adcx r11, r9
mov rax, 0
adox r11, rax
mov [rdi+16], rcx
mov rdx, [r8+24]
xor rcx, rcx
mulx r9, rax, [rsi]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [rsi+8]
adox rbp, rax
adcx r10, r9
mulx r9, rax, [rsi+16]
adox r10, rax
adcx r11, r9
mulx r9, rax, [rsi+24]
adox r11, rax
adcx rcx, r9
mov rax, 0
adox rcx, rax
mov [rdi+24], rbx
mov [rdi+32], rbp
mov [rdi+40], r10
mov [rdi+48], r11
mov [rdi+56], rcx
mov qword ptr [rdi+64], 0
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn square_wide_words_4(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov rdx, [rsi]
mulx r10, r9, [rsi+8]
mulx r11, rax, [rsi+16]
add r10, rax
mulx rcx, rax, [rsi+24]
adc r11, rax
adc rcx, 0
mov [rdi+8], r9
mov [rdi+16], r10
mov rdx, [rsi+8]
xor r9, r9
mulx r8, rax, [rsi+16]
adox r11, rax
adcx rcx, r8
mulx r8, rax, [rsi+24]
adox rcx, rax
adcx r9, r8
mov rax, 0
adox r9, rax
mov [rdi+24], r11
mov [rdi+32], rcx
mov rdx, [rsi+16]
xor r10, r10
mulx r8, rax, [rsi+24]
adox r9, rax
adcx r10, r8
mov rax, 0
adox r10, rax
mov [rdi+40], r9
mov [rdi+48], r10
xor r9, r9
mov rdx, [rsi]
mulx r8, rax, rdx
mov [rdi], rax
mov r9, [rdi+8]
adcx r9, r9
adox r9, r8
mov [rdi+8], r9
mov rdx, [rsi+8]
mulx r8, rax, rdx
mov r9, [rdi+16]
adcx r9, r9
adox r9, rax
mov [rdi+16], r9
mov r9, [rdi+24]
adcx r9, r9
adox r9, r8
mov [rdi+24], r9
mov rdx, [rsi+16]
mulx r8, rax, rdx
mov r9, [rdi+32]
adcx r9, r9
adox r9, rax
mov [rdi+32], r9
mov r9, [rdi+40]
adcx r9, r9
adox r9, r8
mov [rdi+40], r9
mov rdx, [rsi+24]
mulx r8, rax, rdx
mov r9, [rdi+48]
adcx r9, r9
adox r9, rax
mov [rdi+48], r9
mov r9, 0
adcx r9, r9
adox r9, r8
mov [rdi+56], r9
mov qword ptr [rdi+64], 0
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide_by_r_words_4(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
mov r8, rdx
mov r10, [rsi]
mov r11, [rsi+8]
mov rcx, [rsi+16]
mov rbx, [rsi+24]
mov rdx, r10
imul rdx, [r8+32]
xor rbp, rbp
mulx r9, rax, [r8]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+16]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+24]
adox rbx, rax
adcx rbp, r9
mov rax, 0
adox rbp, rax
mov rdx, r11
imul rdx, [r8+32]
xor r10, r10
mulx r9, rax, [r8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+16]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+24]
adox rbp, rax
adcx r10, r9
mov rax, 0
adox r10, rax
mov rdx, rcx
imul rdx, [r8+32]
xor r11, r11
mulx r9, rax, [r8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+16]
adox rbp, rax
adcx r10, r9
mulx r9, rax, [r8+24]
adox r10, rax
adcx r11, r9
mov rax, 0
adox r11, rax
mov rdx, rbx
imul rdx, [r8+32]
xor rcx, rcx
mulx r9, rax, [r8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+8]
adox rbp, rax
adcx r10, r9
mulx r9, rax, [r8+16]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+24]
adox r11, rax
adcx rcx, r9
mov rax, 0
adox rcx, rax
mov [rdi], rbp
mov [rdi+8], r10
mov [rdi+16], r11
mov [rdi+24], rcx
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn reduce_small_words_4(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
mov r8, rdx
mov r10, [rsi]
mov r11, [rsi+8]
mov rcx, [rsi+16]
mov rbx, [rsi+24]
mov rdx, r10
imul rdx, [r8+32]
xor rbp, rbp
mulx r9, rax, [r8]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+16]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+24]
adox rbx, rax
adcx rbp, r9
mov rax, 0
adox rbp, rax
mov rdx, r11
imul rdx, [r8+32]
xor r10, r10
mulx r9, rax, [r8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+16]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+24]
adox rbp, rax
adcx r10, r9
mov rax, 0
adox r10, rax
mov rdx, rcx
imul rdx, [r8+32]
xor r11, r11
mulx r9, rax, [r8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+16]
adox rbp, rax
adcx r10, r9
mulx r9, rax, [r8+24]
adox r10, rax
adcx r11, r9
mov rax, 0
adox r11, rax
mov rdx, rbx
imul rdx, [r8+32]
xor rcx, rcx
mulx r9, rax, [r8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+8]
adox rbp, rax
adcx r10, r9
mulx r9, rax, [r8+16]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+24]
adox r11, rax
adcx rcx, r9
mov rax, 0
adox rcx, rax
add rbp, [rsi+32]
adc r10, [rsi+40]
adc r11, [rsi+48]
adc rcx, [rsi+56]
mov rbx, 0
adc rbx, 0
mov rdx, rbp
sub rbp, [r8]
mov r9, r10
sbb r10, [r8+8]
mov rax, r11
sbb r11, [r8+16]
mov rsi, rcx
sbb rcx, [r8+24]
sbb rbx, 0
cmovc rbp, rdx
mov [rdi], rbp
cmovc r10, r9
mov [rdi+8], r10
cmovc r11, rax
mov [rdi+16], r11
cmovc rcx, rsi
mov [rdi+24], rcx
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn mul_wide_words_5(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
mov r8, rdx
mov rdx, [r8]
mulx r11, r10, [rsi]
mulx rcx, rax, [rsi+8]
add r11, rax
mulx rbx, rax, [rsi+16]
adc rcx, rax
mulx rbp, rax, [rsi+24]
adc rbx, rax
mulx r12, rax, [rsi+32]
adc rbp, rax
adc r12, 0
mov [rdi], r10
mov rdx, [r8+8]
xor r10, r10
mulx r9, rax, [rsi]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [rsi+8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [rsi+16]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [rsi+24]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [rsi+32]
adox r12, rax
adcx r10, r9
mov rax, 0
adox r10, rax
mov [rdi+8], r11
mov rdx, [r8+16]
xor r11, r11
mulx r9, rax, [rsi]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [rsi+8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [rsi+16]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [rsi+24]
adox r12, rax
adcx r10, r9
mulx r9, rax, [rsi+32]
adox r10, rax
adcx r11, r9
mov rax, 0
adox r11, rax
mov [rdi+16], rcx
mov rdx, [r8+24]
xor rcx, rcx
mulx r9, rax, [rsi]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [rsi+8]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [rsi+16]
adox r12, rax
adcx r10, r9
mulx r9, rax, [rsi+24]
adox r10, rax
adcx r11, r9
mulx r9, rax, [rsi+32]
adox r11, rax
adcx rcx, r9
mov rax, 0
adox rcx, rax
mov [rdi+24], rbx
mov rdx, [r8+32]
xor rbx, rbx
mulx r9, rax, [rsi]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [rsi+8]
adox r12, rax
adcx r10, r9
mulx r9, rax, [rsi+16]
adox r10, rax
adcx r11, r9
mulx r9, rax, [rsi+24]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [rsi+32]
adox rcx, rax
adcx rbx, r9
mov rax, 0
adox rbx, rax
mov [rdi+32], rbp
mov [rdi+40], r12
mov [rdi+48], r10
mov [rdi+56], r11
mov [rdi+64], rcx
mov [rdi+72], rbx
mov qword ptr [rdi+80], 0
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn square_wide_words_5(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
mov rdx, [rsi]
mulx r10, r9, [rsi+8]
mulx r11, rax, [rsi+16]
add r10, rax
mulx rcx, rax, [rsi+24]
adc r11, rax
mulx rbx, rax, [rsi+32]
adc rcx, rax
adc rbx, 0
mov [rdi+8], r9
mov [rdi+16], r10
mov rdx, [rsi+8]
xor r9, r9
mulx r8, rax, [rsi+16]
adox r11, rax
adcx rcx, r8
mulx r8, rax, [rsi+24]
adox rcx, rax
adcx rbx, r8
mulx r8, rax, [rsi+32]
adox rbx, rax
adcx r9, r8
mov rax, 0
adox r9, rax
mov [rdi+24], r11
mov [rdi+32], rcx
mov rdx, [rsi+16]
xor r10, r10
mulx r8, rax, [rsi+24]
adox rbx, rax
adcx r9, r8
mulx r8, rax, [rsi+32]
adox r9, rax
adcx r10, r8
mov rax, 0
adox r10, rax
mov [rdi+40], rbx
mov [rdi+48], r9
mov rdx, [rsi+24]
xor r9, r9
mulx r8, rax, [rsi+32]
adox r10, rax
adcx r9, r8
mov rax, 0
adox r9, rax
mov [rdi+56], r10
mov [rdi+64], r9
xor r9, r9
mov rdx, [rsi]
mulx r8, rax, rdx
mov [rdi], rax
mov r9, [rdi+8]
adcx r9, r9
adox r9, r8
mov [rdi+8], r9
mov rdx, [rsi+8]
mulx r8, rax, rdx
mov r9, [rdi+16]
adcx r9, r9
adox r9, rax
mov [rdi+16], r9
mov r9, [rdi+24]
adcx r9, r9
adox r9, r8
mov [rdi+24], r9
mov rdx, [rsi+16]
mulx r8, rax, rdx
mov r9, [rdi+32]
adcx r9, r9
adox r9, rax
mov [rdi+32], r9
mov r9, [rdi+40]
adcx r9, r9
adox r9, r8
mov [rdi+40], r9
mov rdx, [rsi+24]
mulx r8, rax, rdx
mov r9, [rdi+48]
adcx r9, r9
adox r9, rax
mov [rdi+48], r9
mov r9, [rdi+56]
adcx r9, r9
adox r9, r8
mov [rdi+56], r9
mov rdx, [rsi+32]
mulx r8, rax, rdx
mov r9, [rdi+64]
adcx r9, r9
adox r9, rax
mov [rdi+64], r9
mov r9, 0
adcx r9, r9
adox r9, r8
mov [rdi+72], r9
mov qword ptr [rdi+80], 0
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide_by_r_words_5(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
mov r8, rdx
mov r10, [rsi]
mov r11, [rsi+8]
mov rcx, [rsi+16]
mov rbx, [rsi+24]
mov rbp, [rsi+32]
mov rdx, r10
imul rdx, [r8+40]
xor r12, r12
mulx r9, rax, [r8]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+16]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+24]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+32]
adox rbp, rax
adcx r12, r9
mov rax, 0
adox r12, rax
mov rdx, r11
imul rdx, [r8+40]
xor r10, r10
mulx r9, rax, [r8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+16]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+24]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+32]
adox r12, rax
adcx r10, r9
mov rax, 0
adox r10, rax
mov rdx, rcx
imul rdx, [r8+40]
xor r11, r11
mulx r9, rax, [r8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+16]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+24]
adox r12, rax
adcx r10, r9
mulx r9, rax, [r8+32]
adox r10, rax
adcx r11, r9
mov rax, 0
adox r11, rax
mov rdx, rbx
imul rdx, [r8+40]
xor rcx, rcx
mulx r9, rax, [r8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+8]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+16]
adox r12, rax
adcx r10, r9
mulx r9, rax, [r8+24]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+32]
adox r11, rax
adcx rcx, r9
mov rax, 0
adox rcx, rax
mov rdx, rbp
imul rdx, [r8+40]
xor rbx, rbx
mulx r9, rax, [r8]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+8]
adox r12, rax
adcx r10, r9
mulx r9, rax, [r8+16]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+24]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+32]
adox rcx, rax
adcx rbx, r9
mov rax, 0
adox rbx, rax
mov [rdi], r12
mov [rdi+8], r10
mov [rdi+16], r11
mov [rdi+24], rcx
mov [rdi+32], rbx
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn reduce_small_words_5(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
mov r8, rdx
mov r10, [rsi]
mov r11, [rsi+8]
mov rcx, [rsi+16]
mov rbx, [rsi+24]
mov rbp, [rsi+32]
mov rdx, r10
imul rdx, [r8+40]
xor r12, r12
mulx r9, rax, [r8]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+16]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+24]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+32]
adox rbp, rax
adcx r12, r9
mov rax, 0
adox r12, rax
mov rdx, r11
imul rdx, [r8+40]
xor r10, r10
mulx r9, rax, [r8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+16]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+24]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+32]
adox r12, rax
adcx r10, r9
mov rax, 0
adox r10, rax
mov rdx, rcx
imul rdx, [r8+40]
xor r11, r11
mulx r9, rax, [r8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+16]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+24]
adox r12, rax
adcx r10, r9
mulx r9, rax, [r8+32]
adox r10, rax
adcx r11, r9
mov rax, 0
adox r11, rax
mov rdx, rbx
imul rdx, [r8+40]
xor rcx, rcx
mulx r9, rax, [r8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+8]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+16]
adox r12, rax
adcx r10, r9
mulx r9, rax, [r8+24]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+32]
adox r11, rax
adcx rcx, r9
mov rax, 0
adox rcx, rax
mov rdx, rbp
imul rdx, [r8+40]
xor rbx, rbx
mulx r9, rax, [r8]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+8]
adox r12, rax
adcx r10, r9
mulx r9, rax, [r8+16]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+24]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+32]
adox rcx, rax
adcx rbx, r9
mov rax, 0
adox rbx, rax
add r12, [rsi+40]
adc r10, [rsi+48]
adc r11, [rsi+56]
adc rcx, [rsi+64]
adc rbx, [rsi+72]
mov rbp, 0
adc rbp, 0
mov rdx, r12
sub r12, [r8]
mov r9, r10
sbb r10, [r8+8]
mov rax, r11
sbb r11, [r8+16]
mov rsi, rcx
sbb rcx, [r8+24]
mov r13, rbx
sbb rbx, [r8+32]
sbb rbp, 0
cmovc r12, rdx
mov [rdi], r12
cmovc r10, r9
mov [rdi+8], r10
cmovc r11, rax
mov [rdi+16], r11
cmovc rcx, rsi
mov [rdi+24], rcx
cmovc rbx, r13
mov [rdi+32], rbx
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn mul_wide_words_6(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
mov r8, rdx
mov rdx, [r8]
mulx r11, r10, [rsi]
mulx rcx, rax, [rsi+8]
add r11, rax
mulx rbx, rax, [rsi+16]
adc rcx, rax
mulx rbp, rax, [rsi+24]
adc rbx, rax
mulx r12, rax, [rsi+32]
adc rbp, rax
mulx r13, rax, [rsi+40]
adc r12, rax
adc r13, 0
mov [rdi], r10
mov rdx, [r8+8]
xor r10, r10
mulx r9, rax, [rsi]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [rsi+8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [rsi+16]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [rsi+24]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [rsi+32]
adox r12, rax
adcx r13, r9
mulx r9, rax, [rsi+40]
adox r13, rax
adcx r10, r9
mov rax, 0
adox r10, rax
mov [rdi+8], r11
mov rdx, [r8+16]
xor r11, r11
mulx r9, rax, [rsi]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [rsi+8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [rsi+16]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [rsi+24]
adox r12, rax
adcx r13, r9
mulx r9, rax, [rsi+32]
adox r13, rax
adcx r10, r9
mulx r9, rax, [rsi+40]
adox r10, rax
adcx r11, r9
mov rax, 0
adox r11, rax
mov [rdi+16], rcx
mov rdx, [r8+24]
xor rcx, rcx
mulx r9, rax, [rsi]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [rsi+8]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [rsi+16]
adox r12, rax
adcx r13, r9
mulx r9, rax, [rsi+24]
adox r13, rax
adcx r10, r9
mulx r9, rax, [rsi+32]
adox r10, rax
adcx r11, r9
mulx r9, rax, [rsi+40]
adox r11, rax
adcx rcx, r9
mov rax, 0
adox rcx, rax
mov [rdi+24], rbx
mov rdx, [r8+32]
xor rbx, rbx
mulx r9, rax, [rsi]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [rsi+8]
adox r12, rax
adcx r13, r9
mulx r9, rax, [rsi+16]
adox r13, rax
adcx r10, r9
mulx r9, rax, [rsi+24]
adox r10, rax
adcx r11, r9
mulx r9, rax, [rsi+32]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [rsi+40]
adox rcx, rax
adcx rbx, r9
mov rax, 0
adox rbx, rax
mov [rdi+32], rbp
mov rdx, [r8+40]
xor rbp, rbp
mulx r9, rax, [rsi]
adox r12, rax
adcx r13, r9
mulx r9, rax, [rsi+8]
adox r13, rax
adcx r10, r9
mulx r9, rax, [rsi+16]
adox r10, rax
adcx r11, r9
mulx r9, rax, [rsi+24]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [rsi+32]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [rsi+40]
adox rbx, rax
adcx rbp, r9
mov rax, 0
adox rbp, rax
mov [rdi+40], r12
mov [rdi+48], r13
mov [rdi+56], r10
mov [rdi+64], r11
mov [rdi+72], rcx
mov [rdi+80], rbx
mov [rdi+88], rbp
mov qword ptr [rdi+96], 0
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn square_wide_words_6(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
mov rdx, [rsi]
mulx r10, r9, [rsi+8]
mulx r11, rax, [rsi+16]
add r10, rax
mulx rcx, rax, [rsi+24]
adc r11, rax
mulx rbx, rax, [rsi+32]
adc rcx, rax
mulx rbp, rax, [rsi+40]
adc rbx, rax
adc rbp, 0
mov [rdi+8], r9
mov [rdi+16], r10
mov rdx, [rsi+8]
xor r9, r9
mulx r8, rax, [rsi+16]
adox r11, rax
adcx rcx, r8
mulx r8, rax, [rsi+24]
adox rcx, rax
adcx rbx, r8
mulx r8, rax, [rsi+32]
adox rbx, rax
adcx rbp, r8
mulx r8, rax, [rsi+40]
adox rbp, rax
adcx r9, r8
mov rax, 0
adox r9, rax
mov [rdi+24], r11
mov [rdi+32], rcx
mov rdx, [rsi+16]
xor r10, r10
mulx r8, rax, [rsi+24]
adox rbx, rax
adcx rbp, r8
mulx r8, rax, [rsi+32]
adox rbp, rax
adcx r9, r8
mulx r8, rax, [rsi+40]
adox r9, rax
adcx r10, r8
mov rax, 0
adox r10, rax
mov [rdi+40], rbx
mov [rdi+48], rbp
mov rdx, [rsi+24]
xor r11, r11
mulx r8, rax, [rsi+32]
adox r9, rax
adcx r10, r8
mulx r8, rax, [rsi+40]
adox r10, rax
adcx r11, r8
mov rax, 0
adox r11, rax
mov [rdi+56], r9
mov [rdi+64], r10
mov rdx, [rsi+32]
xor r9, r9
mulx r8, rax, [rsi+40]
adox r11, rax
adcx r9, r8
mov rax, 0
adox r9, rax
mov [rdi+72], r11
mov [rdi+80], r9
xor r9, r9
mov rdx, [rsi]
mulx r8, rax, rdx
mov [rdi], rax
mov r9, [rdi+8]
adcx r9, r9
adox r9, r8
mov [rdi+8], r9
mov rdx, [rsi+8]
mulx r8, rax, rdx
mov r9, [rdi+16]
adcx r9, r9
adox r9, rax
mov [rdi+16], r9
mov r9, [rdi+24]
adcx r9, r9
adox r9, r8
mov [rdi+24], r9
mov rdx, [rsi+16]
mulx r8, rax, rdx
mov r9, [rdi+32]
adcx r9, r9
adox r9, rax
mov [rdi+32], r9
mov r9, [rdi+40]
adcx r9, r9
adox r9, r8
mov [rdi+40], r9
mov rdx, [rsi+24]
mulx r8, rax, rdx
mov r9, [rdi+48]
adcx r9, r9
adox r9, rax
mov [rdi+48], r9
mov r9, [rdi+56]
adcx r9, r9
adox r9, r8
mov [rdi+56], r9
mov rdx, [rsi+32]
mulx r8, rax, rdx
mov r9, [rdi+64]
adcx r9, r9
adox r9, rax
mov [rdi+64], r9
mov r9, [rdi+72]
adcx r9, r9
adox r9, r8
mov [rdi+72], r9
mov rdx, [rsi+40]
mulx r8, rax, rdx
mov r9, [rdi+80]
adcx r9, r9
adox r9, rax
mov [rdi+80], r9
mov r9, 0
adcx r9, r9
adox r9, r8
mov [rdi+88], r9
mov qword ptr [rdi+96], 0
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide_by_r_words_6(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
mov r8, rdx
mov r10, [rsi]
mov r11, [rsi+8]
mov rcx, [rsi+16]
mov rbx, [rsi+24]
mov rbp, [rsi+32]
mov r12, [rsi+40]
mov rdx, r10
imul rdx, [r8+48]
xor r13, r13
mulx r9, rax, [r8]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+16]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+24]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+32]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+40]
adox r12, rax
adcx r13, r9
mov rax, 0
adox r13, rax
mov rdx, r11
imul rdx, [r8+48]
xor r10, r10
mulx r9, rax, [r8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+16]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+24]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+32]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+40]
adox r13, rax
adcx r10, r9
mov rax, 0
adox r10, rax
mov rdx, rcx
imul rdx, [r8+48]
xor r11, r11
mulx r9, rax, [r8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+16]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+24]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+32]
adox r13, rax
adcx r10, r9
mulx r9, rax, [r8+40]
adox r10, rax
adcx r11, r9
mov rax, 0
adox r11, rax
mov rdx, rbx
imul rdx, [r8+48]
xor rcx, rcx
mulx r9, rax, [r8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+8]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+16]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+24]
adox r13, rax
adcx r10, r9
mulx r9, rax, [r8+32]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+40]
adox r11, rax
adcx rcx, r9
mov rax, 0
adox rcx, rax
mov rdx, rbp
imul rdx, [r8+48]
xor rbx, rbx
mulx r9, rax, [r8]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+8]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+16]
adox r13, rax
adcx r10, r9
mulx r9, rax, [r8+24]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+32]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+40]
adox rcx, rax
adcx rbx, r9
mov rax, 0
adox rbx, rax
mov rdx, r12
imul rdx, [r8+48]
xor rbp, rbp
mulx r9, rax, [r8]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+8]
adox r13, rax
adcx r10, r9
mulx r9, rax, [r8+16]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+24]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+32]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+40]
adox rbx, rax
adcx rbp, r9
mov rax, 0
adox rbp, rax
mov [rdi], r13
mov [rdi+8], r10
mov [rdi+16], r11
mov [rdi+24], rcx
mov [rdi+32], rbx
mov [rdi+40], rbp
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn reduce_small_words_6(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
push r14
push r15
mov r8, rdx
mov r10, [rsi]
mov r11, [rsi+8]
mov rcx, [rsi+16]
mov rbx, [rsi+24]
mov rbp, [rsi+32]
mov r12, [rsi+40]
mov rdx, r10
imul rdx, [r8+48]
xor r13, r13
mulx r9, rax, [r8]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+16]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+24]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+32]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+40]
adox r12, rax
adcx r13, r9
mov rax, 0
adox r13, rax
mov rdx, r11
imul rdx, [r8+48]
xor r10, r10
mulx r9, rax, [r8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+16]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+24]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+32]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+40]
adox r13, rax
adcx r10, r9
mov rax, 0
adox r10, rax
mov rdx, rcx
imul rdx, [r8+48]
xor r11, r11
mulx r9, rax, [r8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+16]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+24]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+32]
adox r13, rax
adcx r10, r9
mulx r9, rax, [r8+40]
adox r10, rax
adcx r11, r9
mov rax, 0
adox r11, rax
mov rdx, rbx
imul rdx, [r8+48]
xor rcx, rcx
mulx r9, rax, [r8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+8]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+16]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+24]
adox r13, rax
adcx r10, r9
mulx r9, rax, [r8+32]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+40]
adox r11, rax
adcx rcx, r9
mov rax, 0
adox rcx, rax
mov rdx, rbp
imul rdx, [r8+48]
xor rbx, rbx
mulx r9, rax, [r8]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+8]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+16]
adox r13, rax
adcx r10, r9
mulx r9, rax, [r8+24]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+32]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+40]
adox rcx, rax
adcx rbx, r9
mov rax, 0
adox rbx, rax
mov rdx, r12
imul rdx, [r8+48]
xor rbp, rbp
mulx r9, rax, [r8]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+8]
adox r13, rax
adcx r10, r9
mulx r9, rax, [r8+16]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+24]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+32]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+40]
adox rbx, rax
adcx rbp, r9
mov rax, 0
adox rbp, rax
add r13, [rsi+48]
adc r10, [rsi+56]
adc r11, [rsi+64]
adc rcx, [rsi+72]
adc rbx, [rsi+80]
adc rbp, [rsi+88]
mov r12, 0
adc r12, 0
mov rdx, r13
sub r13, [r8]
mov r9, r10
sbb r10, [r8+8]
mov rax, r11
sbb r11, [r8+16]
mov rsi, rcx
sbb rcx, [r8+24]
mov r14, rbx
sbb rbx, [r8+32]
mov r15, rbp
sbb rbp, [r8+40]
sbb r12, 0
cmovc r13, rdx
mov [rdi], r13
cmovc r10, r9
mov [rdi+8], r10
cmovc r11, rax
mov [rdi+16], r11
cmovc rcx, rsi
mov [rdi+24], rcx
cmovc rbx, r14
mov [rdi+32], rbx
cmovc rbp, r15
mov [rdi+40], rbp
pop r15
pop r14
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn mul_wide_words_7(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
push r14
mov r8, rdx
mov rdx, [r8]
mulx r11, r10, [rsi]
mulx rcx, rax, [rsi+8]
add r11, rax
mulx rbx, rax, [rsi+16]
adc rcx, rax
mulx rbp, rax, [rsi+24]
adc rbx, rax
mulx r12, rax, [rsi+32]
adc rbp, rax
mulx r13, rax, [rsi+40]
adc r12, rax
mulx r14, rax, [rsi+48]
adc r13, rax
adc r14, 0
mov [rdi], r10
mov rdx, [r8+8]
xor r10, r10
mulx r9, rax, [rsi]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [rsi+8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [rsi+16]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [rsi+24]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [rsi+32]
adox r12, rax
adcx r13, r9
mulx r9, rax, [rsi+40]
adox r13, rax
adcx r14, r9
mulx r9, rax, [rsi+48]
adox r14, rax
adcx r10, r9
mov rax, 0
adox r10, rax
mov [rdi+8], r11
mov rdx, [r8+16]
xor r11, r11
mulx r9, rax, [rsi]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [rsi+8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [rsi+16]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [rsi+24]
adox r12, rax
adcx r13, r9
mulx r9, rax, [rsi+32]
adox r13, rax
adcx r14, r9
mulx r9, rax, [rsi+40]
adox r14, rax
adcx r10, r9
mulx r9, rax, [rsi+48]
adox r10, rax
adcx r11, r9
mov rax, 0
adox r11, rax
mov [rdi+16], rcx
mov rdx, [r8+24]
xor rcx, rcx
mulx r9, rax, [rsi]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [rsi+8]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [rsi+16]
adox r12, rax
adcx r13, r9
mulx r9, rax, [rsi+24]
adox r13, rax
adcx r14, r9
mulx r9, rax, [rsi+32]
adox r14, rax
adcx r10, r9
mulx r9, rax, [rsi+40]
adox r10, rax
adcx r11, r9
mulx r9, rax, [rsi+48]
adox r11, rax
adcx rcx, r9
mov rax, 0
adox rcx, rax
mov [rdi+24], rbx
mov rdx, [r8+32]
xor rbx, rbx
mulx r9, rax, [rsi]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [rsi+8]
adox r12, rax
adcx r13, r9
mulx r9, rax, [rsi+16]
adox r13, rax
adcx r14, r9
mulx r9, rax, [rsi+24]
adox r14, rax
adcx r10, r9
mulx r9, rax, [rsi+32]
adox r10, rax
adcx r11, r9
mulx r9, rax, [rsi+40]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [rsi+48]
adox rcx, rax
adcx rbx, r9
mov rax, 0
adox rbx, rax
mov [rdi+32], rbp
mov rdx, [r8+40]
xor rbp, rbp
mulx r9, rax, [rsi]
adox r12, rax
adcx r13, r9
mulx r9, rax, [rsi+8]
adox r13, rax
adcx r14, r9
mulx r9, rax, [rsi+16]
adox r14, rax
adcx r10, r9
mulx r9, rax, [rsi+24]
adox r10, rax
adcx r11, r9
mulx r9, rax, [rsi+32]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [rsi+40]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [rsi+48]
adox rbx, rax
adcx rbp, r9
mov rax, 0
adox rbp, rax
mov [rdi+40], r12
mov rdx, [r8+48]
xor r12, r12
mulx r9, rax, [rsi]
adox r13, rax
adcx r14, r9
mulx r9, rax, [rsi+8]
adox r14, rax
adcx r10, r9
mulx r9, rax, [rsi+16]
adox r10, rax
adcx r11, r9
mulx r9, rax, [rsi+24]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [rsi+32]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [rsi+40]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [rsi+48]
adox rbp, rax
adcx r12, r9
mov rax, 0
adox r12, rax
mov [rdi+48], r13
mov [rdi+56], r14
mov [rdi+64], r10
mov [rdi+72], r11
mov [rdi+80], rcx
mov [rdi+88], rbx
mov [rdi+96], rbp
mov [rdi+104], r12
mov qword ptr [rdi+112], 0
pop r14
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn square_wide_words_7(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
mov rdx, [rsi]
mulx r10, r9, [rsi+8]
mulx r11, rax, [rsi+16]
add r10, rax
mulx rcx, rax, [rsi+24]
adc r11, rax
mulx rbx, rax, [rsi+32]
adc rcx, rax
mulx rbp, rax, [rsi+40]
adc rbx, rax
mulx r12, rax, [rsi+48]
adc rbp, rax
adc r12, 0
mov [rdi+8], r9
mov [rdi+16], r10
mov rdx, [rsi+8]
xor r9, r9
mulx r8, rax, [rsi+16]
adox r11, rax
adcx rcx, r8
mulx r8, rax, [rsi+24]
adox rcx, rax
adcx rbx, r8
mulx r8, rax, [rsi+32]
adox rbx, rax
adcx rbp, r8
mulx r8, rax, [rsi+40]
adox rbp, rax
adcx r12, r8
mulx r8, rax, [rsi+48]
adox r12, rax
adcx r9, r8
mov rax, 0
adox r9, rax
mov [rdi+24], r11
mov [rdi+32], rcx
mov rdx, [rsi+16]
xor r10, r10
mulx r8, rax, [rsi+24]
adox rbx, rax
adcx rbp, r8
mulx r8, rax, [rsi+32]
adox rbp, rax
adcx r12, r8
mulx r8, rax, [rsi+40]
adox r12, rax
adcx r9, r8
mulx r8, rax, [rsi+48]
adox r9, rax
adcx r10, r8
mov rax, 0
adox r10, rax
mov [rdi+40], rbx
mov [rdi+48], rbp
mov rdx, [rsi+24]
xor r11, r11
mulx r8, rax, [rsi+32]
adox r12, rax
adcx r9, r8
mulx r8, rax, [rsi+40]
adox r9, rax
adcx r10, r8
mulx r8, rax, [rsi+48]
adox r10, rax
adcx r11, r8
mov rax, 0
adox r11, rax
mov [rdi+56], r12
mov [rdi+64], r9
mov rdx, [rsi+32]
xor r9, r9
mulx r8, rax, [rsi+40]
adox r10, rax
adcx r11, r8
mulx r8, rax, [rsi+48]
adox r11, rax
adcx r9, r8
mov rax, 0
adox r9, rax
mov [rdi+72], r10
mov [rdi+80], r11
mov rdx, [rsi+40]
xor r10, r10
mulx r8, rax, [rsi+48]
adox r9, rax
adcx r10, r8
mov rax, 0
adox r10, rax
mov [rdi+88], r9
mov [rdi+96], r10
xor r9, r9
mov rdx, [rsi]
mulx r8, rax, rdx
mov [rdi], rax
mov r9, [rdi+8]
adcx r9, r9
adox r9, r8
mov [rdi+8], r9
mov rdx, [rsi+8]
mulx r8, rax, rdx
mov r9, [rdi+16]
adcx r9, r9
adox r9, rax
mov [rdi+16], r9
mov r9, [rdi+24]
adcx r9, r9
adox r9, r8
mov [rdi+24], r9
mov rdx, [rsi+16]
mulx r8, rax, rdx
mov r9, [rdi+32]
adcx r9, r9
adox r9, rax
mov [rdi+32], r9
mov r9, [rdi+40]
adcx r9, r9
adox r9, r8
mov [rdi+40], r9
mov rdx, [rsi+24]
mulx r8, rax, rdx
mov r9, [rdi+48]
adcx r9, r9
adox r9, rax
mov [rdi+48], r9
mov r9, [rdi+56]
adcx r9, r9
adox r9, r8
mov [rdi+56], r9
mov rdx, [rsi+32]
mulx r8, rax, rdx
mov r9, [rdi+64]
adcx r9, r9
adox r9, rax
mov [rdi+64], r9
mov r9, [rdi+72]
adcx r9, r9
adox r9, r8
mov [rdi+72], r9
mov rdx, [rsi+40]
mulx r8, rax, rdx
mov r9, [rdi+80]
adcx r9, r9
adox r9, rax
mov [rdi+80], r9
mov r9, [rdi+88]
adcx r9, r9
adox r9, r8
mov [rdi+88], r9
mov rdx, [rsi+48]
mulx r8, rax, rdx
mov r9, [rdi+96]
adcx r9, r9
adox r9, rax
mov [rdi+96], r9
mov r9, 0
adcx r9, r9
adox r9, r8
mov [rdi+104], r9
mov qword ptr [rdi+112], 0
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide_by_r_words_7(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
push r14
mov r8, rdx
mov r10, [rsi]
mov r11, [rsi+8]
mov rcx, [rsi+16]
mov rbx, [rsi+24]
mov rbp, [rsi+32]
mov r12, [rsi+40]
mov r13, [rsi+48]
mov rdx, r10
imul rdx, [r8+56]
xor r14, r14
mulx r9, rax, [r8]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+16]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+24]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+32]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+40]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+48]
adox r13, rax
adcx r14, r9
mov rax, 0
adox r14, rax
mov rdx, r11
imul rdx, [r8+56]
xor r10, r10
mulx r9, rax, [r8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+16]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+24]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+32]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+40]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+48]
adox r14, rax
adcx r10, r9
mov rax, 0
adox r10, rax
mov rdx, rcx
imul rdx, [r8+56]
xor r11, r11
mulx r9, rax, [r8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+16]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+24]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+32]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+40]
adox r14, rax
adcx r10, r9
mulx r9, rax, [r8+48]
adox r10, rax
adcx r11, r9
mov rax, 0
adox r11, rax
mov rdx, rbx
imul rdx, [r8+56]
xor rcx, rcx
mulx r9, rax, [r8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+8]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+16]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+24]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+32]
adox r14, rax
adcx r10, r9
mulx r9, rax, [r8+40]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+48]
adox r11, rax
adcx rcx, r9
mov rax, 0
adox rcx, rax
mov rdx, rbp
imul rdx, [r8+56]
xor rbx, rbx
mulx r9, rax, [r8]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+8]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+16]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+24]
adox r14, rax
adcx r10, r9
mulx r9, rax, [r8+32]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+40]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+48]
adox rcx, rax
adcx rbx, r9
mov rax, 0
adox rbx, rax
mov rdx, r12
imul rdx, [r8+56]
xor rbp, rbp
mulx r9, rax, [r8]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+8]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+16]
adox r14, rax
adcx r10, r9
mulx r9, rax, [r8+24]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+32]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+40]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+48]
adox rbx, rax
adcx rbp, r9
mov rax, 0
adox rbp, rax
mov rdx, r13
imul rdx, [r8+56]
xor r12, r12
mulx r9, rax, [r8]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+8]
adox r14, rax
adcx r10, r9
mulx r9, rax, [r8+16]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+24]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+32]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+40]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+48]
adox rbp, rax
adcx r12, r9
mov rax, 0
adox r12, rax
mov [rdi], r14
mov [rdi+8], r10
mov [rdi+16], r11
mov [rdi+24], rcx
mov [rdi+32], rbx
mov [rdi+40], rbp
mov [rdi+48], r12
pop r14
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn reduce_small_words_7(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
push r14
push r15
mov r8, rdx
mov r10, [rsi]
mov r11, [rsi+8]
mov rcx, [rsi+16]
mov rbx, [rsi+24]
mov rbp, [rsi+32]
mov r12, [rsi+40]
mov r13, [rsi+48]
mov rdx, r10
imul rdx, [r8+56]
xor r14, r14
mulx r9, rax, [r8]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+16]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+24]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+32]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+40]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+48]
adox r13, rax
adcx r14, r9
mov rax, 0
adox r14, rax
mov rdx, r11
imul rdx, [r8+56]
xor r10, r10
mulx r9, rax, [r8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+16]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+24]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+32]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+40]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+48]
adox r14, rax
adcx r10, r9
mov rax, 0
adox r10, rax
mov rdx, rcx
imul rdx, [r8+56]
xor r11, r11
mulx r9, rax, [r8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+16]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+24]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+32]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+40]
adox r14, rax
adcx r10, r9
mulx r9, rax, [r8+48]
adox r10, rax
adcx r11, r9
mov rax, 0
adox r11, rax
mov rdx, rbx
imul rdx, [r8+56]
xor rcx, rcx
mulx r9, rax, [r8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+8]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+16]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+24]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+32]
adox r14, rax
adcx r10, r9
mulx r9, rax, [r8+40]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+48]
adox r11, rax
adcx rcx, r9
mov rax, 0
adox rcx, rax
mov rdx, rbp
imul rdx, [r8+56]
xor rbx, rbx
mulx r9, rax, [r8]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+8]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+16]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+24]
adox r14, rax
adcx r10, r9
mulx r9, rax, [r8+32]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+40]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+48]
adox rcx, rax
adcx rbx, r9
mov rax, 0
adox rbx, rax
mov rdx, r12
imul rdx, [r8+56]
xor rbp, rbp
mulx r9, rax, [r8]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+8]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+16]
adox r14, rax
adcx r10, r9
mulx r9, rax, [r8+24]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+32]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+40]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+48]
adox rbx, rax
adcx rbp, r9
mov rax, 0
adox rbp, rax
mov rdx, r13
imul rdx, [r8+56]
xor r12, r12
mulx r9, rax, [r8]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+8]
adox r14, rax
adcx r10, r9
mulx r9, rax, [r8+16]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+24]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+32]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+40]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+48]
adox rbp, rax
adcx r12, r9
mov rax, 0
adox r12, rax
add r14, [rsi+56]
adc r10, [rsi+64]
adc r11, [rsi+72]
adc rcx, [rsi+80]
adc rbx, [rsi+88]
adc rbp, [rsi+96]
adc r12, [rsi+104]
mov r13, 0
adc r13, 0
mov rdx, r14
sub r14, [r8]
mov r9, r10
sbb r10, [r8+8]
mov rax, r11
sbb r11, [r8+16]
mov rsi, rcx
sbb rcx, [r8+24]
mov r15, rbx
sbb rbx, [r8+32]
mov [rdi+40], rbp
sbb rbp, [r8+40]
mov [rdi+48], r12
sbb r12, [r8+48]
sbb r13, 0
cmovc r14, rdx
mov [rdi], r14
cmovc r10, r9
mov [rdi+8], r10
cmovc r11, rax
mov [rdi+16], r11
cmovc rcx, rsi
mov [rdi+24], rcx
cmovc rbx, r15
mov [rdi+32], rbx
cmovc rbp, [rdi+40]
mov [rdi+40], rbp
cmovc r12, [rdi+48]
mov [rdi+48], r12
pop r15
pop r14
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn mul_wide_words_8(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
push r14
push r15
mov r8, rdx
mov rdx, [r8]
mulx r11, r10, [rsi]
mulx rcx, rax, [rsi+8]
add r11, rax
mulx rbx, rax, [rsi+16]
adc rcx, rax
mulx rbp, rax, [rsi+24]
adc rbx, rax
mulx r12, rax, [rsi+32]
adc rbp, rax
mulx r13, rax, [rsi+40]
adc r12, rax
mulx r14, rax, [rsi+48]
adc r13, rax
mulx r15, rax, [rsi+56]
adc r14, rax
adc r15, 0
mov [rdi], r10
mov rdx, [r8+8]
xor r10, r10
mulx r9, rax, [rsi]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [rsi+8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [rsi+16]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [rsi+24]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [rsi+32]
adox r12, rax
adcx r13, r9
mulx r9, rax, [rsi+40]
adox r13, rax
adcx r14, r9
mulx r9, rax, [rsi+48]
adox r14, rax
adcx r15, r9
mulx r9, rax, [rsi+56]
adox r15, rax
adcx r10, r9
mov rax, 0
adox r10, rax
mov [rdi+8], r11
mov rdx, [r8+16]
xor r11, r11
mulx r9, rax, [rsi]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [rsi+8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [rsi+16]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [rsi+24]
adox r12, rax
adcx r13, r9
mulx r9, rax, [rsi+32]
adox r13, rax
adcx r14, r9
mulx r9, rax, [rsi+40]
adox r14, rax
adcx r15, r9
mulx r9, rax, [rsi+48]
adox r15, rax
adcx r10, r9
mulx r9, rax, [rsi+56]
adox r10, rax
adcx r11, r9
mov rax, 0
adox r11, rax
mov [rdi+16], rcx
mov rdx, [r8+24]
xor rcx, rcx
mulx r9, rax, [rsi]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [rsi+8]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [rsi+16]
adox r12, rax
adcx r13, r9
mulx r9, rax, [rsi+24]
adox r13, rax
adcx r14, r9
mulx r9, rax, [rsi+32]
adox r14, rax
adcx r15, r9
mulx r9, rax, [rsi+40]
adox r15, rax
adcx r10, r9
mulx r9, rax, [rsi+48]
adox r10, rax
adcx r11, r9
mulx r9, rax, [rsi+56]
adox r11, rax
adcx rcx, r9
mov rax, 0
adox rcx, rax
mov [rdi+24], rbx
mov rdx, [r8+32]
xor rbx, rbx
mulx r9, rax, [rsi]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [rsi+8]
adox r12, rax
adcx r13, r9
mulx r9, rax, [rsi+16]
adox r13, rax
adcx r14, r9
mulx r9, rax, [rsi+24]
adox r14, rax
adcx r15, r9
mulx r9, rax, [rsi+32]
adox r15, rax
adcx r10, r9
mulx r9, rax, [rsi+40]
adox r10, rax
adcx r11, r9
mulx r9, rax, [rsi+48]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [rsi+56]
adox rcx, rax
adcx rbx, r9
mov rax, 0
adox rbx, rax
mov [rdi+32], rbp
mov rdx, [r8+40]
xor rbp, rbp
mulx r9, rax, [rsi]
adox r12, rax
adcx r13, r9
mulx r9, rax, [rsi+8]
adox r13, rax
adcx r14, r9
mulx r9, rax, [rsi+16]
adox r14, rax
adcx r15, r9
mulx r9, rax, [rsi+24]
adox r15, rax
adcx r10, r9
mulx r9, rax, [rsi+32]
adox r10, rax
adcx r11, r9
mulx r9, rax, [rsi+40]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [rsi+48]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [rsi+56]
adox rbx, rax
adcx rbp, r9
mov rax, 0
adox rbp, rax
mov [rdi+40], r12
mov rdx, [r8+48]
xor r12, r12
mulx r9, rax, [rsi]
adox r13, rax
adcx r14, r9
mulx r9, rax, [rsi+8]
adox r14, rax
adcx r15, r9
mulx r9, rax, [rsi+16]
adox r15, rax
adcx r10, r9
mulx r9, rax, [rsi+24]
adox r10, rax
adcx r11, r9
mulx r9, rax, [rsi+32]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [rsi+40]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [rsi+48]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [rsi+56]
adox rbp, rax
adcx r12, r9
mov rax, 0
adox r12, rax
mov [rdi+48], r13
mov rdx, [r8+56]
xor r13, r13
mulx r9, rax, [rsi]
adox r14, rax
adcx r15, r9
mulx r9, rax, [rsi+8]
adox r15, rax
adcx r10, r9
mulx r9, rax, [rsi+16]
adox r10, rax
adcx r11, r9
mulx r9, rax, [rsi+24]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [rsi+32]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [rsi+40]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [rsi+48]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [rsi+56]
adox r12, rax
adcx r13, r9
mov rax, 0
adox r13, rax
mov [rdi+56], r14
mov [rdi+64], r15
mov [rdi+72], r10
mov [rdi+80], r11
mov [rdi+88], rcx
mov [rdi+96], rbx
mov [rdi+104], rbp
mov [rdi+112], r12
mov [rdi+120], r13
mov qword ptr [rdi+128], 0
pop r15
pop r14
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn square_wide_words_8(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
mov rdx, [rsi]
mulx r10, r9, [rsi+8]
mulx r11, rax, [rsi+16]
add r10, rax
mulx rcx, rax, [rsi+24]
adc r11, rax
mulx rbx, rax, [rsi+32]
adc rcx, rax
mulx rbp, rax, [rsi+40]
adc rbx, rax
mulx r12, rax, [rsi+48]
adc rbp, rax
mulx r13, rax, [rsi+56]
adc r12, rax
adc r13, 0
mov [rdi+8], r9
mov [rdi+16], r10
mov rdx, [rsi+8]
xor r9, r9
mulx r8, rax, [rsi+16]
adox r11, rax
adcx rcx, r8
mulx r8, rax, [rsi+24]
adox rcx, rax
adcx rbx, r8
mulx r8, rax, [rsi+32]
adox rbx, rax
adcx rbp, r8
mulx r8, rax, [rsi+40]
adox rbp, rax
adcx r12, r8
mulx r8, rax, [rsi+48]
adox r12, rax
adcx r13, r8
mulx r8, rax, [rsi+56]
adox r13, rax
adcx r9, r8
mov rax, 0
adox r9, rax
mov [rdi+24], r11
mov [rdi+32], rcx
mov rdx, [rsi+16]
xor r10, r10
mulx r8, rax, [rsi+24]
adox rbx, rax
adcx rbp, r8
mulx r8, rax, [rsi+32]
adox rbp, rax
adcx r12, r8
mulx r8, rax, [rsi+40]
adox r12, rax
adcx r13, r8
mulx r8, rax, [rsi+48]
adox r13, rax
adcx r9, r8
mulx r8, rax, [rsi+56]
adox r9, rax
adcx r10, r8
mov rax, 0
adox r10, rax
mov [rdi+40], rbx
mov [rdi+48], rbp
mov rdx, [rsi+24]
xor r11, r11
mulx r8, rax, [rsi+32]
adox r12, rax
adcx r13, r8
mulx r8, rax, [rsi+40]
adox r13, rax
adcx r9, r8
mulx r8, rax, [rsi+48]
adox r9, rax
adcx r10, r8
mulx r8, rax, [rsi+56]
adox r10, rax
adcx r11, r8
mov rax, 0
adox r11, rax
mov [rdi+56], r12
mov [rdi+64], r13
mov rdx, [rsi+32]
xor rcx, rcx
mulx r8, rax, [rsi+40]
adox r9, rax
adcx r10, r8
mulx r8, rax, [rsi+48]
adox r10, rax
adcx r11, r8
mulx r8, rax, [rsi+56]
adox r11, rax
adcx rcx, r8
mov rax, 0
adox rcx, rax
mov [rdi+72], r9
mov [rdi+80], r10
mov rdx, [rsi+40]
xor r9, r9
mulx r8, rax, [rsi+48]
adox r11, rax
adcx rcx, r8
mulx r8, rax, [rsi+56]
adox rcx, rax
adcx r9, r8
mov rax, 0
adox r9, rax
mov [rdi+88], r11
mov [rdi+96], rcx
mov rdx, [rsi+48]
xor r10, r10
mulx r8, rax, [rsi+56]
adox r9, rax
adcx r10, r8
mov rax, 0
adox r10, rax
mov [rdi+104], r9
mov [rdi+112], r10
xor r9, r9
mov rdx, [rsi]
mulx r8, rax, rdx
mov [rdi], rax
mov r9, [rdi+8]
adcx r9, r9
adox r9, r8
mov [rdi+8], r9
mov rdx, [rsi+8]
mulx r8, rax, rdx
mov r9, [rdi+16]
adcx r9, r9
adox r9, rax
mov [rdi+16], r9
mov r9, [rdi+24]
adcx r9, r9
adox r9, r8
mov [rdi+24], r9
mov rdx, [rsi+16]
mulx r8, rax, rdx
mov r9, [rdi+32]
adcx r9, r9
adox r9, rax
mov [rdi+32], r9
mov r9, [rdi+40]
adcx r9, r9
adox r9, r8
mov [rdi+40], r9
mov rdx, [rsi+24]
mulx r8, rax, rdx
mov r9, [rdi+48]
adcx r9, r9
adox r9, rax
mov [rdi+48], r9
mov r9, [rdi+56]
adcx r9, r9
adox r9, r8
mov [rdi+56], r9
mov rdx, [rsi+32]
mulx r8, rax, rdx
mov r9, [rdi+64]
adcx r9, r9
adox r9, rax
mov [rdi+64], r9
mov r9, [rdi+72]
adcx r9, r9
adox r9, r8
mov [rdi+72], r9
mov rdx, [rsi+40]
mulx r8, rax, rdx
mov r9, [rdi+80]
adcx r9, r9
adox r9, rax
mov [rdi+80], r9
mov r9, [rdi+88]
adcx r9, r9
adox r9, r8
mov [rdi+88], r9
mov rdx, [rsi+48]
mulx r8, rax, rdx
mov r9, [rdi+96]
adcx r9, r9
adox r9, rax
mov [rdi+96], r9
mov r9, [rdi+104]
adcx r9, r9
adox r9, r8
mov [rdi+104], r9
mov rdx, [rsi+56]
mulx r8, rax, rdx
mov r9, [rdi+112]
adcx r9, r9
adox r9, rax
mov [rdi+112], r9
mov r9, 0
adcx r9, r9
adox r9, r8
mov [rdi+120], r9
mov qword ptr [rdi+128], 0
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide_by_r_words_8(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
push r14
push r15
mov r8, rdx
mov r10, [rsi]
mov r11, [rsi+8]
mov rcx, [rsi+16]
mov rbx, [rsi+24]
mov rbp, [rsi+32]
mov r12, [rsi+40]
mov r13, [rsi+48]
mov r14, [rsi+56]
mov rdx, r10
imul rdx, [r8+64]
xor r15, r15
mulx r9, rax, [r8]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+16]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+24]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+32]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+40]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+48]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+56]
adox r14, rax
adcx r15, r9
mov rax, 0
adox r15, rax
mov rdx, r11
imul rdx, [r8+64]
xor r10, r10
mulx r9, rax, [r8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+16]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+24]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+32]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+40]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+48]
adox r14, rax
adcx r15, r9
mulx r9, rax, [r8+56]
adox r15, rax
adcx r10, r9
mov rax, 0
adox r10, rax
mov rdx, rcx
imul rdx, [r8+64]
xor r11, r11
mulx r9, rax, [r8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+16]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+24]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+32]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+40]
adox r14, rax
adcx r15, r9
mulx r9, rax, [r8+48]
adox r15, rax
adcx r10, r9
mulx r9, rax, [r8+56]
adox r10, rax
adcx r11, r9
mov rax, 0
adox r11, rax
mov rdx, rbx
imul rdx, [r8+64]
xor rcx, rcx
mulx r9, rax, [r8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+8]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+16]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+24]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+32]
adox r14, rax
adcx r15, r9
mulx r9, rax, [r8+40]
adox r15, rax
adcx r10, r9
mulx r9, rax, [r8+48]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+56]
adox r11, rax
adcx rcx, r9
mov rax, 0
adox rcx, rax
mov rdx, rbp
imul rdx, [r8+64]
xor rbx, rbx
mulx r9, rax, [r8]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+8]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+16]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+24]
adox r14, rax
adcx r15, r9
mulx r9, rax, [r8+32]
adox r15, rax
adcx r10, r9
mulx r9, rax, [r8+40]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+48]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+56]
adox rcx, rax
adcx rbx, r9
mov rax, 0
adox rbx, rax
mov rdx, r12
imul rdx, [r8+64]
xor rbp, rbp
mulx r9, rax, [r8]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+8]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+16]
adox r14, rax
adcx r15, r9
mulx r9, rax, [r8+24]
adox r15, rax
adcx r10, r9
mulx r9, rax, [r8+32]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+40]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+48]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+56]
adox rbx, rax
adcx rbp, r9
mov rax, 0
adox rbp, rax
mov rdx, r13
imul rdx, [r8+64]
xor r12, r12
mulx r9, rax, [r8]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+8]
adox r14, rax
adcx r15, r9
mulx r9, rax, [r8+16]
adox r15, rax
adcx r10, r9
mulx r9, rax, [r8+24]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+32]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+40]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+48]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+56]
adox rbp, rax
adcx r12, r9
mov rax, 0
adox r12, rax
mov rdx, r14
imul rdx, [r8+64]
xor r13, r13
mulx r9, rax, [r8]
adox r14, rax
adcx r15, r9
mulx r9, rax, [r8+8]
adox r15, rax
adcx r10, r9
mulx r9, rax, [r8+16]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+24]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+32]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+40]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+48]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+56]
adox r12, rax
adcx r13, r9
mov rax, 0
adox r13, rax
mov [rdi], r15
mov [rdi+8], r10
mov [rdi+16], r11
mov [rdi+24], rcx
mov [rdi+32], rbx
mov [rdi+40], rbp
mov [rdi+48], r12
mov [rdi+56], r13
pop r15
pop r14
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn reduce_small_words_8(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
push r14
push r15
mov r8, rdx
mov r10, [rsi]
mov r11, [rsi+8]
mov rcx, [rsi+16]
mov rbx, [rsi+24]
mov rbp, [rsi+32]
mov r12, [rsi+40]
mov r13, [rsi+48]
mov r14, [rsi+56]
mov rdx, r10
imul rdx, [r8+64]
xor r15, r15
mulx r9, rax, [r8]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+16]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+24]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+32]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+40]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+48]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+56]
adox r14, rax
adcx r15, r9
mov rax, 0
adox r15, rax
mov rdx, r11
imul rdx, [r8+64]
xor r10, r10
mulx r9, rax, [r8]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+16]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+24]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+32]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+40]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+48]
adox r14, rax
adcx r15, r9
mulx r9, rax, [r8+56]
adox r15, rax
adcx r10, r9
mov rax, 0
adox r10, rax
mov rdx, rcx
imul rdx, [r8+64]
xor r11, r11
mulx r9, rax, [r8]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+16]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+24]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+32]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+40]
adox r14, rax
adcx r15, r9
mulx r9, rax, [r8+48]
adox r15, rax
adcx r10, r9
mulx r9, rax, [r8+56]
adox r10, rax
adcx r11, r9
mov rax, 0
adox r11, rax
mov rdx, rbx
imul rdx, [r8+64]
xor rcx, rcx
mulx r9, rax, [r8]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+8]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+16]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+24]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+32]
adox r14, rax
adcx r15, r9
mulx r9, rax, [r8+40]
adox r15, rax
adcx r10, r9
mulx r9, rax, [r8+48]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+56]
adox r11, rax
adcx rcx, r9
mov rax, 0
adox rcx, rax
mov rdx, rbp
imul rdx, [r8+64]
xor rbx, rbx
mulx r9, rax, [r8]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+8]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+16]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+24]
adox r14, rax
adcx r15, r9
mulx r9, rax, [r8+32]
adox r15, rax
adcx r10, r9
mulx r9, rax, [r8+40]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+48]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+56]
adox rcx, rax
adcx rbx, r9
mov rax, 0
adox rbx, rax
mov rdx, r12
imul rdx, [r8+64]
xor rbp, rbp
mulx r9, rax, [r8]
adox r12, rax
adcx r13, r9
mulx r9, rax, [r8+8]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+16]
adox r14, rax
adcx r15, r9
mulx r9, rax, [r8+24]
adox r15, rax
adcx r10, r9
mulx r9, rax, [r8+32]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+40]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+48]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+56]
adox rbx, rax
adcx rbp, r9
mov rax, 0
adox rbp, rax
mov rdx, r13
imul rdx, [r8+64]
xor r12, r12
mulx r9, rax, [r8]
adox r13, rax
adcx r14, r9
mulx r9, rax, [r8+8]
adox r14, rax
adcx r15, r9
mulx r9, rax, [r8+16]
adox r15, rax
adcx r10, r9
mulx r9, rax, [r8+24]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+32]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+40]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+48]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+56]
adox rbp, rax
adcx r12, r9
mov rax, 0
adox r12, rax
mov rdx, r14
imul rdx, [r8+64]
xor r13, r13
mulx r9, rax, [r8]
adox r14, rax
adcx r15, r9
mulx r9, rax, [r8+8]
adox r15, rax
adcx r10, r9
mulx r9, rax, [r8+16]
adox r10, rax
adcx r11, r9
mulx r9, rax, [r8+24]
adox r11, rax
adcx rcx, r9
mulx r9, rax, [r8+32]
adox rcx, rax
adcx rbx, r9
mulx r9, rax, [r8+40]
adox rbx, rax
adcx rbp, r9
mulx r9, rax, [r8+48]
adox rbp, rax
adcx r12, r9
mulx r9, rax, [r8+56]
adox r12, rax
adcx r13, r9
mov rax, 0
adox r13, rax
add r15, [rsi+64]
adc r10, [rsi+72]
adc r11, [rsi+80]
adc rcx, [rsi+88]
adc rbx, [rsi+96]
adc rbp, [rsi+104]
adc r12, [rsi+112]
adc r13, [rsi+120]
mov r14, 0
adc r14, 0
mov rdx, r15
sub r15, [r8]
mov r9, r10
sbb r10, [r8+8]
mov rax, r11
sbb r11, [r8+16]
mov rsi, rcx
sbb rcx, [r8+24]
mov [rdi+32], rbx
sbb rbx, [r8+32]
mov [rdi+40], rbp
sbb rbp, [r8+40]
mov [rdi+48], r12
sbb r12, [r8+48]
mov [rdi+56], r13
sbb r13, [r8+56]
sbb r14, 0
cmovc r15, rdx
mov [rdi], r15
cmovc r10, r9
mov [rdi+8], r10
cmovc r11, rax
mov [rdi+16], r11
cmovc rcx, rsi
mov [rdi+24], rcx
cmovc rbx, [rdi+32]
mov [rdi+32], rbx
cmovc rbp, [rdi+40]
mov [rdi+40], rbp
cmovc r12, [rdi+48]
mov [rdi+48], r12
cmovc r13, [rdi+56]
mov [rdi+56], r13
pop r15
pop r14
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn mul_wide_blocks_5(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
sub rsp, 112
mov r8, rdx
mov rax, [rcx]
mov [rsp+64], rax
mov rax, [rcx+8]
mov [rsp+72], rax
mov rax, [rcx+16]
mov [rsp+80], rax
mov rax, [rcx+24]
mov [rsp+88], rax
mov r9, r8
add r9, [rsp+64]
sub rdi, r8
mov rax, [rsp+72]
mov [rsp+96], rax
4:
xor r11, r11
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsi+32]
adcx rbp, rax
mov rax, 0
adox r12, rax
adc r12, 0
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi+0], r11
mov [r8+rdi+8], rcx
mov [r8+rdi+16], rbx
mov [r8+rdi+24], rbp
mov [r8+rdi+32], r12
sub r8, [rsp+64]
add rsi, 40
add rdi, 40
sub qword ptr [rsp+96], 1
jne 4b
5:
mov rax, [rsp+80]
mov [rsp+104], rax
cmp rax, 0
je 5f
4:
xor r11, r11
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
mov rax, 0
adox rbp, rax
adc rbp, 0
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi+0], r11
mov [r8+rdi+8], rcx
mov [r8+rdi+16], rbx
mov [r8+rdi+24], rbp
sub r8, [rsp+64]
add rsi, 32
add rdi, 32
sub qword ptr [rsp+104], 1
jne 4b
5:
add rsp, 112
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn square_wide_blocks_5(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
sub rsp, 128
mov r8, rsi
mov rax, [rcx]
mov [rsp+64], rax
mov rax, [rcx+8]
mov [rsp+72], rax
mov rax, [rcx+16]
mov [rsp+80], rax
mov rax, [rcx+24]
mov [rsp+88], rax
mov r9, r8
add r9, [rsp+64]
sub rdi, r8
mov rax, [rsp+72]
mov [rsp+96], rax
4:
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
mov rdx, [r8+8]
xor rax, rax
mov r10, [r8+rdi+8]
mulx r11, rax, [rsi]
adcx r10, rax
adc r11, 0
mov [r8+rdi+8], r10
mov rdx, [r8+16]
xor rax, rax
mov r10, [r8+rdi+16]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
mov rax, 0
adox rcx, rax
adc rcx, 0
mov [r8+rdi+16], r10
mov rdx, [r8+24]
xor rax, rax
mov r10, [r8+rdi+24]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
mov rax, 0
adox rbx, rax
adc rbx, 0
mov [r8+rdi+24], r10
mov rdx, [r8+32]
xor rax, rax
mov r10, [r8+rdi+32]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
mov rax, 0
adox rbp, rax
adc rbp, 0
mov [r8+rdi+32], r10
add r8, 40
cmp r8, r9
je 3f
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsi+32]
adcx rbp, rax
mov rax, 0
adox r12, rax
adc r12, 0
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
3:
mov [r8+rdi+0], r11
mov [r8+rdi+8], rcx
mov [r8+rdi+16], rbx
mov [r8+rdi+24], rbp
mov [r8+rdi+32], r12
add rsi, 40
add rdi, 40
mov r8, rsi
sub qword ptr [rsp+96], 1
jne 4b
5:
mov rax, [rsp+80]
mov [rsp+104], rax
cmp rax, 0
je 5f
4:
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
mov rdx, [r8+8]
xor rax, rax
mov r10, [r8+rdi+8]
mulx r11, rax, [rsi]
adcx r10, rax
adc r11, 0
mov [r8+rdi+8], r10
mov rdx, [r8+16]
xor rax, rax
mov r10, [r8+rdi+16]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
mov rax, 0
adox rcx, rax
adc rcx, 0
mov [r8+rdi+16], r10
mov rdx, [r8+24]
xor rax, rax
mov r10, [r8+rdi+24]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
mov rax, 0
adox rbx, rax
adc rbx, 0
mov [r8+rdi+24], r10
add r8, 32
cmp r8, r9
je 3f
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
mov rax, 0
adox rbp, rax
adc rbp, 0
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
3:
mov [r8+rdi+0], r11
mov [r8+rdi+8], rcx
mov [r8+rdi+16], rbx
mov [r8+rdi+24], rbp
add rsi, 32
add rdi, 32
mov r8, rsi
sub qword ptr [rsp+104], 1
jne 4b
5:
sub r8, [rsp+64]
lea rdi, [r8+rdi+0]
sub rdi, [rsp+64]
xor r10, r10
mov rax, [rsp+72]
mov [rsp+112], rax
4:
mov rdx, [r8]
mulx rcx, r11, rdx
add r11, r10
xor r10, r10
mov rbx, [rdi]
adcx rbx, rbx
adox rbx, r11
mov [rdi], rbx
mov rbx, [rdi+8]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+8], rbx
mov rdx, [r8+8]
mulx rcx, r11, rdx
mov rbx, [rdi+16]
adcx rbx, rbx
adox rbx, r11
mov [rdi+16], rbx
mov rbx, [rdi+24]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+24], rbx
mov rdx, [r8+16]
mulx rcx, r11, rdx
mov rbx, [rdi+32]
adcx rbx, rbx
adox rbx, r11
mov [rdi+32], rbx
mov rbx, [rdi+40]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+40], rbx
mov rdx, [r8+24]
mulx rcx, r11, rdx
mov rbx, [rdi+48]
adcx rbx, rbx
adox rbx, r11
mov [rdi+48], rbx
mov rbx, [rdi+56]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+56], rbx
mov rdx, [r8+32]
mulx rcx, r11, rdx
mov rbx, [rdi+64]
adcx rbx, rbx
adox rbx, r11
mov [rdi+64], rbx
mov rbx, [rdi+72]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+72], rbx
adox r10, r10
adc r10, 0
add r8, 40
add rdi, 80
sub qword ptr [rsp+112], 1
jne 4b
5:
mov rax, [rsp+80]
mov [rsp+120], rax
cmp rax, 0
je 5f
4:
mov rdx, [r8]
mulx rcx, r11, rdx
add r11, r10
xor r10, r10
mov rbx, [rdi]
adcx rbx, rbx
adox rbx, r11
mov [rdi], rbx
mov rbx, [rdi+8]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+8], rbx
mov rdx, [r8+8]
mulx rcx, r11, rdx
mov rbx, [rdi+16]
adcx rbx, rbx
adox rbx, r11
mov [rdi+16], rbx
mov rbx, [rdi+24]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+24], rbx
mov rdx, [r8+16]
mulx rcx, r11, rdx
mov rbx, [rdi+32]
adcx rbx, rbx
adox rbx, r11
mov [rdi+32], rbx
mov rbx, [rdi+40]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+40], rbx
mov rdx, [r8+24]
mulx rcx, r11, rdx
mov rbx, [rdi+48]
adcx rbx, rbx
adox rbx, r11
mov [rdi+48], rbx
mov rbx, [rdi+56]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+56], rbx
adox r10, r10
adc r10, 0
add r8, 32
add rdi, 64
sub qword ptr [rsp+120], 1
jne 4b
5:
add rsp, 128
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide_by_r_blocks_5(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
sub rsp, 112
mov r8, rdx
mov rax, [rcx]
mov [rsp+64], rax
mov rax, [rcx+8]
mov [rsp+72], rax
mov rax, [rcx+16]
mov [rsp+80], rax
mov rax, [rcx+24]
mov [rsp+88], rax
mov r9, r8
add r9, [rsp+64]
sub rdi, r8
mov rax, [rsp+72]
mov [rsp+96], rax
4:
mov r11, [r8+rdi+0]
mov rcx, [r8+rdi+8]
mov rbx, [r8+rdi+16]
mov rbp, [r8+rdi+24]
mov r12, [r8+rdi+32]
xor rsi, rsi
2:
mov rdx, r11
imul rdx, [rsp+88]
mov [rsp+rsi+0], rdx
xor rax, rax
mov r10, r11
mulx r11, rax, [r8]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [r8+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [r8+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [r8+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [r8+32]
adcx rbp, rax
mov rax, 0
adox r12, rax
adc r12, 0
add rsi, 8
cmp rsi, 40
jne 2b
add r8, 40
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsp]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsp+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsp+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsp+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsp+32]
adcx rbp, rax
mov rax, 0
adox r12, rax
adc r12, 0
mov [r8+rdi-40], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi-40], r11
mov [r8+rdi-32], rcx
mov [r8+rdi-24], rbx
mov [r8+rdi-16], rbp
mov [r8+rdi-8], r12
sub r8, [rsp+64]
sub qword ptr [rsp+96], 1
jne 4b
5:
mov rax, [rsp+80]
mov [rsp+104], rax
cmp rax, 0
je 5f
4:
mov r11, [r8+rdi+0]
mov rcx, [r8+rdi+8]
mov rbx, [r8+rdi+16]
mov rbp, [r8+rdi+24]
xor rsi, rsi
2:
mov rdx, r11
imul rdx, [rsp+88]
mov [rsp+rsi+0], rdx
xor rax, rax
mov r10, r11
mulx r11, rax, [r8]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [r8+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [r8+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [r8+24]
adcx rbx, rax
mov rax, 0
adox rbp, rax
adc rbp, 0
add rsi, 8
cmp rsi, 32
jne 2b
add r8, 32
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsp]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsp+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsp+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsp+24]
adcx rbx, rax
mov rax, 0
adox rbp, rax
adc rbp, 0
mov [r8+rdi-32], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi-32], r11
mov [r8+rdi-24], rcx
mov [r8+rdi-16], rbx
mov [r8+rdi-8], rbp
sub r8, [rsp+64]
sub qword ptr [rsp+104], 1
jne 4b
5:
add rsp, 112
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn mul_wide_blocks_6(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
sub rsp, 112
mov r8, rdx
mov rax, [rcx]
mov [rsp+64], rax
mov rax, [rcx+8]
mov [rsp+72], rax
mov rax, [rcx+16]
mov [rsp+80], rax
mov rax, [rcx+24]
mov [rsp+88], rax
mov r9, r8
add r9, [rsp+64]
sub rdi, r8
mov rax, [rsp+72]
mov [rsp+96], rax
4:
xor r11, r11
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
xor r13, r13
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsi+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [rsi+40]
adcx r12, rax
mov rax, 0
adox r13, rax
adc r13, 0
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi+0], r11
mov [r8+rdi+8], rcx
mov [r8+rdi+16], rbx
mov [r8+rdi+24], rbp
mov [r8+rdi+32], r12
mov [r8+rdi+40], r13
sub r8, [rsp+64]
add rsi, 48
add rdi, 48
sub qword ptr [rsp+96], 1
jne 4b
5:
mov rax, [rsp+80]
mov [rsp+104], rax
cmp rax, 0
je 5f
4:
xor r11, r11
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsi+32]
adcx rbp, rax
mov rax, 0
adox r12, rax
adc r12, 0
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi+0], r11
mov [r8+rdi+8], rcx
mov [r8+rdi+16], rbx
mov [r8+rdi+24], rbp
mov [r8+rdi+32], r12
sub r8, [rsp+64]
add rsi, 40
add rdi, 40
sub qword ptr [rsp+104], 1
jne 4b
5:
add rsp, 112
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn square_wide_blocks_6(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
sub rsp, 128
mov r8, rsi
mov rax, [rcx]
mov [rsp+64], rax
mov rax, [rcx+8]
mov [rsp+72], rax
mov rax, [rcx+16]
mov [rsp+80], rax
mov rax, [rcx+24]
mov [rsp+88], rax
mov r9, r8
add r9, [rsp+64]
sub rdi, r8
mov rax, [rsp+72]
mov [rsp+96], rax
4:
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
xor r13, r13
mov rdx, [r8+8]
xor rax, rax
mov r10, [r8+rdi+8]
mulx r11, rax, [rsi]
adcx r10, rax
adc r11, 0
mov [r8+rdi+8], r10
mov rdx, [r8+16]
xor rax, rax
mov r10, [r8+rdi+16]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
mov rax, 0
adox rcx, rax
adc rcx, 0
mov [r8+rdi+16], r10
mov rdx, [r8+24]
xor rax, rax
mov r10, [r8+rdi+24]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
mov rax, 0
adox rbx, rax
adc rbx, 0
mov [r8+rdi+24], r10
mov rdx, [r8+32]
xor rax, rax
mov r10, [r8+rdi+32]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
mov rax, 0
adox rbp, rax
adc rbp, 0
mov [r8+rdi+32], r10
mov rdx, [r8+40]
xor rax, rax
mov r10, [r8+rdi+40]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsi+32]
adcx rbp, rax
mov rax, 0
adox r12, rax
adc r12, 0
mov [r8+rdi+40], r10
add r8, 48
cmp r8, r9
je 3f
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsi+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [rsi+40]
adcx r12, rax
mov rax, 0
adox r13, rax
adc r13, 0
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
3:
mov [r8+rdi+0], r11
mov [r8+rdi+8], rcx
mov [r8+rdi+16], rbx
mov [r8+rdi+24], rbp
mov [r8+rdi+32], r12
mov [r8+rdi+40], r13
add rsi, 48
add rdi, 48
mov r8, rsi
sub qword ptr [rsp+96], 1
jne 4b
5:
mov rax, [rsp+80]
mov [rsp+104], rax
cmp rax, 0
je 5f
4:
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
mov rdx, [r8+8]
xor rax, rax
mov r10, [r8+rdi+8]
mulx r11, rax, [rsi]
adcx r10, rax
adc r11, 0
mov [r8+rdi+8], r10
mov rdx, [r8+16]
xor rax, rax
mov r10, [r8+rdi+16]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
mov rax, 0
adox rcx, rax
adc rcx, 0
mov [r8+rdi+16], r10
mov rdx, [r8+24]
xor rax, rax
mov r10, [r8+rdi+24]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
mov rax, 0
adox rbx, rax
adc rbx, 0
mov [r8+rdi+24], r10
mov rdx, [r8+32]
xor rax, rax
mov r10, [r8+rdi+32]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
mov rax, 0
adox rbp, rax
adc rbp, 0
mov [r8+rdi+32], r10
add r8, 40
cmp r8, r9
je 3f
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsi+32]
adcx rbp, rax
mov rax, 0
adox r12, rax
adc r12, 0
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
3:
mov [r8+rdi+0], r11
mov [r8+rdi+8], rcx
mov [r8+rdi+16], rbx
mov [r8+rdi+24], rbp
mov [r8+rdi+32], r12
add rsi, 40
add rdi, 40
mov r8, rsi
sub qword ptr [rsp+104], 1
jne 4b
5:
sub r8, [rsp+64]
lea rdi, [r8+rdi+0]
sub rdi, [rsp+64]
xor r10, r10
mov rax, [rsp+72]
mov [rsp+112], rax
4:
mov rdx, [r8]
mulx rcx, r11, rdx
add r11, r10
xor r10, r10
mov rbx, [rdi]
adcx rbx, rbx
adox rbx, r11
mov [rdi], rbx
mov rbx, [rdi+8]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+8], rbx
mov rdx, [r8+8]
mulx rcx, r11, rdx
mov rbx, [rdi+16]
adcx rbx, rbx
adox rbx, r11
mov [rdi+16], rbx
mov rbx, [rdi+24]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+24], rbx
mov rdx, [r8+16]
mulx rcx, r11, rdx
mov rbx, [rdi+32]
adcx rbx, rbx
adox rbx, r11
mov [rdi+32], rbx
mov rbx, [rdi+40]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+40], rbx
mov rdx, [r8+24]
mulx rcx, r11, rdx
mov rbx, [rdi+48]
adcx rbx, rbx
adox rbx, r11
mov [rdi+48], rbx
mov rbx, [rdi+56]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+56], rbx
mov rdx, [r8+32]
mulx rcx, r11, rdx
mov rbx, [rdi+64]
adcx rbx, rbx
adox rbx, r11
mov [rdi+64], rbx
mov rbx, [rdi+72]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+72], rbx
mov rdx, [r8+40]
mulx rcx, r11, rdx
mov rbx, [rdi+80]
adcx rbx, rbx
adox rbx, r11
mov [rdi+80], rbx
mov rbx, [rdi+88]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+88], rbx
adox r10, r10
adc r10, 0
add r8, 48
add rdi, 96
sub qword ptr [rsp+112], 1
jne 4b
5:
mov rax, [rsp+80]
mov [rsp+120], rax
cmp rax, 0
je 5f
4:
mov rdx, [r8]
mulx rcx, r11, rdx
add r11, r10
xor r10, r10
mov rbx, [rdi]
adcx rbx, rbx
adox rbx, r11
mov [rdi], rbx
mov rbx, [rdi+8]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+8], rbx
mov rdx, [r8+8]
mulx rcx, r11, rdx
mov rbx, [rdi+16]
adcx rbx, rbx
adox rbx, r11
mov [rdi+16], rbx
mov rbx, [rdi+24]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+24], rbx
mov rdx, [r8+16]
mulx rcx, r11, rdx
mov rbx, [rdi+32]
adcx rbx, rbx
adox rbx, r11
mov [rdi+32], rbx
mov rbx, [rdi+40]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+40], rbx
mov rdx, [r8+24]
mulx rcx, r11, rdx
mov rbx, [rdi+48]
adcx rbx, rbx
adox rbx, r11
mov [rdi+48], rbx
mov rbx, [rdi+56]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+56], rbx
mov rdx, [r8+32]
mulx rcx, r11, rdx
mov rbx, [rdi+64]
adcx rbx, rbx
adox rbx, r11
mov [rdi+64], rbx
mov rbx, [rdi+72]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+72], rbx
adox r10, r10
adc r10, 0
add r8, 40
add rdi, 80
sub qword ptr [rsp+120], 1
jne 4b
5:
add rsp, 128
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide_by_r_blocks_6(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
sub rsp, 112
mov r8, rdx
mov rax, [rcx]
mov [rsp+64], rax
mov rax, [rcx+8]
mov [rsp+72], rax
mov rax, [rcx+16]
mov [rsp+80], rax
mov rax, [rcx+24]
mov [rsp+88], rax
mov r9, r8
add r9, [rsp+64]
sub rdi, r8
mov rax, [rsp+72]
mov [rsp+96], rax
4:
mov r11, [r8+rdi+0]
mov rcx, [r8+rdi+8]
mov rbx, [r8+rdi+16]
mov rbp, [r8+rdi+24]
mov r12, [r8+rdi+32]
mov r13, [r8+rdi+40]
xor rsi, rsi
2:
mov rdx, r11
imul rdx, [rsp+88]
mov [rsp+rsi+0], rdx
xor rax, rax
mov r10, r11
mulx r11, rax, [r8]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [r8+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [r8+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [r8+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [r8+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [r8+40]
adcx r12, rax
mov rax, 0
adox r13, rax
adc r13, 0
add rsi, 8
cmp rsi, 48
jne 2b
add r8, 48
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsp]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsp+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsp+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsp+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsp+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [rsp+40]
adcx r12, rax
mov rax, 0
adox r13, rax
adc r13, 0
mov [r8+rdi-48], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi-48], r11
mov [r8+rdi-40], rcx
mov [r8+rdi-32], rbx
mov [r8+rdi-24], rbp
mov [r8+rdi-16], r12
mov [r8+rdi-8], r13
sub r8, [rsp+64]
sub qword ptr [rsp+96], 1
jne 4b
5:
mov rax, [rsp+80]
mov [rsp+104], rax
cmp rax, 0
je 5f
4:
mov r11, [r8+rdi+0]
mov rcx, [r8+rdi+8]
mov rbx, [r8+rdi+16]
mov rbp, [r8+rdi+24]
mov r12, [r8+rdi+32]
xor rsi, rsi
2:
mov rdx, r11
imul rdx, [rsp+88]
mov [rsp+rsi+0], rdx
xor rax, rax
mov r10, r11
mulx r11, rax, [r8]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [r8+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [r8+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [r8+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [r8+32]
adcx rbp, rax
mov rax, 0
adox r12, rax
adc r12, 0
add rsi, 8
cmp rsi, 40
jne 2b
add r8, 40
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsp]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsp+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsp+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsp+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsp+32]
adcx rbp, rax
mov rax, 0
adox r12, rax
adc r12, 0
mov [r8+rdi-40], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi-40], r11
mov [r8+rdi-32], rcx
mov [r8+rdi-24], rbx
mov [r8+rdi-16], rbp
mov [r8+rdi-8], r12
sub r8, [rsp+64]
sub qword ptr [rsp+104], 1
jne 4b
5:
add rsp, 112
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn mul_wide_blocks_7(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
push r14
sub rsp, 112
mov r8, rdx
mov rax, [rcx]
mov [rsp+64], rax
mov rax, [rcx+8]
mov [rsp+72], rax
mov rax, [rcx+16]
mov [rsp+80], rax
mov rax, [rcx+24]
mov [rsp+88], rax
mov r9, r8
add r9, [rsp+64]
sub rdi, r8
mov rax, [rsp+72]
mov [rsp+96], rax
4:
xor r11, r11
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
xor r13, r13
xor r14, r14
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsi+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [rsi+40]
adcx r12, rax
adox r13, r14
mulx r14, rax, [rsi+48]
adcx r13, rax
mov rax, 0
adox r14, rax
adc r14, 0
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi+0], r11
mov [r8+rdi+8], rcx
mov [r8+rdi+16], rbx
mov [r8+rdi+24], rbp
mov [r8+rdi+32], r12
mov [r8+rdi+40], r13
mov [r8+rdi+48], r14
sub r8, [rsp+64]
add rsi, 56
add rdi, 56
sub qword ptr [rsp+96], 1
jne 4b
5:
mov rax, [rsp+80]
mov [rsp+104], rax
cmp rax, 0
je 5f
4:
xor r11, r11
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
xor r13, r13
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsi+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [rsi+40]
adcx r12, rax
mov rax, 0
adox r13, rax
adc r13, 0
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi+0], r11
mov [r8+rdi+8], rcx
mov [r8+rdi+16], rbx
mov [r8+rdi+24], rbp
mov [r8+rdi+32], r12
mov [r8+rdi+40], r13
sub r8, [rsp+64]
add rsi, 48
add rdi, 48
sub qword ptr [rsp+104], 1
jne 4b
5:
add rsp, 112
pop r14
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn square_wide_blocks_7(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
push r14
sub rsp, 128
mov r8, rsi
mov rax, [rcx]
mov [rsp+64], rax
mov rax, [rcx+8]
mov [rsp+72], rax
mov rax, [rcx+16]
mov [rsp+80], rax
mov rax, [rcx+24]
mov [rsp+88], rax
mov r9, r8
add r9, [rsp+64]
sub rdi, r8
mov rax, [rsp+72]
mov [rsp+96], rax
4:
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
xor r13, r13
xor r14, r14
mov rdx, [r8+8]
xor rax, rax
mov r10, [r8+rdi+8]
mulx r11, rax, [rsi]
adcx r10, rax
adc r11, 0
mov [r8+rdi+8], r10
mov rdx, [r8+16]
xor rax, rax
mov r10, [r8+rdi+16]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
mov rax, 0
adox rcx, rax
adc rcx, 0
mov [r8+rdi+16], r10
mov rdx, [r8+24]
xor rax, rax
mov r10, [r8+rdi+24]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
mov rax, 0
adox rbx, rax
adc rbx, 0
mov [r8+rdi+24], r10
mov rdx, [r8+32]
xor rax, rax
mov r10, [r8+rdi+32]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
mov rax, 0
adox rbp, rax
adc rbp, 0
mov [r8+rdi+32], r10
mov rdx, [r8+40]
xor rax, rax
mov r10, [r8+rdi+40]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsi+32]
adcx rbp, rax
mov rax, 0
adox r12, rax
adc r12, 0
mov [r8+rdi+40], r10
mov rdx, [r8+48]
xor rax, rax
mov r10, [r8+rdi+48]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsi+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [rsi+40]
adcx r12, rax
mov rax, 0
adox r13, rax
adc r13, 0
mov [r8+rdi+48], r10
add r8, 56
cmp r8, r9
je 3f
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsi+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [rsi+40]
adcx r12, rax
adox r13, r14
mulx r14, rax, [rsi+48]
adcx r13, rax
mov rax, 0
adox r14, rax
adc r14, 0
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
3:
mov [r8+rdi+0], r11
mov [r8+rdi+8], rcx
mov [r8+rdi+16], rbx
mov [r8+rdi+24], rbp
mov [r8+rdi+32], r12
mov [r8+rdi+40], r13
mov [r8+rdi+48], r14
add rsi, 56
add rdi, 56
mov r8, rsi
sub qword ptr [rsp+96], 1
jne 4b
5:
mov rax, [rsp+80]
mov [rsp+104], rax
cmp rax, 0
je 5f
4:
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
xor r13, r13
mov rdx, [r8+8]
xor rax, rax
mov r10, [r8+rdi+8]
mulx r11, rax, [rsi]
adcx r10, rax
adc r11, 0
mov [r8+rdi+8], r10
mov rdx, [r8+16]
xor rax, rax
mov r10, [r8+rdi+16]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
mov rax, 0
adox rcx, rax
adc rcx, 0
mov [r8+rdi+16], r10
mov rdx, [r8+24]
xor rax, rax
mov r10, [r8+rdi+24]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
mov rax, 0
adox rbx, rax
adc rbx, 0
mov [r8+rdi+24], r10
mov rdx, [r8+32]
xor rax, rax
mov r10, [r8+rdi+32]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
mov rax, 0
adox rbp, rax
adc rbp, 0
mov [r8+rdi+32], r10
mov rdx, [r8+40]
xor rax, rax
mov r10, [r8+rdi+40]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsi+32]
adcx rbp, rax
mov rax, 0
adox r12, rax
adc r12, 0
mov [r8+rdi+40], r10
add r8, 48
cmp r8, r9
je 3f
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsi+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [rsi+40]
adcx r12, rax
mov rax, 0
adox r13, rax
adc r13, 0
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
3:
mov [r8+rdi+0], r11
mov [r8+rdi+8], rcx
mov [r8+rdi+16], rbx
mov [r8+rdi+24], rbp
mov [r8+rdi+32], r12
mov [r8+rdi+40], r13
add rsi, 48
add rdi, 48
mov r8, rsi
sub qword ptr [rsp+104], 1
jne 4b
5:
sub r8, [rsp+64]
lea rdi, [r8+rdi+0]
sub rdi, [rsp+64]
xor r10, r10
mov rax, [rsp+72]
mov [rsp+112], rax
4:
mov rdx, [r8]
mulx rcx, r11, rdx
add r11, r10
xor r10, r10
mov rbx, [rdi]
adcx rbx, rbx
adox rbx, r11
mov [rdi], rbx
mov rbx, [rdi+8]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+8], rbx
mov rdx, [r8+8]
mulx rcx, r11, rdx
mov rbx, [rdi+16]
adcx rbx, rbx
adox rbx, r11
mov [rdi+16], rbx
mov rbx, [rdi+24]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+24], rbx
mov rdx, [r8+16]
mulx rcx, r11, rdx
mov rbx, [rdi+32]
adcx rbx, rbx
adox rbx, r11
mov [rdi+32], rbx
mov rbx, [rdi+40]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+40], rbx
mov rdx, [r8+24]
mulx rcx, r11, rdx
mov rbx, [rdi+48]
adcx rbx, rbx
adox rbx, r11
mov [rdi+48], rbx
mov rbx, [rdi+56]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+56], rbx
mov rdx, [r8+32]
mulx rcx, r11, rdx
mov rbx, [rdi+64]
adcx rbx, rbx
adox rbx, r11
mov [rdi+64], rbx
mov rbx, [rdi+72]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+72], rbx
mov rdx, [r8+40]
mulx rcx, r11, rdx
mov rbx, [rdi+80]
adcx rbx, rbx
adox rbx, r11
mov [rdi+80], rbx
mov rbx, [rdi+88]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+88], rbx
mov rdx, [r8+48]
mulx rcx, r11, rdx
mov rbx, [rdi+96]
adcx rbx, rbx
adox rbx, r11
mov [rdi+96], rbx
mov rbx, [rdi+104]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+104], rbx
adox r10, r10
adc r10, 0
add r8, 56
add rdi, 112
sub qword ptr [rsp+112], 1
jne 4b
5:
mov rax, [rsp+80]
mov [rsp+120], rax
cmp rax, 0
je 5f
4:
mov rdx, [r8]
mulx rcx, r11, rdx
add r11, r10
xor r10, r10
mov rbx, [rdi]
adcx rbx, rbx
adox rbx, r11
mov [rdi], rbx
mov rbx, [rdi+8]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+8], rbx
mov rdx, [r8+8]
mulx rcx, r11, rdx
mov rbx, [rdi+16]
adcx rbx, rbx
adox rbx, r11
mov [rdi+16], rbx
mov rbx, [rdi+24]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+24], rbx
mov rdx, [r8+16]
mulx rcx, r11, rdx
mov rbx, [rdi+32]
adcx rbx, rbx
adox rbx, r11
mov [rdi+32], rbx
mov rbx, [rdi+40]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+40], rbx
mov rdx, [r8+24]
mulx rcx, r11, rdx
mov rbx, [rdi+48]
adcx rbx, rbx
adox rbx, r11
mov [rdi+48], rbx
mov rbx, [rdi+56]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+56], rbx
mov rdx, [r8+32]
mulx rcx, r11, rdx
mov rbx, [rdi+64]
adcx rbx, rbx
adox rbx, r11
mov [rdi+64], rbx
mov rbx, [rdi+72]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+72], rbx
mov rdx, [r8+40]
mulx rcx, r11, rdx
mov rbx, [rdi+80]
adcx rbx, rbx
adox rbx, r11
mov [rdi+80], rbx
mov rbx, [rdi+88]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+88], rbx
adox r10, r10
adc r10, 0
add r8, 48
add rdi, 96
sub qword ptr [rsp+120], 1
jne 4b
5:
add rsp, 128
pop r14
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide_by_r_blocks_7(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
push r14
sub rsp, 112
mov r8, rdx
mov rax, [rcx]
mov [rsp+64], rax
mov rax, [rcx+8]
mov [rsp+72], rax
mov rax, [rcx+16]
mov [rsp+80], rax
mov rax, [rcx+24]
mov [rsp+88], rax
mov r9, r8
add r9, [rsp+64]
sub rdi, r8
mov rax, [rsp+72]
mov [rsp+96], rax
4:
mov r11, [r8+rdi+0]
mov rcx, [r8+rdi+8]
mov rbx, [r8+rdi+16]
mov rbp, [r8+rdi+24]
mov r12, [r8+rdi+32]
mov r13, [r8+rdi+40]
mov r14, [r8+rdi+48]
xor rsi, rsi
2:
mov rdx, r11
imul rdx, [rsp+88]
mov [rsp+rsi+0], rdx
xor rax, rax
mov r10, r11
mulx r11, rax, [r8]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [r8+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [r8+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [r8+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [r8+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [r8+40]
adcx r12, rax
adox r13, r14
mulx r14, rax, [r8+48]
adcx r13, rax
mov rax, 0
adox r14, rax
adc r14, 0
add rsi, 8
cmp rsi, 56
jne 2b
add r8, 56
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsp]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsp+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsp+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsp+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsp+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [rsp+40]
adcx r12, rax
adox r13, r14
mulx r14, rax, [rsp+48]
adcx r13, rax
mov rax, 0
adox r14, rax
adc r14, 0
mov [r8+rdi-56], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi-56], r11
mov [r8+rdi-48], rcx
mov [r8+rdi-40], rbx
mov [r8+rdi-32], rbp
mov [r8+rdi-24], r12
mov [r8+rdi-16], r13
mov [r8+rdi-8], r14
sub r8, [rsp+64]
sub qword ptr [rsp+96], 1
jne 4b
5:
mov rax, [rsp+80]
mov [rsp+104], rax
cmp rax, 0
je 5f
4:
mov r11, [r8+rdi+0]
mov rcx, [r8+rdi+8]
mov rbx, [r8+rdi+16]
mov rbp, [r8+rdi+24]
mov r12, [r8+rdi+32]
mov r13, [r8+rdi+40]
xor rsi, rsi
2:
mov rdx, r11
imul rdx, [rsp+88]
mov [rsp+rsi+0], rdx
xor rax, rax
mov r10, r11
mulx r11, rax, [r8]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [r8+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [r8+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [r8+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [r8+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [r8+40]
adcx r12, rax
mov rax, 0
adox r13, rax
adc r13, 0
add rsi, 8
cmp rsi, 48
jne 2b
add r8, 48
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsp]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsp+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsp+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsp+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsp+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [rsp+40]
adcx r12, rax
mov rax, 0
adox r13, rax
adc r13, 0
mov [r8+rdi-48], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi-48], r11
mov [r8+rdi-40], rcx
mov [r8+rdi-32], rbx
mov [r8+rdi-24], rbp
mov [r8+rdi-16], r12
mov [r8+rdi-8], r13
sub r8, [rsp+64]
sub qword ptr [rsp+104], 1
jne 4b
5:
add rsp, 112
pop r14
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn mul_wide_blocks_8(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
push r14
push r15
sub rsp, 112
mov r8, rdx
mov rax, [rcx]
mov [rsp+64], rax
mov rax, [rcx+8]
mov [rsp+72], rax
mov rax, [rcx+16]
mov [rsp+80], rax
mov rax, [rcx+24]
mov [rsp+88], rax
mov r9, r8
add r9, [rsp+64]
sub rdi, r8
mov rax, [rsp+72]
mov [rsp+96], rax
4:
xor r11, r11
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
xor r13, r13
xor r14, r14
xor r15, r15
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsi+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [rsi+40]
adcx r12, rax
adox r13, r14
mulx r14, rax, [rsi+48]
adcx r13, rax
adox r14, r15
mulx r15, rax, [rsi+56]
adcx r14, rax
mov rax, 0
adox r15, rax
adc r15, 0
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi+0], r11
mov [r8+rdi+8], rcx
mov [r8+rdi+16], rbx
mov [r8+rdi+24], rbp
mov [r8+rdi+32], r12
mov [r8+rdi+40], r13
mov [r8+rdi+48], r14
mov [r8+rdi+56], r15
sub r8, [rsp+64]
add rsi, 64
add rdi, 64
sub qword ptr [rsp+96], 1
jne 4b
5:
mov rax, [rsp+80]
mov [rsp+104], rax
cmp rax, 0
je 5f
4:
xor r11, r11
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
xor r13, r13
xor r14, r14
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsi+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [rsi+40]
adcx r12, rax
adox r13, r14
mulx r14, rax, [rsi+48]
adcx r13, rax
mov rax, 0
adox r14, rax
adc r14, 0
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi+0], r11
mov [r8+rdi+8], rcx
mov [r8+rdi+16], rbx
mov [r8+rdi+24], rbp
mov [r8+rdi+32], r12
mov [r8+rdi+40], r13
mov [r8+rdi+48], r14
sub r8, [rsp+64]
add rsi, 56
add rdi, 56
sub qword ptr [rsp+104], 1
jne 4b
5:
add rsp, 112
pop r15
pop r14
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn square_wide_blocks_8(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
push r14
push r15
sub rsp, 128
mov r8, rsi
mov rax, [rcx]
mov [rsp+64], rax
mov rax, [rcx+8]
mov [rsp+72], rax
mov rax, [rcx+16]
mov [rsp+80], rax
mov rax, [rcx+24]
mov [rsp+88], rax
mov r9, r8
add r9, [rsp+64]
sub rdi, r8
mov rax, [rsp+72]
mov [rsp+96], rax
4:
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
xor r13, r13
xor r14, r14
xor r15, r15
mov rdx, [r8+8]
xor rax, rax
mov r10, [r8+rdi+8]
mulx r11, rax, [rsi]
adcx r10, rax
adc r11, 0
mov [r8+rdi+8], r10
mov rdx, [r8+16]
xor rax, rax
mov r10, [r8+rdi+16]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
mov rax, 0
adox rcx, rax
adc rcx, 0
mov [r8+rdi+16], r10
mov rdx, [r8+24]
xor rax, rax
mov r10, [r8+rdi+24]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
mov rax, 0
adox rbx, rax
adc rbx, 0
mov [r8+rdi+24], r10
mov rdx, [r8+32]
xor rax, rax
mov r10, [r8+rdi+32]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
mov rax, 0
adox rbp, rax
adc rbp, 0
mov [r8+rdi+32], r10
mov rdx, [r8+40]
xor rax, rax
mov r10, [r8+rdi+40]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsi+32]
adcx rbp, rax
mov rax, 0
adox r12, rax
adc r12, 0
mov [r8+rdi+40], r10
mov rdx, [r8+48]
xor rax, rax
mov r10, [r8+rdi+48]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsi+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [rsi+40]
adcx r12, rax
mov rax, 0
adox r13, rax
adc r13, 0
mov [r8+rdi+48], r10
mov rdx, [r8+56]
xor rax, rax
mov r10, [r8+rdi+56]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsi+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [rsi+40]
adcx r12, rax
adox r13, r14
mulx r14, rax, [rsi+48]
adcx r13, rax
mov rax, 0
adox r14, rax
adc r14, 0
mov [r8+rdi+56], r10
add r8, 64
cmp r8, r9
je 3f
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsi+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [rsi+40]
adcx r12, rax
adox r13, r14
mulx r14, rax, [rsi+48]
adcx r13, rax
adox r14, r15
mulx r15, rax, [rsi+56]
adcx r14, rax
mov rax, 0
adox r15, rax
adc r15, 0
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
3:
mov [r8+rdi+0], r11
mov [r8+rdi+8], rcx
mov [r8+rdi+16], rbx
mov [r8+rdi+24], rbp
mov [r8+rdi+32], r12
mov [r8+rdi+40], r13
mov [r8+rdi+48], r14
mov [r8+rdi+56], r15
add rsi, 64
add rdi, 64
mov r8, rsi
sub qword ptr [rsp+96], 1
jne 4b
5:
mov rax, [rsp+80]
mov [rsp+104], rax
cmp rax, 0
je 5f
4:
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
xor r13, r13
xor r14, r14
mov rdx, [r8+8]
xor rax, rax
mov r10, [r8+rdi+8]
mulx r11, rax, [rsi]
adcx r10, rax
adc r11, 0
mov [r8+rdi+8], r10
mov rdx, [r8+16]
xor rax, rax
mov r10, [r8+rdi+16]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
mov rax, 0
adox rcx, rax
adc rcx, 0
mov [r8+rdi+16], r10
mov rdx, [r8+24]
xor rax, rax
mov r10, [r8+rdi+24]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
mov rax, 0
adox rbx, rax
adc rbx, 0
mov [r8+rdi+24], r10
mov rdx, [r8+32]
xor rax, rax
mov r10, [r8+rdi+32]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
mov rax, 0
adox rbp, rax
adc rbp, 0
mov [r8+rdi+32], r10
mov rdx, [r8+40]
xor rax, rax
mov r10, [r8+rdi+40]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsi+32]
adcx rbp, rax
mov rax, 0
adox r12, rax
adc r12, 0
mov [r8+rdi+40], r10
mov rdx, [r8+48]
xor rax, rax
mov r10, [r8+rdi+48]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsi+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [rsi+40]
adcx r12, rax
mov rax, 0
adox r13, rax
adc r13, 0
mov [r8+rdi+48], r10
add r8, 56
cmp r8, r9
je 3f
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsi+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsi+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsi+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsi+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [rsi+40]
adcx r12, rax
adox r13, r14
mulx r14, rax, [rsi+48]
adcx r13, rax
mov rax, 0
adox r14, rax
adc r14, 0
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
3:
mov [r8+rdi+0], r11
mov [r8+rdi+8], rcx
mov [r8+rdi+16], rbx
mov [r8+rdi+24], rbp
mov [r8+rdi+32], r12
mov [r8+rdi+40], r13
mov [r8+rdi+48], r14
add rsi, 56
add rdi, 56
mov r8, rsi
sub qword ptr [rsp+104], 1
jne 4b
5:
sub r8, [rsp+64]
lea rdi, [r8+rdi+0]
sub rdi, [rsp+64]
xor r10, r10
mov rax, [rsp+72]
mov [rsp+112], rax
4:
mov rdx, [r8]
mulx rcx, r11, rdx
add r11, r10
xor r10, r10
mov rbx, [rdi]
adcx rbx, rbx
adox rbx, r11
mov [rdi], rbx
mov rbx, [rdi+8]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+8], rbx
mov rdx, [r8+8]
mulx rcx, r11, rdx
mov rbx, [rdi+16]
adcx rbx, rbx
adox rbx, r11
mov [rdi+16], rbx
mov rbx, [rdi+24]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+24], rbx
mov rdx, [r8+16]
mulx rcx, r11, rdx
mov rbx, [rdi+32]
adcx rbx, rbx
adox rbx, r11
mov [rdi+32], rbx
mov rbx, [rdi+40]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+40], rbx
mov rdx, [r8+24]
mulx rcx, r11, rdx
mov rbx, [rdi+48]
adcx rbx, rbx
adox rbx, r11
mov [rdi+48], rbx
mov rbx, [rdi+56]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+56], rbx
mov rdx, [r8+32]
mulx rcx, r11, rdx
mov rbx, [rdi+64]
adcx rbx, rbx
adox rbx, r11
mov [rdi+64], rbx
mov rbx, [rdi+72]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+72], rbx
mov rdx, [r8+40]
mulx rcx, r11, rdx
mov rbx, [rdi+80]
adcx rbx, rbx
adox rbx, r11
mov [rdi+80], rbx
mov rbx, [rdi+88]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+88], rbx
mov rdx, [r8+48]
mulx rcx, r11, rdx
mov rbx, [rdi+96]
adcx rbx, rbx
adox rbx, r11
mov [rdi+96], rbx
mov rbx, [rdi+104]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+104], rbx
mov rdx, [r8+56]
mulx rcx, r11, rdx
mov rbx, [rdi+112]
adcx rbx, rbx
adox rbx, r11
mov [rdi+112], rbx
mov rbx, [rdi+120]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+120], rbx
adox r10, r10
adc r10, 0
add r8, 64
add rdi, 128
sub qword ptr [rsp+112], 1
jne 4b
5:
mov rax, [rsp+80]
mov [rsp+120], rax
cmp rax, 0
je 5f
4:
mov rdx, [r8]
mulx rcx, r11, rdx
add r11, r10
xor r10, r10
mov rbx, [rdi]
adcx rbx, rbx
adox rbx, r11
mov [rdi], rbx
mov rbx, [rdi+8]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+8], rbx
mov rdx, [r8+8]
mulx rcx, r11, rdx
mov rbx, [rdi+16]
adcx rbx, rbx
adox rbx, r11
mov [rdi+16], rbx
mov rbx, [rdi+24]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+24], rbx
mov rdx, [r8+16]
mulx rcx, r11, rdx
mov rbx, [rdi+32]
adcx rbx, rbx
adox rbx, r11
mov [rdi+32], rbx
mov rbx, [rdi+40]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+40], rbx
mov rdx, [r8+24]
mulx rcx, r11, rdx
mov rbx, [rdi+48]
adcx rbx, rbx
adox rbx, r11
mov [rdi+48], rbx
mov rbx, [rdi+56]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+56], rbx
mov rdx, [r8+32]
mulx rcx, r11, rdx
mov rbx, [rdi+64]
adcx rbx, rbx
adox rbx, r11
mov [rdi+64], rbx
mov rbx, [rdi+72]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+72], rbx
mov rdx, [r8+40]
mulx rcx, r11, rdx
mov rbx, [rdi+80]
adcx rbx, rbx
adox rbx, r11
mov [rdi+80], rbx
mov rbx, [rdi+88]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+88], rbx
mov rdx, [r8+48]
mulx rcx, r11, rdx
mov rbx, [rdi+96]
adcx rbx, rbx
adox rbx, r11
mov [rdi+96], rbx
mov rbx, [rdi+104]
adcx rbx, rbx
adox rbx, rcx
mov [rdi+104], rbx
adox r10, r10
adc r10, 0
add r8, 56
add rdi, 112
sub qword ptr [rsp+120], 1
jne 4b
5:
add rsp, 128
pop r15
pop r14
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide_by_r_blocks_8(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
push r14
push r15
sub rsp, 112
mov r8, rdx
mov rax, [rcx]
mov [rsp+64], rax
mov rax, [rcx+8]
mov [rsp+72], rax
mov rax, [rcx+16]
mov [rsp+80], rax
mov rax, [rcx+24]
mov [rsp+88], rax
mov r9, r8
add r9, [rsp+64]
sub rdi, r8
mov rax, [rsp+72]
mov [rsp+96], rax
4:
mov r11, [r8+rdi+0]
mov rcx, [r8+rdi+8]
mov rbx, [r8+rdi+16]
mov rbp, [r8+rdi+24]
mov r12, [r8+rdi+32]
mov r13, [r8+rdi+40]
mov r14, [r8+rdi+48]
mov r15, [r8+rdi+56]
xor rsi, rsi
2:
mov rdx, r11
imul rdx, [rsp+88]
mov [rsp+rsi+0], rdx
xor rax, rax
mov r10, r11
mulx r11, rax, [r8]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [r8+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [r8+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [r8+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [r8+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [r8+40]
adcx r12, rax
adox r13, r14
mulx r14, rax, [r8+48]
adcx r13, rax
adox r14, r15
mulx r15, rax, [r8+56]
adcx r14, rax
mov rax, 0
adox r15, rax
adc r15, 0
add rsi, 8
cmp rsi, 64
jne 2b
add r8, 64
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsp]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsp+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsp+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsp+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsp+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [rsp+40]
adcx r12, rax
adox r13, r14
mulx r14, rax, [rsp+48]
adcx r13, rax
adox r14, r15
mulx r15, rax, [rsp+56]
adcx r14, rax
mov rax, 0
adox r15, rax
adc r15, 0
mov [r8+rdi-64], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi-64], r11
mov [r8+rdi-56], rcx
mov [r8+rdi-48], rbx
mov [r8+rdi-40], rbp
mov [r8+rdi-32], r12
mov [r8+rdi-24], r13
mov [r8+rdi-16], r14
mov [r8+rdi-8], r15
sub r8, [rsp+64]
sub qword ptr [rsp+96], 1
jne 4b
5:
mov rax, [rsp+80]
mov [rsp+104], rax
cmp rax, 0
je 5f
4:
mov r11, [r8+rdi+0]
mov rcx, [r8+rdi+8]
mov rbx, [r8+rdi+16]
mov rbp, [r8+rdi+24]
mov r12, [r8+rdi+32]
mov r13, [r8+rdi+40]
mov r14, [r8+rdi+48]
xor rsi, rsi
2:
mov rdx, r11
imul rdx, [rsp+88]
mov [rsp+rsi+0], rdx
xor rax, rax
mov r10, r11
mulx r11, rax, [r8]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [r8+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [r8+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [r8+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [r8+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [r8+40]
adcx r12, rax
adox r13, r14
mulx r14, rax, [r8+48]
adcx r13, rax
mov rax, 0
adox r14, rax
adc r14, 0
add rsi, 8
cmp rsi, 56
jne 2b
add r8, 56
2:
mov rdx, [r8]
xor rax, rax
mov r10, [r8+rdi+0]
adox r10, r11
mulx r11, rax, [rsp]
adcx r10, rax
adox r11, rcx
mulx rcx, rax, [rsp+8]
adcx r11, rax
adox rcx, rbx
mulx rbx, rax, [rsp+16]
adcx rcx, rax
adox rbx, rbp
mulx rbp, rax, [rsp+24]
adcx rbx, rax
adox rbp, r12
mulx r12, rax, [rsp+32]
adcx rbp, rax
adox r12, r13
mulx r13, rax, [rsp+40]
adcx r12, rax
adox r13, r14
mulx r14, rax, [rsp+48]
adcx r13, rax
mov rax, 0
adox r14, rax
adc r14, 0
mov [r8+rdi-56], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi-56], r11
mov [r8+rdi-48], rcx
mov [r8+rdi-40], rbx
mov [r8+rdi-32], rbp
mov [r8+rdi-24], r12
mov [r8+rdi-16], r13
mov [r8+rdi-8], r14
sub r8, [rsp+64]
sub qword ptr [rsp+104], 1
jne 4b
5:
add rsp, 112
pop r15
pop r14
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod comba {
    use super::rt;
    pub static FAMILY: rt::Family = rt::Family {
        backend: ::curvegen_runtime::internal::backend::Backend::Comba,
        unrolled: [
            rt::Assembled {
                words: 1,
                mul_wide: mul_wide_words_1,
                square_wide: square_wide_words_1,
                divide_by_r: divide_by_r_words_1,
                reduce_small: None,
            },
            rt::Assembled {
                words: 2,
                mul_wide: mul_wide_words_2,
                square_wide: square_wide_words_2,
                divide_by_r: divide_by_r_words_2,
                reduce_small: None,
            },
            rt::Assembled {
                words: 3,
                mul_wide: mul_wide_words_3,
                square_wide: square_wide_words_3,
                divide_by_r: divide_by_r_words_3,
                reduce_small: None,
            },
            rt::Assembled {
                words: 4,
                mul_wide: mul_wide_words_4,
                square_wide: square_wide_words_4,
                divide_by_r: divide_by_r_words_4,
                reduce_small: None,
            },
            rt::Assembled {
                words: 5,
                mul_wide: mul_wide_words_5,
                square_wide: square_wide_words_5,
                divide_by_r: divide_by_r_words_5,
                reduce_small: None,
            },
            rt::Assembled {
                words: 6,
                mul_wide: mul_wide_words_6,
                square_wide: square_wide_words_6,
                divide_by_r: divide_by_r_words_6,
                reduce_small: None,
            },
            rt::Assembled {
                words: 7,
                mul_wide: mul_wide_words_7,
                square_wide: square_wide_words_7,
                divide_by_r: divide_by_r_words_7,
                reduce_small: None,
            },
            rt::Assembled {
                words: 8,
                mul_wide: mul_wide_words_8,
                square_wide: square_wide_words_8,
                divide_by_r: divide_by_r_words_8,
                reduce_small: None,
            },
        ],
        blocked: &[
            rt::Assembled {
                words: 5,
                mul_wide: mul_wide_blocks_5,
                square_wide: square_wide_blocks_5,
                divide_by_r: divide_by_r_blocks_5,
                reduce_small: None,
            },
            rt::Assembled {
                words: 6,
                mul_wide: mul_wide_blocks_6,
                square_wide: square_wide_blocks_6,
                divide_by_r: divide_by_r_blocks_6,
                reduce_small: None,
            },
            rt::Assembled {
                words: 7,
                mul_wide: mul_wide_blocks_7,
                square_wide: square_wide_blocks_7,
                divide_by_r: divide_by_r_blocks_7,
                reduce_small: None,
            },
        ],
    };

    #[unsafe(naked)]
    unsafe extern "sysv64" fn mul_wide_words_1(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov r8, rdx
mov rax, [rsi]
mul qword ptr [r8]
mov [rdi], rax
mov [rdi+8], rdx
mov qword ptr [rdi+16], 0
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn square_wide_words_1(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov rax, [rsi]
mul qword ptr [rsi]
mov [rdi], rax
mov [rdi+8], rdx
mov qword ptr [rdi+16], 0
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide_by_r_words_1(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov r8, rdx
mov r9, [rsi]
mov r10, 0
mov rax, r9
imul rax, [r8+8]
mul qword ptr [r8]
add r9, rax
adc r10, rdx
mov [rdi], r10
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn mul_wide_words_2(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov r8, rdx
xor r11, r11
mov rax, [rsi]
mul qword ptr [r8]
mov r9, rax
mov r10, rdx
mov [rdi], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
mov rax, [rsi+8]
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+8], r10
mov rax, [rsi+8]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
mov [rdi+16], r11
mov [rdi+24], r9
mov qword ptr [rdi+32], 0
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn square_wide_words_2(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
xor r10, r10
mov rax, [rsi]
mul qword ptr [rsi]
mov r8, rax
mov r9, rdx
mov [rdi], r8
xor r8, r8
mov rax, [rsi]
mul qword ptr [rsi+8]
add r9, rax
adc r10, rdx
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+8], r9
mov rax, [rsi+8]
mul qword ptr [rsi+8]
add r10, rax
adc r8, rdx
mov [rdi+16], r10
mov [rdi+24], r8
mov qword ptr [rdi+32], 0
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide_by_r_words_2(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov r8, rdx
xor r11, r11
mov r9, [rsi]
mov r10, 0
mov rax, r9
imul rax, [r8+16]
mov [rdi], rax
mul qword ptr [r8]
add r9, rax
adc r10, rdx
mov rax, [rdi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
add r10, [rsi+8]
adc r11, 0
mov rax, r10
imul rax, [r8+16]
mov [rdi+8], rax
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+8]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
mov [rdi], r11
mov [rdi+8], r9
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn mul_wide_words_3(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov r8, rdx
xor r11, r11
mov rax, [rsi]
mul qword ptr [r8]
mov r9, rax
mov r10, rdx
mov [rdi], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
mov rax, [rsi+8]
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+8], r10
xor r10, r10
mov rax, [rsi]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
mov rax, [rsi+8]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+16]
mul qword ptr [r8]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+16], r11
xor r11, r11
mov rax, [rsi+8]
mul qword ptr [r8+16]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+16]
mul qword ptr [r8+8]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi+24], r9
mov rax, [rsi+16]
mul qword ptr [r8+16]
add r10, rax
adc r11, rdx
mov [rdi+32], r10
mov [rdi+40], r11
mov qword ptr [rdi+48], 0
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn square_wide_words_3(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
xor r10, r10
mov rax, [rsi]
mul qword ptr [rsi]
mov r8, rax
mov r9, rdx
mov [rdi], r8
xor r8, r8
mov rax, [rsi]
mul qword ptr [rsi+8]
add r9, rax
adc r10, rdx
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+8], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [rsi+16]
add r10, rax
adc r8, rdx
add r10, rax
adc r8, rdx
adc r9, 0
mov rax, [rsi+8]
mul qword ptr [rsi+8]
add r10, rax
adc r8, rdx
adc r9, 0
mov [rdi+16], r10
xor r10, r10
mov rax, [rsi+8]
mul qword ptr [rsi+16]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi+24], r8
mov rax, [rsi+16]
mul qword ptr [rsi+16]
add r9, rax
adc r10, rdx
mov [rdi+32], r9
mov [rdi+40], r10
mov qword ptr [rdi+48], 0
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide_by_r_words_3(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov r8, rdx
xor r11, r11
mov r9, [rsi]
mov r10, 0
mov rax, r9
imul rax, [r8+24]
mov [rdi], rax
mul qword ptr [r8]
add r9, rax
adc r10, rdx
mov rax, [rdi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
add r10, [rsi+8]
adc r11, 0
mov rax, r10
imul rax, [r8+24]
mov [rdi+8], rax
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
mov rax, [rdi+8]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
add r11, [rsi+16]
adc r9, 0
adc r10, 0
mov rax, r11
imul rax, [r8+24]
mov [rdi+16], rax
mul qword ptr [r8]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+8]
mul qword ptr [r8+16]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+16]
mul qword ptr [r8+8]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi], r9
mov rax, [rdi+16]
mul qword ptr [r8+16]
add r10, rax
adc r11, rdx
mov [rdi+8], r10
mov [rdi+16], r11
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn mul_wide_words_4(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov r8, rdx
xor r11, r11
mov rax, [rsi]
mul qword ptr [r8]
mov r9, rax
mov r10, rdx
mov [rdi], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
mov rax, [rsi+8]
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+8], r10
xor r10, r10
mov rax, [rsi]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
mov rax, [rsi+8]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+16]
mul qword ptr [r8]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+16], r11
xor r11, r11
mov rax, [rsi]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+8]
mul qword ptr [r8+16]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+16]
mul qword ptr [r8+8]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+24]
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi+24], r9
xor r9, r9
mov rax, [rsi+8]
mul qword ptr [r8+24]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+16]
mul qword ptr [r8+16]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+24]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+32], r10
xor r10, r10
mov rax, [rsi+16]
mul qword ptr [r8+24]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+24]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+40], r11
mov rax, [rsi+24]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
mov [rdi+48], r9
mov [rdi+56], r10
mov qword ptr [rdi+64], 0
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn square_wide_words_4(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
xor r10, r10
mov rax, [rsi]
mul qword ptr [rsi]
mov r8, rax
mov r9, rdx
mov [rdi], r8
xor r8, r8
mov rax, [rsi]
mul qword ptr [rsi+8]
add r9, rax
adc r10, rdx
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+8], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [rsi+16]
add r10, rax
adc r8, rdx
add r10, rax
adc r8, rdx
adc r9, 0
mov rax, [rsi+8]
mul qword ptr [rsi+8]
add r10, rax
adc r8, rdx
adc r9, 0
mov [rdi+16], r10
xor r10, r10
mov rax, [rsi]
mul qword ptr [rsi+24]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+8]
mul qword ptr [rsi+16]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi+24], r8
xor r8, r8
mov rax, [rsi+8]
mul qword ptr [rsi+24]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov rax, [rsi+16]
mul qword ptr [rsi+16]
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+32], r9
xor r9, r9
mov rax, [rsi+16]
mul qword ptr [rsi+24]
add r10, rax
adc r8, rdx
adc r9, 0
add r10, rax
adc r8, rdx
adc r9, 0
mov [rdi+40], r10
mov rax, [rsi+24]
mul qword ptr [rsi+24]
add r8, rax
adc r9, rdx
mov [rdi+48], r8
mov [rdi+56], r9
mov qword ptr [rdi+64], 0
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide_by_r_words_4(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov r8, rdx
xor r11, r11
mov r9, [rsi]
mov r10, 0
mov rax, r9
imul rax, [r8+32]
mov [rdi], rax
mul qword ptr [r8]
add r9, rax
adc r10, rdx
mov rax, [rdi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
add r10, [rsi+8]
adc r11, 0
mov rax, r10
imul rax, [r8+32]
mov [rdi+8], rax
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
mov rax, [rdi+8]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
add r11, [rsi+16]
adc r9, 0
adc r10, 0
mov rax, r11
imul rax, [r8+32]
mov [rdi+16], rax
mul qword ptr [r8]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+8]
mul qword ptr [r8+16]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+16]
mul qword ptr [r8+8]
add r9, rax
adc r10, rdx
adc r11, 0
add r9, [rsi+24]
adc r10, 0
adc r11, 0
mov rax, r9
imul rax, [r8+32]
mov [rdi+24], rax
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+8]
mul qword ptr [r8+24]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+16]
mul qword ptr [r8+16]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+24]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi], r10
xor r10, r10
mov rax, [rdi+16]
mul qword ptr [r8+24]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+24]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+8], r11
mov rax, [rdi+24]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
mov [rdi+16], r9
mov [rdi+24], r10
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn mul_wide_words_5(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov r8, rdx
xor r11, r11
mov rax, [rsi]
mul qword ptr [r8]
mov r9, rax
mov r10, rdx
mov [rdi], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
mov rax, [rsi+8]
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+8], r10
xor r10, r10
mov rax, [rsi]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
mov rax, [rsi+8]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+16]
mul qword ptr [r8]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+16], r11
xor r11, r11
mov rax, [rsi]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+8]
mul qword ptr [r8+16]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+16]
mul qword ptr [r8+8]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+24]
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi+24], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [r8+32]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+8]
mul qword ptr [r8+24]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+16]
mul qword ptr [r8+16]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+24]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+32]
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+32], r10
xor r10, r10
mov rax, [rsi+8]
mul qword ptr [r8+32]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+16]
mul qword ptr [r8+24]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+24]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+32]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+40], r11
xor r11, r11
mov rax, [rsi+16]
mul qword ptr [r8+32]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+24]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+32]
mul qword ptr [r8+16]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi+48], r9
xor r9, r9
mov rax, [rsi+24]
mul qword ptr [r8+32]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+32]
mul qword ptr [r8+24]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+56], r10
mov rax, [rsi+32]
mul qword ptr [r8+32]
add r11, rax
adc r9, rdx
mov [rdi+64], r11
mov [rdi+72], r9
mov qword ptr [rdi+80], 0
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn square_wide_words_5(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
xor r10, r10
mov rax, [rsi]
mul qword ptr [rsi]
mov r8, rax
mov r9, rdx
mov [rdi], r8
xor r8, r8
mov rax, [rsi]
mul qword ptr [rsi+8]
add r9, rax
adc r10, rdx
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+8], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [rsi+16]
add r10, rax
adc r8, rdx
add r10, rax
adc r8, rdx
adc r9, 0
mov rax, [rsi+8]
mul qword ptr [rsi+8]
add r10, rax
adc r8, rdx
adc r9, 0
mov [rdi+16], r10
xor r10, r10
mov rax, [rsi]
mul qword ptr [rsi+24]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+8]
mul qword ptr [rsi+16]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi+24], r8
xor r8, r8
mov rax, [rsi]
mul qword ptr [rsi+32]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov rax, [rsi+8]
mul qword ptr [rsi+24]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov rax, [rsi+16]
mul qword ptr [rsi+16]
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+32], r9
xor r9, r9
mov rax, [rsi+8]
mul qword ptr [rsi+32]
add r10, rax
adc r8, rdx
adc r9, 0
add r10, rax
adc r8, rdx
adc r9, 0
mov rax, [rsi+16]
mul qword ptr [rsi+24]
add r10, rax
adc r8, rdx
adc r9, 0
add r10, rax
adc r8, rdx
adc r9, 0
mov [rdi+40], r10
xor r10, r10
mov rax, [rsi+16]
mul qword ptr [rsi+32]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+24]
mul qword ptr [rsi+24]
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi+48], r8
xor r8, r8
mov rax, [rsi+24]
mul qword ptr [rsi+32]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+56], r9
mov rax, [rsi+32]
mul qword ptr [rsi+32]
add r10, rax
adc r8, rdx
mov [rdi+64], r10
mov [rdi+72], r8
mov qword ptr [rdi+80], 0
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide_by_r_words_5(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov r8, rdx
xor r11, r11
mov r9, [rsi]
mov r10, 0
mov rax, r9
imul rax, [r8+40]
mov [rdi], rax
mul qword ptr [r8]
add r9, rax
adc r10, rdx
mov rax, [rdi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
add r10, [rsi+8]
adc r11, 0
mov rax, r10
imul rax, [r8+40]
mov [rdi+8], rax
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
mov rax, [rdi+8]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
add r11, [rsi+16]
adc r9, 0
adc r10, 0
mov rax, r11
imul rax, [r8+40]
mov [rdi+16], rax
mul qword ptr [r8]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+8]
mul qword ptr [r8+16]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+16]
mul qword ptr [r8+8]
add r9, rax
adc r10, rdx
adc r11, 0
add r9, [rsi+24]
adc r10, 0
adc r11, 0
mov rax, r9
imul rax, [r8+40]
mov [rdi+24], rax
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi]
mul qword ptr [r8+32]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+8]
mul qword ptr [r8+24]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+16]
mul qword ptr [r8+16]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+24]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
add r10, [rsi+32]
adc r11, 0
adc r9, 0
mov rax, r10
imul rax, [r8+40]
mov [rdi+32], rax
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+8]
mul qword ptr [r8+32]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+16]
mul qword ptr [r8+24]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+24]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+32]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi], r11
xor r11, r11
mov rax, [rdi+16]
mul qword ptr [r8+32]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+24]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+32]
mul qword ptr [r8+16]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi+8], r9
xor r9, r9
mov rax, [rdi+24]
mul qword ptr [r8+32]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+32]
mul qword ptr [r8+24]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+16], r10
mov rax, [rdi+32]
mul qword ptr [r8+32]
add r11, rax
adc r9, rdx
mov [rdi+24], r11
mov [rdi+32], r9
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn mul_wide_words_6(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov r8, rdx
xor r11, r11
mov rax, [rsi]
mul qword ptr [r8]
mov r9, rax
mov r10, rdx
mov [rdi], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
mov rax, [rsi+8]
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+8], r10
xor r10, r10
mov rax, [rsi]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
mov rax, [rsi+8]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+16]
mul qword ptr [r8]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+16], r11
xor r11, r11
mov rax, [rsi]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+8]
mul qword ptr [r8+16]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+16]
mul qword ptr [r8+8]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+24]
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi+24], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [r8+32]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+8]
mul qword ptr [r8+24]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+16]
mul qword ptr [r8+16]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+24]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+32]
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+32], r10
xor r10, r10
mov rax, [rsi]
mul qword ptr [r8+40]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+8]
mul qword ptr [r8+32]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+16]
mul qword ptr [r8+24]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+24]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+32]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+40]
mul qword ptr [r8]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+40], r11
xor r11, r11
mov rax, [rsi+8]
mul qword ptr [r8+40]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+16]
mul qword ptr [r8+32]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+24]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+32]
mul qword ptr [r8+16]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+40]
mul qword ptr [r8+8]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi+48], r9
xor r9, r9
mov rax, [rsi+16]
mul qword ptr [r8+40]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+24]
mul qword ptr [r8+32]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+32]
mul qword ptr [r8+24]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+40]
mul qword ptr [r8+16]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+56], r10
xor r10, r10
mov rax, [rsi+24]
mul qword ptr [r8+40]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+32]
mul qword ptr [r8+32]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+40]
mul qword ptr [r8+24]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+64], r11
xor r11, r11
mov rax, [rsi+32]
mul qword ptr [r8+40]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+40]
mul qword ptr [r8+32]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi+72], r9
mov rax, [rsi+40]
mul qword ptr [r8+40]
add r10, rax
adc r11, rdx
mov [rdi+80], r10
mov [rdi+88], r11
mov qword ptr [rdi+96], 0
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn square_wide_words_6(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
xor r10, r10
mov rax, [rsi]
mul qword ptr [rsi]
mov r8, rax
mov r9, rdx
mov [rdi], r8
xor r8, r8
mov rax, [rsi]
mul qword ptr [rsi+8]
add r9, rax
adc r10, rdx
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+8], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [rsi+16]
add r10, rax
adc r8, rdx
add r10, rax
adc r8, rdx
adc r9, 0
mov rax, [rsi+8]
mul qword ptr [rsi+8]
add r10, rax
adc r8, rdx
adc r9, 0
mov [rdi+16], r10
xor r10, r10
mov rax, [rsi]
mul qword ptr [rsi+24]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+8]
mul qword ptr [rsi+16]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi+24], r8
xor r8, r8
mov rax, [rsi]
mul qword ptr [rsi+32]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov rax, [rsi+8]
mul qword ptr [rsi+24]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov rax, [rsi+16]
mul qword ptr [rsi+16]
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+32], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [rsi+40]
add r10, rax
adc r8, rdx
adc r9, 0
add r10, rax
adc r8, rdx
adc r9, 0
mov rax, [rsi+8]
mul qword ptr [rsi+32]
add r10, rax
adc r8, rdx
adc r9, 0
add r10, rax
adc r8, rdx
adc r9, 0
mov rax, [rsi+16]
mul qword ptr [rsi+24]
add r10, rax
adc r8, rdx
adc r9, 0
add r10, rax
adc r8, rdx
adc r9, 0
mov [rdi+40], r10
xor r10, r10
mov rax, [rsi+8]
mul qword ptr [rsi+40]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+16]
mul qword ptr [rsi+32]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+24]
mul qword ptr [rsi+24]
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi+48], r8
xor r8, r8
mov rax, [rsi+16]
mul qword ptr [rsi+40]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov rax, [rsi+24]
mul qword ptr [rsi+32]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+56], r9
xor r9, r9
mov rax, [rsi+24]
mul qword ptr [rsi+40]
add r10, rax
adc r8, rdx
adc r9, 0
add r10, rax
adc r8, rdx
adc r9, 0
mov rax, [rsi+32]
mul qword ptr [rsi+32]
add r10, rax
adc r8, rdx
adc r9, 0
mov [rdi+64], r10
xor r10, r10
mov rax, [rsi+32]
mul qword ptr [rsi+40]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi+72], r8
mov rax, [rsi+40]
mul qword ptr [rsi+40]
add r9, rax
adc r10, rdx
mov [rdi+80], r9
mov [rdi+88], r10
mov qword ptr [rdi+96], 0
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide_by_r_words_6(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov r8, rdx
xor r11, r11
mov r9, [rsi]
mov r10, 0
mov rax, r9
imul rax, [r8+48]
mov [rdi], rax
mul qword ptr [r8]
add r9, rax
adc r10, rdx
mov rax, [rdi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
add r10, [rsi+8]
adc r11, 0
mov rax, r10
imul rax, [r8+48]
mov [rdi+8], rax
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
mov rax, [rdi+8]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
add r11, [rsi+16]
adc r9, 0
adc r10, 0
mov rax, r11
imul rax, [r8+48]
mov [rdi+16], rax
mul qword ptr [r8]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+8]
mul qword ptr [r8+16]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+16]
mul qword ptr [r8+8]
add r9, rax
adc r10, rdx
adc r11, 0
add r9, [rsi+24]
adc r10, 0
adc r11, 0
mov rax, r9
imul rax, [r8+48]
mov [rdi+24], rax
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi]
mul qword ptr [r8+32]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+8]
mul qword ptr [r8+24]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+16]
mul qword ptr [r8+16]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+24]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
add r10, [rsi+32]
adc r11, 0
adc r9, 0
mov rax, r10
imul rax, [r8+48]
mov [rdi+32], rax
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi]
mul qword ptr [r8+40]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+8]
mul qword ptr [r8+32]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+16]
mul qword ptr [r8+24]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+24]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+32]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
add r11, [rsi+40]
adc r9, 0
adc r10, 0
mov rax, r11
imul rax, [r8+48]
mov [rdi+40], rax
mul qword ptr [r8]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+8]
mul qword ptr [r8+40]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+16]
mul qword ptr [r8+32]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+24]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+32]
mul qword ptr [r8+16]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+40]
mul qword ptr [r8+8]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi], r9
xor r9, r9
mov rax, [rdi+16]
mul qword ptr [r8+40]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+24]
mul qword ptr [r8+32]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+32]
mul qword ptr [r8+24]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+40]
mul qword ptr [r8+16]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+8], r10
xor r10, r10
mov rax, [rdi+24]
mul qword ptr [r8+40]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+32]
mul qword ptr [r8+32]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+40]
mul qword ptr [r8+24]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+16], r11
xor r11, r11
mov rax, [rdi+32]
mul qword ptr [r8+40]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+40]
mul qword ptr [r8+32]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi+24], r9
mov rax, [rdi+40]
mul qword ptr [r8+40]
add r10, rax
adc r11, rdx
mov [rdi+32], r10
mov [rdi+40], r11
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn mul_wide_words_7(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov r8, rdx
xor r11, r11
mov rax, [rsi]
mul qword ptr [r8]
mov r9, rax
mov r10, rdx
mov [rdi], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
mov rax, [rsi+8]
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+8], r10
xor r10, r10
mov rax, [rsi]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
mov rax, [rsi+8]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+16]
mul qword ptr [r8]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+16], r11
xor r11, r11
mov rax, [rsi]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+8]
mul qword ptr [r8+16]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+16]
mul qword ptr [r8+8]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+24]
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi+24], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [r8+32]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+8]
mul qword ptr [r8+24]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+16]
mul qword ptr [r8+16]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+24]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+32]
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+32], r10
xor r10, r10
mov rax, [rsi]
mul qword ptr [r8+40]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+8]
mul qword ptr [r8+32]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+16]
mul qword ptr [r8+24]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+24]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+32]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+40]
mul qword ptr [r8]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+40], r11
xor r11, r11
mov rax, [rsi]
mul qword ptr [r8+48]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+8]
mul qword ptr [r8+40]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+16]
mul qword ptr [r8+32]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+24]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+32]
mul qword ptr [r8+16]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+40]
mul qword ptr [r8+8]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+48]
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi+48], r9
xor r9, r9
mov rax, [rsi+8]
mul qword ptr [r8+48]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+16]
mul qword ptr [r8+40]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+24]
mul qword ptr [r8+32]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+32]
mul qword ptr [r8+24]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+40]
mul qword ptr [r8+16]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+48]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+56], r10
xor r10, r10
mov rax, [rsi+16]
mul qword ptr [r8+48]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+24]
mul qword ptr [r8+40]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+32]
mul qword ptr [r8+32]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+40]
mul qword ptr [r8+24]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+48]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+64], r11
xor r11, r11
mov rax, [rsi+24]
mul qword ptr [r8+48]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+32]
mul qword ptr [r8+40]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+40]
mul qword ptr [r8+32]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+48]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi+72], r9
xor r9, r9
mov rax, [rsi+32]
mul qword ptr [r8+48]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+40]
mul qword ptr [r8+40]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+48]
mul qword ptr [r8+32]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+80], r10
xor r10, r10
mov rax, [rsi+40]
mul qword ptr [r8+48]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+48]
mul qword ptr [r8+40]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+88], r11
mov rax, [rsi+48]
mul qword ptr [r8+48]
add r9, rax
adc r10, rdx
mov [rdi+96], r9
mov [rdi+104], r10
mov qword ptr [rdi+112], 0
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn square_wide_words_7(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
xor r10, r10
mov rax, [rsi]
mul qword ptr [rsi]
mov r8, rax
mov r9, rdx
mov [rdi], r8
xor r8, r8
mov rax, [rsi]
mul qword ptr [rsi+8]
add r9, rax
adc r10, rdx
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+8], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [rsi+16]
add r10, rax
adc r8, rdx
add r10, rax
adc r8, rdx
adc r9, 0
mov rax, [rsi+8]
mul qword ptr [rsi+8]
add r10, rax
adc r8, rdx
adc r9, 0
mov [rdi+16], r10
xor r10, r10
mov rax, [rsi]
mul qword ptr [rsi+24]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+8]
mul qword ptr [rsi+16]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi+24], r8
xor r8, r8
mov rax, [rsi]
mul qword ptr [rsi+32]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov rax, [rsi+8]
mul qword ptr [rsi+24]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov rax, [rsi+16]
mul qword ptr [rsi+16]
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+32], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [rsi+40]
add r10, rax
adc r8, rdx
adc r9, 0
add r10, rax
adc r8, rdx
adc r9, 0
mov rax, [rsi+8]
mul qword ptr [rsi+32]
add r10, rax
adc r8, rdx
adc r9, 0
add r10, rax
adc r8, rdx
adc r9, 0
mov rax, [rsi+16]
mul qword ptr [rsi+24]
add r10, rax
adc r8, rdx
adc r9, 0
add r10, rax
adc r8, rdx
adc r9, 0
mov [rdi+40], r10
xor r10, r10
mov rax, [rsi]
mul qword ptr [rsi+48]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+8]
mul qword ptr [rsi+40]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+16]
mul qword ptr [rsi+32]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+24]
mul qword ptr [rsi+24]
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi+48], r8
xor r8, r8
mov rax, [rsi+8]
mul qword ptr [rsi+48]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov rax, [rsi+16]
mul qword ptr [rsi+40]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov rax, [rsi+24]
mul qword ptr [rsi+32]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+56], r9
xor r9, r9
mov rax, [rsi+16]
mul qword ptr [rsi+48]
add r10, rax
adc r8, rdx
adc r9, 0
add r10, rax
adc r8, rdx
adc r9, 0
mov rax, [rsi+24]
mul qword ptr [rsi+40]
add r10, rax
adc r8, rdx
adc r9, 0
add r10, rax
adc r8, rdx
adc r9, 0
mov rax, [rsi+32]
mul qword ptr [rsi+32]
add r10, rax
adc r8, rdx
adc r9, 0
mov [rdi+64], r10
xor r10, r10
mov rax, [rsi+24]
mul qword ptr [rsi+48]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+32]
mul qword ptr [rsi+40]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi+72], r8
xor r8, r8
mov rax, [rsi+32]
mul qword ptr [rsi+48]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov rax, [rsi+40]
mul qword ptr [rsi+40]
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+80], r9
xor r9, r9
mov rax, [rsi+40]
mul qword ptr [rsi+48]
add r10, rax
adc r8, rdx
adc r9, 0
add r10, rax
adc r8, rdx
adc r9, 0
mov [rdi+88], r10
mov rax, [rsi+48]
mul qword ptr [rsi+48]
add r8, rax
adc r9, rdx
mov [rdi+96], r8
mov [rdi+104], r9
mov qword ptr [rdi+112], 0
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide_by_r_words_7(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov r8, rdx
xor r11, r11
mov r9, [rsi]
mov r10, 0
mov rax, r9
imul rax, [r8+56]
mov [rdi], rax
mul qword ptr [r8]
add r9, rax
adc r10, rdx
mov rax, [rdi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
add r10, [rsi+8]
adc r11, 0
mov rax, r10
imul rax, [r8+56]
mov [rdi+8], rax
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
mov rax, [rdi+8]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
add r11, [rsi+16]
adc r9, 0
adc r10, 0
mov rax, r11
imul rax, [r8+56]
mov [rdi+16], rax
mul qword ptr [r8]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+8]
mul qword ptr [r8+16]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+16]
mul qword ptr [r8+8]
add r9, rax
adc r10, rdx
adc r11, 0
add r9, [rsi+24]
adc r10, 0
adc r11, 0
mov rax, r9
imul rax, [r8+56]
mov [rdi+24], rax
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi]
mul qword ptr [r8+32]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+8]
mul qword ptr [r8+24]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+16]
mul qword ptr [r8+16]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+24]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
add r10, [rsi+32]
adc r11, 0
adc r9, 0
mov rax, r10
imul rax, [r8+56]
mov [rdi+32], rax
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi]
mul qword ptr [r8+40]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+8]
mul qword ptr [r8+32]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+16]
mul qword ptr [r8+24]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+24]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+32]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
add r11, [rsi+40]
adc r9, 0
adc r10, 0
mov rax, r11
imul rax, [r8+56]
mov [rdi+40], rax
mul qword ptr [r8]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi]
mul qword ptr [r8+48]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+8]
mul qword ptr [r8+40]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+16]
mul qword ptr [r8+32]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+24]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+32]
mul qword ptr [r8+16]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+40]
mul qword ptr [r8+8]
add r9, rax
adc r10, rdx
adc r11, 0
add r9, [rsi+48]
adc r10, 0
adc r11, 0
mov rax, r9
imul rax, [r8+56]
mov [rdi+48], rax
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+8]
mul qword ptr [r8+48]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+16]
mul qword ptr [r8+40]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+24]
mul qword ptr [r8+32]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+32]
mul qword ptr [r8+24]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+40]
mul qword ptr [r8+16]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+48]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi], r10
xor r10, r10
mov rax, [rdi+16]
mul qword ptr [r8+48]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+24]
mul qword ptr [r8+40]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+32]
mul qword ptr [r8+32]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+40]
mul qword ptr [r8+24]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+48]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+8], r11
xor r11, r11
mov rax, [rdi+24]
mul qword ptr [r8+48]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+32]
mul qword ptr [r8+40]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+40]
mul qword ptr [r8+32]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+48]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi+16], r9
xor r9, r9
mov rax, [rdi+32]
mul qword ptr [r8+48]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+40]
mul qword ptr [r8+40]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+48]
mul qword ptr [r8+32]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+24], r10
xor r10, r10
mov rax, [rdi+40]
mul qword ptr [r8+48]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+48]
mul qword ptr [r8+40]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+32], r11
mov rax, [rdi+48]
mul qword ptr [r8+48]
add r9, rax
adc r10, rdx
mov [rdi+40], r9
mov [rdi+48], r10
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn mul_wide_words_8(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov r8, rdx
xor r11, r11
mov rax, [rsi]
mul qword ptr [r8]
mov r9, rax
mov r10, rdx
mov [rdi], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
mov rax, [rsi+8]
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+8], r10
xor r10, r10
mov rax, [rsi]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
mov rax, [rsi+8]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+16]
mul qword ptr [r8]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+16], r11
xor r11, r11
mov rax, [rsi]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+8]
mul qword ptr [r8+16]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+16]
mul qword ptr [r8+8]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+24]
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi+24], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [r8+32]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+8]
mul qword ptr [r8+24]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+16]
mul qword ptr [r8+16]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+24]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+32]
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+32], r10
xor r10, r10
mov rax, [rsi]
mul qword ptr [r8+40]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+8]
mul qword ptr [r8+32]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+16]
mul qword ptr [r8+24]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+24]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+32]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+40]
mul qword ptr [r8]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+40], r11
xor r11, r11
mov rax, [rsi]
mul qword ptr [r8+48]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+8]
mul qword ptr [r8+40]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+16]
mul qword ptr [r8+32]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+24]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+32]
mul qword ptr [r8+16]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+40]
mul qword ptr [r8+8]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+48]
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi+48], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [r8+56]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+8]
mul qword ptr [r8+48]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+16]
mul qword ptr [r8+40]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+24]
mul qword ptr [r8+32]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+32]
mul qword ptr [r8+24]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+40]
mul qword ptr [r8+16]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+48]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+56]
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+56], r10
xor r10, r10
mov rax, [rsi+8]
mul qword ptr [r8+56]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+16]
mul qword ptr [r8+48]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+24]
mul qword ptr [r8+40]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+32]
mul qword ptr [r8+32]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+40]
mul qword ptr [r8+24]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+48]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+56]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+64], r11
xor r11, r11
mov rax, [rsi+16]
mul qword ptr [r8+56]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+24]
mul qword ptr [r8+48]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+32]
mul qword ptr [r8+40]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+40]
mul qword ptr [r8+32]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+48]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+56]
mul qword ptr [r8+16]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi+72], r9
xor r9, r9
mov rax, [rsi+24]
mul qword ptr [r8+56]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+32]
mul qword ptr [r8+48]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+40]
mul qword ptr [r8+40]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+48]
mul qword ptr [r8+32]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+56]
mul qword ptr [r8+24]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+80], r10
xor r10, r10
mov rax, [rsi+32]
mul qword ptr [r8+56]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+40]
mul qword ptr [r8+48]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+48]
mul qword ptr [r8+40]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+56]
mul qword ptr [r8+32]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+88], r11
xor r11, r11
mov rax, [rsi+40]
mul qword ptr [r8+56]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+48]
mul qword ptr [r8+48]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rsi+56]
mul qword ptr [r8+40]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi+96], r9
xor r9, r9
mov rax, [rsi+48]
mul qword ptr [r8+56]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+56]
mul qword ptr [r8+48]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+104], r10
mov rax, [rsi+56]
mul qword ptr [r8+56]
add r11, rax
adc r9, rdx
mov [rdi+112], r11
mov [rdi+120], r9
mov qword ptr [rdi+128], 0
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn square_wide_words_8(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
xor r10, r10
mov rax, [rsi]
mul qword ptr [rsi]
mov r8, rax
mov r9, rdx
mov [rdi], r8
xor r8, r8
mov rax, [rsi]
mul qword ptr [rsi+8]
add r9, rax
adc r10, rdx
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+8], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [rsi+16]
add r10, rax
adc r8, rdx
add r10, rax
adc r8, rdx
adc r9, 0
mov rax, [rsi+8]
mul qword ptr [rsi+8]
add r10, rax
adc r8, rdx
adc r9, 0
mov [rdi+16], r10
xor r10, r10
mov rax, [rsi]
mul qword ptr [rsi+24]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+8]
mul qword ptr [rsi+16]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi+24], r8
xor r8, r8
mov rax, [rsi]
mul qword ptr [rsi+32]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov rax, [rsi+8]
mul qword ptr [rsi+24]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov rax, [rsi+16]
mul qword ptr [rsi+16]
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+32], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [rsi+40]
add r10, rax
adc r8, rdx
adc r9, 0
add r10, rax
adc r8, rdx
adc r9, 0
mov rax, [rsi+8]
mul qword ptr [rsi+32]
add r10, rax
adc r8, rdx
adc r9, 0
add r10, rax
adc r8, rdx
adc r9, 0
mov rax, [rsi+16]
mul qword ptr [rsi+24]
add r10, rax
adc r8, rdx
adc r9, 0
add r10, rax
adc r8, rdx
adc r9, 0
mov [rdi+40], r10
xor r10, r10
mov rax, [rsi]
mul qword ptr [rsi+48]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+8]
mul qword ptr [rsi+40]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+16]
mul qword ptr [rsi+32]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+24]
mul qword ptr [rsi+24]
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi+48], r8
xor r8, r8
mov rax, [rsi]
mul qword ptr [rsi+56]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov rax, [rsi+8]
mul qword ptr [rsi+48]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov rax, [rsi+16]
mul qword ptr [rsi+40]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov rax, [rsi+24]
mul qword ptr [rsi+32]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+56], r9
xor r9, r9
mov rax, [rsi+8]
mul qword ptr [rsi+56]
add r10, rax
adc r8, rdx
adc r9, 0
add r10, rax
adc r8, rdx
adc r9, 0
mov rax, [rsi+16]
mul qword ptr [rsi+48]
add r10, rax
adc r8, rdx
adc r9, 0
add r10, rax
adc r8, rdx
adc r9, 0
mov rax, [rsi+24]
mul qword ptr [rsi+40]
add r10, rax
adc r8, rdx
adc r9, 0
add r10, rax
adc r8, rdx
adc r9, 0
mov rax, [rsi+32]
mul qword ptr [rsi+32]
add r10, rax
adc r8, rdx
adc r9, 0
mov [rdi+64], r10
xor r10, r10
mov rax, [rsi+16]
mul qword ptr [rsi+56]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+24]
mul qword ptr [rsi+48]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+32]
mul qword ptr [rsi+40]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi+72], r8
xor r8, r8
mov rax, [rsi+24]
mul qword ptr [rsi+56]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov rax, [rsi+32]
mul qword ptr [rsi+48]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov rax, [rsi+40]
mul qword ptr [rsi+40]
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+80], r9
xor r9, r9
mov rax, [rsi+32]
mul qword ptr [rsi+56]
add r10, rax
adc r8, rdx
adc r9, 0
add r10, rax
adc r8, rdx
adc r9, 0
mov rax, [rsi+40]
mul qword ptr [rsi+48]
add r10, rax
adc r8, rdx
adc r9, 0
add r10, rax
adc r8, rdx
adc r9, 0
mov [rdi+88], r10
xor r10, r10
mov rax, [rsi+40]
mul qword ptr [rsi+56]
add r8, rax
adc r9, rdx
adc r10, 0
add r8, rax
adc r9, rdx
adc r10, 0
mov rax, [rsi+48]
mul qword ptr [rsi+48]
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi+96], r8
xor r8, r8
mov rax, [rsi+48]
mul qword ptr [rsi+56]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+104], r9
mov rax, [rsi+56]
mul qword ptr [rsi+56]
add r10, rax
adc r8, rdx
mov [rdi+112], r10
mov [rdi+120], r8
mov qword ptr [rdi+128], 0
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide_by_r_words_8(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
mov r8, rdx
xor r11, r11
mov r9, [rsi]
mov r10, 0
mov rax, r9
imul rax, [r8+64]
mov [rdi], rax
mul qword ptr [r8]
add r9, rax
adc r10, rdx
mov rax, [rdi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
add r10, [rsi+8]
adc r11, 0
mov rax, r10
imul rax, [r8+64]
mov [rdi+8], rax
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
mov rax, [rdi+8]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
add r11, [rsi+16]
adc r9, 0
adc r10, 0
mov rax, r11
imul rax, [r8+64]
mov [rdi+16], rax
mul qword ptr [r8]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+8]
mul qword ptr [r8+16]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+16]
mul qword ptr [r8+8]
add r9, rax
adc r10, rdx
adc r11, 0
add r9, [rsi+24]
adc r10, 0
adc r11, 0
mov rax, r9
imul rax, [r8+64]
mov [rdi+24], rax
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi]
mul qword ptr [r8+32]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+8]
mul qword ptr [r8+24]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+16]
mul qword ptr [r8+16]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+24]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
add r10, [rsi+32]
adc r11, 0
adc r9, 0
mov rax, r10
imul rax, [r8+64]
mov [rdi+32], rax
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi]
mul qword ptr [r8+40]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+8]
mul qword ptr [r8+32]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+16]
mul qword ptr [r8+24]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+24]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+32]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
add r11, [rsi+40]
adc r9, 0
adc r10, 0
mov rax, r11
imul rax, [r8+64]
mov [rdi+40], rax
mul qword ptr [r8]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi]
mul qword ptr [r8+48]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+8]
mul qword ptr [r8+40]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+16]
mul qword ptr [r8+32]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+24]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+32]
mul qword ptr [r8+16]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+40]
mul qword ptr [r8+8]
add r9, rax
adc r10, rdx
adc r11, 0
add r9, [rsi+48]
adc r10, 0
adc r11, 0
mov rax, r9
imul rax, [r8+64]
mov [rdi+48], rax
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi]
mul qword ptr [r8+56]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+8]
mul qword ptr [r8+48]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+16]
mul qword ptr [r8+40]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+24]
mul qword ptr [r8+32]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+32]
mul qword ptr [r8+24]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+40]
mul qword ptr [r8+16]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+48]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
add r10, [rsi+56]
adc r11, 0
adc r9, 0
mov rax, r10
imul rax, [r8+64]
mov [rdi+56], rax
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+8]
mul qword ptr [r8+56]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+16]
mul qword ptr [r8+48]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+24]
mul qword ptr [r8+40]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+32]
mul qword ptr [r8+32]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+40]
mul qword ptr [r8+24]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+48]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+56]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi], r11
xor r11, r11
mov rax, [rdi+16]
mul qword ptr [r8+56]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+24]
mul qword ptr [r8+48]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+32]
mul qword ptr [r8+40]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+40]
mul qword ptr [r8+32]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+48]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+56]
mul qword ptr [r8+16]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi+8], r9
xor r9, r9
mov rax, [rdi+24]
mul qword ptr [r8+56]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+32]
mul qword ptr [r8+48]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+40]
mul qword ptr [r8+40]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+48]
mul qword ptr [r8+32]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+56]
mul qword ptr [r8+24]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+16], r10
xor r10, r10
mov rax, [rdi+32]
mul qword ptr [r8+56]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+40]
mul qword ptr [r8+48]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+48]
mul qword ptr [r8+40]
add r11, rax
adc r9, rdx
adc r10, 0
mov rax, [rdi+56]
mul qword ptr [r8+32]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+24], r11
xor r11, r11
mov rax, [rdi+40]
mul qword ptr [r8+56]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+48]
mul qword ptr [r8+48]
add r9, rax
adc r10, rdx
adc r11, 0
mov rax, [rdi+56]
mul qword ptr [r8+40]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi+32], r9
xor r9, r9
mov rax, [rdi+48]
mul qword ptr [r8+56]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rdi+56]
mul qword ptr [r8+48]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+40], r10
mov rax, [rdi+56]
mul qword ptr [r8+56]
add r11, rax
adc r9, rdx
mov [rdi+48], r11
mov [rdi+56], r9
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn mul_wide_blocks_5(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
sub rsp, 104
mov r8, rdx
mov rax, [rcx]
mov [rsp+56], rax
mov rax, [rcx+8]
mov [rsp+64], rax
mov rax, [rcx+16]
mov [rsp+72], rax
mov rax, [rcx+24]
mov [rsp+80], rax
mov r9, r8
add r9, [rsp+56]
sub rdi, r8
mov rax, [rsp+64]
mov [rsp+88], rax
4:
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
xor r13, r13
2:
mov r11, [r8]
mov r10, [r8+rdi+0]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsi+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [rsi+32]
mul r11
add rax, r13
adc rdx, 0
add r12, rax
adc rdx, 0
mov r13, rdx
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi+0], rcx
mov [r8+rdi+8], rbx
mov [r8+rdi+16], rbp
mov [r8+rdi+24], r12
mov [r8+rdi+32], r13
sub r8, [rsp+56]
add rsi, 40
add rdi, 40
sub qword ptr [rsp+88], 1
jne 4b
5:
mov rax, [rsp+72]
mov [rsp+96], rax
cmp rax, 0
je 5f
4:
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
2:
mov r11, [r8]
mov r10, [r8+rdi+0]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsi+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi+0], rcx
mov [r8+rdi+8], rbx
mov [r8+rdi+16], rbp
mov [r8+rdi+24], r12
sub r8, [rsp+56]
add rsi, 32
add rdi, 32
sub qword ptr [rsp+96], 1
jne 4b
5:
add rsp, 104
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn square_wide_blocks_5(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
sub rsp, 104
mov r8, rsi
mov rax, [rcx]
mov [rsp+56], rax
mov rax, [rcx+8]
mov [rsp+64], rax
mov rax, [rcx+16]
mov [rsp+72], rax
mov rax, [rcx+24]
mov [rsp+80], rax
mov r9, r8
add r9, [rsp+56]
sub rdi, r8
mov rax, [rsp+64]
mov [rsp+88], rax
4:
xor r13, r13
mov r11, [r8+8]
mov r10, [r8+rdi+8]
mov rax, [rsi]
mul r11
add r10, rax
adc rdx, 0
mov rcx, rdx
mov [r8+rdi+8], r10
mov r11, [r8+16]
mov r10, [r8+rdi+16]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov [r8+rdi+16], r10
mov r11, [r8+24]
mov r10, [r8+rdi+24]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov [r8+rdi+24], r10
mov r11, [r8+32]
mov r10, [r8+rdi+32]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsi+24]
mul r11
add rbp, rax
adc rdx, 0
mov r12, rdx
mov [r8+rdi+32], r10
add r8, 40
cmp r8, r9
je 3f
2:
mov r11, [r8]
mov r10, [r8+rdi+0]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsi+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [rsi+32]
mul r11
add rax, r13
adc rdx, 0
add r12, rax
adc rdx, 0
mov r13, rdx
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
3:
mov [r8+rdi+0], rcx
mov [r8+rdi+8], rbx
mov [r8+rdi+16], rbp
mov [r8+rdi+24], r12
mov [r8+rdi+32], r13
add rsi, 40
add rdi, 40
mov r8, rsi
sub qword ptr [rsp+88], 1
jne 4b
5:
mov rax, [rsp+72]
mov [rsp+96], rax
cmp rax, 0
je 5f
4:
xor r12, r12
mov r11, [r8+8]
mov r10, [r8+rdi+8]
mov rax, [rsi]
mul r11
add r10, rax
adc rdx, 0
mov rcx, rdx
mov [r8+rdi+8], r10
mov r11, [r8+16]
mov r10, [r8+rdi+16]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov [r8+rdi+16], r10
mov r11, [r8+24]
mov r10, [r8+rdi+24]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov [r8+rdi+24], r10
add r8, 32
cmp r8, r9
je 3f
2:
mov r11, [r8]
mov r10, [r8+rdi+0]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsi+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
3:
mov [r8+rdi+0], rcx
mov [r8+rdi+8], rbx
mov [r8+rdi+16], rbp
mov [r8+rdi+24], r12
add rsi, 32
add rdi, 32
mov r8, rsi
sub qword ptr [rsp+96], 1
jne 4b
5:
sub r8, [rsp+56]
lea rdi, [r8+rdi+0]
sub rdi, [rsp+56]
xor r10, r10
2:
mov rax, [r8]
mul rax
mov rcx, [rdi]
mov rbx, [rdi+8]
xor rbp, rbp
add rcx, rcx
adc rbx, rbx
adc rbp, 0
add rcx, rax
adc rbx, rdx
adc rbp, 0
add rcx, r10
adc rbx, 0
adc rbp, 0
mov [rdi], rcx
mov [rdi+8], rbx
mov r10, rbp
add rdi, 16
add r8, 8
cmp r8, r9
jne 2b
add rsp, 104
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide_by_r_blocks_5(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
sub rsp, 104
mov r8, rdx
mov rax, [rcx]
mov [rsp+56], rax
mov rax, [rcx+8]
mov [rsp+64], rax
mov rax, [rcx+16]
mov [rsp+72], rax
mov rax, [rcx+24]
mov [rsp+80], rax
mov r9, r8
add r9, [rsp+56]
sub rdi, r8
mov rax, [rsp+64]
mov [rsp+88], rax
4:
mov rcx, [r8+rdi+0]
mov rbx, [r8+rdi+8]
mov rbp, [r8+rdi+16]
mov r12, [r8+rdi+24]
mov r13, [r8+rdi+32]
xor rsi, rsi
2:
mov r11, rcx
imul r11, [rsp+80]
mov [rsp+rsi+0], r11
mov r10, rcx
mov rax, [r8]
mul r11
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [r8+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [r8+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [r8+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [r8+32]
mul r11
add rax, r13
adc rdx, 0
add r12, rax
adc rdx, 0
mov r13, rdx
add rsi, 8
cmp rsi, 40
jne 2b
add r8, 40
2:
mov r11, [r8]
mov r10, [r8+rdi+0]
mov rax, [rsp]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsp+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsp+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsp+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [rsp+32]
mul r11
add rax, r13
adc rdx, 0
add r12, rax
adc rdx, 0
mov r13, rdx
mov [r8+rdi-40], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi-40], rcx
mov [r8+rdi-32], rbx
mov [r8+rdi-24], rbp
mov [r8+rdi-16], r12
mov [r8+rdi-8], r13
sub r8, [rsp+56]
sub qword ptr [rsp+88], 1
jne 4b
5:
mov rax, [rsp+72]
mov [rsp+96], rax
cmp rax, 0
je 5f
4:
mov rcx, [r8+rdi+0]
mov rbx, [r8+rdi+8]
mov rbp, [r8+rdi+16]
mov r12, [r8+rdi+24]
xor rsi, rsi
2:
mov r11, rcx
imul r11, [rsp+80]
mov [rsp+rsi+0], r11
mov r10, rcx
mov rax, [r8]
mul r11
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [r8+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [r8+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [r8+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
add rsi, 8
cmp rsi, 32
jne 2b
add r8, 32
2:
mov r11, [r8]
mov r10, [r8+rdi+0]
mov rax, [rsp]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsp+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsp+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsp+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov [r8+rdi-32], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi-32], rcx
mov [r8+rdi-24], rbx
mov [r8+rdi-16], rbp
mov [r8+rdi-8], r12
sub r8, [rsp+56]
sub qword ptr [rsp+96], 1
jne 4b
5:
add rsp, 104
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn mul_wide_blocks_6(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
push r14
sub rsp, 104
mov r8, rdx
mov rax, [rcx]
mov [rsp+56], rax
mov rax, [rcx+8]
mov [rsp+64], rax
mov rax, [rcx+16]
mov [rsp+72], rax
mov rax, [rcx+24]
mov [rsp+80], rax
mov r9, r8
add r9, [rsp+56]
sub rdi, r8
mov rax, [rsp+64]
mov [rsp+88], rax
4:
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
xor r13, r13
xor r14, r14
2:
mov r11, [r8]
mov r10, [r8+rdi+0]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsi+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [rsi+32]
mul r11
add rax, r13
adc rdx, 0
add r12, rax
adc rdx, 0
mov r13, rdx
mov rax, [rsi+40]
mul r11
add rax, r14
adc rdx, 0
add r13, rax
adc rdx, 0
mov r14, rdx
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi+0], rcx
mov [r8+rdi+8], rbx
mov [r8+rdi+16], rbp
mov [r8+rdi+24], r12
mov [r8+rdi+32], r13
mov [r8+rdi+40], r14
sub r8, [rsp+56]
add rsi, 48
add rdi, 48
sub qword ptr [rsp+88], 1
jne 4b
5:
mov rax, [rsp+72]
mov [rsp+96], rax
cmp rax, 0
je 5f
4:
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
xor r13, r13
2:
mov r11, [r8]
mov r10, [r8+rdi+0]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsi+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [rsi+32]
mul r11
add rax, r13
adc rdx, 0
add r12, rax
adc rdx, 0
mov r13, rdx
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi+0], rcx
mov [r8+rdi+8], rbx
mov [r8+rdi+16], rbp
mov [r8+rdi+24], r12
mov [r8+rdi+32], r13
sub r8, [rsp+56]
add rsi, 40
add rdi, 40
sub qword ptr [rsp+96], 1
jne 4b
5:
add rsp, 104
pop r14
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn square_wide_blocks_6(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
push r14
sub rsp, 104
mov r8, rsi
mov rax, [rcx]
mov [rsp+56], rax
mov rax, [rcx+8]
mov [rsp+64], rax
mov rax, [rcx+16]
mov [rsp+72], rax
mov rax, [rcx+24]
mov [rsp+80], rax
mov r9, r8
add r9, [rsp+56]
sub rdi, r8
mov rax, [rsp+64]
mov [rsp+88], rax
4:
xor r14, r14
mov r11, [r8+8]
mov r10, [r8+rdi+8]
mov rax, [rsi]
mul r11
add r10, rax
adc rdx, 0
mov rcx, rdx
mov [r8+rdi+8], r10
mov r11, [r8+16]
mov r10, [r8+rdi+16]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov [r8+rdi+16], r10
mov r11, [r8+24]
mov r10, [r8+rdi+24]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov [r8+rdi+24], r10
mov r11, [r8+32]
mov r10, [r8+rdi+32]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsi+24]
mul r11
add rbp, rax
adc rdx, 0
mov r12, rdx
mov [r8+rdi+32], r10
mov r11, [r8+40]
mov r10, [r8+rdi+40]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsi+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [rsi+32]
mul r11
add r12, rax
adc rdx, 0
mov r13, rdx
mov [r8+rdi+40], r10
add r8, 48
cmp r8, r9
je 3f
2:
mov r11, [r8]
mov r10, [r8+rdi+0]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsi+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [rsi+32]
mul r11
add rax, r13
adc rdx, 0
add r12, rax
adc rdx, 0
mov r13, rdx
mov rax, [rsi+40]
mul r11
add rax, r14
adc rdx, 0
add r13, rax
adc rdx, 0
mov r14, rdx
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
3:
mov [r8+rdi+0], rcx
mov [r8+rdi+8], rbx
mov [r8+rdi+16], rbp
mov [r8+rdi+24], r12
mov [r8+rdi+32], r13
mov [r8+rdi+40], r14
add rsi, 48
add rdi, 48
mov r8, rsi
sub qword ptr [rsp+88], 1
jne 4b
5:
mov rax, [rsp+72]
mov [rsp+96], rax
cmp rax, 0
je 5f
4:
xor r13, r13
mov r11, [r8+8]
mov r10, [r8+rdi+8]
mov rax, [rsi]
mul r11
add r10, rax
adc rdx, 0
mov rcx, rdx
mov [r8+rdi+8], r10
mov r11, [r8+16]
mov r10, [r8+rdi+16]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov [r8+rdi+16], r10
mov r11, [r8+24]
mov r10, [r8+rdi+24]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov [r8+rdi+24], r10
mov r11, [r8+32]
mov r10, [r8+rdi+32]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsi+24]
mul r11
add rbp, rax
adc rdx, 0
mov r12, rdx
mov [r8+rdi+32], r10
add r8, 40
cmp r8, r9
je 3f
2:
mov r11, [r8]
mov r10, [r8+rdi+0]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsi+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [rsi+32]
mul r11
add rax, r13
adc rdx, 0
add r12, rax
adc rdx, 0
mov r13, rdx
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
3:
mov [r8+rdi+0], rcx
mov [r8+rdi+8], rbx
mov [r8+rdi+16], rbp
mov [r8+rdi+24], r12
mov [r8+rdi+32], r13
add rsi, 40
add rdi, 40
mov r8, rsi
sub qword ptr [rsp+96], 1
jne 4b
5:
sub r8, [rsp+56]
lea rdi, [r8+rdi+0]
sub rdi, [rsp+56]
xor r10, r10
2:
mov rax, [r8]
mul rax
mov rcx, [rdi]
mov rbx, [rdi+8]
xor rbp, rbp
add rcx, rcx
adc rbx, rbx
adc rbp, 0
add rcx, rax
adc rbx, rdx
adc rbp, 0
add rcx, r10
adc rbx, 0
adc rbp, 0
mov [rdi], rcx
mov [rdi+8], rbx
mov r10, rbp
add rdi, 16
add r8, 8
cmp r8, r9
jne 2b
add rsp, 104
pop r14
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide_by_r_blocks_6(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
push r14
sub rsp, 104
mov r8, rdx
mov rax, [rcx]
mov [rsp+56], rax
mov rax, [rcx+8]
mov [rsp+64], rax
mov rax, [rcx+16]
mov [rsp+72], rax
mov rax, [rcx+24]
mov [rsp+80], rax
mov r9, r8
add r9, [rsp+56]
sub rdi, r8
mov rax, [rsp+64]
mov [rsp+88], rax
4:
mov rcx, [r8+rdi+0]
mov rbx, [r8+rdi+8]
mov rbp, [r8+rdi+16]
mov r12, [r8+rdi+24]
mov r13, [r8+rdi+32]
mov r14, [r8+rdi+40]
xor rsi, rsi
2:
mov r11, rcx
imul r11, [rsp+80]
mov [rsp+rsi+0], r11
mov r10, rcx
mov rax, [r8]
mul r11
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [r8+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [r8+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [r8+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [r8+32]
mul r11
add rax, r13
adc rdx, 0
add r12, rax
adc rdx, 0
mov r13, rdx
mov rax, [r8+40]
mul r11
add rax, r14
adc rdx, 0
add r13, rax
adc rdx, 0
mov r14, rdx
add rsi, 8
cmp rsi, 48
jne 2b
add r8, 48
2:
mov r11, [r8]
mov r10, [r8+rdi+0]
mov rax, [rsp]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsp+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsp+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsp+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [rsp+32]
mul r11
add rax, r13
adc rdx, 0
add r12, rax
adc rdx, 0
mov r13, rdx
mov rax, [rsp+40]
mul r11
add rax, r14
adc rdx, 0
add r13, rax
adc rdx, 0
mov r14, rdx
mov [r8+rdi-48], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi-48], rcx
mov [r8+rdi-40], rbx
mov [r8+rdi-32], rbp
mov [r8+rdi-24], r12
mov [r8+rdi-16], r13
mov [r8+rdi-8], r14
sub r8, [rsp+56]
sub qword ptr [rsp+88], 1
jne 4b
5:
mov rax, [rsp+72]
mov [rsp+96], rax
cmp rax, 0
je 5f
4:
mov rcx, [r8+rdi+0]
mov rbx, [r8+rdi+8]
mov rbp, [r8+rdi+16]
mov r12, [r8+rdi+24]
mov r13, [r8+rdi+32]
xor rsi, rsi
2:
mov r11, rcx
imul r11, [rsp+80]
mov [rsp+rsi+0], r11
mov r10, rcx
mov rax, [r8]
mul r11
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [r8+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [r8+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [r8+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [r8+32]
mul r11
add rax, r13
adc rdx, 0
add r12, rax
adc rdx, 0
mov r13, rdx
add rsi, 8
cmp rsi, 40
jne 2b
add r8, 40
2:
mov r11, [r8]
mov r10, [r8+rdi+0]
mov rax, [rsp]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsp+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsp+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsp+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [rsp+32]
mul r11
add rax, r13
adc rdx, 0
add r12, rax
adc rdx, 0
mov r13, rdx
mov [r8+rdi-40], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi-40], rcx
mov [r8+rdi-32], rbx
mov [r8+rdi-24], rbp
mov [r8+rdi-16], r12
mov [r8+rdi-8], r13
sub r8, [rsp+56]
sub qword ptr [rsp+96], 1
jne 4b
5:
add rsp, 104
pop r14
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn mul_wide_blocks_7(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
push r14
push r15
sub rsp, 104
mov r8, rdx
mov rax, [rcx]
mov [rsp+56], rax
mov rax, [rcx+8]
mov [rsp+64], rax
mov rax, [rcx+16]
mov [rsp+72], rax
mov rax, [rcx+24]
mov [rsp+80], rax
mov r9, r8
add r9, [rsp+56]
sub rdi, r8
mov rax, [rsp+64]
mov [rsp+88], rax
4:
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
xor r13, r13
xor r14, r14
xor r15, r15
2:
mov r11, [r8]
mov r10, [r8+rdi+0]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsi+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [rsi+32]
mul r11
add rax, r13
adc rdx, 0
add r12, rax
adc rdx, 0
mov r13, rdx
mov rax, [rsi+40]
mul r11
add rax, r14
adc rdx, 0
add r13, rax
adc rdx, 0
mov r14, rdx
mov rax, [rsi+48]
mul r11
add rax, r15
adc rdx, 0
add r14, rax
adc rdx, 0
mov r15, rdx
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi+0], rcx
mov [r8+rdi+8], rbx
mov [r8+rdi+16], rbp
mov [r8+rdi+24], r12
mov [r8+rdi+32], r13
mov [r8+rdi+40], r14
mov [r8+rdi+48], r15
sub r8, [rsp+56]
add rsi, 56
add rdi, 56
sub qword ptr [rsp+88], 1
jne 4b
5:
mov rax, [rsp+72]
mov [rsp+96], rax
cmp rax, 0
je 5f
4:
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
xor r13, r13
xor r14, r14
2:
mov r11, [r8]
mov r10, [r8+rdi+0]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsi+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [rsi+32]
mul r11
add rax, r13
adc rdx, 0
add r12, rax
adc rdx, 0
mov r13, rdx
mov rax, [rsi+40]
mul r11
add rax, r14
adc rdx, 0
add r13, rax
adc rdx, 0
mov r14, rdx
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi+0], rcx
mov [r8+rdi+8], rbx
mov [r8+rdi+16], rbp
mov [r8+rdi+24], r12
mov [r8+rdi+32], r13
mov [r8+rdi+40], r14
sub r8, [rsp+56]
add rsi, 48
add rdi, 48
sub qword ptr [rsp+96], 1
jne 4b
5:
add rsp, 104
pop r15
pop r14
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn square_wide_blocks_7(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
push r14
push r15
sub rsp, 104
mov r8, rsi
mov rax, [rcx]
mov [rsp+56], rax
mov rax, [rcx+8]
mov [rsp+64], rax
mov rax, [rcx+16]
mov [rsp+72], rax
mov rax, [rcx+24]
mov [rsp+80], rax
mov r9, r8
add r9, [rsp+56]
sub rdi, r8
mov rax, [rsp+64]
mov [rsp+88], rax
4:
xor r15, r15
mov r11, [r8+8]
mov r10, [r8+rdi+8]
mov rax, [rsi]
mul r11
add r10, rax
adc rdx, 0
mov rcx, rdx
mov [r8+rdi+8], r10
mov r11, [r8+16]
mov r10, [r8+rdi+16]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov [r8+rdi+16], r10
mov r11, [r8+24]
mov r10, [r8+rdi+24]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov [r8+rdi+24], r10
mov r11, [r8+32]
mov r10, [r8+rdi+32]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsi+24]
mul r11
add rbp, rax
adc rdx, 0
mov r12, rdx
mov [r8+rdi+32], r10
mov r11, [r8+40]
mov r10, [r8+rdi+40]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsi+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [rsi+32]
mul r11
add r12, rax
adc rdx, 0
mov r13, rdx
mov [r8+rdi+40], r10
mov r11, [r8+48]
mov r10, [r8+rdi+48]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsi+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [rsi+32]
mul r11
add rax, r13
adc rdx, 0
add r12, rax
adc rdx, 0
mov r13, rdx
mov rax, [rsi+40]
mul r11
add r13, rax
adc rdx, 0
mov r14, rdx
mov [r8+rdi+48], r10
add r8, 56
cmp r8, r9
je 3f
2:
mov r11, [r8]
mov r10, [r8+rdi+0]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsi+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [rsi+32]
mul r11
add rax, r13
adc rdx, 0
add r12, rax
adc rdx, 0
mov r13, rdx
mov rax, [rsi+40]
mul r11
add rax, r14
adc rdx, 0
add r13, rax
adc rdx, 0
mov r14, rdx
mov rax, [rsi+48]
mul r11
add rax, r15
adc rdx, 0
add r14, rax
adc rdx, 0
mov r15, rdx
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
3:
mov [r8+rdi+0], rcx
mov [r8+rdi+8], rbx
mov [r8+rdi+16], rbp
mov [r8+rdi+24], r12
mov [r8+rdi+32], r13
mov [r8+rdi+40], r14
mov [r8+rdi+48], r15
add rsi, 56
add rdi, 56
mov r8, rsi
sub qword ptr [rsp+88], 1
jne 4b
5:
mov rax, [rsp+72]
mov [rsp+96], rax
cmp rax, 0
je 5f
4:
xor r14, r14
mov r11, [r8+8]
mov r10, [r8+rdi+8]
mov rax, [rsi]
mul r11
add r10, rax
adc rdx, 0
mov rcx, rdx
mov [r8+rdi+8], r10
mov r11, [r8+16]
mov r10, [r8+rdi+16]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov [r8+rdi+16], r10
mov r11, [r8+24]
mov r10, [r8+rdi+24]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov [r8+rdi+24], r10
mov r11, [r8+32]
mov r10, [r8+rdi+32]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsi+24]
mul r11
add rbp, rax
adc rdx, 0
mov r12, rdx
mov [r8+rdi+32], r10
mov r11, [r8+40]
mov r10, [r8+rdi+40]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsi+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [rsi+32]
mul r11
add r12, rax
adc rdx, 0
mov r13, rdx
mov [r8+rdi+40], r10
add r8, 48
cmp r8, r9
je 3f
2:
mov r11, [r8]
mov r10, [r8+rdi+0]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsi+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsi+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsi+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [rsi+32]
mul r11
add rax, r13
adc rdx, 0
add r12, rax
adc rdx, 0
mov r13, rdx
mov rax, [rsi+40]
mul r11
add rax, r14
adc rdx, 0
add r13, rax
adc rdx, 0
mov r14, rdx
mov [r8+rdi+0], r10
add r8, 8
cmp r8, r9
jne 2b
3:
mov [r8+rdi+0], rcx
mov [r8+rdi+8], rbx
mov [r8+rdi+16], rbp
mov [r8+rdi+24], r12
mov [r8+rdi+32], r13
mov [r8+rdi+40], r14
add rsi, 48
add rdi, 48
mov r8, rsi
sub qword ptr [rsp+96], 1
jne 4b
5:
sub r8, [rsp+56]
lea rdi, [r8+rdi+0]
sub rdi, [rsp+56]
xor r10, r10
2:
mov rax, [r8]
mul rax
mov rcx, [rdi]
mov rbx, [rdi+8]
xor rbp, rbp
add rcx, rcx
adc rbx, rbx
adc rbp, 0
add rcx, rax
adc rbx, rdx
adc rbp, 0
add rcx, r10
adc rbx, 0
adc rbp, 0
mov [rdi], rcx
mov [rdi+8], rbx
mov r10, rbp
add rdi, 16
add r8, 8
cmp r8, r9
jne 2b
add rsp, 104
pop r15
pop r14
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn divide_by_r_blocks_7(
        r: *mut u64,
        a: *const u64,
        b: *const u64,
        layout: &rt::Layout,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
push rbx
push rbp
push r12
push r13
push r14
push r15
sub rsp, 104
mov r8, rdx
mov rax, [rcx]
mov [rsp+56], rax
mov rax, [rcx+8]
mov [rsp+64], rax
mov rax, [rcx+16]
mov [rsp+72], rax
mov rax, [rcx+24]
mov [rsp+80], rax
mov r9, r8
add r9, [rsp+56]
sub rdi, r8
mov rax, [rsp+64]
mov [rsp+88], rax
4:
mov rcx, [r8+rdi+0]
mov rbx, [r8+rdi+8]
mov rbp, [r8+rdi+16]
mov r12, [r8+rdi+24]
mov r13, [r8+rdi+32]
mov r14, [r8+rdi+40]
mov r15, [r8+rdi+48]
xor rsi, rsi
2:
mov r11, rcx
imul r11, [rsp+80]
mov [rsp+rsi+0], r11
mov r10, rcx
mov rax, [r8]
mul r11
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [r8+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [r8+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [r8+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [r8+32]
mul r11
add rax, r13
adc rdx, 0
add r12, rax
adc rdx, 0
mov r13, rdx
mov rax, [r8+40]
mul r11
add rax, r14
adc rdx, 0
add r13, rax
adc rdx, 0
mov r14, rdx
mov rax, [r8+48]
mul r11
add rax, r15
adc rdx, 0
add r14, rax
adc rdx, 0
mov r15, rdx
add rsi, 8
cmp rsi, 56
jne 2b
add r8, 56
2:
mov r11, [r8]
mov r10, [r8+rdi+0]
mov rax, [rsp]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsp+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsp+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsp+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [rsp+32]
mul r11
add rax, r13
adc rdx, 0
add r12, rax
adc rdx, 0
mov r13, rdx
mov rax, [rsp+40]
mul r11
add rax, r14
adc rdx, 0
add r13, rax
adc rdx, 0
mov r14, rdx
mov rax, [rsp+48]
mul r11
add rax, r15
adc rdx, 0
add r14, rax
adc rdx, 0
mov r15, rdx
mov [r8+rdi-56], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi-56], rcx
mov [r8+rdi-48], rbx
mov [r8+rdi-40], rbp
mov [r8+rdi-32], r12
mov [r8+rdi-24], r13
mov [r8+rdi-16], r14
mov [r8+rdi-8], r15
sub r8, [rsp+56]
sub qword ptr [rsp+88], 1
jne 4b
5:
mov rax, [rsp+72]
mov [rsp+96], rax
cmp rax, 0
je 5f
4:
mov rcx, [r8+rdi+0]
mov rbx, [r8+rdi+8]
mov rbp, [r8+rdi+16]
mov r12, [r8+rdi+24]
mov r13, [r8+rdi+32]
mov r14, [r8+rdi+40]
xor rsi, rsi
2:
mov r11, rcx
imul r11, [rsp+80]
mov [rsp+rsi+0], r11
mov r10, rcx
mov rax, [r8]
mul r11
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [r8+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [r8+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [r8+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [r8+32]
mul r11
add rax, r13
adc rdx, 0
add r12, rax
adc rdx, 0
mov r13, rdx
mov rax, [r8+40]
mul r11
add rax, r14
adc rdx, 0
add r13, rax
adc rdx, 0
mov r14, rdx
add rsi, 8
cmp rsi, 48
jne 2b
add r8, 48
2:
mov r11, [r8]
mov r10, [r8+rdi+0]
mov rax, [rsp]
mul r11
add rax, rcx
adc rdx, 0
add r10, rax
adc rdx, 0
mov rcx, rdx
mov rax, [rsp+8]
mul r11
add rax, rbx
adc rdx, 0
add rcx, rax
adc rdx, 0
mov rbx, rdx
mov rax, [rsp+16]
mul r11
add rax, rbp
adc rdx, 0
add rbx, rax
adc rdx, 0
mov rbp, rdx
mov rax, [rsp+24]
mul r11
add rax, r12
adc rdx, 0
add rbp, rax
adc rdx, 0
mov r12, rdx
mov rax, [rsp+32]
mul r11
add rax, r13
adc rdx, 0
add r12, rax
adc rdx, 0
mov r13, rdx
mov rax, [rsp+40]
mul r11
add rax, r14
adc rdx, 0
add r13, rax
adc rdx, 0
mov r14, rdx
mov [r8+rdi-48], r10
add r8, 8
cmp r8, r9
jne 2b
mov [r8+rdi-48], rcx
mov [r8+rdi-40], rbx
mov [r8+rdi-32], rbp
mov [r8+rdi-24], r12
mov [r8+rdi-16], r13
mov [r8+rdi-8], r14
sub r8, [rsp+56]
sub qword ptr [rsp+96], 1
jne 4b
5:
add rsp, 104
pop r15
pop r14
pop r13
pop r12
pop rbp
pop rbx
ret
"
        )
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod ifma {
    use super::rt;
    pub static DIGITS: [rt::DigitKernel; 6] = [
        rt::DigitKernel {
            bits: 768,
            digits: 17,
            width: 51,
            scratch: 40,
            constants: &[
                0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff,
                0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff,
                0x0007ffffffffffff, 0x0007ffffffffffff,
            ],
            multiply: multiply_768,
        },
        rt::DigitKernel {
            bits: 1024,
            digits: 22,
            width: 51,
            scratch: 48,
            constants: &[
                0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff,
                0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff,
                0x0007ffffffffffff, 0x0007ffffffffffff, 0xffffffffffffffff,
                0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
                0xffffffffffffffff, 0, 0, 0,
            ],
            multiply: multiply_1024,
        },
        rt::DigitKernel {
            bits: 1536,
            digits: 32,
            width: 51,
            scratch: 64,
            constants: &[
                0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff,
                0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff,
                0x0007ffffffffffff, 0x0007ffffffffffff, 0xffffffffffffffff,
                0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
                0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0,
            ],
            multiply: multiply_1536,
        },
        rt::DigitKernel {
            bits: 2048,
            digits: 42,
            width: 51,
            scratch: 104,
            constants: &[
                0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff,
                0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff,
                0x0007ffffffffffff, 0x0007ffffffffffff, 0xffffffffffffffff, 0, 0, 0, 0,
                0, 0, 0,
            ],
            multiply: multiply_2048,
        },
        rt::DigitKernel {
            bits: 3072,
            digits: 62,
            width: 51,
            scratch: 224,
            constants: &[
                0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff,
                0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff,
                0x0007ffffffffffff, 0x0007ffffffffffff, 0xffffffffffffffff,
                0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff,
                0xffffffffffffffff, 0, 0, 0,
            ],
            multiply: multiply_3072,
        },
        rt::DigitKernel {
            bits: 4096,
            digits: 82,
            width: 51,
            scratch: 384,
            constants: &[
                0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff,
                0x0007ffffffffffff, 0x0007ffffffffffff, 0x0007ffffffffffff,
                0x0007ffffffffffff, 0x0007ffffffffffff, 0xffffffffffffffff, 0, 0, 0, 0,
                0, 0, 0,
            ],
            multiply: multiply_4096,
        },
    ];

    #[unsafe(naked)]
    unsafe extern "sysv64" fn multiply_768(
        r: *mut u64,
        b: *const u64,
        scratch: *mut u64,
        pool: *const u64,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vpbroadcastq zmm0, [rsi+0]
vmovdqa64 zmm1, [rdi+0]
vpxord zmm2, zmm2, zmm2
vpxord zmm3, zmm3, zmm3
vpmadd52luq zmm2, zmm0, zmm1
vpmadd52huq zmm3, zmm0, zmm1
vmovdqa64 zmm4, [rdi+64]
vpxord zmm5, zmm5, zmm5
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm5, zmm0, zmm4
vpmadd52huq zmm6, zmm0, zmm4
vmovdqa64 zmm7, [rdi+128]
vpxord zmm8, zmm8, zmm8
vpxord zmm9, zmm9, zmm9
vpmadd52luq zmm8, zmm0, zmm7
vpmadd52huq zmm9, zmm0, zmm7
vpbroadcastq zmm0, [rsi+64]
vpxord zmm10, zmm10, zmm10
vpxord zmm11, zmm11, zmm11
vpmadd52luq zmm10, zmm0, zmm7
vpmadd52huq zmm11, zmm0, zmm7
vpbroadcastq zmm12, [rsi+128]
vpxord zmm13, zmm13, zmm13
vpxord zmm14, zmm14, zmm14
vpmadd52luq zmm13, zmm12, zmm7
vpmadd52huq zmm14, zmm12, zmm7
vpmadd52luq zmm5, zmm0, zmm1
vpmadd52huq zmm6, zmm0, zmm1
vpmadd52luq zmm8, zmm0, zmm4
vpmadd52huq zmm9, zmm0, zmm4
vpmadd52luq zmm10, zmm12, zmm4
vpmadd52huq zmm11, zmm12, zmm4
vpxord zmm0, zmm0, zmm0
valignq zmm0, zmm1, zmm0, 7
valignq zmm15, zmm4, zmm1, 7
valignq zmm16, zmm7, zmm4, 7
vpxord zmm17, zmm17, zmm17
valignq zmm17, zmm1, zmm17, 6
valignq zmm18, zmm4, zmm1, 6
valignq zmm19, zmm7, zmm4, 6
vpmadd52luq zmm8, zmm12, zmm1
vpmadd52huq zmm9, zmm12, zmm1
vpbroadcastq zmm12, [rsi+8]
vpmadd52luq zmm2, zmm12, zmm0
vpmadd52huq zmm3, zmm12, zmm0
vpmadd52luq zmm5, zmm12, zmm15
vpmadd52huq zmm6, zmm12, zmm15
vpmadd52luq zmm8, zmm12, zmm16
vpmadd52huq zmm9, zmm12, zmm16
vpbroadcastq zmm12, [rsi+72]
vpmadd52luq zmm10, zmm12, zmm16
vpmadd52huq zmm11, zmm12, zmm16
vpbroadcastq zmm16, [rsi+16]
vpmadd52luq zmm2, zmm16, zmm17
vpmadd52huq zmm3, zmm16, zmm17
vpmadd52luq zmm5, zmm12, zmm0
vpmadd52huq zmm6, zmm12, zmm0
vpmadd52luq zmm8, zmm12, zmm15
vpmadd52huq zmm9, zmm12, zmm15
vpbroadcastq zmm0, [rsi+80]
vpmadd52luq zmm10, zmm0, zmm19
vpmadd52huq zmm11, zmm0, zmm19
vpxord zmm12, zmm12, zmm12
valignq zmm12, zmm1, zmm12, 5
valignq zmm15, zmm4, zmm1, 5
valignq zmm20, zmm7, zmm4, 5
vpmadd52luq zmm5, zmm16, zmm18
vpmadd52huq zmm6, zmm16, zmm18
vpmadd52luq zmm8, zmm16, zmm19
vpmadd52huq zmm9, zmm16, zmm19
vpbroadcastq zmm16, [rsi+24]
vpmadd52luq zmm2, zmm16, zmm12
vpmadd52huq zmm3, zmm16, zmm12
vpmadd52luq zmm5, zmm0, zmm17
vpmadd52huq zmm6, zmm0, zmm17
vpmadd52luq zmm8, zmm0, zmm18
vpmadd52huq zmm9, zmm0, zmm18
vpbroadcastq zmm0, [rsi+88]
vpmadd52luq zmm10, zmm0, zmm20
vpmadd52huq zmm11, zmm0, zmm20
vpxord zmm17, zmm17, zmm17
valignq zmm17, zmm1, zmm17, 4
valignq zmm18, zmm4, zmm1, 4
valignq zmm19, zmm7, zmm4, 4
vpmadd52luq zmm5, zmm16, zmm15
vpmadd52huq zmm6, zmm16, zmm15
vpmadd52luq zmm8, zmm16, zmm20
vpmadd52huq zmm9, zmm16, zmm20
vpbroadcastq zmm16, [rsi+32]
vpmadd52luq zmm2, zmm16, zmm17
vpmadd52huq zmm3, zmm16, zmm17
vpmadd52luq zmm5, zmm0, zmm12
vpmadd52huq zmm6, zmm0, zmm12
vpmadd52luq zmm8, zmm0, zmm15
vpmadd52huq zmm9, zmm0, zmm15
vpbroadcastq zmm0, [rsi+96]
vpmadd52luq zmm10, zmm0, zmm19
vpmadd52huq zmm11, zmm0, zmm19
vpxord zmm12, zmm12, zmm12
valignq zmm12, zmm1, zmm12, 3
valignq zmm15, zmm4, zmm1, 3
valignq zmm20, zmm7, zmm4, 3
vpmadd52luq zmm5, zmm16, zmm18
vpmadd52huq zmm6, zmm16, zmm18
vpmadd52luq zmm8, zmm16, zmm19
vpmadd52huq zmm9, zmm16, zmm19
vpbroadcastq zmm16, [rsi+40]
vpmadd52luq zmm2, zmm16, zmm12
vpmadd52huq zmm3, zmm16, zmm12
vpmadd52luq zmm5, zmm0, zmm17
vpmadd52huq zmm6, zmm0, zmm17
vpmadd52luq zmm8, zmm0, zmm18
vpmadd52huq zmm9, zmm0, zmm18
vpbroadcastq zmm0, [rsi+104]
vpmadd52luq zmm10, zmm0, zmm20
vpmadd52huq zmm11, zmm0, zmm20
vpxord zmm17, zmm17, zmm17
valignq zmm17, zmm1, zmm17, 2
valignq zmm18, zmm4, zmm1, 2
valignq zmm19, zmm7, zmm4, 2
vpmadd52luq zmm5, zmm16, zmm15
vpmadd52huq zmm6, zmm16, zmm15
vpmadd52luq zmm8, zmm16, zmm20
vpmadd52huq zmm9, zmm16, zmm20
vpbroadcastq zmm16, [rsi+48]
vpmadd52luq zmm2, zmm16, zmm17
vpmadd52huq zmm3, zmm16, zmm17
vpmadd52luq zmm5, zmm0, zmm12
vpmadd52huq zmm6, zmm0, zmm12
vpmadd52luq zmm8, zmm0, zmm15
vpmadd52huq zmm9, zmm0, zmm15
vpbroadcastq zmm0, [rsi+112]
vpmadd52luq zmm10, zmm0, zmm19
vpmadd52huq zmm11, zmm0, zmm19
vpxord zmm12, zmm12, zmm12
valignq zmm12, zmm1, zmm12, 1
valignq zmm1, zmm4, zmm1, 1
valignq zmm4, zmm7, zmm4, 1
vpmadd52luq zmm5, zmm16, zmm18
vpmadd52huq zmm6, zmm16, zmm18
vpmadd52luq zmm8, zmm16, zmm19
vpmadd52huq zmm9, zmm16, zmm19
vpbroadcastq zmm7, [rsi+56]
vpmadd52luq zmm2, zmm7, zmm12
vpmadd52huq zmm3, zmm7, zmm12
vpmadd52luq zmm5, zmm0, zmm17
vpmadd52huq zmm6, zmm0, zmm17
vpmadd52luq zmm8, zmm0, zmm18
vpmadd52huq zmm9, zmm0, zmm18
vpbroadcastq zmm0, [rsi+120]
vpmadd52luq zmm10, zmm0, zmm4
vpmadd52huq zmm11, zmm0, zmm4
vpaddq zmm3, zmm3, zmm3
vpaddq zmm14, zmm14, zmm14
vpmadd52luq zmm5, zmm7, zmm1
vpmadd52huq zmm6, zmm7, zmm1
vpmadd52luq zmm8, zmm7, zmm4
vpmadd52huq zmm9, zmm7, zmm4
vpaddq zmm4, zmm11, zmm11
vpxord zmm7, zmm7, zmm7
valignq zmm7, zmm3, zmm7, 7
vpmadd52luq zmm5, zmm0, zmm12
vpmadd52huq zmm6, zmm0, zmm12
vpmadd52luq zmm8, zmm0, zmm1
vpmadd52huq zmm9, zmm0, zmm1
valignq zmm0, zmm14, zmm4, 7
vpaddq zmm1, zmm7, zmm2
vpaddq zmm2, zmm6, zmm6
vpaddq zmm6, zmm9, zmm9
vpsrlq zmm7, zmm1, 51
valignq zmm3, zmm2, zmm3, 7
vpaddq zmm0, zmm0, zmm13
valignq zmm2, zmm6, zmm2, 7
valignq zmm4, zmm4, zmm6, 7
vpxord zmm6, zmm6, zmm6
valignq zmm6, zmm7, zmm6, 7
vpsrlq zmm9, zmm0, 51
vpaddq zmm3, zmm3, zmm5
vpaddq zmm2, zmm2, zmm8
vpaddq zmm4, zmm4, zmm10
vmovdqa64 zmm5, [rcx+2304]
vpandq zmm1, zmm1, zmm5
vpsrlq zmm8, zmm3, 51
vpandq zmm3, zmm3, zmm5
vpsrlq zmm10, zmm2, 51
vpsrlq zmm11, zmm4, 51
vpaddq zmm1, zmm1, zmm6
vpandq zmm2, zmm2, zmm5
valignq zmm6, zmm8, zmm7, 7
vpandq zmm4, zmm4, zmm5
vpandq zmm0, zmm0, zmm5
valignq zmm5, zmm10, zmm8, 7
valignq zmm7, zmm11, zmm10, 7
valignq zmm8, zmm9, zmm11, 7
vmovdqa64 [rdx+0], zmm1
vpaddq zmm1, zmm3, zmm6
vpaddq zmm2, zmm2, zmm5
vpaddq zmm3, zmm4, zmm7
vpaddq zmm0, zmm0, zmm8
vmovdqa64 [rdx+64], zmm1
vmovdqa64 [rdx+128], zmm2
vmovdqa64 [rdx+192], zmm3
vmovdqa64 [rdx+256], zmm0
vpxord zmm0, zmm0, zmm0
vpbroadcastq zmm1, [rdx+128]
vmovdqa64 zmm2, [rcx+0]
vmovdqa64 zmm3, [rdx+0]
vpmadd52luq zmm3, zmm1, zmm2
vpmadd52huq zmm0, zmm1, zmm2
vpxord zmm2, zmm2, zmm2
vmovdqa64 zmm4, [rcx+64]
vmovdqa64 zmm5, [rdx+64]
vpmadd52luq zmm5, zmm1, zmm4
vpmadd52huq zmm2, zmm1, zmm4
vpbroadcastq zmm1, [rdx+136]
vmovdqa64 zmm4, [rcx+128]
vpmadd52luq zmm3, zmm1, zmm4
vpmadd52huq zmm0, zmm1, zmm4
vmovdqa64 zmm4, [rcx+192]
vpmadd52luq zmm5, zmm1, zmm4
vpmadd52huq zmm2, zmm1, zmm4
vpbroadcastq zmm1, [rdx+144]
vmovdqa64 zmm4, [rcx+256]
vpmadd52luq zmm3, zmm1, zmm4
vpmadd52huq zmm0, zmm1, zmm4
vmovdqa64 zmm4, [rcx+320]
vpmadd52luq zmm5, zmm1, zmm4
vpmadd52huq zmm2, zmm1, zmm4
vpbroadcastq zmm1, [rdx+152]
vmovdqa64 zmm4, [rcx+384]
vpmadd52luq zmm3, zmm1, zmm4
vpmadd52huq zmm0, zmm1, zmm4
vmovdqa64 zmm4, [rcx+448]
vpmadd52luq zmm5, zmm1, zmm4
vpmadd52huq zmm2, zmm1, zmm4
vpbroadcastq zmm1, [rdx+160]
vmovdqa64 zmm4, [rcx+512]
vpmadd52luq zmm3, zmm1, zmm4
vpmadd52huq zmm0, zmm1, zmm4
vmovdqa64 zmm4, [rcx+576]
vpmadd52luq zmm5, zmm1, zmm4
vpmadd52huq zmm2, zmm1, zmm4
vpbroadcastq zmm1, [rdx+168]
vmovdqa64 zmm4, [rcx+640]
vpmadd52luq zmm3, zmm1, zmm4
vpmadd52huq zmm0, zmm1, zmm4
vmovdqa64 zmm4, [rcx+704]
vpmadd52luq zmm5, zmm1, zmm4
vpmadd52huq zmm2, zmm1, zmm4
vpbroadcastq zmm1, [rdx+176]
vmovdqa64 zmm4, [rcx+768]
vpmadd52luq zmm3, zmm1, zmm4
vpmadd52huq zmm0, zmm1, zmm4
vmovdqa64 zmm4, [rcx+832]
vpmadd52luq zmm5, zmm1, zmm4
vpmadd52huq zmm2, zmm1, zmm4
vpbroadcastq zmm1, [rdx+184]
vmovdqa64 zmm4, [rcx+896]
vpmadd52luq zmm3, zmm1, zmm4
vpmadd52huq zmm0, zmm1, zmm4
vmovdqa64 zmm4, [rcx+960]
vpmadd52luq zmm5, zmm1, zmm4
vpmadd52huq zmm2, zmm1, zmm4
vpbroadcastq zmm1, [rdx+192]
vmovdqa64 zmm4, [rcx+1024]
vpmadd52luq zmm3, zmm1, zmm4
vpmadd52huq zmm0, zmm1, zmm4
vmovdqa64 zmm4, [rcx+1088]
vpmadd52luq zmm5, zmm1, zmm4
vpmadd52huq zmm2, zmm1, zmm4
vpbroadcastq zmm1, [rdx+200]
vmovdqa64 zmm4, [rcx+1152]
vpmadd52luq zmm3, zmm1, zmm4
vpmadd52huq zmm0, zmm1, zmm4
vmovdqa64 zmm4, [rcx+1216]
vpmadd52luq zmm5, zmm1, zmm4
vpmadd52huq zmm2, zmm1, zmm4
vpbroadcastq zmm1, [rdx+208]
vmovdqa64 zmm4, [rcx+1280]
vpmadd52luq zmm3, zmm1, zmm4
vpmadd52huq zmm0, zmm1, zmm4
vmovdqa64 zmm4, [rcx+1344]
vpmadd52luq zmm5, zmm1, zmm4
vpmadd52huq zmm2, zmm1, zmm4
vpbroadcastq zmm1, [rdx+216]
vmovdqa64 zmm4, [rcx+1408]
vpmadd52luq zmm3, zmm1, zmm4
vpmadd52huq zmm0, zmm1, zmm4
vmovdqa64 zmm4, [rcx+1472]
vpmadd52luq zmm5, zmm1, zmm4
vpmadd52huq zmm2, zmm1, zmm4
vpbroadcastq zmm1, [rdx+224]
vmovdqa64 zmm4, [rcx+1536]
vpmadd52luq zmm3, zmm1, zmm4
vpmadd52huq zmm0, zmm1, zmm4
vmovdqa64 zmm4, [rcx+1600]
vpmadd52luq zmm5, zmm1, zmm4
vpmadd52huq zmm2, zmm1, zmm4
vpbroadcastq zmm1, [rdx+232]
vmovdqa64 zmm4, [rcx+1664]
vpmadd52luq zmm3, zmm1, zmm4
vpmadd52huq zmm0, zmm1, zmm4
vmovdqa64 zmm4, [rcx+1728]
vpmadd52luq zmm5, zmm1, zmm4
vpmadd52huq zmm2, zmm1, zmm4
vpbroadcastq zmm1, [rdx+240]
vmovdqa64 zmm4, [rcx+1792]
vpmadd52luq zmm3, zmm1, zmm4
vpmadd52huq zmm0, zmm1, zmm4
vmovdqa64 zmm4, [rcx+1856]
vpmadd52luq zmm5, zmm1, zmm4
vpmadd52huq zmm2, zmm1, zmm4
vpbroadcastq zmm1, [rdx+248]
vmovdqa64 zmm4, [rcx+1920]
vpmadd52luq zmm3, zmm1, zmm4
vpmadd52huq zmm0, zmm1, zmm4
vmovdqa64 zmm4, [rcx+1984]
vpmadd52luq zmm5, zmm1, zmm4
vpmadd52huq zmm2, zmm1, zmm4
vpbroadcastq zmm1, [rdx+256]
vmovdqa64 zmm4, [rcx+2048]
vpmadd52luq zmm3, zmm1, zmm4
vpmadd52huq zmm0, zmm1, zmm4
vmovdqa64 zmm4, [rcx+2112]
vpmadd52luq zmm5, zmm1, zmm4
vpmadd52huq zmm2, zmm1, zmm4
vpbroadcastq zmm1, [rdx+264]
vmovdqa64 zmm4, [rcx+2176]
vpmadd52luq zmm3, zmm1, zmm4
vpmadd52huq zmm0, zmm1, zmm4
vmovdqa64 zmm4, [rcx+2240]
vpmadd52luq zmm5, zmm1, zmm4
vpmadd52huq zmm2, zmm1, zmm4
vpaddq zmm0, zmm0, zmm0
vpaddq zmm1, zmm2, zmm2
vpxord zmm2, zmm2, zmm2
valignq zmm2, zmm0, zmm2, 7
valignq zmm0, zmm1, zmm0, 7
vpxord zmm4, zmm4, zmm4
valignq zmm1, zmm4, zmm1, 7
vpaddq zmm2, zmm2, zmm3
vpaddq zmm0, zmm0, zmm5
vpsrlq zmm3, zmm1, 51
vpsrlq zmm4, zmm2, 51
vmovdqa64 zmm5, [rcx+2304]
vpandq zmm2, zmm2, zmm5
vpandq zmm1, zmm1, zmm5
vpsrlq zmm6, zmm0, 51
vpandq zmm0, zmm0, zmm5
vpxord zmm5, zmm5, zmm5
valignq zmm5, zmm4, zmm5, 7
valignq zmm4, zmm6, zmm4, 7
valignq zmm3, zmm3, zmm6, 7
vpaddq zmm2, zmm2, zmm5
vpaddq zmm0, zmm0, zmm4
vpaddq zmm1, zmm1, zmm3
vmovdqa64 [rdi+0], zmm2
vmovdqa64 [rdi+64], zmm0
vmovdqa64 [rdi+128], zmm1
vzeroupper
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn multiply_1024(
        r: *mut u64,
        b: *const u64,
        scratch: *mut u64,
        pool: *const u64,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vpbroadcastq zmm0, [rsi+0]
vmovdqa64 zmm1, [rdi+0]
vpxord zmm2, zmm2, zmm2
vpxord zmm3, zmm3, zmm3
vpmadd52luq zmm2, zmm0, zmm1
vpmadd52huq zmm3, zmm0, zmm1
vmovdqa64 zmm4, [rdi+64]
vpxord zmm5, zmm5, zmm5
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm5, zmm0, zmm4
vpmadd52huq zmm6, zmm0, zmm4
vmovdqa64 zmm7, [rdi+128]
vpxord zmm8, zmm8, zmm8
vpxord zmm9, zmm9, zmm9
vpmadd52luq zmm8, zmm0, zmm7
vpmadd52huq zmm9, zmm0, zmm7
vpbroadcastq zmm0, [rsi+64]
vpxord zmm10, zmm10, zmm10
vpxord zmm11, zmm11, zmm11
vpmadd52luq zmm10, zmm0, zmm7
vpmadd52huq zmm11, zmm0, zmm7
vpbroadcastq zmm12, [rsi+128]
vpxord zmm13, zmm13, zmm13
vpxord zmm14, zmm14, zmm14
vpmadd52luq zmm13, zmm12, zmm7
vpmadd52huq zmm14, zmm12, zmm7
vpmadd52luq zmm5, zmm0, zmm1
vpmadd52huq zmm6, zmm0, zmm1
vpmadd52luq zmm8, zmm0, zmm4
vpmadd52huq zmm9, zmm0, zmm4
vpmadd52luq zmm10, zmm12, zmm4
vpmadd52huq zmm11, zmm12, zmm4
vpxord zmm0, zmm0, zmm0
valignq zmm0, zmm1, zmm0, 7
valignq zmm15, zmm4, zmm1, 7
valignq zmm16, zmm7, zmm4, 7
vpmadd52luq zmm8, zmm12, zmm1
vpmadd52huq zmm9, zmm12, zmm1
vpbroadcastq zmm12, [rsi+8]
vpmadd52luq zmm2, zmm12, zmm0
vpmadd52huq zmm3, zmm12, zmm0
vpmadd52luq zmm5, zmm12, zmm15
vpmadd52huq zmm6, zmm12, zmm15
vpmadd52luq zmm8, zmm12, zmm16
vpmadd52huq zmm9, zmm12, zmm16
vpbroadcastq zmm12, [rsi+72]
vpmadd52luq zmm10, zmm12, zmm16
vpmadd52huq zmm11, zmm12, zmm16
vpbroadcastq zmm17, [rsi+136]
vpmadd52luq zmm13, zmm17, zmm16
vpmadd52huq zmm14, zmm17, zmm16
vpmadd52luq zmm5, zmm12, zmm0
vpmadd52huq zmm6, zmm12, zmm0
vpmadd52luq zmm8, zmm12, zmm15
vpmadd52huq zmm9, zmm12, zmm15
vpmadd52luq zmm10, zmm17, zmm15
vpmadd52huq zmm11, zmm17, zmm15
vpxord zmm12, zmm12, zmm12
valignq zmm12, zmm1, zmm12, 6
valignq zmm15, zmm4, zmm1, 6
valignq zmm16, zmm7, zmm4, 6
vpmadd52luq zmm8, zmm17, zmm0
vpmadd52huq zmm9, zmm17, zmm0
vpbroadcastq zmm0, [rsi+16]
vpmadd52luq zmm2, zmm0, zmm12
vpmadd52huq zmm3, zmm0, zmm12
vpmadd52luq zmm5, zmm0, zmm15
vpmadd52huq zmm6, zmm0, zmm15
vpmadd52luq zmm8, zmm0, zmm16
vpmadd52huq zmm9, zmm0, zmm16
vpbroadcastq zmm0, [rsi+80]
vpmadd52luq zmm10, zmm0, zmm16
vpmadd52huq zmm11, zmm0, zmm16
vpbroadcastq zmm17, [rsi+144]
vpmadd52luq zmm13, zmm17, zmm16
vpmadd52huq zmm14, zmm17, zmm16
vpmadd52luq zmm5, zmm0, zmm12
vpmadd52huq zmm6, zmm0, zmm12
vpmadd52luq zmm8, zmm0, zmm15
vpmadd52huq zmm9, zmm0, zmm15
vpmadd52luq zmm10, zmm17, zmm15
vpmadd52huq zmm11, zmm17, zmm15
vpxord zmm0, zmm0, zmm0
valignq zmm0, zmm1, zmm0, 5
valignq zmm15, zmm4, zmm1, 5
valignq zmm16, zmm7, zmm4, 5
vpxord zmm18, zmm18, zmm18
valignq zmm18, zmm18, zmm7, 5
vpmadd52luq zmm8, zmm17, zmm12
vpmadd52huq zmm9, zmm17, zmm12
vpbroadcastq zmm12, [rsi+24]
vpmadd52luq zmm2, zmm12, zmm0
vpmadd52huq zmm3, zmm12, zmm0
vpmadd52luq zmm5, zmm12, zmm15
vpmadd52huq zmm6, zmm12, zmm15
vpmadd52luq zmm8, zmm12, zmm16
vpmadd52huq zmm9, zmm12, zmm16
vpmadd52luq zmm10, zmm12, zmm18
vpmadd52huq zmm11, zmm12, zmm18
vpbroadcastq zmm12, [rsi+88]
vpmadd52luq zmm13, zmm12, zmm18
vpmadd52huq zmm14, zmm12, zmm18
vpmadd52luq zmm5, zmm12, zmm0
vpmadd52huq zmm6, zmm12, zmm0
vpmadd52luq zmm8, zmm12, zmm15
vpmadd52huq zmm9, zmm12, zmm15
vpmadd52luq zmm10, zmm12, zmm16
vpmadd52huq zmm11, zmm12, zmm16
vpbroadcastq zmm12, [rsi+152]
vpmadd52luq zmm13, zmm12, zmm16
vpmadd52huq zmm14, zmm12, zmm16
vpxord zmm16, zmm16, zmm16
vpxord zmm17, zmm17, zmm17
vpmadd52luq zmm16, zmm12, zmm18
vpmadd52huq zmm17, zmm12, zmm18
vpmadd52luq zmm8, zmm12, zmm0
vpmadd52huq zmm9, zmm12, zmm0
vpmadd52luq zmm10, zmm12, zmm15
vpmadd52huq zmm11, zmm12, zmm15
vpxord zmm0, zmm0, zmm0
valignq zmm0, zmm1, zmm0, 4
valignq zmm12, zmm4, zmm1, 4
valignq zmm15, zmm7, zmm4, 4
vpxord zmm18, zmm18, zmm18
valignq zmm18, zmm18, zmm7, 4
vpbroadcastq zmm19, [rsi+32]
vpmadd52luq zmm2, zmm19, zmm0
vpmadd52huq zmm3, zmm19, zmm0
vpmadd52luq zmm5, zmm19, zmm12
vpmadd52huq zmm6, zmm19, zmm12
vpmadd52luq zmm8, zmm19, zmm15
vpmadd52huq zmm9, zmm19, zmm15
vpmadd52luq zmm10, zmm19, zmm18
vpmadd52huq zmm11, zmm19, zmm18
vpbroadcastq zmm19, [rsi+96]
vpmadd52luq zmm13, zmm19, zmm18
vpmadd52huq zmm14, zmm19, zmm18
vpmadd52luq zmm5, zmm19, zmm0
vpmadd52huq zmm6, zmm19, zmm0
vpmadd52luq zmm8, zmm19, zmm12
vpmadd52huq zmm9, zmm19, zmm12
vpmadd52luq zmm10, zmm19, zmm15
vpmadd52huq zmm11, zmm19, zmm15
vpbroadcastq zmm19, [rsi+160]
vpmadd52luq zmm13, zmm19, zmm15
vpmadd52huq zmm14, zmm19, zmm15
vpmadd52luq zmm16, zmm19, zmm18
vpmadd52huq zmm17, zmm19, zmm18
vpmadd52luq zmm8, zmm19, zmm0
vpmadd52huq zmm9, zmm19, zmm0
vpmadd52luq zmm10, zmm19, zmm12
vpmadd52huq zmm11, zmm19, zmm12
vpxord zmm0, zmm0, zmm0
valignq zmm0, zmm1, zmm0, 3
valignq zmm12, zmm4, zmm1, 3
valignq zmm15, zmm7, zmm4, 3
vpxord zmm18, zmm18, zmm18
valignq zmm18, zmm18, zmm7, 3
vpbroadcastq zmm19, [rsi+40]
vpmadd52luq zmm2, zmm19, zmm0
vpmadd52huq zmm3, zmm19, zmm0
vpmadd52luq zmm5, zmm19, zmm12
vpmadd52huq zmm6, zmm19, zmm12
vpmadd52luq zmm8, zmm19, zmm15
vpmadd52huq zmm9, zmm19, zmm15
vpmadd52luq zmm10, zmm19, zmm18
vpmadd52huq zmm11, zmm19, zmm18
vpbroadcastq zmm19, [rsi+104]
vpmadd52luq zmm13, zmm19, zmm18
vpmadd52huq zmm14, zmm19, zmm18
vpmadd52luq zmm5, zmm19, zmm0
vpmadd52huq zmm6, zmm19, zmm0
vpmadd52luq zmm8, zmm19, zmm12
vpmadd52huq zmm9, zmm19, zmm12
vpmadd52luq zmm10, zmm19, zmm15
vpmadd52huq zmm11, zmm19, zmm15
vpbroadcastq zmm19, [rsi+168]
vpmadd52luq zmm13, zmm19, zmm15
vpmadd52huq zmm14, zmm19, zmm15
vpmadd52luq zmm16, zmm19, zmm18
vpmadd52huq zmm17, zmm19, zmm18
vpmadd52luq zmm8, zmm19, zmm0
vpmadd52huq zmm9, zmm19, zmm0
vpmadd52luq zmm10, zmm19, zmm12
vpmadd52huq zmm11, zmm19, zmm12
vpxord zmm0, zmm0, zmm0
valignq zmm0, zmm1, zmm0, 2
valignq zmm12, zmm4, zmm1, 2
valignq zmm15, zmm7, zmm4, 2
vpxord zmm18, zmm18, zmm18
valignq zmm18, zmm18, zmm7, 2
vpbroadcastq zmm19, [rsi+48]
vpmadd52luq zmm2, zmm19, zmm0
vpmadd52huq zmm3, zmm19, zmm0
vpmadd52luq zmm5, zmm19, zmm12
vpmadd52huq zmm6, zmm19, zmm12
vpmadd52luq zmm8, zmm19, zmm15
vpmadd52huq zmm9, zmm19, zmm15
vpmadd52luq zmm10, zmm19, zmm18
vpmadd52huq zmm11, zmm19, zmm18
vpbroadcastq zmm19, [rsi+112]
vpmadd52luq zmm13, zmm19, zmm18
vpmadd52huq zmm14, zmm19, zmm18
vpmadd52luq zmm5, zmm19, zmm0
vpmadd52huq zmm6, zmm19, zmm0
vpmadd52luq zmm8, zmm19, zmm12
vpmadd52huq zmm9, zmm19, zmm12
vpmadd52luq zmm10, zmm19, zmm15
vpmadd52huq zmm11, zmm19, zmm15
vpxord zmm0, zmm0, zmm0
valignq zmm0, zmm1, zmm0, 1
valignq zmm1, zmm4, zmm1, 1
valignq zmm4, zmm7, zmm4, 1
vpxord zmm12, zmm12, zmm12
valignq zmm7, zmm12, zmm7, 1
vpbroadcastq zmm12, [rsi+56]
vpmadd52luq zmm2, zmm12, zmm0
vpmadd52huq zmm3, zmm12, zmm0
vpmadd52luq zmm5, zmm12, zmm1
vpmadd52huq zmm6, zmm12, zmm1
vpmadd52luq zmm8, zmm12, zmm4
vpmadd52huq zmm9, zmm12, zmm4
vpmadd52luq zmm10, zmm12, zmm7
vpmadd52huq zmm11, zmm12, zmm7
vpbroadcastq zmm12, [rsi+120]
vpmadd52luq zmm13, zmm12, zmm7
vpmadd52huq zmm14, zmm12, zmm7
vpmadd52luq zmm5, zmm12, zmm0
vpmadd52huq zmm6, zmm12, zmm0
vpmadd52luq zmm8, zmm12, zmm1
vpmadd52huq zmm9, zmm12, zmm1
vpmadd52luq zmm10, zmm12, zmm4
vpmadd52huq zmm11, zmm12, zmm4
vpaddq zmm0, zmm3, zmm3
vpaddq zmm1, zmm14, zmm14
vpaddq zmm3, zmm17, zmm17
vpaddq zmm4, zmm6, zmm6
vpaddq zmm6, zmm9, zmm9
vpxord zmm7, zmm7, zmm7
valignq zmm7, zmm0, zmm7, 7
valignq zmm3, zmm3, zmm1, 7
vpaddq zmm9, zmm11, zmm11
valignq zmm0, zmm4, zmm0, 7
valignq zmm4, zmm6, zmm4, 7
valignq zmm6, zmm9, zmm6, 7
valignq zmm1, zmm1, zmm9, 7
vpaddq zmm2, zmm7, zmm2
vpaddq zmm3, zmm3, zmm16
vpaddq zmm0, zmm0, zmm5
vpaddq zmm4, zmm4, zmm8
vpsrlq zmm5, zmm2, 51
vpsrlq zmm7, zmm3, 51
vpaddq zmm6, zmm6, zmm10
vpaddq zmm1, zmm1, zmm13
vpsrlq zmm8, zmm0, 51
vpsrlq zmm9, zmm4, 51
vpxord zmm10, zmm10, zmm10
valignq zmm10, zmm5, zmm10, 7
vmovdqa64 zmm11, [rcx+4416]
vpandq zmm2, zmm2, zmm11
vpsrlq zmm12, zmm6, 51
vpsrlq zmm13, zmm1, 51
valignq zmm5, zmm8, zmm5, 7
vpandq zmm0, zmm0, zmm11
valignq zmm8, zmm9, zmm8, 7
vpandq zmm4, zmm4, zmm11
vpandq zmm6, zmm6, zmm11
vpandq zmm1, zmm1, zmm11
valignq zmm9, zmm12, zmm9, 7
valignq zmm12, zmm13, zmm12, 7
valignq zmm7, zmm7, zmm13, 7
vpandq zmm3, zmm3, zmm11
vpaddq zmm2, zmm2, zmm10
vpaddq zmm0, zmm0, zmm5
vpaddq zmm4, zmm4, zmm8
vmovdqa64 [rdx+0], zmm2
vpaddq zmm2, zmm6, zmm9
vpaddq zmm1, zmm1, zmm12
vpaddq zmm3, zmm3, zmm7
vmovdqa64 [rdx+64], zmm0
vmovdqa64 [rdx+128], zmm4
vmovdqa64 [rdx+192], zmm2
vmovdqa64 [rdx+256], zmm1
vmovdqa64 [rdx+320], zmm3
vmovdqa64 zmm0, [rcx+4480]
vpandq zmm0, zmm0, [rdx+128]
vpxord zmm1, zmm1, zmm1
vpbroadcastq zmm2, [rdx+168]
vmovdqa64 zmm3, [rcx+0]
vmovdqa64 zmm4, [rdx+0]
vpmadd52luq zmm4, zmm2, zmm3
vpmadd52huq zmm1, zmm2, zmm3
vpxord zmm3, zmm3, zmm3
vmovdqa64 zmm5, [rcx+64]
vmovdqa64 zmm6, [rdx+64]
vpmadd52luq zmm6, zmm2, zmm5
vpmadd52huq zmm3, zmm2, zmm5
vpxord zmm5, zmm5, zmm5
vmovdqa64 zmm7, [rcx+128]
vpmadd52luq zmm0, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpbroadcastq zmm2, [rdx+176]
vmovdqa64 zmm7, [rcx+192]
vpmadd52luq zmm4, zmm2, zmm7
vpmadd52huq zmm1, zmm2, zmm7
vmovdqa64 zmm7, [rcx+256]
vpmadd52luq zmm6, zmm2, zmm7
vpmadd52huq zmm3, zmm2, zmm7
vmovdqa64 zmm7, [rcx+320]
vpmadd52luq zmm0, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpbroadcastq zmm2, [rdx+184]
vmovdqa64 zmm7, [rcx+384]
vpmadd52luq zmm4, zmm2, zmm7
vpmadd52huq zmm1, zmm2, zmm7
vmovdqa64 zmm7, [rcx+448]
vpmadd52luq zmm6, zmm2, zmm7
vpmadd52huq zmm3, zmm2, zmm7
vmovdqa64 zmm7, [rcx+512]
vpmadd52luq zmm0, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpbroadcastq zmm2, [rdx+192]
vmovdqa64 zmm7, [rcx+576]
vpmadd52luq zmm4, zmm2, zmm7
vpmadd52huq zmm1, zmm2, zmm7
vmovdqa64 zmm7, [rcx+640]
vpmadd52luq zmm6, zmm2, zmm7
vpmadd52huq zmm3, zmm2, zmm7
vmovdqa64 zmm7, [rcx+704]
vpmadd52luq zmm0, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpbroadcastq zmm2, [rdx+200]
vmovdqa64 zmm7, [rcx+768]
vpmadd52luq zmm4, zmm2, zmm7
vpmadd52huq zmm1, zmm2, zmm7
vmovdqa64 zmm7, [rcx+832]
vpmadd52luq zmm6, zmm2, zmm7
vpmadd52huq zmm3, zmm2, zmm7
vmovdqa64 zmm7, [rcx+896]
vpmadd52luq zmm0, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpbroadcastq zmm2, [rdx+208]
vmovdqa64 zmm7, [rcx+960]
vpmadd52luq zmm4, zmm2, zmm7
vpmadd52huq zmm1, zmm2, zmm7
vmovdqa64 zmm7, [rcx+1024]
vpmadd52luq zmm6, zmm2, zmm7
vpmadd52huq zmm3, zmm2, zmm7
vmovdqa64 zmm7, [rcx+1088]
vpmadd52luq zmm0, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpbroadcastq zmm2, [rdx+216]
vmovdqa64 zmm7, [rcx+1152]
vpmadd52luq zmm4, zmm2, zmm7
vpmadd52huq zmm1, zmm2, zmm7
vmovdqa64 zmm7, [rcx+1216]
vpmadd52luq zmm6, zmm2, zmm7
vpmadd52huq zmm3, zmm2, zmm7
vmovdqa64 zmm7, [rcx+1280]
vpmadd52luq zmm0, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpbroadcastq zmm2, [rdx+224]
vmovdqa64 zmm7, [rcx+1344]
vpmadd52luq zmm4, zmm2, zmm7
vpmadd52huq zmm1, zmm2, zmm7
vmovdqa64 zmm7, [rcx+1408]
vpmadd52luq zmm6, zmm2, zmm7
vpmadd52huq zmm3, zmm2, zmm7
vmovdqa64 zmm7, [rcx+1472]
vpmadd52luq zmm0, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpbroadcastq zmm2, [rdx+232]
vmovdqa64 zmm7, [rcx+1536]
vpmadd52luq zmm4, zmm2, zmm7
vpmadd52huq zmm1, zmm2, zmm7
vmovdqa64 zmm7, [rcx+1600]
vpmadd52luq zmm6, zmm2, zmm7
vpmadd52huq zmm3, zmm2, zmm7
vmovdqa64 zmm7, [rcx+1664]
vpmadd52luq zmm0, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpbroadcastq zmm2, [rdx+240]
vmovdqa64 zmm7, [rcx+1728]
vpmadd52luq zmm4, zmm2, zmm7
vpmadd52huq zmm1, zmm2, zmm7
vmovdqa64 zmm7, [rcx+1792]
vpmadd52luq zmm6, zmm2, zmm7
vpmadd52huq zmm3, zmm2, zmm7
vmovdqa64 zmm7, [rcx+1856]
vpmadd52luq zmm0, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpbroadcastq zmm2, [rdx+248]
vmovdqa64 zmm7, [rcx+1920]
vpmadd52luq zmm4, zmm2, zmm7
vpmadd52huq zmm1, zmm2, zmm7
vmovdqa64 zmm7, [rcx+1984]
vpmadd52luq zmm6, zmm2, zmm7
vpmadd52huq zmm3, zmm2, zmm7
vmovdqa64 zmm7, [rcx+2048]
vpmadd52luq zmm0, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpbroadcastq zmm2, [rdx+256]
vmovdqa64 zmm7, [rcx+2112]
vpmadd52luq zmm4, zmm2, zmm7
vpmadd52huq zmm1, zmm2, zmm7
vmovdqa64 zmm7, [rcx+2176]
vpmadd52luq zmm6, zmm2, zmm7
vpmadd52huq zmm3, zmm2, zmm7
vmovdqa64 zmm7, [rcx+2240]
vpmadd52luq zmm0, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpbroadcastq zmm2, [rdx+264]
vmovdqa64 zmm7, [rcx+2304]
vpmadd52luq zmm4, zmm2, zmm7
vpmadd52huq zmm1, zmm2, zmm7
vmovdqa64 zmm7, [rcx+2368]
vpmadd52luq zmm6, zmm2, zmm7
vpmadd52huq zmm3, zmm2, zmm7
vmovdqa64 zmm7, [rcx+2432]
vpmadd52luq zmm0, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpbroadcastq zmm2, [rdx+272]
vmovdqa64 zmm7, [rcx+2496]
vpmadd52luq zmm4, zmm2, zmm7
vpmadd52huq zmm1, zmm2, zmm7
vmovdqa64 zmm7, [rcx+2560]
vpmadd52luq zmm6, zmm2, zmm7
vpmadd52huq zmm3, zmm2, zmm7
vmovdqa64 zmm7, [rcx+2624]
vpmadd52luq zmm0, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpbroadcastq zmm2, [rdx+280]
vmovdqa64 zmm7, [rcx+2688]
vpmadd52luq zmm4, zmm2, zmm7
vpmadd52huq zmm1, zmm2, zmm7
vmovdqa64 zmm7, [rcx+2752]
vpmadd52luq zmm6, zmm2, zmm7
vpmadd52huq zmm3, zmm2, zmm7
vmovdqa64 zmm7, [rcx+2816]
vpmadd52luq zmm0, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpbroadcastq zmm2, [rdx+288]
vmovdqa64 zmm7, [rcx+2880]
vpmadd52luq zmm4, zmm2, zmm7
vpmadd52huq zmm1, zmm2, zmm7
vmovdqa64 zmm7, [rcx+2944]
vpmadd52luq zmm6, zmm2, zmm7
vpmadd52huq zmm3, zmm2, zmm7
vmovdqa64 zmm7, [rcx+3008]
vpmadd52luq zmm0, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpbroadcastq zmm2, [rdx+296]
vmovdqa64 zmm7, [rcx+3072]
vpmadd52luq zmm4, zmm2, zmm7
vpmadd52huq zmm1, zmm2, zmm7
vmovdqa64 zmm7, [rcx+3136]
vpmadd52luq zmm6, zmm2, zmm7
vpmadd52huq zmm3, zmm2, zmm7
vmovdqa64 zmm7, [rcx+3200]
vpmadd52luq zmm0, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpbroadcastq zmm2, [rdx+304]
vmovdqa64 zmm7, [rcx+3264]
vpmadd52luq zmm4, zmm2, zmm7
vpmadd52huq zmm1, zmm2, zmm7
vmovdqa64 zmm7, [rcx+3328]
vpmadd52luq zmm6, zmm2, zmm7
vpmadd52huq zmm3, zmm2, zmm7
vmovdqa64 zmm7, [rcx+3392]
vpmadd52luq zmm0, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpbroadcastq zmm2, [rdx+312]
vmovdqa64 zmm7, [rcx+3456]
vpmadd52luq zmm4, zmm2, zmm7
vpmadd52huq zmm1, zmm2, zmm7
vmovdqa64 zmm7, [rcx+3520]
vpmadd52luq zmm6, zmm2, zmm7
vpmadd52huq zmm3, zmm2, zmm7
vmovdqa64 zmm7, [rcx+3584]
vpmadd52luq zmm0, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpbroadcastq zmm2, [rdx+320]
vmovdqa64 zmm7, [rcx+3648]
vpmadd52luq zmm4, zmm2, zmm7
vpmadd52huq zmm1, zmm2, zmm7
vmovdqa64 zmm7, [rcx+3712]
vpmadd52luq zmm6, zmm2, zmm7
vpmadd52huq zmm3, zmm2, zmm7
vmovdqa64 zmm7, [rcx+3776]
vpmadd52luq zmm0, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpbroadcastq zmm2, [rdx+328]
vmovdqa64 zmm7, [rcx+3840]
vpmadd52luq zmm4, zmm2, zmm7
vpmadd52huq zmm1, zmm2, zmm7
vmovdqa64 zmm7, [rcx+3904]
vpmadd52luq zmm6, zmm2, zmm7
vpmadd52huq zmm3, zmm2, zmm7
vmovdqa64 zmm7, [rcx+3968]
vpmadd52luq zmm0, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpbroadcastq zmm2, [rdx+336]
vmovdqa64 zmm7, [rcx+4032]
vpmadd52luq zmm4, zmm2, zmm7
vpmadd52huq zmm1, zmm2, zmm7
vmovdqa64 zmm7, [rcx+4096]
vpmadd52luq zmm6, zmm2, zmm7
vpmadd52huq zmm3, zmm2, zmm7
vmovdqa64 zmm7, [rcx+4160]
vpmadd52luq zmm0, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpbroadcastq zmm2, [rdx+344]
vmovdqa64 zmm7, [rcx+4224]
vpmadd52luq zmm4, zmm2, zmm7
vpmadd52huq zmm1, zmm2, zmm7
vmovdqa64 zmm7, [rcx+4288]
vpmadd52luq zmm6, zmm2, zmm7
vpmadd52huq zmm3, zmm2, zmm7
vmovdqa64 zmm7, [rcx+4352]
vpmadd52luq zmm0, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpaddq zmm1, zmm1, zmm1
vpaddq zmm2, zmm3, zmm3
vpaddq zmm3, zmm5, zmm5
vpxord zmm5, zmm5, zmm5
valignq zmm5, zmm1, zmm5, 7
valignq zmm1, zmm2, zmm1, 7
valignq zmm2, zmm3, zmm2, 7
vpaddq zmm3, zmm5, zmm4
vpaddq zmm1, zmm1, zmm6
vpaddq zmm0, zmm2, zmm0
vpsrlq zmm2, zmm3, 51
vmovdqa64 zmm4, [rcx+4416]
vpandq zmm3, zmm3, zmm4
vpsrlq zmm5, zmm1, 51
vpandq zmm1, zmm1, zmm4
vpsrlq zmm6, zmm0, 51
vpxord zmm7, zmm7, zmm7
valignq zmm7, zmm2, zmm7, 7
vpandq zmm0, zmm0, zmm4
valignq zmm2, zmm5, zmm2, 7
valignq zmm4, zmm6, zmm5, 7
vpaddq zmm3, zmm3, zmm7
vpaddq zmm1, zmm1, zmm2
vpaddq zmm0, zmm0, zmm4
vmovdqa64 [rdi+0], zmm3
vmovdqa64 [rdi+64], zmm1
vmovdqa64 [rdi+128], zmm0
vzeroupper
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn multiply_1536(
        r: *mut u64,
        b: *const u64,
        scratch: *mut u64,
        pool: *const u64,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vpbroadcastq zmm0, [rsi+0]
vmovdqa64 zmm1, [rdi+0]
vpxord zmm2, zmm2, zmm2
vpxord zmm3, zmm3, zmm3
vpmadd52luq zmm2, zmm0, zmm1
vpmadd52huq zmm3, zmm0, zmm1
vmovdqa64 zmm4, [rdi+64]
vpxord zmm5, zmm5, zmm5
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm5, zmm0, zmm4
vpmadd52huq zmm6, zmm0, zmm4
vmovdqa64 zmm7, [rdi+128]
vpxord zmm8, zmm8, zmm8
vpxord zmm9, zmm9, zmm9
vpmadd52luq zmm8, zmm0, zmm7
vpmadd52huq zmm9, zmm0, zmm7
vmovdqa64 zmm10, [rdi+192]
vpxord zmm11, zmm11, zmm11
vpxord zmm12, zmm12, zmm12
vpmadd52luq zmm11, zmm0, zmm10
vpmadd52huq zmm12, zmm0, zmm10
vpbroadcastq zmm0, [rsi+64]
vpxord zmm13, zmm13, zmm13
vpxord zmm14, zmm14, zmm14
vpmadd52luq zmm13, zmm0, zmm10
vpmadd52huq zmm14, zmm0, zmm10
vpmadd52luq zmm5, zmm0, zmm1
vpmadd52huq zmm6, zmm0, zmm1
vpmadd52luq zmm8, zmm0, zmm4
vpmadd52huq zmm9, zmm0, zmm4
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vpbroadcastq zmm0, [rsi+128]
vpmadd52luq zmm13, zmm0, zmm7
vpmadd52huq zmm14, zmm0, zmm7
vpxord zmm15, zmm15, zmm15
vpxord zmm16, zmm16, zmm16
vpmadd52luq zmm15, zmm0, zmm10
vpmadd52huq zmm16, zmm0, zmm10
vpmadd52luq zmm8, zmm0, zmm1
vpmadd52huq zmm9, zmm0, zmm1
vpmadd52luq zmm11, zmm0, zmm4
vpmadd52huq zmm12, zmm0, zmm4
vpbroadcastq zmm0, [rsi+192]
vpmadd52luq zmm13, zmm0, zmm4
vpmadd52huq zmm14, zmm0, zmm4
vpmadd52luq zmm15, zmm0, zmm7
vpmadd52huq zmm16, zmm0, zmm7
vpxord zmm17, zmm17, zmm17
vpxord zmm18, zmm18, zmm18
vpmadd52luq zmm17, zmm0, zmm10
vpmadd52huq zmm18, zmm0, zmm10
vpmadd52luq zmm11, zmm0, zmm1
vpmadd52huq zmm12, zmm0, zmm1
vpxord zmm0, zmm0, zmm0
valignq zmm0, zmm1, zmm0, 7
valignq zmm19, zmm4, zmm1, 7
valignq zmm20, zmm7, zmm4, 7
valignq zmm21, zmm10, zmm7, 7
vpxord zmm22, zmm22, zmm22
valignq zmm22, zmm22, zmm10, 7
vpbroadcastq zmm23, [rsi+8]
vpmadd52luq zmm2, zmm23, zmm0
vpmadd52huq zmm3, zmm23, zmm0
vpmadd52luq zmm5, zmm23, zmm19
vpmadd52huq zmm6, zmm23, zmm19
vpmadd52luq zmm8, zmm23, zmm20
vpmadd52huq zmm9, zmm23, zmm20
vpmadd52luq zmm11, zmm23, zmm21
vpmadd52huq zmm12, zmm23, zmm21
vpmadd52luq zmm13, zmm23, zmm22
vpmadd52huq zmm14, zmm23, zmm22
vpbroadcastq zmm23, [rsi+72]
vpmadd52luq zmm5, zmm23, zmm0
vpmadd52huq zmm6, zmm23, zmm0
vpmadd52luq zmm8, zmm23, zmm19
vpmadd52huq zmm9, zmm23, zmm19
vpmadd52luq zmm11, zmm23, zmm20
vpmadd52huq zmm12, zmm23, zmm20
vpmadd52luq zmm13, zmm23, zmm21
vpmadd52huq zmm14, zmm23, zmm21
vpmadd52luq zmm15, zmm23, zmm22
vpmadd52huq zmm16, zmm23, zmm22
vpbroadcastq zmm23, [rsi+136]
vpmadd52luq zmm8, zmm23, zmm0
vpmadd52huq zmm9, zmm23, zmm0
vpmadd52luq zmm11, zmm23, zmm19
vpmadd52huq zmm12, zmm23, zmm19
vpmadd52luq zmm13, zmm23, zmm20
vpmadd52huq zmm14, zmm23, zmm20
vpmadd52luq zmm15, zmm23, zmm21
vpmadd52huq zmm16, zmm23, zmm21
vpmadd52luq zmm17, zmm23, zmm22
vpmadd52huq zmm18, zmm23, zmm22
vpbroadcastq zmm23, [rsi+200]
vpmadd52luq zmm11, zmm23, zmm0
vpmadd52huq zmm12, zmm23, zmm0
vpmadd52luq zmm13, zmm23, zmm19
vpmadd52huq zmm14, zmm23, zmm19
vpmadd52luq zmm15, zmm23, zmm20
vpmadd52huq zmm16, zmm23, zmm20
vpmadd52luq zmm17, zmm23, zmm21
vpmadd52huq zmm18, zmm23, zmm21
vpxord zmm0, zmm0, zmm0
vpxord zmm19, zmm19, zmm19
vpmadd52luq zmm0, zmm23, zmm22
vpmadd52huq zmm19, zmm23, zmm22
vpxord zmm20, zmm20, zmm20
valignq zmm20, zmm1, zmm20, 6
valignq zmm21, zmm4, zmm1, 6
valignq zmm22, zmm7, zmm4, 6
valignq zmm23, zmm10, zmm7, 6
vpxord zmm24, zmm24, zmm24
valignq zmm24, zmm24, zmm10, 6
vpbroadcastq zmm25, [rsi+16]
vpmadd52luq zmm2, zmm25, zmm20
vpmadd52huq zmm3, zmm25, zmm20
vpmadd52luq zmm5, zmm25, zmm21
vpmadd52huq zmm6, zmm25, zmm21
vpmadd52luq zmm8, zmm25, zmm22
vpmadd52huq zmm9, zmm25, zmm22
vpmadd52luq zmm11, zmm25, zmm23
vpmadd52huq zmm12, zmm25, zmm23
vpmadd52luq zmm13, zmm25, zmm24
vpmadd52huq zmm14, zmm25, zmm24
vpbroadcastq zmm25, [rsi+80]
vpmadd52luq zmm5, zmm25, zmm20
vpmadd52huq zmm6, zmm25, zmm20
vpmadd52luq zmm8, zmm25, zmm21
vpmadd52huq zmm9, zmm25, zmm21
vpmadd52luq zmm11, zmm25, zmm22
vpmadd52huq zmm12, zmm25, zmm22
vpmadd52luq zmm13, zmm25, zmm23
vpmadd52huq zmm14, zmm25, zmm23
vpmadd52luq zmm15, zmm25, zmm24
vpmadd52huq zmm16, zmm25, zmm24
vpbroadcastq zmm25, [rsi+144]
vpmadd52luq zmm8, zmm25, zmm20
vpmadd52huq zmm9, zmm25, zmm20
vpmadd52luq zmm11, zmm25, zmm21
vpmadd52huq zmm12, zmm25, zmm21
vpmadd52luq zmm13, zmm25, zmm22
vpmadd52huq zmm14, zmm25, zmm22
vpmadd52luq zmm15, zmm25, zmm23
vpmadd52huq zmm16, zmm25, zmm23
vpmadd52luq zmm17, zmm25, zmm24
vpmadd52huq zmm18, zmm25, zmm24
vpbroadcastq zmm25, [rsi+208]
vpmadd52luq zmm11, zmm25, zmm20
vpmadd52huq zmm12, zmm25, zmm20
vpmadd52luq zmm13, zmm25, zmm21
vpmadd52huq zmm14, zmm25, zmm21
vpmadd52luq zmm15, zmm25, zmm22
vpmadd52huq zmm16, zmm25, zmm22
vpmadd52luq zmm17, zmm25, zmm23
vpmadd52huq zmm18, zmm25, zmm23
vpmadd52luq zmm0, zmm25, zmm24
vpmadd52huq zmm19, zmm25, zmm24
vpxord zmm20, zmm20, zmm20
valignq zmm20, zmm1, zmm20, 5
valignq zmm21, zmm4, zmm1, 5
valignq zmm22, zmm7, zmm4, 5
valignq zmm23, zmm10, zmm7, 5
vpxord zmm24, zmm24, zmm24
valignq zmm24, zmm24, zmm10, 5
vpbroadcastq zmm25, [rsi+24]
vpmadd52luq zmm2, zmm25, zmm20
vpmadd52huq zmm3, zmm25, zmm20
vpmadd52luq zmm5, zmm25, zmm21
vpmadd52huq zmm6, zmm25, zmm21
vpmadd52luq zmm8, zmm25, zmm22
vpmadd52huq zmm9, zmm25, zmm22
vpmadd52luq zmm11, zmm25, zmm23
vpmadd52huq zmm12, zmm25, zmm23
vpmadd52luq zmm13, zmm25, zmm24
vpmadd52huq zmm14, zmm25, zmm24
vpbroadcastq zmm25, [rsi+88]
vpmadd52luq zmm5, zmm25, zmm20
vpmadd52huq zmm6, zmm25, zmm20
vpmadd52luq zmm8, zmm25, zmm21
vpmadd52huq zmm9, zmm25, zmm21
vpmadd52luq zmm11, zmm25, zmm22
vpmadd52huq zmm12, zmm25, zmm22
vpmadd52luq zmm13, zmm25, zmm23
vpmadd52huq zmm14, zmm25, zmm23
vpmadd52luq zmm15, zmm25, zmm24
vpmadd52huq zmm16, zmm25, zmm24
vpbroadcastq zmm25, [rsi+152]
vpmadd52luq zmm8, zmm25, zmm20
vpmadd52huq zmm9, zmm25, zmm20
vpmadd52luq zmm11, zmm25, zmm21
vpmadd52huq zmm12, zmm25, zmm21
vpmadd52luq zmm13, zmm25, zmm22
vpmadd52huq zmm14, zmm25, zmm22
vpmadd52luq zmm15, zmm25, zmm23
vpmadd52huq zmm16, zmm25, zmm23
vpmadd52luq zmm17, zmm25, zmm24
vpmadd52huq zmm18, zmm25, zmm24
vpbroadcastq zmm25, [rsi+216]
vpmadd52luq zmm11, zmm25, zmm20
vpmadd52huq zmm12, zmm25, zmm20
vpmadd52luq zmm13, zmm25, zmm21
vpmadd52huq zmm14, zmm25, zmm21
vpmadd52luq zmm15, zmm25, zmm22
vpmadd52huq zmm16, zmm25, zmm22
vpmadd52luq zmm17, zmm25, zmm23
vpmadd52huq zmm18, zmm25, zmm23
vpmadd52luq zmm0, zmm25, zmm24
vpmadd52huq zmm19, zmm25, zmm24
vpxord zmm20, zmm20, zmm20
valignq zmm20, zmm1, zmm20, 4
valignq zmm21, zmm4, zmm1, 4
valignq zmm22, zmm7, zmm4, 4
valignq zmm23, zmm10, zmm7, 4
vpxord zmm24, zmm24, zmm24
valignq zmm24, zmm24, zmm10, 4
vpbroadcastq zmm25, [rsi+32]
vpmadd52luq zmm2, zmm25, zmm20
vpmadd52huq zmm3, zmm25, zmm20
vpmadd52luq zmm5, zmm25, zmm21
vpmadd52huq zmm6, zmm25, zmm21
vpmadd52luq zmm8, zmm25, zmm22
vpmadd52huq zmm9, zmm25, zmm22
vpmadd52luq zmm11, zmm25, zmm23
vpmadd52huq zmm12, zmm25, zmm23
vpmadd52luq zmm13, zmm25, zmm24
vpmadd52huq zmm14, zmm25, zmm24
vpbroadcastq zmm25, [rsi+96]
vpmadd52luq zmm5, zmm25, zmm20
vpmadd52huq zmm6, zmm25, zmm20
vpmadd52luq zmm8, zmm25, zmm21
vpmadd52huq zmm9, zmm25, zmm21
vpmadd52luq zmm11, zmm25, zmm22
vpmadd52huq zmm12, zmm25, zmm22
vpmadd52luq zmm13, zmm25, zmm23
vpmadd52huq zmm14, zmm25, zmm23
vpmadd52luq zmm15, zmm25, zmm24
vpmadd52huq zmm16, zmm25, zmm24
vpbroadcastq zmm25, [rsi+160]
vpmadd52luq zmm8, zmm25, zmm20
vpmadd52huq zmm9, zmm25, zmm20
vpmadd52luq zmm11, zmm25, zmm21
vpmadd52huq zmm12, zmm25, zmm21
vpmadd52luq zmm13, zmm25, zmm22
vpmadd52huq zmm14, zmm25, zmm22
vpmadd52luq zmm15, zmm25, zmm23
vpmadd52huq zmm16, zmm25, zmm23
vpmadd52luq zmm17, zmm25, zmm24
vpmadd52huq zmm18, zmm25, zmm24
vpbroadcastq zmm25, [rsi+224]
vpmadd52luq zmm11, zmm25, zmm20
vpmadd52huq zmm12, zmm25, zmm20
vpmadd52luq zmm13, zmm25, zmm21
vpmadd52huq zmm14, zmm25, zmm21
vpmadd52luq zmm15, zmm25, zmm22
vpmadd52huq zmm16, zmm25, zmm22
vpmadd52luq zmm17, zmm25, zmm23
vpmadd52huq zmm18, zmm25, zmm23
vpmadd52luq zmm0, zmm25, zmm24
vpmadd52huq zmm19, zmm25, zmm24
vpxord zmm20, zmm20, zmm20
valignq zmm20, zmm1, zmm20, 3
valignq zmm21, zmm4, zmm1, 3
valignq zmm22, zmm7, zmm4, 3
valignq zmm23, zmm10, zmm7, 3
vpxord zmm24, zmm24, zmm24
valignq zmm24, zmm24, zmm10, 3
vpbroadcastq zmm25, [rsi+40]
vpmadd52luq zmm2, zmm25, zmm20
vpmadd52huq zmm3, zmm25, zmm20
vpmadd52luq zmm5, zmm25, zmm21
vpmadd52huq zmm6, zmm25, zmm21
vpmadd52luq zmm8, zmm25, zmm22
vpmadd52huq zmm9, zmm25, zmm22
vpmadd52luq zmm11, zmm25, zmm23
vpmadd52huq zmm12, zmm25, zmm23
vpmadd52luq zmm13, zmm25, zmm24
vpmadd52huq zmm14, zmm25, zmm24
vpbroadcastq zmm25, [rsi+104]
vpmadd52luq zmm5, zmm25, zmm20
vpmadd52huq zmm6, zmm25, zmm20
vpmadd52luq zmm8, zmm25, zmm21
vpmadd52huq zmm9, zmm25, zmm21
vpmadd52luq zmm11, zmm25, zmm22
vpmadd52huq zmm12, zmm25, zmm22
vpmadd52luq zmm13, zmm25, zmm23
vpmadd52huq zmm14, zmm25, zmm23
vpmadd52luq zmm15, zmm25, zmm24
vpmadd52huq zmm16, zmm25, zmm24
vpbroadcastq zmm25, [rsi+168]
vpmadd52luq zmm8, zmm25, zmm20
vpmadd52huq zmm9, zmm25, zmm20
vpmadd52luq zmm11, zmm25, zmm21
vpmadd52huq zmm12, zmm25, zmm21
vpmadd52luq zmm13, zmm25, zmm22
vpmadd52huq zmm14, zmm25, zmm22
vpmadd52luq zmm15, zmm25, zmm23
vpmadd52huq zmm16, zmm25, zmm23
vpmadd52luq zmm17, zmm25, zmm24
vpmadd52huq zmm18, zmm25, zmm24
vpbroadcastq zmm25, [rsi+232]
vpmadd52luq zmm11, zmm25, zmm20
vpmadd52huq zmm12, zmm25, zmm20
vpmadd52luq zmm13, zmm25, zmm21
vpmadd52huq zmm14, zmm25, zmm21
vpmadd52luq zmm15, zmm25, zmm22
vpmadd52huq zmm16, zmm25, zmm22
vpmadd52luq zmm17, zmm25, zmm23
vpmadd52huq zmm18, zmm25, zmm23
vpmadd52luq zmm0, zmm25, zmm24
vpmadd52huq zmm19, zmm25, zmm24
vpxord zmm20, zmm20, zmm20
valignq zmm20, zmm1, zmm20, 2
valignq zmm21, zmm4, zmm1, 2
valignq zmm22, zmm7, zmm4, 2
valignq zmm23, zmm10, zmm7, 2
vpxord zmm24, zmm24, zmm24
valignq zmm24, zmm24, zmm10, 2
vpbroadcastq zmm25, [rsi+48]
vpmadd52luq zmm2, zmm25, zmm20
vpmadd52huq zmm3, zmm25, zmm20
vpmadd52luq zmm5, zmm25, zmm21
vpmadd52huq zmm6, zmm25, zmm21
vpmadd52luq zmm8, zmm25, zmm22
vpmadd52huq zmm9, zmm25, zmm22
vpmadd52luq zmm11, zmm25, zmm23
vpmadd52huq zmm12, zmm25, zmm23
vpmadd52luq zmm13, zmm25, zmm24
vpmadd52huq zmm14, zmm25, zmm24
vpbroadcastq zmm25, [rsi+112]
vpmadd52luq zmm5, zmm25, zmm20
vpmadd52huq zmm6, zmm25, zmm20
vpmadd52luq zmm8, zmm25, zmm21
vpmadd52huq zmm9, zmm25, zmm21
vpmadd52luq zmm11, zmm25, zmm22
vpmadd52huq zmm12, zmm25, zmm22
vpmadd52luq zmm13, zmm25, zmm23
vpmadd52huq zmm14, zmm25, zmm23
vpmadd52luq zmm15, zmm25, zmm24
vpmadd52huq zmm16, zmm25, zmm24
vpbroadcastq zmm25, [rsi+176]
vpmadd52luq zmm8, zmm25, zmm20
vpmadd52huq zmm9, zmm25, zmm20
vpmadd52luq zmm11, zmm25, zmm21
vpmadd52huq zmm12, zmm25, zmm21
vpmadd52luq zmm13, zmm25, zmm22
vpmadd52huq zmm14, zmm25, zmm22
vpmadd52luq zmm15, zmm25, zmm23
vpmadd52huq zmm16, zmm25, zmm23
vpmadd52luq zmm17, zmm25, zmm24
vpmadd52huq zmm18, zmm25, zmm24
vpbroadcastq zmm25, [rsi+240]
vpmadd52luq zmm11, zmm25, zmm20
vpmadd52huq zmm12, zmm25, zmm20
vpmadd52luq zmm13, zmm25, zmm21
vpmadd52huq zmm14, zmm25, zmm21
vpmadd52luq zmm15, zmm25, zmm22
vpmadd52huq zmm16, zmm25, zmm22
vpmadd52luq zmm17, zmm25, zmm23
vpmadd52huq zmm18, zmm25, zmm23
vpmadd52luq zmm0, zmm25, zmm24
vpmadd52huq zmm19, zmm25, zmm24
vpxord zmm20, zmm20, zmm20
valignq zmm20, zmm1, zmm20, 1
valignq zmm1, zmm4, zmm1, 1
valignq zmm4, zmm7, zmm4, 1
valignq zmm7, zmm10, zmm7, 1
vpxord zmm21, zmm21, zmm21
valignq zmm10, zmm21, zmm10, 1
vpbroadcastq zmm21, [rsi+56]
vpmadd52luq zmm2, zmm21, zmm20
vpmadd52huq zmm3, zmm21, zmm20
vpmadd52luq zmm5, zmm21, zmm1
vpmadd52huq zmm6, zmm21, zmm1
vpmadd52luq zmm8, zmm21, zmm4
vpmadd52huq zmm9, zmm21, zmm4
vpmadd52luq zmm11, zmm21, zmm7
vpmadd52huq zmm12, zmm21, zmm7
vpmadd52luq zmm13, zmm21, zmm10
vpmadd52huq zmm14, zmm21, zmm10
vpbroadcastq zmm21, [rsi+120]
vpmadd52luq zmm5, zmm21, zmm20
vpmadd52huq zmm6, zmm21, zmm20
vpmadd52luq zmm8, zmm21, zmm1
vpmadd52huq zmm9, zmm21, zmm1
vpmadd52luq zmm11, zmm21, zmm4
vpmadd52huq zmm12, zmm21, zmm4
vpmadd52luq zmm13, zmm21, zmm7
vpmadd52huq zmm14, zmm21, zmm7
vpmadd52luq zmm15, zmm21, zmm10
vpmadd52huq zmm16, zmm21, zmm10
vpbroadcastq zmm21, [rsi+184]
vpmadd52luq zmm8, zmm21, zmm20
vpmadd52huq zmm9, zmm21, zmm20
vpmadd52luq zmm11, zmm21, zmm1
vpmadd52huq zmm12, zmm21, zmm1
vpmadd52luq zmm13, zmm21, zmm4
vpmadd52huq zmm14, zmm21, zmm4
vpmadd52luq zmm15, zmm21, zmm7
vpmadd52huq zmm16, zmm21, zmm7
vpmadd52luq zmm17, zmm21, zmm10
vpmadd52huq zmm18, zmm21, zmm10
vpbroadcastq zmm21, [rsi+248]
vpmadd52luq zmm11, zmm21, zmm20
vpmadd52huq zmm12, zmm21, zmm20
vpmadd52luq zmm13, zmm21, zmm1
vpmadd52huq zmm14, zmm21, zmm1
vpmadd52luq zmm15, zmm21, zmm4
vpmadd52huq zmm16, zmm21, zmm4
vpmadd52luq zmm17, zmm21, zmm7
vpmadd52huq zmm18, zmm21, zmm7
vpmadd52luq zmm0, zmm21, zmm10
vpmadd52huq zmm19, zmm21, zmm10
vpaddq zmm1, zmm3, zmm3
vpaddq zmm3, zmm6, zmm6
vpaddq zmm4, zmm9, zmm9
vpaddq zmm6, zmm12, zmm12
vpaddq zmm7, zmm14, zmm14
vpaddq zmm9, zmm16, zmm16
vpaddq zmm10, zmm18, zmm18
vpxord zmm12, zmm12, zmm12
valignq zmm12, zmm1, zmm12, 7
valignq zmm1, zmm3, zmm1, 7
valignq zmm3, zmm4, zmm3, 7
vpaddq zmm14, zmm19, zmm19
valignq zmm4, zmm6, zmm4, 7
valignq zmm6, zmm7, zmm6, 7
valignq zmm7, zmm9, zmm7, 7
valignq zmm9, zmm10, zmm9, 7
valignq zmm10, zmm14, zmm10, 7
vpaddq zmm2, zmm12, zmm2
vpaddq zmm1, zmm1, zmm5
vpaddq zmm3, zmm3, zmm8
vpaddq zmm4, zmm4, zmm11
vpaddq zmm5, zmm6, zmm13
vpaddq zmm6, zmm7, zmm15
vpaddq zmm7, zmm9, zmm17
vpsrlq zmm8, zmm2, 51
vpsrlq zmm9, zmm1, 51
vpsrlq zmm11, zmm3, 51
vpaddq zmm0, zmm10, zmm0
vpsrlq zmm10, zmm4, 51
vpsrlq zmm12, zmm5, 51
vpsrlq zmm13, zmm6, 51
vpsrlq zmm14, zmm7, 51
vpxord zmm15, zmm15, zmm15
valignq zmm15, zmm8, zmm15, 7
valignq zmm8, zmm9, zmm8, 7
valignq zmm9, zmm11, zmm9, 7
vpsrlq zmm16, zmm0, 51
valignq zmm11, zmm10, zmm11, 7
valignq zmm10, zmm12, zmm10, 7
valignq zmm12, zmm13, zmm12, 7
valignq zmm13, zmm14, zmm13, 7
vmovdqa64 zmm17, [rcx+8448]
vpandq zmm2, zmm2, zmm17
vpandq zmm1, zmm1, zmm17
vpandq zmm3, zmm3, zmm17
valignq zmm14, zmm16, zmm14, 7
vpandq zmm4, zmm4, zmm17
vpandq zmm5, zmm5, zmm17
vpandq zmm6, zmm6, zmm17
vpandq zmm7, zmm7, zmm17
vpaddq zmm2, zmm2, zmm15
vpaddq zmm1, zmm1, zmm8
vpaddq zmm3, zmm3, zmm9
vpandq zmm0, zmm0, zmm17
vpaddq zmm4, zmm4, zmm11
vpaddq zmm5, zmm5, zmm10
vpaddq zmm6, zmm6, zmm12
vpaddq zmm7, zmm7, zmm13
vmovdqa64 [rdx+0], zmm2
vmovdqa64 [rdx+64], zmm1
vmovdqa64 [rdx+128], zmm3
vpaddq zmm0, zmm0, zmm14
vmovdqa64 [rdx+192], zmm4
vmovdqa64 [rdx+256], zmm5
vmovdqa64 [rdx+320], zmm6
vmovdqa64 [rdx+384], zmm7
vmovdqa64 [rdx+448], zmm0
vmovdqa64 zmm0, [rcx+8512]
vpandq zmm0, zmm0, [rdx+192]
vpxord zmm1, zmm1, zmm1
vpbroadcastq zmm2, [rdx+248]
vmovdqa64 zmm3, [rcx+0]
vmovdqa64 zmm4, [rdx+0]
vpmadd52luq zmm4, zmm2, zmm3
vpmadd52huq zmm1, zmm2, zmm3
vpxord zmm3, zmm3, zmm3
vmovdqa64 zmm5, [rcx+64]
vmovdqa64 zmm6, [rdx+64]
vpmadd52luq zmm6, zmm2, zmm5
vpmadd52huq zmm3, zmm2, zmm5
vpxord zmm5, zmm5, zmm5
vmovdqa64 zmm7, [rcx+128]
vmovdqa64 zmm8, [rdx+128]
vpmadd52luq zmm8, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpxord zmm7, zmm7, zmm7
vmovdqa64 zmm9, [rcx+192]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+256]
vmovdqa64 zmm9, [rcx+256]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+320]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+384]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+448]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+264]
vmovdqa64 zmm9, [rcx+512]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+576]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+640]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+704]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+272]
vmovdqa64 zmm9, [rcx+768]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+832]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+896]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+960]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+280]
vmovdqa64 zmm9, [rcx+1024]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+1088]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+1152]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+1216]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+288]
vmovdqa64 zmm9, [rcx+1280]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+1344]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+1408]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+1472]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+296]
vmovdqa64 zmm9, [rcx+1536]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+1600]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+1664]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+1728]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+304]
vmovdqa64 zmm9, [rcx+1792]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+1856]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+1920]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+1984]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+312]
vmovdqa64 zmm9, [rcx+2048]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+2112]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+2176]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+2240]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+320]
vmovdqa64 zmm9, [rcx+2304]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+2368]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+2432]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+2496]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+328]
vmovdqa64 zmm9, [rcx+2560]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+2624]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+2688]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+2752]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+336]
vmovdqa64 zmm9, [rcx+2816]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+2880]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+2944]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+3008]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+344]
vmovdqa64 zmm9, [rcx+3072]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+3136]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+3200]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+3264]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+352]
vmovdqa64 zmm9, [rcx+3328]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+3392]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+3456]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+3520]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+360]
vmovdqa64 zmm9, [rcx+3584]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+3648]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+3712]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+3776]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+368]
vmovdqa64 zmm9, [rcx+3840]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+3904]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+3968]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+4032]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+376]
vmovdqa64 zmm9, [rcx+4096]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+4160]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+4224]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+4288]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+384]
vmovdqa64 zmm9, [rcx+4352]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+4416]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+4480]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+4544]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+392]
vmovdqa64 zmm9, [rcx+4608]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+4672]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+4736]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+4800]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+400]
vmovdqa64 zmm9, [rcx+4864]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+4928]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+4992]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+5056]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+408]
vmovdqa64 zmm9, [rcx+5120]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+5184]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+5248]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+5312]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+416]
vmovdqa64 zmm9, [rcx+5376]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+5440]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+5504]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+5568]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+424]
vmovdqa64 zmm9, [rcx+5632]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+5696]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+5760]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+5824]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+432]
vmovdqa64 zmm9, [rcx+5888]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+5952]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+6016]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+6080]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+440]
vmovdqa64 zmm9, [rcx+6144]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+6208]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+6272]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+6336]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+448]
vmovdqa64 zmm9, [rcx+6400]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+6464]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+6528]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+6592]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+456]
vmovdqa64 zmm9, [rcx+6656]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+6720]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+6784]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+6848]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+464]
vmovdqa64 zmm9, [rcx+6912]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+6976]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+7040]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+7104]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+472]
vmovdqa64 zmm9, [rcx+7168]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+7232]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+7296]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+7360]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+480]
vmovdqa64 zmm9, [rcx+7424]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+7488]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+7552]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+7616]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+488]
vmovdqa64 zmm9, [rcx+7680]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+7744]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+7808]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+7872]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+496]
vmovdqa64 zmm9, [rcx+7936]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+8000]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+8064]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+8128]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpbroadcastq zmm2, [rdx+504]
vmovdqa64 zmm9, [rcx+8192]
vpmadd52luq zmm4, zmm2, zmm9
vpmadd52huq zmm1, zmm2, zmm9
vmovdqa64 zmm9, [rcx+8256]
vpmadd52luq zmm6, zmm2, zmm9
vpmadd52huq zmm3, zmm2, zmm9
vmovdqa64 zmm9, [rcx+8320]
vpmadd52luq zmm8, zmm2, zmm9
vpmadd52huq zmm5, zmm2, zmm9
vmovdqa64 zmm9, [rcx+8384]
vpmadd52luq zmm0, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpaddq zmm1, zmm1, zmm1
vpaddq zmm2, zmm3, zmm3
vpaddq zmm3, zmm5, zmm5
vpxord zmm5, zmm5, zmm5
valignq zmm5, zmm1, zmm5, 7
vpaddq zmm7, zmm7, zmm7
valignq zmm1, zmm2, zmm1, 7
valignq zmm2, zmm3, zmm2, 7
valignq zmm3, zmm7, zmm3, 7
vpaddq zmm4, zmm5, zmm4
vpaddq zmm1, zmm1, zmm6
vpaddq zmm2, zmm2, zmm8
vpsrlq zmm5, zmm4, 51
vpaddq zmm0, zmm3, zmm0
vpsrlq zmm3, zmm1, 51
vmovdqa64 zmm6, [rcx+8448]
vpandq zmm4, zmm4, zmm6
vpandq zmm1, zmm1, zmm6
vpsrlq zmm7, zmm2, 51
vpxord zmm8, zmm8, zmm8
valignq zmm8, zmm5, zmm8, 7
vpandq zmm2, zmm2, zmm6
vpsrlq zmm9, zmm0, 51
valignq zmm5, zmm3, zmm5, 7
vpandq zmm0, zmm0, zmm6
valignq zmm3, zmm7, zmm3, 7
valignq zmm6, zmm9, zmm7, 7
vpaddq zmm4, zmm4, zmm8
vpaddq zmm1, zmm1, zmm5
vpaddq zmm2, zmm2, zmm3
vmovdqa64 [rdi+0], zmm4
vpaddq zmm0, zmm0, zmm6
vmovdqa64 [rdi+64], zmm1
vmovdqa64 [rdi+128], zmm2
vmovdqa64 [rdi+192], zmm0
vzeroupper
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn multiply_2048(
        r: *mut u64,
        b: *const u64,
        scratch: *mut u64,
        pool: *const u64,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vpbroadcastq zmm0, [rsi+0]
vmovdqa64 zmm1, [rdi+0]
vpxord zmm2, zmm2, zmm2
vpxord zmm3, zmm3, zmm3
vpmadd52luq zmm2, zmm0, zmm1
vpmadd52huq zmm3, zmm0, zmm1
vmovdqa64 zmm4, [rdi+64]
vpxord zmm5, zmm5, zmm5
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm5, zmm0, zmm4
vpmadd52huq zmm6, zmm0, zmm4
vmovdqa64 zmm7, [rdi+128]
vpxord zmm8, zmm8, zmm8
vpxord zmm9, zmm9, zmm9
vpmadd52luq zmm8, zmm0, zmm7
vpmadd52huq zmm9, zmm0, zmm7
vmovdqa64 zmm10, [rdi+192]
vpxord zmm11, zmm11, zmm11
vpxord zmm12, zmm12, zmm12
vpmadd52luq zmm11, zmm0, zmm10
vpmadd52huq zmm12, zmm0, zmm10
vmovdqa64 zmm13, [rdi+256]
vpxord zmm14, zmm14, zmm14
vpxord zmm15, zmm15, zmm15
vpmadd52luq zmm14, zmm0, zmm13
vpmadd52huq zmm15, zmm0, zmm13
vmovdqa64 zmm16, [rdi+320]
vpxord zmm17, zmm17, zmm17
vpxord zmm18, zmm18, zmm18
vpmadd52luq zmm17, zmm0, zmm16
vpmadd52huq zmm18, zmm0, zmm16
vpbroadcastq zmm0, [rsi+64]
vpmadd52luq zmm5, zmm0, zmm1
vpmadd52huq zmm6, zmm0, zmm1
vpmadd52luq zmm8, zmm0, zmm4
vpmadd52huq zmm9, zmm0, zmm4
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vpmadd52luq zmm14, zmm0, zmm10
vpmadd52huq zmm15, zmm0, zmm10
vpmadd52luq zmm17, zmm0, zmm13
vpmadd52huq zmm18, zmm0, zmm13
vpxord zmm19, zmm19, zmm19
vpxord zmm20, zmm20, zmm20
vpmadd52luq zmm19, zmm0, zmm16
vpmadd52huq zmm20, zmm0, zmm16
vpbroadcastq zmm0, [rsi+128]
vpmadd52luq zmm8, zmm0, zmm1
vpmadd52huq zmm9, zmm0, zmm1
vpmadd52luq zmm11, zmm0, zmm4
vpmadd52huq zmm12, zmm0, zmm4
vpmadd52luq zmm14, zmm0, zmm7
vpmadd52huq zmm15, zmm0, zmm7
vpmadd52luq zmm17, zmm0, zmm10
vpmadd52huq zmm18, zmm0, zmm10
vpmadd52luq zmm19, zmm0, zmm13
vpmadd52huq zmm20, zmm0, zmm13
vpxord zmm21, zmm21, zmm21
vpxord zmm22, zmm22, zmm22
vpmadd52luq zmm21, zmm0, zmm16
vpmadd52huq zmm22, zmm0, zmm16
vpbroadcastq zmm0, [rsi+192]
vpmadd52luq zmm11, zmm0, zmm1
vpmadd52huq zmm12, zmm0, zmm1
vpmadd52luq zmm14, zmm0, zmm4
vpmadd52huq zmm15, zmm0, zmm4
vpmadd52luq zmm17, zmm0, zmm7
vpmadd52huq zmm18, zmm0, zmm7
vpmadd52luq zmm19, zmm0, zmm10
vpmadd52huq zmm20, zmm0, zmm10
vpmadd52luq zmm21, zmm0, zmm13
vpmadd52huq zmm22, zmm0, zmm13
vpxord zmm23, zmm23, zmm23
vpxord zmm24, zmm24, zmm24
vpmadd52luq zmm23, zmm0, zmm16
vpmadd52huq zmm24, zmm0, zmm16
vpbroadcastq zmm0, [rsi+256]
vpmadd52luq zmm14, zmm0, zmm1
vpmadd52huq zmm15, zmm0, zmm1
vpmadd52luq zmm17, zmm0, zmm4
vpmadd52huq zmm18, zmm0, zmm4
vpmadd52luq zmm19, zmm0, zmm7
vpmadd52huq zmm20, zmm0, zmm7
vpmadd52luq zmm21, zmm0, zmm10
vpmadd52huq zmm22, zmm0, zmm10
vpmadd52luq zmm23, zmm0, zmm13
vpmadd52huq zmm24, zmm0, zmm13
vpxord zmm25, zmm25, zmm25
vpxord zmm26, zmm26, zmm26
vpmadd52luq zmm25, zmm0, zmm16
vpmadd52huq zmm26, zmm0, zmm16
vpbroadcastq zmm0, [rsi+320]
vpmadd52luq zmm17, zmm0, zmm1
vpmadd52huq zmm18, zmm0, zmm1
vpmadd52luq zmm19, zmm0, zmm4
vpmadd52huq zmm20, zmm0, zmm4
vpmadd52luq zmm21, zmm0, zmm7
vpmadd52huq zmm22, zmm0, zmm7
vpmadd52luq zmm23, zmm0, zmm10
vpmadd52huq zmm24, zmm0, zmm10
vpmadd52luq zmm25, zmm0, zmm13
vpmadd52huq zmm26, zmm0, zmm13
vpxord zmm27, zmm27, zmm27
vpxord zmm28, zmm28, zmm28
vpmadd52luq zmm27, zmm0, zmm16
vpmadd52huq zmm28, zmm0, zmm16
vpxord zmm0, zmm0, zmm0
valignq zmm0, zmm1, zmm0, 7
valignq zmm29, zmm4, zmm1, 7
valignq zmm30, zmm7, zmm4, 7
valignq zmm31, zmm10, zmm7, 7
valignq zmm7, zmm13, zmm10, 7
valignq zmm10, zmm16, zmm13, 7
vpbroadcastq zmm16, [rsi+8]
vpmadd52luq zmm2, zmm16, zmm0
vpmadd52huq zmm3, zmm16, zmm0
vpmadd52luq zmm5, zmm16, zmm29
vpmadd52huq zmm6, zmm16, zmm29
vpmadd52luq zmm8, zmm16, zmm30
vpmadd52huq zmm9, zmm16, zmm30
vpmadd52luq zmm11, zmm16, zmm31
vpmadd52huq zmm12, zmm16, zmm31
vpmadd52luq zmm14, zmm16, zmm7
vpmadd52huq zmm15, zmm16, zmm7
vpmadd52luq zmm17, zmm16, zmm10
vpmadd52huq zmm18, zmm16, zmm10
vpbroadcastq zmm16, [rsi+72]
vpmadd52luq zmm5, zmm16, zmm0
vpmadd52huq zmm6, zmm16, zmm0
vpmadd52luq zmm8, zmm16, zmm29
vpmadd52huq zmm9, zmm16, zmm29
vpmadd52luq zmm11, zmm16, zmm30
vpmadd52huq zmm12, zmm16, zmm30
vpmadd52luq zmm14, zmm16, zmm31
vpmadd52huq zmm15, zmm16, zmm31
vpmadd52luq zmm17, zmm16, zmm7
vpmadd52huq zmm18, zmm16, zmm7
vpmadd52luq zmm19, zmm16, zmm10
vpmadd52huq zmm20, zmm16, zmm10
vpbroadcastq zmm16, [rsi+136]
vpmadd52luq zmm8, zmm16, zmm0
vpmadd52huq zmm9, zmm16, zmm0
vpmadd52luq zmm11, zmm16, zmm29
vpmadd52huq zmm12, zmm16, zmm29
vpmadd52luq zmm14, zmm16, zmm30
vpmadd52huq zmm15, zmm16, zmm30
vpmadd52luq zmm17, zmm16, zmm31
vpmadd52huq zmm18, zmm16, zmm31
vpmadd52luq zmm19, zmm16, zmm7
vpmadd52huq zmm20, zmm16, zmm7
vpmadd52luq zmm21, zmm16, zmm10
vpmadd52huq zmm22, zmm16, zmm10
vpbroadcastq zmm16, [rsi+200]
vpmadd52luq zmm11, zmm16, zmm0
vpmadd52huq zmm12, zmm16, zmm0
vpmadd52luq zmm14, zmm16, zmm29
vpmadd52huq zmm15, zmm16, zmm29
vpmadd52luq zmm17, zmm16, zmm30
vpmadd52huq zmm18, zmm16, zmm30
vpmadd52luq zmm19, zmm16, zmm31
vpmadd52huq zmm20, zmm16, zmm31
vpmadd52luq zmm21, zmm16, zmm7
vpmadd52huq zmm22, zmm16, zmm7
vpmadd52luq zmm23, zmm16, zmm10
vpmadd52huq zmm24, zmm16, zmm10
vpbroadcastq zmm16, [rsi+264]
vpmadd52luq zmm14, zmm16, zmm0
vpmadd52huq zmm15, zmm16, zmm0
vpmadd52luq zmm17, zmm16, zmm29
vpmadd52huq zmm18, zmm16, zmm29
vpmadd52luq zmm19, zmm16, zmm30
vpmadd52huq zmm20, zmm16, zmm30
vpmadd52luq zmm21, zmm16, zmm31
vpmadd52huq zmm22, zmm16, zmm31
vpmadd52luq zmm23, zmm16, zmm7
vpmadd52huq zmm24, zmm16, zmm7
vpmadd52luq zmm25, zmm16, zmm10
vpmadd52huq zmm26, zmm16, zmm10
vpbroadcastq zmm16, [rsi+328]
vpmadd52luq zmm17, zmm16, zmm0
vpmadd52huq zmm18, zmm16, zmm0
vpmadd52luq zmm19, zmm16, zmm29
vpmadd52huq zmm20, zmm16, zmm29
vpmadd52luq zmm21, zmm16, zmm30
vpmadd52huq zmm22, zmm16, zmm30
vpmadd52luq zmm23, zmm16, zmm31
vpmadd52huq zmm24, zmm16, zmm31
vpmadd52luq zmm25, zmm16, zmm7
vpmadd52huq zmm26, zmm16, zmm7
vpmadd52luq zmm27, zmm16, zmm10
vpmadd52huq zmm28, zmm16, zmm10
vpxord zmm0, zmm0, zmm0
valignq zmm0, zmm1, zmm0, 6
valignq zmm7, zmm4, zmm1, 6
vmovdqa64 zmm10, [rdi+128]
valignq zmm16, zmm10, zmm4, 6
vmovdqa64 zmm29, [rdi+192]
valignq zmm30, zmm29, zmm10, 6
valignq zmm31, zmm13, zmm29, 6
vmovdqa64 [rdx+704], zmm28
vmovdqa64 zmm28, [rdi+320]
vmovdqa64 [rdx+768], zmm27
valignq zmm27, zmm28, zmm13, 6
vpbroadcastq zmm28, [rsi+16]
vpmadd52luq zmm2, zmm28, zmm0
vpmadd52huq zmm3, zmm28, zmm0
vpmadd52luq zmm5, zmm28, zmm7
vpmadd52huq zmm6, zmm28, zmm7
vpmadd52luq zmm8, zmm28, zmm16
vpmadd52huq zmm9, zmm28, zmm16
vpmadd52luq zmm11, zmm28, zmm30
vpmadd52huq zmm12, zmm28, zmm30
vpmadd52luq zmm14, zmm28, zmm31
vpmadd52huq zmm15, zmm28, zmm31
vpmadd52luq zmm17, zmm28, zmm27
vpmadd52huq zmm18, zmm28, zmm27
vpbroadcastq zmm28, [rsi+80]
vpmadd52luq zmm5, zmm28, zmm0
vpmadd52huq zmm6, zmm28, zmm0
vpmadd52luq zmm8, zmm28, zmm7
vpmadd52huq zmm9, zmm28, zmm7
vpmadd52luq zmm11, zmm28, zmm16
vpmadd52huq zmm12, zmm28, zmm16
vpmadd52luq zmm14, zmm28, zmm30
vpmadd52huq zmm15, zmm28, zmm30
vpmadd52luq zmm17, zmm28, zmm31
vpmadd52huq zmm18, zmm28, zmm31
vpmadd52luq zmm19, zmm28, zmm27
vpmadd52huq zmm20, zmm28, zmm27
vpbroadcastq zmm28, [rsi+144]
vpmadd52luq zmm8, zmm28, zmm0
vpmadd52huq zmm9, zmm28, zmm0
vpmadd52luq zmm11, zmm28, zmm7
vpmadd52huq zmm12, zmm28, zmm7
vpmadd52luq zmm14, zmm28, zmm16
vpmadd52huq zmm15, zmm28, zmm16
vpmadd52luq zmm17, zmm28, zmm30
vpmadd52huq zmm18, zmm28, zmm30
vpmadd52luq zmm19, zmm28, zmm31
vpmadd52huq zmm20, zmm28, zmm31
vpmadd52luq zmm21, zmm28, zmm27
vpmadd52huq zmm22, zmm28, zmm27
vpbroadcastq zmm28, [rsi+208]
vpmadd52luq zmm11, zmm28, zmm0
vpmadd52huq zmm12, zmm28, zmm0
vpmadd52luq zmm14, zmm28, zmm7
vpmadd52huq zmm15, zmm28, zmm7
vpmadd52luq zmm17, zmm28, zmm16
vpmadd52huq zmm18, zmm28, zmm16
vpmadd52luq zmm19, zmm28, zmm30
vpmadd52huq zmm20, zmm28, zmm30
vpmadd52luq zmm21, zmm28, zmm31
vpmadd52huq zmm22, zmm28, zmm31
vpmadd52luq zmm23, zmm28, zmm27
vpmadd52huq zmm24, zmm28, zmm27
vpbroadcastq zmm28, [rsi+272]
vpmadd52luq zmm14, zmm28, zmm0
vpmadd52huq zmm15, zmm28, zmm0
vpmadd52luq zmm17, zmm28, zmm7
vpmadd52huq zmm18, zmm28, zmm7
vpmadd52luq zmm19, zmm28, zmm16
vpmadd52huq zmm20, zmm28, zmm16
vpmadd52luq zmm21, zmm28, zmm30
vpmadd52huq zmm22, zmm28, zmm30
vpmadd52luq zmm23, zmm28, zmm31
vpmadd52huq zmm24, zmm28, zmm31
vpmadd52luq zmm25, zmm28, zmm27
vpmadd52huq zmm26, zmm28, zmm27
vpxord zmm0, zmm0, zmm0
valignq zmm0, zmm1, zmm0, 5
valignq zmm7, zmm4, zmm1, 5
valignq zmm16, zmm10, zmm4, 5
valignq zmm27, zmm29, zmm10, 5
valignq zmm28, zmm13, zmm29, 5
vmovdqa64 zmm30, [rdi+320]
valignq zmm31, zmm30, zmm13, 5
vpbroadcastq zmm30, [rsi+24]
vpmadd52luq zmm2, zmm30, zmm0
vpmadd52huq zmm3, zmm30, zmm0
vpmadd52luq zmm5, zmm30, zmm7
vpmadd52huq zmm6, zmm30, zmm7
vpmadd52luq zmm8, zmm30, zmm16
vpmadd52huq zmm9, zmm30, zmm16
vpmadd52luq zmm11, zmm30, zmm27
vpmadd52huq zmm12, zmm30, zmm27
vpmadd52luq zmm14, zmm30, zmm28
vpmadd52huq zmm15, zmm30, zmm28
vpmadd52luq zmm17, zmm30, zmm31
vpmadd52huq zmm18, zmm30, zmm31
vpbroadcastq zmm30, [rsi+88]
vpmadd52luq zmm5, zmm30, zmm0
vpmadd52huq zmm6, zmm30, zmm0
vpmadd52luq zmm8, zmm30, zmm7
vpmadd52huq zmm9, zmm30, zmm7
vpmadd52luq zmm11, zmm30, zmm16
vpmadd52huq zmm12, zmm30, zmm16
vpmadd52luq zmm14, zmm30, zmm27
vpmadd52huq zmm15, zmm30, zmm27
vpmadd52luq zmm17, zmm30, zmm28
vpmadd52huq zmm18, zmm30, zmm28
vpmadd52luq zmm19, zmm30, zmm31
vpmadd52huq zmm20, zmm30, zmm31
vpbroadcastq zmm30, [rsi+152]
vpmadd52luq zmm8, zmm30, zmm0
vpmadd52huq zmm9, zmm30, zmm0
vpmadd52luq zmm11, zmm30, zmm7
vpmadd52huq zmm12, zmm30, zmm7
vpmadd52luq zmm14, zmm30, zmm16
vpmadd52huq zmm15, zmm30, zmm16
vpmadd52luq zmm17, zmm30, zmm27
vpmadd52huq zmm18, zmm30, zmm27
vpmadd52luq zmm19, zmm30, zmm28
vpmadd52huq zmm20, zmm30, zmm28
vpmadd52luq zmm21, zmm30, zmm31
vpmadd52huq zmm22, zmm30, zmm31
vpbroadcastq zmm30, [rsi+216]
vpmadd52luq zmm11, zmm30, zmm0
vpmadd52huq zmm12, zmm30, zmm0
vpmadd52luq zmm14, zmm30, zmm7
vpmadd52huq zmm15, zmm30, zmm7
vpmadd52luq zmm17, zmm30, zmm16
vpmadd52huq zmm18, zmm30, zmm16
vpmadd52luq zmm19, zmm30, zmm27
vpmadd52huq zmm20, zmm30, zmm27
vpmadd52luq zmm21, zmm30, zmm28
vpmadd52huq zmm22, zmm30, zmm28
vpmadd52luq zmm23, zmm30, zmm31
vpmadd52huq zmm24, zmm30, zmm31
vpbroadcastq zmm30, [rsi+280]
vpmadd52luq zmm14, zmm30, zmm0
vpmadd52huq zmm15, zmm30, zmm0
vpmadd52luq zmm17, zmm30, zmm7
vpmadd52huq zmm18, zmm30, zmm7
vpmadd52luq zmm19, zmm30, zmm16
vpmadd52huq zmm20, zmm30, zmm16
vpmadd52luq zmm21, zmm30, zmm27
vpmadd52huq zmm22, zmm30, zmm27
vpmadd52luq zmm23, zmm30, zmm28
vpmadd52huq zmm24, zmm30, zmm28
vpmadd52luq zmm25, zmm30, zmm31
vpmadd52huq zmm26, zmm30, zmm31
vpxord zmm0, zmm0, zmm0
valignq zmm0, zmm1, zmm0, 4
valignq zmm7, zmm4, zmm1, 4
valignq zmm16, zmm10, zmm4, 4
valignq zmm27, zmm29, zmm10, 4
valignq zmm28, zmm13, zmm29, 4
vmovdqa64 zmm30, [rdi+320]
valignq zmm31, zmm30, zmm13, 4
vpbroadcastq zmm30, [rsi+32]
vpmadd52luq zmm2, zmm30, zmm0
vpmadd52huq zmm3, zmm30, zmm0
vpmadd52luq zmm5, zmm30, zmm7
vpmadd52huq zmm6, zmm30, zmm7
vpmadd52luq zmm8, zmm30, zmm16
vpmadd52huq zmm9, zmm30, zmm16
vpmadd52luq zmm11, zmm30, zmm27
vpmadd52huq zmm12, zmm30, zmm27
vpmadd52luq zmm14, zmm30, zmm28
vpmadd52huq zmm15, zmm30, zmm28
vpmadd52luq zmm17, zmm30, zmm31
vpmadd52huq zmm18, zmm30, zmm31
vpbroadcastq zmm30, [rsi+96]
vpmadd52luq zmm5, zmm30, zmm0
vpmadd52huq zmm6, zmm30, zmm0
vpmadd52luq zmm8, zmm30, zmm7
vpmadd52huq zmm9, zmm30, zmm7
vpmadd52luq zmm11, zmm30, zmm16
vpmadd52huq zmm12, zmm30, zmm16
vpmadd52luq zmm14, zmm30, zmm27
vpmadd52huq zmm15, zmm30, zmm27
vpmadd52luq zmm17, zmm30, zmm28
vpmadd52huq zmm18, zmm30, zmm28
vpmadd52luq zmm19, zmm30, zmm31
vpmadd52huq zmm20, zmm30, zmm31
vpbroadcastq zmm30, [rsi+160]
vpmadd52luq zmm8, zmm30, zmm0
vpmadd52huq zmm9, zmm30, zmm0
vpmadd52luq zmm11, zmm30, zmm7
vpmadd52huq zmm12, zmm30, zmm7
vpmadd52luq zmm14, zmm30, zmm16
vpmadd52huq zmm15, zmm30, zmm16
vpmadd52luq zmm17, zmm30, zmm27
vpmadd52huq zmm18, zmm30, zmm27
vpmadd52luq zmm19, zmm30, zmm28
vpmadd52huq zmm20, zmm30, zmm28
vpmadd52luq zmm21, zmm30, zmm31
vpmadd52huq zmm22, zmm30, zmm31
vpbroadcastq zmm30, [rsi+224]
vpmadd52luq zmm11, zmm30, zmm0
vpmadd52huq zmm12, zmm30, zmm0
vpmadd52luq zmm14, zmm30, zmm7
vpmadd52huq zmm15, zmm30, zmm7
vpmadd52luq zmm17, zmm30, zmm16
vpmadd52huq zmm18, zmm30, zmm16
vpmadd52luq zmm19, zmm30, zmm27
vpmadd52huq zmm20, zmm30, zmm27
vpmadd52luq zmm21, zmm30, zmm28
vpmadd52huq zmm22, zmm30, zmm28
vpmadd52luq zmm23, zmm30, zmm31
vpmadd52huq zmm24, zmm30, zmm31
vpbroadcastq zmm30, [rsi+288]
vpmadd52luq zmm14, zmm30, zmm0
vpmadd52huq zmm15, zmm30, zmm0
vpmadd52luq zmm17, zmm30, zmm7
vpmadd52huq zmm18, zmm30, zmm7
vpmadd52luq zmm19, zmm30, zmm16
vpmadd52huq zmm20, zmm30, zmm16
vpmadd52luq zmm21, zmm30, zmm27
vpmadd52huq zmm22, zmm30, zmm27
vpmadd52luq zmm23, zmm30, zmm28
vpmadd52huq zmm24, zmm30, zmm28
vpmadd52luq zmm25, zmm30, zmm31
vpmadd52huq zmm26, zmm30, zmm31
vpxord zmm0, zmm0, zmm0
valignq zmm0, zmm1, zmm0, 3
valignq zmm7, zmm4, zmm1, 3
valignq zmm16, zmm10, zmm4, 3
valignq zmm27, zmm29, zmm10, 3
valignq zmm28, zmm13, zmm29, 3
vmovdqa64 zmm30, [rdi+320]
valignq zmm31, zmm30, zmm13, 3
vpbroadcastq zmm30, [rsi+40]
vpmadd52luq zmm2, zmm30, zmm0
vpmadd52huq zmm3, zmm30, zmm0
vpmadd52luq zmm5, zmm30, zmm7
vpmadd52huq zmm6, zmm30, zmm7
vpmadd52luq zmm8, zmm30, zmm16
vpmadd52huq zmm9, zmm30, zmm16
vpmadd52luq zmm11, zmm30, zmm27
vpmadd52huq zmm12, zmm30, zmm27
vpmadd52luq zmm14, zmm30, zmm28
vpmadd52huq zmm15, zmm30, zmm28
vpmadd52luq zmm17, zmm30, zmm31
vpmadd52huq zmm18, zmm30, zmm31
vpbroadcastq zmm30, [rsi+104]
vpmadd52luq zmm5, zmm30, zmm0
vpmadd52huq zmm6, zmm30, zmm0
vpmadd52luq zmm8, zmm30, zmm7
vpmadd52huq zmm9, zmm30, zmm7
vpmadd52luq zmm11, zmm30, zmm16
vpmadd52huq zmm12, zmm30, zmm16
vpmadd52luq zmm14, zmm30, zmm27
vpmadd52huq zmm15, zmm30, zmm27
vpmadd52luq zmm17, zmm30, zmm28
vpmadd52huq zmm18, zmm30, zmm28
vpmadd52luq zmm19, zmm30, zmm31
vpmadd52huq zmm20, zmm30, zmm31
vpbroadcastq zmm30, [rsi+168]
vpmadd52luq zmm8, zmm30, zmm0
vpmadd52huq zmm9, zmm30, zmm0
vpmadd52luq zmm11, zmm30, zmm7
vpmadd52huq zmm12, zmm30, zmm7
vpmadd52luq zmm14, zmm30, zmm16
vpmadd52huq zmm15, zmm30, zmm16
vpmadd52luq zmm17, zmm30, zmm27
vpmadd52huq zmm18, zmm30, zmm27
vpmadd52luq zmm19, zmm30, zmm28
vpmadd52huq zmm20, zmm30, zmm28
vpmadd52luq zmm21, zmm30, zmm31
vpmadd52huq zmm22, zmm30, zmm31
vpbroadcastq zmm30, [rsi+232]
vpmadd52luq zmm11, zmm30, zmm0
vpmadd52huq zmm12, zmm30, zmm0
vpmadd52luq zmm14, zmm30, zmm7
vpmadd52huq zmm15, zmm30, zmm7
vpmadd52luq zmm17, zmm30, zmm16
vpmadd52huq zmm18, zmm30, zmm16
vpmadd52luq zmm19, zmm30, zmm27
vpmadd52huq zmm20, zmm30, zmm27
vpmadd52luq zmm21, zmm30, zmm28
vpmadd52huq zmm22, zmm30, zmm28
vpmadd52luq zmm23, zmm30, zmm31
vpmadd52huq zmm24, zmm30, zmm31
vpbroadcastq zmm30, [rsi+296]
vpmadd52luq zmm14, zmm30, zmm0
vpmadd52huq zmm15, zmm30, zmm0
vpmadd52luq zmm17, zmm30, zmm7
vpmadd52huq zmm18, zmm30, zmm7
vpmadd52luq zmm19, zmm30, zmm16
vpmadd52huq zmm20, zmm30, zmm16
vpmadd52luq zmm21, zmm30, zmm27
vpmadd52huq zmm22, zmm30, zmm27
vpmadd52luq zmm23, zmm30, zmm28
vpmadd52huq zmm24, zmm30, zmm28
vpmadd52luq zmm25, zmm30, zmm31
vpmadd52huq zmm26, zmm30, zmm31
vpxord zmm0, zmm0, zmm0
valignq zmm0, zmm1, zmm0, 2
valignq zmm7, zmm4, zmm1, 2
valignq zmm16, zmm10, zmm4, 2
valignq zmm27, zmm29, zmm10, 2
valignq zmm28, zmm13, zmm29, 2
vmovdqa64 zmm30, [rdi+320]
valignq zmm31, zmm30, zmm13, 2
vpbroadcastq zmm30, [rsi+48]
vpmadd52luq zmm2, zmm30, zmm0
vpmadd52huq zmm3, zmm30, zmm0
vpmadd52luq zmm5, zmm30, zmm7
vpmadd52huq zmm6, zmm30, zmm7
vpmadd52luq zmm8, zmm30, zmm16
vpmadd52huq zmm9, zmm30, zmm16
vpmadd52luq zmm11, zmm30, zmm27
vpmadd52huq zmm12, zmm30, zmm27
vpmadd52luq zmm14, zmm30, zmm28
vpmadd52huq zmm15, zmm30, zmm28
vpmadd52luq zmm17, zmm30, zmm31
vpmadd52huq zmm18, zmm30, zmm31
vpbroadcastq zmm30, [rsi+112]
vpmadd52luq zmm5, zmm30, zmm0
vpmadd52huq zmm6, zmm30, zmm0
vpmadd52luq zmm8, zmm30, zmm7
vpmadd52huq zmm9, zmm30, zmm7
vpmadd52luq zmm11, zmm30, zmm16
vpmadd52huq zmm12, zmm30, zmm16
vpmadd52luq zmm14, zmm30, zmm27
vpmadd52huq zmm15, zmm30, zmm27
vpmadd52luq zmm17, zmm30, zmm28
vpmadd52huq zmm18, zmm30, zmm28
vpmadd52luq zmm19, zmm30, zmm31
vpmadd52huq zmm20, zmm30, zmm31
vpbroadcastq zmm30, [rsi+176]
vpmadd52luq zmm8, zmm30, zmm0
vpmadd52huq zmm9, zmm30, zmm0
vpmadd52luq zmm11, zmm30, zmm7
vpmadd52huq zmm12, zmm30, zmm7
vpmadd52luq zmm14, zmm30, zmm16
vpmadd52huq zmm15, zmm30, zmm16
vpmadd52luq zmm17, zmm30, zmm27
vpmadd52huq zmm18, zmm30, zmm27
vpmadd52luq zmm19, zmm30, zmm28
vpmadd52huq zmm20, zmm30, zmm28
vpmadd52luq zmm21, zmm30, zmm31
vpmadd52huq zmm22, zmm30, zmm31
vpbroadcastq zmm30, [rsi+240]
vpmadd52luq zmm11, zmm30, zmm0
vpmadd52huq zmm12, zmm30, zmm0
vpmadd52luq zmm14, zmm30, zmm7
vpmadd52huq zmm15, zmm30, zmm7
vpmadd52luq zmm17, zmm30, zmm16
vpmadd52huq zmm18, zmm30, zmm16
vpmadd52luq zmm19, zmm30, zmm27
vpmadd52huq zmm20, zmm30, zmm27
vpmadd52luq zmm21, zmm30, zmm28
vpmadd52huq zmm22, zmm30, zmm28
vpmadd52luq zmm23, zmm30, zmm31
vpmadd52huq zmm24, zmm30, zmm31
vpbroadcastq zmm30, [rsi+304]
vpmadd52luq zmm14, zmm30, zmm0
vpmadd52huq zmm15, zmm30, zmm0
vpmadd52luq zmm17, zmm30, zmm7
vpmadd52huq zmm18, zmm30, zmm7
vpmadd52luq zmm19, zmm30, zmm16
vpmadd52huq zmm20, zmm30, zmm16
vpmadd52luq zmm21, zmm30, zmm27
vpmadd52huq zmm22, zmm30, zmm27
vpmadd52luq zmm23, zmm30, zmm28
vpmadd52huq zmm24, zmm30, zmm28
vpmadd52luq zmm25, zmm30, zmm31
vpmadd52huq zmm26, zmm30, zmm31
vpxord zmm0, zmm0, zmm0
valignq zmm0, zmm1, zmm0, 1
valignq zmm1, zmm4, zmm1, 1
valignq zmm4, zmm10, zmm4, 1
valignq zmm7, zmm29, zmm10, 1
valignq zmm10, zmm13, zmm29, 1
vmovdqa64 zmm16, [rdi+320]
valignq zmm13, zmm16, zmm13, 1
vpxord zmm27, zmm27, zmm27
valignq zmm16, zmm27, zmm16, 1
vpbroadcastq zmm27, [rsi+56]
vpmadd52luq zmm2, zmm27, zmm0
vpmadd52huq zmm3, zmm27, zmm0
vpmadd52luq zmm5, zmm27, zmm1
vpmadd52huq zmm6, zmm27, zmm1
vpmadd52luq zmm8, zmm27, zmm4
vpmadd52huq zmm9, zmm27, zmm4
vpmadd52luq zmm11, zmm27, zmm7
vpmadd52huq zmm12, zmm27, zmm7
vpmadd52luq zmm14, zmm27, zmm10
vpmadd52huq zmm15, zmm27, zmm10
vpmadd52luq zmm17, zmm27, zmm13
vpmadd52huq zmm18, zmm27, zmm13
vpmadd52luq zmm19, zmm27, zmm16
vpmadd52huq zmm20, zmm27, zmm16
vpbroadcastq zmm27, [rsi+120]
vpmadd52luq zmm5, zmm27, zmm0
vpmadd52huq zmm6, zmm27, zmm0
vpmadd52luq zmm8, zmm27, zmm1
vpmadd52huq zmm9, zmm27, zmm1
vpmadd52luq zmm11, zmm27, zmm4
vpmadd52huq zmm12, zmm27, zmm4
vpmadd52luq zmm14, zmm27, zmm7
vpmadd52huq zmm15, zmm27, zmm7
vpmadd52luq zmm17, zmm27, zmm10
vpmadd52huq zmm18, zmm27, zmm10
vpmadd52luq zmm19, zmm27, zmm13
vpmadd52huq zmm20, zmm27, zmm13
vpmadd52luq zmm21, zmm27, zmm16
vpmadd52huq zmm22, zmm27, zmm16
vpbroadcastq zmm27, [rsi+184]
vpmadd52luq zmm8, zmm27, zmm0
vpmadd52huq zmm9, zmm27, zmm0
vpmadd52luq zmm11, zmm27, zmm1
vpmadd52huq zmm12, zmm27, zmm1
vpmadd52luq zmm14, zmm27, zmm4
vpmadd52huq zmm15, zmm27, zmm4
vpmadd52luq zmm17, zmm27, zmm7
vpmadd52huq zmm18, zmm27, zmm7
vpmadd52luq zmm19, zmm27, zmm10
vpmadd52huq zmm20, zmm27, zmm10
vpmadd52luq zmm21, zmm27, zmm13
vpmadd52huq zmm22, zmm27, zmm13
vpmadd52luq zmm23, zmm27, zmm16
vpmadd52huq zmm24, zmm27, zmm16
vpbroadcastq zmm27, [rsi+248]
vpmadd52luq zmm11, zmm27, zmm0
vpmadd52huq zmm12, zmm27, zmm0
vpmadd52luq zmm14, zmm27, zmm1
vpmadd52huq zmm15, zmm27, zmm1
vpmadd52luq zmm17, zmm27, zmm4
vpmadd52huq zmm18, zmm27, zmm4
vpmadd52luq zmm19, zmm27, zmm7
vpmadd52huq zmm20, zmm27, zmm7
vpmadd52luq zmm21, zmm27, zmm10
vpmadd52huq zmm22, zmm27, zmm10
vpmadd52luq zmm23, zmm27, zmm13
vpmadd52huq zmm24, zmm27, zmm13
vpmadd52luq zmm25, zmm27, zmm16
vpmadd52huq zmm26, zmm27, zmm16
vpbroadcastq zmm27, [rsi+312]
vpmadd52luq zmm14, zmm27, zmm0
vpmadd52huq zmm15, zmm27, zmm0
vpmadd52luq zmm17, zmm27, zmm1
vpmadd52huq zmm18, zmm27, zmm1
vpmadd52luq zmm19, zmm27, zmm4
vpmadd52huq zmm20, zmm27, zmm4
vpmadd52luq zmm21, zmm27, zmm7
vpmadd52huq zmm22, zmm27, zmm7
vpmadd52luq zmm23, zmm27, zmm10
vpmadd52huq zmm24, zmm27, zmm10
vpmadd52luq zmm25, zmm27, zmm13
vpmadd52huq zmm26, zmm27, zmm13
vmovdqa64 zmm0, [rdx+768]
vmovdqa64 zmm1, [rdx+704]
vpmadd52luq zmm0, zmm27, zmm16
vpmadd52huq zmm1, zmm27, zmm16
vpaddq zmm3, zmm3, zmm3
vpaddq zmm4, zmm6, zmm6
vpaddq zmm6, zmm9, zmm9
vpaddq zmm7, zmm12, zmm12
vpaddq zmm9, zmm15, zmm15
vpaddq zmm10, zmm18, zmm18
vpaddq zmm12, zmm20, zmm20
vpaddq zmm13, zmm22, zmm22
vpaddq zmm15, zmm24, zmm24
vpaddq zmm16, zmm26, zmm26
vpxord zmm18, zmm18, zmm18
valignq zmm18, zmm3, zmm18, 7
valignq zmm3, zmm4, zmm3, 7
vpaddq zmm1, zmm1, zmm1
valignq zmm4, zmm6, zmm4, 7
valignq zmm6, zmm7, zmm6, 7
valignq zmm7, zmm9, zmm7, 7
valignq zmm9, zmm10, zmm9, 7
valignq zmm10, zmm12, zmm10, 7
valignq zmm12, zmm13, zmm12, 7
valignq zmm13, zmm15, zmm13, 7
valignq zmm15, zmm16, zmm15, 7
valignq zmm1, zmm1, zmm16, 7
vpaddq zmm2, zmm18, zmm2
vpaddq zmm3, zmm3, zmm5
vpaddq zmm4, zmm4, zmm8
vpaddq zmm5, zmm6, zmm11
vpaddq zmm6, zmm7, zmm14
vpaddq zmm7, zmm9, zmm17
vpaddq zmm8, zmm10, zmm19
vpaddq zmm9, zmm12, zmm21
vpaddq zmm10, zmm13, zmm23
vpaddq zmm11, zmm15, zmm25
vpaddq zmm0, zmm1, zmm0
vpsrlq zmm1, zmm2, 51
vpsrlq zmm12, zmm3, 51
vpsrlq zmm13, zmm4, 51
vpsrlq zmm14, zmm5, 51
vpsrlq zmm15, zmm6, 51
vpsrlq zmm16, zmm7, 51
vpsrlq zmm17, zmm8, 51
vpsrlq zmm18, zmm9, 51
vpsrlq zmm19, zmm10, 51
vpsrlq zmm20, zmm11, 51
vpsrlq zmm21, zmm0, 51
vpxord zmm22, zmm22, zmm22
valignq zmm22, zmm1, zmm22, 7
valignq zmm1, zmm12, zmm1, 7
valignq zmm12, zmm13, zmm12, 7
valignq zmm13, zmm14, zmm13, 7
valignq zmm14, zmm15, zmm14, 7
valignq zmm15, zmm16, zmm15, 7
valignq zmm16, zmm17, zmm16, 7
valignq zmm17, zmm18, zmm17, 7
valignq zmm18, zmm19, zmm18, 7
valignq zmm19, zmm20, zmm19, 7
valignq zmm20, zmm21, zmm20, 7
vmovdqa64 zmm21, [rcx+16512]
vpandq zmm2, zmm2, zmm21
vpandq zmm3, zmm3, zmm21
vpandq zmm4, zmm4, zmm21
vpandq zmm5, zmm5, zmm21
vpandq zmm6, zmm6, zmm21
vpandq zmm7, zmm7, zmm21
vpandq zmm8, zmm8, zmm21
vpandq zmm9, zmm9, zmm21
vpaddq zmm2, zmm2, zmm22
vpaddq zmm1, zmm3, zmm1
vpaddq zmm3, zmm4, zmm12
vpaddq zmm4, zmm5, zmm13
vpaddq zmm5, zmm6, zmm14
vpaddq zmm6, zmm7, zmm15
vpaddq zmm7, zmm8, zmm16
vpaddq zmm8, zmm9, zmm17
vpandq zmm9, zmm10, zmm21
vpandq zmm10, zmm11, zmm21
vpandq zmm0, zmm0, zmm21
vmovdqa64 [rdx+0], zmm2
vmovdqa64 [rdx+64], zmm1
vmovdqa64 [rdx+128], zmm3
vmovdqa64 [rdx+192], zmm4
vmovdqa64 [rdx+256], zmm5
vpaddq zmm1, zmm9, zmm18
vpaddq zmm2, zmm10, zmm19
vpaddq zmm0, zmm0, zmm20
vmovdqa64 [rdx+320], zmm6
vmovdqa64 [rdx+384], zmm7
vmovdqa64 [rdx+448], zmm8
vmovdqa64 [rdx+512], zmm1
vmovdqa64 [rdx+576], zmm2
vmovdqa64 [rdx+640], zmm0
vmovdqa64 zmm0, [rcx+16576]
vpandq zmm0, zmm0, [rdx+320]
vpxord zmm1, zmm1, zmm1
vpbroadcastq zmm2, [rdx+328]
vmovdqa64 zmm3, [rcx+0]
vmovdqa64 zmm4, [rdx+0]
vpmadd52luq zmm4, zmm2, zmm3
vpmadd52huq zmm1, zmm2, zmm3
vpxord zmm3, zmm3, zmm3
vmovdqa64 zmm5, [rcx+64]
vmovdqa64 zmm6, [rdx+64]
vpmadd52luq zmm6, zmm2, zmm5
vpmadd52huq zmm3, zmm2, zmm5
vpxord zmm5, zmm5, zmm5
vmovdqa64 zmm7, [rcx+128]
vmovdqa64 zmm8, [rdx+128]
vpmadd52luq zmm8, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpxord zmm7, zmm7, zmm7
vmovdqa64 zmm9, [rcx+192]
vmovdqa64 zmm10, [rdx+192]
vpmadd52luq zmm10, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpxord zmm9, zmm9, zmm9
vmovdqa64 zmm11, [rcx+256]
vmovdqa64 zmm12, [rdx+256]
vpmadd52luq zmm12, zmm2, zmm11
vpmadd52huq zmm9, zmm2, zmm11
vpxord zmm11, zmm11, zmm11
vmovdqa64 zmm13, [rcx+320]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+336]
vmovdqa64 zmm13, [rcx+384]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+448]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+512]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+576]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+640]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+704]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+344]
vmovdqa64 zmm13, [rcx+768]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+832]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+896]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+960]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+1024]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+1088]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+352]
vmovdqa64 zmm13, [rcx+1152]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+1216]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+1280]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+1344]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+1408]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+1472]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+360]
vmovdqa64 zmm13, [rcx+1536]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+1600]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+1664]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+1728]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+1792]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+1856]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+368]
vmovdqa64 zmm13, [rcx+1920]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+1984]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+2048]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+2112]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+2176]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+2240]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+376]
vmovdqa64 zmm13, [rcx+2304]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+2368]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+2432]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+2496]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+2560]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+2624]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+384]
vmovdqa64 zmm13, [rcx+2688]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+2752]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+2816]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+2880]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+2944]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+3008]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+392]
vmovdqa64 zmm13, [rcx+3072]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+3136]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+3200]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+3264]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+3328]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+3392]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+400]
vmovdqa64 zmm13, [rcx+3456]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+3520]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+3584]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+3648]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+3712]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+3776]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+408]
vmovdqa64 zmm13, [rcx+3840]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+3904]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+3968]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+4032]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+4096]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+4160]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+416]
vmovdqa64 zmm13, [rcx+4224]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+4288]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+4352]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+4416]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+4480]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+4544]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+424]
vmovdqa64 zmm13, [rcx+4608]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+4672]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+4736]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+4800]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+4864]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+4928]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+432]
vmovdqa64 zmm13, [rcx+4992]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+5056]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+5120]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+5184]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+5248]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+5312]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+440]
vmovdqa64 zmm13, [rcx+5376]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+5440]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+5504]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+5568]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+5632]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+5696]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+448]
vmovdqa64 zmm13, [rcx+5760]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+5824]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+5888]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+5952]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+6016]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+6080]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+456]
vmovdqa64 zmm13, [rcx+6144]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+6208]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+6272]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+6336]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+6400]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+6464]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+464]
vmovdqa64 zmm13, [rcx+6528]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+6592]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+6656]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+6720]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+6784]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+6848]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+472]
vmovdqa64 zmm13, [rcx+6912]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+6976]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+7040]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+7104]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+7168]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+7232]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+480]
vmovdqa64 zmm13, [rcx+7296]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+7360]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+7424]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+7488]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+7552]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+7616]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+488]
vmovdqa64 zmm13, [rcx+7680]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+7744]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+7808]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+7872]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+7936]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+8000]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+496]
vmovdqa64 zmm13, [rcx+8064]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+8128]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+8192]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+8256]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+8320]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+8384]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+504]
vmovdqa64 zmm13, [rcx+8448]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+8512]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+8576]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+8640]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+8704]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+8768]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+512]
vmovdqa64 zmm13, [rcx+8832]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+8896]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+8960]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+9024]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+9088]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+9152]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+520]
vmovdqa64 zmm13, [rcx+9216]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+9280]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+9344]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+9408]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+9472]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+9536]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+528]
vmovdqa64 zmm13, [rcx+9600]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+9664]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+9728]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+9792]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+9856]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+9920]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+536]
vmovdqa64 zmm13, [rcx+9984]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+10048]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+10112]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+10176]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+10240]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+10304]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+544]
vmovdqa64 zmm13, [rcx+10368]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+10432]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+10496]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+10560]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+10624]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+10688]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+552]
vmovdqa64 zmm13, [rcx+10752]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+10816]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+10880]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+10944]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+11008]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+11072]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+560]
vmovdqa64 zmm13, [rcx+11136]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+11200]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+11264]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+11328]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+11392]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+11456]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+568]
vmovdqa64 zmm13, [rcx+11520]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+11584]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+11648]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+11712]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+11776]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+11840]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+576]
vmovdqa64 zmm13, [rcx+11904]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+11968]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+12032]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+12096]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+12160]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+12224]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+584]
vmovdqa64 zmm13, [rcx+12288]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+12352]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+12416]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+12480]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+12544]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+12608]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+592]
vmovdqa64 zmm13, [rcx+12672]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+12736]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+12800]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+12864]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+12928]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+12992]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+600]
vmovdqa64 zmm13, [rcx+13056]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+13120]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+13184]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+13248]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+13312]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+13376]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+608]
vmovdqa64 zmm13, [rcx+13440]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+13504]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+13568]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+13632]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+13696]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+13760]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+616]
vmovdqa64 zmm13, [rcx+13824]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+13888]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+13952]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+14016]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+14080]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+14144]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+624]
vmovdqa64 zmm13, [rcx+14208]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+14272]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+14336]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+14400]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+14464]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+14528]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+632]
vmovdqa64 zmm13, [rcx+14592]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+14656]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+14720]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+14784]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+14848]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+14912]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+640]
vmovdqa64 zmm13, [rcx+14976]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+15040]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+15104]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+15168]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+15232]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+15296]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+648]
vmovdqa64 zmm13, [rcx+15360]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+15424]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+15488]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+15552]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+15616]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+15680]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+656]
vmovdqa64 zmm13, [rcx+15744]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+15808]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+15872]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+15936]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+16000]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+16064]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpbroadcastq zmm2, [rdx+664]
vmovdqa64 zmm13, [rcx+16128]
vpmadd52luq zmm4, zmm2, zmm13
vpmadd52huq zmm1, zmm2, zmm13
vmovdqa64 zmm13, [rcx+16192]
vpmadd52luq zmm6, zmm2, zmm13
vpmadd52huq zmm3, zmm2, zmm13
vmovdqa64 zmm13, [rcx+16256]
vpmadd52luq zmm8, zmm2, zmm13
vpmadd52huq zmm5, zmm2, zmm13
vmovdqa64 zmm13, [rcx+16320]
vpmadd52luq zmm10, zmm2, zmm13
vpmadd52huq zmm7, zmm2, zmm13
vmovdqa64 zmm13, [rcx+16384]
vpmadd52luq zmm12, zmm2, zmm13
vpmadd52huq zmm9, zmm2, zmm13
vmovdqa64 zmm13, [rcx+16448]
vpmadd52luq zmm0, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpaddq zmm1, zmm1, zmm1
vpaddq zmm2, zmm3, zmm3
vpaddq zmm3, zmm5, zmm5
vpaddq zmm5, zmm7, zmm7
vpaddq zmm7, zmm9, zmm9
vpxord zmm9, zmm9, zmm9
valignq zmm9, zmm1, zmm9, 7
valignq zmm1, zmm2, zmm1, 7
valignq zmm2, zmm3, zmm2, 7
vpaddq zmm11, zmm11, zmm11
valignq zmm3, zmm5, zmm3, 7
valignq zmm5, zmm7, zmm5, 7
valignq zmm7, zmm11, zmm7, 7
vpaddq zmm4, zmm9, zmm4
vpaddq zmm1, zmm1, zmm6
vpaddq zmm2, zmm2, zmm8
vpaddq zmm3, zmm3, zmm10
vpaddq zmm5, zmm5, zmm12
vpsrlq zmm6, zmm4, 51
vpsrlq zmm8, zmm1, 51
vpsrlq zmm9, zmm2, 51
vpaddq zmm0, zmm7, zmm0
vpsrlq zmm7, zmm3, 51
vpsrlq zmm10, zmm5, 51
vpxord zmm11, zmm11, zmm11
valignq zmm11, zmm6, zmm11, 7
valignq zmm6, zmm8, zmm6, 7
valignq zmm8, zmm9, zmm8, 7
vpsrlq zmm12, zmm0, 51
valignq zmm9, zmm7, zmm9, 7
vmovdqa64 zmm13, [rcx+16512]
vpandq zmm4, zmm4, zmm13
vpandq zmm1, zmm1, zmm13
valignq zmm7, zmm10, zmm7, 7
vpandq zmm2, zmm2, zmm13
vpandq zmm3, zmm3, zmm13
vpandq zmm5, zmm5, zmm13
valignq zmm10, zmm12, zmm10, 7
vpandq zmm0, zmm0, zmm13
vpaddq zmm4, zmm4, zmm11
vpaddq zmm1, zmm1, zmm6
vpaddq zmm2, zmm2, zmm8
vpaddq zmm3, zmm3, zmm9
vpaddq zmm5, zmm5, zmm7
vmovdqa64 [rdi+0], zmm4
vmovdqa64 [rdi+64], zmm1
vmovdqa64 [rdi+128], zmm2
vpaddq zmm0, zmm0, zmm10
vmovdqa64 [rdi+192], zmm3
vmovdqa64 [rdi+256], zmm5
vmovdqa64 [rdi+320], zmm0
vzeroupper
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn multiply_3072(
        r: *mut u64,
        b: *const u64,
        scratch: *mut u64,
        pool: *const u64,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vpbroadcastq zmm0, [rsi+0]
vmovdqa64 zmm1, [rdi+0]
vpxord zmm2, zmm2, zmm2
vpxord zmm3, zmm3, zmm3
vpmadd52luq zmm2, zmm0, zmm1
vpmadd52huq zmm3, zmm0, zmm1
vmovdqa64 zmm4, [rdi+64]
vpxord zmm5, zmm5, zmm5
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm5, zmm0, zmm4
vpmadd52huq zmm6, zmm0, zmm4
vmovdqa64 zmm7, [rdi+128]
vpxord zmm8, zmm8, zmm8
vpxord zmm9, zmm9, zmm9
vpmadd52luq zmm8, zmm0, zmm7
vpmadd52huq zmm9, zmm0, zmm7
vmovdqa64 zmm10, [rdi+192]
vpxord zmm11, zmm11, zmm11
vpxord zmm12, zmm12, zmm12
vpmadd52luq zmm11, zmm0, zmm10
vpmadd52huq zmm12, zmm0, zmm10
vmovdqa64 zmm13, [rdi+256]
vpxord zmm14, zmm14, zmm14
vpxord zmm15, zmm15, zmm15
vpmadd52luq zmm14, zmm0, zmm13
vpmadd52huq zmm15, zmm0, zmm13
vmovdqa64 zmm16, [rdi+320]
vpxord zmm17, zmm17, zmm17
vpxord zmm18, zmm18, zmm18
vpmadd52luq zmm17, zmm0, zmm16
vpmadd52huq zmm18, zmm0, zmm16
vmovdqa64 zmm19, [rdi+384]
vpxord zmm20, zmm20, zmm20
vpxord zmm21, zmm21, zmm21
vpmadd52luq zmm20, zmm0, zmm19
vpmadd52huq zmm21, zmm0, zmm19
vmovdqa64 zmm22, [rdi+448]
vpxord zmm23, zmm23, zmm23
vpxord zmm24, zmm24, zmm24
vpmadd52luq zmm23, zmm0, zmm22
vpmadd52huq zmm24, zmm0, zmm22
vpbroadcastq zmm0, [rsi+64]
vpmadd52luq zmm5, zmm0, zmm1
vpmadd52huq zmm6, zmm0, zmm1
vpmadd52luq zmm8, zmm0, zmm4
vpmadd52huq zmm9, zmm0, zmm4
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vpmadd52luq zmm14, zmm0, zmm10
vpmadd52huq zmm15, zmm0, zmm10
vpmadd52luq zmm17, zmm0, zmm13
vpmadd52huq zmm18, zmm0, zmm13
vpmadd52luq zmm20, zmm0, zmm16
vpmadd52huq zmm21, zmm0, zmm16
vpmadd52luq zmm23, zmm0, zmm19
vpmadd52huq zmm24, zmm0, zmm19
vpxord zmm25, zmm25, zmm25
vpxord zmm26, zmm26, zmm26
vpmadd52luq zmm25, zmm0, zmm22
vpmadd52huq zmm26, zmm0, zmm22
vpbroadcastq zmm0, [rsi+128]
vpmadd52luq zmm8, zmm0, zmm1
vpmadd52huq zmm9, zmm0, zmm1
vpmadd52luq zmm11, zmm0, zmm4
vpmadd52huq zmm12, zmm0, zmm4
vpmadd52luq zmm14, zmm0, zmm7
vpmadd52huq zmm15, zmm0, zmm7
vpmadd52luq zmm17, zmm0, zmm10
vpmadd52huq zmm18, zmm0, zmm10
vpmadd52luq zmm20, zmm0, zmm13
vpmadd52huq zmm21, zmm0, zmm13
vpmadd52luq zmm23, zmm0, zmm16
vpmadd52huq zmm24, zmm0, zmm16
vpmadd52luq zmm25, zmm0, zmm19
vpmadd52huq zmm26, zmm0, zmm19
vpxord zmm27, zmm27, zmm27
vpxord zmm28, zmm28, zmm28
vpmadd52luq zmm27, zmm0, zmm22
vpmadd52huq zmm28, zmm0, zmm22
vpbroadcastq zmm0, [rsi+192]
vpmadd52luq zmm11, zmm0, zmm1
vpmadd52huq zmm12, zmm0, zmm1
vpmadd52luq zmm14, zmm0, zmm4
vpmadd52huq zmm15, zmm0, zmm4
vpmadd52luq zmm17, zmm0, zmm7
vpmadd52huq zmm18, zmm0, zmm7
vpmadd52luq zmm20, zmm0, zmm10
vpmadd52huq zmm21, zmm0, zmm10
vpmadd52luq zmm23, zmm0, zmm13
vpmadd52huq zmm24, zmm0, zmm13
vpmadd52luq zmm25, zmm0, zmm16
vpmadd52huq zmm26, zmm0, zmm16
vpmadd52luq zmm27, zmm0, zmm19
vpmadd52huq zmm28, zmm0, zmm19
vpxord zmm29, zmm29, zmm29
vpxord zmm30, zmm30, zmm30
vpmadd52luq zmm29, zmm0, zmm22
vpmadd52huq zmm30, zmm0, zmm22
vpbroadcastq zmm0, [rsi+256]
vpmadd52luq zmm14, zmm0, zmm1
vpmadd52huq zmm15, zmm0, zmm1
vpmadd52luq zmm17, zmm0, zmm4
vpmadd52huq zmm18, zmm0, zmm4
vpmadd52luq zmm20, zmm0, zmm7
vpmadd52huq zmm21, zmm0, zmm7
vpmadd52luq zmm23, zmm0, zmm10
vpmadd52huq zmm24, zmm0, zmm10
vpmadd52luq zmm25, zmm0, zmm13
vpmadd52huq zmm26, zmm0, zmm13
vpmadd52luq zmm27, zmm0, zmm16
vpmadd52huq zmm28, zmm0, zmm16
vpmadd52luq zmm29, zmm0, zmm19
vpmadd52huq zmm30, zmm0, zmm19
vmovdqa64 [rdx+1024], zmm15
vpxord zmm31, zmm31, zmm31
vpxord zmm15, zmm15, zmm15
vpmadd52luq zmm31, zmm0, zmm22
vpmadd52huq zmm15, zmm0, zmm22
vpbroadcastq zmm0, [rsi+320]
vpmadd52luq zmm17, zmm0, zmm1
vpmadd52huq zmm18, zmm0, zmm1
vpmadd52luq zmm20, zmm0, zmm4
vpmadd52huq zmm21, zmm0, zmm4
vpmadd52luq zmm23, zmm0, zmm7
vpmadd52huq zmm24, zmm0, zmm7
vpmadd52luq zmm25, zmm0, zmm10
vpmadd52huq zmm26, zmm0, zmm10
vpmadd52luq zmm27, zmm0, zmm13
vpmadd52huq zmm28, zmm0, zmm13
vpmadd52luq zmm29, zmm0, zmm16
vpmadd52huq zmm30, zmm0, zmm16
vpmadd52luq zmm31, zmm0, zmm19
vpmadd52huq zmm15, zmm0, zmm19
vmovdqa64 [rdx+1088], zmm18
vmovdqa64 [rdx+1152], zmm17
vpxord zmm18, zmm18, zmm18
vpxord zmm17, zmm17, zmm17
vpmadd52luq zmm18, zmm0, zmm22
vpmadd52huq zmm17, zmm0, zmm22
vpbroadcastq zmm0, [rsi+384]
vpmadd52luq zmm20, zmm0, zmm1
vpmadd52huq zmm21, zmm0, zmm1
vpmadd52luq zmm23, zmm0, zmm4
vpmadd52huq zmm24, zmm0, zmm4
vpmadd52luq zmm25, zmm0, zmm7
vpmadd52huq zmm26, zmm0, zmm7
vpmadd52luq zmm27, zmm0, zmm10
vpmadd52huq zmm28, zmm0, zmm10
vpmadd52luq zmm29, zmm0, zmm13
vpmadd52huq zmm30, zmm0, zmm13
vpmadd52luq zmm31, zmm0, zmm16
vpmadd52huq zmm15, zmm0, zmm16
vpmadd52luq zmm18, zmm0, zmm19
vpmadd52huq zmm17, zmm0, zmm19
vmovdqa64 [rdx+1216], zmm21
vmovdqa64 [rdx+1280], zmm20
vpxord zmm21, zmm21, zmm21
vpxord zmm20, zmm20, zmm20
vpmadd52luq zmm21, zmm0, zmm22
vpmadd52huq zmm20, zmm0, zmm22
vpbroadcastq zmm0, [rsi+448]
vpmadd52luq zmm23, zmm0, zmm1
vpmadd52huq zmm24, zmm0, zmm1
vpmadd52luq zmm25, zmm0, zmm4
vpmadd52huq zmm26, zmm0, zmm4
vpmadd52luq zmm27, zmm0, zmm7
vpmadd52huq zmm28, zmm0, zmm7
vpmadd52luq zmm29, zmm0, zmm10
vpmadd52huq zmm30, zmm0, zmm10
vpmadd52luq zmm31, zmm0, zmm13
vpmadd52huq zmm15, zmm0, zmm13
vpmadd52luq zmm18, zmm0, zmm16
vpmadd52huq zmm17, zmm0, zmm16
vpmadd52luq zmm21, zmm0, zmm19
vpmadd52huq zmm20, zmm0, zmm19
vmovdqa64 [rdx+1344], zmm21
vmovdqa64 [rdx+1408], zmm20
vpxord zmm21, zmm21, zmm21
vpxord zmm20, zmm20, zmm20
vpmadd52luq zmm21, zmm0, zmm22
vpmadd52huq zmm20, zmm0, zmm22
vpxord zmm0, zmm0, zmm0
valignq zmm0, zmm1, zmm0, 7
vmovdqa64 [rdx+1472], zmm21
valignq zmm21, zmm4, zmm1, 7
valignq zmm1, zmm7, zmm4, 7
valignq zmm4, zmm10, zmm7, 7
valignq zmm7, zmm13, zmm10, 7
valignq zmm10, zmm16, zmm13, 7
valignq zmm13, zmm19, zmm16, 7
valignq zmm16, zmm22, zmm19, 7
vpbroadcastq zmm22, [rsi+8]
vpmadd52luq zmm2, zmm22, zmm0
vpmadd52huq zmm3, zmm22, zmm0
vpmadd52luq zmm5, zmm22, zmm21
vpmadd52huq zmm6, zmm22, zmm21
vpmadd52luq zmm8, zmm22, zmm1
vpmadd52huq zmm9, zmm22, zmm1
vpmadd52luq zmm11, zmm22, zmm4
vpmadd52huq zmm12, zmm22, zmm4
vmovdqa64 [rdx+1536], zmm3
vmovdqa64 zmm3, [rdx+1024]
vpmadd52luq zmm14, zmm22, zmm7
vpmadd52huq zmm3, zmm22, zmm7
vmovdqa64 [rdx+1024], zmm2
vmovdqa64 zmm2, [rdx+1152]
vmovdqa64 zmm19, [rdx+1088]
vpmadd52luq zmm2, zmm22, zmm10
vpmadd52huq zmm19, zmm22, zmm10
vmovdqa64 [rdx+1088], zmm20
vmovdqa64 zmm20, [rdx+1280]
vmovdqa64 [rdx+1152], zmm18
vmovdqa64 zmm18, [rdx+1216]
vpmadd52luq zmm20, zmm22, zmm13
vpmadd52huq zmm18, zmm22, zmm13
vpmadd52luq zmm23, zmm22, zmm16
vpmadd52huq zmm24, zmm22, zmm16
vpbroadcastq zmm22, [rsi+72]
vpmadd52luq zmm5, zmm22, zmm0
vpmadd52huq zmm6, zmm22, zmm0
vpmadd52luq zmm8, zmm22, zmm21
vpmadd52huq zmm9, zmm22, zmm21
vpmadd52luq zmm11, zmm22, zmm1
vpmadd52huq zmm12, zmm22, zmm1
vpmadd52luq zmm14, zmm22, zmm4
vpmadd52huq zmm3, zmm22, zmm4
vpmadd52luq zmm2, zmm22, zmm7
vpmadd52huq zmm19, zmm22, zmm7
vpmadd52luq zmm20, zmm22, zmm10
vpmadd52huq zmm18, zmm22, zmm10
vpmadd52luq zmm23, zmm22, zmm13
vpmadd52huq zmm24, zmm22, zmm13
vpmadd52luq zmm25, zmm22, zmm16
vpmadd52huq zmm26, zmm22, zmm16
vpbroadcastq zmm22, [rsi+136]
vpmadd52luq zmm8, zmm22, zmm0
vpmadd52huq zmm9, zmm22, zmm0
vpmadd52luq zmm11, zmm22, zmm21
vpmadd52huq zmm12, zmm22, zmm21
vpmadd52luq zmm14, zmm22, zmm1
vpmadd52huq zmm3, zmm22, zmm1
vpmadd52luq zmm2, zmm22, zmm4
vpmadd52huq zmm19, zmm22, zmm4
vpmadd52luq zmm20, zmm22, zmm7
vpmadd52huq zmm18, zmm22, zmm7
vpmadd52luq zmm23, zmm22, zmm10
vpmadd52huq zmm24, zmm22, zmm10
vpmadd52luq zmm25, zmm22, zmm13
vpmadd52huq zmm26, zmm22, zmm13
vpmadd52luq zmm27, zmm22, zmm16
vpmadd52huq zmm28, zmm22, zmm16
vpbroadcastq zmm22, [rsi+200]
vpmadd52luq zmm11, zmm22, zmm0
vpmadd52huq zmm12, zmm22, zmm0
vpmadd52luq zmm14, zmm22, zmm21
vpmadd52huq zmm3, zmm22, zmm21
vpmadd52luq zmm2, zmm22, zmm1
vpmadd52huq zmm19, zmm22, zmm1
vpmadd52luq zmm20, zmm22, zmm4
vpmadd52huq zmm18, zmm22, zmm4
vpmadd52luq zmm23, zmm22, zmm7
vpmadd52huq zmm24, zmm22, zmm7
vpmadd52luq zmm25, zmm22, zmm10
vpmadd52huq zmm26, zmm22, zmm10
vpmadd52luq zmm27, zmm22, zmm13
vpmadd52huq zmm28, zmm22, zmm13
vpmadd52luq zmm29, zmm22, zmm16
vpmadd52huq zmm30, zmm22, zmm16
vpbroadcastq zmm22, [rsi+264]
vpmadd52luq zmm14, zmm22, zmm0
vpmadd52huq zmm3, zmm22, zmm0
vpmadd52luq zmm2, zmm22, zmm21
vpmadd52huq zmm19, zmm22, zmm21
vpmadd52luq zmm20, zmm22, zmm1
vpmadd52huq zmm18, zmm22, zmm1
vpmadd52luq zmm23, zmm22, zmm4
vpmadd52huq zmm24, zmm22, zmm4
vpmadd52luq zmm25, zmm22, zmm7
vpmadd52huq zmm26, zmm22, zmm7
vpmadd52luq zmm27, zmm22, zmm10
vpmadd52huq zmm28, zmm22, zmm10
vpmadd52luq zmm29, zmm22, zmm13
vpmadd52huq zmm30, zmm22, zmm13
vpmadd52luq zmm31, zmm22, zmm16
vpmadd52huq zmm15, zmm22, zmm16
vpbroadcastq zmm22, [rsi+328]
vpmadd52luq zmm2, zmm22, zmm0
vpmadd52huq zmm19, zmm22, zmm0
vpmadd52luq zmm20, zmm22, zmm21
vpmadd52huq zmm18, zmm22, zmm21
vpmadd52luq zmm23, zmm22, zmm1
vpmadd52huq zmm24, zmm22, zmm1
vpmadd52luq zmm25, zmm22, zmm4
vpmadd52huq zmm26, zmm22, zmm4
vpmadd52luq zmm27, zmm22, zmm7
vpmadd52huq zmm28, zmm22, zmm7
vpmadd52luq zmm29, zmm22, zmm10
vpmadd52huq zmm30, zmm22, zmm10
vpmadd52luq zmm31, zmm22, zmm13
vpmadd52huq zmm15, zmm22, zmm13
vmovdqa64 [rdx+1216], zmm19
vmovdqa64 zmm19, [rdx+1152]
vpmadd52luq zmm19, zmm22, zmm16
vpmadd52huq zmm17, zmm22, zmm16
vpbroadcastq zmm22, [rsi+392]
vpmadd52luq zmm20, zmm22, zmm0
vpmadd52huq zmm18, zmm22, zmm0
vpmadd52luq zmm23, zmm22, zmm21
vpmadd52huq zmm24, zmm22, zmm21
vpmadd52luq zmm25, zmm22, zmm1
vpmadd52huq zmm26, zmm22, zmm1
vpmadd52luq zmm27, zmm22, zmm4
vpmadd52huq zmm28, zmm22, zmm4
vpmadd52luq zmm29, zmm22, zmm7
vpmadd52huq zmm30, zmm22, zmm7
vpmadd52luq zmm31, zmm22, zmm10
vpmadd52huq zmm15, zmm22, zmm10
vpmadd52luq zmm19, zmm22, zmm13
vpmadd52huq zmm17, zmm22, zmm13
vmovdqa64 [rdx+1152], zmm20
vmovdqa64 zmm20, [rdx+1344]
vmovdqa64 [rdx+1280], zmm18
vmovdqa64 zmm18, [rdx+1408]
vpmadd52luq zmm20, zmm22, zmm16
vpmadd52huq zmm18, zmm22, zmm16
vpbroadcastq zmm22, [rsi+456]
vpmadd52luq zmm23, zmm22, zmm0
vpmadd52huq zmm24, zmm22, zmm0
vpmadd52luq zmm25, zmm22, zmm21
vpmadd52huq zmm26, zmm22, zmm21
vpmadd52luq zmm27, zmm22, zmm1
vpmadd52huq zmm28, zmm22, zmm1
vpmadd52luq zmm29, zmm22, zmm4
vpmadd52huq zmm30, zmm22, zmm4
vpmadd52luq zmm31, zmm22, zmm7
vpmadd52huq zmm15, zmm22, zmm7
vpmadd52luq zmm19, zmm22, zmm10
vpmadd52huq zmm17, zmm22, zmm10
vpmadd52luq zmm20, zmm22, zmm13
vpmadd52huq zmm18, zmm22, zmm13
vmovdqa64 zmm0, [rdx+1472]
vmovdqa64 zmm1, [rdx+1088]
vpmadd52luq zmm0, zmm22, zmm16
vpmadd52huq zmm1, zmm22, zmm16
vpxord zmm4, zmm4, zmm4
vmovdqa64 zmm7, [rdi+0]
valignq zmm4, zmm7, zmm4, 6
vmovdqa64 zmm10, [rdi+64]
valignq zmm13, zmm10, zmm7, 6
vmovdqa64 zmm16, [rdi+128]
valignq zmm21, zmm16, zmm10, 6
vmovdqa64 zmm22, [rdi+192]
valignq zmm10, zmm22, zmm16, 6
vmovdqa64 zmm16, [rdi+256]
valignq zmm7, zmm16, zmm22, 6
vmovdqa64 zmm22, [rdi+320]
vmovdqa64 [rdx+1088], zmm1
valignq zmm1, zmm22, zmm16, 6
vmovdqa64 zmm16, [rdi+384]
vmovdqa64 [rdx+1472], zmm0
valignq zmm0, zmm16, zmm22, 6
vmovdqa64 zmm22, [rdi+448]
vmovdqa64 [rdx+1408], zmm20
valignq zmm20, zmm22, zmm16, 6
vpbroadcastq zmm22, [rsi+16]
vmovdqa64 zmm16, [rdx+1024]
vmovdqa64 [rdx+1344], zmm18
vmovdqa64 zmm18, [rdx+1536]
vpmadd52luq zmm16, zmm22, zmm4
vpmadd52huq zmm18, zmm22, zmm4
vpmadd52luq zmm5, zmm22, zmm13
vpmadd52huq zmm6, zmm22, zmm13
vpmadd52luq zmm8, zmm22, zmm21
vpmadd52huq zmm9, zmm22, zmm21
vpmadd52luq zmm11, zmm22, zmm10
vpmadd52huq zmm12, zmm22, zmm10
vpmadd52luq zmm14, zmm22, zmm7
vpmadd52huq zmm3, zmm22, zmm7
vmovdqa64 [rdx+1536], zmm18
vmovdqa64 zmm18, [rdx+1216]
vpmadd52luq zmm2, zmm22, zmm1
vpmadd52huq zmm18, zmm22, zmm1
vmovdqa64 [rdx+1216], zmm16
vmovdqa64 zmm16, [rdx+1152]
vmovdqa64 [rdx+1024], zmm19
vmovdqa64 zmm19, [rdx+1280]
vpmadd52luq zmm16, zmm22, zmm0
vpmadd52huq zmm19, zmm22, zmm0
vpmadd52luq zmm23, zmm22, zmm20
vpmadd52huq zmm24, zmm22, zmm20
vpbroadcastq zmm22, [rsi+80]
vpmadd52luq zmm5, zmm22, zmm4
vpmadd52huq zmm6, zmm22, zmm4
vpmadd52luq zmm8, zmm22, zmm13
vpmadd52huq zmm9, zmm22, zmm13
vpmadd52luq zmm11, zmm22, zmm21
vpmadd52huq zmm12, zmm22, zmm21
vpmadd52luq zmm14, zmm22, zmm10
vpmadd52huq zmm3, zmm22, zmm10
vpmadd52luq zmm2, zmm22, zmm7
vpmadd52huq zmm18, zmm22, zmm7
vpmadd52luq zmm16, zmm22, zmm1
vpmadd52huq zmm19, zmm22, zmm1
vpmadd52luq zmm23, zmm22, zmm0
vpmadd52huq zmm24, zmm22, zmm0
vpmadd52luq zmm25, zmm22, zmm20
vpmadd52huq zmm26, zmm22, zmm20
vpbroadcastq zmm22, [rsi+144]
vpmadd52luq zmm8, zmm22, zmm4
vpmadd52huq zmm9, zmm22, zmm4
vpmadd52luq zmm11, zmm22, zmm13
vpmadd52huq zmm12, zmm22, zmm13
vpmadd52luq zmm14, zmm22, zmm21
vpmadd52huq zmm3, zmm22, zmm21
vpmadd52luq zmm2, zmm22, zmm10
vpmadd52huq zmm18, zmm22, zmm10
vpmadd52luq zmm16, zmm22, zmm7
vpmadd52huq zmm19, zmm22, zmm7
vpmadd52luq zmm23, zmm22, zmm1
vpmadd52huq zmm24, zmm22, zmm1
vpmadd52luq zmm25, zmm22, zmm0
vpmadd52huq zmm26, zmm22, zmm0
vpmadd52luq zmm27, zmm22, zmm20
vpmadd52huq zmm28, zmm22, zmm20
vpbroadcastq zmm22, [rsi+208]
vpmadd52luq zmm11, zmm22, zmm4
vpmadd52huq zmm12, zmm22, zmm4
vpmadd52luq zmm14, zmm22, zmm13
vpmadd52huq zmm3, zmm22, zmm13
vpmadd52luq zmm2, zmm22, zmm21
vpmadd52huq zmm18, zmm22, zmm21
vpmadd52luq zmm16, zmm22, zmm10
vpmadd52huq zmm19, zmm22, zmm10
vpmadd52luq zmm23, zmm22, zmm7
vpmadd52huq zmm24, zmm22, zmm7
vpmadd52luq zmm25, zmm22, zmm1
vpmadd52huq zmm26, zmm22, zmm1
vpmadd52luq zmm27, zmm22, zmm0
vpmadd52huq zmm28, zmm22, zmm0
vpmadd52luq zmm29, zmm22, zmm20
vpmadd52huq zmm30, zmm22, zmm20
vpbroadcastq zmm22, [rsi+272]
vpmadd52luq zmm14, zmm22, zmm4
vpmadd52huq zmm3, zmm22, zmm4
vpmadd52luq zmm2, zmm22, zmm13
vpmadd52huq zmm18, zmm22, zmm13
vpmadd52luq zmm16, zmm22, zmm21
vpmadd52huq zmm19, zmm22, zmm21
vpmadd52luq zmm23, zmm22, zmm10
vpmadd52huq zmm24, zmm22, zmm10
vpmadd52luq zmm25, zmm22, zmm7
vpmadd52huq zmm26, zmm22, zmm7
vpmadd52luq zmm27, zmm22, zmm1
vpmadd52huq zmm28, zmm22, zmm1
vpmadd52luq zmm29, zmm22, zmm0
vpmadd52huq zmm30, zmm22, zmm0
vpmadd52luq zmm31, zmm22, zmm20
vpmadd52huq zmm15, zmm22, zmm20
vpbroadcastq zmm22, [rsi+336]
vpmadd52luq zmm2, zmm22, zmm4
vpmadd52huq zmm18, zmm22, zmm4
vpmadd52luq zmm16, zmm22, zmm13
vpmadd52huq zmm19, zmm22, zmm13
vpmadd52luq zmm23, zmm22, zmm21
vpmadd52huq zmm24, zmm22, zmm21
vpmadd52luq zmm25, zmm22, zmm10
vpmadd52huq zmm26, zmm22, zmm10
vpmadd52luq zmm27, zmm22, zmm7
vpmadd52huq zmm28, zmm22, zmm7
vpmadd52luq zmm29, zmm22, zmm1
vpmadd52huq zmm30, zmm22, zmm1
vpmadd52luq zmm31, zmm22, zmm0
vpmadd52huq zmm15, zmm22, zmm0
vmovdqa64 [rdx+1280], zmm18
vmovdqa64 zmm18, [rdx+1024]
vpmadd52luq zmm18, zmm22, zmm20
vpmadd52huq zmm17, zmm22, zmm20
vpbroadcastq zmm22, [rsi+400]
vpmadd52luq zmm16, zmm22, zmm4
vpmadd52huq zmm19, zmm22, zmm4
vpmadd52luq zmm23, zmm22, zmm13
vpmadd52huq zmm24, zmm22, zmm13
vpmadd52luq zmm25, zmm22, zmm21
vpmadd52huq zmm26, zmm22, zmm21
vpmadd52luq zmm27, zmm22, zmm10
vpmadd52huq zmm28, zmm22, zmm10
vpmadd52luq zmm29, zmm22, zmm7
vpmadd52huq zmm30, zmm22, zmm7
vpmadd52luq zmm31, zmm22, zmm1
vpmadd52huq zmm15, zmm22, zmm1
vpmadd52luq zmm18, zmm22, zmm0
vpmadd52huq zmm17, zmm22, zmm0
vmovdqa64 [rdx+1024], zmm19
vmovdqa64 zmm19, [rdx+1408]
vmovdqa64 [rdx+1152], zmm16
vmovdqa64 zmm16, [rdx+1344]
vpmadd52luq zmm19, zmm22, zmm20
vpmadd52huq zmm16, zmm22, zmm20
vpbroadcastq zmm22, [rsi+464]
vpmadd52luq zmm23, zmm22, zmm4
vpmadd52huq zmm24, zmm22, zmm4
vpmadd52luq zmm25, zmm22, zmm13
vpmadd52huq zmm26, zmm22, zmm13
vpmadd52luq zmm27, zmm22, zmm21
vpmadd52huq zmm28, zmm22, zmm21
vpmadd52luq zmm29, zmm22, zmm10
vpmadd52huq zmm30, zmm22, zmm10
vpmadd52luq zmm31, zmm22, zmm7
vpmadd52huq zmm15, zmm22, zmm7
vpmadd52luq zmm18, zmm22, zmm1
vpmadd52huq zmm17, zmm22, zmm1
vpmadd52luq zmm19, zmm22, zmm0
vpmadd52huq zmm16, zmm22, zmm0
vmovdqa64 zmm0, [rdx+1472]
vmovdqa64 zmm1, [rdx+1088]
vpmadd52luq zmm0, zmm22, zmm20
vpmadd52huq zmm1, zmm22, zmm20
vpxord zmm4, zmm4, zmm4
vmovdqa64 zmm7, [rdi+0]
valignq zmm4, zmm7, zmm4, 5
vmovdqa64 zmm10, [rdi+64]
valignq zmm13, zmm10, zmm7, 5
vmovdqa64 zmm20, [rdi+128]
valignq zmm21, zmm20, zmm10, 5
vmovdqa64 zmm22, [rdi+192]
valignq zmm10, zmm22, zmm20, 5
vmovdqa64 zmm20, [rdi+256]
valignq zmm7, zmm20, zmm22, 5
vmovdqa64 zmm22, [rdi+320]
vmovdqa64 [rdx+1088], zmm1
valignq zmm1, zmm22, zmm20, 5
vmovdqa64 zmm20, [rdi+384]
vmovdqa64 [rdx+1472], zmm0
valignq zmm0, zmm20, zmm22, 5
vmovdqa64 zmm22, [rdi+448]
vmovdqa64 [rdx+1344], zmm19
valignq zmm19, zmm22, zmm20, 5
vpxord zmm20, zmm20, zmm20
valignq zmm20, zmm20, zmm22, 5
vpbroadcastq zmm22, [rsi+24]
vmovdqa64 [rdx+1408], zmm16
vmovdqa64 zmm16, [rdx+1216]
vmovdqa64 [rdx+1600], zmm18
vmovdqa64 zmm18, [rdx+1536]
vpmadd52luq zmm16, zmm22, zmm4
vpmadd52huq zmm18, zmm22, zmm4
vpmadd52luq zmm5, zmm22, zmm13
vpmadd52huq zmm6, zmm22, zmm13
vpmadd52luq zmm8, zmm22, zmm21
vpmadd52huq zmm9, zmm22, zmm21
vpmadd52luq zmm11, zmm22, zmm10
vpmadd52huq zmm12, zmm22, zmm10
vpmadd52luq zmm14, zmm22, zmm7
vpmadd52huq zmm3, zmm22, zmm7
vmovdqa64 [rdx+1536], zmm18
vmovdqa64 zmm18, [rdx+1280]
vpmadd52luq zmm2, zmm22, zmm1
vpmadd52huq zmm18, zmm22, zmm1
vmovdqa64 [rdx+1280], zmm16
vmovdqa64 zmm16, [rdx+1152]
vmovdqa64 [rdx+1216], zmm17
vmovdqa64 zmm17, [rdx+1024]
vpmadd52luq zmm16, zmm22, zmm0
vpmadd52huq zmm17, zmm22, zmm0
vpmadd52luq zmm23, zmm22, zmm19
vpmadd52huq zmm24, zmm22, zmm19
vpmadd52luq zmm25, zmm22, zmm20
vpmadd52huq zmm26, zmm22, zmm20
vpbroadcastq zmm22, [rsi+88]
vpmadd52luq zmm5, zmm22, zmm4
vpmadd52huq zmm6, zmm22, zmm4
vpmadd52luq zmm8, zmm22, zmm13
vpmadd52huq zmm9, zmm22, zmm13
vpmadd52luq zmm11, zmm22, zmm21
vpmadd52huq zmm12, zmm22, zmm21
vpmadd52luq zmm14, zmm22, zmm10
vpmadd52huq zmm3, zmm22, zmm10
vpmadd52luq zmm2, zmm22, zmm7
vpmadd52huq zmm18, zmm22, zmm7
vpmadd52luq zmm16, zmm22, zmm1
vpmadd52huq zmm17, zmm22, zmm1
vpmadd52luq zmm23, zmm22, zmm0
vpmadd52huq zmm24, zmm22, zmm0
vpmadd52luq zmm25, zmm22, zmm19
vpmadd52huq zmm26, zmm22, zmm19
vpmadd52luq zmm27, zmm22, zmm20
vpmadd52huq zmm28, zmm22, zmm20
vpbroadcastq zmm22, [rsi+152]
vpmadd52luq zmm8, zmm22, zmm4
vpmadd52huq zmm9, zmm22, zmm4
vpmadd52luq zmm11, zmm22, zmm13
vpmadd52huq zmm12, zmm22, zmm13
vpmadd52luq zmm14, zmm22, zmm21
vpmadd52huq zmm3, zmm22, zmm21
vpmadd52luq zmm2, zmm22, zmm10
vpmadd52huq zmm18, zmm22, zmm10
vpmadd52luq zmm16, zmm22, zmm7
vpmadd52huq zmm17, zmm22, zmm7
vpmadd52luq zmm23, zmm22, zmm1
vpmadd52huq zmm24, zmm22, zmm1
vpmadd52luq zmm25, zmm22, zmm0
vpmadd52huq zmm26, zmm22, zmm0
vpmadd52luq zmm27, zmm22, zmm19
vpmadd52huq zmm28, zmm22, zmm19
vpmadd52luq zmm29, zmm22, zmm20
vpmadd52huq zmm30, zmm22, zmm20
vpbroadcastq zmm22, [rsi+216]
vpmadd52luq zmm11, zmm22, zmm4
vpmadd52huq zmm12, zmm22, zmm4
vpmadd52luq zmm14, zmm22, zmm13
vpmadd52huq zmm3, zmm22, zmm13
vpmadd52luq zmm2, zmm22, zmm21
vpmadd52huq zmm18, zmm22, zmm21
vpmadd52luq zmm16, zmm22, zmm10
vpmadd52huq zmm17, zmm22, zmm10
vpmadd52luq zmm23, zmm22, zmm7
vpmadd52huq zmm24, zmm22, zmm7
vpmadd52luq zmm25, zmm22, zmm1
vpmadd52huq zmm26, zmm22, zmm1
vpmadd52luq zmm27, zmm22, zmm0
vpmadd52huq zmm28, zmm22, zmm0
vpmadd52luq zmm29, zmm22, zmm19
vpmadd52huq zmm30, zmm22, zmm19
vpmadd52luq zmm31, zmm22, zmm20
vpmadd52huq zmm15, zmm22, zmm20
vpbroadcastq zmm22, [rsi+280]
vpmadd52luq zmm14, zmm22, zmm4
vpmadd52huq zmm3, zmm22, zmm4
vpmadd52luq zmm2, zmm22, zmm13
vpmadd52huq zmm18, zmm22, zmm13
vpmadd52luq zmm16, zmm22, zmm21
vpmadd52huq zmm17, zmm22, zmm21
vpmadd52luq zmm23, zmm22, zmm10
vpmadd52huq zmm24, zmm22, zmm10
vpmadd52luq zmm25, zmm22, zmm7
vpmadd52huq zmm26, zmm22, zmm7
vpmadd52luq zmm27, zmm22, zmm1
vpmadd52huq zmm28, zmm22, zmm1
vpmadd52luq zmm29, zmm22, zmm0
vpmadd52huq zmm30, zmm22, zmm0
vpmadd52luq zmm31, zmm22, zmm19
vpmadd52huq zmm15, zmm22, zmm19
vmovdqa64 [rdx+1024], zmm14
vmovdqa64 zmm14, [rdx+1600]
vmovdqa64 [rdx+1152], zmm3
vmovdqa64 zmm3, [rdx+1216]
vpmadd52luq zmm14, zmm22, zmm20
vpmadd52huq zmm3, zmm22, zmm20
vpbroadcastq zmm22, [rsi+344]
vpmadd52luq zmm2, zmm22, zmm4
vpmadd52huq zmm18, zmm22, zmm4
vpmadd52luq zmm16, zmm22, zmm13
vpmadd52huq zmm17, zmm22, zmm13
vpmadd52luq zmm23, zmm22, zmm21
vpmadd52huq zmm24, zmm22, zmm21
vpmadd52luq zmm25, zmm22, zmm10
vpmadd52huq zmm26, zmm22, zmm10
vpmadd52luq zmm27, zmm22, zmm7
vpmadd52huq zmm28, zmm22, zmm7
vpmadd52luq zmm29, zmm22, zmm1
vpmadd52huq zmm30, zmm22, zmm1
vpmadd52luq zmm31, zmm22, zmm0
vpmadd52huq zmm15, zmm22, zmm0
vpmadd52luq zmm14, zmm22, zmm19
vpmadd52huq zmm3, zmm22, zmm19
vmovdqa64 [rdx+1216], zmm18
vmovdqa64 zmm18, [rdx+1344]
vmovdqa64 [rdx+1600], zmm2
vmovdqa64 zmm2, [rdx+1408]
vpmadd52luq zmm18, zmm22, zmm20
vpmadd52huq zmm2, zmm22, zmm20
vpbroadcastq zmm22, [rsi+408]
vpmadd52luq zmm16, zmm22, zmm4
vpmadd52huq zmm17, zmm22, zmm4
vpmadd52luq zmm23, zmm22, zmm13
vpmadd52huq zmm24, zmm22, zmm13
vpmadd52luq zmm25, zmm22, zmm21
vpmadd52huq zmm26, zmm22, zmm21
vpmadd52luq zmm27, zmm22, zmm10
vpmadd52huq zmm28, zmm22, zmm10
vpmadd52luq zmm29, zmm22, zmm7
vpmadd52huq zmm30, zmm22, zmm7
vpmadd52luq zmm31, zmm22, zmm1
vpmadd52huq zmm15, zmm22, zmm1
vpmadd52luq zmm14, zmm22, zmm0
vpmadd52huq zmm3, zmm22, zmm0
vpmadd52luq zmm18, zmm22, zmm19
vpmadd52huq zmm2, zmm22, zmm19
vmovdqa64 [rdx+1408], zmm17
vmovdqa64 zmm17, [rdx+1472]
vmovdqa64 [rdx+1344], zmm16
vmovdqa64 zmm16, [rdx+1088]
vpmadd52luq zmm17, zmm22, zmm20
vpmadd52huq zmm16, zmm22, zmm20
vpbroadcastq zmm22, [rsi+472]
vpmadd52luq zmm23, zmm22, zmm4
vpmadd52huq zmm24, zmm22, zmm4
vpmadd52luq zmm25, zmm22, zmm13
vpmadd52huq zmm26, zmm22, zmm13
vpmadd52luq zmm27, zmm22, zmm21
vpmadd52huq zmm28, zmm22, zmm21
vpmadd52luq zmm29, zmm22, zmm10
vpmadd52huq zmm30, zmm22, zmm10
vpmadd52luq zmm31, zmm22, zmm7
vpmadd52huq zmm15, zmm22, zmm7
vpmadd52luq zmm14, zmm22, zmm1
vpmadd52huq zmm3, zmm22, zmm1
vpmadd52luq zmm18, zmm22, zmm0
vpmadd52huq zmm2, zmm22, zmm0
vpmadd52luq zmm17, zmm22, zmm19
vpmadd52huq zmm16, zmm22, zmm19
vpxord zmm0, zmm0, zmm0
vpxord zmm1, zmm1, zmm1
vpmadd52luq zmm0, zmm22, zmm20
vpmadd52huq zmm1, zmm22, zmm20
vpxord zmm4, zmm4, zmm4
vmovdqa64 zmm7, [rdi+0]
valignq zmm4, zmm7, zmm4, 4
vmovdqa64 zmm10, [rdi+64]
valignq zmm13, zmm10, zmm7, 4
vmovdqa64 zmm19, [rdi+128]
valignq zmm20, zmm19, zmm10, 4
vmovdqa64 zmm21, [rdi+192]
valignq zmm22, zmm21, zmm19, 4
vmovdqa64 zmm19, [rdi+256]
valignq zmm10, zmm19, zmm21, 4
vmovdqa64 zmm21, [rdi+320]
valignq zmm7, zmm21, zmm19, 4
vmovdqa64 zmm19, [rdi+384]
vmovdqa64 [rdx+1088], zmm1
valignq zmm1, zmm19, zmm21, 4
vmovdqa64 zmm21, [rdi+448]
vmovdqa64 [rdx+1472], zmm0
valignq zmm0, zmm21, zmm19, 4
vpxord zmm19, zmm19, zmm19
valignq zmm19, zmm19, zmm21, 4
vpbroadcastq zmm21, [rsi+32]
vmovdqa64 [rdx+1664], zmm17
vmovdqa64 zmm17, [rdx+1280]
vmovdqa64 [rdx+1728], zmm16
vmovdqa64 zmm16, [rdx+1536]
vpmadd52luq zmm17, zmm21, zmm4
vpmadd52huq zmm16, zmm21, zmm4
vpmadd52luq zmm5, zmm21, zmm13
vpmadd52huq zmm6, zmm21, zmm13
vpmadd52luq zmm8, zmm21, zmm20
vpmadd52huq zmm9, zmm21, zmm20
vpmadd52luq zmm11, zmm21, zmm22
vpmadd52huq zmm12, zmm21, zmm22
vmovdqa64 [rdx+1536], zmm17
vmovdqa64 zmm17, [rdx+1024]
vmovdqa64 [rdx+1280], zmm16
vmovdqa64 zmm16, [rdx+1152]
vpmadd52luq zmm17, zmm21, zmm10
vpmadd52huq zmm16, zmm21, zmm10
vmovdqa64 [rdx+1152], zmm18
vmovdqa64 zmm18, [rdx+1600]
vmovdqa64 [rdx+1024], zmm2
vmovdqa64 zmm2, [rdx+1216]
vpmadd52luq zmm18, zmm21, zmm7
vpmadd52huq zmm2, zmm21, zmm7
vmovdqa64 [rdx+1216], zmm14
vmovdqa64 zmm14, [rdx+1344]
vmovdqa64 [rdx+1600], zmm3
vmovdqa64 zmm3, [rdx+1408]
vpmadd52luq zmm14, zmm21, zmm1
vpmadd52huq zmm3, zmm21, zmm1
vpmadd52luq zmm23, zmm21, zmm0
vpmadd52huq zmm24, zmm21, zmm0
vpmadd52luq zmm25, zmm21, zmm19
vpmadd52huq zmm26, zmm21, zmm19
vpbroadcastq zmm21, [rsi+96]
vpmadd52luq zmm5, zmm21, zmm4
vpmadd52huq zmm6, zmm21, zmm4
vpmadd52luq zmm8, zmm21, zmm13
vpmadd52huq zmm9, zmm21, zmm13
vpmadd52luq zmm11, zmm21, zmm20
vpmadd52huq zmm12, zmm21, zmm20
vpmadd52luq zmm17, zmm21, zmm22
vpmadd52huq zmm16, zmm21, zmm22
vpmadd52luq zmm18, zmm21, zmm10
vpmadd52huq zmm2, zmm21, zmm10
vpmadd52luq zmm14, zmm21, zmm7
vpmadd52huq zmm3, zmm21, zmm7
vpmadd52luq zmm23, zmm21, zmm1
vpmadd52huq zmm24, zmm21, zmm1
vpmadd52luq zmm25, zmm21, zmm0
vpmadd52huq zmm26, zmm21, zmm0
vpmadd52luq zmm27, zmm21, zmm19
vpmadd52huq zmm28, zmm21, zmm19
vpbroadcastq zmm21, [rsi+160]
vpmadd52luq zmm8, zmm21, zmm4
vpmadd52huq zmm9, zmm21, zmm4
vpmadd52luq zmm11, zmm21, zmm13
vpmadd52huq zmm12, zmm21, zmm13
vpmadd52luq zmm17, zmm21, zmm20
vpmadd52huq zmm16, zmm21, zmm20
vpmadd52luq zmm18, zmm21, zmm22
vpmadd52huq zmm2, zmm21, zmm22
vpmadd52luq zmm14, zmm21, zmm10
vpmadd52huq zmm3, zmm21, zmm10
vpmadd52luq zmm23, zmm21, zmm7
vpmadd52huq zmm24, zmm21, zmm7
vpmadd52luq zmm25, zmm21, zmm1
vpmadd52huq zmm26, zmm21, zmm1
vpmadd52luq zmm27, zmm21, zmm0
vpmadd52huq zmm28, zmm21, zmm0
vpmadd52luq zmm29, zmm21, zmm19
vpmadd52huq zmm30, zmm21, zmm19
vpbroadcastq zmm21, [rsi+224]
vpmadd52luq zmm11, zmm21, zmm4
vpmadd52huq zmm12, zmm21, zmm4
vpmadd52luq zmm17, zmm21, zmm13
vpmadd52huq zmm16, zmm21, zmm13
vpmadd52luq zmm18, zmm21, zmm20
vpmadd52huq zmm2, zmm21, zmm20
vpmadd52luq zmm14, zmm21, zmm22
vpmadd52huq zmm3, zmm21, zmm22
vpmadd52luq zmm23, zmm21, zmm10
vpmadd52huq zmm24, zmm21, zmm10
vpmadd52luq zmm25, zmm21, zmm7
vpmadd52huq zmm26, zmm21, zmm7
vpmadd52luq zmm27, zmm21, zmm1
vpmadd52huq zmm28, zmm21, zmm1
vpmadd52luq zmm29, zmm21, zmm0
vpmadd52huq zmm30, zmm21, zmm0
vpmadd52luq zmm31, zmm21, zmm19
vpmadd52huq zmm15, zmm21, zmm19
vpbroadcastq zmm21, [rsi+288]
vpmadd52luq zmm17, zmm21, zmm4
vpmadd52huq zmm16, zmm21, zmm4
vpmadd52luq zmm18, zmm21, zmm13
vpmadd52huq zmm2, zmm21, zmm13
vpmadd52luq zmm14, zmm21, zmm20
vpmadd52huq zmm3, zmm21, zmm20
vpmadd52luq zmm23, zmm21, zmm22
vpmadd52huq zmm24, zmm21, zmm22
vpmadd52luq zmm25, zmm21, zmm10
vpmadd52huq zmm26, zmm21, zmm10
vpmadd52luq zmm27, zmm21, zmm7
vpmadd52huq zmm28, zmm21, zmm7
vpmadd52luq zmm29, zmm21, zmm1
vpmadd52huq zmm30, zmm21, zmm1
vpmadd52luq zmm31, zmm21, zmm0
vpmadd52huq zmm15, zmm21, zmm0
vmovdqa64 [rdx+1408], zmm17
vmovdqa64 zmm17, [rdx+1216]
vmovdqa64 [rdx+1344], zmm16
vmovdqa64 zmm16, [rdx+1600]
vpmadd52luq zmm17, zmm21, zmm19
vpmadd52huq zmm16, zmm21, zmm19
vpbroadcastq zmm21, [rsi+352]
vpmadd52luq zmm18, zmm21, zmm4
vpmadd52huq zmm2, zmm21, zmm4
vpmadd52luq zmm14, zmm21, zmm13
vpmadd52huq zmm3, zmm21, zmm13
vpmadd52luq zmm23, zmm21, zmm20
vpmadd52huq zmm24, zmm21, zmm20
vpmadd52luq zmm25, zmm21, zmm22
vpmadd52huq zmm26, zmm21, zmm22
vpmadd52luq zmm27, zmm21, zmm10
vpmadd52huq zmm28, zmm21, zmm10
vpmadd52luq zmm29, zmm21, zmm7
vpmadd52huq zmm30, zmm21, zmm7
vpmadd52luq zmm31, zmm21, zmm1
vpmadd52huq zmm15, zmm21, zmm1
vpmadd52luq zmm17, zmm21, zmm0
vpmadd52huq zmm16, zmm21, zmm0
vmovdqa64 [rdx+1600], zmm18
vmovdqa64 zmm18, [rdx+1152]
vmovdqa64 [rdx+1216], zmm2
vmovdqa64 zmm2, [rdx+1024]
vpmadd52luq zmm18, zmm21, zmm19
vpmadd52huq zmm2, zmm21, zmm19
vpbroadcastq zmm21, [rsi+416]
vpmadd52luq zmm14, zmm21, zmm4
vpmadd52huq zmm3, zmm21, zmm4
vpmadd52luq zmm23, zmm21, zmm13
vpmadd52huq zmm24, zmm21, zmm13
vpmadd52luq zmm25, zmm21, zmm20
vpmadd52huq zmm26, zmm21, zmm20
vpmadd52luq zmm27, zmm21, zmm22
vpmadd52huq zmm28, zmm21, zmm22
vpmadd52luq zmm29, zmm21, zmm10
vpmadd52huq zmm30, zmm21, zmm10
vpmadd52luq zmm31, zmm21, zmm7
vpmadd52huq zmm15, zmm21, zmm7
vpmadd52luq zmm17, zmm21, zmm1
vpmadd52huq zmm16, zmm21, zmm1
vpmadd52luq zmm18, zmm21, zmm0
vpmadd52huq zmm2, zmm21, zmm0
vmovdqa64 [rdx+1024], zmm14
vmovdqa64 zmm14, [rdx+1664]
vmovdqa64 [rdx+1152], zmm3
vmovdqa64 zmm3, [rdx+1728]
vpmadd52luq zmm14, zmm21, zmm19
vpmadd52huq zmm3, zmm21, zmm19
vpbroadcastq zmm21, [rsi+480]
vpmadd52luq zmm23, zmm21, zmm4
vpmadd52huq zmm24, zmm21, zmm4
vpmadd52luq zmm25, zmm21, zmm13
vpmadd52huq zmm26, zmm21, zmm13
vpmadd52luq zmm27, zmm21, zmm20
vpmadd52huq zmm28, zmm21, zmm20
vpmadd52luq zmm29, zmm21, zmm22
vpmadd52huq zmm30, zmm21, zmm22
vpmadd52luq zmm31, zmm21, zmm10
vpmadd52huq zmm15, zmm21, zmm10
vpmadd52luq zmm17, zmm21, zmm7
vpmadd52huq zmm16, zmm21, zmm7
vpmadd52luq zmm18, zmm21, zmm1
vpmadd52huq zmm2, zmm21, zmm1
vpmadd52luq zmm14, zmm21, zmm0
vpmadd52huq zmm3, zmm21, zmm0
vmovdqa64 zmm0, [rdx+1472]
vmovdqa64 zmm1, [rdx+1088]
vpmadd52luq zmm0, zmm21, zmm19
vpmadd52huq zmm1, zmm21, zmm19
vpxord zmm4, zmm4, zmm4
vmovdqa64 zmm7, [rdi+0]
valignq zmm4, zmm7, zmm4, 3
vmovdqa64 zmm10, [rdi+64]
valignq zmm13, zmm10, zmm7, 3
vmovdqa64 zmm19, [rdi+128]
valignq zmm20, zmm19, zmm10, 3
vmovdqa64 zmm21, [rdi+192]
valignq zmm22, zmm21, zmm19, 3
vmovdqa64 zmm19, [rdi+256]
valignq zmm10, zmm19, zmm21, 3
vmovdqa64 zmm21, [rdi+320]
valignq zmm7, zmm21, zmm19, 3
vmovdqa64 zmm19, [rdi+384]
vmovdqa64 [rdx+1088], zmm1
valignq zmm1, zmm19, zmm21, 3
vmovdqa64 zmm21, [rdi+448]
vmovdqa64 [rdx+1472], zmm0
valignq zmm0, zmm21, zmm19, 3
vpxord zmm19, zmm19, zmm19
valignq zmm19, zmm19, zmm21, 3
vpbroadcastq zmm21, [rsi+40]
vmovdqa64 [rdx+1728], zmm14
vmovdqa64 zmm14, [rdx+1536]
vmovdqa64 [rdx+1664], zmm3
vmovdqa64 zmm3, [rdx+1280]
vpmadd52luq zmm14, zmm21, zmm4
vpmadd52huq zmm3, zmm21, zmm4
vpmadd52luq zmm5, zmm21, zmm13
vpmadd52huq zmm6, zmm21, zmm13
vpmadd52luq zmm8, zmm21, zmm20
vpmadd52huq zmm9, zmm21, zmm20
vpmadd52luq zmm11, zmm21, zmm22
vpmadd52huq zmm12, zmm21, zmm22
vmovdqa64 [rdx+1280], zmm14
vmovdqa64 zmm14, [rdx+1408]
vmovdqa64 [rdx+1536], zmm3
vmovdqa64 zmm3, [rdx+1344]
vpmadd52luq zmm14, zmm21, zmm10
vpmadd52huq zmm3, zmm21, zmm10
vmovdqa64 [rdx+1344], zmm18
vmovdqa64 zmm18, [rdx+1600]
vmovdqa64 [rdx+1408], zmm2
vmovdqa64 zmm2, [rdx+1216]
vpmadd52luq zmm18, zmm21, zmm7
vpmadd52huq zmm2, zmm21, zmm7
vmovdqa64 [rdx+1216], zmm17
vmovdqa64 zmm17, [rdx+1024]
vmovdqa64 [rdx+1600], zmm16
vmovdqa64 zmm16, [rdx+1152]
vpmadd52luq zmm17, zmm21, zmm1
vpmadd52huq zmm16, zmm21, zmm1
vpmadd52luq zmm23, zmm21, zmm0
vpmadd52huq zmm24, zmm21, zmm0
vpmadd52luq zmm25, zmm21, zmm19
vpmadd52huq zmm26, zmm21, zmm19
vpbroadcastq zmm21, [rsi+104]
vpmadd52luq zmm5, zmm21, zmm4
vpmadd52huq zmm6, zmm21, zmm4
vpmadd52luq zmm8, zmm21, zmm13
vpmadd52huq zmm9, zmm21, zmm13
vpmadd52luq zmm11, zmm21, zmm20
vpmadd52huq zmm12, zmm21, zmm20
vpmadd52luq zmm14, zmm21, zmm22
vpmadd52huq zmm3, zmm21, zmm22
vpmadd52luq zmm18, zmm21, zmm10
vpmadd52huq zmm2, zmm21, zmm10
vpmadd52luq zmm17, zmm21, zmm7
vpmadd52huq zmm16, zmm21, zmm7
vpmadd52luq zmm23, zmm21, zmm1
vpmadd52huq zmm24, zmm21, zmm1
vpmadd52luq zmm25, zmm21, zmm0
vpmadd52huq zmm26, zmm21, zmm0
vpmadd52luq zmm27, zmm21, zmm19
vpmadd52huq zmm28, zmm21, zmm19
vpbroadcastq zmm21, [rsi+168]
vpmadd52luq zmm8, zmm21, zmm4
vpmadd52huq zmm9, zmm21, zmm4
vpmadd52luq zmm11, zmm21, zmm13
vpmadd52huq zmm12, zmm21, zmm13
vpmadd52luq zmm14, zmm21, zmm20
vpmadd52huq zmm3, zmm21, zmm20
vpmadd52luq zmm18, zmm21, zmm22
vpmadd52huq zmm2, zmm21, zmm22
vpmadd52luq zmm17, zmm21, zmm10
vpmadd52huq zmm16, zmm21, zmm10
vpmadd52luq zmm23, zmm21, zmm7
vpmadd52huq zmm24, zmm21, zmm7
vpmadd52luq zmm25, zmm21, zmm1
vpmadd52huq zmm26, zmm21, zmm1
vpmadd52luq zmm27, zmm21, zmm0
vpmadd52huq zmm28, zmm21, zmm0
vpmadd52luq zmm29, zmm21, zmm19
vpmadd52huq zmm30, zmm21, zmm19
vpbroadcastq zmm21, [rsi+232]
vpmadd52luq zmm11, zmm21, zmm4
vpmadd52huq zmm12, zmm21, zmm4
vpmadd52luq zmm14, zmm21, zmm13
vpmadd52huq zmm3, zmm21, zmm13
vpmadd52luq zmm18, zmm21, zmm20
vpmadd52huq zmm2, zmm21, zmm20
vpmadd52luq zmm17, zmm21, zmm22
vpmadd52huq zmm16, zmm21, zmm22
vpmadd52luq zmm23, zmm21, zmm10
vpmadd52huq zmm24, zmm21, zmm10
vpmadd52luq zmm25, zmm21, zmm7
vpmadd52huq zmm26, zmm21, zmm7
vpmadd52luq zmm27, zmm21, zmm1
vpmadd52huq zmm28, zmm21, zmm1
vpmadd52luq zmm29, zmm21, zmm0
vpmadd52huq zmm30, zmm21, zmm0
vpmadd52luq zmm31, zmm21, zmm19
vpmadd52huq zmm15, zmm21, zmm19
vpbroadcastq zmm21, [rsi+296]
vpmadd52luq zmm14, zmm21, zmm4
vpmadd52huq zmm3, zmm21, zmm4
vpmadd52luq zmm18, zmm21, zmm13
vpmadd52huq zmm2, zmm21, zmm13
vpmadd52luq zmm17, zmm21, zmm20
vpmadd52huq zmm16, zmm21, zmm20
vpmadd52luq zmm23, zmm21, zmm22
vpmadd52huq zmm24, zmm21, zmm22
vpmadd52luq zmm25, zmm21, zmm10
vpmadd52huq zmm26, zmm21, zmm10
vpmadd52luq zmm27, zmm21, zmm7
vpmadd52huq zmm28, zmm21, zmm7
vpmadd52luq zmm29, zmm21, zmm1
vpmadd52huq zmm30, zmm21, zmm1
vpmadd52luq zmm31, zmm21, zmm0
vpmadd52huq zmm15, zmm21, zmm0
vmovdqa64 [rdx+1152], zmm14
vmovdqa64 zmm14, [rdx+1216]
vmovdqa64 [rdx+1024], zmm3
vmovdqa64 zmm3, [rdx+1600]
vpmadd52luq zmm14, zmm21, zmm19
vpmadd52huq zmm3, zmm21, zmm19
vpbroadcastq zmm21, [rsi+360]
vpmadd52luq zmm18, zmm21, zmm4
vpmadd52huq zmm2, zmm21, zmm4
vpmadd52luq zmm17, zmm21, zmm13
vpmadd52huq zmm16, zmm21, zmm13
vpmadd52luq zmm23, zmm21, zmm20
vpmadd52huq zmm24, zmm21, zmm20
vpmadd52luq zmm25, zmm21, zmm22
vpmadd52huq zmm26, zmm21, zmm22
vpmadd52luq zmm27, zmm21, zmm10
vpmadd52huq zmm28, zmm21, zmm10
vpmadd52luq zmm29, zmm21, zmm7
vpmadd52huq zmm30, zmm21, zmm7
vpmadd52luq zmm31, zmm21, zmm1
vpmadd52huq zmm15, zmm21, zmm1
vpmadd52luq zmm14, zmm21, zmm0
vpmadd52huq zmm3, zmm21, zmm0
vmovdqa64 [rdx+1600], zmm18
vmovdqa64 zmm18, [rdx+1344]
vmovdqa64 [rdx+1216], zmm2
vmovdqa64 zmm2, [rdx+1408]
vpmadd52luq zmm18, zmm21, zmm19
vpmadd52huq zmm2, zmm21, zmm19
vpbroadcastq zmm21, [rsi+424]
vpmadd52luq zmm17, zmm21, zmm4
vpmadd52huq zmm16, zmm21, zmm4
vpmadd52luq zmm23, zmm21, zmm13
vpmadd52huq zmm24, zmm21, zmm13
vpmadd52luq zmm25, zmm21, zmm20
vpmadd52huq zmm26, zmm21, zmm20
vpmadd52luq zmm27, zmm21, zmm22
vpmadd52huq zmm28, zmm21, zmm22
vpmadd52luq zmm29, zmm21, zmm10
vpmadd52huq zmm30, zmm21, zmm10
vpmadd52luq zmm31, zmm21, zmm7
vpmadd52huq zmm15, zmm21, zmm7
vpmadd52luq zmm14, zmm21, zmm1
vpmadd52huq zmm3, zmm21, zmm1
vpmadd52luq zmm18, zmm21, zmm0
vpmadd52huq zmm2, zmm21, zmm0
vmovdqa64 [rdx+1408], zmm17
vmovdqa64 zmm17, [rdx+1728]
vmovdqa64 [rdx+1344], zmm16
vmovdqa64 zmm16, [rdx+1664]
vpmadd52luq zmm17, zmm21, zmm19
vpmadd52huq zmm16, zmm21, zmm19
vpbroadcastq zmm21, [rsi+488]
vpmadd52luq zmm23, zmm21, zmm4
vpmadd52huq zmm24, zmm21, zmm4
vpmadd52luq zmm25, zmm21, zmm13
vpmadd52huq zmm26, zmm21, zmm13
vpmadd52luq zmm27, zmm21, zmm20
vpmadd52huq zmm28, zmm21, zmm20
vpmadd52luq zmm29, zmm21, zmm22
vpmadd52huq zmm30, zmm21, zmm22
vpmadd52luq zmm31, zmm21, zmm10
vpmadd52huq zmm15, zmm21, zmm10
vpmadd52luq zmm14, zmm21, zmm7
vpmadd52huq zmm3, zmm21, zmm7
vpmadd52luq zmm18, zmm21, zmm1
vpmadd52huq zmm2, zmm21, zmm1
vpmadd52luq zmm17, zmm21, zmm0
vpmadd52huq zmm16, zmm21, zmm0
vmovdqa64 zmm0, [rdx+1472]
vmovdqa64 zmm1, [rdx+1088]
vpmadd52luq zmm0, zmm21, zmm19
vpmadd52huq zmm1, zmm21, zmm19
vpxord zmm4, zmm4, zmm4
vmovdqa64 zmm7, [rdi+0]
valignq zmm4, zmm7, zmm4, 2
vmovdqa64 zmm10, [rdi+64]
valignq zmm13, zmm10, zmm7, 2
vmovdqa64 zmm19, [rdi+128]
valignq zmm20, zmm19, zmm10, 2
vmovdqa64 zmm21, [rdi+192]
valignq zmm22, zmm21, zmm19, 2
vmovdqa64 [rdx+1088], zmm0
vmovdqa64 zmm0, [rdi+256]
vmovdqa64 [rdx+1472], zmm1
valignq zmm1, zmm0, zmm21, 2
vmovdqa64 zmm21, [rdi+320]
valignq zmm19, zmm21, zmm0, 2
vmovdqa64 zmm0, [rdi+384]
valignq zmm10, zmm0, zmm21, 2
vmovdqa64 zmm21, [rdi+448]
valignq zmm7, zmm21, zmm0, 2
vpxord zmm0, zmm0, zmm0
valignq zmm0, zmm0, zmm21, 2
vpbroadcastq zmm21, [rsi+48]
vmovdqa64 [rdx+1664], zmm17
vmovdqa64 zmm17, [rdx+1280]
vmovdqa64 [rdx+1728], zmm16
vmovdqa64 zmm16, [rdx+1536]
vpmadd52luq zmm17, zmm21, zmm4
vpmadd52huq zmm16, zmm21, zmm4
vpmadd52luq zmm5, zmm21, zmm13
vpmadd52huq zmm6, zmm21, zmm13
vpmadd52luq zmm8, zmm21, zmm20
vpmadd52huq zmm9, zmm21, zmm20
vpmadd52luq zmm11, zmm21, zmm22
vpmadd52huq zmm12, zmm21, zmm22
vmovdqa64 [rdx+1536], zmm17
vmovdqa64 zmm17, [rdx+1152]
vmovdqa64 [rdx+1280], zmm16
vmovdqa64 zmm16, [rdx+1024]
vpmadd52luq zmm17, zmm21, zmm1
vpmadd52huq zmm16, zmm21, zmm1
vmovdqa64 [rdx+1024], zmm18
vmovdqa64 zmm18, [rdx+1600]
vmovdqa64 [rdx+1152], zmm2
vmovdqa64 zmm2, [rdx+1216]
vpmadd52luq zmm18, zmm21, zmm19
vpmadd52huq zmm2, zmm21, zmm19
vmovdqa64 [rdx+1216], zmm14
vmovdqa64 zmm14, [rdx+1408]
vmovdqa64 [rdx+1600], zmm3
vmovdqa64 zmm3, [rdx+1344]
vpmadd52luq zmm14, zmm21, zmm10
vpmadd52huq zmm3, zmm21, zmm10
vpmadd52luq zmm23, zmm21, zmm7
vpmadd52huq zmm24, zmm21, zmm7
vpmadd52luq zmm25, zmm21, zmm0
vpmadd52huq zmm26, zmm21, zmm0
vpbroadcastq zmm21, [rsi+112]
vpmadd52luq zmm5, zmm21, zmm4
vpmadd52huq zmm6, zmm21, zmm4
vpmadd52luq zmm8, zmm21, zmm13
vpmadd52huq zmm9, zmm21, zmm13
vpmadd52luq zmm11, zmm21, zmm20
vpmadd52huq zmm12, zmm21, zmm20
vpmadd52luq zmm17, zmm21, zmm22
vpmadd52huq zmm16, zmm21, zmm22
vpmadd52luq zmm18, zmm21, zmm1
vpmadd52huq zmm2, zmm21, zmm1
vpmadd52luq zmm14, zmm21, zmm19
vpmadd52huq zmm3, zmm21, zmm19
vpmadd52luq zmm23, zmm21, zmm10
vpmadd52huq zmm24, zmm21, zmm10
vpmadd52luq zmm25, zmm21, zmm7
vpmadd52huq zmm26, zmm21, zmm7
vpmadd52luq zmm27, zmm21, zmm0
vpmadd52huq zmm28, zmm21, zmm0
vpbroadcastq zmm21, [rsi+176]
vpmadd52luq zmm8, zmm21, zmm4
vpmadd52huq zmm9, zmm21, zmm4
vpmadd52luq zmm11, zmm21, zmm13
vpmadd52huq zmm12, zmm21, zmm13
vpmadd52luq zmm17, zmm21, zmm20
vpmadd52huq zmm16, zmm21, zmm20
vpmadd52luq zmm18, zmm21, zmm22
vpmadd52huq zmm2, zmm21, zmm22
vpmadd52luq zmm14, zmm21, zmm1
vpmadd52huq zmm3, zmm21, zmm1
vpmadd52luq zmm23, zmm21, zmm19
vpmadd52huq zmm24, zmm21, zmm19
vpmadd52luq zmm25, zmm21, zmm10
vpmadd52huq zmm26, zmm21, zmm10
vpmadd52luq zmm27, zmm21, zmm7
vpmadd52huq zmm28, zmm21, zmm7
vpmadd52luq zmm29, zmm21, zmm0
vpmadd52huq zmm30, zmm21, zmm0
vpbroadcastq zmm21, [rsi+240]
vpmadd52luq zmm11, zmm21, zmm4
vpmadd52huq zmm12, zmm21, zmm4
vpmadd52luq zmm17, zmm21, zmm13
vpmadd52huq zmm16, zmm21, zmm13
vpmadd52luq zmm18, zmm21, zmm20
vpmadd52huq zmm2, zmm21, zmm20
vpmadd52luq zmm14, zmm21, zmm22
vpmadd52huq zmm3, zmm21, zmm22
vpmadd52luq zmm23, zmm21, zmm1
vpmadd52huq zmm24, zmm21, zmm1
vpmadd52luq zmm25, zmm21, zmm19
vpmadd52huq zmm26, zmm21, zmm19
vpmadd52luq zmm27, zmm21, zmm10
vpmadd52huq zmm28, zmm21, zmm10
vpmadd52luq zmm29, zmm21, zmm7
vpmadd52huq zmm30, zmm21, zmm7
vpmadd52luq zmm31, zmm21, zmm0
vpmadd52huq zmm15, zmm21, zmm0
vpbroadcastq zmm21, [rsi+304]
vpmadd52luq zmm17, zmm21, zmm4
vpmadd52huq zmm16, zmm21, zmm4
vpmadd52luq zmm18, zmm21, zmm13
vpmadd52huq zmm2, zmm21, zmm13
vpmadd52luq zmm14, zmm21, zmm20
vpmadd52huq zmm3, zmm21, zmm20
vpmadd52luq zmm23, zmm21, zmm22
vpmadd52huq zmm24, zmm21, zmm22
vpmadd52luq zmm25, zmm21, zmm1
vpmadd52huq zmm26, zmm21, zmm1
vpmadd52luq zmm27, zmm21, zmm19
vpmadd52huq zmm28, zmm21, zmm19
vpmadd52luq zmm29, zmm21, zmm10
vpmadd52huq zmm30, zmm21, zmm10
vpmadd52luq zmm31, zmm21, zmm7
vpmadd52huq zmm15, zmm21, zmm7
vmovdqa64 [rdx+1344], zmm17
vmovdqa64 zmm17, [rdx+1216]
vmovdqa64 [rdx+1408], zmm16
vmovdqa64 zmm16, [rdx+1600]
vpmadd52luq zmm17, zmm21, zmm0
vpmadd52huq zmm16, zmm21, zmm0
vpbroadcastq zmm21, [rsi+368]
vpmadd52luq zmm18, zmm21, zmm4
vpmadd52huq zmm2, zmm21, zmm4
vpmadd52luq zmm14, zmm21, zmm13
vpmadd52huq zmm3, zmm21, zmm13
vpmadd52luq zmm23, zmm21, zmm20
vpmadd52huq zmm24, zmm21, zmm20
vpmadd52luq zmm25, zmm21, zmm22
vpmadd52huq zmm26, zmm21, zmm22
vpmadd52luq zmm27, zmm21, zmm1
vpmadd52huq zmm28, zmm21, zmm1
vpmadd52luq zmm29, zmm21, zmm19
vpmadd52huq zmm30, zmm21, zmm19
vpmadd52luq zmm31, zmm21, zmm10
vpmadd52huq zmm15, zmm21, zmm10
vpmadd52luq zmm17, zmm21, zmm7
vpmadd52huq zmm16, zmm21, zmm7
vmovdqa64 [rdx+1600], zmm18
vmovdqa64 zmm18, [rdx+1024]
vmovdqa64 [rdx+1216], zmm2
vmovdqa64 zmm2, [rdx+1152]
vpmadd52luq zmm18, zmm21, zmm0
vpmadd52huq zmm2, zmm21, zmm0
vpbroadcastq zmm21, [rsi+432]
vpmadd52luq zmm14, zmm21, zmm4
vpmadd52huq zmm3, zmm21, zmm4
vpmadd52luq zmm23, zmm21, zmm13
vpmadd52huq zmm24, zmm21, zmm13
vpmadd52luq zmm25, zmm21, zmm20
vpmadd52huq zmm26, zmm21, zmm20
vpmadd52luq zmm27, zmm21, zmm22
vpmadd52huq zmm28, zmm21, zmm22
vpmadd52luq zmm29, zmm21, zmm1
vpmadd52huq zmm30, zmm21, zmm1
vpmadd52luq zmm31, zmm21, zmm19
vpmadd52huq zmm15, zmm21, zmm19
vpmadd52luq zmm17, zmm21, zmm10
vpmadd52huq zmm16, zmm21, zmm10
vpmadd52luq zmm18, zmm21, zmm7
vpmadd52huq zmm2, zmm21, zmm7
vmovdqa64 zmm1, [rdx+1664]
vmovdqa64 zmm4, [rdx+1728]
vpmadd52luq zmm1, zmm21, zmm0
vpmadd52huq zmm4, zmm21, zmm0
vpxord zmm0, zmm0, zmm0
vmovdqa64 zmm7, [rdi+0]
valignq zmm0, zmm7, zmm0, 1
vmovdqa64 zmm10, [rdi+64]
valignq zmm7, zmm10, zmm7, 1
vmovdqa64 zmm13, [rdi+128]
valignq zmm10, zmm13, zmm10, 1
vmovdqa64 zmm19, [rdi+192]
valignq zmm13, zmm19, zmm13, 1
vmovdqa64 zmm20, [rdi+256]
valignq zmm19, zmm20, zmm19, 1
vmovdqa64 zmm21, [rdi+320]
valignq zmm20, zmm21, zmm20, 1
vmovdqa64 zmm22, [rdi+384]
valignq zmm21, zmm22, zmm21, 1
vmovdqa64 [rdx+1728], zmm4
vmovdqa64 zmm4, [rdi+448]
valignq zmm22, zmm4, zmm22, 1
vmovdqa64 [rdx+1664], zmm1
vpxord zmm1, zmm1, zmm1
valignq zmm1, zmm1, zmm4, 1
vpbroadcastq zmm4, [rsi+56]
vmovdqa64 [rdx+1152], zmm18
vmovdqa64 zmm18, [rdx+1536]
vmovdqa64 [rdx+1024], zmm2
vmovdqa64 zmm2, [rdx+1280]
vpmadd52luq zmm18, zmm4, zmm0
vpmadd52huq zmm2, zmm4, zmm0
vpmadd52luq zmm5, zmm4, zmm7
vpmadd52huq zmm6, zmm4, zmm7
vpmadd52luq zmm8, zmm4, zmm10
vpmadd52huq zmm9, zmm4, zmm10
vpmadd52luq zmm11, zmm4, zmm13
vpmadd52huq zmm12, zmm4, zmm13
vmovdqa64 [rdx+1280], zmm18
vmovdqa64 zmm18, [rdx+1344]
vmovdqa64 [rdx+1536], zmm2
vmovdqa64 zmm2, [rdx+1408]
vpmadd52luq zmm18, zmm4, zmm19
vpmadd52huq zmm2, zmm4, zmm19
vmovdqa64 [rdx+1408], zmm17
vmovdqa64 zmm17, [rdx+1600]
vmovdqa64 [rdx+1344], zmm16
vmovdqa64 zmm16, [rdx+1216]
vpmadd52luq zmm17, zmm4, zmm20
vpmadd52huq zmm16, zmm4, zmm20
vpmadd52luq zmm14, zmm4, zmm21
vpmadd52huq zmm3, zmm4, zmm21
vpmadd52luq zmm23, zmm4, zmm22
vpmadd52huq zmm24, zmm4, zmm22
vpmadd52luq zmm25, zmm4, zmm1
vpmadd52huq zmm26, zmm4, zmm1
vpbroadcastq zmm4, [rsi+120]
vpmadd52luq zmm5, zmm4, zmm0
vpmadd52huq zmm6, zmm4, zmm0
vpmadd52luq zmm8, zmm4, zmm7
vpmadd52huq zmm9, zmm4, zmm7
vpmadd52luq zmm11, zmm4, zmm10
vpmadd52huq zmm12, zmm4, zmm10
vpmadd52luq zmm18, zmm4, zmm13
vpmadd52huq zmm2, zmm4, zmm13
vpmadd52luq zmm17, zmm4, zmm19
vpmadd52huq zmm16, zmm4, zmm19
vpmadd52luq zmm14, zmm4, zmm20
vpmadd52huq zmm3, zmm4, zmm20
vpmadd52luq zmm23, zmm4, zmm21
vpmadd52huq zmm24, zmm4, zmm21
vpmadd52luq zmm25, zmm4, zmm22
vpmadd52huq zmm26, zmm4, zmm22
vpmadd52luq zmm27, zmm4, zmm1
vpmadd52huq zmm28, zmm4, zmm1
vpbroadcastq zmm4, [rsi+184]
vpmadd52luq zmm8, zmm4, zmm0
vpmadd52huq zmm9, zmm4, zmm0
vpmadd52luq zmm11, zmm4, zmm7
vpmadd52huq zmm12, zmm4, zmm7
vpmadd52luq zmm18, zmm4, zmm10
vpmadd52huq zmm2, zmm4, zmm10
vpmadd52luq zmm17, zmm4, zmm13
vpmadd52huq zmm16, zmm4, zmm13
vpmadd52luq zmm14, zmm4, zmm19
vpmadd52huq zmm3, zmm4, zmm19
vpmadd52luq zmm23, zmm4, zmm20
vpmadd52huq zmm24, zmm4, zmm20
vpmadd52luq zmm25, zmm4, zmm21
vpmadd52huq zmm26, zmm4, zmm21
vpmadd52luq zmm27, zmm4, zmm22
vpmadd52huq zmm28, zmm4, zmm22
vpmadd52luq zmm29, zmm4, zmm1
vpmadd52huq zmm30, zmm4, zmm1
vpbroadcastq zmm4, [rsi+248]
vpmadd52luq zmm11, zmm4, zmm0
vpmadd52huq zmm12, zmm4, zmm0
vpmadd52luq zmm18, zmm4, zmm7
vpmadd52huq zmm2, zmm4, zmm7
vpmadd52luq zmm17, zmm4, zmm10
vpmadd52huq zmm16, zmm4, zmm10
vpmadd52luq zmm14, zmm4, zmm13
vpmadd52huq zmm3, zmm4, zmm13
vpmadd52luq zmm23, zmm4, zmm19
vpmadd52huq zmm24, zmm4, zmm19
vpmadd52luq zmm25, zmm4, zmm20
vpmadd52huq zmm26, zmm4, zmm20
vpmadd52luq zmm27, zmm4, zmm21
vpmadd52huq zmm28, zmm4, zmm21
vpmadd52luq zmm29, zmm4, zmm22
vpmadd52huq zmm30, zmm4, zmm22
vpmadd52luq zmm31, zmm4, zmm1
vpmadd52huq zmm15, zmm4, zmm1
vpbroadcastq zmm4, [rsi+312]
vpmadd52luq zmm18, zmm4, zmm0
vpmadd52huq zmm2, zmm4, zmm0
vpmadd52luq zmm17, zmm4, zmm7
vpmadd52huq zmm16, zmm4, zmm7
vpmadd52luq zmm14, zmm4, zmm10
vpmadd52huq zmm3, zmm4, zmm10
vpmadd52luq zmm23, zmm4, zmm13
vpmadd52huq zmm24, zmm4, zmm13
vpmadd52luq zmm25, zmm4, zmm19
vpmadd52huq zmm26, zmm4, zmm19
vpmadd52luq zmm27, zmm4, zmm20
vpmadd52huq zmm28, zmm4, zmm20
vpmadd52luq zmm29, zmm4, zmm21
vpmadd52huq zmm30, zmm4, zmm21
vpmadd52luq zmm31, zmm4, zmm22
vpmadd52huq zmm15, zmm4, zmm22
vmovdqa64 [rdx+1216], zmm18
vmovdqa64 zmm18, [rdx+1408]
vmovdqa64 [rdx+1600], zmm11
vmovdqa64 zmm11, [rdx+1344]
vpmadd52luq zmm18, zmm4, zmm1
vpmadd52huq zmm11, zmm4, zmm1
vpbroadcastq zmm4, [rsi+376]
vpmadd52luq zmm17, zmm4, zmm0
vpmadd52huq zmm16, zmm4, zmm0
vpmadd52luq zmm14, zmm4, zmm7
vpmadd52huq zmm3, zmm4, zmm7
vpmadd52luq zmm23, zmm4, zmm10
vpmadd52huq zmm24, zmm4, zmm10
vpmadd52luq zmm25, zmm4, zmm13
vpmadd52huq zmm26, zmm4, zmm13
vpmadd52luq zmm27, zmm4, zmm19
vpmadd52huq zmm28, zmm4, zmm19
vpmadd52luq zmm29, zmm4, zmm20
vpmadd52huq zmm30, zmm4, zmm20
vpmadd52luq zmm31, zmm4, zmm21
vpmadd52huq zmm15, zmm4, zmm21
vpmadd52luq zmm18, zmm4, zmm22
vpmadd52huq zmm11, zmm4, zmm22
vmovdqa64 [rdx+1344], zmm17
vmovdqa64 zmm17, [rdx+1152]
vmovdqa64 [rdx+1408], zmm8
vmovdqa64 zmm8, [rdx+1024]
vpmadd52luq zmm17, zmm4, zmm1
vpmadd52huq zmm8, zmm4, zmm1
vpbroadcastq zmm4, [rsi+440]
vpmadd52luq zmm14, zmm4, zmm0
vpmadd52huq zmm3, zmm4, zmm0
vpmadd52luq zmm23, zmm4, zmm7
vpmadd52huq zmm24, zmm4, zmm7
vpmadd52luq zmm25, zmm4, zmm10
vpmadd52huq zmm26, zmm4, zmm10
vpmadd52luq zmm27, zmm4, zmm13
vpmadd52huq zmm28, zmm4, zmm13
vpmadd52luq zmm29, zmm4, zmm19
vpmadd52huq zmm30, zmm4, zmm19
vpmadd52luq zmm31, zmm4, zmm20
vpmadd52huq zmm15, zmm4, zmm20
vpmadd52luq zmm18, zmm4, zmm21
vpmadd52huq zmm11, zmm4, zmm21
vpmadd52luq zmm17, zmm4, zmm22
vpmadd52huq zmm8, zmm4, zmm22
vmovdqa64 zmm0, [rdx+1664]
vmovdqa64 zmm7, [rdx+1728]
vpmadd52luq zmm0, zmm4, zmm1
vpmadd52huq zmm7, zmm4, zmm1
vmovdqa64 zmm1, [rdx+1536]
vpaddq zmm1, zmm1, zmm1
vpaddq zmm4, zmm6, zmm6
vpaddq zmm6, zmm9, zmm9
vpaddq zmm9, zmm12, zmm12
vpaddq zmm2, zmm2, zmm2
vpaddq zmm10, zmm16, zmm16
vpaddq zmm3, zmm3, zmm3
vpaddq zmm12, zmm24, zmm24
vpaddq zmm13, zmm26, zmm26
vpaddq zmm16, zmm28, zmm28
vpaddq zmm19, zmm30, zmm30
vpaddq zmm15, zmm15, zmm15
vpaddq zmm11, zmm11, zmm11
vpaddq zmm8, zmm8, zmm8
vpaddq zmm7, zmm7, zmm7
vmovdqa64 zmm20, [rdx+1472]
vpaddq zmm20, zmm20, zmm20
vpxord zmm21, zmm21, zmm21
valignq zmm21, zmm1, zmm21, 7
valignq zmm1, zmm4, zmm1, 7
valignq zmm4, zmm6, zmm4, 7
valignq zmm6, zmm9, zmm6, 7
valignq zmm9, zmm2, zmm9, 7
valignq zmm2, zmm10, zmm2, 7
valignq zmm10, zmm3, zmm10, 7
valignq zmm3, zmm12, zmm3, 7
valignq zmm12, zmm13, zmm12, 7
valignq zmm13, zmm16, zmm13, 7
valignq zmm16, zmm19, zmm16, 7
valignq zmm19, zmm15, zmm19, 7
valignq zmm15, zmm11, zmm15, 7
valignq zmm11, zmm8, zmm11, 7
valignq zmm8, zmm7, zmm8, 7
valignq zmm7, zmm20, zmm7, 7
vpaddq zmm20, zmm21, [rdx+1280]
vpaddq zmm1, zmm1, zmm5
vpaddq zmm4, zmm4, [rdx+1408]
vpaddq zmm5, zmm6, [rdx+1600]
vpaddq zmm6, zmm9, [rdx+1216]
vpaddq zmm2, zmm2, [rdx+1344]
vpaddq zmm9, zmm10, zmm14
vpaddq zmm3, zmm3, zmm23
vpaddq zmm10, zmm12, zmm25
vpaddq zmm12, zmm13, zmm27
vpaddq zmm13, zmm16, zmm29
vpaddq zmm14, zmm19, zmm31
vpaddq zmm15, zmm15, zmm18
vpaddq zmm11, zmm11, zmm17
vpaddq zmm0, zmm8, zmm0
vpaddq zmm7, zmm7, [rdx+1088]
vpsrlq zmm8, zmm20, 51
vpsrlq zmm16, zmm1, 51
vpsrlq zmm17, zmm4, 51
vpsrlq zmm18, zmm5, 51
vpsrlq zmm19, zmm6, 51
vpsrlq zmm21, zmm2, 51
vpsrlq zmm22, zmm9, 51
vpsrlq zmm23, zmm3, 51
vpsrlq zmm24, zmm10, 51
vpsrlq zmm25, zmm12, 51
vpsrlq zmm26, zmm13, 51
vpsrlq zmm27, zmm14, 51
vpsrlq zmm28, zmm15, 51
vpsrlq zmm29, zmm11, 51
vpsrlq zmm30, zmm0, 51
vpsrlq zmm31, zmm7, 51
vmovdqa64 [rdx+1088], zmm7
vpxord zmm7, zmm7, zmm7
valignq zmm7, zmm8, zmm7, 7
valignq zmm8, zmm16, zmm8, 7
valignq zmm16, zmm17, zmm16, 7
valignq zmm17, zmm18, zmm17, 7
valignq zmm18, zmm19, zmm18, 7
valignq zmm19, zmm21, zmm19, 7
valignq zmm21, zmm22, zmm21, 7
valignq zmm22, zmm23, zmm22, 7
valignq zmm23, zmm24, zmm23, 7
valignq zmm24, zmm25, zmm24, 7
valignq zmm25, zmm26, zmm25, 7
valignq zmm26, zmm27, zmm26, 7
valignq zmm27, zmm28, zmm27, 7
valignq zmm28, zmm29, zmm28, 7
valignq zmm29, zmm30, zmm29, 7
valignq zmm30, zmm31, zmm30, 7
vmovdqa64 zmm31, [rcx+32256]
vpandq zmm20, zmm20, zmm31
vpandq zmm1, zmm1, zmm31
vpandq zmm4, zmm4, zmm31
vpandq zmm5, zmm5, zmm31
vpandq zmm6, zmm6, zmm31
vpandq zmm2, zmm2, zmm31
vpandq zmm9, zmm9, zmm31
vpandq zmm3, zmm3, zmm31
vpaddq zmm7, zmm20, zmm7
vpaddq zmm1, zmm1, zmm8
vpaddq zmm4, zmm4, zmm16
vpaddq zmm5, zmm5, zmm17
vpaddq zmm6, zmm6, zmm18
vpaddq zmm2, zmm2, zmm19
vpaddq zmm8, zmm9, zmm21
vpaddq zmm3, zmm3, zmm22
vpandq zmm9, zmm10, zmm31
vpandq zmm10, zmm12, zmm31
vpandq zmm12, zmm13, zmm31
vpandq zmm13, zmm14, zmm31
vpandq zmm14, zmm15, zmm31
vpandq zmm11, zmm11, zmm31
vpandq zmm0, zmm0, zmm31
vpandq zmm15, zmm31, [rdx+1088]
vpaddq zmm9, zmm9, zmm23
vpaddq zmm10, zmm10, zmm24
vpaddq zmm12, zmm12, zmm25
vpaddq zmm13, zmm13, zmm26
vpaddq zmm14, zmm14, zmm27
vpaddq zmm11, zmm11, zmm28
vpaddq zmm0, zmm0, zmm29
vpaddq zmm15, zmm15, zmm30
vmovdqa64 [rdx+0], zmm7
vmovdqa64 [rdx+64], zmm1
vmovdqa64 [rdx+128], zmm4
vmovdqa64 [rdx+192], zmm5
vmovdqa64 [rdx+256], zmm6
vmovdqa64 [rdx+320], zmm2
vmovdqa64 [rdx+384], zmm8
vmovdqa64 [rdx+448], zmm3
vmovdqa64 [rdx+512], zmm9
vmovdqa64 [rdx+576], zmm10
vmovdqa64 [rdx+640], zmm12
vmovdqa64 [rdx+704], zmm13
vmovdqa64 [rdx+768], zmm14
vmovdqa64 [rdx+832], zmm11
vmovdqa64 [rdx+896], zmm0
vmovdqa64 [rdx+960], zmm15
vmovdqa64 zmm0, [rcx+32320]
vpandq zmm0, zmm0, [rdx+448]
vpxord zmm1, zmm1, zmm1
vpbroadcastq zmm2, [rdx+488]
vmovdqa64 zmm3, [rcx+0]
vmovdqa64 zmm4, [rdx+0]
vpmadd52luq zmm4, zmm2, zmm3
vpmadd52huq zmm1, zmm2, zmm3
vpxord zmm3, zmm3, zmm3
vmovdqa64 zmm5, [rcx+64]
vmovdqa64 zmm6, [rdx+64]
vpmadd52luq zmm6, zmm2, zmm5
vpmadd52huq zmm3, zmm2, zmm5
vpxord zmm5, zmm5, zmm5
vmovdqa64 zmm7, [rcx+128]
vmovdqa64 zmm8, [rdx+128]
vpmadd52luq zmm8, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpxord zmm7, zmm7, zmm7
vmovdqa64 zmm9, [rcx+192]
vmovdqa64 zmm10, [rdx+192]
vpmadd52luq zmm10, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpxord zmm9, zmm9, zmm9
vmovdqa64 zmm11, [rcx+256]
vmovdqa64 zmm12, [rdx+256]
vpmadd52luq zmm12, zmm2, zmm11
vpmadd52huq zmm9, zmm2, zmm11
vpxord zmm11, zmm11, zmm11
vmovdqa64 zmm13, [rcx+320]
vmovdqa64 zmm14, [rdx+320]
vpmadd52luq zmm14, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpxord zmm13, zmm13, zmm13
vmovdqa64 zmm15, [rcx+384]
vmovdqa64 zmm16, [rdx+384]
vpmadd52luq zmm16, zmm2, zmm15
vpmadd52huq zmm13, zmm2, zmm15
vpxord zmm15, zmm15, zmm15
vmovdqa64 zmm17, [rcx+448]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+496]
vmovdqa64 zmm17, [rcx+512]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+576]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+640]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+704]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+768]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+832]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+896]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+960]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+504]
vmovdqa64 zmm17, [rcx+1024]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+1088]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+1152]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+1216]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+1280]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+1344]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+1408]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+1472]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+512]
vmovdqa64 zmm17, [rcx+1536]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+1600]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+1664]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+1728]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+1792]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+1856]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+1920]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+1984]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+520]
vmovdqa64 zmm17, [rcx+2048]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+2112]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+2176]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+2240]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+2304]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+2368]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+2432]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+2496]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+528]
vmovdqa64 zmm17, [rcx+2560]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+2624]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+2688]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+2752]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+2816]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+2880]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+2944]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+3008]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+536]
vmovdqa64 zmm17, [rcx+3072]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+3136]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+3200]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+3264]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+3328]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+3392]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+3456]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+3520]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+544]
vmovdqa64 zmm17, [rcx+3584]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+3648]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+3712]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+3776]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+3840]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+3904]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+3968]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+4032]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+552]
vmovdqa64 zmm17, [rcx+4096]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+4160]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+4224]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+4288]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+4352]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+4416]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+4480]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+4544]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+560]
vmovdqa64 zmm17, [rcx+4608]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+4672]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+4736]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+4800]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+4864]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+4928]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+4992]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+5056]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+568]
vmovdqa64 zmm17, [rcx+5120]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+5184]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+5248]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+5312]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+5376]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+5440]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+5504]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+5568]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+576]
vmovdqa64 zmm17, [rcx+5632]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+5696]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+5760]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+5824]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+5888]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+5952]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+6016]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+6080]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+584]
vmovdqa64 zmm17, [rcx+6144]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+6208]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+6272]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+6336]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+6400]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+6464]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+6528]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+6592]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+592]
vmovdqa64 zmm17, [rcx+6656]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+6720]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+6784]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+6848]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+6912]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+6976]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+7040]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+7104]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+600]
vmovdqa64 zmm17, [rcx+7168]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+7232]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+7296]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+7360]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+7424]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+7488]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+7552]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+7616]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+608]
vmovdqa64 zmm17, [rcx+7680]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+7744]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+7808]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+7872]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+7936]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+8000]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+8064]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+8128]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+616]
vmovdqa64 zmm17, [rcx+8192]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+8256]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+8320]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+8384]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+8448]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+8512]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+8576]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+8640]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+624]
vmovdqa64 zmm17, [rcx+8704]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+8768]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+8832]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+8896]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+8960]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+9024]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+9088]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+9152]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+632]
vmovdqa64 zmm17, [rcx+9216]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+9280]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+9344]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+9408]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+9472]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+9536]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+9600]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+9664]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+640]
vmovdqa64 zmm17, [rcx+9728]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+9792]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+9856]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+9920]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+9984]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+10048]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+10112]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+10176]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+648]
vmovdqa64 zmm17, [rcx+10240]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+10304]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+10368]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+10432]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+10496]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+10560]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+10624]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+10688]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+656]
vmovdqa64 zmm17, [rcx+10752]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+10816]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+10880]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+10944]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+11008]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+11072]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+11136]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+11200]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+664]
vmovdqa64 zmm17, [rcx+11264]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+11328]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+11392]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+11456]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+11520]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+11584]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+11648]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+11712]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+672]
vmovdqa64 zmm17, [rcx+11776]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+11840]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+11904]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+11968]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+12032]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+12096]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+12160]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+12224]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+680]
vmovdqa64 zmm17, [rcx+12288]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+12352]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+12416]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+12480]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+12544]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+12608]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+12672]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+12736]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+688]
vmovdqa64 zmm17, [rcx+12800]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+12864]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+12928]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+12992]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+13056]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+13120]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+13184]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+13248]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+696]
vmovdqa64 zmm17, [rcx+13312]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+13376]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+13440]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+13504]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+13568]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+13632]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+13696]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+13760]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+704]
vmovdqa64 zmm17, [rcx+13824]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+13888]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+13952]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+14016]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+14080]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+14144]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+14208]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+14272]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+712]
vmovdqa64 zmm17, [rcx+14336]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+14400]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+14464]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+14528]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+14592]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+14656]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+14720]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+14784]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+720]
vmovdqa64 zmm17, [rcx+14848]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+14912]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+14976]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+15040]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+15104]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+15168]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+15232]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+15296]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+728]
vmovdqa64 zmm17, [rcx+15360]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+15424]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+15488]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+15552]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+15616]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+15680]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+15744]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+15808]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+736]
vmovdqa64 zmm17, [rcx+15872]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+15936]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+16000]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+16064]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+16128]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+16192]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+16256]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+16320]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+744]
vmovdqa64 zmm17, [rcx+16384]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+16448]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+16512]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+16576]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+16640]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+16704]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+16768]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+16832]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+752]
vmovdqa64 zmm17, [rcx+16896]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+16960]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+17024]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+17088]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+17152]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+17216]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+17280]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+17344]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+760]
vmovdqa64 zmm17, [rcx+17408]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+17472]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+17536]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+17600]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+17664]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+17728]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+17792]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+17856]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+768]
vmovdqa64 zmm17, [rcx+17920]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+17984]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+18048]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+18112]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+18176]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+18240]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+18304]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+18368]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+776]
vmovdqa64 zmm17, [rcx+18432]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+18496]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+18560]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+18624]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+18688]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+18752]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+18816]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+18880]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+784]
vmovdqa64 zmm17, [rcx+18944]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+19008]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+19072]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+19136]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+19200]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+19264]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+19328]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+19392]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+792]
vmovdqa64 zmm17, [rcx+19456]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+19520]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+19584]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+19648]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+19712]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+19776]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+19840]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+19904]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+800]
vmovdqa64 zmm17, [rcx+19968]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+20032]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+20096]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+20160]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+20224]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+20288]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+20352]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+20416]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+808]
vmovdqa64 zmm17, [rcx+20480]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+20544]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+20608]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+20672]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+20736]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+20800]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+20864]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+20928]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+816]
vmovdqa64 zmm17, [rcx+20992]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+21056]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+21120]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+21184]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+21248]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+21312]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+21376]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+21440]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+824]
vmovdqa64 zmm17, [rcx+21504]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+21568]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+21632]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+21696]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+21760]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+21824]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+21888]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+21952]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+832]
vmovdqa64 zmm17, [rcx+22016]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+22080]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+22144]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+22208]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+22272]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+22336]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+22400]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+22464]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+840]
vmovdqa64 zmm17, [rcx+22528]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+22592]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+22656]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+22720]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+22784]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+22848]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+22912]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+22976]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+848]
vmovdqa64 zmm17, [rcx+23040]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+23104]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+23168]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+23232]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+23296]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+23360]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+23424]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+23488]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+856]
vmovdqa64 zmm17, [rcx+23552]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+23616]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+23680]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+23744]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+23808]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+23872]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+23936]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+24000]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+864]
vmovdqa64 zmm17, [rcx+24064]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+24128]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+24192]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+24256]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+24320]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+24384]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+24448]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+24512]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+872]
vmovdqa64 zmm17, [rcx+24576]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+24640]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+24704]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+24768]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+24832]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+24896]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+24960]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+25024]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+880]
vmovdqa64 zmm17, [rcx+25088]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+25152]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+25216]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+25280]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+25344]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+25408]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+25472]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+25536]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+888]
vmovdqa64 zmm17, [rcx+25600]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+25664]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+25728]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+25792]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+25856]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+25920]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+25984]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+26048]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+896]
vmovdqa64 zmm17, [rcx+26112]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+26176]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+26240]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+26304]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+26368]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+26432]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+26496]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+26560]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+904]
vmovdqa64 zmm17, [rcx+26624]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+26688]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+26752]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+26816]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+26880]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+26944]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+27008]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+27072]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+912]
vmovdqa64 zmm17, [rcx+27136]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+27200]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+27264]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+27328]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+27392]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+27456]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+27520]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+27584]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+920]
vmovdqa64 zmm17, [rcx+27648]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+27712]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+27776]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+27840]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+27904]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+27968]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+28032]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+28096]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+928]
vmovdqa64 zmm17, [rcx+28160]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+28224]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+28288]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+28352]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+28416]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+28480]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+28544]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+28608]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+936]
vmovdqa64 zmm17, [rcx+28672]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+28736]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+28800]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+28864]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+28928]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+28992]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+29056]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+29120]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+944]
vmovdqa64 zmm17, [rcx+29184]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+29248]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+29312]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+29376]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+29440]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+29504]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+29568]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+29632]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+952]
vmovdqa64 zmm17, [rcx+29696]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+29760]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+29824]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+29888]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+29952]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+30016]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+30080]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+30144]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+960]
vmovdqa64 zmm17, [rcx+30208]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+30272]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+30336]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+30400]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+30464]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+30528]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+30592]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+30656]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+968]
vmovdqa64 zmm17, [rcx+30720]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+30784]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+30848]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+30912]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+30976]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+31040]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+31104]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+31168]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+976]
vmovdqa64 zmm17, [rcx+31232]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+31296]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+31360]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+31424]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+31488]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+31552]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+31616]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+31680]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpbroadcastq zmm2, [rdx+984]
vmovdqa64 zmm17, [rcx+31744]
vpmadd52luq zmm4, zmm2, zmm17
vpmadd52huq zmm1, zmm2, zmm17
vmovdqa64 zmm17, [rcx+31808]
vpmadd52luq zmm6, zmm2, zmm17
vpmadd52huq zmm3, zmm2, zmm17
vmovdqa64 zmm17, [rcx+31872]
vpmadd52luq zmm8, zmm2, zmm17
vpmadd52huq zmm5, zmm2, zmm17
vmovdqa64 zmm17, [rcx+31936]
vpmadd52luq zmm10, zmm2, zmm17
vpmadd52huq zmm7, zmm2, zmm17
vmovdqa64 zmm17, [rcx+32000]
vpmadd52luq zmm12, zmm2, zmm17
vpmadd52huq zmm9, zmm2, zmm17
vmovdqa64 zmm17, [rcx+32064]
vpmadd52luq zmm14, zmm2, zmm17
vpmadd52huq zmm11, zmm2, zmm17
vmovdqa64 zmm17, [rcx+32128]
vpmadd52luq zmm16, zmm2, zmm17
vpmadd52huq zmm13, zmm2, zmm17
vmovdqa64 zmm17, [rcx+32192]
vpmadd52luq zmm0, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpaddq zmm1, zmm1, zmm1
vpaddq zmm2, zmm3, zmm3
vpaddq zmm3, zmm5, zmm5
vpaddq zmm5, zmm7, zmm7
vpaddq zmm7, zmm9, zmm9
vpaddq zmm9, zmm11, zmm11
vpaddq zmm11, zmm13, zmm13
vpxord zmm13, zmm13, zmm13
valignq zmm13, zmm1, zmm13, 7
valignq zmm1, zmm2, zmm1, 7
valignq zmm2, zmm3, zmm2, 7
vpaddq zmm15, zmm15, zmm15
valignq zmm3, zmm5, zmm3, 7
valignq zmm5, zmm7, zmm5, 7
valignq zmm7, zmm9, zmm7, 7
valignq zmm9, zmm11, zmm9, 7
valignq zmm11, zmm15, zmm11, 7
vpaddq zmm4, zmm13, zmm4
vpaddq zmm1, zmm1, zmm6
vpaddq zmm2, zmm2, zmm8
vpaddq zmm3, zmm3, zmm10
vpaddq zmm5, zmm5, zmm12
vpaddq zmm6, zmm7, zmm14
vpaddq zmm7, zmm9, zmm16
vpsrlq zmm8, zmm4, 51
vpsrlq zmm9, zmm1, 51
vpsrlq zmm10, zmm2, 51
vpaddq zmm0, zmm11, zmm0
vpsrlq zmm11, zmm3, 51
vpsrlq zmm12, zmm5, 51
vpsrlq zmm13, zmm6, 51
vpsrlq zmm14, zmm7, 51
vpxord zmm15, zmm15, zmm15
valignq zmm15, zmm8, zmm15, 7
valignq zmm8, zmm9, zmm8, 7
valignq zmm9, zmm10, zmm9, 7
vpsrlq zmm16, zmm0, 51
valignq zmm10, zmm11, zmm10, 7
valignq zmm11, zmm12, zmm11, 7
valignq zmm12, zmm13, zmm12, 7
valignq zmm13, zmm14, zmm13, 7
vmovdqa64 zmm17, [rcx+32256]
vpandq zmm4, zmm4, zmm17
vpandq zmm1, zmm1, zmm17
vpandq zmm2, zmm2, zmm17
valignq zmm14, zmm16, zmm14, 7
vpandq zmm3, zmm3, zmm17
vpandq zmm5, zmm5, zmm17
vpandq zmm6, zmm6, zmm17
vpandq zmm7, zmm7, zmm17
vpaddq zmm4, zmm4, zmm15
vpaddq zmm1, zmm1, zmm8
vpaddq zmm2, zmm2, zmm9
vpandq zmm0, zmm0, zmm17
vpaddq zmm3, zmm3, zmm10
vpaddq zmm5, zmm5, zmm11
vpaddq zmm6, zmm6, zmm12
vpaddq zmm7, zmm7, zmm13
vmovdqa64 [rdi+0], zmm4
vmovdqa64 [rdi+64], zmm1
vmovdqa64 [rdi+128], zmm2
vpaddq zmm0, zmm0, zmm14
vmovdqa64 [rdi+192], zmm3
vmovdqa64 [rdi+256], zmm5
vmovdqa64 [rdi+320], zmm6
vmovdqa64 [rdi+384], zmm7
vmovdqa64 [rdi+448], zmm0
vzeroupper
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn multiply_4096(
        r: *mut u64,
        b: *const u64,
        scratch: *mut u64,
        pool: *const u64,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vpbroadcastq zmm0, [rsi+0]
vmovdqa64 zmm1, [rdi+0]
vpxord zmm2, zmm2, zmm2
vpxord zmm3, zmm3, zmm3
vpmadd52luq zmm2, zmm0, zmm1
vpmadd52huq zmm3, zmm0, zmm1
vmovdqa64 zmm4, [rdi+64]
vpxord zmm5, zmm5, zmm5
vpxord zmm6, zmm6, zmm6
vpmadd52luq zmm5, zmm0, zmm4
vpmadd52huq zmm6, zmm0, zmm4
vmovdqa64 zmm7, [rdi+128]
vpxord zmm8, zmm8, zmm8
vpxord zmm9, zmm9, zmm9
vpmadd52luq zmm8, zmm0, zmm7
vpmadd52huq zmm9, zmm0, zmm7
vmovdqa64 zmm10, [rdi+192]
vpxord zmm11, zmm11, zmm11
vpxord zmm12, zmm12, zmm12
vpmadd52luq zmm11, zmm0, zmm10
vpmadd52huq zmm12, zmm0, zmm10
vmovdqa64 zmm13, [rdi+256]
vpxord zmm14, zmm14, zmm14
vpxord zmm15, zmm15, zmm15
vpmadd52luq zmm14, zmm0, zmm13
vpmadd52huq zmm15, zmm0, zmm13
vmovdqa64 zmm16, [rdi+320]
vpxord zmm17, zmm17, zmm17
vpxord zmm18, zmm18, zmm18
vpmadd52luq zmm17, zmm0, zmm16
vpmadd52huq zmm18, zmm0, zmm16
vmovdqa64 zmm19, [rdi+384]
vpxord zmm20, zmm20, zmm20
vpxord zmm21, zmm21, zmm21
vpmadd52luq zmm20, zmm0, zmm19
vpmadd52huq zmm21, zmm0, zmm19
vmovdqa64 zmm22, [rdi+448]
vpxord zmm23, zmm23, zmm23
vpxord zmm24, zmm24, zmm24
vpmadd52luq zmm23, zmm0, zmm22
vpmadd52huq zmm24, zmm0, zmm22
vmovdqa64 zmm25, [rdi+512]
vpxord zmm26, zmm26, zmm26
vpxord zmm27, zmm27, zmm27
vpmadd52luq zmm26, zmm0, zmm25
vpmadd52huq zmm27, zmm0, zmm25
vmovdqa64 zmm28, [rdi+576]
vpxord zmm29, zmm29, zmm29
vpxord zmm30, zmm30, zmm30
vpmadd52luq zmm29, zmm0, zmm28
vpmadd52huq zmm30, zmm0, zmm28
vmovdqa64 zmm31, [rdi+640]
vmovdqa64 [rdx+1344], zmm3
vmovdqa64 [rdx+1408], zmm2
vpxord zmm3, zmm3, zmm3
vpxord zmm2, zmm2, zmm2
vpmadd52luq zmm3, zmm0, zmm31
vpmadd52huq zmm2, zmm0, zmm31
vpbroadcastq zmm0, [rsi+64]
vpmadd52luq zmm5, zmm0, zmm1
vpmadd52huq zmm6, zmm0, zmm1
vpmadd52luq zmm8, zmm0, zmm4
vpmadd52huq zmm9, zmm0, zmm4
vpmadd52luq zmm11, zmm0, zmm7
vpmadd52huq zmm12, zmm0, zmm7
vpmadd52luq zmm14, zmm0, zmm10
vpmadd52huq zmm15, zmm0, zmm10
vpmadd52luq zmm17, zmm0, zmm13
vpmadd52huq zmm18, zmm0, zmm13
vpmadd52luq zmm20, zmm0, zmm16
vpmadd52huq zmm21, zmm0, zmm16
vpmadd52luq zmm23, zmm0, zmm19
vpmadd52huq zmm24, zmm0, zmm19
vpmadd52luq zmm26, zmm0, zmm22
vpmadd52huq zmm27, zmm0, zmm22
vpmadd52luq zmm29, zmm0, zmm25
vpmadd52huq zmm30, zmm0, zmm25
vpmadd52luq zmm3, zmm0, zmm28
vpmadd52huq zmm2, zmm0, zmm28
vmovdqa64 [rdx+1472], zmm6
vmovdqa64 [rdx+1536], zmm5
vpxord zmm6, zmm6, zmm6
vpxord zmm5, zmm5, zmm5
vpmadd52luq zmm6, zmm0, zmm31
vpmadd52huq zmm5, zmm0, zmm31
vpbroadcastq zmm0, [rsi+128]
vpmadd52luq zmm8, zmm0, zmm1
vpmadd52huq zmm9, zmm0, zmm1
vpmadd52luq zmm11, zmm0, zmm4
vpmadd52huq zmm12, zmm0, zmm4
vpmadd52luq zmm14, zmm0, zmm7
vpmadd52huq zmm15, zmm0, zmm7
vpmadd52luq zmm17, zmm0, zmm10
vpmadd52huq zmm18, zmm0, zmm10
vpmadd52luq zmm20, zmm0, zmm13
vpmadd52huq zmm21, zmm0, zmm13
vpmadd52luq zmm23, zmm0, zmm16
vpmadd52huq zmm24, zmm0, zmm16
vpmadd52luq zmm26, zmm0, zmm19
vpmadd52huq zmm27, zmm0, zmm19
vpmadd52luq zmm29, zmm0, zmm22
vpmadd52huq zmm30, zmm0, zmm22
vpmadd52luq zmm3, zmm0, zmm25
vpmadd52huq zmm2, zmm0, zmm25
vpmadd52luq zmm6, zmm0, zmm28
vpmadd52huq zmm5, zmm0, zmm28
vmovdqa64 [rdx+1600], zmm9
vmovdqa64 [rdx+1664], zmm8
vpxord zmm9, zmm9, zmm9
vpxord zmm8, zmm8, zmm8
vpmadd52luq zmm9, zmm0, zmm31
vpmadd52huq zmm8, zmm0, zmm31
vpbroadcastq zmm0, [rsi+192]
vpmadd52luq zmm11, zmm0, zmm1
vpmadd52huq zmm12, zmm0, zmm1
vpmadd52luq zmm14, zmm0, zmm4
vpmadd52huq zmm15, zmm0, zmm4
vpmadd52luq zmm17, zmm0, zmm7
vpmadd52huq zmm18, zmm0, zmm7
vpmadd52luq zmm20, zmm0, zmm10
vpmadd52huq zmm21, zmm0, zmm10
vpmadd52luq zmm23, zmm0, zmm13
vpmadd52huq zmm24, zmm0, zmm13
vpmadd52luq zmm26, zmm0, zmm16
vpmadd52huq zmm27, zmm0, zmm16
vpmadd52luq zmm29, zmm0, zmm19
vpmadd52huq zmm30, zmm0, zmm19
vpmadd52luq zmm3, zmm0, zmm22
vpmadd52huq zmm2, zmm0, zmm22
vpmadd52luq zmm6, zmm0, zmm25
vpmadd52huq zmm5, zmm0, zmm25
vpmadd52luq zmm9, zmm0, zmm28
vpmadd52huq zmm8, zmm0, zmm28
vmovdqa64 [rdx+1728], zmm12
vmovdqa64 [rdx+1792], zmm11
vpxord zmm12, zmm12, zmm12
vpxord zmm11, zmm11, zmm11
vpmadd52luq zmm12, zmm0, zmm31
vpmadd52huq zmm11, zmm0, zmm31
vpbroadcastq zmm0, [rsi+256]
vpmadd52luq zmm14, zmm0, zmm1
vpmadd52huq zmm15, zmm0, zmm1
vpmadd52luq zmm17, zmm0, zmm4
vpmadd52huq zmm18, zmm0, zmm4
vpmadd52luq zmm20, zmm0, zmm7
vpmadd52huq zmm21, zmm0, zmm7
vpmadd52luq zmm23, zmm0, zmm10
vpmadd52huq zmm24, zmm0, zmm10
vpmadd52luq zmm26, zmm0, zmm13
vpmadd52huq zmm27, zmm0, zmm13
vpmadd52luq zmm29, zmm0, zmm16
vpmadd52huq zmm30, zmm0, zmm16
vpmadd52luq zmm3, zmm0, zmm19
vpmadd52huq zmm2, zmm0, zmm19
vpmadd52luq zmm6, zmm0, zmm22
vpmadd52huq zmm5, zmm0, zmm22
vpmadd52luq zmm9, zmm0, zmm25
vpmadd52huq zmm8, zmm0, zmm25
vpmadd52luq zmm12, zmm0, zmm28
vpmadd52huq zmm11, zmm0, zmm28
vmovdqa64 [rdx+1856], zmm15
vmovdqa64 [rdx+1920], zmm14
vpxord zmm15, zmm15, zmm15
vpxord zmm14, zmm14, zmm14
vpmadd52luq zmm15, zmm0, zmm31
vpmadd52huq zmm14, zmm0, zmm31
vpbroadcastq zmm0, [rsi+320]
vpmadd52luq zmm17, zmm0, zmm1
vpmadd52huq zmm18, zmm0, zmm1
vpmadd52luq zmm20, zmm0, zmm4
vpmadd52huq zmm21, zmm0, zmm4
vpmadd52luq zmm23, zmm0, zmm7
vpmadd52huq zmm24, zmm0, zmm7
vpmadd52luq zmm26, zmm0, zmm10
vpmadd52huq zmm27, zmm0, zmm10
vpmadd52luq zmm29, zmm0, zmm13
vpmadd52huq zmm30, zmm0, zmm13
vpmadd52luq zmm3, zmm0, zmm16
vpmadd52huq zmm2, zmm0, zmm16
vpmadd52luq zmm6, zmm0, zmm19
vpmadd52huq zmm5, zmm0, zmm19
vpmadd52luq zmm9, zmm0, zmm22
vpmadd52huq zmm8, zmm0, zmm22
vpmadd52luq zmm12, zmm0, zmm25
vpmadd52huq zmm11, zmm0, zmm25
vpmadd52luq zmm15, zmm0, zmm28
vpmadd52huq zmm14, zmm0, zmm28
vmovdqa64 [rdx+1984], zmm18
vmovdqa64 [rdx+2048], zmm17
vpxord zmm18, zmm18, zmm18
vpxord zmm17, zmm17, zmm17
vpmadd52luq zmm18, zmm0, zmm31
vpmadd52huq zmm17, zmm0, zmm31
vpbroadcastq zmm0, [rsi+384]
vpmadd52luq zmm20, zmm0, zmm1
vpmadd52huq zmm21, zmm0, zmm1
vpmadd52luq zmm23, zmm0, zmm4
vpmadd52huq zmm24, zmm0, zmm4
vpmadd52luq zmm26, zmm0, zmm7
vpmadd52huq zmm27, zmm0, zmm7
vpmadd52luq zmm29, zmm0, zmm10
vpmadd52huq zmm30, zmm0, zmm10
vpmadd52luq zmm3, zmm0, zmm13
vpmadd52huq zmm2, zmm0, zmm13
vpmadd52luq zmm6, zmm0, zmm16
vpmadd52huq zmm5, zmm0, zmm16
vpmadd52luq zmm9, zmm0, zmm19
vpmadd52huq zmm8, zmm0, zmm19
vpmadd52luq zmm12, zmm0, zmm22
vpmadd52huq zmm11, zmm0, zmm22
vpmadd52luq zmm15, zmm0, zmm25
vpmadd52huq zmm14, zmm0, zmm25
vpmadd52luq zmm18, zmm0, zmm28
vpmadd52huq zmm17, zmm0, zmm28
vmovdqa64 [rdx+2112], zmm21
vmovdqa64 [rdx+2176], zmm20
vpxord zmm21, zmm21, zmm21
vpxord zmm20, zmm20, zmm20
vpmadd52luq zmm21, zmm0, zmm31
vpmadd52huq zmm20, zmm0, zmm31
vpbroadcastq zmm0, [rsi+448]
vpmadd52luq zmm23, zmm0, zmm1
vpmadd52huq zmm24, zmm0, zmm1
vpmadd52luq zmm26, zmm0, zmm4
vpmadd52huq zmm27, zmm0, zmm4
vpmadd52luq zmm29, zmm0, zmm7
vpmadd52huq zmm30, zmm0, zmm7
vpmadd52luq zmm3, zmm0, zmm10
vpmadd52huq zmm2, zmm0, zmm10
vpmadd52luq zmm6, zmm0, zmm13
vpmadd52huq zmm5, zmm0, zmm13
vpmadd52luq zmm9, zmm0, zmm16
vpmadd52huq zmm8, zmm0, zmm16
vpmadd52luq zmm12, zmm0, zmm19
vpmadd52huq zmm11, zmm0, zmm19
vpmadd52luq zmm15, zmm0, zmm22
vpmadd52huq zmm14, zmm0, zmm22
vpmadd52luq zmm18, zmm0, zmm25
vpmadd52huq zmm17, zmm0, zmm25
vpmadd52luq zmm21, zmm0, zmm28
vpmadd52huq zmm20, zmm0, zmm28
vmovdqa64 [rdx+2240], zmm24
vmovdqa64 [rdx+2304], zmm23
vpxord zmm24, zmm24, zmm24
vpxord zmm23, zmm23, zmm23
vpmadd52luq zmm24, zmm0, zmm31
vpmadd52huq zmm23, zmm0, zmm31
vpbroadcastq zmm0, [rsi+512]
vpmadd52luq zmm26, zmm0, zmm1
vpmadd52huq zmm27, zmm0, zmm1
vpmadd52luq zmm29, zmm0, zmm4
vpmadd52huq zmm30, zmm0, zmm4
vpmadd52luq zmm3, zmm0, zmm7
vpmadd52huq zmm2, zmm0, zmm7
vpmadd52luq zmm6, zmm0, zmm10
vpmadd52huq zmm5, zmm0, zmm10
vpmadd52luq zmm9, zmm0, zmm13
vpmadd52huq zmm8, zmm0, zmm13
vpmadd52luq zmm12, zmm0, zmm16
vpmadd52huq zmm11, zmm0, zmm16
vpmadd52luq zmm15, zmm0, zmm19
vpmadd52huq zmm14, zmm0, zmm19
vpmadd52luq zmm18, zmm0, zmm22
vpmadd52huq zmm17, zmm0, zmm22
vpmadd52luq zmm21, zmm0, zmm25
vpmadd52huq zmm20, zmm0, zmm25
vpmadd52luq zmm24, zmm0, zmm28
vpmadd52huq zmm23, zmm0, zmm28
vmovdqa64 [rdx+2368], zmm27
vmovdqa64 [rdx+2432], zmm26
vpxord zmm27, zmm27, zmm27
vpxord zmm26, zmm26, zmm26
vpmadd52luq zmm27, zmm0, zmm31
vpmadd52huq zmm26, zmm0, zmm31
vpbroadcastq zmm0, [rsi+576]
vpmadd52luq zmm29, zmm0, zmm1
vpmadd52huq zmm30, zmm0, zmm1
vpmadd52luq zmm3, zmm0, zmm4
vpmadd52huq zmm2, zmm0, zmm4
vpmadd52luq zmm6, zmm0, zmm7
vpmadd52huq zmm5, zmm0, zmm7
vpmadd52luq zmm9, zmm0, zmm10
vpmadd52huq zmm8, zmm0, zmm10
vpmadd52luq zmm12, zmm0, zmm13
vpmadd52huq zmm11, zmm0, zmm13
vpmadd52luq zmm15, zmm0, zmm16
vpmadd52huq zmm14, zmm0, zmm16
vpmadd52luq zmm18, zmm0, zmm19
vpmadd52huq zmm17, zmm0, zmm19
vpmadd52luq zmm21, zmm0, zmm22
vpmadd52huq zmm20, zmm0, zmm22
vpmadd52luq zmm24, zmm0, zmm25
vpmadd52huq zmm23, zmm0, zmm25
vpmadd52luq zmm27, zmm0, zmm28
vpmadd52huq zmm26, zmm0, zmm28
vmovdqa64 [rdx+2496], zmm30
vmovdqa64 [rdx+2560], zmm29
vpxord zmm30, zmm30, zmm30
vpxord zmm29, zmm29, zmm29
vpmadd52luq zmm30, zmm0, zmm31
vpmadd52huq zmm29, zmm0, zmm31
vpbroadcastq zmm0, [rsi+640]
vpmadd52luq zmm3, zmm0, zmm1
vpmadd52huq zmm2, zmm0, zmm1
vpmadd52luq zmm6, zmm0, zmm4
vpmadd52huq zmm5, zmm0, zmm4
vpmadd52luq zmm9, zmm0, zmm7
vpmadd52huq zmm8, zmm0, zmm7
vpmadd52luq zmm12, zmm0, zmm10
vpmadd52huq zmm11, zmm0, zmm10
vpmadd52luq zmm15, zmm0, zmm13
vpmadd52huq zmm14, zmm0, zmm13
vpmadd52luq zmm18, zmm0, zmm16
vpmadd52huq zmm17, zmm0, zmm16
vpmadd52luq zmm21, zmm0, zmm19
vpmadd52huq zmm20, zmm0, zmm19
vpmadd52luq zmm24, zmm0, zmm22
vpmadd52huq zmm23, zmm0, zmm22
vpmadd52luq zmm27, zmm0, zmm25
vpmadd52huq zmm26, zmm0, zmm25
vpmadd52luq zmm30, zmm0, zmm28
vpmadd52huq zmm29, zmm0, zmm28
vmovdqa64 [rdx+2624], zmm30
vmovdqa64 [rdx+2688], zmm29
vpxord zmm30, zmm30, zmm30
vpxord zmm29, zmm29, zmm29
vpmadd52luq zmm30, zmm0, zmm31
vpmadd52huq zmm29, zmm0, zmm31
vpxord zmm0, zmm0, zmm0
valignq zmm0, zmm1, zmm0, 7
vmovdqa64 [rdx+2752], zmm30
valignq zmm30, zmm4, zmm1, 7
valignq zmm1, zmm7, zmm4, 7
valignq zmm4, zmm10, zmm7, 7
valignq zmm7, zmm13, zmm10, 7
valignq zmm10, zmm16, zmm13, 7
valignq zmm13, zmm19, zmm16, 7
valignq zmm16, zmm22, zmm19, 7
valignq zmm19, zmm25, zmm22, 7
valignq zmm22, zmm28, zmm25, 7
valignq zmm25, zmm31, zmm28, 7
vpbroadcastq zmm31, [rsi+8]
vmovdqa64 zmm28, [rdx+1408]
vmovdqa64 [rdx+2816], zmm29
vmovdqa64 zmm29, [rdx+1344]
vpmadd52luq zmm28, zmm31, zmm0
vpmadd52huq zmm29, zmm31, zmm0
vmovdqa64 [rdx+1344], zmm29
vmovdqa64 zmm29, [rdx+1536]
vmovdqa64 [rdx+1408], zmm28
vmovdqa64 zmm28, [rdx+1472]
vpmadd52luq zmm29, zmm31, zmm30
vpmadd52huq zmm28, zmm31, zmm30
vmovdqa64 [rdx+1472], zmm27
vmovdqa64 zmm27, [rdx+1664]
vmovdqa64 [rdx+1536], zmm26
vmovdqa64 zmm26, [rdx+1600]
vpmadd52luq zmm27, zmm31, zmm1
vpmadd52huq zmm26, zmm31, zmm1
vmovdqa64 [rdx+1600], zmm24
vmovdqa64 zmm24, [rdx+1792]
vmovdqa64 [rdx+1664], zmm23
vmovdqa64 zmm23, [rdx+1728]
vpmadd52luq zmm24, zmm31, zmm4
vpmadd52huq zmm23, zmm31, zmm4
vmovdqa64 [rdx+1728], zmm21
vmovdqa64 zmm21, [rdx+1920]
vmovdqa64 [rdx+1792], zmm20
vmovdqa64 zmm20, [rdx+1856]
vpmadd52luq zmm21, zmm31, zmm7
vpmadd52huq zmm20, zmm31, zmm7
vmovdqa64 [rdx+1856], zmm18
vmovdqa64 zmm18, [rdx+2048]
vmovdqa64 [rdx+1920], zmm17
vmovdqa64 zmm17, [rdx+1984]
vpmadd52luq zmm18, zmm31, zmm10
vpmadd52huq zmm17, zmm31, zmm10
vmovdqa64 [rdx+1984], zmm15
vmovdqa64 zmm15, [rdx+2176]
vmovdqa64 [rdx+2048], zmm14
vmovdqa64 zmm14, [rdx+2112]
vpmadd52luq zmm15, zmm31, zmm13
vpmadd52huq zmm14, zmm31, zmm13
vmovdqa64 [rdx+2112], zmm12
vmovdqa64 zmm12, [rdx+2304]
vmovdqa64 [rdx+2176], zmm11
vmovdqa64 zmm11, [rdx+2240]
vpmadd52luq zmm12, zmm31, zmm16
vpmadd52huq zmm11, zmm31, zmm16
vmovdqa64 [rdx+2240], zmm9
vmovdqa64 zmm9, [rdx+2432]
vmovdqa64 [rdx+2304], zmm8
vmovdqa64 zmm8, [rdx+2368]
vpmadd52luq zmm9, zmm31, zmm19
vpmadd52huq zmm8, zmm31, zmm19
vmovdqa64 [rdx+2368], zmm6
vmovdqa64 zmm6, [rdx+2560]
vmovdqa64 [rdx+2432], zmm5
vmovdqa64 zmm5, [rdx+2496]
vpmadd52luq zmm6, zmm31, zmm22
vpmadd52huq zmm5, zmm31, zmm22
vpmadd52luq zmm3, zmm31, zmm25
vpmadd52huq zmm2, zmm31, zmm25
vpbroadcastq zmm31, [rsi+72]
vpmadd52luq zmm29, zmm31, zmm0
vpmadd52huq zmm28, zmm31, zmm0
vpmadd52luq zmm27, zmm31, zmm30
vpmadd52huq zmm26, zmm31, zmm30
vpmadd52luq zmm24, zmm31, zmm1
vpmadd52huq zmm23, zmm31, zmm1
vpmadd52luq zmm21, zmm31, zmm4
vpmadd52huq zmm20, zmm31, zmm4
vpmadd52luq zmm18, zmm31, zmm7
vpmadd52huq zmm17, zmm31, zmm7
vpmadd52luq zmm15, zmm31, zmm10
vpmadd52huq zmm14, zmm31, zmm10
vpmadd52luq zmm12, zmm31, zmm13
vpmadd52huq zmm11, zmm31, zmm13
vpmadd52luq zmm9, zmm31, zmm16
vpmadd52huq zmm8, zmm31, zmm16
vpmadd52luq zmm6, zmm31, zmm19
vpmadd52huq zmm5, zmm31, zmm19
vpmadd52luq zmm3, zmm31, zmm22
vpmadd52huq zmm2, zmm31, zmm22
vmovdqa64 [rdx+2496], zmm29
vmovdqa64 zmm29, [rdx+2368]
vmovdqa64 [rdx+2560], zmm28
vmovdqa64 zmm28, [rdx+2432]
vpmadd52luq zmm29, zmm31, zmm25
vpmadd52huq zmm28, zmm31, zmm25
vpbroadcastq zmm31, [rsi+136]
vpmadd52luq zmm27, zmm31, zmm0
vpmadd52huq zmm26, zmm31, zmm0
vpmadd52luq zmm24, zmm31, zmm30
vpmadd52huq zmm23, zmm31, zmm30
vpmadd52luq zmm21, zmm31, zmm1
vpmadd52huq zmm20, zmm31, zmm1
vpmadd52luq zmm18, zmm31, zmm4
vpmadd52huq zmm17, zmm31, zmm4
vpmadd52luq zmm15, zmm31, zmm7
vpmadd52huq zmm14, zmm31, zmm7
vpmadd52luq zmm12, zmm31, zmm10
vpmadd52huq zmm11, zmm31, zmm10
vpmadd52luq zmm9, zmm31, zmm13
vpmadd52huq zmm8, zmm31, zmm13
vpmadd52luq zmm6, zmm31, zmm16
vpmadd52huq zmm5, zmm31, zmm16
vpmadd52luq zmm3, zmm31, zmm19
vpmadd52huq zmm2, zmm31, zmm19
vpmadd52luq zmm29, zmm31, zmm22
vpmadd52huq zmm28, zmm31, zmm22
vmovdqa64 [rdx+2432], zmm27
vmovdqa64 zmm27, [rdx+2240]
vmovdqa64 [rdx+2368], zmm26
vmovdqa64 zmm26, [rdx+2304]
vpmadd52luq zmm27, zmm31, zmm25
vpmadd52huq zmm26, zmm31, zmm25
vpbroadcastq zmm31, [rsi+200]
vpmadd52luq zmm24, zmm31, zmm0
vpmadd52huq zmm23, zmm31, zmm0
vpmadd52luq zmm21, zmm31, zmm30
vpmadd52huq zmm20, zmm31, zmm30
vpmadd52luq zmm18, zmm31, zmm1
vpmadd52huq zmm17, zmm31, zmm1
vpmadd52luq zmm15, zmm31, zmm4
vpmadd52huq zmm14, zmm31, zmm4
vpmadd52luq zmm12, zmm31, zmm7
vpmadd52huq zmm11, zmm31, zmm7
vpmadd52luq zmm9, zmm31, zmm10
vpmadd52huq zmm8, zmm31, zmm10
vpmadd52luq zmm6, zmm31, zmm13
vpmadd52huq zmm5, zmm31, zmm13
vpmadd52luq zmm3, zmm31, zmm16
vpmadd52huq zmm2, zmm31, zmm16
vpmadd52luq zmm29, zmm31, zmm19
vpmadd52huq zmm28, zmm31, zmm19
vpmadd52luq zmm27, zmm31, zmm22
vpmadd52huq zmm26, zmm31, zmm22
vmovdqa64 [rdx+2304], zmm24
vmovdqa64 zmm24, [rdx+2112]
vmovdqa64 [rdx+2240], zmm23
vmovdqa64 zmm23, [rdx+2176]
vpmadd52luq zmm24, zmm31, zmm25
vpmadd52huq zmm23, zmm31, zmm25
vpbroadcastq zmm31, [rsi+264]
vpmadd52luq zmm21, zmm31, zmm0
vpmadd52huq zmm20, zmm31, zmm0
vpmadd52luq zmm18, zmm31, zmm30
vpmadd52huq zmm17, zmm31, zmm30
vpmadd52luq zmm15, zmm31, zmm1
vpmadd52huq zmm14, zmm31, zmm1
vpmadd52luq zmm12, zmm31, zmm4
vpmadd52huq zmm11, zmm31, zmm4
vpmadd52luq zmm9, zmm31, zmm7
vpmadd52huq zmm8, zmm31, zmm7
vpmadd52luq zmm6, zmm31, zmm10
vpmadd52huq zmm5, zmm31, zmm10
vpmadd52luq zmm3, zmm31, zmm13
vpmadd52huq zmm2, zmm31, zmm13
vpmadd52luq zmm29, zmm31, zmm16
vpmadd52huq zmm28, zmm31, zmm16
vpmadd52luq zmm27, zmm31, zmm19
vpmadd52huq zmm26, zmm31, zmm19
vpmadd52luq zmm24, zmm31, zmm22
vpmadd52huq zmm23, zmm31, zmm22
vmovdqa64 [rdx+2176], zmm21
vmovdqa64 zmm21, [rdx+1984]
vmovdqa64 [rdx+2112], zmm20
vmovdqa64 zmm20, [rdx+2048]
vpmadd52luq zmm21, zmm31, zmm25
vpmadd52huq zmm20, zmm31, zmm25
vpbroadcastq zmm31, [rsi+328]
vpmadd52luq zmm18, zmm31, zmm0
vpmadd52huq zmm17, zmm31, zmm0
vpmadd52luq zmm15, zmm31, zmm30
vpmadd52huq zmm14, zmm31, zmm30
vpmadd52luq zmm12, zmm31, zmm1
vpmadd52huq zmm11, zmm31, zmm1
vpmadd52luq zmm9, zmm31, zmm4
vpmadd52huq zmm8, zmm31, zmm4
vpmadd52luq zmm6, zmm31, zmm7
vpmadd52huq zmm5, zmm31, zmm7
vpmadd52luq zmm3, zmm31, zmm10
vpmadd52huq zmm2, zmm31, zmm10
vpmadd52luq zmm29, zmm31, zmm13
vpmadd52huq zmm28, zmm31, zmm13
vpmadd52luq zmm27, zmm31, zmm16
vpmadd52huq zmm26, zmm31, zmm16
vpmadd52luq zmm24, zmm31, zmm19
vpmadd52huq zmm23, zmm31, zmm19
vpmadd52luq zmm21, zmm31, zmm22
vpmadd52huq zmm20, zmm31, zmm22
vmovdqa64 [rdx+2048], zmm18
vmovdqa64 zmm18, [rdx+1856]
vmovdqa64 [rdx+1984], zmm17
vmovdqa64 zmm17, [rdx+1920]
vpmadd52luq zmm18, zmm31, zmm25
vpmadd52huq zmm17, zmm31, zmm25
vpbroadcastq zmm31, [rsi+392]
vpmadd52luq zmm15, zmm31, zmm0
vpmadd52huq zmm14, zmm31, zmm0
vpmadd52luq zmm12, zmm31, zmm30
vpmadd52huq zmm11, zmm31, zmm30
vpmadd52luq zmm9, zmm31, zmm1
vpmadd52huq zmm8, zmm31, zmm1
vpmadd52luq zmm6, zmm31, zmm4
vpmadd52huq zmm5, zmm31, zmm4
vpmadd52luq zmm3, zmm31, zmm7
vpmadd52huq zmm2, zmm31, zmm7
vpmadd52luq zmm29, zmm31, zmm10
vpmadd52huq zmm28, zmm31, zmm10
vpmadd52luq zmm27, zmm31, zmm13
vpmadd52huq zmm26, zmm31, zmm13
vpmadd52luq zmm24, zmm31, zmm16
vpmadd52huq zmm23, zmm31, zmm16
vpmadd52luq zmm21, zmm31, zmm19
vpmadd52huq zmm20, zmm31, zmm19
vpmadd52luq zmm18, zmm31, zmm22
vpmadd52huq zmm17, zmm31, zmm22
vmovdqa64 [rdx+1920], zmm15
vmovdqa64 zmm15, [rdx+1728]
vmovdqa64 [rdx+1856], zmm14
vmovdqa64 zmm14, [rdx+1792]
vpmadd52luq zmm15, zmm31, zmm25
vpmadd52huq zmm14, zmm31, zmm25
vpbroadcastq zmm31, [rsi+456]
vpmadd52luq zmm12, zmm31, zmm0
vpmadd52huq zmm11, zmm31, zmm0
vpmadd52luq zmm9, zmm31, zmm30
vpmadd52huq zmm8, zmm31, zmm30
vpmadd52luq zmm6, zmm31, zmm1
vpmadd52huq zmm5, zmm31, zmm1
vpmadd52luq zmm3, zmm31, zmm4
vpmadd52huq zmm2, zmm31, zmm4
vpmadd52luq zmm29, zmm31, zmm7
vpmadd52huq zmm28, zmm31, zmm7
vpmadd52luq zmm27, zmm31, zmm10
vpmadd52huq zmm26, zmm31, zmm10
vpmadd52luq zmm24, zmm31, zmm13
vpmadd52huq zmm23, zmm31, zmm13
vpmadd52luq zmm21, zmm31, zmm16
vpmadd52huq zmm20, zmm31, zmm16
vpmadd52luq zmm18, zmm31, zmm19
vpmadd52huq zmm17, zmm31, zmm19
vpmadd52luq zmm15, zmm31, zmm22
vpmadd52huq zmm14, zmm31, zmm22
vmovdqa64 [rdx+1792], zmm12
vmovdqa64 zmm12, [rdx+1600]
vmovdqa64 [rdx+1728], zmm11
vmovdqa64 zmm11, [rdx+1664]
vpmadd52luq zmm12, zmm31, zmm25
vpmadd52huq zmm11, zmm31, zmm25
vpbroadcastq zmm31, [rsi+520]
vpmadd52luq zmm9, zmm31, zmm0
vpmadd52huq zmm8, zmm31, zmm0
vpmadd52luq zmm6, zmm31, zmm30
vpmadd52huq zmm5, zmm31, zmm30
vpmadd52luq zmm3, zmm31, zmm1
vpmadd52huq zmm2, zmm31, zmm1
vpmadd52luq zmm29, zmm31, zmm4
vpmadd52huq zmm28, zmm31, zmm4
vpmadd52luq zmm27, zmm31, zmm7
vpmadd52huq zmm26, zmm31, zmm7
vpmadd52luq zmm24, zmm31, zmm10
vpmadd52huq zmm23, zmm31, zmm10
vpmadd52luq zmm21, zmm31, zmm13
vpmadd52huq zmm20, zmm31, zmm13
vpmadd52luq zmm18, zmm31, zmm16
vpmadd52huq zmm17, zmm31, zmm16
vpmadd52luq zmm15, zmm31, zmm19
vpmadd52huq zmm14, zmm31, zmm19
vpmadd52luq zmm12, zmm31, zmm22
vpmadd52huq zmm11, zmm31, zmm22
vmovdqa64 [rdx+1664], zmm9
vmovdqa64 zmm9, [rdx+1472]
vmovdqa64 [rdx+1600], zmm8
vmovdqa64 zmm8, [rdx+1536]
vpmadd52luq zmm9, zmm31, zmm25
vpmadd52huq zmm8, zmm31, zmm25
vpbroadcastq zmm31, [rsi+584]
vpmadd52luq zmm6, zmm31, zmm0
vpmadd52huq zmm5, zmm31, zmm0
vpmadd52luq zmm3, zmm31, zmm30
vpmadd52huq zmm2, zmm31, zmm30
vpmadd52luq zmm29, zmm31, zmm1
vpmadd52huq zmm28, zmm31, zmm1
vpmadd52luq zmm27, zmm31, zmm4
vpmadd52huq zmm26, zmm31, zmm4
vpmadd52luq zmm24, zmm31, zmm7
vpmadd52huq zmm23, zmm31, zmm7
vpmadd52luq zmm21, zmm31, zmm10
vpmadd52huq zmm20, zmm31, zmm10
vpmadd52luq zmm18, zmm31, zmm13
vpmadd52huq zmm17, zmm31, zmm13
vpmadd52luq zmm15, zmm31, zmm16
vpmadd52huq zmm14, zmm31, zmm16
vpmadd52luq zmm12, zmm31, zmm19
vpmadd52huq zmm11, zmm31, zmm19
vpmadd52luq zmm9, zmm31, zmm22
vpmadd52huq zmm8, zmm31, zmm22
vmovdqa64 [rdx+1536], zmm6
vmovdqa64 zmm6, [rdx+2624]
vmovdqa64 [rdx+1472], zmm5
vmovdqa64 zmm5, [rdx+2688]
vpmadd52luq zmm6, zmm31, zmm25
vpmadd52huq zmm5, zmm31, zmm25
vpbroadcastq zmm31, [rsi+648]
vpmadd52luq zmm3, zmm31, zmm0
vpmadd52huq zmm2, zmm31, zmm0
vpmadd52luq zmm29, zmm31, zmm30
vpmadd52huq zmm28, zmm31, zmm30
vpmadd52luq zmm27, zmm31, zmm1
vpmadd52huq zmm26, zmm31, zmm1
vpmadd52luq zmm24, zmm31, zmm4
vpmadd52huq zmm23, zmm31, zmm4
vpmadd52luq zmm21, zmm31, zmm7
vpmadd52huq zmm20, zmm31, zmm7
vpmadd52luq zmm18, zmm31, zmm10
vpmadd52huq zmm17, zmm31, zmm10
vpmadd52luq zmm15, zmm31, zmm13
vpmadd52huq zmm14, zmm31, zmm13
vpmadd52luq zmm12, zmm31, zmm16
vpmadd52huq zmm11, zmm31, zmm16
vpmadd52luq zmm9, zmm31, zmm19
vpmadd52huq zmm8, zmm31, zmm19
vpmadd52luq zmm6, zmm31, zmm22
vpmadd52huq zmm5, zmm31, zmm22
vmovdqa64 zmm0, [rdx+2752]
vmovdqa64 zmm1, [rdx+2816]
vpmadd52luq zmm0, zmm31, zmm25
vpmadd52huq zmm1, zmm31, zmm25
vpxord zmm4, zmm4, zmm4
vmovdqa64 zmm7, [rdi+0]
valignq zmm4, zmm7, zmm4, 6
vmovdqa64 zmm10, [rdi+64]
valignq zmm13, zmm10, zmm7, 6
vmovdqa64 zmm16, [rdi+128]
valignq zmm19, zmm16, zmm10, 6
vmovdqa64 zmm22, [rdi+192]
valignq zmm25, zmm22, zmm16, 6
vmovdqa64 zmm30, [rdi+256]
valignq zmm31, zmm30, zmm22, 6
vmovdqa64 [rdx+2816], zmm1
vmovdqa64 zmm1, [rdi+320]
vmovdqa64 [rdx+2752], zmm0
valignq zmm0, zmm1, zmm30, 6
vmovdqa64 zmm30, [rdi+384]
valignq zmm22, zmm30, zmm1, 6
vmovdqa64 zmm1, [rdi+448]
valignq zmm16, zmm1, zmm30, 6
vmovdqa64 zmm30, [rdi+512]
valignq zmm10, zmm30, zmm1, 6
vmovdqa64 zmm1, [rdi+576]
valignq zmm7, zmm1, zmm30, 6
vmovdqa64 zmm30, [rdi+640]
vmovdqa64 [rdx+2688], zmm6
valignq zmm6, zmm30, zmm1, 6
vpbroadcastq zmm30, [rsi+16]
vmovdqa64 zmm1, [rdx+1408]
vmovdqa64 [rdx+2624], zmm5
vmovdqa64 zmm5, [rdx+1344]
vpmadd52luq zmm1, zmm30, zmm4
vpmadd52huq zmm5, zmm30, zmm4
vmovdqa64 [rdx+1344], zmm5
vmovdqa64 zmm5, [rdx+2496]
vmovdqa64 [rdx+1408], zmm1
vmovdqa64 zmm1, [rdx+2560]
vpmadd52luq zmm5, zmm30, zmm13
vpmadd52huq zmm1, zmm30, zmm13
vmovdqa64 [rdx+2560], zmm9
vmovdqa64 zmm9, [rdx+2432]
vmovdqa64 [rdx+2496], zmm8
vmovdqa64 zmm8, [rdx+2368]
vpmadd52luq zmm9, zmm30, zmm19
vpmadd52huq zmm8, zmm30, zmm19
vmovdqa64 [rdx+2368], zmm12
vmovdqa64 zmm12, [rdx+2304]
vmovdqa64 [rdx+2432], zmm11
vmovdqa64 zmm11, [rdx+2240]
vpmadd52luq zmm12, zmm30, zmm25
vpmadd52huq zmm11, zmm30, zmm25
vmovdqa64 [rdx+2240], zmm15
vmovdqa64 zmm15, [rdx+2176]
vmovdqa64 [rdx+2304], zmm14
vmovdqa64 zmm14, [rdx+2112]
vpmadd52luq zmm15, zmm30, zmm31
vpmadd52huq zmm14, zmm30, zmm31
vmovdqa64 [rdx+2112], zmm18
vmovdqa64 zmm18, [rdx+2048]
vmovdqa64 [rdx+2176], zmm17
vmovdqa64 zmm17, [rdx+1984]
vpmadd52luq zmm18, zmm30, zmm0
vpmadd52huq zmm17, zmm30, zmm0
vmovdqa64 [rdx+1984], zmm21
vmovdqa64 zmm21, [rdx+1920]
vmovdqa64 [rdx+2048], zmm20
vmovdqa64 zmm20, [rdx+1856]
vpmadd52luq zmm21, zmm30, zmm22
vpmadd52huq zmm20, zmm30, zmm22
vmovdqa64 [rdx+1856], zmm24
vmovdqa64 zmm24, [rdx+1792]
vmovdqa64 [rdx+1920], zmm23
vmovdqa64 zmm23, [rdx+1728]
vpmadd52luq zmm24, zmm30, zmm16
vpmadd52huq zmm23, zmm30, zmm16
vmovdqa64 [rdx+1728], zmm27
vmovdqa64 zmm27, [rdx+1664]
vmovdqa64 [rdx+1792], zmm26
vmovdqa64 zmm26, [rdx+1600]
vpmadd52luq zmm27, zmm30, zmm10
vpmadd52huq zmm26, zmm30, zmm10
vmovdqa64 [rdx+1600], zmm29
vmovdqa64 zmm29, [rdx+1536]
vmovdqa64 [rdx+1664], zmm28
vmovdqa64 zmm28, [rdx+1472]
vpmadd52luq zmm29, zmm30, zmm7
vpmadd52huq zmm28, zmm30, zmm7
vpmadd52luq zmm3, zmm30, zmm6
vpmadd52huq zmm2, zmm30, zmm6
vpbroadcastq zmm30, [rsi+80]
vpmadd52luq zmm5, zmm30, zmm4
vpmadd52huq zmm1, zmm30, zmm4
vpmadd52luq zmm9, zmm30, zmm13
vpmadd52huq zmm8, zmm30, zmm13
vpmadd52luq zmm12, zmm30, zmm19
vpmadd52huq zmm11, zmm30, zmm19
vpmadd52luq zmm15, zmm30, zmm25
vpmadd52huq zmm14, zmm30, zmm25
vpmadd52luq zmm18, zmm30, zmm31
vpmadd52huq zmm17, zmm30, zmm31
vpmadd52luq zmm21, zmm30, zmm0
vpmadd52huq zmm20, zmm30, zmm0
vpmadd52luq zmm24, zmm30, zmm22
vpmadd52huq zmm23, zmm30, zmm22
vpmadd52luq zmm27, zmm30, zmm16
vpmadd52huq zmm26, zmm30, zmm16
vpmadd52luq zmm29, zmm30, zmm10
vpmadd52huq zmm28, zmm30, zmm10
vpmadd52luq zmm3, zmm30, zmm7
vpmadd52huq zmm2, zmm30, zmm7
vmovdqa64 [rdx+1472], zmm5
vmovdqa64 zmm5, [rdx+1600]
vmovdqa64 [rdx+1536], zmm1
vmovdqa64 zmm1, [rdx+1664]
vpmadd52luq zmm5, zmm30, zmm6
vpmadd52huq zmm1, zmm30, zmm6
vpbroadcastq zmm30, [rsi+144]
vpmadd52luq zmm9, zmm30, zmm4
vpmadd52huq zmm8, zmm30, zmm4
vpmadd52luq zmm12, zmm30, zmm13
vpmadd52huq zmm11, zmm30, zmm13
vpmadd52luq zmm15, zmm30, zmm19
vpmadd52huq zmm14, zmm30, zmm19
vpmadd52luq zmm18, zmm30, zmm25
vpmadd52huq zmm17, zmm30, zmm25
vpmadd52luq zmm21, zmm30, zmm31
vpmadd52huq zmm20, zmm30, zmm31
vpmadd52luq zmm24, zmm30, zmm0
vpmadd52huq zmm23, zmm30, zmm0
vpmadd52luq zmm27, zmm30, zmm22
vpmadd52huq zmm26, zmm30, zmm22
vpmadd52luq zmm29, zmm30, zmm16
vpmadd52huq zmm28, zmm30, zmm16
vpmadd52luq zmm3, zmm30, zmm10
vpmadd52huq zmm2, zmm30, zmm10
vpmadd52luq zmm5, zmm30, zmm7
vpmadd52huq zmm1, zmm30, zmm7
vmovdqa64 [rdx+1664], zmm9
vmovdqa64 zmm9, [rdx+1728]
vmovdqa64 [rdx+1600], zmm8
vmovdqa64 zmm8, [rdx+1792]
vpmadd52luq zmm9, zmm30, zmm6
vpmadd52huq zmm8, zmm30, zmm6
vpbroadcastq zmm30, [rsi+208]
vpmadd52luq zmm12, zmm30, zmm4
vpmadd52huq zmm11, zmm30, zmm4
vpmadd52luq zmm15, zmm30, zmm13
vpmadd52huq zmm14, zmm30, zmm13
vpmadd52luq zmm18, zmm30, zmm19
vpmadd52huq zmm17, zmm30, zmm19
vpmadd52luq zmm21, zmm30, zmm25
vpmadd52huq zmm20, zmm30, zmm25
vpmadd52luq zmm24, zmm30, zmm31
vpmadd52huq zmm23, zmm30, zmm31
vpmadd52luq zmm27, zmm30, zmm0
vpmadd52huq zmm26, zmm30, zmm0
vpmadd52luq zmm29, zmm30, zmm22
vpmadd52huq zmm28, zmm30, zmm22
vpmadd52luq zmm3, zmm30, zmm16
vpmadd52huq zmm2, zmm30, zmm16
vpmadd52luq zmm5, zmm30, zmm10
vpmadd52huq zmm1, zmm30, zmm10
vpmadd52luq zmm9, zmm30, zmm7
vpmadd52huq zmm8, zmm30, zmm7
vmovdqa64 [rdx+1792], zmm12
vmovdqa64 zmm12, [rdx+1856]
vmovdqa64 [rdx+1728], zmm11
vmovdqa64 zmm11, [rdx+1920]
vpmadd52luq zmm12, zmm30, zmm6
vpmadd52huq zmm11, zmm30, zmm6
vpbroadcastq zmm30, [rsi+272]
vpmadd52luq zmm15, zmm30, zmm4
vpmadd52huq zmm14, zmm30, zmm4
vpmadd52luq zmm18, zmm30, zmm13
vpmadd52huq zmm17, zmm30, zmm13
vpmadd52luq zmm21, zmm30, zmm19
vpmadd52huq zmm20, zmm30, zmm19
vpmadd52luq zmm24, zmm30, zmm25
vpmadd52huq zmm23, zmm30, zmm25
vpmadd52luq zmm27, zmm30, zmm31
vpmadd52huq zmm26, zmm30, zmm31
vpmadd52luq zmm29, zmm30, zmm0
vpmadd52huq zmm28, zmm30, zmm0
vpmadd52luq zmm3, zmm30, zmm22
vpmadd52huq zmm2, zmm30, zmm22
vpmadd52luq zmm5, zmm30, zmm16
vpmadd52huq zmm1, zmm30, zmm16
vpmadd52luq zmm9, zmm30, zmm10
vpmadd52huq zmm8, zmm30, zmm10
vpmadd52luq zmm12, zmm30, zmm7
vpmadd52huq zmm11, zmm30, zmm7
vmovdqa64 [rdx+1920], zmm15
vmovdqa64 zmm15, [rdx+1984]
vmovdqa64 [rdx+1856], zmm14
vmovdqa64 zmm14, [rdx+2048]
vpmadd52luq zmm15, zmm30, zmm6
vpmadd52huq zmm14, zmm30, zmm6
vpbroadcastq zmm30, [rsi+336]
vpmadd52luq zmm18, zmm30, zmm4
vpmadd52huq zmm17, zmm30, zmm4
vpmadd52luq zmm21, zmm30, zmm13
vpmadd52huq zmm20, zmm30, zmm13
vpmadd52luq zmm24, zmm30, zmm19
vpmadd52huq zmm23, zmm30, zmm19
vpmadd52luq zmm27, zmm30, zmm25
vpmadd52huq zmm26, zmm30, zmm25
vpmadd52luq zmm29, zmm30, zmm31
vpmadd52huq zmm28, zmm30, zmm31
vpmadd52luq zmm3, zmm30, zmm0
vpmadd52huq zmm2, zmm30, zmm0
vpmadd52luq zmm5, zmm30, zmm22
vpmadd52huq zmm1, zmm30, zmm22
vpmadd52luq zmm9, zmm30, zmm16
vpmadd52huq zmm8, zmm30, zmm16
vpmadd52luq zmm12, zmm30, zmm10
vpmadd52huq zmm11, zmm30, zmm10
vpmadd52luq zmm15, zmm30, zmm7
vpmadd52huq zmm14, zmm30, zmm7
vmovdqa64 [rdx+2048], zmm18
vmovdqa64 zmm18, [rdx+2112]
vmovdqa64 [rdx+1984], zmm17
vmovdqa64 zmm17, [rdx+2176]
vpmadd52luq zmm18, zmm30, zmm6
vpmadd52huq zmm17, zmm30, zmm6
vpbroadcastq zmm30, [rsi+400]
vpmadd52luq zmm21, zmm30, zmm4
vpmadd52huq zmm20, zmm30, zmm4
vpmadd52luq zmm24, zmm30, zmm13
vpmadd52huq zmm23, zmm30, zmm13
vpmadd52luq zmm27, zmm30, zmm19
vpmadd52huq zmm26, zmm30, zmm19
vpmadd52luq zmm29, zmm30, zmm25
vpmadd52huq zmm28, zmm30, zmm25
vpmadd52luq zmm3, zmm30, zmm31
vpmadd52huq zmm2, zmm30, zmm31
vpmadd52luq zmm5, zmm30, zmm0
vpmadd52huq zmm1, zmm30, zmm0
vpmadd52luq zmm9, zmm30, zmm22
vpmadd52huq zmm8, zmm30, zmm22
vpmadd52luq zmm12, zmm30, zmm16
vpmadd52huq zmm11, zmm30, zmm16
vpmadd52luq zmm15, zmm30, zmm10
vpmadd52huq zmm14, zmm30, zmm10
vpmadd52luq zmm18, zmm30, zmm7
vpmadd52huq zmm17, zmm30, zmm7
vmovdqa64 [rdx+2176], zmm21
vmovdqa64 zmm21, [rdx+2240]
vmovdqa64 [rdx+2112], zmm20
vmovdqa64 zmm20, [rdx+2304]
vpmadd52luq zmm21, zmm30, zmm6
vpmadd52huq zmm20, zmm30, zmm6
vpbroadcastq zmm30, [rsi+464]
vpmadd52luq zmm24, zmm30, zmm4
vpmadd52huq zmm23, zmm30, zmm4
vpmadd52luq zmm27, zmm30, zmm13
vpmadd52huq zmm26, zmm30, zmm13
vpmadd52luq zmm29, zmm30, zmm19
vpmadd52huq zmm28, zmm30, zmm19
vpmadd52luq zmm3, zmm30, zmm25
vpmadd52huq zmm2, zmm30, zmm25
vpmadd52luq zmm5, zmm30, zmm31
vpmadd52huq zmm1, zmm30, zmm31
vpmadd52luq zmm9, zmm30, zmm0
vpmadd52huq zmm8, zmm30, zmm0
vpmadd52luq zmm12, zmm30, zmm22
vpmadd52huq zmm11, zmm30, zmm22
vpmadd52luq zmm15, zmm30, zmm16
vpmadd52huq zmm14, zmm30, zmm16
vpmadd52luq zmm18, zmm30, zmm10
vpmadd52huq zmm17, zmm30, zmm10
vpmadd52luq zmm21, zmm30, zmm7
vpmadd52huq zmm20, zmm30, zmm7
vmovdqa64 [rdx+2304], zmm24
vmovdqa64 zmm24, [rdx+2368]
vmovdqa64 [rdx+2240], zmm23
vmovdqa64 zmm23, [rdx+2432]
vpmadd52luq zmm24, zmm30, zmm6
vpmadd52huq zmm23, zmm30, zmm6
vpbroadcastq zmm30, [rsi+528]
vpmadd52luq zmm27, zmm30, zmm4
vpmadd52huq zmm26, zmm30, zmm4
vpmadd52luq zmm29, zmm30, zmm13
vpmadd52huq zmm28, zmm30, zmm13
vpmadd52luq zmm3, zmm30, zmm19
vpmadd52huq zmm2, zmm30, zmm19
vpmadd52luq zmm5, zmm30, zmm25
vpmadd52huq zmm1, zmm30, zmm25
vpmadd52luq zmm9, zmm30, zmm31
vpmadd52huq zmm8, zmm30, zmm31
vpmadd52luq zmm12, zmm30, zmm0
vpmadd52huq zmm11, zmm30, zmm0
vpmadd52luq zmm15, zmm30, zmm22
vpmadd52huq zmm14, zmm30, zmm22
vpmadd52luq zmm18, zmm30, zmm16
vpmadd52huq zmm17, zmm30, zmm16
vpmadd52luq zmm21, zmm30, zmm10
vpmadd52huq zmm20, zmm30, zmm10
vpmadd52luq zmm24, zmm30, zmm7
vpmadd52huq zmm23, zmm30, zmm7
vmovdqa64 [rdx+2432], zmm27
vmovdqa64 zmm27, [rdx+2560]
vmovdqa64 [rdx+2368], zmm26
vmovdqa64 zmm26, [rdx+2496]
vpmadd52luq zmm27, zmm30, zmm6
vpmadd52huq zmm26, zmm30, zmm6
vpbroadcastq zmm30, [rsi+592]
vpmadd52luq zmm29, zmm30, zmm4
vpmadd52huq zmm28, zmm30, zmm4
vpmadd52luq zmm3, zmm30, zmm13
vpmadd52huq zmm2, zmm30, zmm13
vpmadd52luq zmm5, zmm30, zmm19
vpmadd52huq zmm1, zmm30, zmm19
vpmadd52luq zmm9, zmm30, zmm25
vpmadd52huq zmm8, zmm30, zmm25
vpmadd52luq zmm12, zmm30, zmm31
vpmadd52huq zmm11, zmm30, zmm31
vpmadd52luq zmm15, zmm30, zmm0
vpmadd52huq zmm14, zmm30, zmm0
vpmadd52luq zmm18, zmm30, zmm22
vpmadd52huq zmm17, zmm30, zmm22
vpmadd52luq zmm21, zmm30, zmm16
vpmadd52huq zmm20, zmm30, zmm16
vpmadd52luq zmm24, zmm30, zmm10
vpmadd52huq zmm23, zmm30, zmm10
vpmadd52luq zmm27, zmm30, zmm7
vpmadd52huq zmm26, zmm30, zmm7
vmovdqa64 zmm0, [rdx+2688]
vmovdqa64 zmm4, [rdx+2624]
vpmadd52luq zmm0, zmm30, zmm6
vpmadd52huq zmm4, zmm30, zmm6
vpxord zmm6, zmm6, zmm6
vmovdqa64 zmm7, [rdi+0]
valignq zmm6, zmm7, zmm6, 5
vmovdqa64 zmm10, [rdi+64]
valignq zmm13, zmm10, zmm7, 5
vmovdqa64 zmm16, [rdi+128]
valignq zmm19, zmm16, zmm10, 5
vmovdqa64 zmm22, [rdi+192]
valignq zmm25, zmm22, zmm16, 5
vmovdqa64 zmm30, [rdi+256]
valignq zmm31, zmm30, zmm22, 5
vmovdqa64 zmm22, [rdi+320]
valignq zmm16, zmm22, zmm30, 5
vmovdqa64 zmm30, [rdi+384]
valignq zmm10, zmm30, zmm22, 5
vmovdqa64 zmm22, [rdi+448]
valignq zmm7, zmm22, zmm30, 5
vmovdqa64 zmm30, [rdi+512]
vmovdqa64 [rdx+2624], zmm4
valignq zmm4, zmm30, zmm22, 5
vmovdqa64 zmm22, [rdi+576]
vmovdqa64 [rdx+2688], zmm0
valignq zmm0, zmm22, zmm30, 5
vmovdqa64 zmm30, [rdi+640]
vmovdqa64 [rdx+2496], zmm27
valignq zmm27, zmm30, zmm22, 5
vpbroadcastq zmm30, [rsi+24]
vmovdqa64 zmm22, [rdx+1408]
vmovdqa64 [rdx+2560], zmm26
vmovdqa64 zmm26, [rdx+1344]
vpmadd52luq zmm22, zmm30, zmm6
vpmadd52huq zmm26, zmm30, zmm6
vmovdqa64 [rdx+1344], zmm26
vmovdqa64 zmm26, [rdx+1472]
vmovdqa64 [rdx+1408], zmm22
vmovdqa64 zmm22, [rdx+1536]
vpmadd52luq zmm26, zmm30, zmm13
vpmadd52huq zmm22, zmm30, zmm13
vmovdqa64 [rdx+1536], zmm24
vmovdqa64 zmm24, [rdx+1664]
vmovdqa64 [rdx+1472], zmm23
vmovdqa64 zmm23, [rdx+1600]
vpmadd52luq zmm24, zmm30, zmm19
vpmadd52huq zmm23, zmm30, zmm19
vmovdqa64 [rdx+1600], zmm21
vmovdqa64 zmm21, [rdx+1792]
vmovdqa64 [rdx+1664], zmm20
vmovdqa64 zmm20, [rdx+1728]
vpmadd52luq zmm21, zmm30, zmm25
vpmadd52huq zmm20, zmm30, zmm25
vmovdqa64 [rdx+1728], zmm18
vmovdqa64 zmm18, [rdx+1920]
vmovdqa64 [rdx+1792], zmm17
vmovdqa64 zmm17, [rdx+1856]
vpmadd52luq zmm18, zmm30, zmm31
vpmadd52huq zmm17, zmm30, zmm31
vmovdqa64 [rdx+1856], zmm15
vmovdqa64 zmm15, [rdx+2048]
vmovdqa64 [rdx+1920], zmm14
vmovdqa64 zmm14, [rdx+1984]
vpmadd52luq zmm15, zmm30, zmm16
vpmadd52huq zmm14, zmm30, zmm16
vmovdqa64 [rdx+1984], zmm12
vmovdqa64 zmm12, [rdx+2176]
vmovdqa64 [rdx+2048], zmm11
vmovdqa64 zmm11, [rdx+2112]
vpmadd52luq zmm12, zmm30, zmm10
vpmadd52huq zmm11, zmm30, zmm10
vmovdqa64 [rdx+2112], zmm9
vmovdqa64 zmm9, [rdx+2304]
vmovdqa64 [rdx+2176], zmm8
vmovdqa64 zmm8, [rdx+2240]
vpmadd52luq zmm9, zmm30, zmm7
vpmadd52huq zmm8, zmm30, zmm7
vmovdqa64 [rdx+2240], zmm5
vmovdqa64 zmm5, [rdx+2432]
vmovdqa64 [rdx+2304], zmm1
vmovdqa64 zmm1, [rdx+2368]
vpmadd52luq zmm5, zmm30, zmm4
vpmadd52huq zmm1, zmm30, zmm4
vpmadd52luq zmm29, zmm30, zmm0
vpmadd52huq zmm28, zmm30, zmm0
vpmadd52luq zmm3, zmm30, zmm27
vpmadd52huq zmm2, zmm30, zmm27
vpbroadcastq zmm30, [rsi+88]
vpmadd52luq zmm26, zmm30, zmm6
vpmadd52huq zmm22, zmm30, zmm6
vpmadd52luq zmm24, zmm30, zmm13
vpmadd52huq zmm23, zmm30, zmm13
vpmadd52luq zmm21, zmm30, zmm19
vpmadd52huq zmm20, zmm30, zmm19
vpmadd52luq zmm18, zmm30, zmm25
vpmadd52huq zmm17, zmm30, zmm25
vpmadd52luq zmm15, zmm30, zmm31
vpmadd52huq zmm14, zmm30, zmm31
vpmadd52luq zmm12, zmm30, zmm16
vpmadd52huq zmm11, zmm30, zmm16
vpmadd52luq zmm9, zmm30, zmm10
vpmadd52huq zmm8, zmm30, zmm10
vpmadd52luq zmm5, zmm30, zmm7
vpmadd52huq zmm1, zmm30, zmm7
vpmadd52luq zmm29, zmm30, zmm4
vpmadd52huq zmm28, zmm30, zmm4
vpmadd52luq zmm3, zmm30, zmm0
vpmadd52huq zmm2, zmm30, zmm0
vmovdqa64 [rdx+2368], zmm26
vmovdqa64 zmm26, [rdx+2240]
vmovdqa64 [rdx+2432], zmm22
vmovdqa64 zmm22, [rdx+2304]
vpmadd52luq zmm26, zmm30, zmm27
vpmadd52huq zmm22, zmm30, zmm27
vpbroadcastq zmm30, [rsi+152]
vpmadd52luq zmm24, zmm30, zmm6
vpmadd52huq zmm23, zmm30, zmm6
vpmadd52luq zmm21, zmm30, zmm13
vpmadd52huq zmm20, zmm30, zmm13
vpmadd52luq zmm18, zmm30, zmm19
vpmadd52huq zmm17, zmm30, zmm19
vpmadd52luq zmm15, zmm30, zmm25
vpmadd52huq zmm14, zmm30, zmm25
vpmadd52luq zmm12, zmm30, zmm31
vpmadd52huq zmm11, zmm30, zmm31
vpmadd52luq zmm9, zmm30, zmm16
vpmadd52huq zmm8, zmm30, zmm16
vpmadd52luq zmm5, zmm30, zmm10
vpmadd52huq zmm1, zmm30, zmm10
vpmadd52luq zmm29, zmm30, zmm7
vpmadd52huq zmm28, zmm30, zmm7
vpmadd52luq zmm3, zmm30, zmm4
vpmadd52huq zmm2, zmm30, zmm4
vpmadd52luq zmm26, zmm30, zmm0
vpmadd52huq zmm22, zmm30, zmm0
vmovdqa64 [rdx+2304], zmm24
vmovdqa64 zmm24, [rdx+2112]
vmovdqa64 [rdx+2240], zmm23
vmovdqa64 zmm23, [rdx+2176]
vpmadd52luq zmm24, zmm30, zmm27
vpmadd52huq zmm23, zmm30, zmm27
vpbroadcastq zmm30, [rsi+216]
vpmadd52luq zmm21, zmm30, zmm6
vpmadd52huq zmm20, zmm30, zmm6
vpmadd52luq zmm18, zmm30, zmm13
vpmadd52huq zmm17, zmm30, zmm13
vpmadd52luq zmm15, zmm30, zmm19
vpmadd52huq zmm14, zmm30, zmm19
vpmadd52luq zmm12, zmm30, zmm25
vpmadd52huq zmm11, zmm30, zmm25
vpmadd52luq zmm9, zmm30, zmm31
vpmadd52huq zmm8, zmm30, zmm31
vpmadd52luq zmm5, zmm30, zmm16
vpmadd52huq zmm1, zmm30, zmm16
vpmadd52luq zmm29, zmm30, zmm10
vpmadd52huq zmm28, zmm30, zmm10
vpmadd52luq zmm3, zmm30, zmm7
vpmadd52huq zmm2, zmm30, zmm7
vpmadd52luq zmm26, zmm30, zmm4
vpmadd52huq zmm22, zmm30, zmm4
vpmadd52luq zmm24, zmm30, zmm0
vpmadd52huq zmm23, zmm30, zmm0
vmovdqa64 [rdx+2176], zmm21
vmovdqa64 zmm21, [rdx+1984]
vmovdqa64 [rdx+2112], zmm20
vmovdqa64 zmm20, [rdx+2048]
vpmadd52luq zmm21, zmm30, zmm27
vpmadd52huq zmm20, zmm30, zmm27
vpbroadcastq zmm30, [rsi+280]
vpmadd52luq zmm18, zmm30, zmm6
vpmadd52huq zmm17, zmm30, zmm6
vpmadd52luq zmm15, zmm30, zmm13
vpmadd52huq zmm14, zmm30, zmm13
vpmadd52luq zmm12, zmm30, zmm19
vpmadd52huq zmm11, zmm30, zmm19
vpmadd52luq zmm9, zmm30, zmm25
vpmadd52huq zmm8, zmm30, zmm25
vpmadd52luq zmm5, zmm30, zmm31
vpmadd52huq zmm1, zmm30, zmm31
vpmadd52luq zmm29, zmm30, zmm16
vpmadd52huq zmm28, zmm30, zmm16
vpmadd52luq zmm3, zmm30, zmm10
vpmadd52huq zmm2, zmm30, zmm10
vpmadd52luq zmm26, zmm30, zmm7
vpmadd52huq zmm22, zmm30, zmm7
vpmadd52luq zmm24, zmm30, zmm4
vpmadd52huq zmm23, zmm30, zmm4
vpmadd52luq zmm21, zmm30, zmm0
vpmadd52huq zmm20, zmm30, zmm0
vmovdqa64 [rdx+2048], zmm18
vmovdqa64 zmm18, [rdx+1856]
vmovdqa64 [rdx+1984], zmm17
vmovdqa64 zmm17, [rdx+1920]
vpmadd52luq zmm18, zmm30, zmm27
vpmadd52huq zmm17, zmm30, zmm27
vpbroadcastq zmm30, [rsi+344]
vpmadd52luq zmm15, zmm30, zmm6
vpmadd52huq zmm14, zmm30, zmm6
vpmadd52luq zmm12, zmm30, zmm13
vpmadd52huq zmm11, zmm30, zmm13
vpmadd52luq zmm9, zmm30, zmm19
vpmadd52huq zmm8, zmm30, zmm19
vpmadd52luq zmm5, zmm30, zmm25
vpmadd52huq zmm1, zmm30, zmm25
vpmadd52luq zmm29, zmm30, zmm31
vpmadd52huq zmm28, zmm30, zmm31
vpmadd52luq zmm3, zmm30, zmm16
vpmadd52huq zmm2, zmm30, zmm16
vpmadd52luq zmm26, zmm30, zmm10
vpmadd52huq zmm22, zmm30, zmm10
vpmadd52luq zmm24, zmm30, zmm7
vpmadd52huq zmm23, zmm30, zmm7
vpmadd52luq zmm21, zmm30, zmm4
vpmadd52huq zmm20, zmm30, zmm4
vpmadd52luq zmm18, zmm30, zmm0
vpmadd52huq zmm17, zmm30, zmm0
vmovdqa64 [rdx+1920], zmm15
vmovdqa64 zmm15, [rdx+1728]
vmovdqa64 [rdx+1856], zmm14
vmovdqa64 zmm14, [rdx+1792]
vpmadd52luq zmm15, zmm30, zmm27
vpmadd52huq zmm14, zmm30, zmm27
vpbroadcastq zmm30, [rsi+408]
vpmadd52luq zmm12, zmm30, zmm6
vpmadd52huq zmm11, zmm30, zmm6
vpmadd52luq zmm9, zmm30, zmm13
vpmadd52huq zmm8, zmm30, zmm13
vpmadd52luq zmm5, zmm30, zmm19
vpmadd52huq zmm1, zmm30, zmm19
vpmadd52luq zmm29, zmm30, zmm25
vpmadd52huq zmm28, zmm30, zmm25
vpmadd52luq zmm3, zmm30, zmm31
vpmadd52huq zmm2, zmm30, zmm31
vpmadd52luq zmm26, zmm30, zmm16
vpmadd52huq zmm22, zmm30, zmm16
vpmadd52luq zmm24, zmm30, zmm10
vpmadd52huq zmm23, zmm30, zmm10
vpmadd52luq zmm21, zmm30, zmm7
vpmadd52huq zmm20, zmm30, zmm7
vpmadd52luq zmm18, zmm30, zmm4
vpmadd52huq zmm17, zmm30, zmm4
vpmadd52luq zmm15, zmm30, zmm0
vpmadd52huq zmm14, zmm30, zmm0
vmovdqa64 [rdx+1792], zmm12
vmovdqa64 zmm12, [rdx+1600]
vmovdqa64 [rdx+1728], zmm11
vmovdqa64 zmm11, [rdx+1664]
vpmadd52luq zmm12, zmm30, zmm27
vpmadd52huq zmm11, zmm30, zmm27
vpbroadcastq zmm30, [rsi+472]
vpmadd52luq zmm9, zmm30, zmm6
vpmadd52huq zmm8, zmm30, zmm6
vpmadd52luq zmm5, zmm30, zmm13
vpmadd52huq zmm1, zmm30, zmm13
vpmadd52luq zmm29, zmm30, zmm19
vpmadd52huq zmm28, zmm30, zmm19
vpmadd52luq zmm3, zmm30, zmm25
vpmadd52huq zmm2, zmm30, zmm25
vpmadd52luq zmm26, zmm30, zmm31
vpmadd52huq zmm22, zmm30, zmm31
vpmadd52luq zmm24, zmm30, zmm16
vpmadd52huq zmm23, zmm30, zmm16
vpmadd52luq zmm21, zmm30, zmm10
vpmadd52huq zmm20, zmm30, zmm10
vpmadd52luq zmm18, zmm30, zmm7
vpmadd52huq zmm17, zmm30, zmm7
vpmadd52luq zmm15, zmm30, zmm4
vpmadd52huq zmm14, zmm30, zmm4
vpmadd52luq zmm12, zmm30, zmm0
vpmadd52huq zmm11, zmm30, zmm0
vmovdqa64 [rdx+1664], zmm9
vmovdqa64 zmm9, [rdx+1536]
vmovdqa64 [rdx+1600], zmm8
vmovdqa64 zmm8, [rdx+1472]
vpmadd52luq zmm9, zmm30, zmm27
vpmadd52huq zmm8, zmm30, zmm27
vpbroadcastq zmm30, [rsi+536]
vpmadd52luq zmm5, zmm30, zmm6
vpmadd52huq zmm1, zmm30, zmm6
vpmadd52luq zmm29, zmm30, zmm13
vpmadd52huq zmm28, zmm30, zmm13
vpmadd52luq zmm3, zmm30, zmm19
vpmadd52huq zmm2, zmm30, zmm19
vpmadd52luq zmm26, zmm30, zmm25
vpmadd52huq zmm22, zmm30, zmm25
vpmadd52luq zmm24, zmm30, zmm31
vpmadd52huq zmm23, zmm30, zmm31
vpmadd52luq zmm21, zmm30, zmm16
vpmadd52huq zmm20, zmm30, zmm16
vpmadd52luq zmm18, zmm30, zmm10
vpmadd52huq zmm17, zmm30, zmm10
vpmadd52luq zmm15, zmm30, zmm7
vpmadd52huq zmm14, zmm30, zmm7
vpmadd52luq zmm12, zmm30, zmm4
vpmadd52huq zmm11, zmm30, zmm4
vpmadd52luq zmm9, zmm30, zmm0
vpmadd52huq zmm8, zmm30, zmm0
vmovdqa64 [rdx+1472], zmm5
vmovdqa64 zmm5, [rdx+2496]
vmovdqa64 [rdx+1536], zmm1
vmovdqa64 zmm1, [rdx+2560]
vpmadd52luq zmm5, zmm30, zmm27
vpmadd52huq zmm1, zmm30, zmm27
vpbroadcastq zmm30, [rsi+600]
vpmadd52luq zmm29, zmm30, zmm6
vpmadd52huq zmm28, zmm30, zmm6
vpmadd52luq zmm3, zmm30, zmm13
vpmadd52huq zmm2, zmm30, zmm13
vpmadd52luq zmm26, zmm30, zmm19
vpmadd52huq zmm22, zmm30, zmm19
vpmadd52luq zmm24, zmm30, zmm25
vpmadd52huq zmm23, zmm30, zmm25
vpmadd52luq zmm21, zmm30, zmm31
vpmadd52huq zmm20, zmm30, zmm31
vpmadd52luq zmm18, zmm30, zmm16
vpmadd52huq zmm17, zmm30, zmm16
vpmadd52luq zmm15, zmm30, zmm10
vpmadd52huq zmm14, zmm30, zmm10
vpmadd52luq zmm12, zmm30, zmm7
vpmadd52huq zmm11, zmm30, zmm7
vpmadd52luq zmm9, zmm30, zmm4
vpmadd52huq zmm8, zmm30, zmm4
vpmadd52luq zmm5, zmm30, zmm0
vpmadd52huq zmm1, zmm30, zmm0
vmovdqa64 zmm0, [rdx+2688]
vmovdqa64 zmm4, [rdx+2624]
vpmadd52luq zmm0, zmm30, zmm27
vpmadd52huq zmm4, zmm30, zmm27
vpxord zmm6, zmm6, zmm6
vmovdqa64 zmm7, [rdi+0]
valignq zmm6, zmm7, zmm6, 4
vmovdqa64 zmm10, [rdi+64]
valignq zmm13, zmm10, zmm7, 4
vmovdqa64 zmm16, [rdi+128]
valignq zmm19, zmm16, zmm10, 4
vmovdqa64 zmm25, [rdi+192]
valignq zmm27, zmm25, zmm16, 4
vmovdqa64 zmm30, [rdi+256]
valignq zmm31, zmm30, zmm25, 4
vmovdqa64 zmm25, [rdi+320]
valignq zmm16, zmm25, zmm30, 4
vmovdqa64 zmm30, [rdi+384]
valignq zmm10, zmm30, zmm25, 4
vmovdqa64 zmm25, [rdi+448]
valignq zmm7, zmm25, zmm30, 4
vmovdqa64 zmm30, [rdi+512]
vmovdqa64 [rdx+2624], zmm4
valignq zmm4, zmm30, zmm25, 4
vmovdqa64 zmm25, [rdi+576]
vmovdqa64 [rdx+2688], zmm0
valignq zmm0, zmm25, zmm30, 4
vmovdqa64 zmm30, [rdi+640]
vmovdqa64 [rdx+2560], zmm5
valignq zmm5, zmm30, zmm25, 4
vpbroadcastq zmm30, [rsi+32]
vmovdqa64 zmm25, [rdx+1408]
vmovdqa64 [rdx+2496], zmm1
vmovdqa64 zmm1, [rdx+1344]
vpmadd52luq zmm25, zmm30, zmm6
vpmadd52huq zmm1, zmm30, zmm6
vmovdqa64 [rdx+1344], zmm25
vmovdqa64 zmm25, [rdx+2368]
vmovdqa64 [rdx+1408], zmm1
vmovdqa64 zmm1, [rdx+2432]
vpmadd52luq zmm25, zmm30, zmm13
vpmadd52huq zmm1, zmm30, zmm13
vmovdqa64 [rdx+2432], zmm9
vmovdqa64 zmm9, [rdx+2304]
vmovdqa64 [rdx+2368], zmm8
vmovdqa64 zmm8, [rdx+2240]
vpmadd52luq zmm9, zmm30, zmm19
vpmadd52huq zmm8, zmm30, zmm19
vmovdqa64 [rdx+2240], zmm12
vmovdqa64 zmm12, [rdx+2176]
vmovdqa64 [rdx+2304], zmm11
vmovdqa64 zmm11, [rdx+2112]
vpmadd52luq zmm12, zmm30, zmm27
vpmadd52huq zmm11, zmm30, zmm27
vmovdqa64 [rdx+2112], zmm15
vmovdqa64 zmm15, [rdx+2048]
vmovdqa64 [rdx+2176], zmm14
vmovdqa64 zmm14, [rdx+1984]
vpmadd52luq zmm15, zmm30, zmm31
vpmadd52huq zmm14, zmm30, zmm31
vmovdqa64 [rdx+1984], zmm18
vmovdqa64 zmm18, [rdx+1920]
vmovdqa64 [rdx+2048], zmm17
vmovdqa64 zmm17, [rdx+1856]
vpmadd52luq zmm18, zmm30, zmm16
vpmadd52huq zmm17, zmm30, zmm16
vmovdqa64 [rdx+1856], zmm21
vmovdqa64 zmm21, [rdx+1792]
vmovdqa64 [rdx+1920], zmm20
vmovdqa64 zmm20, [rdx+1728]
vpmadd52luq zmm21, zmm30, zmm10
vpmadd52huq zmm20, zmm30, zmm10
vmovdqa64 [rdx+1728], zmm24
vmovdqa64 zmm24, [rdx+1664]
vmovdqa64 [rdx+1792], zmm23
vmovdqa64 zmm23, [rdx+1600]
vpmadd52luq zmm24, zmm30, zmm7
vpmadd52huq zmm23, zmm30, zmm7
vmovdqa64 [rdx+1600], zmm26
vmovdqa64 zmm26, [rdx+1472]
vmovdqa64 [rdx+1664], zmm22
vmovdqa64 zmm22, [rdx+1536]
vpmadd52luq zmm26, zmm30, zmm4
vpmadd52huq zmm22, zmm30, zmm4
vpmadd52luq zmm29, zmm30, zmm0
vpmadd52huq zmm28, zmm30, zmm0
vpmadd52luq zmm3, zmm30, zmm5
vpmadd52huq zmm2, zmm30, zmm5
vpbroadcastq zmm30, [rsi+96]
vpmadd52luq zmm25, zmm30, zmm6
vpmadd52huq zmm1, zmm30, zmm6
vpmadd52luq zmm9, zmm30, zmm13
vpmadd52huq zmm8, zmm30, zmm13
vpmadd52luq zmm12, zmm30, zmm19
vpmadd52huq zmm11, zmm30, zmm19
vpmadd52luq zmm15, zmm30, zmm27
vpmadd52huq zmm14, zmm30, zmm27
vpmadd52luq zmm18, zmm30, zmm31
vpmadd52huq zmm17, zmm30, zmm31
vpmadd52luq zmm21, zmm30, zmm16
vpmadd52huq zmm20, zmm30, zmm16
vpmadd52luq zmm24, zmm30, zmm10
vpmadd52huq zmm23, zmm30, zmm10
vpmadd52luq zmm26, zmm30, zmm7
vpmadd52huq zmm22, zmm30, zmm7
vpmadd52luq zmm29, zmm30, zmm4
vpmadd52huq zmm28, zmm30, zmm4
vpmadd52luq zmm3, zmm30, zmm0
vpmadd52huq zmm2, zmm30, zmm0
vmovdqa64 [rdx+1536], zmm25
vmovdqa64 zmm25, [rdx+1600]
vmovdqa64 [rdx+1472], zmm1
vmovdqa64 zmm1, [rdx+1664]
vpmadd52luq zmm25, zmm30, zmm5
vpmadd52huq zmm1, zmm30, zmm5
vpbroadcastq zmm30, [rsi+160]
vpmadd52luq zmm9, zmm30, zmm6
vpmadd52huq zmm8, zmm30, zmm6
vpmadd52luq zmm12, zmm30, zmm13
vpmadd52huq zmm11, zmm30, zmm13
vpmadd52luq zmm15, zmm30, zmm19
vpmadd52huq zmm14, zmm30, zmm19
vpmadd52luq zmm18, zmm30, zmm27
vpmadd52huq zmm17, zmm30, zmm27
vpmadd52luq zmm21, zmm30, zmm31
vpmadd52huq zmm20, zmm30, zmm31
vpmadd52luq zmm24, zmm30, zmm16
vpmadd52huq zmm23, zmm30, zmm16
vpmadd52luq zmm26, zmm30, zmm10
vpmadd52huq zmm22, zmm30, zmm10
vpmadd52luq zmm29, zmm30, zmm7
vpmadd52huq zmm28, zmm30, zmm7
vpmadd52luq zmm3, zmm30, zmm4
vpmadd52huq zmm2, zmm30, zmm4
vpmadd52luq zmm25, zmm30, zmm0
vpmadd52huq zmm1, zmm30, zmm0
vmovdqa64 [rdx+1664], zmm9
vmovdqa64 zmm9, [rdx+1728]
vmovdqa64 [rdx+1600], zmm8
vmovdqa64 zmm8, [rdx+1792]
vpmadd52luq zmm9, zmm30, zmm5
vpmadd52huq zmm8, zmm30, zmm5
vpbroadcastq zmm30, [rsi+224]
vpmadd52luq zmm12, zmm30, zmm6
vpmadd52huq zmm11, zmm30, zmm6
vpmadd52luq zmm15, zmm30, zmm13
vpmadd52huq zmm14, zmm30, zmm13
vpmadd52luq zmm18, zmm30, zmm19
vpmadd52huq zmm17, zmm30, zmm19
vpmadd52luq zmm21, zmm30, zmm27
vpmadd52huq zmm20, zmm30, zmm27
vpmadd52luq zmm24, zmm30, zmm31
vpmadd52huq zmm23, zmm30, zmm31
vpmadd52luq zmm26, zmm30, zmm16
vpmadd52huq zmm22, zmm30, zmm16
vpmadd52luq zmm29, zmm30, zmm10
vpmadd52huq zmm28, zmm30, zmm10
vpmadd52luq zmm3, zmm30, zmm7
vpmadd52huq zmm2, zmm30, zmm7
vpmadd52luq zmm25, zmm30, zmm4
vpmadd52huq zmm1, zmm30, zmm4
vpmadd52luq zmm9, zmm30, zmm0
vpmadd52huq zmm8, zmm30, zmm0
vmovdqa64 [rdx+1792], zmm12
vmovdqa64 zmm12, [rdx+1856]
vmovdqa64 [rdx+1728], zmm11
vmovdqa64 zmm11, [rdx+1920]
vpmadd52luq zmm12, zmm30, zmm5
vpmadd52huq zmm11, zmm30, zmm5
vpbroadcastq zmm30, [rsi+288]
vpmadd52luq zmm15, zmm30, zmm6
vpmadd52huq zmm14, zmm30, zmm6
vpmadd52luq zmm18, zmm30, zmm13
vpmadd52huq zmm17, zmm30, zmm13
vpmadd52luq zmm21, zmm30, zmm19
vpmadd52huq zmm20, zmm30, zmm19
vpmadd52luq zmm24, zmm30, zmm27
vpmadd52huq zmm23, zmm30, zmm27
vpmadd52luq zmm26, zmm30, zmm31
vpmadd52huq zmm22, zmm30, zmm31
vpmadd52luq zmm29, zmm30, zmm16
vpmadd52huq zmm28, zmm30, zmm16
vpmadd52luq zmm3, zmm30, zmm10
vpmadd52huq zmm2, zmm30, zmm10
vpmadd52luq zmm25, zmm30, zmm7
vpmadd52huq zmm1, zmm30, zmm7
vpmadd52luq zmm9, zmm30, zmm4
vpmadd52huq zmm8, zmm30, zmm4
vpmadd52luq zmm12, zmm30, zmm0
vpmadd52huq zmm11, zmm30, zmm0
vmovdqa64 [rdx+1920], zmm15
vmovdqa64 zmm15, [rdx+1984]
vmovdqa64 [rdx+1856], zmm14
vmovdqa64 zmm14, [rdx+2048]
vpmadd52luq zmm15, zmm30, zmm5
vpmadd52huq zmm14, zmm30, zmm5
vpbroadcastq zmm30, [rsi+352]
vpmadd52luq zmm18, zmm30, zmm6
vpmadd52huq zmm17, zmm30, zmm6
vpmadd52luq zmm21, zmm30, zmm13
vpmadd52huq zmm20, zmm30, zmm13
vpmadd52luq zmm24, zmm30, zmm19
vpmadd52huq zmm23, zmm30, zmm19
vpmadd52luq zmm26, zmm30, zmm27
vpmadd52huq zmm22, zmm30, zmm27
vpmadd52luq zmm29, zmm30, zmm31
vpmadd52huq zmm28, zmm30, zmm31
vpmadd52luq zmm3, zmm30, zmm16
vpmadd52huq zmm2, zmm30, zmm16
vpmadd52luq zmm25, zmm30, zmm10
vpmadd52huq zmm1, zmm30, zmm10
vpmadd52luq zmm9, zmm30, zmm7
vpmadd52huq zmm8, zmm30, zmm7
vpmadd52luq zmm12, zmm30, zmm4
vpmadd52huq zmm11, zmm30, zmm4
vpmadd52luq zmm15, zmm30, zmm0
vpmadd52huq zmm14, zmm30, zmm0
vmovdqa64 [rdx+2048], zmm18
vmovdqa64 zmm18, [rdx+2112]
vmovdqa64 [rdx+1984], zmm17
vmovdqa64 zmm17, [rdx+2176]
vpmadd52luq zmm18, zmm30, zmm5
vpmadd52huq zmm17, zmm30, zmm5
vpbroadcastq zmm30, [rsi+416]
vpmadd52luq zmm21, zmm30, zmm6
vpmadd52huq zmm20, zmm30, zmm6
vpmadd52luq zmm24, zmm30, zmm13
vpmadd52huq zmm23, zmm30, zmm13
vpmadd52luq zmm26, zmm30, zmm19
vpmadd52huq zmm22, zmm30, zmm19
vpmadd52luq zmm29, zmm30, zmm27
vpmadd52huq zmm28, zmm30, zmm27
vpmadd52luq zmm3, zmm30, zmm31
vpmadd52huq zmm2, zmm30, zmm31
vpmadd52luq zmm25, zmm30, zmm16
vpmadd52huq zmm1, zmm30, zmm16
vpmadd52luq zmm9, zmm30, zmm10
vpmadd52huq zmm8, zmm30, zmm10
vpmadd52luq zmm12, zmm30, zmm7
vpmadd52huq zmm11, zmm30, zmm7
vpmadd52luq zmm15, zmm30, zmm4
vpmadd52huq zmm14, zmm30, zmm4
vpmadd52luq zmm18, zmm30, zmm0
vpmadd52huq zmm17, zmm30, zmm0
vmovdqa64 [rdx+2176], zmm21
vmovdqa64 zmm21, [rdx+2240]
vmovdqa64 [rdx+2112], zmm20
vmovdqa64 zmm20, [rdx+2304]
vpmadd52luq zmm21, zmm30, zmm5
vpmadd52huq zmm20, zmm30, zmm5
vpbroadcastq zmm30, [rsi+480]
vpmadd52luq zmm24, zmm30, zmm6
vpmadd52huq zmm23, zmm30, zmm6
vpmadd52luq zmm26, zmm30, zmm13
vpmadd52huq zmm22, zmm30, zmm13
vpmadd52luq zmm29, zmm30, zmm19
vpmadd52huq zmm28, zmm30, zmm19
vpmadd52luq zmm3, zmm30, zmm27
vpmadd52huq zmm2, zmm30, zmm27
vpmadd52luq zmm25, zmm30, zmm31
vpmadd52huq zmm1, zmm30, zmm31
vpmadd52luq zmm9, zmm30, zmm16
vpmadd52huq zmm8, zmm30, zmm16
vpmadd52luq zmm12, zmm30, zmm10
vpmadd52huq zmm11, zmm30, zmm10
vpmadd52luq zmm15, zmm30, zmm7
vpmadd52huq zmm14, zmm30, zmm7
vpmadd52luq zmm18, zmm30, zmm4
vpmadd52huq zmm17, zmm30, zmm4
vpmadd52luq zmm21, zmm30, zmm0
vpmadd52huq zmm20, zmm30, zmm0
vmovdqa64 [rdx+2304], zmm24
vmovdqa64 zmm24, [rdx+2432]
vmovdqa64 [rdx+2240], zmm23
vmovdqa64 zmm23, [rdx+2368]
vpmadd52luq zmm24, zmm30, zmm5
vpmadd52huq zmm23, zmm30, zmm5
vpbroadcastq zmm30, [rsi+544]
vpmadd52luq zmm26, zmm30, zmm6
vpmadd52huq zmm22, zmm30, zmm6
vpmadd52luq zmm29, zmm30, zmm13
vpmadd52huq zmm28, zmm30, zmm13
vpmadd52luq zmm3, zmm30, zmm19
vpmadd52huq zmm2, zmm30, zmm19
vpmadd52luq zmm25, zmm30, zmm27
vpmadd52huq zmm1, zmm30, zmm27
vpmadd52luq zmm9, zmm30, zmm31
vpmadd52huq zmm8, zmm30, zmm31
vpmadd52luq zmm12, zmm30, zmm16
vpmadd52huq zmm11, zmm30, zmm16
vpmadd52luq zmm15, zmm30, zmm10
vpmadd52huq zmm14, zmm30, zmm10
vpmadd52luq zmm18, zmm30, zmm7
vpmadd52huq zmm17, zmm30, zmm7
vpmadd52luq zmm21, zmm30, zmm4
vpmadd52huq zmm20, zmm30, zmm4
vpmadd52luq zmm24, zmm30, zmm0
vpmadd52huq zmm23, zmm30, zmm0
vmovdqa64 [rdx+2368], zmm26
vmovdqa64 zmm26, [rdx+2560]
vmovdqa64 [rdx+2432], zmm22
vmovdqa64 zmm22, [rdx+2496]
vpmadd52luq zmm26, zmm30, zmm5
vpmadd52huq zmm22, zmm30, zmm5
vpbroadcastq zmm30, [rsi+608]
vpmadd52luq zmm29, zmm30, zmm6
vpmadd52huq zmm28, zmm30, zmm6
vpmadd52luq zmm3, zmm30, zmm13
vpmadd52huq zmm2, zmm30, zmm13
vpmadd52luq zmm25, zmm30, zmm19
vpmadd52huq zmm1, zmm30, zmm19
vpmadd52luq zmm9, zmm30, zmm27
vpmadd52huq zmm8, zmm30, zmm27
vpmadd52luq zmm12, zmm30, zmm31
vpmadd52huq zmm11, zmm30, zmm31
vpmadd52luq zmm15, zmm30, zmm16
vpmadd52huq zmm14, zmm30, zmm16
vpmadd52luq zmm18, zmm30, zmm10
vpmadd52huq zmm17, zmm30, zmm10
vpmadd52luq zmm21, zmm30, zmm7
vpmadd52huq zmm20, zmm30, zmm7
vpmadd52luq zmm24, zmm30, zmm4
vpmadd52huq zmm23, zmm30, zmm4
vpmadd52luq zmm26, zmm30, zmm0
vpmadd52huq zmm22, zmm30, zmm0
vmovdqa64 zmm0, [rdx+2688]
vmovdqa64 zmm4, [rdx+2624]
vpmadd52luq zmm0, zmm30, zmm5
vpmadd52huq zmm4, zmm30, zmm5
vpxord zmm5, zmm5, zmm5
vmovdqa64 zmm6, [rdi+0]
valignq zmm5, zmm6, zmm5, 3
vmovdqa64 zmm7, [rdi+64]
valignq zmm10, zmm7, zmm6, 3
vmovdqa64 zmm13, [rdi+128]
valignq zmm16, zmm13, zmm7, 3
vmovdqa64 zmm19, [rdi+192]
valignq zmm27, zmm19, zmm13, 3
vmovdqa64 zmm30, [rdi+256]
valignq zmm31, zmm30, zmm19, 3
vmovdqa64 zmm19, [rdi+320]
valignq zmm13, zmm19, zmm30, 3
vmovdqa64 zmm30, [rdi+384]
valignq zmm7, zmm30, zmm19, 3
vmovdqa64 zmm19, [rdi+448]
valignq zmm6, zmm19, zmm30, 3
vmovdqa64 zmm30, [rdi+512]
vmovdqa64 [rdx+2624], zmm4
valignq zmm4, zmm30, zmm19, 3
vmovdqa64 zmm19, [rdi+576]
vmovdqa64 [rdx+2688], zmm0
valignq zmm0, zmm19, zmm30, 3
vmovdqa64 zmm30, [rdi+640]
vmovdqa64 [rdx+2496], zmm26
valignq zmm26, zmm30, zmm19, 3
vpbroadcastq zmm30, [rsi+40]
vmovdqa64 zmm19, [rdx+1344]
vmovdqa64 [rdx+2560], zmm22
vmovdqa64 zmm22, [rdx+1408]
vpmadd52luq zmm19, zmm30, zmm5
vpmadd52huq zmm22, zmm30, zmm5
vmovdqa64 [rdx+1408], zmm22
vmovdqa64 zmm22, [rdx+1536]
vmovdqa64 [rdx+1344], zmm19
vmovdqa64 zmm19, [rdx+1472]
vpmadd52luq zmm22, zmm30, zmm10
vpmadd52huq zmm19, zmm30, zmm10
vmovdqa64 [rdx+1472], zmm24
vmovdqa64 zmm24, [rdx+1664]
vmovdqa64 [rdx+1536], zmm23
vmovdqa64 zmm23, [rdx+1600]
vpmadd52luq zmm24, zmm30, zmm16
vpmadd52huq zmm23, zmm30, zmm16
vmovdqa64 [rdx+1600], zmm21
vmovdqa64 zmm21, [rdx+1792]
vmovdqa64 [rdx+1664], zmm20
vmovdqa64 zmm20, [rdx+1728]
vpmadd52luq zmm21, zmm30, zmm27
vpmadd52huq zmm20, zmm30, zmm27
vmovdqa64 [rdx+1728], zmm18
vmovdqa64 zmm18, [rdx+1920]
vmovdqa64 [rdx+1792], zmm17
vmovdqa64 zmm17, [rdx+1856]
vpmadd52luq zmm18, zmm30, zmm31
vpmadd52huq zmm17, zmm30, zmm31
vmovdqa64 [rdx+1856], zmm15
vmovdqa64 zmm15, [rdx+2048]
vmovdqa64 [rdx+1920], zmm14
vmovdqa64 zmm14, [rdx+1984]
vpmadd52luq zmm15, zmm30, zmm13
vpmadd52huq zmm14, zmm30, zmm13
vmovdqa64 [rdx+1984], zmm12
vmovdqa64 zmm12, [rdx+2176]
vmovdqa64 [rdx+2048], zmm11
vmovdqa64 zmm11, [rdx+2112]
vpmadd52luq zmm12, zmm30, zmm7
vpmadd52huq zmm11, zmm30, zmm7
vmovdqa64 [rdx+2112], zmm9
vmovdqa64 zmm9, [rdx+2304]
vmovdqa64 [rdx+2176], zmm8
vmovdqa64 zmm8, [rdx+2240]
vpmadd52luq zmm9, zmm30, zmm6
vpmadd52huq zmm8, zmm30, zmm6
vmovdqa64 [rdx+2240], zmm25
vmovdqa64 zmm25, [rdx+2368]
vmovdqa64 [rdx+2304], zmm1
vmovdqa64 zmm1, [rdx+2432]
vpmadd52luq zmm25, zmm30, zmm4
vpmadd52huq zmm1, zmm30, zmm4
vpmadd52luq zmm29, zmm30, zmm0
vpmadd52huq zmm28, zmm30, zmm0
vpmadd52luq zmm3, zmm30, zmm26
vpmadd52huq zmm2, zmm30, zmm26
vpbroadcastq zmm30, [rsi+104]
vpmadd52luq zmm22, zmm30, zmm5
vpmadd52huq zmm19, zmm30, zmm5
vpmadd52luq zmm24, zmm30, zmm10
vpmadd52huq zmm23, zmm30, zmm10
vpmadd52luq zmm21, zmm30, zmm16
vpmadd52huq zmm20, zmm30, zmm16
vpmadd52luq zmm18, zmm30, zmm27
vpmadd52huq zmm17, zmm30, zmm27
vpmadd52luq zmm15, zmm30, zmm31
vpmadd52huq zmm14, zmm30, zmm31
vpmadd52luq zmm12, zmm30, zmm13
vpmadd52huq zmm11, zmm30, zmm13
vpmadd52luq zmm9, zmm30, zmm7
vpmadd52huq zmm8, zmm30, zmm7
vpmadd52luq zmm25, zmm30, zmm6
vpmadd52huq zmm1, zmm30, zmm6
vpmadd52luq zmm29, zmm30, zmm4
vpmadd52huq zmm28, zmm30, zmm4
vpmadd52luq zmm3, zmm30, zmm0
vpmadd52huq zmm2, zmm30, zmm0
vmovdqa64 [rdx+2432], zmm22
vmovdqa64 zmm22, [rdx+2240]
vmovdqa64 [rdx+2368], zmm19
vmovdqa64 zmm19, [rdx+2304]
vpmadd52luq zmm22, zmm30, zmm26
vpmadd52huq zmm19, zmm30, zmm26
vpbroadcastq zmm30, [rsi+168]
vpmadd52luq zmm24, zmm30, zmm5
vpmadd52huq zmm23, zmm30, zmm5
vpmadd52luq zmm21, zmm30, zmm10
vpmadd52huq zmm20, zmm30, zmm10
vpmadd52luq zmm18, zmm30, zmm16
vpmadd52huq zmm17, zmm30, zmm16
vpmadd52luq zmm15, zmm30, zmm27
vpmadd52huq zmm14, zmm30, zmm27
vpmadd52luq zmm12, zmm30, zmm31
vpmadd52huq zmm11, zmm30, zmm31
vpmadd52luq zmm9, zmm30, zmm13
vpmadd52huq zmm8, zmm30, zmm13
vpmadd52luq zmm25, zmm30, zmm7
vpmadd52huq zmm1, zmm30, zmm7
vpmadd52luq zmm29, zmm30, zmm6
vpmadd52huq zmm28, zmm30, zmm6
vpmadd52luq zmm3, zmm30, zmm4
vpmadd52huq zmm2, zmm30, zmm4
vpmadd52luq zmm22, zmm30, zmm0
vpmadd52huq zmm19, zmm30, zmm0
vmovdqa64 [rdx+2304], zmm24
vmovdqa64 zmm24, [rdx+2112]
vmovdqa64 [rdx+2240], zmm23
vmovdqa64 zmm23, [rdx+2176]
vpmadd52luq zmm24, zmm30, zmm26
vpmadd52huq zmm23, zmm30, zmm26
vpbroadcastq zmm30, [rsi+232]
vpmadd52luq zmm21, zmm30, zmm5
vpmadd52huq zmm20, zmm30, zmm5
vpmadd52luq zmm18, zmm30, zmm10
vpmadd52huq zmm17, zmm30, zmm10
vpmadd52luq zmm15, zmm30, zmm16
vpmadd52huq zmm14, zmm30, zmm16
vpmadd52luq zmm12, zmm30, zmm27
vpmadd52huq zmm11, zmm30, zmm27
vpmadd52luq zmm9, zmm30, zmm31
vpmadd52huq zmm8, zmm30, zmm31
vpmadd52luq zmm25, zmm30, zmm13
vpmadd52huq zmm1, zmm30, zmm13
vpmadd52luq zmm29, zmm30, zmm7
vpmadd52huq zmm28, zmm30, zmm7
vpmadd52luq zmm3, zmm30, zmm6
vpmadd52huq zmm2, zmm30, zmm6
vpmadd52luq zmm22, zmm30, zmm4
vpmadd52huq zmm19, zmm30, zmm4
vpmadd52luq zmm24, zmm30, zmm0
vpmadd52huq zmm23, zmm30, zmm0
vmovdqa64 [rdx+2176], zmm21
vmovdqa64 zmm21, [rdx+1984]
vmovdqa64 [rdx+2112], zmm20
vmovdqa64 zmm20, [rdx+2048]
vpmadd52luq zmm21, zmm30, zmm26
vpmadd52huq zmm20, zmm30, zmm26
vpbroadcastq zmm30, [rsi+296]
vpmadd52luq zmm18, zmm30, zmm5
vpmadd52huq zmm17, zmm30, zmm5
vpmadd52luq zmm15, zmm30, zmm10
vpmadd52huq zmm14, zmm30, zmm10
vpmadd52luq zmm12, zmm30, zmm16
vpmadd52huq zmm11, zmm30, zmm16
vpmadd52luq zmm9, zmm30, zmm27
vpmadd52huq zmm8, zmm30, zmm27
vpmadd52luq zmm25, zmm30, zmm31
vpmadd52huq zmm1, zmm30, zmm31
vpmadd52luq zmm29, zmm30, zmm13
vpmadd52huq zmm28, zmm30, zmm13
vpmadd52luq zmm3, zmm30, zmm7
vpmadd52huq zmm2, zmm30, zmm7
vpmadd52luq zmm22, zmm30, zmm6
vpmadd52huq zmm19, zmm30, zmm6
vpmadd52luq zmm24, zmm30, zmm4
vpmadd52huq zmm23, zmm30, zmm4
vpmadd52luq zmm21, zmm30, zmm0
vpmadd52huq zmm20, zmm30, zmm0
vmovdqa64 [rdx+2048], zmm18
vmovdqa64 zmm18, [rdx+1856]
vmovdqa64 [rdx+1984], zmm17
vmovdqa64 zmm17, [rdx+1920]
vpmadd52luq zmm18, zmm30, zmm26
vpmadd52huq zmm17, zmm30, zmm26
vpbroadcastq zmm30, [rsi+360]
vpmadd52luq zmm15, zmm30, zmm5
vpmadd52huq zmm14, zmm30, zmm5
vpmadd52luq zmm12, zmm30, zmm10
vpmadd52huq zmm11, zmm30, zmm10
vpmadd52luq zmm9, zmm30, zmm16
vpmadd52huq zmm8, zmm30, zmm16
vpmadd52luq zmm25, zmm30, zmm27
vpmadd52huq zmm1, zmm30, zmm27
vpmadd52luq zmm29, zmm30, zmm31
vpmadd52huq zmm28, zmm30, zmm31
vpmadd52luq zmm3, zmm30, zmm13
vpmadd52huq zmm2, zmm30, zmm13
vpmadd52luq zmm22, zmm30, zmm7
vpmadd52huq zmm19, zmm30, zmm7
vpmadd52luq zmm24, zmm30, zmm6
vpmadd52huq zmm23, zmm30, zmm6
vpmadd52luq zmm21, zmm30, zmm4
vpmadd52huq zmm20, zmm30, zmm4
vpmadd52luq zmm18, zmm30, zmm0
vpmadd52huq zmm17, zmm30, zmm0
vmovdqa64 [rdx+1920], zmm15
vmovdqa64 zmm15, [rdx+1728]
vmovdqa64 [rdx+1856], zmm14
vmovdqa64 zmm14, [rdx+1792]
vpmadd52luq zmm15, zmm30, zmm26
vpmadd52huq zmm14, zmm30, zmm26
vpbroadcastq zmm30, [rsi+424]
vpmadd52luq zmm12, zmm30, zmm5
vpmadd52huq zmm11, zmm30, zmm5
vpmadd52luq zmm9, zmm30, zmm10
vpmadd52huq zmm8, zmm30, zmm10
vpmadd52luq zmm25, zmm30, zmm16
vpmadd52huq zmm1, zmm30, zmm16
vpmadd52luq zmm29, zmm30, zmm27
vpmadd52huq zmm28, zmm30, zmm27
vpmadd52luq zmm3, zmm30, zmm31
vpmadd52huq zmm2, zmm30, zmm31
vpmadd52luq zmm22, zmm30, zmm13
vpmadd52huq zmm19, zmm30, zmm13
vpmadd52luq zmm24, zmm30, zmm7
vpmadd52huq zmm23, zmm30, zmm7
vpmadd52luq zmm21, zmm30, zmm6
vpmadd52huq zmm20, zmm30, zmm6
vpmadd52luq zmm18, zmm30, zmm4
vpmadd52huq zmm17, zmm30, zmm4
vpmadd52luq zmm15, zmm30, zmm0
vpmadd52huq zmm14, zmm30, zmm0
vmovdqa64 [rdx+1792], zmm12
vmovdqa64 zmm12, [rdx+1600]
vmovdqa64 [rdx+1728], zmm11
vmovdqa64 zmm11, [rdx+1664]
vpmadd52luq zmm12, zmm30, zmm26
vpmadd52huq zmm11, zmm30, zmm26
vpbroadcastq zmm30, [rsi+488]
vpmadd52luq zmm9, zmm30, zmm5
vpmadd52huq zmm8, zmm30, zmm5
vpmadd52luq zmm25, zmm30, zmm10
vpmadd52huq zmm1, zmm30, zmm10
vpmadd52luq zmm29, zmm30, zmm16
vpmadd52huq zmm28, zmm30, zmm16
vpmadd52luq zmm3, zmm30, zmm27
vpmadd52huq zmm2, zmm30, zmm27
vpmadd52luq zmm22, zmm30, zmm31
vpmadd52huq zmm19, zmm30, zmm31
vpmadd52luq zmm24, zmm30, zmm13
vpmadd52huq zmm23, zmm30, zmm13
vpmadd52luq zmm21, zmm30, zmm7
vpmadd52huq zmm20, zmm30, zmm7
vpmadd52luq zmm18, zmm30, zmm6
vpmadd52huq zmm17, zmm30, zmm6
vpmadd52luq zmm15, zmm30, zmm4
vpmadd52huq zmm14, zmm30, zmm4
vpmadd52luq zmm12, zmm30, zmm0
vpmadd52huq zmm11, zmm30, zmm0
vmovdqa64 [rdx+1664], zmm9
vmovdqa64 zmm9, [rdx+1472]
vmovdqa64 [rdx+1600], zmm8
vmovdqa64 zmm8, [rdx+1536]
vpmadd52luq zmm9, zmm30, zmm26
vpmadd52huq zmm8, zmm30, zmm26
vpbroadcastq zmm30, [rsi+552]
vpmadd52luq zmm25, zmm30, zmm5
vpmadd52huq zmm1, zmm30, zmm5
vpmadd52luq zmm29, zmm30, zmm10
vpmadd52huq zmm28, zmm30, zmm10
vpmadd52luq zmm3, zmm30, zmm16
vpmadd52huq zmm2, zmm30, zmm16
vpmadd52luq zmm22, zmm30, zmm27
vpmadd52huq zmm19, zmm30, zmm27
vpmadd52luq zmm24, zmm30, zmm31
vpmadd52huq zmm23, zmm30, zmm31
vpmadd52luq zmm21, zmm30, zmm13
vpmadd52huq zmm20, zmm30, zmm13
vpmadd52luq zmm18, zmm30, zmm7
vpmadd52huq zmm17, zmm30, zmm7
vpmadd52luq zmm15, zmm30, zmm6
vpmadd52huq zmm14, zmm30, zmm6
vpmadd52luq zmm12, zmm30, zmm4
vpmadd52huq zmm11, zmm30, zmm4
vpmadd52luq zmm9, zmm30, zmm0
vpmadd52huq zmm8, zmm30, zmm0
vmovdqa64 [rdx+1536], zmm25
vmovdqa64 zmm25, [rdx+2496]
vmovdqa64 [rdx+1472], zmm1
vmovdqa64 zmm1, [rdx+2560]
vpmadd52luq zmm25, zmm30, zmm26
vpmadd52huq zmm1, zmm30, zmm26
vpbroadcastq zmm30, [rsi+616]
vpmadd52luq zmm29, zmm30, zmm5
vpmadd52huq zmm28, zmm30, zmm5
vpmadd52luq zmm3, zmm30, zmm10
vpmadd52huq zmm2, zmm30, zmm10
vpmadd52luq zmm22, zmm30, zmm16
vpmadd52huq zmm19, zmm30, zmm16
vpmadd52luq zmm24, zmm30, zmm27
vpmadd52huq zmm23, zmm30, zmm27
vpmadd52luq zmm21, zmm30, zmm31
vpmadd52huq zmm20, zmm30, zmm31
vpmadd52luq zmm18, zmm30, zmm13
vpmadd52huq zmm17, zmm30, zmm13
vpmadd52luq zmm15, zmm30, zmm7
vpmadd52huq zmm14, zmm30, zmm7
vpmadd52luq zmm12, zmm30, zmm6
vpmadd52huq zmm11, zmm30, zmm6
vpmadd52luq zmm9, zmm30, zmm4
vpmadd52huq zmm8, zmm30, zmm4
vpmadd52luq zmm25, zmm30, zmm0
vpmadd52huq zmm1, zmm30, zmm0
vmovdqa64 zmm0, [rdx+2688]
vmovdqa64 zmm4, [rdx+2624]
vpmadd52luq zmm0, zmm30, zmm26
vpmadd52huq zmm4, zmm30, zmm26
vpxord zmm5, zmm5, zmm5
vmovdqa64 zmm6, [rdi+0]
valignq zmm5, zmm6, zmm5, 2
vmovdqa64 zmm7, [rdi+64]
valignq zmm10, zmm7, zmm6, 2
vmovdqa64 zmm13, [rdi+128]
valignq zmm16, zmm13, zmm7, 2
vmovdqa64 zmm26, [rdi+192]
valignq zmm27, zmm26, zmm13, 2
vmovdqa64 zmm30, [rdi+256]
valignq zmm31, zmm30, zmm26, 2
vmovdqa64 zmm26, [rdi+320]
valignq zmm13, zmm26, zmm30, 2
vmovdqa64 zmm30, [rdi+384]
valignq zmm7, zmm30, zmm26, 2
vmovdqa64 zmm26, [rdi+448]
valignq zmm6, zmm26, zmm30, 2
vmovdqa64 zmm30, [rdi+512]
vmovdqa64 [rdx+2624], zmm4
valignq zmm4, zmm30, zmm26, 2
vmovdqa64 zmm26, [rdi+576]
vmovdqa64 [rdx+2688], zmm0
valignq zmm0, zmm26, zmm30, 2
vmovdqa64 zmm30, [rdi+640]
vmovdqa64 [rdx+2560], zmm25
valignq zmm25, zmm30, zmm26, 2
vpbroadcastq zmm30, [rsi+48]
vmovdqa64 zmm26, [rdx+1344]
vmovdqa64 [rdx+2496], zmm1
vmovdqa64 zmm1, [rdx+1408]
vpmadd52luq zmm26, zmm30, zmm5
vpmadd52huq zmm1, zmm30, zmm5
vmovdqa64 [rdx+1408], zmm26
vmovdqa64 zmm26, [rdx+2432]
vmovdqa64 [rdx+1344], zmm1
vmovdqa64 zmm1, [rdx+2368]
vpmadd52luq zmm26, zmm30, zmm10
vpmadd52huq zmm1, zmm30, zmm10
vmovdqa64 [rdx+2368], zmm9
vmovdqa64 zmm9, [rdx+2304]
vmovdqa64 [rdx+2432], zmm8
vmovdqa64 zmm8, [rdx+2240]
vpmadd52luq zmm9, zmm30, zmm16
vpmadd52huq zmm8, zmm30, zmm16
vmovdqa64 [rdx+2240], zmm12
vmovdqa64 zmm12, [rdx+2176]
vmovdqa64 [rdx+2304], zmm11
vmovdqa64 zmm11, [rdx+2112]
vpmadd52luq zmm12, zmm30, zmm27
vpmadd52huq zmm11, zmm30, zmm27
vmovdqa64 [rdx+2112], zmm15
vmovdqa64 zmm15, [rdx+2048]
vmovdqa64 [rdx+2176], zmm14
vmovdqa64 zmm14, [rdx+1984]
vpmadd52luq zmm15, zmm30, zmm31
vpmadd52huq zmm14, zmm30, zmm31
vmovdqa64 [rdx+1984], zmm18
vmovdqa64 zmm18, [rdx+1920]
vmovdqa64 [rdx+2048], zmm17
vmovdqa64 zmm17, [rdx+1856]
vpmadd52luq zmm18, zmm30, zmm13
vpmadd52huq zmm17, zmm30, zmm13
vmovdqa64 [rdx+1856], zmm21
vmovdqa64 zmm21, [rdx+1792]
vmovdqa64 [rdx+1920], zmm20
vmovdqa64 zmm20, [rdx+1728]
vpmadd52luq zmm21, zmm30, zmm7
vpmadd52huq zmm20, zmm30, zmm7
vmovdqa64 [rdx+1728], zmm24
vmovdqa64 zmm24, [rdx+1664]
vmovdqa64 [rdx+1792], zmm23
vmovdqa64 zmm23, [rdx+1600]
vpmadd52luq zmm24, zmm30, zmm6
vpmadd52huq zmm23, zmm30, zmm6
vmovdqa64 [rdx+1600], zmm22
vmovdqa64 zmm22, [rdx+1536]
vmovdqa64 [rdx+1664], zmm19
vmovdqa64 zmm19, [rdx+1472]
vpmadd52luq zmm22, zmm30, zmm4
vpmadd52huq zmm19, zmm30, zmm4
vpmadd52luq zmm29, zmm30, zmm0
vpmadd52huq zmm28, zmm30, zmm0
vpmadd52luq zmm3, zmm30, zmm25
vpmadd52huq zmm2, zmm30, zmm25
vpbroadcastq zmm30, [rsi+112]
vpmadd52luq zmm26, zmm30, zmm5
vpmadd52huq zmm1, zmm30, zmm5
vpmadd52luq zmm9, zmm30, zmm10
vpmadd52huq zmm8, zmm30, zmm10
vpmadd52luq zmm12, zmm30, zmm16
vpmadd52huq zmm11, zmm30, zmm16
vpmadd52luq zmm15, zmm30, zmm27
vpmadd52huq zmm14, zmm30, zmm27
vpmadd52luq zmm18, zmm30, zmm31
vpmadd52huq zmm17, zmm30, zmm31
vpmadd52luq zmm21, zmm30, zmm13
vpmadd52huq zmm20, zmm30, zmm13
vpmadd52luq zmm24, zmm30, zmm7
vpmadd52huq zmm23, zmm30, zmm7
vpmadd52luq zmm22, zmm30, zmm6
vpmadd52huq zmm19, zmm30, zmm6
vpmadd52luq zmm29, zmm30, zmm4
vpmadd52huq zmm28, zmm30, zmm4
vpmadd52luq zmm3, zmm30, zmm0
vpmadd52huq zmm2, zmm30, zmm0
vmovdqa64 [rdx+1472], zmm26
vmovdqa64 zmm26, [rdx+1600]
vmovdqa64 [rdx+1536], zmm1
vmovdqa64 zmm1, [rdx+1664]
vpmadd52luq zmm26, zmm30, zmm25
vpmadd52huq zmm1, zmm30, zmm25
vpbroadcastq zmm30, [rsi+176]
vpmadd52luq zmm9, zmm30, zmm5
vpmadd52huq zmm8, zmm30, zmm5
vpmadd52luq zmm12, zmm30, zmm10
vpmadd52huq zmm11, zmm30, zmm10
vpmadd52luq zmm15, zmm30, zmm16
vpmadd52huq zmm14, zmm30, zmm16
vpmadd52luq zmm18, zmm30, zmm27
vpmadd52huq zmm17, zmm30, zmm27
vpmadd52luq zmm21, zmm30, zmm31
vpmadd52huq zmm20, zmm30, zmm31
vpmadd52luq zmm24, zmm30, zmm13
vpmadd52huq zmm23, zmm30, zmm13
vpmadd52luq zmm22, zmm30, zmm7
vpmadd52huq zmm19, zmm30, zmm7
vpmadd52luq zmm29, zmm30, zmm6
vpmadd52huq zmm28, zmm30, zmm6
vpmadd52luq zmm3, zmm30, zmm4
vpmadd52huq zmm2, zmm30, zmm4
vpmadd52luq zmm26, zmm30, zmm0
vpmadd52huq zmm1, zmm30, zmm0
vmovdqa64 [rdx+1664], zmm9
vmovdqa64 zmm9, [rdx+1728]
vmovdqa64 [rdx+1600], zmm8
vmovdqa64 zmm8, [rdx+1792]
vpmadd52luq zmm9, zmm30, zmm25
vpmadd52huq zmm8, zmm30, zmm25
vpbroadcastq zmm30, [rsi+240]
vpmadd52luq zmm12, zmm30, zmm5
vpmadd52huq zmm11, zmm30, zmm5
vpmadd52luq zmm15, zmm30, zmm10
vpmadd52huq zmm14, zmm30, zmm10
vpmadd52luq zmm18, zmm30, zmm16
vpmadd52huq zmm17, zmm30, zmm16
vpmadd52luq zmm21, zmm30, zmm27
vpmadd52huq zmm20, zmm30, zmm27
vpmadd52luq zmm24, zmm30, zmm31
vpmadd52huq zmm23, zmm30, zmm31
vpmadd52luq zmm22, zmm30, zmm13
vpmadd52huq zmm19, zmm30, zmm13
vpmadd52luq zmm29, zmm30, zmm7
vpmadd52huq zmm28, zmm30, zmm7
vpmadd52luq zmm3, zmm30, zmm6
vpmadd52huq zmm2, zmm30, zmm6
vpmadd52luq zmm26, zmm30, zmm4
vpmadd52huq zmm1, zmm30, zmm4
vpmadd52luq zmm9, zmm30, zmm0
vpmadd52huq zmm8, zmm30, zmm0
vmovdqa64 [rdx+1792], zmm12
vmovdqa64 zmm12, [rdx+1856]
vmovdqa64 [rdx+1728], zmm11
vmovdqa64 zmm11, [rdx+1920]
vpmadd52luq zmm12, zmm30, zmm25
vpmadd52huq zmm11, zmm30, zmm25
vpbroadcastq zmm30, [rsi+304]
vpmadd52luq zmm15, zmm30, zmm5
vpmadd52huq zmm14, zmm30, zmm5
vpmadd52luq zmm18, zmm30, zmm10
vpmadd52huq zmm17, zmm30, zmm10
vpmadd52luq zmm21, zmm30, zmm16
vpmadd52huq zmm20, zmm30, zmm16
vpmadd52luq zmm24, zmm30, zmm27
vpmadd52huq zmm23, zmm30, zmm27
vpmadd52luq zmm22, zmm30, zmm31
vpmadd52huq zmm19, zmm30, zmm31
vpmadd52luq zmm29, zmm30, zmm13
vpmadd52huq zmm28, zmm30, zmm13
vpmadd52luq zmm3, zmm30, zmm7
vpmadd52huq zmm2, zmm30, zmm7
vpmadd52luq zmm26, zmm30, zmm6
vpmadd52huq zmm1, zmm30, zmm6
vpmadd52luq zmm9, zmm30, zmm4
vpmadd52huq zmm8, zmm30, zmm4
vpmadd52luq zmm12, zmm30, zmm0
vpmadd52huq zmm11, zmm30, zmm0
vmovdqa64 [rdx+1920], zmm15
vmovdqa64 zmm15, [rdx+1984]
vmovdqa64 [rdx+1856], zmm14
vmovdqa64 zmm14, [rdx+2048]
vpmadd52luq zmm15, zmm30, zmm25
vpmadd52huq zmm14, zmm30, zmm25
vpbroadcastq zmm30, [rsi+368]
vpmadd52luq zmm18, zmm30, zmm5
vpmadd52huq zmm17, zmm30, zmm5
vpmadd52luq zmm21, zmm30, zmm10
vpmadd52huq zmm20, zmm30, zmm10
vpmadd52luq zmm24, zmm30, zmm16
vpmadd52huq zmm23, zmm30, zmm16
vpmadd52luq zmm22, zmm30, zmm27
vpmadd52huq zmm19, zmm30, zmm27
vpmadd52luq zmm29, zmm30, zmm31
vpmadd52huq zmm28, zmm30, zmm31
vpmadd52luq zmm3, zmm30, zmm13
vpmadd52huq zmm2, zmm30, zmm13
vpmadd52luq zmm26, zmm30, zmm7
vpmadd52huq zmm1, zmm30, zmm7
vpmadd52luq zmm9, zmm30, zmm6
vpmadd52huq zmm8, zmm30, zmm6
vpmadd52luq zmm12, zmm30, zmm4
vpmadd52huq zmm11, zmm30, zmm4
vpmadd52luq zmm15, zmm30, zmm0
vpmadd52huq zmm14, zmm30, zmm0
vmovdqa64 [rdx+2048], zmm18
vmovdqa64 zmm18, [rdx+2112]
vmovdqa64 [rdx+1984], zmm17
vmovdqa64 zmm17, [rdx+2176]
vpmadd52luq zmm18, zmm30, zmm25
vpmadd52huq zmm17, zmm30, zmm25
vpbroadcastq zmm30, [rsi+432]
vpmadd52luq zmm21, zmm30, zmm5
vpmadd52huq zmm20, zmm30, zmm5
vpmadd52luq zmm24, zmm30, zmm10
vpmadd52huq zmm23, zmm30, zmm10
vpmadd52luq zmm22, zmm30, zmm16
vpmadd52huq zmm19, zmm30, zmm16
vpmadd52luq zmm29, zmm30, zmm27
vpmadd52huq zmm28, zmm30, zmm27
vpmadd52luq zmm3, zmm30, zmm31
vpmadd52huq zmm2, zmm30, zmm31
vpmadd52luq zmm26, zmm30, zmm13
vpmadd52huq zmm1, zmm30, zmm13
vpmadd52luq zmm9, zmm30, zmm7
vpmadd52huq zmm8, zmm30, zmm7
vpmadd52luq zmm12, zmm30, zmm6
vpmadd52huq zmm11, zmm30, zmm6
vpmadd52luq zmm15, zmm30, zmm4
vpmadd52huq zmm14, zmm30, zmm4
vpmadd52luq zmm18, zmm30, zmm0
vpmadd52huq zmm17, zmm30, zmm0
vmovdqa64 [rdx+2176], zmm21
vmovdqa64 zmm21, [rdx+2240]
vmovdqa64 [rdx+2112], zmm20
vmovdqa64 zmm20, [rdx+2304]
vpmadd52luq zmm21, zmm30, zmm25
vpmadd52huq zmm20, zmm30, zmm25
vpbroadcastq zmm30, [rsi+496]
vpmadd52luq zmm24, zmm30, zmm5
vpmadd52huq zmm23, zmm30, zmm5
vpmadd52luq zmm22, zmm30, zmm10
vpmadd52huq zmm19, zmm30, zmm10
vpmadd52luq zmm29, zmm30, zmm16
vpmadd52huq zmm28, zmm30, zmm16
vpmadd52luq zmm3, zmm30, zmm27
vpmadd52huq zmm2, zmm30, zmm27
vpmadd52luq zmm26, zmm30, zmm31
vpmadd52huq zmm1, zmm30, zmm31
vpmadd52luq zmm9, zmm30, zmm13
vpmadd52huq zmm8, zmm30, zmm13
vpmadd52luq zmm12, zmm30, zmm7
vpmadd52huq zmm11, zmm30, zmm7
vpmadd52luq zmm15, zmm30, zmm6
vpmadd52huq zmm14, zmm30, zmm6
vpmadd52luq zmm18, zmm30, zmm4
vpmadd52huq zmm17, zmm30, zmm4
vpmadd52luq zmm21, zmm30, zmm0
vpmadd52huq zmm20, zmm30, zmm0
vmovdqa64 [rdx+2304], zmm24
vmovdqa64 zmm24, [rdx+2368]
vmovdqa64 [rdx+2240], zmm23
vmovdqa64 zmm23, [rdx+2432]
vpmadd52luq zmm24, zmm30, zmm25
vpmadd52huq zmm23, zmm30, zmm25
vpbroadcastq zmm30, [rsi+560]
vpmadd52luq zmm22, zmm30, zmm5
vpmadd52huq zmm19, zmm30, zmm5
vpmadd52luq zmm29, zmm30, zmm10
vpmadd52huq zmm28, zmm30, zmm10
vpmadd52luq zmm3, zmm30, zmm16
vpmadd52huq zmm2, zmm30, zmm16
vpmadd52luq zmm26, zmm30, zmm27
vpmadd52huq zmm1, zmm30, zmm27
vpmadd52luq zmm9, zmm30, zmm31
vpmadd52huq zmm8, zmm30, zmm31
vpmadd52luq zmm12, zmm30, zmm13
vpmadd52huq zmm11, zmm30, zmm13
vpmadd52luq zmm15, zmm30, zmm7
vpmadd52huq zmm14, zmm30, zmm7
vpmadd52luq zmm18, zmm30, zmm6
vpmadd52huq zmm17, zmm30, zmm6
vpmadd52luq zmm21, zmm30, zmm4
vpmadd52huq zmm20, zmm30, zmm4
vpmadd52luq zmm24, zmm30, zmm0
vpmadd52huq zmm23, zmm30, zmm0
vmovdqa64 [rdx+2432], zmm22
vmovdqa64 zmm22, [rdx+2560]
vmovdqa64 [rdx+2368], zmm19
vmovdqa64 zmm19, [rdx+2496]
vpmadd52luq zmm22, zmm30, zmm25
vpmadd52huq zmm19, zmm30, zmm25
vpbroadcastq zmm30, [rsi+624]
vpmadd52luq zmm29, zmm30, zmm5
vpmadd52huq zmm28, zmm30, zmm5
vpmadd52luq zmm3, zmm30, zmm10
vpmadd52huq zmm2, zmm30, zmm10
vpmadd52luq zmm26, zmm30, zmm16
vpmadd52huq zmm1, zmm30, zmm16
vpmadd52luq zmm9, zmm30, zmm27
vpmadd52huq zmm8, zmm30, zmm27
vpmadd52luq zmm12, zmm30, zmm31
vpmadd52huq zmm11, zmm30, zmm31
vpmadd52luq zmm15, zmm30, zmm13
vpmadd52huq zmm14, zmm30, zmm13
vpmadd52luq zmm18, zmm30, zmm7
vpmadd52huq zmm17, zmm30, zmm7
vpmadd52luq zmm21, zmm30, zmm6
vpmadd52huq zmm20, zmm30, zmm6
vpmadd52luq zmm24, zmm30, zmm4
vpmadd52huq zmm23, zmm30, zmm4
vpmadd52luq zmm22, zmm30, zmm0
vpmadd52huq zmm19, zmm30, zmm0
vmovdqa64 zmm0, [rdx+2688]
vmovdqa64 zmm4, [rdx+2624]
vpmadd52luq zmm0, zmm30, zmm25
vpmadd52huq zmm4, zmm30, zmm25
vpxord zmm5, zmm5, zmm5
vmovdqa64 zmm6, [rdi+0]
valignq zmm5, zmm6, zmm5, 1
vmovdqa64 zmm7, [rdi+64]
valignq zmm6, zmm7, zmm6, 1
vmovdqa64 zmm10, [rdi+128]
valignq zmm7, zmm10, zmm7, 1
vmovdqa64 zmm13, [rdi+192]
valignq zmm10, zmm13, zmm10, 1
vmovdqa64 zmm16, [rdi+256]
valignq zmm13, zmm16, zmm13, 1
vmovdqa64 zmm25, [rdi+320]
valignq zmm16, zmm25, zmm16, 1
vmovdqa64 zmm27, [rdi+384]
valignq zmm25, zmm27, zmm25, 1
vmovdqa64 zmm30, [rdi+448]
valignq zmm27, zmm30, zmm27, 1
vmovdqa64 zmm31, [rdi+512]
valignq zmm30, zmm31, zmm30, 1
vmovdqa64 [rdx+2624], zmm4
vmovdqa64 zmm4, [rdi+576]
valignq zmm31, zmm4, zmm31, 1
vmovdqa64 [rdx+2688], zmm0
vmovdqa64 zmm0, [rdi+640]
valignq zmm4, zmm0, zmm4, 1
vmovdqa64 [rdx+2496], zmm22
vpxord zmm22, zmm22, zmm22
valignq zmm0, zmm22, zmm0, 1
vpbroadcastq zmm22, [rsi+56]
vmovdqa64 [rdx+2560], zmm19
vmovdqa64 zmm19, [rdx+1408]
vmovdqa64 [rdx+2880], zmm24
vmovdqa64 zmm24, [rdx+1344]
vpmadd52luq zmm19, zmm22, zmm5
vpmadd52huq zmm24, zmm22, zmm5
vmovdqa64 [rdx+1344], zmm19
vmovdqa64 zmm19, [rdx+1472]
vmovdqa64 [rdx+1408], zmm24
vmovdqa64 zmm24, [rdx+1536]
vpmadd52luq zmm19, zmm22, zmm6
vpmadd52huq zmm24, zmm22, zmm6
vmovdqa64 [rdx+1536], zmm23
vmovdqa64 zmm23, [rdx+1664]
vmovdqa64 [rdx+1472], zmm21
vmovdqa64 zmm21, [rdx+1600]
vpmadd52luq zmm23, zmm22, zmm7
vpmadd52huq zmm21, zmm22, zmm7
vmovdqa64 [rdx+1600], zmm20
vmovdqa64 zmm20, [rdx+1792]
vmovdqa64 [rdx+1664], zmm18
vmovdqa64 zmm18, [rdx+1728]
vpmadd52luq zmm20, zmm22, zmm10
vpmadd52huq zmm18, zmm22, zmm10
vmovdqa64 [rdx+1728], zmm17
vmovdqa64 zmm17, [rdx+1920]
vmovdqa64 [rdx+1792], zmm15
vmovdqa64 zmm15, [rdx+1856]
vpmadd52luq zmm17, zmm22, zmm13
vpmadd52huq zmm15, zmm22, zmm13
vmovdqa64 [rdx+1856], zmm14
vmovdqa64 zmm14, [rdx+2048]
vmovdqa64 [rdx+1920], zmm12
vmovdqa64 zmm12, [rdx+1984]
vpmadd52luq zmm14, zmm22, zmm16
vpmadd52huq zmm12, zmm22, zmm16
vmovdqa64 [rdx+1984], zmm11
vmovdqa64 zmm11, [rdx+2176]
vmovdqa64 [rdx+2048], zmm9
vmovdqa64 zmm9, [rdx+2112]
vpmadd52luq zmm11, zmm22, zmm25
vpmadd52huq zmm9, zmm22, zmm25
vmovdqa64 [rdx+2112], zmm8
vmovdqa64 zmm8, [rdx+2304]
vmovdqa64 [rdx+2176], zmm25
vmovdqa64 zmm25, [rdx+2240]
vpmadd52luq zmm8, zmm22, zmm27
vpmadd52huq zmm25, zmm22, zmm27
vmovdqa64 [rdx+2240], zmm27
vmovdqa64 zmm27, [rdx+2432]
vmovdqa64 [rdx+2304], zmm25
vmovdqa64 zmm25, [rdx+2368]
vpmadd52luq zmm27, zmm22, zmm30
vpmadd52huq zmm25, zmm22, zmm30
vpmadd52luq zmm29, zmm22, zmm31
vpmadd52huq zmm28, zmm22, zmm31
vpmadd52luq zmm3, zmm22, zmm4
vpmadd52huq zmm2, zmm22, zmm4
vpmadd52luq zmm26, zmm22, zmm0
vpmadd52huq zmm1, zmm22, zmm0
vpbroadcastq zmm22, [rsi+120]
vpmadd52luq zmm19, zmm22, zmm5
vpmadd52huq zmm24, zmm22, zmm5
vpmadd52luq zmm23, zmm22, zmm6
vpmadd52huq zmm21, zmm22, zmm6
vpmadd52luq zmm20, zmm22, zmm7
vpmadd52huq zmm18, zmm22, zmm7
vpmadd52luq zmm17, zmm22, zmm10
vpmadd52huq zmm15, zmm22, zmm10
vpmadd52luq zmm14, zmm22, zmm13
vpmadd52huq zmm12, zmm22, zmm13
vpmadd52luq zmm11, zmm22, zmm16
vpmadd52huq zmm9, zmm22, zmm16
vmovdqa64 [rdx+2368], zmm19
vmovdqa64 zmm19, [rdx+2176]
vmovdqa64 [rdx+2432], zmm24
vmovdqa64 zmm24, [rdx+2304]
vpmadd52luq zmm8, zmm22, zmm19
vpmadd52huq zmm24, zmm22, zmm19
vmovdqa64 zmm19, [rdx+2240]
vpmadd52luq zmm27, zmm22, zmm19
vpmadd52huq zmm25, zmm22, zmm19
vpmadd52luq zmm29, zmm22, zmm30
vpmadd52huq zmm28, zmm22, zmm30
vpmadd52luq zmm3, zmm22, zmm31
vpmadd52huq zmm2, zmm22, zmm31
vpmadd52luq zmm26, zmm22, zmm4
vpmadd52huq zmm1, zmm22, zmm4
vmovdqa64 [rdx+2304], zmm4
vmovdqa64 zmm4, [rdx+2048]
vmovdqa64 [rdx+2944], zmm31
vmovdqa64 zmm31, [rdx+2112]
vpmadd52luq zmm4, zmm22, zmm0
vpmadd52huq zmm31, zmm22, zmm0
vpbroadcastq zmm22, [rsi+184]
vpmadd52luq zmm23, zmm22, zmm5
vpmadd52huq zmm21, zmm22, zmm5
vpmadd52luq zmm20, zmm22, zmm6
vpmadd52huq zmm18, zmm22, zmm6
vpmadd52luq zmm17, zmm22, zmm7
vpmadd52huq zmm15, zmm22, zmm7
vpmadd52luq zmm14, zmm22, zmm10
vpmadd52huq zmm12, zmm22, zmm10
vpmadd52luq zmm11, zmm22, zmm13
vpmadd52huq zmm9, zmm22, zmm13
vpmadd52luq zmm8, zmm22, zmm16
vpmadd52huq zmm24, zmm22, zmm16
vmovdqa64 [rdx+2112], zmm23
vmovdqa64 zmm23, [rdx+2176]
vpmadd52luq zmm27, zmm22, zmm23
vpmadd52huq zmm25, zmm22, zmm23
vpmadd52luq zmm29, zmm22, zmm19
vpmadd52huq zmm28, zmm22, zmm19
vpmadd52luq zmm3, zmm22, zmm30
vpmadd52huq zmm2, zmm22, zmm30
vmovdqa64 [rdx+2048], zmm21
vmovdqa64 zmm21, [rdx+2944]
vpmadd52luq zmm26, zmm22, zmm21
vpmadd52huq zmm1, zmm22, zmm21
vmovdqa64 zmm21, [rdx+2304]
vpmadd52luq zmm4, zmm22, zmm21
vpmadd52huq zmm31, zmm22, zmm21
vmovdqa64 zmm21, [rdx+1920]
vmovdqa64 [rdx+3008], zmm31
vmovdqa64 zmm31, [rdx+1984]
vpmadd52luq zmm21, zmm22, zmm0
vpmadd52huq zmm31, zmm22, zmm0
vpbroadcastq zmm22, [rsi+248]
vpmadd52luq zmm20, zmm22, zmm5
vpmadd52huq zmm18, zmm22, zmm5
vpmadd52luq zmm17, zmm22, zmm6
vpmadd52huq zmm15, zmm22, zmm6
vpmadd52luq zmm14, zmm22, zmm7
vpmadd52huq zmm12, zmm22, zmm7
vpmadd52luq zmm11, zmm22, zmm10
vpmadd52huq zmm9, zmm22, zmm10
vpmadd52luq zmm8, zmm22, zmm13
vpmadd52huq zmm24, zmm22, zmm13
vpmadd52luq zmm27, zmm22, zmm16
vpmadd52huq zmm25, zmm22, zmm16
vpmadd52luq zmm29, zmm22, zmm23
vpmadd52huq zmm28, zmm22, zmm23
vpmadd52luq zmm3, zmm22, zmm19
vpmadd52huq zmm2, zmm22, zmm19
vpmadd52luq zmm26, zmm22, zmm30
vpmadd52huq zmm1, zmm22, zmm30
vmovdqa64 [rdx+1984], zmm20
vmovdqa64 zmm20, [rdx+2944]
vmovdqa64 [rdx+1920], zmm18
vmovdqa64 zmm18, [rdx+3008]
vpmadd52luq zmm4, zmm22, zmm20
vpmadd52huq zmm18, zmm22, zmm20
vmovdqa64 zmm20, [rdx+2304]
vpmadd52luq zmm21, zmm22, zmm20
vpmadd52huq zmm31, zmm22, zmm20
vmovdqa64 zmm20, [rdx+1792]
vmovdqa64 [rdx+3008], zmm31
vmovdqa64 zmm31, [rdx+1856]
vpmadd52luq zmm20, zmm22, zmm0
vpmadd52huq zmm31, zmm22, zmm0
vpbroadcastq zmm22, [rsi+312]
vpmadd52luq zmm17, zmm22, zmm5
vpmadd52huq zmm15, zmm22, zmm5
vpmadd52luq zmm14, zmm22, zmm6
vpmadd52huq zmm12, zmm22, zmm6
vpmadd52luq zmm11, zmm22, zmm7
vpmadd52huq zmm9, zmm22, zmm7
vpmadd52luq zmm8, zmm22, zmm10
vpmadd52huq zmm24, zmm22, zmm10
vpmadd52luq zmm27, zmm22, zmm13
vpmadd52huq zmm25, zmm22, zmm13
vpmadd52luq zmm29, zmm22, zmm16
vpmadd52huq zmm28, zmm22, zmm16
vpmadd52luq zmm3, zmm22, zmm23
vpmadd52huq zmm2, zmm22, zmm23
vpmadd52luq zmm26, zmm22, zmm19
vpmadd52huq zmm1, zmm22, zmm19
vpmadd52luq zmm4, zmm22, zmm30
vpmadd52huq zmm18, zmm22, zmm30
vmovdqa64 [rdx+1856], zmm17
vmovdqa64 zmm17, [rdx+2944]
vmovdqa64 [rdx+1792], zmm15
vmovdqa64 zmm15, [rdx+3008]
vpmadd52luq zmm21, zmm22, zmm17
vpmadd52huq zmm15, zmm22, zmm17
vmovdqa64 zmm17, [rdx+2304]
vpmadd52luq zmm20, zmm22, zmm17
vpmadd52huq zmm31, zmm22, zmm17
vmovdqa64 zmm17, [rdx+1664]
vmovdqa64 [rdx+3008], zmm31
vmovdqa64 zmm31, [rdx+1728]
vpmadd52luq zmm17, zmm22, zmm0
vpmadd52huq zmm31, zmm22, zmm0
vpbroadcastq zmm22, [rsi+376]
vpmadd52luq zmm14, zmm22, zmm5
vpmadd52huq zmm12, zmm22, zmm5
vpmadd52luq zmm11, zmm22, zmm6
vpmadd52huq zmm9, zmm22, zmm6
vpmadd52luq zmm8, zmm22, zmm7
vpmadd52huq zmm24, zmm22, zmm7
vpmadd52luq zmm27, zmm22, zmm10
vpmadd52huq zmm25, zmm22, zmm10
vpmadd52luq zmm29, zmm22, zmm13
vpmadd52huq zmm28, zmm22, zmm13
vpmadd52luq zmm3, zmm22, zmm16
vpmadd52huq zmm2, zmm22, zmm16
vpmadd52luq zmm26, zmm22, zmm23
vpmadd52huq zmm1, zmm22, zmm23
vpmadd52luq zmm4, zmm22, zmm19
vpmadd52huq zmm18, zmm22, zmm19
vpmadd52luq zmm21, zmm22, zmm30
vpmadd52huq zmm15, zmm22, zmm30
vmovdqa64 [rdx+1728], zmm14
vmovdqa64 zmm14, [rdx+2944]
vmovdqa64 [rdx+1664], zmm12
vmovdqa64 zmm12, [rdx+3008]
vpmadd52luq zmm20, zmm22, zmm14
vpmadd52huq zmm12, zmm22, zmm14
vmovdqa64 zmm14, [rdx+2304]
vpmadd52luq zmm17, zmm22, zmm14
vpmadd52huq zmm31, zmm22, zmm14
vmovdqa64 zmm14, [rdx+1472]
vmovdqa64 [rdx+3008], zmm31
vmovdqa64 zmm31, [rdx+1600]
vpmadd52luq zmm14, zmm22, zmm0
vpmadd52huq zmm31, zmm22, zmm0
vpbroadcastq zmm22, [rsi+440]
vpmadd52luq zmm11, zmm22, zmm5
vpmadd52huq zmm9, zmm22, zmm5
vpmadd52luq zmm8, zmm22, zmm6
vpmadd52huq zmm24, zmm22, zmm6
vpmadd52luq zmm27, zmm22, zmm7
vpmadd52huq zmm25, zmm22, zmm7
vpmadd52luq zmm29, zmm22, zmm10
vpmadd52huq zmm28, zmm22, zmm10
vpmadd52luq zmm3, zmm22, zmm13
vpmadd52huq zmm2, zmm22, zmm13
vpmadd52luq zmm26, zmm22, zmm16
vpmadd52huq zmm1, zmm22, zmm16
vpmadd52luq zmm4, zmm22, zmm23
vpmadd52huq zmm18, zmm22, zmm23
vpmadd52luq zmm21, zmm22, zmm19
vpmadd52huq zmm15, zmm22, zmm19
vpmadd52luq zmm20, zmm22, zmm30
vpmadd52huq zmm12, zmm22, zmm30
vmovdqa64 [rdx+1600], zmm11
vmovdqa64 zmm11, [rdx+2944]
vmovdqa64 [rdx+1472], zmm9
vmovdqa64 zmm9, [rdx+3008]
vpmadd52luq zmm17, zmm22, zmm11
vpmadd52huq zmm9, zmm22, zmm11
vmovdqa64 zmm11, [rdx+2304]
vpmadd52luq zmm14, zmm22, zmm11
vpmadd52huq zmm31, zmm22, zmm11
vmovdqa64 zmm11, [rdx+2880]
vmovdqa64 [rdx+3008], zmm31
vmovdqa64 zmm31, [rdx+1536]
vpmadd52luq zmm11, zmm22, zmm0
vpmadd52huq zmm31, zmm22, zmm0
vpbroadcastq zmm22, [rsi+504]
vpmadd52luq zmm8, zmm22, zmm5
vpmadd52huq zmm24, zmm22, zmm5
vpmadd52luq zmm27, zmm22, zmm6
vpmadd52huq zmm25, zmm22, zmm6
vpmadd52luq zmm29, zmm22, zmm7
vpmadd52huq zmm28, zmm22, zmm7
vpmadd52luq zmm3, zmm22, zmm10
vpmadd52huq zmm2, zmm22, zmm10
vpmadd52luq zmm26, zmm22, zmm13
vpmadd52huq zmm1, zmm22, zmm13
vpmadd52luq zmm4, zmm22, zmm16
vpmadd52huq zmm18, zmm22, zmm16
vpmadd52luq zmm21, zmm22, zmm23
vpmadd52huq zmm15, zmm22, zmm23
vpmadd52luq zmm20, zmm22, zmm19
vpmadd52huq zmm12, zmm22, zmm19
vpmadd52luq zmm17, zmm22, zmm30
vpmadd52huq zmm9, zmm22, zmm30
vmovdqa64 [rdx+1536], zmm8
vmovdqa64 zmm8, [rdx+2944]
vmovdqa64 [rdx+2880], zmm24
vmovdqa64 zmm24, [rdx+3008]
vpmadd52luq zmm14, zmm22, zmm8
vpmadd52huq zmm24, zmm22, zmm8
vmovdqa64 zmm8, [rdx+2304]
vpmadd52luq zmm11, zmm22, zmm8
vpmadd52huq zmm31, zmm22, zmm8
vmovdqa64 zmm8, [rdx+2496]
vmovdqa64 [rdx+3008], zmm31
vmovdqa64 zmm31, [rdx+2560]
vpmadd52luq zmm8, zmm22, zmm0
vpmadd52huq zmm31, zmm22, zmm0
vpbroadcastq zmm22, [rsi+568]
vpmadd52luq zmm27, zmm22, zmm5
vpmadd52huq zmm25, zmm22, zmm5
vpmadd52luq zmm29, zmm22, zmm6
vpmadd52huq zmm28, zmm22, zmm6
vpmadd52luq zmm3, zmm22, zmm7
vpmadd52huq zmm2, zmm22, zmm7
vpmadd52luq zmm26, zmm22, zmm10
vpmadd52huq zmm1, zmm22, zmm10
vpmadd52luq zmm4, zmm22, zmm13
vpmadd52huq zmm18, zmm22, zmm13
vpmadd52luq zmm21, zmm22, zmm16
vpmadd52huq zmm15, zmm22, zmm16
vpmadd52luq zmm20, zmm22, zmm23
vpmadd52huq zmm12, zmm22, zmm23
vpmadd52luq zmm17, zmm22, zmm19
vpmadd52huq zmm9, zmm22, zmm19
vpmadd52luq zmm14, zmm22, zmm30
vpmadd52huq zmm24, zmm22, zmm30
vmovdqa64 [rdx+2560], zmm27
vmovdqa64 zmm27, [rdx+2944]
vmovdqa64 [rdx+2496], zmm25
vmovdqa64 zmm25, [rdx+3008]
vpmadd52luq zmm11, zmm22, zmm27
vpmadd52huq zmm25, zmm22, zmm27
vmovdqa64 zmm27, [rdx+2304]
vpmadd52luq zmm8, zmm22, zmm27
vpmadd52huq zmm31, zmm22, zmm27
vmovdqa64 zmm27, [rdx+2688]
vmovdqa64 [rdx+3008], zmm31
vmovdqa64 zmm31, [rdx+2624]
vpmadd52luq zmm27, zmm22, zmm0
vpmadd52huq zmm31, zmm22, zmm0
vpbroadcastq zmm22, [rsi+632]
vpmadd52luq zmm29, zmm22, zmm5
vpmadd52huq zmm28, zmm22, zmm5
vpmadd52luq zmm3, zmm22, zmm6
vpmadd52huq zmm2, zmm22, zmm6
vpmadd52luq zmm26, zmm22, zmm7
vpmadd52huq zmm1, zmm22, zmm7
vpmadd52luq zmm4, zmm22, zmm10
vpmadd52huq zmm18, zmm22, zmm10
vpmadd52luq zmm21, zmm22, zmm13
vpmadd52huq zmm15, zmm22, zmm13
vpmadd52luq zmm20, zmm22, zmm16
vpmadd52huq zmm12, zmm22, zmm16
vpmadd52luq zmm17, zmm22, zmm23
vpmadd52huq zmm9, zmm22, zmm23
vpmadd52luq zmm14, zmm22, zmm19
vpmadd52huq zmm24, zmm22, zmm19
vpmadd52luq zmm11, zmm22, zmm30
vpmadd52huq zmm25, zmm22, zmm30
vmovdqa64 zmm5, [rdx+2944]
vmovdqa64 zmm6, [rdx+3008]
vpmadd52luq zmm8, zmm22, zmm5
vpmadd52huq zmm6, zmm22, zmm5
vmovdqa64 zmm5, [rdx+2304]
vpmadd52luq zmm27, zmm22, zmm5
vpmadd52huq zmm31, zmm22, zmm5
vmovdqa64 zmm5, [rdx+2752]
vmovdqa64 zmm7, [rdx+2816]
vpmadd52luq zmm5, zmm22, zmm0
vpmadd52huq zmm7, zmm22, zmm0
vmovdqa64 zmm0, [rdx+1408]
vpaddq zmm0, zmm0, zmm0
vmovdqa64 zmm10, [rdx+2432]
vpaddq zmm10, zmm10, zmm10
vmovdqa64 zmm13, [rdx+2048]
vpaddq zmm13, zmm13, zmm13
vmovdqa64 zmm16, [rdx+1920]
vpaddq zmm16, zmm16, zmm16
vmovdqa64 zmm19, [rdx+1792]
vpaddq zmm19, zmm19, zmm19
vmovdqa64 zmm22, [rdx+1664]
vpaddq zmm22, zmm22, zmm22
vmovdqa64 zmm23, [rdx+1472]
vpaddq zmm23, zmm23, zmm23
vmovdqa64 zmm30, [rdx+2880]
vpaddq zmm30, zmm30, zmm30
vmovdqa64 [rdx+2880], zmm5
vmovdqa64 zmm5, [rdx+2496]
vpaddq zmm5, zmm5, zmm5
vpaddq zmm28, zmm28, zmm28
vpaddq zmm2, zmm2, zmm2
vpaddq zmm1, zmm1, zmm1
vpaddq zmm18, zmm18, zmm18
vpaddq zmm15, zmm15, zmm15
vpaddq zmm12, zmm12, zmm12
vpaddq zmm9, zmm9, zmm9
vpaddq zmm24, zmm24, zmm24
vpaddq zmm25, zmm25, zmm25
vpaddq zmm6, zmm6, zmm6
vpaddq zmm31, zmm31, zmm31
vpaddq zmm7, zmm7, zmm7
vmovdqa64 [rdx+2496], zmm27
vpxord zmm27, zmm27, zmm27
valignq zmm27, zmm0, zmm27, 7
valignq zmm0, zmm10, zmm0, 7
valignq zmm10, zmm13, zmm10, 7
valignq zmm13, zmm16, zmm13, 7
valignq zmm16, zmm19, zmm16, 7
valignq zmm19, zmm22, zmm19, 7
valignq zmm22, zmm23, zmm22, 7
valignq zmm23, zmm30, zmm23, 7
valignq zmm30, zmm5, zmm30, 7
valignq zmm5, zmm28, zmm5, 7
valignq zmm28, zmm2, zmm28, 7
valignq zmm2, zmm1, zmm2, 7
valignq zmm1, zmm18, zmm1, 7
valignq zmm18, zmm15, zmm18, 7
valignq zmm15, zmm12, zmm15, 7
valignq zmm12, zmm9, zmm12, 7
valignq zmm9, zmm24, zmm9, 7
valignq zmm24, zmm25, zmm24, 7
valignq zmm25, zmm6, zmm25, 7
valignq zmm6, zmm31, zmm6, 7
valignq zmm7, zmm7, zmm31, 7
vpaddq zmm27, zmm27, [rdx+1344]
vpaddq zmm0, zmm0, [rdx+2368]
vpaddq zmm10, zmm10, [rdx+2112]
vpaddq zmm13, zmm13, [rdx+1984]
vpaddq zmm16, zmm16, [rdx+1856]
vpaddq zmm19, zmm19, [rdx+1728]
vpaddq zmm22, zmm22, [rdx+1600]
vpaddq zmm23, zmm23, [rdx+1536]
vpaddq zmm30, zmm30, [rdx+2560]
vpaddq zmm5, zmm5, zmm29
vpaddq zmm3, zmm28, zmm3
vpaddq zmm2, zmm2, zmm26
vpaddq zmm1, zmm1, zmm4
vpaddq zmm4, zmm18, zmm21
vpaddq zmm15, zmm15, zmm20
vpaddq zmm12, zmm12, zmm17
vpaddq zmm9, zmm9, zmm14
vpaddq zmm11, zmm24, zmm11
vpaddq zmm8, zmm25, zmm8
vpaddq zmm6, zmm6, [rdx+2496]
vpaddq zmm7, zmm7, [rdx+2880]
vpsrlq zmm14, zmm27, 51
vpsrlq zmm17, zmm0, 51
vpsrlq zmm18, zmm10, 51
vpsrlq zmm20, zmm13, 51
vpsrlq zmm21, zmm16, 51
vpsrlq zmm24, zmm19, 51
vpsrlq zmm25, zmm22, 51
vpsrlq zmm26, zmm23, 51
vpsrlq zmm28, zmm30, 51
vpsrlq zmm29, zmm5, 51
vpsrlq zmm31, zmm3, 51
vmovdqa64 [rdx+2880], zmm3
vpsrlq zmm3, zmm2, 51
vmovdqa64 [rdx+2496], zmm2
vpsrlq zmm2, zmm1, 51
vmovdqa64 [rdx+2560], zmm1
vpsrlq zmm1, zmm4, 51
vmovdqa64 [rdx+1536], zmm4
vpsrlq zmm4, zmm15, 51
vmovdqa64 [rdx+1600], zmm15
vpsrlq zmm15, zmm12, 51
vmovdqa64 [rdx+1728], zmm12
vpsrlq zmm12, zmm9, 51
vmovdqa64 [rdx+1856], zmm9
vpsrlq zmm9, zmm11, 51
vmovdqa64 [rdx+1984], zmm11
vpsrlq zmm11, zmm8, 51
vmovdqa64 [rdx+2112], zmm8
vpsrlq zmm8, zmm6, 51
vmovdqa64 [rdx+2368], zmm6
vpsrlq zmm6, zmm7, 51
vmovdqa64 [rdx+1344], zmm7
vpxord zmm7, zmm7, zmm7
valignq zmm7, zmm14, zmm7, 7
valignq zmm14, zmm17, zmm14, 7
valignq zmm17, zmm18, zmm17, 7
valignq zmm18, zmm20, zmm18, 7
valignq zmm20, zmm21, zmm20, 7
valignq zmm21, zmm24, zmm21, 7
valignq zmm24, zmm25, zmm24, 7
valignq zmm25, zmm26, zmm25, 7
valignq zmm26, zmm28, zmm26, 7
valignq zmm28, zmm29, zmm28, 7
valignq zmm29, zmm31, zmm29, 7
valignq zmm31, zmm3, zmm31, 7
valignq zmm3, zmm2, zmm3, 7
valignq zmm2, zmm1, zmm2, 7
valignq zmm1, zmm4, zmm1, 7
valignq zmm4, zmm15, zmm4, 7
valignq zmm15, zmm12, zmm15, 7
valignq zmm12, zmm9, zmm12, 7
valignq zmm9, zmm11, zmm9, 7
valignq zmm11, zmm8, zmm11, 7
valignq zmm6, zmm6, zmm8, 7
vmovdqa64 zmm8, [rcx+58432]
vpandq zmm27, zmm27, zmm8
vpandq zmm0, zmm0, zmm8
vpandq zmm10, zmm10, zmm8
vpandq zmm13, zmm13, zmm8
vpandq zmm16, zmm16, zmm8
vpandq zmm19, zmm19, zmm8
vpandq zmm22, zmm22, zmm8
vpandq zmm23, zmm23, zmm8
vpaddq zmm7, zmm27, zmm7
vpaddq zmm0, zmm0, zmm14
vpaddq zmm10, zmm10, zmm17
vpaddq zmm13, zmm13, zmm18
vpaddq zmm14, zmm16, zmm20
vpaddq zmm16, zmm19, zmm21
vpaddq zmm17, zmm22, zmm24
vpaddq zmm18, zmm23, zmm25
vpandq zmm19, zmm30, zmm8
vpandq zmm5, zmm5, zmm8
vpandq zmm20, zmm8, [rdx+2880]
vpandq zmm21, zmm8, [rdx+2496]
vpandq zmm22, zmm8, [rdx+2560]
vpandq zmm23, zmm8, [rdx+1536]
vpandq zmm24, zmm8, [rdx+1600]
vpandq zmm25, zmm8, [rdx+1728]
vpaddq zmm19, zmm19, zmm26
vpaddq zmm5, zmm5, zmm28
vpaddq zmm20, zmm20, zmm29
vpaddq zmm21, zmm21, zmm31
vpaddq zmm3, zmm22, zmm3
vpaddq zmm2, zmm23, zmm2
vpaddq zmm1, zmm24, zmm1
vpaddq zmm4, zmm25, zmm4
vpandq zmm22, zmm8, [rdx+1856]
vpandq zmm23, zmm8, [rdx+1984]
vpandq zmm24, zmm8, [rdx+2112]
vpandq zmm25, zmm8, [rdx+2368]
vpandq zmm8, zmm8, [rdx+1344]
vmovdqa64 [rdx+0], zmm7
vmovdqa64 [rdx+64], zmm0
vmovdqa64 [rdx+128], zmm10
vpaddq zmm0, zmm22, zmm15
vpaddq zmm7, zmm23, zmm12
vpaddq zmm9, zmm24, zmm9
vpaddq zmm10, zmm25, zmm11
vpaddq zmm6, zmm8, zmm6
vmovdqa64 [rdx+192], zmm13
vmovdqa64 [rdx+256], zmm14
vmovdqa64 [rdx+320], zmm16
vmovdqa64 [rdx+384], zmm17
vmovdqa64 [rdx+448], zmm18
vmovdqa64 [rdx+512], zmm19
vmovdqa64 [rdx+576], zmm5
vmovdqa64 [rdx+640], zmm20
vmovdqa64 [rdx+704], zmm21
vmovdqa64 [rdx+768], zmm3
vmovdqa64 [rdx+832], zmm2
vmovdqa64 [rdx+896], zmm1
vmovdqa64 [rdx+960], zmm4
vmovdqa64 [rdx+1024], zmm0
vmovdqa64 [rdx+1088], zmm7
vmovdqa64 [rdx+1152], zmm9
vmovdqa64 [rdx+1216], zmm10
vmovdqa64 [rdx+1280], zmm6
vmovdqa64 zmm0, [rcx+58496]
vpandq zmm0, zmm0, [rdx+640]
vpxord zmm1, zmm1, zmm1
vpbroadcastq zmm2, [rdx+648]
vmovdqa64 zmm3, [rcx+0]
vmovdqa64 zmm4, [rdx+0]
vpmadd52luq zmm4, zmm2, zmm3
vpmadd52huq zmm1, zmm2, zmm3
vpxord zmm3, zmm3, zmm3
vmovdqa64 zmm5, [rcx+64]
vmovdqa64 zmm6, [rdx+64]
vpmadd52luq zmm6, zmm2, zmm5
vpmadd52huq zmm3, zmm2, zmm5
vpxord zmm5, zmm5, zmm5
vmovdqa64 zmm7, [rcx+128]
vmovdqa64 zmm8, [rdx+128]
vpmadd52luq zmm8, zmm2, zmm7
vpmadd52huq zmm5, zmm2, zmm7
vpxord zmm7, zmm7, zmm7
vmovdqa64 zmm9, [rcx+192]
vmovdqa64 zmm10, [rdx+192]
vpmadd52luq zmm10, zmm2, zmm9
vpmadd52huq zmm7, zmm2, zmm9
vpxord zmm9, zmm9, zmm9
vmovdqa64 zmm11, [rcx+256]
vmovdqa64 zmm12, [rdx+256]
vpmadd52luq zmm12, zmm2, zmm11
vpmadd52huq zmm9, zmm2, zmm11
vpxord zmm11, zmm11, zmm11
vmovdqa64 zmm13, [rcx+320]
vmovdqa64 zmm14, [rdx+320]
vpmadd52luq zmm14, zmm2, zmm13
vpmadd52huq zmm11, zmm2, zmm13
vpxord zmm13, zmm13, zmm13
vmovdqa64 zmm15, [rcx+384]
vmovdqa64 zmm16, [rdx+384]
vpmadd52luq zmm16, zmm2, zmm15
vpmadd52huq zmm13, zmm2, zmm15
vpxord zmm15, zmm15, zmm15
vmovdqa64 zmm17, [rcx+448]
vmovdqa64 zmm18, [rdx+448]
vpmadd52luq zmm18, zmm2, zmm17
vpmadd52huq zmm15, zmm2, zmm17
vpxord zmm17, zmm17, zmm17
vmovdqa64 zmm19, [rcx+512]
vmovdqa64 zmm20, [rdx+512]
vpmadd52luq zmm20, zmm2, zmm19
vpmadd52huq zmm17, zmm2, zmm19
vpxord zmm19, zmm19, zmm19
vmovdqa64 zmm21, [rcx+576]
vmovdqa64 zmm22, [rdx+576]
vpmadd52luq zmm22, zmm2, zmm21
vpmadd52huq zmm19, zmm2, zmm21
vpxord zmm21, zmm21, zmm21
vmovdqa64 zmm23, [rcx+640]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+656]
vmovdqa64 zmm23, [rcx+704]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+768]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+832]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+896]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+960]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+1024]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+1088]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+1152]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+1216]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+1280]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+1344]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+664]
vmovdqa64 zmm23, [rcx+1408]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+1472]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+1536]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+1600]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+1664]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+1728]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+1792]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+1856]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+1920]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+1984]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+2048]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+672]
vmovdqa64 zmm23, [rcx+2112]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+2176]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+2240]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+2304]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+2368]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+2432]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+2496]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+2560]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+2624]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+2688]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+2752]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+680]
vmovdqa64 zmm23, [rcx+2816]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+2880]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+2944]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+3008]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+3072]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+3136]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+3200]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+3264]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+3328]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+3392]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+3456]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+688]
vmovdqa64 zmm23, [rcx+3520]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+3584]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+3648]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+3712]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+3776]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+3840]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+3904]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+3968]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+4032]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+4096]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+4160]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+696]
vmovdqa64 zmm23, [rcx+4224]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+4288]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+4352]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+4416]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+4480]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+4544]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+4608]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+4672]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+4736]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+4800]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+4864]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+704]
vmovdqa64 zmm23, [rcx+4928]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+4992]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+5056]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+5120]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+5184]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+5248]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+5312]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+5376]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+5440]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+5504]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+5568]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+712]
vmovdqa64 zmm23, [rcx+5632]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+5696]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+5760]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+5824]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+5888]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+5952]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+6016]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+6080]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+6144]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+6208]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+6272]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+720]
vmovdqa64 zmm23, [rcx+6336]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+6400]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+6464]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+6528]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+6592]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+6656]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+6720]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+6784]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+6848]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+6912]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+6976]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+728]
vmovdqa64 zmm23, [rcx+7040]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+7104]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+7168]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+7232]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+7296]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+7360]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+7424]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+7488]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+7552]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+7616]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+7680]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+736]
vmovdqa64 zmm23, [rcx+7744]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+7808]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+7872]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+7936]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+8000]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+8064]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+8128]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+8192]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+8256]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+8320]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+8384]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+744]
vmovdqa64 zmm23, [rcx+8448]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+8512]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+8576]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+8640]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+8704]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+8768]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+8832]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+8896]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+8960]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+9024]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+9088]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+752]
vmovdqa64 zmm23, [rcx+9152]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+9216]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+9280]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+9344]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+9408]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+9472]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+9536]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+9600]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+9664]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+9728]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+9792]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+760]
vmovdqa64 zmm23, [rcx+9856]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+9920]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+9984]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+10048]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+10112]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+10176]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+10240]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+10304]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+10368]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+10432]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+10496]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+768]
vmovdqa64 zmm23, [rcx+10560]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+10624]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+10688]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+10752]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+10816]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+10880]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+10944]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+11008]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+11072]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+11136]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+11200]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+776]
vmovdqa64 zmm23, [rcx+11264]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+11328]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+11392]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+11456]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+11520]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+11584]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+11648]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+11712]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+11776]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+11840]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+11904]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+784]
vmovdqa64 zmm23, [rcx+11968]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+12032]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+12096]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+12160]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+12224]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+12288]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+12352]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+12416]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+12480]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+12544]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+12608]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+792]
vmovdqa64 zmm23, [rcx+12672]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+12736]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+12800]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+12864]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+12928]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+12992]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+13056]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+13120]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+13184]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+13248]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+13312]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+800]
vmovdqa64 zmm23, [rcx+13376]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+13440]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+13504]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+13568]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+13632]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+13696]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+13760]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+13824]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+13888]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+13952]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+14016]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+808]
vmovdqa64 zmm23, [rcx+14080]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+14144]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+14208]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+14272]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+14336]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+14400]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+14464]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+14528]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+14592]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+14656]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+14720]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+816]
vmovdqa64 zmm23, [rcx+14784]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+14848]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+14912]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+14976]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+15040]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+15104]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+15168]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+15232]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+15296]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+15360]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+15424]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+824]
vmovdqa64 zmm23, [rcx+15488]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+15552]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+15616]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+15680]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+15744]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+15808]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+15872]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+15936]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+16000]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+16064]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+16128]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+832]
vmovdqa64 zmm23, [rcx+16192]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+16256]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+16320]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+16384]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+16448]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+16512]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+16576]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+16640]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+16704]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+16768]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+16832]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+840]
vmovdqa64 zmm23, [rcx+16896]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+16960]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+17024]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+17088]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+17152]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+17216]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+17280]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+17344]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+17408]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+17472]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+17536]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+848]
vmovdqa64 zmm23, [rcx+17600]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+17664]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+17728]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+17792]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+17856]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+17920]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+17984]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+18048]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+18112]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+18176]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+18240]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+856]
vmovdqa64 zmm23, [rcx+18304]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+18368]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+18432]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+18496]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+18560]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+18624]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+18688]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+18752]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+18816]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+18880]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+18944]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+864]
vmovdqa64 zmm23, [rcx+19008]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+19072]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+19136]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+19200]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+19264]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+19328]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+19392]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+19456]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+19520]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+19584]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+19648]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+872]
vmovdqa64 zmm23, [rcx+19712]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+19776]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+19840]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+19904]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+19968]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+20032]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+20096]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+20160]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+20224]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+20288]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+20352]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+880]
vmovdqa64 zmm23, [rcx+20416]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+20480]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+20544]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+20608]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+20672]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+20736]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+20800]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+20864]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+20928]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+20992]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+21056]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+888]
vmovdqa64 zmm23, [rcx+21120]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+21184]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+21248]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+21312]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+21376]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+21440]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+21504]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+21568]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+21632]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+21696]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+21760]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+896]
vmovdqa64 zmm23, [rcx+21824]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+21888]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+21952]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+22016]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+22080]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+22144]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+22208]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+22272]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+22336]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+22400]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+22464]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+904]
vmovdqa64 zmm23, [rcx+22528]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+22592]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+22656]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+22720]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+22784]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+22848]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+22912]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+22976]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+23040]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+23104]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+23168]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+912]
vmovdqa64 zmm23, [rcx+23232]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+23296]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+23360]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+23424]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+23488]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+23552]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+23616]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+23680]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+23744]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+23808]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+23872]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+920]
vmovdqa64 zmm23, [rcx+23936]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+24000]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+24064]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+24128]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+24192]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+24256]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+24320]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+24384]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+24448]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+24512]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+24576]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+928]
vmovdqa64 zmm23, [rcx+24640]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+24704]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+24768]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+24832]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+24896]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+24960]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+25024]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+25088]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+25152]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+25216]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+25280]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+936]
vmovdqa64 zmm23, [rcx+25344]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+25408]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+25472]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+25536]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+25600]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+25664]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+25728]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+25792]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+25856]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+25920]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+25984]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+944]
vmovdqa64 zmm23, [rcx+26048]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+26112]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+26176]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+26240]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+26304]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+26368]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+26432]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+26496]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+26560]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+26624]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+26688]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+952]
vmovdqa64 zmm23, [rcx+26752]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+26816]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+26880]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+26944]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+27008]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+27072]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+27136]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+27200]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+27264]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+27328]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+27392]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+960]
vmovdqa64 zmm23, [rcx+27456]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+27520]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+27584]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+27648]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+27712]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+27776]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+27840]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+27904]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+27968]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+28032]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+28096]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+968]
vmovdqa64 zmm23, [rcx+28160]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+28224]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+28288]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+28352]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+28416]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+28480]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+28544]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+28608]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+28672]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+28736]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+28800]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+976]
vmovdqa64 zmm23, [rcx+28864]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+28928]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+28992]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+29056]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+29120]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+29184]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+29248]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+29312]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+29376]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+29440]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+29504]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+984]
vmovdqa64 zmm23, [rcx+29568]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+29632]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+29696]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+29760]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+29824]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+29888]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+29952]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+30016]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+30080]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+30144]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+30208]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+992]
vmovdqa64 zmm23, [rcx+30272]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+30336]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+30400]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+30464]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+30528]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+30592]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+30656]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+30720]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+30784]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+30848]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+30912]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1000]
vmovdqa64 zmm23, [rcx+30976]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+31040]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+31104]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+31168]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+31232]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+31296]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+31360]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+31424]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+31488]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+31552]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+31616]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1008]
vmovdqa64 zmm23, [rcx+31680]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+31744]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+31808]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+31872]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+31936]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+32000]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+32064]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+32128]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+32192]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+32256]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+32320]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1016]
vmovdqa64 zmm23, [rcx+32384]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+32448]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+32512]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+32576]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+32640]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+32704]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+32768]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+32832]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+32896]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+32960]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+33024]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1024]
vmovdqa64 zmm23, [rcx+33088]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+33152]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+33216]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+33280]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+33344]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+33408]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+33472]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+33536]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+33600]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+33664]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+33728]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1032]
vmovdqa64 zmm23, [rcx+33792]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+33856]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+33920]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+33984]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+34048]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+34112]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+34176]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+34240]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+34304]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+34368]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+34432]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1040]
vmovdqa64 zmm23, [rcx+34496]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+34560]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+34624]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+34688]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+34752]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+34816]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+34880]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+34944]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+35008]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+35072]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+35136]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1048]
vmovdqa64 zmm23, [rcx+35200]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+35264]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+35328]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+35392]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+35456]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+35520]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+35584]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+35648]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+35712]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+35776]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+35840]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1056]
vmovdqa64 zmm23, [rcx+35904]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+35968]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+36032]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+36096]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+36160]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+36224]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+36288]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+36352]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+36416]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+36480]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+36544]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1064]
vmovdqa64 zmm23, [rcx+36608]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+36672]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+36736]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+36800]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+36864]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+36928]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+36992]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+37056]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+37120]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+37184]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+37248]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1072]
vmovdqa64 zmm23, [rcx+37312]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+37376]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+37440]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+37504]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+37568]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+37632]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+37696]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+37760]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+37824]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+37888]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+37952]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1080]
vmovdqa64 zmm23, [rcx+38016]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+38080]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+38144]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+38208]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+38272]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+38336]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+38400]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+38464]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+38528]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+38592]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+38656]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1088]
vmovdqa64 zmm23, [rcx+38720]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+38784]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+38848]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+38912]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+38976]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+39040]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+39104]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+39168]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+39232]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+39296]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+39360]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1096]
vmovdqa64 zmm23, [rcx+39424]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+39488]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+39552]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+39616]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+39680]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+39744]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+39808]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+39872]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+39936]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+40000]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+40064]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1104]
vmovdqa64 zmm23, [rcx+40128]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+40192]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+40256]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+40320]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+40384]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+40448]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+40512]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+40576]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+40640]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+40704]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+40768]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1112]
vmovdqa64 zmm23, [rcx+40832]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+40896]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+40960]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+41024]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+41088]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+41152]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+41216]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+41280]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+41344]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+41408]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+41472]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1120]
vmovdqa64 zmm23, [rcx+41536]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+41600]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+41664]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+41728]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+41792]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+41856]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+41920]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+41984]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+42048]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+42112]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+42176]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1128]
vmovdqa64 zmm23, [rcx+42240]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+42304]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+42368]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+42432]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+42496]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+42560]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+42624]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+42688]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+42752]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+42816]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+42880]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1136]
vmovdqa64 zmm23, [rcx+42944]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+43008]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+43072]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+43136]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+43200]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+43264]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+43328]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+43392]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+43456]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+43520]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+43584]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1144]
vmovdqa64 zmm23, [rcx+43648]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+43712]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+43776]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+43840]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+43904]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+43968]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+44032]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+44096]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+44160]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+44224]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+44288]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1152]
vmovdqa64 zmm23, [rcx+44352]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+44416]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+44480]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+44544]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+44608]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+44672]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+44736]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+44800]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+44864]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+44928]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+44992]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1160]
vmovdqa64 zmm23, [rcx+45056]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+45120]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+45184]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+45248]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+45312]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+45376]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+45440]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+45504]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+45568]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+45632]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+45696]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1168]
vmovdqa64 zmm23, [rcx+45760]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+45824]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+45888]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+45952]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+46016]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+46080]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+46144]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+46208]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+46272]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+46336]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+46400]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1176]
vmovdqa64 zmm23, [rcx+46464]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+46528]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+46592]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+46656]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+46720]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+46784]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+46848]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+46912]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+46976]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+47040]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+47104]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1184]
vmovdqa64 zmm23, [rcx+47168]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+47232]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+47296]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+47360]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+47424]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+47488]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+47552]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+47616]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+47680]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+47744]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+47808]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1192]
vmovdqa64 zmm23, [rcx+47872]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+47936]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+48000]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+48064]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+48128]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+48192]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+48256]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+48320]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+48384]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+48448]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+48512]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1200]
vmovdqa64 zmm23, [rcx+48576]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+48640]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+48704]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+48768]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+48832]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+48896]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+48960]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+49024]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+49088]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+49152]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+49216]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1208]
vmovdqa64 zmm23, [rcx+49280]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+49344]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+49408]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+49472]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+49536]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+49600]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+49664]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+49728]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+49792]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+49856]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+49920]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1216]
vmovdqa64 zmm23, [rcx+49984]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+50048]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+50112]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+50176]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+50240]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+50304]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+50368]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+50432]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+50496]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+50560]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+50624]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1224]
vmovdqa64 zmm23, [rcx+50688]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+50752]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+50816]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+50880]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+50944]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+51008]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+51072]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+51136]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+51200]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+51264]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+51328]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1232]
vmovdqa64 zmm23, [rcx+51392]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+51456]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+51520]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+51584]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+51648]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+51712]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+51776]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+51840]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+51904]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+51968]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+52032]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1240]
vmovdqa64 zmm23, [rcx+52096]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+52160]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+52224]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+52288]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+52352]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+52416]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+52480]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+52544]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+52608]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+52672]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+52736]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1248]
vmovdqa64 zmm23, [rcx+52800]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+52864]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+52928]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+52992]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+53056]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+53120]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+53184]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+53248]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+53312]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+53376]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+53440]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1256]
vmovdqa64 zmm23, [rcx+53504]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+53568]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+53632]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+53696]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+53760]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+53824]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+53888]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+53952]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+54016]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+54080]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+54144]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1264]
vmovdqa64 zmm23, [rcx+54208]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+54272]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+54336]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+54400]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+54464]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+54528]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+54592]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+54656]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+54720]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+54784]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+54848]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1272]
vmovdqa64 zmm23, [rcx+54912]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+54976]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+55040]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+55104]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+55168]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+55232]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+55296]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+55360]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+55424]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+55488]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+55552]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1280]
vmovdqa64 zmm23, [rcx+55616]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+55680]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+55744]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+55808]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+55872]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+55936]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+56000]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+56064]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+56128]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+56192]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+56256]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1288]
vmovdqa64 zmm23, [rcx+56320]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+56384]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+56448]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+56512]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+56576]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+56640]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+56704]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+56768]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+56832]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+56896]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+56960]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1296]
vmovdqa64 zmm23, [rcx+57024]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+57088]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+57152]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+57216]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+57280]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+57344]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+57408]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+57472]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+57536]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+57600]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+57664]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpbroadcastq zmm2, [rdx+1304]
vmovdqa64 zmm23, [rcx+57728]
vpmadd52luq zmm4, zmm2, zmm23
vpmadd52huq zmm1, zmm2, zmm23
vmovdqa64 zmm23, [rcx+57792]
vpmadd52luq zmm6, zmm2, zmm23
vpmadd52huq zmm3, zmm2, zmm23
vmovdqa64 zmm23, [rcx+57856]
vpmadd52luq zmm8, zmm2, zmm23
vpmadd52huq zmm5, zmm2, zmm23
vmovdqa64 zmm23, [rcx+57920]
vpmadd52luq zmm10, zmm2, zmm23
vpmadd52huq zmm7, zmm2, zmm23
vmovdqa64 zmm23, [rcx+57984]
vpmadd52luq zmm12, zmm2, zmm23
vpmadd52huq zmm9, zmm2, zmm23
vmovdqa64 zmm23, [rcx+58048]
vpmadd52luq zmm14, zmm2, zmm23
vpmadd52huq zmm11, zmm2, zmm23
vmovdqa64 zmm23, [rcx+58112]
vpmadd52luq zmm16, zmm2, zmm23
vpmadd52huq zmm13, zmm2, zmm23
vmovdqa64 zmm23, [rcx+58176]
vpmadd52luq zmm18, zmm2, zmm23
vpmadd52huq zmm15, zmm2, zmm23
vmovdqa64 zmm23, [rcx+58240]
vpmadd52luq zmm20, zmm2, zmm23
vpmadd52huq zmm17, zmm2, zmm23
vmovdqa64 zmm23, [rcx+58304]
vpmadd52luq zmm22, zmm2, zmm23
vpmadd52huq zmm19, zmm2, zmm23
vmovdqa64 zmm23, [rcx+58368]
vpmadd52luq zmm0, zmm2, zmm23
vpmadd52huq zmm21, zmm2, zmm23
vpaddq zmm1, zmm1, zmm1
vpaddq zmm2, zmm3, zmm3
vpaddq zmm3, zmm5, zmm5
vpaddq zmm5, zmm7, zmm7
vpaddq zmm7, zmm9, zmm9
vpaddq zmm9, zmm11, zmm11
vpaddq zmm11, zmm13, zmm13
vpaddq zmm13, zmm15, zmm15
vpaddq zmm15, zmm17, zmm17
vpaddq zmm17, zmm19, zmm19
vpxord zmm19, zmm19, zmm19
valignq zmm19, zmm1, zmm19, 7
valignq zmm1, zmm2, zmm1, 7
vpaddq zmm21, zmm21, zmm21
valignq zmm2, zmm3, zmm2, 7
valignq zmm3, zmm5, zmm3, 7
valignq zmm5, zmm7, zmm5, 7
valignq zmm7, zmm9, zmm7, 7
valignq zmm9, zmm11, zmm9, 7
valignq zmm11, zmm13, zmm11, 7
valignq zmm13, zmm15, zmm13, 7
valignq zmm15, zmm17, zmm15, 7
valignq zmm17, zmm21, zmm17, 7
vpaddq zmm4, zmm19, zmm4
vpaddq zmm1, zmm1, zmm6
vpaddq zmm2, zmm2, zmm8
vpaddq zmm3, zmm3, zmm10
vpaddq zmm5, zmm5, zmm12
vpaddq zmm6, zmm7, zmm14
vpaddq zmm7, zmm9, zmm16
vpaddq zmm8, zmm11, zmm18
vpaddq zmm9, zmm13, zmm20
vpaddq zmm10, zmm15, zmm22
vpaddq zmm0, zmm17, zmm0
vpsrlq zmm11, zmm4, 51
vpsrlq zmm12, zmm1, 51
vpsrlq zmm13, zmm2, 51
vpsrlq zmm14, zmm3, 51
vpsrlq zmm15, zmm5, 51
vpsrlq zmm16, zmm6, 51
vpsrlq zmm17, zmm7, 51
vpsrlq zmm18, zmm8, 51
vpsrlq zmm19, zmm9, 51
vpsrlq zmm20, zmm10, 51
vpsrlq zmm21, zmm0, 51
vpxord zmm22, zmm22, zmm22
valignq zmm22, zmm11, zmm22, 7
valignq zmm11, zmm12, zmm11, 7
valignq zmm12, zmm13, zmm12, 7
valignq zmm13, zmm14, zmm13, 7
valignq zmm14, zmm15, zmm14, 7
valignq zmm15, zmm16, zmm15, 7
valignq zmm16, zmm17, zmm16, 7
valignq zmm17, zmm18, zmm17, 7
valignq zmm18, zmm19, zmm18, 7
valignq zmm19, zmm20, zmm19, 7
valignq zmm20, zmm21, zmm20, 7
vmovdqa64 zmm21, [rcx+58432]
vpandq zmm4, zmm4, zmm21
vpandq zmm1, zmm1, zmm21
vpandq zmm2, zmm2, zmm21
vpandq zmm3, zmm3, zmm21
vpandq zmm5, zmm5, zmm21
vpandq zmm6, zmm6, zmm21
vpandq zmm7, zmm7, zmm21
vpandq zmm8, zmm8, zmm21
vpaddq zmm4, zmm4, zmm22
vpaddq zmm1, zmm1, zmm11
vpaddq zmm2, zmm2, zmm12
vpaddq zmm3, zmm3, zmm13
vpaddq zmm5, zmm5, zmm14
vpaddq zmm6, zmm6, zmm15
vpaddq zmm7, zmm7, zmm16
vpaddq zmm8, zmm8, zmm17
vpandq zmm9, zmm9, zmm21
vpandq zmm10, zmm10, zmm21
vpandq zmm0, zmm0, zmm21
vmovdqa64 [rdi+0], zmm4
vmovdqa64 [rdi+64], zmm1
vmovdqa64 [rdi+128], zmm2
vmovdqa64 [rdi+192], zmm3
vmovdqa64 [rdi+256], zmm5
vpaddq zmm1, zmm9, zmm18
vpaddq zmm2, zmm10, zmm19
vpaddq zmm0, zmm0, zmm20
vmovdqa64 [rdi+320], zmm6
vmovdqa64 [rdi+384], zmm7
vmovdqa64 [rdi+448], zmm8
vmovdqa64 [rdi+512], zmm1
vmovdqa64 [rdi+576], zmm2
vmovdqa64 [rdi+640], zmm0
vzeroupper
ret
"
        )
    }
}

#[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
mod avx2 {
    use super::rt;

    /// The compiler has proved each exact for every modulus of its length.
    pub static LANES: [rt::LaneKernels; 7] = [
        rt::LaneKernels {
            bits: 512,
            digits: 11,
            width: 47,
            constants: &[
                0xbcc8000000000000, 0x4628000000000000, 0x4338000000000000,
                0x76a0000000000000, 0xb9d8000000000000, 0x8000400000000000,
                0x00007fffffffffff, 0x4330000000000000, 0x4330400000000000,
                0x4330400000010000, 0x4337ffffffff0000, 0, 0x0000000000010000,
                0xf6a0400000000000, 0x0000400000000000, 0xb9d7bfffffff0000,
            ],
            multiply: multiply_512,
            reduce: reduce_512,
        },
        rt::LaneKernels {
            bits: 768,
            digits: 17,
            width: 46,
            constants: &[
                0xbcc8000000000000, 0x4618000000000000, 0x4338000000000000,
                0x76b0000000000000, 0xb9e8000000000000, 0x8000200000000000,
                0x00003fffffffffff, 0x4330000000000000, 0x4330200000000000,
                0x4330200000020000, 0x4337fffffffe0000, 0, 0x0000000000020000,
                0xf6b0200000000000, 0x0000200000000000, 0xb9e7dffffffe0000,
            ],
            multiply: multiply_768,
            reduce: reduce_768,
        },
        rt::LaneKernels {
            bits: 1024,
            digits: 22,
            width: 47,
            constants: &[
                0xbcc8000000000000, 0x4628000000000000, 0x4338000000000000,
                0x76a0000000000000, 0xb9d8000000000000, 0x8000400000000000,
                0x00007fffffffffff, 0x4330000000000000, 0x4330400000000000,
                0x4330400000010000, 0x4337ffffffff0000, 0, 0x0000000000010000,
                0xf6a0400000000000, 0x0000400000000000, 0xb9d7bfffffff0000,
            ],
            multiply: multiply_1024,
            reduce: reduce_1024,
        },
        rt::LaneKernels {
            bits: 1536,
            digits: 34,
            width: 46,
            constants: &[
                0xbcc8000000000000, 0x4618000000000000, 0x4338000000000000,
                0x76b0000000000000, 0xb9e8000000000000, 0x8000200000000000,
                0x00003fffffffffff, 0x4330000000000000, 0x4330200000000000,
                0x4330200000020000, 0x4337fffffffe0000, 0, 0x0000000000020000,
                0xf6b0200000000000, 0x0000200000000000, 0xb9e7dffffffe0000,
            ],
            multiply: multiply_1536,
            reduce: reduce_1536,
        },
        rt::LaneKernels {
            bits: 2048,
            digits: 45,
            width: 46,
            constants: &[
                0xbcc8000000000000, 0x4618000000000000, 0x4338000000000000,
                0x76b0000000000000, 0xb9e8000000000000, 0x8000200000000000,
                0x00003fffffffffff, 0x4330000000000000, 0x4330200000000000,
                0x4330200000020000, 0x4337fffffffe0000, 0, 0x0000000000020000,
                0xf6b0200000000000, 0x0000200000000000, 0xb9e7dffffffe0000,
            ],
            multiply: multiply_2048,
            reduce: reduce_2048,
        },
        rt::LaneKernels {
            bits: 3072,
            digits: 69,
            width: 45,
            constants: &[
                0xbcc8000000000000, 0x4608000000000000, 0x4338000000000000,
                0x76c0000000000000, 0xb9f8000000000000, 0x8000100000000000,
                0x00001fffffffffff, 0x4330000000000000, 0x4330100000000000,
                0x4330100000040000, 0x4337fffffffc0000, 0, 0x0000000000040000,
                0xf6c0100000000000, 0x0000100000000000, 0xb9f7effffffc0000,
            ],
            multiply: multiply_3072,
            reduce: reduce_3072,
        },
        rt::LaneKernels {
            bits: 4096,
            digits: 92,
            width: 45,
            constants: &[
                0xbcc8000000000000, 0x4608000000000000, 0x4338000000000000,
                0x76c0000000000000, 0xb9f8000000000000, 0x8000100000000000,
                0x00001fffffffffff, 0x4330000000000000, 0x4330100000000000,
                0x4330100000040000, 0x4337fffffffc0000, 0, 0x0000000000040000,
                0xf6c0100000000000, 0x0000100000000000, 0xb9f7effffffc0000,
            ],
            multiply: multiply_4096,
            reduce: reduce_4096,
        },
    ];

    #[unsafe(naked)]
    unsafe extern "sysv64" fn multiply_512(
        out: *mut u64,
        x: *const u64,
        y: *mut u64,
        pool: *const u64,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vmovapd ymm0, [rcx+1536]
vmovapd [rdi+0], ymm0
vmovapd [rdi+352], ymm0
push rbx; push r14
add rdx, -128
xor ebx, ebx
4:
vmovapd ymm0, [rcx+1568]
vmovapd ymm1, [rcx+1600]
vmovapd ymm2, [rcx+1568]
vmovapd ymm3, [rcx+1600]
vmovapd ymm4, [rcx+1568]
vmovapd ymm5, [rcx+1600]
vmovapd ymm6, [rcx+1568]
vmovapd ymm7, [rcx+1600]
mov eax, ebx; test eax, eax; jz 3f
2:
vmovapd ymm8, [rsi+0]
vmovapd ymm9, [rdx+128]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm0
vsubpd ymm0, ymm0, ymm10
vfmadd231pd ymm0, ymm8, ymm9
vmovapd ymm11, [rdx+160]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm8, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm8, ymm11
vmovapd ymm13, [rdx+192]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm8, ymm4
vsubpd ymm4, ymm4, ymm14
vfmadd231pd ymm4, ymm8, ymm13
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rdx+224]
vmovapd ymm15, ymm1
vfmadd213pd ymm15, ymm8, ymm6
vsubpd ymm6, ymm6, ymm15
vfmadd231pd ymm6, ymm8, ymm1
vaddpd ymm1, ymm2, ymm3
vmovapd ymm2, [rsi+32]
vmovapd ymm3, [rdx+96]
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm2, ymm10
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm2, ymm3
vaddpd ymm4, ymm4, ymm5
vmovapd ymm5, ymm9
vfmadd213pd ymm5, ymm2, ymm12
vsubpd ymm12, ymm12, ymm5
vfmadd231pd ymm12, ymm2, ymm9
vaddpd ymm6, ymm6, ymm7
vmovapd ymm7, ymm11
vfmadd213pd ymm7, ymm2, ymm14
vsubpd ymm14, ymm14, ymm7
vfmadd231pd ymm14, ymm2, ymm11
vaddpd ymm0, ymm10, ymm0
vmovapd ymm10, ymm13
vfmadd213pd ymm10, ymm2, ymm15
vsubpd ymm15, ymm15, ymm10
vfmadd231pd ymm15, ymm2, ymm13
vaddpd ymm1, ymm12, ymm1
vmovapd ymm2, [rsi+64]
vmovapd ymm12, [rdx+64]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm2, ymm8
vsubpd ymm8, ymm8, ymm13
vfmadd231pd ymm8, ymm2, ymm12
vaddpd ymm4, ymm14, ymm4
vmovapd ymm14, ymm3
vfmadd213pd ymm14, ymm2, ymm5
vsubpd ymm5, ymm5, ymm14
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm6, ymm15, ymm6
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm2, ymm7
vsubpd ymm7, ymm7, ymm15
vfmadd231pd ymm7, ymm2, ymm9
vaddpd ymm0, ymm8, ymm0
vmovapd ymm8, ymm11
vfmadd213pd ymm8, ymm2, ymm10
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm2, ymm11
vaddpd ymm1, ymm5, ymm1
vmovapd ymm2, [rsi+96]
vmovapd ymm5, [rdx+32]
vmovapd ymm11, ymm5
vfmadd213pd ymm11, ymm2, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm2, ymm5
vaddpd ymm4, ymm7, ymm4
vmovapd ymm5, ymm12
vfmadd213pd ymm5, ymm2, ymm14
vsubpd ymm7, ymm14, ymm5
vfmadd231pd ymm7, ymm2, ymm12
vaddpd ymm6, ymm10, ymm6
vmovapd ymm10, ymm3
vfmadd213pd ymm10, ymm2, ymm15
vsubpd ymm12, ymm15, ymm10
vfmadd231pd ymm12, ymm2, ymm3
vaddpd ymm0, ymm13, ymm0
vmovapd ymm3, ymm9
vfmadd213pd ymm3, ymm2, ymm8
vsubpd ymm8, ymm8, ymm3
vfmadd231pd ymm8, ymm2, ymm9
vaddpd ymm1, ymm7, ymm1
add rsi, 128
add rdx, -128
vaddpd ymm2, ymm12, ymm4
vaddpd ymm4, ymm8, ymm6
vmovapd ymm6, ymm3
vmovapd ymm3, ymm1
vmovapd ymm1, ymm0
vmovapd ymm0, ymm11
vmovapd ymm7, ymm4
vmovapd ymm4, ymm10
vmovapd ymm8, ymm5
vmovapd ymm5, ymm2
vmovapd ymm2, ymm8
dec eax; jnz 2b
3:
vmovapd ymm8, [rsi+0]
vmovapd ymm9, [rdx+128]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm0
vsubpd ymm0, ymm0, ymm10
vfmadd231pd ymm0, ymm8, ymm9
vmovapd ymm11, [rdx+160]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm8, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm8, ymm11
vmovapd ymm13, [rdx+192]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm8, ymm4
vsubpd ymm4, ymm4, ymm14
vfmadd231pd ymm4, ymm8, ymm13
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rdx+224]
vmovapd ymm15, ymm1
vfmadd213pd ymm15, ymm8, ymm6
vsubpd ymm6, ymm6, ymm15
vfmadd231pd ymm6, ymm8, ymm1
vaddpd ymm1, ymm2, ymm3
vaddpd ymm2, ymm4, ymm5
vaddpd ymm3, ymm6, ymm7
vpaddq ymm0, ymm0, [rdi+0]
vmovapd [rdi+0], ymm0
vpaddq ymm0, ymm10, [rcx+1632]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+1568]
vmovapd ymm4, [rcx+1600]
vmovapd ymm5, [rsi+32]
vmovapd ymm6, [rdx+448]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm0
vsubpd ymm0, ymm0, ymm7
vfmadd231pd ymm0, ymm5, ymm6
vmovapd ymm8, ymm9
vfmadd213pd ymm8, ymm5, ymm12
vsubpd ymm10, ymm12, ymm8
vfmadd231pd ymm10, ymm5, ymm9
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm14
vsubpd ymm14, ymm14, ymm12
vfmadd231pd ymm14, ymm5, ymm11
vaddpd ymm0, ymm0, ymm4
vmovapd ymm4, ymm13
vfmadd213pd ymm4, ymm5, ymm15
vsubpd ymm15, ymm15, ymm4
vfmadd231pd ymm15, ymm5, ymm13
vaddpd ymm1, ymm10, ymm1
vaddpd ymm2, ymm14, ymm2
vaddpd ymm3, ymm15, ymm3
vpaddq ymm1, ymm1, [rdi+32]
vmovapd [rdi+32], ymm1
vpaddq ymm1, ymm8, [rcx+1632]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+1568]
vmovapd ymm5, [rcx+1600]
vmovapd ymm8, [rsi+64]
vmovapd ymm10, [rdx+416]
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm8, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm8, ymm10
vmovapd ymm14, ymm6
vfmadd213pd ymm14, ymm8, ymm1
vsubpd ymm1, ymm1, ymm14
vfmadd231pd ymm1, ymm8, ymm6
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm8, ymm12
vsubpd ymm12, ymm12, ymm15
vfmadd231pd ymm12, ymm8, ymm9
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, ymm11
vfmadd213pd ymm7, ymm8, ymm4
vsubpd ymm4, ymm4, ymm7
vfmadd231pd ymm4, ymm8, ymm11
vaddpd ymm1, ymm1, ymm5
vaddpd ymm2, ymm12, ymm2
vaddpd ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, [rdi+64]
vmovapd [rdi+64], ymm2
vpaddq ymm2, ymm15, [rcx+1632]
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rcx+1568]
vmovapd ymm4, [rcx+1600]
vmovapd ymm5, [rsi+96]
vmovapd ymm8, [rdx+384]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm5, ymm13
vsubpd ymm12, ymm13, ymm11
vfmadd231pd ymm12, ymm5, ymm8
vmovapd ymm8, ymm10
vfmadd213pd ymm8, ymm5, ymm14
vsubpd ymm13, ymm14, ymm8
vfmadd231pd ymm13, ymm5, ymm10
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm5, ymm2
vsubpd ymm2, ymm2, ymm10
vfmadd231pd ymm2, ymm5, ymm6
vaddpd ymm0, ymm12, ymm0
vmovapd ymm6, ymm9
vfmadd213pd ymm6, ymm5, ymm7
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm5, ymm9
vaddpd ymm1, ymm13, ymm1
vaddpd ymm2, ymm2, ymm4
vaddpd ymm3, ymm7, ymm3
vpaddq ymm3, ymm3, [rdi+96]
vmovapd [rdi+96], ymm3
vpaddq ymm3, ymm6, [rcx+1632]
vmovapd [rdi+128], ymm3
vmovapd ymm3, [rcx+1568]
vmovapd ymm4, [rcx+1600]
add rsi, 128
add rdx, -128
mov eax, 1; sub eax, ebx; jz 3f
2:
vmovapd ymm5, [rsi+0]
vmovapd ymm6, [rdx+480]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+512]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+544]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+576]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+448]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm5, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm5, ymm8
vaddpd ymm2, ymm10, ymm2
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm5, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm5, ymm6
vaddpd ymm3, ymm3, ymm4
vmovapd ymm4, ymm11
vfmadd213pd ymm4, ymm5, ymm14
vsubpd ymm14, ymm14, ymm4
vfmadd231pd ymm14, ymm5, ymm11
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, ymm13
vfmadd213pd ymm7, ymm5, ymm15
vsubpd ymm15, ymm15, ymm7
vfmadd231pd ymm15, ymm5, ymm13
vaddpd ymm1, ymm12, ymm1
vmovapd ymm5, [rsi+64]
vmovapd ymm12, [rdx+416]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm5, ymm9
vsubpd ymm9, ymm9, ymm13
vfmadd231pd ymm9, ymm5, ymm12
vaddpd ymm2, ymm14, ymm2
vmovapd ymm14, ymm8
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm8
vaddpd ymm3, ymm15, ymm3
vmovapd ymm15, ymm6
vfmadd213pd ymm15, ymm5, ymm4
vsubpd ymm4, ymm4, ymm15
vfmadd231pd ymm4, ymm5, ymm6
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, ymm11
vfmadd213pd ymm9, ymm5, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm5, ymm11
vaddpd ymm1, ymm10, ymm1
vmovapd ymm5, [rsi+96]
vmovapd ymm10, [rdx+384]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm5, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm5, ymm10
vaddpd ymm2, ymm4, ymm2
vmovapd ymm4, ymm12
vfmadd213pd ymm4, ymm5, ymm14
vsubpd ymm10, ymm14, ymm4
vfmadd231pd ymm10, ymm5, ymm12
vaddpd ymm3, ymm7, ymm3
vmovapd ymm7, ymm8
vfmadd213pd ymm7, ymm5, ymm15
vsubpd ymm12, ymm15, ymm7
vfmadd231pd ymm12, ymm5, ymm8
vaddpd ymm0, ymm13, ymm0
vmovapd ymm8, ymm6
vfmadd213pd ymm8, ymm5, ymm9
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm5, ymm6
vaddpd ymm1, ymm10, ymm1
add rsi, 128
add rdx, -128
vaddpd ymm2, ymm12, ymm2
vaddpd ymm3, ymm9, ymm3
vmovapd ymm10, ymm7
vmovapd ymm5, ymm4
vmovapd ymm4, ymm3
vmovapd ymm3, ymm8
vmovapd ymm8, ymm5
dec eax; jnz 2b
3:
vmovapd ymm5, [rsi+0]
vmovapd ymm6, [rdx+480]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+512]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+544]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+576]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+448]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm5, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm5, ymm8
vaddpd ymm2, ymm10, ymm2
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm5, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm5, ymm6
vaddpd ymm3, ymm3, ymm4
vmovapd ymm4, ymm11
vfmadd213pd ymm4, ymm5, ymm14
vsubpd ymm14, ymm14, ymm4
vfmadd231pd ymm14, ymm5, ymm11
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, ymm13
vfmadd213pd ymm7, ymm5, ymm15
vsubpd ymm15, ymm15, ymm7
vfmadd231pd ymm15, ymm5, ymm13
vaddpd ymm1, ymm12, ymm1
vmovapd ymm5, [rsi+64]
vmovapd ymm12, [rdx+416]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm5, ymm9
vsubpd ymm9, ymm9, ymm13
vfmadd231pd ymm9, ymm5, ymm12
vaddpd ymm2, ymm14, ymm2
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm5, ymm10
vsubpd ymm10, ymm10, ymm12
vfmadd231pd ymm10, ymm5, ymm8
vaddpd ymm3, ymm15, ymm3
vmovapd ymm8, ymm6
vfmadd213pd ymm8, ymm5, ymm4
vsubpd ymm4, ymm4, ymm8
vfmadd231pd ymm4, ymm5, ymm6
vaddpd ymm0, ymm9, ymm0
vmovapd ymm6, ymm11
vfmadd213pd ymm6, ymm5, ymm7
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm5, ymm11
vaddpd ymm1, ymm10, ymm1
add rsi, 96
add rdx, -96
vaddpd ymm2, ymm4, ymm2
vaddpd ymm3, ymm7, ymm3
vpaddq ymm0, ymm0, [rdi+352]
vmovapd [rdi+352], ymm0
vpaddq ymm0, ymm13, [rcx+1632]
vmovapd [rdi+384], ymm0
vpaddq ymm0, ymm1, [rdi+384]
vmovapd [rdi+384], ymm0
vpaddq ymm0, ymm12, [rcx+1632]
vmovapd [rdi+416], ymm0
vpaddq ymm0, ymm2, [rdi+416]
vmovapd [rdi+416], ymm0
vpaddq ymm0, ymm8, [rcx+1632]
vmovapd [rdi+448], ymm0
vpaddq ymm0, ymm3, [rdi+448]
vmovapd [rdi+448], ymm0
vpaddq ymm0, ymm6, [rcx+1632]
vmovapd [rdi+480], ymm0
add rsi, -352
add rdx, 480
add rdi, 128
inc ebx; cmp ebx, 2; jne 4b
vmovapd ymm0, [rcx+1568]
vmovapd ymm1, [rcx+1600]
vmovapd ymm2, [rcx+1568]
vmovapd ymm3, [rcx+1600]
vmovapd ymm4, [rcx+1568]
vmovapd ymm5, [rcx+1600]
mov eax, 2
2:
vmovapd ymm6, [rsi+0]
vmovapd ymm7, [rdx+128]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm6, ymm0
vsubpd ymm0, ymm0, ymm8
vfmadd231pd ymm0, ymm6, ymm7
vmovapd ymm9, [rdx+160]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm6, ymm2
vsubpd ymm2, ymm2, ymm10
vfmadd231pd ymm2, ymm6, ymm9
vmovapd ymm11, [rdx+192]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm6, ymm4
vsubpd ymm4, ymm4, ymm12
vfmadd231pd ymm4, ymm6, ymm11
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rsi+32]
vmovapd ymm6, [rdx+96]
vmovapd ymm11, ymm6
vfmadd213pd ymm11, ymm1, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm1, ymm6
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, ymm7
vfmadd213pd ymm3, ymm1, ymm10
vsubpd ymm10, ymm10, ymm3
vfmadd231pd ymm10, ymm1, ymm7
vaddpd ymm4, ymm4, ymm5
vmovapd ymm5, ymm9
vfmadd213pd ymm5, ymm1, ymm12
vsubpd ymm12, ymm12, ymm5
vfmadd231pd ymm12, ymm1, ymm9
vaddpd ymm0, ymm8, ymm0
vmovapd ymm1, [rsi+64]
vmovapd ymm8, [rdx+64]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm1, ymm11
vsubpd ymm11, ymm11, ymm9
vfmadd231pd ymm11, ymm1, ymm8
vaddpd ymm2, ymm10, ymm2
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm1, ymm3
vsubpd ymm3, ymm3, ymm10
vfmadd231pd ymm3, ymm1, ymm6
vaddpd ymm4, ymm12, ymm4
vmovapd ymm12, ymm7
vfmadd213pd ymm12, ymm1, ymm5
vsubpd ymm5, ymm5, ymm12
vfmadd231pd ymm5, ymm1, ymm7
vaddpd ymm0, ymm11, ymm0
vmovapd ymm1, [rsi+96]
vmovapd ymm7, [rdx+32]
vmovapd ymm11, ymm7
vfmadd213pd ymm11, ymm1, ymm9
vsubpd ymm9, ymm9, ymm11
vfmadd231pd ymm9, ymm1, ymm7
vaddpd ymm2, ymm3, ymm2
vmovapd ymm3, ymm8
vfmadd213pd ymm3, ymm1, ymm10
vsubpd ymm7, ymm10, ymm3
vfmadd231pd ymm7, ymm1, ymm8
vaddpd ymm4, ymm5, ymm4
vmovapd ymm5, ymm6
vfmadd213pd ymm5, ymm1, ymm12
vsubpd ymm8, ymm12, ymm5
vfmadd231pd ymm8, ymm1, ymm6
vaddpd ymm0, ymm9, ymm0
add rsi, 128
add rdx, -128
vaddpd ymm1, ymm7, ymm2
vaddpd ymm2, ymm8, ymm4
vmovapd ymm4, ymm5
vmovapd ymm5, ymm2
vmovapd ymm2, ymm3
vmovapd ymm3, ymm1
vmovapd ymm1, ymm0
vmovapd ymm0, ymm11
dec eax; jnz 2b
vmovapd ymm6, [rsi+0]
vmovapd ymm7, [rdx+128]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm6, ymm0
vsubpd ymm0, ymm0, ymm8
vfmadd231pd ymm0, ymm6, ymm7
vmovapd ymm9, [rdx+160]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm6, ymm2
vsubpd ymm2, ymm2, ymm10
vfmadd231pd ymm2, ymm6, ymm9
vmovapd ymm11, [rdx+192]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm6, ymm4
vsubpd ymm4, ymm4, ymm12
vfmadd231pd ymm4, ymm6, ymm11
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm2, ymm3
vaddpd ymm2, ymm4, ymm5
vpaddq ymm0, ymm0, [rdi+0]
vmovapd [rdi+0], ymm0
vpaddq ymm0, ymm8, [rcx+1632]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+1568]
vmovapd ymm3, [rcx+1600]
vmovapd ymm4, [rsi+32]
vmovapd ymm5, [rdx+448]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm4, ymm0
vsubpd ymm0, ymm0, ymm6
vfmadd231pd ymm0, ymm4, ymm5
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm4, ymm10
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm4, ymm7
vmovapd ymm11, ymm9
vfmadd213pd ymm11, ymm4, ymm12
vsubpd ymm12, ymm12, ymm11
vfmadd231pd ymm12, ymm4, ymm9
vaddpd ymm0, ymm0, ymm3
vaddpd ymm1, ymm10, ymm1
vaddpd ymm2, ymm12, ymm2
vpaddq ymm1, ymm1, [rdi+32]
vmovapd [rdi+32], ymm1
vpaddq ymm1, ymm8, [rcx+1632]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+1568]
vmovapd ymm3, [rcx+1600]
vmovapd ymm4, [rsi+64]
vmovapd ymm8, [rdx+416]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm4, ymm6
vsubpd ymm6, ymm6, ymm9
vfmadd231pd ymm6, ymm4, ymm8
vmovapd ymm8, ymm5
vfmadd213pd ymm8, ymm4, ymm1
vsubpd ymm1, ymm1, ymm8
vfmadd231pd ymm1, ymm4, ymm5
vmovapd ymm5, ymm7
vfmadd213pd ymm5, ymm4, ymm11
vsubpd ymm10, ymm11, ymm5
vfmadd231pd ymm10, ymm4, ymm7
vaddpd ymm0, ymm6, ymm0
vaddpd ymm1, ymm1, ymm3
vaddpd ymm2, ymm10, ymm2
vpaddq ymm3, ymm5, [rcx+1664]
vpaddq ymm2, ymm2, [rdi+64]
vmovapd [rdi+64], ymm2
vpaddq ymm2, ymm3, [rdi+96]
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rcx+1568]
vmovapd ymm2, [rcx+1600]
vpaddq ymm0, ymm0, [rdi+352]
vmovapd [rdi+352], ymm0
vpaddq ymm0, ymm9, [rcx+1632]
vmovapd [rdi+384], ymm0
vpaddq ymm0, ymm1, [rdi+384]
vmovapd [rdi+384], ymm0
vpaddq ymm0, ymm8, [rcx+1632]
vmovapd [rdi+416], ymm0
vpaddq ymm0, ymm2, [rdi+416]
vmovapd [rdi+416], ymm0
pop r14; pop rbx
vzeroupper
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn reduce_512(
        out: *mut u64,
        x: *const u64,
        y: *mut u64,
        pool: *const u64,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vmovapd ymm0, [rcx+1696]
vpaddq ymm1, ymm0, [rsi+320]
vpsrlq ymm2, ymm1, 47
vmovapd ymm3, [rcx+1728]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+1760]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+1792]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+0]
vpaddq ymm5, ymm0, [rsi+352]
vpsrlq ymm6, ymm5, 47
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+1824]
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+0], ymm2
vmulpd ymm2, ymm2, [rcx+32]
vpaddq ymm7, ymm0, [rsi+384]
vpsrlq ymm8, ymm7, 47
vpand ymm7, ymm7, ymm3
vpor ymm7, ymm7, ymm4
vpaddq ymm6, ymm7, ymm6
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+32], ymm6
vfmadd231pd ymm1, ymm6, [rcx+64]
vpaddq ymm6, ymm0, [rsi+416]
vpsrlq ymm7, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vfmadd231pd ymm2, ymm6, [rcx+96]
vpaddq ymm6, ymm0, [rsi+448]
vpsrlq ymm8, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+96], ymm6
vfmadd231pd ymm1, ymm6, [rcx+128]
vpaddq ymm6, ymm0, [rsi+480]
vpsrlq ymm7, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+128], ymm6
vfmadd231pd ymm2, ymm6, [rcx+160]
vpaddq ymm6, ymm0, [rsi+512]
vpsrlq ymm8, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+160], ymm6
vfmadd231pd ymm1, ymm6, [rcx+192]
vpaddq ymm6, ymm0, [rsi+544]
vpsrlq ymm7, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+192], ymm6
vfmadd231pd ymm2, ymm6, [rcx+224]
vpaddq ymm6, ymm0, [rsi+576]
vpsrlq ymm8, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+224], ymm6
vfmadd231pd ymm1, ymm6, [rcx+256]
vpaddq ymm6, ymm0, [rsi+608]
vpsrlq ymm7, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+256], ymm6
vfmadd231pd ymm2, ymm6, [rcx+288]
vpaddq ymm0, ymm0, [rsi+640]
vpsrlq ymm6, ymm0, 47
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm7
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+288], ymm0
vfmadd231pd ymm1, ymm0, [rcx+320]
vmovapd ymm0, [rcx+1856]
vpaddq ymm0, ymm0, [rsi+672]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+1600]
vmovapd [rdx+320], ymm0
vfmadd231pd ymm2, ymm0, [rcx+352]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+352], ymm0
vmovapd ymm0, [rcx+1888]
vmovapd [rdi+352], ymm0
push rbx; push r14
lea r14, [rcx+384]
vmovapd ymm0, [rcx+1568]
vmovapd ymm1, [rcx+1920]
xor ebx, ebx
4:
vmovapd ymm2, [rcx+1568]
vmovapd ymm3, [rcx+1600]
vmovapd ymm4, [rcx+1568]
vmovapd ymm5, [rcx+1600]
vmovapd ymm6, [rcx+1568]
vmovapd ymm7, [rcx+1600]
vmovapd ymm8, [rcx+1568]
vmovapd ymm9, [rcx+1600]
mov eax, 3
2:
vmovapd ymm10, [rdx+0]
vbroadcastsd ymm11, [r14+0]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm10, ymm11
vbroadcastsd ymm11, [r14+8]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm10, ymm11
vbroadcastsd ymm11, [r14+16]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm6
vsubpd ymm6, ymm6, ymm14
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+24]
vmovapd ymm11, ymm3
vfmadd213pd ymm11, ymm10, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm10, ymm3
vaddpd ymm3, ymm4, ymm5
vmovapd ymm4, [rdx+32]
vbroadcastsd ymm5, [r14+32]
vmovapd ymm10, ymm5
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm5
vaddpd ymm5, ymm6, ymm7
vbroadcastsd ymm6, [r14+40]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm4, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm4, ymm6
vaddpd ymm6, ymm8, ymm9
vbroadcastsd ymm8, [r14+48]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm4, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm4, ymm8
vaddpd ymm2, ymm12, ymm2
vbroadcastsd ymm8, [r14+56]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm4, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm4, ymm8
vaddpd ymm3, ymm13, ymm3
vmovapd ymm4, [rdx+64]
vbroadcastsd ymm8, [r14+64]
vmovapd ymm13, ymm8
vfmadd213pd ymm13, ymm4, ymm10
vsubpd ymm10, ymm10, ymm13
vfmadd231pd ymm10, ymm4, ymm8
vaddpd ymm5, ymm14, ymm5
vbroadcastsd ymm8, [r14+72]
vmovapd ymm14, ymm8
vfmadd213pd ymm14, ymm4, ymm7
vsubpd ymm7, ymm7, ymm14
vfmadd231pd ymm7, ymm4, ymm8
vaddpd ymm6, ymm11, ymm6
vbroadcastsd ymm8, [r14+80]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm4, ymm9
vsubpd ymm9, ymm9, ymm11
vfmadd231pd ymm9, ymm4, ymm8
vaddpd ymm2, ymm10, ymm2
vbroadcastsd ymm8, [r14+88]
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm8
vaddpd ymm3, ymm7, ymm3
vmovapd ymm4, [rdx+96]
vbroadcastsd ymm7, [r14+96]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm4, ymm13
vsubpd ymm13, ymm13, ymm8
vfmadd231pd ymm13, ymm4, ymm7
vaddpd ymm5, ymm9, ymm5
vbroadcastsd ymm7, [r14+104]
vmovapd ymm9, ymm7
vfmadd213pd ymm9, ymm4, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm4, ymm7
vaddpd ymm6, ymm12, ymm6
vbroadcastsd ymm7, [r14+112]
vmovapd ymm12, ymm7
vfmadd213pd ymm12, ymm4, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm4, ymm7
vaddpd ymm2, ymm13, ymm2
vbroadcastsd ymm7, [r14+120]
vmovapd ymm13, ymm7
vfmadd213pd ymm13, ymm4, ymm10
vsubpd ymm10, ymm10, ymm13
vfmadd231pd ymm10, ymm4, ymm7
vaddpd ymm3, ymm14, ymm3
add rdx, 128
add r14, 128
vaddpd ymm4, ymm11, ymm5
vaddpd ymm5, ymm10, ymm6
vmovapd ymm6, ymm12
vmovapd ymm7, ymm4
vmovapd ymm4, ymm9
vmovapd ymm9, ymm5
vmovapd ymm5, ymm3
vmovapd ymm3, ymm2
vmovapd ymm2, ymm8
vmovapd ymm8, ymm13
dec eax; jnz 2b
vmovapd ymm10, [rcx+1952]
vpaddq ymm10, ymm10, [rsi+0]
vpaddq ymm0, ymm10, ymm0
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm3, ymm0, 47
vpand ymm0, ymm0, [rcx+1728]
vpor ymm0, ymm0, [rcx+1760]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+1824]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+1952]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm5
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+1728]
vpor ymm0, ymm0, [rcx+1760]
vpaddq ymm0, ymm0, ymm3
vsubpd ymm0, ymm0, [rcx+1824]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+1952]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm7
vpsrlq ymm2, ymm0, 47
vpand ymm0, ymm0, [rcx+1728]
vpor ymm0, ymm0, [rcx+1760]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+1824]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+1952]
vpaddq ymm0, ymm0, [rsi+96]
vpaddq ymm0, ymm0, ymm6
vpaddq ymm0, ymm0, ymm9
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+1728]
vpor ymm0, ymm0, [rcx+1760]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+1824]
vmovapd [rdi+96], ymm0
add rdx, -384
add rsi, 128
add rdi, 128
vmovapd ymm0, ymm8
inc ebx; cmp ebx, 2; jne 4b
vmovapd ymm2, [rcx+1568]
vmovapd ymm3, [rcx+1600]
vmovapd ymm4, [rcx+1568]
vmovapd ymm5, [rcx+1600]
vmovapd ymm6, [rcx+1568]
vmovapd ymm7, [rcx+1600]
mov eax, 3
2:
vmovapd ymm8, [rdx+0]
vbroadcastsd ymm9, [r14+0]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm2
vsubpd ymm2, ymm2, ymm10
vfmadd231pd ymm2, ymm8, ymm9
vbroadcastsd ymm9, [r14+8]
vmovapd ymm11, ymm9
vfmadd213pd ymm11, ymm8, ymm4
vsubpd ymm4, ymm4, ymm11
vfmadd231pd ymm4, ymm8, ymm9
vbroadcastsd ymm9, [r14+16]
vmovapd ymm12, ymm9
vfmadd213pd ymm12, ymm8, ymm6
vsubpd ymm6, ymm6, ymm12
vfmadd231pd ymm6, ymm8, ymm9
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [rdx+32]
vbroadcastsd ymm8, [r14+32]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm3, ymm10
vsubpd ymm10, ymm10, ymm9
vfmadd231pd ymm10, ymm3, ymm8
vaddpd ymm4, ymm4, ymm5
vbroadcastsd ymm5, [r14+40]
vmovapd ymm8, ymm5
vfmadd213pd ymm8, ymm3, ymm11
vsubpd ymm11, ymm11, ymm8
vfmadd231pd ymm11, ymm3, ymm5
vaddpd ymm5, ymm6, ymm7
vbroadcastsd ymm6, [r14+48]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm3, ymm12
vsubpd ymm12, ymm12, ymm7
vfmadd231pd ymm12, ymm3, ymm6
vaddpd ymm2, ymm10, ymm2
vmovapd ymm3, [rdx+64]
vbroadcastsd ymm6, [r14+64]
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm3, ymm9
vsubpd ymm9, ymm9, ymm10
vfmadd231pd ymm9, ymm3, ymm6
vaddpd ymm4, ymm11, ymm4
vbroadcastsd ymm6, [r14+72]
vmovapd ymm11, ymm6
vfmadd213pd ymm11, ymm3, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm3, ymm6
vaddpd ymm5, ymm12, ymm5
vbroadcastsd ymm6, [r14+80]
vmovapd ymm12, ymm6
vfmadd213pd ymm12, ymm3, ymm7
vsubpd ymm7, ymm7, ymm12
vfmadd231pd ymm7, ymm3, ymm6
vaddpd ymm2, ymm9, ymm2
vmovapd ymm3, [rdx+96]
vbroadcastsd ymm6, [r14+96]
vmovapd ymm9, ymm6
vfmadd213pd ymm9, ymm3, ymm10
vsubpd ymm10, ymm10, ymm9
vfmadd231pd ymm10, ymm3, ymm6
vaddpd ymm4, ymm8, ymm4
vbroadcastsd ymm6, [r14+104]
vmovapd ymm8, ymm6
vfmadd213pd ymm8, ymm3, ymm11
vsubpd ymm11, ymm11, ymm8
vfmadd231pd ymm11, ymm3, ymm6
vaddpd ymm5, ymm7, ymm5
vbroadcastsd ymm6, [r14+112]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm3, ymm12
vsubpd ymm12, ymm12, ymm7
vfmadd231pd ymm12, ymm3, ymm6
vaddpd ymm2, ymm10, ymm2
add rdx, 128
add r14, 128
vaddpd ymm3, ymm11, ymm4
vaddpd ymm4, ymm12, ymm5
vmovapd ymm5, ymm3
vmovapd ymm3, ymm2
vmovapd ymm2, ymm9
vmovapd ymm6, ymm7
vmovapd ymm7, ymm4
vmovapd ymm4, ymm8
dec eax; jnz 2b
vmovapd ymm8, [rcx+1952]
vpaddq ymm8, ymm8, [rsi+0]
vpaddq ymm0, ymm8, ymm0
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm3, ymm0, 47
vpand ymm0, ymm0, [rcx+1728]
vpor ymm0, ymm0, [rcx+1760]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+1824]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+1952]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm5
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+1728]
vpor ymm0, ymm0, [rcx+1760]
vpaddq ymm0, ymm0, ymm3
vsubpd ymm0, ymm0, [rcx+1824]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+1984]
vpaddq ymm0, ymm0, [rsi+64]
vpand ymm0, ymm0, [rcx+1728]
vpsllq ymm2, ymm6, 47
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, [rcx+2016]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+1600]
vmovapd [rdi+64], ymm0
pop r14; pop rbx
vzeroupper
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn multiply_768(
        out: *mut u64,
        x: *const u64,
        y: *mut u64,
        pool: *const u64,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vmovapd ymm0, [rcx+3456]
vmovapd [rdi+0], ymm0
vmovapd [rdi+544], ymm0
push rbx; push r14
add rdx, -128
xor ebx, ebx
4:
vmovapd ymm0, [rcx+3488]
vmovapd ymm1, [rcx+3520]
vmovapd ymm2, [rcx+3488]
vmovapd ymm3, [rcx+3520]
vmovapd ymm4, [rcx+3488]
vmovapd ymm5, [rcx+3520]
vmovapd ymm6, [rcx+3488]
vmovapd ymm7, [rcx+3520]
mov eax, ebx; test eax, eax; jz 3f
2:
vmovapd ymm8, [rsi+0]
vmovapd ymm9, [rdx+128]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm0
vsubpd ymm0, ymm0, ymm10
vfmadd231pd ymm0, ymm8, ymm9
vmovapd ymm11, [rdx+160]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm8, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm8, ymm11
vmovapd ymm13, [rdx+192]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm8, ymm4
vsubpd ymm4, ymm4, ymm14
vfmadd231pd ymm4, ymm8, ymm13
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rdx+224]
vmovapd ymm15, ymm1
vfmadd213pd ymm15, ymm8, ymm6
vsubpd ymm6, ymm6, ymm15
vfmadd231pd ymm6, ymm8, ymm1
vaddpd ymm1, ymm2, ymm3
vmovapd ymm2, [rsi+32]
vmovapd ymm3, [rdx+96]
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm2, ymm10
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm2, ymm3
vaddpd ymm4, ymm4, ymm5
vmovapd ymm5, ymm9
vfmadd213pd ymm5, ymm2, ymm12
vsubpd ymm12, ymm12, ymm5
vfmadd231pd ymm12, ymm2, ymm9
vaddpd ymm6, ymm6, ymm7
vmovapd ymm7, ymm11
vfmadd213pd ymm7, ymm2, ymm14
vsubpd ymm14, ymm14, ymm7
vfmadd231pd ymm14, ymm2, ymm11
vaddpd ymm0, ymm10, ymm0
vmovapd ymm10, ymm13
vfmadd213pd ymm10, ymm2, ymm15
vsubpd ymm15, ymm15, ymm10
vfmadd231pd ymm15, ymm2, ymm13
vaddpd ymm1, ymm12, ymm1
vmovapd ymm2, [rsi+64]
vmovapd ymm12, [rdx+64]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm2, ymm8
vsubpd ymm8, ymm8, ymm13
vfmadd231pd ymm8, ymm2, ymm12
vaddpd ymm4, ymm14, ymm4
vmovapd ymm14, ymm3
vfmadd213pd ymm14, ymm2, ymm5
vsubpd ymm5, ymm5, ymm14
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm6, ymm15, ymm6
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm2, ymm7
vsubpd ymm7, ymm7, ymm15
vfmadd231pd ymm7, ymm2, ymm9
vaddpd ymm0, ymm8, ymm0
vmovapd ymm8, ymm11
vfmadd213pd ymm8, ymm2, ymm10
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm2, ymm11
vaddpd ymm1, ymm5, ymm1
vmovapd ymm2, [rsi+96]
vmovapd ymm5, [rdx+32]
vmovapd ymm11, ymm5
vfmadd213pd ymm11, ymm2, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm2, ymm5
vaddpd ymm4, ymm7, ymm4
vmovapd ymm5, ymm12
vfmadd213pd ymm5, ymm2, ymm14
vsubpd ymm7, ymm14, ymm5
vfmadd231pd ymm7, ymm2, ymm12
vaddpd ymm6, ymm10, ymm6
vmovapd ymm10, ymm3
vfmadd213pd ymm10, ymm2, ymm15
vsubpd ymm12, ymm15, ymm10
vfmadd231pd ymm12, ymm2, ymm3
vaddpd ymm0, ymm13, ymm0
vmovapd ymm3, ymm9
vfmadd213pd ymm3, ymm2, ymm8
vsubpd ymm8, ymm8, ymm3
vfmadd231pd ymm8, ymm2, ymm9
vaddpd ymm1, ymm7, ymm1
add rsi, 128
add rdx, -128
vaddpd ymm2, ymm12, ymm4
vaddpd ymm4, ymm8, ymm6
vmovapd ymm6, ymm3
vmovapd ymm3, ymm1
vmovapd ymm1, ymm0
vmovapd ymm0, ymm11
vmovapd ymm7, ymm4
vmovapd ymm4, ymm10
vmovapd ymm8, ymm5
vmovapd ymm5, ymm2
vmovapd ymm2, ymm8
dec eax; jnz 2b
3:
vmovapd ymm8, [rsi+0]
vmovapd ymm9, [rdx+128]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm0
vsubpd ymm0, ymm0, ymm10
vfmadd231pd ymm0, ymm8, ymm9
vmovapd ymm11, [rdx+160]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm8, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm8, ymm11
vmovapd ymm13, [rdx+192]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm8, ymm4
vsubpd ymm4, ymm4, ymm14
vfmadd231pd ymm4, ymm8, ymm13
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rdx+224]
vmovapd ymm15, ymm1
vfmadd213pd ymm15, ymm8, ymm6
vsubpd ymm6, ymm6, ymm15
vfmadd231pd ymm6, ymm8, ymm1
vaddpd ymm1, ymm2, ymm3
vaddpd ymm2, ymm4, ymm5
vaddpd ymm3, ymm6, ymm7
vpaddq ymm0, ymm0, [rdi+0]
vmovapd [rdi+0], ymm0
vpaddq ymm0, ymm10, [rcx+3552]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+3488]
vmovapd ymm4, [rcx+3520]
vmovapd ymm5, [rsi+32]
vmovapd ymm6, [rdx+640]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm0
vsubpd ymm0, ymm0, ymm7
vfmadd231pd ymm0, ymm5, ymm6
vmovapd ymm8, ymm9
vfmadd213pd ymm8, ymm5, ymm12
vsubpd ymm10, ymm12, ymm8
vfmadd231pd ymm10, ymm5, ymm9
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm14
vsubpd ymm14, ymm14, ymm12
vfmadd231pd ymm14, ymm5, ymm11
vaddpd ymm0, ymm0, ymm4
vmovapd ymm4, ymm13
vfmadd213pd ymm4, ymm5, ymm15
vsubpd ymm15, ymm15, ymm4
vfmadd231pd ymm15, ymm5, ymm13
vaddpd ymm1, ymm10, ymm1
vaddpd ymm2, ymm14, ymm2
vaddpd ymm3, ymm15, ymm3
vpaddq ymm1, ymm1, [rdi+32]
vmovapd [rdi+32], ymm1
vpaddq ymm1, ymm8, [rcx+3552]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+3488]
vmovapd ymm5, [rcx+3520]
vmovapd ymm8, [rsi+64]
vmovapd ymm10, [rdx+608]
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm8, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm8, ymm10
vmovapd ymm14, ymm6
vfmadd213pd ymm14, ymm8, ymm1
vsubpd ymm1, ymm1, ymm14
vfmadd231pd ymm1, ymm8, ymm6
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm8, ymm12
vsubpd ymm12, ymm12, ymm15
vfmadd231pd ymm12, ymm8, ymm9
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, ymm11
vfmadd213pd ymm7, ymm8, ymm4
vsubpd ymm4, ymm4, ymm7
vfmadd231pd ymm4, ymm8, ymm11
vaddpd ymm1, ymm1, ymm5
vaddpd ymm2, ymm12, ymm2
vaddpd ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, [rdi+64]
vmovapd [rdi+64], ymm2
vpaddq ymm2, ymm15, [rcx+3552]
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rcx+3488]
vmovapd ymm4, [rcx+3520]
vmovapd ymm5, [rsi+96]
vmovapd ymm8, [rdx+576]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm5, ymm13
vsubpd ymm12, ymm13, ymm11
vfmadd231pd ymm12, ymm5, ymm8
vmovapd ymm8, ymm10
vfmadd213pd ymm8, ymm5, ymm14
vsubpd ymm13, ymm14, ymm8
vfmadd231pd ymm13, ymm5, ymm10
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm5, ymm2
vsubpd ymm2, ymm2, ymm10
vfmadd231pd ymm2, ymm5, ymm6
vaddpd ymm0, ymm12, ymm0
vmovapd ymm6, ymm9
vfmadd213pd ymm6, ymm5, ymm7
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm5, ymm9
vaddpd ymm1, ymm13, ymm1
vaddpd ymm2, ymm2, ymm4
vaddpd ymm3, ymm7, ymm3
vpaddq ymm3, ymm3, [rdi+96]
vmovapd [rdi+96], ymm3
vpaddq ymm3, ymm6, [rcx+3552]
vmovapd [rdi+128], ymm3
vmovapd ymm3, [rcx+3488]
vmovapd ymm4, [rcx+3520]
add rsi, 128
add rdx, -128
mov eax, 3; sub eax, ebx; jz 3f
2:
vmovapd ymm5, [rsi+0]
vmovapd ymm6, [rdx+672]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+704]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+736]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+768]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+640]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm5, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm5, ymm8
vaddpd ymm2, ymm10, ymm2
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm5, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm5, ymm6
vaddpd ymm3, ymm3, ymm4
vmovapd ymm4, ymm11
vfmadd213pd ymm4, ymm5, ymm14
vsubpd ymm14, ymm14, ymm4
vfmadd231pd ymm14, ymm5, ymm11
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, ymm13
vfmadd213pd ymm7, ymm5, ymm15
vsubpd ymm15, ymm15, ymm7
vfmadd231pd ymm15, ymm5, ymm13
vaddpd ymm1, ymm12, ymm1
vmovapd ymm5, [rsi+64]
vmovapd ymm12, [rdx+608]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm5, ymm9
vsubpd ymm9, ymm9, ymm13
vfmadd231pd ymm9, ymm5, ymm12
vaddpd ymm2, ymm14, ymm2
vmovapd ymm14, ymm8
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm8
vaddpd ymm3, ymm15, ymm3
vmovapd ymm15, ymm6
vfmadd213pd ymm15, ymm5, ymm4
vsubpd ymm4, ymm4, ymm15
vfmadd231pd ymm4, ymm5, ymm6
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, ymm11
vfmadd213pd ymm9, ymm5, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm5, ymm11
vaddpd ymm1, ymm10, ymm1
vmovapd ymm5, [rsi+96]
vmovapd ymm10, [rdx+576]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm5, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm5, ymm10
vaddpd ymm2, ymm4, ymm2
vmovapd ymm4, ymm12
vfmadd213pd ymm4, ymm5, ymm14
vsubpd ymm10, ymm14, ymm4
vfmadd231pd ymm10, ymm5, ymm12
vaddpd ymm3, ymm7, ymm3
vmovapd ymm7, ymm8
vfmadd213pd ymm7, ymm5, ymm15
vsubpd ymm12, ymm15, ymm7
vfmadd231pd ymm12, ymm5, ymm8
vaddpd ymm0, ymm13, ymm0
vmovapd ymm8, ymm6
vfmadd213pd ymm8, ymm5, ymm9
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm5, ymm6
vaddpd ymm1, ymm10, ymm1
add rsi, 128
add rdx, -128
vaddpd ymm2, ymm12, ymm2
vaddpd ymm3, ymm9, ymm3
vmovapd ymm10, ymm7
vmovapd ymm5, ymm4
vmovapd ymm4, ymm3
vmovapd ymm3, ymm8
vmovapd ymm8, ymm5
dec eax; jnz 2b
3:
vmovapd ymm5, [rsi+0]
vmovapd ymm6, [rdx+672]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm6, [rdx+704]
vmovapd ymm11, ymm6
vfmadd213pd ymm11, ymm5, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm5, ymm6
vmovapd ymm6, [rdx+736]
vmovapd ymm12, ymm6
vfmadd213pd ymm12, ymm5, ymm10
vsubpd ymm10, ymm10, ymm12
vfmadd231pd ymm10, ymm5, ymm6
vaddpd ymm0, ymm9, ymm0
vmovapd ymm6, [rdx+768]
vmovapd ymm9, ymm6
vfmadd213pd ymm9, ymm5, ymm3
vsubpd ymm3, ymm3, ymm9
vfmadd231pd ymm3, ymm5, ymm6
vaddpd ymm1, ymm8, ymm1
add rsi, 32
add rdx, -32
vaddpd ymm2, ymm10, ymm2
vaddpd ymm3, ymm3, ymm4
vpaddq ymm0, ymm0, [rdi+544]
vmovapd [rdi+544], ymm0
vpaddq ymm0, ymm7, [rcx+3552]
vmovapd [rdi+576], ymm0
vpaddq ymm0, ymm1, [rdi+576]
vmovapd [rdi+576], ymm0
vpaddq ymm0, ymm11, [rcx+3552]
vmovapd [rdi+608], ymm0
vpaddq ymm0, ymm2, [rdi+608]
vmovapd [rdi+608], ymm0
vpaddq ymm0, ymm12, [rcx+3552]
vmovapd [rdi+640], ymm0
vpaddq ymm0, ymm3, [rdi+640]
vmovapd [rdi+640], ymm0
vpaddq ymm0, ymm9, [rcx+3552]
vmovapd [rdi+672], ymm0
add rsi, -544
add rdx, 672
add rdi, 128
inc ebx; cmp ebx, 4; jne 4b
vmovapd ymm0, [rcx+3488]
vmovapd ymm1, [rcx+3520]
mov eax, 4
2:
vmovapd ymm2, [rsi+0]
vmovapd ymm3, [rdx+128]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm2, ymm0
vsubpd ymm0, ymm0, ymm4
vfmadd231pd ymm0, ymm2, ymm3
vmovapd ymm2, [rsi+32]
vmovapd ymm3, [rdx+96]
vmovapd ymm5, ymm3
vfmadd213pd ymm5, ymm2, ymm4
vsubpd ymm4, ymm4, ymm5
vfmadd231pd ymm4, ymm2, ymm3
vmovapd ymm2, [rsi+64]
vmovapd ymm3, [rdx+64]
vmovapd ymm6, ymm3
vfmadd213pd ymm6, ymm2, ymm5
vsubpd ymm5, ymm5, ymm6
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rsi+96]
vmovapd ymm2, [rdx+32]
vmovapd ymm3, ymm2
vfmadd213pd ymm3, ymm1, ymm6
vsubpd ymm6, ymm6, ymm3
vfmadd231pd ymm6, ymm1, ymm2
vaddpd ymm0, ymm4, ymm0
add rsi, 128
add rdx, -128
vaddpd ymm0, ymm5, ymm0
vaddpd ymm0, ymm6, ymm0
vmovapd ymm1, ymm0
vmovapd ymm0, ymm3
dec eax; jnz 2b
vmovapd ymm2, [rsi+0]
vmovapd ymm3, [rdx+128]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm2, ymm0
vsubpd ymm0, ymm0, ymm4
vfmadd231pd ymm0, ymm2, ymm3
vaddpd ymm0, ymm0, ymm1
vpaddq ymm1, ymm4, [rcx+3584]
vpaddq ymm0, ymm0, [rdi+0]
vmovapd [rdi+0], ymm0
vpaddq ymm0, ymm1, [rdi+32]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+3488]
vmovapd ymm0, [rcx+3520]
vpaddq ymm0, ymm0, [rdi+544]
vmovapd [rdi+544], ymm0
pop r14; pop rbx
vzeroupper
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn reduce_768(
        out: *mut u64,
        x: *const u64,
        y: *mut u64,
        pool: *const u64,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vmovapd ymm0, [rcx+3616]
vpaddq ymm1, ymm0, [rsi+512]
vpsrlq ymm2, ymm1, 46
vmovapd ymm3, [rcx+3648]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+3680]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+3712]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+0]
vpaddq ymm5, ymm0, [rsi+544]
vpsrlq ymm6, ymm5, 46
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+3744]
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+0], ymm2
vmulpd ymm2, ymm2, [rcx+32]
vpaddq ymm7, ymm0, [rsi+576]
vpsrlq ymm8, ymm7, 46
vpand ymm7, ymm7, ymm3
vpor ymm7, ymm7, ymm4
vpaddq ymm6, ymm7, ymm6
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+32], ymm6
vfmadd231pd ymm1, ymm6, [rcx+64]
vpaddq ymm6, ymm0, [rsi+608]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vfmadd231pd ymm2, ymm6, [rcx+96]
vpaddq ymm6, ymm0, [rsi+640]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+96], ymm6
vfmadd231pd ymm1, ymm6, [rcx+128]
vpaddq ymm6, ymm0, [rsi+672]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+128], ymm6
vfmadd231pd ymm2, ymm6, [rcx+160]
vpaddq ymm6, ymm0, [rsi+704]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+160], ymm6
vfmadd231pd ymm1, ymm6, [rcx+192]
vpaddq ymm6, ymm0, [rsi+736]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+192], ymm6
vfmadd231pd ymm2, ymm6, [rcx+224]
vpaddq ymm6, ymm0, [rsi+768]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+224], ymm6
vfmadd231pd ymm1, ymm6, [rcx+256]
vpaddq ymm6, ymm0, [rsi+800]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+256], ymm6
vfmadd231pd ymm2, ymm6, [rcx+288]
vpaddq ymm6, ymm0, [rsi+832]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+288], ymm6
vfmadd231pd ymm1, ymm6, [rcx+320]
vpaddq ymm6, ymm0, [rsi+864]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+320], ymm6
vfmadd231pd ymm2, ymm6, [rcx+352]
vpaddq ymm6, ymm0, [rsi+896]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+352], ymm6
vfmadd231pd ymm1, ymm6, [rcx+384]
vpaddq ymm6, ymm0, [rsi+928]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+384], ymm6
vfmadd231pd ymm2, ymm6, [rcx+416]
vpaddq ymm6, ymm0, [rsi+960]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+416], ymm6
vfmadd231pd ymm1, ymm6, [rcx+448]
vpaddq ymm6, ymm0, [rsi+992]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+448], ymm6
vfmadd231pd ymm2, ymm6, [rcx+480]
vpaddq ymm0, ymm0, [rsi+1024]
vpsrlq ymm6, ymm0, 46
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm7
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+480], ymm0
vfmadd231pd ymm1, ymm0, [rcx+512]
vmovapd ymm0, [rcx+3776]
vpaddq ymm0, ymm0, [rsi+1056]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+3520]
vmovapd [rdx+512], ymm0
vfmadd231pd ymm2, ymm0, [rcx+544]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+544], ymm0
vmovapd ymm0, [rcx+3808]
vmovapd [rdi+544], ymm0
vmovapd [rdi+576], ymm0
vmovapd [rdi+608], ymm0
push rbx; push r14
lea r14, [rcx+576]
vmovapd ymm0, [rcx+3488]
vmovapd ymm1, [rcx+3840]
xor ebx, ebx
4:
vmovapd ymm2, [rcx+3488]
vmovapd ymm3, [rcx+3520]
vmovapd ymm4, [rcx+3488]
vmovapd ymm5, [rcx+3520]
vmovapd ymm6, [rcx+3488]
vmovapd ymm7, [rcx+3520]
vmovapd ymm8, [rcx+3488]
vmovapd ymm9, [rcx+3520]
mov eax, 4
2:
vmovapd ymm10, [rdx+0]
vbroadcastsd ymm11, [r14+0]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm10, ymm11
vbroadcastsd ymm11, [r14+8]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm10, ymm11
vbroadcastsd ymm11, [r14+16]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm6
vsubpd ymm6, ymm6, ymm14
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+24]
vmovapd ymm11, ymm3
vfmadd213pd ymm11, ymm10, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm10, ymm3
vaddpd ymm3, ymm4, ymm5
vmovapd ymm4, [rdx+32]
vbroadcastsd ymm5, [r14+32]
vmovapd ymm10, ymm5
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm5
vaddpd ymm5, ymm6, ymm7
vbroadcastsd ymm6, [r14+40]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm4, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm4, ymm6
vaddpd ymm6, ymm8, ymm9
vbroadcastsd ymm8, [r14+48]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm4, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm4, ymm8
vaddpd ymm2, ymm12, ymm2
vbroadcastsd ymm8, [r14+56]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm4, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm4, ymm8
vaddpd ymm3, ymm13, ymm3
vmovapd ymm4, [rdx+64]
vbroadcastsd ymm8, [r14+64]
vmovapd ymm13, ymm8
vfmadd213pd ymm13, ymm4, ymm10
vsubpd ymm10, ymm10, ymm13
vfmadd231pd ymm10, ymm4, ymm8
vaddpd ymm5, ymm14, ymm5
vbroadcastsd ymm8, [r14+72]
vmovapd ymm14, ymm8
vfmadd213pd ymm14, ymm4, ymm7
vsubpd ymm7, ymm7, ymm14
vfmadd231pd ymm7, ymm4, ymm8
vaddpd ymm6, ymm11, ymm6
vbroadcastsd ymm8, [r14+80]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm4, ymm9
vsubpd ymm9, ymm9, ymm11
vfmadd231pd ymm9, ymm4, ymm8
vaddpd ymm2, ymm10, ymm2
vbroadcastsd ymm8, [r14+88]
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm8
vaddpd ymm3, ymm7, ymm3
vmovapd ymm4, [rdx+96]
vbroadcastsd ymm7, [r14+96]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm4, ymm13
vsubpd ymm13, ymm13, ymm8
vfmadd231pd ymm13, ymm4, ymm7
vaddpd ymm5, ymm9, ymm5
vbroadcastsd ymm7, [r14+104]
vmovapd ymm9, ymm7
vfmadd213pd ymm9, ymm4, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm4, ymm7
vaddpd ymm6, ymm12, ymm6
vbroadcastsd ymm7, [r14+112]
vmovapd ymm12, ymm7
vfmadd213pd ymm12, ymm4, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm4, ymm7
vaddpd ymm2, ymm13, ymm2
vbroadcastsd ymm7, [r14+120]
vmovapd ymm13, ymm7
vfmadd213pd ymm13, ymm4, ymm10
vsubpd ymm10, ymm10, ymm13
vfmadd231pd ymm10, ymm4, ymm7
vaddpd ymm3, ymm14, ymm3
add rdx, 128
add r14, 128
vaddpd ymm4, ymm11, ymm5
vaddpd ymm5, ymm10, ymm6
vmovapd ymm6, ymm12
vmovapd ymm7, ymm4
vmovapd ymm4, ymm9
vmovapd ymm9, ymm5
vmovapd ymm5, ymm3
vmovapd ymm3, ymm2
vmovapd ymm2, ymm8
vmovapd ymm8, ymm13
dec eax; jnz 2b
vmovapd ymm10, [rdx+0]
vbroadcastsd ymm11, [r14+0]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm10, ymm11
vbroadcastsd ymm11, [r14+8]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm10, ymm11
vbroadcastsd ymm11, [r14+16]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm6
vsubpd ymm6, ymm6, ymm14
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+24]
vmovapd ymm11, ymm3
vfmadd213pd ymm11, ymm10, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm10, ymm3
vaddpd ymm3, ymm4, ymm5
vmovapd ymm4, [rdx+32]
vbroadcastsd ymm5, [r14+32]
vmovapd ymm10, ymm5
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm5
vaddpd ymm5, ymm6, ymm7
vbroadcastsd ymm6, [r14+40]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm4, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm4, ymm6
vaddpd ymm6, ymm8, ymm9
vbroadcastsd ymm8, [r14+48]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm4, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm4, ymm8
vaddpd ymm2, ymm12, ymm2
vbroadcastsd ymm8, [r14+56]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm4, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm4, ymm8
vaddpd ymm3, ymm13, ymm3
add rdx, 64
add r14, 64
vaddpd ymm4, ymm14, ymm5
vaddpd ymm5, ymm11, ymm6
vmovapd ymm6, [rcx+3872]
vpaddq ymm6, ymm6, [rsi+0]
vpaddq ymm0, ymm6, ymm0
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 46
vpand ymm0, ymm0, [rcx+3648]
vpor ymm0, ymm0, [rcx+3680]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+3744]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+3872]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm10
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm1, ymm0, 46
vpand ymm0, ymm0, [rcx+3648]
vpor ymm0, ymm0, [rcx+3680]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+3744]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+3872]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm4
vpsrlq ymm2, ymm0, 46
vpand ymm0, ymm0, [rcx+3648]
vpor ymm0, ymm0, [rcx+3680]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+3744]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+3872]
vpaddq ymm0, ymm0, [rsi+96]
vpaddq ymm0, ymm0, ymm9
vpaddq ymm0, ymm0, ymm5
vpsrlq ymm1, ymm0, 46
vpand ymm0, ymm0, [rcx+3648]
vpor ymm0, ymm0, [rcx+3680]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+3744]
vmovapd [rdi+96], ymm0
add rdx, -576
add rsi, 128
add rdi, 128
vmovapd ymm0, ymm12
inc ebx; cmp ebx, 4; jne 4b
vmovapd ymm2, [rcx+3488]
vmovapd ymm3, [rcx+3520]
mov eax, 4
2:
vmovapd ymm4, [rdx+0]
vbroadcastsd ymm5, [r14+0]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm4, ymm2
vsubpd ymm2, ymm2, ymm6
vfmadd231pd ymm2, ymm4, ymm5
vmovapd ymm4, [rdx+32]
vbroadcastsd ymm5, [r14+32]
vmovapd ymm7, ymm5
vfmadd213pd ymm7, ymm4, ymm6
vsubpd ymm6, ymm6, ymm7
vfmadd231pd ymm6, ymm4, ymm5
vmovapd ymm4, [rdx+64]
vbroadcastsd ymm5, [r14+64]
vmovapd ymm8, ymm5
vfmadd213pd ymm8, ymm4, ymm7
vsubpd ymm7, ymm7, ymm8
vfmadd231pd ymm7, ymm4, ymm5
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [rdx+96]
vbroadcastsd ymm4, [r14+96]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm3, ymm8
vsubpd ymm8, ymm8, ymm5
vfmadd231pd ymm8, ymm3, ymm4
vaddpd ymm2, ymm6, ymm2
add rdx, 128
add r14, 128
vaddpd ymm2, ymm7, ymm2
vaddpd ymm2, ymm8, ymm2
vmovapd ymm3, ymm2
vmovapd ymm2, ymm5
dec eax; jnz 2b
vmovapd ymm4, [rdx+0]
vbroadcastsd ymm5, [r14+0]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm4, ymm2
vsubpd ymm2, ymm2, ymm6
vfmadd231pd ymm2, ymm4, ymm5
vmovapd ymm4, [rdx+32]
vbroadcastsd ymm5, [r14+32]
vmovapd ymm7, ymm5
vfmadd213pd ymm7, ymm4, ymm6
vsubpd ymm6, ymm6, ymm7
vfmadd231pd ymm6, ymm4, ymm5
vaddpd ymm2, ymm2, ymm3
vaddpd ymm2, ymm6, ymm2
vmovapd ymm3, [rcx+3904]
vpaddq ymm3, ymm3, [rsi+0]
vpand ymm3, ymm3, [rcx+3648]
vpsllq ymm4, ymm7, 46
vpaddq ymm3, ymm3, ymm4
vpaddq ymm0, ymm3, ymm0
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, [rcx+3936]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+3520]
vmovapd [rdi+0], ymm0
pop r14; pop rbx
vzeroupper
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn multiply_1024(
        out: *mut u64,
        x: *const u64,
        y: *mut u64,
        pool: *const u64,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vmovapd ymm0, [rcx+5152]
vmovapd [rdi+0], ymm0
vmovapd [rdi+704], ymm0
push rbx; push r14
add rdx, -128
xor ebx, ebx
4:
vmovapd ymm0, [rcx+5184]
vmovapd ymm1, [rcx+5216]
vmovapd ymm2, [rcx+5184]
vmovapd ymm3, [rcx+5216]
vmovapd ymm4, [rcx+5184]
vmovapd ymm5, [rcx+5216]
vmovapd ymm6, [rcx+5184]
vmovapd ymm7, [rcx+5216]
mov eax, ebx; test eax, eax; jz 3f
2:
vmovapd ymm8, [rsi+0]
vmovapd ymm9, [rdx+128]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm0
vsubpd ymm0, ymm0, ymm10
vfmadd231pd ymm0, ymm8, ymm9
vmovapd ymm11, [rdx+160]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm8, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm8, ymm11
vmovapd ymm13, [rdx+192]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm8, ymm4
vsubpd ymm4, ymm4, ymm14
vfmadd231pd ymm4, ymm8, ymm13
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rdx+224]
vmovapd ymm15, ymm1
vfmadd213pd ymm15, ymm8, ymm6
vsubpd ymm6, ymm6, ymm15
vfmadd231pd ymm6, ymm8, ymm1
vaddpd ymm1, ymm2, ymm3
vmovapd ymm2, [rsi+32]
vmovapd ymm3, [rdx+96]
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm2, ymm10
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm2, ymm3
vaddpd ymm4, ymm4, ymm5
vmovapd ymm5, ymm9
vfmadd213pd ymm5, ymm2, ymm12
vsubpd ymm12, ymm12, ymm5
vfmadd231pd ymm12, ymm2, ymm9
vaddpd ymm6, ymm6, ymm7
vmovapd ymm7, ymm11
vfmadd213pd ymm7, ymm2, ymm14
vsubpd ymm14, ymm14, ymm7
vfmadd231pd ymm14, ymm2, ymm11
vaddpd ymm0, ymm10, ymm0
vmovapd ymm10, ymm13
vfmadd213pd ymm10, ymm2, ymm15
vsubpd ymm15, ymm15, ymm10
vfmadd231pd ymm15, ymm2, ymm13
vaddpd ymm1, ymm12, ymm1
vmovapd ymm2, [rsi+64]
vmovapd ymm12, [rdx+64]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm2, ymm8
vsubpd ymm8, ymm8, ymm13
vfmadd231pd ymm8, ymm2, ymm12
vaddpd ymm4, ymm14, ymm4
vmovapd ymm14, ymm3
vfmadd213pd ymm14, ymm2, ymm5
vsubpd ymm5, ymm5, ymm14
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm6, ymm15, ymm6
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm2, ymm7
vsubpd ymm7, ymm7, ymm15
vfmadd231pd ymm7, ymm2, ymm9
vaddpd ymm0, ymm8, ymm0
vmovapd ymm8, ymm11
vfmadd213pd ymm8, ymm2, ymm10
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm2, ymm11
vaddpd ymm1, ymm5, ymm1
vmovapd ymm2, [rsi+96]
vmovapd ymm5, [rdx+32]
vmovapd ymm11, ymm5
vfmadd213pd ymm11, ymm2, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm2, ymm5
vaddpd ymm4, ymm7, ymm4
vmovapd ymm5, ymm12
vfmadd213pd ymm5, ymm2, ymm14
vsubpd ymm7, ymm14, ymm5
vfmadd231pd ymm7, ymm2, ymm12
vaddpd ymm6, ymm10, ymm6
vmovapd ymm10, ymm3
vfmadd213pd ymm10, ymm2, ymm15
vsubpd ymm12, ymm15, ymm10
vfmadd231pd ymm12, ymm2, ymm3
vaddpd ymm0, ymm13, ymm0
vmovapd ymm3, ymm9
vfmadd213pd ymm3, ymm2, ymm8
vsubpd ymm8, ymm8, ymm3
vfmadd231pd ymm8, ymm2, ymm9
vaddpd ymm1, ymm7, ymm1
add rsi, 128
add rdx, -128
vaddpd ymm2, ymm12, ymm4
vaddpd ymm4, ymm8, ymm6
vmovapd ymm6, ymm3
vmovapd ymm3, ymm1
vmovapd ymm1, ymm0
vmovapd ymm0, ymm11
vmovapd ymm7, ymm4
vmovapd ymm4, ymm10
vmovapd ymm8, ymm5
vmovapd ymm5, ymm2
vmovapd ymm2, ymm8
dec eax; jnz 2b
3:
vmovapd ymm8, [rsi+0]
vmovapd ymm9, [rdx+128]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm0
vsubpd ymm0, ymm0, ymm10
vfmadd231pd ymm0, ymm8, ymm9
vmovapd ymm11, [rdx+160]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm8, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm8, ymm11
vmovapd ymm13, [rdx+192]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm8, ymm4
vsubpd ymm4, ymm4, ymm14
vfmadd231pd ymm4, ymm8, ymm13
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rdx+224]
vmovapd ymm15, ymm1
vfmadd213pd ymm15, ymm8, ymm6
vsubpd ymm6, ymm6, ymm15
vfmadd231pd ymm6, ymm8, ymm1
vaddpd ymm1, ymm2, ymm3
vaddpd ymm2, ymm4, ymm5
vaddpd ymm3, ymm6, ymm7
vpaddq ymm0, ymm0, [rdi+0]
vmovapd [rdi+0], ymm0
vpaddq ymm0, ymm10, [rcx+5248]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+5184]
vmovapd ymm4, [rcx+5216]
vmovapd ymm5, [rsi+32]
vmovapd ymm6, [rdx+800]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm0
vsubpd ymm0, ymm0, ymm7
vfmadd231pd ymm0, ymm5, ymm6
vmovapd ymm8, ymm9
vfmadd213pd ymm8, ymm5, ymm12
vsubpd ymm10, ymm12, ymm8
vfmadd231pd ymm10, ymm5, ymm9
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm14
vsubpd ymm14, ymm14, ymm12
vfmadd231pd ymm14, ymm5, ymm11
vaddpd ymm0, ymm0, ymm4
vmovapd ymm4, ymm13
vfmadd213pd ymm4, ymm5, ymm15
vsubpd ymm15, ymm15, ymm4
vfmadd231pd ymm15, ymm5, ymm13
vaddpd ymm1, ymm10, ymm1
vaddpd ymm2, ymm14, ymm2
vaddpd ymm3, ymm15, ymm3
vpaddq ymm1, ymm1, [rdi+32]
vmovapd [rdi+32], ymm1
vpaddq ymm1, ymm8, [rcx+5248]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+5184]
vmovapd ymm5, [rcx+5216]
vmovapd ymm8, [rsi+64]
vmovapd ymm10, [rdx+768]
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm8, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm8, ymm10
vmovapd ymm14, ymm6
vfmadd213pd ymm14, ymm8, ymm1
vsubpd ymm1, ymm1, ymm14
vfmadd231pd ymm1, ymm8, ymm6
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm8, ymm12
vsubpd ymm12, ymm12, ymm15
vfmadd231pd ymm12, ymm8, ymm9
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, ymm11
vfmadd213pd ymm7, ymm8, ymm4
vsubpd ymm4, ymm4, ymm7
vfmadd231pd ymm4, ymm8, ymm11
vaddpd ymm1, ymm1, ymm5
vaddpd ymm2, ymm12, ymm2
vaddpd ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, [rdi+64]
vmovapd [rdi+64], ymm2
vpaddq ymm2, ymm15, [rcx+5248]
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rcx+5184]
vmovapd ymm4, [rcx+5216]
vmovapd ymm5, [rsi+96]
vmovapd ymm8, [rdx+736]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm5, ymm13
vsubpd ymm12, ymm13, ymm11
vfmadd231pd ymm12, ymm5, ymm8
vmovapd ymm8, ymm10
vfmadd213pd ymm8, ymm5, ymm14
vsubpd ymm13, ymm14, ymm8
vfmadd231pd ymm13, ymm5, ymm10
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm5, ymm2
vsubpd ymm2, ymm2, ymm10
vfmadd231pd ymm2, ymm5, ymm6
vaddpd ymm0, ymm12, ymm0
vmovapd ymm6, ymm9
vfmadd213pd ymm6, ymm5, ymm7
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm5, ymm9
vaddpd ymm1, ymm13, ymm1
vaddpd ymm2, ymm2, ymm4
vaddpd ymm3, ymm7, ymm3
vpaddq ymm3, ymm3, [rdi+96]
vmovapd [rdi+96], ymm3
vpaddq ymm3, ymm6, [rcx+5248]
vmovapd [rdi+128], ymm3
vmovapd ymm3, [rcx+5184]
vmovapd ymm4, [rcx+5216]
add rsi, 128
add rdx, -128
mov eax, 4; sub eax, ebx; jz 3f
2:
vmovapd ymm5, [rsi+0]
vmovapd ymm6, [rdx+832]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+864]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+896]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+928]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+800]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm5, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm5, ymm8
vaddpd ymm2, ymm10, ymm2
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm5, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm5, ymm6
vaddpd ymm3, ymm3, ymm4
vmovapd ymm4, ymm11
vfmadd213pd ymm4, ymm5, ymm14
vsubpd ymm14, ymm14, ymm4
vfmadd231pd ymm14, ymm5, ymm11
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, ymm13
vfmadd213pd ymm7, ymm5, ymm15
vsubpd ymm15, ymm15, ymm7
vfmadd231pd ymm15, ymm5, ymm13
vaddpd ymm1, ymm12, ymm1
vmovapd ymm5, [rsi+64]
vmovapd ymm12, [rdx+768]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm5, ymm9
vsubpd ymm9, ymm9, ymm13
vfmadd231pd ymm9, ymm5, ymm12
vaddpd ymm2, ymm14, ymm2
vmovapd ymm14, ymm8
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm8
vaddpd ymm3, ymm15, ymm3
vmovapd ymm15, ymm6
vfmadd213pd ymm15, ymm5, ymm4
vsubpd ymm4, ymm4, ymm15
vfmadd231pd ymm4, ymm5, ymm6
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, ymm11
vfmadd213pd ymm9, ymm5, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm5, ymm11
vaddpd ymm1, ymm10, ymm1
vmovapd ymm5, [rsi+96]
vmovapd ymm10, [rdx+736]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm5, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm5, ymm10
vaddpd ymm2, ymm4, ymm2
vmovapd ymm4, ymm12
vfmadd213pd ymm4, ymm5, ymm14
vsubpd ymm10, ymm14, ymm4
vfmadd231pd ymm10, ymm5, ymm12
vaddpd ymm3, ymm7, ymm3
vmovapd ymm7, ymm8
vfmadd213pd ymm7, ymm5, ymm15
vsubpd ymm12, ymm15, ymm7
vfmadd231pd ymm12, ymm5, ymm8
vaddpd ymm0, ymm13, ymm0
vmovapd ymm8, ymm6
vfmadd213pd ymm8, ymm5, ymm9
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm5, ymm6
vaddpd ymm1, ymm10, ymm1
add rsi, 128
add rdx, -128
vaddpd ymm2, ymm12, ymm2
vaddpd ymm3, ymm9, ymm3
vmovapd ymm10, ymm7
vmovapd ymm5, ymm4
vmovapd ymm4, ymm3
vmovapd ymm3, ymm8
vmovapd ymm8, ymm5
dec eax; jnz 2b
3:
vmovapd ymm5, [rsi+0]
vmovapd ymm6, [rdx+832]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+864]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+896]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+928]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+800]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm5, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm5, ymm8
vaddpd ymm2, ymm10, ymm2
vmovapd ymm8, ymm6
vfmadd213pd ymm8, ymm5, ymm12
vsubpd ymm10, ymm12, ymm8
vfmadd231pd ymm10, ymm5, ymm6
vaddpd ymm3, ymm3, ymm4
vmovapd ymm4, ymm11
vfmadd213pd ymm4, ymm5, ymm14
vsubpd ymm6, ymm14, ymm4
vfmadd231pd ymm6, ymm5, ymm11
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, ymm13
vfmadd213pd ymm7, ymm5, ymm15
vsubpd ymm11, ymm15, ymm7
vfmadd231pd ymm11, ymm5, ymm13
vaddpd ymm1, ymm10, ymm1
add rsi, 64
add rdx, -64
vaddpd ymm2, ymm6, ymm2
vaddpd ymm3, ymm11, ymm3
vpaddq ymm0, ymm0, [rdi+704]
vmovapd [rdi+704], ymm0
vpaddq ymm0, ymm9, [rcx+5248]
vmovapd [rdi+736], ymm0
vpaddq ymm0, ymm1, [rdi+736]
vmovapd [rdi+736], ymm0
vpaddq ymm0, ymm8, [rcx+5248]
vmovapd [rdi+768], ymm0
vpaddq ymm0, ymm2, [rdi+768]
vmovapd [rdi+768], ymm0
vpaddq ymm0, ymm4, [rcx+5248]
vmovapd [rdi+800], ymm0
vpaddq ymm0, ymm3, [rdi+800]
vmovapd [rdi+800], ymm0
vpaddq ymm0, ymm7, [rcx+5248]
vmovapd [rdi+832], ymm0
add rsi, -704
add rdx, 832
add rdi, 128
inc ebx; cmp ebx, 5; jne 4b
vmovapd ymm0, [rcx+5184]
vmovapd ymm1, [rcx+5216]
vmovapd ymm2, [rcx+5184]
vmovapd ymm3, [rcx+5216]
mov eax, 5
2:
vmovapd ymm4, [rsi+0]
vmovapd ymm5, [rdx+128]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm4, ymm0
vsubpd ymm0, ymm0, ymm6
vfmadd231pd ymm0, ymm4, ymm5
vmovapd ymm7, [rdx+160]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm4, ymm2
vsubpd ymm2, ymm2, ymm8
vfmadd231pd ymm2, ymm4, ymm7
vmovapd ymm4, [rsi+32]
vmovapd ymm7, [rdx+96]
vmovapd ymm9, ymm7
vfmadd213pd ymm9, ymm4, ymm6
vsubpd ymm6, ymm6, ymm9
vfmadd231pd ymm6, ymm4, ymm7
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, ymm5
vfmadd213pd ymm1, ymm4, ymm8
vsubpd ymm8, ymm8, ymm1
vfmadd231pd ymm8, ymm4, ymm5
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [rsi+64]
vmovapd ymm4, [rdx+64]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm3, ymm9
vsubpd ymm9, ymm9, ymm5
vfmadd231pd ymm9, ymm3, ymm4
vaddpd ymm0, ymm6, ymm0
vmovapd ymm6, ymm7
vfmadd213pd ymm6, ymm3, ymm1
vsubpd ymm1, ymm1, ymm6
vfmadd231pd ymm1, ymm3, ymm7
vaddpd ymm2, ymm8, ymm2
vmovapd ymm3, [rsi+96]
vmovapd ymm7, [rdx+32]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm3, ymm5
vsubpd ymm5, ymm5, ymm8
vfmadd231pd ymm5, ymm3, ymm7
vaddpd ymm0, ymm9, ymm0
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm3, ymm6
vsubpd ymm6, ymm6, ymm7
vfmadd231pd ymm6, ymm3, ymm4
vaddpd ymm1, ymm1, ymm2
add rsi, 128
add rdx, -128
vaddpd ymm0, ymm5, ymm0
vaddpd ymm1, ymm6, ymm1
vmovapd ymm2, ymm7
vmovapd ymm3, ymm1
vmovapd ymm1, ymm0
vmovapd ymm0, ymm8
dec eax; jnz 2b
vmovapd ymm4, [rsi+0]
vmovapd ymm5, [rdx+128]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm4, ymm0
vsubpd ymm0, ymm0, ymm6
vfmadd231pd ymm0, ymm4, ymm5
vmovapd ymm7, [rdx+160]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm4, ymm2
vsubpd ymm2, ymm2, ymm8
vfmadd231pd ymm2, ymm4, ymm7
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm2, ymm3
vpaddq ymm0, ymm0, [rdi+0]
vmovapd [rdi+0], ymm0
vpaddq ymm0, ymm6, [rcx+5248]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+5184]
vmovapd ymm2, [rcx+5216]
vmovapd ymm3, [rsi+32]
vmovapd ymm4, [rdx+800]
vmovapd ymm6, ymm4
vfmadd213pd ymm6, ymm3, ymm0
vsubpd ymm0, ymm0, ymm6
vfmadd231pd ymm0, ymm3, ymm4
vmovapd ymm4, ymm5
vfmadd213pd ymm4, ymm3, ymm8
vsubpd ymm7, ymm8, ymm4
vfmadd231pd ymm7, ymm3, ymm5
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm7, ymm1
vpaddq ymm2, ymm4, [rcx+5280]
vpaddq ymm1, ymm1, [rdi+32]
vmovapd [rdi+32], ymm1
vpaddq ymm1, ymm2, [rdi+64]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+5184]
vmovapd ymm1, [rcx+5216]
vpaddq ymm0, ymm0, [rdi+704]
vmovapd [rdi+704], ymm0
vpaddq ymm0, ymm6, [rcx+5248]
vmovapd [rdi+736], ymm0
vpaddq ymm0, ymm1, [rdi+736]
vmovapd [rdi+736], ymm0
pop r14; pop rbx
vzeroupper
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn reduce_1024(
        out: *mut u64,
        x: *const u64,
        y: *mut u64,
        pool: *const u64,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vmovapd ymm0, [rcx+5312]
vpaddq ymm1, ymm0, [rsi+672]
vpsrlq ymm2, ymm1, 47
vmovapd ymm3, [rcx+5344]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+5376]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+5408]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+0]
vpaddq ymm5, ymm0, [rsi+704]
vpsrlq ymm6, ymm5, 47
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+5440]
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+0], ymm2
vmulpd ymm2, ymm2, [rcx+32]
vpaddq ymm7, ymm0, [rsi+736]
vpsrlq ymm8, ymm7, 47
vpand ymm7, ymm7, ymm3
vpor ymm7, ymm7, ymm4
vpaddq ymm6, ymm7, ymm6
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+32], ymm6
vfmadd231pd ymm1, ymm6, [rcx+64]
vpaddq ymm6, ymm0, [rsi+768]
vpsrlq ymm7, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vfmadd231pd ymm2, ymm6, [rcx+96]
vpaddq ymm6, ymm0, [rsi+800]
vpsrlq ymm8, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+96], ymm6
vfmadd231pd ymm1, ymm6, [rcx+128]
vpaddq ymm6, ymm0, [rsi+832]
vpsrlq ymm7, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+128], ymm6
vfmadd231pd ymm2, ymm6, [rcx+160]
vpaddq ymm6, ymm0, [rsi+864]
vpsrlq ymm8, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+160], ymm6
vfmadd231pd ymm1, ymm6, [rcx+192]
vpaddq ymm6, ymm0, [rsi+896]
vpsrlq ymm7, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+192], ymm6
vfmadd231pd ymm2, ymm6, [rcx+224]
vpaddq ymm6, ymm0, [rsi+928]
vpsrlq ymm8, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+224], ymm6
vfmadd231pd ymm1, ymm6, [rcx+256]
vpaddq ymm6, ymm0, [rsi+960]
vpsrlq ymm7, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+256], ymm6
vfmadd231pd ymm2, ymm6, [rcx+288]
vpaddq ymm6, ymm0, [rsi+992]
vpsrlq ymm8, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+288], ymm6
vfmadd231pd ymm1, ymm6, [rcx+320]
vpaddq ymm6, ymm0, [rsi+1024]
vpsrlq ymm7, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+320], ymm6
vfmadd231pd ymm2, ymm6, [rcx+352]
vpaddq ymm6, ymm0, [rsi+1056]
vpsrlq ymm8, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+352], ymm6
vfmadd231pd ymm1, ymm6, [rcx+384]
vpaddq ymm6, ymm0, [rsi+1088]
vpsrlq ymm7, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+384], ymm6
vfmadd231pd ymm2, ymm6, [rcx+416]
vpaddq ymm6, ymm0, [rsi+1120]
vpsrlq ymm8, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+416], ymm6
vfmadd231pd ymm1, ymm6, [rcx+448]
vpaddq ymm6, ymm0, [rsi+1152]
vpsrlq ymm7, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+448], ymm6
vfmadd231pd ymm2, ymm6, [rcx+480]
vpaddq ymm6, ymm0, [rsi+1184]
vpsrlq ymm8, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+480], ymm6
vfmadd231pd ymm1, ymm6, [rcx+512]
vpaddq ymm6, ymm0, [rsi+1216]
vpsrlq ymm7, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+512], ymm6
vfmadd231pd ymm2, ymm6, [rcx+544]
vpaddq ymm6, ymm0, [rsi+1248]
vpsrlq ymm8, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+544], ymm6
vfmadd231pd ymm1, ymm6, [rcx+576]
vpaddq ymm6, ymm0, [rsi+1280]
vpsrlq ymm7, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+576], ymm6
vfmadd231pd ymm2, ymm6, [rcx+608]
vpaddq ymm6, ymm0, [rsi+1312]
vpsrlq ymm8, ymm6, 47
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+608], ymm6
vfmadd231pd ymm1, ymm6, [rcx+640]
vpaddq ymm0, ymm0, [rsi+1344]
vpsrlq ymm6, ymm0, 47
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm8
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+640], ymm0
vfmadd231pd ymm2, ymm0, [rcx+672]
vmovapd ymm0, [rcx+5472]
vpaddq ymm0, ymm0, [rsi+1376]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+5216]
vmovapd [rdx+672], ymm0
vfmadd231pd ymm1, ymm0, [rcx+704]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+704], ymm0
vmovapd ymm0, [rcx+5504]
vmovapd [rdi+704], ymm0
vmovapd [rdi+736], ymm0
push rbx; push r14
lea r14, [rcx+736]
vmovapd ymm0, [rcx+5184]
vmovapd ymm1, [rcx+5536]
xor ebx, ebx
4:
vmovapd ymm2, [rcx+5184]
vmovapd ymm3, [rcx+5216]
vmovapd ymm4, [rcx+5184]
vmovapd ymm5, [rcx+5216]
vmovapd ymm6, [rcx+5184]
vmovapd ymm7, [rcx+5216]
vmovapd ymm8, [rcx+5184]
vmovapd ymm9, [rcx+5216]
mov eax, 5
2:
vmovapd ymm10, [rdx+0]
vbroadcastsd ymm11, [r14+0]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm10, ymm11
vbroadcastsd ymm11, [r14+8]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm10, ymm11
vbroadcastsd ymm11, [r14+16]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm6
vsubpd ymm6, ymm6, ymm14
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+24]
vmovapd ymm11, ymm3
vfmadd213pd ymm11, ymm10, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm10, ymm3
vaddpd ymm3, ymm4, ymm5
vmovapd ymm4, [rdx+32]
vbroadcastsd ymm5, [r14+32]
vmovapd ymm10, ymm5
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm5
vaddpd ymm5, ymm6, ymm7
vbroadcastsd ymm6, [r14+40]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm4, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm4, ymm6
vaddpd ymm6, ymm8, ymm9
vbroadcastsd ymm8, [r14+48]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm4, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm4, ymm8
vaddpd ymm2, ymm12, ymm2
vbroadcastsd ymm8, [r14+56]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm4, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm4, ymm8
vaddpd ymm3, ymm13, ymm3
vmovapd ymm4, [rdx+64]
vbroadcastsd ymm8, [r14+64]
vmovapd ymm13, ymm8
vfmadd213pd ymm13, ymm4, ymm10
vsubpd ymm10, ymm10, ymm13
vfmadd231pd ymm10, ymm4, ymm8
vaddpd ymm5, ymm14, ymm5
vbroadcastsd ymm8, [r14+72]
vmovapd ymm14, ymm8
vfmadd213pd ymm14, ymm4, ymm7
vsubpd ymm7, ymm7, ymm14
vfmadd231pd ymm7, ymm4, ymm8
vaddpd ymm6, ymm11, ymm6
vbroadcastsd ymm8, [r14+80]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm4, ymm9
vsubpd ymm9, ymm9, ymm11
vfmadd231pd ymm9, ymm4, ymm8
vaddpd ymm2, ymm10, ymm2
vbroadcastsd ymm8, [r14+88]
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm8
vaddpd ymm3, ymm7, ymm3
vmovapd ymm4, [rdx+96]
vbroadcastsd ymm7, [r14+96]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm4, ymm13
vsubpd ymm13, ymm13, ymm8
vfmadd231pd ymm13, ymm4, ymm7
vaddpd ymm5, ymm9, ymm5
vbroadcastsd ymm7, [r14+104]
vmovapd ymm9, ymm7
vfmadd213pd ymm9, ymm4, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm4, ymm7
vaddpd ymm6, ymm12, ymm6
vbroadcastsd ymm7, [r14+112]
vmovapd ymm12, ymm7
vfmadd213pd ymm12, ymm4, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm4, ymm7
vaddpd ymm2, ymm13, ymm2
vbroadcastsd ymm7, [r14+120]
vmovapd ymm13, ymm7
vfmadd213pd ymm13, ymm4, ymm10
vsubpd ymm10, ymm10, ymm13
vfmadd231pd ymm10, ymm4, ymm7
vaddpd ymm3, ymm14, ymm3
add rdx, 128
add r14, 128
vaddpd ymm4, ymm11, ymm5
vaddpd ymm5, ymm10, ymm6
vmovapd ymm6, ymm12
vmovapd ymm7, ymm4
vmovapd ymm4, ymm9
vmovapd ymm9, ymm5
vmovapd ymm5, ymm3
vmovapd ymm3, ymm2
vmovapd ymm2, ymm8
vmovapd ymm8, ymm13
dec eax; jnz 2b
vmovapd ymm10, [rdx+0]
vbroadcastsd ymm11, [r14+0]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm10, ymm11
vbroadcastsd ymm11, [r14+8]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm10, ymm11
vbroadcastsd ymm11, [r14+16]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm6
vsubpd ymm6, ymm6, ymm14
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+24]
vmovapd ymm11, ymm3
vfmadd213pd ymm11, ymm10, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm10, ymm3
vaddpd ymm3, ymm4, ymm5
vmovapd ymm4, [rdx+32]
vbroadcastsd ymm5, [r14+32]
vmovapd ymm10, ymm5
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm5
vaddpd ymm5, ymm6, ymm7
vbroadcastsd ymm6, [r14+40]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm4, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm4, ymm6
vaddpd ymm6, ymm8, ymm9
vbroadcastsd ymm8, [r14+48]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm4, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm4, ymm8
vaddpd ymm2, ymm12, ymm2
vbroadcastsd ymm8, [r14+56]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm4, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm4, ymm8
vaddpd ymm3, ymm13, ymm3
vmovapd ymm4, [rdx+64]
vbroadcastsd ymm8, [r14+64]
vmovapd ymm13, ymm8
vfmadd213pd ymm13, ymm4, ymm10
vsubpd ymm10, ymm10, ymm13
vfmadd231pd ymm10, ymm4, ymm8
vaddpd ymm5, ymm14, ymm5
vbroadcastsd ymm8, [r14+72]
vmovapd ymm14, ymm8
vfmadd213pd ymm14, ymm4, ymm7
vsubpd ymm7, ymm7, ymm14
vfmadd231pd ymm7, ymm4, ymm8
vaddpd ymm6, ymm11, ymm6
vbroadcastsd ymm8, [r14+80]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm4, ymm9
vsubpd ymm9, ymm9, ymm11
vfmadd231pd ymm9, ymm4, ymm8
vaddpd ymm2, ymm10, ymm2
vbroadcastsd ymm8, [r14+88]
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm8
vaddpd ymm3, ymm7, ymm3
add rdx, 96
add r14, 96
vaddpd ymm4, ymm9, ymm5
vaddpd ymm5, ymm12, ymm6
vmovapd ymm6, [rcx+5568]
vpaddq ymm6, ymm6, [rsi+0]
vpaddq ymm0, ymm6, ymm0
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 47
vpand ymm0, ymm0, [rcx+5344]
vpor ymm0, ymm0, [rcx+5376]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+5440]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+5568]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm13
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+5344]
vpor ymm0, ymm0, [rcx+5376]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+5440]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+5568]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm14
vpaddq ymm0, ymm0, ymm4
vpsrlq ymm2, ymm0, 47
vpand ymm0, ymm0, [rcx+5344]
vpor ymm0, ymm0, [rcx+5376]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+5440]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+5568]
vpaddq ymm0, ymm0, [rsi+96]
vpaddq ymm0, ymm0, ymm11
vpaddq ymm0, ymm0, ymm5
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+5344]
vpor ymm0, ymm0, [rcx+5376]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+5440]
vmovapd [rdi+96], ymm0
add rdx, -736
add rsi, 128
add rdi, 128
vmovapd ymm0, ymm10
inc ebx; cmp ebx, 5; jne 4b
vmovapd ymm2, [rcx+5184]
vmovapd ymm3, [rcx+5216]
vmovapd ymm4, [rcx+5184]
vmovapd ymm5, [rcx+5216]
mov eax, 5
2:
vmovapd ymm6, [rdx+0]
vbroadcastsd ymm7, [r14+0]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm6, ymm2
vsubpd ymm2, ymm2, ymm8
vfmadd231pd ymm2, ymm6, ymm7
vbroadcastsd ymm7, [r14+8]
vmovapd ymm9, ymm7
vfmadd213pd ymm9, ymm6, ymm4
vsubpd ymm4, ymm4, ymm9
vfmadd231pd ymm4, ymm6, ymm7
vmovapd ymm6, [rdx+32]
vbroadcastsd ymm7, [r14+32]
vmovapd ymm10, ymm7
vfmadd213pd ymm10, ymm6, ymm8
vsubpd ymm8, ymm8, ymm10
vfmadd231pd ymm8, ymm6, ymm7
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+40]
vmovapd ymm7, ymm3
vfmadd213pd ymm7, ymm6, ymm9
vsubpd ymm9, ymm9, ymm7
vfmadd231pd ymm9, ymm6, ymm3
vaddpd ymm3, ymm4, ymm5
vmovapd ymm4, [rdx+64]
vbroadcastsd ymm5, [r14+64]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm4, ymm10
vsubpd ymm10, ymm10, ymm6
vfmadd231pd ymm10, ymm4, ymm5
vaddpd ymm2, ymm8, ymm2
vbroadcastsd ymm5, [r14+72]
vmovapd ymm8, ymm5
vfmadd213pd ymm8, ymm4, ymm7
vsubpd ymm7, ymm7, ymm8
vfmadd231pd ymm7, ymm4, ymm5
vaddpd ymm3, ymm9, ymm3
vmovapd ymm4, [rdx+96]
vbroadcastsd ymm5, [r14+96]
vmovapd ymm9, ymm5
vfmadd213pd ymm9, ymm4, ymm6
vsubpd ymm6, ymm6, ymm9
vfmadd231pd ymm6, ymm4, ymm5
vaddpd ymm2, ymm10, ymm2
vbroadcastsd ymm5, [r14+104]
vmovapd ymm10, ymm5
vfmadd213pd ymm10, ymm4, ymm8
vsubpd ymm8, ymm8, ymm10
vfmadd231pd ymm8, ymm4, ymm5
vaddpd ymm3, ymm7, ymm3
add rdx, 128
add r14, 128
vaddpd ymm2, ymm6, ymm2
vaddpd ymm3, ymm8, ymm3
vmovapd ymm4, ymm10
vmovapd ymm5, ymm3
vmovapd ymm3, ymm2
vmovapd ymm2, ymm9
dec eax; jnz 2b
vmovapd ymm6, [rdx+0]
vbroadcastsd ymm7, [r14+0]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm6, ymm2
vsubpd ymm2, ymm2, ymm8
vfmadd231pd ymm2, ymm6, ymm7
vbroadcastsd ymm7, [r14+8]
vmovapd ymm9, ymm7
vfmadd213pd ymm9, ymm6, ymm4
vsubpd ymm4, ymm4, ymm9
vfmadd231pd ymm4, ymm6, ymm7
vmovapd ymm6, [rdx+32]
vbroadcastsd ymm7, [r14+32]
vmovapd ymm10, ymm7
vfmadd213pd ymm10, ymm6, ymm8
vsubpd ymm8, ymm8, ymm10
vfmadd231pd ymm8, ymm6, ymm7
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+40]
vmovapd ymm7, ymm3
vfmadd213pd ymm7, ymm6, ymm9
vsubpd ymm9, ymm9, ymm7
vfmadd231pd ymm9, ymm6, ymm3
vaddpd ymm3, ymm4, ymm5
vmovapd ymm4, [rdx+64]
vbroadcastsd ymm5, [r14+64]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm4, ymm10
vsubpd ymm10, ymm10, ymm6
vfmadd231pd ymm10, ymm4, ymm5
vaddpd ymm2, ymm8, ymm2
vbroadcastsd ymm5, [r14+72]
vmovapd ymm8, ymm5
vfmadd213pd ymm8, ymm4, ymm7
vsubpd ymm7, ymm7, ymm8
vfmadd231pd ymm7, ymm4, ymm5
vaddpd ymm3, ymm9, ymm3
vaddpd ymm2, ymm10, ymm2
vaddpd ymm3, ymm7, ymm3
vmovapd ymm4, [rcx+5568]
vpaddq ymm4, ymm4, [rsi+0]
vpaddq ymm0, ymm4, ymm0
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 47
vpand ymm0, ymm0, [rcx+5344]
vpor ymm0, ymm0, [rcx+5376]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+5440]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+5600]
vpaddq ymm0, ymm0, [rsi+32]
vpand ymm0, ymm0, [rcx+5344]
vpsllq ymm1, ymm8, 47
vpaddq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, ymm6
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, [rcx+5632]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+5216]
vmovapd [rdi+32], ymm0
pop r14; pop rbx
vzeroupper
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn multiply_1536(
        out: *mut u64,
        x: *const u64,
        y: *mut u64,
        pool: *const u64,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vmovapd ymm0, [rcx+11200]
vmovapd [rdi+0], ymm0
vmovapd [rdi+1088], ymm0
push rbx; push r14
add rdx, -128
xor ebx, ebx
4:
vmovapd ymm0, [rcx+11232]
vmovapd ymm1, [rcx+11264]
vmovapd ymm2, [rcx+11232]
vmovapd ymm3, [rcx+11264]
vmovapd ymm4, [rcx+11232]
vmovapd ymm5, [rcx+11264]
vmovapd ymm6, [rcx+11232]
vmovapd ymm7, [rcx+11264]
mov eax, ebx; test eax, eax; jz 3f
2:
vmovapd ymm8, [rsi+0]
vmovapd ymm9, [rdx+128]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm0
vsubpd ymm0, ymm0, ymm10
vfmadd231pd ymm0, ymm8, ymm9
vmovapd ymm11, [rdx+160]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm8, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm8, ymm11
vmovapd ymm13, [rdx+192]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm8, ymm4
vsubpd ymm4, ymm4, ymm14
vfmadd231pd ymm4, ymm8, ymm13
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rdx+224]
vmovapd ymm15, ymm1
vfmadd213pd ymm15, ymm8, ymm6
vsubpd ymm6, ymm6, ymm15
vfmadd231pd ymm6, ymm8, ymm1
vaddpd ymm1, ymm2, ymm3
vmovapd ymm2, [rsi+32]
vmovapd ymm3, [rdx+96]
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm2, ymm10
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm2, ymm3
vaddpd ymm4, ymm4, ymm5
vmovapd ymm5, ymm9
vfmadd213pd ymm5, ymm2, ymm12
vsubpd ymm12, ymm12, ymm5
vfmadd231pd ymm12, ymm2, ymm9
vaddpd ymm6, ymm6, ymm7
vmovapd ymm7, ymm11
vfmadd213pd ymm7, ymm2, ymm14
vsubpd ymm14, ymm14, ymm7
vfmadd231pd ymm14, ymm2, ymm11
vaddpd ymm0, ymm10, ymm0
vmovapd ymm10, ymm13
vfmadd213pd ymm10, ymm2, ymm15
vsubpd ymm15, ymm15, ymm10
vfmadd231pd ymm15, ymm2, ymm13
vaddpd ymm1, ymm12, ymm1
vmovapd ymm2, [rsi+64]
vmovapd ymm12, [rdx+64]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm2, ymm8
vsubpd ymm8, ymm8, ymm13
vfmadd231pd ymm8, ymm2, ymm12
vaddpd ymm4, ymm14, ymm4
vmovapd ymm14, ymm3
vfmadd213pd ymm14, ymm2, ymm5
vsubpd ymm5, ymm5, ymm14
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm6, ymm15, ymm6
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm2, ymm7
vsubpd ymm7, ymm7, ymm15
vfmadd231pd ymm7, ymm2, ymm9
vaddpd ymm0, ymm8, ymm0
vmovapd ymm8, ymm11
vfmadd213pd ymm8, ymm2, ymm10
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm2, ymm11
vaddpd ymm1, ymm5, ymm1
vmovapd ymm2, [rsi+96]
vmovapd ymm5, [rdx+32]
vmovapd ymm11, ymm5
vfmadd213pd ymm11, ymm2, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm2, ymm5
vaddpd ymm4, ymm7, ymm4
vmovapd ymm5, ymm12
vfmadd213pd ymm5, ymm2, ymm14
vsubpd ymm7, ymm14, ymm5
vfmadd231pd ymm7, ymm2, ymm12
vaddpd ymm6, ymm10, ymm6
vmovapd ymm10, ymm3
vfmadd213pd ymm10, ymm2, ymm15
vsubpd ymm12, ymm15, ymm10
vfmadd231pd ymm12, ymm2, ymm3
vaddpd ymm0, ymm13, ymm0
vmovapd ymm3, ymm9
vfmadd213pd ymm3, ymm2, ymm8
vsubpd ymm8, ymm8, ymm3
vfmadd231pd ymm8, ymm2, ymm9
vaddpd ymm1, ymm7, ymm1
add rsi, 128
add rdx, -128
vaddpd ymm2, ymm12, ymm4
vaddpd ymm4, ymm8, ymm6
vmovapd ymm6, ymm3
vmovapd ymm3, ymm1
vmovapd ymm1, ymm0
vmovapd ymm0, ymm11
vmovapd ymm7, ymm4
vmovapd ymm4, ymm10
vmovapd ymm8, ymm5
vmovapd ymm5, ymm2
vmovapd ymm2, ymm8
dec eax; jnz 2b
3:
vmovapd ymm8, [rsi+0]
vmovapd ymm9, [rdx+128]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm0
vsubpd ymm0, ymm0, ymm10
vfmadd231pd ymm0, ymm8, ymm9
vmovapd ymm11, [rdx+160]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm8, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm8, ymm11
vmovapd ymm13, [rdx+192]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm8, ymm4
vsubpd ymm4, ymm4, ymm14
vfmadd231pd ymm4, ymm8, ymm13
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rdx+224]
vmovapd ymm15, ymm1
vfmadd213pd ymm15, ymm8, ymm6
vsubpd ymm6, ymm6, ymm15
vfmadd231pd ymm6, ymm8, ymm1
vaddpd ymm1, ymm2, ymm3
vaddpd ymm2, ymm4, ymm5
vaddpd ymm3, ymm6, ymm7
vpaddq ymm0, ymm0, [rdi+0]
vmovapd [rdi+0], ymm0
vpaddq ymm0, ymm10, [rcx+11296]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+11232]
vmovapd ymm4, [rcx+11264]
vmovapd ymm5, [rsi+32]
vmovapd ymm6, [rdx+1184]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm0
vsubpd ymm0, ymm0, ymm7
vfmadd231pd ymm0, ymm5, ymm6
vmovapd ymm8, ymm9
vfmadd213pd ymm8, ymm5, ymm12
vsubpd ymm10, ymm12, ymm8
vfmadd231pd ymm10, ymm5, ymm9
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm14
vsubpd ymm14, ymm14, ymm12
vfmadd231pd ymm14, ymm5, ymm11
vaddpd ymm0, ymm0, ymm4
vmovapd ymm4, ymm13
vfmadd213pd ymm4, ymm5, ymm15
vsubpd ymm15, ymm15, ymm4
vfmadd231pd ymm15, ymm5, ymm13
vaddpd ymm1, ymm10, ymm1
vaddpd ymm2, ymm14, ymm2
vaddpd ymm3, ymm15, ymm3
vpaddq ymm1, ymm1, [rdi+32]
vmovapd [rdi+32], ymm1
vpaddq ymm1, ymm8, [rcx+11296]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+11232]
vmovapd ymm5, [rcx+11264]
vmovapd ymm8, [rsi+64]
vmovapd ymm10, [rdx+1152]
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm8, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm8, ymm10
vmovapd ymm14, ymm6
vfmadd213pd ymm14, ymm8, ymm1
vsubpd ymm1, ymm1, ymm14
vfmadd231pd ymm1, ymm8, ymm6
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm8, ymm12
vsubpd ymm12, ymm12, ymm15
vfmadd231pd ymm12, ymm8, ymm9
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, ymm11
vfmadd213pd ymm7, ymm8, ymm4
vsubpd ymm4, ymm4, ymm7
vfmadd231pd ymm4, ymm8, ymm11
vaddpd ymm1, ymm1, ymm5
vaddpd ymm2, ymm12, ymm2
vaddpd ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, [rdi+64]
vmovapd [rdi+64], ymm2
vpaddq ymm2, ymm15, [rcx+11296]
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rcx+11232]
vmovapd ymm4, [rcx+11264]
vmovapd ymm5, [rsi+96]
vmovapd ymm8, [rdx+1120]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm5, ymm13
vsubpd ymm12, ymm13, ymm11
vfmadd231pd ymm12, ymm5, ymm8
vmovapd ymm8, ymm10
vfmadd213pd ymm8, ymm5, ymm14
vsubpd ymm13, ymm14, ymm8
vfmadd231pd ymm13, ymm5, ymm10
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm5, ymm2
vsubpd ymm2, ymm2, ymm10
vfmadd231pd ymm2, ymm5, ymm6
vaddpd ymm0, ymm12, ymm0
vmovapd ymm6, ymm9
vfmadd213pd ymm6, ymm5, ymm7
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm5, ymm9
vaddpd ymm1, ymm13, ymm1
vaddpd ymm2, ymm2, ymm4
vaddpd ymm3, ymm7, ymm3
vpaddq ymm3, ymm3, [rdi+96]
vmovapd [rdi+96], ymm3
vpaddq ymm3, ymm6, [rcx+11296]
vmovapd [rdi+128], ymm3
vmovapd ymm3, [rcx+11232]
vmovapd ymm4, [rcx+11264]
add rsi, 128
add rdx, -128
mov eax, 7; sub eax, ebx; jz 3f
2:
vmovapd ymm5, [rsi+0]
vmovapd ymm6, [rdx+1216]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+1248]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+1280]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+1312]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+1184]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm5, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm5, ymm8
vaddpd ymm2, ymm10, ymm2
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm5, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm5, ymm6
vaddpd ymm3, ymm3, ymm4
vmovapd ymm4, ymm11
vfmadd213pd ymm4, ymm5, ymm14
vsubpd ymm14, ymm14, ymm4
vfmadd231pd ymm14, ymm5, ymm11
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, ymm13
vfmadd213pd ymm7, ymm5, ymm15
vsubpd ymm15, ymm15, ymm7
vfmadd231pd ymm15, ymm5, ymm13
vaddpd ymm1, ymm12, ymm1
vmovapd ymm5, [rsi+64]
vmovapd ymm12, [rdx+1152]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm5, ymm9
vsubpd ymm9, ymm9, ymm13
vfmadd231pd ymm9, ymm5, ymm12
vaddpd ymm2, ymm14, ymm2
vmovapd ymm14, ymm8
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm8
vaddpd ymm3, ymm15, ymm3
vmovapd ymm15, ymm6
vfmadd213pd ymm15, ymm5, ymm4
vsubpd ymm4, ymm4, ymm15
vfmadd231pd ymm4, ymm5, ymm6
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, ymm11
vfmadd213pd ymm9, ymm5, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm5, ymm11
vaddpd ymm1, ymm10, ymm1
vmovapd ymm5, [rsi+96]
vmovapd ymm10, [rdx+1120]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm5, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm5, ymm10
vaddpd ymm2, ymm4, ymm2
vmovapd ymm4, ymm12
vfmadd213pd ymm4, ymm5, ymm14
vsubpd ymm10, ymm14, ymm4
vfmadd231pd ymm10, ymm5, ymm12
vaddpd ymm3, ymm7, ymm3
vmovapd ymm7, ymm8
vfmadd213pd ymm7, ymm5, ymm15
vsubpd ymm12, ymm15, ymm7
vfmadd231pd ymm12, ymm5, ymm8
vaddpd ymm0, ymm13, ymm0
vmovapd ymm8, ymm6
vfmadd213pd ymm8, ymm5, ymm9
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm5, ymm6
vaddpd ymm1, ymm10, ymm1
add rsi, 128
add rdx, -128
vaddpd ymm2, ymm12, ymm2
vaddpd ymm3, ymm9, ymm3
vmovapd ymm10, ymm7
vmovapd ymm5, ymm4
vmovapd ymm4, ymm3
vmovapd ymm3, ymm8
vmovapd ymm8, ymm5
dec eax; jnz 2b
3:
vmovapd ymm5, [rsi+0]
vmovapd ymm6, [rdx+1216]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+1248]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+1280]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+1312]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+1184]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm5, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm5, ymm8
vaddpd ymm2, ymm10, ymm2
vmovapd ymm8, ymm6
vfmadd213pd ymm8, ymm5, ymm12
vsubpd ymm10, ymm12, ymm8
vfmadd231pd ymm10, ymm5, ymm6
vaddpd ymm3, ymm3, ymm4
vmovapd ymm4, ymm11
vfmadd213pd ymm4, ymm5, ymm14
vsubpd ymm6, ymm14, ymm4
vfmadd231pd ymm6, ymm5, ymm11
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, ymm13
vfmadd213pd ymm7, ymm5, ymm15
vsubpd ymm11, ymm15, ymm7
vfmadd231pd ymm11, ymm5, ymm13
vaddpd ymm1, ymm10, ymm1
add rsi, 64
add rdx, -64
vaddpd ymm2, ymm6, ymm2
vaddpd ymm3, ymm11, ymm3
vpaddq ymm0, ymm0, [rdi+1088]
vmovapd [rdi+1088], ymm0
vpaddq ymm0, ymm9, [rcx+11296]
vmovapd [rdi+1120], ymm0
vpaddq ymm0, ymm1, [rdi+1120]
vmovapd [rdi+1120], ymm0
vpaddq ymm0, ymm8, [rcx+11296]
vmovapd [rdi+1152], ymm0
vpaddq ymm0, ymm2, [rdi+1152]
vmovapd [rdi+1152], ymm0
vpaddq ymm0, ymm4, [rcx+11296]
vmovapd [rdi+1184], ymm0
vpaddq ymm0, ymm3, [rdi+1184]
vmovapd [rdi+1184], ymm0
vpaddq ymm0, ymm7, [rcx+11296]
vmovapd [rdi+1216], ymm0
add rsi, -1088
add rdx, 1216
add rdi, 128
inc ebx; cmp ebx, 8; jne 4b
vmovapd ymm0, [rcx+11232]
vmovapd ymm1, [rcx+11264]
vmovapd ymm2, [rcx+11232]
vmovapd ymm3, [rcx+11264]
mov eax, 8
2:
vmovapd ymm4, [rsi+0]
vmovapd ymm5, [rdx+128]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm4, ymm0
vsubpd ymm0, ymm0, ymm6
vfmadd231pd ymm0, ymm4, ymm5
vmovapd ymm7, [rdx+160]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm4, ymm2
vsubpd ymm2, ymm2, ymm8
vfmadd231pd ymm2, ymm4, ymm7
vmovapd ymm4, [rsi+32]
vmovapd ymm7, [rdx+96]
vmovapd ymm9, ymm7
vfmadd213pd ymm9, ymm4, ymm6
vsubpd ymm6, ymm6, ymm9
vfmadd231pd ymm6, ymm4, ymm7
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, ymm5
vfmadd213pd ymm1, ymm4, ymm8
vsubpd ymm8, ymm8, ymm1
vfmadd231pd ymm8, ymm4, ymm5
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [rsi+64]
vmovapd ymm4, [rdx+64]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm3, ymm9
vsubpd ymm9, ymm9, ymm5
vfmadd231pd ymm9, ymm3, ymm4
vaddpd ymm0, ymm6, ymm0
vmovapd ymm6, ymm7
vfmadd213pd ymm6, ymm3, ymm1
vsubpd ymm1, ymm1, ymm6
vfmadd231pd ymm1, ymm3, ymm7
vaddpd ymm2, ymm8, ymm2
vmovapd ymm3, [rsi+96]
vmovapd ymm7, [rdx+32]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm3, ymm5
vsubpd ymm5, ymm5, ymm8
vfmadd231pd ymm5, ymm3, ymm7
vaddpd ymm0, ymm9, ymm0
vmovapd ymm7, ymm4
vfmadd213pd ymm7, ymm3, ymm6
vsubpd ymm6, ymm6, ymm7
vfmadd231pd ymm6, ymm3, ymm4
vaddpd ymm1, ymm1, ymm2
add rsi, 128
add rdx, -128
vaddpd ymm0, ymm5, ymm0
vaddpd ymm1, ymm6, ymm1
vmovapd ymm2, ymm7
vmovapd ymm3, ymm1
vmovapd ymm1, ymm0
vmovapd ymm0, ymm8
dec eax; jnz 2b
vmovapd ymm4, [rsi+0]
vmovapd ymm5, [rdx+128]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm4, ymm0
vsubpd ymm0, ymm0, ymm6
vfmadd231pd ymm0, ymm4, ymm5
vmovapd ymm7, [rdx+160]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm4, ymm2
vsubpd ymm2, ymm2, ymm8
vfmadd231pd ymm2, ymm4, ymm7
vaddpd ymm0, ymm0, ymm1
vaddpd ymm1, ymm2, ymm3
vpaddq ymm0, ymm0, [rdi+0]
vmovapd [rdi+0], ymm0
vpaddq ymm0, ymm6, [rcx+11296]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+11232]
vmovapd ymm2, [rcx+11264]
vmovapd ymm3, [rsi+32]
vmovapd ymm4, [rdx+1184]
vmovapd ymm6, ymm4
vfmadd213pd ymm6, ymm3, ymm0
vsubpd ymm0, ymm0, ymm6
vfmadd231pd ymm0, ymm3, ymm4
vmovapd ymm4, ymm5
vfmadd213pd ymm4, ymm3, ymm8
vsubpd ymm7, ymm8, ymm4
vfmadd231pd ymm7, ymm3, ymm5
vaddpd ymm0, ymm0, ymm2
vaddpd ymm1, ymm7, ymm1
vpaddq ymm2, ymm4, [rcx+11328]
vpaddq ymm1, ymm1, [rdi+32]
vmovapd [rdi+32], ymm1
vpaddq ymm1, ymm2, [rdi+64]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+11232]
vmovapd ymm1, [rcx+11264]
vpaddq ymm0, ymm0, [rdi+1088]
vmovapd [rdi+1088], ymm0
vpaddq ymm0, ymm6, [rcx+11296]
vmovapd [rdi+1120], ymm0
vpaddq ymm0, ymm1, [rdi+1120]
vmovapd [rdi+1120], ymm0
pop r14; pop rbx
vzeroupper
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn reduce_1536(
        out: *mut u64,
        x: *const u64,
        y: *mut u64,
        pool: *const u64,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vmovapd ymm0, [rcx+11360]
vpaddq ymm1, ymm0, [rsi+1056]
vpsrlq ymm2, ymm1, 46
vmovapd ymm3, [rcx+11392]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+11424]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+11456]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+0]
vpaddq ymm5, ymm0, [rsi+1088]
vpsrlq ymm6, ymm5, 46
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+11488]
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+0], ymm2
vmulpd ymm2, ymm2, [rcx+32]
vpaddq ymm7, ymm0, [rsi+1120]
vpsrlq ymm8, ymm7, 46
vpand ymm7, ymm7, ymm3
vpor ymm7, ymm7, ymm4
vpaddq ymm6, ymm7, ymm6
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+32], ymm6
vfmadd231pd ymm1, ymm6, [rcx+64]
vpaddq ymm6, ymm0, [rsi+1152]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vfmadd231pd ymm2, ymm6, [rcx+96]
vpaddq ymm6, ymm0, [rsi+1184]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+96], ymm6
vfmadd231pd ymm1, ymm6, [rcx+128]
vpaddq ymm6, ymm0, [rsi+1216]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+128], ymm6
vfmadd231pd ymm2, ymm6, [rcx+160]
vpaddq ymm6, ymm0, [rsi+1248]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+160], ymm6
vfmadd231pd ymm1, ymm6, [rcx+192]
vpaddq ymm6, ymm0, [rsi+1280]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+192], ymm6
vfmadd231pd ymm2, ymm6, [rcx+224]
vpaddq ymm6, ymm0, [rsi+1312]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+224], ymm6
vfmadd231pd ymm1, ymm6, [rcx+256]
vpaddq ymm6, ymm0, [rsi+1344]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+256], ymm6
vfmadd231pd ymm2, ymm6, [rcx+288]
vpaddq ymm6, ymm0, [rsi+1376]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+288], ymm6
vfmadd231pd ymm1, ymm6, [rcx+320]
vpaddq ymm6, ymm0, [rsi+1408]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+320], ymm6
vfmadd231pd ymm2, ymm6, [rcx+352]
vpaddq ymm6, ymm0, [rsi+1440]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+352], ymm6
vfmadd231pd ymm1, ymm6, [rcx+384]
vpaddq ymm6, ymm0, [rsi+1472]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+384], ymm6
vfmadd231pd ymm2, ymm6, [rcx+416]
vpaddq ymm6, ymm0, [rsi+1504]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+416], ymm6
vfmadd231pd ymm1, ymm6, [rcx+448]
vpaddq ymm6, ymm0, [rsi+1536]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+448], ymm6
vfmadd231pd ymm2, ymm6, [rcx+480]
vpaddq ymm6, ymm0, [rsi+1568]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+480], ymm6
vfmadd231pd ymm1, ymm6, [rcx+512]
vpaddq ymm6, ymm0, [rsi+1600]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+512], ymm6
vfmadd231pd ymm2, ymm6, [rcx+544]
vpaddq ymm6, ymm0, [rsi+1632]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+544], ymm6
vfmadd231pd ymm1, ymm6, [rcx+576]
vpaddq ymm6, ymm0, [rsi+1664]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+576], ymm6
vfmadd231pd ymm2, ymm6, [rcx+608]
vpaddq ymm6, ymm0, [rsi+1696]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+608], ymm6
vfmadd231pd ymm1, ymm6, [rcx+640]
vpaddq ymm6, ymm0, [rsi+1728]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+640], ymm6
vfmadd231pd ymm2, ymm6, [rcx+672]
vpaddq ymm6, ymm0, [rsi+1760]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+672], ymm6
vfmadd231pd ymm1, ymm6, [rcx+704]
vpaddq ymm6, ymm0, [rsi+1792]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+704], ymm6
vfmadd231pd ymm2, ymm6, [rcx+736]
vpaddq ymm6, ymm0, [rsi+1824]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+736], ymm6
vfmadd231pd ymm1, ymm6, [rcx+768]
vpaddq ymm6, ymm0, [rsi+1856]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+768], ymm6
vfmadd231pd ymm2, ymm6, [rcx+800]
vpaddq ymm6, ymm0, [rsi+1888]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+800], ymm6
vfmadd231pd ymm1, ymm6, [rcx+832]
vpaddq ymm6, ymm0, [rsi+1920]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+832], ymm6
vfmadd231pd ymm2, ymm6, [rcx+864]
vpaddq ymm6, ymm0, [rsi+1952]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+864], ymm6
vfmadd231pd ymm1, ymm6, [rcx+896]
vpaddq ymm6, ymm0, [rsi+1984]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+896], ymm6
vfmadd231pd ymm2, ymm6, [rcx+928]
vpaddq ymm6, ymm0, [rsi+2016]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+928], ymm6
vfmadd231pd ymm1, ymm6, [rcx+960]
vpaddq ymm6, ymm0, [rsi+2048]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+960], ymm6
vfmadd231pd ymm2, ymm6, [rcx+992]
vpaddq ymm6, ymm0, [rsi+2080]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+992], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1024]
vpaddq ymm0, ymm0, [rsi+2112]
vpsrlq ymm6, ymm0, 46
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm8
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+1024], ymm0
vfmadd231pd ymm2, ymm0, [rcx+1056]
vmovapd ymm0, [rcx+11520]
vpaddq ymm0, ymm0, [rsi+2144]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+11264]
vmovapd [rdx+1056], ymm0
vfmadd231pd ymm1, ymm0, [rcx+1088]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+1088], ymm0
vmovapd ymm0, [rcx+11552]
vmovapd [rdi+1088], ymm0
vmovapd [rdi+1120], ymm0
push rbx; push r14
lea r14, [rcx+1120]
vmovapd ymm0, [rcx+11232]
vmovapd ymm1, [rcx+11584]
xor ebx, ebx
4:
vmovapd ymm2, [rcx+11232]
vmovapd ymm3, [rcx+11264]
vmovapd ymm4, [rcx+11232]
vmovapd ymm5, [rcx+11264]
vmovapd ymm6, [rcx+11232]
vmovapd ymm7, [rcx+11264]
vmovapd ymm8, [rcx+11232]
vmovapd ymm9, [rcx+11264]
mov eax, 8
2:
vmovapd ymm10, [rdx+0]
vbroadcastsd ymm11, [r14+0]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm10, ymm11
vbroadcastsd ymm11, [r14+8]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm10, ymm11
vbroadcastsd ymm11, [r14+16]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm6
vsubpd ymm6, ymm6, ymm14
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+24]
vmovapd ymm11, ymm3
vfmadd213pd ymm11, ymm10, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm10, ymm3
vaddpd ymm3, ymm4, ymm5
vmovapd ymm4, [rdx+32]
vbroadcastsd ymm5, [r14+32]
vmovapd ymm10, ymm5
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm5
vaddpd ymm5, ymm6, ymm7
vbroadcastsd ymm6, [r14+40]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm4, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm4, ymm6
vaddpd ymm6, ymm8, ymm9
vbroadcastsd ymm8, [r14+48]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm4, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm4, ymm8
vaddpd ymm2, ymm12, ymm2
vbroadcastsd ymm8, [r14+56]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm4, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm4, ymm8
vaddpd ymm3, ymm13, ymm3
vmovapd ymm4, [rdx+64]
vbroadcastsd ymm8, [r14+64]
vmovapd ymm13, ymm8
vfmadd213pd ymm13, ymm4, ymm10
vsubpd ymm10, ymm10, ymm13
vfmadd231pd ymm10, ymm4, ymm8
vaddpd ymm5, ymm14, ymm5
vbroadcastsd ymm8, [r14+72]
vmovapd ymm14, ymm8
vfmadd213pd ymm14, ymm4, ymm7
vsubpd ymm7, ymm7, ymm14
vfmadd231pd ymm7, ymm4, ymm8
vaddpd ymm6, ymm11, ymm6
vbroadcastsd ymm8, [r14+80]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm4, ymm9
vsubpd ymm9, ymm9, ymm11
vfmadd231pd ymm9, ymm4, ymm8
vaddpd ymm2, ymm10, ymm2
vbroadcastsd ymm8, [r14+88]
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm8
vaddpd ymm3, ymm7, ymm3
vmovapd ymm4, [rdx+96]
vbroadcastsd ymm7, [r14+96]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm4, ymm13
vsubpd ymm13, ymm13, ymm8
vfmadd231pd ymm13, ymm4, ymm7
vaddpd ymm5, ymm9, ymm5
vbroadcastsd ymm7, [r14+104]
vmovapd ymm9, ymm7
vfmadd213pd ymm9, ymm4, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm4, ymm7
vaddpd ymm6, ymm12, ymm6
vbroadcastsd ymm7, [r14+112]
vmovapd ymm12, ymm7
vfmadd213pd ymm12, ymm4, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm4, ymm7
vaddpd ymm2, ymm13, ymm2
vbroadcastsd ymm7, [r14+120]
vmovapd ymm13, ymm7
vfmadd213pd ymm13, ymm4, ymm10
vsubpd ymm10, ymm10, ymm13
vfmadd231pd ymm10, ymm4, ymm7
vaddpd ymm3, ymm14, ymm3
add rdx, 128
add r14, 128
vaddpd ymm4, ymm11, ymm5
vaddpd ymm5, ymm10, ymm6
vmovapd ymm6, ymm12
vmovapd ymm7, ymm4
vmovapd ymm4, ymm9
vmovapd ymm9, ymm5
vmovapd ymm5, ymm3
vmovapd ymm3, ymm2
vmovapd ymm2, ymm8
vmovapd ymm8, ymm13
dec eax; jnz 2b
vmovapd ymm10, [rdx+0]
vbroadcastsd ymm11, [r14+0]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm10, ymm11
vbroadcastsd ymm11, [r14+8]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm10, ymm11
vbroadcastsd ymm11, [r14+16]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm6
vsubpd ymm6, ymm6, ymm14
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+24]
vmovapd ymm11, ymm3
vfmadd213pd ymm11, ymm10, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm10, ymm3
vaddpd ymm3, ymm4, ymm5
vmovapd ymm4, [rdx+32]
vbroadcastsd ymm5, [r14+32]
vmovapd ymm10, ymm5
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm5
vaddpd ymm5, ymm6, ymm7
vbroadcastsd ymm6, [r14+40]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm4, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm4, ymm6
vaddpd ymm6, ymm8, ymm9
vbroadcastsd ymm8, [r14+48]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm4, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm4, ymm8
vaddpd ymm2, ymm12, ymm2
vbroadcastsd ymm8, [r14+56]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm4, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm4, ymm8
vaddpd ymm3, ymm13, ymm3
vmovapd ymm4, [rdx+64]
vbroadcastsd ymm8, [r14+64]
vmovapd ymm13, ymm8
vfmadd213pd ymm13, ymm4, ymm10
vsubpd ymm10, ymm10, ymm13
vfmadd231pd ymm10, ymm4, ymm8
vaddpd ymm5, ymm14, ymm5
vbroadcastsd ymm8, [r14+72]
vmovapd ymm14, ymm8
vfmadd213pd ymm14, ymm4, ymm7
vsubpd ymm7, ymm7, ymm14
vfmadd231pd ymm7, ymm4, ymm8
vaddpd ymm6, ymm11, ymm6
vbroadcastsd ymm8, [r14+80]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm4, ymm9
vsubpd ymm9, ymm9, ymm11
vfmadd231pd ymm9, ymm4, ymm8
vaddpd ymm2, ymm10, ymm2
vbroadcastsd ymm8, [r14+88]
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm8
vaddpd ymm3, ymm7, ymm3
add rdx, 96
add r14, 96
vaddpd ymm4, ymm9, ymm5
vaddpd ymm5, ymm12, ymm6
vmovapd ymm6, [rcx+11616]
vpaddq ymm6, ymm6, [rsi+0]
vpaddq ymm0, ymm6, ymm0
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 46
vpand ymm0, ymm0, [rcx+11392]
vpor ymm0, ymm0, [rcx+11424]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+11488]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+11616]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm13
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm1, ymm0, 46
vpand ymm0, ymm0, [rcx+11392]
vpor ymm0, ymm0, [rcx+11424]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+11488]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+11616]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm14
vpaddq ymm0, ymm0, ymm4
vpsrlq ymm2, ymm0, 46
vpand ymm0, ymm0, [rcx+11392]
vpor ymm0, ymm0, [rcx+11424]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+11488]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+11616]
vpaddq ymm0, ymm0, [rsi+96]
vpaddq ymm0, ymm0, ymm11
vpaddq ymm0, ymm0, ymm5
vpsrlq ymm1, ymm0, 46
vpand ymm0, ymm0, [rcx+11392]
vpor ymm0, ymm0, [rcx+11424]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+11488]
vmovapd [rdi+96], ymm0
add rdx, -1120
add rsi, 128
add rdi, 128
vmovapd ymm0, ymm10
inc ebx; cmp ebx, 8; jne 4b
vmovapd ymm2, [rcx+11232]
vmovapd ymm3, [rcx+11264]
vmovapd ymm4, [rcx+11232]
vmovapd ymm5, [rcx+11264]
mov eax, 8
2:
vmovapd ymm6, [rdx+0]
vbroadcastsd ymm7, [r14+0]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm6, ymm2
vsubpd ymm2, ymm2, ymm8
vfmadd231pd ymm2, ymm6, ymm7
vbroadcastsd ymm7, [r14+8]
vmovapd ymm9, ymm7
vfmadd213pd ymm9, ymm6, ymm4
vsubpd ymm4, ymm4, ymm9
vfmadd231pd ymm4, ymm6, ymm7
vmovapd ymm6, [rdx+32]
vbroadcastsd ymm7, [r14+32]
vmovapd ymm10, ymm7
vfmadd213pd ymm10, ymm6, ymm8
vsubpd ymm8, ymm8, ymm10
vfmadd231pd ymm8, ymm6, ymm7
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+40]
vmovapd ymm7, ymm3
vfmadd213pd ymm7, ymm6, ymm9
vsubpd ymm9, ymm9, ymm7
vfmadd231pd ymm9, ymm6, ymm3
vaddpd ymm3, ymm4, ymm5
vmovapd ymm4, [rdx+64]
vbroadcastsd ymm5, [r14+64]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm4, ymm10
vsubpd ymm10, ymm10, ymm6
vfmadd231pd ymm10, ymm4, ymm5
vaddpd ymm2, ymm8, ymm2
vbroadcastsd ymm5, [r14+72]
vmovapd ymm8, ymm5
vfmadd213pd ymm8, ymm4, ymm7
vsubpd ymm7, ymm7, ymm8
vfmadd231pd ymm7, ymm4, ymm5
vaddpd ymm3, ymm9, ymm3
vmovapd ymm4, [rdx+96]
vbroadcastsd ymm5, [r14+96]
vmovapd ymm9, ymm5
vfmadd213pd ymm9, ymm4, ymm6
vsubpd ymm6, ymm6, ymm9
vfmadd231pd ymm6, ymm4, ymm5
vaddpd ymm2, ymm10, ymm2
vbroadcastsd ymm5, [r14+104]
vmovapd ymm10, ymm5
vfmadd213pd ymm10, ymm4, ymm8
vsubpd ymm8, ymm8, ymm10
vfmadd231pd ymm8, ymm4, ymm5
vaddpd ymm3, ymm7, ymm3
add rdx, 128
add r14, 128
vaddpd ymm2, ymm6, ymm2
vaddpd ymm3, ymm8, ymm3
vmovapd ymm4, ymm10
vmovapd ymm5, ymm3
vmovapd ymm3, ymm2
vmovapd ymm2, ymm9
dec eax; jnz 2b
vmovapd ymm6, [rdx+0]
vbroadcastsd ymm7, [r14+0]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm6, ymm2
vsubpd ymm2, ymm2, ymm8
vfmadd231pd ymm2, ymm6, ymm7
vbroadcastsd ymm7, [r14+8]
vmovapd ymm9, ymm7
vfmadd213pd ymm9, ymm6, ymm4
vsubpd ymm4, ymm4, ymm9
vfmadd231pd ymm4, ymm6, ymm7
vmovapd ymm6, [rdx+32]
vbroadcastsd ymm7, [r14+32]
vmovapd ymm10, ymm7
vfmadd213pd ymm10, ymm6, ymm8
vsubpd ymm8, ymm8, ymm10
vfmadd231pd ymm8, ymm6, ymm7
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+40]
vmovapd ymm7, ymm3
vfmadd213pd ymm7, ymm6, ymm9
vsubpd ymm9, ymm9, ymm7
vfmadd231pd ymm9, ymm6, ymm3
vaddpd ymm3, ymm4, ymm5
vmovapd ymm4, [rdx+64]
vbroadcastsd ymm5, [r14+64]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm4, ymm10
vsubpd ymm10, ymm10, ymm6
vfmadd231pd ymm10, ymm4, ymm5
vaddpd ymm2, ymm8, ymm2
vbroadcastsd ymm5, [r14+72]
vmovapd ymm8, ymm5
vfmadd213pd ymm8, ymm4, ymm7
vsubpd ymm7, ymm7, ymm8
vfmadd231pd ymm7, ymm4, ymm5
vaddpd ymm3, ymm9, ymm3
vaddpd ymm2, ymm10, ymm2
vaddpd ymm3, ymm7, ymm3
vmovapd ymm4, [rcx+11616]
vpaddq ymm4, ymm4, [rsi+0]
vpaddq ymm0, ymm4, ymm0
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 46
vpand ymm0, ymm0, [rcx+11392]
vpor ymm0, ymm0, [rcx+11424]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+11488]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+11648]
vpaddq ymm0, ymm0, [rsi+32]
vpand ymm0, ymm0, [rcx+11392]
vpsllq ymm1, ymm8, 46
vpaddq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, ymm6
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, [rcx+11680]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+11264]
vmovapd [rdi+32], ymm0
pop r14; pop rbx
vzeroupper
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn multiply_2048(
        out: *mut u64,
        x: *const u64,
        y: *mut u64,
        pool: *const u64,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vmovapd ymm0, [rcx+19136]
vmovapd [rdi+0], ymm0
vmovapd [rdi+1440], ymm0
push rbx; push r14
add rdx, -128
xor ebx, ebx
4:
vmovapd ymm0, [rcx+19168]
vmovapd ymm1, [rcx+19200]
vmovapd ymm2, [rcx+19168]
vmovapd ymm3, [rcx+19200]
vmovapd ymm4, [rcx+19168]
vmovapd ymm5, [rcx+19200]
vmovapd ymm6, [rcx+19168]
vmovapd ymm7, [rcx+19200]
mov eax, ebx; test eax, eax; jz 3f
2:
vmovapd ymm8, [rsi+0]
vmovapd ymm9, [rdx+128]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm0
vsubpd ymm0, ymm0, ymm10
vfmadd231pd ymm0, ymm8, ymm9
vmovapd ymm11, [rdx+160]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm8, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm8, ymm11
vmovapd ymm13, [rdx+192]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm8, ymm4
vsubpd ymm4, ymm4, ymm14
vfmadd231pd ymm4, ymm8, ymm13
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rdx+224]
vmovapd ymm15, ymm1
vfmadd213pd ymm15, ymm8, ymm6
vsubpd ymm6, ymm6, ymm15
vfmadd231pd ymm6, ymm8, ymm1
vaddpd ymm1, ymm2, ymm3
vmovapd ymm2, [rsi+32]
vmovapd ymm3, [rdx+96]
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm2, ymm10
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm2, ymm3
vaddpd ymm4, ymm4, ymm5
vmovapd ymm5, ymm9
vfmadd213pd ymm5, ymm2, ymm12
vsubpd ymm12, ymm12, ymm5
vfmadd231pd ymm12, ymm2, ymm9
vaddpd ymm6, ymm6, ymm7
vmovapd ymm7, ymm11
vfmadd213pd ymm7, ymm2, ymm14
vsubpd ymm14, ymm14, ymm7
vfmadd231pd ymm14, ymm2, ymm11
vaddpd ymm0, ymm10, ymm0
vmovapd ymm10, ymm13
vfmadd213pd ymm10, ymm2, ymm15
vsubpd ymm15, ymm15, ymm10
vfmadd231pd ymm15, ymm2, ymm13
vaddpd ymm1, ymm12, ymm1
vmovapd ymm2, [rsi+64]
vmovapd ymm12, [rdx+64]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm2, ymm8
vsubpd ymm8, ymm8, ymm13
vfmadd231pd ymm8, ymm2, ymm12
vaddpd ymm4, ymm14, ymm4
vmovapd ymm14, ymm3
vfmadd213pd ymm14, ymm2, ymm5
vsubpd ymm5, ymm5, ymm14
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm6, ymm15, ymm6
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm2, ymm7
vsubpd ymm7, ymm7, ymm15
vfmadd231pd ymm7, ymm2, ymm9
vaddpd ymm0, ymm8, ymm0
vmovapd ymm8, ymm11
vfmadd213pd ymm8, ymm2, ymm10
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm2, ymm11
vaddpd ymm1, ymm5, ymm1
vmovapd ymm2, [rsi+96]
vmovapd ymm5, [rdx+32]
vmovapd ymm11, ymm5
vfmadd213pd ymm11, ymm2, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm2, ymm5
vaddpd ymm4, ymm7, ymm4
vmovapd ymm5, ymm12
vfmadd213pd ymm5, ymm2, ymm14
vsubpd ymm7, ymm14, ymm5
vfmadd231pd ymm7, ymm2, ymm12
vaddpd ymm6, ymm10, ymm6
vmovapd ymm10, ymm3
vfmadd213pd ymm10, ymm2, ymm15
vsubpd ymm12, ymm15, ymm10
vfmadd231pd ymm12, ymm2, ymm3
vaddpd ymm0, ymm13, ymm0
vmovapd ymm3, ymm9
vfmadd213pd ymm3, ymm2, ymm8
vsubpd ymm8, ymm8, ymm3
vfmadd231pd ymm8, ymm2, ymm9
vaddpd ymm1, ymm7, ymm1
add rsi, 128
add rdx, -128
vaddpd ymm2, ymm12, ymm4
vaddpd ymm4, ymm8, ymm6
vmovapd ymm6, ymm3
vmovapd ymm3, ymm1
vmovapd ymm1, ymm0
vmovapd ymm0, ymm11
vmovapd ymm7, ymm4
vmovapd ymm4, ymm10
vmovapd ymm8, ymm5
vmovapd ymm5, ymm2
vmovapd ymm2, ymm8
dec eax; jnz 2b
3:
vmovapd ymm8, [rsi+0]
vmovapd ymm9, [rdx+128]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm0
vsubpd ymm0, ymm0, ymm10
vfmadd231pd ymm0, ymm8, ymm9
vmovapd ymm11, [rdx+160]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm8, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm8, ymm11
vmovapd ymm13, [rdx+192]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm8, ymm4
vsubpd ymm4, ymm4, ymm14
vfmadd231pd ymm4, ymm8, ymm13
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rdx+224]
vmovapd ymm15, ymm1
vfmadd213pd ymm15, ymm8, ymm6
vsubpd ymm6, ymm6, ymm15
vfmadd231pd ymm6, ymm8, ymm1
vaddpd ymm1, ymm2, ymm3
vaddpd ymm2, ymm4, ymm5
vaddpd ymm3, ymm6, ymm7
vpaddq ymm0, ymm0, [rdi+0]
vmovapd [rdi+0], ymm0
vpaddq ymm0, ymm10, [rcx+19232]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+19168]
vmovapd ymm4, [rcx+19200]
vmovapd ymm5, [rsi+32]
vmovapd ymm6, [rdx+1536]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm0
vsubpd ymm0, ymm0, ymm7
vfmadd231pd ymm0, ymm5, ymm6
vmovapd ymm8, ymm9
vfmadd213pd ymm8, ymm5, ymm12
vsubpd ymm10, ymm12, ymm8
vfmadd231pd ymm10, ymm5, ymm9
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm14
vsubpd ymm14, ymm14, ymm12
vfmadd231pd ymm14, ymm5, ymm11
vaddpd ymm0, ymm0, ymm4
vmovapd ymm4, ymm13
vfmadd213pd ymm4, ymm5, ymm15
vsubpd ymm15, ymm15, ymm4
vfmadd231pd ymm15, ymm5, ymm13
vaddpd ymm1, ymm10, ymm1
vaddpd ymm2, ymm14, ymm2
vaddpd ymm3, ymm15, ymm3
vpaddq ymm1, ymm1, [rdi+32]
vmovapd [rdi+32], ymm1
vpaddq ymm1, ymm8, [rcx+19232]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+19168]
vmovapd ymm5, [rcx+19200]
vmovapd ymm8, [rsi+64]
vmovapd ymm10, [rdx+1504]
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm8, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm8, ymm10
vmovapd ymm14, ymm6
vfmadd213pd ymm14, ymm8, ymm1
vsubpd ymm1, ymm1, ymm14
vfmadd231pd ymm1, ymm8, ymm6
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm8, ymm12
vsubpd ymm12, ymm12, ymm15
vfmadd231pd ymm12, ymm8, ymm9
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, ymm11
vfmadd213pd ymm7, ymm8, ymm4
vsubpd ymm4, ymm4, ymm7
vfmadd231pd ymm4, ymm8, ymm11
vaddpd ymm1, ymm1, ymm5
vaddpd ymm2, ymm12, ymm2
vaddpd ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, [rdi+64]
vmovapd [rdi+64], ymm2
vpaddq ymm2, ymm15, [rcx+19232]
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rcx+19168]
vmovapd ymm4, [rcx+19200]
vmovapd ymm5, [rsi+96]
vmovapd ymm8, [rdx+1472]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm5, ymm13
vsubpd ymm12, ymm13, ymm11
vfmadd231pd ymm12, ymm5, ymm8
vmovapd ymm8, ymm10
vfmadd213pd ymm8, ymm5, ymm14
vsubpd ymm13, ymm14, ymm8
vfmadd231pd ymm13, ymm5, ymm10
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm5, ymm2
vsubpd ymm2, ymm2, ymm10
vfmadd231pd ymm2, ymm5, ymm6
vaddpd ymm0, ymm12, ymm0
vmovapd ymm6, ymm9
vfmadd213pd ymm6, ymm5, ymm7
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm5, ymm9
vaddpd ymm1, ymm13, ymm1
vaddpd ymm2, ymm2, ymm4
vaddpd ymm3, ymm7, ymm3
vpaddq ymm3, ymm3, [rdi+96]
vmovapd [rdi+96], ymm3
vpaddq ymm3, ymm6, [rcx+19232]
vmovapd [rdi+128], ymm3
vmovapd ymm3, [rcx+19168]
vmovapd ymm4, [rcx+19200]
add rsi, 128
add rdx, -128
mov eax, 10; sub eax, ebx; jz 3f
2:
vmovapd ymm5, [rsi+0]
vmovapd ymm6, [rdx+1568]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+1600]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+1632]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+1664]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+1536]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm5, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm5, ymm8
vaddpd ymm2, ymm10, ymm2
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm5, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm5, ymm6
vaddpd ymm3, ymm3, ymm4
vmovapd ymm4, ymm11
vfmadd213pd ymm4, ymm5, ymm14
vsubpd ymm14, ymm14, ymm4
vfmadd231pd ymm14, ymm5, ymm11
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, ymm13
vfmadd213pd ymm7, ymm5, ymm15
vsubpd ymm15, ymm15, ymm7
vfmadd231pd ymm15, ymm5, ymm13
vaddpd ymm1, ymm12, ymm1
vmovapd ymm5, [rsi+64]
vmovapd ymm12, [rdx+1504]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm5, ymm9
vsubpd ymm9, ymm9, ymm13
vfmadd231pd ymm9, ymm5, ymm12
vaddpd ymm2, ymm14, ymm2
vmovapd ymm14, ymm8
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm8
vaddpd ymm3, ymm15, ymm3
vmovapd ymm15, ymm6
vfmadd213pd ymm15, ymm5, ymm4
vsubpd ymm4, ymm4, ymm15
vfmadd231pd ymm4, ymm5, ymm6
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, ymm11
vfmadd213pd ymm9, ymm5, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm5, ymm11
vaddpd ymm1, ymm10, ymm1
vmovapd ymm5, [rsi+96]
vmovapd ymm10, [rdx+1472]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm5, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm5, ymm10
vaddpd ymm2, ymm4, ymm2
vmovapd ymm4, ymm12
vfmadd213pd ymm4, ymm5, ymm14
vsubpd ymm10, ymm14, ymm4
vfmadd231pd ymm10, ymm5, ymm12
vaddpd ymm3, ymm7, ymm3
vmovapd ymm7, ymm8
vfmadd213pd ymm7, ymm5, ymm15
vsubpd ymm12, ymm15, ymm7
vfmadd231pd ymm12, ymm5, ymm8
vaddpd ymm0, ymm13, ymm0
vmovapd ymm8, ymm6
vfmadd213pd ymm8, ymm5, ymm9
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm5, ymm6
vaddpd ymm1, ymm10, ymm1
add rsi, 128
add rdx, -128
vaddpd ymm2, ymm12, ymm2
vaddpd ymm3, ymm9, ymm3
vmovapd ymm10, ymm7
vmovapd ymm5, ymm4
vmovapd ymm4, ymm3
vmovapd ymm3, ymm8
vmovapd ymm8, ymm5
dec eax; jnz 2b
3:
vmovapd ymm5, [rsi+0]
vmovapd ymm6, [rdx+1568]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm6, [rdx+1600]
vmovapd ymm11, ymm6
vfmadd213pd ymm11, ymm5, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm5, ymm6
vmovapd ymm6, [rdx+1632]
vmovapd ymm12, ymm6
vfmadd213pd ymm12, ymm5, ymm10
vsubpd ymm10, ymm10, ymm12
vfmadd231pd ymm10, ymm5, ymm6
vaddpd ymm0, ymm9, ymm0
vmovapd ymm6, [rdx+1664]
vmovapd ymm9, ymm6
vfmadd213pd ymm9, ymm5, ymm3
vsubpd ymm3, ymm3, ymm9
vfmadd231pd ymm3, ymm5, ymm6
vaddpd ymm1, ymm8, ymm1
add rsi, 32
add rdx, -32
vaddpd ymm2, ymm10, ymm2
vaddpd ymm3, ymm3, ymm4
vpaddq ymm0, ymm0, [rdi+1440]
vmovapd [rdi+1440], ymm0
vpaddq ymm0, ymm7, [rcx+19232]
vmovapd [rdi+1472], ymm0
vpaddq ymm0, ymm1, [rdi+1472]
vmovapd [rdi+1472], ymm0
vpaddq ymm0, ymm11, [rcx+19232]
vmovapd [rdi+1504], ymm0
vpaddq ymm0, ymm2, [rdi+1504]
vmovapd [rdi+1504], ymm0
vpaddq ymm0, ymm12, [rcx+19232]
vmovapd [rdi+1536], ymm0
vpaddq ymm0, ymm3, [rdi+1536]
vmovapd [rdi+1536], ymm0
vpaddq ymm0, ymm9, [rcx+19232]
vmovapd [rdi+1568], ymm0
add rsi, -1440
add rdx, 1568
add rdi, 128
inc ebx; cmp ebx, 11; jne 4b
vmovapd ymm0, [rcx+19168]
vmovapd ymm1, [rcx+19200]
mov eax, 11
2:
vmovapd ymm2, [rsi+0]
vmovapd ymm3, [rdx+128]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm2, ymm0
vsubpd ymm0, ymm0, ymm4
vfmadd231pd ymm0, ymm2, ymm3
vmovapd ymm2, [rsi+32]
vmovapd ymm3, [rdx+96]
vmovapd ymm5, ymm3
vfmadd213pd ymm5, ymm2, ymm4
vsubpd ymm4, ymm4, ymm5
vfmadd231pd ymm4, ymm2, ymm3
vmovapd ymm2, [rsi+64]
vmovapd ymm3, [rdx+64]
vmovapd ymm6, ymm3
vfmadd213pd ymm6, ymm2, ymm5
vsubpd ymm5, ymm5, ymm6
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rsi+96]
vmovapd ymm2, [rdx+32]
vmovapd ymm3, ymm2
vfmadd213pd ymm3, ymm1, ymm6
vsubpd ymm6, ymm6, ymm3
vfmadd231pd ymm6, ymm1, ymm2
vaddpd ymm0, ymm4, ymm0
add rsi, 128
add rdx, -128
vaddpd ymm0, ymm5, ymm0
vaddpd ymm0, ymm6, ymm0
vmovapd ymm1, ymm0
vmovapd ymm0, ymm3
dec eax; jnz 2b
vmovapd ymm2, [rsi+0]
vmovapd ymm3, [rdx+128]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm2, ymm0
vsubpd ymm0, ymm0, ymm4
vfmadd231pd ymm0, ymm2, ymm3
vaddpd ymm0, ymm0, ymm1
vpaddq ymm1, ymm4, [rcx+19264]
vpaddq ymm0, ymm0, [rdi+0]
vmovapd [rdi+0], ymm0
vpaddq ymm0, ymm1, [rdi+32]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+19168]
vmovapd ymm0, [rcx+19200]
vpaddq ymm0, ymm0, [rdi+1440]
vmovapd [rdi+1440], ymm0
pop r14; pop rbx
vzeroupper
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn reduce_2048(
        out: *mut u64,
        x: *const u64,
        y: *mut u64,
        pool: *const u64,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vmovapd ymm0, [rcx+19296]
vpaddq ymm1, ymm0, [rsi+1408]
vpsrlq ymm2, ymm1, 46
vmovapd ymm3, [rcx+19328]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+19360]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+19392]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+0]
vpaddq ymm5, ymm0, [rsi+1440]
vpsrlq ymm6, ymm5, 46
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+19424]
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+0], ymm2
vmulpd ymm2, ymm2, [rcx+32]
vpaddq ymm7, ymm0, [rsi+1472]
vpsrlq ymm8, ymm7, 46
vpand ymm7, ymm7, ymm3
vpor ymm7, ymm7, ymm4
vpaddq ymm6, ymm7, ymm6
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+32], ymm6
vfmadd231pd ymm1, ymm6, [rcx+64]
vpaddq ymm6, ymm0, [rsi+1504]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vfmadd231pd ymm2, ymm6, [rcx+96]
vpaddq ymm6, ymm0, [rsi+1536]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+96], ymm6
vfmadd231pd ymm1, ymm6, [rcx+128]
vpaddq ymm6, ymm0, [rsi+1568]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+128], ymm6
vfmadd231pd ymm2, ymm6, [rcx+160]
vpaddq ymm6, ymm0, [rsi+1600]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+160], ymm6
vfmadd231pd ymm1, ymm6, [rcx+192]
vpaddq ymm6, ymm0, [rsi+1632]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+192], ymm6
vfmadd231pd ymm2, ymm6, [rcx+224]
vpaddq ymm6, ymm0, [rsi+1664]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+224], ymm6
vfmadd231pd ymm1, ymm6, [rcx+256]
vpaddq ymm6, ymm0, [rsi+1696]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+256], ymm6
vfmadd231pd ymm2, ymm6, [rcx+288]
vpaddq ymm6, ymm0, [rsi+1728]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+288], ymm6
vfmadd231pd ymm1, ymm6, [rcx+320]
vpaddq ymm6, ymm0, [rsi+1760]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+320], ymm6
vfmadd231pd ymm2, ymm6, [rcx+352]
vpaddq ymm6, ymm0, [rsi+1792]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+352], ymm6
vfmadd231pd ymm1, ymm6, [rcx+384]
vpaddq ymm6, ymm0, [rsi+1824]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+384], ymm6
vfmadd231pd ymm2, ymm6, [rcx+416]
vpaddq ymm6, ymm0, [rsi+1856]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+416], ymm6
vfmadd231pd ymm1, ymm6, [rcx+448]
vpaddq ymm6, ymm0, [rsi+1888]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+448], ymm6
vfmadd231pd ymm2, ymm6, [rcx+480]
vpaddq ymm6, ymm0, [rsi+1920]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+480], ymm6
vfmadd231pd ymm1, ymm6, [rcx+512]
vpaddq ymm6, ymm0, [rsi+1952]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+512], ymm6
vfmadd231pd ymm2, ymm6, [rcx+544]
vpaddq ymm6, ymm0, [rsi+1984]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+544], ymm6
vfmadd231pd ymm1, ymm6, [rcx+576]
vpaddq ymm6, ymm0, [rsi+2016]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+576], ymm6
vfmadd231pd ymm2, ymm6, [rcx+608]
vpaddq ymm6, ymm0, [rsi+2048]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+608], ymm6
vfmadd231pd ymm1, ymm6, [rcx+640]
vpaddq ymm6, ymm0, [rsi+2080]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+640], ymm6
vfmadd231pd ymm2, ymm6, [rcx+672]
vpaddq ymm6, ymm0, [rsi+2112]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+672], ymm6
vfmadd231pd ymm1, ymm6, [rcx+704]
vpaddq ymm6, ymm0, [rsi+2144]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+704], ymm6
vfmadd231pd ymm2, ymm6, [rcx+736]
vpaddq ymm6, ymm0, [rsi+2176]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+736], ymm6
vfmadd231pd ymm1, ymm6, [rcx+768]
vpaddq ymm6, ymm0, [rsi+2208]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+768], ymm6
vfmadd231pd ymm2, ymm6, [rcx+800]
vpaddq ymm6, ymm0, [rsi+2240]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+800], ymm6
vfmadd231pd ymm1, ymm6, [rcx+832]
vpaddq ymm6, ymm0, [rsi+2272]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+832], ymm6
vfmadd231pd ymm2, ymm6, [rcx+864]
vpaddq ymm6, ymm0, [rsi+2304]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+864], ymm6
vfmadd231pd ymm1, ymm6, [rcx+896]
vpaddq ymm6, ymm0, [rsi+2336]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+896], ymm6
vfmadd231pd ymm2, ymm6, [rcx+928]
vpaddq ymm6, ymm0, [rsi+2368]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+928], ymm6
vfmadd231pd ymm1, ymm6, [rcx+960]
vpaddq ymm6, ymm0, [rsi+2400]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+960], ymm6
vfmadd231pd ymm2, ymm6, [rcx+992]
vpaddq ymm6, ymm0, [rsi+2432]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+992], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1024]
vpaddq ymm6, ymm0, [rsi+2464]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1024], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1056]
vpaddq ymm6, ymm0, [rsi+2496]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1056], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1088]
vpaddq ymm6, ymm0, [rsi+2528]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1088], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1120]
vpaddq ymm6, ymm0, [rsi+2560]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1120], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1152]
vpaddq ymm6, ymm0, [rsi+2592]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1152], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1184]
vpaddq ymm6, ymm0, [rsi+2624]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1184], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1216]
vpaddq ymm6, ymm0, [rsi+2656]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1216], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1248]
vpaddq ymm6, ymm0, [rsi+2688]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1248], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1280]
vpaddq ymm6, ymm0, [rsi+2720]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1280], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1312]
vpaddq ymm6, ymm0, [rsi+2752]
vpsrlq ymm8, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1312], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1344]
vpaddq ymm6, ymm0, [rsi+2784]
vpsrlq ymm7, ymm6, 46
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1344], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1376]
vpaddq ymm0, ymm0, [rsi+2816]
vpsrlq ymm6, ymm0, 46
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm7
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+1376], ymm0
vfmadd231pd ymm1, ymm0, [rcx+1408]
vmovapd ymm0, [rcx+19456]
vpaddq ymm0, ymm0, [rsi+2848]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+19200]
vmovapd [rdx+1408], ymm0
vfmadd231pd ymm2, ymm0, [rcx+1440]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+1440], ymm0
vmovapd ymm0, [rcx+19488]
vmovapd [rdi+1440], ymm0
vmovapd [rdi+1472], ymm0
vmovapd [rdi+1504], ymm0
push rbx; push r14
lea r14, [rcx+1472]
vmovapd ymm0, [rcx+19168]
vmovapd ymm1, [rcx+19520]
xor ebx, ebx
4:
vmovapd ymm2, [rcx+19168]
vmovapd ymm3, [rcx+19200]
vmovapd ymm4, [rcx+19168]
vmovapd ymm5, [rcx+19200]
vmovapd ymm6, [rcx+19168]
vmovapd ymm7, [rcx+19200]
vmovapd ymm8, [rcx+19168]
vmovapd ymm9, [rcx+19200]
mov eax, 11
2:
vmovapd ymm10, [rdx+0]
vbroadcastsd ymm11, [r14+0]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm10, ymm11
vbroadcastsd ymm11, [r14+8]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm10, ymm11
vbroadcastsd ymm11, [r14+16]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm6
vsubpd ymm6, ymm6, ymm14
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+24]
vmovapd ymm11, ymm3
vfmadd213pd ymm11, ymm10, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm10, ymm3
vaddpd ymm3, ymm4, ymm5
vmovapd ymm4, [rdx+32]
vbroadcastsd ymm5, [r14+32]
vmovapd ymm10, ymm5
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm5
vaddpd ymm5, ymm6, ymm7
vbroadcastsd ymm6, [r14+40]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm4, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm4, ymm6
vaddpd ymm6, ymm8, ymm9
vbroadcastsd ymm8, [r14+48]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm4, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm4, ymm8
vaddpd ymm2, ymm12, ymm2
vbroadcastsd ymm8, [r14+56]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm4, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm4, ymm8
vaddpd ymm3, ymm13, ymm3
vmovapd ymm4, [rdx+64]
vbroadcastsd ymm8, [r14+64]
vmovapd ymm13, ymm8
vfmadd213pd ymm13, ymm4, ymm10
vsubpd ymm10, ymm10, ymm13
vfmadd231pd ymm10, ymm4, ymm8
vaddpd ymm5, ymm14, ymm5
vbroadcastsd ymm8, [r14+72]
vmovapd ymm14, ymm8
vfmadd213pd ymm14, ymm4, ymm7
vsubpd ymm7, ymm7, ymm14
vfmadd231pd ymm7, ymm4, ymm8
vaddpd ymm6, ymm11, ymm6
vbroadcastsd ymm8, [r14+80]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm4, ymm9
vsubpd ymm9, ymm9, ymm11
vfmadd231pd ymm9, ymm4, ymm8
vaddpd ymm2, ymm10, ymm2
vbroadcastsd ymm8, [r14+88]
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm8
vaddpd ymm3, ymm7, ymm3
vmovapd ymm4, [rdx+96]
vbroadcastsd ymm7, [r14+96]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm4, ymm13
vsubpd ymm13, ymm13, ymm8
vfmadd231pd ymm13, ymm4, ymm7
vaddpd ymm5, ymm9, ymm5
vbroadcastsd ymm7, [r14+104]
vmovapd ymm9, ymm7
vfmadd213pd ymm9, ymm4, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm4, ymm7
vaddpd ymm6, ymm12, ymm6
vbroadcastsd ymm7, [r14+112]
vmovapd ymm12, ymm7
vfmadd213pd ymm12, ymm4, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm4, ymm7
vaddpd ymm2, ymm13, ymm2
vbroadcastsd ymm7, [r14+120]
vmovapd ymm13, ymm7
vfmadd213pd ymm13, ymm4, ymm10
vsubpd ymm10, ymm10, ymm13
vfmadd231pd ymm10, ymm4, ymm7
vaddpd ymm3, ymm14, ymm3
add rdx, 128
add r14, 128
vaddpd ymm4, ymm11, ymm5
vaddpd ymm5, ymm10, ymm6
vmovapd ymm6, ymm12
vmovapd ymm7, ymm4
vmovapd ymm4, ymm9
vmovapd ymm9, ymm5
vmovapd ymm5, ymm3
vmovapd ymm3, ymm2
vmovapd ymm2, ymm8
vmovapd ymm8, ymm13
dec eax; jnz 2b
vmovapd ymm10, [rdx+0]
vbroadcastsd ymm11, [r14+0]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm10, ymm11
vbroadcastsd ymm11, [r14+8]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm10, ymm11
vbroadcastsd ymm11, [r14+16]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm6
vsubpd ymm6, ymm6, ymm14
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+24]
vmovapd ymm11, ymm3
vfmadd213pd ymm11, ymm10, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm10, ymm3
vaddpd ymm3, ymm4, ymm5
vmovapd ymm4, [rdx+32]
vbroadcastsd ymm5, [r14+32]
vmovapd ymm10, ymm5
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm5
vaddpd ymm5, ymm6, ymm7
vbroadcastsd ymm6, [r14+40]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm4, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm4, ymm6
vaddpd ymm6, ymm8, ymm9
vbroadcastsd ymm8, [r14+48]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm4, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm4, ymm8
vaddpd ymm2, ymm12, ymm2
vbroadcastsd ymm8, [r14+56]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm4, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm4, ymm8
vaddpd ymm3, ymm13, ymm3
add rdx, 64
add r14, 64
vaddpd ymm4, ymm14, ymm5
vaddpd ymm5, ymm11, ymm6
vmovapd ymm6, [rcx+19552]
vpaddq ymm6, ymm6, [rsi+0]
vpaddq ymm0, ymm6, ymm0
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 46
vpand ymm0, ymm0, [rcx+19328]
vpor ymm0, ymm0, [rcx+19360]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+19424]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+19552]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm10
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm1, ymm0, 46
vpand ymm0, ymm0, [rcx+19328]
vpor ymm0, ymm0, [rcx+19360]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+19424]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+19552]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm4
vpsrlq ymm2, ymm0, 46
vpand ymm0, ymm0, [rcx+19328]
vpor ymm0, ymm0, [rcx+19360]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+19424]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+19552]
vpaddq ymm0, ymm0, [rsi+96]
vpaddq ymm0, ymm0, ymm9
vpaddq ymm0, ymm0, ymm5
vpsrlq ymm1, ymm0, 46
vpand ymm0, ymm0, [rcx+19328]
vpor ymm0, ymm0, [rcx+19360]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+19424]
vmovapd [rdi+96], ymm0
add rdx, -1472
add rsi, 128
add rdi, 128
vmovapd ymm0, ymm12
inc ebx; cmp ebx, 11; jne 4b
vmovapd ymm2, [rcx+19168]
vmovapd ymm3, [rcx+19200]
mov eax, 11
2:
vmovapd ymm4, [rdx+0]
vbroadcastsd ymm5, [r14+0]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm4, ymm2
vsubpd ymm2, ymm2, ymm6
vfmadd231pd ymm2, ymm4, ymm5
vmovapd ymm4, [rdx+32]
vbroadcastsd ymm5, [r14+32]
vmovapd ymm7, ymm5
vfmadd213pd ymm7, ymm4, ymm6
vsubpd ymm6, ymm6, ymm7
vfmadd231pd ymm6, ymm4, ymm5
vmovapd ymm4, [rdx+64]
vbroadcastsd ymm5, [r14+64]
vmovapd ymm8, ymm5
vfmadd213pd ymm8, ymm4, ymm7
vsubpd ymm7, ymm7, ymm8
vfmadd231pd ymm7, ymm4, ymm5
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [rdx+96]
vbroadcastsd ymm4, [r14+96]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm3, ymm8
vsubpd ymm8, ymm8, ymm5
vfmadd231pd ymm8, ymm3, ymm4
vaddpd ymm2, ymm6, ymm2
add rdx, 128
add r14, 128
vaddpd ymm2, ymm7, ymm2
vaddpd ymm2, ymm8, ymm2
vmovapd ymm3, ymm2
vmovapd ymm2, ymm5
dec eax; jnz 2b
vmovapd ymm4, [rdx+0]
vbroadcastsd ymm5, [r14+0]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm4, ymm2
vsubpd ymm2, ymm2, ymm6
vfmadd231pd ymm2, ymm4, ymm5
vmovapd ymm4, [rdx+32]
vbroadcastsd ymm5, [r14+32]
vmovapd ymm7, ymm5
vfmadd213pd ymm7, ymm4, ymm6
vsubpd ymm6, ymm6, ymm7
vfmadd231pd ymm6, ymm4, ymm5
vaddpd ymm2, ymm2, ymm3
vaddpd ymm2, ymm6, ymm2
vmovapd ymm3, [rcx+19584]
vpaddq ymm3, ymm3, [rsi+0]
vpand ymm3, ymm3, [rcx+19328]
vpsllq ymm4, ymm7, 46
vpaddq ymm3, ymm3, ymm4
vpaddq ymm0, ymm3, ymm0
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, [rcx+19616]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+19200]
vmovapd [rdi+0], ymm0
pop r14; pop rbx
vzeroupper
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn multiply_3072(
        out: *mut u64,
        x: *const u64,
        y: *mut u64,
        pool: *const u64,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vmovapd ymm0, [rcx+42560]
vmovapd [rdi+0], ymm0
vmovapd [rdi+2208], ymm0
push rbx; push r14
add rdx, -128
xor ebx, ebx
4:
vmovapd ymm0, [rcx+42592]
vmovapd ymm1, [rcx+42624]
vmovapd ymm2, [rcx+42592]
vmovapd ymm3, [rcx+42624]
vmovapd ymm4, [rcx+42592]
vmovapd ymm5, [rcx+42624]
vmovapd ymm6, [rcx+42592]
vmovapd ymm7, [rcx+42624]
mov eax, ebx; test eax, eax; jz 3f
2:
vmovapd ymm8, [rsi+0]
vmovapd ymm9, [rdx+128]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm0
vsubpd ymm0, ymm0, ymm10
vfmadd231pd ymm0, ymm8, ymm9
vmovapd ymm11, [rdx+160]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm8, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm8, ymm11
vmovapd ymm13, [rdx+192]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm8, ymm4
vsubpd ymm4, ymm4, ymm14
vfmadd231pd ymm4, ymm8, ymm13
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rdx+224]
vmovapd ymm15, ymm1
vfmadd213pd ymm15, ymm8, ymm6
vsubpd ymm6, ymm6, ymm15
vfmadd231pd ymm6, ymm8, ymm1
vaddpd ymm1, ymm2, ymm3
vmovapd ymm2, [rsi+32]
vmovapd ymm3, [rdx+96]
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm2, ymm10
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm2, ymm3
vaddpd ymm4, ymm4, ymm5
vmovapd ymm5, ymm9
vfmadd213pd ymm5, ymm2, ymm12
vsubpd ymm12, ymm12, ymm5
vfmadd231pd ymm12, ymm2, ymm9
vaddpd ymm6, ymm6, ymm7
vmovapd ymm7, ymm11
vfmadd213pd ymm7, ymm2, ymm14
vsubpd ymm14, ymm14, ymm7
vfmadd231pd ymm14, ymm2, ymm11
vaddpd ymm0, ymm10, ymm0
vmovapd ymm10, ymm13
vfmadd213pd ymm10, ymm2, ymm15
vsubpd ymm15, ymm15, ymm10
vfmadd231pd ymm15, ymm2, ymm13
vaddpd ymm1, ymm12, ymm1
vmovapd ymm2, [rsi+64]
vmovapd ymm12, [rdx+64]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm2, ymm8
vsubpd ymm8, ymm8, ymm13
vfmadd231pd ymm8, ymm2, ymm12
vaddpd ymm4, ymm14, ymm4
vmovapd ymm14, ymm3
vfmadd213pd ymm14, ymm2, ymm5
vsubpd ymm5, ymm5, ymm14
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm6, ymm15, ymm6
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm2, ymm7
vsubpd ymm7, ymm7, ymm15
vfmadd231pd ymm7, ymm2, ymm9
vaddpd ymm0, ymm8, ymm0
vmovapd ymm8, ymm11
vfmadd213pd ymm8, ymm2, ymm10
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm2, ymm11
vaddpd ymm1, ymm5, ymm1
vmovapd ymm2, [rsi+96]
vmovapd ymm5, [rdx+32]
vmovapd ymm11, ymm5
vfmadd213pd ymm11, ymm2, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm2, ymm5
vaddpd ymm4, ymm7, ymm4
vmovapd ymm5, ymm12
vfmadd213pd ymm5, ymm2, ymm14
vsubpd ymm7, ymm14, ymm5
vfmadd231pd ymm7, ymm2, ymm12
vaddpd ymm6, ymm10, ymm6
vmovapd ymm10, ymm3
vfmadd213pd ymm10, ymm2, ymm15
vsubpd ymm12, ymm15, ymm10
vfmadd231pd ymm12, ymm2, ymm3
vaddpd ymm0, ymm13, ymm0
vmovapd ymm3, ymm9
vfmadd213pd ymm3, ymm2, ymm8
vsubpd ymm8, ymm8, ymm3
vfmadd231pd ymm8, ymm2, ymm9
vaddpd ymm1, ymm7, ymm1
add rsi, 128
add rdx, -128
vaddpd ymm2, ymm12, ymm4
vaddpd ymm4, ymm8, ymm6
vmovapd ymm6, ymm3
vmovapd ymm3, ymm1
vmovapd ymm1, ymm0
vmovapd ymm0, ymm11
vmovapd ymm7, ymm4
vmovapd ymm4, ymm10
vmovapd ymm8, ymm5
vmovapd ymm5, ymm2
vmovapd ymm2, ymm8
dec eax; jnz 2b
3:
vmovapd ymm8, [rsi+0]
vmovapd ymm9, [rdx+128]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm0
vsubpd ymm0, ymm0, ymm10
vfmadd231pd ymm0, ymm8, ymm9
vmovapd ymm11, [rdx+160]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm8, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm8, ymm11
vmovapd ymm13, [rdx+192]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm8, ymm4
vsubpd ymm4, ymm4, ymm14
vfmadd231pd ymm4, ymm8, ymm13
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rdx+224]
vmovapd ymm15, ymm1
vfmadd213pd ymm15, ymm8, ymm6
vsubpd ymm6, ymm6, ymm15
vfmadd231pd ymm6, ymm8, ymm1
vaddpd ymm1, ymm2, ymm3
vaddpd ymm2, ymm4, ymm5
vaddpd ymm3, ymm6, ymm7
vpaddq ymm0, ymm0, [rdi+0]
vmovapd [rdi+0], ymm0
vpaddq ymm0, ymm10, [rcx+42656]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+42592]
vmovapd ymm4, [rcx+42624]
vmovapd ymm5, [rsi+32]
vmovapd ymm6, [rdx+2304]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm0
vsubpd ymm0, ymm0, ymm7
vfmadd231pd ymm0, ymm5, ymm6
vmovapd ymm8, ymm9
vfmadd213pd ymm8, ymm5, ymm12
vsubpd ymm10, ymm12, ymm8
vfmadd231pd ymm10, ymm5, ymm9
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm14
vsubpd ymm14, ymm14, ymm12
vfmadd231pd ymm14, ymm5, ymm11
vaddpd ymm0, ymm0, ymm4
vmovapd ymm4, ymm13
vfmadd213pd ymm4, ymm5, ymm15
vsubpd ymm15, ymm15, ymm4
vfmadd231pd ymm15, ymm5, ymm13
vaddpd ymm1, ymm10, ymm1
vaddpd ymm2, ymm14, ymm2
vaddpd ymm3, ymm15, ymm3
vpaddq ymm1, ymm1, [rdi+32]
vmovapd [rdi+32], ymm1
vpaddq ymm1, ymm8, [rcx+42656]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+42592]
vmovapd ymm5, [rcx+42624]
vmovapd ymm8, [rsi+64]
vmovapd ymm10, [rdx+2272]
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm8, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm8, ymm10
vmovapd ymm14, ymm6
vfmadd213pd ymm14, ymm8, ymm1
vsubpd ymm1, ymm1, ymm14
vfmadd231pd ymm1, ymm8, ymm6
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm8, ymm12
vsubpd ymm12, ymm12, ymm15
vfmadd231pd ymm12, ymm8, ymm9
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, ymm11
vfmadd213pd ymm7, ymm8, ymm4
vsubpd ymm4, ymm4, ymm7
vfmadd231pd ymm4, ymm8, ymm11
vaddpd ymm1, ymm1, ymm5
vaddpd ymm2, ymm12, ymm2
vaddpd ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, [rdi+64]
vmovapd [rdi+64], ymm2
vpaddq ymm2, ymm15, [rcx+42656]
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rcx+42592]
vmovapd ymm4, [rcx+42624]
vmovapd ymm5, [rsi+96]
vmovapd ymm8, [rdx+2240]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm5, ymm13
vsubpd ymm12, ymm13, ymm11
vfmadd231pd ymm12, ymm5, ymm8
vmovapd ymm8, ymm10
vfmadd213pd ymm8, ymm5, ymm14
vsubpd ymm13, ymm14, ymm8
vfmadd231pd ymm13, ymm5, ymm10
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm5, ymm2
vsubpd ymm2, ymm2, ymm10
vfmadd231pd ymm2, ymm5, ymm6
vaddpd ymm0, ymm12, ymm0
vmovapd ymm6, ymm9
vfmadd213pd ymm6, ymm5, ymm7
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm5, ymm9
vaddpd ymm1, ymm13, ymm1
vaddpd ymm2, ymm2, ymm4
vaddpd ymm3, ymm7, ymm3
vpaddq ymm3, ymm3, [rdi+96]
vmovapd [rdi+96], ymm3
vpaddq ymm3, ymm6, [rcx+42656]
vmovapd [rdi+128], ymm3
vmovapd ymm3, [rcx+42592]
vmovapd ymm4, [rcx+42624]
add rsi, 128
add rdx, -128
mov eax, 16; sub eax, ebx; jz 3f
2:
vmovapd ymm5, [rsi+0]
vmovapd ymm6, [rdx+2336]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+2368]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+2400]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+2432]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+2304]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm5, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm5, ymm8
vaddpd ymm2, ymm10, ymm2
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm5, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm5, ymm6
vaddpd ymm3, ymm3, ymm4
vmovapd ymm4, ymm11
vfmadd213pd ymm4, ymm5, ymm14
vsubpd ymm14, ymm14, ymm4
vfmadd231pd ymm14, ymm5, ymm11
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, ymm13
vfmadd213pd ymm7, ymm5, ymm15
vsubpd ymm15, ymm15, ymm7
vfmadd231pd ymm15, ymm5, ymm13
vaddpd ymm1, ymm12, ymm1
vmovapd ymm5, [rsi+64]
vmovapd ymm12, [rdx+2272]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm5, ymm9
vsubpd ymm9, ymm9, ymm13
vfmadd231pd ymm9, ymm5, ymm12
vaddpd ymm2, ymm14, ymm2
vmovapd ymm14, ymm8
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm8
vaddpd ymm3, ymm15, ymm3
vmovapd ymm15, ymm6
vfmadd213pd ymm15, ymm5, ymm4
vsubpd ymm4, ymm4, ymm15
vfmadd231pd ymm4, ymm5, ymm6
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, ymm11
vfmadd213pd ymm9, ymm5, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm5, ymm11
vaddpd ymm1, ymm10, ymm1
vmovapd ymm5, [rsi+96]
vmovapd ymm10, [rdx+2240]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm5, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm5, ymm10
vaddpd ymm2, ymm4, ymm2
vmovapd ymm4, ymm12
vfmadd213pd ymm4, ymm5, ymm14
vsubpd ymm10, ymm14, ymm4
vfmadd231pd ymm10, ymm5, ymm12
vaddpd ymm3, ymm7, ymm3
vmovapd ymm7, ymm8
vfmadd213pd ymm7, ymm5, ymm15
vsubpd ymm12, ymm15, ymm7
vfmadd231pd ymm12, ymm5, ymm8
vaddpd ymm0, ymm13, ymm0
vmovapd ymm8, ymm6
vfmadd213pd ymm8, ymm5, ymm9
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm5, ymm6
vaddpd ymm1, ymm10, ymm1
add rsi, 128
add rdx, -128
vaddpd ymm2, ymm12, ymm2
vaddpd ymm3, ymm9, ymm3
vmovapd ymm10, ymm7
vmovapd ymm5, ymm4
vmovapd ymm4, ymm3
vmovapd ymm3, ymm8
vmovapd ymm8, ymm5
dec eax; jnz 2b
3:
vmovapd ymm5, [rsi+0]
vmovapd ymm6, [rdx+2336]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm6, [rdx+2368]
vmovapd ymm11, ymm6
vfmadd213pd ymm11, ymm5, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm5, ymm6
vmovapd ymm6, [rdx+2400]
vmovapd ymm12, ymm6
vfmadd213pd ymm12, ymm5, ymm10
vsubpd ymm10, ymm10, ymm12
vfmadd231pd ymm10, ymm5, ymm6
vaddpd ymm0, ymm9, ymm0
vmovapd ymm6, [rdx+2432]
vmovapd ymm9, ymm6
vfmadd213pd ymm9, ymm5, ymm3
vsubpd ymm3, ymm3, ymm9
vfmadd231pd ymm3, ymm5, ymm6
vaddpd ymm1, ymm8, ymm1
add rsi, 32
add rdx, -32
vaddpd ymm2, ymm10, ymm2
vaddpd ymm3, ymm3, ymm4
vpaddq ymm0, ymm0, [rdi+2208]
vmovapd [rdi+2208], ymm0
vpaddq ymm0, ymm7, [rcx+42656]
vmovapd [rdi+2240], ymm0
vpaddq ymm0, ymm1, [rdi+2240]
vmovapd [rdi+2240], ymm0
vpaddq ymm0, ymm11, [rcx+42656]
vmovapd [rdi+2272], ymm0
vpaddq ymm0, ymm2, [rdi+2272]
vmovapd [rdi+2272], ymm0
vpaddq ymm0, ymm12, [rcx+42656]
vmovapd [rdi+2304], ymm0
vpaddq ymm0, ymm3, [rdi+2304]
vmovapd [rdi+2304], ymm0
vpaddq ymm0, ymm9, [rcx+42656]
vmovapd [rdi+2336], ymm0
add rsi, -2208
add rdx, 2336
add rdi, 128
inc ebx; cmp ebx, 17; jne 4b
vmovapd ymm0, [rcx+42592]
vmovapd ymm1, [rcx+42624]
mov eax, 17
2:
vmovapd ymm2, [rsi+0]
vmovapd ymm3, [rdx+128]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm2, ymm0
vsubpd ymm0, ymm0, ymm4
vfmadd231pd ymm0, ymm2, ymm3
vmovapd ymm2, [rsi+32]
vmovapd ymm3, [rdx+96]
vmovapd ymm5, ymm3
vfmadd213pd ymm5, ymm2, ymm4
vsubpd ymm4, ymm4, ymm5
vfmadd231pd ymm4, ymm2, ymm3
vmovapd ymm2, [rsi+64]
vmovapd ymm3, [rdx+64]
vmovapd ymm6, ymm3
vfmadd213pd ymm6, ymm2, ymm5
vsubpd ymm5, ymm5, ymm6
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rsi+96]
vmovapd ymm2, [rdx+32]
vmovapd ymm3, ymm2
vfmadd213pd ymm3, ymm1, ymm6
vsubpd ymm6, ymm6, ymm3
vfmadd231pd ymm6, ymm1, ymm2
vaddpd ymm0, ymm4, ymm0
add rsi, 128
add rdx, -128
vaddpd ymm0, ymm5, ymm0
vaddpd ymm0, ymm6, ymm0
vmovapd ymm1, ymm0
vmovapd ymm0, ymm3
dec eax; jnz 2b
vmovapd ymm2, [rsi+0]
vmovapd ymm3, [rdx+128]
vmovapd ymm4, ymm3
vfmadd213pd ymm4, ymm2, ymm0
vsubpd ymm0, ymm0, ymm4
vfmadd231pd ymm0, ymm2, ymm3
vaddpd ymm0, ymm0, ymm1
vpaddq ymm1, ymm4, [rcx+42688]
vpaddq ymm0, ymm0, [rdi+0]
vmovapd [rdi+0], ymm0
vpaddq ymm0, ymm1, [rdi+32]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+42592]
vmovapd ymm0, [rcx+42624]
vpaddq ymm0, ymm0, [rdi+2208]
vmovapd [rdi+2208], ymm0
pop r14; pop rbx
vzeroupper
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn reduce_3072(
        out: *mut u64,
        x: *const u64,
        y: *mut u64,
        pool: *const u64,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vmovapd ymm0, [rcx+42720]
vpaddq ymm1, ymm0, [rsi+2176]
vpsrlq ymm2, ymm1, 45
vmovapd ymm3, [rcx+42752]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+42784]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+42816]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+0]
vpaddq ymm5, ymm0, [rsi+2208]
vpsrlq ymm6, ymm5, 45
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+42848]
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+0], ymm2
vmulpd ymm2, ymm2, [rcx+32]
vpaddq ymm7, ymm0, [rsi+2240]
vpsrlq ymm8, ymm7, 45
vpand ymm7, ymm7, ymm3
vpor ymm7, ymm7, ymm4
vpaddq ymm6, ymm7, ymm6
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+32], ymm6
vfmadd231pd ymm1, ymm6, [rcx+64]
vpaddq ymm6, ymm0, [rsi+2272]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vfmadd231pd ymm2, ymm6, [rcx+96]
vpaddq ymm6, ymm0, [rsi+2304]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+96], ymm6
vfmadd231pd ymm1, ymm6, [rcx+128]
vpaddq ymm6, ymm0, [rsi+2336]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+128], ymm6
vfmadd231pd ymm2, ymm6, [rcx+160]
vpaddq ymm6, ymm0, [rsi+2368]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+160], ymm6
vfmadd231pd ymm1, ymm6, [rcx+192]
vpaddq ymm6, ymm0, [rsi+2400]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+192], ymm6
vfmadd231pd ymm2, ymm6, [rcx+224]
vpaddq ymm6, ymm0, [rsi+2432]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+224], ymm6
vfmadd231pd ymm1, ymm6, [rcx+256]
vpaddq ymm6, ymm0, [rsi+2464]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+256], ymm6
vfmadd231pd ymm2, ymm6, [rcx+288]
vpaddq ymm6, ymm0, [rsi+2496]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+288], ymm6
vfmadd231pd ymm1, ymm6, [rcx+320]
vpaddq ymm6, ymm0, [rsi+2528]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+320], ymm6
vfmadd231pd ymm2, ymm6, [rcx+352]
vpaddq ymm6, ymm0, [rsi+2560]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+352], ymm6
vfmadd231pd ymm1, ymm6, [rcx+384]
vpaddq ymm6, ymm0, [rsi+2592]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+384], ymm6
vfmadd231pd ymm2, ymm6, [rcx+416]
vpaddq ymm6, ymm0, [rsi+2624]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+416], ymm6
vfmadd231pd ymm1, ymm6, [rcx+448]
vpaddq ymm6, ymm0, [rsi+2656]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+448], ymm6
vfmadd231pd ymm2, ymm6, [rcx+480]
vpaddq ymm6, ymm0, [rsi+2688]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+480], ymm6
vfmadd231pd ymm1, ymm6, [rcx+512]
vpaddq ymm6, ymm0, [rsi+2720]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+512], ymm6
vfmadd231pd ymm2, ymm6, [rcx+544]
vpaddq ymm6, ymm0, [rsi+2752]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+544], ymm6
vfmadd231pd ymm1, ymm6, [rcx+576]
vpaddq ymm6, ymm0, [rsi+2784]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+576], ymm6
vfmadd231pd ymm2, ymm6, [rcx+608]
vpaddq ymm6, ymm0, [rsi+2816]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+608], ymm6
vfmadd231pd ymm1, ymm6, [rcx+640]
vpaddq ymm6, ymm0, [rsi+2848]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+640], ymm6
vfmadd231pd ymm2, ymm6, [rcx+672]
vpaddq ymm6, ymm0, [rsi+2880]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+672], ymm6
vfmadd231pd ymm1, ymm6, [rcx+704]
vpaddq ymm6, ymm0, [rsi+2912]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+704], ymm6
vfmadd231pd ymm2, ymm6, [rcx+736]
vpaddq ymm6, ymm0, [rsi+2944]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+736], ymm6
vfmadd231pd ymm1, ymm6, [rcx+768]
vpaddq ymm6, ymm0, [rsi+2976]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+768], ymm6
vfmadd231pd ymm2, ymm6, [rcx+800]
vpaddq ymm6, ymm0, [rsi+3008]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+800], ymm6
vfmadd231pd ymm1, ymm6, [rcx+832]
vpaddq ymm6, ymm0, [rsi+3040]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+832], ymm6
vfmadd231pd ymm2, ymm6, [rcx+864]
vpaddq ymm6, ymm0, [rsi+3072]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+864], ymm6
vfmadd231pd ymm1, ymm6, [rcx+896]
vpaddq ymm6, ymm0, [rsi+3104]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+896], ymm6
vfmadd231pd ymm2, ymm6, [rcx+928]
vpaddq ymm6, ymm0, [rsi+3136]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+928], ymm6
vfmadd231pd ymm1, ymm6, [rcx+960]
vpaddq ymm6, ymm0, [rsi+3168]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+960], ymm6
vfmadd231pd ymm2, ymm6, [rcx+992]
vpaddq ymm6, ymm0, [rsi+3200]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+992], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1024]
vpaddq ymm6, ymm0, [rsi+3232]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1024], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1056]
vpaddq ymm6, ymm0, [rsi+3264]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1056], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1088]
vpaddq ymm6, ymm0, [rsi+3296]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1088], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1120]
vpaddq ymm6, ymm0, [rsi+3328]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1120], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1152]
vpaddq ymm6, ymm0, [rsi+3360]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1152], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1184]
vpaddq ymm6, ymm0, [rsi+3392]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1184], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1216]
vpaddq ymm6, ymm0, [rsi+3424]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1216], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1248]
vpaddq ymm6, ymm0, [rsi+3456]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1248], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1280]
vpaddq ymm6, ymm0, [rsi+3488]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1280], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1312]
vpaddq ymm6, ymm0, [rsi+3520]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1312], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1344]
vpaddq ymm6, ymm0, [rsi+3552]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1344], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1376]
vpaddq ymm6, ymm0, [rsi+3584]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1376], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1408]
vpaddq ymm6, ymm0, [rsi+3616]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1408], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1440]
vpaddq ymm6, ymm0, [rsi+3648]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1440], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1472]
vpaddq ymm6, ymm0, [rsi+3680]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1472], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1504]
vpaddq ymm6, ymm0, [rsi+3712]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1504], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1536]
vpaddq ymm6, ymm0, [rsi+3744]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1536], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1568]
vpaddq ymm6, ymm0, [rsi+3776]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1568], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1600]
vpaddq ymm6, ymm0, [rsi+3808]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1600], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1632]
vpaddq ymm6, ymm0, [rsi+3840]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1632], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1664]
vpaddq ymm6, ymm0, [rsi+3872]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1664], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1696]
vpaddq ymm6, ymm0, [rsi+3904]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1696], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1728]
vpaddq ymm6, ymm0, [rsi+3936]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1728], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1760]
vpaddq ymm6, ymm0, [rsi+3968]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1760], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1792]
vpaddq ymm6, ymm0, [rsi+4000]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1792], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1824]
vpaddq ymm6, ymm0, [rsi+4032]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1824], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1856]
vpaddq ymm6, ymm0, [rsi+4064]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1856], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1888]
vpaddq ymm6, ymm0, [rsi+4096]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1888], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1920]
vpaddq ymm6, ymm0, [rsi+4128]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1920], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1952]
vpaddq ymm6, ymm0, [rsi+4160]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1952], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1984]
vpaddq ymm6, ymm0, [rsi+4192]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1984], ymm6
vfmadd231pd ymm2, ymm6, [rcx+2016]
vpaddq ymm6, ymm0, [rsi+4224]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2016], ymm6
vfmadd231pd ymm1, ymm6, [rcx+2048]
vpaddq ymm6, ymm0, [rsi+4256]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2048], ymm6
vfmadd231pd ymm2, ymm6, [rcx+2080]
vpaddq ymm6, ymm0, [rsi+4288]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2080], ymm6
vfmadd231pd ymm1, ymm6, [rcx+2112]
vpaddq ymm6, ymm0, [rsi+4320]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2112], ymm6
vfmadd231pd ymm2, ymm6, [rcx+2144]
vpaddq ymm0, ymm0, [rsi+4352]
vpsrlq ymm6, ymm0, 45
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm7
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+2144], ymm0
vfmadd231pd ymm1, ymm0, [rcx+2176]
vmovapd ymm0, [rcx+42880]
vpaddq ymm0, ymm0, [rsi+4384]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+42624]
vmovapd [rdx+2176], ymm0
vfmadd231pd ymm2, ymm0, [rcx+2208]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+2208], ymm0
vmovapd ymm0, [rcx+42912]
vmovapd [rdi+2208], ymm0
vmovapd [rdi+2240], ymm0
vmovapd [rdi+2272], ymm0
push rbx; push r14
lea r14, [rcx+2240]
vmovapd ymm0, [rcx+42592]
vmovapd ymm1, [rcx+42944]
xor ebx, ebx
4:
vmovapd ymm2, [rcx+42592]
vmovapd ymm3, [rcx+42624]
vmovapd ymm4, [rcx+42592]
vmovapd ymm5, [rcx+42624]
vmovapd ymm6, [rcx+42592]
vmovapd ymm7, [rcx+42624]
vmovapd ymm8, [rcx+42592]
vmovapd ymm9, [rcx+42624]
mov eax, 17
2:
vmovapd ymm10, [rdx+0]
vbroadcastsd ymm11, [r14+0]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm10, ymm11
vbroadcastsd ymm11, [r14+8]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm10, ymm11
vbroadcastsd ymm11, [r14+16]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm6
vsubpd ymm6, ymm6, ymm14
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+24]
vmovapd ymm11, ymm3
vfmadd213pd ymm11, ymm10, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm10, ymm3
vaddpd ymm3, ymm4, ymm5
vmovapd ymm4, [rdx+32]
vbroadcastsd ymm5, [r14+32]
vmovapd ymm10, ymm5
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm5
vaddpd ymm5, ymm6, ymm7
vbroadcastsd ymm6, [r14+40]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm4, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm4, ymm6
vaddpd ymm6, ymm8, ymm9
vbroadcastsd ymm8, [r14+48]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm4, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm4, ymm8
vaddpd ymm2, ymm12, ymm2
vbroadcastsd ymm8, [r14+56]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm4, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm4, ymm8
vaddpd ymm3, ymm13, ymm3
vmovapd ymm4, [rdx+64]
vbroadcastsd ymm8, [r14+64]
vmovapd ymm13, ymm8
vfmadd213pd ymm13, ymm4, ymm10
vsubpd ymm10, ymm10, ymm13
vfmadd231pd ymm10, ymm4, ymm8
vaddpd ymm5, ymm14, ymm5
vbroadcastsd ymm8, [r14+72]
vmovapd ymm14, ymm8
vfmadd213pd ymm14, ymm4, ymm7
vsubpd ymm7, ymm7, ymm14
vfmadd231pd ymm7, ymm4, ymm8
vaddpd ymm6, ymm11, ymm6
vbroadcastsd ymm8, [r14+80]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm4, ymm9
vsubpd ymm9, ymm9, ymm11
vfmadd231pd ymm9, ymm4, ymm8
vaddpd ymm2, ymm10, ymm2
vbroadcastsd ymm8, [r14+88]
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm8
vaddpd ymm3, ymm7, ymm3
vmovapd ymm4, [rdx+96]
vbroadcastsd ymm7, [r14+96]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm4, ymm13
vsubpd ymm13, ymm13, ymm8
vfmadd231pd ymm13, ymm4, ymm7
vaddpd ymm5, ymm9, ymm5
vbroadcastsd ymm7, [r14+104]
vmovapd ymm9, ymm7
vfmadd213pd ymm9, ymm4, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm4, ymm7
vaddpd ymm6, ymm12, ymm6
vbroadcastsd ymm7, [r14+112]
vmovapd ymm12, ymm7
vfmadd213pd ymm12, ymm4, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm4, ymm7
vaddpd ymm2, ymm13, ymm2
vbroadcastsd ymm7, [r14+120]
vmovapd ymm13, ymm7
vfmadd213pd ymm13, ymm4, ymm10
vsubpd ymm10, ymm10, ymm13
vfmadd231pd ymm10, ymm4, ymm7
vaddpd ymm3, ymm14, ymm3
add rdx, 128
add r14, 128
vaddpd ymm4, ymm11, ymm5
vaddpd ymm5, ymm10, ymm6
vmovapd ymm6, ymm12
vmovapd ymm7, ymm4
vmovapd ymm4, ymm9
vmovapd ymm9, ymm5
vmovapd ymm5, ymm3
vmovapd ymm3, ymm2
vmovapd ymm2, ymm8
vmovapd ymm8, ymm13
dec eax; jnz 2b
vmovapd ymm10, [rdx+0]
vbroadcastsd ymm11, [r14+0]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm10, ymm11
vbroadcastsd ymm11, [r14+8]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm10, ymm11
vbroadcastsd ymm11, [r14+16]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm6
vsubpd ymm6, ymm6, ymm14
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+24]
vmovapd ymm11, ymm3
vfmadd213pd ymm11, ymm10, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm10, ymm3
vaddpd ymm3, ymm4, ymm5
vmovapd ymm4, [rdx+32]
vbroadcastsd ymm5, [r14+32]
vmovapd ymm10, ymm5
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm5
vaddpd ymm5, ymm6, ymm7
vbroadcastsd ymm6, [r14+40]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm4, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm4, ymm6
vaddpd ymm6, ymm8, ymm9
vbroadcastsd ymm8, [r14+48]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm4, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm4, ymm8
vaddpd ymm2, ymm12, ymm2
vbroadcastsd ymm8, [r14+56]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm4, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm4, ymm8
vaddpd ymm3, ymm13, ymm3
add rdx, 64
add r14, 64
vaddpd ymm4, ymm14, ymm5
vaddpd ymm5, ymm11, ymm6
vmovapd ymm6, [rcx+42976]
vpaddq ymm6, ymm6, [rsi+0]
vpaddq ymm0, ymm6, ymm0
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 45
vpand ymm0, ymm0, [rcx+42752]
vpor ymm0, ymm0, [rcx+42784]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+42848]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+42976]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm10
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm1, ymm0, 45
vpand ymm0, ymm0, [rcx+42752]
vpor ymm0, ymm0, [rcx+42784]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+42848]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+42976]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm4
vpsrlq ymm2, ymm0, 45
vpand ymm0, ymm0, [rcx+42752]
vpor ymm0, ymm0, [rcx+42784]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+42848]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+42976]
vpaddq ymm0, ymm0, [rsi+96]
vpaddq ymm0, ymm0, ymm9
vpaddq ymm0, ymm0, ymm5
vpsrlq ymm1, ymm0, 45
vpand ymm0, ymm0, [rcx+42752]
vpor ymm0, ymm0, [rcx+42784]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+42848]
vmovapd [rdi+96], ymm0
add rdx, -2240
add rsi, 128
add rdi, 128
vmovapd ymm0, ymm12
inc ebx; cmp ebx, 17; jne 4b
vmovapd ymm2, [rcx+42592]
vmovapd ymm3, [rcx+42624]
mov eax, 17
2:
vmovapd ymm4, [rdx+0]
vbroadcastsd ymm5, [r14+0]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm4, ymm2
vsubpd ymm2, ymm2, ymm6
vfmadd231pd ymm2, ymm4, ymm5
vmovapd ymm4, [rdx+32]
vbroadcastsd ymm5, [r14+32]
vmovapd ymm7, ymm5
vfmadd213pd ymm7, ymm4, ymm6
vsubpd ymm6, ymm6, ymm7
vfmadd231pd ymm6, ymm4, ymm5
vmovapd ymm4, [rdx+64]
vbroadcastsd ymm5, [r14+64]
vmovapd ymm8, ymm5
vfmadd213pd ymm8, ymm4, ymm7
vsubpd ymm7, ymm7, ymm8
vfmadd231pd ymm7, ymm4, ymm5
vaddpd ymm2, ymm2, ymm3
vmovapd ymm3, [rdx+96]
vbroadcastsd ymm4, [r14+96]
vmovapd ymm5, ymm4
vfmadd213pd ymm5, ymm3, ymm8
vsubpd ymm8, ymm8, ymm5
vfmadd231pd ymm8, ymm3, ymm4
vaddpd ymm2, ymm6, ymm2
add rdx, 128
add r14, 128
vaddpd ymm2, ymm7, ymm2
vaddpd ymm2, ymm8, ymm2
vmovapd ymm3, ymm2
vmovapd ymm2, ymm5
dec eax; jnz 2b
vmovapd ymm4, [rdx+0]
vbroadcastsd ymm5, [r14+0]
vmovapd ymm6, ymm5
vfmadd213pd ymm6, ymm4, ymm2
vsubpd ymm2, ymm2, ymm6
vfmadd231pd ymm2, ymm4, ymm5
vmovapd ymm4, [rdx+32]
vbroadcastsd ymm5, [r14+32]
vmovapd ymm7, ymm5
vfmadd213pd ymm7, ymm4, ymm6
vsubpd ymm6, ymm6, ymm7
vfmadd231pd ymm6, ymm4, ymm5
vaddpd ymm2, ymm2, ymm3
vaddpd ymm2, ymm6, ymm2
vmovapd ymm3, [rcx+43008]
vpaddq ymm3, ymm3, [rsi+0]
vpand ymm3, ymm3, [rcx+42752]
vpsllq ymm4, ymm7, 45
vpaddq ymm3, ymm3, ymm4
vpaddq ymm0, ymm3, ymm0
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, [rcx+43040]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+42624]
vmovapd [rdi+0], ymm0
pop r14; pop rbx
vzeroupper
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn multiply_4096(
        out: *mut u64,
        x: *const u64,
        y: *mut u64,
        pool: *const u64,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vmovapd ymm0, [rcx+71424]
vmovapd [rdi+0], ymm0
vmovapd [rdi+2944], ymm0
push rbx; push r14
add rdx, -128
xor ebx, ebx
4:
vmovapd ymm0, [rcx+71456]
vmovapd ymm1, [rcx+71488]
vmovapd ymm2, [rcx+71456]
vmovapd ymm3, [rcx+71488]
vmovapd ymm4, [rcx+71456]
vmovapd ymm5, [rcx+71488]
vmovapd ymm6, [rcx+71456]
vmovapd ymm7, [rcx+71488]
mov eax, ebx; test eax, eax; jz 3f
2:
vmovapd ymm8, [rsi+0]
vmovapd ymm9, [rdx+128]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm0
vsubpd ymm0, ymm0, ymm10
vfmadd231pd ymm0, ymm8, ymm9
vmovapd ymm11, [rdx+160]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm8, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm8, ymm11
vmovapd ymm13, [rdx+192]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm8, ymm4
vsubpd ymm4, ymm4, ymm14
vfmadd231pd ymm4, ymm8, ymm13
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rdx+224]
vmovapd ymm15, ymm1
vfmadd213pd ymm15, ymm8, ymm6
vsubpd ymm6, ymm6, ymm15
vfmadd231pd ymm6, ymm8, ymm1
vaddpd ymm1, ymm2, ymm3
vmovapd ymm2, [rsi+32]
vmovapd ymm3, [rdx+96]
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm2, ymm10
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm2, ymm3
vaddpd ymm4, ymm4, ymm5
vmovapd ymm5, ymm9
vfmadd213pd ymm5, ymm2, ymm12
vsubpd ymm12, ymm12, ymm5
vfmadd231pd ymm12, ymm2, ymm9
vaddpd ymm6, ymm6, ymm7
vmovapd ymm7, ymm11
vfmadd213pd ymm7, ymm2, ymm14
vsubpd ymm14, ymm14, ymm7
vfmadd231pd ymm14, ymm2, ymm11
vaddpd ymm0, ymm10, ymm0
vmovapd ymm10, ymm13
vfmadd213pd ymm10, ymm2, ymm15
vsubpd ymm15, ymm15, ymm10
vfmadd231pd ymm15, ymm2, ymm13
vaddpd ymm1, ymm12, ymm1
vmovapd ymm2, [rsi+64]
vmovapd ymm12, [rdx+64]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm2, ymm8
vsubpd ymm8, ymm8, ymm13
vfmadd231pd ymm8, ymm2, ymm12
vaddpd ymm4, ymm14, ymm4
vmovapd ymm14, ymm3
vfmadd213pd ymm14, ymm2, ymm5
vsubpd ymm5, ymm5, ymm14
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm6, ymm15, ymm6
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm2, ymm7
vsubpd ymm7, ymm7, ymm15
vfmadd231pd ymm7, ymm2, ymm9
vaddpd ymm0, ymm8, ymm0
vmovapd ymm8, ymm11
vfmadd213pd ymm8, ymm2, ymm10
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm2, ymm11
vaddpd ymm1, ymm5, ymm1
vmovapd ymm2, [rsi+96]
vmovapd ymm5, [rdx+32]
vmovapd ymm11, ymm5
vfmadd213pd ymm11, ymm2, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm2, ymm5
vaddpd ymm4, ymm7, ymm4
vmovapd ymm5, ymm12
vfmadd213pd ymm5, ymm2, ymm14
vsubpd ymm7, ymm14, ymm5
vfmadd231pd ymm7, ymm2, ymm12
vaddpd ymm6, ymm10, ymm6
vmovapd ymm10, ymm3
vfmadd213pd ymm10, ymm2, ymm15
vsubpd ymm12, ymm15, ymm10
vfmadd231pd ymm12, ymm2, ymm3
vaddpd ymm0, ymm13, ymm0
vmovapd ymm3, ymm9
vfmadd213pd ymm3, ymm2, ymm8
vsubpd ymm8, ymm8, ymm3
vfmadd231pd ymm8, ymm2, ymm9
vaddpd ymm1, ymm7, ymm1
add rsi, 128
add rdx, -128
vaddpd ymm2, ymm12, ymm4
vaddpd ymm4, ymm8, ymm6
vmovapd ymm6, ymm3
vmovapd ymm3, ymm1
vmovapd ymm1, ymm0
vmovapd ymm0, ymm11
vmovapd ymm7, ymm4
vmovapd ymm4, ymm10
vmovapd ymm8, ymm5
vmovapd ymm5, ymm2
vmovapd ymm2, ymm8
dec eax; jnz 2b
3:
vmovapd ymm8, [rsi+0]
vmovapd ymm9, [rdx+128]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm0
vsubpd ymm0, ymm0, ymm10
vfmadd231pd ymm0, ymm8, ymm9
vmovapd ymm11, [rdx+160]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm8, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm8, ymm11
vmovapd ymm13, [rdx+192]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm8, ymm4
vsubpd ymm4, ymm4, ymm14
vfmadd231pd ymm4, ymm8, ymm13
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rdx+224]
vmovapd ymm15, ymm1
vfmadd213pd ymm15, ymm8, ymm6
vsubpd ymm6, ymm6, ymm15
vfmadd231pd ymm6, ymm8, ymm1
vaddpd ymm1, ymm2, ymm3
vaddpd ymm2, ymm4, ymm5
vaddpd ymm3, ymm6, ymm7
vpaddq ymm0, ymm0, [rdi+0]
vmovapd [rdi+0], ymm0
vpaddq ymm0, ymm10, [rcx+71520]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+71456]
vmovapd ymm4, [rcx+71488]
vmovapd ymm5, [rsi+32]
vmovapd ymm6, [rdx+3040]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm0
vsubpd ymm0, ymm0, ymm7
vfmadd231pd ymm0, ymm5, ymm6
vmovapd ymm8, ymm9
vfmadd213pd ymm8, ymm5, ymm12
vsubpd ymm10, ymm12, ymm8
vfmadd231pd ymm10, ymm5, ymm9
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm14
vsubpd ymm14, ymm14, ymm12
vfmadd231pd ymm14, ymm5, ymm11
vaddpd ymm0, ymm0, ymm4
vmovapd ymm4, ymm13
vfmadd213pd ymm4, ymm5, ymm15
vsubpd ymm15, ymm15, ymm4
vfmadd231pd ymm15, ymm5, ymm13
vaddpd ymm1, ymm10, ymm1
vaddpd ymm2, ymm14, ymm2
vaddpd ymm3, ymm15, ymm3
vpaddq ymm1, ymm1, [rdi+32]
vmovapd [rdi+32], ymm1
vpaddq ymm1, ymm8, [rcx+71520]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+71456]
vmovapd ymm5, [rcx+71488]
vmovapd ymm8, [rsi+64]
vmovapd ymm10, [rdx+3008]
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm8, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm8, ymm10
vmovapd ymm14, ymm6
vfmadd213pd ymm14, ymm8, ymm1
vsubpd ymm1, ymm1, ymm14
vfmadd231pd ymm1, ymm8, ymm6
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm8, ymm12
vsubpd ymm12, ymm12, ymm15
vfmadd231pd ymm12, ymm8, ymm9
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, ymm11
vfmadd213pd ymm7, ymm8, ymm4
vsubpd ymm4, ymm4, ymm7
vfmadd231pd ymm4, ymm8, ymm11
vaddpd ymm1, ymm1, ymm5
vaddpd ymm2, ymm12, ymm2
vaddpd ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, [rdi+64]
vmovapd [rdi+64], ymm2
vpaddq ymm2, ymm15, [rcx+71520]
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rcx+71456]
vmovapd ymm4, [rcx+71488]
vmovapd ymm5, [rsi+96]
vmovapd ymm8, [rdx+2976]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm5, ymm13
vsubpd ymm12, ymm13, ymm11
vfmadd231pd ymm12, ymm5, ymm8
vmovapd ymm8, ymm10
vfmadd213pd ymm8, ymm5, ymm14
vsubpd ymm13, ymm14, ymm8
vfmadd231pd ymm13, ymm5, ymm10
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm5, ymm2
vsubpd ymm2, ymm2, ymm10
vfmadd231pd ymm2, ymm5, ymm6
vaddpd ymm0, ymm12, ymm0
vmovapd ymm6, ymm9
vfmadd213pd ymm6, ymm5, ymm7
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm5, ymm9
vaddpd ymm1, ymm13, ymm1
vaddpd ymm2, ymm2, ymm4
vaddpd ymm3, ymm7, ymm3
vpaddq ymm3, ymm3, [rdi+96]
vmovapd [rdi+96], ymm3
vpaddq ymm3, ymm6, [rcx+71520]
vmovapd [rdi+128], ymm3
vmovapd ymm3, [rcx+71456]
vmovapd ymm4, [rcx+71488]
add rsi, 128
add rdx, -128
mov eax, 22; sub eax, ebx; jz 3f
2:
vmovapd ymm5, [rsi+0]
vmovapd ymm6, [rdx+3072]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm11
vsubpd ymm9, ymm11, ymm7
vfmadd231pd ymm9, ymm5, ymm6
vmovapd ymm11, [rdx+3104]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm8
vsubpd ymm8, ymm8, ymm12
vfmadd231pd ymm8, ymm5, ymm11
vmovapd ymm13, [rdx+3136]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm13
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, [rdx+3168]
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm5, ymm3
vsubpd ymm3, ymm3, ymm15
vfmadd231pd ymm3, ymm5, ymm9
vaddpd ymm1, ymm8, ymm1
vmovapd ymm5, [rsi+32]
vmovapd ymm8, [rdx+3040]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm5, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm5, ymm8
vaddpd ymm2, ymm10, ymm2
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm5, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm5, ymm6
vaddpd ymm3, ymm3, ymm4
vmovapd ymm4, ymm11
vfmadd213pd ymm4, ymm5, ymm14
vsubpd ymm14, ymm14, ymm4
vfmadd231pd ymm14, ymm5, ymm11
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, ymm13
vfmadd213pd ymm7, ymm5, ymm15
vsubpd ymm15, ymm15, ymm7
vfmadd231pd ymm15, ymm5, ymm13
vaddpd ymm1, ymm12, ymm1
vmovapd ymm5, [rsi+64]
vmovapd ymm12, [rdx+3008]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm5, ymm9
vsubpd ymm9, ymm9, ymm13
vfmadd231pd ymm9, ymm5, ymm12
vaddpd ymm2, ymm14, ymm2
vmovapd ymm14, ymm8
vfmadd213pd ymm14, ymm5, ymm10
vsubpd ymm10, ymm10, ymm14
vfmadd231pd ymm10, ymm5, ymm8
vaddpd ymm3, ymm15, ymm3
vmovapd ymm15, ymm6
vfmadd213pd ymm15, ymm5, ymm4
vsubpd ymm4, ymm4, ymm15
vfmadd231pd ymm4, ymm5, ymm6
vaddpd ymm0, ymm9, ymm0
vmovapd ymm9, ymm11
vfmadd213pd ymm9, ymm5, ymm7
vsubpd ymm7, ymm7, ymm9
vfmadd231pd ymm7, ymm5, ymm11
vaddpd ymm1, ymm10, ymm1
vmovapd ymm5, [rsi+96]
vmovapd ymm10, [rdx+2976]
vmovapd ymm11, ymm10
vfmadd213pd ymm11, ymm5, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm5, ymm10
vaddpd ymm2, ymm4, ymm2
vmovapd ymm4, ymm12
vfmadd213pd ymm4, ymm5, ymm14
vsubpd ymm10, ymm14, ymm4
vfmadd231pd ymm10, ymm5, ymm12
vaddpd ymm3, ymm7, ymm3
vmovapd ymm7, ymm8
vfmadd213pd ymm7, ymm5, ymm15
vsubpd ymm12, ymm15, ymm7
vfmadd231pd ymm12, ymm5, ymm8
vaddpd ymm0, ymm13, ymm0
vmovapd ymm8, ymm6
vfmadd213pd ymm8, ymm5, ymm9
vsubpd ymm9, ymm9, ymm8
vfmadd231pd ymm9, ymm5, ymm6
vaddpd ymm1, ymm10, ymm1
add rsi, 128
add rdx, -128
vaddpd ymm2, ymm12, ymm2
vaddpd ymm3, ymm9, ymm3
vmovapd ymm10, ymm7
vmovapd ymm5, ymm4
vmovapd ymm4, ymm3
vmovapd ymm3, ymm8
vmovapd ymm8, ymm5
dec eax; jnz 2b
3:
vpaddq ymm0, ymm0, [rdi+2944]
vmovapd [rdi+2944], ymm0
vpaddq ymm0, ymm11, [rcx+71520]
vmovapd [rdi+2976], ymm0
vpaddq ymm0, ymm1, [rdi+2976]
vmovapd [rdi+2976], ymm0
vpaddq ymm0, ymm8, [rcx+71520]
vmovapd [rdi+3008], ymm0
vpaddq ymm0, ymm2, [rdi+3008]
vmovapd [rdi+3008], ymm0
vpaddq ymm0, ymm10, [rcx+71520]
vmovapd [rdi+3040], ymm0
vpaddq ymm0, ymm4, [rdi+3040]
vmovapd [rdi+3040], ymm0
vpaddq ymm0, ymm3, [rcx+71520]
vmovapd [rdi+3072], ymm0
add rsi, -2944
add rdx, 3072
add rdi, 128
inc ebx; cmp ebx, 22; jne 4b
vmovapd ymm0, [rcx+71456]
vmovapd ymm1, [rcx+71488]
vmovapd ymm2, [rcx+71456]
vmovapd ymm3, [rcx+71488]
vmovapd ymm4, [rcx+71456]
vmovapd ymm5, [rcx+71488]
vmovapd ymm6, [rcx+71456]
vmovapd ymm7, [rcx+71488]
mov eax, 22
2:
vmovapd ymm8, [rsi+0]
vmovapd ymm9, [rdx+128]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm0
vsubpd ymm0, ymm0, ymm10
vfmadd231pd ymm0, ymm8, ymm9
vmovapd ymm11, [rdx+160]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm8, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm8, ymm11
vmovapd ymm13, [rdx+192]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm8, ymm4
vsubpd ymm4, ymm4, ymm14
vfmadd231pd ymm4, ymm8, ymm13
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rdx+224]
vmovapd ymm15, ymm1
vfmadd213pd ymm15, ymm8, ymm6
vsubpd ymm6, ymm6, ymm15
vfmadd231pd ymm6, ymm8, ymm1
vaddpd ymm1, ymm2, ymm3
vmovapd ymm2, [rsi+32]
vmovapd ymm3, [rdx+96]
vmovapd ymm8, ymm3
vfmadd213pd ymm8, ymm2, ymm10
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm2, ymm3
vaddpd ymm4, ymm4, ymm5
vmovapd ymm5, ymm9
vfmadd213pd ymm5, ymm2, ymm12
vsubpd ymm12, ymm12, ymm5
vfmadd231pd ymm12, ymm2, ymm9
vaddpd ymm6, ymm6, ymm7
vmovapd ymm7, ymm11
vfmadd213pd ymm7, ymm2, ymm14
vsubpd ymm14, ymm14, ymm7
vfmadd231pd ymm14, ymm2, ymm11
vaddpd ymm0, ymm10, ymm0
vmovapd ymm10, ymm13
vfmadd213pd ymm10, ymm2, ymm15
vsubpd ymm15, ymm15, ymm10
vfmadd231pd ymm15, ymm2, ymm13
vaddpd ymm1, ymm12, ymm1
vmovapd ymm2, [rsi+64]
vmovapd ymm12, [rdx+64]
vmovapd ymm13, ymm12
vfmadd213pd ymm13, ymm2, ymm8
vsubpd ymm8, ymm8, ymm13
vfmadd231pd ymm8, ymm2, ymm12
vaddpd ymm4, ymm14, ymm4
vmovapd ymm14, ymm3
vfmadd213pd ymm14, ymm2, ymm5
vsubpd ymm5, ymm5, ymm14
vfmadd231pd ymm5, ymm2, ymm3
vaddpd ymm6, ymm15, ymm6
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm2, ymm7
vsubpd ymm7, ymm7, ymm15
vfmadd231pd ymm7, ymm2, ymm9
vaddpd ymm0, ymm8, ymm0
vmovapd ymm8, ymm11
vfmadd213pd ymm8, ymm2, ymm10
vsubpd ymm10, ymm10, ymm8
vfmadd231pd ymm10, ymm2, ymm11
vaddpd ymm1, ymm5, ymm1
vmovapd ymm2, [rsi+96]
vmovapd ymm5, [rdx+32]
vmovapd ymm11, ymm5
vfmadd213pd ymm11, ymm2, ymm13
vsubpd ymm13, ymm13, ymm11
vfmadd231pd ymm13, ymm2, ymm5
vaddpd ymm4, ymm7, ymm4
vmovapd ymm5, ymm12
vfmadd213pd ymm5, ymm2, ymm14
vsubpd ymm7, ymm14, ymm5
vfmadd231pd ymm7, ymm2, ymm12
vaddpd ymm6, ymm10, ymm6
vmovapd ymm10, ymm3
vfmadd213pd ymm10, ymm2, ymm15
vsubpd ymm12, ymm15, ymm10
vfmadd231pd ymm12, ymm2, ymm3
vaddpd ymm0, ymm13, ymm0
vmovapd ymm3, ymm9
vfmadd213pd ymm3, ymm2, ymm8
vsubpd ymm8, ymm8, ymm3
vfmadd231pd ymm8, ymm2, ymm9
vaddpd ymm1, ymm7, ymm1
add rsi, 128
add rdx, -128
vaddpd ymm2, ymm12, ymm4
vaddpd ymm4, ymm8, ymm6
vmovapd ymm6, ymm3
vmovapd ymm3, ymm1
vmovapd ymm1, ymm0
vmovapd ymm0, ymm11
vmovapd ymm7, ymm4
vmovapd ymm4, ymm10
vmovapd ymm8, ymm5
vmovapd ymm5, ymm2
vmovapd ymm2, ymm8
dec eax; jnz 2b
vmovapd ymm8, [rsi+0]
vmovapd ymm9, [rdx+128]
vmovapd ymm10, ymm9
vfmadd213pd ymm10, ymm8, ymm0
vsubpd ymm0, ymm0, ymm10
vfmadd231pd ymm0, ymm8, ymm9
vmovapd ymm11, [rdx+160]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm8, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm8, ymm11
vmovapd ymm13, [rdx+192]
vmovapd ymm14, ymm13
vfmadd213pd ymm14, ymm8, ymm4
vsubpd ymm4, ymm4, ymm14
vfmadd231pd ymm4, ymm8, ymm13
vaddpd ymm0, ymm0, ymm1
vmovapd ymm1, [rdx+224]
vmovapd ymm15, ymm1
vfmadd213pd ymm15, ymm8, ymm6
vsubpd ymm6, ymm6, ymm15
vfmadd231pd ymm6, ymm8, ymm1
vaddpd ymm1, ymm2, ymm3
vaddpd ymm2, ymm4, ymm5
vaddpd ymm3, ymm6, ymm7
vpaddq ymm0, ymm0, [rdi+0]
vmovapd [rdi+0], ymm0
vpaddq ymm0, ymm10, [rcx+71520]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+71456]
vmovapd ymm4, [rcx+71488]
vmovapd ymm5, [rsi+32]
vmovapd ymm6, [rdx+3040]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm5, ymm0
vsubpd ymm0, ymm0, ymm7
vfmadd231pd ymm0, ymm5, ymm6
vmovapd ymm8, ymm9
vfmadd213pd ymm8, ymm5, ymm12
vsubpd ymm10, ymm12, ymm8
vfmadd231pd ymm10, ymm5, ymm9
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm5, ymm14
vsubpd ymm14, ymm14, ymm12
vfmadd231pd ymm14, ymm5, ymm11
vaddpd ymm0, ymm0, ymm4
vmovapd ymm4, ymm13
vfmadd213pd ymm4, ymm5, ymm15
vsubpd ymm15, ymm15, ymm4
vfmadd231pd ymm15, ymm5, ymm13
vaddpd ymm1, ymm10, ymm1
vaddpd ymm2, ymm14, ymm2
vaddpd ymm3, ymm15, ymm3
vpaddq ymm1, ymm1, [rdi+32]
vmovapd [rdi+32], ymm1
vpaddq ymm1, ymm8, [rcx+71520]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+71456]
vmovapd ymm5, [rcx+71488]
vmovapd ymm8, [rsi+64]
vmovapd ymm10, [rdx+3008]
vmovapd ymm13, ymm10
vfmadd213pd ymm13, ymm8, ymm7
vsubpd ymm7, ymm7, ymm13
vfmadd231pd ymm7, ymm8, ymm10
vmovapd ymm14, ymm6
vfmadd213pd ymm14, ymm8, ymm1
vsubpd ymm1, ymm1, ymm14
vfmadd231pd ymm1, ymm8, ymm6
vmovapd ymm15, ymm9
vfmadd213pd ymm15, ymm8, ymm12
vsubpd ymm12, ymm12, ymm15
vfmadd231pd ymm12, ymm8, ymm9
vaddpd ymm0, ymm7, ymm0
vmovapd ymm7, ymm11
vfmadd213pd ymm7, ymm8, ymm4
vsubpd ymm4, ymm4, ymm7
vfmadd231pd ymm4, ymm8, ymm11
vaddpd ymm1, ymm1, ymm5
vaddpd ymm2, ymm12, ymm2
vaddpd ymm3, ymm4, ymm3
vpaddq ymm2, ymm2, [rdi+64]
vmovapd [rdi+64], ymm2
vpaddq ymm2, ymm15, [rcx+71520]
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rcx+71456]
vmovapd ymm4, [rcx+71488]
vmovapd ymm5, [rsi+96]
vmovapd ymm8, [rdx+2976]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm5, ymm13
vsubpd ymm12, ymm13, ymm11
vfmadd231pd ymm12, ymm5, ymm8
vmovapd ymm8, ymm10
vfmadd213pd ymm8, ymm5, ymm14
vsubpd ymm13, ymm14, ymm8
vfmadd231pd ymm13, ymm5, ymm10
vmovapd ymm10, ymm6
vfmadd213pd ymm10, ymm5, ymm2
vsubpd ymm2, ymm2, ymm10
vfmadd231pd ymm2, ymm5, ymm6
vaddpd ymm0, ymm12, ymm0
vmovapd ymm6, ymm9
vfmadd213pd ymm6, ymm5, ymm7
vsubpd ymm7, ymm7, ymm6
vfmadd231pd ymm7, ymm5, ymm9
vaddpd ymm1, ymm13, ymm1
vaddpd ymm2, ymm2, ymm4
vaddpd ymm3, ymm7, ymm3
vpaddq ymm4, ymm6, [rcx+71552]
vpaddq ymm3, ymm3, [rdi+96]
vmovapd [rdi+96], ymm3
vpaddq ymm3, ymm4, [rdi+128]
vmovapd [rdi+128], ymm3
vmovapd ymm3, [rcx+71456]
vmovapd ymm3, [rcx+71488]
vpaddq ymm0, ymm0, [rdi+2944]
vmovapd [rdi+2944], ymm0
vpaddq ymm0, ymm11, [rcx+71520]
vmovapd [rdi+2976], ymm0
vpaddq ymm0, ymm1, [rdi+2976]
vmovapd [rdi+2976], ymm0
vpaddq ymm0, ymm8, [rcx+71520]
vmovapd [rdi+3008], ymm0
vpaddq ymm0, ymm2, [rdi+3008]
vmovapd [rdi+3008], ymm0
vpaddq ymm0, ymm10, [rcx+71520]
vmovapd [rdi+3040], ymm0
vpaddq ymm0, ymm3, [rdi+3040]
vmovapd [rdi+3040], ymm0
pop r14; pop rbx
vzeroupper
ret
"
        )
    }

    #[unsafe(naked)]
    unsafe extern "sysv64" fn reduce_4096(
        out: *mut u64,
        x: *const u64,
        y: *mut u64,
        pool: *const u64,
    ) {
        ::core::arch::naked_asm!(
            r"
.p2align 6
vmovapd ymm0, [rcx+71584]
vpaddq ymm1, ymm0, [rsi+2912]
vpsrlq ymm2, ymm1, 45
vmovapd ymm3, [rcx+71616]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+71648]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+71680]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+0]
vpaddq ymm5, ymm0, [rsi+2944]
vpsrlq ymm6, ymm5, 45
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+71712]
vsubpd ymm2, ymm2, ymm5
vmovapd [rdx+0], ymm2
vmulpd ymm2, ymm2, [rcx+32]
vpaddq ymm7, ymm0, [rsi+2976]
vpsrlq ymm8, ymm7, 45
vpand ymm7, ymm7, ymm3
vpor ymm7, ymm7, ymm4
vpaddq ymm6, ymm7, ymm6
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+32], ymm6
vfmadd231pd ymm1, ymm6, [rcx+64]
vpaddq ymm6, ymm0, [rsi+3008]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+64], ymm6
vfmadd231pd ymm2, ymm6, [rcx+96]
vpaddq ymm6, ymm0, [rsi+3040]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+96], ymm6
vfmadd231pd ymm1, ymm6, [rcx+128]
vpaddq ymm6, ymm0, [rsi+3072]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+128], ymm6
vfmadd231pd ymm2, ymm6, [rcx+160]
vpaddq ymm6, ymm0, [rsi+3104]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+160], ymm6
vfmadd231pd ymm1, ymm6, [rcx+192]
vpaddq ymm6, ymm0, [rsi+3136]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+192], ymm6
vfmadd231pd ymm2, ymm6, [rcx+224]
vpaddq ymm6, ymm0, [rsi+3168]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+224], ymm6
vfmadd231pd ymm1, ymm6, [rcx+256]
vpaddq ymm6, ymm0, [rsi+3200]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+256], ymm6
vfmadd231pd ymm2, ymm6, [rcx+288]
vpaddq ymm6, ymm0, [rsi+3232]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+288], ymm6
vfmadd231pd ymm1, ymm6, [rcx+320]
vpaddq ymm6, ymm0, [rsi+3264]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+320], ymm6
vfmadd231pd ymm2, ymm6, [rcx+352]
vpaddq ymm6, ymm0, [rsi+3296]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+352], ymm6
vfmadd231pd ymm1, ymm6, [rcx+384]
vpaddq ymm6, ymm0, [rsi+3328]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+384], ymm6
vfmadd231pd ymm2, ymm6, [rcx+416]
vpaddq ymm6, ymm0, [rsi+3360]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+416], ymm6
vfmadd231pd ymm1, ymm6, [rcx+448]
vpaddq ymm6, ymm0, [rsi+3392]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+448], ymm6
vfmadd231pd ymm2, ymm6, [rcx+480]
vpaddq ymm6, ymm0, [rsi+3424]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+480], ymm6
vfmadd231pd ymm1, ymm6, [rcx+512]
vpaddq ymm6, ymm0, [rsi+3456]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+512], ymm6
vfmadd231pd ymm2, ymm6, [rcx+544]
vpaddq ymm6, ymm0, [rsi+3488]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+544], ymm6
vfmadd231pd ymm1, ymm6, [rcx+576]
vpaddq ymm6, ymm0, [rsi+3520]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+576], ymm6
vfmadd231pd ymm2, ymm6, [rcx+608]
vpaddq ymm6, ymm0, [rsi+3552]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+608], ymm6
vfmadd231pd ymm1, ymm6, [rcx+640]
vpaddq ymm6, ymm0, [rsi+3584]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+640], ymm6
vfmadd231pd ymm2, ymm6, [rcx+672]
vpaddq ymm6, ymm0, [rsi+3616]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+672], ymm6
vfmadd231pd ymm1, ymm6, [rcx+704]
vpaddq ymm6, ymm0, [rsi+3648]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+704], ymm6
vfmadd231pd ymm2, ymm6, [rcx+736]
vpaddq ymm6, ymm0, [rsi+3680]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+736], ymm6
vfmadd231pd ymm1, ymm6, [rcx+768]
vpaddq ymm6, ymm0, [rsi+3712]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+768], ymm6
vfmadd231pd ymm2, ymm6, [rcx+800]
vpaddq ymm6, ymm0, [rsi+3744]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+800], ymm6
vfmadd231pd ymm1, ymm6, [rcx+832]
vpaddq ymm6, ymm0, [rsi+3776]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+832], ymm6
vfmadd231pd ymm2, ymm6, [rcx+864]
vpaddq ymm6, ymm0, [rsi+3808]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+864], ymm6
vfmadd231pd ymm1, ymm6, [rcx+896]
vpaddq ymm6, ymm0, [rsi+3840]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+896], ymm6
vfmadd231pd ymm2, ymm6, [rcx+928]
vpaddq ymm6, ymm0, [rsi+3872]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+928], ymm6
vfmadd231pd ymm1, ymm6, [rcx+960]
vpaddq ymm6, ymm0, [rsi+3904]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+960], ymm6
vfmadd231pd ymm2, ymm6, [rcx+992]
vpaddq ymm6, ymm0, [rsi+3936]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+992], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1024]
vpaddq ymm6, ymm0, [rsi+3968]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1024], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1056]
vpaddq ymm6, ymm0, [rsi+4000]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1056], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1088]
vpaddq ymm6, ymm0, [rsi+4032]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1088], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1120]
vpaddq ymm6, ymm0, [rsi+4064]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1120], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1152]
vpaddq ymm6, ymm0, [rsi+4096]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1152], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1184]
vpaddq ymm6, ymm0, [rsi+4128]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1184], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1216]
vpaddq ymm6, ymm0, [rsi+4160]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1216], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1248]
vpaddq ymm6, ymm0, [rsi+4192]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1248], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1280]
vpaddq ymm6, ymm0, [rsi+4224]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1280], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1312]
vpaddq ymm6, ymm0, [rsi+4256]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1312], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1344]
vpaddq ymm6, ymm0, [rsi+4288]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1344], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1376]
vpaddq ymm6, ymm0, [rsi+4320]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1376], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1408]
vpaddq ymm6, ymm0, [rsi+4352]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1408], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1440]
vpaddq ymm6, ymm0, [rsi+4384]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1440], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1472]
vpaddq ymm6, ymm0, [rsi+4416]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1472], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1504]
vpaddq ymm6, ymm0, [rsi+4448]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1504], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1536]
vpaddq ymm6, ymm0, [rsi+4480]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1536], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1568]
vpaddq ymm6, ymm0, [rsi+4512]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1568], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1600]
vpaddq ymm6, ymm0, [rsi+4544]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1600], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1632]
vpaddq ymm6, ymm0, [rsi+4576]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1632], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1664]
vpaddq ymm6, ymm0, [rsi+4608]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1664], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1696]
vpaddq ymm6, ymm0, [rsi+4640]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1696], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1728]
vpaddq ymm6, ymm0, [rsi+4672]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1728], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1760]
vpaddq ymm6, ymm0, [rsi+4704]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1760], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1792]
vpaddq ymm6, ymm0, [rsi+4736]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1792], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1824]
vpaddq ymm6, ymm0, [rsi+4768]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1824], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1856]
vpaddq ymm6, ymm0, [rsi+4800]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1856], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1888]
vpaddq ymm6, ymm0, [rsi+4832]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1888], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1920]
vpaddq ymm6, ymm0, [rsi+4864]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1920], ymm6
vfmadd231pd ymm2, ymm6, [rcx+1952]
vpaddq ymm6, ymm0, [rsi+4896]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1952], ymm6
vfmadd231pd ymm1, ymm6, [rcx+1984]
vpaddq ymm6, ymm0, [rsi+4928]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+1984], ymm6
vfmadd231pd ymm2, ymm6, [rcx+2016]
vpaddq ymm6, ymm0, [rsi+4960]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2016], ymm6
vfmadd231pd ymm1, ymm6, [rcx+2048]
vpaddq ymm6, ymm0, [rsi+4992]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2048], ymm6
vfmadd231pd ymm2, ymm6, [rcx+2080]
vpaddq ymm6, ymm0, [rsi+5024]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2080], ymm6
vfmadd231pd ymm1, ymm6, [rcx+2112]
vpaddq ymm6, ymm0, [rsi+5056]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2112], ymm6
vfmadd231pd ymm2, ymm6, [rcx+2144]
vpaddq ymm6, ymm0, [rsi+5088]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2144], ymm6
vfmadd231pd ymm1, ymm6, [rcx+2176]
vpaddq ymm6, ymm0, [rsi+5120]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2176], ymm6
vfmadd231pd ymm2, ymm6, [rcx+2208]
vpaddq ymm6, ymm0, [rsi+5152]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2208], ymm6
vfmadd231pd ymm1, ymm6, [rcx+2240]
vpaddq ymm6, ymm0, [rsi+5184]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2240], ymm6
vfmadd231pd ymm2, ymm6, [rcx+2272]
vpaddq ymm6, ymm0, [rsi+5216]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2272], ymm6
vfmadd231pd ymm1, ymm6, [rcx+2304]
vpaddq ymm6, ymm0, [rsi+5248]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2304], ymm6
vfmadd231pd ymm2, ymm6, [rcx+2336]
vpaddq ymm6, ymm0, [rsi+5280]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2336], ymm6
vfmadd231pd ymm1, ymm6, [rcx+2368]
vpaddq ymm6, ymm0, [rsi+5312]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2368], ymm6
vfmadd231pd ymm2, ymm6, [rcx+2400]
vpaddq ymm6, ymm0, [rsi+5344]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2400], ymm6
vfmadd231pd ymm1, ymm6, [rcx+2432]
vpaddq ymm6, ymm0, [rsi+5376]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2432], ymm6
vfmadd231pd ymm2, ymm6, [rcx+2464]
vpaddq ymm6, ymm0, [rsi+5408]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2464], ymm6
vfmadd231pd ymm1, ymm6, [rcx+2496]
vpaddq ymm6, ymm0, [rsi+5440]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2496], ymm6
vfmadd231pd ymm2, ymm6, [rcx+2528]
vpaddq ymm6, ymm0, [rsi+5472]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2528], ymm6
vfmadd231pd ymm1, ymm6, [rcx+2560]
vpaddq ymm6, ymm0, [rsi+5504]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2560], ymm6
vfmadd231pd ymm2, ymm6, [rcx+2592]
vpaddq ymm6, ymm0, [rsi+5536]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2592], ymm6
vfmadd231pd ymm1, ymm6, [rcx+2624]
vpaddq ymm6, ymm0, [rsi+5568]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2624], ymm6
vfmadd231pd ymm2, ymm6, [rcx+2656]
vpaddq ymm6, ymm0, [rsi+5600]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2656], ymm6
vfmadd231pd ymm1, ymm6, [rcx+2688]
vpaddq ymm6, ymm0, [rsi+5632]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2688], ymm6
vfmadd231pd ymm2, ymm6, [rcx+2720]
vpaddq ymm6, ymm0, [rsi+5664]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2720], ymm6
vfmadd231pd ymm1, ymm6, [rcx+2752]
vpaddq ymm6, ymm0, [rsi+5696]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2752], ymm6
vfmadd231pd ymm2, ymm6, [rcx+2784]
vpaddq ymm6, ymm0, [rsi+5728]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2784], ymm6
vfmadd231pd ymm1, ymm6, [rcx+2816]
vpaddq ymm6, ymm0, [rsi+5760]
vpsrlq ymm7, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm8
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2816], ymm6
vfmadd231pd ymm2, ymm6, [rcx+2848]
vpaddq ymm6, ymm0, [rsi+5792]
vpsrlq ymm8, ymm6, 45
vpand ymm6, ymm6, ymm3
vpor ymm6, ymm6, ymm4
vpaddq ymm6, ymm6, ymm7
vsubpd ymm6, ymm6, ymm5
vmovapd [rdx+2848], ymm6
vfmadd231pd ymm1, ymm6, [rcx+2880]
vpaddq ymm0, ymm0, [rsi+5824]
vpsrlq ymm6, ymm0, 45
vpand ymm0, ymm0, ymm3
vpor ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm8
vsubpd ymm0, ymm0, ymm5
vmovapd [rdx+2880], ymm0
vfmadd231pd ymm2, ymm0, [rcx+2912]
vmovapd ymm0, [rcx+71744]
vpaddq ymm0, ymm0, [rsi+5856]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+71488]
vmovapd [rdx+2912], ymm0
vfmadd231pd ymm1, ymm0, [rcx+2944]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+2944], ymm0
push rbx; push r14
lea r14, [rcx+2976]
vmovapd ymm0, [rcx+71456]
vmovapd ymm1, [rcx+71808]
xor ebx, ebx
4:
vmovapd ymm2, [rcx+71456]
vmovapd ymm3, [rcx+71488]
vmovapd ymm4, [rcx+71456]
vmovapd ymm5, [rcx+71488]
vmovapd ymm6, [rcx+71456]
vmovapd ymm7, [rcx+71488]
vmovapd ymm8, [rcx+71456]
vmovapd ymm9, [rcx+71488]
mov eax, 23
2:
vmovapd ymm10, [rdx+0]
vbroadcastsd ymm11, [r14+0]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm10, ymm11
vbroadcastsd ymm11, [r14+8]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm10, ymm11
vbroadcastsd ymm11, [r14+16]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm6
vsubpd ymm6, ymm6, ymm14
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+24]
vmovapd ymm11, ymm3
vfmadd213pd ymm11, ymm10, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm10, ymm3
vaddpd ymm3, ymm4, ymm5
vmovapd ymm4, [rdx+32]
vbroadcastsd ymm5, [r14+32]
vmovapd ymm10, ymm5
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm5
vaddpd ymm5, ymm6, ymm7
vbroadcastsd ymm6, [r14+40]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm4, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm4, ymm6
vaddpd ymm6, ymm8, ymm9
vbroadcastsd ymm8, [r14+48]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm4, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm4, ymm8
vaddpd ymm2, ymm12, ymm2
vbroadcastsd ymm8, [r14+56]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm4, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm4, ymm8
vaddpd ymm3, ymm13, ymm3
vmovapd ymm4, [rdx+64]
vbroadcastsd ymm8, [r14+64]
vmovapd ymm13, ymm8
vfmadd213pd ymm13, ymm4, ymm10
vsubpd ymm10, ymm10, ymm13
vfmadd231pd ymm10, ymm4, ymm8
vaddpd ymm5, ymm14, ymm5
vbroadcastsd ymm8, [r14+72]
vmovapd ymm14, ymm8
vfmadd213pd ymm14, ymm4, ymm7
vsubpd ymm7, ymm7, ymm14
vfmadd231pd ymm7, ymm4, ymm8
vaddpd ymm6, ymm11, ymm6
vbroadcastsd ymm8, [r14+80]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm4, ymm9
vsubpd ymm9, ymm9, ymm11
vfmadd231pd ymm9, ymm4, ymm8
vaddpd ymm2, ymm10, ymm2
vbroadcastsd ymm8, [r14+88]
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm8
vaddpd ymm3, ymm7, ymm3
vmovapd ymm4, [rdx+96]
vbroadcastsd ymm7, [r14+96]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm4, ymm13
vsubpd ymm13, ymm13, ymm8
vfmadd231pd ymm13, ymm4, ymm7
vaddpd ymm5, ymm9, ymm5
vbroadcastsd ymm7, [r14+104]
vmovapd ymm9, ymm7
vfmadd213pd ymm9, ymm4, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm4, ymm7
vaddpd ymm6, ymm12, ymm6
vbroadcastsd ymm7, [r14+112]
vmovapd ymm12, ymm7
vfmadd213pd ymm12, ymm4, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm4, ymm7
vaddpd ymm2, ymm13, ymm2
vbroadcastsd ymm7, [r14+120]
vmovapd ymm13, ymm7
vfmadd213pd ymm13, ymm4, ymm10
vsubpd ymm10, ymm10, ymm13
vfmadd231pd ymm10, ymm4, ymm7
vaddpd ymm3, ymm14, ymm3
add rdx, 128
add r14, 128
vaddpd ymm4, ymm11, ymm5
vaddpd ymm5, ymm10, ymm6
vmovapd ymm6, ymm12
vmovapd ymm7, ymm4
vmovapd ymm4, ymm9
vmovapd ymm9, ymm5
vmovapd ymm5, ymm3
vmovapd ymm3, ymm2
vmovapd ymm2, ymm8
vmovapd ymm8, ymm13
dec eax; jnz 2b
vmovapd ymm10, [rdx+0]
vbroadcastsd ymm11, [r14+0]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm10, ymm11
vbroadcastsd ymm11, [r14+8]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm10, ymm11
vbroadcastsd ymm11, [r14+16]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm6
vsubpd ymm6, ymm6, ymm14
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+24]
vmovapd ymm11, ymm3
vfmadd213pd ymm11, ymm10, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm10, ymm3
vaddpd ymm3, ymm4, ymm5
add rdx, 32
add r14, 32
vaddpd ymm4, ymm6, ymm7
vaddpd ymm5, ymm8, ymm9
vmovapd ymm6, [rcx+71840]
vpaddq ymm6, ymm6, [rsi+0]
vpaddq ymm0, ymm6, ymm0
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 45
vpand ymm0, ymm0, [rcx+71616]
vpor ymm0, ymm0, [rcx+71648]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+71712]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+71840]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm12
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm1, ymm0, 45
vpand ymm0, ymm0, [rcx+71616]
vpor ymm0, ymm0, [rcx+71648]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+71712]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+71840]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm13
vpaddq ymm0, ymm0, ymm4
vpsrlq ymm2, ymm0, 45
vpand ymm0, ymm0, [rcx+71616]
vpor ymm0, ymm0, [rcx+71648]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+71712]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+71840]
vpaddq ymm0, ymm0, [rsi+96]
vpaddq ymm0, ymm0, ymm14
vpaddq ymm0, ymm0, ymm5
vpsrlq ymm1, ymm0, 45
vpand ymm0, ymm0, [rcx+71616]
vpor ymm0, ymm0, [rcx+71648]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+71712]
vmovapd [rdi+96], ymm0
add rdx, -2976
add rsi, 128
add rdi, 128
vmovapd ymm0, ymm11
inc ebx; cmp ebx, 22; jne 4b
vmovapd ymm2, [rcx+71456]
vmovapd ymm3, [rcx+71488]
vmovapd ymm4, [rcx+71456]
vmovapd ymm5, [rcx+71488]
vmovapd ymm6, [rcx+71456]
vmovapd ymm7, [rcx+71488]
vmovapd ymm8, [rcx+71456]
vmovapd ymm9, [rcx+71488]
mov eax, 23
2:
vmovapd ymm10, [rdx+0]
vbroadcastsd ymm11, [r14+0]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm10, ymm11
vbroadcastsd ymm11, [r14+8]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm10, ymm11
vbroadcastsd ymm11, [r14+16]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm6
vsubpd ymm6, ymm6, ymm14
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+24]
vmovapd ymm11, ymm3
vfmadd213pd ymm11, ymm10, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm10, ymm3
vaddpd ymm3, ymm4, ymm5
vmovapd ymm4, [rdx+32]
vbroadcastsd ymm5, [r14+32]
vmovapd ymm10, ymm5
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm5
vaddpd ymm5, ymm6, ymm7
vbroadcastsd ymm6, [r14+40]
vmovapd ymm7, ymm6
vfmadd213pd ymm7, ymm4, ymm13
vsubpd ymm13, ymm13, ymm7
vfmadd231pd ymm13, ymm4, ymm6
vaddpd ymm6, ymm8, ymm9
vbroadcastsd ymm8, [r14+48]
vmovapd ymm9, ymm8
vfmadd213pd ymm9, ymm4, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm4, ymm8
vaddpd ymm2, ymm12, ymm2
vbroadcastsd ymm8, [r14+56]
vmovapd ymm12, ymm8
vfmadd213pd ymm12, ymm4, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm4, ymm8
vaddpd ymm3, ymm13, ymm3
vmovapd ymm4, [rdx+64]
vbroadcastsd ymm8, [r14+64]
vmovapd ymm13, ymm8
vfmadd213pd ymm13, ymm4, ymm10
vsubpd ymm10, ymm10, ymm13
vfmadd231pd ymm10, ymm4, ymm8
vaddpd ymm5, ymm14, ymm5
vbroadcastsd ymm8, [r14+72]
vmovapd ymm14, ymm8
vfmadd213pd ymm14, ymm4, ymm7
vsubpd ymm7, ymm7, ymm14
vfmadd231pd ymm7, ymm4, ymm8
vaddpd ymm6, ymm11, ymm6
vbroadcastsd ymm8, [r14+80]
vmovapd ymm11, ymm8
vfmadd213pd ymm11, ymm4, ymm9
vsubpd ymm9, ymm9, ymm11
vfmadd231pd ymm9, ymm4, ymm8
vaddpd ymm2, ymm10, ymm2
vbroadcastsd ymm8, [r14+88]
vmovapd ymm10, ymm8
vfmadd213pd ymm10, ymm4, ymm12
vsubpd ymm12, ymm12, ymm10
vfmadd231pd ymm12, ymm4, ymm8
vaddpd ymm3, ymm7, ymm3
vmovapd ymm4, [rdx+96]
vbroadcastsd ymm7, [r14+96]
vmovapd ymm8, ymm7
vfmadd213pd ymm8, ymm4, ymm13
vsubpd ymm13, ymm13, ymm8
vfmadd231pd ymm13, ymm4, ymm7
vaddpd ymm5, ymm9, ymm5
vbroadcastsd ymm7, [r14+104]
vmovapd ymm9, ymm7
vfmadd213pd ymm9, ymm4, ymm14
vsubpd ymm14, ymm14, ymm9
vfmadd231pd ymm14, ymm4, ymm7
vaddpd ymm6, ymm12, ymm6
vbroadcastsd ymm7, [r14+112]
vmovapd ymm12, ymm7
vfmadd213pd ymm12, ymm4, ymm11
vsubpd ymm11, ymm11, ymm12
vfmadd231pd ymm11, ymm4, ymm7
vaddpd ymm2, ymm13, ymm2
vbroadcastsd ymm7, [r14+120]
vmovapd ymm13, ymm7
vfmadd213pd ymm13, ymm4, ymm10
vsubpd ymm10, ymm10, ymm13
vfmadd231pd ymm10, ymm4, ymm7
vaddpd ymm3, ymm14, ymm3
add rdx, 128
add r14, 128
vaddpd ymm4, ymm11, ymm5
vaddpd ymm5, ymm10, ymm6
vmovapd ymm6, ymm12
vmovapd ymm7, ymm4
vmovapd ymm4, ymm9
vmovapd ymm9, ymm5
vmovapd ymm5, ymm3
vmovapd ymm3, ymm2
vmovapd ymm2, ymm8
vmovapd ymm8, ymm13
dec eax; jnz 2b
vmovapd ymm10, [rdx+0]
vbroadcastsd ymm11, [r14+0]
vmovapd ymm12, ymm11
vfmadd213pd ymm12, ymm10, ymm2
vsubpd ymm2, ymm2, ymm12
vfmadd231pd ymm2, ymm10, ymm11
vbroadcastsd ymm11, [r14+8]
vmovapd ymm13, ymm11
vfmadd213pd ymm13, ymm10, ymm4
vsubpd ymm4, ymm4, ymm13
vfmadd231pd ymm4, ymm10, ymm11
vbroadcastsd ymm11, [r14+16]
vmovapd ymm14, ymm11
vfmadd213pd ymm14, ymm10, ymm6
vsubpd ymm6, ymm6, ymm14
vfmadd231pd ymm6, ymm10, ymm11
vaddpd ymm2, ymm2, ymm3
vbroadcastsd ymm3, [r14+24]
vmovapd ymm11, ymm3
vfmadd213pd ymm11, ymm10, ymm8
vsubpd ymm8, ymm8, ymm11
vfmadd231pd ymm8, ymm10, ymm3
vaddpd ymm3, ymm4, ymm5
vaddpd ymm4, ymm6, ymm7
vaddpd ymm5, ymm8, ymm9
vmovapd ymm6, [rcx+71840]
vpaddq ymm6, ymm6, [rsi+0]
vpaddq ymm0, ymm6, ymm0
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 45
vpand ymm0, ymm0, [rcx+71616]
vpor ymm0, ymm0, [rcx+71648]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+71712]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+71840]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm12
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm1, ymm0, 45
vpand ymm0, ymm0, [rcx+71616]
vpor ymm0, ymm0, [rcx+71648]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+71712]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+71840]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm13
vpaddq ymm0, ymm0, ymm4
vpsrlq ymm2, ymm0, 45
vpand ymm0, ymm0, [rcx+71616]
vpor ymm0, ymm0, [rcx+71648]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+71712]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+71872]
vpaddq ymm0, ymm0, [rsi+96]
vpand ymm0, ymm0, [rcx+71616]
vpsllq ymm1, ymm11, 45
vpaddq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, ymm14
vpaddq ymm0, ymm0, ymm5
vpaddq ymm0, ymm0, [rcx+71904]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+71488]
vmovapd [rdi+96], ymm0
pop r14; pop rbx
vzeroupper
ret
"
        )
    }
}
