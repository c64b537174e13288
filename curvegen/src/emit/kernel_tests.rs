//! The printed portable kernels of wide moduli, built and run against big integers.

use std::process::Command;

use num_bigint::BigUint;
use num_traits::One;
use proc_macro2::TokenStream;
use quote::quote;

use super::kernels::signature;
use super::portable;
use super::text::{ident, number, render};
use crate::backend::random::Random;
use crate::backend::repr::montgomery::Modulus;

/// Unrolled and looped.
const WORDS: [usize; 6] = [9, 12, 13, 17, 32, 128];
const TRIALS: usize = 48;
/// What a result's buffer holds at first. A word of it follows the result, and shows a stray write.
const JUNK: u64 = 0xa5a5_a5a5_a5a5_a5a5;

fn functions(words: usize) -> TokenStream {
    let functions = portable::bodies(words).map(|(method, body)| {
        let (name, parameters) = (ident(method), signature(method).0);
        quote!(fn #name(#parameters) { #body })
    });
    quote!(#(#functions)*)
}

/// A program that fills in the results of the trials in a file. It declares as much of the runtime as kernels see.
fn source() -> String {
    let names = WORDS.map(|words| ident(&format!("words_{words}")));
    let modules = WORDS.into_iter().zip(&names).map(|(words, name)| {
        let (n, functions) = (number(words), functions(words));
        quote! {
            mod #name {
                use super::rt;
                type Words = [u64; #n];
                type Wide = rt::Wide<#n>;
                #[repr(C)] struct Modulus { p: Words, inverse: u64 }
                #[repr(C)] pub struct Trial {
                    a: Words, b: Words, m: Modulus,
                    product: Guarded<Wide>, square: Guarded<Wide>, divided: Guarded<Words>,
                }
                #[repr(C)] struct Guarded<T>(T, u64);
                #functions
                pub unsafe fn run(trials: *mut Trial) -> *mut Trial {
                    for trial in std::slice::from_raw_parts_mut(trials, #TRIALS) {
                        mul_wide(&mut trial.product.0, &trial.a, &trial.b);
                        square_wide(&mut trial.square.0, &trial.a);
                        divide_by_r(&mut trial.divided.0, &trial.a, &trial.m);
                    }
                    trials.add(#TRIALS)
                }
            }
        }
    });
    render(quote! {
        mod rt {
            #[derive(Clone, Copy)] #[repr(C)] pub struct Long<const N: usize>([u64; N], u64);
            #[derive(Clone, Copy)] #[repr(C)] pub struct Wide<const N: usize> { pub low: [u64; N], pub high: Long<N> }
            impl<const N: usize> Wide<N> {
                pub fn plus(mut self, x: &Self) -> Self {
                    let mut carry = false;
                    let sum = self.low.iter_mut().chain(&mut self.high.0).chain([&mut self.high.1]);
                    for (sum, &x) in sum.zip(x.low.iter().chain(&x.high.0).chain([&x.high.1])) {
                        (*sum, carry) = sum.carrying_add(x, carry);
                    }
                    self
                }
            }
            impl<const N: usize> Long<N> { pub fn new(low: &[u64; N]) -> Self { Self(*low, 0) } }
        }
        #(#modules)*
        fn main() {
            let path = std::env::args().nth(1).unwrap();
            let bytes = std::fs::read(&path).unwrap();
            let mut words: Vec<u64> = bytes.as_chunks().0.iter().map(|word| u64::from_le_bytes(*word)).collect();
            let next = words.as_mut_ptr();
            #(let next = unsafe { #names::run(next.cast()) };)*
            std::fs::write(path, words.into_iter().flat_map(u64::to_le_bytes).collect::<Vec<u8>>()).unwrap();
        }
    })
}

fn run(source: &str, words: &[u64]) -> Vec<u64> {
    let folder = tempfile::tempdir().unwrap();
    let [main, program, data] = ["main.rs", "program", "data"].map(|name| folder.path().join(name));
    std::fs::write(&main, source).unwrap();
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    assert!(rustc.args(["--edition=2024", "-Awarnings", "-o"]).args([&program, &main]).status().unwrap().success());
    std::fs::write(&data, words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>()).unwrap();
    assert!(Command::new(&program).arg(&data).status().unwrap().success());
    std::fs::read(&data).unwrap().as_chunks().0.iter().map(|word| u64::from_le_bytes(*word)).collect()
}

/// All ones, words that start or stop long carries, or any words.
fn operand(words: usize, random: &mut Random) -> BigUint {
    let style = random.below(3);
    let mut word = || match style {
        0 => u64::MAX,
        1 => [0, 1, 1 << 63, u64::MAX - 1, u64::MAX, u64::MAX][random.below(6) as usize],
        _ => random.below(u64::MAX),
    };
    (0..words).fold(BigUint::ZERO, |x, _| (x << 64) + word())
}

/// The words of a trial, before and after the kernels.
fn trial(n: usize, random: &mut Random) -> [Vec<u64>; 2] {
    let words = |x: &BigUint, count: usize| Vec::from_iter(x.iter_u64_digits().chain(std::iter::repeat(0)).take(count));
    let [a, b, p] = [(); 3].map(|()| operand(n, random));
    let modulus = Modulus::new(&(p | BigUint::one() | BigUint::one() << (64 * n - 60)));
    let (p, r) = (&modulus.p, modulus.r());
    let quotient = &a * (&r - p.modinv(&r).unwrap()) % &r;
    let results = [words(&(&a * &b), 2 * n + 1), words(&(&a * &a), 2 * n + 1), words(&((&a + quotient * p) / r), n)];
    let operands = [words(&a, n), words(&b, n), words(p, n), vec![modulus.inverse()]].concat();
    [results.each_ref().map(|result| vec![JUNK; result.len()]), results]
        .map(|results| [operands.clone(), results.join(&JUNK), vec![JUNK]].concat())
}

#[test]
fn wide_kernels_match_big_integers() {
    let mut random = Random(1);
    let trials =
        Vec::from_iter(WORDS.into_iter().flat_map(|words| [words; TRIALS]).map(|n| (n, trial(n, &mut random))));
    let before = Vec::from_iter(trials.iter().flat_map(|(_, [before, _])| before).copied());
    let mut after = run(&source(), &before).into_iter();
    for (words, [_, expected]) in trials {
        assert_eq!(Vec::from_iter(after.by_ref().take(expected.len())), expected, "{words} words");
    }
}
