//! The integer kernels against big integers, up to the bounds that they promise to take.

use num_bigint::BigUint;

use super::harness::{edges, for_all, integer, limbs, on_every_backend};
use crate::arch::{Long, Wide, with_kernels};
use crate::field::{Fp, RingParams};

/// Every kernel of the field's modulus.
pub fn kernels<P: RingParams<N>, const N: usize>(_: Fp<P, N>) {
    check(&P::MODULUS.p, &run::<P, N>);
}

#[derive(Clone, Copy, Debug)]
enum Kernel {
    MulWide,
    SquareWide,
    DivideByR,
    Mul,
    Square,
    SquareLoosely,
    ReduceSmall,
    Reduce,
    Correct,
}

/// Runs a kernel on the lowest words of `a` and `b`, or on all of `a` if it takes a longer integer.
type Run<'a> = &'a dyn Fn(Kernel, &BigUint, &BigUint) -> BigUint;

fn run<P: RingParams<N>, const N: usize>(kernel: Kernel, a: &BigUint, b: &BigUint) -> BigUint {
    let long = |x: &BigUint| Long { low: limbs(x), top: x.iter_u64_digits().nth(N).unwrap_or(0) };
    let (long, wide) = (long(a), Wide { low: limbs(a), high: long(&(a >> (64 * N))) });
    let (a, b, m) = (&long.low, &limbs(b), P::MODULUS);
    // The kernels must not rely on what their destinations hold.
    let mut r = [0xa5a5_a5a5_a5a5_a5a5; N];
    let mut product = Wide { low: r, high: Long { low: r, top: r[0] } };
    with_kernels!(P::Shape, N, |k| match kernel {
        Kernel::MulWide => k.mul_wide(&mut product, a, b),
        Kernel::SquareWide => k.square_wide(&mut product, a),
        Kernel::DivideByR => k.divide_by_r(&mut r, a, m),
        Kernel::Mul => k.mul(&mut r, a, b, m),
        Kernel::Square => k.square(&mut r, a, m),
        Kernel::SquareLoosely => k.square_loosely(&mut r, a, m),
        Kernel::ReduceSmall => k.reduce_small(&mut r, &wide, m),
        Kernel::Reduce => k.reduce(&mut r, &wide, m),
        Kernel::Correct => k.correct(&mut r, &long, m),
    });
    match kernel {
        Kernel::MulWide | Kernel::SquareWide => {
            integer(&[&product.low[..], &product.high.low, &[product.high.top]].concat())
        }
        _ => integer(&r),
    }
}

fn check(prime: &[u64], run: Run<'_>) {
    let (p, r) = (&integer(prime), &(BigUint::from(1u8) << (64 * prime.len())));
    let r_inverse = &r.modinv(p).expect("the modulus is odd");
    let expect = |kernel: Kernel, a: &BigUint, b: &BigUint, expected: BigUint| {
        assert_eq!(run(kernel, a, b), expected, "{kernel:?} of {a:#x} and {b:#x}");
    };

    on_pairs(r, &|a, b| {
        expect(Kernel::MulWide, a, b, a * b);
        expect(Kernel::SquareWide, a, a, a * a);
        let quotient = run(Kernel::DivideByR, a, a);
        assert!(quotient < *p || quotient == *p && a >= p, "DivideByR of {a:#x} gave {quotient:#x}");
        assert_eq!(quotient % p, a * r_inverse % p, "DivideByR of {a:#x}");
    });
    on_pairs(p, &|a, b| {
        expect(Kernel::Mul, a, b, a * b * r_inverse % p);
        expect(Kernel::Square, a, a, a * a * r_inverse % p);
        for low in [b.clone(), r - 1u8 - b] {
            let x = a * r + low;
            expect(Kernel::ReduceSmall, &x, &x, &x * r_inverse % p);
        }
    });
    if p * 4u8 < *r {
        on_pairs(&(p * 2u8), &|a, b| {
            expect(Kernel::Mul, a, b, a * b * r_inverse % p);
            let square = run(Kernel::SquareLoosely, a, a);
            assert!(
                square < p * 2u8 && &square % p == a * a * r_inverse % p,
                "SquareLoosely of {a:#x} gave {square:#x}"
            );
        });
    }

    // The quotient's estimate is at its worst beside a multiple of p.
    let signed = |kernel: Kernel, bound: BigUint, unit: BigUint, factor: &BigUint| {
        let law = |x: &BigUint| {
            let wrapped = ((r * r) << 64u8) - x;
            expect(kernel, x, x, x * factor % p);
            expect(kernel, &wrapped, x, (p - x * factor % p) % p);
        };
        on_pairs(&(&bound + 1u8), &|a, b| {
            let multiple = (b / &unit * &unit).max(unit.clone());
            let near = [&multiple - 1u8, &multiple + 1u8, multiple];
            near.iter().chain([a]).filter(|x| **x <= bound).for_each(law);
        });
    };
    signed(Kernel::Reduce, (p * r) << 21u8, p * r, r_inverse);
    signed(Kernel::Correct, p << 22u8, p.clone(), &1u8.into());
}

/// All pairs of edges below `bound`, and then seeded pairs.
fn on_pairs(bound: &BigUint, law: &dyn Fn(&BigUint, &BigUint)) {
    let edges = edges(bound);
    on_every_backend(&mut |_| edges.iter().for_each(|a| edges.iter().for_each(|b| law(a, b))));
    for_all(bound, 2, 200, &|x| law(&x[0], &x[1]));
}
