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
xor r9, r9
mov rdx, [rsi]
mulx r8, rax, rdx
mov r9, 0
adcx r9, r9
adox r9, rax
mov [rdi], r9
mov r9, 0
adcx r9, r9
adox r9, r8
mov [rdi+8], r9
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
mov r9, 0
adcx r9, r9
adox r9, rax
mov [rdi], r9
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
mov r9, 0
adcx r9, r9
adox r9, rax
mov [rdi], r9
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
mov r9, 0
adcx r9, r9
adox r9, rax
mov [rdi], r9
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
mov r9, 0
adcx r9, r9
adox r9, rax
mov [rdi], r9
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
mov r9, 0
adcx r9, r9
adox r9, rax
mov [rdi], r9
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
mov r9, 0
adcx r9, r9
adox r9, rax
mov [rdi], r9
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
mov r9, 0
adcx r9, r9
adox r9, rax
mov [rdi], r9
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
mov r8, rdx
mov rax, [rcx]
mov [rsp+64], rax
mov rax, [rcx+8]
mov [rsp+72], rax
mov rax, [rcx+16]
mov [rsp+80], rax
mov rax, [rcx+24]
mov [rsp+88], rax
mov r8, rsi
mov r9, r8
add r9, [rsp+64]
sub rdi, r8
mov rax, [rsp+72]
mov [rsp+96], rax
cmp rax, 0
je 5f
4:
xor r11, r11
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
mov rdx, [r8+8]
xor rax, rax
mov r10, [r8+rdi+8]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
mov rax, 0
adox r11, rax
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
xor r11, r11
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
mov rdx, [r8+8]
xor rax, rax
mov r10, [r8+rdi+8]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
mov rax, 0
adox r11, rax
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
mov r8, rdx
mov rax, [rcx]
mov [rsp+64], rax
mov rax, [rcx+8]
mov [rsp+72], rax
mov rax, [rcx+16]
mov [rsp+80], rax
mov rax, [rcx+24]
mov [rsp+88], rax
mov r8, rsi
mov r9, r8
add r9, [rsp+64]
sub rdi, r8
mov rax, [rsp+72]
mov [rsp+96], rax
cmp rax, 0
je 5f
4:
xor r11, r11
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
xor r13, r13
mov rdx, [r8+8]
xor rax, rax
mov r10, [r8+rdi+8]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
mov rax, 0
adox r11, rax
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
xor r11, r11
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
mov rdx, [r8+8]
xor rax, rax
mov r10, [r8+rdi+8]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
mov rax, 0
adox r11, rax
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
mov r8, rdx
mov rax, [rcx]
mov [rsp+64], rax
mov rax, [rcx+8]
mov [rsp+72], rax
mov rax, [rcx+16]
mov [rsp+80], rax
mov rax, [rcx+24]
mov [rsp+88], rax
mov r8, rsi
mov r9, r8
add r9, [rsp+64]
sub rdi, r8
mov rax, [rsp+72]
mov [rsp+96], rax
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
mov rdx, [r8+8]
xor rax, rax
mov r10, [r8+rdi+8]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
mov rax, 0
adox r11, rax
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
xor r11, r11
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
xor r13, r13
mov rdx, [r8+8]
xor rax, rax
mov r10, [r8+rdi+8]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
mov rax, 0
adox r11, rax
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
mov r8, rdx
mov rax, [rcx]
mov [rsp+64], rax
mov rax, [rcx+8]
mov [rsp+72], rax
mov rax, [rcx+16]
mov [rsp+80], rax
mov rax, [rcx+24]
mov [rsp+88], rax
mov r8, rsi
mov r9, r8
add r9, [rsp+64]
sub rdi, r8
mov rax, [rsp+72]
mov [rsp+96], rax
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
xor r15, r15
mov rdx, [r8+8]
xor rax, rax
mov r10, [r8+rdi+8]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
mov rax, 0
adox r11, rax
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
xor r11, r11
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
xor r13, r13
xor r14, r14
mov rdx, [r8+8]
xor rax, rax
mov r10, [r8+rdi+8]
adox r10, r11
mulx r11, rax, [rsi]
adcx r10, rax
mov rax, 0
adox r11, rax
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
xor r9, r9
xor r10, r10
xor r11, r11
mov rax, [rsi]
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi], r9
xor r9, r9
mov [rdi+8], r10
xor r10, r10
mov [rdi+16], r11
xor r11, r11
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
xor r8, r8
xor r9, r9
xor r10, r10
mov rax, [rsi]
mul qword ptr [rsi]
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi], r8
xor r8, r8
mov [rdi+8], r9
xor r9, r9
mov [rdi+16], r10
xor r10, r10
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
xor r9, r9
xor r10, r10
xor r11, r11
add r9, [rsi]
adc r10, 0
adc r11, 0
mov rax, r9
imul rax, [r8+8]
mov [rdi], rax
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
xor r9, r9
mov [rdi], r10
xor r10, r10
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
xor r9, r9
xor r10, r10
xor r11, r11
mov rax, [rsi]
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
mov rax, [rsi+8]
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+8], r10
xor r10, r10
mov rax, [rsi+8]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+16], r11
xor r11, r11
mov [rdi+24], r9
xor r9, r9
mov [rdi+32], r10
xor r10, r10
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
xor r8, r8
xor r9, r9
xor r10, r10
mov rax, [rsi]
mul qword ptr [rsi]
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi], r8
xor r8, r8
mov rax, [rsi]
mul qword ptr [rsi+8]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+8], r9
xor r9, r9
mov rax, [rsi+8]
mul qword ptr [rsi+8]
add r10, rax
adc r8, rdx
adc r9, 0
mov [rdi+16], r10
xor r10, r10
mov [rdi+24], r8
xor r8, r8
mov [rdi+32], r9
xor r9, r9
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
xor r9, r9
xor r10, r10
xor r11, r11
add r9, [rsi]
adc r10, 0
adc r11, 0
mov rax, r9
imul rax, [r8+16]
mov [rdi], rax
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
xor r9, r9
mov rax, [rdi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
add r10, [rsi+8]
adc r11, 0
adc r9, 0
mov rax, r10
imul rax, [r8+16]
mov [rdi+8], rax
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
xor r10, r10
mov rax, [rdi+8]
mul qword ptr [r8+8]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi], r11
xor r11, r11
mov [rdi+8], r9
xor r9, r9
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
xor r9, r9
xor r10, r10
xor r11, r11
mov rax, [rsi]
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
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
adc r10, 0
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
xor r9, r9
mov rax, [rsi+16]
mul qword ptr [r8+16]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+32], r10
xor r10, r10
mov [rdi+40], r11
xor r11, r11
mov [rdi+48], r9
xor r9, r9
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
xor r8, r8
xor r9, r9
xor r10, r10
mov rax, [rsi]
mul qword ptr [rsi]
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi], r8
xor r8, r8
mov rax, [rsi]
mul qword ptr [rsi+8]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+8], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [rsi+16]
add r10, rax
adc r8, rdx
adc r9, 0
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
xor r8, r8
mov rax, [rsi+16]
mul qword ptr [rsi+16]
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+32], r9
xor r9, r9
mov [rdi+40], r10
xor r10, r10
mov [rdi+48], r8
xor r8, r8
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
xor r9, r9
xor r10, r10
xor r11, r11
add r9, [rsi]
adc r10, 0
adc r11, 0
mov rax, r9
imul rax, [r8+24]
mov [rdi], rax
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
xor r9, r9
mov rax, [rdi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
add r10, [rsi+8]
adc r11, 0
adc r9, 0
mov rax, r10
imul rax, [r8+24]
mov [rdi+8], rax
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
xor r10, r10
mov rax, [rdi]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
adc r10, 0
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
xor r11, r11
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
xor r9, r9
mov rax, [rdi+16]
mul qword ptr [r8+16]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+8], r10
xor r10, r10
mov [rdi+16], r11
xor r11, r11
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
xor r9, r9
xor r10, r10
xor r11, r11
mov rax, [rsi]
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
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
adc r10, 0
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
xor r11, r11
mov rax, [rsi+24]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi+48], r9
xor r9, r9
mov [rdi+56], r10
xor r10, r10
mov [rdi+64], r11
xor r11, r11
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
xor r8, r8
xor r9, r9
xor r10, r10
mov rax, [rsi]
mul qword ptr [rsi]
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi], r8
xor r8, r8
mov rax, [rsi]
mul qword ptr [rsi+8]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+8], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [rsi+16]
add r10, rax
adc r8, rdx
adc r9, 0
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
xor r10, r10
mov rax, [rsi+24]
mul qword ptr [rsi+24]
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi+48], r8
xor r8, r8
mov [rdi+56], r9
xor r9, r9
mov [rdi+64], r10
xor r10, r10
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
xor r9, r9
xor r10, r10
xor r11, r11
add r9, [rsi]
adc r10, 0
adc r11, 0
mov rax, r9
imul rax, [r8+32]
mov [rdi], rax
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
xor r9, r9
mov rax, [rdi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
add r10, [rsi+8]
adc r11, 0
adc r9, 0
mov rax, r10
imul rax, [r8+32]
mov [rdi+8], rax
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
xor r10, r10
mov rax, [rdi]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
adc r10, 0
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
xor r11, r11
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
xor r9, r9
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
xor r11, r11
mov rax, [rdi+24]
mul qword ptr [r8+24]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi+16], r9
xor r9, r9
mov [rdi+24], r10
xor r10, r10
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
xor r9, r9
xor r10, r10
xor r11, r11
mov rax, [rsi]
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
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
adc r10, 0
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
xor r10, r10
mov rax, [rsi+32]
mul qword ptr [r8+32]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+64], r11
xor r11, r11
mov [rdi+72], r9
xor r9, r9
mov [rdi+80], r10
xor r10, r10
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
xor r8, r8
xor r9, r9
xor r10, r10
mov rax, [rsi]
mul qword ptr [rsi]
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi], r8
xor r8, r8
mov rax, [rsi]
mul qword ptr [rsi+8]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+8], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [rsi+16]
add r10, rax
adc r8, rdx
adc r9, 0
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
xor r9, r9
mov rax, [rsi+32]
mul qword ptr [rsi+32]
add r10, rax
adc r8, rdx
adc r9, 0
mov [rdi+64], r10
xor r10, r10
mov [rdi+72], r8
xor r8, r8
mov [rdi+80], r9
xor r9, r9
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
xor r9, r9
xor r10, r10
xor r11, r11
add r9, [rsi]
adc r10, 0
adc r11, 0
mov rax, r9
imul rax, [r8+40]
mov [rdi], rax
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
xor r9, r9
mov rax, [rdi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
add r10, [rsi+8]
adc r11, 0
adc r9, 0
mov rax, r10
imul rax, [r8+40]
mov [rdi+8], rax
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
xor r10, r10
mov rax, [rdi]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
adc r10, 0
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
xor r11, r11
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
xor r9, r9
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
xor r10, r10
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
xor r10, r10
mov rax, [rdi+32]
mul qword ptr [r8+32]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+24], r11
xor r11, r11
mov [rdi+32], r9
xor r9, r9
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
xor r9, r9
xor r10, r10
xor r11, r11
mov rax, [rsi]
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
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
adc r10, 0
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
xor r9, r9
mov rax, [rsi+40]
mul qword ptr [r8+40]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+80], r10
xor r10, r10
mov [rdi+88], r11
xor r11, r11
mov [rdi+96], r9
xor r9, r9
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
xor r8, r8
xor r9, r9
xor r10, r10
mov rax, [rsi]
mul qword ptr [rsi]
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi], r8
xor r8, r8
mov rax, [rsi]
mul qword ptr [rsi+8]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+8], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [rsi+16]
add r10, rax
adc r8, rdx
adc r9, 0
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
xor r8, r8
mov rax, [rsi+40]
mul qword ptr [rsi+40]
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+80], r9
xor r9, r9
mov [rdi+88], r10
xor r10, r10
mov [rdi+96], r8
xor r8, r8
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
xor r9, r9
xor r10, r10
xor r11, r11
add r9, [rsi]
adc r10, 0
adc r11, 0
mov rax, r9
imul rax, [r8+48]
mov [rdi], rax
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
xor r9, r9
mov rax, [rdi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
add r10, [rsi+8]
adc r11, 0
adc r9, 0
mov rax, r10
imul rax, [r8+48]
mov [rdi+8], rax
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
xor r10, r10
mov rax, [rdi]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
adc r10, 0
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
xor r11, r11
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
xor r9, r9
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
xor r10, r10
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
xor r11, r11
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
xor r9, r9
mov rax, [rdi+40]
mul qword ptr [r8+40]
add r10, rax
adc r11, rdx
adc r9, 0
mov [rdi+32], r10
xor r10, r10
mov [rdi+40], r11
xor r11, r11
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
xor r9, r9
xor r10, r10
xor r11, r11
mov rax, [rsi]
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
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
adc r10, 0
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
xor r11, r11
mov rax, [rsi+48]
mul qword ptr [r8+48]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi+96], r9
xor r9, r9
mov [rdi+104], r10
xor r10, r10
mov [rdi+112], r11
xor r11, r11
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
xor r8, r8
xor r9, r9
xor r10, r10
mov rax, [rsi]
mul qword ptr [rsi]
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi], r8
xor r8, r8
mov rax, [rsi]
mul qword ptr [rsi+8]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+8], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [rsi+16]
add r10, rax
adc r8, rdx
adc r9, 0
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
xor r10, r10
mov rax, [rsi+48]
mul qword ptr [rsi+48]
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi+96], r8
xor r8, r8
mov [rdi+104], r9
xor r9, r9
mov [rdi+112], r10
xor r10, r10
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
xor r9, r9
xor r10, r10
xor r11, r11
add r9, [rsi]
adc r10, 0
adc r11, 0
mov rax, r9
imul rax, [r8+56]
mov [rdi], rax
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
xor r9, r9
mov rax, [rdi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
add r10, [rsi+8]
adc r11, 0
adc r9, 0
mov rax, r10
imul rax, [r8+56]
mov [rdi+8], rax
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
xor r10, r10
mov rax, [rdi]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
adc r10, 0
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
xor r11, r11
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
xor r9, r9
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
xor r10, r10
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
xor r11, r11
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
xor r9, r9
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
xor r11, r11
mov rax, [rdi+48]
mul qword ptr [r8+48]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi+40], r9
xor r9, r9
mov [rdi+48], r10
xor r10, r10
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
xor r9, r9
xor r10, r10
xor r11, r11
mov rax, [rsi]
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
mov [rdi], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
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
adc r10, 0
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
xor r10, r10
mov rax, [rsi+56]
mul qword ptr [r8+56]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+112], r11
xor r11, r11
mov [rdi+120], r9
xor r9, r9
mov [rdi+128], r10
xor r10, r10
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
xor r8, r8
xor r9, r9
xor r10, r10
mov rax, [rsi]
mul qword ptr [rsi]
add r8, rax
adc r9, rdx
adc r10, 0
mov [rdi], r8
xor r8, r8
mov rax, [rsi]
mul qword ptr [rsi+8]
add r9, rax
adc r10, rdx
adc r8, 0
add r9, rax
adc r10, rdx
adc r8, 0
mov [rdi+8], r9
xor r9, r9
mov rax, [rsi]
mul qword ptr [rsi+16]
add r10, rax
adc r8, rdx
adc r9, 0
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
xor r9, r9
mov rax, [rsi+56]
mul qword ptr [rsi+56]
add r10, rax
adc r8, rdx
adc r9, 0
mov [rdi+112], r10
xor r10, r10
mov [rdi+120], r8
xor r8, r8
mov [rdi+128], r9
xor r9, r9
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
xor r9, r9
xor r10, r10
xor r11, r11
add r9, [rsi]
adc r10, 0
adc r11, 0
mov rax, r9
imul rax, [r8+64]
mov [rdi], rax
mul qword ptr [r8]
add r9, rax
adc r10, rdx
adc r11, 0
xor r9, r9
mov rax, [rdi]
mul qword ptr [r8+8]
add r10, rax
adc r11, rdx
adc r9, 0
add r10, [rsi+8]
adc r11, 0
adc r9, 0
mov rax, r10
imul rax, [r8+64]
mov [rdi+8], rax
mul qword ptr [r8]
add r10, rax
adc r11, rdx
adc r9, 0
xor r10, r10
mov rax, [rdi]
mul qword ptr [r8+16]
add r11, rax
adc r9, rdx
adc r10, 0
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
xor r11, r11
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
xor r9, r9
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
xor r10, r10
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
xor r11, r11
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
xor r9, r9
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
xor r10, r10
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
xor r10, r10
mov rax, [rdi+56]
mul qword ptr [r8+56]
add r11, rax
adc r9, rdx
adc r10, 0
mov [rdi+48], r11
xor r11, r11
mov [rdi+56], r9
xor r9, r9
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
mov r8, rdx
mov rax, [rcx]
mov [rsp+56], rax
mov rax, [rcx+8]
mov [rsp+64], rax
mov rax, [rcx+16]
mov [rsp+72], rax
mov rax, [rcx+24]
mov [rsp+80], rax
mov r8, rsi
mov r9, r8
add r9, [rsp+56]
sub rdi, r8
mov rax, [rsp+64]
mov [rsp+88], rax
cmp rax, 0
je 5f
4:
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
xor r13, r13
mov r11, [r8+8]
mov r10, [r8+rdi+8]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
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
add rax, rbx
adc rdx, 0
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
add rax, rbp
adc rdx, 0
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
add rax, r12
adc rdx, 0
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
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
mov r11, [r8+8]
mov r10, [r8+rdi+8]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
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
add rax, rbx
adc rdx, 0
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
add rax, rbp
adc rdx, 0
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
mov r8, rdx
mov rax, [rcx]
mov [rsp+56], rax
mov rax, [rcx+8]
mov [rsp+64], rax
mov rax, [rcx+16]
mov [rsp+72], rax
mov rax, [rcx+24]
mov [rsp+80], rax
mov r8, rsi
mov r9, r8
add r9, [rsp+56]
sub rdi, r8
mov rax, [rsp+64]
mov [rsp+88], rax
cmp rax, 0
je 5f
4:
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
xor r13, r13
xor r14, r14
mov r11, [r8+8]
mov r10, [r8+rdi+8]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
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
add rax, rbx
adc rdx, 0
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
add rax, rbp
adc rdx, 0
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
add rax, r12
adc rdx, 0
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
add rax, r13
adc rdx, 0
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
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
xor r13, r13
mov r11, [r8+8]
mov r10, [r8+rdi+8]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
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
add rax, rbx
adc rdx, 0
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
add rax, rbp
adc rdx, 0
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
add rax, r12
adc rdx, 0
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
cmp rax, 0
je 5f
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
mov r8, rdx
mov rax, [rcx]
mov [rsp+56], rax
mov rax, [rcx+8]
mov [rsp+64], rax
mov rax, [rcx+16]
mov [rsp+72], rax
mov rax, [rcx+24]
mov [rsp+80], rax
mov r8, rsi
mov r9, r8
add r9, [rsp+56]
sub rdi, r8
mov rax, [rsp+64]
mov [rsp+88], rax
cmp rax, 0
je 5f
4:
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
xor r13, r13
xor r14, r14
xor r15, r15
mov r11, [r8+8]
mov r10, [r8+rdi+8]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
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
add rax, rbx
adc rdx, 0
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
add rax, rbp
adc rdx, 0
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
add rax, r12
adc rdx, 0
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
add rax, r13
adc rdx, 0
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
add rax, r14
adc rdx, 0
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
xor rcx, rcx
xor rbx, rbx
xor rbp, rbp
xor r12, r12
xor r13, r13
xor r14, r14
mov r11, [r8+8]
mov r10, [r8+rdi+8]
mov rax, [rsi]
mul r11
add rax, rcx
adc rdx, 0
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
add rax, rbx
adc rdx, 0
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
add rax, rbp
adc rdx, 0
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
add rax, r12
adc rdx, 0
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
add rax, r13
adc rdx, 0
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
cmp rax, 0
je 5f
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
mod avx2 {
    use super::rt;

    /// The compiler has proved each exact for every modulus of its length.
    pub static LANES: [rt::LaneKernels; 7] = [
        rt::LaneKernels {
            bits: 512,
            digits: 11,
            width: 47,
            constants: &[
                0, 0xbcc8000000000000, 0x4628000000000000, 0x4338000000000000,
                0x76a0000000000000, 0xb9d8000000000000, 0x8000400000000000,
                0x00007fffffffffff, 0x4330000000000000, 0x4330400000000000,
                0x4330400000010000, 0x4337ffffffff0000, 0x0000000000010000,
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
                0, 0xbcc8000000000000, 0x4618000000000000, 0x4338000000000000,
                0x76b0000000000000, 0xb9e8000000000000, 0x8000200000000000,
                0x00003fffffffffff, 0x4330000000000000, 0x4330200000000000,
                0x4330200000020000, 0x4337fffffffe0000, 0x0000000000020000,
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
                0, 0xbcc8000000000000, 0x4628000000000000, 0x4338000000000000,
                0x76a0000000000000, 0xb9d8000000000000, 0x8000400000000000,
                0x00007fffffffffff, 0x4330000000000000, 0x4330400000000000,
                0x4330400000010000, 0x4337ffffffff0000, 0x0000000000010000,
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
                0, 0xbcc8000000000000, 0x4618000000000000, 0x4338000000000000,
                0x76b0000000000000, 0xb9e8000000000000, 0x8000200000000000,
                0x00003fffffffffff, 0x4330000000000000, 0x4330200000000000,
                0x4330200000020000, 0x4337fffffffe0000, 0x0000000000020000,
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
                0, 0xbcc8000000000000, 0x4618000000000000, 0x4338000000000000,
                0x76b0000000000000, 0xb9e8000000000000, 0x8000200000000000,
                0x00003fffffffffff, 0x4330000000000000, 0x4330200000000000,
                0x4330200000020000, 0x4337fffffffe0000, 0x0000000000020000,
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
                0, 0xbcc8000000000000, 0x4608000000000000, 0x4338000000000000,
                0x76c0000000000000, 0xb9f8000000000000, 0x8000100000000000,
                0x00001fffffffffff, 0x4330000000000000, 0x4330100000000000,
                0x4330100000040000, 0x4337fffffffc0000, 0x0000000000040000,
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
                0, 0xbcc8000000000000, 0x4608000000000000, 0x4338000000000000,
                0x76c0000000000000, 0xb9f8000000000000, 0x8000100000000000,
                0x00001fffffffffff, 0x4330000000000000, 0x4330100000000000,
                0x4330100000040000, 0x4337fffffffc0000, 0x0000000000040000,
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
vmovapd [rdi+704], ymm0
vmovapd [rdi+736], ymm0
vmovapd ymm0, [rcx+1568]
vmovapd [rdi+0], ymm0
vmovapd [rdi+352], ymm0
push rbx; push r14
add rdx, -128
xor ebx, ebx
4:
vmovapd ymm0, [rcx+1600]
vmovapd ymm1, [rcx+1632]
vmovapd ymm2, [rcx+1600]
vmovapd ymm3, [rcx+1632]
vmovapd ymm4, [rcx+1600]
vmovapd ymm5, [rcx+1632]
vmovapd ymm6, [rcx+1600]
vmovapd ymm7, [rcx+1632]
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
vpaddq ymm0, ymm10, [rcx+1664]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+1600]
vmovapd ymm4, [rcx+1632]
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
vpaddq ymm1, ymm8, [rcx+1664]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+1600]
vmovapd ymm5, [rcx+1632]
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
vpaddq ymm2, ymm15, [rcx+1664]
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rcx+1600]
vmovapd ymm4, [rcx+1632]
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
vpaddq ymm3, ymm6, [rcx+1664]
vmovapd [rdi+128], ymm3
vmovapd ymm3, [rcx+1600]
vmovapd ymm4, [rcx+1632]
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
vpaddq ymm0, ymm13, [rcx+1664]
vmovapd [rdi+384], ymm0
vpaddq ymm0, ymm1, [rdi+384]
vmovapd [rdi+384], ymm0
vpaddq ymm0, ymm12, [rcx+1664]
vmovapd [rdi+416], ymm0
vpaddq ymm0, ymm2, [rdi+416]
vmovapd [rdi+416], ymm0
vpaddq ymm0, ymm8, [rcx+1664]
vmovapd [rdi+448], ymm0
vpaddq ymm0, ymm3, [rdi+448]
vmovapd [rdi+448], ymm0
vpaddq ymm0, ymm6, [rcx+1664]
vmovapd [rdi+480], ymm0
add rsi, -352
add rdx, 480
add rdi, 128
inc ebx; cmp ebx, 2; jne 4b
vmovapd ymm0, [rcx+1600]
vmovapd ymm1, [rcx+1632]
vmovapd ymm2, [rcx+1600]
vmovapd ymm3, [rcx+1632]
vmovapd ymm4, [rcx+1600]
vmovapd ymm5, [rcx+1632]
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
vpaddq ymm0, ymm8, [rcx+1664]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+1600]
vmovapd ymm3, [rcx+1632]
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
vpaddq ymm1, ymm8, [rcx+1664]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+1600]
vmovapd ymm3, [rcx+1632]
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
vpaddq ymm3, ymm5, [rcx+1696]
vpaddq ymm2, ymm2, [rdi+64]
vmovapd [rdi+64], ymm2
vpaddq ymm2, ymm3, [rdi+96]
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rcx+1600]
vmovapd ymm2, [rcx+1632]
add rsi, 96
add rdx, -96
vpaddq ymm0, ymm0, [rdi+352]
vmovapd [rdi+352], ymm0
vpaddq ymm0, ymm9, [rcx+1664]
vmovapd [rdi+384], ymm0
vpaddq ymm0, ymm1, [rdi+384]
vmovapd [rdi+384], ymm0
vpaddq ymm0, ymm8, [rcx+1664]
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
vmovapd ymm0, [rcx+1728]
vpaddq ymm1, ymm0, [rsi+320]
vpsrlq ymm2, ymm1, 47
vmovapd ymm3, [rcx+1760]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+1792]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+1824]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+0]
vpaddq ymm5, ymm0, [rsi+352]
vpsrlq ymm6, ymm5, 47
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+1856]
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
vmovapd ymm0, [rcx+1888]
vpaddq ymm0, ymm0, [rsi+672]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+1632]
vmovapd [rdx+320], ymm0
vfmadd231pd ymm2, ymm0, [rcx+352]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+352], ymm0
vmovapd ymm0, [rcx+1536]
vmovapd [rdi+352], ymm0
push rbx; push r14
lea r14, [rcx+384]
vmovapd ymm0, [rcx+1600]
vmovapd ymm1, [rcx+1920]
xor ebx, ebx
4:
vmovapd ymm2, [rcx+1600]
vmovapd ymm3, [rcx+1632]
vmovapd ymm4, [rcx+1600]
vmovapd ymm5, [rcx+1632]
vmovapd ymm6, [rcx+1600]
vmovapd ymm7, [rcx+1632]
vmovapd ymm8, [rcx+1600]
vmovapd ymm9, [rcx+1632]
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
vpand ymm0, ymm0, [rcx+1760]
vpor ymm0, ymm0, [rcx+1792]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+1856]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+1952]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm5
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+1760]
vpor ymm0, ymm0, [rcx+1792]
vpaddq ymm0, ymm0, ymm3
vsubpd ymm0, ymm0, [rcx+1856]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+1952]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm7
vpsrlq ymm2, ymm0, 47
vpand ymm0, ymm0, [rcx+1760]
vpor ymm0, ymm0, [rcx+1792]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+1856]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+1952]
vpaddq ymm0, ymm0, [rsi+96]
vpaddq ymm0, ymm0, ymm6
vpaddq ymm0, ymm0, ymm9
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+1760]
vpor ymm0, ymm0, [rcx+1792]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+1856]
vmovapd [rdi+96], ymm0
add rdx, -384
add rsi, 128
add rdi, 128
vmovapd ymm0, ymm8
inc ebx; cmp ebx, 2; jne 4b
vmovapd ymm2, [rcx+1600]
vmovapd ymm3, [rcx+1632]
vmovapd ymm4, [rcx+1600]
vmovapd ymm5, [rcx+1632]
vmovapd ymm6, [rcx+1600]
vmovapd ymm7, [rcx+1632]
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
vpand ymm0, ymm0, [rcx+1760]
vpor ymm0, ymm0, [rcx+1792]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+1856]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+1952]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm5
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+1760]
vpor ymm0, ymm0, [rcx+1792]
vpaddq ymm0, ymm0, ymm3
vsubpd ymm0, ymm0, [rcx+1856]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+1984]
vpaddq ymm0, ymm0, [rsi+64]
vpand ymm0, ymm0, [rcx+1760]
vpsllq ymm2, ymm6, 47
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, ymm4
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, [rcx+2016]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+1632]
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
vmovapd [rdi+1088], ymm0
vmovapd [rdi+1120], ymm0
vmovapd ymm0, [rcx+3488]
vmovapd [rdi+0], ymm0
vmovapd [rdi+544], ymm0
push rbx; push r14
add rdx, -128
xor ebx, ebx
4:
vmovapd ymm0, [rcx+3520]
vmovapd ymm1, [rcx+3552]
vmovapd ymm2, [rcx+3520]
vmovapd ymm3, [rcx+3552]
vmovapd ymm4, [rcx+3520]
vmovapd ymm5, [rcx+3552]
vmovapd ymm6, [rcx+3520]
vmovapd ymm7, [rcx+3552]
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
vpaddq ymm0, ymm10, [rcx+3584]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+3520]
vmovapd ymm4, [rcx+3552]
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
vpaddq ymm1, ymm8, [rcx+3584]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+3520]
vmovapd ymm5, [rcx+3552]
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
vpaddq ymm2, ymm15, [rcx+3584]
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rcx+3520]
vmovapd ymm4, [rcx+3552]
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
vpaddq ymm3, ymm6, [rcx+3584]
vmovapd [rdi+128], ymm3
vmovapd ymm3, [rcx+3520]
vmovapd ymm4, [rcx+3552]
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
vpaddq ymm0, ymm7, [rcx+3584]
vmovapd [rdi+576], ymm0
vpaddq ymm0, ymm1, [rdi+576]
vmovapd [rdi+576], ymm0
vpaddq ymm0, ymm11, [rcx+3584]
vmovapd [rdi+608], ymm0
vpaddq ymm0, ymm2, [rdi+608]
vmovapd [rdi+608], ymm0
vpaddq ymm0, ymm12, [rcx+3584]
vmovapd [rdi+640], ymm0
vpaddq ymm0, ymm3, [rdi+640]
vmovapd [rdi+640], ymm0
vpaddq ymm0, ymm9, [rcx+3584]
vmovapd [rdi+672], ymm0
add rsi, -544
add rdx, 672
add rdi, 128
inc ebx; cmp ebx, 4; jne 4b
vmovapd ymm0, [rcx+3520]
vmovapd ymm1, [rcx+3552]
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
vpaddq ymm1, ymm4, [rcx+3616]
vpaddq ymm0, ymm0, [rdi+0]
vmovapd [rdi+0], ymm0
vpaddq ymm0, ymm1, [rdi+32]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+3520]
vmovapd ymm0, [rcx+3552]
add rsi, 32
add rdx, -32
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
vmovapd ymm0, [rcx+3648]
vpaddq ymm1, ymm0, [rsi+512]
vpsrlq ymm2, ymm1, 46
vmovapd ymm3, [rcx+3680]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+3712]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+3744]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+0]
vpaddq ymm5, ymm0, [rsi+544]
vpsrlq ymm6, ymm5, 46
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+3776]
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
vmovapd ymm0, [rcx+3808]
vpaddq ymm0, ymm0, [rsi+1056]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+3552]
vmovapd [rdx+512], ymm0
vfmadd231pd ymm2, ymm0, [rcx+544]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+544], ymm0
vmovapd ymm0, [rcx+3456]
vmovapd [rdi+544], ymm0
vmovapd [rdi+576], ymm0
vmovapd [rdi+608], ymm0
push rbx; push r14
lea r14, [rcx+576]
vmovapd ymm0, [rcx+3520]
vmovapd ymm1, [rcx+3840]
xor ebx, ebx
4:
vmovapd ymm2, [rcx+3520]
vmovapd ymm3, [rcx+3552]
vmovapd ymm4, [rcx+3520]
vmovapd ymm5, [rcx+3552]
vmovapd ymm6, [rcx+3520]
vmovapd ymm7, [rcx+3552]
vmovapd ymm8, [rcx+3520]
vmovapd ymm9, [rcx+3552]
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
vpand ymm0, ymm0, [rcx+3680]
vpor ymm0, ymm0, [rcx+3712]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+3776]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+3872]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm10
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm1, ymm0, 46
vpand ymm0, ymm0, [rcx+3680]
vpor ymm0, ymm0, [rcx+3712]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+3776]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+3872]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm4
vpsrlq ymm2, ymm0, 46
vpand ymm0, ymm0, [rcx+3680]
vpor ymm0, ymm0, [rcx+3712]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+3776]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+3872]
vpaddq ymm0, ymm0, [rsi+96]
vpaddq ymm0, ymm0, ymm9
vpaddq ymm0, ymm0, ymm5
vpsrlq ymm1, ymm0, 46
vpand ymm0, ymm0, [rcx+3680]
vpor ymm0, ymm0, [rcx+3712]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+3776]
vmovapd [rdi+96], ymm0
add rdx, -576
add rsi, 128
add rdi, 128
vmovapd ymm0, ymm12
inc ebx; cmp ebx, 4; jne 4b
vmovapd ymm2, [rcx+3520]
vmovapd ymm3, [rcx+3552]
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
add rdx, 64
add r14, 64
vaddpd ymm2, ymm2, ymm3
vaddpd ymm2, ymm6, ymm2
vmovapd ymm3, [rcx+3904]
vpaddq ymm3, ymm3, [rsi+0]
vpand ymm3, ymm3, [rcx+3680]
vpsllq ymm4, ymm7, 46
vpaddq ymm3, ymm3, ymm4
vpaddq ymm0, ymm3, ymm0
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, [rcx+3936]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+3552]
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
vmovapd ymm0, [rcx+5184]
vmovapd [rdi+0], ymm0
vmovapd [rdi+704], ymm0
push rbx; push r14
add rdx, -128
xor ebx, ebx
4:
vmovapd ymm0, [rcx+5216]
vmovapd ymm1, [rcx+5248]
vmovapd ymm2, [rcx+5216]
vmovapd ymm3, [rcx+5248]
vmovapd ymm4, [rcx+5216]
vmovapd ymm5, [rcx+5248]
vmovapd ymm6, [rcx+5216]
vmovapd ymm7, [rcx+5248]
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
vpaddq ymm0, ymm10, [rcx+5280]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+5216]
vmovapd ymm4, [rcx+5248]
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
vpaddq ymm1, ymm8, [rcx+5280]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+5216]
vmovapd ymm5, [rcx+5248]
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
vpaddq ymm2, ymm15, [rcx+5280]
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rcx+5216]
vmovapd ymm4, [rcx+5248]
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
vpaddq ymm3, ymm6, [rcx+5280]
vmovapd [rdi+128], ymm3
vmovapd ymm3, [rcx+5216]
vmovapd ymm4, [rcx+5248]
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
vpaddq ymm0, ymm9, [rcx+5280]
vmovapd [rdi+736], ymm0
vpaddq ymm0, ymm1, [rdi+736]
vmovapd [rdi+736], ymm0
vpaddq ymm0, ymm8, [rcx+5280]
vmovapd [rdi+768], ymm0
vpaddq ymm0, ymm2, [rdi+768]
vmovapd [rdi+768], ymm0
vpaddq ymm0, ymm4, [rcx+5280]
vmovapd [rdi+800], ymm0
vpaddq ymm0, ymm3, [rdi+800]
vmovapd [rdi+800], ymm0
vpaddq ymm0, ymm7, [rcx+5280]
vmovapd [rdi+832], ymm0
add rsi, -704
add rdx, 832
add rdi, 128
inc ebx; cmp ebx, 5; jne 4b
vmovapd ymm0, [rcx+5216]
vmovapd ymm1, [rcx+5248]
vmovapd ymm2, [rcx+5216]
vmovapd ymm3, [rcx+5248]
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
vpaddq ymm0, ymm6, [rcx+5280]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+5216]
vmovapd ymm2, [rcx+5248]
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
vpaddq ymm2, ymm4, [rcx+5312]
vpaddq ymm1, ymm1, [rdi+32]
vmovapd [rdi+32], ymm1
vpaddq ymm1, ymm2, [rdi+64]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+5216]
vmovapd ymm1, [rcx+5248]
add rsi, 64
add rdx, -64
vpaddq ymm0, ymm0, [rdi+704]
vmovapd [rdi+704], ymm0
vpaddq ymm0, ymm6, [rcx+5280]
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
vmovapd ymm0, [rcx+5344]
vpaddq ymm1, ymm0, [rsi+672]
vpsrlq ymm2, ymm1, 47
vmovapd ymm3, [rcx+5376]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+5408]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+5440]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+0]
vpaddq ymm5, ymm0, [rsi+704]
vpsrlq ymm6, ymm5, 47
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+5472]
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
vmovapd ymm0, [rcx+5504]
vpaddq ymm0, ymm0, [rsi+1376]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+5248]
vmovapd [rdx+672], ymm0
vfmadd231pd ymm1, ymm0, [rcx+704]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+704], ymm0
vmovapd ymm0, [rcx+5152]
vmovapd [rdi+704], ymm0
vmovapd [rdi+736], ymm0
push rbx; push r14
lea r14, [rcx+736]
vmovapd ymm0, [rcx+5216]
vmovapd ymm1, [rcx+5536]
xor ebx, ebx
4:
vmovapd ymm2, [rcx+5216]
vmovapd ymm3, [rcx+5248]
vmovapd ymm4, [rcx+5216]
vmovapd ymm5, [rcx+5248]
vmovapd ymm6, [rcx+5216]
vmovapd ymm7, [rcx+5248]
vmovapd ymm8, [rcx+5216]
vmovapd ymm9, [rcx+5248]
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
vpand ymm0, ymm0, [rcx+5376]
vpor ymm0, ymm0, [rcx+5408]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+5472]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+5568]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm13
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+5376]
vpor ymm0, ymm0, [rcx+5408]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+5472]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+5568]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm14
vpaddq ymm0, ymm0, ymm4
vpsrlq ymm2, ymm0, 47
vpand ymm0, ymm0, [rcx+5376]
vpor ymm0, ymm0, [rcx+5408]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+5472]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+5568]
vpaddq ymm0, ymm0, [rsi+96]
vpaddq ymm0, ymm0, ymm11
vpaddq ymm0, ymm0, ymm5
vpsrlq ymm1, ymm0, 47
vpand ymm0, ymm0, [rcx+5376]
vpor ymm0, ymm0, [rcx+5408]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+5472]
vmovapd [rdi+96], ymm0
add rdx, -736
add rsi, 128
add rdi, 128
vmovapd ymm0, ymm10
inc ebx; cmp ebx, 5; jne 4b
vmovapd ymm2, [rcx+5216]
vmovapd ymm3, [rcx+5248]
vmovapd ymm4, [rcx+5216]
vmovapd ymm5, [rcx+5248]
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
add rdx, 96
add r14, 96
vaddpd ymm2, ymm10, ymm2
vaddpd ymm3, ymm7, ymm3
vmovapd ymm4, [rcx+5568]
vpaddq ymm4, ymm4, [rsi+0]
vpaddq ymm0, ymm4, ymm0
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 47
vpand ymm0, ymm0, [rcx+5376]
vpor ymm0, ymm0, [rcx+5408]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+5472]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+5600]
vpaddq ymm0, ymm0, [rsi+32]
vpand ymm0, ymm0, [rcx+5376]
vpsllq ymm1, ymm8, 47
vpaddq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, ymm6
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, [rcx+5632]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+5248]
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
vmovapd ymm0, [rcx+11232]
vmovapd [rdi+0], ymm0
vmovapd [rdi+1088], ymm0
push rbx; push r14
add rdx, -128
xor ebx, ebx
4:
vmovapd ymm0, [rcx+11264]
vmovapd ymm1, [rcx+11296]
vmovapd ymm2, [rcx+11264]
vmovapd ymm3, [rcx+11296]
vmovapd ymm4, [rcx+11264]
vmovapd ymm5, [rcx+11296]
vmovapd ymm6, [rcx+11264]
vmovapd ymm7, [rcx+11296]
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
vpaddq ymm0, ymm10, [rcx+11328]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+11264]
vmovapd ymm4, [rcx+11296]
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
vpaddq ymm1, ymm8, [rcx+11328]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+11264]
vmovapd ymm5, [rcx+11296]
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
vpaddq ymm2, ymm15, [rcx+11328]
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rcx+11264]
vmovapd ymm4, [rcx+11296]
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
vpaddq ymm3, ymm6, [rcx+11328]
vmovapd [rdi+128], ymm3
vmovapd ymm3, [rcx+11264]
vmovapd ymm4, [rcx+11296]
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
vpaddq ymm0, ymm9, [rcx+11328]
vmovapd [rdi+1120], ymm0
vpaddq ymm0, ymm1, [rdi+1120]
vmovapd [rdi+1120], ymm0
vpaddq ymm0, ymm8, [rcx+11328]
vmovapd [rdi+1152], ymm0
vpaddq ymm0, ymm2, [rdi+1152]
vmovapd [rdi+1152], ymm0
vpaddq ymm0, ymm4, [rcx+11328]
vmovapd [rdi+1184], ymm0
vpaddq ymm0, ymm3, [rdi+1184]
vmovapd [rdi+1184], ymm0
vpaddq ymm0, ymm7, [rcx+11328]
vmovapd [rdi+1216], ymm0
add rsi, -1088
add rdx, 1216
add rdi, 128
inc ebx; cmp ebx, 8; jne 4b
vmovapd ymm0, [rcx+11264]
vmovapd ymm1, [rcx+11296]
vmovapd ymm2, [rcx+11264]
vmovapd ymm3, [rcx+11296]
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
vpaddq ymm0, ymm6, [rcx+11328]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+11264]
vmovapd ymm2, [rcx+11296]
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
vpaddq ymm2, ymm4, [rcx+11360]
vpaddq ymm1, ymm1, [rdi+32]
vmovapd [rdi+32], ymm1
vpaddq ymm1, ymm2, [rdi+64]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+11264]
vmovapd ymm1, [rcx+11296]
add rsi, 64
add rdx, -64
vpaddq ymm0, ymm0, [rdi+1088]
vmovapd [rdi+1088], ymm0
vpaddq ymm0, ymm6, [rcx+11328]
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
vmovapd ymm0, [rcx+11392]
vpaddq ymm1, ymm0, [rsi+1056]
vpsrlq ymm2, ymm1, 46
vmovapd ymm3, [rcx+11424]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+11456]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+11488]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+0]
vpaddq ymm5, ymm0, [rsi+1088]
vpsrlq ymm6, ymm5, 46
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+11520]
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
vmovapd ymm0, [rcx+11552]
vpaddq ymm0, ymm0, [rsi+2144]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+11296]
vmovapd [rdx+1056], ymm0
vfmadd231pd ymm1, ymm0, [rcx+1088]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+1088], ymm0
vmovapd ymm0, [rcx+11200]
vmovapd [rdi+1088], ymm0
vmovapd [rdi+1120], ymm0
push rbx; push r14
lea r14, [rcx+1120]
vmovapd ymm0, [rcx+11264]
vmovapd ymm1, [rcx+11584]
xor ebx, ebx
4:
vmovapd ymm2, [rcx+11264]
vmovapd ymm3, [rcx+11296]
vmovapd ymm4, [rcx+11264]
vmovapd ymm5, [rcx+11296]
vmovapd ymm6, [rcx+11264]
vmovapd ymm7, [rcx+11296]
vmovapd ymm8, [rcx+11264]
vmovapd ymm9, [rcx+11296]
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
vpand ymm0, ymm0, [rcx+11424]
vpor ymm0, ymm0, [rcx+11456]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+11520]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+11616]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm13
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm1, ymm0, 46
vpand ymm0, ymm0, [rcx+11424]
vpor ymm0, ymm0, [rcx+11456]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+11520]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+11616]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm14
vpaddq ymm0, ymm0, ymm4
vpsrlq ymm2, ymm0, 46
vpand ymm0, ymm0, [rcx+11424]
vpor ymm0, ymm0, [rcx+11456]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+11520]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+11616]
vpaddq ymm0, ymm0, [rsi+96]
vpaddq ymm0, ymm0, ymm11
vpaddq ymm0, ymm0, ymm5
vpsrlq ymm1, ymm0, 46
vpand ymm0, ymm0, [rcx+11424]
vpor ymm0, ymm0, [rcx+11456]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+11520]
vmovapd [rdi+96], ymm0
add rdx, -1120
add rsi, 128
add rdi, 128
vmovapd ymm0, ymm10
inc ebx; cmp ebx, 8; jne 4b
vmovapd ymm2, [rcx+11264]
vmovapd ymm3, [rcx+11296]
vmovapd ymm4, [rcx+11264]
vmovapd ymm5, [rcx+11296]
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
add rdx, 96
add r14, 96
vaddpd ymm2, ymm10, ymm2
vaddpd ymm3, ymm7, ymm3
vmovapd ymm4, [rcx+11616]
vpaddq ymm4, ymm4, [rsi+0]
vpaddq ymm0, ymm4, ymm0
vpaddq ymm0, ymm0, ymm2
vpsrlq ymm2, ymm0, 46
vpand ymm0, ymm0, [rcx+11424]
vpor ymm0, ymm0, [rcx+11456]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+11520]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+11648]
vpaddq ymm0, ymm0, [rsi+32]
vpand ymm0, ymm0, [rcx+11424]
vpsllq ymm1, ymm8, 46
vpaddq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, ymm6
vpaddq ymm0, ymm0, ymm3
vpaddq ymm0, ymm0, [rcx+11680]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+11296]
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
vmovapd [rdi+2880], ymm0
vmovapd [rdi+2912], ymm0
vmovapd ymm0, [rcx+19168]
vmovapd [rdi+0], ymm0
vmovapd [rdi+1440], ymm0
push rbx; push r14
add rdx, -128
xor ebx, ebx
4:
vmovapd ymm0, [rcx+19200]
vmovapd ymm1, [rcx+19232]
vmovapd ymm2, [rcx+19200]
vmovapd ymm3, [rcx+19232]
vmovapd ymm4, [rcx+19200]
vmovapd ymm5, [rcx+19232]
vmovapd ymm6, [rcx+19200]
vmovapd ymm7, [rcx+19232]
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
vpaddq ymm0, ymm10, [rcx+19264]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+19200]
vmovapd ymm4, [rcx+19232]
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
vpaddq ymm1, ymm8, [rcx+19264]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+19200]
vmovapd ymm5, [rcx+19232]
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
vpaddq ymm2, ymm15, [rcx+19264]
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rcx+19200]
vmovapd ymm4, [rcx+19232]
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
vpaddq ymm3, ymm6, [rcx+19264]
vmovapd [rdi+128], ymm3
vmovapd ymm3, [rcx+19200]
vmovapd ymm4, [rcx+19232]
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
vpaddq ymm0, ymm7, [rcx+19264]
vmovapd [rdi+1472], ymm0
vpaddq ymm0, ymm1, [rdi+1472]
vmovapd [rdi+1472], ymm0
vpaddq ymm0, ymm11, [rcx+19264]
vmovapd [rdi+1504], ymm0
vpaddq ymm0, ymm2, [rdi+1504]
vmovapd [rdi+1504], ymm0
vpaddq ymm0, ymm12, [rcx+19264]
vmovapd [rdi+1536], ymm0
vpaddq ymm0, ymm3, [rdi+1536]
vmovapd [rdi+1536], ymm0
vpaddq ymm0, ymm9, [rcx+19264]
vmovapd [rdi+1568], ymm0
add rsi, -1440
add rdx, 1568
add rdi, 128
inc ebx; cmp ebx, 11; jne 4b
vmovapd ymm0, [rcx+19200]
vmovapd ymm1, [rcx+19232]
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
vpaddq ymm1, ymm4, [rcx+19296]
vpaddq ymm0, ymm0, [rdi+0]
vmovapd [rdi+0], ymm0
vpaddq ymm0, ymm1, [rdi+32]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+19200]
vmovapd ymm0, [rcx+19232]
add rsi, 32
add rdx, -32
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
vmovapd ymm0, [rcx+19328]
vpaddq ymm1, ymm0, [rsi+1408]
vpsrlq ymm2, ymm1, 46
vmovapd ymm3, [rcx+19360]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+19392]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+19424]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+0]
vpaddq ymm5, ymm0, [rsi+1440]
vpsrlq ymm6, ymm5, 46
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+19456]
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
vmovapd ymm0, [rcx+19488]
vpaddq ymm0, ymm0, [rsi+2848]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+19232]
vmovapd [rdx+1408], ymm0
vfmadd231pd ymm2, ymm0, [rcx+1440]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+1440], ymm0
vmovapd ymm0, [rcx+19136]
vmovapd [rdi+1440], ymm0
vmovapd [rdi+1472], ymm0
vmovapd [rdi+1504], ymm0
push rbx; push r14
lea r14, [rcx+1472]
vmovapd ymm0, [rcx+19200]
vmovapd ymm1, [rcx+19520]
xor ebx, ebx
4:
vmovapd ymm2, [rcx+19200]
vmovapd ymm3, [rcx+19232]
vmovapd ymm4, [rcx+19200]
vmovapd ymm5, [rcx+19232]
vmovapd ymm6, [rcx+19200]
vmovapd ymm7, [rcx+19232]
vmovapd ymm8, [rcx+19200]
vmovapd ymm9, [rcx+19232]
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
vpand ymm0, ymm0, [rcx+19360]
vpor ymm0, ymm0, [rcx+19392]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+19456]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+19552]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm10
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm1, ymm0, 46
vpand ymm0, ymm0, [rcx+19360]
vpor ymm0, ymm0, [rcx+19392]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+19456]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+19552]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm4
vpsrlq ymm2, ymm0, 46
vpand ymm0, ymm0, [rcx+19360]
vpor ymm0, ymm0, [rcx+19392]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+19456]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+19552]
vpaddq ymm0, ymm0, [rsi+96]
vpaddq ymm0, ymm0, ymm9
vpaddq ymm0, ymm0, ymm5
vpsrlq ymm1, ymm0, 46
vpand ymm0, ymm0, [rcx+19360]
vpor ymm0, ymm0, [rcx+19392]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+19456]
vmovapd [rdi+96], ymm0
add rdx, -1472
add rsi, 128
add rdi, 128
vmovapd ymm0, ymm12
inc ebx; cmp ebx, 11; jne 4b
vmovapd ymm2, [rcx+19200]
vmovapd ymm3, [rcx+19232]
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
add rdx, 64
add r14, 64
vaddpd ymm2, ymm2, ymm3
vaddpd ymm2, ymm6, ymm2
vmovapd ymm3, [rcx+19584]
vpaddq ymm3, ymm3, [rsi+0]
vpand ymm3, ymm3, [rcx+19360]
vpsllq ymm4, ymm7, 46
vpaddq ymm3, ymm3, ymm4
vpaddq ymm0, ymm3, ymm0
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, [rcx+19616]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+19232]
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
vmovapd [rdi+4416], ymm0
vmovapd [rdi+4448], ymm0
vmovapd ymm0, [rcx+42592]
vmovapd [rdi+0], ymm0
vmovapd [rdi+2208], ymm0
push rbx; push r14
add rdx, -128
xor ebx, ebx
4:
vmovapd ymm0, [rcx+42624]
vmovapd ymm1, [rcx+42656]
vmovapd ymm2, [rcx+42624]
vmovapd ymm3, [rcx+42656]
vmovapd ymm4, [rcx+42624]
vmovapd ymm5, [rcx+42656]
vmovapd ymm6, [rcx+42624]
vmovapd ymm7, [rcx+42656]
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
vpaddq ymm0, ymm10, [rcx+42688]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+42624]
vmovapd ymm4, [rcx+42656]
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
vpaddq ymm1, ymm8, [rcx+42688]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+42624]
vmovapd ymm5, [rcx+42656]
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
vpaddq ymm2, ymm15, [rcx+42688]
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rcx+42624]
vmovapd ymm4, [rcx+42656]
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
vpaddq ymm3, ymm6, [rcx+42688]
vmovapd [rdi+128], ymm3
vmovapd ymm3, [rcx+42624]
vmovapd ymm4, [rcx+42656]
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
vpaddq ymm0, ymm7, [rcx+42688]
vmovapd [rdi+2240], ymm0
vpaddq ymm0, ymm1, [rdi+2240]
vmovapd [rdi+2240], ymm0
vpaddq ymm0, ymm11, [rcx+42688]
vmovapd [rdi+2272], ymm0
vpaddq ymm0, ymm2, [rdi+2272]
vmovapd [rdi+2272], ymm0
vpaddq ymm0, ymm12, [rcx+42688]
vmovapd [rdi+2304], ymm0
vpaddq ymm0, ymm3, [rdi+2304]
vmovapd [rdi+2304], ymm0
vpaddq ymm0, ymm9, [rcx+42688]
vmovapd [rdi+2336], ymm0
add rsi, -2208
add rdx, 2336
add rdi, 128
inc ebx; cmp ebx, 17; jne 4b
vmovapd ymm0, [rcx+42624]
vmovapd ymm1, [rcx+42656]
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
vpaddq ymm1, ymm4, [rcx+42720]
vpaddq ymm0, ymm0, [rdi+0]
vmovapd [rdi+0], ymm0
vpaddq ymm0, ymm1, [rdi+32]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+42624]
vmovapd ymm0, [rcx+42656]
add rsi, 32
add rdx, -32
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
vmovapd ymm0, [rcx+42752]
vpaddq ymm1, ymm0, [rsi+2176]
vpsrlq ymm2, ymm1, 45
vmovapd ymm3, [rcx+42784]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+42816]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+42848]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+0]
vpaddq ymm5, ymm0, [rsi+2208]
vpsrlq ymm6, ymm5, 45
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+42880]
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
vmovapd ymm0, [rcx+42912]
vpaddq ymm0, ymm0, [rsi+4384]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+42656]
vmovapd [rdx+2176], ymm0
vfmadd231pd ymm2, ymm0, [rcx+2208]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+2208], ymm0
vmovapd ymm0, [rcx+42560]
vmovapd [rdi+2208], ymm0
vmovapd [rdi+2240], ymm0
vmovapd [rdi+2272], ymm0
push rbx; push r14
lea r14, [rcx+2240]
vmovapd ymm0, [rcx+42624]
vmovapd ymm1, [rcx+42944]
xor ebx, ebx
4:
vmovapd ymm2, [rcx+42624]
vmovapd ymm3, [rcx+42656]
vmovapd ymm4, [rcx+42624]
vmovapd ymm5, [rcx+42656]
vmovapd ymm6, [rcx+42624]
vmovapd ymm7, [rcx+42656]
vmovapd ymm8, [rcx+42624]
vmovapd ymm9, [rcx+42656]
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
vpand ymm0, ymm0, [rcx+42784]
vpor ymm0, ymm0, [rcx+42816]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+42880]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+42976]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm10
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm1, ymm0, 45
vpand ymm0, ymm0, [rcx+42784]
vpor ymm0, ymm0, [rcx+42816]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+42880]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+42976]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm7
vpaddq ymm0, ymm0, ymm4
vpsrlq ymm2, ymm0, 45
vpand ymm0, ymm0, [rcx+42784]
vpor ymm0, ymm0, [rcx+42816]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+42880]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+42976]
vpaddq ymm0, ymm0, [rsi+96]
vpaddq ymm0, ymm0, ymm9
vpaddq ymm0, ymm0, ymm5
vpsrlq ymm1, ymm0, 45
vpand ymm0, ymm0, [rcx+42784]
vpor ymm0, ymm0, [rcx+42816]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+42880]
vmovapd [rdi+96], ymm0
add rdx, -2240
add rsi, 128
add rdi, 128
vmovapd ymm0, ymm12
inc ebx; cmp ebx, 17; jne 4b
vmovapd ymm2, [rcx+42624]
vmovapd ymm3, [rcx+42656]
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
add rdx, 64
add r14, 64
vaddpd ymm2, ymm2, ymm3
vaddpd ymm2, ymm6, ymm2
vmovapd ymm3, [rcx+43008]
vpaddq ymm3, ymm3, [rsi+0]
vpand ymm3, ymm3, [rcx+42784]
vpsllq ymm4, ymm7, 45
vpaddq ymm3, ymm3, ymm4
vpaddq ymm0, ymm3, ymm0
vpaddq ymm0, ymm0, ymm2
vpaddq ymm0, ymm0, [rcx+43040]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+42656]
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
vmovapd ymm0, [rcx+71456]
vmovapd [rdi+0], ymm0
vmovapd [rdi+2944], ymm0
push rbx; push r14
add rdx, -128
xor ebx, ebx
4:
vmovapd ymm0, [rcx+71488]
vmovapd ymm1, [rcx+71520]
vmovapd ymm2, [rcx+71488]
vmovapd ymm3, [rcx+71520]
vmovapd ymm4, [rcx+71488]
vmovapd ymm5, [rcx+71520]
vmovapd ymm6, [rcx+71488]
vmovapd ymm7, [rcx+71520]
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
vpaddq ymm0, ymm10, [rcx+71552]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+71488]
vmovapd ymm4, [rcx+71520]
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
vpaddq ymm1, ymm8, [rcx+71552]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+71488]
vmovapd ymm5, [rcx+71520]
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
vpaddq ymm2, ymm15, [rcx+71552]
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rcx+71488]
vmovapd ymm4, [rcx+71520]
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
vpaddq ymm3, ymm6, [rcx+71552]
vmovapd [rdi+128], ymm3
vmovapd ymm3, [rcx+71488]
vmovapd ymm4, [rcx+71520]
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
vpaddq ymm0, ymm11, [rcx+71552]
vmovapd [rdi+2976], ymm0
vpaddq ymm0, ymm1, [rdi+2976]
vmovapd [rdi+2976], ymm0
vpaddq ymm0, ymm8, [rcx+71552]
vmovapd [rdi+3008], ymm0
vpaddq ymm0, ymm2, [rdi+3008]
vmovapd [rdi+3008], ymm0
vpaddq ymm0, ymm10, [rcx+71552]
vmovapd [rdi+3040], ymm0
vpaddq ymm0, ymm4, [rdi+3040]
vmovapd [rdi+3040], ymm0
vpaddq ymm0, ymm3, [rcx+71552]
vmovapd [rdi+3072], ymm0
add rsi, -2944
add rdx, 3072
add rdi, 128
inc ebx; cmp ebx, 22; jne 4b
vmovapd ymm0, [rcx+71488]
vmovapd ymm1, [rcx+71520]
vmovapd ymm2, [rcx+71488]
vmovapd ymm3, [rcx+71520]
vmovapd ymm4, [rcx+71488]
vmovapd ymm5, [rcx+71520]
vmovapd ymm6, [rcx+71488]
vmovapd ymm7, [rcx+71520]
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
vpaddq ymm0, ymm10, [rcx+71552]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+71488]
vmovapd ymm4, [rcx+71520]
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
vpaddq ymm1, ymm8, [rcx+71552]
vmovapd [rdi+64], ymm1
vmovapd ymm1, [rcx+71488]
vmovapd ymm5, [rcx+71520]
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
vpaddq ymm2, ymm15, [rcx+71552]
vmovapd [rdi+96], ymm2
vmovapd ymm2, [rcx+71488]
vmovapd ymm4, [rcx+71520]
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
vpaddq ymm4, ymm6, [rcx+71584]
vpaddq ymm3, ymm3, [rdi+96]
vmovapd [rdi+96], ymm3
vpaddq ymm3, ymm4, [rdi+128]
vmovapd [rdi+128], ymm3
vmovapd ymm3, [rcx+71488]
vmovapd ymm3, [rcx+71520]
add rsi, 128
add rdx, -128
vpaddq ymm0, ymm0, [rdi+2944]
vmovapd [rdi+2944], ymm0
vpaddq ymm0, ymm11, [rcx+71552]
vmovapd [rdi+2976], ymm0
vpaddq ymm0, ymm1, [rdi+2976]
vmovapd [rdi+2976], ymm0
vpaddq ymm0, ymm8, [rcx+71552]
vmovapd [rdi+3008], ymm0
vpaddq ymm0, ymm2, [rdi+3008]
vmovapd [rdi+3008], ymm0
vpaddq ymm0, ymm10, [rcx+71552]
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
vmovapd ymm0, [rcx+71616]
vpaddq ymm1, ymm0, [rsi+2912]
vpsrlq ymm2, ymm1, 45
vmovapd ymm3, [rcx+71648]
vpand ymm1, ymm1, ymm3
vmovapd ymm4, [rcx+71680]
vpor ymm1, ymm1, ymm4
vmovapd ymm5, [rcx+71712]
vsubpd ymm1, ymm1, ymm5
vmulpd ymm1, ymm1, [rcx+0]
vpaddq ymm5, ymm0, [rsi+2944]
vpsrlq ymm6, ymm5, 45
vpand ymm5, ymm5, ymm3
vpor ymm5, ymm5, ymm4
vpaddq ymm2, ymm5, ymm2
vmovapd ymm5, [rcx+71744]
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
vmovapd ymm0, [rcx+71776]
vpaddq ymm0, ymm0, [rsi+5856]
vpaddq ymm0, ymm0, ymm6
vsubpd ymm0, ymm0, [rcx+71520]
vmovapd [rdx+2912], ymm0
vfmadd231pd ymm1, ymm0, [rcx+2944]
vaddpd ymm0, ymm1, ymm2
vroundpd ymm0, ymm0, 8
vmovapd [rdx+2944], ymm0
push rbx; push r14
lea r14, [rcx+2976]
vmovapd ymm0, [rcx+71488]
vmovapd ymm1, [rcx+71808]
xor ebx, ebx
4:
vmovapd ymm2, [rcx+71488]
vmovapd ymm3, [rcx+71520]
vmovapd ymm4, [rcx+71488]
vmovapd ymm5, [rcx+71520]
vmovapd ymm6, [rcx+71488]
vmovapd ymm7, [rcx+71520]
vmovapd ymm8, [rcx+71488]
vmovapd ymm9, [rcx+71520]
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
vpand ymm0, ymm0, [rcx+71648]
vpor ymm0, ymm0, [rcx+71680]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+71744]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+71840]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm12
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm1, ymm0, 45
vpand ymm0, ymm0, [rcx+71648]
vpor ymm0, ymm0, [rcx+71680]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+71744]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+71840]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm13
vpaddq ymm0, ymm0, ymm4
vpsrlq ymm2, ymm0, 45
vpand ymm0, ymm0, [rcx+71648]
vpor ymm0, ymm0, [rcx+71680]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+71744]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+71840]
vpaddq ymm0, ymm0, [rsi+96]
vpaddq ymm0, ymm0, ymm14
vpaddq ymm0, ymm0, ymm5
vpsrlq ymm1, ymm0, 45
vpand ymm0, ymm0, [rcx+71648]
vpor ymm0, ymm0, [rcx+71680]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+71744]
vmovapd [rdi+96], ymm0
add rdx, -2976
add rsi, 128
add rdi, 128
vmovapd ymm0, ymm11
inc ebx; cmp ebx, 22; jne 4b
vmovapd ymm2, [rcx+71488]
vmovapd ymm3, [rcx+71520]
vmovapd ymm4, [rcx+71488]
vmovapd ymm5, [rcx+71520]
vmovapd ymm6, [rcx+71488]
vmovapd ymm7, [rcx+71520]
vmovapd ymm8, [rcx+71488]
vmovapd ymm9, [rcx+71520]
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
vpand ymm0, ymm0, [rcx+71648]
vpor ymm0, ymm0, [rcx+71680]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+71744]
vmovapd [rdi+0], ymm0
vmovapd ymm0, [rcx+71840]
vpaddq ymm0, ymm0, [rsi+32]
vpaddq ymm0, ymm0, ymm12
vpaddq ymm0, ymm0, ymm3
vpsrlq ymm1, ymm0, 45
vpand ymm0, ymm0, [rcx+71648]
vpor ymm0, ymm0, [rcx+71680]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+71744]
vmovapd [rdi+32], ymm0
vmovapd ymm0, [rcx+71840]
vpaddq ymm0, ymm0, [rsi+64]
vpaddq ymm0, ymm0, ymm13
vpaddq ymm0, ymm0, ymm4
vpsrlq ymm2, ymm0, 45
vpand ymm0, ymm0, [rcx+71648]
vpor ymm0, ymm0, [rcx+71680]
vpaddq ymm0, ymm0, ymm1
vsubpd ymm0, ymm0, [rcx+71744]
vmovapd [rdi+64], ymm0
vmovapd ymm0, [rcx+71872]
vpaddq ymm0, ymm0, [rsi+96]
vpand ymm0, ymm0, [rcx+71648]
vpsllq ymm1, ymm11, 45
vpaddq ymm0, ymm0, ymm1
vpaddq ymm0, ymm0, ymm14
vpaddq ymm0, ymm0, ymm5
vpaddq ymm0, ymm0, [rcx+71904]
vpaddq ymm0, ymm0, ymm2
vsubpd ymm0, ymm0, [rcx+71520]
vmovapd [rdi+96], ymm0
pop r14; pop rbx
vzeroupper
ret
"
        )
    }
}
