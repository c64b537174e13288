//! Room on the stack for integers whose length is known only at run time.

/// The words of the longest modulus.
pub(crate) const MOST_WORDS: usize = 128;

/// Lends `count` zeros on the stack, without clearing many more. The widest product needs the most.
#[inline(always)]
pub(crate) fn with_scratch<T>(count: usize, work: impl FnOnce(&mut [u64]) -> T) -> T {
    let (mut small, mut medium, mut large, mut largest);
    let scratch: &mut [u64] = if count <= 20 {
        small = [0; 20];
        &mut small
    } else if count <= 52 {
        medium = [0; 52];
        &mut medium
    } else if count <= 132 {
        large = [0; 132];
        &mut large
    } else {
        largest = [0; 6 * MOST_WORDS + 8];
        &mut largest
    };
    work(&mut scratch[..count])
}
